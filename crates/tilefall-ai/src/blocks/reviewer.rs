//! Reviews a game of Blocks a placement at a time, so that its caller can show progress and stop.

use tilefall_core::blocks::{Ending, Event, Game, Lock, Placement, Playback, Rules, Spin, Stack, State};

use super::{Effort, Judged, Reason, Review, Search, Sight, Spot, Style, Weights, quick, quick_choice};
use crate::Grade;

const EFFORT: Effort = Effort { depth: 6, width: 40 };
/// The least faults of a good placement, an inaccuracy, a mistake and a blunder.
const FAULTS: [f64; 4] = [0.03, 0.25, 0.5, 1.0];
/// For the quick player: the cost of a stack that is as good as lost, for each cell of the field, and of a blunder.
const QUICK_LOST: f64 = 7.0;
const QUICK_BLUNDER: f64 = 90.0;

/// Values from the judge's own scale.
struct Verdict {
    best: Placement,
    best_value: f64,
    played_value: f64,
    /// The values of outlooks 0 and 1.
    range: [f64; 2],
    blunder: f64,
}

/// A review in progress.
#[derive(Debug)]
pub struct Reviewer {
    playback: Playback,
    search: Search,
    review: Review,
}

impl Reviewer {
    /// Judges by the aim of the game's mode.
    pub fn new(game: Game) -> Self {
        let style = (game.setup().rules() == Rules::Modern).then(|| Style::of(game.setup().mode()));
        let review = Review { style, moves: Vec::new(), lost: game.state().has_topped_out() };
        Self { playback: Playback::new(game), search: Search::default(), review }
    }

    /// The placements judged so far, and in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.review.moves.len(), self.playback.game().state().tally().pieces as usize)
    }

    /// What has been found so far.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Judges one more placement, and says whether there was one.
    pub fn step(&mut self) -> bool {
        let Some((before, lock)) = self.next_lock() else { return false };
        let played = Placement { piece: lock.piece, spin: lock.spin };
        let verdict = self.ask_bot(&before, played).unwrap_or_else(|| ask_quick(&before, played));
        let Verdict { range: [worst, finest], blunder, .. } = verdict;
        let [best_value, played_value] =
            [verdict.best_value, verdict.played_value].map(|value| value.max(worst));
        let finishes = self.playback.state().ending() == Some(Ending::Finished);
        let cost = if finishes { 0.0 } else { (best_value - played_value).max(0.0) };
        let fault = (cost / blunder).min(1.0);
        let grade = Grade::ALL[Grade::Best as usize + FAULTS.iter().filter(|&&least| fault >= least).count()];
        // Curved so that, whatever the judge, a blunder on a good stack takes about a third.
        let curve = 0.4 * (finest - worst) / blunder;
        let outlook_of = |value: f64| ((value - worst) / (finest - worst)).clamp(0.0, 1.0).powf(curve);
        let outlook = outlook_of(played_value + cost);
        let best = if grade == Grade::Best { played } else { verdict.best };
        self.review.moves.push(Judged {
            lock,
            best,
            grade,
            outlook,
            loss: outlook - outlook_of(played_value),
            fault,
            reason: (grade != Grade::Best).then(|| reason(&before, played, best)),
        });
        true
    }

    /// The game as the next piece came in, and how that turn ended.
    fn next_lock(&mut self) -> Option<(State, Lock)> {
        while self.playback.state().piece().is_none() {
            self.playback.step()?;
        }
        let before = self.playback.state().clone();
        loop {
            for event in self.playback.step()? {
                if let Event::Locked(lock) = event {
                    return Some((before, lock));
                }
            }
        }
    }

    /// Each of the two placements gets a whole search of its own, as the beam may have dropped either too soon.
    fn ask_bot(&mut self, before: &State, played: Placement) -> Option<Verdict> {
        let (style, mut turn) = (self.review.style?, Sight::of(self.playback.game(), before)?.turn());
        let mut search = |only: Option<Placement>| {
            turn.choices = only.map_or(std::mem::take(&mut turn.choices), |only| vec![Spot::from(only)]);
            let line =
                *self.search.run(Weights::built_in(style), &turn.question(), EFFORT, &|| false).first()?;
            Some((Placement::from(line.spots()[0]), f64::from(line.value)))
        };
        let (best, mut best_value) = search(None)?;
        let mut played_value = best_value;
        if best != played {
            played_value = search(Some(played))?.1;
            best_value = best_value.max(search(Some(best))?.1);
        }
        let (finest, blunder) = style.yardsticks();
        Some(Verdict { best, best_value, played_value, range: [style.aim().top_out.into(), finest], blunder })
    }
}

fn ask_quick(before: &State, played: Placement) -> Verdict {
    let value = |placement: Placement| -f64::from(quick::cost(before, placement.piece));
    // The quick player never holds, so it is asked about the piece that was played.
    let held = before.after_hold();
    let best = quick_choice(if before.takes_hold(played) { &held } else { before }).unwrap_or(played);
    let size = before.field().size();
    let range = [-QUICK_LOST * (size.columns() * size.rows()) as f64, -8.0 * size.columns() as f64];
    Verdict { best, best_value: value(best), played_value: value(played), range, blunder: QUICK_BLUNDER }
}

fn reason(before: &State, played: Placement, best: Placement) -> Reason {
    let [played_stack, best_stack] = [played, best].map(|placement| Outline::after(before, placement));
    let gains = best_stack.lines > played_stack.lines || best_stack.lines > 0 && best.spin != Spin::None;
    match played_stack {
        Outline { covered, .. } if covered > best_stack.covered.max(best_stack.covered_before) => {
            Reason::Covers(covered - best_stack.covered.max(best_stack.covered_before))
        }
        _ if gains => Reason::Clears(best_stack.lines),
        Outline { lines, .. } if lines > best_stack.lines => Reason::Burns,
        Outline { top, .. } if top > best_stack.top + 1 => Reason::Higher(top - best_stack.top),
        Outline { steps, .. } if steps > best_stack.steps + 2 => Reason::Rougher,
        _ => Reason::Ahead,
    }
}

/// What anyone can see of the stack that a placement leaves.
#[derive(Clone, Copy)]
struct Outline {
    lines: u32,
    covered_before: u32,
    covered: u32,
    top: u32,
    /// The sum of the differences between neighbouring heights.
    steps: u32,
}

impl Outline {
    fn after(before: &State, placement: Placement) -> Self {
        let (mut stack, columns) = (*before.field().stack(), before.field().size().columns() as i32);
        let survey = |stack: &Stack| {
            let height = |x| (0..stack.top() as i32).rfind(|&y| stack.is_filled(x, y)).map_or(0, |y| y + 1);
            let covered =
                (0..columns).map(|x| (0..height(x)).filter(|&y| !stack.is_filled(x, y)).count() as u32);
            (covered.sum(), (1..columns).map(|x| height(x).abs_diff(height(x - 1))).sum())
        };
        let (covered_before, _) = survey(&stack);
        let lines = stack.place(placement.piece).count_ones();
        let (covered, steps) = survey(&stack);
        Self { lines, covered_before, covered, top: stack.top() as u32, steps }
    }
}
