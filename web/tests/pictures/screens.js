// Every screen of the game, and how a player gets there. `shoot` takes its picture.

const WON = "4455663";
const MIDDLE = "444443355562";
const PIN = "2580";

async function showPages(table, shoot, names) {
  for (const name of names) {
    await table.choose(name);
    await shoot(name);
    await table.choose("Back");
  }
}

async function open(table, moves) {
  await table.choose("Menu", "Share");
  await table.page.getByRole("textbox").fill(moves);
  await table.choose("Open");
}

const flip = (table, name) => table.pick(table.page.getByRole("switch", { name }).first());
const see = ({ page }, text) => page.getByText(text).or(page.getByLabel(text)).first().waitFor();

export async function atHome(table, shoot) {
  await table.open();
  await shoot("start");
  await table.press(...WON);
  await shoot("won");
  await table.choose("Menu");
  await shoot("menu");
  await showPages(table, shoot, ["Computer", "Play a friend", "Puzzles", "Hints", "Look", "Sound"]);
  await table.choose("Share");
  await shoot("share");
  await showPages(table, shoot, ["QR code"]);
  await table.choose("Step through", "Next move");
  await shoot("steps");
  await table.choose("Done", "Menu", "Match");
  await table.page.getByRole("textbox").first().fill("Ana");
  await shoot("match");
  await table.choose("On-screen keys: Player 2");
  await shoot("keys");
  await table.choose("Close", "Menu", "Review");
  await see(table, "The turning point");
  await shoot("review");
  await table.choose("Close");
  await open(table, "3333333");
  await shoot("bad game");
  await table.choose("Close");
  await open(table, MIDDLE);
  await table.choose("Menu", "Hints");
  await flip(table, "Help for");
  await flip(table, "outcome");
  await table.choose("Close", "Hint", "Hint");
  await see(table, "Try column");
  await shoot("hint");
  await table.choose("Menu", "Look");
  await flip(table, "Face to face");
  await table.choose("Close");
  await shoot("face to face");
  await table.choose("Menu", "Look");
  await flip(table, "Face to face");
  await table.choose("Back", "Puzzles", "Today's puzzle");
  await shoot("puzzle");
  await table.choose("Menu", "How to play");
  await shoot("lesson");
}

export async function withAFriend(table, shoot, newTable) {
  await table.open();
  await table.choose("Menu", "Play a friend", "Invite a friend");
  const link = await table.page.getByRole("img").getAttribute("aria-label");
  await shoot("invitation");
  const friend = await newTable();
  await friend.open(new URL(link).search);
  await see(table, "Your friend is connected");
  await table.press("4");
  await friend.expectMoves("4");
  await friend.press("5");
  await table.expectMoves("45");
  await shoot("room");
  await friend.press("u");
  await see(table, "asks to take back");
  await shoot("asked");
  await table.choose("No", "Resign");
  await shoot("resign");
}

export async function inTheShop(table, shoot) {
  await table.page.clock.install();
  await table.open("?kiosk");
  await table.press("F2");
  await shoot("pin");
  await table.press(...PIN, ...PIN);
  await shoot("owner");
  await showPages(table, shoot, [
    ...["Name and logo", "Look and sound", "Languages"],
    ...["For guests", "Opening hours", "Games played"],
  ]);
  await table.choose("Close");
  await table.press(..."4453");
  await table.expectMoves("4453");
  await table.page.clock.fastForward("03:01");
  await see(table, "Still there?");
  await shoot("warning");
  await table.page.clock.fastForward("00:21");
  await see(table, "Touch to play");
  await shoot("touch to play");
}
