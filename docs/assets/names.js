// Narrows a module's names: to those with some letters, that changed between two releases, or that warn in one.

/** @typedef {"added" | "removed" | undefined} Change */

/**
 * A name's state in the release at a position, as its row's bar shows.
 * @param {Element} row
 * @param {number} position
 */
function state(row, position) {
  let end = 0;
  for (const stretch of row.querySelectorAll("i")) {
    end += Number(stretch.style.flexGrow);
    if (position < end) return stretch.className;
  }
  return "absent";
}

/**
 * Whether a function takes a keyword in the release at a position.
 * @param {HTMLElement} keyword
 * @param {number} position
 */
function isTaken(keyword, position) {
  const runs = (keyword.dataset.in ?? "").split(" ").map((run) => run.split("-").map(Number));
  return runs.some(([first, last]) => first <= position && position <= last);
}

/**
 * @param {boolean[]} isThere In the earlier release and in the later one.
 * @returns {Change}
 */
function change([before, after]) {
  if (before === after) return undefined;
  return after ? "added" : "removed";
}

/** @param {Element} row @returns {HTMLElement[]} */
const keywordsOf = (row) => [...row.querySelectorAll("span")].filter((span) => span.dataset.in);

/**
 * How a name changed between two releases, and how each keyword did if the function is in both.
 * @param {Element} row
 * @param {number[]} positions Of the earlier release and of the later one.
 */
function changes(row, positions) {
  const exists = positions.map((position) => ["works", "warns"].includes(state(row, position)));
  const keywords = keywordsOf(row).map((keyword) =>
    exists.every(Boolean) ? change(positions.map((position) => isTaken(keyword, position))) : undefined,
  );
  return { name: change(exists), keywords };
}

/**
 * Labels the keywords that changed and hides the others. If none did, all are shown.
 * @param {Element} row
 * @param {Change[]} labels One for each keyword, or none at all.
 */
function labelKeywords(row, labels) {
  for (const [n, keyword] of keywordsOf(row).entries()) {
    keyword.hidden = labels.some(Boolean) && !labels[n];
    keyword.className = labels[n] ?? "";
  }
}

/** @param {Change[]} found */
function counted(found) {
  return ["added", "removed"]
    .map((kind) => `${found.filter((each) => each === kind).length} ${kind}`)
    .join(", ");
}

/** @param {Element} row */
const isPublic = (row) => !row.closest("details");

/**
 * Shows the rows that changed as asked, and says how much changed.
 * @param {HTMLElement[]} rows
 * @param {string} asked "added", "removed" or "changed".
 * @param {number[]} positions Of the earlier release and of the later one.
 */
function showChanges(rows, asked, positions) {
  /** @param {Change} found */
  const wanted = (found) => (asked === "changed" || asked === found ? found : undefined);
  const found = rows.map((row) => ({ row, ...changes(row, positions) }));
  for (const { row, name, keywords } of found) {
    row.hidden = ![name, ...keywords].some(wanted);
    labelKeywords(row, keywords.map(wanted));
  }
  const open = found.filter(({ row }) => isPublic(row));
  const [names, keywords] = [open.map((each) => each.name), open.flatMap((each) => each.keywords)];
  return keywords.some(Boolean)
    ? `Names: ${counted(names)}. Keywords: ${counted(keywords)}.`
    : counted(names);
}

/**
 * Shows the rows that warn in a release, and says how many do.
 * @param {HTMLElement[]} rows
 * @param {HTMLSelectElement} release
 */
function showWarnings(rows, release) {
  for (const row of rows) row.hidden = state(row, release.selectedIndex) !== "warns";
  const count = rows.filter((row) => !row.hidden && isPublic(row)).length;
  return `${count} ${count === 1 ? "warns" : "warn"} in ${release.value}`;
}

/**
 * The choice is kept in the address, so that it can be linked to.
 * @param {HTMLElement} names Holds the form and the lists.
 */
export function setUpNames(names) {
  const [form, output] = [names.querySelector("form"), names.querySelector("output")];
  const [show, from, to] = names.querySelectorAll("select");
  const input = names.querySelector("input");
  if (!form || !input || !output || !show || !from || !to) return;
  const releases = (names.dataset.releases ?? "").split(" ");
  for (const select of [from, to]) select.append(...releases.map((release) => new Option(release)));
  to.selectedIndex = releases.length - 1;

  const rows = [...names.querySelectorAll("li")];

  /** Applies the chosen view, and gives its summary. */
  const showView = () => {
    for (const row of rows) {
      row.hidden = false;
      labelKeywords(row, []);
    }
    if (show.value === "all") return "";
    if (show.value === "warns") return showWarnings(rows, to);
    const positions = [from.selectedIndex, to.selectedIndex].sort((a, b) => a - b);
    return showChanges(rows, show.value, positions);
  };

  const narrow = () => {
    const [summary, letters] = [showView(), input.value.trim().toLowerCase()];
    for (const row of rows) row.hidden ||= !row.id.toLowerCase().includes(letters);
    for (const fold of names.querySelectorAll("details")) {
      fold.hidden = !fold.querySelector("li:not([hidden])");
      fold.open ||= Boolean(letters) && !fold.hidden;
    }
    output.value = summary || (rows.every((row) => row.hidden) ? "None found" : "");
  };

  input.addEventListener("input", narrow);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", (event) => {
    if (event.target === input) return;
    if (event.target !== show && show.value === "all") show.value = "changed";
    narrow();
    const used = show.value === "warns" ? [show, to] : [show, from, to];
    const query = new URLSearchParams(used.map((select) => [select.name, select.value]));
    history.replaceState(null, "", show.value === "all" ? location.pathname : `?${query}`);
  });

  const asked = new URLSearchParams(location.search);
  for (const select of [show, from, to]) {
    const option = [...select.options].find((each) => each.value === asked.get(select.name));
    if (option) option.selected = true;
  }
  if (show.value !== "all" || input.value) narrow();
}
