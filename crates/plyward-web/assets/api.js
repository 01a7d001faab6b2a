// The server's JSON API.

import { words } from "./words.js";

/**
 * @typedef {"first" | "second"} Player
 * @typedef {{kind: "marks" | "drop" | "discs", rows: string[]}} Grid
 * @typedef {{kind: "pits", pits: number[][], stores: number[]}} Pits
 *
 * @typedef {object} Position
 * @property {string} position
 * @property {Player | null} to_move
 * @property {Player | "draw" | null} winner
 * @property {string[]} legal
 * @property {Grid | Pits} board
 *
 * @typedef {{game: string, position: string, played: string[], positions: Position[]}} GameRecord
 *
 * @typedef {object} Valued
 * @property {boolean} exact
 * @property {number | null} score
 * @property {(number | null)[]} bounds
 * @property {Player | "draw" | null} winner
 * @property {number | null} plies
 *
 * @typedef {Valued & {move: string, line: string[]}} MoveValue
 * @typedef {object} Search
 * @property {Player} to_move
 * @property {MoveValue[]} moves
 * @property {number | null} depth
 * @property {string | null} stopped
 * @property {number} nodes
 * @property {number} seconds
 * @typedef {Valued & Search} Report
 */

const BUSY = 503;

/**
 * Sends a request, and sends it again for as long as the server is busy.
 * @param {string} route @param {object | null} body @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export async function send(route, body, signal) {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  for (;;) {
    const response = await fetch(`api/${route}`, { ...(body && post), signal }).catch(() => {
      signal?.throwIfAborted();
      throw new Error(words.offline);
    });
    if (response.ok) return response;
    if (response.status !== BUSY) throw new Error((await response.json()).error);
    await pause(500, signal);
  }
}

/**
 * The answer to a request. It rejects once `signal` is aborted, so no stale answer gets through.
 * @param {string} route @param {object | null} body @param {AbortSignal} [signal]
 */
export async function ask(route, body, signal) {
  const answer = await (await send(route, body, signal)).json();
  signal?.throwIfAborted();
  return answer;
}

/**
 * Yields the newest report whenever some arrive.
 * @param {object} body @param {AbortSignal} signal
 * @returns {AsyncGenerator<Report>}
 */
export async function* analyze(body, signal) {
  const response = await send("analyze", { ...body, stream: true }, signal);
  const reader = /** @type {ReadableStream} */ (response.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let unfinished = "";
  for (;;) {
    const { done, value } = await reader.read().catch(() => {
      throw new Error(words.offline);
    });
    signal.throwIfAborted();
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    const newest = JSON.parse(lines.at(-1) ?? "null");
    if (newest?.error) throw new Error(newest.error);
    if (newest) yield newest;
  }
}

/** @param {number} milliseconds @param {AbortSignal} [signal] */
export async function pause(milliseconds, signal) {
  await new Promise((resume) => setTimeout(resume, milliseconds));
  signal?.throwIfAborted();
}

/** Work of which only the newest run counts. */
export class Task {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  /**
   * Cancels the last run and starts another.
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {(message: string) => void} fail
   */
  run(work, fail) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    work(signal).catch((error) => signal.aborted || fail(error.message));
  }
}
