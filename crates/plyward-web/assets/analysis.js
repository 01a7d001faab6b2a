// Runs the search for the position on the board, and shows what it has found so far.

import { Task, analyze, ask, pause } from "./api.js";
import { drawValues } from "./board.js";
import { announce, byId, make } from "./dom.js";
import { playerName } from "./games.js";
import { describe, verdict } from "./values.js";
import { language, words } from "./words.js";

/** @import { Position, Report } from "./api.js" */
/** @import { Table } from "./games.js" */

/** Seconds for each position, unless the user asks for longer. */
export const USUAL_TIME = 10;
const LISTED_MOVES = 4;
const search = new Task();

/** @type {number | undefined} */
let serverLimit;

/** As many of these seconds as the server allows. @param {number} seconds @param {AbortSignal} signal */
export async function allowed(seconds, signal) {
  serverLimit ??= /** @type {number} */ ((await ask("status", null, signal)).limits.time);
  return Math.min(seconds, serverLimit);
}

/** Stops the search and wipes its values. @param {Table} table @param {string} headline @param {string} [note] */
export function rest(table, headline, note = "") {
  search.cancel();
  drawValues(null, table);
  setState("resting");
  byId("verdict").textContent = headline;
  byId("certainty").textContent = note;
  byId("effort").textContent = "";
  byId("candidates").replaceChildren();
  byId("longer").hidden = true;
}

/** @param {Table} table @param {Position} now @param {object} question @param {number} seconds */
export function think(table, now, question, seconds) {
  rest(table, words.thinking);
  setState("thinking");
  const rows = now.legal
    .slice(0, LISTED_MOVES)
    .map(() => make("button", { class: "candidate", disabled: "" }));
  for (const row of rows)
    row.append(make("b"), make("span", { class: "badge" }), make("span", { class: "line" }));
  byId("candidates").append(...rows);
  const work = async (/** @type {AbortSignal} */ signal) => {
    // The cancelled search gets a moment to hand back its table, and a held key starts nothing.
    await pause(40, signal);
    const time = await allowed(seconds, signal);
    let report = null;
    for await (report of analyze({ ...question, time }, signal)) show(report, table, rows);
    setState("done");
    byId("longer").hidden = report?.stopped !== "time" || time === serverLimit;
    announce(`${byId("verdict").textContent}${words.comma}${byId("certainty").textContent}`);
  };
  search.run(work, (message) => rest(table, words.noAnswer, message));
}

/** The result of a finished game. @param {Table} table @param {Position} now */
export function result(table, now) {
  return now.winner === "draw" ? words.drawn : words.hasWon(playerName(table, now.winner));
}

/** @param {"resting" | "thinking" | "done"} state */
function setState(state) {
  byId("analysis").dataset.state = state;
}

/** @param {Report} report @param {Table} table @param {HTMLButtonElement[]} rows */
function show(report, table, rows) {
  drawValues(report, table);
  const proven = report.moves.filter((value) => value.exact).length;
  const certainty = report.winner ? words.proven : words.notProven(report.depth);
  const nodes = new Intl.NumberFormat(language, { notation: "compact" }).format(report.nodes);
  byId("verdict").textContent = verdict(report, report.to_move, table);
  byId("certainty").textContent =
    `${certainty} · ${words.movesProven(proven, report.moves.length)}`;
  byId("effort").textContent = words.effort(nodes, report.seconds.toFixed(1));
  report.moves.slice(0, rows.length).forEach((value, index) => {
    const row = rows[index];
    const [name, badge, line] = row.children;
    const meaning = describe(value, report.to_move, table);
    name.textContent = row.dataset.move = value.move;
    badge.className = `badge ${meaning.kind}`;
    badge.textContent = meaning.short;
    line.textContent = value.line.slice(1).join(" ");
    row.ariaLabel = value.move + words.comma + meaning.long;
    row.title = value.line.join(" ");
    row.disabled = false;
  });
}
