//! Runs a kiosk as two processes: a supervisor, and the table that it restarts after a crash or a
//! hang.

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
/// How long the table may take to start, or may sleep between frames. A small computer can need
/// this long to compile its shaders, and a sleeping kiosk wakes every minute.
const LONGEST_START_OR_SLEEP: Duration = Duration::from_secs(150);
const PAUSE: Backoff = Backoff {
    first: Duration::from_millis(250),
    longest: Duration::from_secs(60),
};
/// A table that has run for this long has recovered, so its next fault restarts the backoff.
const RECOVERED_AFTER: Duration = Duration::from_secs(300);

/// Runs the table until its window is closed on purpose.
pub fn supervise() -> AppExit {
    let flags: Vec<_> = env::args_os().skip(1).collect();
    let program = env::current_exe().unwrap_or_else(|_| "connect-four".into());
    // Keep the display awake until the process ends. Failure is ignored, because a desktop session
    // with no screen saver, such as `cage`, has no service to ask.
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
    let mut timeout = LONGEST_START_OR_SLEEP;
    let silence = loop {
        match beats.recv_timeout(timeout) {
            Ok(()) => timeout = LONGEST_SILENCE,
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

/// The time by which the table must make progress, or else its heartbeat stops. The deadline is
/// short during a frame and long between frames. There is no deadline while the renderer waits for
/// the display, which may block a hidden window indefinitely.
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

/// Runs in the supervised process, and writes a heartbeat to stdout while [`Deadline`] is met.
pub fn plugin(app: &mut App) {
    let deadline = Deadline(Arc::new(Mutex::new(Some(
        Instant::now() + LONGEST_START_OR_SLEEP,
    ))));
    let begin_frame = |deadline: Res<Deadline>| deadline.allow(Some(HEARTBEAT * 2));
    let wait_for_display = |deadline: Res<Deadline>| deadline.allow(None);
    let end_frame = |deadline: Res<Deadline>| deadline.allow(Some(LONGEST_START_OR_SLEEP));
    app.insert_resource(deadline.clone())
        .add_systems(First, begin_frame.run_if(is_complete))
        // Exit on a render error, because only a restart recovers a lost graphics device.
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
        // A failed write means that the supervisor was stopped, so the table exits too.
        while !deadline.is_met() || io::stdout().write_all(b"\n").is_ok() {
            thread::sleep(HEARTBEAT);
        }
        process::exit(0);
    });
}
