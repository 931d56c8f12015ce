// The buttons of an error's page that copy a link, a reply or code.

const CONFIRMED_MILLISECONDS = 1500;

/** @param {import("./match/hit.js").Finding} [own] What the reader's paste showed. */
export function setUpCopying(own) {
  const menu = document.querySelector(".errdex-share");
  for (const button of document.querySelectorAll("button")) {
    if ("copy" in button.dataset) button.addEventListener("click", () => copy(button, shared(button)));
    if ("copyCode" in button.dataset) button.addEventListener("click", () => copy(button, program(button)));
    if ("replyFor" in button.dataset) {
      const write = async () =>
        (await import("./search/page-reply.js")).pageReply(
          button.dataset.replyFor ?? "",
          linkOf(button),
          own,
        );
      // Fetched as the menu opens: a browser allows copying only soon after a click.
      menu?.addEventListener("toggle", () => write().catch(() => {}), { once: true });
      button.addEventListener("click", () =>
        write().then(
          (text) => copy(button, text),
          () => say(button, "No connection"),
        ),
      );
    }
  }
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Node && menu?.contains(target))) menu?.removeAttribute("open");
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && menu?.removeAttribute("open"));
}

/** @param {HTMLElement} button */
const linkOf = (button) => new URL(button.parentElement?.dataset.link ?? "", location.href).href;

/** @param {HTMLElement} button */
function shared(button) {
  // The last placeholder is ours: a message may have a hole of the same name.
  return (button.dataset.copy ?? "").replace(/\{link\}(?=\)?$)/, () => linkOf(button));
}

/** The code under a button, after its example's set-up. @param {HTMLElement} button */
function program(button) {
  const figures = [button.closest(".errdex-example")?.querySelector(".set-up"), button.closest("figure")];
  const parts = figures.map((figure) => figure?.querySelector("code")?.textContent);
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** @param {HTMLElement} button @param {string} text */
export async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copiedAsSelection(text)) return void prompt("Copy this:", text);
    button.focus();
  }
  say(button, "Copied");
}

/** @param {HTMLElement} button @param {string} text Stands in for its label for a moment. */
function say(button, text) {
  const label = button.textContent;
  if (label === text) return;
  button.style.minWidth = `${button.offsetWidth}px`; // So that nothing moves under a second click.
  button.textContent = text;
  setTimeout(() => button.replaceChildren(label ?? ""), CONFIRMED_MILLISECONDS);
}

/** For pages that are not served over HTTPS, where a prompt would join a program's lines. @param {string} text */
function copiedAsSelection(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style.position = "fixed";
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  return isCopied;
}
