// The compatibility page's filter, by library and by Python. The address keeps the choice.

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {HTMLFormElement} form */
export function setUpChart(form) {
  const selects = [...form.querySelectorAll("select")];
  for (const select of selects) {
    select.value = new URLSearchParams(location.search).get(select.name) ?? "";
    if (select.selectedIndex < 0) select.value = "";
  }
  const apply = () => {
    const count = narrow(selects[0].value, selects[1].value);
    form
      .querySelector("output")
      ?.replaceChildren(
        selects[1].value &&
          `${count} stacks run on Python ${selects[1].value}. The rest of the chart is faded.`,
      );
  };
  form.addEventListener("change", () => {
    const address = new URL(location.href);
    address.search = `${new URLSearchParams(selects.filter(({ value }) => value).map(({ name, value }) => [name, value]))}`;
    history.replaceState(history.state, "", address);
    apply();
  });
  apply();
}

/** Returns how many stacks are left. @param {string} library @param {string} python */
function narrow(library, python) {
  for (const each of all("[data-library]"))
    each.hidden = Boolean(library) && each.dataset.library !== library;
  for (const each of all("[data-pythons]"))
    each.hidden = Boolean(python) && !each.dataset.pythons?.split(" ").includes(python);
  const columns = all("[data-column]:not([hidden])").map((row) => Number(row.dataset.column));
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  for (const row of all("[data-bars]")) {
    const bars = (row.dataset.bars ?? "").split(" ").map((bar) => bar.split("-").map(Number));
    row.hidden ||= !bars.some(([from, to]) => from <= last && to >= first);
  }
  for (const chart of all(".errdex-chart")) {
    chart.style.setProperty("--first", `${first}`);
    chart.style.setProperty("--last", `${last}`);
  }
  return columns.length;
}
