// Material's own worker and index, asked one query at a time.

/** @import {Item} from "./results.js" */

const [SETUP, QUERY] = [0, 2];
const MOST_HITS = 60;

export class FullText {
  /** @type {Promise<unknown> | undefined} The last thing asked of the worker. */
  queue;
  /** @type {Worker | undefined} */
  worker;
  /** @type {string[]} */
  latest = [];

  /** @param {string} stock */
  constructor(stock) {
    this.script = new URL(`../javascripts/workers/${stock}`, import.meta.url);
  }

  /**
   * One hit for each page, or null if a newer query came first or the index is out of reach.
   * @param {string[]} words Without punctuation, which Lunr would read as operators.
   * @returns {Promise<Item[][] | null>}
   */
  async search(words) {
    this.latest = words;
    const asked = (this.queue ?? this.setUp()).then(() =>
      words === this.latest ? this.ask(QUERY, words.join(" ")) : null,
    );
    this.queue = asked;
    try {
      const hits = (await asked)?.items.slice(0, 4 * MOST_HITS).map(pageHit);
      return hits?.sort(byWordsFound).slice(0, MOST_HITS) ?? null;
    } catch {
      this.queue = undefined;
      return [];
    }
  }

  async setUp() {
    const response = await fetch(new URL("../../search/search_index.json", import.meta.url));
    this.worker = new Worker(this.script);
    await this.ask(SETUP, { ...(await response.json()), options: { suggest: false } });
  }

  /** @param {number} type @param {unknown} data @returns {Promise<{items: Item[][]}>} */
  ask(type, data) {
    const worker = /** @type {Worker} */ (this.worker);
    return new Promise((resolve, reject) => {
      worker.onmessage = (event) => resolve(event.data.data);
      worker.onerror = reject;
      worker.postMessage({ type, data });
    });
  }
}

/** A page's sections as one hit: its title, and its best section's text. @param {Item[]} sections @returns {Item[]} */
function pageHit(sections) {
  const page = sections.find((section) => !section.location.includes("#")) ?? sections[0];
  const found = Object.entries(
    Object.assign(
      {},
      ...sections.map(({ terms }) => Object.fromEntries(Object.entries(terms).filter(([, has]) => has))),
    ),
  );
  // The score only decides what Enter opens, and with equal scores that is the first.
  return [
    {
      location: page.location,
      title: page.title,
      text: sections[0].text,
      terms: Object.fromEntries(found),
      score: 0,
    },
  ];
}

/** @param {Item[]} a @param {Item[]} b */
function byWordsFound([a], [b]) {
  return Object.keys(b.terms).length - Object.keys(a.terms).length;
}
