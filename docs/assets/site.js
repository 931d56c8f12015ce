// Every page's script. What only some pages need is imported by those.

import { setUpDialog } from "./search/dialog.js";

const OWN_VALUES = "errdex-own-values";

/** Keep the reader's values for the page that a result leads to. They stay in this tab. @param {Element} target */
function rememberValues(target) {
  const link = target.closest("a");
  const own = link?.querySelector("[data-own]")?.getAttribute("data-own");
  if (link && own)
    sessionStorage.setItem(OWN_VALUES, JSON.stringify({ path: link.pathname, ...JSON.parse(own) }));
}

/** @param {Element} message */
async function showValues(message) {
  const own = JSON.parse(sessionStorage.getItem(OWN_VALUES) ?? "null");
  if (own?.path !== location.pathname) return;
  sessionStorage.removeItem(OWN_VALUES);
  const { messageHtml } = await import("./search/results.js");
  message.innerHTML = messageHtml(own.wording, own.values);
  message.insertAdjacentHTML(
    "afterend",
    '<p class="errdex-own-note">Shown with the values from your paste.</p>',
  );
}

/** @param {HTMLElement} button */
async function copy(button) {
  const link = new URL(button.closest("nav")?.dataset.link ?? "", location.href).href;
  // The last placeholder is ours: a message may have a hole of the same name.
  const text = (button.dataset.copy ?? "").replace(/\{link\}(?=\)?$)/, () => link);
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Copy this:", text); // The clipboard is closed to pages that are not served over HTTPS.
    return;
  }
  const label = button.textContent;
  if (label === "Copied") return;
  button.textContent = "Copied";
  setTimeout(() => button.replaceChildren(label ?? ""), 1500);
}

document.addEventListener(
  "click",
  ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    if (target.dataset.copy) copy(target);
    else rememberValues(target);
  },
  true,
);

// Material wraps each block's copy button in a <nav>, which screen readers would list as a landmark.
addEventListener("load", () => {
  for (const wrapper of document.querySelectorAll(".md-code__nav")) wrapper.setAttribute("role", "none");
});

const input = document.querySelector(".md-search__input");
if (input instanceof HTMLInputElement) setUpDialog(input, Reflect.get(window, "errdexWorker"));

const message = document.querySelector(".errdex-message");
if (message) showValues(message);

const box = document.getElementById("paste");
if (box instanceof HTMLTextAreaElement) (await import("./search/boxes.js")).setUpPasteBox(box);
if (document.getElementById("not-found-results")) (await import("./search/boxes.js")).suggestPages();
