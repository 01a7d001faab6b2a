// Opens games from a file, through the command's reader, and saves the one on the board.

import { ask } from "./api.js";
import { byId, field, fillSelect } from "./dom.js";
import { chosenOptions, refuseEntry } from "./entry.js";
import { say } from "./words.js";

/** @import { Entry } from "./entry.js" */
/** @typedef {{line: number, position?: string, columns?: string[], error?: string}} FileGame */

/** Its bytes must fit a request even if each takes two. */
const MOST_KILOBYTES = 120;
const save = /** @type {HTMLAnchorElement} */ (byId("save-game"));
let game = "";
/** The games of the open file, and the options that it was read with. @type {{games: FileGame[], to: object}} */
let opened = { games: [], to: {} };

/** @param {string} name The game on the board. @param {string} transcript */
export function drawFiles(name, transcript) {
  if (name !== game) byId("file-games-field").hidden = true;
  game = name;
  URL.revokeObjectURL(save.href);
  save.href = URL.createObjectURL(new Blob([`${transcript}\n`], { type: "text/plain" }));
  save.download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.txt`;
}

/** @param {File} file @returns {Promise<string[]>} Notes on what was passed over. */
async function open(file) {
  if (file.size > MOST_KILOBYTES * 1024) throw new Error(say("file-large", { kilobytes: MOST_KILOBYTES }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const position = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const { to, reading } = chosenOptions();
  const { games, notes } = await ask("file", { game, position, ...to, ...reading });
  if (games.length === 0) throw new Error(say("file-empty"));
  opened = { games, to };
  const titles = opened.games.map(({ line, position, columns, error }, index) => {
    const text = (columns?.join(" ").trim() || position || error || "").slice(0, 48);
    return /** @type {[number, string]} */ ([index, say("game-at", { line, text })]);
  });
  fillSelect("file-games", titles, 0);
  byId("file-games-field").hidden = games.length === 1;
  return notes;
}

/** @param {(entry: Entry) => void} load */
export function watchFiles(load) {
  const show = () => {
    const { position, error } = opened.games[Number(field("file-games").value)];
    if (error) refuseEntry(error);
    else load({ to: { ...opened.to, position, played: [], ply: Infinity }, reading: {} });
  };
  byId("open").addEventListener("click", () => byId("file").click());
  byId("file-games").addEventListener("change", show);
  byId("file").addEventListener("change", async () => {
    const [file] = field("file").files ?? [];
    try {
      byId("file-notes").textContent = (await open(file)).join(" ");
      show();
    } catch (error) {
      refuseEntry(/** @type {Error} */ (error).message);
    }
    // The same file may be opened again, with other options.
    field("file").value = "";
  });
}
