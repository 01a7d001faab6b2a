// The page's state, and the one way in which it changes.

import { DEFAULTS, readAddress, writeAddress } from "./address.js";
import { USUAL_TIME, fail, offerToResume, rest, think } from "./analysis.js";
import { ask } from "./api.js";
import { drawBoard } from "./board.js";
import { announce, byId } from "./dom.js";
import { editorSubject, showEditor } from "./editor.js";
import { acceptEntry, drawEntry } from "./entry.js";
import { drawExplanation } from "./explanation.js";
import { drawFiles } from "./files.js";
import { drawPicker } from "./picker.js";
import { sideOf } from "./pieces.js";
import { drawReview, isReviewing, stopReview } from "./review.js";
import { familyOf, site } from "./site.js";
import { drawStatus } from "./status.js";
import { Task, pause } from "./task.js";
import { say } from "./words.js";

/** @import { Place } from "./address.js" */
/** @import { GameRecord } from "./answers.js" */
/** `reading` comes with a position that the user has typed. @typedef {{to: Partial<Place>, how?: "push" | "replace", reading?: object}} Change */

export let place = DEFAULTS;
/** Every position of the game on the board. @type {GameRecord} */
export let record;
/** What each editor held when it was last seen, by family. @type {Map<string, Place>} */
export const written = new Map();
let changes = Promise.resolve();
const engine = new Task();

/** @param {string} message */
export function complain(message) {
  byId("problem").textContent = message;
}

/**
 * Changes happen one at a time, each planned from the state that the last one left, so fast
 * clicks are neither lost nor applied to the wrong position. One that fails changes nothing.
 * @param {() => Change | null} plan @param {(message: string) => void} [refuse]
 */
export function change(plan, refuse = complain) {
  changes = changes.then(() => apply(plan())).catch((error) => refuse(error.message));
}

/** Opens or closes the dialog, and leaves the board and its search as they are. @param {Partial<Place>} to */
export function show(to) {
  change(() => {
    place = { ...place, ...to };
    writeAddress(place, "replace");
    drawDialog();
    return null;
  });
}

function drawDialog() {
  if (familyOf(place.game)?.has_start === false) return drawExplanation(place, editorSubject(place));
  const title = [place.game, ...question().played].join(" ");
  drawExplanation(place, { views: ["why", "steps"], question: question(), title });
}

/** Goes where the URL says. */
export function followAddress() {
  const plan = () => /** @type {Change} */ ({ to: readAddress(), how: "replace" });
  change(plan, (reason) => {
    if (place.game === "") change(() => ({ to: DEFAULTS, how: "replace" }));
    changes = changes.then(() => complain(say("bad-address", { reason })));
  });
}

/** @param {Change | null} planned */
async function apply(planned) {
  if (!planned) return;
  const next = { ...place, ...planned.to };
  next.game ||= site.games[0].name;
  const family = familyOf(next.game);
  if (family?.has_start === false) {
    written.set(family.name, { ...next, open: "" });
  } else {
    const ply = Number.isFinite(next.ply) ? next.ply : undefined;
    record = await ask("positions", { ...question(next, Infinity), ply, ...planned.reading });
    Object.assign(next, { game: record.game, position: record.position, played: record.played });
    next.ply = Math.min(next.ply, next.played.length);
    next.level = Math.min(Math.max(next.level, 1), 10);
    if (next.engine !== "first" && next.engine !== "second") next.engine = "none";
  }
  place = next;
  writeAddress(place, planned.how ?? "push");
  if (planned.reading) acceptEntry();
  draw();
  drawDialog();
  if (planned.reading) byId("board").scrollIntoView({ block: "nearest" });
}

/** How the API is told about the position after so many moves. */
export function question({ game, position, first, rows, played } = place, ply = place.ply) {
  return { game, position, first, rows, played: played.slice(0, ply) };
}

/** The engine waits while the user looks back through the game. */
export function isEnginesTurn() {
  return place.ply === place.played.length && record.positions[place.ply].to_move === place.engine;
}

/** @param {string} move @returns {Partial<Place>} */
export function after(move) {
  const { played, ply } = place;
  const replayed = played[ply] === move && place.engine === "none";
  return { played: replayed ? played : [...played.slice(0, ply), move], ply: ply + 1 };
}

function draw() {
  const family = familyOf(place.game);
  const isWritten = family?.has_start === false;
  engine.cancel();
  complain("");
  drawPicker(place.game);
  byId("tree").hidden = !isWritten;
  byId("play").hidden = isWritten;
  if (isWritten) {
    rest("");
    stopReview();
    showEditor(place, family);
    return;
  }
  const { ply } = place;
  drawBoard(record, ply);
  drawStatus(place, record);
  drawReview(record, question(place, Infinity), ply);
  drawEntry(String(family?.name), place, record.positions[ply].position, record.passed_over);
  drawFiles(place.game, record.transcript);
  const player = sideOf(record.description, record.positions[ply - 1]?.to_move).name;
  const moved = ply > 0 ? say("played", { player, move: place.played[ply - 1] }) : "";
  announce(`${moved} ${byId("turn").textContent}`.trim());
  search(USUAL_TIME);
}

/** Starts whatever search the position calls for. @param {number} seconds */
export function search(seconds) {
  const now = record.positions[place.ply];
  if (now.result !== null) rest(now.result, say("game-over"));
  else if (isEnginesTurn()) letEngineMove();
  else if (isReviewing()) rest(say("review-under-way"));
  else if (place.values !== "off") think(now, question(), seconds);
  else
    rest(say(now.to_move === place.engine ? "engine-paused" : "your-move"), say("values-hidden"));

  if (now.to_move === place.engine && !isEnginesTurn()) offerToResume(say("let-engine-move"));
}

function letEngineMove() {
  rest(say("engine-thinking"));
  const work = async (/** @type {AbortSignal} */ signal) => {
    const reply = ask("move", { ...question(), book: true, level: place.level, seed: place.seed }, signal);
    // An instant reply would hide the move before it.
    const [{ move }] = await Promise.all([reply, pause(350, signal)]);
    change(() => (signal.aborted ? null : { to: after(move), how: "replace" }), fail);
  };
  engine.run(work, fail);
}

/** Takes up a search that failed. A paused engine plays on from the position on the board. */
export function resume() {
  change(() => {
    const paused = record.positions[place.ply].to_move === place.engine;
    return { to: paused ? { played: place.played.slice(0, place.ply) } : {} };
  }, fail);
}
