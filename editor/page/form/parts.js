// The parts before or after the puzzles, in their order.

import { button, el, iconButton, inWords, refill } from "../dom.js";
import { edit } from "../state.js";
import { at, fold, isMap, listOf, pathKey, textOf } from "../values.js";
import { follow } from "./controls.js";
import { shapeOf } from "./schema.js";

const OWN_TEXT = "\0text";

/**
 * The buttons that move and remove an item of a list.
 * @param {Path} list @param {number} index @param {number} count @param {string} name
 * @param {(to: number | null, focus: string) => void} onChange
 */
export function itemButtons(list, index, count, name, onChange) {
  const path = [...list, index];
  /** @param {"up" | "down"} way @param {number} to */
  function mover(way, to) {
    const element = iconButton(way, `Move ${name} ${way}`, () => {
      onChange(to, `${way} ${to}`);
      edit([{ path, moveTo: to }]);
    });
    element.disabled = to < 0 || to >= count;
    element.dataset.focus = `${way} ${index}`;
    return element;
  }
  const remove = iconButton("close", `Remove ${name}`, () => {
    onChange(null, `remove ${Math.min(index, count - 2)}`);
    edit([{ path }]);
  });
  remove.dataset.focus = `remove ${index}`;
  return [mover("up", index - 1), mover("down", index + 1), remove];
}

/** @param {Binding} binding @returns {Control} */
export function parts(binding) {
  const { path, schema, wording, set } = binding;
  const { choices } = shapeOf(schema);
  const list = el("ol", { class: "parts" });
  const adder = el(
    "select",
    { "aria-label": `Add a part ${wording.label?.toLowerCase()}` },
    new Option("Add a part…", ""),
    new Option("A text of your own", OWN_TEXT),
    ...choices.map((name) => new Option(inWords(name), name)),
  );
  const reset = button("Usual parts", () => set(undefined), "quiet");
  const arranged = el("div", {}, list, el("div", { class: "row" }, adder, reset));
  const arrange = button("Choose and order them", () => set(wording.usual ?? []), "link");
  const usual = el("p", { class: "usual" }, "The usual parts. ", arrange);
  /** @type {Value[] | undefined} */
  let items;
  /** @type {((value: Value) => void)[]} */
  let shows = [];
  let outline = "";
  /** @type {string | undefined} */
  let focus;

  /** @param {Value[]} added */
  function add(added) {
    if (!items) return set([...(wording.usual ?? []), ...added]);
    const { length } = items;
    edit(added.map((value, index) => ({ path: [...path, length + index], set: value })));
  }

  /** @param {Value} item @param {number} index @param {Value[]} all */
  function row(item, index, all) {
    const typed = textOf(item);
    const name = isMap(item)
      ? "Your text"
      : choices.some((it) => fold(it) === fold(typed))
        ? inWords(typed)
        : typed;
    const buttons = itemButtons(path, index, all.length, name, (_, wanted) => (focus = wanted));
    const area = isMap(item) && el("textarea", { rows: 3, "aria-label": "Your text, in Markdown" });
    if (area) {
      const own = [...path, index, "markdown"];
      const show = follow(area, {
        ...binding,
        set: (text) => edit([{ path: own, set: text ?? "" }], pathKey(own)),
      });
      shows.push((value) => show(textOf(at(value, [index, "markdown"]))));
    }
    return el("li", {}, el("div", { class: "row" }, el("span", {}, name), ...buttons), area);
  }

  adder.addEventListener("change", () => {
    add([adder.value === OWN_TEXT ? { markdown: "# A heading\n\nYour text." } : adder.value]);
    adder.value = "";
  });
  return {
    element: el("div", {}, usual, arranged),
    isGroup: true,
    show(value) {
      const hadFocus = [arrange, reset].some((it) => it === document.activeElement);
      items = value ? listOf(value) : undefined;
      [usual.hidden, arranged.hidden] = [Boolean(items), !items];
      if (hadFocus) (items ? adder : arrange).focus();
      const now = JSON.stringify(listOf(value).map(textOf));
      if (now !== outline || focus) {
        [outline, shows] = [now, []];
        refill(list, listOf(value).map(row), focus);
        focus = undefined;
      }
      for (const show of shows) show(value);
      return true;
    },
    addFiles: add,
  };
}
