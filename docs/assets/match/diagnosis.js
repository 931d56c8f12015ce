// What does not fit in the reader's environment, and which command mends it.

import { has, indexes, only, packageKey } from "./compatibility.js";
import { bestPlans, pythonsThatServe } from "./plan.js";
import { Bounds, rules } from "./rules.js";
import { filled, listed } from "./text.js";

/** @import {Clash, Compatibility, Releases} from "./compatibility.js" */
/** @import {Goal, Plan} from "./plan.js" */
/** @import {Situation} from "./situation.js" */
/**
 * It is plain data, which a result takes along to its page.
 * @typedef {{releases: Record<string, string[]>, seen: string, problems: string[], commands: string[], note: string,
 *   python: string[] | null, renames: Record<string, string>, source: string[]}} Diagnosis
 */
/** @typedef {{wants?: Record<string, Releases>, clashes?: Clash[], have?: Record<string, Releases>}} Demand */

/** @type {Diagnosis} */
export const NOTHING = {
  releases: {},
  seen: "",
  problems: [],
  commands: [],
  note: "",
  python: null,
  renames: {},
  source: [],
};

/** @param {Record<string, Releases>} have @param {Compatibility} table @param {Clash[]} more */
export function clashing(have, table, more = []) {
  /** @type {Clash[]} */
  const found = [];
  for (const [name, own] of Object.entries(have))
    for (const [other, theirs] of Object.entries(have)) {
      const clash = table
        .between(name, other, more)
        .find((each) => each.releases & own && each.others & theirs);
      if (!clash || found.some((each) => each.package === other && each.other === name)) continue;
      if (!indexes(own).some((n) => theirs & ~table.ruledOut(name, only(n), other, more))) found.push(clash);
    }
  return found;
}

/** @param {Situation} situation @param {Demand} demand @param {Compatibility} table @returns {Diagnosis} */
export function diagnose(situation, demand, table) {
  const have = { ...situation.releases, ...demand.have };
  const clashes = clashing(have, table, demand.clashes);
  const { plugin, spare, troubles } = plugins(situation, table);
  const shown = Object.keys(situation.releases).filter(
    (name) => situation.releases[name] !== table.packages[name].every,
  );
  const extras = table.plugins.map(({ extra }) => extra);
  const older = situation.extra ? extras.slice(0, extras.indexOf(situation.extra)) : [];
  const diagnosis = {
    ...NOTHING,
    releases: Object.fromEntries(shown.map((name) => [name, situation.ends(table.packages[name])])),
    seen: seen(situation, shown, have, clashes, table),
    problems: [...clashes.map((each) => problem(each, situation, have, table)), ...troubles],
    renames: Object.fromEntries(older.map((each) => [each, situation.extra])),
  };
  const removed = spare.flatMap(({ packages }) => packages).filter((name) => name in have);
  for (const name of removed) delete have[name];
  const wants = { ...demand.wants };
  if (plugin && !(plugin.packages[0] in have)) wants[plugin.packages[0]] = -1n;
  const isUnmet = Object.entries(wants).some(([name, own]) => !have[name] || have[name] & ~own);
  if (!clashes.length && !removed.length && !isUnmet) return diagnosis;
  const staysNear = table.core in (demand.have ?? {});
  const goal = {
    pythons: pythonsOf(situation, table),
    have,
    wants,
    clashes: demand.clashes ?? [],
    staysNear,
  };
  const found = bestPlans(goal, table);
  if (!found.length) return { ...diagnosis, ...withoutACure(goal, situation, table) };
  const removal = removed.length ? [`pip uninstall -y ${removed.join(" ")}`] : [];
  const isLocal =
    situation.listed.length &&
    !table.plugins.some((each) => situation.listed.includes(packageKey(each.bundled)));
  const extra = plugin && !isLocal ? plugin.extra : "";
  const plans = found.filter((each) => moves(each) || removed.length);
  return {
    ...diagnosis,
    commands: plans.map((each) => [...removal, ...install(each, situation, extra, table)].join(" && ")),
    note: plans.length ? note(plans[0], situation, Boolean(plugin), table) : "",
  };
}

/** @param {Plan} plan */
const moves = (plan) => Object.keys(plan.moved).length > 0;
/** @param {string[]} pythons */
const pythonRange = (pythons) => [...new Set([pythons[0], pythons.at(-1)])].join(" to ");

/** @param {Situation} situation @param {Compatibility} table */
function pythonsOf({ python, releases }, table) {
  if (!table.pythons.length || python) return [table.pythons.length ? python : ""];
  const stacks = table.stacks.filter((stack) => has(releases[table.core] ?? 0n, stack[table.core]));
  const running = table.pythons.filter((each) =>
    stacks.some((stack) => table.pythonsOf(stack).includes(each)),
  );
  return running.length ? running : table.pythons;
}

/** @param {Goal} goal @param {Situation} situation @param {Compatibility} table */
function withoutACure(goal, situation, table) {
  const [python, words] = [pythonsThatServe(goal, table), rules.releaseWords];
  if (!python.length) return { note: words.onlyAnEdit };
  if (python.some((each) => goal.pythons.includes(each))) return { note: words.newEnvironment };
  const yours = situation.python || pythonRange(goal.pythons);
  return { note: filled(words.otherPython, { yours, pythons: pythonRange(python) }), python };
}

/** @param {Situation} situation @param {string[]} shown @param {Record<string, Releases>} have @param {Clash[]} clashes @param {Compatibility} table */
function seen(situation, shown, have, clashes, { packages, core }) {
  const pair = clashes
    .map((each) => [each.package, each.other])
    .find((two) => two.every((name) => shown.includes(name)));
  let names = shown.filter((name) => (pair ? pair.includes(name) : packages[name].hasPages));
  if (names.length > Bounds.releases)
    names = names.filter((name) => name === core || situation.framed.includes(name));
  if (!names.length) return "";
  const releases = listed(names.map((name) => situation.described(packages[name], have[name])));
  const opening = rules.releaseWords[names.some((name) => name in situation.versions) ? "stated" : "traced"];
  return filled(opening, { releases }) + (pair ? rules.releaseWords.together : ".");
}

/** @param {Clash} clash @param {Situation} situation @param {Record<string, Releases>} have @param {Compatibility} table */
function problem(clash, situation, have, { packages }) {
  const [own, other] = [packages[clash.package], packages[clash.other]].map((each) =>
    (situation.releases[each.name] ?? each.every) === each.every
      ? `your ${each.title}`
      : situation.described(each, have[each.name]),
  );
  const said = filled(rules.releaseWords[have[clash.package] & ~clash.releases ? "clash" : clash.kind], {
    own,
    other,
    words: clash.words,
    name: clash.other,
  });
  return said.replace(/^your /, "Your ");
}

/** @param {Situation} situation @param {Compatibility} table */
function plugins({ releases, driver }, table) {
  const words = rules.releaseWords;
  const present = table.plugins.filter(({ packages }) => packages[0] in releases);
  const usable = table.plugins.filter((each) => !driver || each.driver <= driver);
  const plugin = present.length
    ? (present.findLast((each) => usable.includes(each)) ?? usable.at(-1) ?? present.at(-1))
    : undefined;
  const troubles = present
    .filter((each) => !usable.includes(each))
    .map((each) =>
      filled(words.oldDriver, { title: each.title, needs: `${each.driver}`, yours: `${driver}` }),
    );
  if (present.length > 1)
    troubles.push(filled(words.twoPlugins, { titles: listed(present.map(({ title }) => title)) }));
  return { plugin, spare: present.filter((each) => each !== plugin), troubles };
}

/** @param {Plan} plan @param {Situation} situation @param {string} extra @param {Compatibility} table */
function install(plan, situation, extra, table) {
  const quoted = [...new Set(requirements(plan, situation, extra, table))].map((each) =>
    /[<>[!]/.test(each) ? `"${each}"` : each,
  );
  return moves(plan) ? [`pip install ${quoted.join(" ")}`] : [];
}

/** @param {Plan} plan @param {Situation} situation @param {string} extra @param {Compatibility} table */
function* requirements({ moved, kept, pythons }, situation, extra, table) {
  const movesPlugin = table.all.some(({ name, kind }) => kind === "plugin" && name in moved);
  for (const own of table.all) {
    const { name, releases } = own;
    const written = name === table.core && extra && movesPlugin ? `${name}[${extra}]` : name;
    if (name in moved) {
      yield `${written}==${releases[moved[name]]}`;
      for (const [requirement, needing] of own.adds) if (has(needing, moved[name])) yield requirement;
    } else if (own.kind === "library" && name in kept && name in situation.releases) {
      const usable = indexes(kept[name] & own.installable(pythons) & table.usable(own)).map(
        (n) => releases[n],
      );
      const [first, last] = situation.ends(own);
      if (usable.includes(first) && usable.includes(last) && (name === table.core || table.core in moved))
        yield first === last ? `${written}==${first}` : `${written}>=${first},<=${last}`;
    }
  }
}

/** @param {Plan} plan @param {Situation} situation @param {boolean} hasPlugin @param {Compatibility} table */
function note(plan, situation, hasPlugin, table) {
  const said = [];
  if (table.pythons.length && moves(plan) && !situation.python)
    said.push(filled(rules.releaseWords.takesPython, { pythons: pythonRange(plan.pythons) }));
  if (table.core in plan.moved && !hasPlugin && !situation.listed.length)
    said.push(rules.releaseWords.unseen);
  return said.join(" ");
}
