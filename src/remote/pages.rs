//! The pages that invite, join, resign and leave.

use bevy::prelude::*;
use c4_protocol::Wish;

use super::{
    Probe,
    arrival::{self, Arrival},
    departure,
    visit::{Visit, is_full, wish},
};
use crate::{
    Board, Kiosk, Platform,
    dialog::{Dialogs, Field, Page, Row, qr},
    link::{self, Invite},
    names::Names,
    offer::{Mode, Offer},
    screen::Button,
    settings::Settings,
    share,
    words::Words,
};

const LONGEST_ENTRY: usize = 300;

pub fn plugin(app: &mut App) {
    app.init_resource::<Form>()
        .add_systems(Update, forget_form.run_if(resource_changed::<Dialogs>));
}

/// What has been typed and tried since the menu was opened.
#[derive(Resource, Default)]
struct Form {
    code: String,
    /// `None` until it is changed.
    server: Option<String>,
    outcome: String,
    /// The page in view is waiting for the room or the friend, and gives way when they come.
    is_waiting: bool,
}

fn forget_form(dialogs: Res<Dialogs>, mut form: ResMut<Form>) {
    if !dialogs.is_open() {
        *form = Form::default();
    }
}

/// A shop's guests are offered it only if it works.
pub fn button(world: &World) -> Option<Button> {
    let works = !world.contains_resource::<Kiosk>()
        || world.contains_resource::<Visit>()
        || world.resource::<Probe>().has_answered();
    let button = Button::new(world.resource::<Words>().get("friend"), |world| {
        if world.resource::<Board>().room().is_some() {
            show_invitation(world);
        } else if world.contains_resource::<Arrival>() {
            show_progress(world);
        } else if world.contains_resource::<Kiosk>() {
            start_inviting(world);
        } else {
            world.resource_mut::<Dialogs>().open(start_page);
        }
    });
    works.then_some(button)
}

fn entry(name: String, get: fn(&World) -> String, set: fn(&mut Form, String)) -> Field {
    Field::new(name, get, move |world, text| {
        set(
            &mut world.resource_mut(),
            text.chars().take(LONGEST_ENTRY).collect(),
        );
    })
}

fn start_page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let name = Field::new(
        words.get("your-name"),
        |world| world.resource::<Names>().typed()[0].clone(),
        |world, name| world.resource_mut::<Names>().set(0, name),
    );
    let code = entry(
        words.get("code-or-link"),
        |world| world.resource::<Form>().code.clone(),
        |form, code| form.code = code,
    );
    let server = entry(words.get("server-address"), typed_server, |form, server| {
        form.server = Some(server)
    });
    // A button comes first, or a phone would open its keyboard.
    let mut rows = vec![
        Row::buttons([Button::new(words.get("invite"), start_inviting).prominent(true)]),
        Row::Text(words.get("or-join")),
        Row::Field(code.on_enter(start_joining)),
        Row::buttons([Button::new(words.get("join"), start_joining)]),
        Row::Gap,
        Row::Field(name),
    ];
    // A page is served by its own server, or by none.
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
    typed.unwrap_or_else(|| world.resource::<Settings>().site.clone())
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
        world.resource_mut::<Settings>().site = if rest.is_empty() {
            String::new()
        } else {
            format!("{scheme}://{rest}")
        };
    }
}

fn start_inviting(world: &mut World) {
    adopt_server(world);
    match link::site(world) {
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

pub fn refuse_code(world: &mut World) {
    world
        .resource_mut::<Dialogs>()
        .tell("cannot-join", |words| words.get("not-a-code"));
}

fn show_waiting(world: &mut World, page: impl Fn(&World) -> Page + Send + Sync + 'static) {
    world.insert_resource(Form {
        is_waiting: true,
        ..default()
    });
    let mut dialogs = world.resource_mut::<Dialogs>();
    dialogs.close();
    dialogs.open(page);
}

pub fn show_progress(world: &mut World) {
    show_waiting(world, |world| {
        let words = world.resource::<Words>();
        let unreached = world
            .get_resource::<Arrival>()
            .map(|arrival| &arrival.connection)
            .filter(|c| c.has_found_no_server());
        let note = match unreached {
            Some(connection) => words.with("still-trying", [("site", (&connection.site).into())]),
            None => words.get("connecting"),
        };
        Page::new(
            words.get("friend"),
            vec![
                Row::Note(note),
                Row::buttons([closing(words.get("cancel"), arrival::cancel)]),
            ],
        )
    });
}

pub fn show_no_server(world: &mut World) {
    if world.resource::<Form>().is_waiting {
        world.resource_mut::<Dialogs>().close();
    }
    world.resource_mut::<Dialogs>().open(|world| {
        let words = world.resource::<Words>();
        let is_guest = world.contains_resource::<Kiosk>();
        let mut rows = vec![Row::Text(words.get(if is_guest {
            "not-just-now"
        } else {
            "no-server"
        }))];
        if world.resource::<Offer>().has(Mode::Share) && !is_guest {
            rows.extend([
                Row::Text(words.get("play-by-link")),
                Row::buttons([
                    Dialogs::opener(words.get("pass-a-link"), share::page).prominent(true)
                ]),
            ]);
        }
        Page::new(words.get("friend"), rows)
    });
}

pub fn show_invitation(world: &mut World) {
    let Some((visit, room)) = world
        .get_resource::<Visit>()
        .zip(world.resource::<Board>().room())
    else {
        return;
    };
    // The server knows better than a table that reaches it as localhost.
    let site = visit.session().site().unwrap_or(&visit.connection.site);
    let (link, code) = (link::to_room(room.code, site), room.code.to_string());
    let picture = qr::picture(&link, 4.2);
    let is_full = is_full(room);
    let hint = if is_full {
        "scan-to-watch"
    } else {
        "scan-to-play"
    };
    show_waiting(world, move |world| {
        let (words, copied) = (world.resource::<Words>(), link.clone());
        let mut rows = vec![Row::Text(words.get(hint))];
        rows.extend(picture());
        rows.extend([
            Row::Headline(words.with("room-code", [("code", (&code).into())])),
            Row::Text(link.clone()),
        ]);
        if !world.contains_resource::<Kiosk>() {
            let copy = move |world: &mut World| {
                world.resource_mut::<Form>().outcome = link::copy(world, &copied)
            };
            let sit = Button::new(words.get("take-free-seat"), arrival::take_free_seat);
            let buttons = [Button::new(words.get("copy-link"), copy)].into_iter();
            rows.extend([
                Row::buttons(buttons.chain((!is_full).then_some(sit))),
                Row::Note(world.resource::<Form>().outcome.clone()),
            ]);
        }
        Page::new(words.get("invite"), rows)
    });
}

/// Closes a page that was waiting for the room, or for the friend.
pub fn stop_waiting(world: &mut World) {
    if world.resource::<Form>().is_waiting {
        world.resource_mut::<Dialogs>().close();
    }
}

fn closing(name: String, act: impl Fn(&mut World) + Send + Sync + 'static) -> Button {
    Button::new(name, move |world| {
        world.resource_mut::<Dialogs>().close();
        act(world);
    })
}

fn confirm(
    world: &World,
    [id, question]: [&str; 2],
    act: impl Fn(&mut World) + Send + Sync + 'static,
) -> Page {
    let words = world.resource::<Words>();
    let answers = [
        closing(words.get("keep-playing"), |_| {}),
        closing(words.get(id), act).prominent(true),
    ];
    Page::new(
        words.get(id),
        vec![Row::Text(words.get(question)), Row::buttons(answers)],
    )
}

pub fn confirm_resigning(world: &World) -> Page {
    confirm(world, ["resign", "resign-question"], |world| {
        wish(world, Wish::Resign)
    })
}

pub fn confirm_leaving(world: &World) -> Page {
    confirm(world, ["leave", "leave-question"], departure::leave)
}

pub fn confirm_moving(world: &mut World, invite: Invite) {
    world.insert_resource(Form::default());
    let mut dialogs = world.resource_mut::<Dialogs>();
    dialogs.close();
    dialogs.open(move |world| {
        let invite = invite.clone();
        confirm(world, ["join", "move-question"], move |world| {
            arrival::join(world, invite.clone())
        })
    });
}
