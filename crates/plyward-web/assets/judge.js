// Tells whether a move gave something away.

import { limits } from "./values.js";

/** @import { MoveValue, Report } from "./api.js" */

/**
 * `result` and `margin` are proven faults, and `doubt` rests on an estimate. `sound` is proven
 * best; `unproven` is a move in which the search saw nothing wrong.
 * @typedef {"result" | "margin" | "doubt" | "sound" | "unproven"} Grade
 * @typedef {{grade: Grade, played: MoveValue, better: MoveValue}} Judgement
 */

/**
 * @param {Report} report The analysis of the position before the move.
 * @param {string} move
 * @param {number} doubt The drop in an estimate that is worth a mark.
 * @returns {Judgement}
 */
export function judge({ moves, to_move: mover }, move, doubt) {
  const played = /** @type {MoveValue} */ (moves.find((value) => value.move === move));
  const { low, high } = limits(played, mover);
  const others = moves.filter((value) => value !== played);
  const surest = others.reduce(
    (a, b) => (limits(b, mover).low > limits(a, mover).low ? b : a),
    played,
  );
  const assured = limits(surest, mover).low;
  if (Math.sign(assured) > Math.sign(high)) return { grade: "result", played, better: surest };
  if (assured > high) return { grade: "margin", played, better: surest };

  const [better] = moves;
  if (others.every((value) => limits(value, mover).high <= low))
    return { grade: "sound", played, better };
  const standing = (/** @type {MoveValue} */ { winner }) =>
    winner === mover ? 1 : winner && winner !== "draw" ? -1 : 0;
  const drop = better.score === null || played.score === null ? 0 : better.score - played.score;
  const doubtful = standing(better) > standing(played) || drop >= doubt;
  return { grade: doubtful ? "doubt" : "unproven", played, better };
}
