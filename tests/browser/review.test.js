// The review of a game.

import assert from "node:assert/strict";
import { serve, testsOn } from "./board.js";

const onBoard = testsOn(() => serve("--memory", "128MB", "--time", "3s"));
const FAULTY = "game=tictactoe&played=b2,b1,b3,a2,a3,c1,c3";

onBoard(
  "a review shows the turning points, the losses and the chart",
  FAULTY,
  async (board, page) => {
    assert.equal(await board.review(), "What each move cost is proven.");
    const turns = await page.locator("#turning-points .finding").allTextContents();
    assert.deepEqual(turns, [
      "2. O b1?? turns a draw into a loss; a1 draws",
      "3. X b3?? gives away the win; a1 wins",
      "4. O a2?? turns a draw into a loss; a1 draws",
    ]);
    assert.match(await page.textContent("#losses"), /^X is proven to have lost \d.*O is proven/);
    assert.equal(await page.locator("#bars .proven").count(), 7);
    assert.equal(await page.locator("#bars .turning").count(), 3);

    await page.locator(".finding").first().click();
    await board.atPly(1);
    assert.equal(await page.locator("#board .faulted").getAttribute("data-move"), "b1");
    assert.equal(await page.locator("#board .better").getAttribute("data-move"), "a1");
    await page.click('#bars [data-ply="5"]');
    await board.atPly(5);
  },
);

onBoard(
  "a review marks a win that takes longer than it had to",
  "game=tictactoe&position=XOO/.X./...&played=a2",
  async (board) => {
    await board.review();
    assert.equal(await board.shows(".finding", "a2"), "1. X a2? wins more slowly than c3");
  },
);

for (const address of [
  "game=connect4&position=334412",
  "game=gomoku&played=h8,g8,i8,h9,j8,i7,k8,g10,c12,l8",
]) {
  onBoard.overHttp(`a review claims no more than is proven in ${address}`, address, async (board, page) => {
    let moves;
    await page.route("**/api/review*", async (route) => {
      const body = await (await route.fetch()).text();
      ({ moves } = JSON.parse(body.trim().split("\n").at(-1)));
      await route.fulfill({ body });
    });
    await board.review();
    const findings = await page.locator(".finding").allTextContents();
    assert.ok(findings.length > 0);
    for (const finding of findings.filter((text) => /sooner|slowly/.test(text))) {
      const { before, after, player } = moves[parseInt(finding) - 1];
      assert.ok(["first", "second"].includes(before.winner), finding);
      assert.equal(after.winner, before.winner, finding);
      assert.equal(finding.includes("slowly"), before.winner === player, finding);
    }
  });
}

onBoard(
  "a review outlasts a reload, a side line and a new language",
  FAULTY,
  async (board, page) => {
    await board.review();
    await page.reload();
    await page.locator(".finding").nth(1).click();
    await board.atPly(2);
    await board.spot("a1").click();
    await page.waitForURL(/played=b2,b1,a1$/);
    assert.equal(
      await page.locator(".finding").count(),
      1,
      "only the shared moves keep their marks",
    );
    await page.goBack();
    await page.locator("#losses li").first().waitFor();
    await page.click("#language");
    assert.doesNotMatch(await board.shows("#losses", "方"), /[a-z]/);
  },
);

onBoard.overHttp("a review that ends early says how far it came", FAULTY, async (board, page) => {
  await page.route("**/api/review*", async (route) => {
    const reports = (await (await route.fetch()).text()).trim().split("\n");
    const review = JSON.parse(reports.at(-1));
    for (const move of review.moves.slice(0, 5)) move.grade = "pending";
    await route.fulfill({ body: `${JSON.stringify(review)}\n` });
  });
  await page.click("#review");
  const summary = await board.shows("#review-summary", "Stopped");
  assert.equal(summary, "Stopped after the last 2 of 7 moves.");
});
