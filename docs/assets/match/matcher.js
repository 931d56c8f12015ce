// From a paste to the pages that answer it. The twin of src/errdex/match/matcher.py, which gives
// the reasons. tests/test_twin_matchers.py holds the two to the same answers.

import { EXPLAINED, Index, WARNING } from "./data.js";
import { Judge } from "./judge.js";
import { MOST_CHARACTERS, PasteReader } from "./paste.js";
import { Squeezed, squeeze } from "./text.js";
import { holeValues } from "./values.js";

/** @import {Data, Wording} from "./data.js" */
/** @import {Confidence, Fit} from "./fit.js" */
/** @import {Message} from "./paste.js" */
/**
 * @typedef {object} Match
 * @property {string} id
 * @property {string} path The page's address from the site's root.
 * @property {Confidence} confidence
 * @property {string} wording
 * @property {boolean} explained
 * @property {string[]} values One for each hole, in order; empty where the paste has none.
 */

const MOST_MATCHES = 8;
const CLOSE = 30;

/** @param {Fit} fit */
const isAnswer = (fit) => fit.confidence !== "related";

export class Matcher {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.index = new Index(data);
    this.reader = new PasteReader(data.patterns);
  }

  /** @param {string} paste @returns {Match[]} */
  match(paste) {
    if (this.reader.isBinary(paste)) return [];
    const letters = squeeze(paste.slice(-MOST_CHARACTERS));
    const signed = this.data.libraries.map(({ boilerplate }) =>
      boilerplate.some((phrase) => letters.includes(phrase)),
    );
    const messages = this.reader.read(paste).filter((message) => {
      message.lines = [this.withoutBoilerplate(message.text)];
      return squeeze(message.text);
    });
    const fits = messages.flatMap((message) => {
      const found = this.fits(message, signed);
      for (const fit of messages[0].isRaised && !message.isRaised ? found : []) {
        if (fit.confidence === "exact" && this.isWarning(fit)) fit.confidence = "likely";
      }
      return found;
    });
    const answers = fits.filter(isAnswer);
    if (answers[0]?.wording.isShared) {
      const inner = answers[0].text;
      /** @param {Fit} fit */
      const isSureAround = (fit) =>
        (fit.text === inner || fit.text.text.endsWith(":")) &&
        fit.confidence === "exact" &&
        !fit.wording.isShared &&
        !this.isWarning(fit);
      answers.sort((a, b) => +isSureAround(b) - +isSureAround(a));
    }
    /** @type {Map<number, Match>} */
    const pages = new Map();
    /** @param {Wording} wording @param {Confidence} confidence @param {string[]} values */
    const offer = (wording, confidence, values) => {
      if (!pages.has(wording.page)) pages.set(wording.page, this.describe(wording, confidence, values));
    };
    for (const fit of answers.slice(0, MOST_MATCHES))
      offer(fit.wording, fit.confidence, holeValues(fit.text, fit.parts, fit.runs));
    if (!answers.some((fit) => fit.confidence === "exact")) {
      const query = messages.length ? messages[0].text.split("\n")[0] : paste.slice(-300);
      const near = fits.filter((fit) => fit.matched >= 16).map((fit) => fit.wording);
      for (const wording of [...this.index.sharingWords(query.slice(0, 300), 2 * MOST_MATCHES), ...near])
        offer(wording, "related", []);
    }
    return [...pages.values()].slice(0, MOST_MATCHES);
  }

  /** @param {{text: string, page: number}} wording @param {Confidence} confidence @param {string[]} values @returns {Match} */
  describe({ text, page }, confidence, values) {
    const explained = Boolean(this.data.flags[page] & EXPLAINED);
    return {
      id: this.data.ids[page],
      path: this.index.path(page),
      confidence,
      wording: text,
      explained,
      values,
    };
  }

  /** @param {string} text */
  withoutBoilerplate(text) {
    const { letters, places } = new Squeezed(text);
    const kept = text.split("");
    for (const phrase of this.data.libraries.flatMap((library) => library.boilerplate).filter(Boolean)) {
      for (let at = letters.indexOf(phrase); at >= 0; at = letters.indexOf(phrase, at + phrase.length)) {
        kept.fill("\n", places[at], places[at + phrase.length - 1] + 1);
      }
    }
    return kept.join("");
  }

  /** The one that names the cause, the other errors, then guesses. @param {Message} message @param {boolean[]} signed */
  fits(message, signed) {
    const judge = new Judge(this.data, message, signed);
    const fits = this.index
      .candidates(judge.text.letters)
      .flatMap(({ wording, around }) => judge.fit(wording, around) ?? [])
      .sort((a, b) => b.score - a.score);
    /** @type {[Fit[], Fit[]]} */
    const [winners, twins] = [[], []];
    for (const fit of fits.filter(isAnswer)) {
      const rival = winners.find((winner) => winner.overlaps(fit));
      if (!rival && (!winners.length || fit.confidence === "exact" || fit.matched >= 24)) winners.push(fit);
      else if (rival && rival.wording.page !== fit.wording.page && rival.score - fit.score < 3 * CLOSE)
        twins.push(fit);
      else fit.confidence = "related";
    }
    for (const winner of winners) {
      const equals = twins.filter((twin) => twin.overlaps(winner) && winner.score - twin.score < CLOSE);
      const isCommon = new Set(equals.map((twin) => twin.wording.page)).size >= 3;
      if (!winner.isWhole && isCommon && winner.matched < 40) winner.confidence = "related";
    }
    for (const twin of twins) {
      twin.confidence = winners.some((winner) => !isAnswer(winner) && winner.overlaps(twin))
        ? "related"
        : "likely";
    }
    return [
      ...this.causeFirst(winners.filter(isAnswer), message),
      ...twins.filter(isAnswer),
      ...fits.filter((fit) => !isAnswer(fit)),
    ];
  }

  /** @param {Fit[]} winners @param {Message} message */
  causeFirst(winners, message) {
    const [best] = winners;
    if (!best) return [];
    /** @param {Fit} fit */
    const isValue = (fit) => !best.wraps(fit) && best.first.at < fit.first.at && fit.first.at < best.last.end;
    const sure = winners.filter((fit) => fit === best || (fit.confidence === "exact" && !isValue(fit)));
    const errors = sure.filter(
      (fit) => !this.isWarning(fit) || sure.some((other) => other.wraps(fit) || fit.wraps(other)),
    );
    const lineUp = (errors.length ? errors : sure).sort((a, b) => a.first.at - b.first.at);
    let first = best.isAppended ? best : lineUp[message.isRaised ? 0 : lineUp.length - 1];
    for (const fit of lineUp) if (first.wraps(fit)) first = fit;
    return [first, ...winners.filter((fit) => fit !== first)];
  }

  /** @param {Fit} fit */
  isWarning(fit) {
    return Boolean(this.data.flags[fit.wording.page] & WARNING);
  }
}
