// The matcher's data in memory. The twin of src/errdex/match/index.py; data.py writes the file.

import { GRAM, gramOffsets } from "./align.js";
import { literalTexts, squeezedLiterals, words } from "./text.js";

/**
 * @typedef {object} Data
 * @property {string} site
 * @property {Record<string, [string, string]>} patterns
 * @property {{path: string, modules: string[], boilerplate: string[]}[]} libraries
 * @property {string[]} classNames
 * @property {string[]} fileNames
 * @property {string[]} ids
 * @property {string[]} slugs
 * @property {number[]} library
 * @property {number[]} flags
 * @property {number[][]} classes
 * @property {number[][]} files
 * @property {string[][]} wordings
 * @property {number[]} shared
 * @property {number[]} named
 */
/**
 * @typedef {object} Wording
 * @property {string} text
 * @property {number} page
 * @property {string} letters Its literals, squeezed, with spaces between them.
 * @property {number} size
 * @property {number} grams
 * @property {boolean} isShared
 * @property {boolean} isNamed
 */

export const EXPLAINED = 1;
export const GONE = 2;
export const WARNING = 4;
const MOST_WHOLE = 80;
const MOST_PARTIAL = 24;
const MOST_QUERY_WORDS = 14;
const STEM_LENGTH = 40;

/** A gram as a small whole number, which a map finds much faster than text. @param {string} letters @param {number} at */
function gramKey(letters, at) {
  let key = 0;
  for (let n = at; n < at + GRAM; n++) {
    const code = letters.charCodeAt(n);
    if (code > 122) return letters.slice(at, at + GRAM);
    key = key * 36 + code - (code > 57 ? 87 : 48);
  }
  return key | 0;
}

export class Index {
  /** @type {Wording[]} */
  wordings = [];
  /** @type {Map<number | string, number[]>} */
  postings = new Map();
  /** @type {Map<string, number[]>} The wordings that are too short to have a gram. */
  tiny = new Map();

  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    const [shared, named] = [new Set(data.shared), new Set(data.named)];
    data.wordings.forEach((texts, page) => {
      for (const text of texts) {
        const n = this.wordings.length;
        const pieces = squeezedLiterals(text);
        const letters = pieces.join(" ");
        let grams = 0;
        for (const piece of pieces)
          for (const at of gramOffsets(piece)) grams += +post(this.postings, gramKey(piece, at), n);
        const size = letters.length - pieces.length + 1;
        this.wordings.push({
          text,
          page,
          letters,
          size,
          grams,
          isShared: shared.has(n),
          isNamed: named.has(n),
        });
        if (!grams && letters) post(this.tiny, pieces.join(""), n);
      }
    });
  }

  /** A page's address from the site's root. @param {number} page */
  path(page) {
    const { data } = this;
    const slug = data.slugs[page] || harvestedSlug(data.wordings[page][0], data.ids[page]);
    return encodeURI(`${data.libraries[data.library[page]].path}${slug}/`);
  }

  /** Wordings that share much with a text, and where their rarest gram is. @param {string} letters */
  candidates(letters) {
    /** @type {Map<number[], number>} */
    const lastSeen = new Map();
    for (let at = 0; at + GRAM <= letters.length; at++) {
      const holders = this.postings.get(gramKey(letters, at));
      if (holders) lastSeen.set(holders, at);
    }
    const hits = new Int32Array(this.wordings.length);
    const around = new Int32Array(this.wordings.length);
    /** @type {number[]} */
    const byHits = [];
    for (const [holders, at] of [...lastSeen].sort((a, b) => b[0].length - a[0].length || a[1] - b[1])) {
      for (const n of holders) {
        if (!hits[n]++) byHits.push(n);
        around[n] = at;
      }
    }
    const { wordings } = this;
    byHits.sort((a, b) => hits[b] - hits[a] || wordings[a].grams - wordings[b].grams || a - b);
    const chosen = new Set([
      ...byHits.filter((n) => hits[n] === wordings[n].grams).slice(0, MOST_WHOLE),
      ...byHits.filter((n) => hits[n] * 2 > wordings[n].grams).slice(0, MOST_PARTIAL),
      ...byHits.slice(0, MOST_PARTIAL),
      ...(this.tiny.get(letters) ?? []),
    ]);
    return [...chosen].sort((a, b) => a - b).map((n) => ({ wording: wordings[n], around: around[n] }));
  }

  /** The wordings that hold most of a few words, in any order. @param {string} query @param {number} most */
  sharingWords(query, most) {
    const wanted = [...new Set(words(query))].filter((word) => word.length > 2 && !/^\d+$/.test(word));
    if (!wanted.length || wanted.length > MOST_QUERY_WORDS) return [];
    const { wordings } = this;
    const numbers = [...wordings.keys()];
    const scores = new Int32Array(wordings.length);
    let total = 0;
    for (const word of wanted) {
      const holders = numbers.filter((n) => wordings[n].letters.includes(word));
      const weight = 1 + Math.floor(Math.log2(wordings.length + 1) - Math.log2(holders.length + 1) + 0.5);
      total += weight;
      for (const n of holders) scores[n] += weight;
    }
    /** @param {number} n @param {number} flag */
    const has = (n, flag) => this.data.flags[wordings[n].page] & flag;
    return numbers
      .filter((n) => scores[n] * 3 >= total * 2)
      .sort(
        (a, b) =>
          scores[b] - scores[a] ||
          has(b, EXPLAINED) - has(a, EXPLAINED) ||
          has(a, GONE) - has(b, GONE) ||
          wordings[a].letters.length - wordings[b].letters.length,
      )
      .slice(0, most)
      .map((n) => wordings[n]);
  }
}

/** Add `n` under a key, and tell whether it is new there. @template K @param {Map<K, number[]>} lists @param {K} key @param {number} n */
function post(lists, key, n) {
  const list = lists.get(key);
  if (!list) lists.set(key, [n]);
  else if (list[list.length - 1] === n) return false;
  else list.push(n);
  return true;
}

/** As in src/errdex/addresses.py. @param {string} wording @param {string} id */
function harvestedSlug(wording, id) {
  let stem = (
    literalTexts(wording)
      .join(" ")
      .match(/[A-Za-z0-9]+/g) ?? []
  )
    .join("-")
    .toLowerCase();
  if (stem.length > STEM_LENGTH)
    stem = stem
      .slice(0, STEM_LENGTH + 1)
      .replace(/-[^-]*$/, "")
      .slice(0, STEM_LENGTH);
  return `${stem || "error"}-${id.slice(0, 6)}`;
}
