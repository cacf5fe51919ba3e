// Every screen of the game, and how a player gets there. `shoot` is called on each.

import { readFileSync } from "node:fs";

const PIN = "2580";
const fixture = (name) =>
  readFileSync(new URL(`../../../tests/game/fixtures/${name}`, import.meta.url), "utf8");
/** It has that PIN, and winners in the week of that Friday. */
const OWNER = fixture("owner-2.toml");
const FRIDAY_NOON = new Date(2026, 11, 25, 12);

async function showPages(table, shoot, names) {
  for (const name of names) {
    await table.choose(name);
    await shoot(name);
    await table.choose("Back");
  }
}

async function playOn(table, moves) {
  await table.openGame(moves);
  await table.handOver("Yellow");
}

export async function againstATea(table, shoot) {
  await table.open();
  await shoot("start");
  await table.choose("Play the computer");
  await shoot("teas");
  await showPages(table, shoot, ["More"]);
  await table.choose("Jasmine");
  await shoot("seated");
  await playOn(table, "354545");
  await table.choose("Hint", "Hint");
  await table.expectWords("Block it in column 5.");
  await shoot("hint");
  await playOn(table, "1223343446");
  await table.press("4");
  await table.expectWords("You beat Jasmine");
  await shoot("won");
  await table.choose("Review");
  await table.expectWords("Show the line");
  await shoot("review");
  await table.choose("Show the line");
  await shoot("line");
  await table.choose("More");
  await shoot("study");
  await table.choose("Set up a position");
  await shoot("set up");
  await table.choose("Done", "Menu", "My games");
  await shoot("my games");
  await showPages(table, shoot, ["Record"]);
  await table.choose("Close");
  await playOn(table, "1212123");
  await table.expectWords("This one goes to Jasmine");
  await shoot("lost");
}

export async function twoPeople(table, shoot) {
  await table.open();
  await table.press(..."444443355562");
  await table.choose("Player 1");
  await table.page.getByRole("textbox").fill("Ana");
  await table.flip("Help", "Show each column's outcome");
  await shoot("seat");
  await table.choose("Close");
  await table.page.getByText(table.translate("Column 7: ")).first().waitFor();
  await shoot("outcomes");
  await table.choose("New game");
  await shoot("cleared");
  await table.press(..."321431145545262543616772774732621667533514");
  await table.expectWords("Evenly matched");
  await shoot("draw");
  await table.choose("Menu", "Look");
  await table.flip("Face to face");
  await table.choose("Close");
  await shoot("face to face result");
  await table.press(..."n4453");
  await shoot("face to face");
}

export async function inTheMenu(table, shoot) {
  await table.open();
  await table.press(..."4453");
  await table.choose("Menu");
  await shoot("menu");
  const pages = ["Puzzles", "Play on two devices", "Language", "Look", "Sound"];
  await showPages(table, shoot, pages);
  await table.choose("Easier to use");
  await table.flip("Touch, then confirm");
  await shoot("easier");
  await table.choose("Keys and buttons");
  await shoot("keys");
  await showPages(table, shoot, ["Column 1"]);
  await table.choose("Close");
  await table.press("6");
  await shoot("confirm");
  await table.choose("Menu", "Share");
  await shoot("share");
  await showPages(table, shoot, ["QR code"]);
  await table.choose("Close");
  await table.openGame("3333333");
  await shoot("bad game");
  await table.choose("Close", "Menu", "Puzzles", "Today's puzzle", "Hint");
  await shoot("puzzle");
  await table.choose("Menu", "Learn");
  await shoot("lessons");
  await table.choose("Stop an open three");
  await table.press("4");
  await table.choose("Confirm column 4");
  await table.expectWords("Red could make three with room at both ends. Close one end now.");
  await shoot("wrong try");
  await table.choose("Menu", "Learn", "Following up");
  await shoot("lesson");
}

export async function withAFriend(table, shoot, newTable) {
  await table.open();
  await table.choose("Menu", "Play on two devices", "Invite a friend");
  const link = await table.page.getByRole("img").getAttribute("aria-label");
  await shoot("invitation");
  const friend = await newTable();
  await friend.open(new URL(link).search);
  await table.page.getByRole("dialog").waitFor({ state: "detached" });
  await table.press("4");
  await friend.expectDiscs(1);
  await friend.press("5");
  await table.expectDiscs(2);
  await shoot("room");
  await friend.press("u");
  await table.expectWords("Your friend asks to take back a move.");
  await shoot("asked");
  await table.choose("No");
  // The server's answer brings new words, and those scroll the panel back to its top.
  await table.button("No").waitFor({ state: "detached" });
  await table.choose("Resign");
  await shoot("resign");
  await table.choose("Keep playing", "Step away");
  await shoot("stepped away");
  await table.choose("Menu", "Play on two devices", "Games with friends");
  await shoot("friends");
}

export async function onANewDay(table, shoot) {
  await table.installClock({ time: new Date(2026, 11, 31, 8) });
  await table.page.addInitScript(
    (text) => (localStorage["connect-four/progress.toml"] ??= text),
    fixture("progress-3.toml"),
  );
  await table.open();
  await shoot("greeting");
  await table.choose("Solve it");
  await shoot("daily");
  await table.choose("Menu", "My games", "Move to another device");
  await shoot("moving");
}

export async function inTheShop(table, shoot) {
  await table.installClock({ time: FRIDAY_NOON });
  await table.page.addInitScript(
    (text) => (localStorage["connect-four/owner.toml"] ??= text),
    OWNER,
  );
  await table.open("?kiosk");
  await shoot("shop");
  await table.press("F2");
  await shoot("pin");
  await table.press(...PIN);
  await shoot("owner");
  await showPages(table, shoot, [
    ...["Name and logo", "Look and sound", "Languages"],
    ...["For guests", "Opening hours", "Phones", "Beat the house", "The window", "Games played"],
  ]);
  await table.choose("Opening hours", "Hours by day");
  await shoot("hours by day");
  await table.choose("Close");
  await table.press(..."4453");
  await table.expectDiscs(4);
  await table.page.clock.fastForward("03:01");
  await table.expectWords("Still there?");
  await shoot("warning");
  await table.page.clock.fastForward("00:21");
  await table.expectWords("Touch to play");
  await shoot("touch to play");
  await table.expectWords("Touch to try, as Red", "Touch to try, as Yellow");
  await shoot("window");
  await table.page.clock.fastForward("10:00:00");
  await table.expectWords("Opens Sat at 09:00");
  await shoot("night");
}

export async function settingUp(table, shoot) {
  await table.page.route("**/table.toml", (route) => route.fulfill({ body: "" }));
  await table.open("?kiosk");
  await table.chooseLanguage();
  await shoot("new shop");
  await table.choose("Set up this table");
  await table.page.getByRole("textbox").first().fill("The Willow Tea Rooms");
  await shoot("set up name");
  await table.choose("Next");
  await shoot("set up look");
}

export async function onFridayNight(table, shoot) {
  await table.open();
  await table.choose("Menu", "More", "Winner stays on");
  await table.flip("Winner stays on");
  for (const name of ["Mei", "Tom", "Ana", "Zoë"]) {
    await table.page.getByRole("textbox").fill(name);
    await table.choose("Add");
  }
  await shoot("queue");
  await table.choose("Back", "Tea timer");
  await table.control("radio", "5 min").dispatchEvent("click");
  await shoot("timer");
  await table.choose("Close");
  await table.press(..."121212");
  await table.expectDiscs(6);
  await shoot("timed game");
  await table.press("1");
  await table.expectWords("Next: Ana");
  await shoot("next player");
}

export async function otherGames(table, shoot) {
  await table.open();
  await table.choose("Menu", "Other games");
  await shoot("other games");
  await showPages(table, shoot, ["Any size"]);
  await table.choose("PopOut");
  await table.press(..."44535");
  await shoot("popout");
  await table.openGame("4x4-popout:4324321214233411");
  await shoot("full board");
  await table.openGame("9x9:55647");
  await shoot("largest board");
}

export async function road(table, shoot) {
  await table.open();
  await table.choose("Menu", "Learn", "The road to Lapsang");
  await shoot("road");
  await showPages(table, shoot, ["The opening"]);
  await table.choose("Step 9: win in 10");
  await shoot("step");
}
