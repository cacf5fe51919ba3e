//! Offers a short set-up, or only choosing a PIN, to whoever has just started a table with no PIN.

use bevy::prelude::*;

use super::{InKiosk, access, change_shop, owner, pin, record::Record, shop::Shop};
use crate::{
    host::alarm::Alarm,
    settings::{Settings, ThemeName, rows},
    storage::Stored,
    table::{Card, Panel, Priority, WaysIn},
    ui::{
        Button, Describe, Tone, Words, icons,
        sheets::{Page, Sheets},
    },
};

pub const PAGE: &str = "set-up";
const STEPS: [fn(&World) -> Page; 3] = [owner::sign_page, owner::look_page, owner::hours::page];

pub fn plugin(app: &mut App) {
    let offer = offer.run_if(not(resource_exists::<Skipped>));
    app.add_systems(Describe, offer.in_set(InKiosk).in_set(WaysIn));
}

/// Exists once the set-up offer has been skipped, and hides the offer until the next start.
#[derive(Resource)]
struct Skipped;

/// Makes the offer only beside an empty board, so that it is never in a guest's way.
fn offer(world: &mut World) {
    let (record, words) = (world.resource::<Record>(), world.resource::<Words>());
    let is_open = !record.lock.is_set() && world.resource::<Stored<Record>>().was_readable;
    let Some(deadline) = access::first_pin_deadline(world).filter(|_| is_open) else {
        return;
    };
    let start = if record.skipped_set_up || !world.resource::<Shop>().has_only_defaults() {
        Button::new("choose-pin", words, |world| {
            access::ask_for_pin(world, pin::choose)
        })
        .picture(icons::KEY_ROUND)
    } else {
        Button::new("set-up-table", words, |world| {
            access::ask_for_pin(world, begin)
        })
        .picture(icons::STORE)
    };
    let skip = Button::new("skip", words, |world| {
        world.resource_mut::<Record>().skipped_set_up = true;
        world.insert_resource(Skipped);
    });
    let buttons = [start, skip.icon(icons::X)].map(|button| button.tone(Tone::Quiet));
    world
        .resource_mut::<Panel>()
        .offer(Priority::Aside, Card::of_buttons(buttons));
    world.resource_mut::<Alarm>().ring_at(deadline);
}

fn begin(world: &mut World) {
    // The language chosen for reading the set-up becomes the table's language.
    let language = world.resource::<Settings>().get(rows::LANGUAGE);
    change_shop(world, |shop| shop.set(rows::LANGUAGE, language));
    open(world, 0);
}

fn open(world: &mut World, step: usize) {
    let Some(&page) = STEPS.get(step) else {
        return pin::choose_in_set_up(world);
    };
    if step == 1 {
        change_shop(world, |shop| {
            let theme = shop.get(rows::THEME).or(Some(ThemeName::TeaShop));
            shop.set(rows::THEME, theme);
        });
    }
    world.resource_mut::<Sheets>().replace(PAGE, move |world| {
        let words = world.resource::<Words>();
        let back =
            (step > 0).then(|| Button::new("back", words, move |world| open(world, step - 1)));
        // Each step's button has its own id, so that a double tap does not skip a step.
        let next =
            Button::named(step, words.get("next"), move |world| open(world, step + 1)).primary();
        page(world).foot(back.into_iter().chain([next]).collect())
    });
}

/// Ends the set-up with the page that previews the window and says the way back to the settings.
pub fn finish(world: &mut World) {
    world
        .resource_mut::<Sheets>()
        .replace(PAGE, owner::window_page);
}
