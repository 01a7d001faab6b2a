// Everything that the page says, in English. Other languages are checked against this type.

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const ENGLISH = {
  games: {
    tictactoe: "Tic-tac-toe",
    connect4: "Connect Four",
    othello: "Othello",
    gomoku: "Gomoku",
    kalah: "Kalah",
    tree: "Tree",
  },
  pieces: {
    cross: "X",
    nought: "O",
    red: "Red",
    yellow: "Yellow",
    black: "Black",
    white: "White",
    south: "South",
    north: "North",
  },
  dimensions: {
    width: "Width",
    height: "Height",
    inARow: "In a row",
    side: "Size",
    pits: "Pits",
    seeds: "Seeds",
  },
  results: { win: "win", draw: "draw", loss: "loss" },
  letters: { win: "W", draw: "D", loss: "L" },
  comma: ", ",
  game: "Game",
  theme: "Switch between light and dark",
  emptyCapture: "Empty capture",
  emptyCaptureHint: "Capture even when the opposite pit is empty",

  board: "Board",
  empty: "empty",
  first: "Go to the start",
  undo: "Undo",
  redo: "Redo",
  last: "Go to the end",
  pass: "Pass",
  restart: "New game",
  /** @type {(player: string) => string} */
  toMove: (player) => `${player} to move`,
  /** @type {(player: string, move: string) => string} */
  played: (player, move) => `${player} played ${move}. `,
  /** @type {(number: number, stack: string[]) => string} */
  column: (number, stack) =>
    `Column ${number}, ${stack.length ? `from the bottom ${stack.join(" ")}` : "empty"}`,
  /** @type {(owner: string, number: string, seeds: number) => string} */
  pit: (owner, number, seeds) => `${owner}'s pit ${number}, ${counted(seeds, "seed")}`,
  /** @type {(owner: string, seeds: number) => string} */
  store: (owner, seeds) => `${owner}'s store, ${counted(seeds, "seed")}`,

  analysis: "Analysis",
  showValues: "Show values",
  why: "Why?",
  longer: "Think longer",
  thinking: "Thinking…",
  unknown: "Not known yet",
  best: "best",
  drawn: "A draw",
  looksEven: "It looks even",
  proven: "Proven, with best play",
  onlyEstimated: "only an estimate",
  gameOver: "The game is over.",
  noAnswer: "No answer",
  /** @type {(player: string) => string} */
  looksAhead: (player) => `${player} looks better`,
  /** @type {(player: string, extent: string) => string} */
  wins: (player, extent) => `${player} wins ${extent}`.trim(),
  /** @type {(player: string) => string} */
  hasWon: (player) => `${player} has won`,
  /** @type {(result: string, extent: string) => string} */
  outcome: (result, extent) => `${result} ${extent}`.trim(),
  /** @type {(plies: number) => string} */
  inMoves: (plies) => `in ${counted(plies, "move")}`,
  /** @type {(margin: number) => string} */
  byMargin: (margin) => `by ${margin}`,
  /** @type {(margin: number) => string} */
  byAtLeast: (margin) => `by at least ${margin}`,
  /** @type {(guess: string) => string} */
  estimated: (guess) => `estimated ${guess}`,
  /** @type {(depth: number | null) => string} */
  notProven: (depth) => (depth ? `Estimated, ${counted(depth, "move")} deep` : "Not proven"),
  /** @type {(proven: number, total: number) => string} */
  movesProven: (proven, total) => `${proven} of ${counted(total, "move")} exact`,
  /** @type {(nodes: string, seconds: string) => string} */
  effort: (nodes, seconds) => `${nodes} ${nodes === "1" ? "node" : "nodes"} · ${seconds} s`,

  moves: "Moves",
  noMoves: "Play on the board, or paste a game below.",
  review: "Review the game",
  stop: "Stop",
  reviewUnderWay: "Reviewing the game…",
  faulted: "marked by the review",
  gaveWin: "gave away the win",
  gaveDraw: "gave away the draw",
  gaveResult: "gave away the result",
  gaveMargin: "gave away part of the margin",
  winsLater: "wins more slowly",
  losesSooner: "loses sooner",
  doubtful: "looks worse (not proven)",
  better: "Better was",
  /** @type {(done: number, total: number) => string} */
  reviewing: (done, total) => `Reviewing: ${done} of ${total}`,
  /** @type {(judged: number, marked: number, open: number) => string} */
  reviewed: (judged, marked, open) =>
    `${counted(judged, "move")} reviewed, ${marked} marked. ${open ? `${open} could only be estimated.` : "Every verdict is proven."}`,

  playEngine: "Play the engine",
  enginePlays: "Engine plays",
  nobody: "Neither side",
  level: "Level",
  engineThinking: "The engine is thinking…",
  enginePaused: "The engine is paused",
  yourMove: "Your move",
  valuesHidden: "Values are hidden.",

  position: "Position",
  load: "Load",
  pasteHelp: "How pasted text is read",
  pasteHint:
    "Paste a position: a list of moves, a drawn board, or anything else that the command reads.",
  zeroBased: "Counts from 0",
  oFirst: "O moved first",
  format: "Layout",
  offline: "The server does not answer. Is plyward serve still running?",
  /** @type {(reason: string) => string} */
  unreadable: (reason) => `Cannot read this: ${reason}`,
  /** @type {(reason: string) => string} */
  badAddress: (reason) => `Cannot open this address: ${reason}`,

  treeTitle: "Game tree",
  treeHint: "Nested brackets, named nodes or an indented outline",
  shape: "Leaves alone, in the shape",
  root: "Root",
  cut: "Cut when",
  fail: "Bounds",
  stepThrough: "Why? Step by step",
  picture: "The tree, with what alpha-beta read and what it skipped",
  explanation: "What alpha-beta read, and what it skipped",
  depth: "Depth",
  automatic: "Automatic",
  save: "Save",
  close: "Close",
};
