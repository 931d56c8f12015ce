// A message about a missing name, and what the tables of names know of that name.

import { hashed } from "./anchors.js";
import { depth, owns } from "./origin.js";
import { ALL, Bounds, P, rules } from "./rules.js";
import { folded, lower } from "./text.js";
import { isTypo } from "./typed.js";

/** @import {Library, Load} from "./index.js" */
/** @import {Message} from "./message.js" */
/** @typedef {{spans: string[][], text: string, commands?: string[]}} Facts */
/** @typedef {{names: string[], never: string, mirrored?: string[], mirror?: string}} Holds */
/**
 * @typedef {Facts & {library: number, name: string, path: string, isIncidental?: boolean, asModule?: Facts,
 *   askers?: Record<string, Facts>, keywords?: Record<string, Facts>, takes?: Holds, lists?: string, holds: Holds}} Known
 */
/** @typedef {{library: Library, name: string, spans: string[][], text: string, commands: string[], path: string}} History */

/** @param {Message} message @param {Library[]} libraries @param {Load} load */
export async function history(message, libraries, load) {
  const text = folded(message.text.slice(0, Bounds.near));
  for (const [kind, pattern] of Object.entries(rules.nameQuestions)) {
    const found = P[kind].exec(text);
    if (!found) continue;
    const path = pattern.replace("{1}", found[1]).replace("{2}", found[found.length - 1]);
    const ask = kind === "missingKeyword" ? keyword : name;
    return await ask(
      path,
      kind,
      message,
      libraries.filter((each) => each.hasNames),
      load,
    );
  }
}

/** @param {string} word @param {Library[]} libraries @param {Load} load */
export async function typedNames(word, libraries, load) {
  if (!libraries.some((library) => library.hasNames)) return [];
  return (await spelled(word, load))
    .filter(
      (known) => `.${lower(known.name)}`.endsWith(`.${expanded(word, libraries)}`) && !known.isIncidental,
    )
    .map((known) => historyOf(libraries[known.library], known, known))
    .slice(0, Bounds.names);
}

/** @template T @param {Record<string, T> | undefined} table @param {string} key */
const entry = (table, key) => (table && Object.hasOwn(table, key) ? table[key] : undefined);

/** @param {string} path @param {Load} load @returns {Promise<Known[]>} */
async function spelled(path, load) {
  const spelling = lower(path.slice(path.lastIndexOf(".") + 1));
  return entry(await load(`names/${hashed(spelling, Bounds.name_files)}.json`), spelling) ?? [];
}

/** @param {string} path @param {Library[]} libraries */
export function expanded(path, libraries) {
  const [first, ...rest] = path.split(".");
  const alias = rest.length && libraries.map(({ aliases }) => entry(aliases, first)).find(Boolean);
  return [alias || first, ...rest].join(".");
}

/** @param {string} path @param {string} kind @param {Message} message @param {Library[]} libraries @param {Load} load */
async function name(path, kind, message, libraries, load) {
  const parts = path.split(".");
  const [module, spelling] = [parts.slice(0, -1).join("."), parts[parts.length - 1]];
  const own = libraries.filter((each) => !module || each.modules.includes(parts[0]));
  if (!own.length || (kind === "missingModule" && !module)) return;
  for (const known of await spelled(path, load)) {
    const library = own.find((each) => each.number === known.library);
    if (!library || known.name !== path) continue;
    const facts = kind === "missingModule" ? (known.asModule ?? known) : known;
    return historyOf(library, known, facts, asker(message, library, libraries));
  }
  if (spelling.startsWith("_")) return;
  const known = (await spelled(module || "options", load)).find(
    (each) => each.lists === module && (module || isLikeAnOption(spelling, each)),
  );
  const library = libraries.find(({ number }) => number === known?.library);
  return known && library && never(library, path, known.path.split("#")[0], spelling, known.holds);
}

/** @param {string} spelling @param {Known} options */
function isLikeAnOption(spelling, { holds }) {
  return holds.names.some((name) => name.startsWith(`${spelling.split("_")[0]}_`));
}

/** @param {string} path @param {string} _ @param {Message} message @param {Library[]} libraries @param {Load} load */
async function keyword(path, _, message, libraries, load) {
  const [printed, word] = path.split(" ");
  const calls = callsOf(printed, word, message, libraries);
  const callee = calls.length ? calls[0].slice(calls[0].lastIndexOf(".") + 1) : printed;
  for (const known of libraries.length ? await spelled(callee, load) : []) {
    const library = /** @type {Library} */ (libraries.find(({ number }) => number === known.library));
    const full = `${known.name}(${word}=)`;
    const isShown = message.signed.includes(library.number) || depth(library, message);
    const isCalled = calls.some(
      (call) =>
        `.${known.name}`.endsWith(`.${expanded(call, libraries)}`) &&
        (isShown || library.signs.includes(call.split(".")[0])),
    );
    if (!known.name.endsWith(`.${callee}`) || (calls.length && !isCalled)) continue;
    const mayBeCalled = isCalled || !message.frames.length || message.signed.includes(library.number);
    const facts = mayBeCalled && entry(known.keywords, word);
    if (facts)
      return {
        library,
        name: full,
        spans: facts.spans,
        text: facts.text,
        commands: facts.commands ?? [],
        path: known.path,
      };
    if (isCalled && known.takes && !known.takes.names.includes(word))
      return never(library, full, known.path, word, known.takes);
  }
}

/** @param {string} printed @param {string} word @param {Message} message @param {Library[]} libraries */
function callsOf(printed, word, message, libraries) {
  for (const frame of [...message.frames].reverse()) {
    const code = frame.failing.join(" ");
    const names = [...(code.match(ALL.dotted) ?? [])];
    let calls = names.filter((each) => each.endsWith(`.${printed.replace(/^_+/, "")}`));
    if (printed === "__init__") {
      const before = code.slice(0, Math.max(code.indexOf(`${word}=`), 0));
      const open = Math.max(before.lastIndexOf("("), 0);
      calls = before.includes(")", open) ? [] : names.filter((each) => before.slice(0, open).endsWith(each));
    }
    if (calls.length || !(frame.raises || libraries.some((library) => owns(library, frame)))) return calls;
  }
  return [];
}

/** @param {Message} message @param {Library} library @param {Library[]} libraries */
function asker(message, library, libraries) {
  const frame = message.frames.findLast((each) => !owns(library, each));
  return (frame && libraries.find((each) => owns(each, frame))?.repo) ?? "";
}

/** @param {Library} library @param {Known} known @param {Facts} facts @returns {History} */
function historyOf(library, known, facts, askedBy = "") {
  const asked = entry(known.askers, askedBy);
  const text = [facts.text, asked?.text].filter(Boolean).join(" ");
  return {
    library,
    name: known.name,
    spans: facts.spans,
    text,
    commands: asked?.commands ?? facts.commands ?? [],
    path: known.path,
  };
}

/** @param {Library} library @param {string} name @param {string} path @param {string} spelling @param {Holds} holds @returns {History} */
function never(library, name, path, spelling, holds) {
  const nearest =
    holds.names.find((each) => lower(each) === lower(spelling)) ??
    holds.names.find((each) => isTypo(lower(spelling), lower(each)));
  const suggestion = nearest ? rules.nameWords.nearest.replace("{name}", nearest) : "";
  const more = holds.mirrored?.includes(spelling) ? holds.mirror : suggestion;
  return { library, name, spans: [], text: `${holds.never} ${more}`.trim(), commands: [], path };
}
