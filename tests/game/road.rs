//! The road to Lapsang, and plans in a study and a hint.

use std::{collections::BTreeSet, sync::LazyLock, sync::Mutex};

use accesskit::Role;
use bevy::prelude::KeyCode::{Escape, KeyH};
use connect_four::engine::{Book, Column, Game, Limits, Outcome, Player, Solver};

use crate::{
    daily::{MONDAY, on_day},
    screens::{Tour, tour_each_language, tour_each_look},
    table::{Machine, Table},
};

const ROAD: &str = "The road to Lapsang";
/// Red has a plan here, and needs several more moves to win.
const PLANNED: &str = "4444443265555237";

type Press = fn(&mut Table, &str);

/// Returns the columns whose outcome is a win, or those whose outcome is not, with the best first.
fn columns(game: &Game, is_win: bool) -> Vec<Column> {
    static SOLVER: LazyLock<Mutex<Solver>> = LazyLock::new(|| {
        let book = Book::from_bytes(Book::shipped_bytes()).unwrap();
        Mutex::new(Solver::new(1 << 22).unwrap().with_book(book))
    });
    let mut solver = SOLVER.lock().unwrap();
    let scores = solver.column_scores(game.position(), Limits::nodes(u64::MAX));
    let scored = scores.unwrap().into_iter().zip(Column::ALL);
    let mut scored = Vec::from_iter(scored.filter_map(|(score, column)| Some((score?, column))));
    scored.retain(|(score, _)| (score.outcome() == Outcome::Win) == is_win);
    scored.sort();
    scored.into_iter().rev().map(|(_, column)| column).collect()
}

impl Table {
    /// Returns a game with the discs that are on view, though not always in the order played.
    fn shown_game(&self) -> Game {
        Game::read(&self.rows()).unwrap()
    }

    fn open_step(&mut self, step: u8) {
        self.choose(&["Menu", "Learn", ROAD]);
        let name = format!("Step {step}: win in {}", step + 1);
        let mut names = self.names(Role::Button).into_iter();
        self.click(&names.find(|it| it.starts_with(&name)).unwrap());
    }

    /// Plays a move, and waits for the reply or the end.
    fn play_in_duel(&mut self, column: impl std::fmt::Display, press: Press) {
        let count = self.shown_game().history().len();
        press(self, &format!("Drop in column {column}"));
        self.wait_until(|table| {
            let game = table.shown_game();
            let is_done = table.shows_text("Well done!");
            is_done || game.status().is_over() || game.history().len() == count + 2
        });
    }

    /// Returns the move of a pupil who has no solver and no sight, and does as the card says.
    fn taught_column(&self, reply: Option<String>) -> String {
        let (game, heard) = (self.shown_game(), self.announced());
        let threats = c4_coach::Threat::all(game.position());
        let four = |player| {
            let landing = |column| game.check(game.position().to_move(), column).ok()?.cell();
            let mut own = threats.iter().filter(|threat| threat.player == player);
            let open = own.find(|threat| landing(threat.cell.column) == Some(threat.cell));
            open.map(|threat| threat.cell.column.to_string())
        };
        let named = |words: &str| {
            let mut all = ('1'..='7').map(String::from);
            all.find(|column| self.mentions(&format!("{words} {column}.")))
        };
        let after = |words: String| {
            let rests = heard.split(&words).skip(1);
            Vec::from_iter(rests.map(|rest| rest[..1].to_owned()))
        };
        let mut numbers = (1..=9).map(|number| after(format!("Number {number} in column ")));
        let pupil = game.position().to_move();
        named("play column")
            .or(four(pupil))
            .or(four(pupil.opponent()))
            .or(named("Otherwise play in column"))
            .or(numbers
                .find(|open| open.len() == 1)
                .and_then(|mut open| open.pop()))
            .or(after("Ring in column ".into()).pop())
            .or(reply.filter(|_| self.mentions("answer in the same column")))
            .unwrap_or_else(|| panic!("nothing is taught after {game}: {heard}"))
    }

    fn win_as_taught(&mut self, press: Press) {
        let mut reply = None;
        while !self.shown_game().status().is_over() {
            let before = self.shown_game().position();
            self.play_in_duel(self.taught_column(reply), press);
            let after = self.shown_game();
            let mut theirs = after
                .discs()
                .iter()
                .filter(|it| it.player != before.to_move());
            let new = theirs.find(|disc| before.disc_at(disc.cell).is_none());
            reply = new.map(|disc| disc.cell.column.to_string());
        }
        assert!(self.shows_text("Well done!"));
    }

    fn win_by_solver(&mut self) {
        while !self.shows_text("Well done!") {
            self.play_in_duel(columns(&self.shown_game(), true)[0], Table::click);
        }
    }

    /// Plays a move that lets the win go, and waits until it is stopped.
    fn let_the_win_go(&mut self) {
        self.type_text(&columns(&self.shown_game(), false)[0].to_string());
        self.wait_until(|table| table.has_button("Try again"));
    }

    fn has_one_to_go_over(&mut self) -> bool {
        self.choose(&["Menu", "Learn", ROAD]);
        let has_one = self.mentions("To go over today");
        self.click("Close");
        has_one
    }
}

fn phone() -> Table {
    let mut table = Table::new();
    table.resize(360.0, 640.0, 3.0);
    table
}

#[test]
fn every_step_is_won_by_doing_what_is_said() {
    let mut table = phone();
    table.choose_game("PopOut");
    table.open_step(1);
    for step in 1..=20 {
        assert!(table.shows_text(&format!("Step {step}: win in {}", step + 1)));
        assert_eq!(table.is_empty(), step == 20);
        let press: Press = if step % 8 == 2 {
            Table::tab_to
        } else {
            Table::reader_clicks
        };
        table.win_as_taught(press);
        press(
            &mut table,
            if step < 20 {
                "Next step"
            } else {
                "Play a game"
            },
        );
    }
    assert!(table.is_empty() && table.moves().is_empty());
    assert!(table.score().contains("Lapsang (Yellow)"));
}

#[test]
fn a_move_that_lets_the_win_go_is_stopped_and_explained_and_the_next_touch_is_the_next_try() {
    let mut table = phone();
    table.open_step(3);
    let start = table.shown_game();
    table.let_the_win_go();
    assert!(table.mentions("Yellow") || table.mentions("draw"));
    table.pass(5.0);
    assert_eq!(
        table.shown_game().history().len(),
        start.history().len() + 1
    );
    table.type_text(&columns(&start, true)[0].to_string());
    table.wait_until(|table| table.shown_game().history().len() == start.history().len() + 2);
    table.win_by_solver();
}

#[test]
fn a_slower_win_is_accepted() {
    let mut table = phone();
    table.open_step(2);
    for _ in 0..24 {
        if let [_, .., slowest] = columns(&table.shown_game(), true)[..] {
            table.play_in_duel(slowest, Table::click);
            return table.win_by_solver();
        }
        table.choose(&[ROAD, "Step 2: win in 3"]);
    }
    panic!("no position has two wins");
}

#[test]
fn the_plan_falls_away_once_a_step_is_won_and_only_a_win_without_help_has_a_star() {
    let mut table = phone();
    table.open_step(4);
    let first = table.shown_game();
    assert!(table.mentions("Win if you can."));
    table.win_by_solver();
    table.click("Again");
    assert!(table.shown_game() != first && !table.mentions("Win if you can."));
    table.press(&[KeyH]);
    assert!(table.mentions("Win if you can."));
    table.win_by_solver();
    assert!(table.shows_text("Win it without help for a star"));
    table.click("Again");
    table.win_by_solver();
    let mut table = table.restart();
    table.choose(&["Menu", "Learn", ROAD]);
    assert!(table.has_button("Step 4: win in 5, with a star"));
}

#[test]
fn lapsang_does_not_always_make_the_same_defence() {
    let mut table = Table::new();
    let replies = BTreeSet::from_iter((0..6).map(|_| {
        table.open_step(18);
        table.play_in_duel(4, Table::click);
        table.shown_game().to_string()
    }));
    assert!(replies.len() > 2, "{replies:?}");
}

#[test]
fn a_missed_position_comes_back_further_apart_and_a_wrong_date_cannot_hide_it() {
    let machine = Machine::default();
    let mut table = on_day(&machine, MONDAY);
    table.open_step(2);
    let missed = table.shown_game();
    table.let_the_win_go();
    table.press(&[Escape]);
    // On the third of these days the clock is a year ahead.
    for (day, next_gap) in [(1, 3), (4, 7), (400, 16), (12, 35)] {
        let mut table = on_day(&machine, MONDAY + day);
        table.choose(&["Menu", "Learn", ROAD, "To go over today, 1"]);
        assert_eq!(table.shown_game(), missed);
        table.win_by_solver();
        assert!(!on_day(&machine, MONDAY + day + next_gap - 1).has_one_to_go_over());
        assert!(on_day(&machine, MONDAY + day + next_gap).has_one_to_go_over());
    }
}

#[test]
fn a_step_survives_a_reload_and_leaves_the_tables_game_alone() {
    let mut table = Table::after("17");
    table.open_step(9);
    table.play_in_duel(table.taught_column(None), Table::click);
    let mut reloaded = table.restart();
    assert_eq!(reloaded.names(Role::GridCell), table.names(Role::GridCell));
    reloaded.win_by_solver();
    reloaded.click("Done");
    assert!(reloaded.restart().shows_game("17"));
}

#[test]
fn a_step_waits_beneath_a_study_through_a_reload() {
    let file = include_str!("fixtures/road-1.toml");
    let mut table = Table::on(&Machine::with_file("game.road.toml", file));
    table.choose(&["Menu", "Study a position"]);
    let mut table = table.restart();
    table.click("Done");
    assert!(table.shows_text("Step 13: win in 14") && table.shows_game("45244522"));
}

#[test]
fn the_key_for_a_new_game_does_not_throw_a_step_away() {
    let file = include_str!("fixtures/road-1.toml").replace("start = 8", "start = 6");
    let mut table = Table::on(&Machine::with_file("game.road.toml", file));
    table.type_text("n");
    assert!(table.shows_game("45244522"));
}

#[test]
fn a_hint_takes_back_a_stopped_move_and_says_the_open_numbers() {
    let file =
        include_str!("fixtures/road-1.toml").replace("is_guided = true", "is_guided = false");
    let mut table = Table::on(&Machine::with_file("game.road.toml", file));
    table.let_the_win_go();
    table.press(&[KeyH]);
    assert!(table.shows_game("45244522"));
    assert!(table.announced().contains("Number 1 in column 1"));
}

#[test]
fn a_shop_that_withholds_the_computer_has_no_road() {
    for (file, has_road) in [("", true), ("modes = ['hints']", false)] {
        let mut table = Table::kiosk(file);
        table.choose(&["Menu", "Learn"]);
        assert_eq!(table.mentions(ROAD), has_road);
    }
}

#[test]
fn the_stored_step_opens_and_a_false_plan_in_it_is_not_shown() {
    let file = include_str!("fixtures/road-1.toml");
    let open = |file: String| Table::on(&Machine::with_file("game.road.toml", file));
    let false_plan = file.replace("red:b6g4g2a1,", "red:c1,b6g4g2a1,");
    for file in [file.into(), false_plan] {
        let table = open(file);
        assert!(table.shows_text("Step 13: win in 14"));
        let names = Vec::from_iter(table.tree().iter().map(|seen| seen.name().to_owned()));
        assert!(names.contains(&"Row 1, column 2: empty, number 1".into()));
        assert!(!names.contains(&"Row 6, column 3: empty, number 1".into()));
    }
}

#[test]
fn the_road_moves_to_another_device() {
    let progress = include_str!("fixtures/progress-3-road.toml");
    let file = Table::on(&Machine::with_file("progress.toml", progress)).save_everything();
    let mut table = on_day(&Machine::default(), MONDAY);
    table.import_everything(&file);
    table.choose(&["Menu", "Learn", ROAD]);
    assert!(table.has_button("Step 1: win in 2, with a star"));
    assert!(table.has_button("Step 2: win in 3, Done"));
    table.click("To go over today, 1");
    assert!(table.shows_game("4455"));
}

#[test]
fn each_line_of_the_opening_leads_to_a_win() {
    let mut table = Table::new();
    for line in [
        "The tower",
        "The edge",
        "The gap",
        "The neighbour",
        "The lid",
    ] {
        table.choose(&["Menu", "Learn", ROAD, "The opening", line]);
        assert!(table.mentions(&format!("{line}: play column")));
        table.win_as_taught(Table::click);
    }
}

fn study_plan(table: &mut Table) {
    table.paste(PLANNED);
    table.follow(&["menu", "study"]);
    table.wait_until(|table| table.offers("show-plan"));
    table.follow(&["show-plan"]);
}

#[test]
fn a_study_offers_a_plan_to_win_with_or_to_try_to_beat_and_done_returns_to_it() {
    let ways: [Press; 2] = [Table::tab_to, Table::reader_clicks];
    for press in ways {
        let mut table = phone();
        study_plan(&mut table);
        assert!(table.shows_text("Red has a sure plan"));
        press(&mut table, "Win with it");
        table.win_as_taught(press);
        press(&mut table, "Try to beat it");
        table.wait_until(|table| table.shown_game().position().to_move() == Player::Yellow);
        while !table.shown_game().status().is_over() {
            table.play_in_duel(columns(&table.shown_game(), false)[0], press);
        }
        assert!(table.shows_text("The plan held"));
        press(&mut table, "Done");
        assert!(table.shows_game(PLANNED) && table.has_button("Next move"));
    }
}

#[test]
fn a_hint_in_a_won_game_offers_the_plan_and_the_game_waits() {
    let mut table = phone();
    table.paste("45244522");
    table.give_help("Player 1");
    table.press(&[KeyH]);
    table.wait_until(|table| table.offers("show-plan"));
    table.follow(&["show-plan"]);
    table.win_by_solver();
    table.click("Done");
    assert!(table.shows_game("45244522") && table.has_button("New game"));
}

#[test]
fn no_plan_stops_the_clock_of_two_people() {
    for (limit, has_plan) in [("No timer", true), ("2 min", false)] {
        let mut table = Table::seated();
        table.set_timer(limit);
        table.type_text("45244522");
        table.give_help("Player 1");
        table.press(&[KeyH, KeyH]);
        table.wait_until(|table| {
            table.mentions("Try column") && table.offers("show-plan") == has_plan
        });
        table.settle();
        assert_eq!(table.offers("show-plan"), has_plan);
    }
}

#[test]
fn a_wrong_first_move_is_answered_with_the_opening() {
    let mut table = phone();
    table.open_step(20);
    table.click("Drop in column 1");
    table.wait_until(|table| table.offers("try-again"));
    assert!(table.mentions("Not that one.") && !table.mentions("by move"));
}

#[test]
fn a_study_of_a_step_or_a_lesson_blames_none_of_the_moves_that_built_it() {
    let ways: [fn(&mut Table); 2] = [|table| table.open_step(3), |table| table.click("Learn")];
    for open in ways {
        let mut table = phone();
        open(&mut table);
        table.choose(&["Menu", "Study a position"]);
        table.wait_until(|table| table.mentions("Red is winning"));
        assert!(
            !table.button("Previous move").is_enabled()
                && !table.button("Next mistake").is_enabled()
        );
    }
}

fn walk_the_road(tour: &mut Tour, settings: &str) {
    let machine = Machine::with_file(
        "progress.toml",
        include_str!("fixtures/progress-3-road.toml"),
    );
    machine.put_file("settings.toml", settings);
    machine.put_file("game.road.toml", include_str!("fixtures/road-1.toml"));
    let table = &mut on_day(&machine, MONDAY);
    tour.look(table, "a step with its plan");
    table.type_text(&columns(&"45244522".parse().unwrap(), false)[0].to_string());
    table.wait_until(|table| table.offers("try-again"));
    tour.look(table, "a stopped move");
    tour.visit(table, &["road"]);
    tour.visit(table, &["opening"]);
    tour.visit(table, &["line-beside"]);
    table.follow(&["done"]);
    study_plan(table);
    tour.look(table, "a plan");
    table.follow(&["beat-plan"]);
    for column in ('1'..='7').cycle().take(40) {
        table.type_text(&column.to_string());
        table.pass(1.0);
    }
    assert!(table.offers("step-again"));
    tour.look(table, "a plan that held");
    tour.visit(table, &["menu", "learn", "lesson-read-plan"]);
    tour.visit(table, &["menu", "learn", "lesson-owners"]);
    table.follow(&["done"]);
    let last_move = include_str!("fixtures/road-1.toml").replace("45244522", "11223377");
    machine.put_file("game.road.toml", last_move);
    let table = &mut table.restart();
    table.type_text("4");
    tour.look(table, "a step that is won");
}

#[test]
fn the_road_and_a_plan_suit_every_size() {
    tour_each_look(walk_the_road);
}

#[test]
fn nothing_beside_the_board_scrolls_on_the_road() {
    tour_each_language(walk_the_road);
}
