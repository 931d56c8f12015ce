// From a paste to its answer, step by step.

import { advise } from "./advise.js";
import { Directory } from "./anchors.js";
import { isBinary } from "./clean.js";
import { Compatibility } from "./compatibility.js";
import { adviceFile } from "./content.js";
import { Environment } from "./environment.js";
import { Evidence } from "./evidence.js";
import { knownFaults, withFaults } from "./faults.js";
import { find } from "./find.js";
import { firstOfEachPage, hitOf, isFound, plainHit } from "./hit.js";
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
import { Bounds, P, rules, useRules } from "./rules.js";
import { situationOf, statedIn } from "./situation.js";
import { shownSymptom } from "./symptoms.js";
import { lower } from "./text.js";
import { CODE, GROUP, typedWords, Vocabulary } from "./typed.js";
import { undecided } from "./undecided.js";
import { said, values } from "./values.js";

/** @import {NameHistory} from "./names.js" */
/** @import {Stated} from "./situation.js" */
/** @import {Page} from "./index.js" */
/** @import {Verdict} from "./judge.js" */
/** @import {Hit, Reading, Result} from "./hit.js" */
/**
 * @typedef {object} Start
 * @property {import("./rules.js").Rules} rules
 * @property {number} pages
 * @property {number} adviceFiles
 * @property {boolean} hasReleases
 * @property {import("./symptoms.js").Outputs} outputs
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
  /** @type {Compatibility | undefined} */
  #compatibility;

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
    this.hasReleases = start.hasReleases;
    this.outputs = start.outputs;
  }

  /**
   * @param {string} paste @param {(result: Result) => void} [early] Gets the page before the reader's releases are fetched.
   * @returns {Promise<Result>}
   */
  async match(paste, early) {
    if (isBinary(paste)) return { hits: [] };
    const read = readPaste(paste, this.libraries);
    const [histories, pages] = await Promise.all([
      Promise.all(read.map((message) => history(message, this.libraries, this.load))),
      Promise.all(read.map((message) => this.#pagesFor(message))),
    ]);
    const messages = read.map((message, n) => message.with({ about: histories[n]?.number }));
    /** @param {import("./fit.js").Fit} fit */
    const isShown = (fit) => advise(new Evidence(fit, messages)).shown.some(({ isLastLeft }) => !isLastLeft);
    const fits = messages.map((message, n) => find(message, pages[n]));
    const faults = fits.flat().filter((fit) => fit.wording.page.fault);
    const others = fits.map((own) => own.filter((fit) => !faults.includes(fit)));
    const verdicts = order(
      messages,
      others.map((own) => judge(own, isShown)),
    );
    const last = messages[0] ?? new Message({});
    /** @param {Environment} [environment] @returns {Result} */
    const judged = (environment) => ({
      hits: firstOfEachPage(
        withFaults(
          verdicts,
          faults.map((fit) => new Evidence(fit, messages, environment?.versions)),
        ).map((each) => hitOf(each, messages, histories[messages.indexOf(each.fit.message)], environment)),
      ),
      ending: last.errorClass,
      ...raisingPackage(last, this.libraries),
    });
    let result = judged();
    let versions = new Map();
    const stated = this.#stated(paste, last, verdicts, faults.length > 0);
    if (stated) {
      if (isFound(result) && last.isRaised && !result.hits[0].history && !faults.length) early?.(result);
      const environment = await this.#environment(stated, last, paste, histories[0]);
      versions = environment.versions;
      result = await this.#withReleases(judged(environment), last, environment);
    }
    if (result.sound || (isFound(result) && result.hits[0].lead === "releases")) return result;
    const offered = last.isRaised && !isFound(result) ? undecided(fits[0], versions) : [];
    if (offered.length) return { ...result, hits: offered, needsFrames: true };
    result = await this.#withWords(result, paste, last, verdicts[0]?.fit.isWhole);
    return last.isRaised || !this.outputs.length ? result : this.#withSymptom(result, paste);
  }

  /** @param {Result} result @param {string} paste @returns {Promise<Result>} */
  async #withSymptom(result, paste) {
    const number = shownSymptom(paste, this.outputs, isFound(result));
    if (number === undefined || (isFound(result) && result.hits[0].page.isSilent))
      return { ...result, mayBeSilent: true };
    const page = await this.#page(number);
    const others = result.hits.filter(
      (each) => each.page.id !== page.id && (each.confidence !== "related" || each.passage.length),
    );
    return { hits: [plainHit(page, "likely"), ...others], readings: result.readings };
  }

  /** @param {Result} result @param {string} paste @param {Message} last @param {boolean} isWhole @returns {Promise<Result>} */
  async #withWords(result, paste, last, isWhole) {
    const { hits } = result;
    const words = last.frames.length ? [] : typedWords(paste);
    const isAnswered = isFound(result) && (words.length > 1 || isWhole);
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

  /** Nothing where releases cannot matter. @param {string} paste @param {Message} last @param {Verdict[]} verdicts @param {boolean} mayBeAFault */
  #stated(paste, last, verdicts, mayBeAFault) {
    if (!this.hasReleases) return;
    const stated = [...statedIn(paste), ...verdicts.slice(0, 1).flatMap(installed)];
    const isClaimed = mayBeAFault || verdicts.some(({ confidence }) => confidence !== "related");
    if (isClaimed || stated.length > 1 || last.frames.some((frame) => frame.installed)) return stated;
  }

  /** @param {Stated} stated @param {Message} last @param {string} paste @param {NameHistory} [known] */
  async #environment(stated, { frames }, paste, known) {
    this.#compatibility ??= new Compatibility(await this.load("releases.json"));
    const table = this.#compatibility.including((part) => frames.some((frame) => frame.isIn(part)));
    return new Environment(
      await situationOf(stated, frames, paste, known, table, this.load),
      table,
      this.load,
    );
  }

  /** @param {Result} result @param {Message} last @param {Environment} environment @returns {Promise<Result>} */
  async #withReleases(result, last, environment) {
    const [best, ...others] = result.hits;
    if (isFound(result) && best.role === "final") {
      const source = await environment.source(last, await this.advice(best.page.id));
      return { ...result, hits: [{ ...best, diagnosis: { ...best.diagnosis, source } }, ...others] };
    }
    const [diagnosis, blame] = environment.assess(undefined, last, undefined, []);
    const isAList =
      !last.isRaised && !isFound(result) && Object.keys(environment.situation.versions).length > 1;
    const number = environment.table.page;
    if (number !== null && (blame === "clash" || (isAList && diagnosis.problems.length))) {
      const page = await this.#page(number);
      /** @type {Hit} */
      const found = { ...plainHit(page, isAList ? "exact" : "likely"), lead: "releases", diagnosis };
      return { ...result, hits: [found, ...result.hits.filter((each) => each.page.id !== page.id)] };
    }
    if (!isAList || diagnosis.problems.length)
      return { ...result, hint: await environment.changedLine(last) };
    return {
      hits: await this.#faults(environment),
      sound: `${diagnosis.seen} ${rules.releaseWords.sound}`.trim(),
    };
  }

  /** @param {Environment} environment */
  async #faults({ versions, table }) {
    const pages = await Promise.all(knownFaults(versions, table).map((n) => this.#page(n)));
    return pages.map((page) => plainHit(page, "related"));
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

/** @param {Verdict} verdict @returns {Stated} */
function installed({ fit, confidence }) {
  const holes = Object.entries(confidence === "related" ? {} : fit.wording.page.installed);
  return holes.flatMap(([hole, name]) => {
    const version = P.versionNumbers.exec(values(said(fit)).get(hole) ?? "");
    return version ? [[name, version[0]]] : [];
  });
}
