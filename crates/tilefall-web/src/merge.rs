//! 2048.

use tilefall_core::merge::{Direction, Reader, Size};
use tilefall_play::{
    keys::KeyPress,
    merge::{self, Autoplay, Command, Label, Mark, Outcome, Scene, Session, Sprite},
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
  readonly blocked: string | undefined; readonly advised: boolean; readonly restart: boolean;
  readonly speech: string;
}
export interface TileLabel { readonly text: string; readonly size: number }";

#[wasm_bindgen(inline_js = "
export function outcome(changed, gained, won, over, blocked, advised, restart, speech) {
  return { changed, gained, won, over, blocked, advised, restart, speech }
}
export function label(text, size) { return { text, size } }")]
extern "C" {
    #[wasm_bindgen(typescript_type = "MergeOutcome")]
    pub type MergeOutcome;
    #[allow(clippy::too_many_arguments, reason = "one for each field")]
    fn outcome(
        changed: bool,
        gained: f64,
        won: bool,
        over: bool,
        blocked: Option<&str>,
        advised: bool,
        restart: bool,
        speech: &str,
    ) -> MergeOutcome;

    #[wasm_bindgen(typescript_type = "TileLabel")]
    pub type TileLabel;
    fn label(text: &str, size: f32) -> TileLabel;
}

/// Most frames have no outcome, and so make no garbage.
fn passed(result: Outcome) -> Option<MergeOutcome> {
    let Outcome { changed, gained, won, over, blocked, advised, restart, speech } = result;
    let blocked = blocked.map(Direction::name);
    (changed || advised || restart || !speech.is_empty())
        .then(|| outcome(changed, gained as f64, won, over, blocked, advised, restart, &speech))
}

/// `[id, step, x, y, width, height, turn, opacity, fill, ink, layer]` for each tile.
fn push_sprites(numbers: &mut Vec<f64>, sprites: &[Sprite]) {
    for &Sprite { id, step, at, scale, turn, opacity, fill, ink, layer } in sprites {
        numbers.extend_from_slice(&[
            id.into(),
            step.into(),
            at[0].into(),
            at[1].into(),
            scale[0].into(),
            scale[1].into(),
            turn.into(),
            opacity.into(),
            fill.into(),
            ink.into(),
            layer.into(),
        ]);
    }
}

/// Every command, by the name that it has in JavaScript.
const COMMANDS: [(&str, Command); 15] = [
    ("left", Command::Move(Direction::Left)),
    ("up", Command::Move(Direction::Up)),
    ("right", Command::Move(Direction::Right)),
    ("down", Command::Move(Direction::Down)),
    ("look-left", Command::Look(Direction::Left)),
    ("look-up", Command::Look(Direction::Up)),
    ("look-right", Command::Look(Direction::Right)),
    ("look-down", Command::Look(Direction::Down)),
    ("undo", Command::Undo),
    ("redo", Command::Redo),
    ("read", Command::ReadBoard),
    ("hint", Command::Hint),
    ("autoplay", Command::Autoplay),
    ("review", Command::Review),
    ("new", Command::NewGame),
];

#[wasm_bindgen(js_name = mergeCommandForKey)]
pub fn command_for_key(
    code: &str,
    key: &str,
    shift: bool,
    control: bool,
    meta: bool,
    alt: bool,
) -> Option<String> {
    let wanted =
        Command::for_button(code).or(Command::for_key(KeyPress { code, key, shift, control, meta, alt }))?;
    COMMANDS.iter().find(|known| known.1 == wanted).map(|known| known.0.into())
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

/// The numbers of rows or columns that a board can have.
#[wasm_bindgen(js_name = mergeSides)]
pub fn merge_sides() -> Vec<usize> {
    Size::SIDES.collect()
}

/// What a player should be told about how a board was read.
#[wasm_bindgen(js_name = boardRemarks)]
pub fn board_remarks(text: &str) -> Result<String, JsError> {
    Ok(Reader::default().read(text).map_err(thrown)?.remarks().join(" "))
}

/// The fill and the ink of a tile that went from step `was` to `step`, `seconds` ago.
#[wasm_bindgen(js_name = tileColours)]
pub fn tile_colours(settings: &Settings, was: u8, step: u8, seconds: f32) -> Vec<u32> {
    let theme = settings.0.look().theme;
    let fill = merge::tint(theme, was, step, seconds);
    vec![fill, theme.ink(fill)]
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
        MergeSession(Session::new(self.0.start(fresh_seed.into()), settings.0.clone()))
    }

    #[wasm_bindgen(js_name = startHero)]
    pub fn start_hero(&self, fresh_seed: u32, settings: &Settings) -> MergeSession {
        MergeSession(Session::new(self.0.start_hero(fresh_seed.into()), settings.0.clone()))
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
        Ok(Self(Session::new(text.parse().map_err(thrown)?, settings.0.clone())))
    }

    pub fn apply(&mut self, name: &str, now: f64) -> Option<MergeOutcome> {
        passed(self.0.apply(COMMANDS.iter().find(|known| known.0 == name)?.1, now))
    }

    pub fn tick(&mut self, now: f64) -> Option<MergeOutcome> {
        passed(self.0.tick(now))
    }

    #[wasm_bindgen(js_name = setAutoplay)]
    pub fn set_autoplay(&mut self, on: bool, hero: bool) {
        self.0.set_autoplay(
            [Autoplay::Off, Autoplay::On, Autoplay::Hero][usize::from(on) << usize::from(hero)],
        );
    }

    #[wasm_bindgen(js_name = setCoached)]
    pub fn set_coached(&mut self, coached: bool) {
        self.0.set_coached(coached);
    }

    #[wasm_bindgen(getter)]
    pub fn waiting(&self) -> bool {
        self.0.is_waiting()
    }

    /// A blocked direction's mark is NaN.
    pub fn offer(&mut self, marks: &[f64], speech: String, now: f64) -> Option<MergeOutcome> {
        let marks = std::array::from_fn(|way| marks.get(way).copied().filter(|mark| !mark.is_nan()));
        passed(self.0.offer(marks, speech, now))
    }

    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(&mut self) {
        self.0.hand_over();
    }

    /// `[best, leaves]` and each direction's value, with NaN for none; or nothing, if there is no advice yet.
    pub fn advice(&self) -> Vec<f64> {
        let Some(advice) = self.0.advice() else { return Vec::new() };
        let [left, up, right, down] = advice.values.map(|value| value.unwrap_or(f64::NAN));
        vec![
            advice.best().map_or(f64::NAN, |best| (best as u8).into()),
            advice.leaves as f64,
            left,
            up,
            right,
            down,
        ]
    }

    /// The tiles after the advised move.
    pub fn preview(&self) -> Vec<f64> {
        let mut numbers = Vec::new();
        push_sprites(&mut numbers, &self.0.preview());
        numbers
    }

    pub fn seek(&mut self, moves: usize, now: f64) {
        self.0.seek(moves, now);
    }

    pub fn deal(&mut self, now: f64) {
        self.0.deal(now);
    }

    /// A copy, to be played on from after `moves` moves.
    #[wasm_bindgen(js_name = takenBack)]
    pub fn taken_back(&self, moves: usize, settings: &Settings) -> Self {
        Self(Session::new(merge::taken_back(self.0.save(), moves), settings.0.clone()))
    }

    #[wasm_bindgen(getter, js_name = worthKeeping)]
    pub fn worth_keeping(&self) -> bool {
        self.0.is_worth_keeping()
    }

    #[wasm_bindgen(js_name = setOptions)]
    pub fn set_options(&mut self, settings: &Settings) {
        self.0.set_options(settings.0.clone());
    }

    /// `[moving, sliding, offset x, offset y, choice or −1, four bars, tile count]`; then the tiles; then
    /// `[x, y, x, y, width, fill or −1, strength]` for each mark.
    pub fn scene(&self, now: f64) -> Vec<f64> {
        let Scene { sprites, marks, offset, bars, choice, sliding, moving } = self.0.scene(now);
        let (choice, count) = (choice.map_or(-1.0, |choice| (choice as u8).into()), sprites.len() as f32);
        let [moving, sliding] = [moving, sliding].map(|flag| u8::from(flag).into());
        let header =
            [moving, sliding, offset[0], offset[1], choice, bars[0], bars[1], bars[2], bars[3], count];
        let mut numbers: Vec<f64> = header.iter().map(|&number| number.into()).collect();
        push_sprites(&mut numbers, &sprites);
        for Mark { from, to, width, fill, strength } in marks {
            let fill = fill.map_or(-1.0, f64::from);
            numbers.extend_from_slice(&[
                from[0].into(),
                from[1].into(),
                to[0].into(),
                to[1].into(),
                width.into(),
                fill,
                strength.into(),
            ]);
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
