// Giving each trace in some lines to its language's reader. Python's gets all the rest.

import { sorted } from "../lists.js";
import { goTraces } from "./go.js";
import { javaTraces } from "./java.js";
import { nodeTraces } from "./node.js";
import { pythonMessages } from "./python.js";
import { rustTraces } from "./rust.js";

const READERS = [nodeTraces, javaTraces, rustTraces, goTraces];

/** @param {string[]} lines */
export function readMessages(lines) {
  const traces = READERS.flatMap((reader) => [...reader(lines)]);
  const messages = [];
  let done = 0;
  for (const trace of sorted(traces, ({ start }) => [start])) {
    if (trace.start < done) continue;
    messages.push(pythonMessages(lines.slice(done, trace.start)), trace.messages);
    done = trace.end;
  }
  return [...messages, pythonMessages(lines.slice(done))].flat();
}
