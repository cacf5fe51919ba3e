// Every screen, at both ends of the sizes, in the longest words and in another script.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";

import * as walks from "../pictures/screens.js";
import { Walker } from "../pictures/walker.js";
import { startRelay } from "../screen/relay.js";
import { DIST } from "./server.js";
import { useBrowser } from "./table.js";

const LOOKS = {
  "German at 200% text on a small phone": {
    language: "de",
    textSize: 200,
    viewport: { width: 320, height: 480 },
    deviceScaleFactor: 0.25,
  },
  "Japanese at 4K": {
    language: "ja",
    viewport: { width: 3840, height: 2160 },
    deviceScaleFactor: 0.0625,
  },
};

describe("axe finds nothing", () => {
  const session = useBrowser();

  for (const [name, look] of Object.entries(LOOKS)) {
    for (const [title, walk] of Object.entries(walks)) {
      test(`in ${name}: ${title}`, async (t) => {
        const { url } = await startRelay(t, ["--site", fileURLToPath(DIST)]);
        async function newTable() {
          const table = await Walker.start(session.browser, url, look);
          t.after(() => table.close());
          return table;
        }
        const table = await newTable();
        async function check(screen) {
          await table.settle(2);
          await table.expectAccessible(screen);
        }
        await walk(table, check, newTable);
        assert.equal(await table.page.getAttribute("html", "lang"), look.language);
        assert.deepEqual(table.errors, []);
      });
    }
  }
});
