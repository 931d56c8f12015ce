// What is known of the reader's releases, brought to bear on a page that fits their paste.

import { has, newest, oldest, packageKey } from "./compatibility.js";
import { askingFrame, ofName, ofRareName, ofSolution } from "./demand.js";
import { clashing, diagnose } from "./diagnosis.js";
import { fitting, movedLine } from "./fingerprints.js";
import { held } from "./lists.js";
import { isOfAClass } from "./names.js";
import { Bounds, rules } from "./rules.js";
import { PYTHON } from "./situation.js";
import { filled, listed } from "./text.js";

/** @import {Demand, Diagnosis} from "./diagnosis.js" */
/** @import {Load, Page} from "./index.js" */
/** @import {Message} from "./message.js" */
/** @import {NameHistory} from "./names.js" */
/** @typedef {"nothing" | "code" | "library" | "clash"} Blame */

/** @param {Diagnosis} found @param {string} note */
const noted = (found, note) => ({ ...found, note: `${note} ${found.note}`.trim() });

export class Environment {
  /** @type {Map<string, Diagnosis>} */
  #diagnoses = new Map();

  /** @param {import("./situation.js").Situation} situation @param {import("./compatibility.js").Compatibility} table @param {Load} load */
  constructor(situation, table, load) {
    this.situation = situation;
    this.table = table;
    this.load = load;
    this.clashes = clashing(situation.releases, table);
    /** @type {Map<string, string[]>} */
    this.versions = new Map();
    for (const [key, version] of new Map(situation.stated).set(PYTHON, situation.python))
      if (version) this.versions.set(key, [version]);
    for (const name of Object.keys(situation.releases))
      this.versions.set(packageKey(name), situation.ends(table.packages[name]));
  }

  /** @param {Demand} asked */
  diagnosis(asked) {
    const key = JSON.stringify(asked, (_, value) => (typeof value === "bigint" ? `${value}` : value));
    return held(this.#diagnoses, key, () => diagnose(this.situation, asked, this.table));
  }

  /**
   * @param {Page | undefined} page @param {Message} message @param {NameHistory | undefined} known
   * @param {import("./advise.js").Shown[]} shown @returns {[Diagnosis, Blame]}
   */
  assess(page, message, known, shown) {
    const { situation, table } = this;
    const rare = ofRareName(message, situation, table);
    if (rare.clashes) return [this.diagnosis(rare), "clash"];
    const installs = page?.solutions.map((each) => each.install ?? []) ?? [];
    const isMissing = known && !message.className.endsWith("warning");
    const named = isMissing ? ofName(known, installs, message.frames, situation, table) : {};
    let blame = known && named.have ? this.#blameFor(known, message) : "nothing";
    const number = shown[0]?.solution ?? 0;
    const isForALibrary = shown.length === 1 && page?.solutions[number].when?.every((test) => test.frames);
    if (blame === "library" && !isForALibrary) {
      const found = this.diagnosis(named);
      return [named.clashes ? found : forAnUnknownAsker(found), blame];
    }
    if (blame === "library") blame = "code";
    if (installs[number]?.length && !named.clashes) {
      const found = this.diagnosis({ ...ofSolution(installs[number], situation, table), have: named.have });
      const isOneOfSeveral =
        blame !== "code" && (shown.length || installs.length) > 1 && found.commands.length;
      return [noted(found, isOneOfSeveral ? rules.releaseWords.forTheFirst : ""), blame];
    }
    if (blame !== "code") return this.#unasked(page, message);
    const found = this.diagnosis(named);
    const isUnseen = found.note === rules.releaseWords.onlyAnEdit && !message.frames.length;
    return [isUnseen ? { ...found, note: rules.releaseWords.noWayBack } : found, blame];
  }

  /** @param {NameHistory} known @returns {NameHistory} */
  forAnUnseenLine(known) {
    const { upgradeTheAsker, before, one, usedBy, firstToNeed } = rules.releaseWords;
    const owner = this.table.packages[known.package];
    const isGone = !has(owner.within(known.spans), newest(owner.every));
    const edges = this.table.all.flatMap((asker) => {
      const needing = asker.within(known.askers[asker.name] ?? []);
      const edge = needing && (isGone ? newest(needing) + 1 : oldest(needing));
      const first = edge && asker.releases[edge];
      return first ? [filled(isGone ? before : one, { title: asker.title, first })] : [];
    });
    const said = isGone && known.spans.length ? [upgradeTheAsker] : [];
    if (edges.length)
      said.push(filled(isGone ? usedBy : firstToNeed, { releases: listed(edges.slice(0, Bounds.askers)) }));
    return { ...known, text: [known.text, ...said].join(" ") };
  }

  /** @param {NameHistory} known @param {Message} message @returns {Blame} */
  #blameFor(known, message) {
    const owner = this.table.packages[known.package];
    if (askingFrame(message.frames, owner)?.installed) return "library";
    if (known.is_sure || !has(owner.within(known.spans), newest(owner.every))) return "code";
    return owner.name in this.situation.releases && !isOfAClass(known) ? "code" : "nothing";
  }

  /** @param {Page | undefined} page @param {Message} message @returns {[Diagnosis, Blame]} */
  #unasked(page, { frames }) {
    const [found, needing] = [this.diagnosis({}), this.clashes.map((each) => each.package)];
    const owners = frames.map((frame) => this.table.owner(frame)?.name ?? "");
    const caller = owners.findLast((name) => !name || name !== this.table.core) ?? "";
    const isInside = owners.some((name) => needing.includes(name));
    if (needing.includes(caller) || (isInside && !page?.isExplained)) return [found, "clash"];
    return [
      isInside || !frames.length ? found : { ...found, commands: [], note: "", python: null },
      "nothing",
    ];
  }

  /** @param {Message} message */
  async changedLine({ frames }) {
    const [{ table, load }, frame] = [this, frames.at(-1)];
    const own = frame && !frame.raises && table.owner(frame);
    const fits = own && (this.situation.releases[own.name] ?? 0n) & (await fitting(frame, own, table, load));
    if (!fits) return "";
    const release = own.releases[newest(fits)];
    const kept = await movedLine(frame.installed, frame.numbered[0], release, own.every, own, table, load);
    const later = own.printed.filter((n) => kept && n > own.releases.indexOf(kept[0]));
    if (!later.length) return "";
    return filled(rules.releaseWords.changed, {
      title: own.title,
      release: own.releases[Math.min(...later)],
    });
  }

  /** @param {Message} message @param {import("./content.js").Advice} advice */
  async source({ frames }, { place = [] }) {
    const [{ table, load }, own, frame] = [this, this.table.packages[place[0]], frames.at(-1)];
    const among = own ? (this.situation.releases[own.name] ?? 0n) & own.tagged : 0n;
    if (!among) return [];
    const fits = frame?.raises && own.owns(frame) ? among & (await fitting(frame, own, table, load)) : 0n;
    let [path, found] = [place[2], /** @type {[string, number] | undefined} */ (undefined)];
    if (frame && fits) [path, found] = [frame.installed, [own.releases[newest(fits)], frame.numbered[0]]];
    else if (own.printed.length)
      found = await movedLine(path, Number(place[3]), place[1], among, own, table, load);
    return found
      ? [filled(own.source, { version: found[0], path, line: `${found[1]}` }), `${own.title} ${found[0]}`]
      : [];
  }
}

/** @param {Diagnosis} found */
function forAnUnknownAsker(found) {
  const { onlyAnEdit, onlyAnUpgrade, unknownAsker } = rules.releaseWords;
  return found.note === onlyAnEdit ? { ...found, note: onlyAnUpgrade } : noted(found, unknownAsker);
}
