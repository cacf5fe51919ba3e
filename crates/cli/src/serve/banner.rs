//! Prints the start-up lines once the server is ready.

use std::{
    env,
    io::{self, IsTerminal, Write},
    path::{self, Path},
};

use c4_relay::Relay;
use qrcode::{QrCode, render::unicode::Dense1x2};

const WHITE_ON_BLACK: (&str, &str) = ("\x1b[97;40m", "\x1b[0m");

/// Prints the start-up lines. The first line holds the address, for programs that start a server.
pub fn write(
    out: &mut (impl Write + IsTerminal),
    relay: &Relay,
    site: Option<&Path>,
) -> io::Result<()> {
    writeln!(out, "Serving at {}", relay.url())?;
    match site {
        Some(folder) => write_site(out, folder)?,
        None => writeln!(
            out,
            "This game's site is not in dist, here or beside c4, so only rooms are served. \
             Build it with `cargo xtask web`, or name a folder with --site."
        )?,
    }
    match relay.public_url() {
        Some(url) => {
            writeln!(out, "Other devices: {url}")?;
            write_qr_code(out, url)?;
        }
        None if relay.address().ip().is_loopback() => writeln!(
            out,
            "Only this computer can connect. For other devices and a QR code, add --host 0.0.0.0."
        )?,
        None => writeln!(
            out,
            "This computer's address on its network is not known. Give it with --public-url."
        )?,
    }
    writeln!(out, "Press Ctrl+C to stop.")
}

fn write_site(out: &mut impl Write, folder: &Path) -> io::Result<()> {
    let full_path = path::absolute(folder).unwrap_or_else(|_| folder.into());
    writeln!(out, "Site: {}", full_path.display())?;
    if !folder.join("index.html").is_file() {
        writeln!(
            out,
            "That folder has no index.html. Build the site with `cargo xtask web`."
        )?;
    }
    Ok(())
}

pub fn has_colour(is_terminal: bool) -> bool {
    is_terminal && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Prints a QR code whose light squares are drawn in the text colour, which suits a dark terminal.
/// Where colour is allowed, the code is white on black, so that it also scans on a light terminal.
fn write_qr_code(out: &mut (impl Write + IsTerminal), url: &str) -> io::Result<()> {
    let Ok(code) = QrCode::new(url) else {
        return writeln!(out, "That is too long for a QR code.");
    };
    let picture = code
        .render()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    let colours = has_colour(out.is_terminal()).then_some(WHITE_ON_BLACK);
    let (on, off) = colours.unwrap_or_default();
    let mut lines = picture.lines();
    lines.try_for_each(|line| writeln!(out, "{on}{line}{off}"))
}
