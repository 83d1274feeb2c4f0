// Nothing is lost.

import assert from "node:assert/strict";
import { pageTests, SMALL } from "./harness.js";

const test = await pageTests();

test("unsaved work outlasts a reload, and a stopped editor is noticed", async (bench) => {
  const page = await bench.open(SMALL);
  await bench.type("Subtitle", "Not saved");
  await page.reload();
  await bench.settled();
  assert.equal(await bench.field("Subtitle").inputValue(), "Not saved");
  await bench.type("Author", "Nor this");

  await bench.stop();
  await page.getByRole("alert").getByText("The editor has stopped. Your work is kept.").waitFor();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    bench.button("Download the spec").click(),
  ]);
  await file.saveAs(bench.path("rescued.txt"));
  assert.match(bench.read("rescued.txt"), /author: Nor this/);
  const warned = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await warned).type(), "beforeunload");
  await (await warned).dismiss();
  await page.close();

  await bench.open(null, ["book.yaml"]);
  assert.equal(await bench.yaml(), bench.read("rescued.txt"));
  await bench.click("Discard them");
  assert.deepEqual([await bench.yaml(), bench.read("book.yaml")], [SMALL, SMALL]);
});

test("another program's change shows up, and is not overwritten unasked", async (bench) => {
  const page = await bench.open(SMALL);
  bench.write("book.yaml", SMALL.replace("count: 2", "count: 3"));
  await page.getByText("7 puzzles").waitFor();

  await bench.type("Title", "Mine");
  bench.write("book.yaml", SMALL);
  await bench.button("Save").click();
  await page.getByText("Nothing was saved.").waitFor();
  assert.equal(bench.read("book.yaml"), SMALL);
  await bench.click("Use that version");
  assert.equal(await bench.yaml(), SMALL);
  await bench.click("Undo");
  assert.equal(await bench.field("Title").inputValue(), "Mine");
});

test("a change to a file that the spec names shows up", async (bench) => {
  bench.write("words.txt", "cat\ndog\n");
  const page = await bench.open(
    "sections: [{genre: algebraic-linesweeper, words_from: words.txt}]",
  );
  bench.write("words.txt", "cat\ndog\nowl\n");
  await page.getByText("3 puzzles").waitFor();
  assert(await page.getByText("Saved", { exact: true }).isVisible());
});
