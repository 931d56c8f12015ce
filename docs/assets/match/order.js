// Putting the verdicts on a paste's messages into the order in which they help.

import { hasPythonsSentence, isPythons } from "./judge.js";
import { sorted } from "./lists.js";
import { Limits } from "./rules.js";

/** @import {Verdict} from "./judge.js" */

/** @param {Verdict[][]} judged */
export function order(judged) {
  let answers = judged.flatMap(causeFirst);
  const [inner] = answers;
  if (inner && isAnybodys(inner)) answers = sorted(answers, (each) => [!isSureAround(each, inner)]);
  if (answers.some(({ confidence }) => confidence === "exact")) return answers;
  return [...answers, ...judged.flat().filter(isWorthALook)];
}

/** @param {Verdict[]} verdicts */
function causeFirst(verdicts) {
  const claims = verdicts.filter(({ confidence }) => confidence !== "related");
  const [best] = claims;
  if (!best) return [];
  const sure = [
    best,
    ...claims.slice(1).filter((each) => each.confidence === "exact" && !isValueOf(each, best)),
  ];
  const errors = sure.filter(
    ({ fit }) =>
      !fit.wording.page.isWarning || sure.some((other) => other.fit.wraps(fit) || fit.wraps(other.fit)),
  );
  const lineUp = sorted(errors.length ? errors : sure, ({ fit }) => [fit.first.at]);
  let first = best.fit.isAppended ? best : lineUp[best.fit.message.isRaised ? 0 : lineUp.length - 1];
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
