// Judging one message's fits: how sure each makes us, and which is the better of two.

import { sorted, sum } from "./lists.js";
import { depth, namesLibrary, origin } from "./origin.js";
import { Limits, rules } from "./rules.js";
import { hasInOrder, lower, squeeze, words } from "./text.js";

/** @import {Fit} from "./fit.js" */
/** @import {Library} from "./index.js" */
/** @import {Origin} from "./origin.js" */
/** @typedef {"exact" | "likely" | "related"} Confidence */
/** @typedef {{fit: Fit, proof: string, confidence: Confidence, score: number, evidence: string, isTied?: boolean, standsFor?: import("./message.js").Message}} Verdict */

/** @type {string[][] | undefined} */
let sentences;

/** Python's own, each with its class. The rules are not there yet when this file is loaded. */
function pythons() {
  sentences ??= Object.entries(rules.pythonsSentences).map(([text, name]) => [squeeze(text), lower(name)]);
  return sentences;
}

/** @param {Fit[]} fits @param {(fit: Fit) => boolean} isShown */
export function judge(fits, isShown) {
  if (!fits.length) return [];
  const libraries = new Set(fits.map((fit) => fit.wording.page.library));
  const [innermost] = sorted(libraries, (library) => [-depth(library, fits[0].message)]);
  const verdicts = fits.map((fit) => verdict(fit, innermost, isShown));
  return contest(
    sorted(verdicts, ({ score, fit: { wording, message } }) => [
      -score,
      -depth(wording.page.library, message),
      wording.page.isGone,
      !wording.page.isCommon,
      -wording.fixed.length,
    ]),
  );
}

/** @param {Fit} fit @param {Library} innermost @param {(fit: Fit) => boolean} isShown @returns {Verdict} */
function verdict(fit, innermost, isShown) {
  let where = origin(fit);
  if (fit.wording.page.needsEvidence) where = fit.isWhole && isShown(fit) ? "raised" : "others";
  const proof = fit.isWhole ? wholeWords(fit, where) : partialWords(fit);
  const { library, isExplained } = fit.wording.page;
  const signs = [
    where === "raised",
    library === innermost && depth(library, fit.message) > 0,
    where === "named" || fit.message.signed.includes(library.number),
    hasClass(fit),
    fit.isWhole,
    fit.isWhole && !fit.stray,
    fit.isWhole && fit.isVerbatim,
  ];
  const letters = Math.max(fit.matched - fit.missing - fit.inserted, fit.matched >> 1);
  const score = letters + Limits.sign * sum([...signs, isExplained]);
  return {
    fit,
    proof,
    confidence: rules.confidence[proof][where],
    score,
    evidence: `${[where, letters, signs]}`,
  };
}

/** @param {Fit} fit @param {Origin} where */
function wholeWords(fit, where) {
  const { wording } = fit;
  const [distinctive, theMessage] = [isDistinctive(fit), isTheMessage(fit, where)];
  if (wording.page.isDeclared) return distinctive || theMessage ? "declared" : "stray";
  if (distinctive && !wording.isShared && !isPythons(fit)) return "distinctive";
  if (!theMessage || (where === "unknown" && hasOtherClass(fit))) return "stray";
  const commonplace = rules.commonplace.split(" ");
  if (isPythons(fit) || words(wording.spoken).every((word) => commonplace.includes(word))) return "anybodys";
  if (wording.isShared) return "shared";
  const isMostlyHoles = fit.opensWithHole && fit.line[1] - fit.line[0] - wording.size > wording.size;
  if (wording.size < Limits.telling && isMostlyHoles) return "declared";
  return wording.size >= Limits.telling && !isMostlyHoles ? "short" : "slight";
}

/** @param {Fit} fit */
function partialWords(fit) {
  if (fit.matched < Limits.scrap || isPythons(fit)) return "stray";
  const isShared = fit.wording.isShared && fit.message.errorClass;
  const mayLackName = fit.stray || (fit.head && fit.opensWithHole);
  const isDoubtful = isShared || fit.wording.page.isDeclared || (mayLackName && namesLibrary(fit.wording));
  const isCut = !fit.missing && !fit.inserted;
  if (fit.matched < (isCut ? leastIfCut(fit) : leastIfReworded(fit))) return "stray";
  if (fit.matched >= Limits.long && !isDoubtful) return isCut ? "long-cut" : "part";
  if (isCut) return isDoubtful ? "doubtful" : "part";
  const hasOtherSubject = fit.head && !fit.isCutBefore && fit.first.at > fit.line[0];
  return hasOtherSubject ? "stray" : "doubtful";
}

/** @param {Fit} fit */
function leastIfCut(fit) {
  if (fit.stray) return Limits.fragment;
  return fit.opensWithHole && fit.message.errorClass ? Limits.distinctive : 0;
}

/** @param {Fit} fit */
function leastIfReworded(fit) {
  const changed = Math.max(fit.missing - fit.tail, fit.inserted);
  return Math.max(Limits.fragment, Limits.found_per_change * changed);
}

/** @param {Fit} fit */
export const isItsOwn = (fit) => wholeWords(fit, "unknown") === "distinctive";

/** @param {Fit} fit */
function isDistinctive(fit) {
  const { size, pieces } = fit.wording;
  const standsOut = size >= Limits.fragment || !fit.stray || fit.isPunctuatedAlike;
  return size >= Limits.distinctive && pieces.some((piece) => piece.length >= Limits.telling) && standsOut;
}

/** @param {Fit} fit */
export function isPythons(fit) {
  const found = fit.runs.map((run) => fit.message.squeezed.letters.slice(run.at, run.end));
  return pythons().some(
    ([sentence, name]) => hasInOrder(sentence, found) && (fit.message.className === name || !hasClass(fit)),
  );
}

/** @param {import("./message.js").Message} message */
export function hasPythonsSentence(message) {
  return pythons().some(([sentence]) => message.squeezed.letters.includes(sentence));
}

/** @param {Fit} fit @param {Origin} where */
function isTheMessage(fit, where) {
  const starts = fit.opensWithHole || fit.first.at === fit.line[0];
  const mayGoOn = fit.isClosed && (fit.wording.size >= Limits.distinctive || where === "named");
  return starts && (!fit.stray || mayGoOn) && fit.isPunctuatedAlike;
}

/** @param {Fit} fit */
export const hasClass = (fit) => fit.wording.page.hasClass(fit.message.className);

/** @param {Fit} fit */
const hasOtherClass = (fit) =>
  fit.message.isRaised && !fit.line[0] && fit.wording.page.classes.length && !hasClass(fit);

/** @param {Verdict[]} verdicts @returns {Verdict[]} */
function contest(verdicts) {
  /** @type {Verdict[]} */
  const winners = [];
  /** @type {{rival: Verdict, better: Verdict}[]} */
  const rivals = [];
  for (const claim of verdicts.filter(({ confidence }) => confidence !== "related")) {
    const better = winners.find((winner) => winner.fit.overlaps(claim.fit));
    if (better && better.score - claim.score < Limits.rival) rivals.push({ rival: claim, better });
    else if (!better && (!winners.length || ["distinctive", "short", "long-cut"].includes(claim.proof)))
      winners.push(claim);
  }
  /** @param {Verdict} winner */
  const isCrowded = (winner) => {
    const pages = new Set(
      rivals.filter(({ better }) => better === winner).map(({ rival }) => rival.fit.wording.page),
    );
    pages.delete(winner.fit.wording.page);
    return !winner.fit.isWhole && winner.fit.matched < Limits.long && pages.size >= Limits.crowd;
  };
  /** @param {Verdict} winner */
  const isTied = (winner) =>
    rivals.some(
      ({ rival, better }) =>
        better === winner &&
        rival.evidence === winner.evidence &&
        rival.fit.wording.page.library !== winner.fit.wording.page.library,
    );
  const sure = winners.filter((winner) => !isCrowded(winner));
  const offered = rivals.filter(({ better }) => sure.includes(better)).map(({ rival }) => rival);
  const others = verdicts.filter((each) => !sure.includes(each) && !offered.includes(each));
  /** @param {Verdict[]} some @param {Confidence} confidence */
  const as = (some, confidence) => some.map((each) => ({ ...each, confidence }));
  const leads = sure.flatMap((each) => (isTied(each) ? as([{ ...each, isTied: true }], "likely") : [each]));
  return [...leads, ...as(offered, "likely"), ...as(others, "related")];
}
