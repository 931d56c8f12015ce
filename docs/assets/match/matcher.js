// From a paste to its answer, step by step.

import { advise } from "./advise.js";
import { Directory } from "./anchors.js";
import { isBinary } from "./clean.js";
import { adviceFile } from "./content.js";
import { find } from "./find.js";
import { readLibraries, readPages } from "./index.js";
import { judge } from "./judge.js";
import { held } from "./lists.js";
import { Message } from "./message.js";
import { history, typedNames } from "./names.js";
import { order } from "./order.js";
import { raisingPackage } from "./origin.js";
import { bestPassage } from "./passage.js";
import { readPaste } from "./paste.js";
import { postings, rank } from "./rank.js";
import { Bounds, useRules } from "./rules.js";
import { hasWords, lower } from "./text.js";
import { CODE, GROUP, typedWords, Vocabulary } from "./typed.js";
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
/** @typedef {Finding & {page: Page, wording: string, passage: string[]}} Hit */
/** @typedef {{path: string, title: string, passage: string[], place: number}} Reading */
/** @typedef {{hits: Hit[], isTyped?: boolean, ending?: string, package?: string, library?: Library, names?: NameHistory[], readings?: Reading[]}} Result */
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
    this.vocabulary = new Vocabulary(start.vocabulary, load);
    this.pages = start.pages;
    this.adviceFiles = start.adviceFiles;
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
    const words = last.frames.length ? [] : typedWords(paste);
    const isAnswered = isFound(result) && (words.length > 1 || verdicts[0].fit.isWhole);
    const isAnError = Boolean(last.errorClass && last.text);
    if (!words.length || (isAnswered && (isAnError || words.length > Bounds.short_query))) return result;
    const [named, typed, names] = await Promise.all([
      isAnswered ? [] : this.#listed(CODE + lower(paste.trim())).then((pages) => [...pages.keys()]),
      this.#search(paste, isAnswered || isAnError),
      words.length === 1 && !isAnswered ? typedNames(lower(words[0]), this.libraries, this.load) : [],
    ]);
    if (named.length === 1) return { hits: [plainHit(await this.#page(named[0]), "exact")], isTyped: true };
    if (isAnswered) {
      const others = typed.hits.filter(({ page }) => !hits.some((each) => each.page.id === page.id));
      return { ...result, hits: [...hits, ...others], readings: typed.readings };
    }
    if (names.length && !(await this.vocabulary.stem(lower(words[0]).split(".").at(-1) ?? "")))
      return { hits: [], readings: [], isTyped: true, names };
    return typed.hits.length || typed.readings.length || names.length ? { ...typed, names } : result;
  }

  /** @param {string} key @returns {Promise<import("./content.js").Advice>} */
  async advice(key) {
    return (await this.load(adviceFile(key, this.adviceFiles)))[key];
  }

  /** The rows of a list that have some words, best first, counting from 0. @param {string} query @param {string} path */
  async rowsOf(query, path) {
    const [terms, members] = await Promise.all([
      this.vocabulary.terms(query.slice(0, Bounds.line)),
      this.#listed(GROUP + path),
    ]);
    const [found] = await rank(terms, this.load, members);
    return found.flatMap((page) => members.get(page)?.positions ?? []);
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

  /** @param {number} n */
  async #page(n) {
    const size = this.directory.partSize;
    return (await this.#part(Math.floor(n / size)))[n % size];
  }

  /** @param {string} marked */
  async #listed(marked) {
    const stem = await this.vocabulary.stem(marked);
    return postings(stem ? [stem] : [], this.load);
  }

  /** @param {string} query @param {boolean} asPhrase */
  async #search(query, asPhrase) {
    const terms = await this.vocabulary.terms(query);
    const [found, phrased] = await rank(terms, this.load);
    const read = found.slice(0, Math.min(asPhrase ? phrased : Infinity, Bounds.results)).map(async (n) => {
      const page = n < this.pages ? await this.#page(n) : undefined;
      const key = page ? page.id : (await this.load("readings.json"))[n - this.pages];
      return { page, key, advice: await this.advice(key) };
    });
    const result = {
      hits: /** @type {Hit[]} */ ([]),
      isTyped: true,
      readings: /** @type {Reading[]} */ ([]),
    };
    for (const { page, key, advice } of await Promise.all(read)) {
      const passage = bestPassage(advice, terms);
      if (page) result.hits.push({ ...plainHit(page, "related"), passage });
      else result.readings.push({ path: key, title: advice.title, passage, place: result.hits.length });
    }
    return result;
  }
}

/** @param {Result} result */
export function isFound({ hits: [best] }) {
  return Boolean(best) && best.confidence !== "related";
}

/** @param {Page} page @param {Confidence} confidence @returns {Hit} */
export function plainHit(page, confidence, wording = page.wordings[0].text) {
  return {
    page,
    wording,
    confidence,
    said: [],
    shown: [],
    role: "final",
    test: "",
    isTied: false,
    passage: [],
  };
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
    passage: [],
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
