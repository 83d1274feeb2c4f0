// The keys in a reader's words, and their order. A key that is not here still gets its field,
// under "More", with its name for a label and the schema's description for help.

const IMAGES = ".jpg,.jpeg,.png,.webp";
const LISTS = ".txt,.csv,.tsv";
const ARRANGING = ["page_references", "rules", "solutions_per_page", "example"];

export const TABS = [
  {
    name: "Book",
    common: ["title", "subtitle", "author", "language", "dedication", "introduction"],
    rare: ["copyright", "isbn", "strings"],
  },
  { name: "Puzzles", common: ["sections", "solutions", "hints", "seed"], rare: ["avoid", "skip"] },
  { name: "Pages", common: ["template", "page", "show_levels", "front", "back"], rare: ARRANGING },
  { name: "Cover", common: ["cover"], rare: [] },
  {
    name: "Print",
    common: ["printer", "booklet", "copies", "volumes"],
    rare: ["binding", "bleed"],
  },
];

/** Of a section and of the cover. */
export const COMMON = [
  ...["genre", "from", "count", "size", "difficulty", "words", "words_from", "pictures"],
  ...["operations", "title", "message"],
  ...["style", "colour", "blurb", "badge", "image"],
];

const SAMPLE = { title: "Puzzles", seed: "1", page: "a5" };
const sudokus = (count = "4") => [{ genre: "sudoku", size: "6", difficulty: "easy", count }];

/** A key's own name, or for a key that means two things, its parent's too. @type {Record<string, Wording>} */
export const WORDING = {
  title: { help: "" },
  subtitle: { help: "" },
  author: { help: "" },
  language: {
    help: "Of the rules, the hints and every heading.",
    values: { en: "English", de: "Deutsch", fr: "Français", es: "Español" },
  },
  dedication: { control: "prose", help: "" },
  introduction: { control: "prose", help: "Each line starts a paragraph." },
  copyright: { label: "Copyright notice", control: "prose", help: "" },
  isbn: { label: "ISBN" },
  strings: { label: "Your own wording", files: ".yaml,.yml" },
  solutions: {
    help: "",
    values: {
      back: "At the back",
      separate: "In a file of their own",
      none: "None",
      worked: "At the back, with their key steps",
    },
  },
  hints: { label: "Three hints for each puzzle", absent: "As the design has it", help: "" },
  seed: { control: "seed", help: "The same seed gives the same puzzles." },
  avoid: {
    label: "No puzzle from these books",
    help: "Their records, one on each line.",
    files: ".json,.jsonl,.yaml,.txt",
  },
  skip: { label: "No puzzle with these ids", help: "One on each line." },
  template: {
    label: "Design",
    control: "tiles",
    help: "",
    files: ".yaml,.yml",
    sample: (template) => ({ ...SAMPLE, page: "a4", template, sections: sudokus("24") }),
  },
  page: {
    label: "Page size",
    absent: "The usual one",
    help: "Other sizes are typed as 170x240mm.",
    values: { letter: "US Letter", legal: "US Legal", "6x9in": "6 × 9 in" },
  },
  show_levels: { label: "Print each puzzle’s level", help: "" },
  front: {
    label: "Before the puzzles",
    control: "parts",
    help: "",
    files: `.md,${IMAGES}`,
    usual: ["title", "copyright", "contents", "levels", "rules"],
  },
  back: {
    label: "After the puzzles",
    control: "parts",
    help: "",
    files: `.md,${IMAGES}`,
    usual: ["hints", "solutions"],
  },
  page_references: { label: "Say where hints and solutions are", help: "" },
  rules: {
    label: "Where the rules stand",
    help: "",
    values: { front: "At the front", section: "Where their puzzles begin" },
  },
  solutions_per_page: { label: "Solutions on a page", help: "" },
  example: { label: "A worked example on a sheet", help: "" },
  printer: {
    label: "Printed by",
    help: "The margins, the page count and the cover follow its rules.",
    values: { home: "You, or a copy shop", kdp: "Amazon KDP", lulu: "Lulu" },
  },
  booklet: { label: "Also as a booklet to fold", help: "" },
  copies: {
    label: "A copy for each of",
    control: "copies",
    help: "Names on lines of their own, a number, or a class list. Each copy has its own puzzles, and `{name}` in a title or a word is its name.",
    files: LISTS,
  },
  volumes: {
    label: "Volumes in a series",
    absent: "One book",
    help: "No puzzle appears twice. `{volume}` in a text is the number.",
  },
  binding: { help: "Hardcovers are for KDP." },
  bleed: { label: "Add the bleed", help: "For images that reach the edge of the page." },

  cover: {
    label: "Make a cover",
    help: "Back, spine and front in one piece, for a printer to bind.",
  },
  style: {
    control: "tiles",
    help: "",
    sample: (style) => ({ ...SAMPLE, cover: { style }, sections: sudokus() }),
  },
  colour: { control: "colour", absent: "The style’s own", help: "" },
  accent: { label: "Second colour", control: "colour", absent: "The style’s own" },
  blurb: { label: "Text on the back", control: "prose", help: "" },
  badge: { label: "Badges", help: "Up to three short texts, one on each line." },
  image: { label: "Image on the front", help: "", files: IMAGES },
  back_image: { label: "Image on the back", help: "", files: IMAGES },
  logo: { files: IMAGES },
  font: {
    label: "The title’s font",
    absent: "The style’s own",
    help: "",
    values: { book: "That of the pages" },
    files: ".ttf,.otf",
  },
  lines: { label: "Lines on the front", help: "In place of the automatic ones, or `none`." },
  paper: { help: "It decides the width of the spine." },
  show_title: { label: "Print the title on the front", help: "" },

  "sections.title": { label: "Heading", help: "" },
  genre: { label: "Kind of puzzle", absent: "As the file says", help: "" },
  from: {
    label: "Your own puzzles",
    help: "Files of them, which are checked and graded.",
    files: ".json,.jsonl,.yaml,.yml,.txt,.csv,.xml",
  },
  count: { label: "How many", absent: "Automatic", help: "" },
  size: { control: "choice", help: "" },
  difficulty: { control: "choice", help: "" },
  featuring: { label: "Every puzzle needs", absent: "No technique in particular", help: "" },
  words: {
    help: "One word or phrase on each line. Each becomes a puzzle.",
    files: LISTS,
    rival: "words_from",
    passesFiles: true,
  },
  words_from: {
    label: "Or a list of words",
    absent: "None",
    help: "",
    files: LISTS,
    rival: "words",
  },
  pictures: { control: "pictures", help: "", files: `${IMAGES},.svg,.txt` },
  message: {
    label: "Hidden message",
    control: "prose",
    help: "Only solving these puzzles reveals it.",
  },
  intro: {
    label: "Opening text",
    control: "prose",
    help: "In Markdown: *emphasis*, **bold**, lists.",
  },
  first_date: { label: "A puzzle a day, from", help: "A date, such as 2027-01-01." },
  lesson: { label: "Open with a lesson on that technique", help: "" },
  course: { label: "A course: a lesson for each main technique", help: "" },
  order: { help: "", values: { difficulty: "Easiest first", given: "As listed" } },
  per_page: { label: "Puzzles on a page", help: "" },
  operations: { help: "" },
  max_cage: { label: "Largest cage" },
  max_target: { label: "Largest number in a clue" },
  givens: { label: "Digits that are given" },
};
