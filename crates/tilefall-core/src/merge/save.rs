//! Replays and saves of 2048, as text.

use std::{fmt, str::FromStr};

use super::{Board, BoardError, Direction, Game, Numbers, Reader, Recording, Setup, Timer};
use crate::{
    Notes, Origin, ReadError,
    document::{Document, Format, MERGE, REPLAY, SAVE, Writer, check_claim},
    text,
};

const REPLAY_FIELDS: &[&str] =
    &["game", "size", "four-chance", "seed", "start", "start-score", "moves", "board", "score"];
const SAVE_FIELDS: &[&str] = &["cursor", "win"];
/// Short enough that mail does not wrap a line.
const MOVES_PER_LINE: usize = 64;

/// A game and what is known about it. It is written as a save with `to_string`, or as a replay with
/// [`Self::to_replay`]; `parse` reads either, plays every move, and checks the claimed result.
///
/// ```
/// use tilefall_core::merge::{Direction, Game, Save, Setup};
///
/// let mut save = Save::new(Game::new(Setup::new(42)));
/// save.game.play(Direction::Down);
/// save.game.undo();
/// save.notes.help.undo = true;
///
/// let mut resumed: Save = save.to_string().parse()?;
/// assert_eq!(resumed, save);
/// assert!(resumed.game.redo().is_some());
///
/// let forged = save.to_replay().replace("score 0", "score 64");
/// assert_eq!(forged.parse::<Save>().unwrap_err().to_string(), "it claims score 64, but playing it gives 0");
/// # Ok::<(), tilefall_core::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Save {
    /// The game, with its whole undo history.
    pub game: Game,
    /// Help taken, and when it was played.
    pub notes: Notes,
    /// Whether the win was announced. It stays set through undo, so that a game wins once.
    pub win_seen: bool,
    /// The time of play, if it was measured. A replay leaves it out.
    pub timer: Timer,
}

impl Save {
    /// Wraps a game that has no notes yet.
    pub fn new(game: Game) -> Self {
        Self { win_seen: game.is_won(), game, notes: Notes::default(), timer: Timer::default() }
    }

    /// For a game that a program plays, so that its result is not taken for a person's.
    #[cfg(feature = "internals")]
    pub fn assisted(game: Game) -> Self {
        let mut save = Self::new(game);
        save.notes.help.hint = true;
        save
    }

    /// The moves that led to the present board, without those that were undone.
    pub fn to_replay(&self) -> String {
        self.write(REPLAY, self.game.moves()).finish()
    }

    /// The game of a stored text before its first move, which is quick to read.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn opening_of(input: &str) -> Result<Self, ReadError> {
        let (game, notes) = read_opening(&Document::read(input, &[REPLAY, SAVE])?)?;
        Ok(Self { notes, ..Self::new(game) })
    }

    fn write(&self, format: Format, moves: usize) -> Writer {
        let mut writer = Writer::new(format);
        let setup = self.game.setup();
        let version =
            if self.notes.players.is_some() { 3 } else { 1 + u64::from(self.game.recording().is_some()) };
        writer.game(Format { version, ..MERGE });
        writer.field("size", &setup.size());
        writer.field("four-chance", &setup.four_chance());
        writer.field("seed", &setup.seed());
        if let Some((board, score)) = setup.start() {
            writer.field("start", &board);
            writer.field("start-score", &score);
        }
        if let Some(recording) = self.game.recording() {
            recording.write(setup.size(), &mut writer);
        }
        for line in self.game.history()[..moves].chunks(MOVES_PER_LINE) {
            let letters: Vec<u8> =
                line.iter().map(|&direction| Direction::LETTERS[direction as usize]).collect();
            writer.field("moves", &str::from_utf8(&letters).unwrap_or_default());
        }
        let result = self.game.position_after(moves);
        writer.field("board", &result.board);
        writer.field("score", &result.score);
        self.notes.write(&mut writer);
        writer
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Only the timer needs version 2, so other saves still open in a release without it.
        let format = Format { version: 1 + u64::from(self.timer.is_used()), ..SAVE };
        let mut writer = self.write(format, self.game.history().len());
        writer.field("cursor", &self.game.moves());
        if self.win_seen {
            writer.field("win", &"seen");
        }
        self.timer.write(&mut writer);
        f.write_str(&writer.finish())
    }
}

impl FromStr for Save {
    type Err = ReadError;

    fn from_str(input: &str) -> Result<Self, ReadError> {
        let document = Document::read(input, &[REPLAY, SAVE])?;
        let is_save = document.format == SAVE;
        document.expect_game(MERGE)?;
        let mut fields = vec![REPLAY_FIELDS, Notes::FIELDS];
        fields.extend([SAVE_FIELDS, Timer::FIELDS].iter().filter(|_| is_save));
        let is_imported = document.optional("origin")?.is_some();
        fields.extend([Origin::FIELDS, Recording::FIELDS].iter().filter(|_| is_imported));
        document.allow_only(&fields)?;
        let (game, notes) = read_opening(&document)?;
        let board = document.required("board")?;
        let score = document.required("score")?.whole(u64::MAX)?;

        let mut game = play_moves(&document, game)?;
        check_claim("score", score, game.score())?;
        // Play can make a larger tile than a given board may hold.
        if board.value != game.board().to_string() {
            check_claim("board", board.read(read_board)?, *game.board())?;
        }

        if is_save {
            game.seek(document.required("cursor")?.whole(game.moves() as u64)? as usize);
        }
        let win =
            document.optional("win")?.map(|field| field.read(|value| text::choice("win", value, &["seen"])));
        let timer = Timer::read(&document)?;
        Ok(Self { win_seen: win.transpose()?.is_some() || game.is_won(), game, notes, timer })
    }
}

/// In a stored game, a number that is no tile is damage, and never an exponent.
fn read_board(text: &str) -> Result<Board, BoardError> {
    Ok(Reader { size: None, numbers: Some(Numbers::Values) }.read(text)?.board)
}

fn read_opening(document: &Document) -> Result<(Game, Notes), ReadError> {
    let setup = read_setup(document)?;
    let recording = Recording::read(document, setup.size())?;
    let notes = Notes::read(document, &|day| recording.is_none() && setup == Setup::daily(day))?;
    Ok((Game::with_recording(setup, recording), notes))
}

fn read_setup(document: &Document) -> Result<Setup, ReadError> {
    let size = document.required("size")?.read(str::parse)?;
    let setup = Setup::new(document.required("seed")?.read(text::seed)?)
        .with_size(size)
        .with_four_chance(document.required("four-chance")?.read(str::parse)?);
    let score = document.optional("start-score")?;
    let Some(start) = document.optional("start")? else {
        return if score.is_some() { Err(ReadError::Missing { name: "start" }) } else { Ok(setup) };
    };
    let board = start.read(read_board)?;
    if board.size() != size {
        return Err(start.error(&format_args!("the start is {}, but the size is {size}", board.size())));
    }
    Ok(setup.with_start(board, score.map_or(Ok(0), |field| field.whole(Setup::MAX_START_SCORE))?))
}

fn play_moves(document: &Document, mut game: Game) -> Result<Game, ReadError> {
    for field in document.fields().filter(|field| field.is("moves")) {
        for letter in field.value.chars().filter(|&c| !text::is_blank(c)) {
            let number = game.moves() + 1;
            let Some(direction) = Direction::from_letter(letter) else {
                let found = text::printable(letter);
                return Err(field.error(&format_args!("move {number} is \"{found}\", not L, U, R or D")));
            };
            if !game.play_quietly(direction) {
                return Err(field.error(&format_args!("move {number} ({direction}) moves no tile")));
            }
        }
    }
    Ok(game)
}
