// The static page in Chromium: the bytes before its first board, and its speed beside the command's.
//
//     PLYWARD=plyward node benches/page.js site DATA/connect4/Test_L2_R2

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { serveFolder } from "../tests/browser/board.js";
import { plyward } from "../tests/browser/launch.js";

const [folder, file] = process.argv.slice(2);
const rows = readFileSync(file, "utf8").trim().split("\n");
const problems = rows.map((row) => row.trim().split(" "));

/** Runs in the page. @param {string[]} positions */
async function solveAll(positions) {
  const { ask } = await import(new URL("api.js", location.href).href);
  const answers = [];
  for (const position of positions)
    answers.push(await ask("solve", { game: "connect4", position, value_only: true }));
  return answers;
}

/** @param {() => Promise<{score: number, seconds: number}[]>} solve */
async function timed(solve) {
  const [started, answers] = [performance.now(), await solve()];
  answers.forEach(({ score }, row) => assert.equal(score, Number(problems[row][1])));
  const searching = answers.reduce((sum, { seconds }) => sum + seconds, 0);
  return { all: (performance.now() - started) / 1000, searching };
}

const site = await serveFolder(folder);
try {
  const [native, browser] = [[], []];
  for (let round = 0; round < 3; round++) {
    const { page } = await site.open("game=connect4&values=off");
    if (round === 0) {
      const list = () => [location.href, ...performance.getEntriesByType("resource").map((it) => it.name)];
      // The weights and the book come once the board shows.
      const early = new Set((await page.evaluate(list)).filter((url) => !/learned\.gz$|^blob:/.test(url)));
      const bodies = [...early].map(async (url) => (await fetch(url)).arrayBuffer());
      const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
      console.log(`Before the first board: ${bodies.length} files, ${bytes} bytes with gzip`);
    }
    browser.push(await timed(() => page.evaluate(solveAll, problems.map(([moves]) => moves))));
    await page.close();
    const flags = ["--file", file, "--value-only", "--threads", "1", "--json"];
    const solve = async () => plyward("solve", "connect4", ...flags).trim().split("\n").map((it) => JSON.parse(it));
    native.push(await timed(solve));
  }
  for (const part of ["all", "searching"]) {
    const [there, here] = [browser, native].map((runs) => runs.map((it) => it[part]).sort((a, b) => a - b)[1]);
    console.log(`${part}: ${there.toFixed(2)} s against ${here.toFixed(2)} s, ${(here / there).toFixed(2)} of the speed`);
  }
} finally {
  await site.stop();
}
