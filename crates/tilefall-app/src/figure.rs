//! The figures by which games are compared.

use tilefall_core::{blocks::Mode, text};
use tilefall_play::{blocks::GameRequest, say, words::Words};

use crate::{GameKind, Summary, summary::Details};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Figure {
    Score,
    Tile,
    Moves,
    Time,
    Lines,
    Pieces,
    PiecesASecond,
    RowsSent,
    /// In percent. It is found by a review, and is in no summary.
    Accuracy,
}

impl Figure {
    pub(crate) fn three_of(summary: &Summary) -> [Self; 3] {
        match mode_of(summary) {
            None => [Self::Score, Self::Tile, Self::Moves],
            Some(Mode::Versus) => [Self::Time, Self::RowsSent, Self::PiecesASecond],
            // Every race that is finished has the same lines, and one that is not has no time to compare.
            Some(mode) if mode.is_race() && summary.standing.result.is_some() => {
                [Self::Time, Self::Pieces, Self::PiecesASecond]
            }
            Some(mode) if mode.is_race() => [Self::Lines, Self::Pieces, Self::PiecesASecond],
            Some(_) => [Self::Score, Self::Lines, Self::PiecesASecond],
        }
    }

    /// Its moves or pieces.
    pub(crate) fn length_of(summary: &Summary) -> u64 {
        if summary.kind() == GameKind::Merge { Self::Moves } else { Self::Pieces }.of(summary)
    }

    pub(crate) fn label(self) -> &'static str {
        [
            "score",
            "figureTile",
            "figureMoves",
            "time",
            "lines",
            "pieces",
            "piecesASecond",
            "rowsSent",
            "accuracyLabel",
        ][self as usize]
    }

    /// Pieces a second are in hundredths.
    pub(crate) fn of(self, summary: &Summary) -> u64 {
        match (self, &summary.details) {
            (Self::Tile, Details::Merge { exponents, .. }) => 1 << exponents.iter().max().unwrap_or(&0),
            (Self::Moves, Details::Merge { moves, .. }) => *moves as u64,
            (Self::Time, &Details::Blocks { time, .. }) => time.into(),
            (Self::Lines, &Details::Blocks { lines, .. }) => lines.into(),
            (Self::Pieces, &Details::Blocks { pieces, .. }) => pieces.into(),
            (Self::RowsSent, &Details::Blocks { sent, .. }) => sent.into(),
            (Self::PiecesASecond, &Details::Blocks { pieces, time, .. }) => {
                (100_000 * u64::from(pieces) + u64::from(time / 2)).checked_div(time.into()).unwrap_or(0)
            }
            _ => summary.score,
        }
    }

    /// `None` if there are no `values`.
    pub(crate) fn median(self, values: impl Iterator<Item = u64>) -> Option<u64> {
        let mut values: Vec<_> = values.collect();
        values.sort_unstable();
        let (lower, upper) = (values[values.len().checked_sub(1)? / 2], values[values.len() / 2]);
        // No tile lies between two others.
        Some(if self == Self::Tile { lower } else { lower.midpoint(upper) })
    }

    pub(crate) fn show(self, value: u64, words: &Words) -> String {
        match self {
            Self::Tile => value.to_string(),
            Self::Time => text::show_time(value as u32),
            Self::PiecesASecond => words.decimal(&format!("{}.{:02}", value / 100, value % 100)),
            Self::Accuracy => format!("{value}%"),
            _ => say!(words, "figureNumber", number = value),
        }
    }
}

pub(crate) fn mode_of(summary: &Summary) -> Option<Mode> {
    let Details::Blocks { request, .. } = &summary.details else { return None };
    Some(GameRequest::from_query(request).unwrap_or_default().sample().mode())
}
