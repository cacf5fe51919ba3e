//! Plays many games at once against a `c4 serve` that it starts, and prints what they cost.
//! `cargo xtask bench rooms` runs it.

mod game;
mod server;

use std::{env, path::Path, time::Duration};

use tokio::time::{self, Instant};

use server::Server;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

const WARM_UP: Duration = Duration::from_secs(14);
/// The games begin at random moments within this part of the warm-up.
const ARRIVALS: Duration = Duration::from_secs(10);
const MEASURED: Duration = Duration::from_secs(60);
const TARGET_WAIT: Duration = Duration::from_millis(50);
const TARGET_MEGABYTES: f64 = 300.0;

struct Figures {
    games: u32,
    /// Each wait runs from when a move was due until the other player had it. The shortest is
    /// first.
    waits: Vec<Duration>,
    megabytes: f64,
    /// CPU use is measured in cores.
    load: server::Usage,
}

impl Figures {
    fn wait(&self, percent: usize) -> Duration {
        self.waits[(self.waits.len() * percent).div_ceil(100) - 1]
    }

    fn cores_per_game(&self) -> f64 {
        self.load.server / f64::from(self.games)
    }

    fn megabytes_per_game(&self) -> f64 {
        self.megabytes / f64::from(self.games)
    }

    fn print(&self) {
        let [median, p99, longest] = [50, 99, 100].map(|p| self.wait(p).as_secs_f64() * 1e3);
        println!(
            "| {} | {} | {median:.1} ms | {p99:.1} ms | {longest:.1} ms | {:.0} MB | {:.0} kB \
             | {:.1}% | {:.0} µs/s | {:.0}% | {:.0}% |",
            self.games,
            self.waits.len(),
            self.megabytes,
            self.megabytes_per_game() * 1e3,
            self.load.server * 100.0,
            self.cores_per_game() * 1e6,
            self.load.players * 100.0,
            self.load.others * 100.0,
        );
    }
}

async fn measure(c4: &Path, scratch: &Path, games: u32) -> Result<Figures> {
    let server = Server::start(c4, scratch)?;
    let start = Instant::now();
    let window = start + WARM_UP..start + WARM_UP + MEASURED;
    let mut chance = fastrand::Rng::with_seed(games.into());
    let play = |number| {
        let arrival = start + ARRIVALS.mul_f64(chance.f64());
        tokio::spawn(game::play(server.address, number, arrival, window.clone()))
    };
    let playing: Vec<_> = (0..games).map(play).collect();

    time::sleep_until(window.start).await;
    let before = server.seconds_used()?;
    time::sleep_until(window.end).await;
    let load = server.seconds_used()?.rate_since(before, MEASURED);
    let mut waits = Vec::new();
    for game in playing {
        waits.extend(time::timeout(MEASURED, game).await???);
    }
    waits.sort();
    Ok(Figures {
        games,
        waits,
        megabytes: server.peak_megabytes()?,
        load,
    })
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [c4, scratch] = &arguments[..] else {
        return Err("usage: load PATH_OF_C4 FOLDER_FOR_ITS_ROOMS".into());
    };
    println!(
        "| Games | Moves | Median | 99 in 100 | Longest | Memory | A game | CPU | A game \
         | Players' CPU | Other programs' CPU |\n{}|",
        "|---".repeat(11)
    );
    let few = measure(c4.as_ref(), scratch.as_ref(), 500).await?;
    few.print();
    let many = measure(c4.as_ref(), scratch.as_ref(), 5000).await?;
    many.print();

    let targets = [
        (few.wait(99).max(many.wait(99)) <= TARGET_WAIT, "the wait"),
        (many.megabytes < TARGET_MEGABYTES, "memory"),
        (many.cores_per_game() <= few.cores_per_game(), "CPU a game"),
        (
            many.megabytes_per_game() <= few.megabytes_per_game(),
            "memory a game",
        ),
    ];
    let missed = targets.iter().filter(|(is_met, _)| !is_met);
    match &missed.map(|(_, name)| *name).collect::<Vec<_>>()[..] {
        [] => Ok(()),
        names => Err(format!("targets missed: {}", names.join(", ")).into()),
    }
}
