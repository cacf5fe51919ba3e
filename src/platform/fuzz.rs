//! Fuzz targets for the game's own parsers, run by `tests/fuzz/run`. The targets also check that
//! accepted input can be written and read back.

use c4_engine::Game;

use crate::{
    game::Match,
    host::links::{self, Invite},
    kiosk::{record::Record, table_file},
    settings::{
        Progress, Settings,
        rows::{SPEECH, VOLUME},
    },
    storage::{Format, Trouble, decode},
    ui::Words,
};

thread_local! {
    static WORDS: Words = Words::default();
}

/// Fuzzes the parsers of a pasted game, link or room code.
pub fn links(text: &str) {
    if let Ok(game) = Game::read(text) {
        let link = links::to(&game, Some("https://tea.example/"));
        assert!(Game::read(&link).is_ok_and(|again| again == game));
    }
    if let Some(invite) = Invite::read(text) {
        links::to_socket(&invite.site.unwrap_or_default());
    }
}

/// Fuzzes the parsers of the saved game, the progress file and the kiosk's record.
pub fn saves(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    if let Ok(own) = Match::parse(&text) {
        let again = Match::parse(&own.write()).expect("it reads back");
        assert_eq!(again.score(), own.score());
    }
    if let Ok(progress) = Progress::parse(&text) {
        assert!(Progress::parse(&progress.write()).is_ok_and(|again| again == progress));
    }
    if let Ok(record) = Record::parse(&text) {
        record.changed(Default::default());
    }
}

/// Fuzzes the parsers of `settings.toml` and `table.toml`.
pub fn settings(bytes: &[u8]) {
    if let Ok((text, before)) =
        decode(bytes).and_then(|text| Ok((text.clone(), Settings::parse(&text)?)))
    {
        let mut after = before.clone();
        after.set(VOLUME, (before.get(VOLUME) + 1) % 100);
        after.set(SPEECH, !before.get(SPEECH));
        let updated = after
            .merge_into(&text, &before)
            .expect("any text can be edited");
        let again = Settings::parse(&updated).expect("any text can be read");
        let values = |settings: &Settings| (settings.get(VOLUME), settings.get(SPEECH));
        assert_eq!(values(&again), values(&after), "{updated}");
    }
    let (shop, mistakes) = table_file::read(Ok(bytes.into())).unwrap_or_default();
    WORDS.with(|words| words.trouble(&Trouble::Mistakes(table_file::NAME.into(), mistakes)));
    let mut again = shop.clone();
    for (key, value) in shop.entries() {
        assert_eq!(again.read(key, &value), Ok(()));
    }
    assert_eq!(again.entries(), shop.entries());
}
