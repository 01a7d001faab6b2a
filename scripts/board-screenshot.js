#!/usr/bin/env node
// Takes the README's screenshot of the analysis board. PLYWARD names the binary, as in the tests.

import { URL, fileURLToPath } from "node:url";
import { serve } from "../tests/browser/board.js";

const path = fileURLToPath(new URL("../docs/images/board.png", import.meta.url));
const site = await serve();
try {
  const board = await site.open("game=connect4&position=223163136125113743", {
    viewport: { width: 1120, height: 790 },
  });
  await board.analysed();
  await board.page.screenshot({ path });
} finally {
  await site.stop();
}
