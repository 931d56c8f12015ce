// The reader's own values. The twin of src/errdex/match/values.py.

import { strip, stripEnd, stripStart } from "./text.js";

/** @import {Literal, Squeezed} from "./text.js" */
/** @import {Run} from "./align.js" */

const LONGEST_VALUE = 400;

/** One value for each hole, empty where none shows. @param {Squeezed} text @param {Literal[]} parts @param {Run[]} runs */
export function holeValues(text, parts, runs) {
  const starts = new Map(
    runs.filter((run) => run.offset === 0).map((run) => [run.literal, text.places[run.at]]),
  );
  const finished = runs.filter((run) => run.offset + run.size === parts[run.literal].letters.length);
  const ends = new Map(finished.map((run) => [run.literal, text.places[run.end - 1] + 1]));
  const values = parts.flatMap(({ marks }, n) => {
    const [start, end] = [ends.get(n - 1), starts.get(n)];
    let region = "";
    if (n === 0 && end !== undefined) {
      const before = stripEnd(text.text.slice(Math.max(end - LONGEST_VALUE, 0), end), " \n");
      region = before.slice(before.lastIndexOf("\n") + 1);
    } else if (start !== undefined && end !== undefined) {
      region = text.text.slice(start, end);
    } else if (start !== undefined) {
      const rest = stripStart(
        withoutStart(text.text.slice(start, start + 2 * LONGEST_VALUE), marks[0]),
        " \n",
      );
      region = marks[0] + rest.split("\n").slice(0, marks.slice(1).join("").split("\n").length).join("\n");
    }
    return split(region, marks);
  });
  return values.map((value) => value.trim().split(/\s+/).join(" ").slice(0, LONGEST_VALUE));
}

/** @param {string} text */
const reversed = (text) => text.split("").reverse().join("");

/** @param {string} region @param {string[]} marks */
function split(region, marks) {
  if (marks.length < 2) return [];
  const inner = withoutStart(reversed(withoutStart(region, marks[0])), reversed(marks[marks.length - 1]));
  let rest = strip(reversed(inner), " \n");
  const values = [];
  for (const mark of marks.slice(1, -1)) {
    const at = separator(rest, mark);
    values.push(rest.slice(0, at));
    rest = stripStart(withoutStart(rest.slice(at), mark), " \n");
  }
  return [...values, rest];
}

/** @param {string} text @param {string} mark */
function withoutStart(text, mark) {
  for (const character of mark.split("")) {
    const rest = stripStart(text, " \n");
    if (!" \n\t".includes(character) && rest.startsWith(character)) text = rest.slice(1);
  }
  return text;
}

/** @param {string} text @param {string} mark */
function separator(text, mark) {
  const wanted = strip(mark, " \n\t")[0] ?? (mark.includes("\n") ? "\n" : mark[0]);
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const inWord = text[at] === "." && !" \n".includes(text[at + 1] ?? " ");
    if (text[at] === wanted && depth <= 0 && !inWord) return at;
    depth += +"([{".includes(text[at]) - +")]}".includes(text[at]);
  }
  return text.length;
}
