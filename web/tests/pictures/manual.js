// Makes the manual's pictures, each a row of screens from the tour.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const at = (path) => fileURLToPath(new URL(path, import.meta.url));

const TOURS = [
  ["dark", "tablet", "phone", "againstATea", "inTheMenu"],
  ["tea-shop", "tablet", "inTheShop", "settingUp", "onFridayNight"],
];
const PICTURES = {
  phones: ["dark/phone", "start", "teas", "hint", "won", "review"],
  "sitting-down": ["dark/tablet", "start", "teas"],
  study: ["dark/tablet", "review", "lesson"],
  "friday-night": ["tea-shop/tablet", "queue", "timed-game"],
  "set-up": ["tea-shop/tablet", "new-shop", "owner"],
  window: ["tea-shop/tablet", "window", "night"],
};

for (const names of TOURS) execFileSync("node", [at("tour.js"), ...names], { stdio: "inherit" });
for (const [name, [folder, ...screens]] of Object.entries(PICTURES)) {
  execFileSync("convert", [
    ...screens.map((screen) => at(`../../../target/tour/${folder}/${screen}.jpg`)),
    ...["-background", "none", "+smush", "16", "-resize", "1600x", "-quality", "80"],
    at(`../../../docs/manual/pictures/${name}.webp`),
  ]);
}
