// A frame gives a file, a line number and that line's text, and few releases have all three.

import { hashed } from "./anchors.js";
import { indexes, newest, only } from "./compatibility.js";
import { sum } from "./lists.js";
import { occurrences, squeeze } from "./text.js";

/** @import {Compatibility, PackageTable, Releases} from "./compatibility.js" */
/** @import {Load} from "./index.js" */

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";
const WIDTH = 3;

/** @param {string} line */
function lineHash(line) {
  const number = hashed(squeeze(line), DIGITS.length ** WIDTH);
  return [...Array(WIDTH).keys()]
    .map((n) => DIGITS[Math.floor(number / DIGITS.length ** n) % DIGITS.length])
    .join("");
}

/** Each run, with the number of lines that precede it in a release. @param {string} weave @param {number} count */
function* walk(weave, count) {
  const steps = Array(count + 1).fill(0);
  for (const run of weave.split(" ").filter(Boolean)) {
    const [life, hashes] = run.split(":");
    const [born, died = count] = life.split("-").map(Number);
    yield { born, died, hashes, before: (/** @type {number} */ n) => sum(steps.slice(0, n + 1)) };
    steps[born] += hashes.length / WIDTH;
    steps[died] -= hashes.length / WIDTH;
  }
}

/** @param {string} path @param {Compatibility} table @param {Load} load @returns {Promise<string>} */
async function weaveOf(path, table, load) {
  const weaves = await load(`prints/${hashed(path, table.printFiles)}.json`);
  return Object.hasOwn(weaves, path) ? weaves[path] : "";
}

/** @param {import("./message.js").Frame} frame @param {PackageTable} own @param {Compatibility} table @param {Load} load */
export async function fitting(frame, { printed }, table, load) {
  const [number, code] = frame.numbered;
  if (!printed.length || !number || !squeeze(code)) return 0n;
  const [weave, wanted] = [await weaveOf(frame.installed, table, load), lineHash(code)];
  let found = 0n;
  for (const { born, died, hashes, before } of walk(weave, printed.length))
    for (const at of occurrences(hashes, wanted))
      for (let n = born; n < died; n++) if (before(n) + at / WIDTH === number - 1) found |= only(printed[n]);
  return found;
}

/**
 * @param {string} path @param {number} line @param {string} release @param {Releases} among
 * @param {PackageTable} own @param {Compatibility} table @param {Load} load @returns {Promise<[string, number] | undefined>}
 */
export async function movedLine(path, line, release, among, own, table, load) {
  const start = own.printed.indexOf(newest(own.locate(release)));
  let passed = 0;
  for (const { born, died, hashes, before } of walk(await weaveOf(path, table, load), own.printed.length)) {
    const lives = (/** @type {number} */ n) => born <= n && n < died;
    if (lives(start) && passed + hashes.length / WIDTH >= line) {
      const last = indexes(among).findLast((n) => lives(own.printed.indexOf(n)));
      if (last === undefined) return;
      return [own.releases[last], before(own.printed.indexOf(last)) + line - passed];
    }
    passed += lives(start) ? hashes.length / WIDTH : 0;
  }
}
