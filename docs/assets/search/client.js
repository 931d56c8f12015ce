// The page's side of the search worker, which all of a page's search fields share.

/** @import {Result} from "./results.js" */

export const ROOT = new URL("../../", import.meta.url);
/** @type {Result} */
const FAILED = {
  status: "The search data could not be downloaded. Check your connection, then press Enter to try again.",
  rows: [],
};

/** @type {Promise<Worker> | undefined} */
let started;
let asked = 0;
/** @type {(result: Result) => void} */
let listener = () => {};

/** Start the worker, and fetch its first data beside its code. */
export function start() {
  started ??= (async () => {
    const worker = new Worker(new URL("worker.min.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => data.number === asked && listener(data.result ?? FAILED);
    worker.onerror = () => fail(worker);
    try {
      const response = await fetch(new URL("search/start.json", ROOT));
      worker.postMessage({ start: await response.json() });
    } catch {
      fail(worker);
    }
    return worker;
  })();
  return started;
}

/** @param {Worker} worker */
function fail(worker) {
  worker.terminate();
  started = undefined;
  listener(FAILED);
}

/**
 * Only the latest query is answered.
 * @param {string} text @param {(result: Result) => void} show @param {{places?: string[], list?: string}} [kind]
 */
export async function ask(text, show, kind) {
  const number = ++asked;
  listener = show;
  if (!text.trim()) show({ status: "", rows: [] });
  else (await start()).postMessage({ number, text, ...kind });
}

/** @param {Result | undefined} result */
export const hasFailed = (result) => result === FAILED;

// The page's head loads this module, so that a `?q=` link's search does not wait for the theme's script.
if (new URLSearchParams(location.search).get("q")) start();
