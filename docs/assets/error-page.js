// An error's page: what it shows a reader who came with a paste.

import { setUpCopying } from "./copy.js";
import { ROOT } from "./search/client.js";
import { forget, recall, whenForgotten } from "./search/own.js";
import { element, messageNodes, proseNodes } from "./search/view.js";

/** @import {Finding} from "./match/matcher.js" */

const LONGEST_HEADING = 130;

/** @param {Element} message */
export function setUpErrorPage(message) {
  const own = recall();
  setUpCopying(own);
  if (!own) return;
  whenForgotten("own", () => location.reload());
  const note = showMessage(own, message);
  if (own.lead !== "history") showSolution(own, note);
  if (own.history) showHistory(own.history, own.lead === "history", note);
}

/** @param {import("./match/names.js").NameHistory} history @param {boolean} leads @param {Element} note */
function showHistory({ name, text, commands, path }, leads, note) {
  const section = element(
    "section",
    { className: "errdex-chosen" },
    element("h2", { id: "your-name" }, "Which releases have ", element("code", {}, name)),
    element("p", {}, ...proseNodes(text)),
    ...commands.map((command) => element("pre", { tabIndex: 0 }, element("code", {}, command))),
    element(
      "p",
      { className: "errdex-sign" },
      "Computed from the source of every release, and not run. ",
      element("a", { href: new URL(path, ROOT).href }, "Its timeline"),
      ".",
    ),
  );
  (leads ? note : (document.querySelector(".errdex-note") ?? note)).after(section);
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
  const note = element("p", { className: "errdex-own-note" }, text, button);
  const fold = message.closest("details");
  (fold ?? message).after(note);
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
function showSolution({ shown, lead }, note) {
  const intro = document.getElementById("causes");
  if (intro && !lead) intro.textContent = "Your paste does not single out a cause. Tell them apart:";
  for (const { solution, clue } of shown) {
    const item = document.getElementById(`fix-${solution + 1}`);
    const opening = lead ? "What shows it: " : "This may be yours: ";
    item
      ?.querySelector(".errdex-sign")
      ?.replaceChildren(element("mark", {}, opening, ...proseNodes(clue), "."));
    if (!item || !lead) continue;
    item.querySelector("details")?.setAttribute("open", "");
    const title = element("h2", { id: "your-fix" }, "The fix for your paste");
    note.after(element("section", { className: "errdex-chosen" }, title, ...item.children));
    item.remove();
    intro?.replaceChildren("If that is not it, these are the other causes:");
  }
}
