// Which of a page's solutions a message shows the cause of.

import { P, rules } from "./rules.js";
import { filled, hasWords, strip } from "./text.js";

/** @import {Message} from "./message.js" */
/** @typedef {"text" | "frames" | "function" | "source" | "holds"} Key */
/** @typedef {Partial<Record<Key, string[]>> & {value?: string, unless?: Test[]}} Test */
/** @typedef {{solution: number, clue: string}} Shown */

/** @param {Test[][]} solutions @param {Message} message @param {Map<string, string>} values @returns {Shown[]} */
export function advise(solutions, message, values) {
  const clues = solutions.map((tests, solution) => ({ solution, clue: firstClue(tests, message, values) }));
  return clues.filter(({ clue }) => clue);
}

/** @param {Test[]} tests @param {Message} message @param {Map<string, string>} values @returns {string} */
function firstClue(tests, message, values) {
  return tests.map((test) => clue(test, message, values)).find(Boolean) ?? "";
}

/** @param {Test} test @param {Message} message @param {Map<string, string>} values */
function clue(test, message, values) {
  const [value, { frames }] = [values.get(test.value ?? "") ?? "", message];
  /** @type {[Key, (words: string) => boolean][]} */
  const checks = [
    ["text", (words) => hasWords(message.text, words)],
    ["frames", (words) => frames.some((frame) => frame.isIn(words))],
    ["function", (words) => frames.some((frame) => frame.function === words)],
    ["source", (words) => frames.some((frame) => hasWords(frame.lines.join(" "), words))],
    ["holds", (words) => (words === "float" ? P.float.test(value) : hasWords(value, words))],
  ];
  const found = checks.flatMap(([key, check]) => (test[key] ? [{ key, words: test[key].find(check) }] : []));
  if (found.some(({ words }) => !words) || firstClue(test.unless ?? [], message, values)) return "";
  return found.map(({ key, words }) => clueText(key, words ?? "")).join(", and ");
}

/** @param {Key} key @param {string} words */
function clueText(key, words) {
  const kind = key === "holds" && words === "float" ? "float" : key;
  return filled(rules.clues[kind], { words: strip(words, "*").replaceAll("`", "") });
}
