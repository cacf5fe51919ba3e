//! What the table costs: updates from input to status, and growth over a thousand games.

#[allow(dead_code, reason = "the tests use the rest of the harness")]
#[path = "../tests/game/table/mod.rs"]
mod table;

use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicUsize, Ordering},
};

use bevy::prelude::*;
use connect_four::engine::{Column, Game};
use table::Table;

struct Counting(AtomicUsize);

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.0.fetch_add(layout.size(), Ordering::Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        self.0.fetch_sub(layout.size(), Ordering::Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static HEAP: Counting = Counting(AtomicUsize::new(0));

fn main() {
    report_latency("mouse", |table, at| table.queue_click(at));
    report_latency("touch", |table, at| table.queue_tap(1, at));
    report_latency("key", |table, _| table.queue_key(KeyCode::Digit4, "4"));
    report_growth();
}

fn report_latency(device: &str, send: fn(&mut Table, Vec2)) {
    let mut table = Table::new();
    let at = table.drop_button(4).rect.center();
    send(&mut table, at);
    let updates = (1..100).find(|_| {
        table.update();
        table.moves() == "4" && table.status() == "Yellow's turn"
    });
    let updates = updates.expect("the move is taken");
    println!("Input to state and status, by {device}: update {updates} (1 is the same update)");
}

fn report_growth() {
    let mut table = Table::new();
    let buttons = Column::ALL.map(|column| table.drop_button(column).rect.center());
    let mut rng = fastrand::Rng::with_seed(1);
    let mut touch_id = 0;
    for games in 1..=1000 {
        let mut game = Game::new();
        while !game.status().is_over() {
            let column = Column::ALL[rng.usize(..Column::COUNT)];
            if game.play(column).is_ok() {
                touch_id += 1;
                table.queue_tap(touch_id, buttons[column.index()]);
            }
        }
        table.settle();
        assert_eq!(table.moves(), game.to_string());
        table.click("New game");
        if [10, 100, 1000].contains(&games) {
            table.settle();
            let entities = table.app.world().entities().count_spawned();
            let kilobytes = HEAP.0.load(Ordering::Relaxed) / 1000;
            println!("After {games} games: {entities} entities, {kilobytes} kB of heap");
        }
    }
}
