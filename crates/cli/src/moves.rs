//! The game that `show`, `move` and `review` are given.

use c4_engine::{Game, ReadError};

#[derive(clap::Args)]
#[group(id = "game")]
pub struct Moves {
    /// The columns in MOVES are numbered 0 to 6
    #[arg(long)]
    from_zero: bool,
    /// The game: columns as in 4453, a list, letters, a numbered record, a link or a diagram
    #[arg(required = true)]
    moves: Vec<String>,
}

impl Moves {
    /// No moves at all are the empty board.
    pub fn read(&self) -> Result<Game, String> {
        let text = self.moves.join("\n");
        let game = match self.from_zero {
            true => Game::read_from_zero(&text),
            false => Game::read(&text),
        };
        game.or_else(|error| match error {
            ReadError::Empty => text.parse().map_err(|_| error.to_string()),
            ReadError::CountsFromZero => Err(format!("{error} Add --from-zero to read them.")),
            _ => Err(error.to_string()),
        })
    }
}
