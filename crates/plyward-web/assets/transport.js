// Carries requests to the server. The static folder has `static/transport.js` in this file's place.

import { pause } from "./task.js";
import { language, say } from "./words.js";

const BUSY = 503;

/** @param {AbortSignal} [signal] @returns {never} */
function lostContact(signal) {
  signal?.throwIfAborted();
  throw new Error(say("offline"));
}

/**
 * Sends a request, and sends it again for as long as the server is busy.
 * @param {string} route @param {string} body @param {AbortSignal} [signal]
 */
async function post(route, body, signal) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body, signal };
  for (;;) {
    // A body that is refused unread cannot tell its language.
    const address = `api/${route}?lang=${language}`;
    const response = await fetch(address, request).catch(() => lostContact(signal));
    if (response.ok) return response;
    if (response.status !== BUSY) throw new Error((await response.json()).error);
    await pause(500, signal);
  }
}

/**
 * Yields the answer's text. For a stream it yields the newest report first, whenever some arrive.
 * @param {string} route @param {{lang: string, stream: boolean}} question @param {AbortSignal} [signal]
 */
export async function* send(route, question, signal) {
  const response = await post(route, JSON.stringify(question), signal);
  if (!question.stream) return yield* [await response.text().catch(() => lostContact(signal))];
  const reader = /** @type {ReadableStream} */ (response.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let unfinished = "";
  for (;;) {
    const { done, value } = await reader.read().catch(() => lostContact(signal));
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.slice(-1);
  }
}
