// What only the static folder has to do.

import assert from "node:assert/strict";
import { describe } from "node:test";
import { FOLDER, serve, testsOn } from "./board.js";

describe("the static folder", { skip: !FOLDER && "PLYWARD_FOLDER names none" }, () => {
  const onBoard = testsOn(serve);

  onBoard("it works and reloads with no network", "game=tictactoe", async (board, page) => {
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.context().setOffline(true);
    await board.play("b2", "b1");
    await page.reload();
    assert.equal(await board.shows("#verdict", "X wins"), "X wins in 5 moves");
  });
});
