// Takes a picture of every screen into target/tour: node tour.js [LOOK|SIZE|WALK]...

import { fileURLToPath } from "node:url";

import { launchChromium } from "../browser/chromium.js";
import { DIST } from "../browser/server.js";
import { startRelay } from "../screen/relay.js";
import * as walks from "./screens.js";
import { Walker } from "./walker.js";

const LOOKS = {
  dark: {},
  light: { theme: "light" },
  contrast: { theme: "contrast" },
  "tea-shop": { theme: "tea-shop" },
  german: { language: "de", textSize: 200 },
  japanese: { language: "ja" },
};
const SIZES = {
  tablet: { width: 1024, height: 768 },
  "4k": { width: 3840, height: 2160 },
  small: { width: 320, height: 480 },
  short: { width: 360, height: 640 },
  sideways: { width: 568, height: 320 },
  phone: { width: 390, height: 844 },
};
const OUT = fileURLToPath(new URL("../../../target/tour", import.meta.url));

const newTable = (look) => Walker.start(browser, url, { viewport: SIZES.phone, ...LOOKS[look] });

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

async function shoot(table, look, screen) {
  for (const size of chosen(Object.keys(SIZES))) {
    await table.page.setViewportSize(SIZES[size]);
    await table.page.waitForFunction(() => document.querySelector("canvas").width === innerWidth);
    await table.settle();
    await table.page.evaluate(holdFrames);
    const path = `${OUT}/${look}/${size}/${screen.toLowerCase().replaceAll(/\W+/g, "-")}.jpg`;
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
  for (const look of chosen(Object.keys(LOOKS))) {
    for (const walk of chosen(Object.keys(walks))) {
      const table = await newTable(look);
      await walks[walk](
        table,
        (screen) => shoot(table, look, screen),
        () => newTable(look),
      );
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
  }
} finally {
  await browser.close();
  for (const cleanUp of cleanUps) await cleanUp();
}
