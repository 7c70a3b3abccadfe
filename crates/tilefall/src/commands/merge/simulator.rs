//! Plays the games of `simulate` on one thread.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use tilefall_ai::{
    merge::{Coach, Networks, PlayedOut, learned::Network, play_out_together, quick},
    player::{MergePlayer, Random},
    simulate::{self, Limits},
};
use tilefall_core::merge::{Board, Direction, FourChance, Game, Save, Setup, Size};

use super::{program::Program, summary::Played, weights};
use crate::{games::coach, io::files};

/// With no search, a move mostly waits for memory, so each thread plays this many games in turn.
const GAMES_TOGETHER: u64 = 8;
/// The quick player looks whether it has been stopped after so many leaves.
const QUICK_SLICE: u64 = 100_000;

#[derive(Clone, PartialEq, Eq)]
pub enum Player {
    Random,
    Quick,
    Strong,
    Max,
    Exact,
    /// With its command.
    Program(String),
}

impl Player {
    pub fn named(text: &str) -> Self {
        match text {
            "random" => Self::Random,
            "quick" => Self::Quick,
            "strong" => Self::Strong,
            "max" => Self::Max,
            "exact" => Self::Exact,
            command => Self::Program(command.into()),
        }
    }
}

/// What all the games have in common.
pub struct Terms {
    pub player: Player,
    /// The user's, for the strong player.
    pub network: Option<Network>,
    pub depth: Option<u32>,
    pub timeout: Duration,
    pub size: Size,
    pub four_chance: FourChance,
    pub limits: Limits,
    pub replays: Option<PathBuf>,
}

impl Terms {
    /// How many seeds to give [`Simulator::play`] at once.
    pub fn games_together(&self) -> u64 {
        self.network_without_search().map_or(1, |_| GAMES_TOGETHER)
    }

    fn network_without_search(&self) -> Option<&Network> {
        self.network.as_ref().filter(|_| self.depth == Some(1))
    }
}

pub struct Simulator<'a> {
    terms: &'a Terms,
    stop: &'a AtomicBool,
    coach: Coach<'a>,
    program: Option<Program>,
}

impl<'a> Simulator<'a> {
    pub fn new(terms: &'a Terms, stop: &'a Arc<AtomicBool>) -> Result<Self> {
        let coach = Coach::with(Networks::built_in(), weights::strong(terms.network.as_ref()));
        let program = match &terms.player {
            Player::Program(command) => Some(
                Program::launch(command, terms.timeout, Arc::clone(stop))
                    .context("--player must be random, quick, strong, max, exact or a command")?,
            ),
            _ => None,
        };
        Ok(Self { terms, stop, coach: coach::knowing_tables(coach), program })
    }

    /// Gives the games that were finished before it was stopped.
    pub fn play(&mut self, seeds: impl Iterator<Item = u64> + Clone) -> Result<Vec<Played>> {
        let began = Instant::now();
        let openings = self.openings(seeds.clone());
        let moves: usize = openings.iter().map(|opening| opening.moves.len()).sum();
        let each_move = began.elapsed().as_secs_f64() / moves.max(1) as f64;
        let finish = |(seed, opening): (u64, PlayedOut)| {
            let time = Duration::from_secs_f64(each_move * opening.moves.len() as f64);
            self.finish(seed, opening, time).transpose()
        };
        seeds.zip(openings).map_while(finish).collect()
    }

    /// As much of each game as the player can play on packed boards, which is faster.
    fn openings(&mut self, seeds: impl Iterator<Item = u64>) -> Vec<PlayedOut> {
        let &Terms { four_chance, limits, depth, .. } = self.terms;
        let (strong, is_stopped) = (&mut self.coach.strong, || self.stop.load(Relaxed));
        match self.terms.network_without_search() {
            _ if self.terms.player != Player::Strong => seeds.map(|_| PlayedOut::default()).collect(),
            Some(network) => play_out_together(network, seeds, four_chance, limits, is_stopped),
            None => seeds
                .map(|seed| strong.play_out(seed, four_chance, weights::reach(depth), limits, is_stopped))
                .collect(),
        }
    }

    /// Plays on from an opening that took this `time`. Gives `None` if it was stopped.
    fn finish(&mut self, seed: u64, opening: PlayedOut, time: Duration) -> Result<Option<Played>> {
        let (PlayedOut { moves, score, largest, over }, terms) = (opening, self.terms);
        if over && terms.replays.is_none() {
            return Ok(Some(Played { score, moves: moves.len() as u64, largest, over, time }));
        }
        let mut game = Game::new(Setup::new(seed).with_size(terms.size).with_four_chance(terms.four_chance));
        let (mut random, began, mut fault) = (Random::new(seed), Instant::now(), Ok(()));
        moves.into_iter().for_each(|direction| drop(game.play(direction)));
        let mut choose =
            |board: &Board, _| self.choose(board, &mut random).map_err(|error| fault = Err(error)).ok()?;
        let ended = simulate::merge(&mut game, &mut choose, terms.limits);
        if self.stop.load(Relaxed) {
            return Ok(None);
        }
        // A game that was played in part without a table would spoil the figures.
        if let Some(trouble) = coach::trouble() {
            bail!(trouble);
        }
        let (score, moves, largest) = (game.score(), game.moves() as u64, game.board().largest());
        let played = Played { score, moves, largest, over: game.is_over(), time: time + began.elapsed() };
        if let Some(folder) = &terms.replays {
            files::write_game(&folder.join(format!("2048-{seed}.txt")), &Save::assisted(game).to_replay())?;
        }
        let fault = fault.and(ended.map_err(Into::into));
        fault.with_context(|| format!("the player failed on move {} of seed {seed}", moves + 1))?;
        Ok(Some(played))
    }

    /// `None` once it is stopped.
    fn choose(&mut self, board: &Board, random: &mut Random) -> Result<Option<Direction>> {
        let (&Terms { four_chance, depth, .. }, goes_on) = (self.terms, || !self.stop.load(Relaxed));
        Ok(match (&self.terms.player, &mut self.program) {
            _ if !goes_on() => None,
            (_, Some(program)) => Some(program.ask(board)?),
            (Player::Random, _) => random.choose(board, four_chance),
            (Player::Strong, _) => self.coach.strong.advise(board, four_chance, weights::reach(depth)).best(),
            (Player::Max | Player::Exact, _) => self.coach.advise(board, four_chance).best(),
            _ => {
                let mut search = quick::Search::new(board, four_chance, depth.unwrap_or(quick::USUAL_DEPTH));
                let slices = std::iter::repeat_with(|| search.run(QUICK_SLICE)).take_while(|_| goes_on());
                slices.flatten().next().and_then(|advice| advice.best())
            }
        })
    }
}
