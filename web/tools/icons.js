// Draws the PNGs in `assets/icon` from `icon.svg`, and the Windows icon, which needs ImageMagick:
// `npm run icons`.

import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";

import { launchChromium } from "../tests/browser/chromium.js";

/** A launcher cuts its own shape, and spares only a circle of four fifths of the width. */
const MASKABLE = "#board { rx: 0 } #discs { scale: 0.76; transform-origin: center }";

const FOLDER = new URL("../../assets/icon/", import.meta.url);

const svg = await readFile(new URL("icon.svg", FOLDER), "utf8");
const browser = await launchChromium();
for (const [name, side, styles = ""] of [
  ["192.png", 192],
  ["512.png", 512],
  ["maskable.png", 512, MASKABLE],
]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${styles}</style>${svg}`);
  await writeFile(new URL(name, FOLDER), await page.screenshot({ omitBackground: true }));
}
await browser.close();

const sides = ["-define", "icon:auto-resize=256,48,32,24,16"];
execFileSync("convert", ["512.png", ...sides, "../packaging/connect-four.ico"], { cwd: FOLDER });
