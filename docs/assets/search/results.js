// Matches as the items that Material shows. It takes their text as HTML, so all of it is escaped.

import { parse } from "../match/text.js";

/** @import {Match} from "../match/matcher.js" */
/** @typedef {{location: string, title: string, text: string, score: number, terms: Record<string, boolean>}} Item */
/** @typedef {{items: Item[][], status: string}} Result */

const LONGEST_TITLE = 220;
const LABELS = { exact: "Exact match", likely: "Likely match", related: "Similar words" };

/** @param {string} text */
function escaped(text) {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * A message as HTML, with the reader's values in its holes.
 * @param {string} wording @param {string[]} values @param {number} most
 */
export function messageHtml(wording, values, most = Infinity) {
  let html = "";
  let hole = 0;
  for (const part of parse(wording)) {
    const value = typeof part === "string" ? "" : values[hole++];
    const text = typeof part === "string" ? part : value || `{${part.name}}`;
    const shown = escaped(text.length > most ? `${text.slice(0, most)}…` : text);
    if (typeof part === "string") html += shown;
    else html += `<var${value ? ` class="own" title="${escaped(part.name)}"` : ""}>${shown}</var>`;
    most -= text.length;
    if (most < 0) break;
  }
  return html;
}

/** @param {Match} match @param {number} rank @returns {Item[]} */
export function item({ path, wording, values, confidence, explained }, rank) {
  const own = values.some(Boolean) ? ` data-own="${escaped(JSON.stringify({ wording, values }))}"` : "";
  const label = `<i class="${confidence === "exact" ? "good" : ""}">${LABELS[confidence]}</i>`;
  return [
    {
      location: path,
      title: `<span class="errdex-text">${messageHtml(wording, values, LONGEST_TITLE)}</span>`,
      text: `<small class="errdex-labels"${own}>${label}${explained ? " <i>explained</i>" : ""}</small>`,
      score: 100 - rank,
      terms: {},
    },
  ];
}

/** @param {Match[]} matches @param {boolean} isBinary */
export function describe([best], isBinary) {
  if (isBinary) return "That is binary data, not text.";
  if (!best) return "No page matches this.";
  if (best.confidence === "related") return "No page matches this as an error. These share words with it.";
  return best.confidence === "exact" ? "Found it." : "This is likely your error.";
}
