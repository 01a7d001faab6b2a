// Runs the program's `main` once for each request. `src/worker.rs` is the other side.

/** @type {{main: (count: number, values: number) => number, memory: WebAssembly.Memory}} */
let program;
let request = new Uint8Array();

/** @param {number} start @param {number} length */
const bytesAt = (start, length) => new Uint8Array(program.memory.buffer, start >>> 0, length);

const plyward = {
  now: () => performance.timeOrigin + performance.now(),
  request_length: () => request.length,
  read_request: (/** @type {number} */ into) => bytesAt(into, request.length).set(request),
  /** @param {number} kind @param {number} start @param {number} length */
  reply: (kind, start, length) =>
    postMessage({ kind, text: new TextDecoder().decode(bytesAt(start, length)) }),
};

/** Puts back the weights and books that `scripts/build-page` took out. @param {ArrayBuffer} files */
function restore(files) {
  for (let place = 0; place < files.byteLength; ) {
    const [address, length] = [0, 4].map((at) => new DataView(files).getUint32(place + at, true));
    bytesAt(address, length).set(new Uint8Array(files, place + 8, length));
    place += 8 + length;
  }
}

onmessage = ({ data }) => {
  try {
    program ??= /** @type {any} */ (new WebAssembly.Instance(data.module, { plyward }).exports);
    if (data.learned) restore(data.learned);
    request = new TextEncoder().encode(data.request);
    program.main(0, 0);
  } catch (fault) {
    console.error(fault);
    postMessage({ text: "" });
  }
};
