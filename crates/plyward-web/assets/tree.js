// The editor for game trees, with the explainer's picture redrawn as the text changes.

import { Task, pause, send } from "./api.js";
import { byId, field, make } from "./dom.js";
import { openExplanation } from "./explanation.js";
import { language, words } from "./words.js";

/** @import { Place } from "./address.js" */

const EXAMPLE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";
const CONVENTIONS = /** @type {const} */ (["root", "cut", "fail"]);
const drawing = new Task();
let question = {};
let pictureAddress = "";

/** @param {Place} place */
export function showTree(place) {
  const { game, root, cut, fail } = place;
  const position = place.position === "start" ? EXAMPLE : place.position;
  question = { game, position, root, cut, fail };
  if (field("tree-text").value !== position) field("tree-text").value = position;
  field("shape").value = game.slice("tree:".length);
  for (const name of CONVENTIONS) field(name).value = place[name];
  byId("picture").classList.add("outdated");
  const work = async (/** @type {AbortSignal} */ signal) => {
    await pause(120, signal);
    const svg = await (
      await send("explain", { ...question, lang: language, view: "svg" }, signal)
    ).text();
    signal.throwIfAborted();
    URL.revokeObjectURL(pictureAddress);
    pictureAddress = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    const image = make("img", { src: pictureAddress, alt: words.picture });
    await image.decode();
    signal.throwIfAborted();
    // A wide tree shrinks until its text is still readable, and then scrolls.
    image.style.minWidth = `${image.naturalWidth * 0.6}px`;
    image.style.maxWidth = `${image.naturalWidth * 1.1}px`;
    byId("picture").replaceChildren(image);
    byId("picture").classList.remove("outdated");
    report("");
  };
  drawing.run(work, (message) => report(words.unreadable(message)));
}

/** @param {string} message */
function report(message) {
  byId("tree-error").textContent = message;
  byId("tree-text").ariaInvalid = String(message !== "");
  field("tree-why").disabled = message !== "";
}

/** @param {(change: Partial<Place>) => void} edit */
export function watchTree(edit) {
  byId("tree-text").addEventListener("input", () => edit({ position: field("tree-text").value }));
  byId("shape").addEventListener("input", () =>
    edit({ game: `tree:${field("shape").value}`.replace(/:$/, "") }),
  );
  for (const name of CONVENTIONS)
    byId(name).addEventListener("change", () => edit({ [name]: field(name).value }));
  byId("tree-why").addEventListener("click", () => openExplanation(question));
}
