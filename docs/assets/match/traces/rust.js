// The reader of Rust's panics.

import { Frame, Message } from "../message.js";
import { Bounds, P } from "../rules.js";

/** @param {string[]} lines @returns {Generator<import("./trace.js").Trace>} */
export function* rustTraces(lines) {
  for (const [start, line] of lines.entries()) {
    const panic = P.rustPanic.exec(line);
    if (!panic) continue;
    let end = start + 1;
    const most = Math.min(end + (panic[1] ? 0 : Bounds.message_lines), lines.length);
    while (end < most && !P.rustEnd.test(lines[end])) end++;
    const text =
      panic[1] ||
      lines
        .slice(start + 1, end)
        .join("\n")
        .trim();
    const calls = [];
    for (; end < lines.length && P.rustBacktrace.test(lines[end]); end++) {
      const crate = P.rustBacktrace.exec(lines[end])?.[1];
      if (crate) calls.push(new Frame("rust", "", `${crate}/`));
    }
    const frames = [...calls.reverse(), frameOf(panic[2])];
    yield { start, end, messages: [new Message({ text, errorClass: "panic", frames })] };
  }
}

/** @param {string} place */
function frameOf(place) {
  const path = place.replaceAll("\\", "/");
  const crate = P.rustCrate.exec(path);
  return new Frame(
    "rust",
    path,
    crate ? `${crate[1] || crate[2]}/${path.slice(crate.index + crate[0].length)}` : "",
  );
}
