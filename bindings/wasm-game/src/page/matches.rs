//! Matches between people.

use tilefall_app::StoredGame;
use tilefall_core::{
    AnySave,
    blocks::{Kind, Rules},
};
use tilefall_play::{
    blocks::{Action, Status, Touch},
    merge::Command,
};
use tilefall_rooms::{
    Board, Contest, Cue, KeySet,
    message::{self, LobbyCommand},
    view::{ContestView, LOBBY_LIMITS, LobbyLimits, MatchView},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    blocks::{facts::BlocksFacts, scene as blocks_scene},
    convert::{Key, all_to_js, from_js, to_js},
    merge::{facts::MergeFacts, scene as merge_scene},
    options::Options,
    profile::Profile,
    storage::SYSTEM,
};

#[wasm_bindgen]
pub fn contests(options: &Options) -> Vec<Ts<ContestView>> {
    all_to_js(&ContestView::all(&options.0.words))
}

#[wasm_bindgen(js_name = lobbyLimits)]
pub fn lobby_limits() -> Ts<LobbyLimits> {
    to_js(&LOBBY_LIMITS)
}

#[wasm_bindgen(js_name = keySets)]
pub fn key_sets() -> Vec<Ts<KeySet>> {
    all_to_js(&KeySet::both())
}

/// A room's name, or a member's key.
#[wasm_bindgen(js_name = freshSecret)]
pub fn fresh_secret() -> String {
    (0..message::SECRET_DIGITS / 8).map(|_| format!("{:08x}", (SYSTEM.fresh_seed)())).collect()
}

#[wasm_bindgen(js_name = isSecret)]
pub fn is_secret(text: &str) -> bool {
    message::is_secret(text)
}

#[wasm_bindgen]
pub struct Match(tilefall_rooms::Match);

/// The connection of a live match.
#[wasm_bindgen]
impl Match {
    pub fn live(key: String, opens: Option<Ts<Contest>>, options: &Options) -> Self {
        Self(tilefall_rooms::Match::live(key, opens.map(from_js), options.0.clone()))
    }

    pub fn connect(&mut self, now: f64) {
        self.0.client().connect(now);
    }

    pub fn receive(&mut self, text: &str, now: f64) {
        self.0.receive(text, now);
    }

    #[wasm_bindgen(js_name = takeRequests)]
    pub fn take_requests(&mut self) -> Vec<String> {
        self.0.client().take_requests().iter().map(message::to_text).collect()
    }

    #[wasm_bindgen(js_name = isSilent)]
    pub fn is_silent(&mut self, now: f64) -> bool {
        self.0.client().is_silent(now)
    }

    pub fn disconnected(&mut self) -> bool {
        self.0.client().disconnected()
    }

    pub fn leave(&mut self, now: f64) {
        self.0.client().leave(now);
    }
}

#[wasm_bindgen]
impl Match {
    #[wasm_bindgen(js_name = onOneScreen)]
    pub fn on_one_screen(contest: Ts<Contest>, options: &Options, now: f64) -> Self {
        let (seed, date) = ((SYSTEM.fresh_seed)(), 1000 * (SYSTEM.seconds)());
        Self(tilefall_rooms::Match::on_one_screen(from_js(contest), options.0.clone(), seed, date, now))
    }

    pub fn command(&mut self, command: Ts<LobbyCommand>, now: f64) {
        self.0.command(&from_js(command), now);
    }

    pub fn tick(&mut self, now: f64) {
        self.0.tick(now);
    }

    pub fn pause(&mut self, now: f64) {
        self.0.pause(now);
    }

    pub fn resume(&mut self, now: f64) {
        self.0.resume(now);
    }

    #[wasm_bindgen(getter)]
    pub fn revision(&self) -> u32 {
        self.0.revision()
    }

    pub fn view(&self) -> Ts<MatchView> {
        to_js(&self.0.view())
    }

    pub fn clock(&self, now: f64) -> Option<f64> {
        self.0.clock(now)
    }

    #[wasm_bindgen(js_name = takeCues)]
    pub fn take_cues(&mut self) -> Vec<Ts<Cue>> {
        all_to_js(&self.0.take_cues())
    }

    #[wasm_bindgen(js_name = replayText)]
    pub fn replay_text(&self, entrant: usize) -> Option<String> {
        match self.0.replay(entrant)?.1 {
            AnySave::Merge(save) => Some(save.to_replay()),
            AnySave::Blocks(save) => Some(save.to_replay()),
            _ => None,
        }
    }

    /// Stores an entrant's game so far among the past games.
    pub fn keep(&self, profile: &Profile, entrant: usize) -> Option<Ts<StoredGame>> {
        let (name, save) = self.0.replay(entrant)?;
        Some(to_js(&profile.0.games.keep_match_game(name, &save)))
    }
}

/// Inputs. A `player` is one of this screen's.
#[wasm_bindgen]
impl Match {
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, key: Ts<Key>, pad: Option<usize>, repeats: bool, now: f64) -> bool {
        self.0.press(from_js(key).press(), pad, repeats, now)
    }

    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, code: &str, pad: Option<usize>, now: f64) {
        self.0.release(code, pad, now);
    }

    pub fn press(&mut self, player: usize, action: Ts<Action>, source: &str, now: f64) {
        self.0.steer(player, now, |session, time| session.press(from_js(action), source, time));
    }

    pub fn release(&mut self, player: usize, source: &str, now: f64) {
        self.0.steer(player, now, |session, time| session.release(source, time));
    }

    #[wasm_bindgen(js_name = touchStart)]
    pub fn touch_start(&mut self, player: usize, finger: i32, touch: Ts<Touch>, cell_pixels: f32) {
        let touch = from_js(touch);
        self.0.steer(player, touch.time, |session, time| {
            session.touch_start(finger, Touch { time, ..touch }, cell_pixels);
            Default::default()
        });
    }

    #[wasm_bindgen(js_name = touchMove)]
    pub fn touch_move(&mut self, player: usize, finger: i32, touch: Ts<Touch>, lifts: bool) {
        let touch = from_js(touch);
        self.0.steer(player, touch.time, |session, time| {
            session.touch_move(finger, Touch { time, ..touch }, lifts)
        });
    }

    #[wasm_bindgen(js_name = touchCancel)]
    pub fn touch_cancel(&mut self, player: usize, finger: i32, now: f64) {
        self.0.steer(player, now, |session, _| {
            session.touch_cancel(finger);
            Default::default()
        });
    }

    pub fn slide(&mut self, player: usize, command: Ts<Command>, now: f64) {
        self.0.slide(player, from_js(command), now);
    }
}

/// Boards. One of the other game has no facts, and an empty scene.
#[wasm_bindgen]
impl Match {
    #[wasm_bindgen(js_name = blocksFacts)]
    pub fn blocks_facts(&self, entrant: usize) -> Option<Ts<BlocksFacts>> {
        let moment = match self.0.board(entrant)? {
            Board::Played(session) => session.moment(),
            Board::Followed(follower) => follower.moment(),
            Board::Merge(_) => return None,
        };
        let status = if moment.state.ending().is_some() { Status::Over } else { Status::Playing };
        Some(to_js(&BlocksFacts::new(moment, status)))
    }

    #[wasm_bindgen(js_name = blocksScene)]
    pub fn blocks_scene(&self, entrant: usize, now: f64) -> Vec<f32> {
        blocks_scene::flat(match self.0.board(entrant) {
            Some(Board::Played(session)) => session.scene(self.0.time(now)),
            Some(Board::Followed(follower)) => follower.scene(self.0.time(now)),
            _ => Default::default(),
        })
    }

    #[wasm_bindgen(js_name = shapeOf)]
    pub fn shape_of(&self, kind: Ts<Kind>) -> Vec<f32> {
        blocks_scene::shape(Rules::Modern, from_js(kind))
    }

    #[wasm_bindgen(js_name = mergeFacts)]
    pub fn merge_facts(&self, entrant: usize) -> Option<Ts<MergeFacts>> {
        let Board::Merge(session) = self.0.board(entrant)? else { return None };
        Some(to_js(&MergeFacts::new(session.save(), session.reading(), false)))
    }

    #[wasm_bindgen(js_name = mergeScene)]
    pub fn merge_scene(&self, entrant: usize, now: f64) -> Vec<f64> {
        merge_scene::flat(match self.0.board(entrant) {
            Some(Board::Merge(session)) => session.scene(self.0.time(now)),
            _ => Default::default(),
        })
    }
}
