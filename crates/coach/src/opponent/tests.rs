//! This test plays level 8, as Red, against every defence at PopOut on 7x6.

use std::{collections::HashMap, sync::atomic::AtomicBool};

use c4_engine::{Book, Game, Move, Player, Position, Rules, Status};

use super::careful;
use crate::{Answer, Level, Mind, Question, board::after};

/// Returns level 8's move. After the first move it must be a proved win, which `careful::choose`
/// finds with no liked moves to fall back on, and so the same for every seed.
fn level_8(game: &Game, mind: &mut Mind) -> Move {
    let (level, cancel, mut chosen) = (Level::STRONGEST, AtomicBool::new(false), None);
    let question = Question::Move {
        game: game.clone(),
        level,
        seed: 0,
    };
    mind.answer(&question, &cancel, &mut |answer| {
        if let Answer::Move(next) = answer {
            chosen = Some(next);
        }
    });
    if !game.history().is_empty() {
        let proved = mind.with_oracle(&question, &cancel, |it| careful::choose(game, Vec::new, it));
        assert_eq!(proved.ok(), chosen, "{game}");
    }
    chosen.unwrap()
}

/// Returns the most moves that Red, who is to move, needs to win. `lengths` has that number for
/// each position that is checked, and `None` for those on the way to `game`.
///
/// The order of the earlier moves matters only once a position has come up twice, so each position
/// is checked once, and none may repeat.
fn longest_win(game: &Game, mind: &mut Mind, lengths: &mut HashMap<Position, Option<u8>>) -> u8 {
    if game.status().is_over() {
        assert_eq!(game.status(), Status::Won(Player::Red), "{game}");
        return 0;
    } else if let Some(length) = lengths.get(&game.position()) {
        return length.unwrap_or_else(|| panic!("{game} repeats a position"));
    }
    lengths.insert(game.position(), None);
    let moved = after(game, level_8(game, mind));
    let replies = moved.legal_moves().map(|reply| after(&moved, reply));
    let longest = replies
        .map(|game| 2 + longest_win(&game, mind, lengths))
        .max();
    let longest = longest.unwrap_or_else(|| 1 + longest_win(&moved, mind, lengths));
    lengths.insert(game.position(), Some(longest));
    longest
}

#[test]
fn level_8_as_red_wins_popout_against_every_defence() {
    let start = Game::with_rules(Rules::CLASSIC.with_pops(true));
    let (mut mind, mut lengths) = (Mind::new(0, Book::default()).unwrap(), HashMap::new());
    assert_eq!(longest_win(&start, &mut mind, &mut lengths), 21);
    println!("Red had to move in {} positions.", lengths.len());
}
