use super::*;

const HOUR: Duration = Duration::from_secs(60 * 60);

#[test]
fn only_the_creator_closes_a_room_and_everyone_hears() {
    let mut server = Server::new();
    let code = server.full_room();
    for id in [1, 2] {
        assert_eq!(server.send(id, FromClient::Close), Err(Reason::NotCreator));
    }
    server.send(0, FromClient::Close).unwrap();
    assert!(server.heard.values().all(|m| *m == FromServer::Closed));
    assert_eq!(server.join(1, code), Err(Reason::NoSuchRoom));
    assert!(server.disk.is_empty() && server.hub.created.is_empty());
}

#[test]
fn taking_the_creators_seat_does_not_make_one_the_creator() {
    let mut server = Server::new();
    let code = server.full_room();
    server.send(0, FromClient::Leave).unwrap();
    server.join(3, code).unwrap();
    assert_eq!(server.send(3, FromClient::Close), Err(Reason::NotCreator));
}

#[test]
fn a_room_ends_when_both_players_have_left() {
    let mut server = Server::new();
    server.full_room();
    server.send(0, FromClient::Leave).unwrap();
    assert_eq!(server.disk.len(), 1);
    server.send(1, FromClient::Leave).unwrap();
    assert_eq!(server.heard[&2], FromServer::Closed);
    assert!(server.disk.is_empty());
}

#[test]
fn a_room_expires_a_day_after_its_last_visitor_even_across_a_restart() {
    let mut server = Server::new();
    let code = server.create(0).unwrap();
    server.wait(HOUR / 2);
    server.disconnect(0);
    server.wait(12 * HOUR);
    server.restart();
    server.wait(12 * HOUR - Duration::from_secs(1));
    assert_eq!(server.disk.len(), 1);
    server.wait(Duration::from_secs(1));
    assert!(server.disk.is_empty());
    assert_eq!(server.join(0, code), Err(Reason::NoSuchRoom));
    assert_eq!(server.hub.limiters.len(), 1);
    server.wait(HOUR);
    assert!(server.hub.limiters.is_empty());
}

#[test]
fn a_quiet_room_with_someone_in_it_outlives_a_killed_server() {
    let mut server = Server::new();
    let code = server.create(0).unwrap();
    server.wait(48 * HOUR);
    server.restart();
    server.wait(HOUR);
    assert_eq!(server.join(0, code), Ok(()));
}
