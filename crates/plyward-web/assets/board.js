// The board: a grid of cells, a rack of columns or two rows of pits, with a value on each move.

import { byId, make, onPick, refill } from "./dom.js";
import { pieceOf, playerName, range } from "./games.js";
import { describe } from "./values.js";
import { words } from "./words.js";

/** @import { Grid, Pits, Position, Report } from "./api.js" */
/** @import { Table } from "./games.js" */
/** @typedef {{table: Table, now: Position, before?: Position, last?: string}} Scene */

/** On a large board, the values of other moves are fainter. */
const PROMINENT_MOVES = 6;
const board = byId("board");
const spots = () => [...board.querySelectorAll("button")];
/** @param {number} x */
const letter = (x) => String.fromCharCode(97 + x);

/** @param {Scene} scene */
export function drawBoard(scene) {
  const shape = scene.now.board;
  const tabStop = spots().findIndex((spot) => spot.tabIndex === 0);
  const draw =
    shape.kind === "pits"
      ? pits(scene, shape)
      : shape.kind === "drop"
        ? rack(scene, shape)
        : grid(scene, shape);
  board.className = scene.table.name;
  board.dataset.turn = scene.now.to_move ? pieceOf(scene.table, scene.now.to_move) : "";
  refill(board, draw);
  const all = spots();
  (all[tabStop] ?? all.find((spot) => spot.dataset.move) ?? all[0]).tabIndex = 0;
}

/** Puts values on the moves without rebuilding them, so no click is lost. @param {Report | null} report @param {Table} table */
export function drawValues(report, table) {
  const ranked = report?.moves ?? [];
  const values = new Map(ranked.map((value) => [value.move, value]));
  const best = ranked.filter(
    (value, rank) =>
      rank === 0 || (value.exact && ranked[0].exact && value.score === ranked[0].score),
  );
  for (const spot of spots()) {
    const badge = spot.querySelector(".badge");
    if (!badge) continue;
    const value = values.get(spot.dataset.move ?? "");
    const meaning = report && value && describe(value, report.to_move, table);
    const isBest =
      value && meaning?.kind !== "unknown" && best.length < ranked.length && best.includes(value);
    badge.className = `badge ${meaning?.kind ?? ""}`;
    badge.classList.toggle("best", Boolean(isBest));
    badge.classList.toggle(
      "also-ran",
      value !== undefined && ranked.indexOf(value) >= PROMINENT_MOVES,
    );
    badge.textContent = meaning?.short ?? "";
    spot.title = [spot.dataset.name, meaning?.long, isBest && words.best]
      .filter(Boolean)
      .join(words.comma);
    spot.ariaLabel = spot.title;
  }
}

/** Marks the move that a review faults, and the better one. @param {string} [played] @param {string} [better] */
export function drawAdvice(played, better) {
  for (const spot of spots()) {
    spot.classList.toggle("faulted", played !== undefined && spot.dataset.move === played);
    spot.classList.toggle("better", better !== undefined && spot.dataset.move === better);
  }
}

/**
 * A place on the board that the keyboard can visit; `move` is null unless it can be played.
 * @param {{x: number, y: number, name: string, move: string | null}} place @param {Node[]} contents
 */
function spot({ x, y, name, move }, ...contents) {
  const attributes = {
    class: "spot",
    tabindex: -1,
    "data-x": x,
    "data-y": y,
    "data-name": name,
    "aria-label": name,
  };
  return make(
    "button",
    { ...attributes, ...(move ? { "data-move": move } : { "aria-disabled": "true" }) },
    ...contents,
  );
}

const badge = () => make("span", { class: "badge" });

/** @param {Scene} scene @param {string} mark */
const pieceAt = ({ table }, mark) => (mark === "." ? null : table.pieces[mark === "1" ? 0 : 1]);

/** Makes the piece for any cell, marked if it is new, flipped or in the winning line. @param {Scene} scene @param {Grid} shape */
function pieceMaker(scene, { rows, kind }) {
  const earlier = /** @type {Grid | undefined} */ (scene.before?.board)?.rows ?? rows;
  const length = kind === "drop" ? 4 : scene.table.size[2];
  const line = scene.now.winner && kind !== "discs" ? lineCells(rows, length) : new Set();
  return (/** @type {number} */ x, /** @type {number} */ y) => {
    const piece = pieceAt(scene, rows[y][x]);
    const change = earlier[y][x] === rows[y][x] ? "" : earlier[y][x] === "." ? "latest" : "flipped";
    return piece
      ? [
          make("span", {
            class: `piece ${piece} ${change} ${line.has(`${x},${y}`) ? "winning" : ""}`,
          }),
        ]
      : [];
  };
}

/** The cells, as `x,y`, that lie in a line of one player's pieces. @param {string[]} rows @param {number} length */
function lineCells(rows, length) {
  const directions = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ];
  const runs = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      directions
        .map(([dx, dy]) => range(0, length - 1).map((step) => [x + dx * step, y + dy * step]))
        .filter(
          (run) => mark !== "." && run.every(([column, line]) => rows[line]?.[column] === mark),
        ),
    ),
  );
  return new Set(runs.flat().map(String));
}

/** @param {number} columns @param {number} rows */
function setSize(columns, rows) {
  board.style.setProperty("--columns", String(columns));
  board.style.setProperty("--rows", String(rows));
}

/** @param {string} side @param {(string | number)[]} labels */
const ruler = (side, labels) =>
  make(
    "div",
    { class: `ruler ${side}`, "aria-hidden": "true" },
    ...labels.map((label) => make("span", {}, String(label))),
  );

/** @param {Scene} scene @param {Grid} shape */
function grid(scene, shape) {
  const { rows } = shape;
  const piece = pieceMaker(scene, shape);
  setSize(rows[0].length, rows.length);
  const lines = rows.map((row, y) => {
    const cells = [...row].map((mark, x) => {
      const cell = letter(x) + (y + 1);
      const move = scene.now.legal.includes(cell) ? cell : null;
      const holder = pieceAt(scene, mark);
      const name = cell + words.comma + (holder ? words.pieces[holder] : words.empty);
      return make(
        "div",
        { role: "gridcell" },
        spot({ x, y, name, move }, ...(move ? [badge()] : piece(x, y))),
      );
    });
    return make("div", { role: "row" }, ...cells);
  });
  return [
    ruler("top", range(0, rows[0].length - 1).map(letter)),
    ruler("left", range(1, rows.length)),
    make("div", { class: "cells", role: "grid", "aria-label": words.board }, ...lines),
  ];
}

/** @param {Scene} scene @param {Grid} shape */
function rack(scene, shape) {
  const { rows } = shape;
  const piece = pieceMaker(scene, shape);
  const numbers = range(1, rows[0].length);
  setSize(numbers.length, rows.length);
  const columns = numbers.map((number, x) => {
    const move = scene.now.legal.includes(String(number)) ? String(number) : null;
    const stack = rows.flatMap((row) => pieceAt(scene, row[x]) ?? []).reverse();
    const landing = move ? rows.length - 1 - stack.length : -1;
    const holes = rows.map((_, y) =>
      make(
        "span",
        { class: y === landing ? "hole landing" : "hole" },
        ...(y === landing ? [badge()] : piece(x, y)),
      ),
    );
    const name = words.column(
      number,
      stack.map((holder) => words.pieces[holder]),
    );
    return spot({ x, y: 0, name, move }, ...holes);
  });
  return [
    make("div", { class: "rack", role: "toolbar", "aria-label": words.board }, ...columns),
    ruler("bottom", numbers),
  ];
}

/** A count, over that many seeds in a sunflower's spiral. @param {number} count */
function bowl(count) {
  const shown = Math.min(count, 40);
  const seeds = range(0, shown - 1).map((index) => {
    const reach = shown === 1 ? 0 : Math.sqrt((index + 0.5) / Math.max(shown, 9)) * 33;
    const [x, y] = [Math.cos, Math.sin].map((along) =>
      (50 + reach * along(index * 2.4)).toFixed(1),
    );
    return make("i", { style: `left:${x}%;top:${y}%` });
  });
  return [
    make("span", { class: "bowl" }, ...seeds),
    make("span", { class: "count" }, String(count)),
  ];
}

/** South sows from left to right along the bottom, North back along the top. @param {Scene} scene @param {Pits} shape */
function pits({ table, now, before, last }, shape) {
  const width = shape.pits[0].length;
  setSize(width + 2, 3.6);
  const sides = ["first", "second"].flatMap((player, side) => {
    const owner = playerName(table, player);
    const row = shape.pits[side].map((count, index) => {
      const number = String(index + 1);
      const move = now.to_move === player && now.legal.includes(number) ? number : null;
      const place = {
        x: side ? width - 1 - index : index,
        y: 1 - side,
        name: words.pit(owner, number, count),
        move,
      };
      const pit = spot(
        place,
        ...bowl(count),
        make("span", { class: "number" }, number),
        ...(move ? [badge()] : []),
      );
      pit.classList.add(player);
      pit.classList.toggle("sown", before?.to_move === player && last === number);
      pit.style.gridArea = `${place.y + 1} / ${place.x + 2}`;
      return pit;
    });
    const label = words.store(owner, shape.stores[side]);
    const title = make("span", { class: "owner" }, owner);
    return [
      ...row,
      make(
        "div",
        { class: `store ${player}`, role: "img", "aria-label": label },
        title,
        ...bowl(shape.stores[side]),
      ),
    ];
  });
  return [make("div", { class: "pits", role: "toolbar", "aria-label": words.board }, ...sides)];
}

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {(move: string) => void} play */
export function watchBoard(play) {
  onPick("board", "move", play);
  // A click leaves the arrow keys to step through the game; only Tab brings them onto the board.
  board.addEventListener("mousedown", (event) => {
    event.preventDefault();
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  });
  board.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = /** @type {HTMLElement} */ (event.target);
    const [x, y] = [Number(from.dataset.x) + step[0], Number(from.dataset.y) + step[1]];
    const to = spots().find(({ dataset }) => dataset.x === String(x) && dataset.y === String(y));
    if (!to) return;
    [from.tabIndex, to.tabIndex] = [-1, 0];
    to.focus();
  });
}
