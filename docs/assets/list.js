// Filters all the errors of a group. The site's search says which rows have the words, and the rows
// are read from the group's own pages, only until there are enough to show.

import { keepPlace } from "./place.js";
import { ask } from "./search/client.js";
import { element } from "./search/view.js";

/**
 * Only strings are kept, since a group may have many thousands of rows.
 * @typedef {{html: string, library: string, marks: string}} Row
 */

const ROWS_AT_ONCE = 200;
const PAGES_AHEAD = 6;

class Group {
  /** @type {Map<number, Promise<Row[]>>} */
  pages = new Map();

  /** @param {DOMStringMap} data The form's. */
  constructor({ group, path, total, size, number }) {
    this.address = new URL(group ?? "", location.href);
    this.path = path;
    this.total = Number(total);
    this.size = Number(size);
    this.pages.set(Number(number), Promise.resolve(rowsOf(document, location.href)));
  }

  /** The rows that have some words, best first, or without any words all rows. @param {string} words */
  async *rows(words) {
    const numbers = words.trim() ? await this.search(words) : [...Array(this.total).keys()];
    const pageOf = (/** @type {number} */ row) => Math.floor(row / this.size) + 1;
    const needed = [...new Set(numbers.map(pageOf))];
    for (const row of numbers) {
      const at = needed.indexOf(pageOf(row));
      const [rows] = needed.slice(at, at + PAGES_AHEAD).map((number) => this.page(number));
      yield (await rows)[row % this.size];
    }
  }

  /** @param {string} words @returns {Promise<number[]>} */
  search(words) {
    return new Promise((resolve, reject) =>
      ask(words, ({ numbers }) => (numbers ? resolve(numbers) : reject()), { list: this.path }),
    );
  }

  /** @param {number} number */
  page(number) {
    const rows = this.pages.get(number) ?? this.download(number);
    if (!this.pages.has(number)) rows.catch(() => this.pages.delete(number)); // The next change tries again.
    this.pages.set(number, rows);
    return rows;
  }

  /** @param {number} number */
  async download(number) {
    const response = await fetch(new URL(number > 1 ? `page/${number}/` : "", this.address));
    if (!response.ok) throw new Error(response.statusText);
    return rowsOf(new DOMParser().parseFromString(await response.text(), "text/html"), response.url);
  }
}

/** @param {Document} page @param {string} address @returns {Row[]} */
function rowsOf(page, address) {
  return [...(page.getElementById("errdex-rows")?.querySelectorAll("li") ?? [])].map((original) => {
    const item = page.importNode(original, true);
    for (const link of item.querySelectorAll("a"))
      link.href = new URL(link.getAttribute("href") ?? "", address).href;
    const library = item.querySelector(".errdex-owner")?.textContent ?? "";
    return { html: item.outerHTML, library, marks: item.className };
  });
}

/** @param {HTMLFormElement} form */
export function setUpList(form) {
  const [paged, output] = [document.getElementById("errdex-rows"), form.querySelector("output")];
  if (!paged || !output) return;
  const group = new Group(form.dataset);
  const list = element("ul", { className: "errdex-list" });
  const more = element("button", { type: "button", className: "errdex-more", hidden: true }, "Show more");
  paged.before(list, more);
  let latest = 0;

  const narrow = async (most = ROWS_AT_ONCE) => {
    const [mine, asked] = [++latest, new FormData(form)];
    const [words, library] = [String(asked.get("words")), asked.get("library")];
    const marks = ["explained", "current"].filter((name) => asked.has(name));
    paged.hidden = Boolean(words.trim() || library || marks.length);
    more.hidden = true;
    output.value = paged.hidden ? "Searching…" : "";
    if (!paged.hidden) return list.replaceChildren();
    /** @type {string[]} */
    const found = [];
    let failure = "";
    try {
      for await (const row of group.rows(words)) {
        if (mine !== latest || found.length > most) break;
        if ((!library || row.library === library) && marks.every((mark) => row.marks.includes(mark)))
          found.push(row.html);
      }
    } catch {
      failure = "The rest of the list could not be downloaded. Press Enter to try again.";
    }
    if (mine !== latest) return;
    list.innerHTML = found.slice(0, most).join("");
    more.hidden = found.length <= most;
    const count = list.childElementCount.toLocaleString("en");
    output.value = failure || (more.hidden ? `${found.length ? count : "None"} found` : `The first ${count}`);
  };

  form.addEventListener("input", () => narrow());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    narrow();
  });
  more.addEventListener("click", () => narrow(list.childElementCount + ROWS_AT_ONCE));
  const linked = new URLSearchParams(location.search).get("library");
  for (const option of form.querySelectorAll("option")) if (option.value === linked) option.selected = true;
  keepPlace(
    form,
    (rows = 0) => narrow(Math.max(rows, ROWS_AT_ONCE)),
    () => list.childElementCount,
  );
}
