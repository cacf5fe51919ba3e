use c4_protocol::{
    Reason,
    wire::{FromClient, FromServer},
};
use serde_json::Value;

const MANUAL: &str = include_str!("../../../../docs/manual/protocol.md");

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn the_manuals_conversation_is_what_is_written_and_read() {
    let whole = MANUAL.lines().filter(|line| !line.contains('…'));
    let written = whole.filter_map(|line| match line.get(1..4)? {
        " > " => Some((
            &line[4..],
            line[4..].parse::<FromClient>().unwrap().to_string(),
        )),
        " < " => Some((
            &line[4..],
            line[4..].parse::<FromServer>().unwrap().to_string(),
        )),
        _ => None,
    });
    let checked = written.inspect(|(shown, written)| assert_eq!(shown, written));
    assert_eq!(checked.count(), 7);
}

#[test]
fn the_manuals_room_is_what_is_written_and_read() {
    let (_, from_example) = MANUAL.split_once("```json").unwrap();
    let (shown, _) = from_example.split_once("```").unwrap();
    let written = shown.parse::<FromServer>().unwrap().to_string();
    assert_eq!(json(&written), json(shown));
}

#[test]
fn every_refusal_in_the_manual_is_known() {
    let (_, table) = MANUAL.split_once("| `code` | Cause |").unwrap();
    let rows = table.lines().filter(|line| line.starts_with("| `"));
    let cells = rows.filter_map(|row| row.split('|').nth(1));
    let codes: Vec<_> = cells.flat_map(|cell| cell.split(',')).collect();
    for code in &codes {
        let reason: Reason = serde_json::from_str(&code.replace('`', "\"")).unwrap();
        assert_ne!(reason, Reason::Other, "{code}");
    }
    assert_eq!(codes.len(), 26);
}

#[test]
fn a_later_servers_additions_are_tolerated() {
    let text = r#"{"type":"refused","code":"tea_break","message":"Soon.","minutes":5}"#;
    let Ok(FromServer::Refused { code, .. }) = text.parse() else {
        panic!("it was not read");
    };
    assert_eq!(code, Reason::Other);
}

#[test]
fn a_name_is_one_short_line_of_whole_characters_or_none() {
    let flagged = format!("{}🇯🇵", "a".repeat(15));
    for (given, kept) in [
        (" Mei\n", "Mei"),
        ("a\r\nb\u{1b}[2J\0", "ab[2J"),
        ("\u{202e}ieM\u{2028}", "ieM"),
        ("<b>\"小梅\"</b>", "<b>\"小梅\"</b>"),
        (&"茶".repeat(99), &"茶".repeat(16)),
        (&format!("{flagged}more"), &flagged),
        (&"👩‍👩‍👧".repeat(16), &"👩‍👩‍👧".repeat(14)),
        (&format!("Zoe{}", "\u{308}".repeat(500)), "Zo"),
        ("\u{200b}", ""),
        ("\u{3164} \u{feff}\u{2800}", ""),
    ] {
        assert_eq!(c4_protocol::clean_name(given), kept);
    }
}
