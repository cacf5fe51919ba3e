//! A random walk over every feature at once, beside a plain model. After each step the board, the
//! score, the run and My games must be the model's.
//!
//! `WALKS=100 STEPS=1000` makes each of the two tests take that many walks of that length, and
//! `SEED` chooses the first.

mod model;

use std::env;

use accesskit::Role;
use bevy::prelude::KeyCode::{Escape, KeyM, Space};
use connect_four::engine::{Column, Game, Move, Player};

use self::model::{Model, Point};
use super::{Server, hear_together};
use crate::table::{DAY, Table};

const NAMES: [&str; 4] = ["Mei", "Tom", "Ana", "Zoë"];

struct Walk {
    table: Table,
    model: Model,
    rng: fastrand::Rng,
    /// A table at home has a server for rooms and a second window. A kiosk has neither.
    home: Option<(Server, Table)>,
    is_storage_full: bool,
    lineups: usize,
    /// The table of a friend with whom a game waits, and that game's Red.
    friend: Option<(Table, String)>,
    days: usize,
}

/// What a player sees, but for the clocks, and then the clocks in seconds.
type View = (Vec<String>, Vec<u32>);

fn view(table: &Table) -> View {
    let (mut names, mut clocks) = (Vec::new(), Vec::new());
    let roles = [Role::GridCell, Role::Status, Role::Button, Role::Label];
    let said = table.announcement().map(|seen| seen.entity);
    for seen in table.tree() {
        let time = seen
            .name()
            .rsplit(' ')
            .next()
            .and_then(|end| end.split_once(':'));
        match time.and_then(|(minutes, seconds)| {
            Some((minutes.parse::<u32>().ok()?, seconds.parse::<u32>().ok()?))
        }) {
            Some((minutes, seconds)) => clocks.push(minutes * 60 + seconds),
            None if roles.contains(&seen.role()) && Some(seen.entity) != said => {
                names.push(seen.name().into())
            }
            None => {}
        }
    }
    // The saving warning's Close button is ignored, because full storage may bring it at any step.
    names.retain(|name| name != "Close" || !table.alert().starts_with("Saving failed"));
    names.sort();
    (names, clocks)
}

/// The clock runs for a moment around each press, so the times may differ by that much.
#[track_caller]
fn assert_looks_the_same(before: &View, table: &Table) {
    let after = view(table);
    if before.1.iter().all(|&left| left > 3) {
        assert_eq!(before.0, after.0);
        let mut clocks = before.1.iter().zip(&after.1);
        assert!(
            clocks.all(|(old, new)| old.abs_diff(*new) <= 3),
            "{:?} became {:?}",
            before.1,
            after.1
        );
    }
}

impl Walk {
    fn new(seed: u64, is_kiosk: bool) -> Self {
        let server = (!is_kiosk).then(Server::new);
        let mut table = server
            .as_ref()
            .map_or_else(|| Table::kiosk(""), Server::page);
        if is_kiosk {
            table.open_owners_page();
            table.click("Close");
        }
        let mut walk = Self {
            home: server.map(|server| (server, table.beside("game-2.toml"))),
            table,
            model: Model::new(&NAMES),
            rng: fastrand::Rng::with_seed(seed),
            is_storage_full: false,
            lineups: 0,
            friend: None,
            days: 0,
        };
        walk.sit_down();
        walk
    }

    fn sit_down(&mut self) {
        self.table.start_queue(&NAMES);
        let limit = ["60 s", "2 min", "No timer"][self.rng.usize(..3)];
        self.table.set_timer(limit);
    }

    /// Picks a legal move, mostly in the mover's own column so that games are short.
    fn choose_move(&mut self) -> Option<Move> {
        let game = self.model.round().game();
        let mover = game.position().to_move();
        let own = Column::ALL[usize::from(mover == Player::Yellow)];
        // Links and the second window start in column 7, so no game of this table may.
        let others = Vec::from_iter(game.legal_moves().filter(|&it| it != Column::ALL[6].into()));
        let next = match self.rng.u8(..4) > u8::from(game.rules().has_pops()) {
            true => own.into(),
            false => self.rng.choice(others)?,
        };
        let is_open = !self.model.round().status().is_over();
        Some(next).filter(|&next| is_open && game.check(mover, next).is_ok())
    }

    fn play(&mut self, by_link: bool) {
        let Some(next) = self.choose_move() else {
            return;
        };
        let round = self.model.round();
        if by_link && round.is_under_way() && !round.has_tea {
            self.table.paste(&format!("?moves={}{next}", round.moves()));
        } else {
            self.table.make(next);
        }
        self.model.step(Some(next));
        if self.model.round().has_tea && !self.model.round().status().is_over() {
            self.table.wait_for_turn();
            let game: Game = self.table.moves().parse().unwrap();
            self.model.step(game.moves().last());
        }
    }

    fn play_face_to_face(&mut self) {
        self.table.switch_on("Look", "Face to face");
        self.play(false);
        self.table.switch_on("Look", "Face to face");
    }

    fn start_next_game(&mut self) {
        let round = self.model.round().clone();
        match (round.winner().filter(|_| !round.has_tea), self.rng.u8(..4)) {
            (Some(winner), 0 | 1) => {
                self.table.click(&format!("Next: {}", round.queue[0]));
                self.lineups += 1;
                self.model.begin(|next| {
                    let loser =
                        std::mem::replace(&mut next.names[1 - winner], next.queue.remove(0));
                    next.queue.push(loser);
                    // The newcomer moves first, which after a fair start is as Yellow.
                    (next.lineup, next.is_swapped) =
                        (self.lineups, (winner == 0) != next.is_fair());
                });
            }
            (Some(_), 2) => {
                self.table.click("Rematch");
                self.model.begin(|next| next.is_swapped ^= true);
            }
            _ => {
                self.table.type_text("n");
                let start = self.table.moves();
                assert_eq!(start != round.start, round.is_fair());
                self.model.begin(|next| next.start = start);
            }
        }
    }

    fn change_opponent(&mut self) {
        // The model's tea never moves first, as it may after a fair start.
        if self.model.round().is_fair() {
            self.change_game();
        }
        let has_tea = !self.model.round().has_tea;
        self.table.choose(&[
            "Menu",
            "Computer",
            if has_tea { "Milk" } else { "Two people" },
        ]);
        self.model
            .begin(|next| (next.has_tea, next.is_swapped) = (has_tea, false));
    }

    fn change_game(&mut self) {
        let games = ["", "", "4x4:", "9x9:", "popout:", "4x4-popout:"];
        let rules = games[self.rng.usize(..games.len())];
        self.table
            .choose_rules(rules.parse::<Game>().unwrap().rules());
        self.model.begin(|next| next.start = rules.into());
    }

    fn start_fairly(&mut self) {
        if !self.model.round().has_tea {
            self.table.choose_game("Fair start");
            self.model.begin(|next| next.start = self.table.moves());
            assert!(self.model.round().is_fair());
        }
    }

    fn open_link(&mut self) {
        let first = if self
            .model
            .round()
            .steps
            .starts_with(&[Some(Column::ALL[6].into())])
        {
            '6'
        } else {
            '7'
        };
        let moves = format!("{first}{}", self.rng.u8(3..6));
        self.table.paste(&moves);
        let steps = Vec::from_iter(moves.parse::<Game>().unwrap().moves().map(Some));
        if let Some(place) = self.model.continued_by(&moves) {
            self.model.go_back(Some(place));
            let new_moves = steps.into_iter().skip(self.model.round().shown);
            return new_moves.for_each(|step| self.model.step(step));
        }
        self.model.begin(|next| {
            (next.start, next.steps, next.shown) = (String::new(), steps, 2);
            (next.is_opened, next.has_tea) = (true, false);
        });
    }

    fn go_back(&mut self) {
        let ways = [
            "Back to your game",
            "Bring it back",
            "Back to the game before",
        ];
        let way = ways.into_iter().find(|way| self.table.has_button(way));
        assert!(
            way.is_some() || self.model.waiting().is_none(),
            "no way back"
        );
        if let Some(way) = way {
            self.table.click(way);
            self.model
                .go_back(self.model.waiting().filter(|_| way == ways[0]));
        }
    }

    fn reset_or_restore_score(&mut self) {
        let seat = self.model.round().names[0].clone();
        if self.model.points(Point::Counts) != [0; 3] {
            self.table.choose(&[&seat, "Reset the score", "Close"]);
            self.model.rescore(Point::Reset, Point::None);
            self.model.rescore(Point::Counts, Point::Reset);
        } else if self.model.points(Point::Reset) != [0; 3] {
            self.table.choose(&[&seat, "Bring the score back", "Close"]);
            self.model.rescore(Point::Reset, Point::Counts);
        }
    }

    /// Returns the lines of the stored games, but for the clocks and the note of help.
    fn stored(&self) -> Vec<String> {
        let names = Vec::from_iter(self.table.machine.state().files.keys().cloned());
        let is_of_games =
            |name: &&String| ["game.toml", "game.queue.toml", "games-1.txt"].contains(&&***name);
        let texts = names
            .iter()
            .filter(is_of_games)
            .map(|name| self.table.machine.file(name));
        let text = texts.collect::<String>();
        let lines = text
            .lines()
            .filter(|line| !line.contains("time") && !line.contains("help"));
        lines.map(String::from).collect()
    }

    fn reload(&mut self) {
        if !self.is_storage_full {
            let before = view(&self.table);
            self.table = self.table.restart();
            self.table.update();
            assert_looks_the_same(&before, &self.table);
        }
    }

    fn take_detour(&mut self) {
        let ways: [&[&str]; 5] = [
            &["Menu", "Puzzles", "Today's puzzle"],
            &["Menu", "Learn", "Block"],
            &["Menu", "Learn", "The road to Lapsang", "Step 5: win in 6"],
            &["Menu", "Study a position"],
            &[
                "Menu",
                "Study a position",
                "More",
                "Set up a position",
                "Drop in column 7",
            ],
        ];
        let (before, stored) = (view(&self.table), self.stored());
        // Only a classic position can be set up.
        let count = ways.len() - usize::from(!self.model.round().start.is_empty());
        for name in ways[self.rng.usize(..count)] {
            if self.table.has_button(name) {
                self.table.click(name);
            }
        }
        if self.table.dialog().is_empty() && !self.is_storage_full && self.rng.u8(..4) == 0 {
            let cells = self.table.names(Role::GridCell);
            self.table = self.table.restart();
            // A review goes on to its first mistake by itself.
            assert!(
                self.table.names(Role::GridCell) == cells || self.model.round().status().is_over()
            );
        }
        self.table.press(&[if self.table.dialog().is_empty() {
            Escape
        } else {
            KeyM
        }]);
        self.assert_unchanged(&before, &stored);
    }

    fn assert_unchanged(&self, before: &View, stored: &[String]) {
        assert_looks_the_same(before, &self.table);
        assert!(
            self.is_storage_full
                || before.1.iter().any(|&left| left <= 3)
                || stored == self.stored()
        );
    }

    /// Visits a room. In every other one a friend joins, moves are played, and the host resigns.
    fn visit_room(&mut self) {
        let Some((server, _)) = self.home.as_ref().filter(|_| !self.is_storage_full) else {
            return;
        };
        let (before, stored) = (view(&self.table), self.stored());
        let has_friend = self.rng.bool() && !self.model.round().is_fair();
        let link = self.table.invite();
        if has_friend {
            let (host, mut friend) = (&mut self.table, server.page());
            friend.paste(&link);
            hear_together(&mut [host, &mut friend], |both| {
                both[0].has_button("Resign")
            });
            let moves = format!("{}4", self.model.round().start);
            host.type_text("4");
            host.hear(|table| table.moves() == moves);
            host.choose(&["Resign", "Resign"]);
            host.hear_text("Red has resigned.");
            let name = &self.model.round().names[0];
            self.model
                .elsewhere
                .push(format!("{name} |  | 0-1 | {moves}"));
        }
        self.table.choose(&["Leave", "Leave"]);
        self.assert_unchanged(&before, &if has_friend { self.stored() } else { stored });
    }

    /// Plays a move and its reply in a game with a friend, and steps away from it.
    fn play_at_leisure(&mut self) {
        let Some((server, _)) = self.home.as_ref().filter(|_| !self.is_storage_full) else {
            return;
        };
        let table = &mut self.table;
        let (mut friend, red) = match self.friend.take() {
            Some(game) => {
                table.return_by("Your turn · Your friend");
                game
            }
            None if !self.model.round().start.is_empty() => return,
            None => {
                let mut friend = server.page();
                friend.paste(&table.invite());
                hear_together(&mut [table, &mut friend], |both| {
                    both.iter().all(|one| one.has_button("Resign"))
                });
                (friend, self.model.round().names[0].clone())
            }
        };
        table.play_in_room('5');
        if table.status() == "Red wins!" {
            self.model
                .elsewhere
                .push(format!("{red} |  | 1-0 | 5656565"));
            return table.choose(&["Leave", "Leave"]);
        }
        table.click("Step away");
        friend.hear_text("Yellow's turn");
        friend.play_in_room('6');
        table.hear_button("Your turn · Your friend");
        self.friend = Some((friend, red));
    }

    /// Comes back the next day, and keeps up the streak.
    fn solve_tomorrow(&mut self) {
        if self.home.is_none() || self.is_storage_full {
            return;
        }
        self.table.machine.state().local_time += DAY;
        self.table = self.table.restart();
        let round = self.model.round();
        let is_at_rest = round.shown == 0 || round.status().is_over();
        assert_eq!(
            self.table.has_button("Solve it"),
            is_at_rest && self.days > 0
        );
        self.table.solve_todays();
        self.days += 1;
        assert!(self.table.shows_text(&format!("Streak: {}", self.days)));
        self.table.press(&[Escape]);
    }

    /// A second window finishes a game at home. At a kiosk, the guests leave and others sit down.
    fn let_others_play(&mut self) {
        if let Some((_, window)) = self.home.as_mut().filter(|_| !self.is_storage_full) {
            window.type_text("n7676767");
            self.model.elsewhere.push(" |  | 1-0 | 7676767".into());
        } else if self.home.is_none() {
            self.table.pass(1821.0);
            self.table.press(&[Space, Escape]);
            self.table.settle();
            self.model = Model::new(&NAMES);
            self.sit_down();
        }
    }

    fn fill_or_free_storage(&mut self) {
        self.is_storage_full ^= true;
        if self.is_storage_full {
            return self.table.machine.fill_storage();
        }
        self.table.machine.free_storage();
        self.table.pass(11.0);
        if self.home.is_some() {
            self.table.choose(&["Menu", "My games", "Close"]);
        }
    }

    fn step(&mut self) -> &'static str {
        let is_over = self.model.round().status().is_over();
        let steps: [(u32, &str, fn(&mut Self)); 21] = [
            (if is_over { 0 } else { 500 }, "move", |walk| {
                walk.play(false)
            }),
            (20, "move by link", |walk| walk.play(true)),
            (
                if is_over { 300 } else { 15 },
                "next game",
                Self::start_next_game,
            ),
            (80, "undo", |walk| {
                walk.table.type_text("u");
                walk.model.undo();
            }),
            (40, "redo", |walk| {
                walk.table.type_text("y");
                walk.model.redo();
            }),
            (50, "undo and redo", Self::undo_and_redo),
            (10, "opponent", Self::change_opponent),
            (15, "game", Self::change_game),
            (8, "fair start", Self::start_fairly),
            (15, "link", Self::open_link),
            (40, "way back", Self::go_back),
            (15, "score", Self::reset_or_restore_score),
            (10, "wait", |walk| {
                _ = walk.table.pass(walk.rng.u8(5..70).into())
            }),
            (12, "detour", Self::take_detour),
            (8, "face to face", Self::play_face_to_face),
            (6, "reload", Self::reload),
            (3, "room", Self::visit_room),
            (8, "leisure", Self::play_at_leisure),
            (5, "tomorrow", Self::solve_tomorrow),
            (2, "others", Self::let_others_play),
            (
                if self.is_storage_full { 60 } else { 6 },
                "storage",
                Self::fill_or_free_storage,
            ),
        ];
        let mut roll = self.rng.u32(..steps.iter().map(|step| step.0).sum::<u32>());
        let is_chosen = |step: &(u32, _, _)| {
            roll.checked_sub(step.0)
                .inspect(|&rest| roll = rest)
                .is_none()
        };
        let (_, name, act) = steps.into_iter().find(is_chosen).unwrap();
        println!("{name} at {:?}", self.model.round().moves());
        act(self);
        name
    }

    /// An undo restarts the clock of a move that is itself undone, so clocks are compared only if
    /// there is nothing to redo.
    fn undo_and_redo(&mut self) {
        let (mut before, round) = (view(&self.table), self.model.round().clone());
        if self.model.undo() {
            self.model.redo();
            self.table.type_text("uy");
            if round.shown < round.steps.len() {
                before.1.retain(|&left| left <= 3);
            }
            assert_looks_the_same(&before, &self.table);
        }
    }

    fn check(&mut self, step: &str) {
        if self.table.mentions("ran out of time") && !self.model.round().status().is_over() {
            self.model.step(None);
        }
        let (table, model, round) = (&self.table, &self.model, self.model.round());
        let seen = (table.moves(), table.status(), table.score());
        let expected = (round.moves(), round.status().to_string(), model.score());
        assert_eq!(seen, expected, "the board or the score, after {step}");
        if !round.has_tea {
            let waiting = format!("Waiting: {}", round.queue.join(", "));
            let summary =
                Vec::from_iter([waiting].into_iter().chain(model.longest_run())).join(", ");
            let buttons = table.names(Role::Button);
            assert!(
                buttons.contains(&summary),
                "no {summary:?} after {step}, in {buttons:?}"
            );
        }
        if self.home.is_some() && !self.is_storage_full {
            let mut listed = table.machine.listed_games();
            listed.sort();
            assert_eq!(listed, model.my_games(), "My games, after {step}");
        }
    }
}

fn walk(is_kiosk: bool) {
    let number = |name, usual| env::var(name).map_or(usual, |text| text.parse().unwrap());
    let first = number("SEED", 1);
    for seed in first..first + number("WALKS", 1) {
        println!("seed {seed}");
        let mut walk = Walk::new(seed, is_kiosk);
        for _ in 0..number("STEPS", 500) {
            let step = walk.step();
            walk.check(step);
        }
    }
}

#[test]
fn every_feature_agrees_about_each_game_at_home() {
    walk(false);
}

#[test]
fn every_feature_agrees_about_each_game_at_a_kiosk() {
    walk(true);
}
