//! Stored files that are well formed, but whose values the game would never have written. The table
//! must still start, take a guest's presses, and come back to a game.
//!
//! `ROUNDS=2000` tries that many sets of files, and `SEED` chooses the first.

use std::env;

use accesskit::Role;
use bevy::prelude::KeyCode::*;
use toml::Value;

use crate::table::{DRAW, Machine, Table};

const FILES: [(&str, &str); 10] = [
    ("game.toml", include_str!("fixtures/game-4.toml")),
    ("game.toml", include_str!("fixtures/game-3.toml")),
    ("game.road.toml", include_str!("fixtures/road-1.toml")),
    ("game.study.toml", include_str!("fixtures/study-1.toml")),
    ("game.puzzle.toml", include_str!("fixtures/puzzle-2.toml")),
    ("game.timer.toml", include_str!("fixtures/timer-2.toml")),
    ("game.queue.toml", include_str!("fixtures/queue-2.toml")),
    ("friends.toml", include_str!("fixtures/friends-1.toml")),
    ("progress.toml", include_str!("fixtures/progress-3.toml")),
    (
        "progress.toml",
        include_str!("fixtures/progress-3-road.toml"),
    ),
];
const NUMBERS: [i64; 14] = [
    i64::MIN,
    -128,
    -1,
    0,
    1,
    2,
    9,
    20,
    43,
    255,
    65_535,
    u32::MAX as i64,
    i64::MAX - 1,
    i64::MAX,
];
const GAMES: [&str; 8] = [
    "",
    "4",
    "1212121",
    "444444",
    DRAW,
    "4x4:",
    "9x9:99881",
    "popout:73p7p326p2p6",
];

/// Replaces about one value in eight with another of the same type.
fn spoil(value: &mut Value, rng: &mut fastrand::Rng) {
    let is_chosen = rng.u8(..8) == 0;
    match value {
        Value::Table(table) => {
            let fields = table.iter_mut().filter(|(key, _)| *key != "version");
            fields.for_each(|(_, field)| spoil(field, rng));
        }
        Value::Array(items) if is_chosen => *items = [&items[..], items].concat(),
        Value::Array(items) => items.iter_mut().for_each(|item| spoil(item, rng)),
        Value::Integer(number) if is_chosen => *number = rng.choice(NUMBERS).unwrap(),
        Value::Boolean(flag) => *flag ^= is_chosen,
        Value::String(moves) if moves.chars().all(|sign| sign.is_ascii_digit()) && rng.bool() => {
            *moves = rng.choice(GAMES).unwrap().into()
        }
        _ => {}
    }
}

/// Returns a machine with one stored file or a few, each of them spoilt.
fn machine(rng: &mut fastrand::Rng) -> Machine {
    let (machine, count) = (Machine::default(), rng.usize(1..4));
    for (name, text) in rng.choose_multiple(FILES, count) {
        let mut file: Value = toml::from_str(text).unwrap();
        spoil(&mut file, rng);
        let text = toml::to_string(&file).unwrap();
        println!("{name}:\n{text}");
        machine.put_file(name, text);
    }
    machine
}

#[test]
fn no_stored_value_stops_the_table() {
    let number = |name, usual| env::var(name).map_or(usual, |text| text.parse().unwrap());
    let first = number("SEED", 1);
    for seed in first..first + number("ROUNDS", 20) {
        println!("seed {seed}");
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut table = Table::on(&machine(&mut rng));
        for _ in 0..6 {
            let keys = [Digit1, Digit4, KeyU, KeyY, KeyH, KeyN, KeyL, Escape];
            table.press(&[rng.choice(keys).unwrap()]);
        }
        table.press(&[Escape; 4]);
        table.press(&[KeyN]);
        assert!(
            table.shows_text("New game"),
            "{:?}",
            table.names(Role::Button)
        );
        assert!(table.status().ends_with("turn"));
    }
}
