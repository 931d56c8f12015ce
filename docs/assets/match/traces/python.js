// The reader of Python's tracebacks, as CPython, IPython and rich print them.

import { Frame, Message } from "../message.js";
import { ALL, Bounds, P } from "../rules.js";
import { lower, strip, stripStart } from "../text.js";

/** @typedef {{isAside: boolean, errorClass: string, frames: [string, string, string[], number][], lines: string[]}} Draft */

/** @param {string[]} lines */
export function pythonMessages(lines) {
  const reader = new Reader();
  for (const line of lines) for (const piece of unfolded(line)) reader.read(piece);
  return reader.drafts.map(
    (draft) =>
      new Message({
        text: draft.lines.join("\n").trim(),
        errorClass: draft.errorClass,
        frames: draft.frames.map((each) => frameOf(...each)),
        role: draft.isAside ? "aside" : "final",
      }),
  );
}

/** @param {string} path @param {string} name @param {string[]} code @param {number} number */
function frameOf(path, name, code, number) {
  const root = P.packageRoot.exec(path);
  return new Frame("python", path, root ? path.slice(root[0].length) : "", name, code, number);
}

/** @param {string} line */
function* unfolded(line) {
  const frames = [...line.matchAll(ALL.inlineFrame)];
  if (!frames.length || (frames.length === 1 && !strip(line.replace(frames[0][0], ""), " |"))) {
    yield line;
    return;
  }
  yield line.slice(0, frames[0].index);
  for (const [n, frame] of frames.entries()) {
    yield frame[0];
    const end = frames[n + 1]?.index ?? line.length;
    const rest = line.slice(frame.index + frame[0].length, end);
    const [header] = headers(rest);
    if (header) yield rest.slice(header[0]);
    else if (end === line.length) yield `. ${rest}`;
  }
}

/** @param {string} line */
function headers(line) {
  return [...line.matchAll(ALL.header)].map((found) => {
    const colon = found.index + found[0].indexOf(":");
    const name = P.dottedEnd.exec(line.slice(Math.max(colon - Bounds.line, 0), colon));
    return [colon - (name?.[0].length ?? 0), found.index + found[0].length];
  });
}

/** @param {boolean} isAside @returns {Draft} */
const draft = (isAside) => ({ isAside, errorClass: "", frames: [], lines: [] });

class Reader {
  drafts = [draft(false)];
  /** @type {number | null} */
  frameIndent = null;

  get current() {
    return this.drafts[this.drafts.length - 1];
  }

  /** @param {string} line */
  read(line) {
    const indent = line.length - stripStart(line, " |").length;
    const frame = P.frame.exec(line);
    if (frame) {
      if (!this.current.errorClass && this.current.frames.length) this.current.lines = [];
      const path = (frame.slice(1).find(Boolean) ?? "").replaceAll("\\", "/");
      this.start().frames.push([
        path,
        P.function.exec(line)?.[1] ?? "",
        [],
        Number(P.frameLine.exec(line)?.[1] ?? 0),
      ]);
      this.frameIndent = indent;
      return;
    }
    if (this.frameIndent !== null) {
      if (P.quoted.test(line) || P.raise.test(line) || indent > this.frameIndent) {
        this.current.frames.at(-1)?.[2].push(line);
        return;
      }
      this.frameIndent = null;
      const name = P.anyHeader.exec(line);
      if (name && !headers(name[0]).length) this.name(name[0]);
    }
    if (P.raise.test(line)) return;
    let done = 0;
    for (const boundary of line.matchAll(ALL.boundary)) {
      this.add(line.slice(done, boundary.index));
      this.start().isAside ||= Boolean(boundary[1]);
      done = boundary.index + boundary[0].length;
    }
    this.add(line.slice(done));
  }

  start() {
    const last = this.current;
    if (last.errorClass || last.lines.some(Boolean))
      this.drafts.push(draft(last.isAside && !last.errorClass));
    return this.current;
  }

  /** @param {string} header */
  name(header) {
    this.start().errorClass = strip(header, " |:");
  }

  /** @param {string} line */
  add(line) {
    let done = 0;
    for (const [start, end] of headers(line)) {
      const { current } = this;
      const [before, header] = [line.slice(done, start), line.slice(start, end)];
      if (done && !before) current.errorClass = "";
      else if (current.errorClass && before.endsWith(": ") && !lower(header).includes("warning")) continue;
      else if (current.frames.length && !current.errorClass) current.lines = [];
      else if (strip(before, " ")) current.lines.push(before);
      this.name(header);
      done = end;
    }
    if (line.slice(done) || this.current.lines.length) this.current.lines.push(line.slice(done));
  }
}
