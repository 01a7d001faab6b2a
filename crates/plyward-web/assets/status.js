// What surrounds the board: whose turn it is, the steps, the legend and the engine's settings.

import { result } from "./analysis.js";
import { byId, field, fillSelect, make } from "./dom.js";
import { pieceOf, playerName, range } from "./games.js";
import { words } from "./words.js";

/** @import { Place } from "./address.js" */
/** @import { Position } from "./api.js" */
/** @import { Table } from "./games.js" */

/** @param {Place} place @param {Table} table @param {Position} now */
export function drawStatus(place, table, now) {
  const shown = now.to_move ?? now.winner;
  const piece = shown === "draw" ? [] : [make("span", { class: `piece ${pieceOf(table, shown)}` })];
  const turn = now.to_move ? words.toMove(playerName(table, now.to_move)) : result(table, now);
  byId("turn").replaceChildren(
    ...piece,
    turn,
    " ",
    make("span", { class: "note" }, tally(table, now)),
  );

  byId("first").ariaDisabled = byId("undo").ariaDisabled = String(place.ply === 0);
  byId("last").ariaDisabled = byId("redo").ariaDisabled = String(place.ply === place.played.length);
  byId("pass").hidden = !now.legal.includes("pass");
  field("why").disabled = now.to_move === null;
  field("values").checked = place.values !== "off";
  byId("legend").hidden = place.values === "off";
  drawLegend(table);

  const sides = ["first", "second"].map(
    (side) => /** @type {[string, string]} */ ([side, playerName(table, side)]),
  );
  fillSelect("engine", [["none", words.nobody], ...sides], place.engine);
  fillSelect(
    "level",
    range(1, 10).map((level) => [level, String(level)]),
    place.level,
  );
}

/** The count of discs, where that is the score. @param {Table} table @param {Position} now */
function tally(table, { board }) {
  if (board.kind !== "discs") return "";
  const count = (/** @type {string} */ mark) => board.rows.join("").split(mark).length - 1;
  return `${playerName(table, "first")} ${count("1")} : ${count("2")} ${playerName(table, "second")}`;
}

/** @param {Table} table */
function drawLegend({ byMargin }) {
  const { letters, results } = words;
  const entries = [
    [
      "win",
      byMargin ? "+4" : `${letters.win}5`,
      words.outcome(results.win, byMargin ? words.byMargin(4) : words.inMoves(5)),
    ],
    ["draw", letters.draw, results.draw],
    [
      "loss",
      byMargin ? "−2" : `${letters.loss}2`,
      words.outcome(results.loss, byMargin ? words.byMargin(2) : words.inMoves(2)),
    ],
    ["estimate", "+0.5", words.onlyEstimated],
  ];
  const keys = entries.map(([kind, short, long]) =>
    make("span", {}, make("span", { class: `badge ${kind}` }, short), long),
  );
  byId("legend").replaceChildren(...keys);
}
