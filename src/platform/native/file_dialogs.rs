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
            if let (Some(done), Ok(mut outcome)) = (async_io::block_on(work), outcome.lock()) {
                *outcome = Some(done);
                wake();
            }
        });
    }
}
