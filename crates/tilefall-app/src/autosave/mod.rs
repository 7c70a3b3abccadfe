//! The game on the board, which is stored as it is played.

mod opening;

use std::rc::Rc;

use serde::Serialize;
use tilefall_core::ReadError;
use tilefall_play::Options;

pub use self::opening::Opening;
pub(crate) use self::opening::usual_slot;
use crate::{
    About, Challenge, GameId, Key, Link, Playable, Profile, Standing, Storage, StorageError, StoredGame,
    Worth, records::Records, saved_games::Draft, stored_game::is_untouched,
};

/// A save of a running game waits for the frame, and a millisecond more for each hundred bytes that it had last time.
const AFTER_FRAME_MS: usize = 20;
const BYTES_A_MS: usize = 100;

/// What a front end should show or say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "SaveEvent"))]
pub enum Event {
    /// Another game is on the board.
    Replaced {
        /// It is a new one.
        fresh: bool,
    },
    /// The last game was put aside, and [`Autosave::go_back`] returns to it.
    PutAside {
        /// If not, it is only in memory.
        stored: bool,
    },
    /// Another tab has played on in this game too. Both versions are kept.
    Forked,
    /// Another tab has begun a game of this kind. That is now a past game, and this one will be resumed.
    Displaced,
    /// A stored game could not be opened. It is left as it was.
    Unreadable {
        /// The game.
        game: StoredGame,
        /// What is wrong with it.
        cause: String,
    },
}

/// A session, and all that sees to it that its game is never lost.
pub struct Autosave<G: Playable, S> {
    profile: Rc<Profile<S>>,
    session: G,
    options: Options,
    /// For new games. Its request names the slot.
    link: Link<G>,
    /// The game as it was last written, or last failed to be.
    draft: Draft,
    error: Option<StorageError>,
    /// The player has changed the game since then.
    is_changed: bool,
    /// The session is for show: it is not stored, and sets no record.
    is_for_show: bool,
    /// The game that the slot pointed to when this tab last looked.
    pointed: Option<GameId>,
    previous: Option<StoredGame>,
    /// The records as they were when this game was put on the board.
    earlier_records: Records,
    events: Vec<Event>,
}

impl<G: Playable, S: Storage> Autosave<G, S> {
    /// Puts a game on the board. That makes it the latest, but sets no record: it may be someone else's.
    pub fn open(profile: Rc<Profile<S>>, options: Options, opening: Opening<G>) -> Self {
        let mut events = Vec::new();
        let (link, save, draft) = opening.find(&profile.games, &mut events);
        let pointed = profile.games.in_slot(G::KIND, &link.request.to_string());
        let session = G::new(save, options.clone());
        let (error, is_changed, is_for_show, previous, earlier_records) = Default::default();
        let mut autosave = Self {
            profile,
            session,
            options,
            link,
            draft,
            error,
            is_changed,
            is_for_show,
            pointed,
            previous,
            earlier_records,
            events,
        };
        autosave.arrive();
        autosave
    }

    /// Stores this game, and opens another as [`Self::open`] does.
    pub fn reopen_with(&mut self, opening: Opening<G>) {
        self.leave();
        self.profile.games.hold_slot(self.link.request.to_string(), self.draft.game.id.clone());
        let mut events = std::mem::take(&mut self.events);
        *self = Self::open(Rc::clone(&self.profile), self.options.clone(), opening);
        events.append(&mut self.events);
        self.events = events;
    }

    /// All that the player has stored.
    pub fn profile(&self) -> &Rc<Profile<S>> {
        &self.profile
    }

    /// The game being played.
    pub fn session(&self) -> &G {
        &self.session
    }

    /// The same, for an input. If that changes the game, [say so](Self::changed).
    pub fn session_mut(&mut self) -> &mut G {
        &mut self.session
    }

    /// The settings and words in force.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Takes up changed settings.
    pub fn set_options(&mut self, options: Options) {
        self.session.set_options(options.clone());
        self.options = options;
    }

    /// What new games are started with.
    pub fn link(&self) -> &Link<G> {
        &self.link
    }

    /// The game as it is now, with its id.
    pub fn stored_game(&self) -> StoredGame {
        StoredGame { text: self.session.save().to_string(), ..self.draft.game.clone() }
    }

    /// Its category and result.
    pub fn standing(&self) -> Standing {
        G::standing(self.session.save())
    }

    /// The best result among games like this one.
    pub fn best(&self) -> Option<u64> {
        self.standing().best(&self.profile.records())
    }

    /// Whether it beats the best that its category had when it was put on the board.
    pub fn is_new_best(&self) -> bool {
        !self.is_for_show && self.standing().beats_record(&self.earlier_records)
    }

    /// How it stands against its link's result to beat, if there is one.
    pub fn challenge(&self) -> Option<Challenge> {
        Some(Challenge::new(self.link.target?, &self.standing(), G::notes(self.session.save()).help.any()))
    }

    /// Whether the game is long enough that losing it would hurt.
    pub fn is_dear(&self) -> bool {
        !self.is_for_show && G::is_dear(self.session.save())
    }

    /// Why this game is not stored, if it is not.
    pub fn error(&self) -> Option<&StorageError> {
        self.error.as_ref()
    }

    /// Why anything is not stored, if anything is not.
    pub fn trouble(&self) -> Option<StorageError> {
        self.error.clone().or_else(|| self.profile.trouble())
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Notes that the player has changed the game. It is stored by the next [`Self::flush`].
    pub fn changed(&mut self) {
        self.is_changed = !self.is_for_show;
    }

    /// How many milliseconds a game that runs on may wait for its save, so that saving never costs a frame.
    pub fn save_delay(&self) -> usize {
        AFTER_FRAME_MS + self.draft.game.text.len() / BYTES_A_MS
    }

    /// Stores what has changed, and tries again what has failed.
    pub fn flush(&mut self) {
        if std::mem::take(&mut self.is_changed) {
            self.session.stamp((self.profile.games.system.seconds)());
            self.draft.game.text = self.session.save().to_string();
            // The best goes first: a game that is resumed does not enter its result again.
            self.profile.sync(Some(&self.standing()));
            self.write();
        } else if self.trouble().is_some() {
            self.profile.sync(None);
            if self.error.is_some() {
                self.write();
            }
        }
    }

    /// Takes up what other tabs have stored, and says whether this game had moved on there.
    pub fn catch_up(&mut self) -> bool {
        self.profile.sync_records();
        let stored = self.profile.games.storage.read(&Key::Game(self.draft.game.id.clone())).ok().flatten();
        let Some(text) = stored.filter(|text| !self.is_for_show && Some(text) != self.draft.seen.as_ref())
        else {
            return false;
        };
        let is_behind = !self.is_changed && Some(&self.draft.game.text) == self.draft.seen.as_ref();
        match is_behind.then(|| text.parse::<G::Save>()) {
            Some(Ok(save)) => {
                (self.draft.seen, self.draft.game.text) = (Some(text.clone()), text);
                self.session = G::new(save, self.options.clone());
                self.events.push(Event::Replaced { fresh: false });
                return true;
            }
            Some(Err(error)) => {
                let game = StoredGame { text, ..self.draft.game.clone() };
                self.events.push(Event::Unreadable { game, cause: error.to_string() });
                (self.draft.game.id, self.draft.seen) = (self.profile.games.fresh_id(G::KIND), None);
                self.pointed = None;
                self.write();
            }
            None if self.is_changed => self.flush(),
            None => self.write(),
        }
        false
    }

    /// Starts a new game, or goes back to where this one was taken up from.
    pub fn restart(&mut self) {
        match self.draft.game.about.restart_after {
            Some(count) => {
                let (copy, restart_after) = G::take_up(self.session.save(), count);
                self.switch_to(copy, restart_after);
            }
            None => self.start_anew(),
        }
    }

    /// Starts a new game.
    pub fn start_anew(&mut self) {
        self.switch_to(G::start(&self.link.request, (self.profile.games.system.fresh_seed)()), None);
    }

    /// Goes on in a copy of `save`, from after `count` moves or pieces. The game on the board is kept, however short.
    pub fn play_from(&mut self, save: G::Save, count: u32) {
        let (copy, restart_after) = G::take_up(&save, count);
        let draft = self.new_draft(&copy, restart_after);
        let is_played = !is_untouched(&self.session.save().to_string());
        self.replace(copy, draft, if is_played { Worth::Keeping } else { Worth::Nothing });
    }

    /// Goes on from a replay or save. If that is no sound game, nothing changes.
    pub fn load(&mut self, text: &str) -> Result<(), ReadError> {
        let save: G::Save = text.parse()?;
        let (games, text) = (&self.profile.games, save.to_string());
        let mut at_hand =
            games.at_hand(Some(G::KIND)).into_iter().filter_map(|(_, id)| games.get(&id).ok()?);
        match at_hand.find(|game| game.text == text) {
            Some(game) => self.play_on(game),
            None => self.switch_to(save, None),
        }
        Ok(())
    }

    /// Puts a stored game on the board, in this slot.
    pub fn play_on(&mut self, game: StoredGame) {
        if game.id == self.draft.game.id && !self.is_for_show {
            self.flush();
            self.catch_up();
            return;
        }
        let draft = self.profile.games.take(game);
        match draft.game.text.parse() {
            Ok(save) => self.replace(save, draft, Worth::Nothing),
            Err(error) => {
                self.events.push(Event::Unreadable { game: draft.game, cause: ReadError::to_string(&error) })
            }
        }
    }

    /// Returns to the game that was last put aside.
    pub fn go_back(&mut self) {
        if let Some(game) = self.previous.take() {
            self.play_on(game);
        }
    }

    /// Whether the session is only for show.
    pub fn is_for_show(&self) -> bool {
        self.is_for_show
    }

    /// Whether the game would stay among the past games if it were put aside now.
    pub fn is_worth_keeping(&self) -> bool {
        G::worth(self.session.save()) != Worth::Nothing
    }

    /// Puts a game on the board that is not stored, unless the player [takes it over](Self::keep). `start` gets the
    /// request and a fresh seed.
    pub fn show(&mut self, start: fn(&G::Request, u64) -> G::Save) {
        self.put_aside(Worth::Nothing);
        self.session =
            G::new(start(&self.link.request, (self.profile.games.system.fresh_seed)()), self.options.clone());
        self.is_for_show = true;
        self.events.push(Event::Replaced { fresh: true });
    }

    /// Makes a game that was for show the player's own.
    pub fn keep(&mut self) {
        if std::mem::take(&mut self.is_for_show) {
            self.draft = self.new_draft(self.session.save(), None);
            self.note_records();
            self.changed();
            self.flush();
        }
    }

    fn new_draft(&self, save: &G::Save, restart_after: Option<u32>) -> Draft {
        self.profile.games.new_draft::<G>(save, About { link: self.link.origin_of(save), restart_after })
    }

    fn switch_to(&mut self, save: G::Save, restart_after: Option<u32>) {
        let draft = self.new_draft(&save, restart_after);
        self.replace(save, draft, Worth::Nothing);
    }

    fn replace(&mut self, save: G::Save, draft: Draft, least: Worth) {
        if self.put_aside(least) == Worth::Offering {
            self.previous = Some(self.draft.game.clone());
            self.events
                .push(Event::PutAside { stored: self.draft.seen.as_ref() == Some(&self.draft.game.text) });
        }
        (self.session, self.draft, self.is_for_show) = (G::new(save, self.options.clone()), draft, false);
        self.arrive();
    }

    fn note_records(&mut self) {
        self.earlier_records = self.profile.records().clone();
        // A game that arrives finished sets no best, as it may be someone else's.
        let standing = self.standing();
        if standing.over {
            standing.enter(&mut self.earlier_records);
        }
    }

    fn arrive(&mut self) {
        self.note_records();
        let fresh = self.draft.seen.is_none() && !self.is_worth_keeping();
        self.write();
        self.events.push(Event::Replaced { fresh });
    }

    /// Stores the game, or else leaves it with the profile until that can.
    fn leave(&mut self) {
        self.flush();
        if let Some(error) =
            self.error.take().filter(|_| !self.is_for_show && !is_untouched(&self.draft.game.text))
        {
            self.profile.games.hold(self.draft.clone(), error);
        }
    }

    /// Leaves the game for another in the same slot, and drops it if it is worth nothing. It is worth at `least` that much.
    fn put_aside(&mut self, least: Worth) -> Worth {
        if self.is_for_show {
            return Worth::Nothing;
        }
        let worth = G::worth(self.session.save()).max(least);
        if worth != Worth::Nothing {
            self.leave();
            return worth;
        }
        self.flush();
        self.error = None;
        if let Some(seen) = &self.draft.seen {
            // At worst it stays, and no list shows it.
            let _ = self.profile.games.remove(&self.draft.game.id, seen);
        }
        worth
    }

    fn write(&mut self) {
        let written = self.profile.games.write(&mut self.draft, false).and_then(|()| {
            let has_forked = std::mem::take(&mut self.draft.has_forked);
            self.events.extend(has_forked.then_some(Event::Forked));
            self.point(has_forked)
        });
        self.profile.games.note_on_board(&self.draft.game.id);
        self.error = written.err();
    }

    /// Makes this the game that its slot resumes.
    fn point(&mut self, is_told: bool) -> Result<(), StorageError> {
        let (games, id, slot) = (&self.profile.games, &self.draft.game.id, self.link.request.to_string());
        let pointed = games.in_slot(G::KIND, &slot);
        if !S::HAS_SLOTS || pointed.as_ref() == Some(id) {
            self.pointed = pointed;
            return Ok(());
        }
        games.point(&slot, id)?;
        // An archived game is not read for this, as one with no input is seldom archived.
        let is_played =
            |other: &GameId| games.get(other).ok().flatten().is_none_or(|game| !is_untouched(&game.text));
        if pointed != self.pointed && !is_told && pointed.as_ref().is_some_and(is_played) {
            self.events.push(Event::Displaced);
        }
        self.pointed = Some(id.clone());
        Ok(())
    }
}
