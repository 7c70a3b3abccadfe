//! The course of Blocks: eight short lessons, each an idea and three positions to play.

use tilefall_play::{blocks::Drill, say, words::Words};

use super::{
    PracticeRow,
    drilling::{self, Ending, Next, Series},
    trainer::{Context, Exercise, Offer, TrainerCommand},
};
use crate::{
    GameKind, Storage,
    progress::{Progress, Topic},
};

/// One lesson.
#[derive(Clone, Copy, Debug)]
pub struct BlocksLesson {
    /// As in addresses and in storage. The lesson on a habit has the habit's name.
    pub name: &'static str,
    /// The keys of its title and its idea.
    phrases: [&'static str; 2],
    /// As a [`Drill`] reads them.
    pub steps: [&'static str; 3],
    /// The exercise to go on with.
    pub then: &'static str,
}

/// From a stack with no holes to a perfect clear.
pub const BLOCKS_COURSE: [BlocksLesson; 8] = [
    BlocksLesson {
        name: "holes",
        phrases: ["courseHoles", "courseHolesIdea"],
        steps: [
            "start=G....G...G/GG..GGG.GG&queue=OT&goal=clean",
            "start=GGG......./GGGGGG...G&queue=SZL&goal=clean",
            "start=G.......GG/GG..G..GGG/GGG.GG.GGG&queue=ZJSOT&goal=clean",
        ],
        then: "drill/stack",
    },
    BlocksLesson {
        name: "jagged",
        phrases: ["courseFlat", "courseFlatIdea"],
        steps: [
            "start=GGG......./GGGGGG....&queue=ILI&goal=lines-2",
            "start=GGGG....../GGG.......&queue=LOJIT&goal=lines-2",
            "start=GG......../GG......../GGG......G&queue=JSLOZTI&goal=lines-3",
        ],
        then: "drill/stack",
    },
    BlocksLesson {
        name: "well",
        phrases: ["courseWell", "courseWellIdea"],
        steps: [
            "start=GGGGGGG.../GGGGGGG.../GGGGGGGGG./GGGGGGGGG.&queue=OI&goal=quad",
            "start=GGG...GGG./GGGG.GGGG./GGGGGGGGG./GGGGGGGGG.&queue=STI&goal=quad",
            "start=GGGG....../GGGG....../GGGGGG..../GGGGGGGG..&queue=JOLSTI&goal=quad",
        ],
        then: "drill/quad",
    },
    BlocksLesson {
        name: "hold",
        phrases: ["courseHold", "courseHoldIdea"],
        steps: [
            "start=GGGGGGG.../GGGGGGG.../GGGGGGGGG./GGGGGGGGG.&queue=IO&goal=quad",
            "start=GGGG.GGGGG/GGGG.GGGGG&queue=OL&goal=lines-2",
            "start=GG...GG.../GGG.GGG.../GGGGGGGGG./GGGGGGGGG.&queue=ITO&goal=quad",
        ],
        then: "drill/quad",
    },
    BlocksLesson {
        name: "mend",
        phrases: ["courseMend", "courseMendIdea"],
        steps: [
            "start=GGGG....../GGG.......&queue=L&goal=uncover",
            "start=GGGGGGG..G/GG.GGGGGGG&queue=O&goal=uncover",
            "start=GGG...GGGG/GGGG.GGGGG/GGGGGGGG.G&queue=ST&goal=uncover",
        ],
        then: "drill/dig",
    },
    BlocksLesson {
        name: "downstack",
        phrases: ["courseDownstack", "courseDownstackIdea"],
        steps: [
            "start=GGGG.GGGGG/GGGG.GGGGG&queue=J&goal=dig",
            "start=GG.GGGGGGG/GGGGGGG.GG&queue=TJ&goal=dig",
            "start=GGGGG.GGGG/G.GGGGGGGG/GGGGGGGG.G&queue=SLTJ&goal=dig",
        ],
        then: "drill/dig",
    },
    BlocksLesson {
        name: "wasted-t",
        phrases: ["courseSpin", "courseSpinIdea"],
        steps: [
            "start=GG......../G...GGGGGG/GG.GGGGGGG&queue=T&goal=spin-2",
            "start=G...GGGGGG/GG.GGGGGGG&queue=OT&goal=spin-2",
            "start=GGGGG...../GGGGGG.GGG&queue=TZ&goal=spin-2",
        ],
        then: "drill/t-spin",
    },
    BlocksLesson {
        name: "perfect-clear",
        phrases: ["coursePerfect", "coursePerfectIdea"],
        steps: [
            "start=GGGGGG..../GGGGGG....&queue=LOL&goal=perfect-clear",
            "start=GGGG....../GGGG......&queue=JIL&goal=perfect-clear",
            "start=LLLI....SS/LOOI...SST/JOOI..ZZTT/JJJI...ZZT&queue=JTIL&goal=perfect-clear",
        ],
        then: "drill/pco",
    },
];

impl BlocksLesson {
    fn drill(&self, step: usize) -> Drill {
        self.steps[step].parse().expect("a test plays every step of the course")
    }
}

/// A lesson under way.
struct Studying {
    index: usize,
    step: usize,
    has_passed_step: bool,
}

pub(super) fn exercise<S: Storage>(name: &str) -> Option<Box<dyn Exercise<S>>> {
    let index = BLOCKS_COURSE.iter().position(|lesson| lesson.name == name)?;
    Some(drilling::exercise(Studying { index, step: 0, has_passed_step: false }))
}

impl<S: Storage> Series<S> for Studying {
    fn title(&self, context: &Context<S>) -> String {
        context.say(BLOCKS_COURSE[self.index].phrases[0])
    }

    fn figure(&self, context: &Context<S>) -> Option<[String; 2]> {
        let count = BLOCKS_COURSE[self.index].steps.len();
        Some([
            say!(context.options.words, "stepOf", number = self.step + 1, count = count),
            context.say("stepLabel"),
        ])
    }

    fn next(&mut self, context: &Context<S>) -> Next {
        let lesson = &BLOCKS_COURSE[self.index];
        self.step = (self.step + usize::from(std::mem::take(&mut self.has_passed_step))) % lesson.steps.len();
        Next::Drill(lesson.drill(self.step).into(), context.say(lesson.phrases[1]))
    }

    fn ended(&mut self, _: &Drill, ending: Ending, context: &Context<S>) -> (String, Vec<Offer>) {
        let lesson = &BLOCKS_COURSE[self.index];
        self.has_passed_step = ending.is_reached;
        if !ending.is_reached {
            return (context.say("hintShowsTheWay"), Vec::new());
        }
        if self.step + 1 < lesson.steps.len() {
            return (String::new(), vec![context.offer("nextBoard", TrainerCommand::Next)]);
        }
        context.note(|progress| progress.offer(Topic::Lesson, lesson.name, &[(context.system.seconds)()]));
        let open = |next: &BlocksLesson| {
            context.offer("nextLesson", TrainerCommand::Open(format!("lesson/{}", next.name)))
        };
        let drill = context.offer("tryInDrill", TrainerCommand::Open(lesson.then.into()));
        (
            context.say("lessonDone"),
            [drill].into_iter().chain(BLOCKS_COURSE.get(self.index + 1).map(open)).collect(),
        )
    }
}

impl Progress {
    pub(super) fn blocks_lesson_row(&self, lesson: &BlocksLesson, words: &Words) -> PracticeRow {
        PracticeRow {
            name: format!("lesson/{}", lesson.name),
            title: say!(words, lesson.phrases[0]),
            line: say!(words, "yourNextLesson"),
            field: lesson.drill(lesson.steps.len() - 1).field().into(),
            is_finished: self.get::<0>(Topic::Lesson, lesson.name).is_some(),
            ..PracticeRow::default()
        }
    }

    /// What cures the costliest habit, until it is finished. Then the course goes on, and after the course that cure
    /// comes again.
    pub(crate) fn next_blocks_lesson(&self, words: &Words) -> Option<PracticeRow> {
        let habit = self.costliest_habit(GameKind::Blocks).map(|habit| habit.name());
        let rows: Vec<_> =
            BLOCKS_COURSE.iter().map(|lesson| (lesson.name, self.blocks_lesson_row(lesson, words))).collect();
        let cure = match rows.iter().find(|(name, _)| Some(*name) == habit) {
            Some((_, row)) => Some(row.clone()),
            None => habit.map(|_| self.finesse_row(words)),
        };
        let unfinished =
            cure.iter().chain(rows.iter().map(|(_, row)| row)).find(|row| !row.is_finished).cloned();
        unfinished.or(cure)
    }
}
