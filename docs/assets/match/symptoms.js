// What a program's ordinary output shows of a symptom.

import { plainLines } from "./clean.js";
import { sorted } from "./lists.js";
import { ALL, Bounds, P } from "./rules.js";
import { hasWords, lower, strip } from "./text.js";

/** @typedef {[string, number][]} Outputs */

/** @param {string} paste @param {Outputs} outputs @param {boolean} isFound */
export function shownSymptom(paste, outputs, isFound) {
  const lines = plainLines(paste).filter((line) => line && !P.header.test(line));
  const phrases = outputs.filter(([phrase]) => phrase.includes(" "));
  const found = first(lines, phrases);
  if (found !== undefined || isFound || lines.length < 2) return found;
  return first(
    lines.filter((line) => !P.prose.test(line)),
    outputs,
  );
}

/** @param {string[]} lines @param {Outputs} outputs */
function first(lines, outputs) {
  for (const line of lines) {
    const words = lower(line.slice(0, Bounds.window)).match(ALL.typedWord) ?? [];
    const text = words.filter((word) => !P.valueWrapper.test(word)).join(" ");
    const places = outputs
      .filter(([phrase]) => hasWords(text, phrase))
      .map(([phrase, page]) => [text.indexOf(lower(strip(phrase, "*"))), page]);
    if (places.length) return sorted(places, (each) => each)[0][1];
  }
}
