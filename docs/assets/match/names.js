// A message about a missing name, and what the tables of names know of that name.

import { hashed } from "./anchors.js";
import { depth, owns } from "./origin.js";
import { ALL, Bounds, P, rules } from "./rules.js";
import { filled, folded, lower } from "./text.js";
import { isTypo } from "./typed.js";

/** @import {Library, Load} from "./index.js" */
/** @import {Frame, Message} from "./message.js" */
/** @typedef {{text: string, commands?: string[]}} Remedy */
/** @typedef {Remedy & {spans: string[][]}} Availability */
/** @typedef {{names: string[], never: string, mirrored?: string[], mirror?: string}} Members */
/**
 * @typedef {Availability & {library: number, name: string, path: string, isIncidental?: boolean, asModule?: Availability,
 *   askers?: Record<string, Remedy>, keywords?: Record<string, Availability>, takes?: Members, holds?: Members}} NameEntry
 */
/** @typedef {{number: number, library: string, name: string, spans: string[][], text: string, commands: string[], path: string}} NameHistory */

const OPTIONS = "-options";

/** @param {Message} message @param {Library[]} libraries @param {Load} load */
export async function history(message, libraries, load) {
  const text = folded(message.text.slice(0, Bounds.near));
  for (const [kind, pattern] of Object.entries(rules.nameQuestions)) {
    const found = P[kind].exec(text);
    if (!found) continue;
    const path = pattern.replace("{1}", found[1]).replace("{2}", found[found.length - 1]);
    const own = libraries.filter((each) => each.has_names);
    if (kind === "missingKeyword") return await keyword(path, message, own, load);
    return await nameHistory(path, own, load, kind === "missingModule", message.frames);
  }
}

/** @param {string} word @param {Library[]} libraries @param {Load} load */
export async function typedNames(word, libraries, load) {
  if (!libraries.some((library) => library.has_names)) return [];
  return (await spelled(word, load))
    .filter(
      (known) => `.${lower(known.name)}`.endsWith(`.${expanded(word, libraries)}`) && !known.isIncidental,
    )
    .map((known) => historyOf(libraries[known.library], known.name, known.path, known))
    .slice(0, Bounds.names);
}

/** @template T @param {Record<string, T> | undefined} table @param {string} key */
const entry = (table, key) => (table && Object.hasOwn(table, key) ? table[key] : undefined);

/** @param {string} path @param {Load} load @returns {Promise<NameEntry[]>} */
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

/** @param {string} path @param {Library[]} libraries @param {Load} load @param {boolean} asModule @param {Frame[]} frames */
async function nameHistory(path, libraries, load, asModule, frames) {
  const parts = path.split(".");
  const [module, spelling] = [parts.slice(0, -1).join("."), parts[parts.length - 1]];
  const own = new Map(
    libraries.filter((each) => !module || each.modules.includes(parts[0])).map((each) => [each.number, each]),
  );
  if (!own.size || (asModule && !module)) return;
  for (const known of await spelled(path, load)) {
    const library = own.get(known.library);
    if (!library || known.name !== path) continue;
    const asked = entry(known.askers, asker(frames, library, libraries));
    return historyOf(library, path, known.path, (asModule && known.asModule) || known, asked);
  }
  if (spelling.startsWith("_")) return;
  for (const known of await spelled(module || OPTIONS, load)) {
    const [library, members] = [own.get(known.library), known.name === (module || OPTIONS) && known.holds];
    if (library && members && (module || isLikeAnOption(spelling, members)))
      return historyOf(library, path, known.path.split("#")[0], absent(spelling, members));
  }
}

/** @param {string} spelling @param {Members} options */
function isLikeAnOption(spelling, { names }) {
  return names.some((name) => name.startsWith(`${spelling.split("_")[0]}_`));
}

/** @param {string} path @param {Message} message @param {Library[]} libraries @param {Load} load */
async function keyword(path, message, libraries, load) {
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
    if (facts) return historyOf(library, full, known.path, facts);
    if (isCalled && known.takes && !known.takes.names.includes(word))
      return historyOf(library, full, known.path, absent(word, known.takes));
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

/** @param {Frame[]} frames @param {Library} library @param {Library[]} libraries */
function asker(frames, library, libraries) {
  const frame = frames.findLast((each) => !owns(library, each));
  return (frame && libraries.find((each) => owns(each, frame))?.repo) ?? "";
}

/**
 * @param {Library} library @param {string} name @param {string} path @param {Availability} facts @param {Remedy} [asked]
 * @returns {NameHistory}
 */
function historyOf({ number, title }, name, path, facts, asked) {
  const text = asked ? `${facts.text} ${asked.text}` : facts.text;
  return {
    number,
    library: title,
    name,
    spans: facts.spans,
    text,
    commands: (asked ?? facts).commands ?? [],
    path,
  };
}

/** @param {string} spelling @param {Members} members @returns {Availability} */
function absent(spelling, { names, never, mirrored, mirror }) {
  const wanted = lower(spelling);
  const name =
    names.find((each) => lower(each) === wanted) ??
    [1, 2].map((most) => names.find((each) => isTypo(wanted, lower(each), most))).find(Boolean);
  const suggestion = name ? filled(rules.nameWords.nearest, { name }) : "";
  return { spans: [], text: `${never} ${mirrored?.includes(spelling) ? mirror : suggestion}`.trim() };
}
