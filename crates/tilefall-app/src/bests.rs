//! The records as a list in words.

use serde::Serialize;
use tilefall_core::{
    blocks::{Custom, Rules},
    merge::FourChance,
    text,
};
use tilefall_play::{
    blocks, merge, say,
    words::{Words, join},
};

use crate::{
    GameKind, Profile, Standing, Storage, StoredGame, Summary,
    modes::{self, Family},
    records::Measure,
};

/// One record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BestRow {
    /// Which game it is of.
    pub game: GameKind,
    /// Its category, such as "2048, 4×4" or "Versus, level 3".
    pub name: String,
    /// Points, or milliseconds.
    pub result: u64,
    /// Whether the result is a time.
    pub timed: bool,
    /// Whether it is of games with help.
    pub assisted: bool,
}

/// The place of a category among those of its game.
type Rank = [u32; 3];
const LAST: Rank = [u32::MAX; 3];

/// The game that set a record is looked for among this many of the latest.
const SEARCHED_GAMES: usize = 1000;

impl<S: Storage> Profile<S> {
    /// The game that set the record among unaided games like one with this `standing`, unless it is gone.
    pub async fn best_game(&self, kind: GameKind, standing: &Standing) -> Option<StoredGame> {
        let category = standing.unaided_category();
        let best = self.records().get(standing.measure, category)?;
        let is_best =
            |game: &Summary| game.standing.category == category && game.standing.result == Some(best);
        // A new best is one of the last few games.
        for count in [3, SEARCHED_GAMES] {
            let (rows, _) = self.games.list(Some(kind), count).await.ok()?;
            if let Some(row) = rows.iter().find(|row| row.summary.as_ref().is_ok_and(is_best)) {
                return self.games.read(&row.id).await.ok()?;
            }
        }
        None
    }

    /// Every record: those of 2048 first, and within a game the unaided first, in the order of the menus.
    /// A category of a later release keeps its own text, and one of another game is left out.
    pub fn bests(&self, words: &Words) -> Vec<BestRow> {
        self.sync_records();
        let row = |(measure, category, result): &(Measure, String, u64)| {
            let unaided = category.strip_suffix(" assisted");
            let (assisted, category) = (unaided.is_some(), unaided.unwrap_or(category));
            let game = GameKind::named(text::first_word(category).0)?;
            let named =
                if game == GameKind::Merge { of_merge(category, words) } else { of_blocks(category, words) };
            let (rank, name) = named.unwrap_or_else(|| (LAST, category.into()));
            Some((rank, BestRow { game, name, result: *result, timed: *measure == Measure::Time, assisted }))
        };
        let mut rows: Vec<_> = self.records().all().iter().filter_map(row).collect();
        rows.sort_by_cached_key(|(rank, row)| (row.game, row.assisted, *rank, row.name.clone()));
        rows.into_iter().map(|(_, row)| row).collect()
    }
}

/// `None` unless this release would write the category just so.
fn of_merge(category: &str, words: &Words) -> Option<(Rank, String)> {
    let (mut request, parts) = (merge::GameRequest::default(), Vec::from_iter(text::words(category)));
    request.set("size", parts.get(1)?).ok()?;
    parts.get(3).map_or(Ok(()), |odds| request.set("four-chance", odds)).ok()?;
    let save = Some(request.start(0)).filter(|save| Standing::of_merge(save).category == category)?;
    let (size, four_chance) = (save.game.setup().size(), save.game.setup().four_chance());
    let odds = text::decimal(&four_chance.to_string(), 4).filter(|_| four_chance != FourChance::default());
    let name = [
        say!(words, "mergeOfSize", rows = size.rows(), columns = size.columns()),
        odds.map_or_else(String::new, |odds| {
            say!(words, "oddsOfFours", percent = words.decimal(&text::show_decimal(odds, 2)))
        }),
    ];
    let is_unusual = size != Default::default();
    Some(([is_unusual.into(), size.rows() as u32, size.columns() as u32], join(&name, ", ")))
}

/// The same for Blocks.
fn of_blocks(category: &str, words: &Words) -> Option<(Rank, String)> {
    let (kind, level) =
        category.split_once(" level ").map_or((category, None), |(kind, level)| (kind, Some(level)));
    let mut request = blocks::GameRequest::default();
    let names = ["rules", "mode"].iter().chain(Custom::NAMES).copied();
    for (name, value) in names.zip(text::words(kind).skip(1)).chain(level.map(|level| ("level", level))) {
        request.set(name, value).ok()?;
    }
    let save = Some(request.start(0)).filter(|save| Standing::of_blocks(save).category == category)?;
    let setup = save.game.setup();
    let [mut name, _] = modes::describe(setup, words);
    if level.is_some() || save.rival.is_some() {
        name = say!(words, "modeAtLevel", name = name, level = setup.level());
    }
    if let Rules::Custom(custom) = setup.rules() {
        name = join(&[name, custom_parts(custom, words)], ", ");
    }
    let length = setup.mode().line_goal().or(setup.mode().dig_goal()).unwrap_or(u32::MAX);
    Some(([Family::of(setup) as u32, length, setup.level()], name))
}

/// The field, and each other part that is not the usual one.
fn custom_parts(custom: Custom, words: &Words) -> String {
    let [field, gravity, dealer, pieces] = custom.values();
    let [_, usual_gravity, usual_dealer, usual_pieces] = Custom::default().values();
    let parts = [
        Some(field.replace('x', "×")),
        (gravity != usual_gravity)
            .then(|| say!(words, "bestGravity", gravity = modes::gravity_name(&gravity, words))),
        (dealer != usual_dealer).then(|| say!(words, "dealerUniform")),
        (pieces != usual_pieces).then(|| say!(words, "piecesSix")),
    ];
    join(&parts.map(Option::unwrap_or_default), ", ")
}
