// Puts the page together.

import { ask } from "./backend.js";
import { el, fill } from "./dom.js";
import { gallery } from "./gallery.js";
import { header } from "./header.js";
import { notices } from "./notices.js";
import { panel } from "./panel.js";
import { change, hasUnsentChanges, notify, on, save, state, watch } from "./state.js";
import { viewer } from "./viewer.js";

const choices = await ask("choices");
const pages = viewer();
const form = panel(choices, pages);
const workbench = el("main", { class: "workbench", hidden: true }, form.element, pages.element);
const start = gallery(choices, (isOpen) => (workbench.hidden = isOpen));
fill(document.body, header(start.open), notices(form.text), start.element, workbench);

on("status", () => (form.element.inert = state.isGone));

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || workbench.hidden) return;
  const undoOrRedo = () => change(event.shiftKey ? "redo" : "undo");
  const action = { s: save, z: undoOrRedo, y: () => change("redo") }[event.key.toLowerCase()];
  if (action && !document.querySelector("dialog")) {
    event.preventDefault();
    action();
  }
});

addEventListener("beforeunload", (event) => {
  const { draft, isGone } = state;
  if (hasUnsentChanges() || (draft?.isUnsaved && (isGone || !draft.isKept))) event.preventDefault();
});

// A file that misses its field would otherwise take the page's place.
for (const name of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(name, (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (name === "drop")
      notify("Drop a file on the field that it is for, such as Words or Pictures.");
  });
}

watch();
