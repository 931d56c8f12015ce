// The pages that a mistyped address may have meant.

import { plainHit } from "../match/hit.js";
import { sorted } from "../match/lists.js";
import { isTypo } from "../match/typed.js";
import { row } from "./results.js";

/** @import {Row} from "./results.js" */

const MOST_SUGGESTIONS = 6;
const LEAST_LIKENESS = 0.5;
const LEAST_OF_A_START = 6;

/**
 * @param {import("../match/matcher.js").Matcher} matcher @param {string} path
 * @param {string[]} places The navigation's pages.
 * @param {boolean} isSmall A large site's pages are not all fetched, and are found by the address's words.
 */
export async function nearAddresses(matcher, path, places, isSmall) {
  const { pages, groups } = isSmall ? await matcher.whole() : { pages: [], groups: [] };
  const name = lastName(path);
  /** @param {import("../match/index.js").Page} page */
  const pageRow = (page) => row(plainHit(page, "related"), matcher.libraries.length > 1, true);
  const candidates = [
    ...pages.map((page) => ({
      score: Math.max(closeness(name, lastName(page.id)), likeness(name, lastName(page.path))),
      make: () => pageRow(page),
    })),
    ...[...groups, ...places].map((place) => ({
      // Of `tags/vmap/` and `backgrounds/vmap/`, the one in the folder that was asked for.
      score: likeness(name, lastName(place)) + (path.includes(`/${place.split("/")[0]}/`) ? 0.1 : 0),
      make: () => /** @type {Row} */ ({ path: place, title: [[place, ""]], labels: [] }),
    })),
  ];
  const near = sorted(
    candidates.filter(({ score }) => score >= LEAST_LIKENESS),
    ({ score }) => [-score],
  );
  const byWords = await matcher.match(name.replace(/-[0-9a-f]{6}$/, "").replaceAll("-", " "));
  const rows = [
    ...near.slice(0, MOST_SUGGESTIONS).map(({ make }) => make()),
    ...byWords.hits.map(({ page }) => pageRow(page)),
  ];
  return [...new Map(rows.map((each) => [each.path, each])).values()].slice(0, MOST_SUGGESTIONS);
}

/** The last folder, without what a sentence or Markdown left on the link. @param {string} path */
function lastName(path) {
  const names = path
    .toLowerCase()
    .replace(/(index)?\.(html|md)\W*$/, "")
    .split("/");
  return names.map((name) => name.match(/[\p{L}\p{N}]+/gu)?.join("-")).findLast(Boolean) ?? "";
}

/** For ids, which have no words to be alike in. @param {string} name @param {string} own */
function closeness(name, own) {
  if (name === own) return 3;
  const isStart =
    Math.min(name.length, own.length) >= LEAST_OF_A_START && (own.startsWith(name) || name.startsWith(own));
  return isTypo(name, own) ? 2 : +isStart;
}

/** The share of pairs of letters that two names have in common. @param {string} name @param {string} own */
function likeness(name, own) {
  const [a, b] = [name, own].map((text) => new Set([...text].map((_, at) => `-${text}`.slice(at, at + 2))));
  const shared = [...a].filter((pair) => b.has(pair)).length;
  return closeness(name, own) + (2 * shared) / (a.size + b.size || 1);
}
