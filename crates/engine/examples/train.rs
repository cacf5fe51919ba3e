//! Learns the weights of the solver's move order, and writes them over the ones in the source.
//!
//! `cargo run --release -p c4-engine --features training --example train`

use std::{fs, io};

use c4_engine::training::Trainer;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/order/weights.bin");
/// Each round searches this many million nodes, using the weights from the round before.
const ROUNDS: [u64; 3] = [20, 80, 200];

fn main() -> io::Result<()> {
    let mut trainer = Trainer::new(4);
    for millions in ROUNDS {
        let lessons = trainer.study(millions * 1_000_000);
        let cost = trainer.fit();
        println!("{lessons} lessons: the first move tried costs {cost:.3} times the best");
    }
    fs::write(WEIGHTS, trainer.weights())
}
