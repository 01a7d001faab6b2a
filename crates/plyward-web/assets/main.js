// Connects the controls and the keyboard to the session.

import { DEFAULTS } from "./address.js";
import { USUAL_TIME } from "./analysis.js";
import { watchBoard } from "./board.js";
import { byId, field, onPick } from "./dom.js";
import { watchEditor } from "./editor.js";
import { refuseEntry, watchEntry } from "./entry.js";
import { watchExplanation } from "./explanation.js";
import { watchFiles } from "./files.js";
import { watchPicker } from "./picker.js";
import { watchPreferences } from "./preferences.js";
import { watchReview } from "./review.js";
import {
  after,
  change,
  complain,
  followAddress,
  isEnginesTurn,
  place,
  record,
  resume,
  search,
  show,
  written,
} from "./session.js";

const freshSeed = () => Math.floor(Math.random() * 1e6);

/** @param {string} move */
function play(move) {
  change(() =>
    record.positions[place.ply].legal.includes(move) && !isEnginesTurn()
      ? { to: after(move) }
      : null,
  );
}

/** @param {() => number} ply */
function goTo(ply) {
  change(() => (ply() === place.ply ? null : { to: { ply: ply() }, how: "replace" }));
}

/** One move back or forward; against the engine, on to the user's own turn. @param {1 | -1} direction */
function step(direction) {
  goTo(() => {
    let ply = place.ply + direction;
    while (record.positions[ply]?.to_move === place.engine) ply += direction;
    return Math.min(Math.max(ply, 0), place.played.length);
  });
}

/** @param {string} game */
function begin(game) {
  change(() => {
    const { engine, level, values } = place;
    const seed = engine === "none" ? 0 : freshSeed();
    return { to: { ...DEFAULTS, game, ...written.get(game), engine, level, values, seed } };
  });
}

function chooseEngine() {
  const engine = field("engine").value;
  change(() => {
    if (engine === "none") return { to: { engine, values: "on", seed: 0 } };
    // The game goes on from the position on the board, without its answers showing.
    return {
      to: { engine, values: "off", seed: freshSeed(), played: place.played.slice(0, place.ply) },
    };
  });
}

/** What each button does. @type {Record<string, () => void>} */
const ACTIONS = {
  first: () => goTo(() => 0),
  undo: () => step(-1),
  redo: () => step(1),
  last: () => goTo(() => place.played.length),
  restart: () => begin(place.game),
  why: () => show({ open: "why" }),
  "tree-why": () => show({ open: "steps" }),
  "tree-practise": () => show({ open: "practice" }),
  quiz: () => show({ open: "quiz", seed: place.seed || freshSeed() }),
  longer: () => search(Infinity),
  resume,
};

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "undo", ArrowRight: "redo", Home: "first", End: "last" };

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const typing = /** @type {Element} */ (event.target).closest("input, textarea, select, dialog");
  if (typing || event.defaultPrevented || event.altKey || byId("play").hidden) return;
  const shortcut = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  const action = event.ctrlKey || event.metaKey ? shortcut : KEYS[event.key];
  if (!action) return;
  event.preventDefault();
  ACTIONS[action]();
}

for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);
for (const list of ["moves", "findings", "chart"])
  onPick(list, "ply", (ply) => goTo(() => Number(ply)));
byId("findings").addEventListener("click", () =>
  byId("board").scrollIntoView({ block: "nearest" }),
);
onPick("candidates", "move", play);
byId("engine").addEventListener("change", chooseEngine);
byId("level").addEventListener("change", () => {
  const level = Number(field("level").value);
  change(() => ({ to: { level }, how: "replace" }));
});
byId("values").addEventListener("change", () => {
  const values = field("values").checked ? "on" : "off";
  change(() => ({ to: { values }, how: "replace" }));
});
addEventListener("keydown", pressKey);
addEventListener("popstate", followAddress);
watchBoard(play);
watchPicker(begin);
watchEntry((entry) => change(() => entry, refuseEntry));
watchFiles((entry) => change(() => entry, refuseEntry));
watchExplanation(show, () => show({ open: "quiz", seed: freshSeed() }));
watchEditor((to, how) => change(() => ({ to, how })));
watchReview(() => search(USUAL_TIME));
const reword = () => change(() => ({ to: {}, how: "replace" }));
// No words have arrived yet if this fails.
await watchPreferences(reword, complain).then(followAddress, (error) =>
  complain(`The page could not start. 页面无法启动。\n${error.message}`),
);
