// The editor for games that are written out, such as a tree. The explainer's picture follows the text.

import { askForText } from "./api.js";
import { conventions, drawConventions, watchConventions } from "./conventions.js";
import { byId, field, make, onPick, refill } from "./dom.js";
import { Task, pause } from "./task.js";
import { say } from "./words.js";

/** @import { Place } from "./address.js" */
/** @import { Family } from "./answers.js" */
/** @import { Subject } from "./explanation.js" */

const box = field("tree-text");
const drawing = new Task();
/** @type {Family} */
let family;
/** @type {{game: string, position: string, depth?: number}} */
let question = { game: "", position: "" };
let pictureAddress = "";

/** @param {Place} place @param {Family} its */
export function showEditor(place, its) {
  family = its;
  const { game } = place;
  const position = place.position === "start" ? (its.examples[0]?.position ?? "") : place.position;
  question = { game, position, ...conventions(place) };
  if (box.value !== position) box.value = position;
  byId("tree-title").textContent = its.title;
  byId("tree-rules").textContent = its.rules;
  field("shape").value = game.slice(its.family.length + 1);
  byId("quiz").hidden = its.scoring !== "value";
  byId("shape-field").hidden = its.pattern === its.family;
  drawConventions(place, its.scoring === "value");
  const examples = its.examples.map(({ title, position: text }, index) =>
    make("button", { "data-example": index, "aria-pressed": String(text === position) }, title),
  );
  refill(byId("examples"), examples);

  byId("picture").classList.add("outdated");
  drawing.run(drawPicture, (reason) => report(say("unreadable", { reason })));
}

/** What the dialog can show of the editor's text. @param {Place} place @returns {Subject} */
export function editorSubject(place) {
  if (place.open !== "quiz" && place.open !== "key")
    return { views: ["steps"], question, title: `${question.game} ${question.position.slice(0, 40)}` };
  const { root, form, cut, fail, right_to_left } = conventions(place);
  const quiz = { root, form, cut, fail, right_to_left, seed: place.seed };
  return { views: ["quiz", "key"], question: { played: undefined, ...quiz }, title: `${place.seed}` };
}

/** @param {AbortSignal} signal */
async function drawPicture(signal) {
  await pause(120, signal);
  const svg = await askForText("explain", { ...question, view: "svg" }, signal);
  URL.revokeObjectURL(pictureAddress);
  pictureAddress = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const image = make("img", { src: pictureAddress, alt: say("picture") });
  await image.decode();
  signal.throwIfAborted();
  // A wide tree shrinks until its text is still readable, and then scrolls.
  image.style.minWidth = `${image.naturalWidth * 0.6}px`;
  image.style.maxWidth = `${image.naturalWidth * 1.1}px`;
  byId("picture").replaceChildren(image);
  byId("picture").classList.remove("outdated");
  report("");
}

/** @param {string} message */
function report(message) {
  byId("tree-error").textContent = message;
  box.ariaInvalid = String(message !== "");
  field("tree-why").disabled = field("tree-practise").disabled = message !== "";
}

/** Tab indents at the start of a line of an outline. Anywhere else, and with Shift, it moves on. @param {KeyboardEvent} event */
function indent(event) {
  const caret = box.selectionStart ?? 0;
  const atLineStart = /\n[ \t]*$/.test(box.value.slice(0, caret));
  if (event.key !== "Tab" || event.shiftKey || !atLineStart) return;
  event.preventDefault();
  box.setRangeText("  ", caret, caret, "end");
  box.dispatchEvent(new Event("input"));
}

/** @param {(to: Partial<Place>, how: "push" | "replace") => void} edit */
export function watchEditor(edit) {
  box.addEventListener("input", () => edit({ position: box.value }, "replace"));
  box.addEventListener("keydown", indent);
  byId("shape").addEventListener("input", () =>
    edit({ game: `${family.family}:${field("shape").value}`.replace(/:$/, "") }, "replace"),
  );
  watchConventions((to) => edit(to, "replace"));
  // A new entry in the history, so that Back returns to what was typed.
  onPick("examples", "example", (index) =>
    edit({ game: family.name, position: family.examples[Number(index)].position }, "push"),
  );
}
