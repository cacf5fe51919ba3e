// Takes a picture of every screen at four sizes, into target/tour: node tour.js [THEME|SIZE|WALK]...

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
  small: { width: 320, height: 480 },
  phone: { width: 390, height: 844 },
};
const OUT = fileURLToPath(new URL("../../../target/tour", import.meta.url));

/** Takes the mouse away after each choice, so that no picture shows a hover. */
class TidyTable extends Table {
  async choose(...names) {
    await super.choose(...names);
    await this.page.mouse.move(0, 0);
  }
}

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
  return new TidyTable(page, url);
}

/** Those that the command line names, or all if it names none. */
function chosen(names) {
  const named = names.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : names;
}

/** Runs in the page. A picture that keeps moving starves the screenshot when drawn in software. */
function holdFrames() {
  const [request, held] = [window.requestAnimationFrame, []];
  window.requestAnimationFrame = (frame) => held.push(frame);
  window.releaseFrames = () => {
    window.requestAnimationFrame = request;
    for (const frame of held) request(frame);
  };
}

async function shoot(table, theme, screen) {
  for (const size of chosen(Object.keys(SIZES))) {
    await table.page.setViewportSize(SIZES[size]);
    await table.page.waitForFunction(() => document.querySelector("canvas").width === innerWidth);
    await table.settle();
    await table.page.evaluate(holdFrames);
    const path = `${OUT}/${theme}/${size}/${screen.toLowerCase().replaceAll(" ", "-")}.jpg`;
    await table.page.screenshot({ path, quality: 90, timeout: 0 });
    await table.page.evaluate(() => window.releaseFrames());
  }
  // The walk goes on at the size that is quickest to draw.
  await table.page.setViewportSize(SIZES.phone);
}

const cleanUps = [];
const { url } = await startRelay({ after: (cleanUp) => cleanUps.push(cleanUp) }, [
  "--site",
  fileURLToPath(DIST),
]);
const browser = await launchChromium();
try {
  for (const theme of chosen(THEMES)) {
    for (const walk of chosen(Object.keys(walks))) {
      const table = await newTable(theme);
      await walks[walk](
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
