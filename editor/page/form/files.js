// Files that are chosen, dropped or pasted.

import { upload } from "../backend.js";
import { button, el } from "../dom.js";
import { task } from "../state.js";

/** Copies them into the spec's folder, and gives their names there. @param {File[]} files */
export async function store(files) {
  /** @type {string[]} */
  const names = [];
  await task(async () => {
    for (const file of files) names.push(await upload(file));
  }, "The file could not be added.");
  return names;
}

/** @param {HTMLElement} element @param {(files: File[]) => void} take */
export function acceptFiles(element, take) {
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    element.classList.add("target");
  });
  element.addEventListener("dragleave", () => element.classList.remove("target"));
  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    element.classList.remove("target");
    if (!data?.files.length || event.defaultPrevented) return;
    event.preventDefault();
    take([...data.files]);
  }
  element.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  element.addEventListener("paste", (event) => {
    // Cells that are copied from a spreadsheet come with a picture of themselves.
    if (
      !event.clipboardData?.types.includes("text/html") ||
      !event.clipboardData.getData("text/plain")
    ) {
      receive(event, event.clipboardData);
    }
  });
}

/** @param {string} label of the field @param {string} accept @param {boolean} multiple @param {(files: File[]) => void} take */
export function fileButton(label, accept, multiple, take) {
  const input = el("input", { type: "file", accept, multiple, hidden: true });
  input.addEventListener("change", () => {
    take([...(input.files ?? [])]);
    input.value = "";
  });
  const opener = button("From a file…", () => input.click(), "link");
  opener.ariaLabel = `From a file: ${label}`;
  return el("span", { class: "file" }, opener, input);
}
