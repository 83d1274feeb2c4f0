// The form, the YAML and the pages, and how they keep in step.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pageTests, SMALL } from "./harness.js";

const test = await pageTests();

test("every key of the schema has a field, and every control a name", async (bench) => {
  const page = await bench.open("sections: [{genre: calcudoku}]");
  const { properties } = JSON.parse(bench.run("schema"));
  const found = new Set(["sections"]);
  await bench.tab("Puzzles");
  await bench.click(/^Calcudoku/);
  for (const label of await bench
    .field("Kind of puzzle")
    .locator("option:not([hidden])")
    .allTextContents()) {
    await bench.select("Kind of puzzle", label);
    const keys = await page.locator(".field").evaluateAll((all) => all.map((it) => it.dataset.key));
    keys.forEach((key) => found.add(key));
  }
  const all = [
    properties,
    properties.cover.properties,
    properties.sections.items.properties,
  ].flatMap(Object.keys);
  assert.deepEqual(
    all.filter((key) => !found.has(key)),
    [],
  );
  const worded = await page.evaluate(async () =>
    Object.keys((await import("./form/wording.js")).WORDING),
  );
  assert.deepEqual(
    worded.filter((key) => !all.includes(key.split(".").at(-1))),
    [],
  );
  const nameless = await page
    .locator("input:not([hidden]), select, textarea, button")
    .evaluateAll((all) =>
      all
        .filter(
          (it) => !it.ariaLabel && !it.labels.length && !(it.type === "button" && it.textContent),
        )
        .map((it) => it.parentElement.textContent),
    );
  assert.deepEqual(nameless, []);
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= 1024));
});

test("sections are moved, added and removed with their comments, and all is undone", async (bench) => {
  const page = await bench.open(SMALL);
  await bench.field("Title").clear();
  await bench.field("Title").pressSequentially("Two words");
  assert.equal(await bench.yaml(), SMALL.replace("Small", "Two words"));
  await bench.tab("Puzzles");
  await bench.button("Move section 1 down").press("Enter");
  assert.match(await bench.yaml(), /sudoku.*\n\n {2}# The first\n {2}- genre: calcudoku/);
  assert(await page.evaluate(() => document.activeElement.closest(".sections") !== null));
  await bench.click("Duplicate section 1");
  await bench.click("Remove section 3");
  assert.equal((await bench.yaml()).match(/genre: \w+/g).join(), "genre: sudoku,genre: sudoku");
  while (await bench.button("Undo").isEnabled()) await bench.click("Undo");
  assert.equal(await bench.yaml(), SMALL);
  await page.keyboard.press("Control+Shift+Z");
  assert.notEqual(await bench.yaml(), SMALL);
});

test("an error stands at its field with its remedy, and the last good pages stay", async (bench) => {
  const page = await bench.open(SMALL);
  await bench.tab("YAML");
  await bench.type(
    "The spec, as YAML",
    SMALL.replace("size: 4", "size: 40").replace("Small", "Typed"),
  );
  await page.getByText("These are the last good pages").waitFor();
  assert(await page.getByRole("img", { name: "Page 1" }).isVisible());
  await bench.click("Show");
  assert.equal(await bench.field("Size").getAttribute("aria-invalid"), "true");
  assert.match(await page.locator('[data-key="size"] .remedy').textContent(), /3 to 12/);
  await bench.select("Size", "5 × 5");
  assert.equal(await page.locator(".problem").count(), 0);
  await bench.tab("Book");
  assert.equal(await bench.field("Title").inputValue(), "Typed");
});

test("long work shows its progress, and a newer edit cancels it", async (bench) => {
  const page = await bench.open(SMALL);
  await bench.tab("YAML");
  const endless = "sections: [{genre: linesweeper, size: 20, difficulty: expert, count: 9000}]";
  await bench.type("The spec, as YAML", "sections: [{genre: none}]");
  await page.getByText("1 error.").waitFor();
  await bench.field("The spec, as YAML").fill(endless);
  await page.getByText(/Making puzzles: \d+ of 9000/).waitFor();
  await page.getByText("1 error.").waitFor({ state: "hidden" });
  const cancelled = page.waitForResponse(
    (it) =>
      it.url().endsWith("preview") && it.headers()["content-length"] === String("null".length),
  );
  await bench.type("The spec, as YAML", SMALL);
  await cancelled;
  await page.getByText("6 puzzles").waitFor();
});

test("only the pages in view are rendered", async (bench) => {
  const page = await bench.open(
    "sections: [{genre: sudoku, difficulty: easy, count: 200, per_page: 1}]",
  );
  const asked = [];
  page.on("request", (it) => it.url().endsWith("api/page") && asked.push(it.postDataJSON().page));
  await bench.field("Go to page").fill("100");
  await bench.field("Go to page").press("Enter");
  await page.getByRole("img", { name: "Page 101" }).waitFor();
  await bench.type("Author", "A. Sample");
  assert(asked.length > 0 && asked.every((it) => Math.abs(it - 100) < 6), asked.join());
  assert((await page.locator("canvas").count()) <= 6);
});

test("users' text is never markup", async (bench) => {
  const markup = "<i id=x>&amp;</i>";
  const sections = [{ title: markup, genre: "algebraic-linesweeper", words: ["<i>a</i>"] }];
  const page = await bench.open(JSON.stringify({ title: markup, copies: [markup], sections }));
  await bench.tab("Puzzles");
  await bench.click(/^<i id=x>&amp;/);
  await bench.tab("YAML");
  await bench.type("The spec, as YAML", `"${markup}": 1`);
  assert(await page.locator(".yaml .problem").getByText(markup).isVisible());
  assert.equal(await page.locator("i, #x").count(), 0);
});

test("a page on the screen is the page of the PDF", async (bench) => {
  const page = await bench.open(SMALL.replace("seed: 3", "seed: 3\ntemplate: worksheet"));
  bench.run("build", "book.yaml");
  /** How dark each of 12 by 16 patches is. */
  const patches = (source) => {
    const pen = new OffscreenCanvas(source.width, source.height).getContext("2d");
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, source.width, source.height);
    pen.drawImage(source, 0, 0);
    const [width, height] = [source.width / 12, source.height / 16];
    return Array.from({ length: 12 * 16 }, (_, at) => {
      const { data } = pen.getImageData(
        (at % 12) * width,
        Math.floor(at / 12) * height,
        width,
        height,
      );
      return data.reduce((sum, value) => sum + 255 - value, 0) / data.length;
    });
  };
  await bench.select("Zoom", "300%");
  const shown = await page.getByRole("img", { name: "Page 1" }).evaluate(patches);
  const png = execFileSync("pdftoppm", [
    "-png",
    "-r",
    "300",
    "-singlefile",
    bench.path("book.pdf"),
  ]);
  const bitmap = await page.evaluateHandle(
    (bytes) =>
      createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))])),
    png.toString("base64"),
  );
  const printed = await bitmap.evaluate(patches);
  const apart = shown.reduce((sum, it, at) => sum + Math.abs(it - printed[at]), 0);
  assert(apart < 0.2 * printed.reduce((sum, it) => sum + it), String(apart));
});
