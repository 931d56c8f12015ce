// The least change after which nothing clashes.

import { has, indexes, newest, oldest, only, union } from "./compatibility.js";
import { sorted, sum } from "./lists.js";

/** @import {Clash, Compatibility, PackageTable, Releases, Stack} from "./compatibility.js" */
/** @typedef {"up" | "down" | "any"} Direction */
/** @typedef {{pythons: string[], have: Record<string, Releases>, wants: Record<string, Releases>, clashes: Clash[], staysNear?: boolean}} Goal */
/** @typedef {{moved: Stack, kept: Record<string, Releases>, pythons: string[], stack: Stack}} Plan */

/** @param {Goal} goal @param {Compatibility} table @returns {Plan[]} */
export function bestPlans(goal, table) {
  const [forward, back] = [best(goal, table, "up"), best(goal, table, "down")];
  const moves = (/** @type {Plan} */ plan) => table.all.map(({ name }) => plan.moved[name]).join();
  if (!forward || !back || moves(forward) === moves(back))
    return [forward ?? back ?? best(goal, table, "any")].filter((plan) => plan !== undefined);
  return sorted([forward, back], ({ moved }) => [
    Object.keys(moved).some((n) => table.packages[n].kind === "library"),
  ]);
}

/** @param {Goal} goal @param {Compatibility} table */
export function pythonsThatServe({ have, wants: asked, clashes }, table) {
  const libraries = Object.keys(have).filter((name) => table.packages[name].kind === "library");
  const wants = { ...Object.fromEntries(libraries.map((name) => [name, -1n])), ...asked };
  return table.pythons.filter(
    (python) => plans({ pythons: [python], have: {}, wants, clashes }, table, "any").next().value,
  );
}

/** @param {Goal} goal @param {Compatibility} table @param {Direction} direction @returns {Plan | undefined} */
function best(goal, table, direction) {
  const libraries = table.all.filter(({ kind }) => kind === "library");
  const own = goal.have[table.core] ?? 0n;
  return sorted(plans(goal, table, direction), ({ moved, kept, stack }) => [
    !has(own, stack[table.core] ?? 0),
    sum(Object.keys(moved).map((name) => name in goal.have)),
    sum(
      libraries
        .filter(({ name }) => name in kept && name in stack)
        .map(({ name }) => Math.min(...indexes(kept[name]).map((n) => Math.abs(n - stack[name])))),
    ),
    goal.staysNear ? Math.max((stack[table.core] ?? 0) - newest(own), 0) : 0,
    sum(libraries.map(({ hasPages, name }) => hasPages && !(name in stack))),
  ])[0];
}

/** @param {Goal} goal @param {Compatibility} table @param {Direction} direction */
function* plans(goal, table, direction) {
  const [core, stacks] = [goal.have[table.core] ?? 0n, table.stacks.toReversed()];
  const starts = stacks
    .filter((stack) => table.pythonsOf(stack).some((python) => goal.pythons.includes(python)))
    .map((stack) => ({ stack, target: only(stack[table.core]) }));
  if (core || !stacks.length)
    starts.unshift({
      stack: stacks.find((each) => each[table.core] <= newest(core)) ?? stacks.at(-1) ?? {},
      target: 0n,
    });
  for (const { stack, target } of starts) {
    /** @type {string[]} */
    const loose = [];
    const attempt = () => new Attempt(goal, table, direction, stack, loose).run(target);
    let ended = attempt();
    for (; Array.isArray(ended) && ended.length; ended = attempt()) loose.push(...ended);
    if (Array.isArray(ended)) continue;
    yield ended;
    if (!target) return;
  }
}

class Attempt {
  /** @type {Record<string, Releases>} */
  chosen = {};
  /** @type {Stack} */
  moved = {};

  /** @param {Goal} goal @param {Compatibility} table @param {Direction} direction @param {Stack} stack @param {string[]} loose */
  constructor(goal, table, direction, stack, loose) {
    this.goal = goal;
    this.table = table;
    this.direction = direction;
    this.stack = stack;
    this.loose = loose;
    this.pythons = goal.pythons;
  }

  /** A plan, or the packages whose staying blocked one. @param {Releases} target @returns {Plan | string[]} */
  run(target) {
    const { goal, chosen, moved } = this;
    const { core, all } = this.table;
    const ordered = sorted(all, ({ name }) => [
      name !== core,
      !(name in goal.wants),
      this.loose.includes(name),
    ]);
    const next = () => ordered.find((each) => this.#isOpen(each));
    for (let open = next(); open; open = next()) {
      const [name, own] = [open.name, goal.have[open.name] ?? 0n];
      let possible = (goal.wants[name] ?? -1n) & (name === core ? target || own : -1n);
      const allowed = possible & ~this.#ruledOut(name, Object.keys(chosen));
      const isLoose = this.loose.includes(name) || (open.kind === "runtime" && core in moved);
      if (own && !(own & ~allowed) && !isLoose) {
        chosen[name] = own;
        continue;
      }
      possible &= name !== core || target ? this.#reachable(open) : 0n;
      if (!(possible & allowed)) {
        const kept = Object.keys(chosen).filter((each) => !(each in moved) && each !== core);
        return kept.filter((each) => this.#ruledOut(name, [each]) & possible && !this.loose.includes(each));
      }
      this.#move(open, possible & allowed);
    }
    const kept = Object.fromEntries(Object.entries(chosen).filter(([name]) => !(name in moved)));
    return { moved, kept, pythons: this.pythons, stack: this.stack };
  }

  /** @param {PackageTable} own */
  #isOpen({ name }) {
    const isGiven = name === this.table.core || name in this.goal.have || name in this.goal.wants;
    return !(name in this.chosen) && (isGiven || this.#isPulledIn(name));
  }

  /** @param {string} name */
  #isPulledIn(name) {
    const { packages, core } = this.table;
    if (!(core in this.moved) && core in this.chosen && packages[core].needs.has(name))
      return this.#isDisturbed(packages[name]);
    const askers = Object.keys(core in this.moved ? this.chosen : this.moved);
    return askers.some((each) => (packages[each].needs.get(name) ?? 0n) & this.chosen[each]);
  }

  /** @param {PackageTable} own */
  #isDisturbed({ kind, needs }) {
    const changing = Object.keys({ ...this.moved, ...this.goal.wants }).filter(
      (each) => this.table.packages[each].kind === "compiled",
    );
    return kind === "compiled" && changing.some((each) => this.direction !== "up" || needs.has(each));
  }

  /** @param {string} name @param {string[]} by */
  #ruledOut(name, by) {
    return union(by.map((other) => this.table.ruledOut(other, this.chosen[other], name, this.goal.clashes)));
  }

  /** @param {PackageTable} open */
  #reachable(open) {
    const [own, installable] = [this.goal.have[open.name], open.installable(this.pythons)];
    if (!own || this.direction === "any") return installable;
    if (this.direction === "up") return installable & -only(oldest(own));
    const isOld = newest(own) < (this.stack[open.name] ?? 0) && !(open.name in this.goal.wants);
    return installable & (isOld ? own : only(newest(own) + 1) - 1n);
  }

  /** @param {PackageTable} open @param {Releases} among */
  #move(open, among) {
    const aim = this.stack[open.name] ?? open.releases.length;
    const [index] = sorted(indexes(among).reverse(), (n) => [Math.abs(n - aim)]);
    this.chosen[open.name] = only(index);
    if (this.goal.have[open.name] === only(index)) return;
    this.moved[open.name] = index;
    this.pythons = this.pythons.filter((python) => has(open.installable([python]), index));
  }
}
