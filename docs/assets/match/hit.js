// A page with all that a paste shows of it, and with what of that leads.

import { advise } from "./advise.js";
import { NOTHING } from "./diagnosis.js";
import { Evidence } from "./evidence.js";
import { held } from "./lists.js";
import { isOfAClass } from "./names.js";
import { Bounds } from "./rules.js";
import { hasWords } from "./text.js";

/** @import {Environment} from "./environment.js" */
/** @import {Library, Page} from "./index.js" */
/** @import {Confidence, Verdict} from "./judge.js" */
/** @import {Message} from "./message.js" */
/** @import {NameHistory} from "./names.js" */
/**
 * What a paste shows of one page. It is plain data, which a result takes along to that page.
 * @typedef {object} Finding
 * @property {Confidence} confidence
 * @property {import("./values.js").Piece[]} said
 * @property {import("./advise.js").Shown[]} shown
 * @property {import("./message.js").Role} role
 * @property {string} test
 * @property {NameHistory} [history]
 * @property {number[]} ruledOut
 * @property {import("./difference.js").Difference} [difference]
 * @property {boolean} isTied
 * @property {"history" | "releases" | "solution"} [lead]
 * @property {import("./diagnosis.js").Diagnosis} diagnosis
 */
/** @typedef {Finding & {page: Page, wording: string, passage: string[]}} Hit */
/** @typedef {{path: string, title: string, passage: string[], place: number}} Reading */
/** @typedef {{hits: Hit[], isTyped?: boolean, ending?: string, package?: string, library?: Library, names?: NameHistory[], readings?: Reading[], sound?: string, hint?: string, needsFrames?: boolean, mayBeSilent?: boolean}} Result */

/** @param {Result} result */
export function isFound({ hits: [best] }) {
  return Boolean(best) && best.confidence !== "related";
}

/** @type {Finding} */
export const NO_PASTE = {
  confidence: "exact",
  said: [],
  shown: [],
  ruledOut: [],
  role: "final",
  test: "",
  isTied: false,
  diagnosis: NOTHING,
};

/** @param {Page} page @param {Confidence} confidence @returns {Hit} */
export function plainHit(page, confidence, wording = page.texts[0]) {
  return { ...NO_PASTE, page, wording, confidence, passage: [] };
}

/**
 * @param {import("./index.js").Wording} wording @param {Finding["shown"]} shown @param {NameHistory | undefined} known
 * @param {string} blame @returns {Finding["lead"]}
 */
function lead(wording, shown, known, blame) {
  const solution = shown.length === 1 ? "solution" : undefined;
  const proven = solution && !shown[0].isLastLeft ? solution : undefined;
  if (blame === "library") return "history";
  if (blame === "clash") return proven ?? "releases";
  if (!known || (known.spans.length && blame === "nothing")) return solution;
  return isGuideTo(wording, known) ? solution : (proven ?? "history");
}

/** @param {import("./index.js").Wording} wording @param {NameHistory} known */
function isGuideTo({ page, text }, known) {
  return page.isExplained && hasWords(text, known.name.match(/\w+(?=(=\))?$)/)?.[0] ?? "");
}

/** @param {Verdict} verdict @param {Message[]} messages @param {NameHistory} [known] @param {Environment} [environment] @returns {Hit} */
export function hitOf({ fit, confidence, isTied = false, standsFor }, messages, known, environment) {
  const [{ page, text }, { message }] = [fit.wording, fit];
  if (confidence === "related") return plainHit(page, confidence, text);
  if (known && isGuideTo(fit.wording, known) && isOfAClass(known)) known = undefined;
  const evidence = new Evidence(fit, messages, environment?.versions);
  const { shown, ruledOut } = advise(evidence);
  const [diagnosis, blame] = environment?.assess(page, message, known, shown) ?? [NOTHING, "nothing"];
  if (known && blame === "code" && !message.frames.length) known = environment?.forAnUnseenLine(known);
  const { role } = standsFor ?? message;
  return {
    page,
    wording: text,
    confidence: role === "final" ? confidence : "likely",
    said: evidence.pieces,
    shown,
    ruledOut,
    difference: evidence.difference,
    role,
    test: message.test,
    history: known,
    isTied,
    lead: lead(fit.wording, shown, known, blame),
    diagnosis,
    passage: [],
  };
}

/** @param {Hit[]} hits */
export function firstOfEachPage(hits) {
  /** @type {Map<string, Hit>} */
  const leads = new Map();
  for (const each of hits) if (each.confidence !== "related") held(leads, each.test, () => each);
  const led = new Set([...leads.values()].map(({ page }) => page.id));
  /** @type {Map<string, Hit>} */
  const others = new Map();
  for (const each of hits) if (!led.has(each.page.id)) held(others, each.page.id, () => each);
  return [...leads.values(), ...[...others.values()].slice(0, Math.max(Bounds.matches - leads.size, 0))];
}
