// What a message demands of the reader's releases, beyond what the tables know.

import { newest, only } from "./compatibility.js";
import { missingName } from "./names.js";

/** @import {Compatibility, PackageTable, Releases} from "./compatibility.js" */
/** @import {Demand} from "./diagnosis.js" */
/** @import {Frame, Message} from "./message.js" */
/** @import {Situation} from "./situation.js" */

/** @param {Frame[]} frames @param {PackageTable} owner */
export const askingFrame = (frames, owner) => frames.findLast((frame) => !owner.owns(frame));

/**
 * @param {import("./names.js").NameHistory} history @param {string[][]} installs @param {Frame[]} frames @param {Situation} situation
 * @param {Compatibility} table @returns {Demand}
 */
export function ofName(history, installs, frames, situation, table) {
  const owner = table.packages[history.package];
  let having = owner.within(history.spans);
  const lacking = (situation.releases[owner.name] ?? owner.every) & ~having;
  if (!having || !lacking) return {};
  for (const [named, releases] of installs.flat().map((each) => table.wanted(each) ?? []))
    if (named === owner && releases) having = having & releases || having;
  const frame = askingFrame(frames, owner);
  const asker = frame && table.owner(frame);
  if (asker) {
    const [seen, needing] = [
      situation.releases[asker.name] ?? 0n,
      asker.within(history.askers[asker.name] ?? []),
    ];
    const releases = seen & needing || seen || needing;
    const clash = {
      package: asker.name,
      releases: needing | releases,
      other: owner.name,
      others: owner.every & ~having,
    };
    const have = { [asker.name]: releases, [owner.name]: lacking };
    if (releases) return { clashes: [{ ...clash, kind: "lacks", words: history.name }], have };
  }
  return { wants: { [owner.name]: having }, have: { [owner.name]: lacking } };
}

/** @param {Message} message @param {Situation} situation @param {Compatibility} table @returns {Demand} */
export function ofRareName(message, { releases }, table) {
  const spelling = `.${missingName(message)[1].split(".").at(-1)}`;
  for (const clash of table.rare) {
    const frame = askingFrame(message.frames, table.packages[clash.other]);
    if (!frame || !table.packages[clash.package].owns(frame) || !clash.words.endsWith(spelling)) continue;
    const have = {
      [clash.package]: (releases[clash.package] ?? -1n) & clash.releases,
      [clash.other]: (releases[clash.other] ?? -1n) & clash.others,
    };
    if (Object.values(have).every(Boolean)) return { clashes: [clash], have };
  }
  return {};
}

/** @param {string[]} install @param {Situation} situation @param {Compatibility} table @returns {Demand} */
export function ofSolution(install, situation, table) {
  /** @type {Record<string, Releases>} */
  const wants = {};
  for (const [{ name, every, kind }, releases] of install
    .map((each) => table.wanted(each))
    .filter((each) => each !== undefined)) {
    const own = situation.releases[name] ?? 0n;
    const others = own && kind === "library" ? -only(newest(own) + 1) : ~own;
    wants[name] = releases === every ? releases & others || releases : releases;
  }
  return { wants };
}
