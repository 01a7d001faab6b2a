// The dialog: the reasons, the steps of alpha-beta, practice and quizzes.

import assert from "node:assert/strict";
import { serve, testsOn } from "./board.js";

const onBoard = testsOn(() => serve("--memory", "128MB", "--time", "10s"));
const press = (board, name) => board.document.getByRole("button", { name, exact: true }).click();

onBoard(
  "Why? gives the move that the board proves, and a branch opens further",
  "game=connect4&position=747744477422674",
  async (board, page) => {
    await board.analysed();
    const verdict = await page.textContent("#verdict");
    await page.click("#why");
    assert.ok((await board.document.locator("h1").textContent()).startsWith(verdict));
    assert.equal(await board.document.locator("summary b").first().textContent(), "6");

    await board.document.locator("button").first().dispatchEvent("click");
    await page.click("#branch-back");
    await board.document.getByText(/^connect4 747744477422674$/).waitFor();
  },
);

onBoard(
  "the steps of alpha-beta are a second view, which is kept and linked to",
  "game=tictactoe&played=b2,b1,a1,c3",
  async (board, page) => {
    await page.click("#why");
    await page.click("[data-view=steps]");
    await board.document.getByText("Value = 3").first().waitFor();
    assert.equal(await page.getAttribute("#save", "download"), "tictactoe-b2-b1-a1-c3-steps.html");
    await page.reload();
    await board.document.getByText("Value = 3").first().waitFor();
    await page.waitForFunction(() => document.activeElement.tagName === "IFRAME");
    await page.keyboard.press("Space");
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "hidden" });
    await board.play("a2");
  },
);

onBoard("an exercise is done, and its answers outlast the dialog", "game=tree", async (board, page) => {
  const answer = (label, text) => board.document.getByLabel(label).fill(text);
  await page.fill("#tree-text", "A(B(3, 5), C(2, 9))");
  await page.click("#tree-practise");
  for (const [name, alpha, value] of [
    ["A", "-inf", "3"],
    ["B", "-inf", "3"],
    ["C", "3", "2"],
  ]) {
    await answer(`α on arriving at ${name}`, alpha);
    await answer(`β on arriving at ${name}`, "inf");
    await answer(`the value that ${name} returns`, value);
  }
  await page.click("#close");
  await page.click("#tree-practise");
  await press(board, "Check");
  await board.document.getByText(/should be skipped/).waitFor();
  await board.document.getByLabel("Skip move 2 of C").click();
  await press(board, "Check");
  await board.document.getByText(/All right/).waitFor();
});

onBoard("a link holds a quiz", "game=tree", async (board, page) => {
  const sheet = () => board.document.locator("svg").first().innerHTML();
  await page.click("#quiz");
  const first = await sheet();
  await page.reload();
  assert.equal(await sheet(), first);
  await press(board, "Check");
  await board.document.getByText(/Exercise 1: /).waitFor();
});
