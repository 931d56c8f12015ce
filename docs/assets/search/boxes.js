// The searches outside the header: the home page's paste box, and the 404 page.

import { ask, ROOT } from "./client.js";
import { Field } from "./field.js";
import { render } from "./view.js";

/** @param {string} name */
const partsOf = (name) =>
  /** @type {[Element, Element]} */ ([...document.querySelectorAll(`#${name}-status, #${name}-results`)]);

/** @param {HTMLTextAreaElement} box */
export function setUpPasteBox(box) {
  const field = new Field(box, ...partsOf("paste"));
  // A paste anywhere on the page is meant for the box.
  document.addEventListener("paste", (event) => {
    if (event.target instanceof Element && event.target.closest("input, textarea")) return;
    box.focus();
    field.paste(event);
  });
  const text = box.value || field.kept;
  if (text) field.fill(text);
}

export function suggestPages() {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (
    document.querySelectorAll("#not-found-places a")
  );
  const places = [...links].map((link) => link.pathname.slice(ROOT.pathname.length));
  const path = location.pathname.replace(/%[0-9a-f]{2}/gi, "-");
  ask(path, (result) => render(...partsOf("not-found"), result), { places });
}
