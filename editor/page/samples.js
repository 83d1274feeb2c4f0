// Small pictures to choose by, which the library draws once they are in view.

import { askForFile } from "./backend.js";
import { el } from "./dom.js";

/** More would keep the book's own pages waiting. */
const AT_ONCE = 2;

/** @type {Map<string, string>} */
const drawn = new Map();
/** @type {WeakMap<Element, Sample>} */
const samples = new WeakMap();
/** @type {Set<Element>} */
const due = new Set();
let drawing = 0;

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) due[isIntersecting ? "add" : "delete"](target);
  drawNext();
});

function drawNext() {
  for (const image of due) {
    const sample = samples.get(image);
    if (drawing >= AT_ONCE || !sample || !(image instanceof HTMLImageElement)) return;
    due.delete(image);
    observer.unobserve(image);
    drawing += 1;
    askForFile("sample", sample)
      .then((blob) => drawn.set(JSON.stringify(sample), (image.src = URL.createObjectURL(blob))))
      // Its label is enough to choose it by.
      .catch(() => image.classList.add("missing"))
      .finally(() => {
        drawing -= 1;
        drawNext();
      });
  }
}

/** @param {Value} spec its text, or its values @param {Sample["show"]} show */
export function sampleImage(spec, show) {
  const sample = { spec: typeof spec === "string" ? spec : JSON.stringify(spec), show };
  const image = el("img", {
    class: `sample ${show}`,
    alt: "",
    src: drawn.get(JSON.stringify(sample)),
  });
  image.addEventListener("load", () => {
    image.classList.toggle("cover", show === "page" && image.naturalWidth > image.naturalHeight);
  });
  if (!image.src) {
    samples.set(image, sample);
    observer.observe(image);
  }
  return image;
}
