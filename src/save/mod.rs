//! The game, the score and the settings are saved in the frame that changes them.

pub mod file;
pub mod game_format;
mod kept;
pub mod progress_format;
pub mod settings_format;
pub mod typed;

use bevy::{prelude::*, window::RequestRedraw};

use self::file::{Contents, Trouble};
pub use self::{
    file::{Fault, SIZE_LIMIT, VERSION, decode},
    kept::Kept,
};
use crate::{
    Board, Frame, Kiosk, Platform, names::Names, notice::Notices, progress::Progress,
    settings::Settings,
};

const SETTINGS_FILE: &str = "settings.toml";
const PROGRESS_FILE: &str = "progress.toml";

pub fn plugin(app: &mut App) {
    let game_changed = resource_changed::<Board>.or_eager(resource_changed::<Names>);
    // A guest's choices last only until the table is cleared.
    let is_own = || not(resource_exists::<Kiosk>);
    let load = (
        load_settings.run_if(is_own()),
        load_game,
        load_progress.run_if(is_own()),
    );
    app.init_resource::<Saved>()
        .init_resource::<Progress>()
        .add_systems(Startup, load.chain().in_set(Load))
        .add_systems(
            Update,
            (
                save_game.run_if(game_changed),
                save_settings.run_if(resource_changed::<Settings>.and_then(is_own())),
                save_progress.run_if(resource_changed::<Progress>.and_then(is_own())),
                report_troubles,
            )
                .chain()
                .in_set(Frame::Save),
        );
}

/// The `Startup` systems that read what was saved.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Load;

/// What storage holds, as far as this window knows.
#[derive(Resource, Default)]
pub struct Saved {
    /// `None` while a file that must not be overwritten is in the way.
    game_file: Option<String>,
    game: String,
    settings: Settings,
    progress: Progress,
    troubles: Vec<Trouble>,
    /// A failure is reported once, not at every move.
    is_failing: bool,
    /// Some file could be neither read nor moved.
    is_blocked: bool,
    pub has_resumed: bool,
}

impl Saved {
    fn write(&mut self, platform: &Platform, name: &str, text: &str) -> bool {
        let failure = platform.write(name, text).err();
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        let news = failure.filter(|_| !was_failing);
        self.troubles
            .extend(news.map(|error| Trouble::NotSaved(error.to_string())));
        !self.is_failing
    }

    fn read<T>(
        &mut self,
        platform: &Platform,
        name: &str,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Contents<T> {
        let (contents, trouble) = file::load(platform, name, parse);
        // Blocked storage fails for every file alike, and one report will do.
        self.troubles.extend(
            trouble.filter(|_| !(matches!(contents, Contents::InTheWay) && self.is_blocked)),
        );
        self.is_blocked |= matches!(contents, Contents::InTheWay);
        contents
    }

    fn read_settings(&mut self, platform: &Platform) -> Contents<(Settings, String)> {
        self.read(platform, SETTINGS_FILE, |text| {
            // Text copied from a page often has spaces that only look ordinary.
            let text = text.replace('\u{a0}', " ");
            Ok((settings_format::parse(&text)?, text))
        })
    }
}

fn load_progress(
    platform: Res<Platform>,
    mut saved: ResMut<Saved>,
    mut progress: ResMut<Progress>,
) {
    if let Contents::Read(read) = saved.read(&platform, PROGRESS_FILE, progress_format::parse) {
        *progress = read;
    }
    saved.progress = progress.clone();
}

/// Keeps the puzzles that another window has solved meanwhile.
fn save_progress(platform: Res<Platform>, progress: Res<Progress>, mut saved: ResMut<Saved>) {
    if *progress == saved.progress {
        return;
    }
    let mut merged = progress.clone();
    match saved.read(&platform, PROGRESS_FILE, progress_format::parse) {
        Contents::Read(stored) => merged.solved.extend(stored.solved),
        Contents::Absent => {}
        Contents::InTheWay => return,
    }
    if saved.write(&platform, PROGRESS_FILE, &progress_format::write(&merged)) {
        saved.progress = progress.clone();
    }
}

fn load_settings(
    platform: Res<Platform>,
    mut saved: ResMut<Saved>,
    mut settings: ResMut<Settings>,
) {
    if let Contents::Read((read, _)) = saved.read_settings(&platform) {
        *settings = read;
    }
    saved.settings = settings.clone();
}

fn load_game(
    platform: Res<Platform>,
    mut saved: ResMut<Saved>,
    mut board: ResMut<Board>,
    mut names: ResMut<Names>,
) {
    let name = platform.game_file();
    let contents = saved.read(&platform, &name, game_format::parse);
    saved.game_file = (!matches!(contents, Contents::InTheWay)).then_some(name);
    if let Contents::Read(read) = contents {
        (*board, *names) = read;
        saved.has_resumed = true;
    }
    saved.game = game_format::write(&board, &names);
}

fn save_game(
    platform: Res<Platform>,
    board: Res<Board>,
    names: Res<Names>,
    mut saved: ResMut<Saved>,
) {
    let text = game_format::write(&board, &names);
    if let Some(name) = saved.game_file.clone()
        && text != saved.game
        && saved.write(&platform, &name, &text)
    {
        saved.game = text;
    }
}

/// Reads the file again first: a person or another window may have changed other keys.
fn save_settings(platform: Res<Platform>, settings: Res<Settings>, mut saved: ResMut<Saved>) {
    if *settings == saved.settings {
        return;
    }
    let text = match saved.read_settings(&platform) {
        Contents::Read((_, text)) => settings_format::update(&text, &saved.settings, &settings),
        Contents::Absent => settings_format::write(&settings),
        Contents::InTheWay => return,
    };
    if saved.write(&platform, SETTINGS_FILE, &text) {
        saved.settings = settings.clone();
    }
}

fn report_troubles(
    mut saved: ResMut<Saved>,
    mut notices: ResMut<Notices>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for trouble in saved.troubles.drain(..) {
        notices.report(move |words| trouble.describe(words));
        redraw.write(RequestRedraw);
    }
}
