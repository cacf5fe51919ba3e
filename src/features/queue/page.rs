//! The page that switches the queue on, and takes and removes names.

use accesskit::Role;
use bevy::prelude::*;
use c4_protocol::{LONGEST_NAME, clean_name};

use super::Queue;
use crate::{
    game::{Match, MatchRequest, at_own_table, is_same_name},
    table::{MenuSet, Section, menu_page},
    ui::{
        Button, Describe, Tone, Words, icons,
        sheets::{Field, Page, Row, Sheets, no_sheet_is_open},
    },
};

const PAGE: &str = "winner-stays";
const MOST_WAITING: usize = 20;
/// The summary beside the board shows at most this many names.
const MOST_NAMED: usize = 3;

pub fn plugin(app: &mut App) {
    let in_menu = menu_page(Section::More(10), PAGE, icons::CROWN, page);
    let forget = |mut entry: ResMut<Entry>| *entry = default();
    app.init_resource::<Entry>()
        .add_systems(Update, forget.run_if(no_sheet_is_open))
        .add_systems(Describe, in_menu.run_if(at_own_table).in_set(MenuSet));
}

#[derive(Resource, Default)]
struct Entry {
    typed: String,
    /// The id of the message that says why the name was not added.
    refusal: Option<&'static str>,
}

/// Returns a button that lists who is waiting and opens the queue's page.
pub fn summary(queue: &Queue, own: &Match, words: &Words) -> Button {
    let waiting = queue.waiting(own);
    let names = waiting[..waiting.len().min(MOST_NAMED)].join(", ");
    let name = match waiting.len() {
        0 => words.get("nobody-waits"),
        1..=MOST_NAMED => words.with("waiting", [("names", names.into())]),
        _ => words.with("waiting", [("names", (names + "…").into())]),
    };
    let button = Button::named(PAGE, name, |world| {
        world.resource_mut::<Sheets>().open(PAGE, page)
    });
    let button = button.picture(icons::CROWN).tone(Tone::Quiet);
    queue
        .longest_run(own, words)
        .into_iter()
        .fold(button, Button::detail)
}

fn page(world: &World) -> Page {
    let (words, queue) = (world.resource::<Words>(), world.resource::<Queue>());
    let switch = Button::new(PAGE, words, |world| {
        world.resource_mut::<Queue>().is_on ^= true
    })
    .detail(words.get("winner-stays-detail"))
    .checked(Role::Switch, queue.is_on);
    let mut rows = vec![Row::List(vec![switch])];
    if !queue.is_on {
        return Page::new(words.get(PAGE), rows);
    }
    let field = Field::new(
        words.get("add-name"),
        LONGEST_NAME,
        |world| world.resource::<Entry>().typed.clone(),
        |world, name| {
            world.insert_resource(Entry {
                typed: clean_name(name),
                refusal: None,
            })
        },
    );
    let own = world.resource::<Match>();
    let seated = [0, 1].map(|seat| words.name(own.names(), seat)).join(" – ");
    let note = world.resource::<Entry>().refusal;
    rows.extend([
        Row::Gap,
        Row::Field(field.on_enter(add)),
        Row::buttons([Button::new("add", words, add).picture(icons::USER_PLUS)]),
        Row::Note(note.map_or(seated, |id| {
            words.with(id, [("limit", MOST_WAITING.into())])
        })),
    ]);
    rows.extend(
        queue
            .waiting(own)
            .into_iter()
            .zip(1..)
            .map(|(name, place)| {
                let leaver = name.to_owned();
                let label = words.with("remove", [("name", name.into())]);
                let remove = Button::named(name, label, move |world| {
                    world.resource_mut::<Queue>().remove(&leaver)
                });
                Row::removable(Row::Line(format!("{place}. {name}")), remove)
            }),
    );
    rows.extend(queue.longest_run(own, words).map(Row::Text));
    Page::new(words.get(PAGE), rows)
}

/// Adds the typed name to a seat that has no name or, if both have one, to the queue.
fn add(world: &mut World) {
    let name = world.resource::<Entry>().typed.trim().to_owned();
    let own = world.resource::<Match>();
    let (seated, waiting) = (own.names().typed(), world.resource::<Queue>().waiting(own));
    let mut everyone = seated.iter().map(String::as_str).chain(waiting.clone());
    let is_taken = everyone.any(|other| is_same_name(other, &name));
    let refusal = match seated.iter().position(|other| other.trim().is_empty()) {
        _ if name.is_empty() => return,
        _ if is_taken => Some("name-taken"),
        Some(seat) => {
            world.trigger(MatchRequest::Rename {
                seat,
                name: name.clone(),
            });
            None
        }
        None if waiting.len() >= MOST_WAITING => Some("queue-full"),
        None => {
            let own = own.clone();
            world.resource_mut::<Queue>().add(&name, &own);
            None
        }
    };
    let typed = refusal.map_or(String::new(), |_| name);
    world.insert_resource(Entry { typed, refusal });
}
