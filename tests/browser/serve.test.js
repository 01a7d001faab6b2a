import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { serve } from "./board.js";
import { plyward } from "./launch.js";

let site;
before(async () => (site = await serve("--memory", "128MB", "--time", "3s")));
after(() => site.stop());

/** A test on a fresh page, which must raise no script error and ask no other host for anything. */
function onBoard(name, address, body, options) {
  test(name, async () => {
    const board = await site.open(address, options);
    try {
      await body(board, board.page);
      assert.deepEqual(board.faults, []);
    } finally {
      await board.page.close();
    }
  });
}

const solve = (...args) => JSON.parse(plyward("solve", ...args, "--json"));
const MIDDLE_GAME = "4435672114663352";

for (const [game, moves, result] of [
  ["tictactoe", "b2 a1 c1 a3 a2 c2 b1 b3 c3", "A draw"],
  ["connect4", "4 3 4 3 4 3 1 3", "Yellow has won"],
  ["gomoku", "h8 a1 i9 a2 j10 a3 k11 a4 l12", "Black has won"],
  ["othello", "d3 c3 b3 d2 e1 d6 d7 e3 f4", "Black has won"],
  ["kalah:3x2", solve("kalah:3x2").line.join(" "), "South has won"],
]) {
  onBoard(`${game} is played to its end by clicking`, `game=${game}`, async (board) => {
    await board.play(...moves.split(" "));
    assert.equal(await board.shows("#verdict", result), result);
    assert.deepEqual(await board.values(), {});
  });
}

onBoard(
  "a player with no move passes",
  "game=othello&position=d3c3b3b2f5a3a1c1&values=off",
  async (board) => {
    await board.play("pass");
    assert.match(await board.shows("#turn", "White"), /White to move/);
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

onBoard(
  "an answer that comes after the next move is never shown",
  "game=tictactoe&values=off",
  async (board, page) => {
    const held = new Promise((hold) => page.route("**/api/analyze", hold, { times: 1 }));
    await page.check("#values");
    const late = await held;
    const response = await late.fetch();
    await board.play("b2");
    await board.analysed();
    const fresh = await board.values();
    await late.fulfill({ response });
    await page.waitForTimeout(300);
    assert.equal(fresh.b1, "L6");
    assert.deepEqual(await board.values(), fresh);
  },
);

onBoard(
  "fast clicks all count, and leave no old search running",
  "game=connect4:9x7",
  async (board, page) => {
    await page.evaluate(() =>
      [..."55443"].forEach((move) => document.querySelector(`[data-move="${move}"]`).click()),
    );
    await board.atPly(5);
    assert.equal(await page.inputValue("#position"), "55443");
    await page.uncheck("#values");
    while ((await (await fetch(`${site.url}api/status`)).json()).running > 0)
      await page.waitForTimeout(50);
  },
);

onBoard("a position is pasted in any spelling", "game=connect4&values=off", async (board, page) => {
  const stones = () =>
    page.$$eval("#board .hole", (holes) =>
      holes.map((hole) => hole.querySelector(".piece")?.classList[1]),
    );
  await board.paste(MIDDLE_GAME);
  await board.atPly(16);
  const expected = await stones();
  const spellings = [
    "4435672114663352 -13",
    "ddcefgbaadffcceb",
    "|.|.|.|.|.|.|.|\n|.|.|.|.|.|.|.|\n|.|.|.|.|.|.|.|\n|.|.|O|O|.|O|.|\n|X|O|X|O|X|X|.|\n|O|X|X|X|O|X|O|\n 1 2 3 4 5 6 7\n",
    '{"board": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 0, 2, 0, 1, 2, 1, 2, 1, 1, 0, 2, 1, 1, 1, 2, 1, 2], "mark": 1}\n',
    "o,x,b,b,b,b,x,o,b,b,b,b,x,x,o,b,b,b,x,o,o,b,b,b,o,x,b,b,b,b,x,x,o,b,b,b,o,b,b,b,b,b,loss\n",
  ];
  for (const text of spellings) {
    await page.click("#restart");
    await page.locator("#board .piece").first().waitFor({ state: "detached" });
    await board.paste(text);
    await page.locator("#board .piece, #paste-error:not(:empty)").first().waitFor();
    assert.deepEqual(await stones(), expected, text);
  }
});

onBoard(
  "a bad position is explained as text, and the board is kept",
  "game=connect4&played=4&values=off",
  async (board, page) => {
    await board.paste("4444444");
    assert.match(await board.shows("#paste-error", "full"), /move 7/);
    await board.paste("<img src=x>");
    await board.shows("#paste-error", "Cannot read");
    assert.equal(await page.locator("#paste-error *").count(), 0);
    assert.equal(await page.locator("#board .piece").count(), 1);

    await board.paste("3300");
    await board.shows("#paste-error", "--zero-based");
    await page.check("#zero-based");
    await page.click("#load");
    await board.atPly(4);
    assert.equal(await page.inputValue("#position"), "4411");
  },
);

onBoard("a game that O began keeps its marks", "game=tictactoe", async (board, page) => {
  await board.paste("O../.../...");
  await board.shows("#paste-error", "--first o");
  await page.check("#o-first");
  await page.click("#load");
  await page.locator("#board .nought").waitFor();
  await board.play("b2");
  await page.reload();
  await board.shows("#turn", "O to move");
  assert.equal(await page.inputValue("#position"), "O../.X./...");
});

onBoard("a bad address gets a message and a board", "game=chess", async (board) => {
  assert.match(await board.shows("#problem", "Cannot open"), /chess/);
  await board.play("4");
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
  await page.getByLabel("Size").selectOption("4");
  assert.equal(await board.shows("#verdict", "wins by 10"), "White wins by 10");
  assert.equal(await page.getByRole("gridcell").count(), 16);
});

onBoard(
  "a game that is picked again starts afresh",
  "game=tictactoe&position=X.O/.../...",
  async (board, page) => {
    await page.getByRole("button", { name: "Tree" }).click();
    await page.getByRole("button", { name: "Tic-tac-toe" }).click();
    await board.play("b2");
    assert.equal(await page.inputValue("#position"), ".../.X./...");
  },
);

onBoard(
  "a review marks what each move gave away, and the better move",
  "game=tictactoe&played=b2,b1,b3,a2,a3,c1,c3",
  async (board, page) => {
    assert.match(await board.review(), /7 moves reviewed, 3 marked. Every verdict is proven/);
    const findings = await page.locator(".finding").allTextContents();
    assert.match(findings[0], /^2\. O b1\?\? gave away the draw.*Better was a1/);
    assert.match(findings[1], /^3\. X b3\?\? gave away the win.*Better was a1/);
    assert.match(findings[2], /^4\. O a2\?\? gave away the draw/);
    await page.locator(".finding").first().click();
    await board.atPly(1);
    assert.equal(await page.locator("#board .faulted").getAttribute("data-move"), "b1");
    assert.equal(await page.locator("#board .better").getAttribute("data-move"), "a1");
  },
);

onBoard(
  "a review marks a win that takes longer than it had to",
  "game=tictactoe&position=XOO/.X./...&played=a2",
  async (board) => {
    await board.review();
    assert.match(await board.shows(".finding", "a2"), /a2\? wins more slowly.*Better was c3/);
  },
);

onBoard(
  "Why? opens the explainer's page for the position",
  "game=tictactoe&played=b2,b1,a1,c3",
  async (board, page) => {
    await page.click("#why");
    const explainer = page.frameLocator("iframe");
    assert.match(
      await explainer.getByRole("heading", { name: "tictactoe" }).textContent(),
      /XO\.\/\.X\.\/\.\.O/,
    );
    await explainer.getByText("Value = 3").first().waitFor();
    await page.click("#close");
    await page.locator("iframe").waitFor({ state: "detached" });
    await board.play("a2");
  },
);

onBoard("a tree is redrawn as it is typed", "game=tree", async (board, page) => {
  const typed = async (text) => {
    const picture = page.waitForResponse(
      (response) => response.request().postDataJSON()?.position === text,
    );
    await page.fill("#tree-text", text);
    await picture;
  };
  const first = await page.locator("#picture img").getAttribute("src");
  await typed("[[1, 2], [777");
  await board.shows("#tree-error", "Cannot read");
  await typed("[[1, 2], [777, 778]]");
  await page.locator(`#picture:not(.outdated) img:not([src="${first}"])`).waitFor();
  assert.equal(await page.textContent("#tree-error"), "");
  await page.reload();
  await page.click("#tree-why");
  await page.frameLocator("iframe").getByText("Value = 777").first().waitFor();
});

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
  "the keyboard alone plays, and each move is announced",
  "game=tictactoe&values=off",
  async (board, page) => {
    await page.getByLabel("In a row").focus();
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
      ["tictactoe", "X 方"],
      ["othello", "黑方"],
    ]) {
      await page.goto(`${site.url}#game=${game}&values=off`);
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
