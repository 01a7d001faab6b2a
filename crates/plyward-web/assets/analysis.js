// Runs the search for the position on the board, and shows what it has found so far.

import { follow } from "./api.js";
import { drawValues } from "./board.js";
import { announce, byId, make } from "./dom.js";
import { site } from "./site.js";
import { Task, pause } from "./task.js";
import { language, say } from "./words.js";

/** @import { Analysis, Position } from "./answers.js" */

/** Seconds for each position, unless the user asks for longer. */
export const USUAL_TIME = 10;
const LISTED_MOVES = 4;
const search = new Task();

/** Stops the search and wipes its values. @param {string} headline @param {string} [note] */
export function rest(headline, note = "") {
  search.cancel();
  drawValues([]);
  setState("resting");
  byId("verdict").textContent = headline;
  byId("certainty").textContent = note;
  byId("effort").textContent = "";
  byId("candidates").replaceChildren();
  byId("longer").hidden = byId("resume").hidden = true;
}

/** Shows the button that takes stalled work up again. @param {string} textContent */
export function offerToResume(textContent) {
  Object.assign(byId("resume"), { hidden: false, textContent });
}

/** @param {string} reason */
export function fail(reason) {
  rest(say("no-answer"), reason);
  offerToResume(say("try-again"));
}

/** @param {Position} now @param {object} question @param {number} seconds */
export function think(now, question, seconds) {
  rest(say("thinking"));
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
    const time = Math.min(seconds, site.time);
    let report = null;
    for await (report of follow("analyze", { ...question, time, words: true, book: true }, signal))
      show(report, rows);
    setState("done");
    byId("longer").hidden = report?.stopped !== "time" || time === site.time;
    announce(`${byId("verdict").textContent}${say("comma")}${byId("certainty").textContent}`);
  };
  search.run(work, fail);
}

/** @param {"resting" | "thinking" | "done"} state */
function setState(state) {
  byId("analysis").dataset.state = state;
}

/** No move is called best where all are alike. @param {Analysis} report */
function valuesOf({ moves, words }) {
  const [top] = moves;
  const tied = moves.map(
    (value) => value === top || (value.exact && top.exact && value.score === top.score),
  );
  return words.moves.map((badge, rank) => ({
    ...badge,
    move: moves[rank].move,
    best: tied[rank] && tied.includes(false) && badge.kind !== "unknown",
  }));
}

/** @param {Analysis} report @param {HTMLButtonElement[]} rows */
function show(report, rows) {
  const { moves, depth } = report;
  const values = valuesOf(report);
  drawValues(values);
  const guessed = depth ? say("estimated-deep", { count: depth }) : say("not-proven");
  const exact = moves.filter((value) => value.exact).length;
  const nodes = new Intl.NumberFormat(language, { notation: "compact" }).format(report.nodes);
  const seconds = report.seconds.toFixed(1);
  byId("verdict").textContent = report.words.headline;
  byId("certainty").textContent = [
    report.winner ? say("proven") : guessed,
    say("moves-exact", { exact, count: moves.length }),
  ].join(" · ");
  const effort = say("effort", { count: report.nodes === 1 ? 1 : nodes, seconds });
  byId("effort").textContent = report.book ? `${effort} · ${say("from-book")}` : effort;
  values.slice(0, rows.length).forEach(({ move, kind, short, long }, rank) => {
    const row = rows[rank];
    const [name, badge, line] = row.children;
    name.textContent = row.dataset.move = move;
    badge.className = `badge ${kind}`;
    badge.textContent = short;
    line.textContent = moves[rank].line.slice(1).join(" ");
    row.ariaLabel = move + say("comma") + long;
    row.title = moves[rank].line.join(" ");
    row.disabled = false;
  });
}
