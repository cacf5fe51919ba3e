//! Takes over from the board that the web page shows while the game loads, and tells the page what
//! to show at the next start. The page therefore needs neither the rules nor the save's format.

use std::cell::Cell;

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems},
};
use c4_engine::{Column, Player};
use leafwing_input_manager::prelude::{Buttonlike, InputMap};

use super::page;
use crate::{
    game::{Activity, Intent, Match, MatchRequest, Seats},
    host::{Covered, CurrentRoom},
    kiosk::{
        Kiosk,
        stage::{Stage, has_guests_things},
    },
    platform::render::is_complete,
    settings::{Motion, Settings, rows},
    table::Panel,
    ui::{
        Theme, Viewport, Words,
        input::{Action, Presence},
    },
};

/// This many discs can neither make a line nor overfill a column.
const DISCS_WITHOUT_RULES: u8 = 6;

thread_local! {
    /// Whether the web page has put its own board away. Both of Bevy's worlds read this flag.
    static IS_SHOWN: Cell<bool> = const { Cell::new(false) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_over)
        .add_systems(Last, (note_discs, note_look));
    let offer = || IS_SHOWN.set(IS_SHOWN.get() || page::ready());
    app.sub_app_mut(RenderApp).add_systems(
        Render,
        offer.run_if(is_complete).in_set(RenderSystems::Cleanup),
    );
}

/// Plays the discs that the web page has taken since the last frame.
fn take_over(world: &mut World, mut has_begun: Local<bool>) {
    world.resource_mut::<Covered>().0 = !IS_SHOWN.get();
    let numbers = page::take_drops().into_iter();
    for column in numbers.filter_map(|number| Column::from_number(number.into()).ok()) {
        if !std::mem::replace(&mut *has_begun, true) && discs_from_here(world) == 0 {
            start_beside(world);
        }
        if is_at_own_match(world) {
            world.trigger(Presence::Press);
            world.trigger(Intent::Drop(column));
            world.flush();
        }
    }
}

/// Makes way for the page's discs when its note was out of date, as after the browser was killed.
/// The saved game waits. A room has a referee, so the discs cannot be played there.
fn start_beside(world: &mut World) {
    if world.resource::<CurrentRoom>().0.is_none() {
        Activity::MATCH.enter(world);
        let seats = Seats {
            is_computer: [false; 2],
            ..world.resource::<Match>().seats()
        };
        world.trigger(MatchRequest::StartBeside { seats, first: 0 });
        world.flush();
    }
}

/// Returns whether the table's own match is on the board. A vacant kiosk starts from its match.
fn is_at_own_match(world: &World) -> bool {
    let is_vacant = matches!(world.resource(), Stage::Inviting | Stage::Closed);
    let is_in_match = *world.resource::<State<Activity>>() == Activity::MATCH;
    (is_in_match || is_vacant) && world.resource::<CurrentRoom>().0.is_none()
}

/// Returns how many discs people could drop on this board without the rules or the computer.
fn discs_from_here(world: &World) -> u8 {
    let own = world.resource::<Match>();
    let is_empty = own.round().is_classic() && !own.round().has_begun();
    match Player::ALL.map(|player| own.seats().is_computer[own.seat(player)]) {
        _ if !(is_empty && is_at_own_match(world)) => 0,
        [true, _] => 0,
        [false, true] => 1,
        [false, false] => DISCS_WITHOUT_RULES,
    }
}

fn note_discs(world: &World, mut noted: Local<Option<u8>>) {
    // The page's board neither asks for a second touch nor turns to face two people.
    let settings = world.resource::<Settings>();
    let is_plain = !(settings.get(rows::CONFIRM) || settings.get(rows::FACE_TO_FACE));
    let discs = if is_plain { discs_from_here(world) } else { 0 };
    if noted.replace(discs) != Some(discs) {
        page::note_discs(discs);
    }
}

/// How the first screen looks, as far as the web page draws it.
#[derive(PartialEq)]
struct Look {
    language: &'static str,
    title: Option<String>,
    theme: Theme,
    text_scale: f32,
    has_banner: bool,
    is_still: bool,
    has_digit_keys: bool,
}

fn note_look(world: &World, keys: Single<&InputMap<Action>>, mut noted: Local<Option<Look>>) {
    // A kiosk starts with its owner's settings, whatever a guest has chosen.
    let is_passing = world.contains_resource::<Kiosk>()
        && (*world.resource::<Stage>() != Stage::Playing || has_guests_things(world));
    // The game's language may still be on its way while the page's board is showing.
    if is_passing || !IS_SHOWN.get() {
        return;
    }
    let panel = world.resource::<Panel>();
    let look = Look {
        language: world.resource::<Words>().language.tag,
        title: panel.title.clone(),
        theme: *world.resource(),
        text_scale: world.resource::<Viewport>().text_scale,
        has_banner: panel.banner.is_some(),
        is_still: *world.resource::<Motion>() == Motion::Reduced,
        has_digit_keys: has_digit_keys(&keys),
    };
    if noted.as_ref() != Some(&look) {
        page::note_look(
            look.language,
            look.title.as_deref(),
            &css_colours(&look.theme),
            look.text_scale,
            look.has_banner,
            look.is_still,
            look.has_digit_keys,
        );
        *noted = Some(look);
    }
}

/// Returns whether the keys 1 to 7 still drop discs in their own columns.
fn has_digit_keys(map: &InputMap<Action>) -> bool {
    use KeyCode::*;

    let digits = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7];
    digits.into_iter().zip(1..).all(|(key, number)| {
        let key: Box<dyn Buttonlike> = Box::new(key);
        let bound = map.get_buttonlike(&Action::Drop(number));
        bound.is_some_and(|inputs| inputs.contains(&key))
    })
}

/// Returns the theme as the custom properties that `loader/board.css` reads.
fn css_colours(theme: &Theme) -> String {
    let colours = [
        ("glow", theme.backdrop[0]),
        ("backdrop", theme.backdrop[1]),
        ("face-top", theme.board[0]),
        ("face-bottom", theme.board[1]),
        ("well", theme.well),
        ("red", theme.red),
        ("yellow", theme.yellow),
        ("halo", theme.halo),
        ("text", theme.ink),
        ("soft-ink", theme.soft_ink),
        ("panel", theme.panel),
        ("button", theme.button),
        ("button-edge", theme.button_edge),
        ("accent", theme.accent),
        ("ink-on-accent", theme.ink_on_accent),
    ];
    let declare = |(name, colour): (_, Color)| format!("--{name}:{};", colour.to_srgba().to_hex());
    colours.into_iter().map(declare).collect()
}
