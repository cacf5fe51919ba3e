//! Links, QR codes, and stepping through a game.

use accesskit::Role;
use bevy::prelude::*;
use connect_four::Look;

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
        "example.org/?a=1&moves=4%2C4+5%203&b=2#c",
        "Your turn? <https://example.org/?moves=4453>. See you!",
    ] {
        table.type_text("n");
        table.paste(text);
        assert_eq!(table.moves(), "4453", "{text}");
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

#[test]
fn stepping_through_a_game_changes_neither_it_nor_the_score() {
    let mut table = Table::after("1122334");
    let saved = table.machine.file("game.toml");
    table.choose(&["Menu", "Step through"]);
    assert!(table.is_empty() && !table.button("Previous move").is_enabled());
    table.choose(&["Next move", "Next move", "Next move", "Previous move"]);
    assert_eq!(table.announced(), "Last move: Yellow, column 1, row 5");
    assert!(table.has_cell("Row 5, column 1: Yellow") && table.has_cell("Row 6, column 2: empty"));
    assert_eq!(table.open_columns(), "");
    table.click("To the end");
    assert_eq!(table.cells_that_look(Look::Lit), "r6c1 r6c2 r6c3 r6c4");
    table.choose(&["To the start", "Done"]);
    assert_eq!(
        table.score(),
        "Player 1 (Red) 1, Player 2 (Yellow) 0, draws 0"
    );
    assert_eq!(table.status(), "Red wins!");
    table.settle();
    table.assert_discs_at_rest();
    assert_eq!(table.machine.file("game.toml"), saved);
}
