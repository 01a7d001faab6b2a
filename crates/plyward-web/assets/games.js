// How each family of games is named, sized and scored.

import { words } from "./words.js";

/**
 * @typedef {"tictactoe" | "connect4" | "othello" | "gomoku" | "kalah" | "tree"} FamilyName
 * @typedef {{name: "width" | "height" | "inARow" | "side" | "pits" | "seeds", choices: number[]}} Dimension
 *
 * @typedef {object} Family
 * @property {string} prefix What comes before the size in the name of a game.
 * @property {number[]} size The usual size.
 * @property {Dimension[]} dimensions
 * @property {boolean} byMargin Whether players care by how much they win, rather than how soon.
 * @property {number} doubt The drop in an estimate that a review calls doubtful.
 */

/** @param {number} low @param {number} high */
export const range = (low, high) =>
  Array.from({ length: high - low + 1 }, (_, index) => low + index);

/** @type {Dimension[]} */
const MNK = [
  { name: "width", choices: range(3, 19) },
  { name: "height", choices: range(3, 19) },
  { name: "inARow", choices: range(3, 7) },
];

/** @type {Record<FamilyName, Family>} */
export const FAMILIES = {
  tictactoe: { prefix: "mnk", size: [3, 3, 3], dimensions: MNK, byMargin: false, doubt: 3 },
  connect4: {
    prefix: "connect4",
    size: [7, 6],
    dimensions: [
      { name: "width", choices: range(4, 12) },
      { name: "height", choices: range(4, 12) },
    ],
    byMargin: false,
    doubt: 3,
  },
  othello: {
    prefix: "othello",
    size: [8],
    dimensions: [{ name: "side", choices: [4, 6, 8] }],
    byMargin: true,
    doubt: 8,
  },
  gomoku: { prefix: "mnk", size: [15, 15, 5], dimensions: MNK, byMargin: false, doubt: 1.5 },
  kalah: {
    prefix: "kalah",
    size: [6, 4],
    dimensions: [
      { name: "pits", choices: range(1, 8) },
      { name: "seeds", choices: range(1, 12) },
    ],
    byMargin: true,
    doubt: 4,
  },
  tree: { prefix: "tree", size: [], dimensions: [], byMargin: true, doubt: 0 },
};

export const NO_EMPTY_CAPTURE = ",no-empty-capture";

/** The family and size of a game such as `connect4:8x7`. @param {string} game */
export function identify(game) {
  const [head, tail = ""] = game.split(/[:,]/);
  const given = tail.match(/\d+/g)?.map(Number);
  // Large m,n,k boards are played with stones, small ones with crosses and noughts.
  const withStones = given && Math.min(given[0], given[1]) >= 7;
  const name = /** @type {FamilyName} */ (
    head === "mnk" ? (withStones ? "gomoku" : "tictactoe") : head
  );
  return { ...FAMILIES[name], name, size: given ?? FAMILIES[name]?.size };
}

/** @typedef {ReturnType<typeof identify>} Game */

/** The name of a family's game of some size. @param {FamilyName} name @param {number[]} size */
export function nameOf(name, size) {
  const family = FAMILIES[name];
  return String(size) === String(family.size) ? name : `${family.prefix}:${size.join("x")}`;
}

/**
 * A game as it is being played: `pieces` holds the first player's piece, then the second's.
 * @typedef {Game & {pieces: Piece[]}} Table
 * @typedef {keyof typeof words.pieces} Piece
 */

/** @type {Record<FamilyName, Piece[]>} */
const PIECES = {
  tictactoe: ["cross", "nought"],
  connect4: ["red", "yellow"],
  othello: ["black", "white"],
  gomoku: ["black", "white"],
  kalah: ["south", "north"],
  tree: [],
};

/** @param {string} game @param {boolean} oFirst @returns {Table} */
export function setTable(game, oFirst) {
  const identity = identify(game);
  const pieces = PIECES[identity.name];
  return {
    ...identity,
    pieces: oFirst && identity.name === "tictactoe" ? pieces.toReversed() : pieces,
  };
}

/** @param {Table} table @param {string | null} player */
export const pieceOf = (table, player) => table.pieces[player === "first" ? 0 : 1];

/** @param {Table} table @param {string | null} player */
export const playerName = (table, player) => words.pieces[pieceOf(table, player)];
