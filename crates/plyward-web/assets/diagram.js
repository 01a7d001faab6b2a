// Draws any diagram: its cells, what is on them, and the rulers. `grounds.css` gives each its look.

import { make } from "./dom.js";
import { makePiece, sideOf } from "./pieces.js";
import { say } from "./words.js";

/** @import { Cell, Description, Diagram } from "./answers.js" */
/** @typedef {{description: Description, diagram: Diagram, before: Diagram | null, last?: string}} Scene */

const MOST_SEEDS = 40;
/** The distance between rows of hexagons, and the height of a pit with its labels, in cell widths. */
const ROW_HEIGHTS = /** @type {Record<string, number>} */ ({ hexagons: 0.866, pits: 1.8 });

/** The board's size in cells and in cell widths, for the style sheets. @param {Diagram} diagram */
export function measures({ ground, width, height }) {
  const slant = ground === "hexagons" ? (height - 1) / 2 : 0;
  const pitch = ROW_HEIGHTS[ground] ?? 1;
  return `--columns:${width};--rows:${height};--pitch:${pitch};--across:${width + slant}`;
}

/** Each cell is a button with its place in the diagram as `data-cell`. @param {Scene} scene */
export function makeDiagram(scene) {
  const { ground, width, height, cells, columns, rows, joins_top } = scene.diagram;
  const lines = Array.from({ length: height }, () => make("div", { role: "row" }));
  for (const [place, cell] of [...cells.entries()].sort(([, a], [, b]) => a.column - b.column)) {
    const { column, row, span } = cell;
    const classes = Object.entries({
      left: column === 0,
      right: column === width - 1,
      top: row === 0,
      bottom: row + span === height,
      dark: (column + height - row) % 2 === 1,
    }).flatMap(([name, applies]) => (applies ? name : []));
    const style = `grid-area:${row + 1}/${column + 1}/span ${span};--row:${row}`;
    const attributes = { role: "gridcell", class: classes.join(" "), style };
    lines[row].append(make("div", attributes, spot(scene, cell, place)));
  }
  const grid = make("div", { class: "cells", role: "grid", "aria-label": say("board") }, ...lines);
  if (joins_top) {
    const [ends, sides] = joins_top === "first" ? [0, 1] : [1, 0];
    const colours = [ends, sides].map((player) => scene.description.sides[player].colour);
    grid.style.setProperty("--edges", colours.join(" "));
  }
  return [ruler(ground === "rack" ? "below" : "above", columns), ruler("beside", rows), grid];
}

/** @param {string} side @param {string[]} labels */
function ruler(side, labels) {
  const marks = labels.map((label, index) => make("span", { style: `--row:${index}` }, label));
  return make("div", { class: `ruler ${side}`, "aria-hidden": "true" }, ...marks);
}

/** @param {Scene} scene @param {Cell} cell @param {number} place */
function spot(scene, cell, place) {
  const name = describe(scene.description, cell);
  const button = make("button", {
    class: "spot",
    tabindex: -1,
    "data-cell": place,
    "data-name": name,
  });
  if (cell.piece) button.append(makePiece(scene.description, cell.piece));
  if (scene.diagram.ground === "pits") button.append(...pit(scene.description, cell));
  else if (cell.count !== null) button.append(make("span", { class: "count" }, String(cell.count)));
  button.append(make("span", { class: "badge" }));

  const gesture = scene.before?.moves.find(({ move }) => move === scene.last);
  const earlier = scene.before?.cells[place]?.piece;
  button.classList.toggle("marked", cell.marked);
  button.classList.toggle("store", cell.span > 1);
  button.classList.toggle("latest", gesture?.to === place);
  button.classList.toggle("vacated", gesture?.from === place);
  button.classList.toggle("flipped", Boolean(earlier && earlier.owner !== cell.piece?.owner));
  return button;
}

/** What a screen reader says of a cell. @param {Description} description @param {Cell} cell */
function describe(description, { name, piece, count, owner }) {
  const player = sideOf(description, owner).name;
  const place = !owner ? name : name ? say("owned", { player, name }) : say("store", { player });
  const holder = piece && [sideOf(description, piece.owner).name || say("obstacle"), piece.glyph];
  const contents = [holder?.join(" ").trim(), count !== null && say("count", { count })];
  const parts = contents.some(Boolean) ? [place, ...contents] : [place, say("empty")];
  return parts.filter(Boolean).join(say("comma"));
}

/** A bowl of seeds in a sunflower's spiral, with their count and its name. @param {Description} description @param {Cell} cell */
function pit(description, { name, count, owner }) {
  const shown = Math.min(count ?? 0, MOST_SEEDS);
  const seeds = Array.from({ length: shown }, (_, index) => {
    const reach = shown === 1 ? 0 : Math.sqrt((index + 0.5) / Math.max(shown, 9)) * 33;
    const [x, y] = [Math.cos, Math.sin].map((along) => 50 + reach * along(index * 2.4));
    return make("i", { style: `left:${x.toFixed(1)}%;top:${y.toFixed(1)}%` });
  });
  return [
    make("span", { class: "bowl" }, ...seeds),
    make("span", { class: "count" }, String(count ?? "")),
    make("span", { class: "name" }, name || sideOf(description, owner).name),
  ];
}
