// One wording laid over one message, and what can be counted about that.

import { sum } from "./lists.js";
import { ALL, Bounds, P } from "./rules.js";
import { hasInOrder, lower, occurrences, strip, unspaced, WORDING_TOKEN } from "./text.js";

/** @import {Run} from "./align.js" */
/** @import {Wording} from "./index.js" */
/** @import {Message} from "./message.js" */

export class Fit {
  /** @param {Wording} wording @param {Message} message @param {Run[]} runs */
  constructor(wording, message, runs) {
    const [text, { parts }] = [message.squeezed, wording];
    const [first, last] = [runs[0], runs[runs.length - 1]];
    const sizes = wording.pieces.map((piece) => piece.length);
    const [start, end] = text.lineSpan(first.at, last.end);
    this.wording = wording;
    this.message = message;
    this.runs = runs;
    this.first = first;
    this.last = last;
    this.matched = sum(runs.map((run) => run.size));
    this.isWhole = this.matched === wording.size;
    this.head = sum(sizes.slice(0, first.literal)) + first.offset;
    this.tail = sum(sizes.slice(last.literal)) - last.offset - last.size;
    this.opensWithHole = first.offset === 0 && parts[first.literal].followsHole;
    this.closesWithHole =
      last.offset + last.size === sizes[last.literal] && parts[last.literal + 1].followsHole;
    this.line = [start, end];
    this.inserted = sum(
      runs.slice(1).map((run, n) => (run.literal === runs[n].literal ? run.at - runs[n].end : 0)),
    );
    this.isCutBefore = first.at <= (this.opensWithHole ? Bounds.line : 0) && !message.errorClass;
    const isQuoted = text.isClosing(last.end) && !text.gap(last.end).startsWith("`");
    this.isCutAfter = this.closesWithHole
      ? !P.prose.test(text.text.slice(text.places[last.end - 1], text.places[end - 1]))
      : text.isLineBreak(last.end) || isQuoted;
    this.missing = wording.size - this.matched - this.head * +this.isCutBefore - this.tail * +this.isCutAfter;
    this.stray =
      (this.opensWithHole ? 0 : first.at - start) +
      this.inserted +
      (this.closesWithHole ? 0 : end - last.end);
    this.ownLines =
      text.gap(start) + text.text.slice(text.places[start], text.places[end - 1] + 1) + text.gap(end);
  }

  get isClosed() {
    return Boolean(strip(this.message.squeezed.gap(this.last.end), " "));
  }

  get isPunctuatedAlike() {
    return hasInOrder(
      lower(unspaced(this.ownLines)),
      lower(this.wording.fixed).replace(/\.$/, "").split(" "),
    );
  }

  get isVerbatim() {
    return hasInOrder(unspaced(this.ownLines), this.wording.fixed.split(" "));
  }

  get hasNames() {
    const printed = this.message.errorClass + this.message.text;
    const wording = printed === lower(printed) ? lower(this.wording.text) : this.wording.text;
    const [subject] = wording.replace(WORDING_TOKEN, "{").split(P.clauseEnd);
    const names = [...(subject.match(ALL.name) ?? []), ...(wording.match(ALL.printedClass) ?? [])];
    const texts = [this.ownLines, this.ownLines.replaceAll("\n", "")];
    return names.every((name) => texts.some((text) => hasName(text, name)));
  }

  /** @param {Fit} other */
  overlaps(other) {
    const shared = this.runs.flatMap((a) =>
      other.runs.map((b) => Math.max(0, Math.min(a.end, b.end) - Math.max(a.at, b.at))),
    );
    return sum(shared) > Bounds.overlap * Math.min(this.matched, other.matched);
  }

  /** @param {Fit} other */
  wraps(other) {
    const [text, start, end] = [this.message.squeezed, other.first.at, this.last.end];
    if (start < this.first.end || !text.isOpening(start)) return false;
    if (start < end) return true;
    const ending = this.wording.parts[this.wording.parts.length - 1];
    const leadsOn = ending.followsHole || ending.marks[0].includes(":") || !this.isWhole;
    if (!leadsOn || start - end >= Bounds.near) return false;
    let breaks = 0;
    for (let at = end + 1; at <= start; at++) breaks += +text.isLineBreak(at);
    return breaks < ending.marks.slice(1).join("").split("\n").length;
  }

  get isAppended() {
    return this.isWhole && this.opensWithHole && Boolean(this.wording.parts[0].marks.at(-1)?.includes("\n"));
  }
}

/** @param {string} text @param {string} name */
function hasName(text, name) {
  const start = name.replace(/\{$/, "");
  return occurrences(text, start).some(
    (at) =>
      !P.inName.test([...text.slice(Math.max(at - 2, 0), at + 1)].reverse().join("")) &&
      (start !== name || !P.inName.test(text.slice(at + name.length - 1, at + name.length + 2))),
  );
}
