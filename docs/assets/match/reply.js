// An answer as Markdown for an issue. It holds nothing of the paste, and nothing in it is live.

import { isComputed } from "./answer.js";
import { ALL, P, rules } from "./rules.js";
import { codeSpans, filled, folded, listed } from "./text.js";

/** @import {Answer} from "./answer.js" */
/** @import {Fix} from "./content.js" */

const [ZERO_WIDTH, REPLACEMENT] = ["\u200b", "\ufffd"];

/** @param {Answer} answer @param {string} link */
export function reply(answer, link) {
  const paragraphs = [
    caveat(answer),
    ...(isComputed(answer) ? [] : written(answer)),
    answer.history ? computed(answer.history) : "",
    ...diagnosed(answer.diagnosis),
    `${isComputed(answer) ? rules.reply.more : closing(answer)} ${link}`,
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

/** @param {Answer} answer */
function caveat({ role, isTied, advice, confidence }) {
  if (role !== "final") return `${rules.reply[role]} ${rules.reply.ended}`;
  if (isTied) return filled(rules.reply.tied, { library: replyText(advice.library) });
  return confidence === "exact" ? "" : rules.reply.likely;
}

/** @param {Answer} answer */
function* written({ advice, fix, solutions }) {
  const words = rules.reply;
  if (advice.diagnostic) yield filled(words.symptom, { title: replyText(advice.title) });
  if (advice.cause) yield `${words.cause} ${replyText(advice.cause)}`;
  if (advice.diagnostic && !fix) {
    yield `${words.diagnostic} ${replyText(advice.diagnostic_text)}`;
    yield indented(advice.diagnostic.Run);
  }
  if (fix?.clue) {
    yield joined(words.case, replyText(fix.cause), filled(words.clue, { clue: replyText(fix.clue) }));
    yield `${words.fix} ${replyText(fix.fix)}`;
  } else if (fix) {
    yield joined(words.likeliest, replyText(fix.cause), replyText(fix.fix));
  } else if (solutions.length) {
    yield words.depends;
    yield solutions.map((each, n) => `${n + 1}. ${item(each)}`).join("\n");
  }
}

/** @param {string} code */
function indented(code) {
  return code.replace(ALL.unprintable, REPLACEMENT).replace(/^/gm, "    ");
}

/** @param {Fix} fix */
function item({ cause, clue, sign, hint, fix, verified_on }) {
  const told = clue ? filled(rules.reply.maybe, { clue: replyText(clue) }) : replyText(sign ?? hint);
  return joined(
    cause ? `**${replyText(cause)}**` : "",
    told,
    replyText(fix),
    verified_on ? rules.reply.marked : "",
  );
}

/** @param {import("./names.js").NameHistory} history */
function computed({ library, text }) {
  return joined(filled(rules.reply.computed, { library: replyText(library) }), replyText(text));
}

/** @param {import("./diagnosis.js").Diagnosis} diagnosis */
function* diagnosed({ problems, commands, note }) {
  if (problems.length) yield joined(rules.reply.releases, ...problems.map((each) => replyText(each)));
  if (commands.length || note)
    yield joined(rules.reply.install, commands.map((each) => `\`${each}\``).join(" or "), replyText(note));
}

/** @param {Answer} answer */
function closing({ advice, fix, solutions }) {
  if (advice.origin !== "guide") return rules.reply[advice.origin ?? "unexplained"];
  const releases = (fix ?? advice).verified_on ?? [];
  const count = solutions.length && !fix ? "several" : "one";
  const ran = rules.reply[releases.length ? `${count}Run` : `${count}NotRun`];
  return joined(
    rules.reply[advice.written_by === "model" ? "model" : "guide"],
    filled(ran, { library: replyText(advice.library), releases: listed(releases) }),
    rules.reply.more,
  );
}

/** @param {string[]} pieces */
const joined = (...pieces) => pieces.filter(Boolean).join(" ");

function replyText(text = "") {
  const pieces = [];
  for (const [plain, code] of codeSpans(folded(text).replace(ALL.unprintable, REPLACEMENT))) {
    pieces.push(...inert(plain));
    if (code) pieces.push(...(code.includes("`") ? inert(code) : [`\`${code}\``]));
  }
  let all = "";
  for (const piece of pieces.filter(Boolean))
    all += (all.endsWith("`") && piece.startsWith("`") ? ZERO_WIDTH : "") + piece;
  return all;
}

/** @param {string} plain */
function inert(plain) {
  /** @param {string} words */
  const escaped = (words) => words.replace(ALL.markup, "\\$&").replace(ALL.mention, `$&${ZERO_WIDTH}`);
  return plain.split(P.autolinked).map((piece, n) => (n % 2 ? `\`${piece}\`` : escaped(piece)));
}
