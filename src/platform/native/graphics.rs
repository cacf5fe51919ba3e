//! Finds out whether a window can be shown, where Bevy would panic.

use std::panic::{self, AssertUnwindSafe};

use bevy::{render::settings::WgpuSettings, tasks::block_on};

pub const OTHER_WAYS_TO_PLAY: &str = "\
You can still play in a browser, with the web build (`cargo xtask web --serve`),
or in a terminal, with `c4 play` (`cargo run --release -p c4 -- play`).";

#[derive(Debug, thiserror::Error)]
pub enum Missing {
    #[error("there is no display to open a window on.\n({0})")]
    Display(String),
    #[error("no graphics driver was found. The window needs Vulkan, Metal or DirectX 12.")]
    Driver,
}

/// A process may connect only once, so the real attempt is the only possible test.
pub fn connect_to_display(connect: impl FnOnce()) -> Result<(), Missing> {
    let report_panics = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(connect));
    panic::set_hook(report_panics);
    outcome.map_err(|payload| {
        let cause = payload.downcast_ref::<String>().map_or("", String::as_str);
        Missing::Display(plain_cause(cause).to_owned())
    })
}

/// Winit's own words, without the source location that it wraps them in.
fn plain_cause(cause: &str) -> &str {
    let inner = cause
        .split_once("error: ")
        .map_or(cause, |(_, inner)| inner);
    inner
        .split('"')
        .nth(1)
        .unwrap_or(inner.trim_end_matches([' ', '}', ')']))
}

pub fn find_driver() -> Result<WgpuSettings, Missing> {
    // A board game need not wake a laptop's second graphics card.
    let settings = WgpuSettings {
        power_preference: wgpu::PowerPreference::from_env()
            .unwrap_or(wgpu::PowerPreference::LowPower),
        ..WgpuSettings::default()
    };
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends: settings.backends.ok_or(Missing::Driver)?,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions::default()));
    adapter.map(|_| settings).map_err(|_| Missing::Driver)
}
