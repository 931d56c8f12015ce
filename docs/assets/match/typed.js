// From typed words to the terms of the full-text index.

import { hashed } from "./anchors.js";
import { sum } from "./lists.js";
import { ALL, Bounds, Limits, rules } from "./rules.js";
import { lower } from "./text.js";

/** @typedef {{stem: string, file: number, size: number, rarity: number}} Stem */
/** @typedef {{word: string, position: number, stems: Stem[], isCompound: boolean, isFiller: boolean, rarity: number, size: number}} Term */

export const [CODE, GROUP] = ["=", "#"];

/** @param {string} query @returns {string[]} */
export function typedWords(query) {
  const words = (query.length <= Bounds.line && query.match(ALL.typedWord)) || [];
  return words.length <= Limits.typed_words ? [...words] : [];
}

/** @param {string} word @returns {[string, string[]]} */
export function pieces(word) {
  const [whole, humps] = [lower(word), (word.match(ALL.hump) ?? []).map(lower)];
  return humps.length && humps[0] !== whole ? [whole, humps] : ["", [whole]];
}

export class Vocabulary {
  /** @param {Record<string, number>} counts @param {import("./index.js").Load} load */
  constructor(counts, load) {
    this.counts = counts;
    this.load = load;
  }

  /** @param {string} query */
  terms(query) {
    const terms = [];
    let position = 0;
    for (const [whole, parts] of (query.match(ALL.word) ?? []).map(pieces)) {
      if (whole) terms.push(this.#term(whole, position, true));
      for (const part of parts) terms.push(this.#term(part, position++, false));
    }
    return Promise.all(terms);
  }

  /** @param {string} word @returns {Promise<Stem | undefined>} */
  async stem(word) {
    const [stem, file, size, rarity] = (await this.#entry("words", word)) ?? [];
    return stem && { stem, file, size, rarity };
  }

  /** @param {string} word @param {number} position @param {boolean} isCompound @returns {Promise<Term>} */
  async #term(word, position, isCompound) {
    const stems = await this.#stems(word);
    const [rarity, size] = [
      Math.min(...stems.map((each) => each.rarity)),
      sum(stems.map((each) => each.size)),
    ];
    return {
      word,
      position,
      stems,
      isCompound,
      isFiller: rules.fillers.split(" ").includes(word),
      rarity,
      size,
    };
  }

  /** @param {string} word */
  async #stems(word) {
    const own = await this.stem(word);
    if (own) return [own];
    const lists = await Promise.all(
      [`${word.slice(0, 2)}-`, `-${word.slice(-2)}`].map((key) => this.#entry("spellings", key)),
    );
    const [starting, ending] = lists.map((list) => list?.split(" ") ?? []);
    const stems = await Promise.all(
      meant(word, starting, ending)
        .slice(0, Bounds.spellings)
        .map((each) => this.stem(each)),
    );
    return [...new Map(stems.flatMap((each) => (each ? [[each.stem, each]] : []))).values()];
  }

  /** @param {string} folder @param {string} key */
  async #entry(folder, key) {
    const file = await this.load(`${folder}/${hashed(key, this.counts[folder])}.json`);
    return Object.hasOwn(file, key) ? file[key] : undefined;
  }
}

/** @param {string} word @param {string[]} starting @param {string[]} ending */
function meant(word, starting, ending) {
  const typos = [...starting, ...ending].filter((each) => isTypo(word, each));
  const near = [...new Set([...typos, ...starting.filter((each) => each.startsWith(word))])];
  const root = word.slice(0, Math.max(word.length - Bounds.ending, Limits.typo));
  return near.length ? near : starting.filter((each) => each.startsWith(root));
}

/** @param {string} word @param {string} term */
export function isTypo(word, term, most = 1) {
  return Math.max(word.length, term.length) >= most * Limits.typo && isNear(word, term, most);
}

/** @param {string} word @param {string} term @param {number} edits @returns {boolean} */
function isNear(word, term, edits) {
  if (word === term || !edits || Math.abs(word.length - term.length) > edits) return word === term;
  let same = 0;
  while (word[same] === term[same]) same++;
  const [a, b] = [word.slice(same), term.slice(same)];
  const rests = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
    [a.slice(1, 2) + a.slice(0, 1) + a.slice(2), b],
  ];
  return rests.some(([x, y]) => isNear(x, y, edits - 1));
}
