//! Sound through a Linux desktop's sound server: PulseAudio, or PipeWire, which has its protocol.

use std::{
    collections::VecDeque,
    num::NonZero,
    sync::{Arc, Mutex},
};

use async_io::block_on;
use pulseaudio::{
    AsPlaybackSource, Client, PlaybackStream,
    protocol::{
        ChannelMap, PlaybackStreamParams, Prop, SampleFormat, SampleSpec,
        stream::{BufferAttr, StreamFlags},
    },
};

use super::{Output, Sound};

/// How much sound the server holds ahead, which is also how late a sound starts.
const LATENCY_MS: u32 = 50;
const SAMPLE_BYTES: usize = size_of::<f32>();

/// The connection to the server. It is kept while it works, because the thread of a dropped
/// `Client` does not end.
#[derive(Default)]
pub struct Server(Option<Client>);

/// The samples that have yet to be sent, with overlapping sounds added together.
type Mix = Arc<Mutex<VecDeque<f32>>>;

struct Stream {
    playback: PlaybackStream,
    mix: Mix,
    rate: NonZero<u32>,
}

impl Server {
    pub fn open(&mut self, rate: NonZero<u32>) -> Option<Box<dyn Output>> {
        let is_alive = |client: &Client| block_on(client.server_info()).is_ok();
        let client = self.0.take().filter(is_alive);
        self.0 = client.or_else(|| Client::from_env(c"Connect Four").ok());

        let mix = Mix::default();
        let source = mix.clone();
        let source = move |bytes: &mut [u8]| send(&source, bytes);
        let client = self.0.as_ref()?;
        let playback = client.create_playback_stream(parameters(rate), source.as_playback_source());
        let playback = block_on(playback).ok()?;
        Some(Box::new(Stream {
            playback,
            mix,
            rate,
        }))
    }
}

impl Output for Stream {
    fn play(&self, sound: &Sound) -> bool {
        // The question about timing fails if the server has gone, or has ended the stream.
        if sound.rate != self.rate || block_on(self.playback.timing_info()).is_err() {
            return false;
        }
        if let Ok(mut mix) = self.mix.lock() {
            let length = mix.len().max(sound.samples.len());
            mix.resize(length, 0.0);
            for (sum, sample) in mix.iter_mut().zip(&sound.samples) {
                *sum += sample;
            }
        }
        true
    }
}

fn parameters(rate: NonZero<u32>) -> PlaybackStreamParams {
    let mut parameters = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: rate.get(),
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: rate.get() * LATENCY_MS / 1000 * SAMPLE_BYTES as u32,
            ..BufferAttr::default()
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..StreamFlags::default()
        },
        ..PlaybackStreamParams::default()
    };
    parameters.props.set(Prop::MediaName, c"Connect Four");
    parameters
}

/// Fills `bytes` from the mix and then with silence, so that the loudspeaker stays awake between
/// sounds. Returns the length filled.
fn send(mix: &Mix, bytes: &mut [u8]) -> usize {
    let Ok(mut mix) = mix.lock() else { return 0 };
    for sample in bytes.as_chunks_mut::<SAMPLE_BYTES>().0 {
        *sample = mix.pop_front().unwrap_or(0.0).to_le_bytes();
    }
    bytes.len()
}
