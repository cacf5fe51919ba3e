//! A room plays the game that was on the table when its invitation was made.

use super::{Server, hear_together};
use crate::table::Table;

fn meet_over(server: &Server, game: &str) -> [Table; 2] {
    let (mut host, mut guest) = (server.page(), Table::new());
    host.choose_game(game);
    guest.paste(&host.invite());
    hear_together(&mut [&mut host, &mut guest], |both| {
        both.iter().all(|one| one.has_button("Resign"))
    });
    [host, guest]
}

fn both_see([host, guest]: &mut [Table; 2], moves: &str) {
    hear_together(&mut [host, guest], |both| {
        both.iter().all(|one| one.moves() == moves)
    });
}

#[test]
fn friends_pop_and_take_a_pop_back() {
    let server = Server::new();
    let mut tables = meet_over(&server, "PopOut");
    for (seat, button, moves) in [
        (0, "Drop in column 4", "popout:4"),
        (1, "Drop in column 4", "popout:44"),
        (0, "Pop column 4", "popout:44p4"),
    ] {
        tables[seat].click(button);
        both_see(&mut tables, moves);
    }
    assert_eq!(tables[1].announced(), "Red pops column 4");
    tables[0].click("Ask to take back a move");
    tables[1].hear(|table| table.has_button("Agree"));
    tables[1].click("Agree");
    both_see(&mut tables, "popout:44");
    tables[1].settle();
    tables[1].assert_discs_at_rest();
}

#[test]
fn a_rematch_of_a_fair_start_has_the_same_discs_and_the_other_colours() {
    let server = Server::new();
    let mut tables = meet_over(&server, "Fair start");
    let start = tables[0].moves();
    assert_eq!(start.len(), 3);
    assert!(!tables[0].button("Ask to take back a move").is_enabled());
    tables[1].type_text("1");
    both_see(&mut tables, &format!("{start}1"));
    tables[0].type_text("n");
    tables[1].hear(|table| table.has_button("Agree"));
    tables[1].click("Agree");
    both_see(&mut tables, &start);
    tables[1].hear_text("You are Red. Your friend is connected. From these three discs, neither side can force a win.");
}

#[test]
fn both_friends_are_told_why_a_game_of_popout_is_drawn() {
    let server = Server::new();
    let mut tables = meet_over(&server, "PopOut");
    let mut moves = String::from("popout:");
    for (next, seat) in ["7", "3", "p7", "p3", "2", "6", "p2", "p6"]
        .into_iter()
        .zip([0, 1].repeat(4))
    {
        tables[seat].type_text(next);
        moves += next;
        both_see(&mut tables, &moves);
    }
    assert!(
        tables
            .iter()
            .all(|table| table.mentions("The same board came up three times."))
    );
}
