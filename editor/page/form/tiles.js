// A choice that is made by sight.

import { el } from "../dom.js";
import { sampleImage } from "../samples.js";
import { fold, textOf } from "../values.js";
import { valueName } from "./controls.js";
import { shapeOf } from "./schema.js";

/** @param {Binding} binding @returns {Control} */
export function tiles({ id, schema, wording, set }) {
  const radios = shapeOf(schema).choices.map((value) =>
    el("input", { type: "radio", name: id, value }),
  );
  const all = radios.map((radio) => {
    radio.addEventListener("change", () => set(radio.value));
    const image = sampleImage(wording.sample?.(radio.value), "page");
    return el("label", { class: "tile" }, radio, image, valueName(wording, radio.value));
  });
  const own = el("p", { class: "help" });
  return {
    element: el("div", {}, el("div", { class: "tiles" }, ...all), own),
    isGroup: true,
    show(value) {
      const typed = textOf(value) || String(schema.default);
      for (const radio of radios) radio.checked = fold(radio.value) === fold(typed);
      own.textContent = radios.some((radio) => radio.checked) ? "" : `Your own: ${typed}`;
      return true;
    },
  };
}
