// The service worker. It keeps a copy of the folder, so that the page reloads with no network.

/** @type {any} */
const worker = self;
/** One host may serve several such folders. */
const NAME = `plyward ${worker.registration.scope}`;

async function keepAll() {
  const files = await (await fetch("files.json")).json();
  await (await caches.open(NAME)).addAll(["./", ...files]);
  await worker.skipWaiting();
}

/** The network comes first, so a new release shows at once. @param {Request} request */
async function answer(request) {
  const cache = await caches.open(NAME);
  try {
    const response = await fetch(request);
    if (response.ok) await cache.put(request, response.clone());
    return response;
  } catch {
    return (await cache.match(request, { ignoreSearch: true })) ?? Response.error();
  }
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepAll()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope))
    event.respondWith(answer(event.request));
});
