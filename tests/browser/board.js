// Starts `plyward serve` and a browser, and drives the analysis board as a user does.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { PLYWARD, launch } from "./launch.js";

const SERVE = ["serve", "--port", "0", "--threads", "1"];

/** The folder that scripts/build-page wrote, if that is under test in the server's place. */
export const FOLDER = process.env.PLYWARD_FOLDER;

/** The built-in games. */
export const serve = (...flags) =>
  FOLDER ? serveFolder(FOLDER) : serveBy(PLYWARD, [...SERVE, ...flags]);

/** A plain file server, with the page below its root as on most hosts. */
export function serveFolder(folder) {
  const flags = ["-um", "http.server", "0", "--bind", "127.0.0.1", "--directory", dirname(folder)];
  return serveBy("python3", flags, `${basename(folder)}/`);
}

/** A Rust example, which cargo builds beside the binary. */
export const serveExample = (name) =>
  serveBy(join(dirname(PLYWARD), "examples", name), [...SERVE, "--time", "3s"]);

/** Any program that prints the page's address on its first line. */
export async function serveBy(program, flags, below = "") {
  if (program.includes("/") && !existsSync(program))
    throw new Error(`${program} does not exist; scripts/test builds it`);
  const browser = await launch();
  const server = spawn(program, flags, { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  const url = line.match(/http:[^\s)]+/)[0] + below;
  return {
    url,
    async open(address, options = {}) {
      const page = await browser.newPage({
        viewport: { width: 1280, height: 860 },
        locale: "en-US",
        reducedMotion: "reduce",
        ...options,
      });
      page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 90_000));
      const board = new Board(page, url);
      await page.goto(`${url}#${address}`);
      await page.locator("main:not([hidden])").waitFor();
      return board;
    },
    async stop() {
      server.kill();
      await browser.close();
    },
  };
}

/**
 * Starts a site for the tests of a file or a suite, and returns what declares one. Each gets a
 * fresh page, which must raise no script error and ask no other host for anything. Its `overHttp`
 * declares a test that watches or changes the server's answers.
 */
export function testsOn(start) {
  let site;
  before(async () => (site = await start()));
  after(() => site?.stop());
  const declare = (name, address, body, options) =>
    test(name, async () => {
      const board = await site.open(address, options);
      try {
        await body(board, board.page);
        assert.deepEqual(board.faults, []);
      } finally {
        await board.page.close();
      }
    });
  return Object.assign(declare, { overHttp: FOLDER ? () => {} : declare });
}

class Board {
  /** Script errors, and requests that left the server. */
  faults = [];

  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on(
      "request",
      (request) =>
        request.url().includes(url) ||
        /^(data|blob):/.test(request.url()) ||
        this.faults.push(request.url()),
    );
  }

  spot(move) {
    return this.page.locator(`.table [data-move="${move}"]`);
  }

  cell(name) {
    return this.page.locator(`#board [data-name^="${name},"]`);
  }

  /** Waits until this many moves are on the board. */
  atPly(ply) {
    const selector = ply
      ? `#moves [data-ply="${ply}"][aria-current=true]`
      : "#undo[aria-disabled=true]";
    return this.page.locator(selector).waitFor();
  }

  async play(...moves) {
    for (const move of moves) {
      const ply = await this.page.evaluate(() =>
        Number(document.querySelector("#moves [aria-current=true]")?.dataset.ply ?? 0),
      );
      const [, from] = move.match(/^([a-z]\d)\W?[a-z]\d$/) ?? [];
      if (from) await this.cell(from).click();
      await this.spot(move).click();
      await this.page.locator(`#moves [data-ply="${ply + 1}"]`).waitFor();
    }
  }

  async paste(text) {
    await this.page.fill("#position", text);
    await this.page.click("#load");
  }

  /** Waits until an element holds some text, and returns all of its text. */
  async shows(selector, text) {
    return await this.page.locator(selector, { hasText: text }).first().textContent();
  }

  analysed() {
    return this.page.locator("#analysis[data-state=done]").waitFor();
  }

  /** The badge of each legal move. */
  values() {
    const read = (spots) =>
      Object.fromEntries(
        spots.map((spot) => [spot.dataset.move, spot.querySelector(".badge").textContent]),
      );
    return this.page.$$eval(".table [data-move]", read);
  }

  /** The document that the dialog shows. */
  get document() {
    return this.page.frameLocator("iframe:not([hidden])");
  }

  async review() {
    await this.page.click("#review");
    await this.page.locator("#losses li").first().waitFor();
    return await this.page.textContent("#review-summary");
  }
}
