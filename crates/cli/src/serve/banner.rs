//! What the server prints when it is ready.

use std::{
    env,
    io::{self, IsTerminal, Write},
    path::Path,
};

use c4_relay::Relay;
use qrcode::{QrCode, render::unicode::Dense1x2};

use super::is_site;

const WHITE_ON_BLACK: (&str, &str) = ("\x1b[97;40m", "\x1b[0m");

/// The first line holds the address, for programs that start a server.
pub fn write(
    out: &mut (impl Write + IsTerminal),
    relay: &Relay,
    site: Option<&Path>,
) -> io::Result<()> {
    writeln!(out, "Serving at {}", relay.url())?;
    if !site.is_some_and(is_site) {
        let folder = site.unwrap_or("dist".as_ref()).display();
        writeln!(
            out,
            "There is no site in {folder}, so only rooms are served. \
             Build one with `cargo xtask web`, or name one with --site."
        )?;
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

pub fn has_colour(is_terminal: bool) -> bool {
    is_terminal && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// The ink draws the light squares, which suits a dark terminal; colour makes any terminal dark.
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
