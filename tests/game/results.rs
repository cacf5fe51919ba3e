//! From sitting down to the next game: the teas, their ticks, and where a result leads.

use accesskit::Role;

use crate::{
    layout::SCREENS,
    table::{DRAW, Table},
};

const TEAS: [&str; 8] = [
    "Milk",
    "Chamomile",
    "Mint",
    "Jasmine",
    "Oolong",
    "Earl Grey",
    "Assam",
    "Lapsang",
];

impl Table {
    pub fn ticked_teas(&mut self) -> Vec<&'static str> {
        self.choose(&["Menu", "Computer"]);
        let is_ticked = |tea: &&str| self.button(tea).name().ends_with(", beaten");
        let ticked = TEAS.into_iter().filter(is_ticked).collect();
        self.click("Close");
        ticked
    }

    /// One touch, with no scrolling first.
    fn touch_in_sight(&mut self, name: &str) {
        let button = self.button(name);
        assert!(self.is_in_sight(&button), "{name} at {:?}", button.rect);
        self.pass(0.5);
        self.tap(button.rect.center());
    }

    pub fn beat_milk(&mut self) {
        self.play_out();
        assert!(self.shows_text("You beat Milk"));
    }
}

/// Mint takes over a colour before the last of `moves`.
fn ended_against_mint(mint: &str, moves: &str) -> Table {
    let (mut table, (before, last)) = (Table::new(), moves.split_at(moves.len() - 1));
    table.set_up_against("Mint", mint, before);
    table.type_text(last);
    table.wait_until(|table| table.has_button("Rematch"));
    table
}

#[test]
fn two_touches_start_a_game_against_any_tea() {
    for (tea, level) in TEAS.into_iter().zip(1..) {
        let mut table = Table::new();
        table.touch_in_sight("Play the computer");
        table.touch_in_sight(tea);
        assert!(table.has_button(&format!("{tea}, Yellow · level {level}")));
        assert_eq!(
            (table.dialog(), table.open_columns()),
            ("".into(), "1234567".into())
        );
    }
}

#[test]
fn the_computer_and_todays_puzzle_are_one_touch_away_on_every_screen() {
    let mut table = Table::new();
    for (width, height, ratio) in SCREENS {
        table.resize(width, height, ratio);
        table.touch_in_sight("Today's puzzle");
        assert!(table.mentions("to play and win in"));
        table.click("Done");
        table.touch_in_sight("Play the computer");
        assert_eq!(table.dialog(), "Choose a tea");
        table.click("Close");
    }
}

#[test]
fn a_result_names_the_winner_and_has_its_ways_on_in_sight_on_every_screen() {
    let mut two_people = Table::after("1212121");
    two_people.name_seat("Player 1", "Ana");
    for (mut table, title, next) in [
        (two_people, "Ana has won", None),
        (Table::after(DRAW), "Evenly matched", None),
        (
            ended_against_mint("Yellow", "1212121"),
            "You beat Mint",
            Some("Next: Jasmine"),
        ),
        (
            ended_against_mint("Red", "1212121"),
            "This one goes to Mint",
            Some("Milder: Chamomile"),
        ),
        (
            ended_against_mint("Red", DRAW),
            "As good as Mint",
            Some("Next: Jasmine"),
        ),
    ] {
        assert!(table.names(Role::Label).contains(&title.into()), "{title}");
        let mut hidden = Vec::new();
        for (width, height, ratio) in SCREENS {
            table.resize(width, height, ratio);
            let ways = ["Rematch", "Review"].into_iter().chain(next);
            let ways = ways.filter(|way| !table.is_in_sight(&table.button(way)));
            hidden.extend(ways.map(|way| (way, width, height)));
        }
        assert_eq!(hidden, [], "{title}");
    }
}

#[test]
fn one_touch_leads_from_a_result_to_the_next_tea_a_rematch_or_the_review() {
    let after = |way| {
        let mut table = ended_against_mint("Yellow", "1212121");
        table.touch_in_sight(way);
        table
    };
    let next = after("Next: Jasmine");
    assert!(next.is_empty());
    assert_eq!(next.score(), "You (Red) 0, Jasmine (Yellow) 0, draws 0");
    assert_eq!(
        after("Rematch").score(),
        "Mint (Red) 0, You (Yellow) 1, draws 0"
    );
    let mut review = after("Review");
    assert!(!review.has_button("Rematch"));
    review.wait_until(|table| table.has_button("Try it again"));
}

#[test]
fn a_tea_that_is_beaten_without_help_is_ticked_for_good() {
    let mut table = Table::new();
    table.choose_tea("Milk");
    table.beat_milk();
    assert!(table.mentions("1 of 8 teas beaten"));
    assert_eq!(table.restart().ticked_teas(), ["Milk"]);
}

#[test]
fn a_hint_an_undo_a_seats_help_or_a_position_that_was_set_up_earns_no_tick() {
    let helps: [fn(&mut Table); 5] = [
        |table| {
            table.click("Hint");
            table.wait_until(|table| table.mentions("column"));
            table.settle();
        },
        |table| table.type_text("4u"),
        |table| table.give_help("You"),
        |table| {
            table.paste("121212");
            table.hand_over("Yellow");
        },
        |table| table.set_up_against("Milk", "Yellow", "121212"),
    ];
    for (index, help) in helps.into_iter().enumerate() {
        let mut table = Table::new();
        table.choose_tea("Milk");
        help(&mut table);
        let mut table = table.restart();
        table.beat_milk();
        assert!(
            table.mentions("Win without help for a tick"),
            "help {index}"
        );
        assert_eq!(table.ticked_teas(), [""; 0]);
    }
}

#[test]
fn a_game_keeps_its_opponent_however_it_is_come_back_to() {
    for reloads in [false, true] {
        let mut table = Table::after("121212");
        table.choose_tea("Lapsang");
        let mut table = if reloads { table.restart() } else { table };
        table.type_text("u1");
        assert!(table.shows_text("Player 1 has won"));
        assert!(table.ticked_teas().is_empty());
    }
}

#[test]
fn a_score_outlasts_a_tea_that_was_touched_by_mistake() {
    let mut table = Table::after("1212121");
    table.choose_tea("Milk");
    table.choose(&["Two people", "Drop in column 4"]);
    assert_eq!(
        table.score(),
        "Player 1 (Red) 1, Player 2 (Yellow) 0, draws 0"
    );
}

#[test]
fn a_tea_offers_to_answer_a_lone_first_disc_and_can_be_beaten_for_a_tick() {
    let mut table = Table::new();
    table.choose_tea("Milk");
    table.choose(&["Two people", "Drop in column 4", "Let a tea answer"]);
    table.wait_for_turn();
    assert!(table.moves().starts_with('4') && table.moves().len() == 2);
    table.beat_milk();
    assert!(table.mentions("“Oops, I spilled!”") && table.ticked_teas() == ["Milk"]);
    assert!(!Table::after("44").has_button("Let a tea answer"));
}

#[test]
fn beating_lapsang_is_an_occasion() {
    let mut table = Table::new();
    table.set_up_against("Lapsang", "Yellow", "121212");
    table.type_text("1");
    assert!(table.shows_text("Perfect! You beat Lapsang"));
    table.click("Rematch");
    assert_eq!(table.score(), "You (Red) 1, Lapsang (Yellow) 0, draws 0");
}

#[test]
fn a_child_picks_an_animal_before_the_first_disc_and_keeps_it_when_the_colours_swap() {
    let mut table = Table::new();
    table.resize(360.0, 640.0, 1.0);
    table.touch_in_sight("Player 1");
    table.choose(&["Rabbit", "Close"]);
    table.type_text("1212121");
    assert!(table.shows_text("Rabbit has won"));
    table.choose(&["Menu", "My games"]);
    assert!(table.mentions("Winner: Rabbit"));
    table.choose(&["Close", "Rematch"]);
    assert_eq!(
        table.restart().score(),
        "Player 2 (Red) 0, Rabbit (Yellow) 1, draws 0"
    );
}

#[test]
fn a_control_keeps_its_place_through_a_win_and_four_undos() {
    let mut table = Table::new();
    table.resize(360.0, 560.0, 1.0);
    table.give_help("Player 1");
    table.type_text("12");
    let places = |table: &Table| {
        ["Undo", "Redo", "Hint", "New game", "Menu"].map(|name| table.button(name).rect)
    };
    let before = places(&table);
    for keys in ["12121", "u", "uuuuuu", "y"] {
        table.type_text(keys);
        assert_eq!(places(&table), before, "{keys}");
    }
}

#[test]
fn a_long_name_is_cut_short_and_never_broken() {
    let mut table = Table::new();
    table.resize(390.0, 664.0, 1.0);
    table.name_seat("Player 1", "Bartholomew");
    let height = table.button("Bartholomew").rect.height();
    assert!(table.mentions("Barthol") && height < 66.0, "{height}");
}

#[test]
fn a_tall_phone_has_its_spare_height_above_the_board() {
    let mut table = Table::new();
    table.resize(412.0, 912.0, 1.0);
    assert!(table.all(Role::Heading)[0].rect.min.y > 100.0);
    assert!(table.button("New game").rect.max.y > 860.0);
}
