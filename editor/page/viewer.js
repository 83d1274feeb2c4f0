// The book's pages as facing pairs, and the bar above them.

import { button, counted, el, fill, tabs } from "./dom.js";
import { Page } from "./page.js";
import { hasUnsentChanges, on, showVolume, state } from "./state.js";

const PAGES_AT_ONCE = 4;
/** Most work is over by then, and drawing its progress would only slow it. */
const QUICK_WORK_MS = 350;
const DOCUMENTS = /** @type {const} */ (["interior", "solutions", "cover"]);
const STAGES = { select: "Making puzzles", layOut: "Setting pages", render: "Writing pages" };

export function viewer() {
  /** @type {Page[]} */
  const pages = [];
  /** @type {Set<Page>} */
  const inView = new Set();
  /** @type {WeakMap<Element, Page>} */
  const pageOf = new WeakMap();
  /** The last preview that was good. @type {Preview | null} */
  let shown = null;
  /** @type {BookDocument["name"]} */
  let wanted = "interior";
  let loading = 0;
  /** The timer that shows the progress. @type {number | undefined} */
  let reveal;
  /** @type {(diagnostic: Diagnostic) => void} */
  let askForProblem = () => {};

  const current = () =>
    shown?.book?.documents.find((it) => it.name === wanted) ?? shown?.book?.documents[0];
  const spreads = el("div", { class: "spreads" });
  const desk = el(
    "div",
    { class: "desk", tabindex: 0, role: "tabpanel", "aria-label": "Pages" },
    spreads,
  );
  const strip = tabs("Files of the book", ["Pages", "Solutions", "Cover"], (index) => {
    wanted = DOCUMENTS[index] ?? "interior";
    arrange();
  });
  const volumes = el("select", { "aria-label": "Volume", hidden: true });
  const number = el("input", { type: "number", min: 1, value: 1, "aria-label": "Go to page" });
  const total = el("span");
  const zooms = ["1", "1.5", "2", "3"].map(
    (it) => new Option(it === "1" ? "Fit" : `${+it * 100}%`, it),
  );
  const zoom = el("select", { "aria-label": "Zoom" }, ...zooms);
  const bar = el(
    "div",
    { class: "bar" },
    strip.element,
    volumes,
    el("span", { class: "where" }, number, total),
    zoom,
  );
  const verdict = el("div", { class: "verdict", role: "status" });
  const [meter, stage] = [el("progress", { "aria-label": "Progress" }), el("span")];
  const progress = el("div", { class: "progress", hidden: true }, stage, meter);
  const element = el(
    "section",
    { class: "viewer", "aria-label": "The book" },
    bar,
    desk,
    verdict,
    progress,
  );

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const page = pageOf.get(target);
        if (page && isIntersecting && target.isConnected) inView.add(page);
        else if (page && inView.delete(page)) page.clear();
      }
      loadNext();
    },
    { root: desk },
  );

  const repaint = () => inView.forEach((page) => page.repaint());
  new ResizeObserver(repaint).observe(desk);

  function loadNext() {
    const size = current();
    for (const page of inView) {
      if (!shown || !size || page.preview === shown || loading >= PAGES_AT_ONCE) continue;
      loading += 1;
      page.load(shown, size).finally(() => {
        loading -= 1;
        loadNext();
      });
    }
    showProgress();
  }

  /** Keeps the pages that are there, so that the place in the book stays. */
  function arrange() {
    const document = current();
    if (!document) return;
    const { name, width, height } = document;
    const isNew = pages[0]?.place.document !== name;
    for (const page of pages.splice(isNew ? 0 : document.pages)) {
      observer.unobserve(page.element);
      inView.delete(page);
      page.clear();
      page.element.remove();
    }
    while (pages.length < document.pages) {
      const page = new Page(name, pages.length + 1);
      pages.push(page);
      pageOf.set(page.element, page);
      observer.observe(spreads.appendChild(page.element));
    }
    if (isNew) desk.scrollTop = 0;
    spreads.classList.toggle("single", name === "cover" || pages.length === 1);
    spreads.style.setProperty("--shape", String(width / height));
    strip.mark(DOCUMENTS.indexOf(name));
    const names = shown?.book?.documents.map((it) => it.name) ?? [];
    DOCUMENTS.forEach((it, index) =>
      strip.all[index]?.toggleAttribute("hidden", !names.includes(it)),
    );
    number.max = String(pages.length);
    total.textContent = `of ${pages.length.toLocaleString("en")} · ${counted(shown?.book?.puzzles ?? 0, "puzzle")}`;
    loadNext();
  }

  /** @param {number} page */
  function goTo(page) {
    pages[page - 1]?.element.scrollIntoView({ block: "start", inline: "nearest" });
  }

  function showProgress() {
    const isBusy = state.isComposing || hasUnsentChanges();
    const isBlank = pages.length > 0 && inView.size === 0;
    desk.ariaBusy = String(!state.isGone && (isBusy || loading > 0 || isBlank));
    const isWorking = !state.isGone && (isBusy || state.tasks > 0);
    if (isWorking) reveal ??= setTimeout(() => (progress.hidden = false), QUICK_WORK_MS);
    else {
      clearTimeout(reveal);
      [reveal, progress.hidden] = [undefined, true];
    }
    const now = state.progress;
    stage.textContent = now ? `${STAGES[now.stage]}: ${now.done} of ${now.total}` : "Working…";
    if (now?.total) meter.value = now.done / now.total;
    else meter.removeAttribute("value");
  }

  function showVerdict() {
    const all = state.preview?.diagnostics ?? [];
    const errors = all.filter((it) => it.severity === "error");
    const [first] = all;
    const text = errors.length
      ? `${counted(errors.length, "error")}. ${shown ? "These are the last good pages." : "There are no pages yet."}`
      : `${counted(all.length, "warning")} to read before you print.`;
    verdict.className = `verdict ${first?.severity ?? ""}`;
    fill(
      verdict,
      first && el("span", {}, text),
      first && button("Show", () => askForProblem(first)),
    );
  }

  on("status", showProgress);
  on("preview", () => {
    if (state.preview?.isGood || (!shown && state.preview?.book)) shown = state.preview;
    const { volume = 1, volumes: count = 0 } = shown?.book ?? {};
    volumes.hidden = !count;
    fill(volumes, ...Array.from({ length: count ?? 0 }, (_, at) => new Option(`Volume ${at + 1}`)));
    volumes.selectedIndex = (volume ?? 1) - 1;
    bar.hidden = !shown;
    showVerdict();
    arrange();
  });
  volumes.addEventListener("change", () => showVolume(volumes.selectedIndex + 1));
  number.addEventListener("change", () => goTo(Math.min(number.valueAsNumber, pages.length)));
  zoom.addEventListener("change", () => {
    const page = number.valueAsNumber;
    spreads.style.setProperty("--zoom", zoom.value);
    goTo(page);
    repaint();
  });
  desk.addEventListener("scroll", () => {
    const top = desk.getBoundingClientRect().top + desk.clientHeight / 4;
    const first = pages.find(({ element }) => element.getBoundingClientRect().bottom > top);
    if (first && document.activeElement !== number) number.valueAsNumber = first.place.page;
  });
  bar.hidden = true;

  return {
    element,
    /** Turns to the cover, or away from it. @param {boolean} isCover */
    prefer(isCover) {
      if (isCover !== (wanted === "cover")) strip.choose(isCover ? 2 : 0);
    },
    /** @param {number} index */
    showSection(index) {
      strip.choose(0);
      goTo(shown?.book?.sectionPages[index] ?? 0);
    },
    /** @param {typeof askForProblem} listener */
    onAskForProblem(listener) {
      askForProblem = listener;
    },
  };
}
