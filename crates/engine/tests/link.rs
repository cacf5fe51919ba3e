//! These tests find links inside chat messages and sentences.

use c4_engine::{Game, link};

const SITE: &str = "https://tea.example/四目/";
const SURROUNDINGS: [(&str, &str); 15] = [
    ("", "！"),
    ("（", "）"),
    ("来：", "，来玩吧"),
    ("", "来玩吧"),
    ("", "。7点见"),
    ("", "，OK?"),
    ("「", "」です"),
    ("*", "*"),
    ("**", "**and"),
    ("_", "_"),
    ("\u{202a}", "\u{202c}"),
    ("\u{2066}", "\u{2069}"),
    ("", "🙂"),
    ("Ready?(", ")."),
    ("<a href=\"", "\">"),
];

#[test]
fn both_kinds_of_link_are_found_in_any_surroundings() {
    for (before, after) in SURROUNDINGS {
        let room = format!("{before}{SITE}?a=1&room=BCDF-GHJK{after}");
        let found = link::find(&room, "room").next().unwrap();
        assert_eq!((found.site, &*found.value), (SITE, "BCDF-GHJK"), "{room}");
        let game = format!("{before}{SITE}?a=1&moves=4453{after}");
        assert_eq!(Game::read(&game), Ok("4453".parse().unwrap()), "{game}");
    }
}

#[test]
fn a_link_opens_with_the_end_of_its_sentence_on_it() {
    for (_, after) in SURROUNDINGS {
        assert_eq!(
            link::without_sentence(&format!("BCDFGHJK{after}")),
            "BCDFGHJK"
        );
        let game = Game::read_parameter(&format!("4453{after}"));
        assert_eq!(game, Ok("4453".parse().unwrap()), "{after}");
    }
    assert_eq!(link::without_sentence("BCDFGHJK，7点见"), "BCDFGHJK");
    assert_eq!(Game::read_parameter(""), Ok(Game::new()));
}

#[test]
fn a_link_is_not_cut_within_its_moves() {
    for moves in [
        "4，4，5，3",
        "d、d、e、c",
        "４４５３！",
        "44–53",
        "44\u{200b}53",
        "1)+4+4+2)+5+3",
    ] {
        let game = Game::read(&format!("{SITE}?moves={moves}"));
        assert_eq!(game, Ok("4453".parse().unwrap()), "{moves}");
    }
    for moves in ["44<b>5</b>", "44é53", "44*53"] {
        assert!(Game::read_parameter(moves).is_err(), "{moves}");
    }
}

#[test]
fn a_link_with_no_scheme_keeps_its_site() {
    for (text, site) in [("「tea.example/?room=B」", "tea.example/"), ("?room=B", "")] {
        assert_eq!(link::find(text, "room").next().unwrap().site, site);
    }
}
