// What needs the user's attention: a stopped editor, a conflict, restored work, a refusal.

import { button, download, el, fill, withCode } from "./dom.js";
import { problem } from "./problems.js";
import { change, hasUnsentChanges, notify, on, state } from "./state.js";

/** @param {() => string} text the spec, with what has been typed but not sent */
export function notices(text) {
  const element = el("div", { class: "notices", role: "alert" });
  let shown = "";
  on("status", () => {
    const { draft, isGone, notice } = state;
    const isSafe = draft?.isKept && !(isGone && hasUnsentChanges());
    const facts = JSON.stringify([isGone, isSafe, notice, draft?.hasConflict, draft?.isRestored]);
    if (!draft || facts === shown) return;
    shown = facts;
    const rescue = button("Download the spec", () => download(new Blob([text()]), draft.name));
    /** @param {string} label @param {"draft" | "stored"} version */
    const choose = (label, version) => button(label, () => change("choose", { version }));
    const again = `Run \`puzzlebook edit ${draft.name}\` in its folder to go on.`;
    const loss = isSafe ? "Your work is kept." : "Your last change may not have reached it.";
    if (isGone)
      return fill(element, banner("error", `The editor has stopped. ${loss} ${again}`, rescue));
    fill(
      element,
      draft.hasConflict
        ? banner(
            "warning",
            `Another program has changed \`${draft.name}\`, and you have changes here too.`,
            choose("Use that version", "stored"),
            choose("Keep mine", "draft"),
          )
        : draft.isRestored &&
            banner(
              "note",
              "The changes that you had not saved are back.",
              choose("Keep them", "draft"),
              choose("Discard them", "stored"),
            ),
      !isSafe &&
        banner("warning", "The spec's folder cannot be written, so nothing here is kept.", rescue),
      notice &&
        el(
          "div",
          { class: "banner note" },
          el(
            "div",
            {},
            el("p", {}, notice.title),
            ...notice.notes.slice(0, 3).map((it) => problem(it)),
          ),
          button("Dismiss", () => notify(null)),
        ),
    );
  });
  return element;
}

/** @param {string} kind @param {string} text @param {HTMLElement[]} actions */
function banner(kind, text, ...actions) {
  return el("div", { class: `banner ${kind}` }, el("p", {}, ...withCode(text)), ...actions);
}
