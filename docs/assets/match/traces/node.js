// The reader of Node's stack traces.

import { Frame, Message } from "../message.js";
import { P } from "../rules.js";
import { heading, runs } from "./trace.js";

/** @param {string[]} lines @returns {Generator<import("./trace.js").Trace>} */
export function* nodeTraces(lines) {
  const blocks = [...runs(lines, P.nodeFrame)];
  let done = 0;
  for (const [n, [first, end]] of blocks.entries()) {
    const { start, errorClass, text } = heading(lines, done, first, P.nodeHeader);
    const places = lines.slice(first, end).map((line) => P.nodeFrame.exec(line)?.[1]);
    const frames = places.reverse().flatMap((place) => (place ? [frameOf(place)] : []));
    const hasCause = lines.slice(end, blocks[n + 1]?.[0] ?? 0).some((line) => P.nodeCause.test(line));
    if (frames.length || errorClass) {
      const caret = [start - 2, start - 1].find((at) => at >= done && P.caret.test(lines[at]));
      const messages = [new Message({ text, errorClass, frames, hasCause })];
      yield { start: Math.max((caret ?? start + 2) - 2, done), end, messages };
    }
    done = end;
  }
}

/** @param {string} place */
function frameOf(place) {
  const path = place.replaceAll("\\", "/");
  return new Frame("node", path, path.split("node_modules/").slice(1).at(-1));
}
