// A message about a missing name, and what the tables of names know of that name.

import { hashed } from "./anchors.js";
import { depth, owns } from "./origin.js";
import { ALL, Bounds, P, rules } from "./rules.js";
import { filled, folded, lower } from "./text.js";
import { isTypo } from "./typed.js";

/** @import {Library, Load} from "./index.js" */
/** @import {Message} from "./message.js" */
/** @typedef {{text: string, spans: string[][]}} Availability */
/** @typedef {Record<string, string[][]>} Askers */
/** @typedef {Availability & {names: string[], askers?: Record<string, Askers>}} NameGroup */
/** @typedef {{names: string[], never: string, mirrored?: string[], mirror?: string}} Members */
/**
 * @typedef {Availability & {library: number, package: string, name: string, path: string, isIncidental?: boolean, asModule?: Availability,
 *   askers?: Askers, importers?: Askers, groups?: NameGroup[], keywords?: Record<string, Availability>, takes?: Members, holds?: Members}} NameEntry
 */
/** @typedef {{number: number, library: string, package: string, name: string, spans: string[][], text: string, askers: Askers, path: string, is_sure: boolean}} NameHistory */

const OPTIONS = "-options";

/** @param {NameHistory} history */
export const isOfAClass = ({ name }) => /^[A-Z]/.test(name);

/** @param {Message} message */
export function missingName(message) {
  const text = folded(message.text.slice(0, Bounds.near));
  for (const [kind, pattern] of Object.entries(rules.nameQuestions)) {
    const found = P[kind].exec(text);
    if (found) return [kind, pattern.replace("{1}", found[1]).replace("{2}", found[found.length - 1])];
  }
  return ["", ""];
}

/** @param {Message} message @param {Library[]} libraries @param {Load} load */
export async function history(message, libraries, load) {
  const [[kind, path], own] = [missingName(message), libraries.filter((each) => each.has_names)];
  if (!kind || !own.length) return;
  if (kind === "missingKeyword") return await keyword(path, message, own, load);
  const found =
    kind === "missingMember" ? undefined : await nameHistory(path, own, load, kind === "missingModule");
  const member = P.missingMember.exec(folded(message.text.slice(0, Bounds.near)));
  if (found || !member) return found;
  const isShown = message.signed.length || own.some((each) => depth(each, message));
  return await grouped(
    `${member[1]}.${member[2]}`,
    own.filter((each) => isShown || each.signs.includes(member[1])),
    load,
  );
}

/** @param {string} path @param {Library[]} libraries @param {Load} load */
async function grouped(path, libraries, load) {
  const [owner, spelling] = [path.slice(0, path.lastIndexOf(".")), path.slice(path.lastIndexOf(".") + 1)];
  for (const known of libraries.length ? await spelled(owner, load) : []) {
    const library = libraries.find(({ number }) => number === known.library);
    const group = known.name === owner && known.groups?.find(({ names }) => names.includes(spelling));
    if (library && group)
      return { ...historyOf(library, path, known, group), askers: entry(group.askers, spelling) ?? {} };
  }
}

/** @param {string} word @param {Library[]} libraries @param {Load} load */
export async function typedNames(word, libraries, load) {
  if (!libraries.some((library) => library.has_names)) return [];
  return (await spelled(word, load))
    .filter(
      (known) => `.${lower(known.name)}`.endsWith(`.${expanded(word, libraries)}`) && !known.isIncidental,
    )
    .map((known) => historyOf(libraries[known.library], known.name, known, known))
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

/** @param {string} path @param {Library[]} libraries @param {Load} load @param {boolean} asModule */
async function nameHistory(path, libraries, load, asModule) {
  const parts = path.split(".");
  const [module, spelling] = [parts.slice(0, -1).join("."), parts[parts.length - 1]];
  const own = new Map(
    libraries.filter((each) => !module || each.modules.includes(parts[0])).map((each) => [each.number, each]),
  );
  if (!own.size || (asModule && !module)) return;
  for (const known of await spelled(path, load)) {
    const library = own.get(known.library);
    if (!library || known.name !== path || known.groups) continue;
    if (asModule && known.asModule)
      return { ...historyOf(library, path, known, known.asModule), askers: known.importers ?? {} };
    return historyOf(library, path, known, known);
  }
  if (path.includes("._")) return await grouped(path, [...own.values()], load);
  for (const known of await spelled(module || OPTIONS, load)) {
    const [library, members] = [own.get(known.library), known.name === (module || OPTIONS) && known.holds];
    if (library && members && (module || isLikeAnOption(spelling, members)))
      return {
        ...historyOf(library, path, known, absent(spelling, members)),
        path: known.path.split("#")[0],
      };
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
    if (facts) return { ...historyOf(library, full, known, facts), askers: {} };
    if (isCalled && known.takes && !known.takes.names.includes(word))
      return historyOf(library, full, known, absent(word, known.takes));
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

/** @param {Library} library @param {string} name @param {NameEntry} known @param {Availability} facts @returns {NameHistory} */
function historyOf({ number, title }, name, known, facts) {
  const { spans, text } = facts;
  return {
    number,
    library: title,
    package: known.package,
    name,
    spans,
    text,
    askers: known.askers ?? {},
    path: known.path,
    is_sure: !((name === known.name && known.holds && facts === known) || /^[A-Z]/.test(name)),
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
