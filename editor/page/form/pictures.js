// A section's pictures: those that it has, and the built-in ones to choose by sight.

import { button, el, fill, iconButton, inWords, openDialog, refill } from "../dom.js";
import { sampleImage } from "../samples.js";
import { state } from "../state.js";
import { at, fold, textOf, textsOf } from "../values.js";
import { shapeOf } from "./schema.js";

/** @param {Binding} binding @returns {Control} */
export function pictures({ path, schema, set }) {
  const builtIn = shapeOf(schema).choices;
  const list = el("ul", { class: "chips" });
  /** @type {string[]} */
  let chosen = [];

  /** @param {string[]} names */
  function choose(names) {
    chosen = names;
    set(names.length ? names : undefined);
  }

  /** @param {string} name */
  function picture(name) {
    const genre = textOf(at(state.draft?.values, [...path.slice(0, -1), "genre"]));
    return sampleImage(
      { seed: "1", sections: [{ genre, pictures: [name], count: "1" }] },
      "solution",
    );
  }

  function openChooser() {
    const all = builtIn.map((name) => {
      const isIt = (/** @type {string} */ other) => fold(other) === fold(name);
      const box = el("input", { type: "checkbox", checked: chosen.some(isIt) });
      box.addEventListener("change", () =>
        choose(box.checked ? [...chosen, name] : chosen.filter((it) => !isIt(it))),
      );
      const label = schema.examples?.includes(name) ? `${inWords(name)}: the set` : inWords(name);
      return el("label", { class: "tile" }, box, picture(name), label);
    });
    const search = el("input", { type: "search", "aria-label": "Search", placeholder: "Search" });
    search.addEventListener("input", () => {
      for (const tile of all)
        tile.hidden = !fold(tile.textContent ?? "").includes(fold(search.value));
    });
    const done = button("Done", () => dialog.close(), "primary");
    const grid = el("div", { class: "tiles" }, ...all);
    const dialog = openDialog(
      "Pictures",
      "chooser",
      grid,
      el("div", { class: "dialog-foot" }, search, done),
    );
  }

  const element = el("div");
  fill(element, list, button("Choose pictures…", openChooser));
  return {
    element,
    isGroup: true,
    show(value) {
      chosen = textsOf(value) ?? [];
      const chips = chosen.map((name, index) => {
        const remove = iconButton("close", `Remove ${name}`, () =>
          choose(chosen.toSpliced(index, 1)),
        );
        remove.dataset.focus = String(index);
        return el("li", {}, name, remove);
      });
      refill(list, chips);
      return textsOf(value) !== undefined;
    },
    addFiles: (names) => choose([...chosen, ...names]),
  };
}
