//! The two forms of 2048verse, the older of which is also that of 2048league. Both list each move with its new tile.

use tilefall_core::{
    merge::{Board, Direction, Event, Game, GivenTile, Recording, Save, Setup, Size},
    text,
};

use super::{ImportError, Program};

const VERSE: Program = Program("2048verse");
const LEAGUE: Program = Program("2048league");
/// Seven times the longest game on 4×4.
const MOST_MOVES: usize = 1_000_000;
/// With no head, any line of text is a replay for a few moves.
const LEAST_BARE_MOVES: usize = 40;

/// The present form has three digits of base 128 for a record.
const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ\
    ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ¤¾";
const MOVES: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
/// In the upper bits of a record.
const UNKNOWN_TIME: usize = 0x7ff << 10;

/// The older form has one character for a record: ASCII from the space on, and then these.
const OLD_UPPER_DIGITS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
const OLD_MOVES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// A move, and the tile that came after it. The first two have only a tile.
struct Record {
    direction: Direction,
    row: usize,
    column: usize,
    exponent: usize,
}

/// `None` if it is neither form.
pub(super) fn read(bytes: &[u8], name: &str) -> Result<Option<Save>, ImportError> {
    // The site writes Latin-1. Pasted or saved again, the same text is Unicode.
    let input = match encoding_rs::UTF_8.decode(bytes) {
        (input, _, false) => input,
        _ => encoding_rs::WINDOWS_1252.decode(bytes).0,
    };
    let trimmed = input.trim_start_matches(text::is_blank);
    if let Some((size, digits)) = find_present(trimmed) {
        let game = play(VERSE, size, present_records(digits)?, player_and_score(name, size).0)?;
        let claimed = player_and_score(name, size).1.unwrap_or(game.score());
        return VERSE
            .check("score, in the file's name,", claimed, game.score())
            .map(|()| Some(Save::new(game)));
    }
    if let Some(rest) = trimmed.strip_prefix("replay_").or(trimmed.strip_prefix("replay:")) {
        let old = |size, digits| play_old(VERSE, size, digits).map(Save::new).map(Some);
        // The first three records may also look like a size.
        return match sized(rest) {
            Some((size, digits)) => old(size, digits).or_else(|error| old("4x4", rest).or(Err(error))),
            None => old("4x4", rest),
        };
    }
    let bare = play_old(LEAGUE, "4x4", &input);
    Ok(bare.ok().filter(|game| game.moves() >= LEAST_BARE_MOVES).map(Save::new))
}

/// A size such as `3x4`, and what follows it.
fn sized(input: &str) -> Option<(&str, &str)> {
    matches!(input.as_bytes(), [b'0'..=b'9', b'x', b'0'..=b'9', ..]).then(|| input.split_at(3))
}

/// The size and the digits of the present form, which may follow other words or be fenced as code.
fn find_present(input: &str) -> Option<(&str, &str)> {
    let after_gaps = input.match_indices(text::is_blank).map(|(at, gap)| at + gap.len());
    let mut starts = [0].into_iter().chain(after_gaps);
    let (size, digits) = starts.find_map(|at| present_head(input[at..].trim_start_matches('`')))?;
    Some((size, digits.split('`').next()?))
}

/// The size and the digits of `4x4-MODE_DIGITS`.
fn present_head(input: &str) -> Option<(&str, &str)> {
    let (size, rest) = sized(input)?;
    Some((size, rest.strip_prefix('-')?.trim_start_matches(char::is_alphanumeric).strip_prefix('_')?))
}

/// The site names a file `PLAYER_SIZE_DATE_SCORE.vrs`, and that is its only account of the end.
fn player_and_score<'a>(name: &'a str, size: &str) -> (&'a str, Option<u64>) {
    match name.strip_suffix(".vrs").unwrap_or_default().rsplitn(4, '_').collect::<Vec<_>>()[..] {
        [score, _, own_size, player] if own_size == size => (player, score.parse().ok()),
        _ => ("", None),
    }
}

fn values(
    program: Program,
    digits: impl Iterator<Item = char>,
    alphabet: &[char],
    most: usize,
) -> Result<Vec<usize>, ImportError> {
    let value = |digit: char| {
        let found = alphabet.iter().position(|&own| own == digit);
        found.ok_or_else(|| {
            program.damaged(format!("{} is no part of its code", text::quote(&digit.to_string())))
        })
    };
    let values = digits.take(most + 1).map(value).collect::<Result<Vec<_>, _>>()?;
    if values.len() > most { Err(program.past_limit("a million moves")) } else { Ok(values) }
}

fn present_records(digits: &str) -> Result<Vec<Record>, ImportError> {
    let digits = digits.chars().filter(|&digit| !text::is_blank(digit));
    let values = values(VERSE, digits, &Vec::from_iter(DIGITS.chars()), 3 * MOST_MOVES)?;
    let (records, []) = values.as_chunks::<3>() else {
        return Err(VERSE.damaged("its last move is not whole"));
    };
    let record = |&[_, middle, low]: &[usize; 3]| {
        let bits = middle << 7 | low;
        Record {
            direction: MOVES[bits & 3],
            exponent: 1 + (bits >> 2 & 3),
            column: bits >> 4 & 7,
            row: bits >> 7 & 7,
        }
    };
    Ok(records.iter().map(record).collect())
}

fn old_records(program: Program, digits: &str) -> Result<Vec<Record>, ImportError> {
    // A space is a record.
    let digits = digits.chars().filter(|&digit| digit == ' ' || !text::is_blank(digit));
    let alphabet: Vec<_> = (' '..='~').chain(OLD_UPPER_DIGITS.chars()).collect();
    let record = |bits: usize| Record {
        direction: OLD_MOVES[bits >> 5],
        exponent: 1 + (bits >> 4 & 1),
        column: bits >> 2 & 3,
        row: bits & 3,
    };
    Ok(values(program, digits, &alphabet, MOST_MOVES)?.into_iter().map(record).collect())
}

/// A space at the end counts if it is a legal move. A second one never is, as the first has filled its cell.
fn play_old(program: Program, size: &str, digits: &str) -> Result<Game, ImportError> {
    let game_of = |digits: &str| play(program, size, old_records(program, digits)?, "");
    let trimmed = digits.trim_end_matches(text::is_blank);
    if digits[trimmed.len()..].contains(' ') {
        return game_of(&format!("{trimmed} ")).or_else(|_| game_of(trimmed));
    }
    game_of(trimmed)
}

fn play(program: Program, size: &str, records: Vec<Record>, player: &str) -> Result<Game, ImportError> {
    let size: Size = size.parse().map_err(|_| program.unsupported(format!("a board of {size}")))?;
    let (mut board, mut tiles) = (Board::empty(size), Vec::new());
    for (place, &Record { direction, row, column, exponent }) in records.iter().enumerate() {
        let refusal = |what| program.damaged(format!("move {} {what}", place.saturating_sub(1)));
        if place >= 2 {
            board = Some(board.slide(direction))
                .filter(|slide| slide.moved)
                .ok_or_else(|| refusal("moves no tile"))?
                .board;
        }
        let index = row * size.columns() + column;
        if column >= size.columns() || board.exponents().get(index) != Some(&0) || exponent > 2 {
            return Err(refusal("brings a tile that cannot come there"));
        }
        board = board.with_exponent(index, exponent as u8);
        tiles.push(GivenTile { index: index as u8, exponent: exponent as u8 });
    }
    let moves = records.get(2..).ok_or_else(|| program.damaged("it has no opening tiles"))?;
    let recording = Recording { origin: program.origin(player), tiles };
    let mut game = Game::with_recording(Setup::new(0).with_size(size), Some(recording));
    moves.iter().for_each(|record| _ = game.play(record.direction));
    Ok(game)
}

/// The moves that led to the present board, in the present form and with no times. The error names the cause.
pub fn write(game: &Game) -> Result<String, &'static str> {
    let (mut again, moves) = (game.clone(), &game.history()[..game.moves()]);
    again.seek(0);
    let mut records: Vec<_> = again.tiles().map(|tile| (Direction::Up, tile)).collect();
    if records.len() != 2 || again.score() > 0 || again.board().largest() > 4 {
        return Err(
            "a replay of 2048verse starts with two small tiles, and this game starts from a given board",
        );
    }
    for &direction in moves {
        if let Some(Event::Spawned { tile }) = again.play(direction).and_then(|mut turn| turn.events.pop()) {
            records.push((direction, tile));
        }
    }
    let alphabet: Vec<_> = DIGITS.chars().collect();
    let digits = records.into_iter().flat_map(|(direction, tile)| {
        let way = MOVES.iter().position(|&own| own == direction).unwrap_or(0);
        let bits =
            UNKNOWN_TIME | tile.cell.row << 7 | tile.cell.column << 4 | usize::from(tile.step - 1) << 2 | way;
        [14, 7, 0].map(|shift| alphabet[bits >> shift & 127])
    });
    Ok(format!("{}-1_{}", game.board().size(), digits.collect::<String>()))
}

/// The bytes of the site's own files, for a text of [`write`].
pub fn encode(text: &str) -> Vec<u8> {
    // Every digit is in Latin-1.
    text.chars().map(|digit| digit as u8).collect()
}
