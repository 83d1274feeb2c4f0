// A benchmark: the time from an edit in the form until the pages in view show it.

import { readFileSync } from "node:fs";
import { launch, project, Workbench } from "./harness.js";

const ROUNDS = 11;
const book = (name) => readFileSync(project(`books/${name}.yaml`), "utf8");
const mixed = `title: Mixed\nseed: 1\nhints: true\nsections:\n${[
  "sudoku",
  "calcudoku",
  "linesweeper",
  "kakuro",
  "hanen",
]
  .map((genre) => `  - { genre: ${genre}, difficulty: beginner..expert, count: 200 }\n`)
  .join("")}`;
const titles = (round) => `Title ${round}`;
const sizes = (round) => (round % 2 ? "letter" : "a4");

/** The name, the spec, whether it has a record, the page in view, the key, its values, and the target. */
const CASES = [
  ["sampler, title", book("sampler"), false, 1, "title", titles, 200],
  ["sampler, page size, rules in view", book("sampler"), false, 4, "page", sizes, 200],
  ["sampler, page size, hints in view", book("sampler"), true, 26, "page", sizes, 200],
  ["sampler, all new puzzles", book("sampler"), false, 10, "seed", String, 200],
  ["1,000 Sudokus, page size", book("sudoku-1000"), false, 20, "page", sizes, 1000],
  [
    "1,000 Sudokus from their record, page size",
    book("sudoku-1000"),
    true,
    190,
    "page",
    sizes,
    1000,
  ],
  ["1,000 in five genres with hints, page size", mixed, true, 30, "page", sizes, 1000],
];

/** Runs in the page, and ends with the frame that shows the new pages. */
function timeEdit([key, value]) {
  const input = document.querySelector(`[data-key="${key}"] :is(input, select)`);
  const [desk, start] = [document.querySelector(".desk"), performance.now()];
  input.value = value;
  input.dispatchEvent(new Event(input.tagName === "SELECT" ? "change" : "input"));
  return new Promise((resolve) => {
    const shown = () =>
      resolve(document.querySelector(".verdict.error") ? NaN : performance.now() - start);
    const look = () =>
      desk.ariaBusy === "false" ? setTimeout(shown) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

const browser = await launch();
console.log("| Edit | Median, ms | Slowest, ms | Median over the target |\n|---|---|---|---|");
for (const [name, spec, hasRecord, number, key, valueAt, target] of CASES) {
  const bench = new Workbench(browser);
  bench.write("book.yaml", spec);
  if (hasRecord) bench.run("build", "book.yaml");
  const page = await bench.open(spec);
  await page.setViewportSize({ width: 1440, height: 900 });
  await bench.field("Go to page").fill(String(number));
  await bench.field("Go to page").press("Enter");
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.waitForTimeout(300);
    times.push(await page.evaluate(timeEdit, [key, valueAt(round + 1)]));
  }
  const [median, slowest] = [times.toSorted((a, b) => a - b)[ROUNDS >> 1], Math.max(...times)];
  console.log(
    `| ${name} | ${median.toFixed()} | ${slowest.toFixed()} | ${(median / target).toFixed(2)} |`,
  );
  await bench.close();
}
await browser.close();
