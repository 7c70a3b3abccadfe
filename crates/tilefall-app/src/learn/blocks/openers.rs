//! The opener trainer. Its guide fades with each opener that is built, and comes back with each that is not.

use tilefall_core::blocks::{Kind, Lock, Piece, Placement, Spin, Start};
use tilefall_play::{
    blocks::{Practice, Scene, Style},
    say,
    words::{Words, join},
};

use super::{
    Build, OPENERS, Opener, PracticeRow,
    trainer::{Context, Exercise, Prompt, Step, TrainerCommand},
};
use crate::{
    Storage,
    progress::{Progress, Topic},
};

/// For each level: how strongly the shape is drawn, and whether the next piece is marked.
const GUIDES: [(f32, bool); 4] = [(0.34, true), (0.26, false), (0.1, false), (0.0, false)];
const TOP_LEVEL: usize = GUIDES.len() - 1;

/// Tries at one opener.
struct Building {
    opener: &'static Opener,
    dealt: Build,
    build: Build,
    level: usize,
    /// The whole guide is shown, after a hint or a failure.
    is_revealed: bool,
    /// It has been begun, and not yet scored.
    is_open: bool,
    /// A piece that can go in now.
    next: Option<Placement>,
}

pub(super) fn exercise<S: Storage>(name: &str, context: &Context<S>) -> Option<Box<dyn Exercise<S>>> {
    let opener = OPENERS.iter().find(|opener| opener.name == name)?;
    let [.., level] = context.profile.progress().get::<4>(Topic::Opener, name).unwrap_or_default();
    let (dealt, level) = (opener.builds(&[]).next()?, TOP_LEVEL.min(level as usize));
    Some(Box::new(Building {
        opener,
        build: dealt.clone(),
        dealt,
        level,
        is_revealed: false,
        is_open: false,
        next: None,
    }))
}

impl Building {
    fn guide_level(&self) -> usize {
        if self.is_revealed { 0 } else { self.level }
    }

    /// `in_play` is the kind of the piece in play.
    fn prompt<S: Storage>(&self, in_play: Option<Kind>, context: &Context<S>) -> Prompt {
        let words = &context.options.words;
        let next = self.next.map(|next| match next.spin {
            _ if !GUIDES[self.guide_level()].1 => {
                context.say(if self.level == TOP_LEVEL { "openerByHeart" } else { "openerFaded" })
            }
            _ if in_play != Some(next.piece.kind()) => {
                say!(words, "hintHoldAndPlace", kind = next.piece.kind().name())
            }
            Spin::None => say!(words, "hintPlace", kind = next.piece.kind().name()),
            _ => context.say("openerSpin"),
        });
        let mirror = self.dealt.is_mirrored.then(|| context.say("openerMirrored"));
        Prompt::new(
            context.say(self.opener.line),
            join(&[mirror.unwrap_or_default(), next.unwrap_or_default()], " "),
        )
    }

    fn end<S: Storage>(&mut self, is_built: bool, why: &str, context: &Context<S>) -> Step {
        let (name, is_success) = (self.opener.name, is_built && !self.is_revealed);
        self.level = if is_success {
            TOP_LEVEL.min(self.level + 1)
        } else {
            self.level.saturating_sub((!is_built).into())
        };
        let tally = context.note(|progress| {
            progress.add_tries(
                Topic::Opener,
                name,
                [1, is_success.into()],
                &[self.level as u64],
                context.system,
            );
            progress.tell_tally(Topic::Opener, name, &context.options.words)
        });
        (self.is_open, self.is_revealed, self.next) = (false, true, None);
        let mut offers = vec![
            context.offer("newPieces", TrainerCommand::Next),
            context.offer("samePieces", TrainerCommand::Retry),
        ];
        if is_built {
            offers.reverse();
        }
        offers.insert(0, context.offer("progress", TrainerCommand::Progress));
        let heading = if is_success {
            "drillWon"
        } else if is_built {
            "drillWonWithHint"
        } else {
            "drillLost"
        };
        Step::Stop(
            Prompt::result(is_built, context.say(heading), join(&[context.say(why), tally], " ")),
            offers,
        )
    }
}

impl<S: Storage> Exercise<S> for Building {
    fn title(&self, context: &Context<S>) -> String {
        context.say(self.opener.title)
    }

    fn figure(&self, _: Option<&Practice>, context: &Context<S>) -> [String; 2] {
        [
            say!(context.options.words, "stepOf", number = self.level, count = TOP_LEVEL),
            context.say("openerLearned"),
        ]
    }

    fn next(&mut self, context: &Context<S>) -> Step {
        self.dealt = self.opener.deal(context.seed());
        self.retry(context)
    }

    fn retry(&mut self, context: &Context<S>) -> Step {
        // To start again is a failure too, or the success rate would flatter.
        if self.is_open {
            self.end(false, "openerOffShape", context);
        }
        (self.build, self.next, self.is_revealed) = (self.dealt.clone(), self.dealt.next(None), false);
        let mut start = Start::default();
        start.queue = self.dealt.pieces.clone();
        Step::Play(start, self.opener.top() - 1, self.prompt(self.dealt.pieces.first().copied(), context))
    }

    fn locked(&mut self, lock: Lock, practice: &Practice, context: &Context<S>) -> Step {
        self.is_open = true;
        if !self.build.place(lock.placement()) {
            return self.end(false, "openerOffShape", context);
        }
        self.next = self.build.next(None);
        match self.next {
            Some(_) => Step::GoOn(self.prompt(practice.state().piece().map(Piece::kind), context)),
            None if self.build.targets().is_empty() => self.end(true, "openerBuilt", context),
            None => self.end(false, "openerStuck", context),
        }
    }

    fn hint(&mut self, practice: &Practice, context: &Context<S>) -> Step {
        // With the whole guide on show, a hint gives nothing away.
        self.is_revealed = self.level > 0;
        self.next = self.build.next(practice.only_kind());
        if self.next.is_some() {
            Step::GoOn(self.prompt(practice.state().piece().map(Piece::kind), context))
        } else {
            self.end(false, "openerStuck", context)
        }
    }

    fn guide(&self, practice: &Practice, scene: &mut Scene) {
        let (strength, marks_next) = GUIDES[self.guide_level()];
        for target in self.build.targets().iter().filter(|_| strength > 0.0) {
            scene.add_piece(target.piece, Style::Block, strength);
        }
        let is_on_offer =
            |next: &Placement| practice.only_kind().is_none_or(|only| only == next.piece.kind());
        if let Some(next) = self.next.filter(|next| marks_next && is_on_offer(next)) {
            scene.add_piece(next.piece, Style::Hint, 1.0);
        }
    }
}

impl Progress {
    pub(super) fn opener_rows(&self, words: &Words) -> Vec<PracticeRow> {
        let row = |opener: &Opener| PracticeRow {
            name: format!("opener/{}", opener.name),
            title: say!(words, opener.title),
            line: say!(words, opener.line),
            tally: self.tell_tally(Topic::Opener, opener.name, words),
            field: opener.forms[0][0].into(),
            ..PracticeRow::default()
        };
        OPENERS.iter().map(row).collect()
    }
}
