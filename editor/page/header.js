// The bar at the top: the spec's name, undoing, saving and downloading.

import { askForFile } from "./backend.js";
import { button, counted, download, el, fill, iconButton, openDialog } from "./dom.js";
import { change, hasUnsentChanges, notify, on, save, settled, state, task } from "./state.js";

/** @param {() => void} openGallery */
export function header(openGallery) {
  const name = el("span", { class: "name" });
  const saved = el("span", { class: "saved", role: "status" });
  const undo = iconButton("undo", "Undo", () => change("undo"));
  const redo = iconButton("redo", "Redo", () => change("redo"));
  const actions = el(
    "div",
    { class: "actions" },
    undo,
    redo,
    button("Examples", openGallery, "quiet"),
    button("Save", save),
    button("Download…", offerFiles, "primary"),
  );
  on("status", () => {
    const { draft, isGone, tasks } = state;
    const isOpen = draft !== null && !draft.isBlank;
    const isUnsaved = draft?.isUnsaved || hasUnsentChanges();
    const status = !isOpen ? "" : tasks ? "Working…" : isUnsaved ? "Unsaved changes" : "Saved";
    if (saved.textContent !== status) saved.textContent = status;
    name.textContent = isOpen ? draft.name : "";
    document.title = isOpen ? `${isUnsaved ? "• " : ""}${draft.name} – puzzlebook` : "puzzlebook";
    [undo.disabled, redo.disabled] = [!draft?.canUndo, !draft?.canRedo];
    [actions.hidden, actions.inert] = [!isOpen, isGone];
  });
  const brand = el("h1", {}, el("img", { src: "icon.svg", alt: "" }), "puzzlebook");
  return el("header", {}, brand, name, saved, actions);
}

/** @param {Book} book @returns {[file: string, title: string, about: string][]} */
function filesOf({ documents, hasBooklet, cover }) {
  /** @type {[string, string, string][]} */
  const files = documents.map(({ name, pages }) => [
    name,
    { interior: "The book", solutions: "The solutions", cover: "The cover" }[name],
    name === "cover" && cover
      ? `${cover.width} × ${cover.height} in, with a spine of ${cover.spine} in`
      : counted(pages, "page"),
  ]);
  const folding = "Print on both sides, flipped on the short edge, and fold";
  if (hasBooklet) files.splice(1, 0, ["booklet", "The booklet", folding]);
  return files;
}

function offerFiles() {
  return task(async () => {
    await settled();
    const { draft, preview } = state;
    if (!draft || state.isGone) return;
    const book = preview?.isGood && preview.book;
    if (!book) return notify("There is nothing to download until the errors are mended.");
    const stem = draft.name.replace(/\.[^.]*$/, "") + (book.volume ? `-${book.volume}` : "");
    const rows = filesOf(book).map(([file, title, about]) => {
      const name = `${stem}${file === "interior" ? "" : `.${file}`}.pdf`;
      const get = button(name, async () => {
        get.ariaBusy = "true";
        const make = async () => download(await askForFile("pdf", { file }), name);
        await task(make, "The PDF could not be made.");
        get.ariaBusy = null;
        if (state.notice || state.isGone) dialog.close();
      });
      return el(
        "li",
        {},
        el("div", {}, el("b", {}, title), el("p", { class: "help" }, about)),
        get,
      );
    });
    const advice = el("p", { class: "advice" });
    const keep = button("Save", async () => {
      await save();
      if (state.notice) dialog.close();
      else fill(advice, "Saved.");
    });
    fill(advice, "Save as well, and these very puzzles can be printed again.", keep);
    const dialog = openDialog(
      book.volume ? `Download volume ${book.volume} of ${book.volumes}` : "Download",
      "files",
      el("ul", {}, ...rows),
      draft.isUnsaved && advice,
    );
  }, "The PDF could not be made.");
}
