// An error's page: what it shows a reader who came with a paste.

import { setUpCopying } from "./copy.js";
import { ROOT } from "./search/client.js";
import { forget, recall, whenForgotten } from "./search/own.js";
import { element, messageNodes, proseNodes } from "./search/view.js";

/** @import {Computed, Own} from "./search/results.js" */

const LONGEST_HEADING = 130;

/** @param {Element} message */
export function setUpErrorPage(message) {
  setUpCopying();
  const own = recall();
  if (!own) return;
  whenForgotten("own", () => location.reload());
  const note = showMessage(own, message);
  if (!own.computed?.leads) showSolution(own, note);
  if (own.computed) showHistory(own.computed, note);
}

/** The facts stand first, unless a guide was written for this very name. @param {Computed} computed @param {Element} note */
function showHistory({ name, text, commands, path, leads }, note) {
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

/** A message that only resembles the page's stands beside it, not in its place. @param {Own} own @param {Element} message */
function showMessage({ said, isExact }, message) {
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

/** Lift the one solution that the paste shows, or mark each of several. @param {Own} own @param {Element} note */
function showSolution({ shown }, note) {
  const intro = document.getElementById("causes");
  if (intro && shown.length !== 1)
    intro.textContent = "Your paste does not single out a cause. Tell them apart:";
  for (const { solution, clue } of shown) {
    const item = document.getElementById(`fix-${solution + 1}`);
    if (!item) continue;
    const lead = shown.length > 1 ? "This may be yours: " : "What shows it: ";
    item.querySelector(".errdex-sign")?.replaceChildren(element("mark", {}, lead, ...proseNodes(clue), "."));
    if (shown.length > 1) continue;
    item.querySelector("details")?.setAttribute("open", "");
    const title = element("h2", { id: "your-fix" }, "The fix for your paste");
    note.after(element("section", { className: "errdex-chosen" }, title, ...item.children));
    document
      .getElementById("copy-reply")
      ?.setAttribute("data-copy", `${JSON.parse(item.dataset.reply ?? "[]").join(clue)} {link}`);
    item.remove();
    intro?.replaceChildren("If that is not it, these are the other causes:");
  }
}
