//! Makes written files durable on a thread of its own, as that can take longer than a frame.

use std::{
    fs::File,
    sync::mpsc::{self, SyncSender},
    thread::{self, JoinHandle},
};

/// Few enough that their open files are no burden.
const MOST_WAITING: usize = 64;

/// When it is dropped, it waits for every file.
pub struct Syncer(Option<(SyncSender<File>, JoinHandle<()>)>);

impl Syncer {
    pub fn start() -> Self {
        let (sender, files) = mpsc::sync_channel::<File>(MOST_WAITING);
        // The file is in place already, and its next write would meet the same failure.
        Self(Some((sender, thread::spawn(move || files.iter().for_each(|file| _ = file.sync_all())))))
    }

    pub fn add(&self, file: File) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(file);
        }
    }
}

impl Drop for Syncer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
