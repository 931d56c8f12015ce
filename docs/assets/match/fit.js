// One wording laid over one message. The twin of src/errdex/match/fit.py.

import { sum } from "./text.js";

/** @import {Run} from "./align.js" */
/** @import {Wording} from "./data.js" */
/** @import {Literal, Squeezed} from "./text.js" */
/** @typedef {"exact" | "likely" | "related"} Confidence */

export class Fit {
  score = 0;
  /** @type {Confidence} */
  confidence = "related";

  /** @param {Wording} wording @param {Literal[]} parts @param {Squeezed} text @param {Run[]} runs @param {boolean} isWhole */
  constructor(wording, parts, text, runs, isWhole) {
    this.wording = wording;
    this.parts = parts;
    this.text = text;
    this.runs = runs;
    this.isWhole = isWhole;
    this.first = runs[0];
    this.last = runs[runs.length - 1];
    this.matched = sum(runs.map((run) => run.size));
    const sizes = parts.map((part) => part.letters.length);
    /** The wording's letters that are absent before, after and between the runs. */
    this.head = sum(sizes.slice(0, this.first.literal)) + this.first.offset;
    this.tail = sum(sizes.slice(this.last.literal)) - this.last.offset - this.last.size;
    this.inner = wording.size - this.matched - this.head - this.tail;
    this.endsLiteral = this.last.offset + this.last.size === sizes[this.last.literal];
  }

  /** The letters on the message's lines that neither a literal nor a hole accounts for. */
  get stray() {
    const { first, last, parts, runs } = this;
    const [start, end] = this.text.lineSpan(first.at, last.end);
    const holeBefore = first.offset === 0 && parts[first.literal].followsHole;
    const holeAfter = this.endsLiteral && parts[last.literal + 1].followsHole;
    const inserted = sum(
      runs.slice(1).map((run, n) => (run.literal === runs[n].literal ? run.at - runs[n].end : 0)),
    );
    return inserted + (holeBefore ? 0 : first.at - start) + (holeAfter ? 0 : end - last.end);
  }

  /** @param {Fit} other */
  overlaps(other) {
    const shared = this.runs.flatMap((a) =>
      other.runs.map((b) => Math.max(0, Math.min(a.end, b.end) - Math.max(a.at, b.at))),
    );
    return sum(shared) * 3 > Math.min(this.matched, other.matched);
  }

  /** Whether `other` is quoted in one of this wording's holes, or after its closing colon. @param {Fit} other */
  wraps(other) {
    const [start, end] = [other.first.at, this.last.end];
    if (start < this.first.end || !this.text.isOpening(start)) return false;
    if (start < end) return true;
    const ending = this.parts[this.parts.length - 1];
    const leadsOn = ending.followsHole || ending.marks[0].includes(":") || !this.isWhole;
    if (!leadsOn || start - end >= 400) return false;
    let breaks = 0;
    for (let at = end + 1; at <= start; at++) breaks += +this.text.isLineBreak(at);
    return breaks < ending.marks.slice(1).join("").split("\n").length;
  }

  /** Whether the wording is a hint that follows another error's whole message. */
  get isAppended() {
    const { marks, followsHole } = this.parts[0];
    return this.isWhole && followsHole && marks[marks.length - 1].includes("\n");
  }
}
