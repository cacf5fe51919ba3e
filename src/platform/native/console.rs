//! On Windows the program opens no console, but still answers `--help` in the one that started it.

const ATTACH_PARENT_PROCESS: u32 = u32::MAX;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process: u32) -> i32;
}

/// Attaches to the parent's console. This fails harmlessly if the program was started from its
/// icon.
pub fn attach_to_terminal() {
    AttachConsole(ATTACH_PARENT_PROCESS);
}
