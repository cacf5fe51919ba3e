use c4_protocol::{Code, NotACode, NotAToken, Token};

#[test]
fn a_code_is_read_however_it_was_typed() {
    for typed in [
        "BCDFGHJK",
        "bcdf-ghjk",
        " Bc df – GH jk\n",
        "ｂｃｄｆーＧＨＪＫ",
    ] {
        let code: Code = typed.parse().unwrap();
        assert_eq!(code.to_string(), "BCDF-GHJK");
        assert_eq!(code.letters(), "BCDFGHJK");
    }
}

#[test]
fn what_is_not_eight_of_its_letters_is_no_code() {
    for typed in [
        "",
        "BCDFGHJ",
        "BCDFGHJKL",
        "ACDFGHJK",
        "BCDFGHJ1",
        "BCDFGHJł",
    ] {
        assert_eq!(typed.parse::<Code>(), Err(NotACode), "{typed}");
    }
}

#[test]
fn every_letter_of_a_code_depends_on_the_number() {
    let letters = |number| Code::from_random(number).letters();
    assert_eq!(letters(0), "BBBBBBBB");
    assert_eq!(letters(20_u64.pow(7)), "BBBBBBBC");
    assert_eq!(letters(20_u64.pow(8) - 1), "ZZZZZZZZ");
}

#[test]
fn a_token_can_be_saved_but_is_never_printed() {
    let token = Token::from_random([0x0a; 16]);
    assert_eq!(token.reveal(), "0a".repeat(16));
    assert_eq!(token.reveal().parse(), Ok(token.clone()));
    assert!(!format!("{token:?}").contains("0a"));
}

#[test]
fn a_short_or_misspelt_token_is_refused() {
    for text in [
        String::new(),
        "a".repeat(31),
        "a".repeat(33),
        "g".repeat(32),
    ] {
        assert_eq!(text.parse::<Token>(), Err(NotAToken));
    }
}
