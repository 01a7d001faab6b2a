// Values in words and on badges. An estimate never looks like a proof.

import { playerName } from "./games.js";
import { words } from "./words.js";

/** @import { Player, Valued } from "./api.js" */
/** @import { Table } from "./games.js" */

/** @param {number} number */
const signed = (number, decimals = 0) =>
  (number > 0 ? "+" : number < 0 ? "−" : "") + Math.abs(number).toFixed(decimals);

/** The proven limits of the mover's score. @param {Valued} value @param {Player} mover */
export function limits({ bounds }, mover) {
  const [low, high] = [bounds[0] ?? -Infinity, bounds[1] ?? Infinity];
  return mover === "first" ? { low, high } : { low: -high, high: -low };
}

/**
 * What a value means for the mover: its `kind`, a `short` form for a badge and a `long` one.
 * @param {Valued} value @param {Player} mover @param {Table} table
 */
export function describe(value, mover, table) {
  if (value.winner === "draw")
    return { kind: "draw", short: words.letters.draw, long: words.results.draw };
  if (value.winner === null) {
    if (value.score === null) return { kind: "unknown", short: "·", long: words.unknown };
    const guess = signed(Number(value.score.toFixed(1)), 1);
    return { kind: "estimate", short: guess, long: words.estimated(guess) };
  }
  const kind = value.winner === mover ? "win" : "loss";
  const distance = table.byMargin || !value.exact ? null : value.plies;
  const long = words.outcome(words.results[kind], extent(value, table));
  if (table.byMargin && value.exact) return { kind, short: signed(value.score ?? 0), long };
  return { kind, short: `${words.letters[kind]}${distance ?? ""}`, long };
}

/** How soon or by how much a proven winner wins, as far as that is proven. @param {Valued} value @param {Table} table */
function extent(value, table) {
  if (!table.byMargin) return value.exact && value.plies ? words.inMoves(value.plies) : "";
  const { low } = limits(value, /** @type {Player} */ (value.winner));
  return value.exact ? words.byMargin(low) : words.byAtLeast(low);
}

/** Who wins, in a sentence. @param {Valued} value @param {Player} mover @param {Table} table */
export function verdict(value, mover, table) {
  if (value.winner === "draw") return words.drawn;
  if (value.winner) return words.wins(playerName(table, value.winner), extent(value, table));
  if (value.score === null) return words.unknown;
  if (Math.abs(value.score) < table.doubt / 10) return words.looksEven;
  return words.looksAhead(
    playerName(table, value.score > 0 === (mover === "first") ? "first" : "second"),
  );
}
