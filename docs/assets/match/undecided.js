// Any program can raise a plain Python error, so without frames its guides are only offered.

import { hasFault } from "./faults.js";
import { firstOfEachPage, plainHit } from "./hit.js";
import { hasClass } from "./judge.js";
import { sorted } from "./lists.js";

/** @import {Fit} from "./fit.js" */

/** @param {Fit[]} fits @param {import("./faults.js").Versions} versions */
export function undecided(fits, versions) {
  /** @param {Fit} fit */
  const isOpen = ({ wording: { page } }) =>
    page.fault ? hasFault(page.fault, versions) !== false : page.isExplained;
  const found = fits.filter(
    (fit) => fit.isWhole && !fit.stray && hasClass(fit) && !fit.message.frames.length && isOpen(fit),
  );
  return firstOfEachPage(
    sorted(found, ({ wording, matched }) => [Boolean(wording.page.fault), -matched]).map(({ wording }) =>
      plainHit(wording.page, "related", wording.text),
    ),
  );
}
