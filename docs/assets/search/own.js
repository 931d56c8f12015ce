// What this browser keeps of a paste. Each entry of a tab's history has only a key to it, since
// another entry cannot be rewritten when the reader asks to forget.

import { ROOT } from "./client.js";

/** @import {Finding} from "../match/hit.js" */

const PREFIX = `errdex ${ROOT.pathname} `;
const HAND_OVER_MILLISECONDS = 60_000;

/** Storage may be full or forbidden. Nothing is kept then. @template T @param {() => T} use */
function tried(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {Storage} storage */
const ownKeys = (storage) => Object.keys(storage).filter((key) => key.startsWith(PREFIX));

/** Keep a value for this entry of the tab's history. @param {string} name @param {unknown} value */
export function keep(name, value) {
  const key = history.state?.[name] ?? PREFIX + Math.random();
  history.replaceState({ ...history.state, [name]: value ? key : undefined }, "");
  tried(() => {
    sessionStorage.removeItem(key);
    if (value) sessionStorage.setItem(key, JSON.stringify(value));
  });
}

/** @param {string} name */
export const kept = (name) => tried(() => JSON.parse(sessionStorage.getItem(history.state[name]) ?? ""));

/** A page that comes back from the browser's cache still shows it. @param {string} name @param {() => void} clear */
export function whenForgotten(name, clear) {
  addEventListener(
    "pageshow",
    ({ persisted }) => persisted && history.state?.[name] && !kept(name) && clear(),
  );
}

export function forget() {
  tried(() => {
    for (const storage of [sessionStorage, localStorage])
      for (const key of ownKeys(storage)) storage.removeItem(key);
  });
}

/** For the page that a result is about to open, perhaps in a new tab. @param {string} path @param {Finding} [own] */
export function handOver(path, own) {
  const until = Date.now() + HAND_OVER_MILLISECONDS;
  tried(() => localStorage.setItem(PREFIX + path, JSON.stringify({ until, own })));
}

/** What the result that opened this page showed of a paste. @returns {Finding | undefined} */
export function recall() {
  tried(() => {
    const here = decodeURIComponent(location.pathname.slice(ROOT.pathname.length));
    for (const key of ownKeys(localStorage)) {
      const { until, own } = JSON.parse(localStorage.getItem(key) ?? "");
      const [isOurs, isStale] = [key === PREFIX + here, until < Date.now()];
      if (isOurs && !isStale) keep("own", own);
      if (isOurs || isStale) localStorage.removeItem(key);
    }
  });
  return kept("own");
}
