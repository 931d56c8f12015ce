// What the worker does with each kind of query.

import { isBinary } from "../match/clean.js";
import { isFound } from "../match/hit.js";
import { Matcher } from "../match/matcher.js";
import { Bounds } from "../match/rules.js";
import { nearAddresses } from "./addresses.js";
import { searchFile } from "./files.js";
import { describe, nameRow, nextSteps, readingRow, row } from "./results.js";

/** @import {Result as Found} from "../match/hit.js" */
/** @import {Result} from "./results.js" */

const PAGES_BEFORE_NAMES = 3;
const IDLE_MILLISECONDS = 300;
const MOST_PAGES_TO_PRELOAD = 30_000;

export class Searcher {
  /** @param {import("../match/matcher.js").Start} start */
  constructor(start) {
    this.matcher = new Matcher(start, searchFile);
    this.isSmall = start.pages <= MOST_PAGES_TO_PRELOAD;
  }

  /** @param {string} text @param {(result: Result) => void} early Gets the page while the reader's releases are worked out. */
  async search(text, early) {
    /** @type {Promise<void> | undefined} */
    let sent;
    /** @type {Found | undefined} */
    let first;
    const found = await this.matcher
      .match(text, (result) => {
        first = result;
        sent = this.#result(text, result).then((shown) => early({ ...shown, isEarly: true }));
      })
      .catch((error) => first ?? Promise.reject(error));
    await sent;
    // Once a paste's answer is out, the rest of the wordings make later ones immediate.
    if (this.isSmall && !found.isTyped)
      setTimeout(() => this.matcher.whole().catch(() => {}), IDLE_MILLISECONDS);
    return this.#result(text, found);
  }

  /** @param {string} text @param {Found} found @returns {Promise<Result>} */
  async #result(text, found) {
    const rows = await Promise.all(
      found.hits.map((hit) => this.#row(hit, found.isTyped || Boolean(found.sound) || found.needsFrames)),
    );
    for (const each of (found.readings ?? []).toReversed())
      rows.splice(found.isTyped ? each.place : found.hits.length, 0, readingRow(each));
    rows.splice(PAGES_BEFORE_NAMES, 0, ...(found.names ?? []).map(nameRow));
    let status = isBinary(text) ? "That is binary data, not text." : describe(found);
    if (text.length > Bounds.characters) {
      status += ` The paste is long, so only its last ${Bounds.characters.toLocaleString("en")} characters were searched.`;
    }
    const isLost = !(isFound(found) || found.isTyped || found.sound || found.needsFrames);
    return {
      status,
      rows,
      steps: isLost ? nextSteps(found, this.matcher.requests) : [],
      opens: isFound(found) ? !found.hits[0].isTied : found.isTyped,
    };
  }

  /** A page that was found by its words has its own title. @param {import("../match/hit.js").Hit} hit @param {boolean} [isTyped] */
  async #row(hit, isTyped) {
    const isWorded = isTyped || hit.passage.length > 0;
    const plain = row(hit, this.matcher.libraries.length > 1, isWorded);
    if (!isWorded) return plain;
    const { title, groups } = await this.matcher.advice(hit.page.id);
    return /** @type {typeof plain} */ ({ ...plain, title: [[title, ""]], groups });
  }

  /** @param {string} text @param {string} list The address of a list. @returns {Promise<Result>} */
  async filter(text, list) {
    return { status: "", rows: [], numbers: await this.matcher.rowsOf(text, list) };
  }

  /** @param {string} path @param {string[]} places @returns {Promise<Result>} */
  async suggest(path, places) {
    const rows = await nearAddresses(this.matcher, path, places, this.isSmall);
    return { status: rows.length ? "Were you looking for one of these?" : "", rows };
  }
}
