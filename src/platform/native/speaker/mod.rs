//! Sound output, on a thread of its own so that a slow or absent device holds up no frame.

#[cfg(any(feature = "devices", not(target_os = "linux")))]
mod device;
#[cfg(target_os = "linux")]
mod pulse;

use std::{
    num::NonZero,
    sync::mpsc::{Receiver, SyncSender, sync_channel},
    thread,
    time::{Duration, Instant},
};

/// The output is closed after this long without a sound. An open device uses power, and an
/// unplugged one can busy-loop.
const HOLD_OPEN: Duration = Duration::from_secs(20);
/// How long to wait before trying again when no output could be opened.
const RETRY_AFTER: Duration = Duration::from_secs(60);
const MOST_WAITING: usize = 8;

struct Sound {
    samples: Vec<f32>,
    rate: NonZero<u32>,
}

/// An open way to the loudspeaker. Dropping it closes it.
trait Output {
    /// Plays `sound` over whatever is playing, and returns false if the output has stopped working.
    fn play(&self, sound: &Sound) -> bool;
}

pub struct Speaker(SyncSender<Sound>);

impl Speaker {
    pub fn new() -> Self {
        let (sender, sounds) = sync_channel(MOST_WAITING);
        thread::spawn(move || play_all(&sounds));
        Self(sender)
    }

    pub fn play(&self, samples: &[f32], sample_rate: u32) {
        if let Some(rate) = NonZero::new(sample_rate) {
            let samples = samples.to_vec();
            _ = self.0.try_send(Sound { samples, rate });
        }
    }
}

fn play_all(sounds: &Receiver<Sound>) {
    #[cfg(target_os = "linux")]
    let mut server = pulse::Server::default();
    let (mut output, mut retry_at) = (None::<Box<dyn Output>>, Instant::now());
    loop {
        let next = sounds.recv_timeout(HOLD_OPEN).or_else(|_| {
            output = None;
            sounds.recv()
        });
        let Ok(sound) = next else { return };
        let is_played = output.as_ref().is_some_and(|output| output.play(&sound));
        if is_played || Instant::now() < retry_at {
            continue;
        }
        // A sound server comes first, because it holds the device and knows the user's choices.
        #[cfg(target_os = "linux")]
        let opened = server.open(sound.rate);
        #[cfg(all(target_os = "linux", feature = "devices"))]
        let opened = opened.or_else(device::open);
        #[cfg(not(target_os = "linux"))]
        let opened = device::open();
        output = opened.filter(|output| output.play(&sound));
        if output.is_none() {
            retry_at = Instant::now() + RETRY_AFTER;
        }
    }
}
