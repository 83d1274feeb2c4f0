// The book's sections, of which one at a time is open.

import { button, counted, el, fill, iconButton, openDialog, refill } from "../dom.js";
import { problemSlot } from "../problems.js";
import { sampleImage } from "../samples.js";
import { edit, settled } from "../state.js";
import { at, fold, listOf, textOf } from "../values.js";
import { field, wordingOf } from "./field.js";
import { allFields } from "./fields.js";
import { acceptFiles, fileButton, store } from "./files.js";
import { itemButtons } from "./parts.js";
import { genreNames, shapeOf } from "./schema.js";
import { COMMON, WORDING } from "./wording.js";

const PATH = ["sections"];
const FIRST_COUNT = "4";

/** @param {Choices} choices @param {(index: number | null) => void} onExpand */
export function sections({ schema, genres }, onExpand) {
  const anySection = schema.properties?.sections?.items ?? {};
  const list = el("ol", { class: "sections" });
  const adder = el("div", { class: "adder" }, button("Add puzzles…", openChooser));
  /** @type {Value} */
  let spec;
  /** @type {number | null} */
  let expanded = null;
  /** @type {View[]} */
  let cards = [];
  let outline = "";
  /** @type {string | undefined} */
  let focus;

  const all = () => listOf(at(spec, PATH));

  /** @param {Value} name */
  function genreOf(name) {
    return genres.find((genre) =>
      genreNames(genre)
        .map(fold)
        .includes(fold(textOf(name))),
    );
  }

  /** @param {Value} section */
  async function add(section, index = all().length) {
    [expanded, focus] = [index, `toggle ${index}`];
    const last = [...PATH, all().length];
    edit([
      { path: last, set: section },
      { path: last, moveTo: index },
    ]);
    await settled();
    onExpand(expanded);
  }

  function openChooser() {
    const tiles = genres.map((genre) => {
      const [name] = genreNames(genre);
      const tile = button(
        "",
        () => (dialog.close(), add({ genre: name, count: FIRST_COUNT })),
        "tile",
      );
      fill(tile, sampleImage({ seed: "1", sections: [{ genre: name }] }, "puzzle"), genre.title);
      return tile;
    });
    /** @param {File[]} files */
    async function take(files) {
      dialog.close();
      const from = await store(files);
      if (from.length) add({ from });
    }
    const own = fileButton("your own puzzles", WORDING.from?.files ?? "", true, take);
    const foot = el(
      "div",
      { class: "dialog-foot" },
      el("p", { class: "help" }, "Or typeset puzzles of your own."),
      own,
    );
    const dialog = openDialog(
      "Add puzzles",
      "chooser",
      el("div", { class: "tiles" }, ...tiles),
      foot,
    );
    acceptFiles(dialog, take);
  }

  /** The keys that would be errors once the section is of `genre`. @param {Path} path @param {Value} genre */
  function unsuited(path, genre) {
    const properties = genreOf(genre)?.properties;
    if (!properties) return [];
    const isUnsuited = (/** @type {string} */ key) => {
      const [own, value] = [properties[key], at(spec, [...path, key])];
      if (!value || !own) return Boolean(value);
      const isOffered = (/** @type {Value} */ it) =>
        shapeOf(own)
          .choices.map(fold)
          .includes(fold(textOf(it)));
      return (
        ["size", "featuring", "pictures"].includes(key) &&
        !listOf(value).every((it) => isOffered(it) || textOf(it).includes("."))
      );
    };
    return Object.keys(anySection.properties ?? {})
      .filter(isUnsuited)
      .map((key) => ({ path: [...path, key] }));
  }

  /**
   * Each word or picture gets a puzzle, so a count goes that is too low, or is from before there were any.
   * @param {Path} path @param {string} key @param {Value} themes
   */
  function outgrown(path, key, themes) {
    const [count, { length }] = [[...path, "count"], listOf(themes)];
    const isFirst = key === "words" && length > 0 && !at(spec, [...path, key]);
    return isFirst || length > Number(textOf(at(spec, count)) || Infinity) ? [{ path: count }] : [];
  }

  /** @param {Path} path */
  function form(path) {
    const isOwn = Boolean(at(spec, [...path, "from"]));
    const kind = genreOf(at(spec, [...path, "genre"]));
    const properties = (kind ?? anySection).properties ?? {};
    const names = genres.map((genre) => [genreNames(genre)[0] ?? "", genre.title ?? ""]);
    const [genrePath, sizePath] = [
      [...path, "genre"],
      [...path, "size"],
    ];
    const sides = shapeOf(properties.size ?? {}).choices.map((side) => [side, `${side} × ${side}`]);
    /** @param {string} key */
    const themes = (key) =>
      field([...path, key], properties[key] ?? {}, undefined, (value) =>
        outgrown(path, key, value),
      );
    const own = {
      words: themes("words"),
      pictures: themes("pictures"),
      genre: field(
        genrePath,
        {
          enum: names.map(([name = ""]) => name),
          default: isOwn || !kind ? undefined : genreNames(kind)[0],
        },
        { ...wordingOf(genrePath), values: Object.fromEntries(names) },
        (genre) => unsuited(path, genre),
      ),
      size: field(sizePath, properties.size ?? {}, {
        ...wordingOf(sizePath),
        values: Object.fromEntries(sides),
      }),
    };
    const common = isOwn
      ? ["from", "title", "genre", "count", "difficulty"]
      : COMMON.filter((key) => key !== "from");
    return allFields(path, properties, own, common);
  }

  /** @param {Value} section */
  function summary(section) {
    const told = (/** @type {string} */ key) => textOf(at(section, [key]));
    const kind = genreOf(told("genre"))?.title ?? (told("genre") || "Your own puzzles");
    const count = /^\d+$/.test(told("count")) && counted(Number(told("count")), "puzzle");
    const theme = told("words") || told("words_from") || told("pictures") || told("from");
    const facts = [told("title") && kind, count, told("difficulty").replace("..", " to "), theme];
    return [el("b", {}, told("title") || kind), el("span", {}, facts.filter(Boolean).join(" · "))];
  }

  /** @param {Value} _ @param {number} index @param {Value[]} siblings @returns {View} */
  function card(_, index, siblings) {
    const [path, name] = [[...PATH, index], `section ${index + 1}`];
    const toggle = button("", () => expand(expanded === index ? null : index), "toggle");
    toggle.ariaExpanded = String(expanded === index);
    toggle.dataset.focus = `toggle ${index}`;
    const buttons = itemButtons(PATH, index, siblings.length, name, (to, wanted) => {
      focus = wanted;
      if (expanded === index) expanded = to;
      else if (to !== null && expanded === to) expanded = index;
      else if (to === null && expanded !== null && expanded > index) expanded -= 1;
    });
    buttons.splice(
      2,
      0,
      iconButton("copy", `Duplicate ${name}`, () => add(at(spec, path), index + 1)),
    );
    const body = expanded === index ? form(path) : null;
    return {
      element: el(
        "li",
        {},
        el("div", { class: "row" }, toggle, ...buttons),
        problemSlot(path),
        body?.element,
      ),
      show(spec) {
        fill(toggle, ...summary(at(spec, path)));
        body?.show(spec);
      },
    };
  }

  /** @param {Value} values */
  function show(values) {
    spec = values;
    const open = at(spec, [...PATH, expanded ?? -1]);
    const now = JSON.stringify([
      all().length,
      expanded,
      genreOf(at(open, ["genre"]))?.title,
      !at(open, ["from"]),
    ]);
    if (now !== outline || focus) {
      const key = list.querySelector(".field:focus-within")?.getAttribute("data-key");
      [outline, cards] = [now, all().map(card)];
      refill(
        list,
        cards.map((it) => it.element),
        focus,
      );
      if (key && !focus) {
        const input = list.querySelector(
          /** @type {"input"} */ (`[data-key="${key}"] :is(select, input, textarea):not([hidden])`),
        );
        input?.closest("details")?.setAttribute("open", "");
        input?.focus();
      }
      focus = undefined;
    }
    for (const view of cards) view.show(spec);
  }

  /** @param {number | null} index */
  function expand(index) {
    expanded = index;
    show(spec);
    onExpand(index);
  }

  return {
    element: el("div", { class: "field-list" }, list, problemSlot(PATH), adder),
    show,
    expand,
  };
}
