//! Tries at drills. Lessons and puzzles are series of drills too, and differ only in which comes next.

use tilefall_ai::blocks::{Goal, Spot, Task};
use tilefall_core::blocks::{Lock, Piece, Placement, Start};
use tilefall_play::{
    blocks::{Drill, Practice, PracticeAnswer, PracticeQuestion, Scene, Style},
    say,
    words::join,
};

use super::trainer::{Context, Exercise, Offer, Prompt, Step, TrainerCommand};
use crate::Storage;

/// What a series has next.
pub(super) enum Next {
    /// With what to say under its goal.
    Drill(Box<Drill>, String),
    /// A puzzle for the coach to make, with the same.
    Puzzle(PracticeQuestion, String),
    Nothing(Prompt, Vec<Offer>),
}

/// How a try ended.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub(super) is_reached: bool,
    /// It was reached with no hint.
    pub(super) is_success: bool,
    /// It was the first since [`Series::next`].
    pub(super) is_first: bool,
}

/// One drill after another.
pub(super) trait Series<S> {
    fn title(&self, context: &Context<S>) -> String;
    /// With none, the pieces that are left are counted.
    fn figure(&self, _: &Context<S>) -> Option<[String; 2]> {
        None
    }
    fn next(&mut self, context: &Context<S>) -> Next;
    /// Keeps the score. Gives a sentence to add, and the buttons. With no buttons, the same drill is offered again.
    fn ended(&mut self, drill: &Drill, ending: Ending, context: &Context<S>) -> (String, Vec<Offer>);
}

struct Try {
    drill: Drill,
    start: Start,
    task: Task,
    has_hint: bool,
    is_first: bool,
    /// It has been begun, and not yet scored.
    is_open: bool,
}

pub(super) struct Drilling<T> {
    series: T,
    current: Option<Try>,
    idea: String,
    hint: Option<Piece>,
}

pub(super) fn exercise<S: Storage>(series: impl Series<S> + 'static) -> Box<dyn Exercise<S>> {
    Box::new(Drilling { series, current: None, idea: String::new(), hint: None })
}

impl<T> Drilling<T> {
    fn begin<S: Storage>(
        &mut self,
        drill: Drill,
        start: Start,
        is_first: bool,
        context: &Context<S>,
    ) -> Step {
        // A long drill needs room to stack in.
        let top = drill.field().split('/').count() + (start.queue.len() / 3).min(8);
        let prompt = Prompt::new(drill.tell_goal(&context.options.words), self.idea.clone());
        let task = drill.task(&start);
        let has_hint = !is_first && self.current.as_ref().is_some_and(|last| last.has_hint);
        self.current = Some(Try { drill, start: start.clone(), task, has_hint, is_first, is_open: false });
        self.hint = None;
        Step::Play(start, top, prompt)
    }

    /// Scores the try. `why` is the coach's word on it, if there is one.
    fn end<S: Storage>(&mut self, is_reached: bool, why: String, context: &Context<S>) -> Step
    where
        T: Series<S>,
    {
        let Some(current) = &mut self.current else { return Step::GoOn(Prompt::default()) };
        let ending =
            Ending { is_reached, is_success: is_reached && !current.has_hint, is_first: current.is_first };
        (current.is_open, current.is_first) = (false, false);
        let (more, mut offers) = self.series.ended(&current.drill, ending, context);
        if offers.is_empty() {
            offers = vec![
                context.offer("hint", TrainerCommand::Hint),
                context.offer("tryAgain", TrainerCommand::Retry),
            ];
        }
        let heading = match ending {
            Ending { is_success: true, .. } => "drillWon",
            Ending { is_reached: true, .. } => "drillWonWithHint",
            _ => "drillLost",
        };
        Step::Stop(Prompt::result(is_reached, context.say(heading), join(&[why, more], " ")), offers)
    }

    fn prompt<S: Storage>(&self, text: String, context: &Context<S>) -> Prompt {
        let goal = self.current.as_ref().map(|current| current.drill.tell_goal(&context.options.words));
        Prompt::new(goal.unwrap_or_default(), text)
    }
}

/// The key of the phrase that says why a try has failed.
fn failure(task: &Task) -> &'static str {
    match task.goal {
        Goal::Clean => "failedCovers",
        _ if task.pieces.is_empty() => "failedNoPieces",
        Goal::PerfectClear => "failedTooHigh",
        Goal::Quad => "failedNoI",
        Goal::Spin(_) => "failedNoT",
        _ => "failedTopsOut",
    }
}

impl<S: Storage, T: Series<S>> Exercise<S> for Drilling<T> {
    fn title(&self, context: &Context<S>) -> String {
        self.series.title(context)
    }

    fn figure(&self, practice: Option<&Practice>, context: &Context<S>) -> [String; 2] {
        let is_one_piece =
            self.current.as_ref().is_some_and(|current| matches!(current.task.goal, Goal::Best(_)));
        let left = |practice: &Practice| [practice.pieces_left().to_string(), context.say("piecesLeft")];
        self.series.figure(context).or(practice.filter(|_| !is_one_piece).map(left)).unwrap_or_default()
    }

    fn next(&mut self, context: &Context<S>) -> Step {
        match self.series.next(context) {
            Next::Drill(drill, idea) => {
                self.idea = idea;
                let start = drill.deal(context.seed());
                self.begin(*drill, start, true, context)
            }
            Next::Puzzle(question, idea) => {
                self.idea = idea;
                Step::Ask(question)
            }
            Next::Nothing(prompt, offers) => Step::Stop(prompt, offers),
        }
    }

    fn retry(&mut self, context: &Context<S>) -> Step {
        // To start again is a failure too, or the success rate would flatter.
        if self.current.as_ref().is_some_and(|current| current.is_open) {
            self.end(false, String::new(), context);
        }
        let Some(Try { drill, start, is_first, .. }) = &self.current else { return self.next(context) };
        self.begin(drill.clone(), start.clone(), *is_first, context)
    }

    fn locked(&mut self, lock: Lock, practice: &Practice, context: &Context<S>) -> Step {
        let Some(current) = &mut self.current else { return self.next(context) };
        let spot = Spot::from(lock.placement());
        (self.hint, current.is_open) = (None, true);
        if matches!(current.task.goal, Goal::Best(_)) {
            return Step::Ask(PracticeQuestion::Judge(current.drill.to_string(), spot));
        }
        match current.task.place(spot) {
            Some(true) => self.end(true, String::new(), context),
            Some(false) => {
                let why = context.say(failure(&current.task));
                self.end(false, why, context)
            }
            None if practice.state().ending().is_some() => {
                self.end(false, context.say("failedTopsOut"), context)
            }
            None => Step::GoOn(self.prompt(self.idea.clone(), context)),
        }
    }

    fn hint(&mut self, practice: &Practice, context: &Context<S>) -> Step {
        let Some(current) = &mut self.current else { return self.next(context) };
        (current.has_hint, current.is_open) = (true, true);
        Step::Ask(PracticeQuestion::Hint(current.task.clone(), practice.only_kind()))
    }

    fn answered(
        &mut self,
        answer: PracticeAnswer,
        practice: Option<&Practice>,
        context: &Context<S>,
    ) -> Step {
        let words = &context.options.words;
        match answer {
            PracticeAnswer::Hint(None) => Step::GoOn(self.prompt(context.say("hintNoWay"), context)),
            PracticeAnswer::Hint(Some(spot)) => {
                let target = Placement::from(spot);
                let takes_hold = practice.is_some_and(|practice| practice.state().takes_hold(target));
                self.hint = Some(target.piece);
                let key = if takes_hold { "hintHoldAndPlace" } else { "hintPlace" };
                Step::GoOn(self.prompt(say!(words, key, kind = spot.kind.name()), context))
            }
            PracticeAnswer::Judge(is_good, why) => self.end(is_good, why, context),
            PracticeAnswer::Puzzle(text) => match text.parse::<Drill>() {
                Ok(drill) => {
                    let start = drill.deal(0);
                    self.begin(drill, start, true, context)
                }
                Err(cause) => Step::Stop(Prompt::new(context.say("cannotShow"), cause), Vec::new()),
            },
        }
    }

    fn guide(&self, _: &Practice, scene: &mut Scene) {
        self.hint.into_iter().for_each(|piece| scene.add_piece(piece, Style::Hint, 1.0));
    }
}
