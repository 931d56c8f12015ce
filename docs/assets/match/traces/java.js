// The reader of the JVM's stack traces.

import { Frame, Message } from "../message.js";
import { P } from "../rules.js";
import { heading, runs } from "./trace.js";

/** @param {string[]} lines @returns {Generator<import("./trace.js").Trace>} */
export function* javaTraces(lines) {
  let done = 0;
  /** @type {Frame[]} */
  let outer = [];
  for (const [first, end] of runs(lines, P.javaFrame)) {
    const { start, errorClass, text } = heading(lines, done, first, P.javaHeader);
    const places = lines
      .slice(first, end)
      .map((line) => P.javaFrame.exec(line) ?? [])
      .reverse();
    const own = places.flatMap(([, method, file]) => (method ? [frameOf(method, file)] : []));
    const frames = [...outer.slice(0, Number(places[0][3] ?? 0)), ...own];
    const fields = { text, errorClass, frames, hasCause: P.javaCause.test(lines[end] ?? "") };
    if (P.javaSuppressed.test(lines[start])) {
      yield { start, end, messages: [new Message({ ...fields, role: "aside" })] };
    } else if (frames.length || errorClass) {
      yield { start, end, messages: [new Message(fields)] };
      outer = frames;
    }
    done = end;
  }
}

/** @param {string} method @param {string} file */
function frameOf(method, file) {
  const names = method.split(".");
  const path = [...names.slice(0, -2), file].join("/");
  return new Frame("java", path, names.length > 2 ? path : "", names.at(-1));
}
