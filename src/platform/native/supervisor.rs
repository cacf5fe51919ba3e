//! A kiosk is two processes. The first starts the second again if it dies or stops answering.

use std::{
    env,
    io::{self, ErrorKind, Read, Write},
    mem,
    process::{self, Child, Command, Stdio},
    sync::{
        Arc, Mutex,
        mpsc::{RecvTimeoutError, channel},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, error_handler::RenderErrorHandler},
};
use c4_protocol::Backoff;

use crate::platform::render::is_complete;

pub const HANG: &str = "hang";

const HEARTBEAT: Duration = Duration::from_millis(500);
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// A small computer may take this long over its shaders. A sleeping kiosk wakes each minute.
const LONGEST_START_OR_SLEEP: Duration = Duration::from_secs(150);
const PAUSE: Backoff = Backoff {
    first: Duration::from_millis(250),
    longest: Duration::from_secs(60),
};
/// A fault after this long is a new one, not the last one again.
const RECOVERED_AFTER: Duration = Duration::from_secs(300);

/// Runs the table until its window is closed on purpose.
pub fn supervise() -> AppExit {
    let flags: Vec<_> = env::args_os().skip(1).collect();
    let program = env::current_exe().unwrap_or_else(|_| "connect-four".into());
    // A session with no screen saver, such as `cage`, has nobody to ask. It ends with the process.
    let _awake = keepawake::Builder::default()
        .display(true)
        .app_name("Connect Four")
        .app_reverse_domain("connect-four")
        .reason("A shop's table")
        .create()
        .map(mem::ManuallyDrop::new);
    let (mut faults, mut after) = (0, None);
    loop {
        let started = Instant::now();
        let table = Command::new(&program)
            .args(&flags)
            .arg("--supervised")
            .args(after.iter().flat_map(|&kind| ["--after", kind]))
            .stdout(Stdio::piped())
            .spawn();
        let fault = match table.and_then(watch) {
            Ok(()) => return AppExit::Success,
            Err(fault) => fault,
        };
        after = Some(if fault.kind() == ErrorKind::TimedOut {
            HANG
        } else {
            "crash"
        });
        if started.elapsed() > RECOVERED_AFTER {
            faults = 0;
        }
        let pause = PAUSE.after(faults);
        eprintln!("connect-four: {fault}. Starting again in {pause:?}.");
        thread::sleep(pause);
        faults += 1;
    }
}

fn watch(mut table: Child) -> io::Result<()> {
    let mut pipe = table.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
    let (sender, beats) = channel();
    thread::spawn(move || while pipe.read_exact(&mut [0]).is_ok() && sender.send(()).is_ok() {});
    let mut patience = LONGEST_START_OR_SLEEP;
    let silence = loop {
        match beats.recv_timeout(patience) {
            Ok(()) => patience = LONGEST_SILENCE,
            Err(silence) => break silence,
        }
    };
    if silence == RecvTimeoutError::Timeout {
        table.kill()?;
        table.wait()?;
        return Err(io::Error::new(
            ErrorKind::TimedOut,
            "the table stopped answering",
        ));
    }
    match table.wait()? {
        status if status.success() => Ok(()),
        status => Err(io::Error::other(format!("the table stopped ({status})"))),
    }
}

/// When the window must next be heard from: soon within a frame, and much later between two.
/// There is none while it waits for the display, which holds a hidden window for as long as it likes.
#[derive(Resource, Clone)]
struct Deadline(Arc<Mutex<Option<Instant>>>);

impl Deadline {
    fn allow(&self, time: Option<Duration>) {
        if let Ok(mut deadline) = self.0.lock() {
            *deadline = time.map(|time| Instant::now() + time);
        }
    }

    fn is_met(&self) -> bool {
        self.0
            .lock()
            .is_ok_and(|deadline| deadline.is_none_or(|due| Instant::now() < due))
    }
}

/// The table's side.
pub fn plugin(app: &mut App) {
    let deadline = Deadline(Arc::new(Mutex::new(Some(
        Instant::now() + LONGEST_START_OR_SLEEP,
    ))));
    let begin_frame = |deadline: Res<Deadline>| deadline.allow(Some(HEARTBEAT * 2));
    let wait_for_display = |deadline: Res<Deadline>| deadline.allow(None);
    let end_frame = |deadline: Res<Deadline>| deadline.allow(Some(LONGEST_START_OR_SLEEP));
    app.insert_resource(deadline.clone())
        .add_systems(First, begin_frame.run_if(is_complete))
        // Starting again is the one cure for a lost graphics device.
        .insert_resource(RenderErrorHandler(|error, _, _| {
            eprintln!("connect-four: {}", error.description);
            process::exit(1)
        }));
    app.sub_app_mut(RenderApp)
        .insert_resource(deadline.clone())
        .add_systems(
            Render,
            (
                wait_for_display.in_set(RenderSystems::ExtractCommands),
                end_frame.in_set(RenderSystems::Cleanup),
            ),
        );
    thread::spawn(move || {
        // Once no one listens, the table was told to stop.
        while !deadline.is_met() || io::stdout().write_all(b"\n").is_ok() {
            thread::sleep(HEARTBEAT);
        }
        process::exit(0);
    });
}
