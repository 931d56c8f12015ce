// The answer: a hit with its page's advice.

import { sorted } from "./lists.js";

/** @import {Advice, Fix} from "./content.js" */
/** @typedef {import("./matcher.js").Finding & {advice: Advice, solutions: Fix[], fix?: Fix}} Answer */

/** @param {import("./matcher.js").Finding} hit @param {Advice} advice @returns {Answer} */
export function answerOf(hit, advice) {
  const clues = new Map(hit.shown.map(({ solution, clue }) => [solution, clue]));
  const own = (advice.solutions ?? []).map((each, n) => ({ ...each, clue: clues.get(n) }));
  const solutions = sorted(own, ({ clue }) => [!clue]);
  const isSingle = hit.lead === "solution" || (!hit.lead && solutions.length === 1);
  return { ...hit, advice, solutions, fix: isSingle ? solutions[0] : undefined };
}
