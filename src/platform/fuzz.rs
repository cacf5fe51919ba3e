//! The game's own parsers, for `fuzz/run`. Each checks that what it accepts can be written back.

use crate::{
    kiosk::{record::Record, table_file},
    link::{self, Invite},
    remote::tickets::Tickets,
    save::{decode, file::parse_toml, game_format, progress_format, settings_format},
    settings::Settings,
    words::Words,
};

thread_local! {
    static WORDS: Words = Words::default();
}

/// A pasted link or code.
pub fn links(text: &str) {
    if let Ok(game) = link::read(text) {
        let link = link::to(&game, Some("https://tea.example/"));
        assert!(link::read(&link).is_ok_and(|again| again == game));
    }
    if let Some(invite) = Invite::read(text) {
        link::to_socket(&invite.site.unwrap_or_default());
    }
}

/// A saved game, and the other files that the game writes.
pub fn saves(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    if let Ok((board, names)) = game_format::parse(&text) {
        let written = game_format::write(&board, &names);
        let (again, _) = game_format::parse(&written).expect("it reads back");
        assert_eq!(again.history().score(), board.history().score());
        board.can_undo();
    }
    if let Ok(progress) = progress_format::parse(&text) {
        assert!(
            progress_format::parse(&progress_format::write(&progress))
                .is_ok_and(|again| again == progress)
        );
    }
    if let Ok(record) = parse_toml::<Record>(&text) {
        record.changed(Default::default());
    }
    if let Ok(tickets) = parse_toml::<Tickets>(&text) {
        tickets.current();
    }
}

/// `settings.toml` and `table.toml`.
pub fn settings(bytes: &[u8]) {
    if let Ok((text, before)) =
        decode(bytes).and_then(|text| Ok((text.clone(), settings_format::parse(&text)?)))
    {
        let after = Settings {
            volume: (before.volume + 1) % 100,
            speech: !before.speech,
            ..before.clone()
        };
        let updated = settings_format::update(&text, &before, &after);
        assert_eq!(
            settings_format::parse(&updated).ok(),
            Some(after),
            "{updated}"
        );
    }
    let (shop, mistakes) = table_file::read(Some(Ok(bytes.into())));
    WORDS.with(|words| mistakes.describe(words));
    let mut again = shop.clone();
    for (key, value) in shop.entries() {
        assert_eq!(again.set(key, &value), Ok(()));
    }
    assert_eq!(again, shop);
}
