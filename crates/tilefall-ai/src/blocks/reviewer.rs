//! Reviews a game of Blocks a placement at a time, so that its caller can show progress and stop.

use tilefall_core::blocks::{Ending, Event, Game, Lock, Mode, Playback, Rules, State};

use super::{
    Bot, Judged, Observation, Outline, Reason, Review, Style, lessons::Signs, quick_choice, verdict::Verdict,
};
use crate::Grade;

/// The least faults of a good placement, an inaccuracy, a mistake and a blunder.
const FAULTS: [f64; 4] = [0.03, 0.25, 0.5, 1.0];
/// Whatever the judge and however tall the stack, a blunder leaves this share of the outlook.
const AFTER_BLUNDER: f64 = 2.0 / 3.0;
/// Anyone can see a perfect clear of so few pieces, so to miss it is an inaccuracy. To miss a longer one is still good.
const PLAIN_PERFECT_CLEAR: usize = 3;
/// A perfect clear of six lines. One that takes longer from an empty field was not planned from there.
const PLANNED_PERFECT_CLEAR: usize = 15;

/// A review in progress.
#[derive(Debug)]
pub struct Reviewer {
    playback: Playback,
    review: Review,
    /// The pieces placed since the field was last empty.
    since_empty: Option<usize>,
}

impl Reviewer {
    /// Judges by the aim of the game's mode.
    pub fn new(game: Game) -> Self {
        let style = Style::of_game(&game);
        Self::in_style(game, style)
    }

    /// Judges by another aim.
    pub fn in_style(game: Game, style: Style) -> Self {
        let rules = game.setup().rules();
        let style = (rules == Rules::Modern).then_some(style);
        let (lost, is_paced) =
            (game.state().has_topped_out(), game.setup().mode() != Mode::Zen || game.origin().is_some());
        Self {
            playback: Playback::new(game),
            review: Review { rules, style, moves: Vec::new(), lost, is_paced },
            since_empty: None,
        }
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
        let Some((before, lock, has_held)) = self.next_lock() else { return false };
        let observation = self.observe(&before);
        let mut judged = Judged { has_held, ..self.judge(bot, &before, observation.as_ref(), lock) };
        if let Some(observation) = observation.filter(|_| !self.has_finished()) {
            judged = self.with_perfect_clear(&observation, judged);
        }
        if judged.reason.is_some() {
            judged.signs = Signs::of(&before, &judged, self.review.style);
        }
        self.review.moves.push(judged);
        let was_empty = Outline::of(before.field()).top() == 0;
        self.since_empty = if was_empty { Some(1) } else { self.since_empty.map(|n| n + 1) };
        if lock.perfect {
            self.accept_perfect_clear();
        }
        true
    }

    /// A setup looks untidy until its last pieces are in sight, so it is judged by how it ended.
    fn accept_perfect_clear(&mut self) {
        let pieces = self.since_empty.filter(|&pieces| pieces <= PLANNED_PERFECT_CLEAR).unwrap_or(0);
        self.review.moves.iter_mut().rev().take(pieces).for_each(|one| *one = one.into_best());
    }

    /// Whether the piece that has just locked was the last. Another program may have let a game go on that ours would end.
    fn is_last(&self) -> bool {
        self.playback.state().tally().pieces == self.playback.game().state().tally().pieces
    }

    fn has_finished(&self) -> bool {
        self.is_last() && self.playback.game().state().ending() == Some(Ending::Finished)
    }

    fn observe(&self, state: &State) -> Option<Observation> {
        let mut observation = Observation::of(state)?;
        if self.review.style == Some(Style::Dig) {
            observation.buried = state.field().garbage_rows() as u8;
        }
        Some(observation)
    }

    /// By the bot's weights, or else by the quick player's.
    fn judge(&self, bot: &mut Bot, before: &State, observation: Option<&Observation>, lock: Lock) -> Judged {
        let played = lock.placement();
        let verdict =
            observation.and_then(|observation| Verdict::of_bot(bot, self.review.style?, observation, played));
        let verdict = verdict.unwrap_or_else(|| Verdict::of_quick(before, played));
        let outlook_of =
            |value: f64| AFTER_BLUNDER.powf(((verdict.finest - value) / verdict.blunder).max(0.0));
        let outlook = outlook_of(verdict.played_value.max(verdict.best_value));
        let flawless = Judged {
            lock,
            best: played,
            grade: Grade::Best,
            outlook,
            loss: 0.0,
            fault: 0.0,
            reason: None,
            milliseconds: self.playback.state().time() - before.time(),
            entered: before.piece().unwrap_or(lock.piece).kind(),
            has_held: false,
            signs: Signs::default(),
        };
        let fatal = |best, reason| Judged {
            best,
            grade: Grade::Blunder,
            loss: outlook,
            fault: 1.0,
            reason: Some(reason),
            ..flawless
        };
        if self.has_finished() {
            flawless
        } else if self.is_last() && self.review.lost && before.tops_out(played) {
            let way_out = [Some(verdict.best), quick_choice(before), quick_choice(&before.after_hold())];
            let way_out = way_out.into_iter().flatten().find(|&placement| !before.tops_out(placement));
            way_out.map_or(Judged { grade: Grade::Forced, ..flawless }, |best| fatal(best, Reason::TopsOut))
        } else if verdict.leaves_no_room {
            Judged { loss: outlook * AFTER_BLUNDER, ..fatal(verdict.best, Reason::LeavesNoRoom) }
        } else {
            let fault = ((verdict.best_value - verdict.played_value) / verdict.blunder).clamp(0.0, 1.0);
            let grade = grade_of(fault);
            let best = if grade == Grade::Best { played } else { verdict.best };
            let reason = (grade != Grade::Best).then(|| Outline::of(before.field()).reason(played, best));
            Judged {
                best,
                grade,
                loss: outlook - outlook_of(verdict.played_value),
                fault,
                reason,
                ..flawless
            }
        }
    }

    /// A placement that keeps a perfect clear in sight is the best, as a hint would go for it.
    fn with_perfect_clear(&self, observation: &Observation, judged: Judged) -> Judged {
        let played = judged.lock.placement();
        let Some(clear) = observation.perfect_clear(&observation.problem().choices) else { return judged };
        if observation.perfect_clear(&[played.into()]).is_some() {
            return judged.into_best();
        }
        if judged.fault >= FAULTS[2] {
            // The player has more to learn from the plain error.
            return judged;
        }
        // It saves no time in a race.
        let pays = !matches!(self.review.style, Some(Style::Sprint | Style::Dig));
        let least = FAULTS[usize::from(pays && clear.pieces() <= PLAIN_PERFECT_CLEAR)];
        let (fault, reason) = (judged.fault.max(least), Some(Reason::PerfectClear(clear.pieces())));
        let loss = judged.loss.max(judged.outlook * (1.0 - AFTER_BLUNDER.powf(fault)));
        Judged { best: clear.first.into(), grade: grade_of(fault), fault, loss, reason, ..judged }
    }

    /// The game as the next piece came in, how that turn ended, and whether the hold was used in it.
    fn next_lock(&mut self) -> Option<(State, Lock, bool)> {
        while self.playback.state().piece().is_none() {
            self.playback.step()?;
        }
        let (before, mut has_held) = (self.playback.state().clone(), false);
        loop {
            for event in self.playback.step()? {
                match event {
                    Event::Held(_) => has_held = true,
                    Event::Locked(lock) => return Some((before, lock, has_held)),
                    _ => {}
                }
            }
        }
    }
}

fn grade_of(fault: f64) -> Grade {
    Grade::ALL[Grade::Best as usize + FAULTS.iter().filter(|&&least| fault >= least).count()]
}
