// An answer in the words that the reader sees. `view.js` puts them on the page.

import { isFound } from "../match/hit.js";
import { rules } from "../match/rules.js";
import { parse } from "../match/text.js";

/** @import {Finding, Hit, Result as Found} from "../match/hit.js" */
/** @import {Piece} from "../match/values.js" */
/**
 * `wording` is the page's own, where the title is a message that only resembles it.
 * @typedef {{path: string, title: Piece[], wording?: Piece[], note?: string, cure?: Finding["diagnosis"], passage?: string[], groups?: string[], labels: string[], isProse?: boolean, own?: Finding}} Row
 */
/**
 * @typedef {object} Result
 * @property {string} status
 * @property {Row[]} rows
 * @property {{text: string, url?: string}[]} [steps] What to do next, where no page matches.
 * @property {boolean} [opens] Enter leads to the first row.
 * @property {boolean} [isEarly] Another result follows, which knows the reader's releases.
 * @property {number[]} [numbers] The rows of a list that a filter found.
 */

const LABELS = { exact: "Exact match", likely: "Likely match", related: "Similar words" };
const ROLES = { final: "", earlier: "an earlier error", aside: "a line that was only printed" };

/** @param {Hit} hit @param {boolean} namesLibrary @param {boolean} [isTyped] @returns {Row} */
export function row(hit, namesLibrary, isTyped) {
  const { page, passage, wording: matched, ...found } = hit;
  // A symptom goes by its title, whichever line of a log has shown it.
  const [wording, own] = page.isSilent ? [page.texts[0], { ...found, said: [] }] : [matched, found];
  const { said, confidence, role, test, history, lead, diagnosis } = own;
  const labels = [
    isTyped && confidence === "related" ? "" : LABELS[confidence],
    test,
    ROLES[role],
    namesLibrary ? page.library.title : "",
    said.length ? "" : page.classes[0],
    kind(page),
    page.isGone ? "gone" : "",
  ];
  /** @type {Piece[]} */
  const blank = parse(wording).map((part) => (typeof part === "string" ? [part, ""] : ["…", part.name]));
  return {
    path: page.path,
    title: said.length ? said : blank,
    wording: said.length && confidence !== "exact" ? blank : undefined,
    note: [history?.text, diagnosis.seen].filter(Boolean).join(" "),
    cure: lead === "releases" ? diagnosis : undefined,
    passage,
    isProse: page.isSilent,
    labels: labels.filter(Boolean),
    own: said.length || lead ? own : undefined,
  };
}

/** @param {Hit["page"]} page */
function kind({ fault, isSilent, isExplained }) {
  if (fault) return `fixed in ${fault[2]}`;
  if (isSilent) return "no error message";
  return isExplained ? "explained" : "";
}

/** @param {import("../match/names.js").NameHistory} history @returns {Row} */
export function nameRow({ name, text, path, library }) {
  return { path, title: [[name, ""]], note: text, labels: ["History of a name", library] };
}

/** @param {import("../match/hit.js").Reading} reading @returns {Row} */
export function readingRow({ path, title, passage }) {
  return {
    path,
    title: [[title, ""]],
    passage,
    labels: [path.startsWith("backgrounds/") ? "Article" : "Manual"],
  };
}

/** @param {Found} answer */
export function describe(answer) {
  const [best] = answer.hits;
  if (answer.sound) return best ? `${answer.sound} ${rules.releaseWords.faults}` : answer.sound;
  if (!isFound(answer)) {
    if (answer.isTyped) return "Pages for these words.";
    if (answer.needsFrames)
      return "Other programs can raise this too. Paste the whole traceback, to tell whether one of these is yours.";
    const raised = answer.package ? ` It was raised in ${answer.package}.` : "";
    return `No page matches this.${raised}${best ? " These have like words, but are not your error." : ""}`;
  }
  if (best.role !== "final") {
    return `What ended the program, ${answer.ending || "the last error"}, has no page. This is for ${ROLES[best.role]}.`;
  }
  const tests = new Set(answer.hits.map(({ test }) => test).filter(Boolean)).size;
  if (tests > 1) return `Answers for ${tests} failed tests.`;
  if (best.isTied) return "Several projects have this message. Choose yours, or paste the whole trace.";
  if (best.page.isSilent) return "This shows no error, but there is a page for what it does show.";
  return best.confidence === "exact" ? "Found it." : "This is likely your error.";
}

/** No address holds anything of the paste's message. @param {Found} answer @param {string | null} requests */
export function nextSteps({ package: name, library, hint, mayBeSilent }, requests) {
  const issues = library
    ? `https://github.com/${library.repo}/issues`
    : `https://github.com/search?type=repositories&q=${encodeURIComponent(name ?? "")}`;
  return [
    ...(hint ? [{ text: hint }] : []),
    ...(name ? [{ text: `Search the issues of ${name}.`, url: issues }] : []),
    ...(mayBeSilent
      ? [{ text: "If it runs, but is wrong or slow, go by what you see.", url: "#symptoms" }]
      : []),
    { text: "Try fewer words, such as the error’s class or the function that failed." },
    ...(requests ? [{ text: "Ask for a page.", url: requests }] : []),
  ];
}
