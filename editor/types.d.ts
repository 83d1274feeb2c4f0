// What passes between the page and `src/editor/`, and between the page's own modules.

/** A value of the spec. Every scalar is text, as it was typed. */
type Value = string | null | undefined | Value[] | { [key: string]: Value };
type Path = (string | number)[];
/** With neither `set` nor `moveTo`, it removes. */
type Edit = { path: Path; set?: Value; moveTo?: number };

interface Draft {
  name: string;
  revision: number;
  text: string;
  /** Null while the text is not valid YAML. */
  values: Value;
  isBlank: boolean;
  isUnsaved: boolean;
  isKept: boolean;
  isRestored: boolean;
  hasConflict: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

interface Diagnostic {
  severity: "error" | "warning";
  message: string;
  help: string;
  file?: string | null;
  line?: number | null;
  path?: Path;
}

/** Its sizes are in millimetres. */
interface BookDocument {
  name: "interior" | "solutions" | "cover";
  pages: number;
  width: number;
  height: number;
}

interface Book {
  documents: BookDocument[];
  puzzles: number;
  sectionPages: number[];
  hasBooklet: boolean;
  cover: { width: number; height: number; spine: number } | null;
  volume: number | null;
  volumes: number | null;
}

interface Preview {
  revision: number;
  /** If not, `book` is the last one that was. */
  isGood: boolean;
  book: Book | null;
  diagnostics: Diagnostic[];
}

interface Spot {
  puzzle: number;
  id: string;
  number: number;
  genre: string;
  title: string | null;
  level: string | null;
  isGenerated: boolean;
  isSolution: boolean;
  area: [number, number, number, number];
}

type Matrix = [number, number, number, number, number, number];
/** As `Layout::page_to_canvas` describes them. */
type Command =
  | ["fill", string, string]
  | ["stroke", string, string, number, CanvasLineCap]
  | ["text", string, string, number, [number, number, number][]]
  | ["group", Matrix, Command[]]
  | ["image", Matrix, string, string];
type Drawing = { size: [number, number]; glyphs: string[]; items: Command[] };

interface Progress {
  stage: "select" | "layOut" | "render";
  done: number;
  total: number;
}

interface Schema {
  title?: string;
  description?: string;
  type?: string | string[];
  enum?: (string | number)[];
  examples?: (string | number)[];
  default?: string | number | boolean | string[];
  minimum?: number;
  maximum?: number;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
}

interface Choices {
  schema: Schema;
  genres: Schema[];
  examples: { name: string; title: string | null; about: string; text: string }[];
}

/** The answer to each question that has one in JSON. */
interface Answers {
  choices: Choices;
  specs: string[];
  status: { draft: Draft | null; progress: Progress | null };
  preview: Preview | null;
  save: { draft: Draft; hasRecord: boolean; notes: Diagnostic[] };
  page: { drawing: Drawing; spots: Spot[] };
  steps: { technique: string; caption: string }[];
  edit: Draft;
  type: Draft;
  example: Draft;
  open: Draft;
  replace: Draft;
  undo: Draft;
  redo: Draft;
  choose: Draft;
}

type ChangeName = { [K in keyof Answers]: Answers[K] extends Draft ? K : never }[keyof Answers];
type Sample = { spec: string; show: "page" | "puzzle" | "solution" };

/** How the form speaks of a key. All of it is optional. */
interface Wording {
  label?: string;
  help?: string;
  /** What its absence means. */
  absent?: string;
  /** Readers' names for its values. */
  values?: Record<string, string>;
  control?: "prose" | "choice" | "colour" | "seed" | "copies" | "parts" | "pictures" | "tiles";
  /** The endings of the files that it takes. */
  files?: string;
  /** The key beside it that cannot stand with it. */
  rival?: string;
  /** Whether a file that is dropped on it is for its rival. */
  passesFiles?: boolean;
  sample?: (value: string) => Value;
  /** The list that its absence comes nearest to. */
  usual?: string[];
}

/** What a control is made from. */
interface Binding {
  /** For the element that the label names. */
  id: string;
  path: Path;
  schema: Schema;
  wording: Wording;
  /** Null leaves the key blank and in its place; undefined removes it. */
  set(value: Value, isTyped?: boolean): void;
}

interface Control {
  element: HTMLElement;
  /** Whether it has several inputs. */
  isGroup?: boolean;
  /** False for a value that it has no way to show. */
  show(value: Value): boolean;
  /** Where a file's name is not simply its value. */
  addFiles?(names: string[]): void;
}

/** A part of the form, which takes what it needs from the whole spec. */
interface View {
  element: HTMLElement;
  show(spec: Value): void;
}
