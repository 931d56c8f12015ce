// The answer: a hit with its page's advice.

import { sorted } from "./lists.js";

/** @import {Advice, Fix} from "./content.js" */
/** @typedef {import("./hit.js").Finding & {advice: Advice, solutions: Fix[], fix?: Fix}} Answer */

/** @param {import("./hit.js").Finding} hit @param {Advice} advice @returns {Answer} */
export function answerOf(hit, advice) {
  const own = (advice.solutions ?? []).flatMap((each, n) => {
    const shown = hit.shown.find(({ solution }) => solution === n);
    const clue = shown && (shown.isLastLeft ? shown.clue : (each.sign ?? shown.clue));
    return hit.ruledOut.includes(n) ? [] : [{ ...each, clue, fix: renamed(each.fix, hit.diagnosis.renames) }];
  });
  const solutions = sorted(own, ({ clue }) => [!clue]);
  const isSingle = hit.lead === "solution" || (!hit.lead && solutions.length === 1);
  return { ...hit, advice, solutions, fix: isSingle ? solutions[0] : undefined };
}

/** @param {string} text @param {Record<string, string>} renames */
export function renamed(text, renames) {
  for (const [old, now] of Object.entries(renames))
    text = text.includes(now) ? text : text.replaceAll(old, now);
  return text;
}

/** @param {import("./hit.js").Finding} hit */
export const isComputed = ({ lead }) => lead === "history" || lead === "releases";
