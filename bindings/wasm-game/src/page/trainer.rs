//! Practice in Blocks.

use serde::Serialize;
use tilefall_app::learn::blocks::{self as learn, BlocksSyllabus, TrainerCommand, TrainerView};
use tilefall_core::blocks::{Kind, Rules};
use tilefall_play::blocks::{Action, Outcome, PracticeAnswer, PracticeQuestion, SplitTimes, Touch};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    blocks::{BlocksGame, scene},
    convert::{Key, from_js, outcome_to_js, thrown, to_js},
    options::Options,
    profile::Profile,
    storage::Store,
};

const PREVIEWS: usize = 5;
const OFFERED: [Action; 11] = [
    Action::Left,
    Action::Right,
    Action::SoftDrop,
    Action::HardDrop,
    Action::TurnRight,
    Action::TurnLeft,
    Action::TurnHalf,
    Action::Hold,
    Action::Restart,
    Action::Describe,
    Action::Hint,
];

/// What a board needs to know, besides its scene.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PracticeFacts {
    field: Vec<String>,
    queue: Vec<Kind>,
    hold: Option<Kind>,
    can_hold: bool,
    /// With only one piece in all, there is no tray.
    previews: usize,
    offered: Vec<Action>,
}

#[wasm_bindgen]
pub struct Trainer(learn::Trainer<Store>);

#[wasm_bindgen]
impl Trainer {
    #[wasm_bindgen(constructor)]
    pub fn new(profile: &Profile, options: &Options, name: &str, now: f64) -> Result<Self, JsError> {
        learn::Trainer::new(profile.0.clone(), options.0.clone(), name, now).map(Self).map_err(thrown)
    }

    pub fn action(&self, key: Ts<Key>) -> Option<Ts<Action>> {
        Action::for_press(from_js(key).press(), &self.0.options().settings).as_ref().map(to_js)
    }

    #[wasm_bindgen(js_name = commandFor)]
    pub fn command_for(&self, action: Ts<Action>, now: f64) -> Option<Ts<TrainerCommand>> {
        self.0.command_for(from_js(action), now).as_ref().map(to_js)
    }

    pub fn press(&mut self, action: Ts<Action>, source: &str, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.press(from_js(action), source, now))
    }

    pub fn release(&mut self, source: &str, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.act(|session| session.release(source, now), now))
    }

    pub fn tick(&mut self, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.act(|session| session.tick(now), now))
    }

    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&mut self) {
        self.0.let_go();
    }

    #[wasm_bindgen(js_name = touchStart)]
    pub fn touch_start(&mut self, finger: i32, touch: Ts<Touch>, cell_pixels: f32) {
        let touch = from_js(touch);
        let start = |session: &mut tilefall_play::blocks::Session| {
            session.touch_start(finger, touch, cell_pixels);
            Outcome::default()
        };
        self.0.act(start, touch.time);
    }

    #[wasm_bindgen(js_name = touchMove)]
    pub fn touch_move(&mut self, finger: i32, touch: Ts<Touch>, lifts: bool) -> Option<Ts<Outcome>> {
        let touch = from_js(touch);
        outcome_to_js(self.0.act(|session| session.touch_move(finger, touch, lifts), touch.time))
    }

    #[wasm_bindgen(js_name = carryOut)]
    pub fn carry_out(&mut self, command: Ts<TrainerCommand>, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.carry_out(&from_js(command), now))
    }

    #[wasm_bindgen(js_name = takeQuestion)]
    pub fn take_question(&mut self) -> Option<Ts<PracticeQuestion>> {
        self.0.take_question().as_ref().map(to_js)
    }

    pub fn offer(&mut self, answer: Ts<PracticeAnswer>, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.offer(Ok(from_js(answer)), now))
    }

    pub fn fail(&mut self, cause: String, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.offer(Err(cause), now))
    }

    pub fn view(&self) -> Ts<TrainerView> {
        to_js(&self.0.view())
    }

    pub fn facts(&self) -> Option<Ts<PracticeFacts>> {
        let practice = self.0.practice()?;
        let has_queue = practice.pieces_left() + practice.state().tally().pieces as usize > 1;
        Some(to_js(&PracticeFacts {
            field: practice.state().field().to_rows(),
            queue: practice.queue().into(),
            hold: practice.hold(),
            can_hold: practice.only_kind().is_none(),
            previews: if has_queue { PREVIEWS } else { 0 },
            offered: OFFERED.into_iter().filter(|&action| has_queue || action != Action::Hold).collect(),
        }))
    }

    pub fn scene(&self, now: f64) -> Vec<f32> {
        scene::flat(self.0.scene(now))
    }

    #[wasm_bindgen(js_name = shapeOf)]
    pub fn shape_of(&self, kind: Ts<Kind>) -> Vec<f32> {
        scene::shape(Rules::Modern, from_js(kind))
    }
}

#[wasm_bindgen]
impl Profile {
    #[wasm_bindgen(js_name = blocksSyllabus)]
    pub fn blocks_syllabus(&self, options: &Options) -> Ts<BlocksSyllabus> {
        to_js(&self.0.blocks_syllabus(&options.0.words))
    }
}

#[wasm_bindgen]
impl BlocksGame {
    /// It does not borrow the game, which is played on meanwhile.
    #[wasm_bindgen(js_name = splitsToBeat, unchecked_return_type = "Promise<Uint32Array>")]
    pub fn splits_to_beat(&self) -> js_sys::Promise {
        let (profile, standing) = (self.0.profile().clone(), self.0.standing());
        wasm_bindgen_futures::future_to_promise(async move {
            Ok(js_sys::Uint32Array::from(&profile.splits_to_beat(&standing).await.0[..]).into())
        })
    }

    #[wasm_bindgen(js_name = raceAgainst)]
    pub fn race_against(&mut self, times: &[u32]) {
        self.0.session_mut().race_against(SplitTimes(times.try_into().unwrap_or_default()));
    }
}
