// What the readers of Node, Java, Rust and Go have in common.

import { Bounds } from "../rules.js";

/** @typedef {{start: number, end: number, messages: import("../message.js").Message[]}} Trace */

/** @param {string[]} lines @param {RegExp} pattern */
export function* runs(lines, pattern) {
  for (let n = 0, start = 0; n <= lines.length; n++) {
    if (n < lines.length && pattern.test(lines[n])) continue;
    if (start < n) yield [start, n];
    start = n + 1;
  }
}

/** @param {string[]} lines @param {number} first @param {number} end @param {RegExp} pattern */
export function heading(lines, first, end, pattern) {
  const above = Array.from({ length: Math.min(end - first, Bounds.message_lines) }, (_, n) => end - 1 - n);
  for (const n of above) {
    const found = pattern.exec(lines[n]);
    if (!found) continue;
    const text = [lines[n].slice(found.index + found[0].length), ...lines.slice(n + 1, end)].join("\n");
    return { start: n, errorClass: found[1], text: text.trim() };
  }
  const start = above.find((n) => lines[n].trim());
  return { start: start ?? end, errorClass: "", text: start === undefined ? "" : lines[start].trim() };
}
