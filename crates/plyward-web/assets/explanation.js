// "Why?": the explainer's own page, in a dialog.

import { Task, send } from "./api.js";
import { byId, field, fillSelect, make } from "./dom.js";
import { range } from "./games.js";
import { language, words } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("explanation"));
const save = /** @type {HTMLAnchorElement} */ (byId("save"));
const loading = new Task();
let subject = {};

/** @param {object} question The position, and any conventions of the search. */
export function openExplanation(question) {
  subject = question;
  const depths = range(1, 9).map(
    (depth) => /** @type {[number, string]} */ ([depth, String(depth)]),
  );
  fillSelect("depth", [["", words.automatic], ...depths], "");
  dialog.showModal();
  load();
}

export function closeExplanation() {
  dialog.close();
}

function load() {
  const holder = byId("explanation-page");
  holder.replaceChildren(make("p", { class: "note", role: "status" }, words.thinking));
  save.hidden = true;
  const work = async (/** @type {AbortSignal} */ signal) => {
    const depth = Number(field("depth").value) || undefined;
    const page = await (
      await send("explain", { ...subject, depth, lang: language, view: "html" }, signal)
    ).text();
    signal.throwIfAborted();
    holder.replaceChildren(
      make("iframe", { sandbox: "allow-scripts", srcdoc: page, title: words.explanation }),
    );
    URL.revokeObjectURL(save.href);
    save.href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
    save.hidden = false;
  };
  loading.run(work, (message) =>
    holder.replaceChildren(make("p", { class: "error", role: "alert" }, message)),
  );
}

byId("depth").addEventListener("change", load);
byId("close").addEventListener("click", closeExplanation);
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  loading.cancel();
  byId("explanation-page").replaceChildren();
});
