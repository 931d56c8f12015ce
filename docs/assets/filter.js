// Narrows a long list of repositories, tags, kinds or modules: to those that have every typed word,
// and those that hold what the site's search finds for the words.

import { keepPlace } from "./place.js";
import { ask, ROOT } from "./search/client.js";

/** @param {HTMLFormElement} form Stands before the cards. */
export function setUpFilter(form) {
  const [input, output, article] = [
    form.querySelector("input"),
    form.querySelector("output"),
    form.parentElement,
  ];
  if (!input || !output || !article) return;
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (
    article.querySelectorAll(".errdex-cards a, .errdex-modules a")
  );
  const cards = [...links].map((link) => ({ link, text: (link.textContent ?? "").toLowerCase() }));

  /** @param {URL[]} found Of lists, and of names in their modules. */
  const show = (found) => {
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    let shown = 0;
    for (const { link, text } of cards) {
      const own = found.find(({ pathname }) => pathname === link.pathname);
      const fits = Boolean(own) || words.every((word) => text.includes(word));
      if (own?.hash || link.hash) link.hash = own?.hash ?? "";
      link.parentElement?.toggleAttribute("hidden", !fits);
      shown += Number(fits);
    }
    for (const section of article.querySelectorAll("section"))
      section.hidden = !section.querySelector("li:not([hidden])");
    for (const fold of article.querySelectorAll("details")) {
      fold.hidden = !fold.querySelector("li:not([hidden])");
      fold.open = words.length > 0;
    }
    article.querySelector(".errdex-pages")?.toggleAttribute("hidden", words.length > 0);
    output.value = words.length
      ? `${shown.toLocaleString("en")} of ${cards.length.toLocaleString("en")}`
      : "";
  };

  const narrow = async () => {
    show([]);
    /** @type {import("./search/results.js").Result} */
    const { rows } = await new Promise((resolve) => ask(input.value, resolve));
    show(rows.flatMap(({ path, groups = [] }) => [path, ...groups]).map((path) => new URL(path, ROOT)));
  };

  input.addEventListener("input", narrow);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (input.value) /** @type {HTMLElement | null} */ (article.querySelector("li:not([hidden]) a"))?.click();
  });
  keepPlace(form, async () => (input.value ? narrow() : undefined));
}
