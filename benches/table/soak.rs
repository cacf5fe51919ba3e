//! A kiosk's days, one after another: games by touch, the warning, the invitation and the night.

use std::time::Duration;

use bevy::prelude::*;
use connect_four::engine::{Cell, Column, Game};

use crate::{
    heap,
    table::{DRAW, Machine, Table},
};

/// 100,000 in a year.
const GAMES_A_DAY: usize = 274;
const HOUR: i64 = 3_600_000;

struct Shop {
    table: Table,
    cells: Vec<Vec2>,
    new_game: Vec2,
    rng: fastrand::Rng,
    touches: u64,
}

pub fn run(days: usize) {
    let machine = Machine::kiosk("hours = '09:00-21:00'");
    machine.state().local_time = 20_819 * 24 * HOUR + 9 * HOUR;
    let mut table = Table::on(&machine);
    // The clock of the animations must grow as old as the real one.
    table
        .app
        .insert_resource(Time::<Virtual>::from_max_delta(Duration::from_secs(86_400)));
    // The game has no fixed steps, and catching up on a year of empty ones would take days.
    table.app.insert_resource(Time::<Fixed>::from_seconds(60.0));
    let cells = Cell::all().map(|cell| {
        table
            .cell(cell.row.number(), cell.column.number())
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
    // Each sound is made when first needed and then kept, and chance rarely draws a game.
    shop.table.type_text(DRAW);
    shop.table.settle();
    let first_fall = shop.fall();
    for day in 1..=days {
        shop.day();
        if [1, 10, 30, 100, 200, 300, days].contains(&day) {
            assert_eq!(shop.fall(), first_fall, "a fall has changed by day {day}");
            let entities = shop.table.app.world().entities().count_spawned();
            println!(
                "Day {day}, after {} games and {} touches: {entities} entities, {} kB of heap, and the same fall",
                day * GAMES_A_DAY,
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

    fn day(&mut self) {
        for _ in 0..GAMES_A_DAY {
            self.game();
        }
        for (seconds, dialog) in [(181, "Still there?"), (21, "Connect Four")] {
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
        // The harness keeps every sound that it is given.
        self.table.machine.state().sounds = Vec::new();
    }

    /// Each tap is on the cell where its disc will rest, so that none is taken for a bounce.
    fn game(&mut self) {
        self.tap(self.new_game);
        let mut game = Game::new();
        while !game.status().is_over() {
            if let Ok(accepted) = game.play(Column::ALL[self.rng.usize(..Column::COUNT)]) {
                let place = Cell::all().position(|cell| cell == accepted.disc.cell);
                self.tap(self.cells[place.expect("it is on the board")]);
            }
        }
        self.table.update();
        self.table.step(Duration::from_secs(60));
        assert_eq!(self.table.moves(), game.to_string());
    }

    /// The height of a falling disc above its cell at each frame, in thousandths of a cell.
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
