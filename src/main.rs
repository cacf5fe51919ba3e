//! Runs the game in a desktop window, or on a web page's canvas.

#![windows_subsystem = "windows"]

fn main() -> bevy::app::AppExit {
    connect_four::run()
}
