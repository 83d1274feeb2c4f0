// The side of the page where the spec is changed: the form's tabs, and the YAML.

import { button, el, newId, tabs } from "./dom.js";
import { fields } from "./form/fields.js";
import { sections } from "./form/sections.js";
import { TABS } from "./form/wording.js";
import { placeProblems, problemSlot, slotOf } from "./problems.js";
import { on, state } from "./state.js";
import { pathKey } from "./values.js";
import { yamlEditor } from "./yaml.js";

/** @param {Choices} choices @param {ReturnType<import("./viewer.js").viewer>} pages */
export function panel(choices, pages) {
  const properties = choices.schema.properties ?? {};
  const placed = TABS.flatMap((tab) => [...tab.common, ...tab.rare]);
  const unplaced = Object.keys(properties).filter((key) => !placed.includes(key));
  const list = sections(choices, (index) => {
    showProblems();
    if (index !== null) pages.showSection(index);
  });
  const views = TABS.map(({ common, rare }, index) =>
    fields([], properties, common, index ? rare : [...rare, ...unplaced], { sections: list }),
  );
  const yaml = yamlEditor();
  const bodies = [...views, yaml].map(({ element }) =>
    el("div", { role: "tabpanel", id: newId(), hidden: true }, element),
  );
  const general = problemSlot([]);
  const scroller = el("div", { class: "scroller" }, general, ...bodies);
  const strip = tabs("Parts of the spec", [...TABS.map((tab) => tab.name), "YAML"], (chosen) => {
    bodies.forEach((body, index) => (body.hidden = index !== chosen));
    general.hidden = element.classList.toggle("wide", chosen === TABS.length);
    scroller.scrollTop = 0;
    if (chosen < TABS.length) pages.prefer(TABS[chosen]?.common.includes("cover") ?? false);
  });
  const element = el(
    "section",
    { class: "panel", "aria-label": "The spec" },
    strip.element,
    scroller,
  );
  strip.all.forEach((tab, index) => {
    tab.setAttribute("aria-controls", bodies[index]?.id ?? "");
    bodies[index]?.setAttribute("aria-labelledby", tab.id);
  });
  strip.choose(0);

  /** @param {Diagnostic} diagnostic */
  function showInYaml({ file, line }) {
    strip.choose(TABS.length);
    yaml.goTo((file === state.draft?.name && line) || 1);
  }

  function showProblems() {
    placeProblems(scroller, (diagnostic, slot) => {
      const hasField =
        slot.closest(".field") ||
        (slot !== general && slot.dataset.path === pathKey(diagnostic.path ?? []));
      return !hasField && button("Show in the YAML", () => showInYaml(diagnostic), "link");
    });
    strip.all.forEach((tab, index) => {
      const found =
        bodies[index]?.querySelector(".problem.error") ?? bodies[index]?.querySelector(".problem");
      const severity = index < TABS.length && found?.classList[1];
      tab.className = severity || "";
      tab.ariaDescription = severity ? `Has a problem: ${severity}` : null;
    });
  }

  pages.onAskForProblem((diagnostic) => {
    const [key, index] = diagnostic.path ?? [];
    if (pathKey([key ?? ""]) === "sections" && typeof index === "number") list.expand(index);
    const slot = slotOf(scroller, diagnostic);
    const tab = bodies.findIndex((body) => body.contains(slot));
    if (!slot || tab < 0 || !state.draft?.values) return showInYaml(diagnostic);
    strip.choose(tab);
    slot.parentElement
      ?.querySelector(/** @type {"input"} */ ("input, select, textarea, button"))
      ?.focus();
    slot.scrollIntoView({ block: "center" });
  });

  on("draft", () => {
    const values = state.draft?.values;
    for (const view of views) {
      view.element.inert = !values;
      if (values) view.show(values);
    }
    showProblems();
  });
  on("preview", showProblems);
  return { element, text: yaml.text };
}
