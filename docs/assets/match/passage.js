// The passage of a page that shows why it was found.

import { passages } from "./content.js";
import { sum } from "./lists.js";
import { ALL, Bounds, P } from "./rules.js";
import { folded, stripEnd } from "./text.js";
import { pieces } from "./typed.js";

/** @import {Term} from "./typed.js" */

/** @param {import("./content.js").Advice} advice @param {Term[]} terms */
export function bestPassage(advice, terms) {
  let wanted = terms.filter(({ stems, isFiller }) => stems.length && !isFiller);
  const classes = (advice.texts?.name ?? []).join(" ").match(ALL.word) ?? [];
  if (new Set(classes.flatMap((word) => termsIn(word, wanted))).size === wanted.length) wanted = [];
  let [best, most] = [/** @type {string[]} */ ([]), 0];
  for (const text of passages(advice)) {
    const parts = folded(text).split(P.wordApart);
    const found = parts.filter((_, n) => n % 2).map((word) => termsIn(word, wanted));
    if (!best.length) best = cut(parts, found, 0);
    for (const [at, own] of found.entries()) {
      if (!own.length) continue;
      const window = found.slice(at, at + Bounds.passage);
      let score = sum([...new Set(window.flat())].map(({ rarity }) => rarity));
      score = score * Bounds.passage + sum(window.slice(0, terms.length).map(({ length }) => length > 0));
      if (score > most) [best, most] = [cut(parts, found, Math.max(at - Bounds.lead_in, 0)), score];
    }
  }
  return best;
}

/** @param {string} word @param {Term[]} terms */
function termsIn(word, terms) {
  const forms = pieces(word).flat();
  return terms.filter((term) => forms.some((form) => isFormOf(form, term)));
}

/** @param {string} form @param {Term} term */
function isFormOf(form, { word, stems }) {
  const roots = stems.map(({ stem }) => stripEnd(stem, "ie"));
  return (
    form === word ||
    roots.some(
      (root) =>
        root.length >= Bounds.root && form.startsWith(root) && form.length - root.length <= Bounds.suffix,
    )
  );
}

/** @param {string[]} parts @param {Term[][]} found @param {number} first */
function cut(parts, found, first) {
  const last = Math.min(first + Bounds.lead_in + Bounds.passage, found.length);
  const passage = [first ? "…" : parts[0]];
  for (let n = first; n < last; n++) {
    const gap = n === last - 1 && last < found.length ? "…" : parts[2 * n + 2];
    if (found[n].length) passage.push(parts[2 * n + 1], gap);
    else passage[passage.length - 1] += parts[2 * n + 1] + gap;
  }
  return passage.map((piece) => piece.replaceAll("`", "").replace(ALL.rawHole, "…"));
}
