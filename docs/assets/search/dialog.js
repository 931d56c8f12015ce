// What Material's search dialog lacks for pastes.

import { MOST_CHARACTERS } from "../match/paste.js";

/** A one-line field loses line breaks, so they become a sign that the matcher reads as one. @param {string} text */
const oneLine = (text) => text.slice(-MOST_CHARACTERS - 1).replace(/\r\n|[\r\n]/g, "↵");

/** @param {HTMLInputElement} input @param {Worker | undefined} worker */
export function setUpDialog(input, worker) {
  // Material reads the field on keyup alone, which a paste with the mouse never sends.
  const tell = () => input.dispatchEvent(new KeyboardEvent("keyup"));
  input.addEventListener("input", tell);
  input.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text) return;
    event.preventDefault();
    const isLong = text.length > MOST_CHARACTERS;
    input.setRangeText(
      oneLine(text).padStart(isLong ? MOST_CHARACTERS + 1 : 0),
      input.selectionStart ?? 0,
      input.selectionEnd ?? 0,
      "end",
    );
    tell();
  });
  input.closest("[role=dialog]")?.setAttribute("aria-label", "Search"); // Screen readers need a name.
  // Submitting would put the paste into an address.
  input.form?.addEventListener("submit", (event) => event.preventDefault());

  const linked = new URLSearchParams(location.search).get("q");
  if (linked?.includes("\n")) {
    input.value = oneLine(linked);
    tell();
  }
  const status = document.querySelector(".md-search-result__meta");
  worker?.addEventListener("message", ({ data }) => {
    if (status && data.data?.status) status.textContent = data.data.status;
  });
}
