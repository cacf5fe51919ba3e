//! Counts how many reviews of level 4's losses to levels 6 to 8 open at a reason that is marked on
//! the board.

use accesskit::Role;
use c4_coach::{Answer, Level, Mind, Question};
use connect_four::engine::{Book, Game, Player, Status};

use crate::table::Table;

const LOSSES: usize = 200;

pub fn report() {
    let book = Book::from_bytes(Book::shipped_bytes()).expect("the book is whole");
    let mut mind = Mind::new(64 << 20, book).expect("the memory is there");
    let losses = (0..).filter_map(|seed| loss(seed, &mut mind));
    let (mut table, mut marked, mut at_mistake) = (Table::new(), 0, 0);
    for game in losses.take(LOSSES) {
        table.paste(&game.to_string());
        table.click("Review");
        table.wait_until(|table| table.names(Role::Image).concat().starts_with("From move 0"));
        table.settle();
        // The last move always has a ring, so a reason is marked only if there is another.
        marked += usize::from(table.ringed_cells().contains(' '));
        at_mistake += usize::from(table.has_button("Try it again"));
        table.click("Done");
    }
    println!("Of {LOSSES} reviews, {marked} open with a reason marked, {at_mistake} at a mistake");
}

fn loss(seed: usize, mind: &mut Mind) -> Option<Game> {
    let (strong, mut game) = (Player::ALL[seed / 3 % 2], Game::new());
    while let Status::Turn(mover) = game.status() {
        let question = Question::Move {
            game: game.clone(),
            level: Level::ALL[if mover == strong { 5 + seed % 3 } else { 3 }],
            seed: seed as u64,
        };
        mind.answer(&question, &false.into(), &mut |answer| {
            if let Answer::Move(column) = answer {
                game.play(column).expect("a level's move is legal");
            }
        });
    }
    (game.status() == Status::Won(strong)).then_some(game)
}
