// Errors and warnings, each at the field that it is about.

import { capitalised, el, fill, newId, withCode } from "./dom.js";
import { state } from "./state.js";
import { pathKey } from "./values.js";

/** @param {Diagnostic} diagnostic @param {import("./dom.js").Child} [action] */
export function problem({ severity, message, help, file, line }, action) {
  const elsewhere = file && file !== state.draft?.name ? ` (${file}, line ${line})` : "";
  return el(
    "div",
    { class: `problem ${severity}` },
    el("p", {}, el("b", {}, `${capitalised(severity)}: `), ...withCode(message), elsewhere),
    el("p", { class: "remedy" }, ...withCode(capitalised(help)), action && " ", action),
  );
}

/** Where the problems of `path` go, and of all within it that has no such place. @param {Path} path */
export function problemSlot(path) {
  return el("div", { class: "problems", id: newId(), "data-path": pathKey(path) });
}

/** @param {HTMLElement} form @param {Diagnostic} diagnostic */
export function slotOf(form, { path = [] }) {
  for (let length = path.length; length >= 0; length--) {
    const slot = form.querySelector(`[data-path="${CSS.escape(pathKey(path.slice(0, length)))}"]`);
    if (slot instanceof HTMLElement) return slot;
  }
  return null;
}

/**
 * @param {HTMLElement} form
 * @param {(diagnostic: Diagnostic, slot: HTMLElement) => import("./dom.js").Child} action
 */
export function placeProblems(form, action) {
  for (const slot of form.querySelectorAll("[data-path]")) fill(slot);
  for (const input of form.querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
  for (const diagnostic of state.preview?.diagnostics ?? []) {
    const slot = slotOf(form, diagnostic);
    if (!slot) continue;
    slot.append(problem(diagnostic, action(diagnostic, slot)));
    const more = slot.closest("details");
    if (more) more.open = true;
    const input = form.querySelector(`[aria-describedby~="${slot.id}"]`);
    if (input && diagnostic.severity === "error") input.ariaInvalid = "true";
  }
}
