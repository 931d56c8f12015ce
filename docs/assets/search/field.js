// What the home page's box and the header's field have in common.

import { ask, hasFailed, start } from "./client.js";
import { handOver, keep, kept, whenForgotten } from "./own.js";
import { render } from "./view.js";

/** @import {Result} from "./results.js" */

const PATIENCE_MILLISECONDS = 150;

export class Field {
  /** The text that was last asked about. */
  text = "";
  /** @type {Result | undefined} The answer to it, once that has come. */
  result;
  wantsFirst = false;
  hasAnswered = false;

  /** @param {HTMLInputElement | HTMLTextAreaElement} input @param {Element} status @param {Element} list */
  constructor(input, status, list) {
    this.input = input;
    this.status = status;
    this.list = list;
    const events = /** @type {HTMLElement} */ (input);
    events.addEventListener("focus", start, { once: true });
    for (const type of ["input", "keyup"])
      events.addEventListener(type, () => input.value !== this.text && this.search());
    events.addEventListener("paste", (event) => this.paste(event));
    events.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      if (input.value !== this.text || hasFailed(this.result)) this.search();
      this.wantsFirst = true;
      this.openFirst();
    });
    for (const type of ["click", "auxclick", "contextmenu"])
      list.addEventListener(type, ({ target }) => target instanceof Node && this.leave(target));
    whenForgotten(input.id, () => this.fill(""));
  }

  /** What this field held when the reader left the page. @returns {string | undefined} */
  get kept() {
    return kept(this.input.id);
  }

  /** @param {string | undefined} text */
  keep(text) {
    keep(this.input.id, text);
  }

  /** The reader follows a result. @param {Node} target */
  leave(target) {
    this.keep(this.input.value);
    const row = this.result?.rows[[...this.list.children].findIndex((item) => item.contains(target))];
    if (row) handOver(row.path, row.own);
  }

  /** A paste replaces the one before it. @param {ClipboardEvent} event */
  paste(event) {
    const text = event.clipboardData?.getData("text");
    if (!text) return;
    event.preventDefault();
    this.fill(text);
    this.keep(this.input.value);
  }

  /** A one-line field loses line breaks, so they become a sign that the matcher reads as one. @param {string} text */
  fill(text) {
    this.input.value = this.input instanceof HTMLInputElement ? text.replace(/\r\n|[\r\n]/g, "↵") : text;
    this.search();
  }

  search() {
    const text = this.input.value;
    Object.assign(this, { text, result: undefined, wantsFirst: false });
    const wait = () => render(this.status, this.list, { status: "Loading the search data…", rows: [] });
    if (!this.hasAnswered) wait();
    clearTimeout(this.timer);
    this.timer = setTimeout(wait, PATIENCE_MILLISECONDS);
    ask(text, (result) => {
      clearTimeout(this.timer);
      Object.assign(this, { result, hasAnswered: true });
      render(this.status, this.list, result);
      this.openFirst();
    });
  }

  /** An early Enter waits for the answer to the text as it stands. */
  openFirst() {
    if (!this.wantsFirst || !this.result || this.result.isEarly) return;
    this.wantsFirst = false;
    if (this.result.opens) this.list.querySelector("a")?.click();
  }
}
