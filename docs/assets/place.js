// The reader's place in a filtered list, which is filled in too late for the browser to restore it.

import { keep, kept } from "./search/own.js";

/**
 * @param {HTMLFormElement} form
 * @param {(rows?: number) => Promise<void>} narrow Applies the form, and shows at least so many rows.
 * @param {() => number} shown
 */
export async function keepPlace(form, narrow, shown = () => 0) {
  const fields = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];
  const isBox = (/** @type {Element} */ field) => field.matches("[type=checkbox]");
  addEventListener("click", ({ target }) => {
    const values = fields.map((field) => (isBox(field) ? field.matches(":checked") : field.value));
    if (target instanceof Element && target.closest("a"))
      keep("place", { values, rows: shown(), top: scrollY });
  });
  const place = kept("place");
  if (!place) return narrow();
  for (const [n, field] of fields.entries())
    Object.assign(field, { [isBox(field) ? "checked" : "value"]: place.values[n] });
  await narrow(place.rows);
  scrollTo(0, place.top);
}
