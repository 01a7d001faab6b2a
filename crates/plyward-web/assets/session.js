// The page's state, and the one way in which it changes.

import { DEFAULTS, readAddress, writeAddress } from "./address.js";
import { USUAL_TIME, rest, result, think } from "./analysis.js";
import { Task, ask, pause } from "./api.js";
import { drawBoard } from "./board.js";
import { announce, byId, field } from "./dom.js";
import { identify, playerName, setTable } from "./games.js";
import { drawPicker } from "./picker.js";
import { Review } from "./review.js";
import { drawStatus } from "./status.js";
import { showTree } from "./tree.js";
import { words } from "./words.js";

/** @import { Place } from "./address.js" */
/** @import { GameRecord } from "./api.js" */
/** @typedef {{to: Partial<Place>, how?: "push" | "replace", reading?: object}} Change */

export let place = DEFAULTS;
/** Every position of the game. @type {GameRecord} */
export let record = { game: "", position: "", played: [], positions: [] };
let table = setTable(place.game, false);
let review = new Review(record, table);
let changes = Promise.resolve();
const engine = new Task();

/** @param {string} message */
function complain(message) {
  byId("problem").textContent = message;
}

/**
 * Changes happen one at a time, each planned from the state that the last one left, so fast
 * clicks are neither lost nor applied to the wrong position. One that fails changes nothing.
 * @param {() => Change | null} plan @param {(message: string) => void} [fail]
 */
export function change(plan, fail = complain) {
  changes = changes.then(() => apply(plan())).catch((error) => fail(error.message));
}

/** Goes where the URL says. */
export function followAddress() {
  const plan = () => /** @type {Change} */ ({ to: readAddress(), how: "replace" });
  change(plan, (message) => {
    if (record.game === "" && byId("tree").hidden) change(() => ({ to: DEFAULTS, how: "replace" }));
    changes = changes.then(() => complain(words.badAddress(message)));
  });
}

/** @param {Change | null} planned */
async function apply(planned) {
  if (!planned) return;
  const next = { ...place, ...planned.to };
  if (identify(next.game).name !== "tree") {
    const { game, position, played, first } = next;
    const known =
      record.game === game &&
      record.position === position &&
      record.played === played &&
      first === place.first;
    if (!known || planned.reading) {
      record = await ask("positions", { game, position, played, first, ...planned.reading });
      table = setTable(record.game, first === "o");
      review = new Review(record, table, review);
      Object.assign(next, { game: record.game, position: record.position, played: record.played });
    }
    next.ply = Math.min(next.ply, next.played.length);
    next.level = Math.min(Math.max(next.level, 1), 10);
    if (next.engine !== "first" && next.engine !== "second") next.engine = "none";
  }
  place = next;
  writeAddress(place, planned.how ?? "push");
  draw();
}

/** How the API is told about the position after so many moves. */
export function question(ply = place.ply) {
  const { game, position, first, played } = place;
  return { game, position, first, played: played.slice(0, ply) };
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

export function draw() {
  const isTree = identify(place.game).name === "tree";
  engine.cancel();
  complain("");
  drawPicker(place.game);
  byId("tree").hidden = !isTree;
  byId("play").hidden = isTree;
  if (isTree) {
    rest(table, "");
    review.stop();
    showTree(place);
    return;
  }
  const [before, now, last] = [
    record.positions[place.ply - 1],
    record.positions[place.ply],
    place.played[place.ply - 1],
  ];
  drawBoard({ table, now, before, last });
  drawStatus(place, table, now);
  review.draw(place.ply);
  // A position that is being typed is not overwritten by the engine's move.
  if (document.activeElement !== byId("position")) {
    field("position").value = now.position;
    field("o-first").checked = place.first === "o";
    byId("paste-error").textContent = "";
  }
  const moved = before ? words.played(playerName(table, before.to_move), last) : "";
  announce(moved + byId("turn").textContent);
  search(USUAL_TIME);
}

/** Starts whatever search the position calls for. @param {number} seconds */
export function search(seconds) {
  const now = record.positions[place.ply];
  if (now.to_move === null) rest(table, result(table, now), words.gameOver);
  else if (isEnginesTurn()) letEngineMove();
  else if (place.values === "off")
    rest(
      table,
      now.to_move === place.engine ? words.enginePaused : words.yourMove,
      words.valuesHidden,
    );
  else if (review.running) rest(table, words.reviewUnderWay);
  else think(table, now, question(), seconds);
}

function letEngineMove() {
  rest(table, words.engineThinking);
  const work = async (/** @type {AbortSignal} */ signal) => {
    const reply = ask("move", { ...question(), level: place.level, seed: place.seed }, signal);
    // An instant reply would hide the move before it.
    const [{ move }] = await Promise.all([reply, pause(350, signal)]);
    change(() => (signal.aborted ? null : { to: after(move), how: "replace" }));
  };
  engine.run(work, (message) => rest(table, words.noAnswer, message));
}

export function toggleReview() {
  if (review.running) review.stop();
  else review.start(question, draw, (message) => rest(table, words.noAnswer, message));
  draw();
}
