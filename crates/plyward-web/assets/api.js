// All of the page's questions. Only the transport knows where the answers come from.

import { send } from "./transport.js";
import { language } from "./words.js";

/**
 * The answer as text. It rejects once `signal` is aborted, so no stale answer gets through.
 * @param {string} route @param {object} question @param {AbortSignal} [signal]
 */
export async function askForText(route, question, signal) {
  let text = "";
  for await (text of send(route, { lang: language, ...question, stream: false }, signal));
  signal?.throwIfAborted();
  return text;
}

/** The answer as data. @param {string} route @param {object} question @param {AbortSignal} [signal] */
export async function ask(route, question, signal) {
  return JSON.parse(await askForText(route, question, signal));
}

/**
 * Yields the newest report whenever some arrive. The last one is the answer.
 * @param {string} route @param {object} question @param {AbortSignal} signal
 */
export async function* follow(route, question, signal) {
  for await (const line of send(route, { lang: language, ...question, stream: true }, signal)) {
    signal.throwIfAborted();
    const newest = JSON.parse(line);
    if (newest.error) throw new Error(newest.error);
    yield newest;
  }
  signal.throwIfAborted();
}
