//! Whichever screen is open, turning the device, restarting it or walking away does no harm.

use accesskit::Role;
use bevy::prelude::*;

use crate::table::Table;

const GAME: &str = "4453";
const WAYS: [&[&str]; 13] = [
    &["Menu"],
    &["Menu", "Computer", "More"],
    &["Menu", "Puzzles", "Today's puzzle"],
    &["Menu", "Learn", "Block"],
    &["Menu", "Study a position", "More"],
    &["Menu", "Study a position", "More", "Set up a position"],
    &["Menu", "Share"],
    &["Menu", "Language"],
    &["Menu", "Look", "Face to face"],
    &[
        "Menu",
        "Easier to use",
        "200%",
        "Keys and buttons",
        "Column 1",
    ],
    &[
        "Menu",
        "More",
        "Winner stays on",
        "Winner stays on",
        "Add a name",
    ],
    &["Menu", "More", "Tea timer", "5 min"],
    &["Player 1", "Help", "On-screen keys: Name"],
];

#[test]
fn turning_the_screen_keeps_the_page_and_a_restart_keeps_the_game() {
    for way in WAYS {
        let mut table = Table::seated();
        table.resize(390.0, 844.0, 1.0);
        table.type_text(GAME);
        table.choose(way);
        let before = (table.dialog(), table.moves());
        table.resize(844.0, 390.0, 1.0);
        table.update();
        assert_eq!((table.dialog(), table.moves()), before, "{way:?}");

        let mut table = table.restart();
        table.press(&[KeyCode::Escape]);
        table.type_text("1");
        assert_eq!(table.moves(), format!("{GAME}1"), "{way:?}");
    }
}

#[test]
fn after_guests_walk_away_the_next_ones_get_the_first_screen() {
    let mut table = Table::kiosk("name = 'The Willow'");
    table.open_owners_page();
    table.click("Close");
    let first_screen = table.names(Role::Button);
    for way in WAYS {
        table.type_text(GAME);
        table.choose(way);
        let is_inviting = (0..200).any(|_| {
            table.pass(10.0);
            table.mentions("Touch to play")
        });
        assert!(is_inviting, "{way:?}");
        table.tap(Vec2::splat(400.0));
        table.settle();
        assert_eq!(table.names(Role::Button), first_screen, "{way:?}");
        assert!(table.is_empty(), "{way:?}");
    }
}
