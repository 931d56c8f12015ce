// Results as elements. Text from a paste or a record is only ever set as text.

import { ROOT } from "./client.js";

/** @import {Piece} from "../match/values.js" */
/** @import {Result, Row} from "./results.js" */

const LONGEST_TITLE = 220;

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Partial<HTMLElementTagNameMap[T]>} properties @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A message with its holes marked. @param {Piece[]} pieces @param {boolean} isOwn They hold the reader's values. */
export function messageNodes(pieces, isOwn, most = Infinity) {
  const nodes = [];
  for (const [text, hole] of pieces) {
    const shown = text.length > most ? `${text.slice(0, most)}…` : text;
    nodes.push(hole ? element("var", isOwn ? { title: hole } : {}, shown) : shown);
    most -= text.length;
    if (most < 0) break;
  }
  return nodes;
}

/** Backticks become code. @param {string} text */
export function proseNodes(text) {
  return text.split("`").map((piece, n) => (n % 2 ? element("code", {}, piece) : piece));
}

/** @param {Element} status @param {Element} list @param {Result} result */
export function render(status, list, { status: text, rows, steps = [] }) {
  const linkClass = list.getAttribute("data-link-class") ?? "";
  const advice = steps.map(({ text, url }) =>
    element(
      "li",
      { className: "errdex-step" },
      url ? element("a", { href: new URL(url, ROOT).href, rel: "noreferrer" }, text) : text,
    ),
  );
  list.replaceChildren(
    ...rows.map((row) => element("li", {}, link(row, linkClass), row.cure ? cure(row.cure) : "")),
    ...advice,
  );
  status.textContent = text;
}

/** What does not fit, and the commands that mend it. @param {import("../match/diagnosis.js").Diagnosis} diagnosis */
export function cure({ problems, commands, note }) {
  return element(
    "div",
    { className: "errdex-cure" },
    problems.length
      ? element("ul", {}, ...problems.map((each) => element("li", {}, ...proseNodes(each))))
      : "",
    ...commands.map((each, n) => command(each, n ? "Or" : "Install")),
    note ? element("p", { className: "errdex-sign" }, ...proseNodes(note)) : "",
  );
}

/** As in the templates. `command.js` works its buttons. @param {string} text @param {string} label */
function command(text, label) {
  const buttons = ["uv", "Copy"].map((name) => element("button", { type: "button", name }, name));
  buttons[0].ariaPressed = "false";
  return element(
    "figure",
    { className: "errdex-code errdex-command" },
    element("figcaption", {}, label, ...buttons),
    element("pre", {}, element("code", {}, text)),
  );
}

/** @param {Row} row @param {string} className */
function link({ path, title, wording, note, passage, labels, isProse, own }, className) {
  const text = element(
    "span",
    { className: isProse ? "errdex-title" : "errdex-text" },
    ...messageNodes(title, Boolean(own), LONGEST_TITLE),
  );
  const marked = (passage ?? []).map((piece, n) => (n % 2 ? element("mark", {}, piece) : piece));
  const chips = labels.flatMap((label, n) => [
    " ",
    element("i", { className: !n && own?.confidence === "exact" ? "good" : "" }, label),
  ]);
  const page = wording
    ? element(
        "small",
        { className: "errdex-text errdex-wording" },
        "Page: ",
        ...messageNodes(wording, false, LONGEST_TITLE),
      )
    : "";
  const facts = note
    ? element("span", { className: "errdex-computed-note" }, "Computed: ", ...proseNodes(note))
    : "";
  const href = new URL(path, ROOT).href;
  return element(
    "a",
    { href, className },
    text,
    page,
    facts,
    marked.length ? element("span", { className: "errdex-passage" }, ...marked) : "",
    element("small", { className: "errdex-labels" }, ...chips),
  );
}
