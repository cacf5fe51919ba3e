//! libFuzzer's way in to each parser. `tests/fuzz/run` builds and starts it.

#![cfg_attr(fuzzing, no_main)]

#[cfg(not(fuzzing))]
fn main() {
    eprintln!("Start this with tests/fuzz/run.");
}

#[cfg(fuzzing)]
mod targets {
    use std::{env, slice, sync::LazyLock, time::Duration};

    use c4_engine::{Book, Game, Rules};
    use c4_plans::Plan;
    use c4_protocol::{Session, wire::FromClient};
    use connect_four::{fuzz, fuzz_import};

    static PARSER: LazyLock<String> = LazyLock::new(|| env::var("PARSER").expect("PARSER is set"));

    #[unsafe(export_name = "LLVMFuzzerTestOneInput")]
    unsafe extern "C" fn try_input(start: *const u8, length: usize) -> i32 {
        // SAFETY: libFuzzer lends that many bytes for the length of the call.
        let bytes = unsafe { slice::from_raw_parts(start, length) };
        let text = String::from_utf8_lossy(bytes);
        match PARSER.as_str() {
            "moves" => moves(&text),
            "links" => fuzz::links(&text),
            "saves" => fuzz::saves(bytes),
            "settings" => fuzz::settings(bytes),
            "import" => fuzz_import(bytes),
            "plans" => plans(&text),
            "book" => book(bytes),
            "protocol" => protocol(&text),
            other => panic!("there is no parser called {other}"),
        }
        0
    }

    fn moves(text: &str) {
        match Game::read(text) {
            Ok(game) => assert_eq!(game.to_string().parse(), Ok(game)),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }

    /// The text is a game and a plan's word, with a space between them.
    fn plans(text: &str) {
        let (moves, word) = text.split_once(' ').unwrap_or_default();
        if let (Ok(game), Ok(plan)) = (moves.parse::<Game>(), word.parse::<Plan>()) {
            assert!(
                plan.to_string()
                    .parse::<Plan>()
                    .is_ok_and(|again| again == plan)
            );
            if game.rules() == Rules::CLASSIC && game.moves().len() >= 8 {
                plan.holds(game.position());
            }
        }
    }

    fn book(bytes: &[u8]) {
        // With a checksum that fits, or nothing would get past it.
        let mix = |sum: u64, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let summed = [
            bytes,
            &bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes(),
        ]
        .concat();
        if let Ok(book) = Book::from_bytes(bytes).or_else(|_| Book::from_bytes(&summed)) {
            book.get(Game::new().position());
            assert_eq!(
                Book::from_bytes(&book.to_bytes())
                    .map(|again| again.len())
                    .ok(),
                Some(book.len())
            );
        }
    }

    /// Each line is a message, for the server's parser and for a client's session.
    fn protocol(text: &str) {
        let mut session = Session::create("", Default::default());
        for (line, second) in text.lines().zip(0..) {
            if let Ok(message) = line.parse::<FromClient>() {
                assert_eq!(message.to_string().parse().ok(), Some(message));
            }
            let now = Duration::from_secs(second);
            assert!(
                (0..10).any(|_| session.poll(now).is_none()),
                "it never rests"
            );
            session.receive(line, now);
            session.room().map(|room| room.status());
        }
    }
}
