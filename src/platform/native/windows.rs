//! What only Windows needs: the program has no console of its own, and its window no icon.

use std::{
    io,
    os::windows::{io::AsRawHandle, process::CommandExt},
    panic,
    process::Command,
};

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};
use rfd::{MessageDialog, MessageLevel};
use winit::{platform::windows::IconExtWindows, window::Icon};

use crate::kiosk::Kiosk;

const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
const CREATE_NO_WINDOW: u32 = 0x0800_0000;
/// `build.rs` stores the icon in the program under this number.
const ICON_RESOURCE: u16 = 1;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process: u32) -> i32;
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, set_window_icon);
    // A kiosk must not wait at a message box, because its supervisor starts it again.
    if !app.world().contains_resource::<Kiosk>() {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |fault| {
            print(fault);
            tell_without_terminal(&format!("The game has stopped.\n\n{fault}"));
        }));
    }
}

/// Attaches to the parent's console, so that `--help` is answered there. This fails harmlessly if
/// the program was started from its icon.
pub fn attach_to_terminal() {
    AttachConsole(ATTACH_PARENT_PROCESS);
}

/// Shows an error in a message box if it has nowhere to be printed, as after a start from the icon.
pub fn tell_without_terminal(error: &str) {
    if io::stderr().as_raw_handle().is_null() {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title("Connect Four")
            .set_description(error)
            .show();
    }
}

/// Stops Windows from opening a console window for a terminal program that the game starts.
pub fn hide_console(program: &mut Command) {
    program.creation_flags(CREATE_NO_WINDOW);
}

/// Puts the program's icon in the title bar. Only the main thread can reach winit's windows.
fn set_window_icon(_: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(Icon::from_resource(ICON_RESOURCE, None).ok());
        }
    });
}
