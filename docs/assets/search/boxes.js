// The searches outside Material's dialog: the home page's paste box, and the 404 page.

/** @import {Result} from "./results.js" */

const [QUERY, RESULT] = [2, 3];

/** Show a worker's results in the elements `<name>-status` and `<name>-results`. @param {string} name */
function startWorker(name) {
  const root = new URL("../../", import.meta.url);
  const address = new URL("worker.js", import.meta.url);
  const stock = document.documentElement.dataset.stockWorker;
  if (stock) address.searchParams.set("stock", stock);
  const worker = new Worker(address);
  worker.addEventListener("message", ({ data }) => {
    if (data.type !== RESULT) return;
    const { items, status } = /** @type {Result} */ (data.data);
    const rows = items.slice(0, 12).map(([{ location, title, text }]) => {
      const link = document.createElement("a");
      link.href = new URL(location, root).href;
      link.innerHTML = text.startsWith("<small")
        ? `${title} ${text}`
        : `<span class="errdex-text">${title}</span>`;
      const row = document.createElement("li");
      row.append(link);
      return row;
    });
    document.getElementById(`${name}-status`)?.replaceChildren(status);
    document.getElementById(`${name}-results`)?.replaceChildren(...rows);
  });
  return worker;
}

/** @param {HTMLTextAreaElement} box */
export function setUpPasteBox(box) {
  /** @type {Worker | undefined} */
  let worker;
  const search = () => {
    worker ??= startWorker("paste");
    worker.postMessage({ type: QUERY, data: box.value });
  };
  box.addEventListener("input", search);
  box.addEventListener("keydown", (event) => {
    const first = /** @type {HTMLElement | null} */ (document.querySelector("#paste-results a"));
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !first) return;
    event.preventDefault();
    first.click();
  });
  // A paste anywhere on the page is meant for the box.
  document.addEventListener("paste", (event) => {
    if (event.target instanceof Element && event.target.closest("input, textarea")) return;
    event.preventDefault();
    box.value = event.clipboardData?.getData("text") ?? "";
    box.focus();
    search();
  });
  if (box.value) search();
}

export function suggestPages() {
  const path = location.pathname.replace(/%[0-9a-f]{2}/gi, "-");
  startWorker("not-found").postMessage({ type: QUERY, data: path, isAddress: true });
}
