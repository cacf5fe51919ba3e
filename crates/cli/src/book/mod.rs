//! `c4 book`: computes and checks an opening book.

mod build;
mod check;
mod crew;
mod file;
mod plan;
mod tree;

use std::{io, path::PathBuf};

use c4_engine::{Book, Reader, Reading};
use clap::value_parser;
use tree::Tree;

use crate::{machine::Machine, moves};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Compute a book, or carry on with one. It may be interrupted at any time
    Build {
        #[command(flatten)]
        flags: Flags,
        /// Add deeper positions until the file would grow past this size; 0 adds none
        #[arg(long, value_name = "BYTES", default_value_t = 1_000_000)]
        max_bytes: usize,
    },
    /// Check that a book agrees with itself and with the solver, and say what it covers
    Check(Flags),
}

#[derive(clap::Args)]
pub struct Flags {
    /// The book's file
    file: PathBuf,
    /// The book has every position of up to this many discs, at most 12 more than --from
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u8).range(..=Book::MAX_DISCS as i64))]
    discs: u8,
    /// The book starts after these moves
    #[arg(long, value_name = "MOVES", default_value = "-", value_parser = |text: &str| moves::read(text, Reader::default()))]
    from: Reading,
    /// How many positions the check solves again
    #[arg(long, value_name = "N", default_value_t = 100)]
    sample: usize,
    #[command(flatten)]
    machine: Machine,
}

pub fn run(command: &Command) -> io::Result<()> {
    let (Command::Build { flags, .. } | Command::Check(flags)) = command;
    let tree = Tree::new(flags.from.game.position(), flags.discs.into())?;
    if let Command::Build { max_bytes, .. } = command {
        build::run(flags, &tree, *max_bytes)?;
    }
    check::run(flags, &tree)
}
