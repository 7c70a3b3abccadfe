//! What the terminal says and asks about saving, in either game.

use std::rc::Rc;

use tilefall_app::{Autosave, Event, Opening, Playable};
use tilefall_play::Options;

use crate::{
    io::{files, system},
    phrase,
    storage::{self, Folder, Profile},
};

pub struct Saving<G: Playable> {
    pub autosave: Autosave<G, Folder>,
    notices: Vec<String>,
    /// The player has been told that the game is not saved, and has not played since.
    is_warned: bool,
}

impl<G: Playable> Saving<G> {
    pub fn open(profile: &Rc<Profile>, options: Options, opening: Opening<G>) -> Self {
        Self {
            autosave: Autosave::open(Rc::clone(profile), options, opening),
            notices: Vec::new(),
            is_warned: false,
        }
    }

    /// Notes a change that the player has made.
    pub fn changed(&mut self) {
        self.autosave.changed();
        self.is_warned = false;
    }

    /// Whether the game may be put aside. One that is not saved would be gone at the exit, so the first request is
    /// refused.
    pub fn may_leave(&mut self) -> bool {
        self.autosave.flush();
        let is_at_risk = self.autosave.is_worth_keeping() && self.autosave.error().is_some();
        let is_refused = is_at_risk && !std::mem::replace(&mut self.is_warned, true);
        self.notices.extend(is_refused.then(|| phrase!("leaveUnsaved")));
        !is_refused
    }

    /// Why something is not saved, if anything is not.
    pub fn trouble(&self) -> Option<String> {
        self.autosave.trouble().map(|error| error.cause)
    }

    /// What the player should be told, once.
    pub fn take_notice(&mut self) -> Option<String> {
        let mut notices = storage::take_problems(self.autosave.profile());
        notices.append(&mut self.notices);
        notices.extend(self.autosave.take_events().into_iter().filter_map(|event| match event {
            Event::Unreadable { game, cause } => {
                Some(phrase!("unreadableLastGame", cause = cause, file = Folder::file_name(&game.id)))
            }
            Event::Forked => Some(phrase!("forkedInTerminal")),
            _ => None,
        }));
        Some(notices.join(" ")).filter(|notice| !notice.is_empty())
    }

    /// Writes the game to a new file in the working folder, and says what came of that.
    pub fn export(&self) -> String {
        let file = format!("tilefall-{}-{}.txt", G::KIND.name(), system::fresh_name());
        match files::write_game(file.as_ref(), &self.autosave.session().save().to_string()) {
            Ok(()) => phrase!("wroteFile", file = file),
            Err(error) => phrase!("cannotWriteFile", file = file, cause = error.root_cause().to_string()),
        }
    }
}
