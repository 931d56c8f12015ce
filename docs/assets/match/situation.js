// What is known of the reader's environment. A missing fact rules nothing out.

import { plainLines, withoutPrefixes } from "./clean.js";
import { newest, oldest, packageKey } from "./compatibility.js";
import { fitting } from "./fingerprints.js";
import { Bounds, P } from "./rules.js";
import { hasWords } from "./text.js";

/** @import {Compatibility, PackageTable, Releases} from "./compatibility.js" */
/** @import {Load} from "./index.js" */
/** @import {Frame} from "./message.js" */
/** @typedef {[string, string][]} Stated */

export const [PYTHON, DRIVER] = ["python", "driver"];

export class Situation {
  python = "";
  driver = 0;
  /** @type {Record<string, Releases>} */
  releases = {};
  /** @type {Record<string, string>} */
  versions = {};
  /** @type {string[]} */
  listed = [];
  extra = "";
  /** @type {Map<string, string>} */
  stated = new Map();
  /** @type {string[]} */
  framed = [];

  /** @param {PackageTable} own */
  described(own, releases = this.releases[own.name]) {
    const version = this.versions[own.name];
    return version ? `${own.title} ${version}` : own.described(releases);
  }

  /** @param {PackageTable} own */
  ends({ name, releases }) {
    return [oldest, newest].map((end) => this.versions[name] ?? releases[end(this.releases[name])]);
  }
}

/** @param {string} paste @returns {Stated} */
export function statedIn(paste) {
  const lines = withoutPrefixes(plainLines(paste));
  const found = (/** @type {RegExp} */ pattern) =>
    lines.map((line) => pattern.exec(line)).filter((row) => row !== null);
  return [
    ...found(P.packageRow).map((row) => /** @type {Stated[0]} */ ([row[1], row[2]])),
    ...found(P.driverVersion).map((row) => /** @type {Stated[0]} */ ([DRIVER, row[1]])),
  ];
}

/** @param {Stated} stated @param {Frame[]} frames @param {string} paste @param {import("./names.js").NameHistory | undefined} known @param {Compatibility} table @param {Load} load */
export async function situationOf(stated, frames, paste, known, table, load) {
  const found = new Situation();
  const { releases, versions } = found;
  for (const [name, version] of stated) {
    const own = table.named(name);
    if (!own) continue;
    releases[own.name] = (releases[own.name] ?? 0n) | own.locate(version);
    versions[own.name] = (versions[own.name] ?? version) === version ? version : "";
  }
  for (const [name, fits] of await traced(frames, table, load)) {
    const having = known?.is_sure && known.package === name ? table.packages[name].within(known.spans) : 0n;
    if (having !== table.packages[name].every && !(fits & ~having)) continue;
    if (!((releases[name] ?? 0n) & fits)) delete versions[name];
    releases[name] = (releases[name] ?? 0n) & fits || fits;
  }
  const text = paste.slice(-Bounds.characters);
  for (const { packages, signs } of table.plugins)
    if (signs.some((each) => hasWords(text, each)))
      releases[packages[0]] ??= table.packages[packages[0]].every;
  let shown = table.plugins.filter(({ packages }) => releases[packages[0]]);
  if (!shown.length) shown = table.plugins.filter(({ hints }) => hints.some((each) => hasWords(text, each)));
  const others = new Map(stated.map(([name, version]) => [packageKey(name), version]));
  const path = [text, ...frames.map((frame) => frame.path)]
    .map((each) => P.pythonPath.exec(each))
    .findLast(Boolean);
  const python = path ? `3.${path[1]}` : (others.get(PYTHON) ?? "").split(".").slice(0, 2).join(".");
  const core = table.packages[table.core];
  if (releases[table.core] && table.pythons.includes(python) && !(core.name in versions))
    releases[core.name] =
      releases[core.name] & (core.installable([python]) | ~core.installable(table.pythons)) ||
      releases[core.name];
  const isWhole = table.all.every(({ kind, name }) => kind !== "compiled" || others.has(packageKey(name)));
  return Object.assign(found, {
    python,
    driver: Number.parseInt(others.get(DRIVER) ?? "0", 10),
    releases: Object.fromEntries(
      table.all.flatMap(({ name }) => (releases[name] ? [[name, releases[name]]] : [])),
    ),
    versions: Object.fromEntries(Object.entries(versions).filter(([, version]) => version)),
    listed: isWhole ? [...others.keys()] : [],
    extra: shown.length === 1 ? shown[0].extra : "",
    stated: others,
    framed: frames.flatMap((frame) => table.owner(frame)?.name ?? []),
  });
}

/** @param {Frame[]} frames @param {Compatibility} table @param {Load} load */
async function traced(frames, table, load) {
  const distinct = new Map(
    frames.filter((f) => table.owner(f)).map((f) => [`${f.installed} ${f.numbered}`, f]),
  );
  const asked = [...distinct.values()].slice(-Bounds.fingerprints).map(async (frame) => {
    const own = /** @type {PackageTable} */ (table.owner(frame));
    return { name: own.name, fits: await fitting(frame, own, table, load) };
  });
  /** @type {Map<string, Releases>} */
  const found = new Map();
  for (const { name, fits } of await Promise.all(asked))
    if (fits) found.set(name, (found.get(name) ?? fits) & fits);
  return [...found].filter(([, fits]) => fits);
}
