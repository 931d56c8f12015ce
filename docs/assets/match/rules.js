// The patterns, thresholds and tables of src/errdex/match/rules.py, which explains each.
// They come with the search data. Every file here is the twin of the one of its name there.

/**
 * @typedef {object} Rules
 * @property {Record<string, [string, string]>} patterns Each as its source and flags.
 * @property {Record<string, number>} limits
 * @property {Record<string, number>} bounds
 * @property {Record<string, Record<string, import("./judge.js").Confidence>>} confidence
 * @property {Record<string, string>} languages
 * @property {Record<string, string[]>} extensions
 * @property {Record<string, string>} pythonsSentences
 * @property {string[]} platforms
 * @property {string} commonplace
 * @property {string} hiddenAssertion
 * @property {Record<string, string>} clues
 * @property {Record<string, string>} differenceWords
 * @property {Record<string, string>} nameQuestions
 * @property {Record<string, string>} nameWords
 * @property {Record<string, string>} releaseWords
 * @property {Record<string, string>} reply
 * @property {string} fillers
 */

export const rules = /** @type {Rules} */ ({});
/** @type {Record<string, RegExp>} Each finds its first match. */
export const P = {};
/** @type {Record<string, RegExp>} Each finds every match. */
export const ALL = {};
/** @type {Record<string, number>} */
export const Limits = {};
/** @type {Record<string, number>} */
export const Bounds = {};

/** @param {Rules} loaded */
export function useRules(loaded) {
  Object.assign(rules, loaded);
  Object.assign(Limits, loaded.limits);
  Object.assign(Bounds, loaded.bounds);
  for (const [name, [source, flags]] of Object.entries(loaded.patterns)) {
    P[name] = new RegExp(source, flags);
    ALL[name] = new RegExp(source, `${flags}g`);
  }
}
