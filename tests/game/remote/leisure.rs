//! Playing a friend at leisure: stepping away, coming back, and rooms that end meanwhile.

use std::time::Duration;

use super::{Server, friends, hear_together, play};
use crate::table::{DAY, Machine, Table};

const AS_YELLOW: &str = "You are Yellow. Your friend is connected.";
const ABSENT: &str = "Your friend is not connected.";

impl Table {
    #[track_caller]
    pub fn hear_button(&mut self, name: &str) {
        self.hear(|table| table.has_button(name));
    }

    /// Presses a button once it is there, and waits to be in the room that it leads to.
    #[track_caller]
    pub fn return_by(&mut self, name: &str) {
        self.hear_button(name);
        self.click(name);
        self.hear(|table| table.has_button("Step away") && !table.mentions("onnecting"));
    }

    /// Plays a move in a room, and waits until the server has taken it.
    #[track_caller]
    pub fn play_in_room(&mut self, column: char) {
        let moves = format!("{}{column}", self.moves());
        self.type_text(&column.to_string());
        self.hear(|table| table.moves() == moves);
    }
}

#[test]
fn a_friends_move_win_or_resignation_is_shown_beside_the_computer_and_after_a_closed_tab() {
    let acts: [(fn(&mut Table), &str, &[&str]); 3] = [
        (|host| host.play_in_room('7'), "Your turn", &[]),
        (
            |host| host.play_in_room('1'),
            "You lost",
            &["<b>Mei |  | 1-0 | 1212121"],
        ),
        (
            |host| {
                host.choose(&["Resign", "Resign"]);
                host.hear_text("Red has resigned.");
            },
            "You won",
            &["<b>Mei |  | 0-1 | 121212"],
        ),
    ];
    let server = Server::new();
    for ((act, news, games), is_closed) in
        acts.into_iter().flat_map(|act| [(act, false), (act, true)])
    {
        let (mut tables, _) = friends(&server);
        play(&mut tables, "121212");
        let [mut host, mut guest] = tables;
        guest.click("Step away");
        guest.choose_tea("Milk");
        guest.type_text("4");
        guest.wait_for_turn();
        let (own_game, machine) = (guest.moves(), guest.machine.clone());
        assert!(guest.has_button("Their turn · <b>Mei"));
        host.hear_text(ABSENT);
        let guest = (!is_closed).then_some(guest);
        act(&mut host);
        let (mut guest, news) = (
            guest.unwrap_or_else(|| Table::on(&machine)),
            format!("{news} · <b>Mei"),
        );
        guest.hear_button(&news);
        assert_eq!(
            (guest.announced(), guest.moves()),
            (news.clone(), own_game.clone())
        );
        guest.return_by(&news);
        assert_eq!(guest.moves(), host.moves());
        guest.click("Step away");
        assert_eq!(
            (guest.moves(), guest.has_button(&news)),
            (own_game, games.is_empty())
        );
        assert!(machine.listed_games() == games && host.machine.listed_games() == games);
    }
}

#[test]
fn three_games_with_three_friends_are_finished_over_ten_days_and_a_restart() {
    let mut server = Server::new();
    let own = server.page().machine;
    let friends = ["Ana", "Ben", "Cy"].map(|name| {
        let (mut table, mut friend) = (Table::on(&own), server.page());
        friend.choose(&["Menu", "Play on two devices", "Your name"]);
        friend.type_text(name);
        friend.click("Close");
        friend.paste(&table.invite());
        hear_together(&mut [&mut table, &mut friend], |both| {
            both.iter().all(|one| one.has_button("Resign"))
        });
        table.click("Step away");
        (name, friend.machine)
    });
    for (day, moves) in ["1", "2", "", "1", "2", "", "", "1", "2", "1"]
        .into_iter()
        .enumerate()
    {
        own.state().local_time += DAY;
        if day == 5 {
            server.stop();
            server.start();
        }
        let mut table = Table::on(&own);
        for (name, machine) in &friends {
            if moves == "1" {
                table.choose(&["Menu", "Play on two devices", "Games with friends"]);
                table.return_by(&format!("Your turn · {name}"));
                table.play_in_room('1');
                table.click("Step away");
            } else if moves == "2" {
                let mut friend = Table::on(machine);
                friend.hear_text("Yellow's turn");
                friend.play_in_room('2');
            }
        }
    }
    for (place, (name, machine)) in friends.iter().enumerate() {
        Table::on(machine).hear_text("Red wins!");
        let game = format!(" | {name} | 1-0 | 1212121");
        assert!(machine.listed_games() == [&*game] && own.listed_games()[place] == game);
    }
    assert_eq!(own.listed_games().len(), 3);
}

#[test]
fn a_room_that_has_ended_says_so_and_its_moves_are_kept() {
    let mut server = Server::new();
    let (mut tables, _) = friends(&server);
    play(&mut tables, "4453");
    tables[1].click("Step away");
    let (machines, empty) = (
        tables.map(|table| table.machine),
        tempfile::tempdir().unwrap(),
    );
    server.stop();
    server.config.data = empty.path().into();
    server.start();
    Table::on(&machines[0]).hear(|table| table.mentions("Its moves are kept on this device"));
    let mut guest = Table::on(&machines[1]);
    guest.hear_button("Ended unfinished · <b>Mei");
    guest.click("Ended unfinished · <b>Mei");
    assert!(guest.moves() == "4453" && !guest.restart().mentions("Ended unfinished"));
}

#[test]
fn version_1_of_the_friends_file_opens_whole_and_an_ended_game_can_be_deleted() {
    let mut table = Table::on(&Machine::with_file(
        "friends.toml",
        include_str!("../fixtures/friends-1.toml"),
    ));
    let list = ["Menu", "Play on two devices", "Games with friends"];
    table.choose(&list);
    table.click("Ended unfinished · Mei");
    assert_eq!(table.moves(), "4453");
    table.choose(&list);
    table.click("Delete: Ended unfinished · Mei");
    let mut table = table.restart();
    table.choose(&list[..2]);
    assert!(!table.has_button(list[2]));
}

#[test]
fn a_seat_that_a_release_stored_is_found_again_and_its_secret_stays_behind() {
    let server = Server::new();
    let (mut tables, _) = friends(&server);
    play(&mut tables, "4");
    let seats = tables[1].machine.file("game.seats.toml");
    let mut table = Table::on(&Machine::with_file("room.seats.toml", &*seats));
    table.hear_button("Your turn · <b>Mei");
    let hosts_seats = tables[0].machine.file("game.seats.toml");
    let mut host = Table::on(&Machine::with_file("room.seats.toml", hosts_seats));
    host.return_by("Their turn · Your friend");
    assert!(host.score().starts_with("<b>Mei"));
    let token = &seats.split("token = \"").nth(1).unwrap()[..32];
    assert!(
        !table.save_everything().contains(token)
            && !table.machine.file("friends.toml").contains(token)
    );
}

#[test]
fn opening_a_link_in_a_room_steps_away_from_it() {
    let server = Server::new();
    let ([mut host, _guest], _) = friends(&server);
    for link in ["?moves=12", "?tea=1", "?puzzle=2026-12-30"] {
        host.paste(link);
        host.press(&[bevy::prelude::KeyCode::Escape]);
        host.return_by("Your turn · Your friend");
    }
}

#[test]
fn a_seat_is_named_by_a_touch_and_keeps_its_name_in_a_new_tab() {
    let server = Server::new();
    let ([mut host, mut guest], link) = friends(&server);
    guest.choose(&["You", "Your name"]);
    for letter in ["T", "o", "m"] {
        guest.type_text(letter);
    }
    hear_together(&mut [&mut host, &mut guest], |both| {
        both[0].score().contains("Tom (Yellow)")
    });
    guest.machine.state().files.remove("game.toml");
    let mut tab = Table::at(&guest.machine.window("game-2.toml"), &link);
    tab.hear_text(AS_YELLOW);
    assert!(tab.score().contains("Tom (Yellow)"));
}

#[test]
fn looking_at_an_invitation_takes_no_seat_for_good_but_a_touch_does() {
    let server = Server::new();
    for (is_touched, is_closed) in [(false, true), (false, false), (true, true)] {
        let mut host = server.page();
        let link = host.invite();
        let mut chat_app = Table::at(&server.page().machine, &link);
        chat_app.hear_text(AS_YELLOW);
        host.hear_button("Resign");
        if is_touched {
            chat_app.click("Step away");
            host.hear_text(ABSENT);
        }
        chat_app.machine.state().is_hidden = true;
        chat_app.update();
        let _hidden = (!is_closed).then_some(chat_app);
        host.hear(|table| !table.mentions("Your friend is connected"));
        let mut browser = Table::at(&server.page().machine, &link);
        browser.hear_text(if is_touched {
            "You are watching."
        } else {
            AS_YELLOW
        });
    }
}

#[test]
fn an_absent_friends_seat_can_be_offered_again() {
    let server = Server::new();
    let (mut tables, link) = friends(&server);
    play(&mut tables, "445");
    let ([mut host, old_phone], mut new_phone) = (tables, server.page());
    drop(old_phone);
    new_phone.paste(&link);
    new_phone.hear_text("You are watching.");
    host.hear(|table| table.mentions(ABSENT) && table.mentions("Watching: 1."));
    host.choose(&[
        "Your friend",
        "Offer the seat again",
        "Offer the seat again",
    ]);
    new_phone.hear_button("Take the free seat");
    new_phone.click("Take the free seat");
    new_phone.hear_text(AS_YELLOW);
    new_phone.play_in_room('5');
}

#[test]
fn a_stranger_in_a_winners_seat_has_won_nothing() {
    let server = Server::new();
    let (mut tables, link) = friends(&server);
    play(&mut tables, "12121232");
    let ([mut host, mut guest], mut stranger) = (tables, server.page());
    guest.choose(&["Leave", "Leave"]);
    hear_together(&mut [&mut host, &mut guest], |both| {
        both[0].mentions("has left")
    });
    stranger.paste(&link);
    stranger.hear_button("Resign");
    assert_eq!(stranger.score(), "You (Red) 0, <b>Mei (Yellow) 0, draws 0");
    assert!(stranger.machine.listed_games().is_empty() && host.machine.listed_games().len() == 1);
}

#[test]
fn whatever_waits_for_the_server_is_seen_and_can_be_withdrawn() {
    let mut server = Server::new();
    let (mut tables, _) = friends(&server);
    play(&mut tables, "44");
    let [mut host, _] = tables;
    server.stop();
    host.hear_text("Reconnecting…");
    host.type_text("u");
    assert!(host.mentions("Your request is waiting."));
    host.type_text("3");
    assert!(host.mentions("Your move in column 3 is waiting."));
    host.choose(&["Resign", "Resign"]);
    assert!(host.mentions("Your resignation is waiting."));
    host.click("Never mind");
    server.start();
    host.step(Duration::from_secs(20));
    host.hear_text(ABSENT);
    host.play_in_room('5');
}

#[test]
fn a_friends_question_is_put_in_true_words_and_reaches_a_review_that_outlasts_a_reload() {
    let server = Server::new();
    let (mut tables, _) = friends(&server);
    play(&mut tables, "1122");
    let [mut host, mut guest] = tables;
    assert!(!host.has_button("Rematch"));
    host.type_text("n");
    host.hear(|table| table.mentions("agree to abandon this game"));
    guest.hear(|table| table.mentions("asks to abandon this game"));
    host.choose(&["Resign", "Resign"]);
    guest.hear_button("Review");
    guest.click("Review");
    let mut guest = guest.restart();
    host.hear_text("Red has resigned.");
    host.type_text("u");
    guest.hear_text("Your friend asks to take back the resignation and play on.");
    assert!(guest.has_button("Done"));
    guest.click("Agree");
    guest.hear_text(AS_YELLOW);
}

#[test]
fn a_result_is_listed_though_the_winners_seat_was_taken_before_the_loser_came_back() {
    let server = Server::new();
    let (mut tables, link) = friends(&server);
    play(&mut tables, "1212123");
    let ([host, mut guest], mut stranger) = (tables, server.page());
    let machine = host.machine.clone();
    drop(host);
    guest.hear_text(ABSENT);
    guest.play_in_room('2');
    guest.choose(&["Leave", "Leave"]);
    stranger.paste(&link);
    hear_together(&mut [&mut guest, &mut stranger], |both| {
        both[1].has_button("Resign") || both[1].has_button("Take the free seat")
    });
    if stranger.has_button("Take the free seat") {
        stranger.click("Take the free seat");
    }
    stranger.hear_button("Resign");
    Table::on(&machine).hear_button("Resign");
    assert!(machine.listed_games()[0].ends_with("0-1 | 12121232"));
}

#[test]
fn news_of_a_move_a_question_or_a_departure_reaches_a_puzzle() {
    let server = Server::new();
    let (mut tables, _) = friends(&server);
    play(&mut tables, "44");
    let [mut host, mut guest] = tables;
    guest.choose(&["Step away", "Today's puzzle"]);
    assert!(!guest.mentions("<b>Mei"));
    host.play_in_room('5');
    guest.hear_button("Your turn · <b>Mei");
    host.type_text("u");
    guest.hear_button("A question · <b>Mei");
    host.choose(&["Leave", "Leave"]);
    hear_together(&mut [&mut host, &mut guest], |both| {
        both[1].has_button("Has left · <b>Mei")
    });
}

#[test]
fn a_game_whose_server_has_gone_can_be_deleted() {
    let mut server = Server::new();
    let ([mut host, _], _) = friends(&server);
    host.click("Step away");
    server.stop();
    let mut host = host.restart();
    host.choose(&["Menu", "Play on two devices", "Games with friends"]);
    host.hear_button("Delete: Your turn · Your friend");
    host.click("Delete: Your turn · Your friend");
    assert!(!host.restart().mentions("Your turn"));
}

#[test]
fn a_friends_question_and_its_answer_are_in_view_together_on_the_smallest_screens() {
    let server = Server::new();
    let (mut tables, _) = friends(&server);
    play(&mut tables, "44");
    let [mut host, mut guest] = tables;
    guest.type_text("u");
    host.hear_button("Agree");
    for (text_size, width, height) in [
        ("100%", 320.0, 480.0),
        ("200%", 320.0, 480.0),
        ("200%", 360.0, 640.0),
        ("200%", 375.0, 553.0),
    ] {
        host.resize(1280.0, 720.0, 1.0);
        host.switch_on("Easier to use", text_size);
        host.resize(width, height, 1.0);
        let mut labels = host.all(accesskit::Role::Label).into_iter();
        let question = labels
            .find(|label| label.name().starts_with("Your friend asks"))
            .unwrap();
        assert!(
            host.is_in_sight(&question) && host.is_in_sight(&host.button("Agree")),
            "{text_size} at {height}: {:?} in {:?}",
            question.rect,
            host.visible_area(question.entity)
        );
    }
}
