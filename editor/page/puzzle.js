// A puzzle that was picked on its page: its solution, its reasoning, and its replacement.

import { ask, askForFile } from "./backend.js";
import { button, el, fill, inWords, openDialog, tabs } from "./dom.js";
import { change, report, state } from "./state.js";

const VIEWS = /** @type {const} */ (["puzzle", "solution", "step"]);

/** @param {Spot} spot */
export function puzzleName({ number, genre, title, level }) {
  return [`Puzzle ${number}`, title, genre, level ?? "needs guessing"].filter(Boolean).join(" · ");
}

/** @param {Spot} spot */
export function openPuzzle(spot) {
  const { puzzle } = spot;
  const image = el("img", { alt: "" });
  const list = el("ol", { class: "steps", "aria-label": "Steps", hidden: true });
  let latest = 0;
  /** @type {Promise<void> | undefined} */
  let listing;

  /** @param {(typeof VIEWS)[number]} show */
  async function draw(show, step = 0) {
    const turn = ++latest;
    const svg = await askForFile("figure", { puzzle, show, step }).catch(report);
    if (!svg || turn !== latest) return;
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(svg);
    image.alt = show === "step" ? `Step ${step + 1}` : `The ${show}`;
  }

  async function listSteps() {
    const steps = await ask("steps", { puzzle });
    const items = steps.map(({ technique, caption }, index) => {
      const radio = el("input", { type: "radio", name: "step", checked: index === 0 });
      radio.addEventListener("change", () => draw("step", index));
      const words = el("span", {}, el("b", {}, `${index + 1}. ${inWords(technique)}`), caption);
      return el("li", {}, el("label", {}, radio, words));
    });
    fill(list, ...items);
  }

  const strip = tabs("Views of the puzzle", ["Puzzle", "Solution", "Reasoning"], (index) => {
    const show = VIEWS[index] ?? "puzzle";
    list.hidden = show !== "step";
    if (show === "step") listing ??= listSteps().catch(report);
    draw(
      show,
      Math.max(
        0,
        [...list.querySelectorAll("input")].findIndex((radio) => radio.checked),
      ),
    );
  });
  const replace = button("Replace it with another", () => {
    change("replace", { id: spot.id });
    dialog.close();
  });
  const obstacle = !spot.isGenerated
    ? "It comes from your own file, so change it there."
    : !state.preview?.isGood && "Mend the errors first.";
  replace.disabled = Boolean(obstacle);
  const remark = el(
    "p",
    { class: "help" },
    obstacle || "Another like it takes its number. No other puzzle changes.",
  );
  const dialog = openDialog(
    puzzleName(spot),
    "puzzle",
    strip.element,
    el("div", { class: "views", role: "tabpanel", "aria-label": "The puzzle" }, image, list),
    el("div", { class: "dialog-foot" }, remark, replace),
  );
  strip.choose(spot.isSolution ? 1 : 0);
}
