// A real editor in a folder of its own, and its page in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const project = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const BINARY = process.env.PUZZLEBOOK ?? project("target/debug/puzzlebook");

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((it) =>
    names.map((name) => join(it, name)),
  );
  const executablePath = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  assert(executablePath, "install Chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath });
}

export class Workbench {
  folder = mkdtempSync(join(tmpdir(), "puzzlebook-"));
  /** What the page has thrown, and what its policy has had to block. */
  faults = [];

  constructor(browser) {
    this.browser = browser;
  }

  path = (name) => join(this.folder, name);
  read = (name) => readFileSync(this.path(name), "utf8");
  write = (name, contents) => writeFileSync(this.path(name), contents);
  run = (...words) => execFileSync(BINARY, words, { cwd: this.folder, stdio: "pipe" }).toString();

  /** With a spec's text, it opens that as book.yaml. */
  async open(spec, words = spec ? ["book.yaml"] : []) {
    if (spec) this.write("book.yaml", spec);
    this.process = spawn(BINARY, ["edit", "--no-open", ...words], { cwd: this.folder });
    [this.address] = await once(createInterface(this.process.stdout), "line");
    this.page = await this.browser.newPage({ viewport: { width: 1024, height: 768 } });
    this.page.setDefaultTimeout(120_000);
    this.page.on("pageerror", (error) => this.faults.push(error.stack));
    this.page.on(
      "console",
      (it) => /Content Security/.test(it.text()) && this.faults.push(it.text()),
    );
    await this.page.goto(this.address);
    if (words.length) await this.settled();
    return this.page;
  }

  /** Until the pages in view are those of the last change. */
  async settled() {
    await this.page.locator('.desk[aria-busy="false"]').waitFor();
  }

  field = (label) => this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });
  tab = (name) => this.page.getByRole("tab", { name, exact: true }).first().click();

  async click(name) {
    await this.button(name).click();
    await this.settled();
  }

  async type(label, text) {
    await this.field(label).fill(text);
    await this.settled();
  }

  async select(label, option) {
    await this.field(label).selectOption({ label: option });
    await this.settled();
  }

  async yaml() {
    await this.settled();
    return this.page.locator(".yaml textarea").inputValue();
  }

  /** Drops or pastes a file, or pastes text, and waits until the spec has changed. */
  async bring(how, locator, { name, bytes, text }) {
    const before = await this.yaml();
    const carry = (element, [how, name, bytes, text]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([new Uint8Array(bytes)], name));
      else data.setData("text/plain", text);
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(new (how === "drop" ? DragEvent : ClipboardEvent)(how, options));
    };
    await locator.evaluate(carry, [how, name, [...Buffer.from(bytes ?? "")], text]);
    await this.page.waitForFunction(
      (old) => document.querySelector(".yaml textarea").value !== old,
      before,
    );
    await this.settled();
  }

  async save() {
    await this.button("Save").click();
    await this.page.getByRole("status").getByText("Saved", { exact: true }).waitFor();
  }

  /** Each PDF that is on offer, by its name. */
  async downloads() {
    await this.button("Download…").click();
    await this.page.getByRole("dialog").waitFor();
    const files = {};
    for (const offer of await this.button(/\.pdf$/).all()) {
      const [file] = await Promise.all([this.page.waitForEvent("download"), offer.click()]);
      files[file.suggestedFilename()] = readFileSync(await file.path());
    }
    await this.button("Close").click();
    return files;
  }

  /** Saves, and checks the downloads against `build`. Gives their names. */
  async finish() {
    const files = await this.downloads();
    await this.save();
    this.run("build", "book.yaml");
    for (const [name, bytes] of Object.entries(files)) {
      assert(bytes.equals(readFileSync(this.path(name))), `${name} differs from that of build`);
    }
    return Object.keys(files);
  }

  async stop() {
    if (this.process.kill()) await once(this.process, "exit");
  }

  async close() {
    await this.page?.close();
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

/** Gives the function that declares a file's tests. They share a browser. */
export async function pageTests() {
  const browser = await launch();
  after(() => browser.close());
  return (name, body) =>
    test(name, async () => {
      const bench = new Workbench(browser);
      try {
        await body(bench);
      } finally {
        await bench.close();
        assert.deepEqual(bench.faults, []);
      }
    });
}

export const SMALL = `# A comment that must stay
title: Small   # and this one
seed: 3

sections:
  # The first
  - genre: calcudoku
    size: 4
    difficulty: easy
    count: 4

  - { genre: sudoku, size: 6, difficulty: easy, count: 2 }
`;
