//! The bot, as the command line sets it up.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use tilefall_ai::blocks::{Effort, Line, MAX_DEPTH, Observation, Search, Style, WeightSet, Weights};

use crate::{commands::milliseconds, io::files, tbp};

const USUAL_WIDTH: usize = 150;

pub fn styles() -> impl TypedValueParser<Value = Style> {
    let named =
        |name: String| Style::ALL.into_iter().find(|style| style.name() == name).unwrap_or(Style::Versus);
    PossibleValuesParser::new(Style::NAMES).map(named)
}

pub fn read_weights(path: &Path) -> Result<Weights> {
    Weights::read(files::open(path)?).with_context(|| files::name(path))
}

#[derive(Args)]
pub struct BotOptions {
    /// What the bot plays for
    #[arg(long, value_parser = styles())]
    style: Option<Style>,
    /// Weights from `tune`, in place of its own
    #[arg(long, value_name = "FILE", conflicts_with = "style")]
    weights: Option<PathBuf>,
    /// How many positions the search keeps after each piece; the result then never depends on time
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    width: Option<u32>,
}

impl BotOptions {
    pub fn weights(&self, usual: Style) -> Result<Cow<'static, Weights>> {
        let built_in = || Ok(Cow::Borrowed(WeightSet::built_in().of(self.style.unwrap_or(usual))));
        self.weights.as_deref().map_or_else(built_in, |path| read_weights(path).map(Cow::Owned))
    }
}

#[derive(Args)]
pub struct Thinking {
    #[command(flatten)]
    pub options: BotOptions,
    /// Think for this long about each piece [default: a search of width 150]
    #[arg(long, value_name = "MS", conflicts_with = "width", value_parser = milliseconds)]
    pub think_ms: Option<Duration>,
}

impl Thinking {
    /// The best line from each placement, the best first.
    pub fn think(&self, search: &mut Search, weights: &Weights, observation: &Observation) -> Vec<Line> {
        /// About what a search takes to end once it is told to.
        const ENDING: Duration = Duration::from_micros(200);
        let (began, problem) = (Instant::now(), observation.problem());
        if let Some(time) = self.think_ms {
            return search.widen(weights, &problem.question(), &|| began.elapsed() + ENDING >= time);
        }
        let width = self.options.width.map_or(USUAL_WIDTH, |width| width as usize);
        search.run(weights, &problem.question(), Effort { depth: MAX_DEPTH, width }, &|| false).to_vec()
    }
}

/// Be a bot on the TBP protocol, on standard input and output
///
/// It thinks from the moment that it knows a position until it is asked for a move. Its style is versus.
#[derive(Args)]
#[command(after_help = "Example:\n  tilefall blocks match 'tilefall blocks tbp --style score' self")]
pub struct Tbp {
    #[command(flatten)]
    options: BotOptions,
}

impl Tbp {
    pub fn run(self) -> Result<()> {
        tbp::bot::serve(
            &*self.options.weights(Style::Versus)?,
            self.options.width.map(|width| width as usize),
        )
    }
}
