//! Measures how a long list of games slows a move, a game's last move, and opening and paging the
//! list.

use crate::{table::Table, thread_time};

const ROUNDS: u32 = 30;

pub fn report() {
    for count in [8, 1_000, 9_900] {
        let mut table = Table::new();
        let line = |number| format!("2020-01-01 {number:05} | Ana | Ben | 1-0 | 1122334\n");
        table.machine.state().file_to_choose = (0..count).map(line).collect::<String>().into();
        table.choose(&["Menu", "My games", "Import"]);
        table.update();
        table.click("Close");
        let mut totals = [0.0; 4];
        for _ in 0..ROUNDS {
            table.type_text("n12121");
            totals[0] += time(&mut table, |table| table.type_text("2"));
            totals[1] += time(&mut table, |table| table.type_text("1"));
            table.click("Menu");
            totals[2] += time(&mut table, |table| table.reader_clicks("My games"));
            totals[3] += time(&mut table, |table| table.reader_clicks("Earlier"));
            table.type_text("m");
        }
        let [step, end, open, turn] = totals.map(|total| total / f64::from(ROUNDS));
        println!(
            "With {count} games, in ms: a move {step:.1}, the last move {end:.1}, opening the list {open:.1}, turning its page {turn:.1}"
        );
    }
}

fn time(table: &mut Table, act: impl Fn(&mut Table)) -> f64 {
    let start = thread_time();
    act(table);
    thread_time()
        .zip(start)
        .map_or(f64::NAN, |(end, start)| end - start)
}
