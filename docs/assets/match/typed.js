// Pages for a few typed words: a class, a code, an id, a function or a symptom.

import { hashed } from "./anchors.js";
import { EXPLAINED, GONE } from "./index.js";
import { sorted, sum } from "./lists.js";
import { ALL, Bounds, Limits, rules } from "./rules.js";
import { lower } from "./text.js";

/** @typedef {Map<number, {weight: number, standing: number}>} Holders */

const [CODE, MODULE] = ["=", "@"];

/** @param {string} query */
export function typedWords(query) {
  if (query.length > Bounds.line || query.trim().includes("\n")) return [];
  const words = lower(query).match(ALL.typedWord) ?? [];
  return words.length > Limits.typed_words
    ? []
    : words.filter((word) => !rules.fillers.split(" ").includes(word));
}

export class Vocabulary {
  /** @param {Record<string, number>} counts @param {Set<string>} modules @param {import("./index.js").Load} load */
  constructor(counts, modules, load) {
    this.counts = counts;
    this.modules = modules;
    this.load = load;
  }

  /** @param {string} query */
  async named(query) {
    const pages = [...(await this.#own(CODE + lower(query.trim()))).keys()];
    return pages.length === 1 ? pages[0] : undefined;
  }

  /** @param {string[]} words */
  async search(words) {
    const lastNames = words.map((word) => word.slice(word.lastIndexOf(".") + 1));
    const others = lastNames.filter((name) => !this.modules.has(name));
    const modules = words.map((word) => word.split(".")[0]).filter((each) => this.modules.has(each));
    const [found, meant] = await Promise.all([
      Promise.all((others.length ? others : lastNames).map((name) => this.#holders(name))),
      Promise.all(modules.map((each) => this.#own(MODULE + each))),
    ]);
    const holders = [...found[0]].filter(([n]) => found.every((each) => each.has(n)));
    return sorted(holders, ([n, { standing }]) => [
      !(standing & EXPLAINED),
      standing & GONE,
      !meant.some((each) => each.has(n)),
      -sum(found.map((each) => each.get(n)?.weight ?? 0)),
      -standing,
      n,
    ])
      .slice(0, Bounds.matches)
      .map(([n]) => n);
  }

  /** @param {string} word */
  async #holders(word) {
    const own = await this.#own(word);
    if ([...own.values()].some(({ standing }) => standing & EXPLAINED)) return own;
    const keys = [`${word.slice(0, 2)}-`, `-${word.slice(-2)}`];
    const [starting, ending] = await Promise.all(keys.map((key) => this.#listed("spellings", key)));
    const typos = own.size ? [] : [...starting, ...ending].filter((term) => isTypo(word, term));
    const longer = starting.filter((term) => term.startsWith(word));
    const terms = [...new Set([word, ...typos, ...longer])].slice(0, Bounds.spellings);
    /** @type {Holders} */
    const holders = new Map();
    for (const each of await Promise.all(terms.map((term) => this.#own(term)))) {
      for (const [n, holder] of each)
        if (holder.weight >= (holders.get(n)?.weight ?? 0)) holders.set(n, holder);
    }
    return holders;
  }

  /** @param {string} term */
  async #own(term) {
    const numbers = (await this.#listed("words", term)).map(Number);
    /** @type {Holders} */
    const holders = new Map();
    for (let at = 0, n = 0; at < numbers.length; at += 3) {
      n += numbers[at];
      holders.set(n, { weight: numbers[at + 1], standing: numbers[at + 2] });
    }
    return holders;
  }

  /** @param {string} folder @param {string} key @returns {Promise<string[]>} */
  async #listed(folder, key) {
    const file = await this.load(`${folder}/${hashed(key, this.counts[folder])}.json`);
    return Object.hasOwn(file, key) ? file[key].split(" ") : [];
  }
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
