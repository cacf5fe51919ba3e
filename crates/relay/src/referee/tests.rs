use c4_engine::Column;
use c4_protocol::{
    Favour::{Rematch, Undo},
    Seat::{First, Second},
    Token,
    Wish::{Agree, Ask, Decline, Resign},
};

use super::*;

const RED_WINS: &str = "1212121";
const YELLOW_WINS: &str = "71212121";
const DRAW: &str = "321431145545262543616772774732621667533514";

fn key(number: u8) -> TokenHash {
    TokenHash::of(&Token::from_random([number; 16]))
}

fn column(number: usize) -> Wish {
    Wish::Play(Column::ALL[number - 1].into())
}

/// Each seat is held by the key of its number.
fn after(moves: &str) -> Referee {
    let mut referee = Referee::new(Code::from_random(0), key(0), Default::default());
    referee.sit(&key(0), "Mei".into());
    referee.sit(&key(1), "Tom".into());
    referee.play(moves);
    referee
}

impl Referee {
    fn play(&mut self, moves: &str) {
        for digit in moves.bytes() {
            let seat = self.view().seat(self.game.position().to_move());
            self.does(seat, column((digit - b'0').into()));
        }
    }

    #[track_caller]
    fn does(&mut self, seat: Seat, wish: Wish) {
        let before = self.revision();
        assert_eq!(self.grant(&key(seat.into()), before, wish), Ok(()));
        assert_eq!(self.revision(), before + 1);
    }

    #[track_caller]
    fn refuses(&mut self, seat: Seat, wish: Wish, reason: Reason) {
        let before = self.clone();
        let answer = self.grant(&key(seat.into()), self.revision(), wish);
        assert_eq!((answer, &*self), (Err(reason), &before));
    }

    #[track_caller]
    fn agrees_on(&mut self, asker: Seat, favour: Favour) {
        self.does(asker, Ask(favour));
        self.does(asker.other(), Agree);
        assert_eq!(self.view().request, None);
    }

    fn moves(&self) -> String {
        self.view().game.to_string()
    }

    fn score(&self) -> ([u32; 2], u32) {
        (self.view().wins, self.view().draws)
    }
}

#[test]
fn a_key_gets_its_own_seat_or_a_free_one_or_none() {
    let mut referee = Referee::new(Code::from_random(0), key(0), Default::default());
    let seats = [0, 0, 1, 2, 1].map(|number| referee.sit(&key(number), number.to_string()));
    let expected = [Some(First), Some(First), Some(Second), None, Some(Second)];
    assert_eq!(seats, expected);
    assert_eq!(referee.view().seats.map(|s| s.unwrap().name), ["0", "1"]);
}

#[test]
fn a_player_does_not_move_to_a_seat_that_came_free() {
    let mut referee = after("44");
    referee.vacate(First);
    assert_eq!(referee.sit(&key(1), String::new()), Some(Second));
}

#[test]
fn a_freed_seat_and_its_game_pass_to_the_next_guest() {
    let mut referee = after("4");
    referee.vacate(Second);
    referee.refuses(Second, column(4), Reason::NotSeated);
    assert_eq!(referee.sit(&key(2), String::new()), Some(Second));
    assert_eq!(referee.grant(&key(2), 1, column(5)), Ok(()));
    assert_eq!(referee.moves(), "45");
}

#[test]
fn a_room_is_deserted_when_both_have_left() {
    let mut referee = after("");
    referee.vacate(First);
    assert!(!referee.is_deserted());
    referee.vacate(Second);
    assert!(referee.is_deserted());
}

#[test]
fn leaving_ends_a_request() {
    let mut referee = after("44");
    referee.does(First, Ask(Undo));
    referee.vacate(Second);
    assert_eq!((referee.view().request, referee.revision()), (None, 4));
}

#[test]
fn the_rules_refuse_a_move() {
    after("").refuses(Second, column(4), Reason::NotYourTurn);
    after("4").refuses(First, column(4), Reason::NotYourTurn);
    after("444444").refuses(First, column(4), Reason::ColumnFull);
    after(RED_WINS).refuses(Second, column(4), Reason::GameOver);
}

#[test]
fn a_key_with_no_seat_can_do_nothing() {
    let mut referee = after("44");
    referee.does(Second, Ask(Undo));
    let before = referee.clone();
    for wish in [column(4), Ask(Rematch), Agree, Decline, Resign] {
        assert_eq!(referee.grant(&key(2), 3, wish), Err(Reason::NotSeated));
    }
    assert_eq!(referee, before);
}

#[test]
fn a_wish_for_another_revision_is_stale_even_if_the_board_is_the_same() {
    let mut referee = after("4");
    referee.agrees_on(First, Undo);
    for revision in [0, 2, 4] {
        let answer = referee.grant(&key(0), revision, column(4));
        assert_eq!(answer, Err(Reason::Stale));
    }
    assert_eq!(referee.moves(), "");
}

#[test]
fn a_player_alone_may_open_but_not_ask_or_resign() {
    let mut referee = after("");
    referee.vacate(Second);
    referee.does(First, column(4));
    for wish in [Ask(Rematch), Ask(Undo), Resign] {
        referee.refuses(First, wish, Reason::NoOpponent);
    }
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_score_by_seat() {
    let mut referee = after(RED_WINS);
    assert_eq!(referee.score(), ([1, 0], 0));
    referee.agrees_on(Second, Rematch);
    let room = referee.view();
    assert_eq!((room.red, room.round, &*referee.moves()), (Second, 2, ""));
    referee.refuses(First, column(4), Reason::NotYourTurn);

    for (moves, score) in [
        (YELLOW_WINS, ([2, 0], 0)),
        (DRAW, ([2, 0], 1)),
        (RED_WINS, ([2, 1], 1)),
        ("44", ([2, 1], 1)),
    ] {
        referee.play(moves);
        assert_eq!(referee.score(), score);
        referee.agrees_on(First, Rematch);
        assert_eq!(referee.score(), score);
    }
}

#[test]
fn two_who_ask_for_a_rematch_have_agreed() {
    let mut referee = after(RED_WINS);
    referee.does(First, Ask(Rematch));
    referee.does(Second, Ask(Rematch));
    assert_eq!((referee.view().round, referee.view().request), (2, None));
}

#[test]
fn nobody_grants_their_own_request() {
    for what in [Rematch, Undo] {
        let mut referee = after("44");
        referee.does(First, Ask(what));
        assert_eq!(referee.view().request, Some(Request { what, by: First }));
        referee.refuses(First, Agree, Reason::NoRequest);
        referee.refuses(First, Ask(what), Reason::RequestPending);
        assert_eq!(referee.moves(), "44");
    }
}

#[test]
fn asking_for_something_else_is_not_consent() {
    for (first, second) in [(Undo, Rematch), (Rematch, Undo), (Undo, Undo)] {
        let mut referee = after("44");
        referee.does(First, Ask(first));
        referee.refuses(Second, Ask(second), Reason::RequestPending);
    }
}

#[test]
fn a_request_ends_when_declined_withdrawn_or_played_past() {
    for (seat, wish, moves) in [
        (Second, Decline, "44"),
        (First, Decline, "44"),
        (First, column(1), "441"),
        (Second, Resign, "44"),
    ] {
        let mut referee = after("44");
        referee.does(First, Ask(Undo));
        referee.does(seat, wish);
        assert_eq!((referee.view().request, &*referee.moves()), (None, moves));
        referee.refuses(Second, Agree, Reason::NoRequest);
        referee.refuses(Second, Decline, Reason::NoRequest);
    }
}

#[test]
fn an_undo_goes_back_to_the_askers_turn() {
    for (asker, left) in [(First, "12"), (Second, "123")] {
        let mut referee = after("1234");
        referee.agrees_on(asker, Undo);
        assert_eq!(referee.moves(), left);
    }
}

#[test]
fn an_undo_follows_the_colours_after_a_rematch() {
    let mut referee = after("");
    referee.agrees_on(First, Rematch);
    referee.play("1234");
    referee.agrees_on(First, Undo);
    assert_eq!(referee.moves(), "123");
}

#[test]
fn an_undo_needs_a_disc_of_ones_own() {
    after("").refuses(First, Ask(Undo), Reason::NothingToUndo);
    after("4").refuses(Second, Ask(Undo), Reason::NothingToUndo);
}

#[test]
fn an_undo_takes_back_the_point() {
    for moves in [RED_WINS, DRAW] {
        let mut referee = after(moves);
        referee.agrees_on(Second, Undo);
        assert_eq!(referee.score(), ([0, 0], 0));
    }
}

#[test]
fn a_resignation_ends_the_round_and_scores_for_the_other_seat() {
    let mut referee = after("4");
    referee.does(First, Resign);
    assert_eq!(referee.view().status(), Status::Won(Player::Yellow));
    referee.refuses(Second, column(4), Reason::GameOver);
    referee.refuses(Second, Resign, Reason::GameOver);
    referee.agrees_on(First, Rematch);
    assert_eq!(referee.view().resigned, None);
    assert_eq!(referee.score(), ([0, 1], 0));
    after(RED_WINS).refuses(First, Resign, Reason::GameOver);
}

#[test]
fn an_undo_after_a_resignation_takes_back_only_that() {
    for moves in ["", "44"] {
        let mut referee = after(moves);
        referee.does(Second, Resign);
        referee.agrees_on(Second, Undo);
        assert_eq!(referee.view().status(), Status::Turn(Player::Red));
        assert_eq!((&*referee.moves(), referee.score()), (moves, ([0, 0], 0)));
    }
}

#[test]
fn a_stored_room_is_replayed_through_the_rules() {
    let referee = after("444444");
    let stored = serde_json::to_string(&referee).unwrap();
    assert_eq!(serde_json::from_str(&stored).ok(), Some(referee));
    let impossible = stored.replace("444444", "4444444");
    assert!(serde_json::from_str::<Referee>(&impossible).is_err());
}
