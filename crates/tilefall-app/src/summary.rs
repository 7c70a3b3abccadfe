//! What a list shows of a game. It is stored with an archived game, and can always be made again from the save.

use serde::{Deserialize, Serialize};
use tilefall_core::{
    AnySave, Notes, Origin, ReadError,
    blocks::{Block, Kind},
    merge::FourChance,
    text,
};
use tilefall_play::{
    Options,
    blocks::{self, Fills, GameRequest, is_free_to_study},
    merge, say,
};

use crate::{GameKind, Playable, Standing, modes};

/// The facts of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Its category and result.
    pub standing: Standing,
    /// Whether looking at it would count as help.
    pub is_hidden: bool,
    /// When it was last played, in seconds since 1970.
    pub played: Option<u64>,
    /// The day whose daily game it is.
    pub daily: Option<String>,
    /// Its points.
    pub score: u64,
    /// Where it was played, if not here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    /// In a match that was decided, its place and the number of players.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) place: Option<(u8, u8)>,
    pub(crate) won: bool,
    pub(crate) details: Details,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Details {
    Merge { columns: usize, exponents: Vec<u8>, four_chance: String, moves: usize },
    Blocks { request: String, field: Vec<String>, lines: u32, time: u32, pieces: u32, sent: u32 },
}

/// A summary in words and colours.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Description {
    /// The kind of game, such as "2048, 5×5" or "Sprint".
    pub name: String,
    /// Its points or its time.
    pub headline: String,
    /// A few more figures, the most telling first.
    pub details: Vec<String>,
    /// Such as "Won" and "Assisted".
    pub badges: Vec<String>,
    /// The board: rows of colours, with `None` for an empty cell.
    pub picture: Vec<Vec<Option<u32>>>,
}

impl Summary {
    /// Plays a save of either game through.
    pub fn of(text: &str) -> Result<Self, ReadError> {
        Ok(match text.parse()? {
            AnySave::Merge(save) => {
                let (game, board) = (&save.game, save.game.board());
                let details = Details::Merge {
                    columns: board.size().columns(),
                    exponents: board.exponents().into(),
                    four_chance: game.setup().four_chance().to_string(),
                    moves: game.moves(),
                };
                Self {
                    origin: game.origin().cloned(),
                    ..Self::new::<merge::Session>(&save, game.score(), game.is_won(), details)
                }
            }
            AnySave::Blocks(save) => {
                let (state, request) = (save.game.state(), GameRequest::like(&save).to_string());
                let details = Details::Blocks {
                    request,
                    field: state.field().to_rows(),
                    lines: state.tally().lines,
                    time: state.time(),
                    pieces: state.tally().pieces,
                    sent: state.tally().sent,
                };
                let won = state.ending().is_some_and(|ending| ending.is_win());
                Self {
                    is_hidden: !is_free_to_study(&save),
                    origin: save.game.origin().cloned(),
                    ..Self::new::<blocks::Session>(&save, state.tally().score, won, details)
                }
            }
            _ => unreachable!("there are two games"),
        })
    }

    fn new<G: Playable>(save: &G::Save, score: u64, won: bool, details: Details) -> Self {
        let Notes { played, daily, place, players, .. } = G::notes(save);
        Self {
            standing: G::standing(save),
            is_hidden: false,
            played,
            daily: daily.map(|day| day.to_string()),
            score,
            origin: None,
            place: place.zip(players),
            won,
            details,
        }
    }

    pub(crate) fn kind(&self) -> GameKind {
        if matches!(self.details, Details::Merge { .. }) { GameKind::Merge } else { GameKind::Blocks }
    }

    /// The cells of its last board or field.
    pub(crate) fn board_text(&self) -> String {
        match &self.details {
            Details::Merge { exponents, .. } => {
                exponents.iter().map(|exponent| char::from(b'0' + exponent)).collect()
            }
            Details::Blocks { field, .. } => field.concat(),
        }
    }

    pub(crate) fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// `None` for one that another release wrote differently.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// Puts it into words.
    pub fn describe(&self, options: &Options) -> Description {
        let (mut description, words) = (self.describe_game(options), &options.words);
        if self.standing.in_match {
            let placed = |(place, players): (u8, u8)| {
                say!(words, "badgePlace", place = u32::from(place), players = u32::from(players))
            };
            description.badges.insert(0, self.place.map_or_else(|| say!(words, "badgeMatch"), placed));
        }
        let Some(Origin { program, player, round, .. }) = &self.origin else { return description };
        description.badges.insert(0, say!(words, "badgeFrom", program = program.as_str()));
        description.details.extend((!player.is_empty()).then(|| player.clone()));
        description.badges.extend((round.is_some() && self.won).then(|| say!(words, "badgeWon")));
        description
    }

    fn describe_game(&self, options: &Options) -> Description {
        let (words, theme) = (&options.words, options.look().theme);
        let points = say!(words, "points", score = self.score);
        let badges = [
            (self.won && self.kind() == GameKind::Merge, "badgeWon"),
            (!self.standing.over, "badgeUnfinished"),
            (self.standing.assisted, "badgeAssisted"),
        ];
        let badges =
            badges.into_iter().filter(|&(holds, _)| holds).map(|(_, key)| say!(words, key)).collect();
        match &self.details {
            Details::Merge { columns, exponents, four_chance, moves } => {
                let largest = 1u64 << exponents.iter().max().unwrap_or(&0);
                let mut details = vec![
                    say!(words, "largestTile", tile = largest.to_string()),
                    say!(words, "moveCount", count = *moves),
                ];
                let odds = text::decimal(four_chance, 4)
                    .filter(|_| *four_chance != FourChance::default().to_string());
                details.extend(odds.map(|odds| {
                    say!(words, "oddsOfFours", percent = words.decimal(&text::show_decimal(odds, 2)))
                }));
                let fill = |&exponent: &u8| (exponent > 0).then(|| merge::fill(theme, exponent));
                Description {
                    name: say!(words, "mergeOfSize", rows = exponents.len() / columns, columns = *columns),
                    headline: points,
                    details,
                    badges,
                    picture: exponents.chunks(*columns).map(|row| row.iter().map(fill).collect()).collect(),
                }
            }
            Details::Blocks { request, field, lines, time, .. } => {
                let (clock, lines) = (text::show_time(*time), say!(words, "lineCount", count = *lines));
                let (headline, other) = if self.standing.is_timed() && self.won || self.origin.is_some() {
                    (clock, points)
                } else {
                    (points, clock.split('.').next().unwrap_or_default().into())
                };
                // The points of an imported game are ours, and not those that its player saw.
                let mut details: Vec<_> =
                    [lines].into_iter().chain(self.origin.is_none().then_some(other)).collect();
                details.extend(
                    (self.standing.is_timed() && self.standing.over && !self.won && !self.standing.in_match)
                        .then(|| say!(words, "toppedOut")),
                );
                let fills = Fills::in_well(options);
                let fill = |letter: char| {
                    let block = letter.to_string().parse::<Kind>().map_or(Block::Garbage, Block::Piece);
                    (letter != '.' && !self.is_hidden).then(|| fills.of(block))
                };
                let setup = GameRequest::from_query(request).unwrap_or_default().sample();
                Description {
                    name: modes::title(&setup, self.origin.as_ref(), self.standing.in_match, words),
                    headline,
                    details,
                    badges,
                    picture: field.iter().map(|row| row.chars().map(fill).collect()).collect(),
                }
            }
        }
    }
}
