//! The short set-up that a table with no owner's settings offers: name, look, hours and PIN.

use bevy::prelude::*;

use super::{InKiosk, change_shop, owner, pin, record::Record, shop::Shop};
use crate::{
    settings::{Settings, ThemeName},
    table::{Panel, WaysIn},
    ui::{
        Button, Describe, Tone, Words, icons,
        sheets::{Page, Sheets},
    },
};

const STEPS: [fn(&World) -> Page; 3] = [owner::sign_page, owner::look_page, owner::hours::page];

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, offer.in_set(InKiosk).in_set(WaysIn));
}

/// Only beside an empty board, so it is never in a guest's way.
fn offer((shop, record): (Res<Shop>, Res<Record>), words: Res<Words>, mut panel: ResMut<Panel>) {
    if record.skipped_set_up || record.lock.is_set() || *shop != Shop::default() {
        return;
    }
    let start = Button::new("set-up-table", &words, |world| {
        // Whoever has chosen a language to read this in wants the table in it.
        let language = world.resource::<Settings>().language;
        change_shop(world, |shop| shop.language = language);
        open(world, 0);
    });
    let skip = Button::new("skip", &words, |world| {
        world.resource_mut::<Record>().skipped_set_up = true
    });
    let buttons = [start.picture(icons::STORE), skip.icon(icons::X)];
    panel
        .offers
        .extend(buttons.map(|button| button.tone(Tone::Quiet)));
}

fn open(world: &mut World, step: usize) {
    let Some(&page) = STEPS.get(step) else {
        return pin::choose(world);
    };
    if step == 1 {
        change_shop(world, |shop| {
            _ = shop.theme.get_or_insert(ThemeName::TeaShop)
        });
    }
    world
        .resource_mut::<Sheets>()
        .replace("set-up", move |world| {
            let words = world.resource::<Words>();
            let back =
                (step > 0).then(|| Button::new("back", words, move |world| open(world, step - 1)));
            // A new id for each step, so that a double tap does not skip one.
            let next = Button::named(step, words.get("next"), move |world| open(world, step + 1))
                .primary();
            page(world).foot(back.into_iter().chain([next]).collect())
        });
}
