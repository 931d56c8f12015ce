// The answer: a hit with its page's advice.

import { hashed } from "./anchors.js";
import { sorted } from "./lists.js";

/** @typedef {{fix: string, cause?: string, sign?: string, verified_on?: string[], clue?: string}} Fix */
/**
 * The part of it that a browser shows.
 * @typedef {object} Advice
 * @property {string} library
 * @property {"guide" | "import"} [origin]
 * @property {string} [written_by]
 * @property {string[]} [verified_on]
 * @property {string} [cause]
 * @property {Fix[]} [solutions]
 */
/** @typedef {import("./matcher.js").Finding & {advice: Advice, solutions: Fix[], fix?: Fix}} Answer */

/** @param {string} pageId @param {number} files */
export const adviceFile = (pageId, files) => `advice/${hashed(pageId, files)}.json`;

/** @param {import("./matcher.js").Finding} hit @param {Advice} advice @returns {Answer} */
export function answerOf(hit, advice) {
  const clues = new Map(hit.shown.map(({ solution, clue }) => [solution, clue]));
  const own = (advice.solutions ?? []).map((each, n) => ({ ...each, clue: clues.get(n) }));
  const solutions = sorted(own, ({ clue }) => [!clue]);
  const isSingle = hit.lead === "solution" || (!hit.lead && solutions.length === 1);
  return { ...hit, advice, solutions, fix: isSingle ? solutions[0] : undefined };
}
