//! Inputs as text. Each is the milliseconds since the one before, and then what it was.

use super::{Game, Handling, Input, Move, Recorded, Rotation};
use crate::{
    ReadError, ValueError,
    document::{Document, Field, Writer},
    text,
};

/// What one side calls its lines of inputs, garbage and handling.
pub(super) type Names = [&'static str; 3];
pub(super) const PLAYER: Names = ["inputs", "garbage", "handling"];
pub(super) const RIVAL: Names = ["rival-inputs", "rival-garbage", "rival-handling"];
/// Short enough that mail does not wrap a line.
const LINE: usize = 56;
const TOKENS: [(&str, Input); 24] = [
    ("+L", Input::Press(Move::Left)),
    ("-L", Input::Release(Move::Left)),
    ("+R", Input::Press(Move::Right)),
    ("-R", Input::Release(Move::Right)),
    ("H", Input::HardDrop),
    ("X", Input::Turn(Rotation::Right)),
    ("Z", Input::Turn(Rotation::Left)),
    ("A", Input::Turn(Rotation::Half)),
    ("C", Input::Hold),
    ("+D", Input::Press(Move::Down)),
    ("-D", Input::Release(Move::Down)),
    ("L", Input::Step(Move::Left)),
    ("R", Input::Step(Move::Right)),
    ("D", Input::Step(Move::Down)),
    ("W", Input::Win),
    ("S", Input::Stop),
    ("+X", Input::EntryTurn(Some(Rotation::Right))),
    ("+Z", Input::EntryTurn(Some(Rotation::Left))),
    ("+A", Input::EntryTurn(Some(Rotation::Half))),
    ("-X", Input::EntryTurn(None)),
    ("+C", Input::EntryHold(true)),
    ("-C", Input::EntryHold(false)),
    ("N", Input::Recorded(Recorded::Next)),
    ("T", Input::Recorded(Recorded::TakeOver)),
];

#[cfg(feature = "internals")]
impl Input {
    /// As a replay spells it after its delay, such as `+L` or `rows 4`. `None` for most steps of a recording.
    pub fn to_text(self) -> Option<String> {
        match self {
            Self::Garbage(rows) => Some(format!("rows {rows}")),
            Self::Handling(handling) => Some(handling.to_string()),
            _ => TOKENS.iter().find(|&&(_, known)| known == self).map(|&(token, _)| token.into()),
        }
    }

    /// Reads what [`Self::to_text`] writes.
    pub fn from_text(text: &str) -> Result<Self, ValueError> {
        match (TOKENS.iter().find(|&&(token, _)| token == text), text::first_word(text).0) {
            (Some(&(_, input)), _) => Ok(input),
            (None, "rows") => read_garbage(text),
            (None, "das") => read_handling(text),
            _ => Err(ValueError::new("an input", "one that a replay can hold", text)),
        }
    }
}

pub(super) fn write(history: &[(u32, Input)], names: Names, writer: &mut Writer) {
    let [inputs_line, garbage_line, handling_line] = names;
    if names == PLAYER && !matches!(history, [(0, Input::Handling(_)), ..]) {
        writer.field(handling_line, &format_args!("0 {}", Handling::default()));
    }
    let (mut line, mut last) = (String::new(), 0);
    let flush = |line: &mut String, writer: &mut Writer| {
        if !line.is_empty() {
            writer.field(inputs_line, line);
            line.clear();
        }
    };
    for &(time, input) in history {
        let delay = time - std::mem::replace(&mut last, time);
        let token = TOKENS.iter().find(|&&(_, known)| known == input);
        if token.is_none() || line.len() >= LINE {
            flush(&mut line, writer);
        }
        match input {
            Input::Garbage(rows) => writer.field(garbage_line, &format_args!("{delay} rows {rows}")),
            Input::Handling(handling) => writer.field(handling_line, &format_args!("{delay} {handling}")),
            Input::Recorded(step) if token.is_none() => {
                step.line()
                    .into_iter()
                    .for_each(|(name, rest)| writer.field(name, &format_args!("{delay} {rest}")));
            }
            _ => {
                push_digits(&mut line, delay);
                line.extend(token.map(|&(token, _)| token));
            }
        }
    }
    flush(&mut line, writer);
}

/// Nothing for 0. A game is saved while it is played, and `write!` here would double the cost of that.
fn push_digits(line: &mut String, number: u32) {
    if number > 0 {
        push_digits(line, number / 10);
        line.push(char::from(b'0' + (number % 10) as u8));
    }
}

/// Plays the inputs of `document` in `game`.
pub(super) fn play(document: &Document, names: Names, game: &mut Game) -> Result<(), ReadError> {
    let [inputs_line, garbage_line, handling_line] = names;
    let mut events = Vec::new();
    for field in document.fields() {
        let mut play = |delay: u64, input: Input| {
            let time = u32::try_from(u64::from(game.state().time()) + delay);
            let time = time.map_err(|_| field.error(&"the game lasts longer than the limit of 49 days"))?;
            events.clear();
            let cause = match (game.play_into(time, input, &mut events), game.state().ending()) {
                (true, _) => return Ok(()),
                // Every replay opens with its handling, even if its start leaves no room for a piece.
                _ if matches!(input, Input::Handling(_)) && game.history().is_empty() => return Ok(()),
                (_, Some(_)) => "comes after the end of the game",
                _ if matches!(input, Input::Handling(_)) => return Ok(()),
                _ => "is not possible there",
            };
            Err(field.error(&format_args!("input {} {cause}", game.history().len() + 1)))
        };
        if field.is(inputs_line) {
            read_tokens(field, &mut play)?;
        } else if [garbage_line, handling_line].iter().chain(Recorded::LINES).any(|name| field.is(name)) {
            let (delay, rest) = text::first_word(field.value);
            let delay = field.read(|_| text::whole("the delay", delay, 0, u32::MAX.into()))?;
            let input = field.read(|_| match field {
                _ if field.is(garbage_line) => read_garbage(rest),
                _ if field.is(handling_line) => read_handling(rest),
                _ => Recorded::read(field.name, rest).map(Input::Recorded),
            });
            play(delay, input?)?;
        }
    }
    Ok(())
}

fn read_tokens(
    field: Field,
    play: &mut dyn FnMut(u64, Input) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut rest = field.value;
    while !rest.is_empty() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit);
        // Clamped to a value that is still too late, so that no run of digits can overflow.
        let (length, delay) = digits.fold((0, 0), |(length, sum): (usize, u64), digit| {
            (length + 1, (sum * 10 + u64::from(digit - b'0')).min(1 << 32))
        });
        let after = &rest.as_bytes()[length..];
        let starts =
            |token: &str| after.get(..token.len()).is_some_and(|a| a.eq_ignore_ascii_case(token.as_bytes()));
        let Some(&(token, input)) = TOKENS.iter().find(|(token, _)| starts(token)) else {
            return Err(field.error(&format_args!("{} does not start with an input", text::quote(rest))));
        };
        play(delay, input)?;
        rest = rest[length + token.len()..].trim_start_matches(text::is_blank);
    }
    Ok(())
}

fn read_garbage(value: &str) -> Result<Input, ValueError> {
    let (word, rows) = text::first_word(value);
    text::choice("the word after the delay", word, &["rows"])?;
    Ok(Input::Garbage(text::whole("rows", rows, 1, u8::MAX.into())? as u8))
}

fn read_handling(value: &str) -> Result<Input, ValueError> {
    let (mut handling, mut words) = (Handling::default(), text::words(value));
    while let Some(name) = words.next() {
        handling.set(name, words.next().unwrap_or_default())?;
    }
    Ok(Input::Handling(handling))
}
