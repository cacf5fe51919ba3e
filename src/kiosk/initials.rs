//! Whoever beats a tea without help may leave three letters for the house board.

use bevy::prelude::*;

use super::{
    InKiosk,
    house::{self, Winner},
    record::Record,
    shop::{self, Shop},
};
use crate::{
    game::{Activity, Match},
    host::{Platform, calendar::Day},
    settings::Progress,
    table::{Card, Panel, Priority},
    ui::{
        Button, Describe, Step, Words, icons,
        input::Typed,
        sheets::{Page, Row, Sheets, sheet_is_open},
    },
};

const PAGE: &str = "leave-initials";
const LETTERS: usize = 3;

pub fn plugin(app: &mut App) {
    let offer = offer.run_if(in_state(Activity::MATCH));
    app.init_resource::<Letters>()
        .add_observer(take_typed_letter.run_if(sheet_is_open(PAGE)))
        .add_systems(Describe, offer.in_set(InKiosk).in_set(Step::Panel));
}

/// The letters that have been typed on the page.
#[derive(Resource, Default)]
struct Letters(String);

fn day_of_win(own: &Match, platform: &Platform) -> i64 {
    Day::of(own.round().ended_at.unwrap_or(platform.local_time())).0
}

fn offer(
    (own, record, shop): (Res<Match>, Res<Record>, Res<Shop>),
    (platform, words): (Res<Platform>, Res<Words>),
    mut panel: ResMut<Panel>,
) {
    if !own.round().is_clean_win() || !shop.get(shop::HOUSE_BOARD) {
        return;
    }
    let Some((_, letters)) = record.signed.iter().find(|(id, _)| *id == own.round().id) else {
        let button = Button::new(PAGE, &words, |world| {
            world.insert_resource(Letters::default());
            world.resource_mut::<Sheets>().open(PAGE, page);
        });
        return panel.offer(
            Priority::Main,
            Card::of_buttons([button.picture(icons::TROPHY)]),
        );
    };
    if let Some(place) = house::place(&record.winners, letters, day_of_win(&own, &platform)) {
        let args = [("name", letters.into()), ("place", place.into())];
        panel.offer(
            Priority::Main,
            Card::of_text(words.with("weeks-place", args)),
        );
    }
}

fn take_typed_letter(mut typed: On<Typed>, mut commands: Commands) {
    if let Ok(letter @ 'A'..='Z') = typed.text.to_uppercase().parse() {
        typed.is_taken = true;
        commands.queue(move |world: &mut World| add(world, letter));
    }
}

fn add(world: &mut World, letter: char) {
    let letters = &mut world.resource_mut::<Letters>().0;
    letters.push(letter);
    letters.truncate(LETTERS);
}

fn sign(world: &mut World) {
    let (own, letters) = (
        world.resource::<Match>(),
        world.resource::<Letters>().0.clone(),
    );
    let (round, kept) = (
        own.round(),
        Vec::from_iter(own.rounds().iter().map(|round| round.id)),
    );
    let level = world.resource::<Progress>().level_at(round.seats.strength);
    let winner = Winner {
        letters: letters.clone(),
        level: round.tea_level.unwrap_or(level.number()),
        discs: own.game().discs().len() as u8,
        day: day_of_win(own, world.resource()),
        is_allowed: false,
    };
    let (id, is_earned) = (round.id, round.is_clean_win());
    if is_earned {
        let mut record = world.resource_mut::<Record>();
        house::enter(&mut record.winners, winner);
        record.signed.retain(|(id, _)| kept.contains(id));
        record.signed.push((id, letters));
    }
}

fn page(world: &World) -> Page {
    let (words, letters) = (world.resource::<Words>(), &world.resource::<Letters>().0);
    let shown = letters
        .chars()
        .chain(['–'; LETTERS])
        .take(LETTERS)
        .map(String::from);
    let keys = ('A'..='Z')
        .map(|letter| Button::named(letter, letter.into(), move |world| add(world, letter)));
    let delete = Button::new("delete", words, |world| {
        world.resource_mut::<Letters>().0.pop();
    });
    let done = Sheets::closer("done", words, sign).primary();
    let rows = vec![
        Row::Headline(shown.collect::<Vec<_>>().join("  ")),
        Row::Columns(keys.collect(), 1.0),
    ];
    let foot = [delete.icon(icons::DELETE), done].map(|button| button.enabled(!letters.is_empty()));
    Page::new(words.get(PAGE), rows).foot(foot.into())
}
