// One page of the book. It has its picture only while it is in view.

import { ask, Refusal } from "./backend.js";
import { painterOf, wordsOf } from "./canvas.js";
import { button, el, fill, refill } from "./dom.js";
import { problem } from "./problems.js";
import { openPuzzle, puzzleName } from "./puzzle.js";
import { report } from "./state.js";

export class Page {
  overlay = el("div", { class: "spots" });
  /** The preview that it shows, or is loading. @type {Preview | null} */
  preview = null;
  /** Draws it again, as when its size has changed. */
  repaint = () => {};

  /** @param {BookDocument["name"]} document @param {number} number */
  constructor(document, number) {
    this.place = { document, page: number };
    this.name = document === "cover" ? "Cover" : `Page ${number}`;
    const caption = document === "cover" ? "Back, spine and front" : String(number);
    this.element = el("figure", { class: "page" }, this.overlay, el("figcaption", {}, caption));
  }

  /** @param {Preview} preview @param {BookDocument} size */
  async load(preview, size) {
    this.preview = preview;
    try {
      const { drawing, spots } = await ask("page", this.place);
      const paint = await painterOf(drawing);
      if (this.preview !== preview) return;
      const canvas = el("canvas", {
        role: "img",
        "aria-label": this.name,
        "aria-description": wordsOf(drawing),
      });
      this.element.querySelector("canvas")?.remove();
      this.element.prepend(canvas);
      (this.repaint = () => paint(canvas))();
      refill(
        this.overlay,
        spots.map((spot) => spotButton(spot, size)),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) return report(error);
      if (this.preview === preview)
        fill(this.overlay, ...error.diagnostics.map((it) => problem(it)));
    }
  }

  clear() {
    this.element.querySelector("canvas")?.remove();
    [this.preview, this.repaint] = [null, () => {}];
    if (!this.overlay.contains(document.activeElement)) fill(this.overlay);
  }
}

/** @param {Spot} spot @param {BookDocument} page */
function spotButton(spot, page) {
  const element = button("", () => openPuzzle(spot), "spot");
  const [left, top, width, height] = spot.area;
  element.title = element.ariaLabel = (spot.isSolution ? "Solution to " : "") + puzzleName(spot);
  element.dataset.focus = String(spot.puzzle);
  Object.assign(element.style, {
    left: `${(100 * left) / page.width}%`,
    top: `${(100 * top) / page.height}%`,
    width: `${(100 * width) / page.width}%`,
    height: `${(100 * height) / page.height}%`,
  });
  return element;
}
