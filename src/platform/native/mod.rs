//! The desktop program.

mod chores;
mod desktop;
mod file_dialogs;
mod flags;
mod folder;
mod fonts;
#[cfg(any(feature = "devices", not(target_os = "linux")))]
mod gamepads;
mod graphics;
mod logo;
mod lost_frames;
mod monitors;
#[cfg(target_os = "linux")]
mod orca;
mod screen_reader;
mod search;
mod server;
mod socket;
mod speaker;
mod supervisor;
mod timer;
#[cfg(windows)]
mod windows;

use std::sync::Arc;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResizeConstraints,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use c4_protocol::NotACode;
use clap::Parser;

use self::flags::Flags;
use super::{plugins, render};
use crate::host::{
    Launch, Platform, StartCause,
    links::{self, Invite},
    search::Worker,
    server::ServerStarter,
    sockets::Network,
};

/// Adds the sockets, search, fonts and logo loader, which the game needs on the desktop whichever
/// [`Host`](crate::host::Host) the app uses.
pub fn services(app: &mut App) {
    let wake = waker(app.world());
    let worker = search::SearchThread::new(wake.clone());
    let open = move |address| socket::open(address, wake.clone());
    app.insert_resource(Network(Box::new(open)))
        .insert_resource(Worker(Box::new(worker)))
        .add_plugins((fonts::plugin, logo::plugin));
}

/// Wakes the event loop from any thread, so that the app runs a frame. A waker does nothing in an
/// app without a window.
type Waker = Arc<dyn Fn() + Send + Sync>;

fn waker(world: &World) -> Waker {
    let proxy = world.get_resource::<EventLoopProxyWrapper>();
    let proxy = proxy.map(|proxy| (**proxy).clone());
    Arc::new(move || {
        _ = proxy
            .as_ref()
            .map(|proxy| proxy.send_event(WinitUserEvent::WakeUp))
    })
}

/// Runs the program until its window is closed.
pub fn run() -> AppExit {
    #[cfg(windows)]
    windows::attach_to_terminal();
    let flags = Flags::try_parse().unwrap_or_else(|mistake| {
        #[cfg(windows)]
        windows::tell_without_terminal(&mistake.to_string());
        mistake.exit()
    });
    let refuse = |code, cause: String| {
        eprintln!("connect-four: {cause}");
        // A kiosk that is starting again opens no message box, because only guests may be there.
        #[cfg(windows)]
        if flags.after.is_none() {
            windows::tell_without_terminal(&cause);
        }
        AppExit::from_code(code)
    };
    if flags.check {
        return chores::check_settings(flags.kiosk());
    }
    if flags.reset_pin {
        return chores::reset_pin();
    }
    if flags.is_kiosk() && !flags.supervised {
        return supervisor::supervise();
    }
    let mut app = App::new();
    app.add_plugins(LogPlugin {
        level: Level::ERROR,
        // A sound server that goes away is no error.
        filter: "pulseaudio=off".into(),
        ..default()
    });
    let family = if flags.is_kiosk() {
        app.insert_resource(flags.kiosk());
        "kiosk"
    } else {
        "game"
    };
    if let Some(Err(error)) = flags.moves.as_deref().map(links::read_moves) {
        return refuse(2, format!("--moves: {error}"));
    }
    if let Some(None) = flags.join.as_deref().map(Invite::read) {
        return refuse(2, format!("--join: that is not a room's link. {NotACode}"));
    }
    app.insert_resource(Launch {
        moves: flags.moves,
        room: flags.join,
        ..default()
    });
    let window = Window {
        name: Some("connect-four".into()),
        resolution: (1120, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    };
    let pipeline = match flags.safe_graphics {
        true => render::bevy_pipeline,
        false => render::own_pipeline,
    };
    let opened = graphics::connect_to_display(|| plugins::add_window(&mut app, window));
    match opened.and_then(|()| graphics::start_driver(app.world())) {
        Ok(driver) => plugins::add_renderer_and_game(&mut app, driver, pipeline),
        Err(missing) => return refuse(1, format!("{missing}\n{}", graphics::OTHER_WAYS_TO_PLAY)),
    }
    #[cfg(windows)]
    app.add_plugins(windows::plugin);
    #[cfg(any(feature = "devices", not(target_os = "linux")))]
    app.add_plugins(gamepads::plugin);
    if flags.supervised {
        let wake = waker(app.world());
        app.add_plugins(supervisor::plugin)
            .insert_resource(ServerStarter(Box::new(move || server::start(wake.clone()))))
            .insert_resource(match flags.after.as_deref() {
                None => StartCause::SwitchedOn,
                Some(supervisor::HANG) => StartCause::Hang,
                Some(_) => StartCause::Crash,
            });
    }
    let desktop = desktop::Desktop::new(family, app.world());
    app.insert_resource(Platform::new(desktop))
        .add_plugins((lost_frames::plugin, monitors::plugin, screen_reader::plugin))
        .run()
}
