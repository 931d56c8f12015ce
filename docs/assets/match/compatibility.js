// Which releases of several packages work together. A set of one package's releases is a number's bits.

import { held } from "./lists.js";
import { plainPath } from "./message.js";
import { ALL, P, rules } from "./rules.js";
import { filled } from "./text.js";

/** @import {Frame} from "./message.js" */
/** @typedef {bigint} Releases */
/** @typedef {Record<string, number>} Stack */
/** @typedef {{package: string, releases: Releases, other: string, others: Releases, kind: string, words: string}} Clash */
/** @typedef {{title: string, packages: string[], extra: string, bundled: string, driver: number, signs: string[], hints: string[]}} Plugin */

/** @param {number} n */
export const only = (n) => 1n << BigInt(n);
/** @param {Releases} releases @param {number} n */
export const has = (releases, n) => Boolean(releases & only(n));
/** @param {Releases} releases */
export const newest = (releases) => (releases ? releases.toString(2).length - 1 : -1);
/** @param {Releases} releases */
export const oldest = (releases) => newest(releases & -releases);
/** @param {Releases} releases */
export const indexes = (releases) => [...Array(newest(releases) + 1).keys()].filter((n) => has(releases, n));
/** @param {Releases[]} sets */
export const union = (sets) => sets.reduce((all, each) => all | each, 0n);
/** @param {string} name */
export const packageKey = (name) => plainPath(name).replaceAll(".", "_");

/** @param {string} version @param {string} other */
export function compared(version, other) {
  const [ours, theirs] = [version, other].map((each) =>
    [...(P.versionNumbers.exec(each)?.[0].split(".") ?? []), 0, 0, 0, 0].slice(0, 4).map(Number),
  );
  return ours.map((number, n) => number - theirs[n]).find(Boolean) ?? 0;
}

/** @param {string} version @param {string} specifier */
export function satisfies(version, specifier) {
  return [...specifier.matchAll(ALL.clause)].every(([, operator, bound]) => {
    const sign = "<=>"[Math.sign(compared(version, bound)) + 1];
    return operator === "!=" ? sign !== "=" : operator.includes(sign);
  });
}

/** @param {Record<string, string>} digits */
const sets = (digits) => new Map(Object.entries(digits).map(([key, each]) => [key, BigInt(`0x${each}`)]));

export class PackageTable {
  /**
   * @param {{name: string, title: string, kind: string, modules: string[], releases: string[], printed: number[], source: string,
   *   tagged: string, has_pages: boolean} & Record<"runs_on" | "needs" | "adds", Record<string, string>>} row
   */
  constructor(row) {
    this.name = row.name;
    this.title = row.title;
    this.kind = row.kind;
    this.modules = row.modules;
    this.releases = row.releases;
    this.runsOn = sets(row.runs_on);
    this.needs = sets(row.needs);
    this.adds = sets(row.adds);
    this.printed = row.printed;
    this.source = row.source;
    this.tagged = BigInt(`0x${row.tagged}`);
    this.hasPages = row.has_pages;
    this.every = only(row.releases.length) - 1n;
  }

  /** @param {string[]} pythons */
  installable(pythons) {
    return union(pythons.map((python) => this.runsOn.get(python) ?? 0n));
  }

  /** @param {string} version */
  locate(version) {
    return only(Math.max(this.releases.filter((each) => compared(each, version) <= 0).length - 1, 0));
  }

  /** @param {string} specifier */
  meeting(specifier) {
    return union(this.releases.map((each, n) => (satisfies(each, specifier) ? only(n) : 0n)));
  }

  /** @param {string[][]} spans */
  within(spans) {
    const ends = spans.map((span) => span.map((each) => this.releases.indexOf(each)));
    return union(ends.map(([first, last]) => only(last + 1) - only(first)));
  }

  /** @param {Frame} frame */
  owns(frame) {
    return this.modules.some((module) => frame.isIn(module));
  }

  /** @param {Releases} releases */
  described(releases) {
    const [first, last] = [this.releases[oldest(releases)], this.releases[newest(releases)]];
    const series = first.split(".").slice(0, 2).join(".");
    let kind = releases === this.every ? "any" : "range";
    if (releases === this.meeting(`>=${series},<${series}.999`)) kind = "series";
    if (first === last) kind = "one";
    return filled(rules.releaseWords[kind], { title: this.title, first, last, series });
  }
}

/** @param {string[]} row @returns {Clash} */
function clashOf([name, releases, other, others, kind, words]) {
  return {
    package: name,
    releases: BigInt(`0x${releases}`),
    other,
    others: BigInt(`0x${others}`),
    kind,
    words,
  };
}

export class Compatibility {
  /** @type {Map<string, Clash[]>} */
  #between = new Map();
  #data;

  /**
   * @param {{core: string, page: number | null, faults: [number, ...string[]][], pythons: string[], printFiles: number, stacks: Stack[], plugins: Plugin[],
   *   packages: ConstructorParameters<typeof PackageTable>[0][], optional: Record<string, string[]>, clashes: string[][], rare: string[][]}} data
   * @param {string[]} using The table lacks the other optional libraries.
   */
  constructor(data, using = []) {
    this.#data = data;
    this.core = data.core;
    this.page = data.page;
    this.faults = data.faults;
    this.pythons = data.pythons;
    this.printFiles = data.printFiles;
    this.stacks = data.stacks;
    this.plugins = data.plugins;
    this.all = data.packages
      .filter(({ name }) => !(name in data.optional) || using.includes(name))
      .map((row) => new PackageTable(row));
    this.packages = Object.fromEntries(this.all.map((each) => [each.name, each]));
    this.rare = data.rare.map(clashOf);
    for (const clash of data.clashes.map(clashOf))
      held(this.#between, `${clash.package} ${clash.other}`, () => []).push(clash);
  }

  /** @param {(part: string) => boolean} isUsed @returns {Compatibility} */
  including(isUsed) {
    const { optional } = this.#data;
    const using = Object.keys(optional).filter((name) => optional[name].some(isUsed));
    return using.length ? new Compatibility(this.#data, using) : this;
  }

  /** @param {string} name */
  named(name) {
    return this.all.find((each) => packageKey(each.name) === packageKey(name));
  }

  /** @param {Frame} frame */
  owner(frame) {
    return this.all.find((each) => each.owns(frame));
  }

  /** @param {string} requirement @returns {[PackageTable, Releases] | undefined} */
  wanted(requirement) {
    const found = this.named(P.requirementName.exec(requirement)?.[0] ?? "");
    return found && [found, found.meeting(requirement)];
  }

  /** @param {Stack} stack */
  pythonsOf(stack) {
    const { name, runsOn } = this.all.find(({ kind }) => kind === "runtime") ?? this.packages[this.core];
    return [...runsOn].flatMap(([python, own]) => (has(own, stack[name]) ? [python] : []));
  }

  /** @param {PackageTable} own */
  usable(own) {
    const cores = this.stacks.map((stack) => only(stack[this.core]));
    const beside = cores.map((core) =>
      own.name === this.core ? core : ~this.ruledOut(this.core, core, own.name, []),
    );
    return (cores.length ? union(beside) : -1n) & own.installable([...own.runsOn.keys()]);
  }

  /** @param {string} name @param {string} other @param {Clash[]} more */
  between(name, other, more) {
    const extra = more.filter((each) => each.package === name && each.other === other);
    return [...extra, ...(this.#between.get(`${name} ${other}`) ?? [])];
  }

  /** @param {string} name @param {Releases} releases @param {string} other @param {Clash[]} more */
  ruledOut(name, releases, other, more) {
    return union([
      ...this.between(name, other, more).map((clash) => (clash.releases & releases ? clash.others : 0n)),
      ...this.between(other, name, more).map((clash) => (clash.others & releases ? clash.releases : 0n)),
    ]);
  }
}
