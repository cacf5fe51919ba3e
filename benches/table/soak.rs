//! Simulates a kiosk day after day. Each day has a win for the house board, another game and its
//! review, a puzzle, a lesson, a step of the road, timed games with a queue, the idle warning, the
//! invitation and the night.

use std::{env, time::Duration};

use accesskit::Role;
use bevy::prelude::*;
use connect_four::engine::{Column, Game, Rules};

use crate::{
    heap,
    table::{DRAW, Machine, Table},
};

/// This rate makes 100,000 games in a year. `$GAMES_A_DAY` gives another.
const GAMES_A_DAY: usize = 274;
const OTHER_GAMES: [&str; 5] = ["PopOut", "Little", "Big", "Grand", "Fair start"];
const HOUR: i64 = 3_600_000;

struct Shop {
    table: Table,
    cells: Vec<Vec2>,
    new_game: Vec2,
    rng: fastrand::Rng,
    touches: u64,
}

pub fn run(days: usize) {
    let machine = Machine::kiosk("hours = '09:00-21:00'\nnight_card = true");
    machine.state().local_time = 20_819 * 24 * HOUR + 9 * HOUR;
    let mut table = Table::on(&machine);
    // Bevy clamps long frames by default, but the animations' clock must advance as far as real
    // time.
    table
        .app
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::from_secs(86_400)));
    // The game has no fixed steps, and catching up on a year of empty ones would take days.
    table.app.insert_resource(Time::<Fixed>::from_seconds(60.0));
    let cells = Rules::CLASSIC.cells().map(|cell| {
        table
            .cell(
                Rules::CLASSIC.row_number(cell.row) as u8,
                cell.column.number(),
            )
            .rect
            .center()
    });
    let mut shop = Shop {
        cells: cells.collect(),
        new_game: table.button("New game").rect.center(),
        table,
        rng: fastrand::Rng::with_seed(1),
        touches: 0,
    };
    // Each sound is made when first needed and then kept. Random games are rarely drawn, so a draw
    // is played now, or its sound would later look like a leak.
    shop.table.type_text(DRAW);
    shop.table.settle();
    let first_fall = shop.fall();
    let games = env::var("GAMES_A_DAY").map_or(GAMES_A_DAY, |text| text.parse().unwrap());
    for day in 1..=days {
        shop.day(games, OTHER_GAMES[day % OTHER_GAMES.len()]);
        if [1, 10, 30, 100, 200, 300, days].contains(&day) {
            assert_eq!(shop.fall(), first_fall, "a fall has changed by day {day}");
            let entities = shop.table.app.world().entities().count_spawned();
            let files = machine.state().files.clone();
            let (count, bytes) = (files.len(), files.into_values().flatten().count());
            println!(
                "Day {day}, after {} games and {} touches: {entities} entities, {} kB of heap, {bytes} bytes in {count} files, and the same fall",
                day * games,
                shop.touches,
                heap::kilobytes()
            );
        }
    }
}

impl Shop {
    fn tap(&mut self, at: Vec2) {
        self.touches += 1;
        self.table.queue_tap(self.touches, at);
    }

    fn day(&mut self, games: usize, other_game: &str) {
        self.beat_the_house();
        self.play_and_review(other_game);
        self.practise();
        self.table.start_queue(&["Mei", "Tom", "Ana", "Zoë"]);
        self.table.set_timer("15 s");
        for _ in 3..games {
            self.game();
        }
        self.table.type_text("n4");
        self.table.pass(16.0);
        assert!(self.table.mentions("ran out of time"));
        for (seconds, dialog) in [(1801, "Still there?"), (21, "Connect Four")] {
            self.table.step(Duration::from_secs(seconds));
            assert_eq!(self.table.dialog(), dialog);
        }
        for _ in 0..40 {
            self.table.step(Duration::from_secs(1));
        }
        for (hour, dialog) in [(22, "Closed"), (9, "Connect Four")] {
            let wait = (hour * HOUR - self.table.machine.state().local_time).rem_euclid(24 * HOUR);
            self.table.step(Duration::from_millis(wait as u64));
            assert_eq!(self.table.dialog(), dialog);
        }
        self.tap(Vec2::splat(400.0));
        self.table.update();
        self.table.step(Duration::from_secs(1));
        // That touch may have opened the window's puzzle.
        self.table.press(&[KeyCode::Escape]);
        // The harness records every sound that is played, which would look like a leak.
        self.table.machine.state().sounds = Vec::new();
    }

    fn beat_the_house(&mut self) {
        self.table.choose_tea("Milk");
        self.table.play_out();
        if self.table.has_button("Leave your initials") {
            self.table.click("Leave your initials");
            self.table.type_text(
                &[(); 3]
                    .map(|()| self.rng.uppercase())
                    .iter()
                    .collect::<String>(),
            );
            self.table.click("Done");
        }
    }

    fn play_and_review(&mut self, name: &str) {
        let table = &mut self.table;
        table.choose_game(name);
        table.play_out();
        table.follow(&["review"]);
        table.wait_until(|table| table.names(Role::Image).concat().contains("From move"));
        table.click("Done");
        table.choose_game("Classic");
        table.choose(&["Menu", "Computer", "Two people"]);
    }

    /// Opens each kind of task, asks for a hint, and makes a move.
    fn practise(&mut self) {
        let step = self.rng.u8(1..=20);
        let step = format!("Step {step}: win in {}", step + 1);
        let ways: [&[&str]; 3] = [
            &["Menu", "Puzzles", "Today's puzzle"],
            &["Menu", "Learn", "Block"],
            &["Menu", "Learn", "The road to Lapsang", &step],
        ];
        for way in ways {
            self.table.choose(way);
            self.table.type_text("h4");
            self.table.step(Duration::from_secs(1));
            self.table.click("Done");
        }
    }

    /// Plays one random game. Each tap is on the cell where its disc will rest, so that no tap is
    /// ignored as a bounce of the tap before.
    fn game(&mut self) {
        let buttons = self.table.all(Role::Button);
        let next = buttons
            .iter()
            .find(|seen| seen.name().starts_with("Next: "));
        self.tap(next.map_or(self.new_game, |seen| seen.rect.center()));
        let mut game = Game::new();
        while !game.status().is_over() {
            if let Ok(accepted) = game.play(Column::ALL[self.rng.usize(..Column::COUNT)]) {
                let place = Rules::CLASSIC
                    .cells()
                    .position(|cell| Some(cell) == accepted.played.cell());
                self.tap(self.cells[place.expect("it is on the board")]);
            }
        }
        self.table.update();
        self.table.step(Duration::from_secs(60));
        assert_eq!(self.table.moves(), game.to_string());
    }

    /// Returns the height of a falling disc above its cell at each frame, in thousandths of a cell.
    fn fall(&mut self) -> Vec<i32> {
        self.table.type_text("n");
        self.table.settle();
        self.table.type_text("4");
        let mut heights = Vec::new();
        while self.table.is_moving() {
            let (disc, cell) = (self.table.pieces()[0].1, self.table.cell(6, 4).rect);
            heights.push(((cell.min.y - disc.min.y) / cell.height() * 1000.0).round() as i32);
        }
        self.table.machine.state().sounds = Vec::new();
        assert!(heights.len() > 20);
        heights
    }
}
