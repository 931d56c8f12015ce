// The shapes in a text, and a guide's patterns for them.

import { ALL, Bounds } from "./rules.js";

/** @typedef {{sizes: number[], dtype: string}} Shape */
/** @typedef {Map<string, number[]>} Bindings */

/** @param {string} text @returns {Shape[]} */
export function shapesIn(text) {
  return [...text.matchAll(ALL.shape)]
    .map(([, dtype = "", inner, plain]) => ({
      sizes: [...((inner ?? plain).match(ALL.axis) ?? [])].map(Number),
      dtype,
    }))
    .slice(0, Bounds.shapes);
}

/** @template T @param {T[]} items @param {number} count @returns {T[][]} */
export function combinations(items, count) {
  if (!count) return [[]];
  return items.flatMap((item, n) =>
    combinations(items.slice(n + 1), count - 1).map((rest) => [item, ...rest]),
  );
}

/** @param {string} pattern @param {Shape[]} shapes */
export function fitsPattern(pattern, shapes) {
  const wanted = pattern
    .split("(")
    .slice(1)
    .map((each) => [...(each.match(ALL.patternAxis) ?? [])]);
  const orders = pattern.includes("~") ? [wanted, wanted.toReversed()] : [wanted];
  return combinations(shapes, wanted.length).some((chosen) =>
    orders.some((order) => fits(order, chosen, new Map())),
  );
}

/** @param {string[][]} wanted @param {Shape[]} shapes @param {Bindings} bound @returns {boolean} */
function fits([axes, ...wanted], [shape, ...shapes], bound) {
  if (!axes) return isConsistent(bound);
  return [...bindings(axes, shape.sizes, bound)].some((each) => fits(wanted, shapes, each));
}

/** @param {string[]} axes @param {number[]} sizes @param {Bindings} bound @returns {Generator<Bindings>} */
function* bindings([axis, ...axes], sizes, bound) {
  if (!axis) {
    if (!sizes.length) yield bound;
    return;
  }
  const isRun = "*.".includes(axis[0]);
  for (let count = isRun ? 0 : 1; count <= (isRun ? sizes.length : Math.min(sizes.length, 1)); count++) {
    const taken = sizes.slice(0, count);
    if (axis === "_" || axis === "...") yield* bindings(axes, sizes.slice(count), bound);
    else if (`${taken}` === `${/^\d/.test(axis) ? Number(axis) : (bound.get(axis) ?? taken)}`)
      yield* bindings(axes, sizes.slice(count), new Map([...bound, [axis, taken]]));
  }
}

/** @param {Bindings} bound */
function isConsistent(bound) {
  const letters = new Map(
    [...bound].flatMap(([axis, [size]]) => (/^[a-z]$/.test(axis) ? [[axis, size]] : [])),
  );
  for (const [axis, [size]] of bound) {
    const base = axis.length > 1 ? letters.get(axis[0]) : undefined;
    if (base === undefined) continue;
    if (
      axis[1] === "*"
        ? !(base > 0 && base < size && size % base === 0)
        : size !== base + Number(axis.slice(1))
    )
      return false;
  }
  return new Set(letters.values()).size === letters.size;
}
