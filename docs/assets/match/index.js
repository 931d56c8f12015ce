// The search data in memory. src/errdex/search/files.py writes it.

import { gramOffsets } from "./align.js";
import { sum } from "./lists.js";
import { Bounds } from "./rules.js";
import { literals, literalTexts, lower, squeezedLiterals, unspaced, WORDING_TOKEN } from "./text.js";

/** @import {Test} from "./advise.js" */
/**
 * @typedef {object} Library
 * @property {number} number
 * @property {string} repo
 * @property {string} title
 * @property {string} path
 * @property {string[]} modules
 * @property {string[]} roots
 * @property {string[]} signs
 * @property {string[]} boilerplate
 * @property {Set<string>} files
 * @property {boolean} has_names
 * @property {Record<string, string>} aliases
 */
/**
 * @typedef {object} Columns
 * @property {string[]} classNames
 * @property {string[]} fileNames
 * @property {string[]} ids
 * @property {string[]} slugs
 * @property {number[]} library
 * @property {number[]} flags
 * @property {number[][]} classes
 * @property {number[][]} files
 * @property {string[][]} wordings
 * @property {Record<string, {solutions?: {when?: Test[], only?: Test[], install?: string[]}[], installed?: Record<string, string>, compare?: string, explained_by?: string[], fault?: string[]}>} guides
 * @property {number[]} shared
 * @property {number[]} named
 */

/** @typedef {(name: string) => Promise<any>} Load Gives a file of `search/`. */

export const [EXPLAINED, GONE, WARNING, DECLARED, TESTED, SILENT, ROUTINE, COMMON] = [
  1, 2, 4, 8, 16, 32, 64, 128,
];
const STEM_LENGTH = 40;

export class Page {
  /** @type {Wording[]} */
  wordings = [];

  /** @param {Columns} columns @param {number} n @param {Library[]} libraries */
  constructor(columns, n, libraries) {
    this.id = columns.ids[n];
    this.library = libraries[columns.library[n]];
    this.slug = columns.slugs[n];
    this.texts = columns.wordings[n];
    this.classes = columns.classes[n].map((each) => columns.classNames[each]);
    this.files = columns.files[n].map((each) => columns.fileNames[each]);
    const guide = Object.hasOwn(columns.guides, this.id) ? columns.guides[this.id] : {};
    this.solutions = guide.solutions ?? [];
    this.installed = guide.installed ?? {};
    this.compare = guide.compare;
    this.explainedBy = guide.explained_by ?? [];
    this.fault = guide.fault;
    this.isRoutine = Boolean(columns.flags[n] & ROUTINE);
    this.isCommon = Boolean(columns.flags[n] & COMMON);
    this.needsEvidence = Boolean(columns.flags[n] & TESTED);
    this.isExplained = Boolean(columns.flags[n] & EXPLAINED);
    this.isGone = Boolean(columns.flags[n] & GONE);
    this.isWarning = Boolean(columns.flags[n] & WARNING);
    this.isDeclared = Boolean(columns.flags[n] & DECLARED);
    this.isSilent = Boolean(columns.flags[n] & SILENT);
  }

  /** @param {string} name A message's `className`. */
  hasClass(name) {
    return this.classes.some((each) => lower(each).replace(/^_+/, "") === name);
  }

  get path() {
    return `${this.library.path}${this.slug || harvestedSlug(this.texts[0], this.id)}/`;
  }
}

/** What it takes work to know of a wording is worked out when it is first asked for. */
export class Wording {
  /** @type {string[] | undefined} */
  #pieces;
  /** @type {string[] | undefined} */
  #grams;
  /** @type {import("./text.js").Literal[] | undefined} */
  #parts;

  /** @param {Page} page @param {string} text @param {boolean} isShared @param {boolean} isNamed */
  constructor(page, text, isShared, isNamed) {
    this.page = page;
    this.text = text;
    this.isShared = isShared;
    this.isNamed = isNamed;
  }

  get pieces() {
    this.#pieces ??= squeezedLiterals(this.text);
    return this.#pieces;
  }

  get parts() {
    this.#parts ??= literals(this.text);
    return this.#parts;
  }

  get spoken() {
    return this.text.replace(WORDING_TOKEN, " ");
  }

  get fixed() {
    return literalTexts(this.text).map(unspaced).join(" ");
  }

  get grams() {
    this.#grams ??= [
      ...new Set(
        this.pieces.flatMap((piece) => gramOffsets(piece).map((at) => piece.slice(at, at + Bounds.gram))),
      ),
    ];
    return this.#grams;
  }

  get size() {
    return sum(this.pieces.map((piece) => piece.length));
  }
}

/** @param {(Omit<Library, "number" | "files"> & {files: string[]})[]} libraries @returns {Library[]} */
export function readLibraries(libraries) {
  return libraries.map((library, number) => ({ ...library, number, files: new Set(library.files) }));
}

/** @param {Columns} columns @param {Library[]} libraries */
export function readPages(columns, libraries) {
  const [shared, named] = [new Set(columns.shared), new Set(columns.named)];
  let counted = 0;
  return columns.wordings.map((texts, n) => {
    const page = new Page(columns, n, libraries);
    const wordings = texts.map((text) => new Wording(page, text, shared.has(counted), named.has(counted++)));
    page.wordings = wordings.slice(Number(page.isSilent));
    return page;
  });
}

/** As in src/errdex/addresses.py. @param {string} wording @param {string} id */
function harvestedSlug(wording, id) {
  const words =
    literalTexts(wording)
      .join(" ")
      .match(/[A-Za-z0-9]+/g) ?? [];
  let stem = words.join("-").toLowerCase();
  if (stem.length > STEM_LENGTH) stem = stem.slice(0, STEM_LENGTH + 1).replace(/-[^-]*$/, "");
  return `${stem.slice(0, STEM_LENGTH) || "error"}-${id.slice(0, 6)}`;
}
