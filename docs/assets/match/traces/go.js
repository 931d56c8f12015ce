// The reader of Go's panics.

import { Frame, Message } from "../message.js";
import { ALL, P } from "../rules.js";
import { heading } from "./trace.js";

/** @param {string[]} lines @returns {Generator<import("./trace.js").Trace>} */
export function* goTraces(lines) {
  let done = 0;
  for (const [first, line] of lines.entries()) {
    if (!P.goRoutine.test(line)) continue;
    const { start, errorClass, text } = heading(lines, done, first, P.goHeader);
    const frames = [];
    let end = first + 1;
    for (; P.goPlace.test(lines[end + 1] ?? ""); end += 2) {
      const [call, place] = [P.goCall.exec(lines[end]), P.goPlace.exec(lines[end + 1])];
      if (call && place) frames.push(frameOf(call[1], place[1].replaceAll("\\", "/")));
    }
    const message = new Message({
      text: text.replace(ALL.goAside, ""),
      errorClass,
      frames: frames.reverse(),
    });
    yield { start, end, messages: text ? [message] : [] };
    done = end;
  }
}

/** @param {string} name The package's. @param {string} path */
function frameOf(name, path) {
  if (name === "main") return new Frame("go", path);
  const root = name.replace(ALL.goNoise, "").replaceAll("%2e", ".");
  return new Frame("go", path, `${root}/${path.split("/").at(-1)}`);
}
