import assert from "node:assert/strict";
import { FOLDER, serve, testsOn } from "./board.js";
import { plyward } from "./launch.js";

const onBoard = testsOn(() => serve("--memory", "128MB", "--time", "3s"));
const solve = (...args) => JSON.parse(plyward("solve", ...args, "--json"));

for (const [game, moves, result] of [
  ["tictactoe", "b2 a1 c1 a3 a2 c2 b1 b3 c3", "A draw"],
  ["connect4", "4 3 4 3 4 3 1 3", "Yellow has won"],
  ["gomoku", "h8 a1 i9 a2 j10 a3 k11 a4 l12", "Black has won"],
  ["othello", "d3 c3 b3 d2 e1 d6 d7 e3 f4", "Black has won by 64 discs"],
  ["hex:3", "b2 b1 c1 b3 a3", "Black has won"],
  ["kalah:3x2", solve("kalah:3x2").line.join(" "), /^South has won by \d+ seeds?$/],
]) {
  onBoard(`${game} is played to its end by clicking`, `game=${game}`, async (board) => {
    await board.play(...moves.split(" "));
    assert.match(await board.shows("#verdict", result), new RegExp(result));
    assert.deepEqual(await board.values(), {});
  });
}

onBoard(
  "a player with no move passes",
  "game=othello&position=d3c3b3b2f5a3a1c1&values=off",
  async (board, page) => {
    await board.play("pass");
    assert.match(await board.shows("#turn", "White"), /White to move/);
    assert.equal(await page.locator("#board :focus").count(), 1, "the keyboard is not lost");
  },
);

onBoard(
  "every legal move shows its proven result and distance",
  "game=tictactoe&played=b2,b1",
  async (board) => {
    await board.analysed();
    assert.deepEqual(await board.values(), {
      a1: "W5",
      c1: "W5",
      a2: "W5",
      c2: "W5",
      a3: "W5",
      b3: "D",
      c3: "W5",
    });
    assert.equal(await board.shows("#verdict", "X"), "X wins in 5 moves");
    assert.equal(await board.spot("b3").getAttribute("aria-label"), "b3, empty, draw");
  },
);

onBoard(
  "margins are the mover's, as the command gives them",
  "game=kalah:3x2&played=1",
  async (board) => {
    await board.analysed();
    const { moves } = JSON.parse(plyward("analyze", "kalah:3x2", "start moves 1", "--json"));
    const badge = (score) => (score > 0 ? `+${score}` : score < 0 ? `−${-score}` : "D");
    assert.deepEqual(
      await board.values(),
      Object.fromEntries(moves.map(({ move, score }) => [move, badge(score)])),
    );
  },
);

onBoard(
  "estimates appear while the search runs, and do not look like proofs",
  "game=othello",
  async (board, page) => {
    await page.locator("#analysis[data-state=thinking] .badge.estimate").first().waitFor();
    assert.match(await board.spot("d3").getAttribute("aria-label"), /estimated/);
    assert.equal(await page.locator("#board .badge:is(.win, .draw, .loss)").count(), 0);
  },
);

onBoard.overHttp(
  "the request for a position is abandoned when the next move is played",
  "game=tictactoe&values=off",
  async (board, page) => {
    const held = new Promise((hold) => page.route("**/api/analyze*", hold, { times: 1 }));
    await page.check("#values");
    const late = await held;
    const abandoned = page.waitForEvent("requestfailed", (request) => request === late.request());
    await board.play("b2");
    await abandoned;
    await board.analysed();
    assert.equal((await board.values()).b1, "L6");
  },
);

onBoard(
  "fast clicks all count, and leave no old search running",
  "game=connect4:9x7",
  async (board, page) => {
    await page.evaluate(() =>
      [..."55546"].forEach((move) => document.querySelector(`[data-move="${move}"]`).click()),
    );
    await board.atPly(5);
    assert.equal(await page.inputValue("#position"), "55546");
    await page.locator("#analysis[data-state=thinking] .badge.estimate").first().waitFor();
    await page.uncheck("#values");
    if (FOLDER) {
      // A worker replies once its search is over, unless it has been ended. One keeps the rules.
      const replies = await Promise.allSettled(page.workers().map((it) => it.evaluate(() => null)));
      assert.equal(replies.filter(({ status }) => status === "fulfilled").length, 1);
    } else while ((await (await fetch(`${board.url}api/status`)).json()).running > 0);
  },
);

onBoard("a bad address gets a message and a board", "game=chess", async (board) => {
  assert.match(await board.shows("#problem", "Cannot open"), /chess/);
  await board.play("b2");
});

onBoard("undo, redo, reload and Back all keep the game", "game=tictactoe", async (board, page) => {
  await board.play("b2", "a1", "c3");
  await page.click("#undo");
  await board.atPly(2);
  await page.reload();
  await board.atPly(2);
  await page.click("#redo");
  await board.atPly(3);
  await page.keyboard.press("Home");
  await board.atPly(0);
  await board.spot("a3").click();
  await page.waitForURL(/played=a3$/);
  await page.goBack();
  await board.atPly(0);
  await page.keyboard.press("End");
  await board.atPly(3);
  assert.equal(await page.inputValue("#position"), "O../.X./..X");
});

onBoard("a game and its size are picked", "", async (board, page) => {
  await page.getByRole("button", { name: "Othello" }).click();
  await page.getByLabel(/^Side/).selectOption("4");
  assert.equal(await board.shows("#verdict", "wins by 10"), "White wins by 10 discs");
  assert.equal(await page.getByRole("gridcell").count(), 16);
});

onBoard(
  "a game that is picked again starts afresh",
  "game=tictactoe&position=X.O/.../...",
  async (board, page) => {
    await page.getByRole("button", { name: "Game tree" }).click();
    await page.getByRole("button", { name: "Tic-tac-toe" }).click();
    await board.play("b2");
    assert.equal(await page.inputValue("#position"), ".../.X./...");
  },
);

for (const side of ["first", "second"]) {
  onBoard(
    `the engine plays ${side} and punishes careless play`,
    "game=tictactoe",
    async (board, page) => {
      await page.selectOption("#level", "10");
      await page.selectOption("#engine", side);
      const careless = ["b1", "a2", "c2", "b3", "a1", "c1", "a3", "c3", "b2"];
      while (
        (await board.shows("#verdict", /Your move|won|^A draw$/)) !==
        `${side === "first" ? "X" : "O"} has won`
      ) {
        const free = await board.values();
        await board.play(careless.find((move) => move in free));
      }
      await page.click("#undo");
      assert.match(await board.shows("#turn", "to move"), side === "first" ? /^O/ : /^X/);
    },
  );
}

onBoard(
  "an engine that is undone to its own turn can be told to move",
  "game=tictactoe&engine=first&values=off",
  async (board, page) => {
    await board.atPly(1);
    await page.click("#undo");
    await page.getByRole("button", { name: "Let the engine move" }).click();
    await board.shows("#verdict", "Your move");
  },
);

onBoard.overHttp("an engine whose answer is lost can try again", "game=tictactoe", async (board, page) => {
  await page.route("**/api/move*", (route) => route.abort(), { times: 1 });
  await page.selectOption("#engine", "first");
  await page.getByRole("button", { name: "Try again" }).click();
  await board.atPly(1);
});

onBoard(
  "a finished game of Kalah shows its last seeds swept, and its score",
  "game=kalah&played=3,6,4,2,4,1,2,3,5,3,6,3,4,2,5",
  async (board, page) => {
    const [north, south] = (await page.locator(".store .count").allTextContents()).map(Number);
    assert.equal(north + south, 48);
    assert.equal(await page.textContent("#verdict"), `South has won by ${south - north} seeds`);
  },
);

onBoard(
  "the current tab keeps the game, and a new size keeps the tab",
  "game=mnk:4x4x3&played=a1&values=off",
  async (board, page) => {
    await page.click("#games [aria-current=true]");
    await board.play("b2");
    assert.match(page.url(), /played=a1,b2/);
    for (const size of ["Width", "Height"]) await page.getByLabel(size).selectOption("9");
    await page.locator("#board.lines").waitFor();
    assert.equal(await page.textContent("#games [aria-current=true]"), "m,n,k game");
  },
);

onBoard("a click anywhere in a rack's column plays it", "game=connect4", async (board, page) => {
  await page.locator('#board [data-cell="2"]').click();
  await board.atPly(1);
  assert.equal(await page.inputValue("#position"), "3");
});

onBoard(
  "the keyboard alone plays, and each move is announced",
  "game=tictactoe&values=off",
  async (board, page) => {
    await page.locator("#theme").focus();
    for (const key of ["Tab", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    assert.match(await board.shows("#announcement", "played"), /^X played b2\. O to move/);
    for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
    await board.atPly(2);
    assert.equal(await page.locator(":focus").getAttribute("aria-label"), "b3, O");
  },
);

onBoard(
  "a phone in Chinese and the dark shows every game within its width",
  "",
  async (board, page) => {
    for (const [game, turn] of [
      ["connect4:12x12", "红方"],
      ["mnk:19x19x5", "黑方"],
      ["kalah:8x6", "南方"],
      ["hex:19", "黑方"],
      ["tictactoe", "X 方"],
      ["othello", "黑方"],
    ]) {
      await page.goto(`${board.url}#game=${game}&values=off`);
      await board.shows("#turn", turn);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, game);
    }
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const dark = await paper();
    await page.click("#theme");
    await page.click("#language");
    await page.reload();
    await board.shows("#turn", "Black to move");
    assert.notEqual(await paper(), dark);
  },
  { viewport: { width: 360, height: 740 }, locale: "zh-CN", colorScheme: "dark" },
);

onBoard("Hex shows whose edges are whose", "game=hex:4&values=off", async (_, page) => {
  const [top, left] = await page.$eval(".cells", (cells) => {
    const { borderTopColor, borderLeftColor } = getComputedStyle(cells, "::before");
    return [borderTopColor, borderLeftColor].map((colour) => Number(colour.match(/\d+/)[0]));
  });
  assert.ok(top < 64 && left > 192, "Black joins top and bottom");
});

for (const game of ["connect4", "kalah", "othello", "gomoku"])
  onBoard(
    `all of ${game}'s board fits a phone`,
    `game=${game}&values=off`,
    async (_, page) =>
      assert.ok(await page.$eval(".cells", (it) => it.scrollWidth <= it.clientWidth + 1)),
    { viewport: { width: 390, height: 844 } },
  );
