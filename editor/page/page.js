// One page of the book. It has its picture only while it is in view.

import { ask, askForFile, Refusal } from "./backend.js";
import { button, el, fill, refill, showImage } from "./dom.js";
import { problem } from "./problems.js";
import { openPuzzle, puzzleName } from "./puzzle.js";
import { report } from "./state.js";

export class Page {
  image = el("img", { alt: "" });
  overlay = el("div", { class: "spots" });
  /** The preview that it shows, or is loading. @type {Preview | null} */
  preview = null;

  /** @param {BookDocument["name"]} document @param {number} number */
  constructor(document, number) {
    this.place = { document, page: number };
    this.name = document === "cover" ? "Cover" : `Page ${number}`;
    const caption = el(
      "figcaption",
      {},
      document === "cover" ? "Back, spine and front" : String(number),
    );
    this.element = el(
      "figure",
      { class: "page", "aria-label": this.name },
      this.image,
      this.overlay,
      caption,
    );
  }

  /** @param {Preview} preview @param {BookDocument} size */
  async load(preview, size) {
    this.preview = preview;
    const isWanted = () => this.preview === preview;
    try {
      const [svg, spots] = await Promise.all([
        askForFile("page", this.place),
        ask("spots", this.place),
      ]);
      await showImage(this.image, svg, isWanted);
      if (!isWanted()) return;
      this.image.alt = this.name;
      refill(
        this.overlay,
        spots.map((spot) => spotButton(spot, size)),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) return report(error);
      if (isWanted()) fill(this.overlay, ...error.diagnostics.map((it) => problem(it)));
    }
  }

  clear() {
    URL.revokeObjectURL(this.image.src);
    this.image.removeAttribute("src");
    [this.image.alt, this.preview] = ["", null];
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
