// Which of a page's solutions the evidence shows the cause of, and which it rules out.

import { rules } from "./rules.js";
import { filled, strip } from "./text.js";

/** @import {Evidence} from "./evidence.js" */
/** @typedef {Partial<Record<typeof KEYS[number], string[]>> & {value?: string, unless?: Test[]}} Test */
/** @typedef {{solution: number, clue: string, isLastLeft: boolean}} Shown */
/** @typedef {{fits?: boolean, clue?: string}} Outcome Without `fits`, the paste cannot tell. */

const KEYS = /** @type {const} */ ([
  "text",
  "frames",
  "function",
  "source",
  "caller",
  "whose",
  "paste",
  "holds",
  "shapes",
  "differ",
  "size",
  "variables",
  "release",
  "platform",
]);

/** @param {Evidence} evidence @returns {{shown: Shown[], ruledOut: number[]}} */
export function advise(evidence) {
  const { solutions } = evidence.fit.wording.page;
  const out = solutions.flatMap(({ only }, n) => (only && anyFits(only, evidence).fits === false ? [n] : []));
  const left = [...solutions.keys()].filter((n) => !out.includes(n));
  let shown = left.flatMap((solution) => {
    const { clue } = anyFits(solutions[solution].when ?? [], evidence);
    return clue ? [{ solution, clue, isLastLeft: false }] : [];
  });
  if (out.length && left.length === 1 && !shown.length)
    shown = [{ solution: left[0], clue: rules.clues.left, isLastLeft: true }];
  return { shown, ruledOut: left.length ? out : [] };
}

/** @param {Test[]} tests @param {Evidence} evidence @returns {Outcome} */
function anyFits(tests, evidence) {
  const outcomes = tests.map((test) => outcome(test, evidence));
  return (
    outcomes.find(({ fits }) => fits) ?? outcomes.find(({ fits }) => fits === undefined) ?? { fits: false }
  );
}

/** @param {Test} test @param {Evidence} evidence @returns {Outcome} */
function outcome(test, evidence) {
  const found = [];
  let isOpen = false;
  for (const key of KEYS) {
    const answers = test[key]?.map((words) => evidence.answer(key, words, test.value ?? ""));
    if (answers?.includes(true)) found.push([key, test[key]?.[answers.indexOf(true)] ?? ""]);
    else if (answers?.includes(undefined)) isOpen = true;
    else if (answers) return { fits: false };
  }
  if (anyFits(test.unless ?? [], evidence).fits) return { fits: false };
  return isOpen ? {} : { fits: true, clue: clueText(found) };
}

/** @param {string[][]} found */
function clueText(found) {
  const said = found
    .map(([key, words]) =>
      filled(rules.clues[`${key} ${words}`] ?? rules.clues[key], {
        words: strip(words, "*").replaceAll("`", ""),
      }),
    )
    .join(", and ");
  return said && `${said[0].toUpperCase()}${said.slice(1)}.`;
}
