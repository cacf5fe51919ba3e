//! Talks to a desktop kiosk that has started this server. The kiosk's side is in
//! `src/platform/native/server.rs`.

use std::{
    io::{self, Write},
    process, thread,
};

use c4_relay::Relay;

/// Prints the server's address or the reason that it has none, and exits when the kiosk closes
/// standard input.
pub fn report(relay: &Relay, has_site: bool) {
    let line = match has_site {
        true => relay.public_url().unwrap_or("no network"),
        false => "no site",
    };
    _ = writeln!(io::stdout(), "{line}");
    thread::spawn(|| {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        // Exiting at once loses nothing, because every move is stored before it is answered.
        process::exit(0);
    });
}
