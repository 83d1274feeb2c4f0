// The spec as its text.

import { button, el, fill, newId } from "./dom.js";
import { problem } from "./problems.js";
import { change, on, state } from "./state.js";

export function yamlEditor() {
  const problems = el("div", { class: "problems", id: newId() });
  const numbers = el("div", { class: "numbers", "aria-hidden": "true" });
  const area = el("textarea", {
    "aria-label": "The spec, as YAML",
    "aria-describedby": problems.id,
    spellcheck: "false",
    wrap: "off",
  });

  function showNumbers() {
    const own = state.preview?.diagnostics.filter(({ file }) => file === state.draft?.name) ?? [];
    numbers.replaceChildren();
    for (let line = 1, count = area.value.split("\n").length; line <= count; line++) {
      numbers.append(
        el("div", { class: own.find((it) => it.line === line)?.severity }, String(line)),
      );
    }
    numbers.scrollTop = area.scrollTop;
  }

  /** @param {number} line */
  function goTo(line) {
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTop = ((line - 5) * area.scrollHeight) / lines.length;
  }

  area.addEventListener("scroll", () => (numbers.scrollTop = area.scrollTop));
  area.addEventListener("input", () => change("type", { text: area.value }, "yaml"));
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
    const indent = " ".repeat(/^ *(- (?=\w+:))?/.exec(line)?.[0].length ?? 0);
    if (!indent) return;
    event.preventDefault();
    area.setRangeText(`\n${indent}`, area.selectionStart, area.selectionEnd, "end");
    area.dispatchEvent(new Event("input"));
  });

  on("draft", () => {
    const text = state.draft?.text ?? "";
    if (area.value !== text) {
      const { selectionStart } = area;
      area.value = text;
      area.setSelectionRange(selectionStart, selectionStart);
    }
    showNumbers();
  });
  on("preview", () => {
    const shown = (state.preview?.diagnostics ?? []).map((diagnostic) => {
      const line = diagnostic.file === state.draft?.name && diagnostic.line;
      return problem(diagnostic, line ? button(`Line ${line}`, () => goTo(line), "link") : null);
    });
    fill(problems, ...shown);
    showNumbers();
  });
  const element = el(
    "div",
    { class: "yaml" },
    el("div", { class: "text" }, numbers, area),
    problems,
  );
  return { element, goTo, text: () => area.value };
}
