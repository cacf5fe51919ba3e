//! Measures the updates from an input to the new status, and a frame's time while the computer
//! thinks. With `--soak=DAYS`, it measures memory growth over that many days in a shop instead,
//! and with `--reviews` it counts where reviews open.

#[allow(
    dead_code,
    unused_imports,
    reason = "the tests use the rest of the harness"
)]
#[path = "../../tests/game/table/mod.rs"]
mod table;

mod games;
mod heap;
mod reviews;
mod soak;

use bevy::prelude::*;
use connect_four::engine::{Column, Game};
use table::Table;

fn main() {
    if let Some(days) = std::env::args().find_map(|flag| flag.strip_prefix("--soak=")?.parse().ok())
    {
        return soak::run(days);
    }
    if std::env::args().any(|flag| flag == "--reviews") {
        return reviews::report();
    }
    report_latency("mouse", |table, at| table.queue_click(at));
    report_latency("touch", |table, at| table.queue_tap(1, at));
    report_latency("key", |table, _| table.queue_key(KeyCode::Digit4, "4"));
    report_thinking();
    games::report();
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

/// Returns this thread's CPU time in milliseconds, so that other work on the machine does not
/// count.
fn thread_time() -> Option<f64> {
    let counters = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(counters.split(' ').next()?.parse::<f64>().ok()? / 1e6)
}

/// Times the frames during hints for positions of 8 discs. These are the first positions that the
/// book cannot answer, and so the costliest.
fn report_thinking() {
    if thread_time().is_none() {
        return println!("A frame while thinking: not measured, as it needs Linux");
    }
    let mut table = Table::seated();
    table.give_help("Player 1");
    let mut rng = fastrand::Rng::with_seed(2);
    // Each total is milliseconds and frames. The first is while thinking, and the second is at
    // rest.
    let mut totals = [(0.0, 0.0); 2];
    for _ in 0..60 {
        let mut game = Game::new();
        while game.discs().len() < 8 {
            let _ = game.play(Column::ALL[rng.usize(..Column::COUNT)]);
            if game.status().is_over() {
                game.take_back();
            }
        }
        table.paste(&game.to_string());
        table.settle();
        table.press(&[KeyCode::KeyH]);
        let mut frames_thinking = 0;
        while table.shows_text("Thinking…") {
            time_frame(&mut table, &mut totals[0]);
            frames_thinking += 1;
        }
        (0..frames_thinking).for_each(|_| time_frame(&mut table, &mut totals[1]));
    }
    let [thinking, resting] = totals.map(|(milliseconds, frames)| milliseconds / frames);
    let change = (thinking / resting - 1.0) * 100.0;
    println!(
        "Main-thread time a frame: {thinking:.2} ms thinking, {resting:.2} ms not ({change:+.1}%, {} frames each)",
        totals[0].1
    );
}

fn time_frame(table: &mut Table, (milliseconds, frames): &mut (f64, f64)) {
    let start = thread_time();
    table.update();
    *milliseconds += thread_time()
        .zip(start)
        .map_or(0.0, |(end, start)| end - start);
    *frames += 1.0;
}
