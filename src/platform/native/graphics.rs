//! Opens the display and the graphics driver, and returns an error where Bevy would panic.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::Arc,
};

use bevy::{
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceFlags, PowerPreference};

pub const OTHER_WAYS_TO_PLAY: &str = "\
You can still play in a browser, with the web build (`cargo xtask web --serve`),
or in a terminal, with `c4 play` (`cargo run --release -p c4 -- play`).";

/// Which of two graphics chips to use. The choice cannot be checked, because Bevy opens the window
/// only later. On Linux a chip with no monitor may be unable to show the window, so the game takes
/// the system's first chip, which drives the screen. Elsewhere any chip can show the window, and a
/// board game need not wake a laptop's second one.
const CHIP: PowerPreference = if cfg!(target_os = "linux") {
    PowerPreference::None
} else {
    PowerPreference::LowPower
};

#[derive(Debug, thiserror::Error)]
pub enum Missing {
    #[error("there is no display to open a window on.\n({0})")]
    Display(String),
    #[error("no graphics driver was found. The window needs Vulkan, OpenGL, Metal or DirectX 12.")]
    Driver,
    #[error("the graphics driver could not be started.\n({0})")]
    Device(#[from] wgpu::RequestDeviceError),
}

/// Runs `connect` and turns its panic into an error. The display cannot be tested beforehand,
/// because winit lets a process connect only once.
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

/// Extracts winit's error message from the panic text, leaving out the source location.
fn plain_cause(cause: &str) -> &str {
    let inner = cause
        .split_once("error: ")
        .map_or(cause, |(_, inner)| inner);
    inner
        .split('"')
        .nth(1)
        .unwrap_or(inner.trim_end_matches([' ', '}', ')']))
}

/// Creates the wgpu device. Bevy's own set-up does not pass the display handle to OpenGL, so an
/// OpenGL driver could not draw to the window.
pub fn start_driver(world: &World) -> Result<RenderCreation, Missing> {
    let is_hardware =
        |(_, adapter): &(_, Adapter)| adapter.get_info().device_type != DeviceType::Cpu;
    let (instance, adapter) = match find_adapter(Backends::PRIMARY, world) {
        Some(first) if is_hardware(&first) => first,
        // Software Vulkan is the last resort. It is slower than an old GPU with OpenGL, and in Mesa
        // 22.3 (Debian 12) it leaks memory every frame until the machine runs out.
        first => find_adapter(Backends::GL, world)
            .or(first)
            .ok_or(Missing::Driver)?,
    };
    let (device, queue) = block_on(adapter.request_device(&wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..default()
    }))?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

fn find_adapter(backends: Backends, world: &World) -> Option<(Instance, Adapter)> {
    let display = world.resource::<DisplayHandleWrapper>().0.clone();
    let instance = Instance::new(wgpu::InstanceDescriptor {
        backends: backends & Backends::from_env().unwrap_or(backends),
        // The game makes no indirect draws, and validating them would compile extra shaders.
        flags: (InstanceFlags::default() - InstanceFlags::VALIDATION_INDIRECT_CALL).with_env(),
        ..wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display))
    });
    let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
        power_preference: PowerPreference::from_env().unwrap_or(CHIP),
        ..default()
    }));
    Some((instance, adapter.ok()?))
}
