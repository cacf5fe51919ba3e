//! Reads the start of Red's win at PopOut on 7x6 from `popout.txt`, which the `popout` example
//! writes. It has the positions on the way that are too slow to prove during a game.
//!
//! A line is the moves to such a position and then Red's quickest win from it, a space, and the
//! number of moves that are left after that.

use std::{collections::HashMap, sync::LazyLock};

use c4_engine::{Game, Position, Rules};

use super::{plies_left, seen_twice};
use crate::Worth;

static WORTHS: LazyLock<HashMap<Position, Worth>> = LazyLock::new(|| {
    let read = |line: &str| {
        let (moves, plies) = line.split_once(' ')?;
        let mut game: Game = format!("popout:{moves}").parse().ok()?;
        let lost = (game.position(), Worth::Loss(plies.parse().ok()?));
        game.take_back();
        Some([lost, (game.position(), lost.1.before_move())])
    };
    let lines = include_str!("../../popout.txt").lines();
    lines.filter_map(read).flatten().collect()
});

/// Returns the worth of `game` for the player to move, if it is stored and no draw by repetition
/// or by length could get in the way.
pub fn worth(game: &Game) -> Option<Worth> {
    if game.rules() != Rules::CLASSIC.with_pops(true) {
        return None;
    }
    let sides = [game.position(), game.position().mirrored()];
    let worth = *sides.iter().find_map(|position| WORTHS.get(position))?;
    let fits = 2 * u16::from(worth.moves_to_end()) <= plies_left(game);
    (fits && seen_twice(game).is_empty()).then_some(worth)
}
