// The types of the service's answers, as far as the page reads them. `docs/web.md` describes them.

/**
 * @typedef {"first" | "second"} Player
 * @typedef {"distance" | "lead" | "value"} Scoring
 *
 * @typedef {object} Family Games that differ only in their sizes and switches.
 * @property {string} family
 * @property {string} name That of its usual game.
 * @property {string} pattern
 * @property {string} title
 * @property {string} rules
 * @property {Scoring} scoring
 * @property {boolean} has_start
 * @property {{title: string, choices: number[], usual: number}[]} sizes
 * @property {{title: string, word: string}[]} switches
 * @property {{title: string, position: string}[]} examples
 *
 * @typedef {{name: string, colour: string, shape: "disc" | "cross" | "ring"}} Side
 * @typedef {{title: string, sides: Side[], scoring: Scoring}} Description
 * @typedef {{owner: Player | null, glyph: string | null}} Piece
 *
 * @typedef {object} Cell
 * @property {string} name
 * @property {number} column
 * @property {number} row
 * @property {number} span
 * @property {Piece | null} piece
 * @property {number | null} count
 * @property {Player | null} owner
 * @property {boolean} marked
 *
 * @typedef {{move: string, from: number | null, to: number}} Gesture
 *
 * @typedef {object} Diagram
 * @property {string} ground
 * @property {number} width
 * @property {number} height
 * @property {string[]} columns
 * @property {string[]} rows
 * @property {number[] | null} tally
 * @property {Player | null} joins_top
 * @property {Cell[]} cells
 * @property {Gesture[]} moves
 *
 * @typedef {object} Position
 * @property {string} position
 * @property {Player | null} to_move
 * @property {Player | "draw" | null} winner
 * @property {string[]} legal
 * @property {string | null} result
 *
 * @typedef {object} GameRecord
 * @property {string} game
 * @property {string} position
 * @property {string[]} played
 * @property {string} transcript
 * @property {Position[]} positions
 * @property {Description} description
 * @property {Diagram | null} diagram At the ply that was asked for.
 * @property {Diagram | null} before One ply earlier.
 * @property {string[]} passed_over
 *
 * @typedef {{kind: "win" | "draw" | "loss" | "estimate" | "unknown", short: string, long: string}} Badge
 *
 * @typedef {object} Analysis
 * @property {Player | "draw" | null} winner
 * @property {{move: string, exact: boolean, score: number | null, line: string[]}[]} moves
 * @property {{headline: string, moves: Badge[]}} words
 * @property {number | null} depth
 * @property {string | null} stopped
 * @property {boolean} [book]
 * @property {number} nodes
 * @property {number} seconds
 *
 * @typedef {{move: string, player: Player, best: string | null, grade: string, after: {exact: boolean}}} ReviewedMove
 * @typedef {{mark: string, value: string, comment: string}} Remark
 * @typedef {ReviewedMove & Partial<Remark> & {height: number | null, turning: boolean}} Judged
 *
 * @typedef {object} Review
 * @property {ReviewedMove[]} moves
 * @property {number[]} turning_points
 * @property {(number | null)[]} chart The value after each move, from -1 to 1.
 * @property {{summary: string, totals: string[], turning_title: string, moves: Remark[]}} words
 */

export {};
