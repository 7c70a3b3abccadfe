//! Runs one exercise on a board for practice, and says what a front end should show.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tilefall_core::blocks::{Lock, Start};
use tilefall_play::{
    Options,
    blocks::{Action, Outcome, Practice, PracticeAnswer, PracticeQuestion, Scene, Session, Sound},
    say,
};

use super::{course, drills, finesse, openers, puzzles};
use crate::{Profile, Storage, System, progress::Progress};

/// A hard drop this soon after a try has ended was meant for that try.
const GUARD_MS: f64 = 400.0;

/// What the coach says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Prompt {
    /// A few words.
    pub heading: String,
    /// A sentence or two.
    pub text: String,
    /// Whether it is good news, if it is news at all.
    pub is_good: Option<bool>,
}

/// What a button under the board asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum TrainerCommand {
    /// On to whatever comes after a try.
    Next,
    /// The same pieces again.
    Retry,
    /// Show the way.
    Hint,
    /// The exercise of this name. The front end does that.
    Open(String),
    /// The player's progress. The front end does that too.
    Progress,
    /// A game of Blocks, likewise.
    Play,
}

/// A button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Offer {
    /// A word or two.
    pub label: String,
    /// What it does.
    pub command: TrainerCommand,
}

/// All that goes around the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TrainerView {
    /// Of the exercise.
    pub title: String,
    /// Its one figure, and what that counts.
    pub figure: [String; 2],
    /// What the coach says.
    pub prompt: Prompt,
    /// Whether the pieces can be moved. If not, the last offer is the main one.
    pub is_playing: bool,
    /// The buttons.
    pub offers: Vec<Offer>,
}

/// What an exercise has around it.
pub(super) struct Context<S> {
    pub(super) profile: Rc<Profile<S>>,
    pub(super) options: Options,
    pub(super) system: System,
}

/// What happens next.
pub(super) enum Step {
    /// A new board, on which the stack will get about this high.
    Play(Start, usize, Prompt),
    /// The try goes on.
    GoOn(Prompt),
    /// The try waits for the coach.
    Ask(PracticeQuestion),
    /// The try is over.
    Stop(Prompt, Vec<Offer>),
}

/// One kind of practice.
pub(super) trait Exercise<S> {
    fn title(&self, context: &Context<S>) -> String;
    fn figure(&self, practice: Option<&Practice>, context: &Context<S>) -> [String; 2];
    /// The first try, or the one after a try that is over.
    fn next(&mut self, context: &Context<S>) -> Step;
    /// The same try again.
    fn retry(&mut self, context: &Context<S>) -> Step;
    fn locked(&mut self, lock: Lock, practice: &Practice, context: &Context<S>) -> Step;
    fn hint(&mut self, practice: &Practice, context: &Context<S>) -> Step;
    fn answered(&mut self, _: PracticeAnswer, _: Option<&Practice>, context: &Context<S>) -> Step {
        self.retry(context)
    }
    /// Draws where pieces should go.
    fn guide(&self, practice: &Practice, scene: &mut Scene);
}

impl<S: Storage> Context<S> {
    pub(super) fn say(&self, key: &str) -> String {
        say!(self.options.words, key)
    }

    pub(super) fn offer(&self, key: &str, command: TrainerCommand) -> Offer {
        Offer { label: self.say(key), command }
    }

    pub(super) fn seed(&self) -> u64 {
        (self.system.fresh_seed)()
    }

    pub(super) fn note<T>(&self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.profile.note_practice(change)
    }
}

impl Prompt {
    pub(super) fn new(heading: String, text: String) -> Self {
        Self { heading, text, is_good: None }
    }

    pub(super) fn result(is_good: bool, heading: String, text: String) -> Self {
        Self { heading, text, is_good: Some(is_good) }
    }
}

enum Phase {
    Playing,
    /// For the coach. The question is there until it has been taken.
    Waiting(Option<PracticeQuestion>),
    /// Since this time, with these buttons.
    Stopped(f64, Vec<Offer>),
}

/// An exercise in front of a player.
pub struct Trainer<S> {
    context: Context<S>,
    exercise: Box<dyn Exercise<S>>,
    practice: Option<Practice>,
    phase: Phase,
    prompt: Prompt,
}

impl<S: Storage + 'static> Trainer<S> {
    /// `name` is `finesse`, or `lesson/`, `drill/`, `puzzle/` or `opener/` with the name of one. The error names the
    /// cause.
    pub fn new(profile: Rc<Profile<S>>, options: Options, name: &str, now: f64) -> Result<Self, String> {
        let context = Context { system: profile.games.system, profile, options };
        let exercise = match name.split_once('/').unwrap_or((name, "")) {
            (finesse::NAME, "") | ("lesson", finesse::NAME) => Some(finesse::exercise(&context)),
            ("lesson", name) => course::exercise(name),
            ("drill", name) => drills::exercise(name)?,
            ("puzzle", name) => puzzles::exercise(name),
            ("opener", name) => openers::exercise(name, &context),
            _ => None,
        };
        let exercise = exercise.ok_or_else(|| context.say("noSuchLesson"))?;
        let mut trainer =
            Self { context, exercise, practice: None, phase: Phase::Playing, prompt: Prompt::default() };
        let first = trainer.exercise.next(&trainer.context);
        trainer.take(first, now);
        Ok(trainer)
    }

    /// The board, once there is one.
    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    /// The player's.
    pub fn options(&self) -> &Options {
        &self.context.options
    }

    /// What an action asks for, if it is not meant for the piece. After a try, a hard drop is the main button.
    pub fn command_for(&self, action: Action, now: f64) -> Option<TrainerCommand> {
        match (action, &self.phase) {
            (Action::Restart | Action::Undo, _) => Some(TrainerCommand::Retry),
            (Action::Hint, _) => Some(TrainerCommand::Hint),
            (Action::HardDrop, Phase::Stopped(since, offers)) if now - since >= GUARD_MS => {
                offers.last().map(|offer| offer.command.clone())
            }
            _ => None,
        }
    }

    /// A key or button goes down. `source` names it, for its release.
    pub fn press(&mut self, action: Action, source: &str, now: f64) -> Outcome {
        match self.command_for(action, now) {
            Some(command) => self.carry_out(&command, now),
            None if matches!(action, Action::Pause | Action::Autoplay) => Outcome::default(),
            None => self.act(|session| session.press(action, source, now), now),
        }
    }

    /// Passes a finger, a release or the passing of time on to the board, while its pieces can be moved.
    pub fn act(&mut self, input: impl FnOnce(&mut Session) -> Outcome, now: f64) -> Outcome {
        let (Phase::Playing, Some(practice)) = (&self.phase, &mut self.practice) else {
            return Outcome::default();
        };
        let (mut outcome, lock) = practice.act(input, now);
        let Some(lock) = lock else { return outcome };
        let step = self.exercise.locked(lock, practice, &self.context);
        let goes_on = matches!(step, Step::GoOn(_));
        let sound = self.take(step, now);
        // Only a clear that is special keeps its own sound.
        outcome.sound = outcome.sound.filter(|&own| own >= Sound::Quad).or(sound).or(outcome.sound);
        // It would name a piece that is not in play.
        if !goes_on {
            outcome.speech.clear();
        }
        outcome
    }

    /// Lets go of every key and finger, as their releases will not come.
    pub fn let_go(&mut self) {
        self.practice.iter_mut().for_each(Practice::let_go);
    }

    /// Does what a button asks for.
    pub fn carry_out(&mut self, command: &TrainerCommand, now: f64) -> Outcome {
        if matches!(&self.phase, Phase::Stopped(_, offers) if offers.iter().any(|offer| offer.command == TrainerCommand::Hint))
            && *command == TrainerCommand::Hint
        {
            self.carry_out(&TrainerCommand::Retry, now);
        }
        let (exercise, context) = (&mut self.exercise, &self.context);
        let step = match (command, &self.phase, &self.practice) {
            (TrainerCommand::Next, Phase::Stopped(..), _) => exercise.next(context),
            (TrainerCommand::Retry, Phase::Playing | Phase::Stopped(..), Some(_)) => exercise.retry(context),
            (TrainerCommand::Hint, Phase::Playing, Some(practice)) => exercise.hint(practice, context),
            _ => return Outcome::default(),
        };
        Outcome { changed: true, sound: self.take(step, now), ..Outcome::default() }
    }

    /// What the coach should be asked now. Each question is given once.
    pub fn take_question(&mut self) -> Option<PracticeQuestion> {
        let Phase::Waiting(question) = &mut self.phase else { return None };
        question.take()
    }

    /// Takes the coach's answer, or the cause of its failure.
    pub fn offer(&mut self, answer: Result<PracticeAnswer, String>, now: f64) -> Outcome {
        let context = &self.context;
        let step = match answer {
            Ok(answer) => self.exercise.answered(answer, self.practice.as_ref(), context),
            Err(cause) => {
                let prompt = Prompt::new(
                    context.say("cannotShow"),
                    say!(context.options.words, "becauseOf", cause = cause),
                );
                let again =
                    if self.practice.is_some() { TrainerCommand::Retry } else { TrainerCommand::Next };
                Step::Stop(prompt, vec![context.offer("tryAgain", again)])
            }
        };
        Outcome { changed: true, sound: self.take(step, now), ..Outcome::default() }
    }

    /// Gives the sound that goes with it.
    fn take(&mut self, step: Step, now: f64) -> Option<Sound> {
        (self.phase, self.prompt) = match step {
            Step::Play(start, top, prompt) => {
                self.practice = Some(Practice::new(start, top, self.context.options.clone(), now));
                (Phase::Playing, prompt)
            }
            Step::GoOn(prompt) => (Phase::Playing, prompt),
            Step::Ask(question) => {
                (Phase::Waiting(Some(question)), Prompt::new(self.context.say("working"), String::new()))
            }
            Step::Stop(prompt, offers) => (Phase::Stopped(now, offers), prompt),
        };
        let is_stopped = matches!(self.phase, Phase::Stopped(..));
        if !matches!(self.phase, Phase::Playing) {
            self.let_go();
        }
        self.prompt
            .is_good
            .and_then(|is_good| if is_good { is_stopped.then_some(Sound::Win) } else { Some(Sound::Fault) })
    }

    /// All that goes around the board.
    pub fn view(&self) -> TrainerView {
        let context = &self.context;
        let offers = match &self.phase {
            Phase::Stopped(_, offers) => offers.clone(),
            _ => vec![
                context.offer("restart", TrainerCommand::Retry),
                context.offer("hint", TrainerCommand::Hint),
            ],
        };
        TrainerView {
            title: self.exercise.title(context),
            figure: self.exercise.figure(self.practice.as_ref(), context),
            prompt: self.prompt.clone(),
            is_playing: !matches!(self.phase, Phase::Stopped(..)),
            offers,
        }
    }

    /// What to draw at `now`.
    pub fn scene(&self, now: f64) -> Scene {
        let Some(practice) = &self.practice else { return Scene::default() };
        let mut guide = Scene::default();
        self.exercise.guide(practice, &mut guide);
        let mut scene = practice.scene(!matches!(self.phase, Phase::Stopped(..)), now);
        scene.marks.splice(..0, guide.marks);
        scene
    }
}
