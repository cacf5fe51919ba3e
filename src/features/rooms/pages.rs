//! The pages that invite, join, resign and leave.

use bevy::prelude::*;
use c4_protocol::{LONGEST_NAME, Wish};

use super::{
    arrival::{self, Arrival},
    departure,
    dialogs::{Form, confirm, forget_form, refuse_code, show_no_server},
    invitation,
    visit::{self, Visit, wish},
    waiting,
};
use crate::{
    game::{Match, MatchRequest},
    host::{Platform, links::Invite},
    settings::{Policy, Settings, rows},
    shared::{Registry, registry::Friend},
    table::{Menu, MenuSet, Section},
    ui::{
        Button, Describe, Words, icons,
        sheets::{Field, Page, Row, Sheets, no_sheet_is_open},
    },
};

const LONGEST_ENTRY: usize = 300;

pub fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_systems(Update, forget_form.run_if(no_sheet_is_open))
        .add_systems(Describe, offer_friend.in_set(MenuSet));
}

fn offer_friend(
    (words, registry): (Res<Words>, Res<Registry>),
    visit: Option<Res<Visit>>,
    mut menu: ResMut<Menu>,
) {
    let button = Button::new("friend", &words, |world| {
        if world.contains_resource::<Visit>() {
            invitation::show(world);
        } else if world.contains_resource::<Arrival>() {
            arrival::show_progress(world);
        } else if world.resource::<Policy>().is_public {
            start_inviting(world);
        } else {
            world.resource_mut::<Sheets>().open("friend", start_page);
        }
    });
    if registry.offers::<Friend>() || visit.is_some() {
        menu.add(Section::Line(10), button.picture(icons::SMARTPHONE));
    }
}

fn entry(name: String, get: fn(&World) -> String, set: fn(&mut Form, String)) -> Field {
    Field::new(name, LONGEST_ENTRY, get, move |world, text| {
        set(&mut world.resource_mut(), text.into())
    })
}

fn start_page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let name = Field::new(
        words.get("your-name"),
        LONGEST_NAME,
        |world| world.resource::<Match>().names().typed()[0].clone(),
        rename,
    );
    let code = entry(
        words.get("code-or-link"),
        |world| world.resource::<Form>().code.clone(),
        |form, code| form.code = code,
    );
    let server = entry(words.get("server-address"), typed_server, |form, server| {
        form.server = Some(server)
    });
    // A button comes first, because focus on a text field would open a phone's keyboard.
    let mut rows = vec![
        Row::buttons([Button::new("invite", words, start_inviting)
            .picture(icons::USER_PLUS)
            .primary()]),
        Row::Text(words.get("or-join")),
        Row::Field(code.on_enter(start_joining)),
        Row::buttons([Button::new("join", words, start_joining)]),
        Row::Gap,
        Row::Field(name),
    ];
    rows.splice(..0, waiting::opener(world));
    // Only the desktop program asks for a server, since a web page can use only its own site.
    rows.extend(
        world
            .resource::<Platform>()
            .site()
            .is_none()
            .then_some(Row::Field(server)),
    );
    Page::new(words.get("friend"), rows)
}

fn typed_server(world: &World) -> String {
    let typed = world.resource::<Form>().server.clone();
    typed.unwrap_or_else(|| world.resource::<Settings>().get(rows::SITE))
}

fn adopt_server(world: &mut World) {
    if let Some(typed) = world.resource_mut::<Form>().server.take() {
        let (scheme, rest) = typed
            .trim()
            .split_once("://")
            .unwrap_or(("http", typed.trim()));
        let scheme = if scheme.eq_ignore_ascii_case("https") {
            "https"
        } else {
            "http"
        };
        let site = match rest {
            "" => String::new(),
            _ => format!("{scheme}://{rest}"),
        };
        world.resource_mut::<Settings>().set(rows::SITE, site);
    }
}

fn start_inviting(world: &mut World) {
    adopt_server(world);
    match world.resource::<Settings>().site(world.resource()) {
        Some(site) => arrival::invite(world, site),
        None => show_no_server(world),
    }
}

fn start_joining(world: &mut World) {
    adopt_server(world);
    match Invite::read(&world.resource::<Form>().code) {
        Some(invite) => world.trigger(invite),
        None => refuse_code(world),
    }
}

pub fn confirm_resigning(world: &World) -> Page {
    confirm(world, ["resign", "resign-question"], |world| {
        wish(world, Wish::Resign)
    })
}

pub fn confirm_leaving(world: &World) -> Page {
    let is_player = visit::room(world).is_some_and(|room| room.you.is_some());
    let question = match is_player && !world.resource::<Policy>().is_public {
        true => "give-up-seat-question",
        false => "leave-question",
    };
    confirm(world, ["leave", question], departure::leave)
}

/// Builds the page that a touch on one's own seat opens.
pub fn seat_page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let name = |world: &World| {
        let visit = world.get_resource::<Visit>();
        visit.map_or(String::new(), |visit| visit.session().name().into())
    };
    let field = Field::new(words.get("your-name"), LONGEST_NAME, name, rename)
        .on_enter(|world| world.resource_mut::<Sheets>().close());
    Page::new(words.get("you"), vec![Row::Field(field)])
}

/// Sets the player's name on their own table, and in the room if they are in one.
fn rename(world: &mut World, name: &str) {
    if let Some(mut visit) = world.get_resource_mut::<Visit>() {
        visit.connection.session.rename(name);
    }
    let name = name.into();
    world.trigger(MatchRequest::Rename { seat: 0, name });
}
