use c4_protocol::Seat;

use super::*;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const PLAIN: Manner = Manner {
    any_rules: false,
    watch: false,
    tentative: false,
    away: false,
};
const AWAY: Manner = Manner {
    away: true,
    ..PLAIN
};
const TENTATIVE: Manner = Manner {
    tentative: true,
    ..PLAIN
};

impl Server {
    fn wish(&mut self, id: Id, wish: Wish) -> Result<(), Reason> {
        self.send(id, FromClient::wish(wish, self.room(id).revision))
    }

    /// Connections 0 and 1 play these columns in turn.
    fn play(&mut self, columns: &str) {
        for (turn, digit) in columns.chars().enumerate() {
            let column = Column::from_number(digit.to_digit(10).unwrap().into());
            self.wish(turn as Id % 2, Wish::Play(column.unwrap().into()))
                .unwrap();
        }
    }
}

#[test]
fn a_room_lasts_a_fortnight_once_both_have_moved_and_listening_does_not_prolong_it() {
    for (moves, days) in [("4", 1), ("44", 14)] {
        let mut server = Server::new();
        let code = server.full_room();
        server.play(moves);
        (0..3).for_each(|id| server.disconnect(id));
        server.restart();
        for _ in 0..days {
            server.disconnect(3);
            assert_eq!(server.join_in(AWAY, [3, 0], code), Ok(()));
            server.wait(DAY);
        }
        assert!(server.disk.is_empty() && server.heard[&3] == FromServer::Closed);
    }
}

#[test]
fn a_player_who_is_away_hears_each_move_and_is_not_connected() {
    let mut server = Server::new();
    let code = server.full_room();
    server.join_in(AWAY, [1, 1], code).unwrap();
    assert!(!server.room(0).opponent().unwrap().connected);
    server.play("4");
    assert_eq!(server.room(1).game.to_string(), "4");
    (3..20).for_each(|tab| server.join_in(AWAY, [tab, 0], code).unwrap());
    assert!(server.hung_up.is_empty());
}

#[test]
fn one_address_cannot_fill_the_server_in_a_fortnight() {
    let mut server = Server::with(Limits {
        rooms_per_address: 3,
        ..Limits::default()
    });
    let codes = [0, 1, 2].map(|id| server.create(id).unwrap());
    server.wait(14 * DAY);
    assert_eq!(server.create(3), Err(Reason::TooManyRooms));
    server.restart();
    (0..3).for_each(|id| server.join(id, codes[id as usize]).unwrap());
    assert_eq!(server.create(3), Err(Reason::TooManyRooms));
    server.hub.connect(4, ELSEWHERE);
    assert!(server.create(4).is_ok());
    let limits = Limits::default();
    assert!(limits.rooms_per_address * 4 < limits.rooms);
}

#[test]
fn a_tentative_seat_is_open_only_while_its_holder_is_gone_and_has_done_nothing() {
    let claims: [(fn(&mut Server), bool); 3] = [
        (|_| {}, false),
        (|server| server.play("44"), true),
        (|server| server.join(1, server.room(1).code).unwrap(), true),
    ];
    for (claim, is_firm) in claims {
        let mut server = Server::new();
        let code = server.create(0).unwrap();
        server.join_in(TENTATIVE, [1, 1], code).unwrap();
        server.join(2, code).unwrap();
        assert_eq!(server.room(2).you, None);
        claim(&mut server);
        server.join_in(TENTATIVE, [1, 1], code).unwrap();
        server.disconnect(1);
        assert_eq!(server.room(0).opponent().is_some(), is_firm);
        server.join(2, code).unwrap();
        assert_eq!(server.room(2).you, (!is_firm).then_some(Seat::Second));
    }
}

#[test]
fn a_watcher_is_not_given_a_free_seat() {
    let mut server = Server::new();
    let code = server.create(0).unwrap();
    let watch = Manner {
        watch: true,
        ..PLAIN
    };
    for (person, seat) in [(1, None), (0, Some(Seat::First))] {
        server.join_in(watch, [person, person], code).unwrap();
        assert_eq!(server.room(person).you, seat);
    }
}

#[test]
fn only_an_absent_players_seat_can_be_freed_and_the_game_goes_on() {
    let mut server = Server::new();
    let code = server.full_room();
    server.play("445");
    assert_eq!(server.wish(0, Wish::Unseat), Err(Reason::OpponentConnected));
    server.disconnect(1);
    assert_eq!(server.wish(2, Wish::Unseat), Err(Reason::NotSeated));
    server.wish(0, Wish::Unseat).unwrap();
    server.join(3, code).unwrap();
    let room = server.room(3);
    assert_eq!(
        (room.you, &*room.game.to_string()),
        (Some(Seat::Second), "445")
    );
}

#[test]
fn a_newcomer_inherits_no_result_and_no_score() {
    let mut server = Server::new();
    let code = server.full_room();
    server.play("12121232");
    server.send(1, FromClient::Leave).unwrap();
    assert_eq!(server.room(0).wins, [0, 1]);
    server.join(3, code).unwrap();
    let room = server.room(3);
    assert_eq!(
        (room.wins, room.round, room.game.moves().len()),
        ([0, 0], 2, 0)
    );
}
