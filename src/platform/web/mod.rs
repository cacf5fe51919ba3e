//! Runs the game on a web page. `docs/web.md` describes the JavaScript side.

mod browser;
mod events;
mod fonts;
mod loader;
mod logo;
mod mirror;
mod page;
mod search;
mod socket;

use bevy::{
    log::{
        Level,
        tracing_subscriber::{prelude::*, registry},
    },
    prelude::*,
    render::{
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        settings::WgpuSettings,
    },
};
use tracing_wasm::{WASMLayer, WASMLayerConfigBuilder};

use super::{plugins, render::own_pipeline};
use crate::{
    game::{Activity, Home},
    host::{
        CurrentRoom, Launch, News, Platform, StartCause, Translations, search::Worker,
        sockets::Network,
    },
    kiosk::{Kiosk, stage::Stage},
    ui::{Theme, Viewport, Words, input::Editing},
};

/// Adds the sockets, search, translations, fonts and logo loader, which the game needs on the web
/// whichever [`Host`](crate::host::Host) the app uses.
pub fn services(app: &mut App) {
    app.insert_resource(Network(Box::new(socket::open)))
        .insert_resource(Worker(Box::new(search::WebWorker)))
        .insert_resource(Translations(page::translation))
        .add_plugins((fonts::plugin, logo::plugin));
}

/// Starts the game on the web page's canvas, and returns control to the browser.
pub fn run() -> AppExit {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    log_errors();
    let mut app = App::new();
    let window = Window {
        canvas: Some("#table".into()),
        prevent_default_event_handling: false,
        ..default()
    };
    plugins::add_window(&mut app, window);
    plugins::add_renderer_and_game(&mut app, WgpuSettings::default().into(), own_pipeline);
    app.insert_resource(Launch {
        moves: page::starting_moves(),
        room: page::starting_room(),
        address: if page::is_kiosk() {
            String::new()
        } else {
            page::page_address()
        },
        is_reload: page::is_reload(),
        is_return: page::is_return(),
    });
    if page::is_kiosk() {
        app.insert_resource(Kiosk {
            table_file: page::table_file().map(Ok),
            resets_pin: page::wants_pin_reset(),
            ..default()
        })
        .insert_resource(match () {
            _ if page::follows_fault() => StartCause::Crash,
            _ if page::is_reload() => StartCause::Reload,
            _ => StartCause::SwitchedOn,
        })
        .add_systems(Last, describe_kiosk.run_if(resource_changed::<Stage>));
    }
    app.world_mut().resource_mut::<Editing>().is_drawn_by_page = true;
    app.insert_resource(Platform::new(browser::Browser))
        .insert_resource(RenderErrorHandler(|error, _, _| {
            page::fail(&error.description);
            RenderErrorPolicy::StopRendering
        }))
        .add_plugins((
            bevy_gilrs::GilrsPlugin,
            events::plugin,
            loader::plugin,
            mirror::plugin,
        ))
        .add_systems(PreUpdate, measure_page)
        .add_systems(
            Last,
            (
                describe_page,
                describe_away,
                show_room_in_address.run_if(resource_changed::<CurrentRoom>),
            ),
        )
        .run()
}

/// Logs errors to the browser's console. Bevy's `LogPlugin` is not used, because it would add a
/// filter parser and a regex compiler to the download.
fn log_errors() {
    let config = WASMLayerConfigBuilder::new()
        .set_max_level(Level::ERROR)
        .build();
    registry().with(WASMLayer::new(config)).init();
}

fn measure_page(mut viewport: ResMut<Viewport>) {
    let width = Some(page::page_width());
    if viewport.page_width != width {
        viewport.page_width = width;
    }
}

fn describe_page(words: Res<Words>, theme: Res<Theme>, news: Res<News>) {
    if words.is_changed() || theme.is_changed() || news.is_changed() {
        let title =
            Vec::from_iter(news.0.clone().into_iter().chain([words.get("title")])).join(" · ");
        let [background, ink] = [theme.backdrop[1], theme.ink].map(|c| c.to_srgba().to_hex());
        page::describe_page(&title, words.language.tag, &background, &ink);
    }
}

fn describe_away(activity: Res<State<Activity>>, home: Res<Home>) {
    if activity.is_changed() || home.is_changed() {
        page::describe_away(*activity.get() != home.0);
    }
}

fn describe_kiosk(stage: Res<Stage>) {
    page::describe_kiosk(match *stage {
        Stage::Playing | Stage::Warning(_) => "busy",
        Stage::Inviting => "vacant",
        Stage::Closed => "closed",
    });
}

fn show_room_in_address(room: Res<CurrentRoom>) {
    page::show_room_in_address(room.0.map(|code| code.letters().to_string()));
}
