use c4_protocol::Seat;

use super::*;

fn connected(room: &Room) -> [Option<bool>; 2] {
    room.seats.clone().map(|seat| Some(seat?.connected))
}

#[test]
fn two_sit_and_the_rest_watch() {
    let mut server = Server::new();
    server.full_room();
    let seats = [0, 1, 2].map(|id| server.room(id).you);
    assert_eq!(seats, [Some(Seat::First), Some(Seat::Second), None]);
    assert_eq!(server.room(0).watchers, 1);
}

#[test]
fn a_seat_waits_for_its_token_and_others_see_it_come_and_go() {
    let mut server = Server::new();
    let code = server.full_room();
    server.disconnect(1);
    assert_eq!(connected(server.room(0)), [Some(true), Some(false)]);
    server.join(3, code).unwrap();
    assert_eq!(server.room(3).you, None);
    server.join_as(4, 1, code).unwrap();
    assert_eq!(server.room(4).you, Some(Seat::Second));
    assert_eq!(connected(server.room(0)), [Some(true), Some(true)]);
    assert_eq!(server.room(0).revision, 0);
}

#[test]
fn the_end_of_an_old_connection_does_not_unseat_a_new_one() {
    let mut server = Server::new();
    let code = server.full_room();
    server.join_as(3, 1, code).unwrap();
    server.disconnect(1);
    assert_eq!(connected(server.room(0)), [Some(true), Some(true)]);
}

#[test]
fn a_repeated_create_opens_one_room_even_across_a_restart() {
    let mut server = Server::new();
    let code = server.create(0).unwrap();
    assert_eq!(server.create(0), Ok(code));
    server.restart();
    assert_eq!(server.create_as(1, 0), Ok(code));
    assert_ne!(server.create(2).unwrap(), code);
    assert_eq!(server.disk.len(), 2);
}

#[test]
fn a_connection_is_in_one_room_at_a_time() {
    let mut server = Server::new();
    server.full_room();
    server.create(1).unwrap();
    assert_eq!(connected(server.room(0)), [Some(true), Some(false)]);
}

#[test]
fn leaving_frees_the_seat_in_every_tab_and_on_the_disk() {
    let mut server = Server::new();
    let code = server.full_room();
    server.join_as(3, 1, code).unwrap();
    server.send(1, FromClient::Leave).unwrap();
    assert_eq!(
        [1, 3].map(|id| &server.heard[&id]),
        [&FromServer::Closed; 2]
    );
    assert_eq!(connected(server.room(0)), [Some(true), None]);
    assert_eq!(server.send(3, FromClient::Leave), Err(Reason::NotJoined));
    server.restart();
    server.join(4, code).unwrap();
    assert_eq!(server.room(4).you, Some(Seat::Second));
}

#[test]
fn a_pong_tells_the_revision() {
    let mut server = Server::new();
    server.create(0).unwrap();
    for (id, revision) in [(0, Some(0)), (1, None)] {
        server.send(id, FromClient::Ping).unwrap();
        assert_eq!(server.heard[&id], FromServer::Pong { revision });
    }
}
