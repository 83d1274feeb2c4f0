// The plain controls, and which of them a key's schema calls for.

import { button, el, fill, inWords } from "../dom.js";
import { flagOf, fold, linesOf, textOf, textsOf, tidy } from "../values.js";
import { shapeOf } from "./schema.js";

const OTHER = "\0other";

/** @param {Binding} binding @returns {Control} */
export function plainControl(binding) {
  const { choices, isFlag, isList, isOpen } = shapeOf(binding.schema);
  if (isFlag) return binding.schema.default === undefined ? yesOrNo(binding) : checkbox(binding);
  if (choices.length) return isList && !isOpen ? checkboxes(binding) : choice(binding);
  return isList ? lines(binding) : text(binding);
}

/**
 * Sends what is typed. A field that is emptied keeps its place in the spec until it is left.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {Binding} binding
 * @param {(typed: string) => Value} read
 */
export function follow(input, binding, read = tidy) {
  input.addEventListener("input", () =>
    binding.set(tidy(input.value) ? read(input.value) : null, true),
  );
  input.addEventListener("change", () => tidy(input.value) || binding.set(undefined, true));
  /** Leaves alone what means the same, such as a space that has just been typed. @param {string} text */
  return (text) => {
    if (JSON.stringify(read(input.value)) !== JSON.stringify(read(text))) input.value = text;
  };
}

/** @param {Binding} binding @returns {Control} */
export function text(binding) {
  const { id, schema, wording } = binding;
  const { isNumber } = shapeOf(schema);
  const placeholder = wording.absent ?? schema.default?.toString();
  const element =
    wording.control === "prose"
      ? el("textarea", { id, rows: 2 })
      : el("input", {
          id,
          placeholder,
          min: schema.minimum,
          max: schema.maximum,
          autocomplete: "off",
        });
  const show = follow(element, binding);
  return {
    element,
    show(value) {
      const typed = tidy(textOf(value));
      if (isNumber && document.activeElement !== element) {
        element.setAttribute("type", /^\d*$/.test(typed) ? "number" : "text");
      }
      show(element instanceof HTMLInputElement ? typed.replaceAll("\n", " ") : typed);
      return textsOf(value) !== undefined;
    },
  };
}

/** @param {Binding} binding @returns {Control} */
function lines(binding) {
  const element = el("textarea", { id: binding.id, rows: 2, spellcheck: "false" });
  const show = follow(element, binding, linesOf);
  // A row of a spreadsheet, or words between commas. One comma is more likely part of a phrase.
  element.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain").trim() ?? "";
    const items = pasted.split(pasted.includes("\t") ? "\t" : /[,;]/);
    if (pasted.includes("\n") || items.length < (pasted.includes("\t") ? 2 : 3)) return;
    event.preventDefault();
    element.setRangeText(
      items.map(tidy).join("\n"),
      element.selectionStart,
      element.selectionEnd,
      "end",
    );
    element.dispatchEvent(new Event("input"));
  });
  return {
    element,
    show(value) {
      show(textsOf(value)?.join("\n") ?? "");
      return textsOf(value) !== undefined;
    },
    addFiles: (names) => binding.set([...linesOf(element.value), ...names]),
  };
}

/** @param {Binding} binding @returns {Control} */
function checkbox({ id, schema, set }) {
  const element = el("input", { id, type: "checkbox" });
  element.addEventListener("change", () => set(String(element.checked)));
  return {
    element,
    show(value) {
      element.checked = flagOf(value) ?? schema.default === true;
      return true;
    },
  };
}

/** For a flag that is decided elsewhere unless it is set. @param {Binding} binding @returns {Control} */
function yesOrNo(binding) {
  const wording = { ...binding.wording, values: { true: "Yes", false: "No" } };
  const { element, show } = choice({ ...binding, wording, schema: { enum: ["true", "false"] } });
  return { element, show: (value) => show(flagOf(value)?.toString() ?? value) };
}

/** @param {Binding} binding @returns {Control} */
function checkboxes({ schema, set }) {
  // The enum has other spellings too.
  const names = Array.isArray(schema.default) ? schema.default : shapeOf(schema).choices;
  const boxes = names.map((value) => el("input", { type: "checkbox", value }));
  const element = el(
    "div",
    { class: "checks" },
    ...boxes.map((box) => el("label", {}, box, inWords(box.value))),
  );
  element.addEventListener("change", () =>
    set(boxes.filter((box) => box.checked).map((box) => box.value)),
  );
  return {
    element,
    isGroup: true,
    show(value) {
      const chosen = (value ? (textsOf(value) ?? ["?"]) : names).map(fold);
      for (const box of boxes) box.checked = chosen.includes(fold(box.value));
      return chosen.every((name) => names.map(fold).includes(name));
    },
  };
}

/** @param {Wording} wording @param {string} value */
export function valueName(wording, value) {
  return wording.values?.[value] ?? inWords(value.replace("..", " to "));
}

/** A list to choose from, and where the key takes more, a line to type it in. @param {Binding} binding @returns {Control} */
export function choice(binding) {
  const { id, schema, wording, set } = binding;
  const { choices, isList, isOpen } = shapeOf(schema);
  const usual = schema.default?.toString() ?? "";
  const select = el("select", { id });
  const other = el("input", { "aria-label": "Another value", hidden: true, autocomplete: "off" });
  const showOther = follow(other, binding, (typed) =>
    isList && typed.includes(",") ? linesOf(typed.replaceAll(",", "\n")) : tidy(typed),
  );
  const otherOption = new Option("Something else…", OTHER);
  fill(
    select,
    !usual && new Option(wording.absent ?? "Automatic", ""),
    ...choices.map((value) => new Option(valueName(wording, value), value)),
    otherOption,
  );
  select.addEventListener("change", () => {
    other.hidden = select.value !== OTHER;
    if (other.hidden) set(select.value || undefined);
  });
  return {
    element: el("div", { class: "choice" }, select, other),
    show(value) {
      const typed = textOf(value);
      const known = typed ? choices.find((it) => fold(it) === fold(typed)) : usual;
      other.hidden = known !== undefined && document.activeElement !== other;
      otherOption.hidden = other.hidden && !isOpen && !isList;
      select.value = other.hidden ? (known ?? "") : OTHER;
      showOther(other.hidden ? "" : typed);
      return textsOf(value) !== undefined;
    },
  };
}

/** @param {Binding} binding @returns {Control} */
export function colour(binding) {
  const { element, show } = choice(binding);
  const picker = el("input", {
    type: "color",
    "aria-label": "Mix a colour",
    title: "Mix a colour",
  });
  picker.addEventListener("input", () => binding.set(picker.value, true));
  return {
    element: el("div", { class: "row" }, element, picker),
    show(value) {
      picker.value = /^#[0-9a-f]{6}$/i.test(textOf(value)) ? textOf(value) : "#ffffff";
      picker.classList.toggle("unmixed", !textOf(value).startsWith("#"));
      return show(value);
    },
  };
}

/** @param {Binding} binding @returns {Control} */
export function seed(binding) {
  const { element, show } = text(binding);
  const draw = () => binding.set(String(1e8 + Math.floor(Math.random() * 9e8)));
  return { element: el("div", { class: "row" }, element, button("All new puzzles", draw)), show };
}
