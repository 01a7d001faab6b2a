// Users' games, of which the page knows nothing.

import assert from "node:assert/strict";
import { describe } from "node:test";
import { fileURLToPath } from "node:url";
import { serveBy, serveExample, testsOn } from "./board.js";

describe("Breakthrough in Rust", () => {
  const onBoard = testsOn(() => serveExample("breakthrough"));

  onBoard("it is played to its end by clicking", "", async (board, page) => {
    assert.deepEqual(await page.locator("#games button").allTextContents(), ["Breakthrough"]);
    await board.play("a2-a3", "f5-f4", "a3-a4", "f4-f3", "a4-b5", "f3-e2");
    await board.analysed();
    assert.equal(await page.textContent("#verdict"), "White wins in 1 move");
    assert.equal(
      await board.cell("b5").getAttribute("aria-label"),
      "b5, White, win in 1 move, best",
    );
    await board.play("b5-a6");
    assert.equal(await board.shows("#verdict", "has won"), "White has won");
    assert.equal(await page.locator("#board .piece").count(), 21);
  });

  onBoard("its explainer has boards", "played=a2-a3&values=off", async (board, page) => {
    await page.click("#why");
    await page.click("#views [data-view]:last-child");
    const boards = board.document.locator(".board");
    assert.match(await boards.first().innerHTML(), /<svg/);
  });

  onBoard("the keyboard selects a pawn, and then its target", "values=off", async (board, page) => {
    await page.locator("#theme").focus();
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    assert.deepEqual(Object.keys(await board.values()), ["a2-a3", "a2-b3"]);
    await page.keyboard.press("Escape");
    assert.deepEqual(await board.values(), {});
    for (const key of ["Enter", "ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    assert.match(await board.shows("#announcement", "played"), /^White played a2-b3\. Black to/);
  });
});

describe("Breakthrough in Python", () => {
  const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
  const example = inCheckout("python/examples/breakthrough.py");
  const onBoard = testsOn(() => serveBy(inCheckout(".venv/bin/python"), [example]));

  onBoard("it is played to its end by clicking", "", async (board, page) => {
    assert.deepEqual(await page.locator("#games button").allTextContents(), ["Breakthrough"]);
    await board.play("a2a3", "e4e3", "a3b4", "e3d2");
    await board.shows("#verdict", "White wins in 1 move");
    await board.play("b4a5");
    assert.equal(await board.shows("#verdict", "has won"), "White has won");
    assert.equal(await page.locator("#board .piece").count(), 17);
  });
});

describe("other boards", () => {
  const onBoard = testsOn(() => serveExample("test-games"));
  const GAME = ["b2", "a1", "b1", "c1", "b3"];

  onBoard("each row of hexagons lies half a cell to the right", "game=drawn", async (board) => {
    const [a1, b1, a2] = await Promise.all(
      ["a1", "b1", "a2"].map((name) => board.cell(name).boundingBox()),
    );
    assert.ok(Math.abs(a2.x - (a1.x + b1.x) / 2) < 1);
    assert.ok(Math.abs(Math.hypot(a2.x - a1.x, a2.y - a1.y) - (b1.x - a1.x)) < 1);
    await board.play(...GAME);
    await board.shows("#verdict", "First has won");
  });

  onBoard("kinds of piece are told apart, and stay text", "game=lettered", async (board, page) => {
    await board.play(...GAME);
    assert.deepEqual(await page.locator("#board .piece").allTextContents(), [..."KQ<QQ"]);
    assert.equal(await board.cell("a1").getAttribute("aria-label"), "a1, Second K");
    assert.equal(await page.textContent("#games [aria-current=true]"), "<img src=x>");
  });

  onBoard("a game with no board is played by buttons", "game=undrawn", async (board, page) => {
    await board.analysed();
    assert.equal((await board.values()).b2, "W5");
    await board.play(...GAME);
    await board.shows("#verdict", "First has won");
    assert.equal(await page.textContent("#board"), "146/5");
  });
});
