// The search worker, which speaks Material's protocol. The matcher answers first, and Material's
// own worker adds full-text hits once it has its index. Nothing is fetched before the first query.
// Material starts it as a classic script, so its modules are imported on demand.

const [READY, QUERY, RESULT] = [1, 2, 3];

/** @type {Promise<import("./searcher.js").Searcher> | undefined} */
let searcher;
let latest = "";

/** @param {{data: string, isAddress?: boolean}} message */
async function answer({ data: query, isAddress }) {
  latest = query;
  /** @param {import("./results.js").Result} result */
  const reply = (result) => query === latest && postMessage({ type: RESULT, data: result });
  if (!query.trim()) return reply({ items: [], status: "" });
  try {
    // Started side by side, because the modules are as slow to arrive as the data.
    searcher ??= Promise.all([
      import("./searcher.js"),
      fetch(new URL("../../search/matcher.json", location.href)).then((response) => response.json()),
    ]).then(([{ Searcher }, data]) => new Searcher(data, new URLSearchParams(location.search).get("stock")));
    const ready = await searcher;
    if (isAddress) reply(ready.suggest(query));
    else if (query === latest) await ready.search(query, reply);
  } catch (error) {
    searcher = undefined;
    reply({ items: [], status: `The search could not run (${error}). Check the connection and try again.` });
  }
}

addEventListener("message", (event) => event.data.type === QUERY && answer(event.data));
postMessage({ type: READY });
