// Every page's script. What only some pages need is imported by those.

import "./search/field.js"; // Named here so that all of the dialog's modules are fetched at once.
import "./search/own.js";
import "./search/view.js";
import { setUpDialog } from "./search/dialog.js";

// Material wraps each block's copy button in a <nav>, which screen readers would list as a landmark.
addEventListener("load", () => {
  for (const wrapper of document.querySelectorAll(".md-code__nav")) wrapper.setAttribute("role", "none");
});

const [dialog, toggle] = [document.getElementById("errdex-search"), document.getElementById("__search")];
if (dialog && toggle instanceof HTMLInputElement) setUpDialog(dialog, toggle);

addEventListener("click", async ({ target }) => {
  if (target instanceof HTMLButtonElement && target.closest(".errdex-command"))
    (await import("./command.js")).pressed(target);
});

const message = document.querySelector(".errdex-message");
if (message) (await import("./error-page.js")).setUpErrorPage(message);

const box = document.getElementById("paste");
if (box instanceof HTMLTextAreaElement) (await import("./search/boxes.js")).setUpPasteBox(box);
if (document.getElementById("not-found-results")) (await import("./search/boxes.js")).suggestPages();

const filter = document.getElementById("errdex-filter");
if (filter instanceof HTMLFormElement) (await import("./filter.js")).setUpFilter(filter);

const listFilter = document.getElementById("errdex-list-filter");
if (listFilter instanceof HTMLFormElement) (await import("./list.js")).setUpList(listFilter);

const names = document.getElementById("errdex-names");
if (names) (await import("./names.js")).setUpNames(names);

const chart = document.getElementById("errdex-chart");
if (chart instanceof HTMLFormElement) (await import("./chart.js")).setUpChart(chart);
