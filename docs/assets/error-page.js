// An error's page: what it shows a reader who came with a paste.

import { setUpCopying } from "./copy.js";
import { ROOT } from "./search/client.js";
import { forget, recall, whenForgotten } from "./search/own.js";
import { cure, element, messageNodes, proseNodes } from "./search/view.js";

/** @import {Finding} from "./match/hit.js" */

const LONGEST_HEADING = 130;

/** @param {Element} message */
export function setUpErrorPage(message) {
  const own = recall();
  setUpCopying(own);
  if (!own) return;
  whenForgotten("own", () => location.reload());
  const note = showMessage(own, message);
  const isComputed = own.lead === "history" || own.lead === "releases";
  showReleases(own, isComputed, note);
  if (!isComputed) showSolution(own, note);
  if (own.difference) note.before(drawn(own.difference));
  showSource(own.diagnosis.source);
  for (const fix of document.querySelectorAll(
    ".errdex-solutions .errdex-prose, .errdex-chosen .errdex-prose",
  )) {
    const renames = Object.entries(own.diagnosis.renames).filter(
      ([, now]) => !fix.textContent?.includes(now),
    );
    for (const code of fix.querySelectorAll("code"))
      for (const [old, now] of renames) code.textContent = code.textContent?.replaceAll(old, now) ?? "";
  }
}

/** @param {Finding} own @param {boolean} leads @param {Element} note */
function showReleases({ history, diagnosis }, leads, note) {
  const { seen, problems, commands } = diagnosis;
  if (!history && !problems.length && !commands.length && !diagnosis.note)
    return note.prepend(seen && `${seen} `);
  if (commands.length || diagnosis.note)
    for (const general of document.querySelectorAll(".errdex-solutions .errdex-cure")) general.remove();
  const title = history ? ["Which releases have ", element("code", {}, history.name)] : ["Your releases"];
  const section = element(
    "section",
    { className: "errdex-chosen" },
    element("h2", { id: history ? "your-name" : "your-releases" }, ...title),
    element("p", {}, ...proseNodes([history?.text, seen].filter(Boolean).join(" "))),
    cure(diagnosis),
    element(
      "p",
      { className: "errdex-sign" },
      "Computed from the tables of releases, and not run for your case. ",
      history ? element("a", { href: new URL(history.path, ROOT).href }, "See its timeline.") : "",
    ),
  );
  (leads ? note : (document.querySelector(".errdex-note") ?? note)).after(section);
}

/** Shapes become rows of boxes, and trees a table of the paths that differ. @param {import("./match/difference.js").Difference} difference */
function drawn({ title, rows, text }) {
  const hasHeading = rows[0]?.every(([, isMarked]) => !isMarked);
  const lines = rows.map((cells, n) =>
    element(
      "tr",
      {},
      ...cells.map(([words, isMarked]) =>
        element(hasHeading && !n ? "th" : "td", {}, isMarked ? element("mark", {}, words) : words),
      ),
    ),
  );
  return element(
    "figure",
    { className: "errdex-difference", id: "your-difference" },
    element("figcaption", {}, title),
    rows.length ? element("table", { className: hasHeading ? "paths" : "axes" }, ...lines) : "",
    text,
  );
}

/** @param {string[]} source */
function showSource([href, release]) {
  const own = element(
    "p",
    {},
    element("a", { href, id: "your-source" }, `See this line in ${release}`),
    ", which fits your paste.",
  );
  if (href) document.getElementById("source")?.after(own);
}

/** A message that only resembles the page's stands beside it, not in its place. @param {Finding} own @param {Element} message */
function showMessage({ said, confidence }, message) {
  const isExact = confidence === "exact";
  const button = element("button", { type: "button" }, "Forget it");
  button.addEventListener("click", () => {
    forget();
    location.reload();
  });
  const text = isExact ? "Shown as you pasted it. " : "That is your paste. It is likely this error. ";
  const note = element(
    "p",
    { className: "errdex-own-note" },
    said.length ? text : "This is for your paste. ",
    button,
  );
  const fold = message.closest("details");
  (fold ?? message).after(note);
  if (!said.length) return note;
  if (!isExact) {
    const className = "errdex-text errdex-message errdex-full";
    note.before(element("p", { className }, ...messageNodes(said, true)));
    return note;
  }
  document.getElementById("example-values")?.remove();
  message.replaceChildren(...messageNodes(said, true));
  if (fold) document.getElementById("message")?.replaceChildren(...messageNodes(said, true, LONGEST_HEADING));
  return note;
}

/** Lift the one solution that the paste shows, or mark each of several. @param {Finding} own @param {Element} note */
function showSolution({ shown, ruledOut, lead }, note) {
  const intro = document.getElementById("causes");
  if (intro && !lead) intro.textContent = "Your paste does not single out a cause. Tell them apart:";
  const excluded = ruledOut.flatMap((n) => document.getElementById(`fix-${n + 1}`) ?? []);
  const summary = element("summary", {}, `Causes that your paste rules out: ${excluded.length}`);
  const list = element("ol", { className: "errdex-solutions" });
  if (excluded.length)
    excluded[0].parentElement?.after(element("details", { id: "ruled-out" }, summary, list));
  list.append(...excluded);
  for (const { solution, clue, isLastLeft } of shown) {
    const item = document.getElementById(`fix-${solution + 1}`);
    const sign = item?.querySelector(".errdex-sign");
    const words = sign && !isLastLeft && !sign.matches(".hint") ? [...sign.childNodes] : proseNodes(clue);
    const mark = element("mark", {}, lead ? "What shows it: " : "This may be yours. ", ...words);
    sign?.remove();
    item?.querySelector(".errdex-prose")?.before(element("p", { className: "errdex-sign" }, mark));
    if (!item || !lead) continue;
    item.querySelector("details")?.setAttribute("open", "");
    const title = element("h2", { id: "your-fix" }, "The fix for your paste");
    note.after(element("section", { className: "errdex-chosen" }, title, ...item.children));
    item.remove();
    intro?.replaceChildren(
      intro.nextElementSibling?.children.length ? "If that is not it, these are the other causes:" : "",
    );
  }
}
