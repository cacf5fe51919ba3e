//! Giving a game to someone, and opening one that was given.

use bevy::prelude::*;

use crate::{
    Board, Intent,
    dialog::{Dialogs, Field, Page, Row, qr},
    input::{Pasted, paste},
    link::{self, Invite},
    offer::{Mode, Offer},
    screen::Button,
    stepper,
    words::Words,
};

/// The longest text that the field holds, in characters. Pasting straight in has no need of it.
const LONGEST_ENTRY: usize = 2000;

pub fn plugin(app: &mut App) {
    app.init_resource::<Entry>()
        .add_observer(open_pasted)
        .add_systems(Update, forget_entry.run_if(resource_changed::<Dialogs>));
}

/// What has been typed on the page, and what came of the last thing tried there.
#[derive(Resource, Default)]
struct Entry {
    text: String,
    outcome: String,
}

fn open_pasted(pasted: On<Pasted>, offer: Res<Offer>, mut commands: Commands) {
    let text = pasted.0.clone();
    if offer.has(Mode::Share) || Invite::in_link(&text).is_some() {
        commands.queue(move |world: &mut World| open(world, &text));
    }
}

fn forget_entry(dialogs: Res<Dialogs>, mut entry: ResMut<Entry>) {
    if !dialogs.is_open() {
        *entry = Entry::default();
    }
}

pub fn page(world: &World) -> Page {
    let (words, entry) = (world.resource::<Words>(), world.resource::<Entry>());
    let game = world.resource::<Board>().game();
    let site = link::site(world);
    let link = link::to(game, site.as_deref());
    let has_link = !link.is_empty();
    let (copied, pictured) = (link.clone(), link);
    let copy_name = words.get(if site.is_some() {
        "copy-link"
    } else {
        "copy-moves"
    });
    let show_code = Button::new(words.get("qr-code"), move |world| {
        let (picture, link) = (qr::picture(&pictured, 5.0), pictured.clone());
        world.resource_mut::<Dialogs>().open(move |world| {
            let rows = picture().into_iter().chain([Row::Text(link.clone())]);
            Page::new(world.resource::<Words>().get("qr-code"), rows.collect())
        });
    });
    let step_through = Button::new(words.get("step-through"), |world| {
        stepper::start(world, world.resource::<Board>().game().clone(), 0);
    });
    let field = Field::new(
        words.get("link-or-moves"),
        |world| world.resource::<Entry>().text.clone(),
        |world, text| {
            world.resource_mut::<Entry>().text = text.chars().take(LONGEST_ENTRY).collect()
        },
    );
    let open_entry = |world: &mut World| open(world, &world.resource::<Entry>().text.clone());
    let rows = vec![
        Row::buttons([
            Button::new(copy_name, move |world| {
                world.resource_mut::<Entry>().outcome = link::copy(world, &copied)
            })
            .enabled(has_link),
            show_code.enabled(has_link),
        ]),
        Row::buttons([step_through.enabled(!game.discs().is_empty())]),
        Row::Note(entry.outcome.clone()),
        Row::Field(field.on_enter(open_entry)),
        Row::buttons([
            Button::new(words.get("paste"), paste),
            Button::new(words.get("open"), open_entry),
        ]),
    ];
    Page::new(words.get("share"), rows)
}

fn open(world: &mut World, text: &str) {
    if let Some(invite) = Invite::in_link(text) {
        return world.trigger(invite);
    }
    match link::read(text) {
        Ok(game) => {
            world.resource_mut::<Dialogs>().close();
            world.trigger(Intent::Open(game));
        }
        Err(error) => world
            .resource_mut::<Dialogs>()
            .tell("bad-game", move |words| error.describe(words)),
    }
}
