//! Checks that level 8, as Red, wins PopOut on 7x6 against every defence.
//!
//! With the argument `write`, it prints the opening that level 8 needs for that instead, as the
//! text of `popout.txt`.

use std::{
    collections::{HashMap, HashSet},
    env,
    error::Error,
    sync::atomic::AtomicBool,
};

use c4_coach::{Answer, Level, Mind, PopOutSolver, Question, Worth};
use c4_engine::{Book, Game, Move, Player, Position, Rules, Status};

const POPOUT: Rules = Rules::CLASSIC.with_pops(true);
/// The opening leaves out a win that this many nodes prove, which is well within a move's budget.
const EASY_NODES: u64 = 300_000;
static NEVER: AtomicBool = AtomicBool::new(false);

fn main() -> Result<(), Box<dyn Error>> {
    let start = Game::with_rules(POPOUT);
    if env::args().nth(1).is_some_and(|it| it == "write") {
        let mut solver = PopOutSolver::new(POPOUT, 512 << 20);
        return write(&start, &mut solver, &mut HashSet::new());
    }
    let mut lengths = HashMap::new();
    let longest = check(&start, &mut Mind::new(0, Book::default())?, &mut lengths)?;
    let positions = lengths.len();
    println!(
        "Red wins every game within {longest} moves, through {positions} positions of its own."
    );
    Ok(())
}

fn after(game: &Game, next: Move) -> Game {
    let mut game = game.clone();
    game.play(next).expect("the move is legal");
    game
}

/// Returns the most moves that Red, who is to move, needs to win. `lengths` has that number for
/// each position that is checked, and `None` for those on the way to `game`.
///
/// Level 8's way to a proved win depends on neither the seed nor the order of the moves so far,
/// unless a position has come up twice. The walk fails if one does.
fn check(
    game: &Game,
    mind: &mut Mind,
    lengths: &mut HashMap<Position, Option<u8>>,
) -> Result<u8, String> {
    match (game.status(), lengths.get(&game.position())) {
        (Status::Won(Player::Red), _) => return Ok(0),
        (Status::Won(_) | Status::Draw, _) => return Err(format!("Red does not win {game}")),
        (_, Some(length)) => return length.ok_or_else(|| format!("{game} repeats a position")),
        (_, None) => lengths.insert(game.position(), None),
    };
    let question = Question::Move {
        game: game.clone(),
        level: Level::ALL[7],
        seed: lengths.len() as u64,
    };
    let mut moved = game.clone();
    mind.answer(&question, &NEVER, &mut |answer| {
        if let Answer::Move(next) = answer {
            moved = after(game, next);
        }
    });
    let mut longest = 1;
    if moved.status().is_over() {
        check(&moved, mind, lengths)?;
    }
    for reply in moved.legal_moves() {
        longest = longest.max(2 + check(&after(&moved, reply), mind, lengths)?);
    }
    lengths.insert(game.position(), Some(longest));
    Ok(longest)
}

/// Prints the line for `game`, in which Red is to move, and those for Yellow's replies.
fn write(
    game: &Game,
    solver: &mut PopOutSolver,
    seen: &mut HashSet<Position>,
) -> Result<(), Box<dyn Error>> {
    if game.status().is_over()
        || seen.contains(&game.position().mirrored())
        || !seen.insert(game.position())
    {
        return Ok(());
    }
    let easy = PopOutSolver::new(POPOUT, 8 << 20).proof(game, EASY_NODES, &NEVER);
    if easy.exact().is_some() {
        return Ok(());
    }
    let Some(Worth::Win(plies)) = solver.proof(game, u64::MAX, &NEVER).exact() else {
        return Err(format!("Red does not win {game}").into());
    };
    // The move that is quickest to prove tends to need the fewest lines after it.
    let budgets = (0..30).map(|power| 1 << (2 * power));
    let tries = budgets.flat_map(|nodes| game.legal_moves().map(move |next| (next, nodes)));
    let mut tries = tries.map(|(next, nodes)| (after(game, next), nodes));
    let (moved, _) = tries
        .find(|(moved, nodes)| {
            !moved.status().is_over()
                && solver.beats(moved, Worth::Loss(plies - 1), *nodes, &NEVER) == Some(false)
        })
        .ok_or("a win has no move")?;
    println!(
        "{} {}",
        String::from_iter(moved.moves().map(|it| it.to_string())),
        plies - 1
    );
    for reply in moved.legal_moves() {
        write(&after(&moved, reply), solver, seen)?;
    }
    Ok(())
}
