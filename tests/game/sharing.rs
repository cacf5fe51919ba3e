//! Links, QR codes, and reading what is pasted.

use accesskit::Role;
use bevy::prelude::*;

use crate::table::Table;

const LINK: &str = "https://example.org/four/?moves=4453";

fn on_site() -> Table {
    let table = Table::after("4453");
    table.machine.state().site = Some("https://example.org/four/?moves=1#top".into());
    table
}

#[test]
fn a_copied_link_opens_the_same_game_elsewhere() {
    let mut table = on_site();
    table.choose(&["Menu", "Share", "Copy link"]);
    assert_eq!(table.machine.state().clipboard, LINK);
    assert!(table.shows_text("Copied."));
    let mut other = Table::after("7");
    other.machine.state().clipboard = LINK.into();
    other.choose(&["Menu", "Share", "Paste"]);
    assert_eq!(other.names(Role::GridCell).len(), 42);
    assert_eq!(other.moves(), "4453");
    other.type_text("uuuuu");
    assert_eq!(other.moves(), "7");
}

#[test]
fn with_no_site_the_moves_are_copied() {
    let mut table = Table::after("4453");
    table.choose(&["Menu", "Share", "Copy moves"]);
    assert_eq!(table.machine.state().clipboard, "4453");
}

#[test]
fn the_qr_code_is_drawn_module_for_module() {
    let mut table = on_site();
    table.choose(&["Menu", "Share", "QR code"]);
    let paper = table.all(Role::Image).remove(0);
    assert_eq!(paper.name(), LINK);
    let bars = table.app.world().get::<Children>(paper.entity).unwrap();
    let bars: Vec<_> = bars.iter().map(|bar| table.rect(bar)).collect();
    let code = qrcode::QrCode::new(LINK).unwrap();
    let module = paper.rect.width() / (code.width() + 8) as f32;
    for (index, color) in code.to_colors().into_iter().enumerate() {
        let place = Vec2::new((index % code.width()) as f32, (index / code.width()) as f32);
        let middle = paper.rect.min + (place + 4.5) * module;
        assert_eq!(
            bars.iter().any(|bar| bar.contains(middle)),
            color == qrcode::Color::Dark
        );
    }
}

#[test]
fn a_game_reads_the_same_however_it_is_pasted() {
    let mut table = Table::new();
    for text in [
        "4453",
        "\u{feff}4, 4, 5, 3\r\n",
        "“44-53”",
        "?moves=4453",
        "https://solver.example/en/?pos=4453",
        "[4, 4, 5, 3]",
        "1. d1 d2\n2. e1 c1",
        ".......\n.......\n.......\n.......\n...Y...\n..YRR..",
        "example.org/?a=1&moves=4%2C4+5%203&b=2#c",
        "Your turn? <https://example.org/?moves=4453>. See you!",
    ] {
        table.type_text("n");
        table.paste(text);
        assert!(
            table.shows_game("4453") && table.moves().len() == 4,
            "{text}"
        );
    }
}

#[test]
fn a_bad_paste_names_the_cause_and_changes_nothing() {
    let mut table = Table::after("7");
    for (text, cause) in [
        (
            "?moves=1111111",
            "Move 7: Column 1 is full. Please choose another.",
        ),
        ("4<b>", "Move 2: '<' is not a column. Please use 1 to 7."),
        (
            "3 3 4 0",
            "These moves seem to count columns from 0. Here they are 1 to 7.",
        ),
        (
            ".......\n.......\n.......\n...R...\n.......\n...Y...",
            "A disc in column 4 floats: the cell under it is empty.",
        ),
        ("https://example.org/4453", "That link has no game in it."),
        (
            " \n",
            "There is nothing to open. Paste a link, or type moves such as 4453.",
        ),
        (&" ".repeat(1_000_001), "It is larger than 1 MB."),
    ] {
        table.paste(text);
        assert!(table.shows_text(cause), "{cause}");
        table.click("Close");
        assert_eq!(table.moves(), "7");
    }
}

#[test]
fn typed_moves_open_on_enter() {
    let mut table = Table::new();
    table.choose(&["Menu", "Share", "Link or moves"]);
    table.type_text("44 5");
    assert_eq!(table.moves(), "");
    table.press(&[KeyCode::Enter]);
    assert_eq!(table.status(), "Yellow's turn");
    assert_eq!(table.moves(), "445");
}
