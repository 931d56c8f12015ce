// What reading a paste gives: its messages, each with its class and its frames.

import { P, rules } from "./rules.js";
import { lower, Squeezed } from "./text.js";

/** @typedef {"final" | "earlier" | "aside"} Role */

/** @param {string} path */
export function languageOf(path) {
  const suffix = path.slice(path.lastIndexOf(".") + 1);
  return Object.hasOwn(rules.languages, suffix) ? rules.languages[suffix] : "";
}

/** @param {string} path */
export const plainPath = (path) => lower(path).replaceAll("-", "_");

export class Frame {
  /** @param {string} language @param {string} path @param {string} name The function's. @param {string[]} lines */
  constructor(language, path, installed = "", name = "", lines = [], number = 0) {
    this.language = language;
    this.path = path;
    this.installed = installed;
    this.function = name;
    this.lines = lines;
    const pointed = lines.map((line) => P.pointed.exec(line)).find(Boolean);
    /** @type {[number, string]} */
    this.numbered = pointed ? [Number(pointed[1]), pointed[2]] : [number, lines[0] ?? ""];
    this.failing = lines.filter((line) => !P.nearby.test(line));
    this.code = this.failing
      .map((line) => line.replace(P.comment, ""))
      .join(" ")
      .trim();
    this.raises = this.failing.some((line) => P.raise.test(line));
    const isMade = path === "<string>" && name.startsWith("__");
    this.isPythons = !installed && (isMade || P.pythonPath.test(path) || P.notSource.test(path));
    this.isReaders = !installed && !this.isPythons;
  }

  /** @param {string} place */
  isIn(place) {
    const [own, wanted] = [this.installed, place].map((path) => plainPath(path).replace(/\.py$/, ""));
    return `${own}/`.startsWith(`${wanted}/`);
  }

  /** @param {string} place */
  isAt(place) {
    const [own, wanted] = [this.path, place].map((path) => plainPath(path).replace(/\.py$/, ""));
    return this.isIn(place) || (wanted.includes("/") && `/${own}/`.includes(`/${wanted}/`));
  }
}

export class Message {
  text = "";
  errorClass = "";
  /** @type {Frame[]} */
  frames = [];
  /** @type {Role} */
  role = "final";
  hasCause = false;
  test = "";
  /** @type {number[]} */
  signed = [];
  /** @type {number | undefined} */
  about;
  /** @type {Squeezed | undefined} */
  #squeezed;

  /** @param {Partial<Message>} fields */
  constructor(fields) {
    Object.assign(this, fields);
  }

  /** @param {Partial<Message>} changes */
  with(changes) {
    return new Message({ ...this, ...changes });
  }

  get squeezed() {
    this.#squeezed ??= new Squeezed(this.text);
    return this.#squeezed;
  }

  get className() {
    return lower(this.errorClass.slice(this.errorClass.lastIndexOf(".") + 1)).replace(/^_+/, "");
  }

  get leadsOn() {
    return this.hasCause || this.text.endsWith(":");
  }

  get isRaised() {
    return Boolean(this.frames.length || (this.errorClass && !this.className.endsWith("warning")));
  }
}
