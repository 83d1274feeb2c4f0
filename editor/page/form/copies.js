// Who the copies of a class set are for: names, a number or a file.

import { el, fill } from "../dom.js";
import { edit } from "../state.js";
import { at, isMap, linesOf, listOf, pathKey, textOf } from "../values.js";
import { follow } from "./controls.js";
import { store } from "./files.js";

const DETAILS = ["difficulty", "group"];

/** @param {Value} pupil */
function nameOf(pupil) {
  return textOf(isMap(pupil) ? at(pupil, ["name"]) : pupil);
}

/** @param {string} line */
function isName(line) {
  return !/^\d+$|\.(csv|tsv|txt)$/i.test(line);
}

/** @param {Binding} binding @returns {Control} */
export function copies(binding) {
  const area = el("textarea", { id: binding.id, rows: 3, spellcheck: "false" });
  const table = el("div", { class: "pupils" });
  const levels = el("details", {}, el("summary", {}, "Levels and groups"), table);
  /** @type {Value[]} */
  let pupils = [];

  /** A name keeps its level and its group, also while it is being corrected. @param {string} typed */
  function read(typed) {
    const names = linesOf(typed);
    if (names.length === 1 && !names.every(isName)) return names[0];
    const unclaimed = new Set(pupils.keys());
    const homes = names.map((name) =>
      [...unclaimed].find((it) => nameOf(pupils[it]) === name && unclaimed.delete(it)),
    );
    return names.map((name, index) => {
      const isCorrected = names.length === pupils.length && unclaimed.has(index);
      const old = pupils[homes[index] ?? (isCorrected ? index : -1)];
      return isMap(old) ? withDetail(old, "name", name) : name;
    });
  }
  const show = follow(area, binding, read);

  // The library knows how spreadsheets lay out a class.
  area.addEventListener("paste", async (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (linesOf(pasted).length < 2 || !/[\t;,]/.test(pasted)) return;
    event.preventDefault();
    const [name] = await store([new File([pasted], "class.csv")]);
    if (name) binding.set(name);
  });

  /** @param {Value} pupil @param {number} index */
  function row(pupil, index) {
    const inputs = DETAILS.map((key) => {
      const label = key === "group" ? "Group" : "Level";
      const input = el("input", {
        placeholder: label,
        "aria-label": `${label} of ${nameOf(pupil)}`,
      });
      const path = [...binding.path, index];
      input.value = textOf(at(pupil, [key]));
      input.addEventListener("input", () => {
        edit(
          [{ path, set: withDetail(pupils[index], key, input.value.trim()) }],
          pathKey([...path, key]),
        );
      });
      return input;
    });
    return el("div", { class: "row" }, el("span", {}, nameOf(pupil)), ...inputs);
  }

  return {
    element: el("div", {}, area, levels),
    show(value) {
      pupils = listOf(value);
      show(pupils.map(nameOf).join("\n"));
      levels.hidden = !pupils.length || !pupils.map(nameOf).every(isName);
      if (!table.contains(document.activeElement)) fill(table, ...pupils.map(row));
      return true;
    },
  };
}

/** A pupil with nothing but a name is just that name. @param {Value} pupil @param {string} key @param {string} value */
function withDetail(pupil, key, value) {
  const entry = (/** @type {string} */ it) => [
    it,
    it === key ? value : it === "name" ? nameOf(pupil) : at(pupil, [it]),
  ];
  const keys = Object.fromEntries(["name", ...DETAILS].map(entry).filter(([, given]) => given));
  return Object.keys(keys).length > 1 ? keys : nameOf(keys);
}
