// Carries requests to workers that run the service in WebAssembly.
//
// A worker cannot be interrupted without shared memory, which needs special headers. So each
// request has a worker to itself, and one that is cancelled ends with its worker.

import { say } from "./words.js";

const [REPORT, ANSWER, REFUSAL] = [0, 1, 2];
/** These share a table from one position to the next. */
const SEARCHES = ["solve", "analyze", "choose", "review", "why"];
/** These need no weights and no book. */
const RULES_ONLY = ["page", "games", "positions", "file"];

/** @param {string} name */
async function load(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {string} name */
async function unpack(name) {
  const { body } = await load(name);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// All are held here, so that a new worker needs no network.
const program = unpack("plyward.wasm.gz").then((bytes) => WebAssembly.compile(bytes));
const script = load("worker.js").then(async (response) =>
  URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" })),
);
/** @type {Promise<ArrayBuffer> | undefined} */
let learned;

function fetchLearned() {
  learned ??= unpack("learned.gz").catch(() => {
    learned = undefined;
    throw new Error(say("not-fetched"));
  });
  return learned;
}

/** Once a board shows, the rest is fetched for use offline. The page works without that. */
function fetchTheRest() {
  fetchLearned()
    .then(() => navigator.serviceWorker?.register(new URL("offline.js", import.meta.url)))
    .catch(() => {});
}

/** Workers that have the weights and books. @type {WeakSet<Worker>} */
const taught = new WeakSet();
/** One idle worker that has a table, and one that has none. @type {Map<boolean, Worker>} */
const idle = new Map();

/**
 * Yields the answer's text. For a stream it yields the newest report first, whenever some arrive.
 * @param {string} route @param {{lang: string, stream: boolean}} question @param {AbortSignal} [signal]
 */
export async function* send(route, question, signal) {
  const [module, address, isSearch] = [await program, await script, SEARCHES.includes(route)];
  const lesson = RULES_ONLY.includes(route) ? undefined : await fetchLearned();
  signal?.throwIfAborted();
  const isNew = !idle.has(isSearch);
  const worker = idle.get(isSearch) ?? new Worker(address);
  idle.delete(isSearch);
  /** @type {{kind?: number, text: string}[]} */
  const inbox = [];
  let [wake, isFree] = [() => {}, false];
  const arrive = (/** @type {{kind?: number, text: string}} */ message) => {
    inbox[0] = message;
    wake();
  };
  const cancel = () => arrive({ text: "" });
  worker.onmessage = ({ data }) => arrive(data);
  worker.onerror = cancel;
  signal?.addEventListener("abort", cancel);
  const request = `${route}\n${JSON.stringify(question)}`;
  worker.postMessage({ request, module: isNew && module, learned: !taught.has(worker) && lesson });
  if (lesson) taught.add(worker);
  try {
    while (!isFree) {
      if (inbox.length === 0) await new Promise((resume) => (wake = () => resume(null)));
      const [{ kind, text }] = inbox.splice(0);
      isFree = kind === ANSWER || kind === REFUSAL;
      signal?.throwIfAborted();
      if (kind !== REPORT && kind !== ANSWER) throw new Error(text || say("crashed"));
      yield text;
    }
  } finally {
    signal?.removeEventListener("abort", cancel);
    (isFree ? idle.get(isSearch) : worker)?.terminate();
    if (isFree) idle.set(isSearch, worker);
    if (route === "positions") setTimeout(fetchTheRest);
  }
}
