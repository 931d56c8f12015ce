// The search worker. It gets `start.json` from the page, and then queries.
// Pages load it as `worker.min.js`, which `npm run bundle` makes: one request in place of over thirty.

import { Searcher } from "./searcher.js";

/**
 * With `places`, the text is a mistyped address. With `list`, it filters the list at that address.
 * @typedef {{number: number, text: string, places?: string[], list?: string}} Query
 */

/** @type {Searcher} */
let searcher;

/** @param {Query} query */
function resultFor({ number, text, places, list }) {
  if (places) return searcher.suggest(text, places);
  return list
    ? searcher.filter(text, list)
    : searcher.search(text, (result) => postMessage({ number, result }));
}

addEventListener("message", async ({ data }) => {
  if (data.start) searcher = new Searcher(data.start);
  else postMessage({ number: data.number, result: await resultFor(data).catch(() => undefined) });
});
