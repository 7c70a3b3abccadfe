//! Blocks.

use tilefall_core::blocks::{Block, Fumen, Kind, Size};
use tilefall_play::blocks::{
    self, Action, Deal, Figure, Outcome, Scene, Session, Spot, Standing, Touch, number,
};
use tilefall_play::keys::KeyPress;
use wasm_bindgen::prelude::*;

use crate::{
    blocks_facts::{self, BlocksAdvice, BlocksFacts},
    stored::{Records, Settings},
    thrown,
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface BlocksOutcome {
  readonly changed: boolean; readonly save: boolean; readonly ended: boolean; readonly restart: boolean;
  readonly rivalMoved: boolean;
  readonly sound: string | undefined; readonly combo: number;
  readonly headline: string; readonly details: string; readonly speech: string;
}";

#[wasm_bindgen(inline_js = "
export function blocksOutcome(changed, save, ended, restart, rivalMoved, sound, combo, headline, details, speech) {
  return { changed, save, ended, restart, rivalMoved, sound, combo, headline, details, speech }
}")]
extern "C" {
    #[wasm_bindgen(typescript_type = "BlocksOutcome")]
    pub type BlocksOutcome;
    #[allow(clippy::too_many_arguments, reason = "one for each field")]
    #[wasm_bindgen(js_name = blocksOutcome)]
    fn outcome(
        changed: bool,
        save: bool,
        ended: bool,
        restart: bool,
        rival_moved: bool,
        sound: Option<&str>,
        combo: u32,
        headline: &str,
        details: &str,
        speech: &str,
    ) -> BlocksOutcome;
}

/// Most frames have no outcome, and so make no garbage.
fn passed(result: Outcome) -> Option<BlocksOutcome> {
    let Outcome { changed, save, ended, restart, rival_moved, sound, combo, headline, details, speech } =
        &result;
    let sound = sound.map(blocks::Sound::name);
    (*changed || *restart || *rival_moved || !speech.is_empty()).then(|| {
        outcome(*changed, *save, *ended, *restart, *rival_moved, sound, *combo, headline, details, speech)
    })
}

/// `[moving, sag, cell count]`; then each locked cell's block, or −1; then
/// `[style, block, x, y, width, height, strength]` for each mark.
fn flat(scene: Scene) -> Vec<f32> {
    let mut numbers = Vec::with_capacity(3 + scene.cells.len() + 7 * scene.marks.len());
    numbers.extend([u8::from(scene.moving).into(), scene.sag, scene.cells.len() as f32]);
    numbers.extend(scene.cells.iter().map(|cell| cell.map_or(-1.0, |block| number(block).into())));
    for blocks::Mark { style, block, at, size, strength } in scene.marks {
        numbers.extend([
            (style as u8).into(),
            number(block).into(),
            at[0],
            at[1],
            size[0],
            size[1],
            strength,
        ]);
    }
    numbers
}

/// The colour of each block, by its number.
#[wasm_bindgen(js_name = blockFills)]
pub fn block_fills(settings: &Settings) -> Vec<u32> {
    let blocks = Kind::ALL.iter().copied().map(Block::Piece).chain([Block::Garbage]);
    blocks.map(|block| blocks::fill(settings.0.look().theme, block)).collect()
}

/// The numbers of rows, or else of columns, that a field can have.
#[wasm_bindgen(js_name = blocksSides)]
pub fn blocks_sides(rows: bool) -> Vec<usize> {
    if rows { Size::ROWS } else { Size::COLUMNS }.collect()
}

#[wasm_bindgen]
#[derive(Default)]
pub struct BlocksDeal(Deal);

#[wasm_bindgen]
impl BlocksDeal {
    #[wasm_bindgen(constructor)]
    pub fn new(query: &str) -> Result<Self, JsError> {
        Deal::from_query(query).map(Self).map_err(thrown)
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(query: &str) -> Result<Self, JsError> {
        Deal::from_link(query).map(Self).map_err(thrown)
    }

    #[wasm_bindgen(js_name = fromFumen)]
    pub fn from_fumen(text: &str, page: usize) -> Result<Self, JsError> {
        Deal::from_fumen(text, page).map(Self).map_err(thrown)
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), JsError> {
        self.0.set(name, value).map_err(thrown)
    }

    pub fn start(&self, fresh_seed: u32, settings: &Settings) -> BlocksSession {
        BlocksSession(Session::new(self.0.start(fresh_seed.into()), settings.0.clone()))
    }

    #[wasm_bindgen(js_name = startHero)]
    pub fn start_hero(&self, fresh_seed: u32, settings: &Settings) -> BlocksSession {
        BlocksSession(Session::new(self.0.start_hero(fresh_seed.into()), settings.0.clone()))
    }

    pub fn levels(&self) -> Vec<u32> {
        self.0.levels().collect()
    }

    #[wasm_bindgen(getter)]
    pub fn query(&self) -> String {
        self.0.to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn target(&self) -> f64 {
        self.0.target.unwrap_or(0) as f64
    }
}

#[wasm_bindgen]
pub struct BlocksSession(Session);

#[wasm_bindgen]
impl BlocksSession {
    pub fn read(text: &str, settings: &Settings) -> Result<Self, JsError> {
        Ok(Self(Session::new(text.parse().map_err(thrown)?, settings.0.clone())))
    }

    #[wasm_bindgen(js_name = setOptions)]
    pub fn set_options(&mut self, settings: &Settings) {
        self.0.set_options(settings.0.clone());
    }

    #[wasm_bindgen(js_name = setAutoplay)]
    pub fn set_autoplay(&mut self, on: bool, hero: bool) {
        self.0.set_autoplay(on, hero);
    }

    /// The name of the action that a key has.
    pub fn action(&self, code: &str, key: &str, control: bool, meta: bool, alt: bool) -> Option<String> {
        self.0
            .action(KeyPress { code, key, shift: false, control, meta, alt })
            .map(|action| action.name().into())
    }

    pub fn press(&mut self, action: &str, source: &str, now: f64) -> Option<BlocksOutcome> {
        passed(self.0.press(Action::named(action)?, source, now))
    }

    pub fn release(&mut self, source: &str, now: f64) -> Option<BlocksOutcome> {
        passed(self.0.release(source, now))
    }

    /// `start`, `stop`, `confirm`, or an action to carry out once.
    pub fn apply(&mut self, command: &str, now: f64) -> Option<BlocksOutcome> {
        passed(match command {
            "start" => self.0.start(now),
            "stop" => self.0.pause(now),
            "confirm" => self.0.confirm(now),
            action => self.0.tap(Action::named(action)?, now),
        })
    }

    pub fn tick(&mut self, now: f64) -> Option<BlocksOutcome> {
        passed(self.0.tick(now))
    }

    #[wasm_bindgen(js_name = touchStart)]
    pub fn touch_start(&mut self, finger: i32, x: f32, y: f32, time: f64, cell_pixels: f32) {
        self.0.touch_start(finger, Touch { x, y, time }, cell_pixels);
    }

    #[wasm_bindgen(js_name = touchMove)]
    pub fn touch_move(
        &mut self,
        finger: i32,
        x: f32,
        y: f32,
        time: f64,
        lifts: bool,
    ) -> Option<BlocksOutcome> {
        passed(self.0.touch_move(finger, Touch { x, y, time }, lifts))
    }

    #[wasm_bindgen(js_name = touchCancel)]
    pub fn touch_cancel(&mut self, finger: i32) {
        self.0.touch_cancel(finger);
    }

    #[wasm_bindgen(js_name = setCoached)]
    pub fn set_coached(&mut self, coached: bool) {
        self.0.set_coached(coached);
    }

    /// For the coach, if it has anything to answer.
    pub fn question(&mut self) -> Option<Vec<u8>> {
        Some(self.0.query()?.to_bytes())
    }

    pub fn offer(&mut self, answer: &[u8]) -> Option<BlocksOutcome> {
        passed(self.0.offer(answer.try_into().ok().and_then(Spot::from_bytes).map(Into::into)))
    }

    #[wasm_bindgen(js_name = askHint)]
    pub fn ask_hint(&mut self) -> Option<BlocksOutcome> {
        passed(self.0.ask_hint())
    }

    #[wasm_bindgen(getter)]
    pub fn waiting(&self) -> bool {
        self.0.is_waiting()
    }

    pub fn advice(&self) -> Option<BlocksAdvice> {
        let advice = self.0.advice()?;
        let mut moves = advice.inputs.iter().filter_map(|&input| Action::of(input)).map(Action::name);
        Some(blocks_facts::advice(&advice, &mut moves))
    }

    #[wasm_bindgen(getter, js_name = freeToStudy)]
    pub fn free_to_study(&self) -> bool {
        self.0.is_free_to_study()
    }

    #[wasm_bindgen(js_name = countAsStudied)]
    pub fn count_as_studied(&mut self) {
        self.0.count_as_studied();
    }

    #[wasm_bindgen(js_name = watchPiece)]
    pub fn watch_piece(&mut self, pieces: u32) {
        self.0.watch_piece(pieces);
    }

    /// A game that goes on from the moment that is watched.
    pub fn fork(&self, settings: &Settings) -> Self {
        Self(Session::new(self.0.fork(), settings.0.clone()))
    }

    pub fn fumen(&self) -> Result<String, JsError> {
        Fumen::write(&self.0.save().game).map_err(thrown)
    }

    pub fn watch(&mut self, time: u32, playing: bool, now: f64) -> Option<BlocksOutcome> {
        passed(self.0.watch(time, playing, now))
    }

    pub fn scene(&self, now: f64) -> Vec<f32> {
        flat(self.0.scene(now))
    }

    #[wasm_bindgen(js_name = rivalScene)]
    pub fn rival_scene(&self) -> Vec<f32> {
        flat(self.0.rival_scene().unwrap_or_default())
    }

    /// Each piece is its letter, and its cells as `x, y, x, y, …`.
    #[wasm_bindgen(js_name = reviewScene)]
    pub fn review_scene(&self, played: &str, at: &[i32], better: &str, rather: &[i32]) -> Vec<f32> {
        let figure = |kind: &str, cells: &[i32]| Figure {
            kind: kind.parse().unwrap_or(Kind::I),
            cells: cells.chunks_exact(2).map(|cell| (cell[0], cell[1])).collect(),
        };
        flat(self.0.review_scene(&figure(played, at), &figure(better, rather)))
    }

    /// The cells of a piece as it enters, as `x, y, x, y, …`.
    #[wasm_bindgen(js_name = shapeOf)]
    pub fn shape_of(&self, kind: &str) -> Vec<f32> {
        let piece = kind.parse().ok().and_then(|kind| self.0.save().game.setup().rules().entering(kind));
        piece.iter().flat_map(|piece| piece.cells()).flat_map(|(x, y)| [x as f32, y as f32]).collect()
    }

    pub fn facts(&self) -> BlocksFacts {
        blocks_facts::facts(&self.0)
    }

    /// Milliseconds of play.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> u32 {
        self.0.state().time()
    }

    pub fn stamp(&mut self, seconds: f64) {
        self.0.stamp(seconds as u64);
    }

    #[wasm_bindgen(js_name = saveText)]
    pub fn save_text(&self) -> String {
        self.0.save().to_string()
    }

    #[wasm_bindgen(js_name = replayText)]
    pub fn replay_text(&self) -> String {
        self.0.save().to_replay()
    }

    /// The query of a link that starts this game again.
    #[wasm_bindgen(getter)]
    pub fn query(&self) -> String {
        Deal::of(self.0.save()).to_string()
    }

    /// The query for a new game of this kind.
    #[wasm_bindgen(getter)]
    pub fn kind(&self) -> String {
        Deal::like(self.0.save()).to_string()
    }

    pub fn record(&self, records: &mut Records) -> bool {
        Standing::of(self.0.save()).record(&mut records.0)
    }

    /// Points, or the milliseconds of a race; 0 if there is none.
    pub fn best(&self, records: &Records) -> f64 {
        Standing::of(self.0.save()).best(&records.0).unwrap_or(0) as f64
    }

    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.0.state().tally().score as f64
    }

    #[wasm_bindgen(getter)]
    pub fn daily(&self) -> Option<String> {
        self.0.save().notes.daily.map(|day| day.to_string())
    }

    /// Seconds since 1970, or 0.
    #[wasm_bindgen(getter)]
    pub fn played(&self) -> f64 {
        self.0.save().notes.played.unwrap_or(0) as f64
    }
}
