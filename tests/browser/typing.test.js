// What users type and paste.

import assert from "node:assert/strict";
import { serve, testsOn } from "./board.js";

const onBoard = testsOn(() => serve("--memory", "128MB", "--time", "3s"));
const MIDDLE_GAME = "4435672114663352";

onBoard("a position is pasted in any spelling", "game=connect4&values=off", async (board, page) => {
  const stones = () =>
    page.$$eval("#board .spot", (holes) =>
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
    await board.shows("#paste-error", "Counts from 0");
    await page.check("#zero-based");
    await page.click("#load");
    await board.atPly(4);
    assert.equal(await page.inputValue("#position"), "4411");
  },
);

onBoard("a game that O began keeps its marks", "game=tictactoe", async (board, page) => {
  await board.paste("O../.../...");
  await board.shows("#paste-error", "O moved first");
  await page.check("#o-first");
  await page.click("#load");
  await page.locator("#board .ring").waitFor();
  await board.play("b2");
  await page.reload();
  await board.shows("#turn", "O to move");
  assert.equal(await page.inputValue("#position"), "O../.X./...");
});

onBoard("a tree is redrawn as it is typed", "game=tree", async (board, page) => {
  const first = await page.locator("#picture img").getAttribute("src");
  await page.fill("#tree-text", "[[1, 2], [777");
  await board.shows("#tree-error", "Cannot read");
  await page.fill("#tree-text", "[[1, 2], [777, 778]]");
  await page.locator(`#picture:not(.outdated) img:not([src="${first}"])`).waitFor();
  assert.equal(await page.textContent("#tree-error"), "");
  await page.reload();
  await page.click("#tree-why");
  await board.document.getByText("Value = 777").first().waitFor();
});

for (const [game, position, verdict] of [
  ["connect4", "......./......./......./...Y.../..RY.../.RRY...", "Yellow wins in 1 move"],
  ["mnk:7x7x3", "OO...../......./XX...../......./......./......./.......", "White wins in 1 move"],
]) {
  onBoard(`${game} keeps its colours where O moved first`, `game=${game}`, async (board, page) => {
    await page.fill("#position", position);
    await page.click("#reading summary");
    await page.check("#o-first");
    await page.click("#load");
    assert.equal(await board.shows("#verdict", "in 1 move"), verdict);
    const colours = await page.$$eval("#turn .piece, #board .piece", (pieces) =>
      pieces.slice(0, 2).map((piece) => piece.classList.contains("light")),
    );
    assert.deepEqual(colours, [true, true], "the mover and the topmost piece are the light ones");
  });
}

onBoard(
  "what is typed after a click in the box replaces the position",
  "game=connect4&played=4,4&values=off",
  async (board, page) => {
    await page.click("#position");
    await page.keyboard.type("335\n");
    await board.atPly(3);
    assert.equal(await page.inputValue("#position"), "335");
  },
);

onBoard("loading twice reads the same game", "game=connect4&values=off", async (board, page) => {
  await page.click("#reading summary");
  await page.check("#zero-based");
  await board.paste("3342");
  await board.atPly(4);
  await page.click("#load");
  await board.play("1");
  assert.equal(await page.inputValue("#position"), "44531");
});

onBoard(
  "typed work outlasts a move, an option, another language and another tab",
  "game=connect4&values=off",
  async (board, page) => {
    await page.fill("#position", "4453");
    await board.play("1");
    await page.click("#reading summary");
    await page.check("#zero-based");
    await page.click("#language");
    await page.getByRole("button", { name: "博弈树" }).click();
    await page.fill("#tree-text", "[[1, 2], [3");
    await page.getByRole("button", { name: "黑白棋" }).click();
    await board.shows("#turn", "黑方");
    assert.equal(await page.isChecked("#zero-based"), false);
    await page.getByRole("button", { name: "四子棋" }).click();
    await board.shows("#turn", "红方");
    assert.equal(await page.inputValue("#position"), "4453");
    assert.equal(await page.isChecked("#zero-based"), true);
    await page.getByRole("button", { name: "博弈树" }).click();
    await page.locator("#tree").waitFor();
    assert.equal(await page.inputValue("#tree-text"), "[[1, 2], [3");
  },
);

onBoard(
  "a refusal is in the page's language and names the page's controls",
  "game=connect4&values=off",
  async (board) => {
    await board.paste("3300");
    const refusal = await board.shows("#paste-error", "无法读取");
    assert.match(refusal, /从 0 开始编号/);
    assert.doesNotMatch(refusal, /[a-z]{3}/);
  },
  { locale: "zh-CN" },
);

for (const game of ["tree", "graph"]) {
  onBoard(`every example of ${game} is drawn`, `game=${game}`, async (board, page) => {
    const examples = await page.locator("#examples button").all();
    assert.ok(examples.length > 0);
    for (const [index, example] of examples.entries()) {
      await example.click();
      await page.locator(`[data-example="${index}"][aria-pressed=true]`).waitFor();
      await page.locator("#picture:not(.outdated) img, #tree-error:not(:empty)").first().waitFor();
      assert.equal(await page.textContent("#tree-error"), "");
    }
  });
}

onBoard("Tab indents an outline, and elsewhere moves on", "game=tree", async (board, page) => {
  await page.fill("#tree-text", "A\n");
  for (const key of ["Tab", "3", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.inputValue("#tree-text"), "A\n  3");
  assert.equal(await page.locator("#tree-text:focus").count(), 0);
});

onBoard.overHttp("the editor's conventions reach the picture and the steps", "game=tree", async (_, page) => {
  const drawn = async (field, act) => {
    const isAsked = (response) => response.request().postDataJSON()?.[field];
    const [response] = await Promise.all([page.waitForResponse(isAsked), act()]);
    return (await response.text()).replace(/<[^>]*>/g, " ");
  };
  await page.fill("#tree-text", "max(chance(8, 6), chance(1, 9))");
  assert.match(await drawn("range", () => page.fill("#range", "0,10")), /α1/);
  await page.fill("#range", "");
  await page.fill("#tree-text", "A(B=3(D=6, E=5), C=7(F=2, G=9))");
  assert.match(await drawn("depth", () => page.selectOption("#horizon", "1")), /= 7\*/);
  await page.selectOption("#form", "negamax");
  await page.selectOption("#from", "right");
  await page.reload();
  const steps = await drawn("right_to_left", () => page.click("#tree-why"));
  assert.match(steps, /negamax/i);
  assert.equal(await page.inputValue("#depth"), "1");
});

onBoard("what a text held besides is named", "game=connect4&values=off", async (board) => {
  await board.paste("4453 -2");
  assert.match(await board.shows("#passed-over", "-2"), /passed over/);
});

onBoard("an empty drawing keeps its labels", "game=tictactoe&values=off", async (board, page) => {
  await board.paste("3 . . .\n2 . . .\n1 . . .\n  a b c");
  await page.waitForURL(/labels/);
  await board.play("a1");
  assert.match(await page.inputValue("#position"), /^\.\.\.\/\.\.\.\/X\.\./);
});

onBoard("a game is saved, and opened again", "game=othello&played=f5,d6&values=off", async (board, page) => {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-game")]);
  await page.click("#restart");
  await board.atPly(0);
  await page.setInputFiles("#file", await download.path());
  await board.atPly(2);
  await board.play("c3");
});

onBoard("each game of a file can be picked", "game=connect4&values=off", async (board, page) => {
  const buffer = Buffer.from("\ufeff4453\r\n4444444\r\n112\r\n", "utf16le");
  await page.setInputFiles("#file", { name: "games.txt", mimeType: "text/plain", buffer });
  await board.atPly(4);
  await page.selectOption("#file-games", "1");
  await board.shows("#paste-error", "full");
  await page.selectOption("#file-games", "2");
  await board.atPly(3);
});
