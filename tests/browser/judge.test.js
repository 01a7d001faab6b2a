import assert from "node:assert/strict";
import { test } from "node:test";
import { judge } from "../../crates/plyward-web/assets/judge.js";

/** The grade of the last move, for either mover. A move is [low, high, estimate] for the mover. */
function grade(...moves) {
  const [first, second] = ["first", "second"].map((mover) => {
    const other = mover === "first" ? "second" : "first";
    const values = moves.map(([low, high, score = low], index) => ({
      move: String(index),
      score,
      bounds: mover === "first" ? [low, high] : [high && -high, low && -low],
      winner: low > 0 ? mover : high < 0 ? other : low === 0 && high === 0 ? "draw" : null,
    }));
    return judge({ to_move: mover, moves: values }, String(moves.length - 1), 3).grade;
  });
  assert.equal(first, second);
  return first;
}

test("bounds are enough to prove that a move gave something away", () => {
  assert.equal(grade([1, null, 5], [null, 0, 0]), "result");
  assert.equal(grade([0, null, 1], [-4, -4]), "result");
  assert.equal(grade([6, null, 8], [2, 4, 3]), "margin");
  assert.equal(grade([-2, -2], [-6, -6]), "margin");
});

test("an estimate casts doubt, and never proves a fault", () => {
  assert.equal(grade([null, null, 40], [null, null, -40]), "doubt");
  assert.equal(grade([null, null, -1], [-2, -2]), "doubt");
  assert.equal(grade([null, null, 1], [null, null, 0]), "unproven");
});

test("a move is sound only if no other can be better", () => {
  assert.equal(grade([4, 4], [4, 4]), "sound");
  assert.equal(grade([null, null, -9]), "sound");
  assert.equal(grade([1, null, 4], [4, 4]), "unproven");
});
