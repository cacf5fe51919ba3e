//! Sound through the system's own interface, which on Linux is ALSA.

use std::num::NonZero;

use rodio::{DeviceSinkBuilder, MixerDeviceSink, buffer::SamplesBuffer};

use super::{Output, Sound};

pub fn open() -> Option<Box<dyn Output>> {
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let mut device = builder
        .with_error_callback(|_| {})
        .open_sink_or_fallback()
        .ok()?;
    device.log_on_drop(false);
    Some(Box::new(device))
}

impl Output for MixerDeviceSink {
    fn play(&self, sound: &Sound) -> bool {
        let mono = NonZero::<u16>::MIN;
        self.mixer()
            .add(SamplesBuffer::new(mono, sound.rate, &*sound.samples));
        true
    }
}
