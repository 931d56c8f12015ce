// Two things of a message side by side, with what differs marked.

import { ALL, Bounds, rules } from "./rules.js";
import { combinations } from "./shapes.js";
import { filled } from "./text.js";
import { differences } from "./trees.js";

/** @import {Shape} from "./shapes.js" */
/** @typedef {[string, boolean]} Cell */
/** @typedef {{title: string, rows: Cell[][], text: string}} Difference */

const UNITS = "BKMGTPE";
const GIB = 2 ** 30;
const CHANCE = 10;
const ITEM_SIZES = { float32: 4, float64: 8, bfloat16: 2, bool: 1 };

/** @param {string} text @returns {Cell} */
const cell = (text, isMarked = false) => [text, isMarked];

/** @param {Shape[]} pair @param {boolean} broadcasts */
function columnsOf([{ sizes: first }, { sizes: second }], broadcasts) {
  const [width, shared] = [Math.max(first.length, second.length), Math.min(first.length, second.length)];
  const fromLeft = !broadcasts && shared > 0 && `${first.slice(0, shared)}` === `${second.slice(0, shared)}`;
  return [...Array(width).keys()].map((n) =>
    [first, second].map((each) => each[fromLeft ? n : n - width + each.length]),
  );
}

/** @param {(number | undefined)[]} column @param {boolean} broadcasts */
const clashes = (column, broadcasts) =>
  column[0] !== column[1] && !(broadcasts && column.some((size) => (size ?? 1) === 1));

/** @param {Shape[]} shapes @param {boolean} broadcasts */
export function unlike(shapes, broadcasts) {
  return combinations(shapes, 2).find(
    (pair) =>
      (!broadcasts && pair.every(({ dtype }) => dtype) && pair[0].dtype !== pair[1].dtype) ||
      columnsOf(pair, broadcasts).some((each) => clashes(each, broadcasts)),
  );
}

/** @param {Shape[]} shapes @param {boolean} broadcasts @returns {Difference | undefined} */
export function ofShapes(shapes, broadcasts) {
  const pair = unlike(shapes, broadcasts);
  if (!pair) return;
  const rows = pair.map(({ dtype }, n) => [
    ...(pair.every((each) => each.dtype)
      ? [cell(dtype, !broadcasts && pair[0].dtype !== pair[1].dtype)]
      : []),
    ...columnsOf(pair, broadcasts).map((each) => cell(`${each[n] ?? "-"}`, clashes(each, broadcasts))),
  ]);
  return { title: rules.differenceWords.shapes, rows, text: "" };
}

/** @param {import("./trees.js").Tree[]} trees @returns {Difference | undefined} */
export function ofTrees([left, right]) {
  const [found, words] = [right ? differences(left, right) : [], rules.differenceWords];
  if (!found.length) return;
  const rows = found
    .slice(0, Bounds.paths)
    .map(([path, a, b]) => [cell(path || words.root), cell(a, true), cell(b, true)]);
  const more = found.length - rows.length;
  const heading = ["path", "first", "second"].map((each) => cell(words[each]));
  return {
    title: words.trees,
    rows: [heading, ...rows],
    text: more ? filled(words.more, { count: `${more}` }) : "",
  };
}

/** @param {string} text */
export function sizeIn(text) {
  const every = [...text.matchAll(ALL.size)];
  const found = every.slice(0, 2).find((each) => each[3] === "byte") ?? every[0];
  if (!found) return;
  const [, whole, fraction = "", name] = found;
  const unit = 1024 ** UNITS.indexOf(name[0].toUpperCase());
  return { size: Number(whole + fraction) * unit, error: unit / 10 ** fraction.slice(1).length / 2 };
}

/** @param {string} text @returns {Difference | undefined} */
export function ofMemory(text) {
  const [found, words] = [sizeIn(text), rules.differenceWords];
  if (!found) return;
  const { size, error } = found;
  const amount = size >= GIB / 10 ? `${tenths(size / GIB)} GiB` : `${tenths(size / 2 ** 20)} MiB`;
  for (const [dtype, item] of Object.entries(ITEM_SIZES)) {
    const root = Math.round(Math.sqrt(size / item));
    if (error * root > CHANCE * size) continue;
    const sides = error < 1 ? [root] : [1000, 1024].map((step) => Math.round(root / step) * step);
    const side = sides.find((each) => each > 1 && Math.abs(each * each * item - size) <= error);
    if (side)
      return {
        title: words.memory,
        rows: [],
        text: filled(words.square, { amount, dtype, side: `${side}` }),
      };
  }
  return { title: words.memory, rows: [], text: filled(words.values, { amount, count: tenths(size / 4e6) }) };
}

/** @param {number} number */
const tenths = (number) => (Math.round(number * 10) / 10).toFixed(1);
