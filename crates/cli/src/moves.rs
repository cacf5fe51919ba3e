//! Parses the game that `show`, `move` and `review` take as arguments.

use c4_engine::{ReadError, Reader, Reading};

#[derive(clap::Args)]
#[group(id = "game")]
pub struct Moves {
    /// The columns in MOVES are numbered from 0
    #[arg(long)]
    from_zero: bool,
    /// The game: columns as in 4453, a list, letters, a numbered record, a link or a diagram.
    /// Other rules go first, as in 8x7:4453 or popout:44p4
    #[arg(required = true)]
    moves: Vec<String>,
}

impl Moves {
    pub fn read(&self) -> Result<Reading, String> {
        let reader = Reader {
            counts_from_zero: self.from_zero,
            ..Reader::default()
        };
        read(&self.moves.join("\n"), reader).map_err(|error| match error {
            ReadError::CountsFromZero { .. } => format!("{error} Add --from-zero to read them."),
            _ => error.to_string(),
        })
    }
}

/// Reads a game. Blank text means the empty board, as `-` does.
pub fn read(text: &str, reader: Reader) -> Result<Reading, ReadError> {
    reader.read(if text.trim().is_empty() { "-" } else { text })
}
