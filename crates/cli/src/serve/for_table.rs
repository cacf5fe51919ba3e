//! The server's side of being run by a desktop kiosk, whose own is `src/platform/native/server.rs`.

use std::{
    io::{self, Write},
    process, thread,
};

use c4_relay::Relay;

/// Prints one line, and ends the process when the kiosk lets go of its input.
pub fn report(relay: &Relay, has_site: bool) {
    let line = match has_site {
        true => relay.public_url().unwrap_or("no network"),
        false => "no site",
    };
    _ = writeln!(io::stdout(), "{line}");
    thread::spawn(|| {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        // Every move was stored before it was answered.
        process::exit(0);
    });
}
