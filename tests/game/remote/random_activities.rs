//! Random presses, single and double, through every activity. The table's own game changes only
//! by an input that was aimed at it.

use std::collections::BTreeSet;

use accesskit::Role;
use bevy::prelude::{KeyCode::*, *};

use super::Server;
use crate::table::{Machine, Table};

const STEPS: usize = 400;
/// The computer would move unasked, a room needs the real clock, and names are part of the save.
const NOT_PRESSED: [&str; 6] = [
    "Let a tea answer",
    "Play the computer",
    "Computer",
    "Play on two devices",
    "Invite a friend",
    "On-screen keys",
];
/// With the drop buttons, these change the table's own game while it is shown.
const AIMED_AT_GAME: [&str; 9] = [
    "Bring it back",
    "New game",
    "Undo",
    "Redo",
    "Rematch",
    "Reset the score",
    "Bring the score back",
    "Back to the game before",
    "Back to your game",
];

fn activity(table: &Table) -> &'static str {
    match () {
        _ if table.shows_text("New game") => "match",
        _ if table.has_button("Next puzzle") => "puzzle",
        _ if table.has_button("Leave") => "room",
        _ if table.names(Role::Button).contains(&"Next move".into()) => "study",
        _ if table.has_button("Clear the board") => "study",
        _ if table.mentions(": win in ") => "road",
        _ if table.shows_text("Done") => "lesson",
        _ => "invitation",
    }
}

/// Studying it marks it as helped, which changes no disc and no score.
fn own_game(table: &Table) -> Option<String> {
    let saved = table.machine.state().files.get("game.toml").cloned()?;
    Some(
        String::from_utf8(saved)
            .unwrap()
            .replace("had_help = true", "had_help = false"),
    )
}

/// Does one thing, and says whether that may have changed the table's own game.
fn step(table: &mut Table, rng: &mut fastrand::Rng) -> (String, bool) {
    let (is_match, in_sheet) = (activity(table) == "match", !table.dialog().is_empty());
    let mut buttons = table.all(Role::Button);
    buttons.retain(|seen| !NOT_PRESSED.iter().any(|name| seen.name().starts_with(name)));
    let name = buttons[rng.usize(..buttons.len())].name().to_owned();
    let starts_game = ["Other games", "Any size"].contains(&&*table.dialog());
    match rng.u8(..20) {
        0..6 => {
            let key = [Digit1, Digit4, Digit7, KeyN, KeyU, KeyY, KeyH, Escape][rng.usize(..8)];
            table.press(&[key]);
            let is_aimed = is_match && !in_sheet && ![KeyH, Escape].contains(&key);
            (format!("{key:?}"), is_aimed)
        }
        6..8 if !in_sheet => {
            let ways: [&[&str]; 4] = [
                &["Puzzles", "Today's puzzle"],
                &["Learn", "Block"],
                &["Learn", "The road to Lapsang", "Step 5: win in 6"],
                &["Study a position"],
            ];
            table.click("Menu");
            for name in ways[rng.usize(..4)] {
                if table.has_button(name) {
                    table.click(name);
                }
            }
            ("a way in".into(), false)
        }
        roll => {
            if roll < 14 {
                table.double_tap(&name);
            } else {
                table.click(&name);
            }
            let is_aimed = name.starts_with("Drop in")
                || name.starts_with("Pop column")
                || AIMED_AT_GAME.contains(&&*name);
            let may_change =
                ["Play on from here", "Paste", "Clear the table"].contains(&&*name) || starts_game;
            (name, (is_match && is_aimed) || may_change)
        }
    }
}

#[test]
fn the_tables_own_game_changes_only_by_an_input_aimed_at_it() {
    let (server, mut seen) = (Server::new(), BTreeSet::new());
    for (seed, size) in [
        (1, (1280.0, 720.0)),
        (2, (360.0, 640.0)),
        (3, (768.0, 1024.0)),
    ] {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut table = if seed == 3 {
            Table::on(&Machine::kiosk(""))
        } else {
            server.page()
        };
        table.machine.state().refuses_to_keep = true;
        table.resize(size.0, size.1, 1.0);
        for number in 0..STEPS {
            if number % 100 == 99 {
                table.press(&[Escape; 5]);
                match seed {
                    3 => _ = table.pass(201.0),
                    _ if activity(&table) == "match" => _ = table.invite(),
                    _ => {}
                }
            }
            seen.insert(activity(&table));
            let before = own_game(&table);
            let (input, may_change) = step(&mut table, &mut rng);
            assert!(
                may_change || own_game(&table) == before,
                "{input}, step {number} of seed {seed}"
            );
        }
    }
    assert!(seen.into_iter().eq([
        "invitation",
        "lesson",
        "match",
        "puzzle",
        "road",
        "room",
        "study"
    ]));
}
