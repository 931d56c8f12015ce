// pytest's reports, as one plain traceback for each failed test.

import { P } from "./rules.js";

/** @param {string[]} lines @returns {[string, string[]][] | null} */
export function failedTests(lines) {
  if (!lines.some((line) => P.pytestSign.test(line))) return null;
  /** @type {[string, string[]][]} */
  const tests = [["", []]];
  for (const line of lines) {
    const heading = P.pytestTest.exec(line);
    if (heading) tests.push([heading[1], []]);
    else if (!P.pytestAside.test(line)) tests[tests.length - 1][1].push(line);
  }
  return tests.map(([name, own]) => [name, asTraceback(own)]);
}

/** @param {string[]} lines */
function asTraceback(lines) {
  if (!lines.some((line) => P.pytestError.test(line))) return lines;
  /** @type {string[]} */
  const plain = [];
  /** @type {string[]} */
  const error = [];
  let [name, pointed] = ["", ""];
  for (const line of lines) {
    const [defined, place] = [P.pytestFunction.exec(line), P.pytestPlace.exec(line)];
    if (P.pytestError.test(line)) error.push(line.replace(P.pytestError, ""));
    else if (P.pytestPointed.test(line)) pointed = line.slice(1);
    else if (defined) name = defined[1];
    else if (place) {
      plain.push(
        `File "${place[1]}", line ${place[2]}, in ${name || "<module>"}`,
        pointed,
        ...error.splice(0),
      );
      [name, pointed] = ["", ""];
    } else if (line.startsWith(" ") && P.frame.test(plain.at(-1) ?? "")) plain.push(line);
    else if (line && !line.startsWith(" ")) plain.push(...error.splice(0), line);
  }
  return plain.concat(error);
}
