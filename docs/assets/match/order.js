// Putting the verdicts on a paste's messages into the order in which they help.

import { hasPythonsSentence, isPythons } from "./judge.js";
import { sorted } from "./lists.js";
import { Limits, P } from "./rules.js";

/** @import {Verdict} from "./judge.js" */
/** @import {Message} from "./message.js" */

/** @param {Message[]} messages @param {Verdict[][]} every */
export function order(messages, every) {
  const judged = withoutNotices(messages, every);
  let answers = judged.flatMap(causeFirst);
  const [inner] = answers;
  if (inner && isAnybodys(inner)) answers = sorted(answers, (each) => [!isSureAround(each, inner)]);
  answers = explanationFirst(answers);
  if (answers.some(({ confidence }) => confidence === "exact")) return answers;
  return [...answers, ...judged.flat().filter(isWorthALook)];
}

/** @param {Message[]} messages @param {Verdict[][]} judged */
function withoutNotices(messages, judged) {
  const claims = judged.flat().filter(({ confidence }) => confidence !== "related");
  const routine = claims
    .map(({ fit }) => fit)
    .filter((fit) => fit.wording.page.isRoutine && !fit.message.isRaised);
  /** @param {Verdict} verdict */
  const isNotice = ({ fit }) =>
    routine.some((each) => fit.message === each.message && (fit.overlaps(each) || fit.wraps(each)));
  const hasFailed = messages.some((each) => each.isRaised || P.fatal.test(each.text));
  if (!hasFailed && claims.every(isNotice)) return judged;
  return judged.map((verdicts) => verdicts.filter((verdict) => !isNotice(verdict)));
}

/** @param {Verdict[]} answers */
function explanationFirst(answers) {
  const [error] = answers;
  for (const wanted of error?.fit.wording.page.explainedBy ?? []) {
    const cause = answers.find(({ fit }) => fit.wording.page.id === wanted);
    if (cause)
      return [{ ...cause, standsFor: error.fit.message }, ...answers.filter((each) => each !== cause)];
  }
  return answers;
}

/** @param {Verdict[]} verdicts */
function causeFirst(verdicts) {
  const claims = verdicts.filter(({ confidence }) => confidence !== "related");
  const [best] = claims;
  if (!best) return [];
  const sure = [
    best,
    ...claims
      .slice(1)
      .filter((each) => (each.confidence === "exact" || each.isTied) && !isValueOf(each, best)),
  ];
  const errors = sure.filter(
    ({ fit }) =>
      !(fit.wording.page.isWarning || fit.wording.page.isRoutine) ||
      sure.some((other) => other.fit.wraps(fit) || fit.wraps(other.fit)),
  );
  const lineUp = sorted(errors.length ? errors : sure, ({ fit }) => [fit.first.at]);
  let first = lineUp[best.fit.message.isRaised ? 0 : lineUp.length - 1];
  const { isExplained, library } = first.fit.wording.page;
  if (best.fit.isAppended && !(isExplained && library !== best.fit.wording.page.library)) first = best;
  for (const verdict of lineUp) if (first.fit.wraps(verdict.fit)) first = verdict;
  return [first, ...claims.filter((verdict) => verdict !== first)];
}

/** @param {Verdict} inner @param {Verdict} outer */
function isValueOf({ fit: inner }, { fit: outer }) {
  return outer.first.at < inner.first.at && inner.first.at < outer.last.end && !outer.wraps(inner);
}

/** @param {Verdict} verdict */
function isAnybodys({ fit, proof }) {
  return ["shared", "declared", "anybodys"].includes(proof) || hasPythonsSentence(fit.message);
}

/** @param {Verdict} verdict @param {Verdict} inner */
function isSureAround({ fit, proof }, inner) {
  const isAround = fit.message === inner.fit.message || fit.message.leadsOn;
  const saysMore = proof === "distinctive" && fit.matched >= inner.fit.matched;
  return isAround && saysMore && !fit.wording.page.isWarning;
}

/** @param {Verdict} verdict */
function isWorthALook({ fit, confidence }) {
  const isMuch = fit.matched >= Limits.fragment || (fit.matched >= Limits.telling && fit.isWhole);
  return confidence === "related" && isMuch && !isPythons(fit) && !fit.wording.page.needsEvidence;
}
