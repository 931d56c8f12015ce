// The known bugs of libraries that a paste may show.

import { advise } from "./advise.js";
import { compared, packageKey } from "./compatibility.js";
import { isItsOwn } from "./judge.js";
import { sorted } from "./lists.js";

/** @import {Evidence} from "./evidence.js" */
/** @import {Verdict} from "./judge.js" */
/** @typedef {Map<string, string[]>} Versions */

/** Undefined means that the reader's release may have it. @param {string[]} fault @param {Versions} versions */
export function hasFault([name, since, fixed], versions) {
  const ends = versions.get(packageKey(name));
  if (!ends) return;
  if (compared(ends[0], fixed) >= 0) return false;
  return (compared(ends[0], since) >= 0 && compared(ends[ends.length - 1], fixed) < 0) || undefined;
}

/** @param {Versions} versions @param {import("./compatibility.js").Compatibility} table */
export function knownFaults(versions, table) {
  return table.faults.flatMap(([page, ...fault]) => (hasFault(fault, versions) ? [page] : []));
}

/** @param {Verdict[]} verdicts @param {Evidence[]} faults */
export function withFaults(verdicts, faults) {
  const [best] = verdicts;
  const isExplained = Boolean(best) && best.confidence !== "related" && best.fit.wording.page.isExplained;
  const found = faults.flatMap((each) => verdict(each, isExplained) ?? []);
  return [...sorted(found, ({ confidence, score }) => [confidence !== "exact", -score]), ...verdicts];
}

/** @param {Evidence} evidence @param {boolean} isExplained @returns {Verdict | undefined} */
function verdict(evidence, isExplained) {
  const { fit } = evidence;
  const isHad = hasFault(fit.wording.page.fault ?? [], evidence.releases);
  if (isHad === false || !fit.isWhole || fit.message.role !== "final") return;
  const isShown = advise(evidence).shown.length > 0;
  if (!isShown && (fit.message.frames.length || isExplained || !(isHad || isItsOwn(fit)))) return;
  const confidence = isShown && isHad ? "exact" : "likely";
  return { fit, proof: "distinctive", confidence, score: fit.matched, evidence: "" };
}
