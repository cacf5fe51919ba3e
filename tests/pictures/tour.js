// Takes a picture of every screen at three sizes, into target/tour: node tour.js [THEME...]

import { fileURLToPath } from "node:url";

import { launchChromium } from "../browser/chromium.js";
import { DIST } from "../browser/server.js";
import { Table } from "../browser/table.js";
import { startRelay } from "../screen/relay.js";
import * as walks from "./screens.js";

const THEMES = ["dark", "light", "contrast", "tea-shop"];
const SIZES = {
  tablet: { width: 1024, height: 768 },
  "4k": { width: 3840, height: 2160 },
  // Last, so that the walk goes on at the size that is quickest to draw.
  phone: { width: 390, height: 844 },
};
const OUT = fileURLToPath(new URL("../../target/tour", import.meta.url));

async function newTable(theme) {
  const page = await browser.newPage({
    viewport: SIZES.phone,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const settings = `version = 1\ntheme = "${theme}"\n`;
  await page.route("**/table.toml", (route) =>
    route.fulfill({ body: `${settings}name = "The Willow Tea Rooms"\nhours = "00:00-23:59"` }),
  );
  await page.addInitScript(
    (text) => (localStorage["connect-four/settings.toml"] ??= text),
    settings,
  );
  return new Table(page, url);
}

async function shoot(table, theme, screen) {
  await table.page.mouse.move(0, 0);
  for (const [size, viewport] of Object.entries(SIZES)) {
    await table.page.setViewportSize(viewport);
    await table.settle();
    const path = `${OUT}/${theme}/${size}/${screen.toLowerCase().replaceAll(" ", "-")}.jpg`;
    await table.page.screenshot({ path, quality: 90 });
  }
}

const cleanUps = [];
const { url } = await startRelay({ after: (cleanUp) => cleanUps.push(cleanUp) }, [
  "--site",
  fileURLToPath(DIST),
]);
const browser = await launchChromium();
try {
  for (const theme of process.argv.length > 2 ? process.argv.slice(2) : THEMES) {
    for (const walk of Object.values(walks)) {
      const table = await newTable(theme);
      await walk(
        table,
        (screen) => shoot(table, theme, screen),
        () => newTable(theme),
      );
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
  }
} finally {
  await browser.close();
  for (const cleanUp of cleanUps) await cleanUp();
}
