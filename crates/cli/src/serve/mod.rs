//! `c4 serve` turns its flags into a relay's configuration, and runs the relay until it is stopped.

mod banner;
mod for_table;
mod limits;

use std::{
    env, fs,
    io::{self, IsTerminal},
    net::{AddrParseError, IpAddr, Ipv4Addr},
    path::{Path, PathBuf},
    process::ExitCode,
};

use c4_relay::{Config, Error, Relay, WebAddress};
use clap::ValueHint;
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use tracing::{level_filters::LevelFilter, warn};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;

use crate::refuse;

const LOG_BUFFER_LINES: usize = 10_000;

/// Every release's `index.html` has these elements, which tell it from another project's page.
const PAGE_MARKERS: [&str; 2] = [r#"<canvas id="table""#, r#"<div id="mirror""#];

const EXAMPLES: &str = "\
Examples:
  c4 serve                   For this computer alone
  c4 serve --host 0.0.0.0    For every device on the network
  c4 serve --public-url https://tea.example/four/ --trust-proxy 127.0.0.1
                             Behind a TLS proxy on this computer

The log goes to standard error; RUST_LOG=debug adds each refusal.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, value_name = "IP", default_value = "127.0.0.1", value_parser = host)]
    host: IpAddr,
    /// The port; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The folder to publish [default: dist, here or beside this program, if it holds this game]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    site: Option<PathBuf>,
    /// Where to keep the rooms [default: connect-four/server in the user's data folder]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    data: Option<PathBuf>,
    /// The site's address for invitations [default: this computer's on its network]
    #[arg(long, value_name = "URL")]
    public_url: Option<WebAddress>,
    /// Let the pages of another site use the rooms; may be repeated
    #[arg(long, value_name = "URL")]
    allow_origin: Vec<WebAddress>,
    /// Believe X-Forwarded-For from this proxy; may be repeated
    #[arg(long, value_name = "IP", value_parser = host)]
    trust_proxy: Vec<IpAddr>,
    /// A desktop kiosk has started this server, which exits when its standard input closes
    #[arg(long, hide = true)]
    for_table: bool,
    #[command(flatten)]
    limits: limits::Flags,
}

fn host(text: &str) -> Result<IpAddr, AddrParseError> {
    match text {
        "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        _ => text.parse(),
    }
}

pub fn run(flags: Flags) -> io::Result<ExitCode> {
    let Some(data) = flags.data.or_else(users_data_folder) else {
        return refuse("This user has no home folder. Name a folder for the rooms with --data.");
    };
    let config = Config {
        data,
        site: flags.site.or_else(default_site),
        address: (flags.host, flags.port).into(),
        public_url: flags.public_url,
        allowed_origins: flags.allow_origin,
        trusted_proxies: flags.trust_proxy,
        limits: flags.limits.into(),
    };

    let _log = start_log();
    allow_open_files(config.limits.connections);
    let site = config.site.clone();
    let relay = Relay::start(config).map_err(with_advice)?;
    let ready = |relay: &Relay| {
        if flags.for_table {
            return for_table::report(relay, site.is_some());
        }
        // A server goes on serving when nobody reads what it prints.
        _ = banner::write(&mut io::stdout().lock(), relay, site.as_deref());
    };
    relay.run_until_interrupted(ready).map_err(with_advice)?;
    Ok(ExitCode::SUCCESS)
}

fn users_data_folder() -> Option<PathBuf> {
    let folders = choose_native_strategy().ok()?;
    Some(folders.data_dir().join("connect-four").join("server"))
}

/// Looks for this game's site in `dist`, first in the current folder and then beside the program.
fn default_site() -> Option<PathBuf> {
    let beside = env::current_exe().map(|program| program.with_file_name("dist"));
    let mut places = [PathBuf::from("dist")].into_iter().chain(beside);
    places.find(|folder| is_our_site(folder))
}

/// Many projects build into a folder named `dist`, and none but ours may be published unasked.
fn is_our_site(folder: &Path) -> bool {
    let page = fs::read_to_string(folder.join("index.html")).unwrap_or_default();
    PAGE_MARKERS.iter().all(|marker| page.contains(marker)) && folder.join("game_bg.wasm").is_file()
}

/// Starts logging to standard error. Records of the `log` crate are left out, because the WebSocket
/// library writes whole messages there, tokens included.
fn start_log() -> WorkerGuard {
    // Log lines are dropped when nobody reads them, because a full pipe would stop every game.
    let (writer, flushes_on_drop) = NonBlockingBuilder::default()
        .buffered_lines_limit(LOG_BUFFER_LINES)
        .finish(io::stderr());
    let filter = EnvFilter::builder()
        .with_default_directive(LevelFilter::INFO.into())
        .from_env_lossy();
    let log = tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(writer)
        .with_ansi(banner::has_colour(io::stderr().is_terminal()))
        .with_target(false)
        // The logger would report a closed standard error on standard error, and so panic.
        .log_internal_errors(false);
    _ = tracing::subscriber::set_global_default(log.finish());
    flushes_on_drop
}

/// Raises the limit on open files. Each connection is an open file, and many systems allow a
/// program only 1,024 at its start.
fn allow_open_files(connections: u32) {
    if let Ok(files) = rlimit::increase_nofile_limit(u64::MAX)
        && files < connections.into()
    {
        warn!("the system allows only {files} open files, and so fewer connections than that");
    }
}

fn with_advice(error: Error) -> io::Error {
    let advice = match error {
        Error::Listen { .. } => " Try another --port or --host.",
        Error::InUse(_) | Error::UnknownFormat { .. } | Error::Storage { .. } => {
            " --data names another folder."
        }
        Error::System(_) => "",
    };
    io::Error::other(format!("{error}.{advice}"))
}
