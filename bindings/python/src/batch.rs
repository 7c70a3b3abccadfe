//! Many episodes of one kind, stepped together. Every environment is one of these, also a single one.

use numpy::{Element, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::{exceptions::PyIndexError, prelude::*};
use tilefall_ai::episode::{BlocksEpisode, Episode, MergeEpisode, Reward};
use tilefall_core::{AnySave, blocks, merge};

use crate::{
    arguments::{Argument, choice, value_error, whole},
    blocks::{Blocks, actions},
    merge::Game2048,
    replays::game_of,
};

const REWARDS: [(&str, Reward); 3] =
    [("lines", Reward::Lines), ("points", Reward::Points), ("attack", Reward::Attack)];

enum Episodes {
    Merge(Vec<MergeEpisode>),
    Blocks(Vec<BlocksEpisode>),
}

/// Runs the same code for either kind, compiled for each.
macro_rules! with {
    ($episodes:expr, $name:ident => $body:expr) => {
        match $episodes {
            Episodes::Merge($name) => $body,
            Episodes::Blocks($name) => $body,
        }
    };
}

/// Of one episode. It is a tuple to Python, which keeps it when a batch is pickled.
#[derive(Clone, Copy, Default, FromPyObject, IntoPyObject)]
struct Progress(
    /// Its steps, legal or not.
    u64,
    /// The sum of its rewards.
    u64,
    /// Whether its end has been reported.
    bool,
);

#[pyclass(module = "tilefall._native")]
pub struct Batch {
    episodes: Episodes,
    progress: Vec<Progress>,
    most_steps: u64,
    tucks: bool,
    reward: String,
}

/// The observations, the masks, and the sums of the rewards.
type View<'py> = (Bound<'py, PyArray2<u8>>, Bound<'py, PyArray2<i8>>, Bound<'py, PyArray1<i64>>);
type Flags<'py> = Bound<'py, PyArray1<bool>>;

/// What a [`View`] is made of, without the interpreter.
struct Buffers {
    observations: Vec<u8>,
    masks: Vec<i8>,
    totals: Vec<i64>,
}

impl Buffers {
    /// Calls `before` for each episode just before it is read, while it is in the cache.
    fn of<E: Episode>(
        episodes: &mut [E],
        progress: &mut [Progress],
        mut before: impl FnMut(usize, &mut E, &mut Progress),
    ) -> Self {
        let (count, length, actions) =
            (episodes.len(), episodes[0].observation_length(), episodes[0].action_count());
        let (mut observations, mut masks) = (vec![0; count * length], vec![0; count * actions]);
        let rows = observations.chunks_exact_mut(length).zip(masks.chunks_exact_mut(actions));
        for (index, ((episode, progress), (observation, mask))) in
            episodes.iter_mut().zip(&mut *progress).zip(rows).enumerate()
        {
            before(index, episode, progress);
            episode.write_observation(observation);
            episode.write_mask(mask);
        }
        let totals = progress.iter().map(|&Progress(_, total, _)| total as i64).collect();
        Self { observations, masks, totals }
    }

    fn into_view(self, py: Python) -> PyResult<View> {
        fn rows<T: Element>(py: Python, flat: Vec<T>, count: usize) -> PyResult<Bound<PyArray2<T>>> {
            let length = flat.len() / count;
            PyArray1::from_vec(py, flat).reshape([count, length])
        }
        let count = self.totals.len();
        Ok((
            rows(py, self.observations, count)?,
            rows(py, self.masks, count)?,
            PyArray1::from_vec(py, self.totals),
        ))
    }
}

/// With no `seed`, the next follows from the last by SplitMix64, so that neighbouring seeds never meet again.
fn restart(episode: &mut impl Episode, progress: &mut Progress, seed: Option<u64>) {
    let mixed = episode.seed().wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    episode.restart(seed.unwrap_or(mixed ^ mixed >> 31));
    *progress = Progress::default();
}

impl Batch {
    fn check_count(&self, name: &str, count: usize) -> PyResult<()> {
        match self.progress.len() {
            expected if expected == count => Ok(()),
            expected => {
                Err(value_error(format_args!("there are {expected} environments, but {count} {name}")))
            }
        }
    }
}

#[pymethods]
impl Batch {
    /// `games` are all of one kind and size. `tucks` and `reward` are for Blocks.
    #[new]
    fn new(
        games: Vec<Argument>,
        most_steps: Option<&Argument>,
        tucks: bool,
        reward: String,
    ) -> PyResult<Self> {
        let most_steps =
            most_steps.map_or(Ok(u64::MAX), |most| whole("max_episode_steps", most, 1, u64::MAX))?;
        let of_merge =
            |game: &Argument| Ok(MergeEpisode::new(game.cast::<Game2048>()?.try_borrow()?.0.game.clone()));
        let of_blocks = |game: &Argument| {
            let game = game.cast::<Blocks>()?.try_borrow()?.0.game.clone();
            BlocksEpisode::new(game, actions(tucks), choice("reward", &reward, &REWARDS)?)
                .map_err(value_error)
        };
        let episodes = match games.first().ok_or_else(|| value_error("a batch needs a game"))? {
            first if first.is_instance_of::<Game2048>() => {
                Episodes::Merge(games.iter().map(of_merge).collect::<PyResult<_>>()?)
            }
            _ => Episodes::Blocks(games.iter().map(of_blocks).collect::<PyResult<_>>()?),
        };
        let shape = |episode: &dyn Episode| (episode.observation_length(), episode.action_count());
        if with!(&episodes, all => all.iter().any(|one| shape(one) != shape(&all[0]))) {
            return Err(value_error("the games of a batch must have one size"));
        }
        Ok(Self { episodes, progress: vec![Progress::default(); games.len()], most_steps, tucks, reward })
    }

    #[getter]
    fn action_count(&self) -> usize {
        with!(&self.episodes, all => all[0].action_count())
    }

    /// Restarts the episodes that are `chosen`, each with its seed if it has one.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<Argument>>,
        chosen: Vec<bool>,
    ) -> PyResult<View<'py>> {
        self.check_count("seeds", seeds.len())?;
        self.check_count("flags in reset_mask", chosen.len())?;
        let read =
            |seed: &Option<Argument>| seed.as_ref().map(|seed| whole("seed", seed, 0, u64::MAX)).transpose();
        let seeds = seeds.iter().map(read).collect::<PyResult<Vec<_>>>()?;
        let buffers = py.detach(|| {
            with!(&mut self.episodes, all => Buffers::of(all, &mut self.progress, |index, episode, progress| {
                if chosen[index] {
                    restart(episode, progress, seeds[index]);
                }
            }))
        });
        buffers.into_view(py)
    }

    /// Gives the view, the rewards, and whether each episode terminated, was truncated, or got an illegal action. With
    /// `restarts`, an episode whose end has been reported restarts in place of a step.
    #[allow(clippy::type_complexity)]
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        restarts: bool,
    ) -> PyResult<(View<'py>, Bound<'py, PyArray1<f64>>, Flags<'py>, Flags<'py>, Flags<'py>)> {
        // A copy, since another thread may change the array once the lock is let go.
        let (actions, last) = (actions.as_array().to_vec(), self.action_count() as i64 - 1);
        self.check_count("actions", actions.len())?;
        if let Some(action) = actions.iter().find(|action| !(0..=last).contains(action)) {
            return Err(value_error(format_args!("an action must be from 0 to {last}, not {action}")));
        }
        let mut rewards = vec![0.0; actions.len()];
        let [mut terminated, mut truncated, mut illegal] = [(); 3].map(|()| vec![false; actions.len()]);
        let buffers = py.detach(|| {
            with!(&mut self.episodes, all => Buffers::of(all, &mut self.progress, |index, episode, progress| {
                let Progress(steps, total, has_ended) = *progress;
                if restarts && has_ended {
                    return restart(episode, progress, None);
                }
                let (reward, steps) = (episode.step(actions[index] as usize), steps.saturating_add(1));
                (rewards[index], illegal[index]) = (reward.unwrap_or(0) as f64, reward.is_none());
                (terminated[index], truncated[index]) = (episode.is_over(), steps >= self.most_steps);
                let total = total.saturating_add(reward.unwrap_or(0));
                *progress = Progress(steps, total, terminated[index] || truncated[index]);
            }))
        });
        let [terminated, truncated, illegal] =
            [terminated, truncated, illegal].map(|flags| PyArray1::from_vec(py, flags));
        Ok((buffers.into_view(py)?, PyArray1::from_vec(py, rewards), terminated, truncated, illegal))
    }

    /// A copy of one episode's game.
    fn game<'py>(&mut self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyAny>> {
        let missing = || PyIndexError::new_err(format!("there is no environment {index}"));
        let save = match &mut self.episodes {
            Episodes::Merge(all) => AnySave::Merge(
                merge::Save::assisted(all.get_mut(index).ok_or_else(missing)?.game().clone()).into(),
            ),
            Episodes::Blocks(all) => AnySave::Blocks(
                blocks::Save::assisted(all.get_mut(index).ok_or_else(missing)?.game().clone()).into(),
            ),
        };
        game_of(py, save)
    }

    fn __getnewargs__<'py>(&mut self, py: Python<'py>) -> PyResult<(Vec<Argument<'py>>, u64, bool, String)> {
        let games = (0..self.progress.len()).map(|index| self.game(py, index)).collect::<PyResult<_>>()?;
        Ok((games, self.most_steps, self.tucks, self.reward.clone()))
    }

    fn __getstate__(&self) -> Vec<Progress> {
        self.progress.clone()
    }

    fn __setstate__(&mut self, progress: Vec<Progress>) -> PyResult<()> {
        self.check_count("states", progress.len()).map(|()| self.progress = progress)
    }
}
