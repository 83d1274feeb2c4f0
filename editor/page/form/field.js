// One key of the spec: its label, its control, its help and its problems.

import { el, inWords, newId, withCode } from "../dom.js";
import { problemSlot } from "../problems.js";
import { edit, notify } from "../state.js";
import { at, pathKey, tidy } from "../values.js";
import { choice, colour, plainControl, seed, text } from "./controls.js";
import { copies } from "./copies.js";
import { acceptFiles, fileButton, store } from "./files.js";
import { parts } from "./parts.js";
import { pictures } from "./pictures.js";
import { tiles } from "./tiles.js";
import { WORDING } from "./wording.js";

const CONTROLS = { prose: text, choice, colour, seed, copies, parts, pictures, tiles };
/** That of the whole spec. */
const TEXT_LIMIT = 2 ** 20;

/** @param {Path} path @returns {Wording} */
export function wordingOf(path) {
  const own = WORDING[`${path[0]}.${path.at(-1)}`] ?? WORDING[String(path.at(-1))];
  const inherits = path[0] === "sections" && ["page_references", "rules", "show_levels", "example"];
  const absent = inherits && inherits.includes(String(path.at(-1))) ? "As in the book" : undefined;
  return { label: inWords(String(path.at(-1))), absent, ...own };
}

/**
 * @param {Path} path
 * @param {Schema} schema
 * @param {Wording} wording
 * @param {(value: Value) => Edit[]} sideEffects what else must change with it
 * @returns {View}
 */
export function field(path, schema, wording = wordingOf(path), sideEffects = () => []) {
  const rival = wording.rival && [...path.slice(0, -1), wording.rival];
  /** @type {Binding["set"]} */
  const set = (value, isTyped) => {
    const others = [...(rival && value ? [{ path: rival }] : []), ...sideEffects(value)];
    edit([{ path, set: value }, ...others], isTyped ? pathKey(path) : undefined);
  };
  const id = newId();
  const make = wording.control ? CONTROLS[wording.control] : plainControl;
  const control = make({ id, path, schema, wording, set });

  /** @param {File[]} files */
  async function take(files) {
    const [first] = files;
    if (wording.control === "prose" && first) {
      const read = first.size <= TEXT_LIMIT ? await first.text() : "\0";
      if (/[\0\ufffd]/.test(read))
        return notify(
          `${first.name} is not plain text in UTF-8, of at most 1 MiB. Paste its words instead.`,
        );
      return set(tidy(read.replaceAll("\r\n", "\n")));
    }
    const names = await store(takesSeveral ? files : files.slice(0, 1));
    if (!names.length) return;
    if (rival && wording.passesFiles) edit([{ path: rival, set: names[0] }, { path }]);
    else if (control.addFiles) control.addFiles(names);
    else set(names[0]);
  }
  const takesSeveral = Boolean(control.addFiles) && !wording.passesFiles;

  const name = wording.label ?? "";
  const label = control.isGroup
    ? el("span", { class: "label", id }, name)
    : el("label", { for: id }, name);
  const picker =
    wording.files && !wording.passesFiles && fileButton(name, wording.files, takesSeveral, take);
  const help = el(
    "p",
    { class: "help", id: newId() },
    ...withCode(wording.help ?? schema.description ?? ""),
  );
  const beyond = el("p", { class: "usual", hidden: true }, "This is set in the YAML.");
  const problems = problemSlot(path);
  const isCheckbox = control.element.matches('[type="checkbox"]');
  const element = el(
    "div",
    { class: "field", "data-key": path.at(-1) },
    el("div", { class: "head" }, isCheckbox && control.element, label, picker),
    !isCheckbox && control.element,
    beyond,
    help,
    problems,
  );
  if (control.isGroup) {
    control.element.role = "group";
    control.element.setAttribute("aria-labelledby", id);
  }
  const described = control.isGroup ? control.element : element.querySelector(`#${id}`);
  described?.setAttribute("aria-describedby", `${help.id} ${problems.id}`);
  if (wording.files || wording.control === "prose") acceptFiles(element, take);
  return {
    element,
    show(spec) {
      beyond.hidden = control.show(at(spec, path));
      control.element.hidden = !beyond.hidden;
    },
  };
}
