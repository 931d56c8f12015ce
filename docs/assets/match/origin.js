// Whose error a message is, by all that the paste shows besides a wording's own words.

import { languageOf, plainPath } from "./message.js";
import { ALL, Bounds, P, rules } from "./rules.js";
import { hasWords, lower } from "./text.js";

/** @import {Library, Page} from "./index.js" */
/** @import {Frame, Message} from "./message.js" */
/** @typedef {"raised" | "named" | "inside" | "near" | "unknown" | "away" | "others"} Origin */

/** @param {import("./fit.js").Fit} fit @returns {Origin} */
export function origin({ message, wording: { page }, line, ownLines }) {
  const [library, last] = [page.library, message.frames.at(-1)];
  if (last && isRaisedAt(last, page)) return "raised";
  if (last && page.files.length && !line[0] && isMadeElsewhere(message, last, page)) return "others";
  if (message.about === library.number || shows(library, `${message.errorClass} ${ownLines}`)) return "named";
  if (last && owns(library, last)) return "inside";
  const isCalled = last && shows(library, last.failing.join(" "));
  if (isCalled || message.signed.includes(library.number) || depth(library, message)) return "near";
  return last && (last.installed || !message.signed.length) ? "away" : "unknown";
}

/** @param {Frame} frame @param {Page} page */
function isRaisedAt(frame, page) {
  /** @param {string} file */
  const isThere = (file) => {
    if (!frame.installed) return endsIn(frame.path, file);
    const isInside = endsIn(frame.installed, file) && owns(page.library, frame);
    return isInside || (frame.installed.includes("/") && endsIn(file, frame.installed));
  };
  return page.files.some(isThere) && (frame.raises || !frame.failing.length);
}

/** @param {string} path @param {string} end */
const endsIn = (path, end) => plainPath(`/${path}`).endsWith(plainPath(`/${end}`));

/** @param {Message} message @param {Frame} last @param {Page} page */
function isMadeElsewhere(message, last, page) {
  const language = languageOf(page.files[0]);
  if (language && ![last.language, ...(rules.extensions[last.language] ?? [])].includes(language))
    return true;
  if (last.language === "python")
    return last.raises && !owns(page.library, last) && !raisesFor(message, last, page);
  return Boolean(last.installed) && !depth(page.library, message);
}

/** @param {Message} message @param {Frame} last @param {Page} page */
function raisesFor({ className }, last, page) {
  return className.startsWith(lower(last.installed.split("/")[0]) || " ") && page.hasClass(className);
}

/** @param {Library} library @param {Frame} frame */
export function owns(library, frame) {
  if (frame.installed)
    return (frame.language === "python" ? library.modules : library.roots).some((root) => frame.isIn(root));
  return frame.path.split("/").some((_, n, folders) => library.files.has(folders.slice(n).join("/")));
}

/** @param {Library} library @param {Message} message */
export function depth(library, message) {
  return message.frames.slice(-Bounds.frames).findLastIndex((frame) => owns(library, frame)) + 1;
}

/** @param {import("./index.js").Wording} wording */
export function namesLibrary(wording) {
  return shows(wording.page.library, wording.spoken);
}

/** @param {Library} library @param {string} text */
function shows(library, text) {
  const plain = text.replace(ALL.noSign, " ");
  return library.signs.some((sign) => hasWords(plain, sign));
}

/** @param {Message} message @param {Library[]} libraries */
export function raisingPackage(message, libraries) {
  const last = message.frames.at(-1);
  const library = last && libraries.find((each) => owns(each, last));
  const name = last && P[`${last.language}Package`].exec(last.installed)?.[0];
  return { package: library?.title ?? name ?? "", library };
}
