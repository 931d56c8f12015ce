// The trees that a message prints, and where two of them differ.

import { ALL, Bounds } from "./rules.js";

/** @typedef {{kind: string, children: Map<string, Tree>}} Tree */

const KINDS = new Map([
  ["(", "tuple"],
  ["[", "list"],
  ["{", "dict"],
]);
const [LEAF, NONE, MISSING] = ["leaf", "None", "missing"];

/** @param {string} kind @returns {Tree} */
const tree = (kind, children = new Map()) => ({ kind, children });
/** @param {Tree} own */
const label = ({ kind, children }) =>
  [...KINDS.values()].includes(kind) ? `${kind} of ${children.size}` : kind;
/** @param {Tree} own @returns {Tree[]} */
const walk = ({ children }) => [...children.values()].flatMap((child) => [child, ...walk(child)]);
/** @param {Tree} a @param {Tree | undefined} b @returns {boolean} */
const isEqual = (a, b) =>
  a.kind === b?.kind &&
  a.children.size === b.children.size &&
  [...a.children].every(([step, child]) => isEqual(child, b.children.get(step)));
/** @param {string[]} tokens @param {string} ends */
const goesOn = (tokens, ends) => tokens.length > 0 && !ends.includes(tokens[tokens.length - 1]);

/** @param {string} message @param {string[]} held */
export function treesIn(message, held) {
  const text = message.slice(0, Bounds.far);
  const starts = [...text.matchAll(ALL.treeStart)].map((found) => text.slice(found.index + found[0].length));
  const written = starts.length > 1 ? starts : held.filter((each) => KINDS.has(each[0]));
  return written.slice(0, 2).map((each) => read([...(each.match(ALL.treeToken) ?? [])].reverse(), 0));
}

/** @param {string[]} tokens @param {number} depth @returns {Tree} */
function read(tokens, depth) {
  const token = tokens.pop() ?? "";
  const kind = KINDS.get(token);
  if (kind && depth < Bounds.depth) return container(kind, tokens, depth);
  if (token === "CustomNode" && tokens.at(-1) === "(" && tokens.length > 1 && depth < Bounds.depth) {
    let [name] = tokens.splice(-2);
    if (tokens.at(-1) === "[") {
      const detail = skip(tokens, tokens.pop());
      if (name === "namedtuple") name = detail;
    }
    tokens.pop();
    const { children } = read(tokens, depth + 1);
    skip(tokens, "(");
    return tree(name, children);
  }
  skip(tokens, token);
  while (goesOn(tokens, ",:)]}")) skip(tokens, tokens.pop());
  return tree(token === NONE ? NONE : LEAF);
}

/** @param {string[]} tokens */
function skip(tokens, opening = "") {
  const first = tokens.at(-1) ?? "";
  for (let depth = +KINDS.has(opening); tokens.length && depth; ) {
    const token = tokens.pop() ?? "";
    depth += +KINDS.has(token) - +")]}".includes(token);
  }
  return first;
}

/** @param {string} kind @param {string[]} tokens @param {number} depth */
function container(kind, tokens, depth) {
  const made = tree(kind);
  while (goesOn(tokens, ")]}")) {
    const token = tokens[tokens.length - 1];
    if (",:".includes(token)) tokens.pop();
    else if (tokens.at(-2) === ":") {
      tokens.splice(-2);
      made.children.set(`[${token}]`, read(tokens, depth + 1));
    } else if (`'"`.includes(token[0])) {
      made.kind = "dict";
      made.children.set(`[${tokens.pop()}]`, tree(""));
    } else made.children.set(`[${made.children.size}]`, read(tokens, depth + 1));
  }
  tokens.pop();
  return made;
}

/** @param {Tree | undefined} left @param {Tree | undefined} right @returns {string[][]} */
export function differences(left, right, path = "") {
  if (!left || !right)
    return [[path, ...[left, right].map((each) => (each ? label(each) || "present" : MISSING))]];
  if (!left.kind || !right.kind) return [];
  const steps = new Set([...left.children.keys(), ...right.children.keys()]);
  const isAligned =
    left.kind === "dict" || [left, right].every(({ children }) => children.size === steps.size);
  if (left.kind !== right.kind || !isAligned) return [[path, label(left), label(right)]];
  return [...steps].flatMap((step) =>
    differences(left.children.get(step), right.children.get(step), path + step),
  );
}

/** @param {Tree} left @param {Tree} right */
export function waysOfDiffering(left, right) {
  const holds = (/** @type {Tree} */ outer, /** @type {Tree} */ inner) =>
    inner.children.size && walk(outer).some((each) => isEqual(each, inner));
  if (holds(left, right) || holds(right, left)) return ["nesting"];
  return differences(left, right).map(([, ...both]) => {
    if (both.includes(MISSING)) return "keys";
    if (both.includes(NONE)) return "none";
    return both[0].split(" ")[0] === both[1].split(" ")[0] ? "length" : "container";
  });
}
