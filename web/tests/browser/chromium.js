// Starts the system's Chromium, drawing in software.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

import { PATIENCE_MS } from "../screen/eventually.js";

/** @param {string[]} [flags] */
export function launchChromium(flags = [], executablePath = chromiumPath()) {
  return chromium.launch({ ...launchOptions(flags), executablePath });
}

/** Unlike a private one, a profile in a folder has a cache on disk and can install apps. */
export function launchChromiumWithProfile(folder, options) {
  return chromium.launchPersistentContext(folder, { ...launchOptions([]), ...options });
}

function launchOptions(flags) {
  return {
    executablePath: chromiumPath(),
    timeout: PATIENCE_MS,
    args: [
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      ...flags,
    ],
  };
}

export function chromiumPath() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM.");
  return found;
}
