// The controls that choose a game and its size.

import { byId, make, onPick, refill } from "./dom.js";
import { FAMILIES, NO_EMPTY_CAPTURE, identify, nameOf } from "./games.js";
import { words } from "./words.js";

/** @import { FamilyName } from "./games.js" */

const form = /** @type {HTMLFormElement} */ (byId("size"));
/** @type {FamilyName} */
let family = "connect4";

/** @param {string} game */
export function drawPicker(game) {
  const { name, size, dimensions } = identify(game);
  family = name;
  const tabs = /** @type {FamilyName[]} */ (Object.keys(FAMILIES)).map((each) =>
    make("button", { "data-game": each, "aria-current": String(each === name) }, words.games[each]),
  );
  refill(byId("games"), tabs);
  document.title = `${words.games[name]} · plyward`;

  const focused = [...form.elements].findIndex((element) => element === document.activeElement);
  const sizes = dimensions.map((dimension, index) => {
    const choices = [...new Set([...dimension.choices, size[index]])].sort((a, b) => a - b);
    const select = make(
      "select",
      { name: dimension.name },
      ...choices.map((choice) => make("option", {}, String(choice))),
    );
    select.value = String(size[index]);
    return make("label", {}, words.dimensions[dimension.name], select);
  });
  if (name === "kalah") {
    const box = make("input", { type: "checkbox", name: "emptyCapture" });
    box.checked = !game.endsWith(NO_EMPTY_CAPTURE);
    sizes.push(make("label", { title: words.emptyCaptureHint }, box, words.emptyCapture));
  }
  form.replaceChildren(...sizes);
  /** @type {HTMLElement | undefined} */ (form.elements[focused])?.focus();
}

/** @param {(game: string) => void} choose */
export function watchPicker(choose) {
  onPick("games", "game", choose);
  form.addEventListener("change", () => {
    const chosen = new FormData(form);
    const size = FAMILIES[family].dimensions.map(({ name }) => Number(chosen.get(name)));
    const otherRule = family === "kalah" && !chosen.has("emptyCapture");
    choose(otherRule ? `kalah:${size.join("x")}${NO_EMPTY_CAPTURE}` : nameOf(family, size));
  });
}
