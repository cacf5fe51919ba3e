//! The road has twenty steps, from a win in 2 back to the empty board. The `road` example chooses
//! their positions.

use std::sync::LazyLock;

use c4_engine::{Game, Position};

use crate::{
    Plan,
    stored::{self, Row},
};

/// The road has this many steps, counted from 1.
pub const STEPS: u8 = 20;

pub(crate) static ROWS: LazyLock<Vec<Row>> =
    LazyLock::new(|| stored::read(include_str!("../data/road.txt")));

/// Returns a game in which Red is to move, and wins in exactly `step + 1` moves. Successive seeds
/// go through the step's positions, and then through their mirror images. A step that is off the
/// road counts as the nearest one.
///
/// Either [`plan`] or [`opening::guide`](crate::opening::guide) has the game's position.
pub fn start(step: u8, seed: u64) -> Game {
    let is_of_step = |row: &&Row| row.label.parse() == Ok(step.clamp(1, STEPS));
    let rows = ROWS.iter().filter(is_of_step);
    let mirror = |digit: u8| char::from(b'1' + b'7' - digit);
    let lopsided = rows
        .clone()
        .filter(|it| it.position != it.position.mirrored());
    let mut pool: Vec<String> = rows.map(|row| row.moves.into()).collect();
    pool.extend(lopsided.map(|row| row.moves.bytes().map(mirror).collect::<String>()));
    let index = seed.checked_rem(pool.len() as u64);
    let game = index.and_then(|index| pool[index as usize].parse().ok());
    game.unwrap_or_default()
}

/// Returns the plan that is stored for a starting position of the road.
pub fn plan(position: Position) -> Option<Plan> {
    stored::row_of(&ROWS, position)?.plan_for(position)
}
