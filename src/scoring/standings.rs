//! Who has won how often, at this table or in a room.

use c4_engine::Player;
use c4_protocol::{Room, Seat};

use crate::{Board, names::Names, progress::Progress, words::Words};

/// The name and the wins of whoever has Red, and of whoever has Yellow.
pub fn standings(
    board: &Board,
    names: &Names,
    progress: &Progress,
    words: &Words,
) -> [(String, u32); 2] {
    Player::ALL.map(|player| {
        if let Some(room) = board.room() {
            let seat = room.seat(player);
            return (name_in_room(room, seat, words), room.wins[seat.index()]);
        }
        let person = board.history().round().person(player);
        let name = if board.seats().is_computer[person] {
            words.with(
                "computer-level",
                [(
                    "number",
                    progress.level_at(board.seats().strength).number().into(),
                )],
            )
        } else {
            names.shown(person, words)
        };
        (name, board.history().score().wins[person])
    })
}

fn name_in_room(room: &Room, seat: Seat, words: &Words) -> String {
    let mut given = Names::default();
    let occupant = room.seats[seat.index()].as_ref();
    given.set(seat.index(), occupant.map_or("", |occupant| &occupant.name));
    match room.you {
        Some(you) if given.typed()[seat.index()].trim().is_empty() => {
            words.get(if you == seat { "you" } else { "your-friend" })
        }
        _ => given.shown(seat.index(), words),
    }
}

pub fn draws(board: &Board) -> u32 {
    board
        .room()
        .map_or(board.history().score().draws, |room| room.draws)
}

pub fn summary(board: &Board, names: &Names, progress: &Progress, words: &Words) -> String {
    let [(red, red_wins), (yellow, yellow_wins)] = standings(board, names, progress, words);
    let args = [
        ("red", red.into()),
        ("red-wins", red_wins.into()),
        ("yellow", yellow.into()),
        ("yellow-wins", yellow_wins.into()),
        ("draws", draws(board).into()),
    ];
    words.with("score", args)
}
