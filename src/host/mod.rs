//! What the game asks of a machine: files, time, sound, sockets, pictures and the search.

pub mod alarm;
pub mod calendar;
pub mod links;
mod machine;
pub mod pictures;
pub mod search;
pub mod server;
pub mod sockets;

use bevy::prelude::*;
use c4_protocol::Code;

pub use self::machine::{Host, Platform, Preferences};
use crate::game::{Frame, Now};

/// The largest stored file or pasted text that the game reads, in bytes.
pub const SIZE_LIMIT: usize = 1_000_000;

/// A person's saved games have these names, with a number from the second window on. Only older
/// releases wrote the last two.
pub const OWN_FAMILIES: [&str; 3] = ["game", "link", "room"];

pub fn plugin(app: &mut App) {
    app.init_resource::<Platform>()
        .init_resource::<Preferences>()
        .init_resource::<Launch>()
        .init_resource::<StartCause>()
        .init_resource::<CurrentRoom>()
        .init_resource::<Covered>()
        .init_resource::<News>()
        .add_plugins((alarm::plugin, search::plugin))
        .add_systems(PreStartup, (read_time, name_window))
        .add_systems(Update, (read_time, read_preferences).before(Frame::Input));
}

/// The start-up options from the command line or the web page's URL, not yet parsed.
#[derive(Resource, Default)]
pub struct Launch {
    /// The game to start from.
    pub moves: Option<String>,
    /// A room's code or link.
    pub room: Option<String>,
    /// The web page's address, which may lead to a puzzle or a tea.
    pub address: String,
    /// Whether the web page was reloaded. If so, a game saved since `moves` was opened is resumed.
    pub is_reload: bool,
    /// Whether Back or Forward led here, so that a game begun from these moves is resumed.
    pub is_return: bool,
}

impl Launch {
    /// Returns whether the game was started to show a game, a puzzle or a tea.
    pub fn has_link(&self) -> bool {
        self.moves.is_some() || links::Destination::in_text(&self.address).is_some()
    }
}

/// Whether the web page's own board still covers the game's. New discs have been seen to fall
/// there, so the game puts them straight in their cells.
#[derive(Resource, Default)]
pub struct Covered(pub bool);

/// A few words on what waits for the player, such as a friend's move. A tab's title shows them.
#[derive(Resource, Default, PartialEq)]
pub struct News(pub Option<String>);

/// The room that this window is in or is joining. On the web, the address bar shows its code.
#[derive(Resource, Default, PartialEq)]
pub struct CurrentRoom(pub Option<Code>);

/// Returns the Fluent file for a language tag, or `None` while the file is being fetched. The
/// file's arrival wakes the game.
#[derive(Resource)]
pub struct Translations(pub fn(&str) -> Option<String>);

/// Why the program was last started. A kiosk reports this to the shop's owner.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
#[allow(dead_code, reason = "each platform knows only some of them")]
pub enum StartCause {
    #[default]
    SwitchedOn,
    Crash,
    Hang,
    Reload,
}

fn read_preferences(platform: Res<Platform>, mut preferences: ResMut<Preferences>) {
    preferences.set_if_neq(platform.preferences());
}

fn read_time(platform: Res<Platform>, mut now: ResMut<Now>) {
    now.time = platform.local_time();
}

fn name_window(platform: Res<Platform>, mut now: ResMut<Now>) {
    now.window = platform.game_file();
}
