//! What is heard.

use crate::table::{DRAW, Table};

/// The sounds that `keys` lead to.
fn sounds(table: &mut Table, keys: &str) -> Vec<Vec<f32>> {
    table.settle();
    table.machine.state().sounds.clear();
    table.type_text(keys);
    table.settle();
    table.machine.state().sounds.clone()
}

fn peak(sound: &[f32]) -> f32 {
    sound
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn a_disc_clacks_when_it_lands_and_louder_after_a_longer_fall() {
    let mut table = Table::after("1");
    assert!(table.machine.state().sounds.is_empty());
    let peaks = [(); 6].map(|()| peak(&sounds(&mut table, "4").concat()));
    assert!(
        peaks.is_sorted_by(|a, b| a > b) && peaks[5] > 0.0,
        "{peaks:?}"
    );
}

#[test]
fn a_refusal_a_win_a_draw_and_the_pour_each_have_their_own_sound() {
    let mut table = Table::new();
    table.choose(&[
        "Menu", "Sound", "Louder", "Louder", "Louder", "Louder", "Close",
    ]);
    let mut heard = Vec::new();
    for (before, keys, count) in [
        ("444444", "4", 1),
        ("n121212", "1", 2),
        ("", "n", 1),
        (&DRAW[..41], "4", 2),
    ] {
        table.type_text(before);
        let mut sounds = sounds(&mut table, keys);
        assert_eq!(sounds.len(), count, "{keys}");
        assert!(
            sounds
                .iter()
                .all(|sound| (0.05..1.0).contains(&peak(sound))),
            "{keys}"
        );
        let last = sounds.pop().unwrap();
        assert!(!heard.contains(&last) && peak(&last[last.len() - 20..]) < 0.002);
        heard.push(last);
    }
}

#[test]
fn mute_is_remembered_from_the_first_move_on() {
    let mut table = Table::after("121212");
    table.choose(&["Menu", "Sound"]);
    table.click("Sound");
    let mut table = table.restart();
    assert!(sounds(&mut table, "11n").is_empty());
}

#[test]
fn the_volume_is_remembered() {
    let mut table = Table::new();
    let usual = peak(&sounds(&mut table, "1")[0]);
    table.choose(&["Menu", "Sound", "Quieter", "Quieter", "Quieter"]);
    let quiet = peak(&sounds(&mut table.restart(), "2")[0]);
    assert!((quiet / usual - 0.25).abs() < 0.001);
}
