// One search: the matcher's answers, then full-text hits.

import { Matcher } from "../match/matcher.js";
import { MOST_CHARACTERS } from "../match/paste.js";
import { FullText } from "./full-text.js";
import { describe, item } from "./results.js";

/** @import {Result} from "./results.js" */

const MOST_FULL_TEXT_WORDS = 16;

export class Searcher {
  /** @param {import("../match/data.js").Data} data @param {string | null} stock The file name of Material's worker. */
  constructor(data, stock) {
    this.matcher = new Matcher(data);
    this.fullText = stock && /^[\w.]+$/.test(stock) ? new FullText(stock) : null;
  }

  /** @param {string} query @param {(result: Result) => void} reply Called once, or twice. */
  async search(query, reply) {
    const matches = this.matcher.match(query);
    let status = describe(matches, this.matcher.reader.isBinary(query));
    if (query.length > MOST_CHARACTERS) {
      status += ` The paste is long, so only its last ${MOST_CHARACTERS.toLocaleString("en")} characters were searched.`;
    }
    const items = matches.map(item);
    const words = query.slice(0, 1000).match(/[\p{L}\p{N}]+/gu) ?? [];
    const isShort = words.length > 0 && words.length <= MOST_FULL_TEXT_WORDS && query.length < 1000;
    const fullText = isShort && matches[0]?.confidence !== "exact" ? this.fullText : null;
    reply({ items, status: fullText && !items.length ? "Searching the full text…" : status });
    if (!fullText) return;
    const hits = await fullText.search(words);
    if (!hits) return;
    const listed = new Set(matches.map((match) => match.path));
    const more = hits.filter(([hit]) => !listed.has(hit.location));
    if (more.length || !items.length) {
      reply({
        items: [...items, ...more],
        status:
          more.length && !items.length ? "No error’s message matches. These pages have the words." : status,
      });
    }
  }

  /** Pages for a mistyped address: by the start of an id, or by its words. @param {string} path @returns {Result} */
  suggest(path) {
    const { data, index } = this.matcher;
    const name =
      path
        .replace(/(index)?\.(html|md)$/, "")
        .split("/")
        .filter(Boolean)
        .at(-1) ?? "";
    const pieces = (/** @type {string} */ text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));
    const wanted = pieces(name);
    const scores = data.ids.map((id, page) => {
      const slug = index.path(page).split("/").at(-2) ?? "";
      const own = pieces(slug);
      const shared = [...wanted].filter((word) => own.has(word)).length;
      const isAlmostId = name.length >= 5 && id.toLowerCase().startsWith(name.slice(0, 6).toLowerCase());
      return isAlmostId
        ? 2
        : slug.startsWith(name) && name.length >= 8
          ? 1
          : (2 * shared) / (wanted.size + own.size);
    });
    const near = [...scores.keys()]
      .filter((page) => scores[page] >= 0.5)
      .sort((a, b) => scores[b] - scores[a]);
    const matches = [
      ...near
        .slice(0, 5)
        .map((page) => this.matcher.describe({ text: data.wordings[page][0], page }, "related", [])),
      ...this.matcher.match(name.replace(/-[0-9a-f]{6}$/, "").replaceAll("-", " ")),
    ];
    const unique = [...new Map(matches.map((match) => [match.id, match])).values()].slice(0, 6);
    const items = unique.map((match, n) => item({ ...match, confidence: "related", values: [] }, n));
    return { items, status: items.length ? "Were you looking for one of these?" : "" };
  }
}
