// How well one wording fits one message. The twin of src/errdex/match/judge.py.

import { alignPart, alignWhole } from "./align.js";
import { EXPLAINED, GONE } from "./data.js";
import { Fit } from "./fit.js";
import { literals, literalTexts, Squeezed, squeeze, sum } from "./text.js";

/** @import {Data, Wording} from "./data.js" */
/** @import {Message} from "./paste.js" */
/** @import {Confidence} from "./fit.js" */

const DISTINCTIVE = 24;
const TELLING = 14;
const LONG = 48;

export class Judge {
  /** @param {Data} data @param {Message} message @param {boolean[]} signed For each library, whether the paste has its boilerplate. */
  constructor(data, message, signed) {
    this.data = data;
    this.message = message;
    this.signed = signed;
    this.text = new Squeezed(message.text);
    this.frames = message.frames.slice(-200).map((path) => `/${path.replaceAll("\\", "/")}`);
    this.depths = data.libraries.map(
      ({ modules }) =>
        1 +
        this.frames.findLastIndex((path) =>
          modules.some((name) => path.includes(`/${name}/`) || path.endsWith(`/${name}.py`)),
        ),
    );
    this.deepest = this.depths.reduce((a, b) => Math.max(a, b), 0);
  }

  /** @param {Wording} wording @param {number} around */
  fit(wording, around) {
    const parts = literals(wording.text);
    const whole = alignWhole(this.text, parts);
    const runs = whole.length ? whole : alignPart(this.text, parts, around);
    if (!runs.length) return null;
    const fit = new Fit(wording, parts, this.text, runs, whole.length > 0);
    const missing = this.missing(fit);
    if (wording.isNamed && (missing || !this.hasWholeName(fit))) return null;
    fit.score = 10 * fit.matched + this.evidence(wording.page);
    if (fit.isWhole) {
      fit.confidence = this.wholeConfidence(fit);
      fit.score += 50 - Math.min(8 * fit.stray, 48) + this.punctuation(fit);
    } else {
      fit.confidence = this.partialConfidence(fit, missing);
      fit.score -=
        Math.floor(Math.min(wording.size - fit.matched, 100) / 4) +
        (missing && 60 + 4 * Math.min(missing, fit.matched));
    }
    return fit;
  }

  /** @param {number} page */
  isTheirs(page) {
    const library = this.data.library[page];
    return this.depths[library] > 0 || this.signed[library];
  }

  /** @param {number} page */
  namesLibrary(page) {
    return this.data.libraries[this.data.library[page]].modules.some((name) =>
      this.text.letters.includes(squeeze(name)),
    );
  }

  /** @param {Fit} fit @returns {Confidence} */
  wholeConfidence(fit) {
    const { page, size, isShared } = fit.wording;
    const { stray } = fit;
    const isTheirs = this.isTheirs(page);
    const startsWithHole = fit.parts[0].followsHole;
    const opens = startsWithHole || this.text.isOpening(fit.first.at);
    const [first, last] = this.text.lineSpan(fit.first.at, fit.last.end);
    const isTheMessage = stray === 0 && (size * 3 >= last - first || !startsWithHole);
    const isTelling =
      size >= TELLING && isTheMessage && (isTheirs || !this.frames.length || this.classFits(page));
    const isInnermost = this.frames.length > 0 && this.frames.length === this.depths[this.data.library[page]];
    const isHollow = size < DISTINCTIVE && sum(fit.parts.map((part) => part.marks.length - 1)) > 1;
    if (isShared && !isInnermost && isHollow && !this.namesLibrary(page)) return "related";
    const isPlaced = fit.first.at === 0 || startsWithHole || this.punctuation(fit) > 0;
    if (size >= DISTINCTIVE || (isTelling && isPlaced)) return isShared && !isInnermost ? "likely" : "exact";
    if (stray === 0 && (this.fileFits(page) || (isTheirs && isPlaced && size >= TELLING && !isShared)))
      return "exact";
    const isPlain = stray === 0 && size * 2 >= last - first;
    const isQuoted =
      opens &&
      size >= TELLING &&
      (2 * stray <= size || (!startsWithHole && size >= 18 && this.classFits(page)));
    return isPlain || isQuoted ? "likely" : "related";
  }

  /** @param {Fit} fit @param {number} missing @returns {Confidence} */
  partialConfidence({ wording, matched, head, inner, stray }, missing) {
    const isEnough = matched >= 36 || (matched >= 18 && stray <= 3);
    if (missing === 0) return isEnough ? "likely" : "related";
    if (wording.size < LONG && head && this.message.errorClass) return "related";
    const isSupported =
      matched >= LONG ||
      7 * matched >= 6 * wording.size ||
      this.isTheirs(wording.page) ||
      this.namesLibrary(wording.page);
    const isReworded = matched >= 30 && matched >= 2 * Math.max(stray, inner) && 3 * matched >= missing;
    return isSupported && ((isEnough && matched >= 3 * missing) || isReworded) ? "likely" : "related";
  }

  /** @param {Fit} fit */
  punctuation({ wording, first, last }) {
    /** @param {string} text */
    const unspaced = (text) => text.replace(/[ \n]/g, "");
    const { text, places } = this.text;
    const seen = unspaced(text.slice(Math.max(places[first.at] - 20, 0), places[last.end - 1] + 20));
    const expected = literalTexts(wording.text).map(unspaced);
    let at = 0;
    for (const literal of expected) {
      at = seen.indexOf(literal, at);
      if (at < 0) return 0;
      at += literal.length;
    }
    return 20 + Math.min(expected.join("").length - wording.size, 9);
  }

  /** The wording's letters that are absent, except where the paste is simply cut off. @param {Fit} fit */
  missing({ first, last, head, inner, tail, endsLiteral }) {
    const isCutBefore = !this.message.errorClass && (first.at <= 5 || (first.offset === 0 && first.at < 200));
    const isCutAfter =
      endsLiteral || this.text.letters.length - last.end <= 5 || this.text.isClosing(last.end);
    return inner + (isCutBefore ? 0 : head) + (isCutAfter ? 0 : tail);
  }

  /** @param {Fit} fit */
  hasWholeName({ head, tail, matched, parts, last }) {
    if (head && this.message.errorClass) return false;
    if (tail) return matched >= 45;
    return (
      parts[parts.length - 1].followsHole ||
      (this.text.isBreak(last.end) && !this.text.gap(last.end).startsWith("_"))
    );
  }

  /** @param {number} page */
  classFits(page) {
    return this.data.classes[page].some(
      (n) => this.data.classNames[n].toLowerCase() === this.message.errorClass,
    );
  }

  /** @param {number} page */
  fileFits(page) {
    return this.data.files[page].some((n) => this.frames.at(-1)?.endsWith(`/${this.data.fileNames[n]}`));
  }

  /** @param {number} page */
  evidence(page) {
    const flags = this.data.flags[page];
    const isInnermost = this.deepest > 0 && this.depths[this.data.library[page]] === this.deepest;
    return (
      40 * +this.fileFits(page) +
      30 * +isInnermost +
      25 * +this.classFits(page) +
      (flags & EXPLAINED ? 15 : 0) +
      (flags & GONE ? 0 : 5)
    );
  }
}
