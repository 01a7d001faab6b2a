// What only the static folder has to do.

import assert from "node:assert/strict";
import { describe } from "node:test";
import { FOLDER, serve, testsOn } from "./board.js";
import { plyward } from "./launch.js";

describe("the static folder", { skip: !FOLDER && "PLYWARD_FOLDER names none" }, () => {
  const onBoard = testsOn(serve);

  onBoard("it works and reloads with no network", "game=tictactoe", async (board, page) => {
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.context().setOffline(true);
    await board.play("b2", "b1");
    await page.reload();
    assert.equal(await board.shows("#verdict", "X wins"), "X wins in 5 moves");
  });

  onBoard("its networks estimate as the command's do", "game=tictactoe", async (_, page) => {
    for (const game of ["othello", "kalah:6x5", "gomoku"]) {
      const analyze = async (game) => {
        const { ask } = await import(new URL("api.js", location.href).href);
        return await ask("analyze", { game, depth: 2, nodes: 20_000 });
      };
      const flags = ["--depth", "2", "--nodes", "20000", "--threads", "1", "--json"];
      const { moves } = JSON.parse(plyward("analyze", game, ...flags));
      assert.ok(moves.some((move) => !move.exact && move.value !== 0));
      assert.deepEqual((await page.evaluate(analyze, game)).moves, moves);
    }
  });
});
