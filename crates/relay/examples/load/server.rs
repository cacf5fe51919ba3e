//! Starts the server's process, and reads its use of memory and CPU from Linux's `/proc`.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use tempfile::TempDir;

use crate::Result;

const TICKS_A_SECOND: f64 = 100.0;

/// This holds CPU time, split by who used it.
#[derive(Clone, Copy)]
pub struct Usage {
    pub server: f64,
    pub players: f64,
    pub others: f64,
}

impl Usage {
    pub fn rate_since(self, before: Self, time: Duration) -> Self {
        let rate = |now: f64, then: f64| (now - then).max(0.0) / time.as_secs_f64();
        Self {
            server: rate(self.server, before.server),
            players: rate(self.players, before.players),
            others: rate(self.others, before.others),
        }
    }
}

/// The server's process is killed when this value is dropped.
pub struct Server {
    pub address: SocketAddr,
    process: Child,
    _data: TempDir,
}

impl Server {
    pub fn start(c4: &Path, scratch: &Path) -> Result<Self> {
        let data = tempfile::tempdir_in(scratch)?;
        let mut process = Command::new(c4)
            .args([
                "serve",
                "--port",
                "0",
                "--trust-proxy",
                "127.0.0.1",
                "--data",
            ])
            .arg(data.path())
            .env("RUST_LOG", "warn")
            .stdout(Stdio::piped())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        let address = line.split('/').nth(2).ok_or("the server did not start")?;
        Ok(Self {
            address: address.parse()?,
            process,
            _data: data,
        })
    }

    pub fn peak_megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let mut words = status.split_whitespace().skip_while(|w| *w != "VmHWM:");
        let kibibytes: f64 = words.nth(1).ok_or("no VmHWM")?.parse()?;
        Ok(kibibytes * 1024.0 / 1e6)
    }

    pub fn seconds_used(&self) -> Result<Usage> {
        // The fields are a process's user and system time, and the machine's user, nice, system,
        // irq and softirq time.
        let server = seconds(&format!("/proc/{}/stat", self.process.id()), &[13, 14])?;
        let players = seconds("/proc/self/stat", &[13, 14])?;
        let others = seconds("/proc/stat", &[1, 2, 3, 6, 7])? - server - players;
        Ok(Usage {
            server,
            players,
            others,
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn seconds(file: &str, fields: &[usize]) -> Result<f64> {
    let text = fs::read_to_string(file)?;
    let words: Vec<_> = text.split_whitespace().collect();
    let ticks = fields.iter().map(|&field| words[field].parse::<f64>());
    Ok(ticks.sum::<std::result::Result<f64, _>>()? / TICKS_A_SECOND)
}
