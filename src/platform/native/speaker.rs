//! Sound output, on a thread of its own so that a slow or absent device holds up no frame.

use std::{
    num::NonZero,
    sync::mpsc::{Receiver, SyncSender, sync_channel},
    thread,
    time::{Duration, Instant},
};

use rodio::{DeviceSinkBuilder, MixerDeviceSink, buffer::SamplesBuffer};

/// The audio device is closed after this long without a sound. An open device uses power, and an
/// unplugged one can busy-loop.
const HOLD_OPEN: Duration = Duration::from_secs(20);
/// How long to wait before trying again when no audio device could be opened.
const RETRY_AFTER: Duration = Duration::from_secs(60);
const MOST_WAITING: usize = 8;

pub struct Speaker(SyncSender<SamplesBuffer>);

impl Speaker {
    pub fn new() -> Self {
        let (sender, sounds) = sync_channel(MOST_WAITING);
        thread::spawn(move || play_all(&sounds));
        Self(sender)
    }

    pub fn play(&self, samples: &[f32], sample_rate: u32) {
        if let Some(rate) = NonZero::new(sample_rate) {
            let _ = self
                .0
                .try_send(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
        }
    }
}

fn play_all(sounds: &Receiver<SamplesBuffer>) {
    let mut retry_at = Instant::now();
    while let Ok(first) = sounds.recv() {
        if Instant::now() < retry_at {
            continue;
        }
        let Some(device) = open_device() else {
            retry_at = Instant::now() + RETRY_AFTER;
            continue;
        };
        device.mixer().add(first);
        while let Ok(next) = sounds.recv_timeout(HOLD_OPEN) {
            device.mixer().add(next);
        }
    }
}

fn open_device() -> Option<MixerDeviceSink> {
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let mut device = builder
        .with_error_callback(|_| {})
        .open_sink_or_fallback()
        .ok()?;
    device.log_on_drop(false);
    Some(device)
}
