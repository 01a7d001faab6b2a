// The dialog: the reasons for the best move, the explainer's page, or a worksheet.

import { askForText } from "./api.js";
import { byId, field, fillSelect, make, numbered, onPick, refill } from "./dom.js";
import { site } from "./site.js";
import { Task } from "./task.js";
import { language, say } from "./words.js";

/** @import { Place } from "./address.js" */
/** `title` names the saved file. @typedef {{views: string[], question: {played?: string[], depth?: number}, title: string}} Subject */

/** Its analysis then gets as long as that of the board. */
const WHY_SECONDS = 15;
/** Earlier documents stay loaded, with any answers to their exercises. */
const KEPT_DOCUMENTS = 12;

const dialog = /** @type {HTMLDialogElement} */ (byId("explanation"));
const save = /** @type {HTMLAnchorElement} */ (byId("save"));
const holder = byId("explanation-page");
const loading = new Task();
/** By route and question. @type {Map<string, {frame: HTMLIFrameElement, file: string}>} */
const documents = new Map();
/** @type {Subject} */
let subject;
let view = "";
/** The branches of the reasons that were opened further, each as its moves. @type {string[][]} */
let branches = [];

/** Shows the view that `place.open` names, or closes the dialog. @param {Place} place @param {Subject} about */
export function drawExplanation({ open }, about) {
  if (!about.views.includes(open) && open !== "practice") return dialog.close();
  if (JSON.stringify(about.question) !== JSON.stringify(subject?.question)) {
    branches = [];
    fillSelect("depth", [["", say("automatic")], ...numbered(1, 9)], about.question.depth ?? "");
  }
  [subject, view] = [about, open];
  const tabs = about.views.map((name) =>
    make("button", { "data-view": name, "aria-pressed": String(name === open) }, say(`view-${name}`)),
  );
  refill(byId("views"), tabs.length > 1 ? tabs : []);
  byId("depth").children[0].textContent = say("automatic");
  if (!dialog.open) dialog.showModal();
  load();
}

/** @returns {[string, object]} */
function request() {
  const { question } = subject;
  if (view === "quiz" || view === "key") return ["quiz", { ...question, key: view === "key" }];
  const depth = Number(field("depth").value) || undefined;
  if (view !== "why") return ["explain", { ...question, depth, practice: view === "practice" }];
  const played = [...(question.played ?? []), ...branches.flat()];
  return ["why", { ...question, played, book: true, time: Math.min(WHY_SECONDS, site.time) }];
}

/** @param {HTMLElement} shown */
function showOnly(shown) {
  for (const child of [...holder.children]) if (child.tagName !== "IFRAME") child.remove();
  if (!shown.isConnected) holder.append(shown);
  for (const { frame } of documents.values()) frame.hidden = frame !== shown;
}

function load() {
  const [route, question] = request();
  const key = JSON.stringify([route, question, language]);
  byId("depth-field").hidden = route !== "explain";
  byId("new-quiz").hidden = route !== "quiz";
  byId("branch-back").hidden = route !== "why" || branches.length === 0;
  const work = async (/** @type {AbortSignal} */ signal) => {
    if (!documents.has(key)) {
      showOnly(make("p", { class: "note", role: "status" }, say("thinking")));
      save.hidden = true;
      keep(key, await askForText(route, { ...question, view: "html" }, signal));
    }
    const { frame, file } = /** @type {{frame: HTMLIFrameElement, file: string}} */ (documents.get(key));
    showOnly(frame);
    // Its keys work only while it has the focus.
    frame.focus();
    const words = [subject.title, ...(route === "why" ? branches.flat() : []), view].join(" ");
    const download = `${(words.match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(-60)}.html`;
    Object.assign(save, { href: file, download, hidden: false });
  };
  loading.run(work, (message) => showOnly(make("p", { class: "error", role: "alert" }, message)));
}

/** @param {string} key @param {string} page */
function keep(key, page) {
  const frame = make("iframe", { sandbox: "allow-scripts", srcdoc: page, title: say("explanation") });
  frame.addEventListener("load", () => frame.hidden || frame.focus());
  documents.set(key, { frame, file: URL.createObjectURL(new Blob([page], { type: "text/html" })) });
  for (const [oldKey, old] of [...documents].slice(0, -KEPT_DOCUMENTS)) {
    old.frame.remove();
    URL.revokeObjectURL(old.file);
    documents.delete(oldKey);
  }
}

/** @param {(to: Partial<Place>) => void} go @param {() => void} newQuiz */
export function watchExplanation(go, newQuiz) {
  onPick("views", "view", (open) => go({ open }));
  byId("new-quiz").addEventListener("click", newQuiz);
  byId("depth").addEventListener("change", load);
  byId("branch-back").addEventListener("click", () => {
    branches.pop();
    load();
  });
  byId("close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    loading.cancel();
    go({ open: "" });
  });
  // Keys and clicks in the frame never reach the dialog, so the frame passes these on.
  addEventListener("message", ({ source, data }) => {
    const frame = /** @type {HTMLIFrameElement | null} */ (holder.querySelector("iframe:not([hidden])"));
    if (source !== frame?.contentWindow) return;
    if (data === "escape") dialog.close();
    if (!Array.isArray(data.played)) return;
    branches.push(data.played);
    load();
  });
}
