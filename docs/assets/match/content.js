// What a page says, for the answers and results that are shown away from it.

import { hashed } from "./anchors.js";

/** @typedef {Record<string, string>} Listings */
/** @typedef {{fix: string, cause?: string, sign?: string, hint?: string, verified_on?: string[], example?: Listings, clue?: string}} Fix */
/**
 * Empty fields are left out.
 * @typedef {{title: string, library: string, place?: string[], origin?: "guide" | "import", written_by?: string, verified_on?: string[],
 *   cause?: string, documentation?: string, diagnostic_text?: string, diagnostic?: Listings, reproduction?: Listings, solutions?: Fix[], example?: Listings, triggers?: string, situations?: string,
 *   prevention?: string[], strategy?: string, handling?: Listings, texts?: Record<string, string[]>, groups?: string[]}} Advice
 */

/** @param {string} pageId @param {number} files */
export const adviceFile = (pageId, files) => `advice/${hashed(pageId, files)}.json`;

/** Those that a result may show. @param {Advice} advice */
export function passages({ solutions = [], ...advice }) {
  const listings = [
    advice.diagnostic,
    advice.reproduction,
    advice.example,
    advice.handling,
    ...solutions.map(({ example }) => example),
  ];
  return [
    ...[
      advice.documentation ?? advice.cause,
      advice.triggers,
      advice.situations,
      ...solutions.map(({ cause }) => cause),
    ],
    ...[
      ...solutions.flatMap(({ fix, sign }) => [fix, sign]),
      ...(advice.prevention ?? []),
      advice.strategy,
      advice.diagnostic_text,
    ],
    ...listings.flatMap((each) => Object.values(each ?? {})),
    ...Object.entries(advice.texts ?? {}).flatMap(([field, texts]) =>
      ["name", "topic"].includes(field) ? [] : texts,
    ),
  ].flatMap((text) => (text ? [text] : []));
}
