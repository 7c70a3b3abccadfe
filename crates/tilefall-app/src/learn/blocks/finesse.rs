//! The finesse trainer: one piece at a time, to a target on an empty floor, with the fewest keys.

use tilefall_core::{
    blocks::{Game, Kind, Lock, Mode, Piece, Rules, Setup, Start},
    random::Random,
};
use tilefall_play::{
    blocks::{Practice, Scene, Style, finesse},
    say,
    words::Words,
};

use super::{
    PracticeRow,
    trainer::{Context, Exercise, Prompt, Step, TrainerCommand},
};
use crate::{
    Storage,
    progress::{Progress, Topic},
};

pub(super) const NAME: &str = "finesse";
/// The entry with the success rate. Each kind of piece has another, with what each of its targets owes.
const TALLY: &str = "all";
const ROUND: u64 = 20;
/// A target that went wrong comes back until it has been right so many times.
const REPEATS: u64 = 2;
/// The time, and a number for each target of a T, a J or an L.
const NUMBERS: usize = 1 + 34;

#[derive(Clone, Copy)]
struct Target {
    piece: Piece,
    /// How often it is still to come back.
    owed: u64,
}

struct Finesse {
    targets: Vec<Target>,
    current: usize,
    random: Random,
    /// It has gone wrong, or a hint has been taken, so the way is shown and it no longer counts.
    is_shown: bool,
    /// Of this round.
    tried: u64,
    clean: u64,
}

/// By kind, then by cells. Stored progress depends on this order.
fn floor_placements() -> impl Iterator<Item = Piece> {
    Kind::ALL.iter().flat_map(|&kind| {
        let mut start = Start::default();
        start.queue = vec![kind];
        let setup = Setup::new(0, Rules::Modern, Mode::Zen).and_then(|setup| setup.with_start(start));
        let placements = setup.map(|setup| Game::new(setup).state().placements()).unwrap_or_default();
        let mut pieces: Vec<_> = placements.into_iter().map(|placement| placement.piece).collect();
        pieces.sort_by_key(|piece| piece.cells().collect::<Vec<_>>());
        pieces
    })
}

fn entry(kind: Kind) -> String {
    kind.name().to_ascii_lowercase()
}

pub(super) fn exercise<S: Storage>(context: &Context<S>) -> Box<dyn Exercise<S>> {
    let progress = context.profile.progress();
    let mut targets: Vec<_> = floor_placements().map(|piece| Target { piece, owed: 0 }).collect();
    for own in targets.chunk_by_mut(|one, other| one.piece.kind() == other.piece.kind()) {
        let stored =
            progress.get::<NUMBERS>(Topic::Finesse, &entry(own[0].piece.kind())).unwrap_or([0; NUMBERS]);
        own.iter_mut().zip(&stored[1..]).for_each(|(target, &owed)| target.owed = owed.min(REPEATS));
    }
    let random = Random::new(context.seed(), 0);
    Box::new(Finesse { current: targets.len(), targets, random, is_shown: false, tried: 0, clean: 0 })
}

impl Finesse {
    fn piece(&self) -> Piece {
        self.targets[self.current].piece
    }

    /// Every other piece is one that is owed, if there is any but the last.
    fn choose(&mut self) {
        let others = (0..self.targets.len()).filter(|&index| index != self.current);
        let owed: Vec<_> = others.clone().filter(|&index| self.targets[index].owed > 0).collect();
        let pool = if owed.is_empty() || self.random.below(2) == 0 { others.collect() } else { owed };
        (self.current, self.is_shown) = (pool[self.random.below(pool.len() as u32) as usize], false);
    }

    fn play(&self, prompt: Prompt) -> Step {
        let mut start = Start::default();
        start.queue = vec![self.piece().kind()];
        Step::Play(start, 0, prompt)
    }

    fn task(&self, words: &Words) -> String {
        let (piece, columns) = (self.piece(), self.piece().cells().map(|(x, _)| x + 1));
        let (from, to) = (columns.clone().min().unwrap_or(0), columns.max().unwrap_or(0));
        let keys = finesse::shortest_way(Rules::Modern, piece, words).len();
        if self.is_shown {
            return say!(words, "shortestWay", way = finesse::tell_shortest_way(Rules::Modern, piece, words));
        }
        say!(words, "finesseTask", kind = piece.kind().name(), from = from, to = to, count = keys)
    }

    /// Counts the first try at the current target.
    fn score<S: Storage>(&mut self, is_clean: bool, context: &Context<S>) {
        let (kind, target) = (self.piece().kind(), &mut self.targets[self.current]);
        target.owed = if is_clean { target.owed.saturating_sub(1) } else { REPEATS };
        (self.tried, self.clean) = (self.tried + 1, self.clean + u64::from(is_clean));
        let owed: Vec<_> =
            self.targets.iter().filter(|one| one.piece.kind() == kind).map(|one| one.owed).collect();
        context.note(|progress| {
            progress.update(Topic::Finesse, &entry(kind), (context.system.seconds)(), &owed);
            progress.add_tries(Topic::Finesse, TALLY, [1, is_clean.into()], &[], context.system);
        });
    }

    fn end_round<S: Storage>(&self, context: &Context<S>) -> Step {
        let (words, owed) = (&context.options.words, self.targets.iter().filter(|one| one.owed > 0).count());
        let heading = say!(words, "finesseRound", clean = self.clean, count = self.tried);
        let tally = context.profile.progress().tell_tally(Topic::Finesse, TALLY, words);
        let text = format!("{} {tally}", say!(words, "finesseOwed", count = owed));
        let offers = [("progress", TrainerCommand::Progress), ("anotherRound", TrainerCommand::Next)];
        Step::Stop(
            Prompt::result(true, heading, text),
            offers.map(|(key, command)| context.offer(key, command)).into(),
        )
    }
}

impl<S: Storage> Exercise<S> for Finesse {
    fn title(&self, context: &Context<S>) -> String {
        context.say("finesse")
    }

    fn figure(&self, practice: Option<&Practice>, context: &Context<S>) -> [String; 2] {
        let keys = practice.map_or(0, |practice| practice.state().presses());
        let label = say!(
            context.options.words,
            "finesseFigure",
            number = ROUND.min(self.tried + u64::from(!self.is_shown)),
            count = ROUND
        );
        [say!(context.options.words, "keyCount", count = keys), label]
    }

    fn next(&mut self, context: &Context<S>) -> Step {
        (self.tried, self.clean) = (0, 0);
        self.choose();
        self.retry(context)
    }

    fn retry(&mut self, context: &Context<S>) -> Step {
        if self.tried >= ROUND && !self.is_shown {
            return self.next(context);
        }
        self.play(Prompt::new(context.say("finesseHow"), self.task(&context.options.words)))
    }

    fn locked(&mut self, lock: Lock, _: &Practice, context: &Context<S>) -> Step {
        let (is_there, words) = (lock.piece.cells().eq(self.piece().cells()), &context.options.words);
        let is_clean = is_there && lock.wasted == 0;
        if !self.is_shown {
            self.score(is_clean, context);
        }
        if !is_clean {
            self.is_shown = true;
            let heading = if is_there {
                say!(words, "finesseFault", count = lock.wasted)
            } else {
                context.say("finesseMissed")
            };
            return self.play(Prompt::result(false, heading, self.task(words)));
        }
        if self.tried >= ROUND {
            self.is_shown = false;
            return self.end_round(context);
        }
        self.choose();
        self.play(Prompt::result(true, context.say("finesseClean"), self.task(words)))
    }

    fn hint(&mut self, _: &Practice, context: &Context<S>) -> Step {
        if !self.is_shown {
            self.score(false, context);
        }
        self.is_shown = true;
        self.retry(context)
    }

    fn guide(&self, practice: &Practice, scene: &mut Scene) {
        if practice.pieces_left() > 0 {
            scene.add_piece(self.piece(), Style::Block, 0.3);
            scene.add_piece(self.piece(), Style::Hint, 1.0);
        }
    }
}

impl Progress {
    pub(super) fn finesse_row(&self, words: &Words) -> PracticeRow {
        PracticeRow {
            name: NAME.into(),
            title: say!(words, "finesse"),
            line: say!(words, "finesseLine"),
            tally: self.tell_tally(Topic::Finesse, TALLY, words),
            field: "....T...../...TTT..../........../........../G........./GG......../G.........".into(),
            ..PracticeRow::default()
        }
    }
}
