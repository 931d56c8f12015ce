// Reading a paste: its messages, and the part that each played.

import { plainLines, withoutPrefixes } from "./clean.js";
import { sorted } from "./lists.js";
import { failedTests } from "./reports.js";
import { ALL, Bounds, P, rules } from "./rules.js";
import { occurrences } from "./text.js";
import { readMessages } from "./traces/readers.js";

/** @import {Library} from "./index.js" */
/** @import {Message} from "./message.js" */

const ROLES = ["final", "earlier", "aside"];

const OPENING = " (";

/** @param {string} paste @param {Library[]} libraries */
export function readPaste(paste, libraries) {
  const lines = plainLines(paste);
  const tests = failedTests(lines) ?? failedTests(withoutPrefixes(lines)) ?? [["", lines]];
  const text = paste.slice(-Bounds.characters);
  const logged = libraries.flatMap(({ number, signs }) =>
    signs.some((sign) => sign.includes("/") && text.includes(sign)) ? [number] : [],
  );
  const messages = tests.flatMap(([test, own]) =>
    cast(unique(readMessages(withoutPrefixes(own)).map(withAssertion), libraries)).map((message) =>
      message.with({ test, signed: message.frames.length ? message.signed : [...message.signed, ...logged] }),
    ),
  );
  return sorted(ends(messages).reverse(), (message) => [ROLES.indexOf(message.role)]);
}

/** @param {Message} message */
function withAssertion(message) {
  const text = message.text || message.errorClass;
  const [last, bare] = [message.frames.at(-1), P.bareAssertion.exec(text)];
  if (!last || !bare) return message;
  const errorClass = "AssertionError";
  if (last.installed && P.assertion.test(last.numbered[1]))
    return message.with({ text: last.numbered[1].trim(), errorClass });
  const footer = text.slice(bare[0].length).trim();
  if (!footer || !last.code || P.failsOnPurpose.test(last.code)) return message;
  return message.with({ text: `${rules.hiddenAssertion}\n${footer}`, errorClass });
}

/** @param {Message[]} messages */
function ends(messages) {
  return [...messages.slice(0, Bounds.messages), ...messages.slice(Bounds.messages).slice(-Bounds.messages)];
}

/** @param {Map<string, Message>} messages @param {string} key */
function pop(messages, key) {
  const message = messages.get(key);
  messages.delete(key);
  return message;
}

/** @param {Message[]} messages @param {Library[]} libraries */
function unique(messages, libraries) {
  /** @type {Map<string, Message>} */
  const shapes = new Map();
  for (const message of messages) {
    const shape = `${message.role} ${message.text.replace(ALL.digits, "0")}`;
    const twin = pop(shapes, shape);
    shapes.set(shape, message.isRaised || !twin ? message : twin);
  }
  /** @type {Map<string, Message>} */
  const texts = new Map();
  for (const printed of ends([...shapes.values()])) {
    let message = withoutBoilerplate(printed, libraries);
    const { letters } = message.squeezed;
    const twin = pop(texts, letters);
    if (twin) {
      message = (message.isRaised && message.role === "final" ? message : twin).with({
        frames: [...message.frames, ...twin.frames],
        signed: [...message.signed, ...twin.signed],
      });
    }
    texts.set(letters, message);
  }
  return [...texts].filter(([letters, message]) => letters || message.isRaised).map(([, message]) => message);
}

/** @param {Message} message @param {Library[]} libraries */
function withoutBoilerplate(message, libraries) {
  const { letters, places } = message.squeezed;
  const kept = message.text.split("");
  const signed = [];
  for (const library of libraries) {
    for (const phrase of library.boilerplate) {
      for (const at of occurrences(letters, phrase)) {
        const start = places[at] - (message.text.endsWith(OPENING, places[at]) ? OPENING.length : 0);
        kept.fill("\n", start, places[at + phrase.length - 1] + 1);
        signed.push(library.number);
      }
    }
  }
  return signed.length ? message.with({ text: kept.join("").trim(), signed }) : message;
}

/** @param {Message[]} messages */
function cast(messages) {
  const raised = [...messages.keys()].filter((n) => messages[n].isRaised && messages[n].role === "final");
  const final = raised.slice(-1);
  while (raised.includes(final[0] - 1) && messages[final[0] - 1].leadsOn) final.unshift(final[0] - 1);
  return messages.map((message, n) => {
    if (final.includes(n) || !raised.length) return message.with({ role: "final" });
    return message.with({ role: raised.includes(n) ? "earlier" : "aside" });
  });
}
