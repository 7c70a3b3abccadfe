//! 2048.

use tilefall_core::merge::Direction;
use tilefall_play::{
    keys::KeyPress,
    merge::{self, Command, Label, Session},
};
use wasm_bindgen::prelude::*;

use crate::{
    stored::{Records, Settings},
    thrown,
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface MergeOutcome {
  readonly changed: boolean; readonly gained: number; readonly won: boolean; readonly over: boolean;
  readonly blocked: string | undefined; readonly speech: string;
}
export interface TileLabel { readonly text: string; readonly size: number }";

#[wasm_bindgen(inline_js = "
export function outcome(changed, gained, won, over, blocked, speech) {
  return { changed, gained, won, over, blocked, speech }
}
export function label(text, size) { return { text, size } }")]
extern "C" {
    #[wasm_bindgen(typescript_type = "MergeOutcome")]
    pub type MergeOutcome;
    fn outcome(
        changed: bool,
        gained: f64,
        won: bool,
        over: bool,
        blocked: Option<&str>,
        speech: &str,
    ) -> MergeOutcome;

    #[wasm_bindgen(typescript_type = "TileLabel")]
    pub type TileLabel;
    fn label(text: &str, size: f32) -> TileLabel;
}

const LOOKS: [&str; 4] = ["look-left", "look-up", "look-right", "look-down"];
const OTHERS: [(&str, Command); 4] = [
    ("undo", Command::Undo),
    ("redo", Command::Redo),
    ("read", Command::ReadBoard),
    ("new", Command::NewGame),
];

/// Every command, by the name that it has in JavaScript.
fn commands() -> impl Iterator<Item = (&'static str, Command)> {
    let moves = Direction::ALL.map(|direction| (direction.name(), Command::Move(direction)));
    let looks = Direction::ALL.map(|direction| (LOOKS[direction as usize], Command::Look(direction)));
    [moves, looks, OTHERS].into_iter().flatten()
}

#[wasm_bindgen(js_name = mergeCommandForKey)]
pub fn command_for_key(code: &str, key: &str, shift: bool, control: bool, alt: bool) -> Option<String> {
    let wanted = Command::for_key(KeyPress { code, key, shift, control, alt })?;
    commands().find(|&(_, command)| command == wanted).map(|(name, _)| name.into())
}

/// The command that moves toward `direction`, however that is spelled.
#[wasm_bindgen(js_name = mergeCommandForMove)]
pub fn command_for_move(direction: &str) -> Result<String, JsError> {
    Ok(direction.parse::<Direction>().map_err(thrown)?.name().into())
}

#[wasm_bindgen(js_name = tileLabel)]
pub fn tile_label(step: u8, cell_pixels: f32, digit_width: f32) -> TileLabel {
    let fitted = Label::new(step, cell_pixels, digit_width);
    label(&fitted.text, fitted.size)
}

#[wasm_bindgen]
#[derive(Default)]
pub struct MergeDeal(merge::Deal);

#[wasm_bindgen]
impl MergeDeal {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(query: &str) -> Result<Self, JsError> {
        merge::Deal::from_link(query).map(Self).map_err(thrown)
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), JsError> {
        self.0.set(name, value).map_err(thrown)
    }

    pub fn start(&self, fresh_seed: u32, settings: &Settings) -> MergeSession {
        MergeSession(Session::new(self.0.start(fresh_seed.into()), settings.look()))
    }

    #[wasm_bindgen(getter)]
    pub fn query(&self) -> String {
        self.0.to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn seeded(&self) -> bool {
        self.0.is_seeded()
    }

    #[wasm_bindgen(getter)]
    pub fn target(&self) -> f64 {
        self.0.target.unwrap_or(0) as f64
    }
}

#[wasm_bindgen]
pub struct MergeSession(Session);

#[wasm_bindgen]
impl MergeSession {
    pub fn read(text: &str, settings: &Settings) -> Result<Self, JsError> {
        Ok(Self(Session::new(text.parse().map_err(thrown)?, settings.look())))
    }

    pub fn apply(&mut self, name: &str, now: f64) -> MergeOutcome {
        let command = commands().find(|&(known, _)| known == name);
        let result = command.map(|(_, command)| self.0.apply(command, now)).unwrap_or_default();
        let blocked = result.blocked.map(Direction::name);
        outcome(result.changed, result.gained as f64, result.won, result.over, blocked, &result.speech)
    }

    pub fn seek(&mut self, moves: usize, now: f64) {
        self.0.seek(moves, now);
    }

    pub fn deal(&mut self, now: f64) {
        self.0.deal(now);
    }

    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, settings: &Settings) {
        self.0.set_look(settings.look());
    }

    /// `[moving, offset x, offset y]`, then `[id, step, x, y, width, height, fill, ink, layer]` for each tile.
    pub fn scene(&self, now: f64) -> Vec<f64> {
        let scene = self.0.scene(now);
        let mut numbers = vec![u8::from(scene.moving).into(), scene.offset[0].into(), scene.offset[1].into()];
        for sprite in scene.sprites {
            numbers.extend([u32::from(sprite.id), sprite.step.into()].map(f64::from));
            numbers.extend([sprite.at[0], sprite.at[1], sprite.scale[0], sprite.scale[1]].map(f64::from));
            numbers.extend([sprite.fill, sprite.ink, sprite.layer.into()].map(f64::from));
        }
        numbers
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
        merge::Deal::of(self.0.save()).to_string()
    }

    pub fn record(&self, records: &mut Records) -> bool {
        self.0.record(&mut records.0)
    }

    pub fn best(&self, records: &Records) -> f64 {
        self.0.best(&records.0) as f64
    }

    /// Tile values, row by row.
    pub fn values(&self) -> Vec<f64> {
        let board = self.0.game().board();
        board.size().cells().map(|cell| board.value(cell) as f64).collect()
    }

    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.0.game().board().size().rows()
    }

    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> usize {
        self.0.game().board().size().columns()
    }

    #[wasm_bindgen(getter, js_name = fourChance)]
    pub fn four_chance(&self) -> String {
        self.0.game().setup().four_chance().to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.0.game().score() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> usize {
        self.0.game().moves()
    }

    /// The number of moves, undone ones included.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.game().history().len()
    }

    #[wasm_bindgen(getter)]
    pub fn won(&self) -> bool {
        self.0.game().is_won()
    }

    #[wasm_bindgen(getter)]
    pub fn over(&self) -> bool {
        self.0.game().is_over()
    }

    #[wasm_bindgen(getter)]
    pub fn assisted(&self) -> bool {
        self.0.is_assisted()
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

    /// The index of the cell being read, or −1.
    #[wasm_bindgen(getter)]
    pub fn reading(&self) -> i32 {
        self.0.reading().map_or(-1, |cell| (cell.row * self.columns() + cell.column) as i32)
    }
}
