// The buttons of an install command: one copies it, and one turns it into uv's form.

import { copy } from "./copy.js";

/** @param {HTMLButtonElement} button */
export function pressed(button) {
  const code = button.closest("figure")?.querySelector("code");
  if (!code?.textContent) return;
  if (button.name !== "uv") return void copy(button, code.textContent);
  const isOn = button.ariaPressed !== "true";
  button.ariaPressed = `${isOn}`;
  code.textContent = isOn
    ? code.textContent.replace(/\bpip (?=(un)?install)/g, "uv pip ").replace("uninstall -y", "uninstall")
    : code.textContent.replaceAll("uv pip ", "pip ").replace("uninstall", "uninstall -y");
}
