// Reading a paste. The twin of src/errdex/match/paste.py, whose patterns come with the data.

import { strip, stripEnd, stripStart } from "./text.js";

export const MOST_CHARACTERS = 200_000;
const MOST_MESSAGES = 24;
/** @type {Record<string, string>} */
const ESCAPED = { n: "\n", r: "\n", t: " " };

/** The text of one error or warning, or the text around them. */
export class Message {
  errorClass = "";
  /** @type {string[]} */
  frames = [];
  /** @type {string[]} */
  lines = [];
  isAside = false;

  get text() {
    return this.lines.join("\n").trim();
  }

  get isRaised() {
    const isWarning = this.errorClass.endsWith("warning") && !this.frames.length;
    return Boolean(this.errorClass || this.frames.length) && !isWarning && !this.isAside;
  }
}

export class PasteReader {
  /** @param {Record<string, [string, string]>} patterns Each as its source and flags. */
  constructor(patterns) {
    /** @param {string} more */
    const compiled = (more) =>
      Object.fromEntries(
        Object.entries(patterns).map(([name, [source, flags]]) => [name, new RegExp(source, flags + more)]),
      );
    this.first = compiled("");
    this.every = compiled("g");
  }

  /** @param {string} paste */
  isBinary(paste) {
    const sample = paste.slice(-4000);
    return (sample.match(this.every.binary) ?? []).length * 10 > sample.length;
  }

  /** The messages, with the one that ended the program first. @param {string} paste */
  read(paste) {
    const { first, every } = this;
    const text = paste
      .slice(-MOST_CHARACTERS)
      .replace(every.colour, "")
      .replace(every.escape, (_, code) =>
        code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPED[code] ?? code),
      );
    let lines = text
      .split(first.lineBreak)
      .map((line) => stripEnd(line.replaceAll("\t", "    ").replaceAll("\xa0", " "), " "));
    lines = this.withoutSharedPrefix(lines).map((line) => line.replace(first.prefix, ""));
    if (lines.some((line) => first.pytestError.test(line))) {
      lines = lines
        .filter((line) => !first.pytestAside.test(line))
        .map((line) => line.replace(first.pytestError, ""));
    }
    const sorter = new LineSorter(this);
    for (const line of lines) for (const piece of this.unfolded(line)) sorter.read(piece);
    /** @type {Map<string, Message>} */
    const unique = new Map();
    for (const message of sorter.messages.reverse().sort((a, b) => +b.isRaised - +a.isRaised)) {
      if (message.text && !unique.has(message.text)) unique.set(message.text, message);
    }
    return [...unique.values()].slice(0, MOST_MESSAGES);
  }

  /** Remove a log prefix of any format, known by most lines starting alike. @param {string[]} lines */
  withoutSharedPrefix(lines) {
    const { first, every } = this;
    /** @param {string} line @returns {string[]} */
    const tokens = (line) => (line.slice(0, 200).match(every.token) ?? []).slice(0, 12);
    /** @param {string[]} words */
    const shape = (words) => words.map((word) => strip(word, " ").replace(every.digits, "0")).join(" ");
    const sample = lines.slice(-200).filter(Boolean).map(tokens);
    let [prefix, length] = ["", 0];
    for (let count = 1; count <= 12; count++) {
      /** @type {Map<string, number>} */
      const shapes = new Map();
      for (const words of sample.filter((each) => each.length >= count)) {
        const key = shape(words.slice(0, count));
        shapes.set(key, (shapes.get(key) ?? 0) + 1);
      }
      const [common, times] = [...shapes].reduce((best, pair) => (pair[1] > best[1] ? pair : best), ["", 0]);
      if (times < Math.max(2, 0.7 * sample.length) || first.header.test(common)) break;
      if (!sample.some((words) => words.length > count) || count === 12) return lines;
      if (first.prefixEnd.test(common) && first.prefixSign.test(common)) [prefix, length] = [common, count];
    }
    if (!length) return lines;
    return lines.map((line) => {
      const head = tokens(line).slice(0, length);
      return shape(head) === prefix ? line.slice(head.join("").length + 1) : line;
    });
  }

  /** A traceback that lost its line breaks, broken again. @param {string} line */
  *unfolded(line) {
    const frames = [...line.matchAll(this.every.inlineFrame)];
    if (!frames.length || (frames.length === 1 && !strip(line.replace(frames[0][0], ""), " |"))) {
      yield line;
      return;
    }
    yield line.slice(0, frames[0].index);
    for (const [n, frame] of frames.entries()) {
      yield frame[0];
      const end = frames[n + 1]?.index ?? line.length;
      const rest = line.slice(frame.index + frame[0].length, end);
      const [header] = this.headers(rest);
      if (header) yield rest.slice(header[0]);
      else if (end === line.length) yield `. ${rest}`;
    }
  }

  /** The span of each `SomeError: ` in a line. @param {string} line */
  headers(line) {
    return [...line.matchAll(this.every.header)].map((found) => {
      const colon = found.index + found[0].indexOf(":");
      const name = this.first.name.exec(line.slice(Math.max(colon - 100, 0), colon));
      return [colon - (name?.[0].length ?? 0), found.index + found[0].length];
    });
  }
}

/** Sorts lines into frames, quoted source and messages. */
class LineSorter {
  messages = [new Message()];
  /** @type {number | null} Set while the lines that follow may be quoted source. */
  frameIndent = null;

  /** @param {PasteReader} reader */
  constructor(reader) {
    this.reader = reader;
  }

  get current() {
    return this.messages[this.messages.length - 1];
  }

  /** @param {string} line */
  read(line) {
    const { first, every } = this.reader;
    const indent = line.length - stripStart(line, " |").length;
    const frame = first.frame.exec(line);
    if (frame) {
      if (!this.current.errorClass && this.current.frames.length) this.current.lines = [];
      this.start().frames.push(frame.slice(1).find(Boolean) ?? "");
      this.frameIndent = indent;
      return;
    }
    if (first.raising.test(line)) return;
    if (this.frameIndent !== null) {
      if (first.quoted.test(line) || indent > this.frameIndent) return;
      this.frameIndent = null;
      const name = first.anyHeader.exec(line);
      if (name && !this.reader.headers(name[0]).length) this.name(name[0]);
    }
    let done = 0;
    for (const boundary of line.matchAll(every.boundary)) {
      this.add(line.slice(done, boundary.index));
      this.start().isAside ||= Boolean(boundary[1]);
      done = boundary.index + boundary[0].length;
    }
    this.add(line.slice(done));
  }

  /** The message that frames or a class now belong to. */
  start() {
    const last = this.current;
    if (last.errorClass || last.lines.some(Boolean)) {
      this.messages.push(new Message());
      this.current.isAside = last.isAside && !last.errorClass;
    }
    return this.current;
  }

  /** @param {string} header */
  name(header) {
    const dotted = strip(header, " |:");
    this.start().errorClass = dotted.slice(dotted.lastIndexOf(".") + 1).toLowerCase();
  }

  /** @param {string} line */
  add(line) {
    let done = 0;
    for (const [start, end] of this.reader.headers(line)) {
      const { current } = this;
      const before = line.slice(done, start);
      const header = line.slice(start, end);
      if (done && !before) current.errorClass = "";
      else if (current.errorClass && before.endsWith(": ") && !/warning/i.test(header)) continue;
      else if (current.frames.length && !current.errorClass) current.lines = [];
      else if (strip(before, " ")) current.lines.push(before);
      this.name(header);
      done = end;
    }
    if (line.slice(done) || this.current.lines.length) this.current.lines.push(line.slice(done));
  }
}
