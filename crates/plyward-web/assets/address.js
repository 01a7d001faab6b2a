// What the page shows, as it is kept in the URL after the `#`.

/**
 * @typedef {object} Place
 * @property {string} game Empty for the first that the service offers.
 * @property {string} position Where the game began; for a game with no start, the editor's text.
 * @property {string[]} played The moves since then, those that were undone included.
 * @property {number} ply How many of them are on the board.
 * @property {string} first `x` or `o`.
 * @property {string} rows Which way rows are counted: `down` or `up`.
 * @property {string} engine The side that the engine plays: `first`, `second` or `none`.
 * @property {number} level
 * @property {number} seed Of the engine, or of a quiz.
 * @property {string} values `on` or `off`.
 * @property {string} open What the dialog shows: `why`, `steps`, `practice`, `quiz`, `key` or nothing.
 * @property {string} root The editor's conventions, from here on; an empty one is not given.
 * @property {string} form
 * @property {string} cut
 * @property {string} fail
 * @property {string} order
 * @property {string} from `left` or `right`.
 * @property {string} horizon The depth limit.
 * @property {string} deepen `on` or `off`.
 * @property {string} range
 * @property {string} assume
 */

/** @type {Place} */
export const DEFAULTS = {
  game: "",
  position: "start",
  played: [],
  ply: Infinity,
  first: "x",
  rows: "down",
  engine: "none",
  level: 5,
  seed: 0,
  values: "on",
  open: "",
  root: "max",
  form: "alphabeta",
  cut: "ge",
  fail: "soft",
  order: "given",
  from: "left",
  horizon: "",
  deepen: "off",
  range: "",
  assume: "",
};

/** @returns {Place} */
export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const entries = Object.entries(DEFAULTS).map(([name, usual]) => {
    const text = given.get(name);
    if (text === null) return [name, usual];
    if (Array.isArray(usual)) return [name, text.split(",").filter(Boolean)];
    if (typeof usual === "number") return [name, /^\d{1,15}$/.test(text) ? Number(text) : usual];
    return [name, text];
  });
  return Object.fromEntries(entries);
}

/** @param {Place} place @param {"push" | "replace"} how */
export function writeAddress(place, how) {
  const ply = place.ply < place.played.length ? place.ply : Infinity;
  const given = Object.entries({ ...place, ply })
    .filter(
      ([name, value]) =>
        name === "game" || String(value) !== String(DEFAULTS[/** @type {keyof Place} */ (name)]),
    )
    .map(([name, value]) => [name, String(value)]);
  // These marks are safe after a `#`, and keep the address readable.
  const hash = `#${new URLSearchParams(given)}`.replace(/%(2C|2F|3A)/g, decodeURIComponent);
  if (hash === location.hash) return;
  try {
    history[how === "push" ? "pushState" : "replaceState"](null, "", hash);
  } catch {
    // Some browsers refuse many changes in a short time; the next change mends the address.
  }
}
