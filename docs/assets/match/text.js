// Wordings, and text reduced to its letters and digits.

import { ALL, Bounds, P } from "./rules.js";

export const WORDING_TOKEN = /(\{\{|\}\}|\{[^{}]*\})/g;

/** @typedef {string | {name: string}} Part Literal text, or a hole. */
/**
 * A stretch of a wording that has letters. `marks` is the punctuation before, between and after
 * the holes that stand between it and the one before.
 * @typedef {{letters: string, marks: string[], followsHole: boolean}} Literal
 */

/** @param {string} wording @returns {Part[]} */
export function parse(wording) {
  /** @type {Part[]} */
  const parts = [];
  wording.split(WORDING_TOKEN).forEach((piece, index) => {
    const isBrace = piece === "{{" || piece === "}}";
    const text = isBrace ? piece[0] : piece;
    if (index % 2 && !isBrace) parts.push({ name: piece.slice(1, -1) });
    else if (typeof parts.at(-1) === "string") parts[parts.length - 1] += text;
    else if (text) parts.push(text);
  });
  return parts;
}

/** @param {string} wording @returns {string[]} */
export function literalTexts(wording) {
  return parse(wording).filter((part) => typeof part === "string");
}

/** Only ASCII is folded, so that every character keeps its place. @param {string} text */
export function lower(text) {
  return /[^\0-\x7f]/.test(text) ? text.replace(/[A-Z]+/g, (run) => run.toLowerCase()) : text.toLowerCase();
}

/** @param {string} text @returns {string[]} */
export function words(text) {
  return lower(text).match(ALL.letters) ?? [];
}

/** @param {string} text */
export function squeeze(text) {
  return words(text).join("");
}

/** @param {string} wording */
export function squeezedLiterals(wording) {
  const marked = wording.replace(WORDING_TOKEN, (token) => (token === "{{" || token === "}}" ? " " : "{"));
  return marked.split("{").map(squeeze).filter(Boolean);
}

/** @param {string} text @param {string} characters */
export function stripStart(text, characters) {
  let start = 0;
  while (start < text.length && characters.includes(text[start])) start++;
  return text.slice(start);
}

/** @param {string} text @param {string} characters */
export function stripEnd(text, characters) {
  let end = text.length;
  while (end && characters.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** @param {string} text @param {string} characters */
export function strip(text, characters) {
  return stripEnd(stripStart(text, characters), characters);
}

/** @param {string} text */
export const folded = (text) => text.trim().replace(/\s+/g, " ");

/** @param {string} text */
export const unspaced = (text) => text.replace(/\s+/g, "");

/** @param {string} text @param {string} wanted */
export function hasWords(text, wanted) {
  const [plain, core] = [text, strip(wanted, "*")].map((each) => folded(lower(each)));
  return occurrences(plain, core).some(
    (at) =>
      (wanted.startsWith("*") || !(at && P.inWord.test(plain.slice(at - 1, at + 1)))) &&
      (wanted.endsWith("*") || !P.inWord.test(plain.slice(at + core.length - 1, at + core.length + 1))),
  );
}

/** @param {string} text @param {string[]} pieces */
export function hasInOrder(text, pieces) {
  let at = 0;
  for (const piece of pieces) {
    at = text.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return true;
}

/** @param {string} text @param {string} wanted */
export function occurrences(text, wanted) {
  const found = [];
  for (let at = wanted ? text.indexOf(wanted) : -1; at >= 0; at = text.indexOf(wanted, at + 1))
    found.push(at);
  return found;
}

/** A text's letters, with the way back to the text. */
export class Squeezed {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.letters = squeeze(text);
    this.places = new Int32Array(this.letters.length);
    let count = 0;
    for (const run of lower(text).matchAll(ALL.letters)) {
      for (let n = 0; n < run[0].length; n++) this.places[count++] = run.index + n;
    }
  }

  /** What was dropped just before the letter at `at`, or after the last. @param {number} at */
  gap(at) {
    return this.text.slice(at ? this.places[at - 1] + 1 : 0, this.places[at]);
  }

  /** @param {number} at */
  isBreak(at) {
    return at === 0 || at === this.letters.length || this.places[at] - this.places[at - 1] > 1;
  }

  /** @param {number} at */
  isLineBreak(at) {
    return at === 0 || at === this.letters.length || this.gap(at).includes("\n");
  }

  /** Whether a message could start here. @param {number} at */
  isOpening(at) {
    return at === 0 || /[\n:"`]|\] /.test(this.gap(at));
  }

  /** Whether a message could end here. @param {number} at */
  isClosing(at) {
    return this.isLineBreak(at) || /["`] |\.\.\.|…/.test(this.gap(at));
  }

  /** A span widened to where its message could start and end. @param {number} start @param {number} end */
  lineSpan(start, end) {
    let [first, last] = [start, end];
    while (start - first < Bounds.line && !this.isOpening(first)) first--;
    while (last - end < Bounds.line && !this.isClosing(last)) last++;
    return [first, last];
  }
}

/** A wording's literals, and one more without letters for what follows. @param {string} wording */
export function literals(wording) {
  /** @type {Literal[]} */
  const found = [];
  let marks = [""];
  for (const part of parse(wording)) {
    if (typeof part !== "string") {
      marks.push("");
      continue;
    }
    const text = new Squeezed(part);
    marks[marks.length - 1] = text.gap(0);
    if (text.letters) {
      found.push({ letters: text.letters, marks, followsHole: marks.length > 1 });
      marks = [text.gap(text.letters.length)];
    }
  }
  return [...found, { letters: "", marks, followsHole: marks.length > 1 }];
}

/** @param {string[]} names */
export const listed = (names) =>
  [names.slice(0, -1).join(", "), ...names.slice(-1)].filter(Boolean).join(" and ");

/** @param {string} sentence @param {Record<string, string>} values */
export const filled = (sentence, values) =>
  sentence.replace(WORDING_TOKEN, (hole) => values[hole.slice(1, -1)]);

/** @param {string} text @returns {[string, string | undefined][]} */
export function codeSpans(text) {
  const pieces = text.split(P.codeSpan);
  return pieces.flatMap((plain, n) => (n % 3 ? [] : [[plain, pieces[n + 2]]]));
}
