// Starts `plyward serve` and a browser, and drives the analysis board as a user does.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { PLYWARD, launch } from "./launch.js";

export async function serve(...flags) {
  const browser = await launch();
  const server = spawn(PLYWARD, ["serve", "--port", "0", "--threads", "1", ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.on("exit", () => server.kill());
  const [url] = await once(createInterface(server.stdout), "line");
  return {
    url,
    async open(address, options = {}) {
      const page = await browser.newPage({
        viewport: { width: 1280, height: 860 },
        locale: "en-US",
        reducedMotion: "reduce",
        ...options,
      });
      page.setDefaultTimeout(90_000);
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

class Board {
  /** Script errors, and requests that left the server. */
  faults = [];

  constructor(page, url) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on(
      "request",
      (request) =>
        request.url().includes(url) ||
        request.url().startsWith("data:") ||
        this.faults.push(request.url()),
    );
  }

  spot(move) {
    return this.page.locator(move === "pass" ? "#pass" : `#board [data-move="${move}"]`);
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
    return this.page.$$eval("#board [data-move]", read);
  }

  async review() {
    await this.page.click("#review");
    return await this.shows("#review-summary", /reviewed|已复盘/);
  }
}
