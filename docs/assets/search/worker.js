// The search worker. It gets `start.json` from the page, and then queries.

// Naming the modules that others import lets the browser fetch them all at once.
import "../match/advise.js";
import "../match/align.js";
import "../match/anchors.js";
import "../match/clean.js";
import "../match/find.js";
import "../match/fit.js";
import "../match/traces/go.js";
import "../match/index.js";
import "../match/traces/java.js";
import "../match/judge.js";
import "../match/lists.js";
import "../match/matcher.js";
import "../match/message.js";
import "../match/names.js";
import "../match/traces/node.js";
import "../match/order.js";
import "../match/origin.js";
import "../match/paste.js";
import "../match/traces/python.js";
import "../match/traces/readers.js";
import "../match/reports.js";
import "../match/rules.js";
import "../match/traces/rust.js";
import "../match/text.js";
import "../match/traces/trace.js";
import "../match/typed.js";
import "../match/values.js";
import "./files.js";
import "../match/content.js";
import "../match/passage.js";
import "../match/rank.js";
import "./results.js";
import { Searcher } from "./searcher.js";

/**
 * With `places`, the text is a mistyped address. With `list`, it filters the list at that address.
 * @typedef {{number: number, text: string, places?: string[], list?: string}} Query
 */

/** @type {Searcher} */
let searcher;

/** @param {Query} query */
function resultFor({ text, places, list }) {
  if (places) return searcher.suggest(text, places);
  return list ? searcher.filter(text, list) : searcher.search(text);
}

addEventListener("message", async ({ data }) => {
  if (data.start) searcher = new Searcher(data.start);
  else postMessage({ number: data.number, result: await resultFor(data).catch(() => undefined) });
});
