import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { launch, plyward } from "./launch.js";

const TREE = "[[3,12,8],[2,4,6],[14,5,2]]";
/** For each node: α and β on arrival, and the value returned. */
const ANSWERS = {
  A: ["-inf", "inf", "3"],
  B: ["−∞", "+∞", "= 3.0"],
  C: ["3", "inf", "<=2"],
  D: ["３", "Infinity", "2"],
};
const CUTS = ["move 2 of C", "move 3 of C"];

const folder = mkdtempSync(join(tmpdir(), "plyward-explain-"));
const faults = [];
let browser;
let page;

before(async () => {
  browser = await launch();
  page = await browser.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(faults, []);
});

async function open(args, lang = "en", viewport = { width: 1280, height: 800 }) {
  const file = join(folder, "page.html");
  plyward("explain", ...args, "--lang", lang, "--output", file);
  await page.setViewportSize(viewport);
  await page.goto(pathToFileURL(file).href);
}

const card = (name) => page.getByRole("group", { name, exact: true });
const press = (name) => page.getByRole("button", { name, exact: true }).click();
const narration = () => page.textContent("#narration");

/** Does the exercise afresh, and returns the verdict. */
async function attempt(answers, cuts) {
  await press("Clear");
  for (const [name, values] of Object.entries(answers)) {
    for (const [place, value] of values.entries()) {
      await card(name).locator("input").nth(place).fill(value);
    }
  }
  for (const cut of cuts) await press(`Skip ${cut}`);
  await press("Check");
  return page.textContent("#verdict");
}

test("the page steps by key and by button, jumps to a cut and plays", async () => {
  await open(["tree", TREE]);
  await page.keyboard.press("ArrowRight");
  assert.match(await narration(), /starts at A/);
  await press("Next ›");
  assert.match(await narration(), /B \(MIN\) inherits/);
  await page.keyboard.press("ArrowLeft");
  assert.match(await narration(), /starts at A/);
  await press("Next cut");
  assert.match(await narration(), /C is worth at most 2, and MAX already has 3 at A through B/);
  assert.match(await card("A").getAttribute("data-state"), /cause/);
  assert.equal(await page.locator('.node[data-state~="skipped"]').count(), 2);
  await press("‹ Back");
  assert.equal(await page.locator('.node[data-state~="skipped"]').count(), 0);
  await press("Play");
  await card("C").getByText("≤ 2").waitFor();
  await press("Pause");
});

test("the tree pans, zooms and folds", async () => {
  await open(["tree", TREE]);
  const start = await card("A").boundingBox();
  await page.mouse.move(30, 120);
  await page.mouse.down();
  await page.mouse.move(90, 120, { steps: 2 });
  await page.mouse.up();
  assert.equal(Math.round((await card("A").boundingBox()).x - start.x), 60);
  await press("Zoom in");
  assert.ok((await card("A").boundingBox()).width > start.width);
  await press("Fit");
  await press("Fold B");
  assert.equal(await page.locator(".leaf:visible").count(), 6);
  assert.match(await card("B").innerText(), /3 leaves/);
});

test("the exercise accepts the right answers and names the first wrong step", async () => {
  await open(["tree", TREE]);
  await press("Practise");
  assert.doesNotMatch(await page.innerText("#stage"), /[≤∞=]/);
  assert.match(await attempt(ANSWERS, CUTS), /All right/);
  assert.match(await attempt({}, []), /Next, fill in α on arriving at A/);
  const twoFaults = { ...ANSWERS, A: ["-inf", "inf", "9"], C: ["-inf", "inf", "2"] };
  assert.match(await attempt(twoFaults, CUTS), /α on arriving at C is 3, not -inf.*at A through B/);
  assert.match(await attempt(ANSWERS, [CUTS[0]]), /move 3 of C should be skipped. C is worth at most 2/);
  assert.match(await attempt(ANSWERS, [...CUTS, "move 3 of D"]), /move 3 of D is not skipped/);
  assert.match(await attempt({ ...ANSWERS, C: ["3", "inf", "=2"] }, CUTS), /is ≤ 2, not =2/);
});

test("the exercise follows the chosen convention", async () => {
  await open(["tree", TREE, "--fail", "hard"]);
  await press("Practise");
  assert.match(await attempt(ANSWERS, CUTS), /fail-hard returns 3/);
  const clamped = { ...ANSWERS, C: ["3", "inf", "3"], D: ["3", "inf", "3"] };
  assert.match(await attempt(clamped, CUTS), /All right/);
});

test("names stay text", async () => {
  await open(["tree", "['</script>', ['<img src=x>', ('胜', 3)], ['$& {1}', 2, 9]]"], "zh");
  for (const name of ["</script>", "<img src=x>", "胜", "$& {1}"]) {
    assert.ok((await card(name).innerText()).includes(name));
  }
  assert.equal(await page.locator("img").count(), 0);
  await press("下一处剪枝");
  assert.match(await narration(), /在 <\/script> 处经由 <img src=x>/);
});

test("on a phone a large search keeps its current node in sight", async () => {
  await open(["tictactoe"], "en", { width: 360, height: 700 });
  for (let cut = 0; cut < 3; cut++) {
    await press("Next cut");
    const box = await page.locator('.node[data-state~="current"]').boundingBox();
    assert.ok(box.x >= 0 && box.x + box.width <= 360 && box.width > 50);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("an exercise on chance takes fractions in any spelling, and can open unanswered", async () => {
  await open(["tree", "max(chance(1, 2, 4), chance(2, 5))", "--form", "minimax", "--practice"]);
  assert.doesNotMatch(await page.innerText("#stage"), /[α=✂]/);
  assert.match(await attempt({ B: ["2.33"] }, []), /is 7\/3, not 2.33/);
  assert.match(await attempt({ A: ["7/2"], B: ["14/6"], C: ["3.50"] }, []), /All right/);
});

test("a worksheet is filled in and checked", async () => {
  const file = join(folder, "sheet.html");
  plyward("quiz", "tree", TREE, "--lang", "en", "--output", file);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(pathToFileURL(file).href);
  for (const [name, [alpha, beta, value]] of Object.entries(ANSWERS)) {
    await page.getByLabel(`α on arriving at ${name}`).fill(alpha);
    await page.getByLabel(`β on arriving at ${name}`).fill(beta);
    await page.getByLabel(`the value that ${name} returns`).fill(value);
  }
  await page.getByLabel("Skip 4").check();
  await press("Check");
  assert.match(await page.textContent("#verdicts"), /Exercise 1: .*move 3 of C should be skipped/);
  await page.getByLabel("Skip 6").check();
  await press("Check");
  assert.match(await page.textContent("#verdicts"), /All right/);
});
