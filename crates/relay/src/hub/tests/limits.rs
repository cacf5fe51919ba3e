use super::*;

#[test]
fn a_full_server_opens_no_room_until_one_ends() {
    let rooms = 2;
    let mut server = Server::with(Limits {
        rooms,
        ..Limits::default()
    });
    let code = server.create(0).unwrap();
    server.create(1).unwrap();
    assert_eq!(server.create(2), Err(Reason::TooManyRooms));
    assert_eq!(server.create(0), Ok(code));
    server.send(0, FromClient::Close).unwrap();
    assert!(server.create(2).is_ok());
}

#[test]
fn one_address_opens_120_rooms_and_then_two_a_minute() {
    let mut server = Server::new();
    let opened =
        |server: &mut Server, ids| (ids..ids + 200).flat_map(|id| server.create(id)).count();
    assert_eq!(opened(&mut server, 0), 120);
    assert_eq!(server.create(999), Err(Reason::TooManyRooms));
    server.hub.connect(1000, ELSEWHERE);
    assert!(server.create(1000).is_ok());
    server.wait(Duration::from_secs(60));
    assert_eq!(opened(&mut server, 200), 2);
}

#[test]
fn a_room_takes_50_watchers_and_still_lets_its_own_people_back() {
    let mut server = Server::new();
    let code = server.full_room();
    assert_eq!((3..99).flat_map(|id| server.join(id, code)).count(), 49);
    assert_eq!(server.join(99, code), Err(Reason::RoomFull));
    assert_eq!(server.join_as(100, 1, code), Ok(()));
    assert_eq!(server.join_as(101, 2, code), Ok(()));
    assert_eq!(server.room(0).watchers, 50);
    server.disconnect(3);
    assert_eq!(server.join(99, code), Ok(()));
}

#[test]
fn a_fifth_connection_of_one_token_closes_the_oldest() {
    let mut server = Server::new();
    let code = server.create(0).unwrap();
    (1..4).for_each(|id| server.join_as(id, 0, code).unwrap());
    assert!(server.hung_up.is_empty());
    server.join_as(4, 0, code).unwrap();
    assert_eq!(server.hung_up, [0]);
}

#[test]
fn a_guesser_learns_nothing_after_60_guesses_and_keeps_nobody_from_their_seat() {
    let mut server = Server::new();
    let code = server.full_room();
    let wrong = Code::from_random(0);
    for id in 100..160 {
        assert_eq!(server.join(id, wrong), Err(Reason::NoSuchRoom));
    }
    assert_eq!(server.join(9, wrong), Err(Reason::TooManyGuesses));
    assert_eq!(server.join(9, code), Err(Reason::TooManyGuesses));

    assert_eq!(server.join_as(3, 1, code), Ok(()));
    server.hub.connect(4, ELSEWHERE);
    assert_eq!(server.join(4, code), Ok(()));
    server.wait(Duration::from_secs(2));
    assert_eq!(server.join(9, code), Ok(()));
}

#[test]
fn a_cafe_of_a_hundred_can_all_mistype_once_and_play() {
    let mut server = Server::new();
    for host in (0..100).step_by(2) {
        let code = server.create(host).unwrap();
        let mistyped = server.join(host + 1, Code::from_random(0));
        assert_eq!(mistyped, Err(Reason::NoSuchRoom));
        assert_eq!(server.join(host + 1, code), Ok(()));
    }
}
