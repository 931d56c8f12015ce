// Ranking pages for typed terms: by BM25, and higher where the terms stand together.

import { sorted, sum } from "./lists.js";
import { Bounds } from "./rules.js";

/** @import {Load} from "./index.js" */
/** @import {Stem, Term} from "./typed.js" */
/** @typedef {Map<number, {weight: number, positions: number[]}>} Postings */

const [ZERO, SURROGATES, PAST_SURROGATES] = [35, 0xd800, 0x800];

/** @param {string} character */
function number(character) {
  const code = character.codePointAt(0) ?? 0;
  return code - ZERO - (code >= SURROGATES ? PAST_SURROGATES : 0);
}

/** @param {Stem[]} stems @param {Load} load */
export async function postings(stems, load) {
  /** @type {Postings} */
  const found = new Map();
  const texts = await Promise.all(
    stems.map(async ({ file, stem }) => (await load(`postings/${file}.json`))[stem]),
  );
  for (const text of texts) {
    const numbers = Array.from(text, number);
    for (let at = 0, page = 0; at < numbers.length; at += 3 + numbers[at + 2]) {
      page += numbers[at];
      const [before, positions] = [found.get(page), numbers.slice(at + 3, at + 3 + numbers[at + 2])];
      if (before) positions.push(...before.positions);
      found.set(page, { weight: Math.max(numbers[at + 1], before?.weight ?? 0), positions });
    }
  }
  return found;
}

/** @param {Term[]} terms @param {Load} load @returns {Promise<Map<Term, Postings>>} */
async function listsOf(terms, load) {
  const lists = await Promise.all(terms.map(({ stems }) => postings(stems, load)));
  return new Map(lists.map((list, n) => [terms[n], list]));
}

/**
 * Of the pages `among` a list, only those with every term are given, if there are any.
 * @param {Term[]} terms @param {Load} load @param {Postings} [among] @returns {Promise<[number[], number]>}
 */
export async function rank(terms, load, among) {
  const telling = terms.every(({ isFiller }) => isFiller) ? terms : terms.filter(({ isFiller }) => !isFiller);
  const lists = await listsOf(affordable(telling), load);
  /** @type {Map<number, {score: number, having: number}>} */
  const tally = new Map();
  for (const [{ rarity }, pages] of lists) {
    for (const [page, { weight }] of pages) {
      const { score = 0, having = 0 } = tally.get(page) ?? {};
      tally.set(page, { score: score + rarity * weight, having: having + 1 });
    }
  }
  const words = sorted(
    [...lists].filter(([term]) => !term.isCompound),
    ([term]) => [term.position],
  );
  for (const [n, [b, seconds]] of words.slice(1).entries()) {
    const [a, firsts] = words[n];
    const reach = b.position - a.position + Bounds.gap;
    for (const [page, first] of firsts) {
      const [second, own] = [seconds.get(page), tally.get(page)];
      if (
        own &&
        second &&
        first.positions.some((at) => second.positions.some((next) => at < next && next <= at + reach))
      )
        own.score += Math.floor(
          ((a.rarity + b.rarity) * Math.min(first.weight, second.weight)) / Bounds.pair_divisor,
        );
    }
  }
  const phrased = new Set(await withPhrase(terms, new Map(words), load));
  const asked = lists.size + sum(telling.map(({ stems, isCompound }) => !stems.length && !isCompound));
  const enough = [...tally].filter(
    ([page, { having }]) => having * Bounds.terms_per_hit >= asked && (among?.has(page) ?? true),
  );
  let found = sorted(enough, ([page, { score }]) => [!phrased.has(page), -score, page]);
  if (among) {
    const whole = found.filter(([, { having }]) => having === asked);
    found = whole.length ? whole : found.slice(0, Bounds.results);
  }
  return [found.map(([page]) => page), phrased.size];
}

/** @param {Term[]} terms */
function affordable(terms) {
  /** @type {Term[]} */
  const kept = [];
  for (const term of sorted(
    terms.filter(({ stems }) => stems.length),
    ({ size }) => [size],
  ))
    if (kept.length < 2 || sum(kept.map(({ size }) => size)) + term.size <= Bounds.postings) kept.push(term);
  return kept;
}

/** @param {Term[]} terms @param {Map<Term, Postings>} lists @param {Load} load */
async function withPhrase(terms, lists, load) {
  const words = terms.filter(({ isCompound }) => !isCompound);
  if (words.length < Bounds.phrase || !lists.size || words.some(({ stems }) => !stems.length)) return [];
  const pages = linedUp([...lists], [...[...lists.values()][0].keys()]);
  if (!pages.length) return pages;
  const rest = affordable(words.filter((term) => !lists.has(term) && term.size <= Bounds.postings));
  return linedUp([...lists, ...(await listsOf(rest, load))], pages);
}

/** @param {[Term, Postings][]} lists @param {number[]} pages */
function linedUp(lists, pages) {
  return pages.filter((page) => {
    if (!lists.every(([, list]) => list.has(page))) return false;
    const [first = [], ...others] = lists
      .map(([term, list]) => list.get(page)?.positions.map((at) => at - term.position) ?? [])
      .filter((starts) => starts.length);
    return first.some((start) => others.every((starts) => starts.includes(start)));
  });
}
