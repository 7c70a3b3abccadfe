//! Replays and saves of Blocks, as text.

use std::{fmt, str::FromStr};

use super::{Custom, Ending, Game, Input, Kind, Mode, Recorded, Recording, Rules, Setup, Start, notation};
use crate::{
    Notes, Origin, ReadError,
    document::{BLOCKS, Document, Format, REPLAY, SAVE, Writer, check_claim},
    text,
};

const SETUP_FIELDS: &[&str] = &["game", "rules", "mode", "level", "seed"];
const START_FIELDS: &[&str] = &["start", "start-queue", "start-hold", "start-score"];
const RESULT_FIELDS: &[&str] = &["time", "result", "score", "lines", "locked"];
const RIVAL_TIME: &str = "rival-time";
const UNFINISHED: &str = "unfinished";

/// A game and what is known about it. It is written as a save with `to_string`, or as a replay with
/// [`Self::to_replay`]; `parse` reads either, plays every input, and checks the claimed result.
///
/// ```
/// use tilefall_core::blocks::{Game, Input, Mode, Rules, Save, Setup};
///
/// let mut save = Save::new(Game::new(Setup::new(42, Rules::Modern, Mode::Ultra)?));
/// save.game.play(250, Input::HardDrop);
/// assert_eq!(save.to_string().parse(), Ok(save.clone()));
///
/// let forged = save.to_replay().replace("lines 0", "lines 4");
/// assert_eq!(forged.parse::<Save>().unwrap_err().to_string(), "it claims lines 4, but playing it gives 0");
/// # Ok::<(), tilefall_core::ValueError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Save {
    /// The game.
    pub game: Game,
    /// Help taken, and when it was played.
    pub notes: Notes,
    /// In Versus, the opponent's game, which has the same pieces. See [`Self::exchange`]. A game of a match has
    /// none, as each player there has a replay of their own.
    pub rival: Option<Game>,
}

impl Save {
    /// Wraps a game that has no notes yet.
    pub fn new(game: Game) -> Self {
        let rival = (game.setup().mode() == Mode::Versus).then(|| Game::new(game.setup().clone()));
        Self { game, notes: Notes::default(), rival }
    }

    /// For a game that a program plays, so that its result is not taken for a person's.
    #[cfg(feature = "internals")]
    pub fn assisted(game: Game) -> Self {
        let mut save = Self::new(game);
        save.notes.help.hint = true;
        save
    }

    /// The game as a replay. Undo leaves nothing to redo, so only its first line differs from a save's.
    pub fn to_replay(&self) -> String {
        self.write(REPLAY)
    }

    /// The game of a stored text before its first input, which is quick to read.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn opening_of(input: &str) -> Result<Self, ReadError> {
        Self::opening(&Document::read(input, &[REPLAY, SAVE])?)
    }

    fn opening(document: &Document) -> Result<Self, ReadError> {
        let mut save = Self::new(Game::new(read_setup(document)?));
        save.notes = Notes::read(document, &|day| *save.game.setup() == Setup::daily(day))?;
        save.rival.take_if(|_| save.notes.players.is_some());
        Ok(save)
    }

    /// The lowest that can hold the game, so that it opens in as many releases as it can.
    fn rules_version(&self) -> u64 {
        let needs_third = |&(_, input): &(u32, Input)| match input {
            Input::Handling(handling) => !handling.soft_drop_carry,
            _ => matches!(input, Input::EntryTurn(_) | Input::EntryHold(_)),
        };
        let stops = |&(_, input): &(u32, Input)| input == Input::Stop;
        let mut inputs = self.rival.iter().chain([&self.game]).flat_map(Game::history);
        match self.game.setup().mode() {
            _ if self.notes.players.is_some() || self.game.history().last().is_some_and(stops) => 5,
            _ if self.game.origin().is_some() => 4,
            Mode::Sprint20 | Mode::Sprint100 | Mode::Sprint1000 => 3,
            _ if inputs.any(needs_third) => 3,
            Mode::Versus => 2,
            _ => 1,
        }
    }

    fn write(&self, format: Format) -> String {
        let mut writer = Writer::new(format);
        writer.game(Format { version: self.rules_version(), ..BLOCKS });
        write_setup(self.game.setup(), &mut writer);
        notation::write(self.game.history(), notation::PLAYER, &mut writer);
        if let Some(rival) = &self.rival {
            notation::write(rival.history(), notation::RIVAL, &mut writer);
            writer.field(RIVAL_TIME, &rival.state().time());
        }
        let state = self.game.state();
        writer.field("time", &state.time());
        writer.field("result", &state.ending().map_or(UNFINISHED, Ending::name));
        writer.field("score", &state.tally().score);
        writer.field("lines", &state.tally().lines);
        writer.field("locked", &state.tally().pieces);
        self.notes.write(&mut writer);
        writer.finish()
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.write(Format { version: 1, ..SAVE }))
    }
}

impl FromStr for Save {
    type Err = ReadError;

    fn from_str(input: &str) -> Result<Self, ReadError> {
        let document = Document::read(input, &[REPLAY, SAVE])?;
        document.expect_game(BLOCKS)?;
        let mut save = Self::opening(&document)?;
        let [inputs, garbage, handling] = notation::RIVAL;
        let rival_fields = [inputs, garbage, handling, RIVAL_TIME];
        let imported_fields = [Origin::FIELDS, Recording::FIELDS, Recorded::LINES].concat();
        document.allow_only(&[
            &notation::PLAYER,
            if save.rival.is_some() { &rival_fields } else { &[] },
            if save.game.origin().is_some() { &imported_fields } else { &[] },
            SETUP_FIELDS,
            START_FIELDS,
            Custom::NAMES,
            RESULT_FIELDS,
            Notes::FIELDS,
        ])?;
        let time = document.required("time")?.whole(u32::MAX.into())?;
        let result = document.required("result")?;
        let ending = (!result.value.eq_ignore_ascii_case(UNFINISHED)).then(|| result.read(str::parse));
        let ending = ending.transpose()?.map_or(UNFINISHED, Ending::name);

        if let Some(rival) = &mut save.rival {
            notation::play(&document, notation::RIVAL, rival)?;
            rival.advance(document.required(RIVAL_TIME)?.whole(u32::MAX.into())? as u32);
        }
        let game = &mut save.game;
        notation::play(&document, notation::PLAYER, game)?;
        game.advance(time as u32);
        let (state, tally) = (game.state(), game.state().tally());
        for (name, actual) in
            [("score", tally.score), ("lines", tally.lines.into()), ("locked", tally.pieces.into())]
        {
            check_claim(name, document.required(name)?.whole(u64::MAX)?, actual)?;
        }
        check_claim("time", time, state.time().into())?;
        check_claim("result", ending, state.ending().map_or(UNFINISHED, Ending::name))?;
        save.check_rival()?;
        Ok(save)
    }
}

fn write_setup(setup: &Setup, writer: &mut Writer) {
    writer.field("rules", &setup.rules().name());
    if let Rules::Custom(custom) = setup.rules() {
        for (name, value) in Custom::NAMES.iter().zip(custom.values()) {
            writer.field(name, &value);
        }
    }
    writer.field("mode", &setup.mode());
    writer.field("level", &setup.level());
    writer.field("seed", &setup.seed());
    if let Some(recording) = setup.recording() {
        recording.write(writer);
    }
    let Some(start) = setup.start() else { return };
    let queue: String = start.queue.iter().map(|kind| kind.name()).collect();
    let hold = start.hold.map_or("", Kind::name);
    for (name, value) in [("start", start.field.as_str()), ("start-queue", &queue), ("start-hold", hold)] {
        if !value.is_empty() {
            writer.field(name, &value);
        }
    }
    writer.field("start-score", &start.score);
}

fn read_setup(document: &Document) -> Result<Setup, ReadError> {
    let mut rules: Rules = document.required("rules")?.read(str::parse)?;
    for name in Custom::NAMES {
        if let Rules::Custom(custom) = &mut rules {
            document.required(name)?.read(|value| custom.set(name, value))?;
        } else if let Some(field) = document.optional(name)? {
            return Err(field.error(&format_args!("only the custom rules have a \"{name}\"")));
        }
    }
    let seed = document.required("seed")?.read(text::seed)?;
    let setup = document.required("mode")?.read(|mode| Setup::new(seed, rules, mode.parse()?))?;
    let mut setup = document.required("level")?.read(|level| setup.with_level_text(level))?;

    if let Some(recording) = Recording::read(document)? {
        setup = document.required("origin")?.read(|_| setup.with_recording(recording))?;
    }

    // Each part is checked as it is added, so that an error points at its line.
    let mut start = Start::default();
    for name in START_FIELDS {
        let Some(field) = document.optional(name)? else { continue };
        match *name {
            "start" => start.field = field.value.into(),
            "start-queue" => start.queue = field.read(Kind::read_queue)?,
            "start-hold" => start.hold = Some(field.read(str::parse)?),
            _ => start.score = field.whole(Start::MAX_SCORE)?,
        }
        setup = field.read(|_| setup.with_start(start.clone()))?;
    }
    Ok(setup)
}
