// Finds the binary under test and the Chromium that drives its pages.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const DEBUG_BUILD = fileURLToPath(new URL("../../target/debug/plyward", import.meta.url));
const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

/** The path of the binary under test. */
export const PLYWARD = resolve(process.env.PLYWARD ?? DEBUG_BUILD);

if (!existsSync(PLYWARD)) {
  throw new Error(`${PLYWARD} does not exist; run \`cargo build\`, or set PLYWARD to the binary`);
}

/** Runs the binary to its end and returns what it printed. */
export function plyward(...args) {
  return execFileSync(PLYWARD, args, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** Starts the browser that CHROMIUM names, or else the one on PATH. */
export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) {
    throw new Error("there is no chromium on PATH; install it, or set CHROMIUM to its path");
  }
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
