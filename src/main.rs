//! The game in a window of its own, or on a page's canvas.

#![windows_subsystem = "windows"]

fn main() -> bevy::app::AppExit {
    connect_four::run()
}
