// The start: the examples by their pictures, and the specs that the folder has.

import { ask } from "./backend.js";
import { button, el, fill, inWords } from "./dom.js";
import { sampleImage } from "./samples.js";
import { change, on, report, state } from "./state.js";

/** One for each kind of user. The other examples follow. */
const FIRST = ["starter", "birthday", "class-set", "kdp-volume", "large-print-sudoku", "sampler"];

/** @param {Choices} choices @param {(isOpen: boolean) => void} onToggle */
export function gallery({ examples }, onToggle) {
  const element = el("main", { class: "gallery", hidden: true });
  /** @type {boolean | undefined} */
  let wasBlank;
  const rank = (/** @type {string} */ name) => [...FIRST, name].indexOf(name);
  examples.sort((a, b) => rank(a.name) - rank(b.name));

  /** @param {boolean} isOpen */
  function toggle(isOpen) {
    element.hidden = !isOpen;
    onToggle(isOpen);
    if (!isOpen)
      document.querySelector(/** @type {"button"} */ ('[aria-selected="true"]'))?.focus();
  }

  /** @param {"example" | "open"} how @param {string} name */
  async function choose(how, name) {
    await change(how, { name });
    toggle(state.draft?.isBlank ?? true);
  }

  /** @param {Choices["examples"][number]} example */
  function card({ name, about, text }) {
    const card = button("", () => choose("example", name), "example");
    const title = inWords(name).replace("Kdp", "KDP").replace(/hanen/i, "Han’en");
    fill(
      card,
      sampleImage(text, "page"),
      el("b", {}, title),
      el("span", {}, about.split(/(?<=\.) /)[0]),
    );
    return el("li", {}, card);
  }

  function open() {
    const isBlank = state.draft?.isBlank;
    const heading = el("h2", { tabindex: -1 }, "What would you like to make?");
    const own = el("div", { class: "own" });
    const lead = isBlank
      ? "Start from the book that is most like yours. You can change all of it."
      : "An example takes the place of your book. Undo brings yours back.";
    if (!isBlank) own.append(button("Back to my book", () => toggle(false)));
    fill(
      element,
      heading,
      el("p", { class: "lead" }, lead),
      own,
      el("ul", {}, ...examples.map(card)),
    );
    toggle(true);
    heading.focus();
    ask("specs").then((specs) => {
      const buttons = specs.map((name) => button(name, () => choose("open", name)));
      if (specs.length) own.append("Or go on with", ...buttons);
    }, report);
  }

  on("draft", () => {
    const isBlank = state.draft?.isBlank;
    if (isBlank && !wasBlank) open();
    else if (isBlank !== wasBlank) toggle(false);
    wasBlank = isBlank;
  });
  return { element, open };
}
