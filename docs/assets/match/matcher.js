// From a paste to its answer, step by step.

import { advise } from "./advise.js";
import { Directory } from "./anchors.js";
import { isBinary } from "./clean.js";
import { find } from "./find.js";
import { readLibraries, readPages } from "./index.js";
import { judge } from "./judge.js";
import { held } from "./lists.js";
import { Message } from "./message.js";
import { expanded, history, typedNames } from "./names.js";
import { order } from "./order.js";
import { raisingPackage } from "./origin.js";
import { readPaste } from "./paste.js";
import { Bounds, useRules } from "./rules.js";
import { hasWords } from "./text.js";
import { typedWords, Vocabulary } from "./typed.js";
import { said, values } from "./values.js";

/** @import {NameHistory} from "./names.js" */
/** @import {Library, Page} from "./index.js" */
/** @import {Confidence, Verdict} from "./judge.js" */
/**
 * What a paste shows of one page. It is plain data, which a result takes along to that page.
 * @typedef {object} Finding
 * @property {Confidence} confidence
 * @property {import("./values.js").Piece[]} said
 * @property {import("./advise.js").Shown[]} shown
 * @property {import("./message.js").Role} role
 * @property {string} test
 * @property {NameHistory} [history]
 * @property {boolean} isTied
 * @property {"history" | "solution"} [lead]
 */
/** @typedef {Finding & {page: Page, wording: string}} Hit */
/** @typedef {{hits: Hit[], isTyped?: boolean, ending?: string, package?: string, library?: Library, names?: NameHistory[]}} Result */
/**
 * @typedef {object} Start
 * @property {import("./rules.js").Rules} rules
 * @property {number} pages
 * @property {number} adviceFiles
 * @property {string | null} requests
 * @property {Parameters<typeof readLibraries>[0]} libraries
 * @property {import("./anchors.js").DirectoryData} anchors
 * @property {Record<string, number>} vocabulary
 */
/** @typedef {{pages: Page[], groups: string[]}} Whole */

export class Matcher {
  /** @type {Whole | undefined} */
  #whole;
  /** @type {Map<number, Page[]>} */
  #parts = new Map();

  /** @param {Start} start @param {import("./index.js").Load} load */
  constructor(start, load) {
    useRules(start.rules);
    this.load = load;
    this.requests = start.requests;
    this.libraries = readLibraries(start.libraries);
    this.directory = new Directory(start.anchors, load);
    this.vocabulary = new Vocabulary(
      start.vocabulary,
      new Set(this.libraries.flatMap((each) => each.modules)),
      load,
    );
  }

  /** @param {string} paste @returns {Promise<Result>} */
  async match(paste) {
    if (isBinary(paste)) return { hits: [] };
    const read = readPaste(paste, this.libraries);
    const [histories, pages] = await Promise.all([
      Promise.all(read.map((message) => history(message, this.libraries, this.load))),
      Promise.all(read.map((message) => this.#pagesFor(message))),
    ]);
    const messages = read.map((message, n) => message.with({ about: histories[n]?.number }));
    const verdicts = order(messages.map((message, n) => judge(find(message, pages[n]))));
    const hits = firstOfEachPage(
      verdicts.map((each) => hit(each, histories[messages.indexOf(each.fit.message)])),
    );
    const last = messages[0] ?? new Message({});
    const result = { hits, ending: last.errorClass, ...raisingPackage(last, this.libraries) };
    const isAnError = last.frames.length || (last.errorClass && last.text);
    const words = isAnError ? [] : typedWords(paste);
    const isAnswered = isFound(result) && (words.length > 1 || verdicts[0].fit.isWhole);
    if (!words.length || isAnswered) return result;
    const names = words.length === 1 ? await typedNames(words[0], this.libraries, this.load) : [];
    const typed = { hits: await this.#typed(paste, words), isTyped: true, names };
    return typed.hits.length || names.length ? typed : result;
  }

  /** All the data. Once it is here, no paste has to wait for a part. */
  async whole() {
    const data = await this.load("matcher.json");
    this.#whole ??= {
      pages: readPages(data, this.libraries),
      groups: data.groups,
    };
    return this.#whole;
  }

  /** @param {number} n */
  async #part(n) {
    const size = this.directory.partSize;
    if (this.#whole && !this.#parts.has(n)) return this.#whole.pages.slice(n * size, (n + 1) * size);
    const columns = await this.load(`parts/${n}.json`);
    return held(this.#parts, n, () => readPages(columns, this.libraries));
  }

  /** @param {Message} message */
  async #pagesFor(message) {
    const numbers = await this.directory.wanted(message.squeezed);
    return (await Promise.all(numbers.map((n) => this.#part(n)))).flat();
  }

  /** @param {string} query @param {string[]} words */
  async #typed(query, words) {
    const size = this.directory.partSize;
    /** @param {number} n @param {Confidence} confidence */
    const hitOf = async (n, confidence) =>
      plainHit((await this.#part(Math.floor(n / size)))[n % size], confidence);
    const [named, found] = await Promise.all([
      this.vocabulary.named(query),
      this.vocabulary.search(words.map((word) => expanded(word, this.libraries))),
    ]);
    return Promise.all(named === undefined ? found.map((n) => hitOf(n, "related")) : [hitOf(named, "exact")]);
  }
}

/** @param {Result} result */
export function isFound({ hits: [best] }) {
  return Boolean(best) && best.confidence !== "related";
}

/** @param {Page} page @param {Confidence} confidence @returns {Hit} */
export function plainHit(page, confidence, wording = page.wordings[0].text) {
  return { page, wording, confidence, said: [], shown: [], role: "final", test: "", isTied: false };
}

/**
 * @param {import("./index.js").Wording} wording @param {Finding["shown"]} shown @param {NameHistory} [known]
 * @returns {Finding["lead"]}
 */
function lead({ page, text }, shown, known) {
  const solution = shown.length === 1 ? "solution" : undefined;
  if (!known || (known.spans.length && !known.commands.length)) return solution;
  if (page.isExplained && hasWords(text, known.name.match(/\w+(?=(=\))?$)/)?.[0] ?? "")) return solution;
  return solution && known.commands.length < 2 ? solution : "history";
}

/** @param {Verdict} verdict @param {NameHistory} [known] @returns {Hit} */
function hit({ fit, confidence, isTied = false }, known) {
  const [{ page, text }, { message }] = [fit.wording, fit];
  if (confidence === "related") return plainHit(page, confidence, text);
  const pieces = said(fit);
  const shown = advise(page.tests, message, values(pieces));
  return {
    page,
    wording: text,
    confidence: message.role === "final" ? confidence : "likely",
    said: pieces,
    shown,
    role: message.role,
    test: message.test,
    history: known,
    isTied,
    lead: lead(fit.wording, shown, known),
  };
}

/** @param {Hit[]} hits */
function firstOfEachPage(hits) {
  /** @type {Map<string, Hit>} */
  const leads = new Map();
  for (const each of hits) if (each.confidence !== "related") held(leads, each.test, () => each);
  const led = new Set([...leads.values()].map(({ page }) => page.id));
  /** @type {Map<string, Hit>} */
  const others = new Map();
  for (const each of hits) if (!led.has(each.page.id)) held(others, each.page.id, () => each);
  return [...leads.values(), ...[...others.values()].slice(0, Math.max(Bounds.matches - leads.size, 0))];
}
