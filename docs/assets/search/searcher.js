// One search: the matcher's answer, then full-text hits.

import { isBinary } from "../match/clean.js";
import { isFound, Matcher } from "../match/matcher.js";
import { Bounds } from "../match/rules.js";
import { typedWords } from "../match/typed.js";
import { searchFile } from "./files.js";
import { FullText } from "./full-text.js";
import { describe, nameRow, nextSteps, row } from "./results.js";

/** @import {Result} from "./results.js" */

const PAGES_BEFORE_NAMES = 3;
const IDLE_MILLISECONDS = 300;
const MOST_PAGES_TO_PRELOAD = 30_000;

export class Searcher {
  /** @param {import("../match/matcher.js").Start} start @param {string} [fullText] The address of Material's worker. */
  constructor(start, fullText) {
    this.matcher = new Matcher(start, searchFile);
    this.fullText = fullText ? new FullText(fullText) : undefined;
    this.isSmall = start.pages <= MOST_PAGES_TO_PRELOAD;
  }

  /** @param {string} text @returns {AsyncGenerator<Result>} */
  async *search(text) {
    const { matcher } = this;
    const answer = await matcher.match(text);
    const rows = answer.hits.map((hit) => row(hit, matcher.libraries.length > 1, answer.isTyped));
    rows.splice(PAGES_BEFORE_NAMES, 0, ...(answer.names ?? []).map(nameRow));
    let status = isBinary(text) ? "That is binary data, not text." : describe(answer);
    if (text.length > Bounds.characters) {
      status += ` The paste is long, so only its last ${Bounds.characters.toLocaleString("en")} characters were searched.`;
    }
    const result = {
      status,
      rows,
      steps: isFound(answer) || answer.isTyped ? [] : nextSteps(answer, matcher.requests),
      isTyped: answer.isTyped,
      opens: isFound(answer) ? !answer.hits[0].isTied : answer.isTyped,
    };
    // Once this answer is out, the rest of the data makes later ones immediate.
    if (this.isSmall) setTimeout(() => matcher.whole().catch(() => {}), IDLE_MILLISECONDS);
    const words = isFound(answer) || answer.ending ? [] : typedWords(text);
    if (!this.fullText || !words.length) return yield result;
    yield rows.length ? result : { status: "Searching the full text…", rows, isPending: true };
    const hits = await this.fullText.search(words);
    const more = hits.filter((hit) => !rows.some(({ path }) => path === hit.path));
    if (more.length)
      yield {
        status: describe({ hits: [], isTyped: true }),
        rows: [...rows, ...more],
        isTyped: true,
        opens: true,
      };
    else if (!rows.length) yield result;
  }

  /** @param {string} path @param {string[]} places @returns {AsyncGenerator<Result>} */
  async *suggest(path, places) {
    const rows = await (await import("./addresses.js")).nearAddresses(
      this.matcher,
      path,
      places,
      this.isSmall,
    );
    yield { status: rows.length ? "Were you looking for one of these?" : "", rows, isTyped: true };
  }
}
