//! Reviews a game of Blocks a placement at a time, so that its caller can show progress and stop.

use tilefall_core::blocks::{
    Ending, Event, Game, Lock, Mode, Placement, Playback, Rules, Spin, Stack, State,
};

use super::{Bot, Effort, Judged, Observation, Query, Reason, Review, Spot, Style, quick, quick_choice};
use crate::Grade;

const EFFORT: Effort = Effort { depth: 6, width: 40 };
/// The least faults of a good placement, an inaccuracy, a mistake and a blunder.
const FAULTS: [f64; 4] = [0.03, 0.25, 0.5, 1.0];
/// For the quick player: the cost of a blunder.
const QUICK_BLUNDER: f64 = 90.0;
/// Whatever the judge and however tall the stack, a blunder leaves this share of the outlook.
const AFTER_BLUNDER: f64 = 2.0 / 3.0;

/// Values from the judge's own scale.
struct Verdict {
    best: Placement,
    best_value: f64,
    played_value: f64,
    /// Fewer of the pieces in sight fit after the placement played than after the best one.
    leaves_no_room: bool,
    /// The value of a stack that is as good as they get.
    finest: f64,
    blunder: f64,
}

/// A review in progress.
#[derive(Debug)]
pub struct Reviewer {
    playback: Playback,
    review: Review,
}

impl Reviewer {
    /// Judges by the aim of the game's mode.
    pub fn new(game: Game) -> Self {
        let style = (game.setup().rules() == Rules::Modern).then(|| Style::of(game.setup().mode()));
        let review = Review { style, moves: Vec::new(), lost: game.state().has_topped_out() };
        Self { playback: Playback::new(game), review }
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
    pub fn step(&mut self, bot: &mut Bot) -> bool {
        let Some((before, lock)) = self.next_lock() else { return false };
        let played = Placement { piece: lock.piece, spin: lock.spin };
        let verdict = self.ask_bot(bot, &before, played).unwrap_or_else(|| ask_quick(&before, played));
        let outlook_of =
            |value: f64| AFTER_BLUNDER.powf(((verdict.finest - value) / verdict.blunder).max(0.0));
        let outlook = outlook_of(verdict.played_value.max(verdict.best_value));
        let flawless =
            Judged { lock, best: played, grade: Grade::Best, outlook, loss: 0.0, fault: 0.0, reason: None };
        let fatal = |best, reason| Judged {
            best,
            grade: Grade::Blunder,
            loss: outlook,
            fault: 1.0,
            reason: Some(reason),
            ..flawless
        };
        let judged = if self.playback.state().ending() == Some(Ending::Finished) {
            flawless
        } else if before.tops_out(played) {
            let way_out = [Some(verdict.best), quick_choice(&before), quick_choice(&before.after_hold())];
            let way_out = way_out.into_iter().flatten().find(|&placement| !before.tops_out(placement));
            way_out.map_or(Judged { grade: Grade::Forced, ..flawless }, |best| fatal(best, Reason::TopsOut))
        } else if verdict.leaves_no_room {
            Judged { loss: outlook * AFTER_BLUNDER, ..fatal(verdict.best, Reason::LeavesNoRoom) }
        } else {
            let fault = ((verdict.best_value - verdict.played_value) / verdict.blunder).clamp(0.0, 1.0);
            let grade =
                Grade::ALL[Grade::Best as usize + FAULTS.iter().filter(|&&least| fault >= least).count()];
            let best = if grade == Grade::Best { played } else { verdict.best };
            let reason = (grade != Grade::Best).then(|| reason(&before, played, best));
            Judged {
                lock,
                best,
                grade,
                outlook,
                loss: outlook - outlook_of(verdict.played_value),
                fault,
                reason,
            }
        };
        self.review.moves.push(judged);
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

    /// The best placement is the one that a hint shows. It and the one played each get a search of their own, as the
    /// beam may have dropped either too soon.
    fn ask_bot(&self, bot: &mut Bot, before: &State, played: Placement) -> Option<Verdict> {
        let (style, observation) = (self.review.style?, Observation::of(self.playback.game(), before)?);
        let mut problem = observation.problem();
        let best = bot.answer(&Query { observation, style, level: Mode::VERSUS_LEVELS })?.into();
        let mut follow = |first: Placement| {
            problem.choices = vec![Spot::from(first)];
            bot.search.run(bot.weights.of(style), &problem.question(), EFFORT, &|| false).first().copied()
        };
        let best_line = follow(best)?;
        let played_line = if best == played { best_line } else { follow(played)? };
        let (finest, blunder) = style.yardsticks();
        // A line that ends early has paid for its flaws fewer times, so its value is no match for a longer one's.
        let comparable = if played_line.survived() > best_line.survived() { played_line } else { best_line };
        Some(Verdict {
            best,
            best_value: comparable.value.into(),
            played_value: if played_line.survived() < best_line.survived() { best_line } else { played_line }
                .value
                .into(),
            leaves_no_room: played_line.survived() < best_line.survived(),
            finest,
            blunder,
        })
    }
}

fn ask_quick(before: &State, played: Placement) -> Verdict {
    let value = |placement: Placement| -f64::from(quick::cost(before, placement.piece));
    // The quick player never holds, so it is asked about the piece that was played.
    let held = before.after_hold();
    let best = quick_choice(if before.takes_hold(played) { &held } else { before }).unwrap_or(played);
    let finest = -8.0 * before.field().size().columns() as f64;
    let (best_value, played_value) = (value(best), value(played));
    Verdict { best, best_value, played_value, leaves_no_room: false, finest, blunder: QUICK_BLUNDER }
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
