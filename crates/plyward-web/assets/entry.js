// The Position box. It shows the position on the board, until the user has typed something else.

import { byId, field, fillSelect } from "./dom.js";
import { site } from "./site.js";
import { say } from "./words.js";

/** @import { Place } from "./address.js" */
/** @typedef {{to: Partial<Place>, reading: object}} Entry */

const OPTIONS = ["zero-based", "o-first", "rows-up"];
const box = field("position");

/** What was typed or ticked but not yet loaded, by tab and then by field. @type {Map<string, Record<string, string | boolean>>} */
const drafts = new Map();
let [tab, onBoard] = ["", ""];
const draft = () => drafts.get(tab) ?? {};

/**
 * @param {string} family @param {Place} place @param {string} text The position on the board.
 * @param {string[]} notes What was passed over in the text that was loaded.
 */
export function drawEntry(family, place, text, notes) {
  [tab, onBoard] = [family, text];
  /** @type {Record<string, string | boolean>} */
  const shown = {
    position: text,
    format: "",
    "o-first": place.first === "o",
    "rows-up": place.rows === "up",
    ...draft(),
  };
  if (box.value !== shown.position) box.value = String(shown.position);
  for (const id of OPTIONS) field(id).checked = Boolean(shown[id]);
  const formats = site.formats.map((name) => /** @type {[string, string]} */ ([name, name]));
  fillSelect("format", [["", say("automatic")], ...formats], String(shown.format));
  byId("paste-error").textContent = "";
  byId("passed-over").textContent = notes.join(" ");
}

/** The box will show the position in the game's own spelling, which the old options would misread. */
export function acceptEntry() {
  drafts.delete(tab);
}

/** @param {string} reason */
export function refuseEntry(reason) {
  byId("paste-error").textContent = say("unreadable", { reason });
  byId("reading").setAttribute("open", "");
  box.focus();
}

/** How the user wants a text to be read. @returns {Entry} */
export function chosenOptions() {
  const [zeroBased, oFirst, rowsUp] = OPTIONS.map((id) => field(id).checked);
  return {
    to: { first: oFirst ? "o" : "x", rows: rowsUp ? "up" : "down" },
    reading: { zero_based: zeroBased, format: field("format").value || undefined },
  };
}

/** @param {(entry: Entry) => void} load */
export function watchEntry(load) {
  const form = /** @type {HTMLFormElement} */ (byId("paste"));
  const selectUnlessTyped = () => "position" in draft() || box.select();
  box.addEventListener("focus", selectUnlessTyped);
  box.addEventListener("paste", selectUnlessTyped);
  box.addEventListener("blur", () => {
    if (box.value.trim() !== "") return;
    delete draft().position;
    box.value = onBoard;
  });
  form.addEventListener("input", (event) => {
    const { id, type, checked, value } = /** @type {HTMLInputElement} */ (event.target);
    drafts.set(tab, { ...draft(), [id]: type === "checkbox" ? checked : value });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    byId("paste-error").textContent = "";
    const { to, reading } = chosenOptions();
    load({ to: { ...to, position: box.value, played: [], ply: Infinity }, reading });
    byId("load").focus({ preventScroll: true });
  });
  box.addEventListener("keydown", (event) => {
    // Enter loads one line, and goes on with a drawn grid.
    const drawing = event.shiftKey || box.value.trim().includes("\n");
    if (event.key !== "Enter" || event.isComposing || (drawing && !event.ctrlKey && !event.metaKey))
      return;
    event.preventDefault();
    form.requestSubmit();
  });
}
