//! One figure over the latest games of one kind.

use serde::Serialize;
use tilefall_core::blocks::Mode;
use tilefall_play::{Options, say, words::Words};

use super::Progress;
use crate::{
    GameKind, Summary,
    figure::{Figure, mode_of},
};

const MOST_POINTS: usize = 40;
/// The sentence compares this many of the latest games, at most, with as many before them.
const COMPARED: usize = 10;
/// The pace of a shorter game says nothing.
const LEAST_PIECES: u64 = 10;
/// A bar's height is the tile's exponent beyond this one.
const LOWEST_EXPONENT: u32 = 4;

/// One chart, with all that it shows as text too.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chart {
    /// Which game it is of.
    pub game: GameKind,
    /// The figure, such as "Score".
    pub title: String,
    /// The kind of game, such as "Sprint".
    pub name: String,
    /// The median of the latest games.
    pub usual: String,
    /// How that compares with the games before.
    pub text: String,
    /// The oldest first.
    pub points: Vec<ChartPoint>,
}

/// One game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ChartPoint {
    /// Its figure: a time is in milliseconds, and a pace in hundredths of a piece a second.
    pub value: u64,
    /// The same, to be read.
    pub text: String,
    /// The height of its bar, from 0 to 1.
    pub height: f64,
}

/// Those that have two games or more. `games` come with the latest first.
pub(super) fn charts(games: &[&Summary], progress: &Progress, options: &Options) -> Vec<Chart> {
    let finished = |is_wanted: fn(&Summary) -> bool| -> Vec<_> {
        games.iter().copied().filter(|game| game.standing.over && is_wanted(game)).collect()
    };
    let merge = commonest(finished(|game| game.kind() == GameKind::Merge));
    let scored = commonest(finished(|game| game.kind() == GameKind::Blocks && !game.standing.is_timed()));
    let sprints = commonest(finished(|game| {
        game.won && mode_of(game).is_some_and(|mode| Mode::SPRINTS.contains(&mode))
    }));
    let paced = finished(|game| {
        game.kind() == GameKind::Blocks && !game.standing.assisted && Figure::Pieces.of(game) >= LEAST_PIECES
    });
    let words = &options.words;
    let whole_name = |kind: GameKind| say!(words, ["mergeName", "blocksName"][kind as usize]);
    let of_games = |figure: Figure, games: &[&Summary]| {
        let first = games.first()?;
        let name = match figure {
            Figure::PiecesASecond => whole_name(first.kind()),
            _ if first.origin.as_ref().is_some_and(|origin| origin.round.is_some()) => {
                say!(words, "chartMatches")
            }
            _ => first.describe(options).name,
        };
        let name = if first.standing.assisted { say!(words, "chartAssisted", name = name) } else { name };
        chart(first.kind(), figure, name, games.iter().map(|game| figure.of(game)).collect(), words)
    };
    let of_reviews = |kind| chart(kind, Figure::Accuracy, whole_name(kind), progress.accuracies(kind), words);
    let charts = [
        of_games(Figure::Score, &merge),
        of_games(Figure::Tile, &merge),
        of_reviews(GameKind::Merge),
        of_games(Figure::Time, &sprints),
        of_games(Figure::Score, &scored),
        of_games(Figure::PiecesASecond, &paced),
        of_reviews(GameKind::Blocks),
    ];
    charts.into_iter().flatten().collect()
}

/// Those of the category that has the most, since figures of different categories do not compare.
fn commonest(mut games: Vec<&Summary>) -> Vec<&Summary> {
    let count = |category: &str| games.iter().filter(|game| game.standing.category == category).count();
    let category =
        games.iter().rev().map(|game| game.standing.category.clone()).max_by_key(|category| count(category));
    games.retain(|game| Some(&game.standing.category) == category.as_ref());
    games
}

/// `values` come with the latest first.
fn chart(game: GameKind, figure: Figure, name: String, mut values: Vec<u64>, words: &Words) -> Option<Chart> {
    values.truncate(MOST_POINTS);
    let count = COMPARED.min(values.len() / 2);
    let median = |skipped| figure.median(values.iter().copied().skip(skipped).take(count));
    let (usual, before) = (median(0)?, median(count)?);
    let key = match (usual > before) == (figure != Figure::Time) {
        _ if usual == before => "chartSame",
        true => "chartBetter",
        false => "chartWorse",
    };
    let size = |value: u64| match figure {
        Figure::Tile => f64::from(value.max(1).ilog2().saturating_sub(LOWEST_EXPONENT)),
        _ => value as f64,
    };
    let highest =
        if figure == Figure::Accuracy { 100.0 } else { values.iter().copied().map(size).fold(1.0, f64::max) };
    let point = |&value: &u64| ChartPoint {
        value,
        text: figure.show(value, words),
        height: (size(value) / highest).min(1.0),
    };
    Some(Chart {
        game,
        title: say!(words, figure.label()),
        name,
        usual: figure.show(usual, words),
        text: say!(words, key, count = count, before = figure.show(before, words)),
        points: values.iter().rev().map(point).collect(),
    })
}
