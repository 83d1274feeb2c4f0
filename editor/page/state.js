// The draft and its pages as last heard of, and the changes that are on their way.

import { ask, Gone, Refusal } from "./backend.js";

const IDLE_POLL_MS = 700;
const BUSY_POLL_MS = 150;
/** Typing that pauses for longer is undone in two steps. */
const PAUSE_MS = 1500;
/** After this much work on a newer draft, the problems of the one before are taken down. */
const OUTDATED_MS = 500;

export const state = {
  /** @type {Draft | null} */ draft: null,
  /** @type {Preview | null} */ preview: null,
  /** @type {Progress | null} */ progress: null,
  /** @type {{ title: string, notes: Diagnostic[] } | null} */ notice: null,
  volume: 1,
  isGone: false,
  /** Whether the pages are behind the draft. */
  isComposing: false,
  /** How many saves and downloads are under way. */
  tasks: 0,
};

/** @typedef {"draft" | "preview" | "status"} Topic */
const events = new EventTarget();

/** @param {Topic} topic @param {() => void} listener */
export function on(topic, listener) {
  events.addEventListener(topic, listener);
}

/** @param {Topic[]} topics */
function emit(...topics) {
  for (const topic of topics) events.dispatchEvent(new Event(topic));
}

/** @param {string | null} title @param {Diagnostic[]} notes */
export function notify(title, notes = []) {
  state.notice = title === null ? null : { title, notes };
  emit("status");
}

/** @param {unknown} error */
export function report(error, title = "That could not be done.") {
  if (error instanceof Refusal) return notify(title, error.diagnostics);
  if (!(error instanceof Gone)) throw error;
  state.isGone = true;
  emit("status");
}

/** @type {{ name: ChangeName, question: object, group?: string }[]} */
const waiting = [];
/** @type {Promise<void> | null} */
let sending = null;
/** @type {Promise<void> | null} */
let composing = null;
let typing = { field: "", time: 0, group: "" };

export function hasUnsentChanges() {
  return waiting.length > 0;
}

/**
 * @param {ChangeName} name
 * @param {string} [field] that is being typed in; each of its changes outdates the one before
 */
export function change(name, question = {}, field = undefined) {
  const time = performance.now();
  const goesOn = field === typing.field && time - typing.time < PAUSE_MS;
  typing = { field: field ?? "", time, group: goesOn ? typing.group : String(Math.random()) };
  if (waiting.length > 1 && waiting.at(-1)?.group === typing.group) waiting.pop();
  waiting.push({ name, question, group: typing.group });
  emit("status");
  return (sending ??= sendAll());
}

/** @param {Edit[]} edits @param {string} [field] */
export function edit(edits, field) {
  return change("edit", { edits }, field);
}

async function sendAll() {
  for (let next; (next = waiting[0]); waiting.shift()) {
    try {
      const { name, question, group } = next;
      state.draft = await ask(name, { ...question, group, revision: state.draft?.revision });
    } catch (error) {
      report(error, "That change could not be made.");
      if (error instanceof Gone) break;
    }
  }
  sending = null;
  if (!hasUnsentChanges()) takeDraft(state.draft);
}

/** @param {Draft | null} draft */
function takeDraft(draft) {
  if (!draft || hasUnsentChanges() || draft.revision < (state.draft?.revision ?? 0)) return;
  state.draft = draft;
  if (!draft.isBlank) compose();
  emit("draft", "status");
}

let latest = 0;

function compose() {
  const turn = ++latest;
  state.isComposing = true;
  setTimeout(() => {
    if (turn !== latest || !state.isComposing || !state.preview?.diagnostics.length) return;
    state.preview = { ...state.preview, isGood: false, diagnostics: [] };
    emit("preview");
  }, OUTDATED_MS);
  composing = (async () => {
    const preview = await ask("preview", { volume: state.volume });
    if (turn !== latest || hasUnsentChanges()) return;
    // Another tab has asked too.
    if (!preview) return void setTimeout(() => turn === latest && compose(), Math.random() * 1000);
    Object.assign(state, { preview, progress: null, isComposing: false });
    emit("preview", "status");
  })().catch((error) => {
    state.isComposing &&= turn !== latest;
    report(error);
  });
}

/** @param {number} volume */
export function showVolume(volume) {
  state.volume = volume;
  compose();
  emit("status");
}

/** Waits until the pages are those of the last change. */
export async function settled() {
  while (!state.isGone && (sending || state.isComposing)) {
    await Promise.all([sending, composing, new Promise((resolve) => setTimeout(resolve, 20))]);
  }
}

/** Runs long work, with its progress on show. @param {() => Promise<void>} work @param {string} failure */
export async function task(work, failure) {
  state.tasks += 1;
  notify(null);
  try {
    await work();
  } catch (error) {
    report(error, failure);
  } finally {
    state.tasks -= 1;
    emit("status");
  }
}

export function save() {
  return task(async () => {
    await sending;
    const { draft, hasRecord, notes } = await ask("save");
    takeDraft(draft);
    if (!hasRecord)
      notify("The spec is saved. Its record stays as it was, because of this:", notes);
    else if (notes.length) notify("Saved.", notes);
  }, "Nothing was saved.");
}

/** Follows the progress, other programs' changes, and whether the editor is still there. */
export async function watch() {
  for (let last = -Infinity; ; await new Promise((resolve) => setTimeout(resolve, BUSY_POLL_MS))) {
    const isBusy = !state.isGone && (state.isComposing || state.tasks > 0);
    if (!isBusy && performance.now() - last < IDLE_POLL_MS) continue;
    last = performance.now();
    try {
      const { draft, progress } = await ask("status", { revision: state.draft?.revision });
      const wasGone = state.isGone;
      Object.assign(state, { progress, isGone: false });
      if (hasUnsentChanges()) sending ??= sendAll();
      else if (wasGone || draft?.revision !== state.draft?.revision) {
        takeDraft(draft ?? (wasGone ? state.draft : null));
      }
      emit("status");
    } catch (error) {
      report(error);
    }
  }
}
