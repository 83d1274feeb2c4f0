// Making elements. Text goes in as text nodes, so it can never be markup.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * An attribute that is false or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {Child} label @param {() => unknown} action */
export function button(label, action, kind = "") {
  const element = el("button", { type: "button", class: kind || undefined }, label);
  element.addEventListener("click", action);
  return element;
}

const ICONS = {
  undo: "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H8",
  redo: "m13 4 4 4-4 4m4-4H8a4 4 0 0 0 0 8h4",
  up: "M10 16V4M5 9l5-5 5 5",
  down: "M10 4v12m-5-5 5 5 5-5",
  copy: "M7 7h9v9H7zM4 13V4h9",
  close: "m5 5 10 10m0-10L5 15",
};

/** @param {keyof typeof ICONS} icon @param {string} label @param {() => unknown} action */
export function iconButton(icon, label, action) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(space, "path")).setAttribute("d", ICONS[icon]);
  const element = button(svg, action, "icon");
  element.title = element.ariaLabel = label;
  return element;
}

let lastId = 0;

export function newId() {
  return `n${++lastId}`;
}

/**
 * Tabs, of which the arrow keys choose one.
 * @param {string} label
 * @param {string[]} names
 * @param {(index: number) => void} onChoose
 */
export function tabs(label, names, onChoose) {
  const all = names.map((name, index) => button(name, () => choose(index)));
  const element = el("div", { role: "tablist", "aria-label": label }, ...all);
  /** @param {number} chosen */
  function mark(chosen) {
    all.forEach((tab, index) => {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
    });
  }
  /** @param {number} index */
  function choose(index) {
    mark(index);
    onChoose(index);
  }
  all.forEach((tab, index) => {
    [tab.role, tab.id] = ["tab", newId()];
    tab.addEventListener("keydown", ({ key }) => {
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
      if (to === undefined) return;
      const next = (to + all.length) % all.length;
      choose(next);
      all[next]?.focus();
    });
  });
  mark(0);
  return { element, all, choose, mark };
}

/**
 * Opens a dialog, which is gone once it is closed.
 * @param {string} title @param {string} kind @param {Child[]} children
 */
export function openDialog(title, kind, ...children) {
  const heading = el("h2", { id: newId() }, title);
  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = el("dialog", { class: kind, "aria-labelledby": heading.id });
  fill(dialog, el("div", { class: "dialog-head" }, heading, close), ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Replaces a list's children, and gives the focus back to the one with the same `data-focus`.
 * @param {HTMLElement} list @param {Child[]} children @param {string} [wanted]
 */
export function refill(list, children, wanted) {
  const active = document.activeElement;
  const hadFocus = active instanceof HTMLElement && list.contains(active);
  const name = wanted ?? (hadFocus ? active.dataset.focus : undefined);
  fill(list, ...children);
  if (name === undefined) return;
  const heir = list.querySelector(`[data-focus="${CSS.escape(name)}"]:enabled`);
  const any = list.parentElement?.querySelector("button:enabled, select");
  /** @type {HTMLElement | null | undefined} */ (heir ?? any)?.focus();
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const link = el("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** "hidden-single" as "Hidden single". @param {string} name */
export function inWords(name) {
  return capitalised(name.replaceAll(/[-_]/g, " "));
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} number @param {string} noun */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** A message, with what stands in backticks as code. @param {string} text */
export function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));
}
