//! The system's dialogs for saving and choosing a file. The game plays on while one is open.

use std::{
    fs, io,
    sync::{Arc, Mutex},
    thread,
};

use rfd::AsyncFileDialog;

use super::folder::read_up_to;

type Outcome = io::Result<Vec<u8>>;

#[derive(Clone)]
pub struct FileDialogs {
    outcome: Arc<Mutex<Option<Outcome>>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl FileDialogs {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            outcome: Arc::default(),
            wake: Arc::new(wake),
        }
    }

    pub fn export(&self, name: &str, text: &str) {
        let (dialog, text) = (
            AsyncFileDialog::new().set_file_name(name).save_file(),
            text.to_owned(),
        );
        self.finish(async move { fs::write(dialog.await?.path(), text).err().map(Err) });
    }

    pub fn choose(&self, limit: usize) {
        let dialog = AsyncFileDialog::new().pick_file();
        self.finish(async move { Some(read_up_to(dialog.await?.path(), limit)) });
    }

    pub fn take_outcome(&self) -> Option<Outcome> {
        self.outcome.lock().ok()?.take()
    }

    fn finish(&self, work: impl Future<Output = Option<Outcome>> + Send + 'static) {
        let Self { outcome, wake } = self.clone();
        thread::spawn(move || {
            let done = async_io::block_on(work);
            #[cfg(target_os = "linux")]
            let done = done.or_else(|| find_dialog().err().map(Err));
            if let (Some(done), Ok(mut outcome)) = (done, outcome.lock()) {
                *outcome = Some(done);
                wake();
            }
        });
    }
}

/// Fails if the desktop has neither of the dialogs that `rfd` can open: the portal's and zenity's.
/// `rfd` reports a missing dialog as if the user had cancelled it.
#[cfg(target_os = "linux")]
fn find_dialog() -> io::Result<()> {
    let portal = zbus::blocking::Connection::session().and_then(|bus| {
        bus.call_method(
            Some("org.freedesktop.portal.Desktop"),
            "/org/freedesktop/portal/desktop",
            Some("org.freedesktop.DBus.Properties"),
            "Get",
            &("org.freedesktop.portal.FileChooser", "version"),
        )
    });
    let mut zenity = std::process::Command::new("zenity");
    let is_found = portal.is_ok() || zenity.arg("--version").output().is_ok();
    is_found
        .then_some(())
        .ok_or(io::ErrorKind::Unsupported.into())
}
