// Whole jobs, from the gallery to the PDFs.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { pageTests, project, SMALL } from "./harness.js";

const test = await pageTests();

test("a gift starts from an example's picture, and ends as a booklet", async (bench) => {
  const page = await bench.open();
  await page.locator(".example img[src]").first().waitFor();
  assert.equal(await page.locator(".example").count(), readdirSync(project("books")).length);
  await bench.click(/^Birthday/);
  await bench.type("Title", "For Sam: #1");
  await bench.tab("Puzzles");
  await bench.click(/^The Family/);
  await bench.field("Words").clear();
  await bench.bring("paste", bench.field("Words"), { text: "Sam, Kim, Robin" });
  await bench.click(/^One More Thing/);
  await bench.button("Choose pictures…").click();
  await page.getByRole("checkbox", { name: "Heart", exact: true }).uncheck();
  await page.getByRole("checkbox", { name: "Star", exact: true }).check();
  await bench.click("Done");
  assert.deepEqual(await bench.finish(), ["book.pdf", "book.booklet.pdf"]);
  for (const line of ['title: "For Sam: #1"', "words: [Sam, Kim, Robin]", "pictures: [star]"]) {
    assert(bench.read("book.yaml").includes(line), line);
  }
});

test("a worksheet takes a pasted class and a dropped word list", async (bench) => {
  const page = await bench.open(readFileSync(project("books/class-set.yaml")));
  await bench.tab("Print");
  await bench.type("A copy for each of", "Chris Sample\nDana Sample");
  assert.match(await bench.yaml(), /name: Chris Sample,\s+difficulty: medium[^]*Dana Sample/);
  const text = "First name\tLast name\nAlex\tSample\nBea\tSample\n";
  await bench.bring("paste", bench.field("A copy for each of"), { text });
  await bench.tab("Puzzles");
  await bench.button("Add puzzles…").click();
  await page.getByRole("dialog").getByRole("button", { name: "Algebraic Linesweeper" }).click();
  await bench.type("How many", "2");
  await bench.bring("drop", bench.field("Words"), { name: "week 3.txt", bytes: "cat\ndog\n" });
  await bench.finish();
  const { puzzles } = JSON.parse(bench.read("book.puzzles.json"));
  const own = puzzles.filter((it) => it.title).map((it) => `${it.copy} ${it.title}`);
  assert.deepEqual(own.sort(), [
    "Alex Sample cat",
    "Alex Sample dog",
    "Bea Sample cat",
    "Bea Sample dog",
  ]);
});

test("a KDP book gets its design, its own page and its cover", async (bench) => {
  const page = await bench.open(SMALL.replace("count: 4", "count: 24\n    per_page: 1"));
  await bench.tab("Print");
  await bench.select("Printed by", "Amazon KDP");
  await bench.tab("Pages");
  await page.getByRole("radio", { name: "Compact" }).check();
  await bench.select("Page size", "6 × 9 in");
  const back = page.getByRole("group", { name: "After the puzzles" });
  await bench.bring("drop", back, { name: "about.md", bytes: "# About\n\nA sample." });
  await back.getByRole("combobox").selectOption({ label: "A text of your own" });
  await bench.type("Your text, in Markdown", "# Thanks\n\nTo all.");
  await bench.click("Move Your text up");
  await bench.tab("Cover");
  await bench.field("Make a cover").check();
  await page.getByRole("radio", { name: "Bold" }).check();
  const bytes = readFileSync(project("examples/front.png"));
  await bench.bring("paste", bench.field("Image on the front"), { name: "image.png", bytes });
  await page.getByRole("img", { name: "Cover" }).waitFor();
  assert.deepEqual(await bench.finish(), ["book.pdf", "book.cover.pdf"]);
  assert.match(
    bench.read("book.yaml"),
    /# Thanks.*, about\.md\]\ncover:\n {2}style: bold\n {2}image: image\.png/,
  );
});

test("a puzzle is picked on its page, explained and replaced", async (bench) => {
  const page = await bench.open(SMALL);
  bench.run("build", "book.yaml");
  const ids = () => JSON.parse(bench.read("book.puzzles.json")).puzzles.map((it) => it.id);
  const before = ids();
  await bench.tab("Puzzles");
  await bench.click(/^Calcudoku/);
  await bench.button(/^Puzzle 2 /).click();
  await page.getByRole("dialog").getByRole("tab", { name: "Solution" }).click();
  await page.getByRole("img", { name: "The solution" }).waitFor();
  await bench.tab("Reasoning");
  await page.getByRole("radio", { name: /^2\. / }).check();
  await page.getByRole("img", { name: "Step 2" }).waitFor();
  await bench.click("Replace it with another");
  assert.deepEqual(ids(), before);
  await bench.finish();
  assert.deepEqual(
    ids().map((id, at) => id === before[at]),
    [true, false, true, true, true, true],
  );
});
