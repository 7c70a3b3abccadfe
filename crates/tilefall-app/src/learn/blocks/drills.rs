//! The standard drills and the player's own, each with its success rate.

use tilefall_play::{blocks::Drill, say, words::Words};

use super::{
    PracticeRow,
    drilling::{self, Ending, Next, Series},
    trainer::{Context, Exercise, Offer, TrainerCommand},
};
use crate::{
    Storage,
    progress::{Progress, Topic},
};

const LISTED_OWN_DRILLS: usize = 6;

/// A drill that comes with the game.
#[derive(Clone, Copy, Debug)]
pub struct StandardDrill {
    /// As in addresses and in storage.
    pub name: &'static str,
    /// The key of its title.
    title: &'static str,
    /// As a [`Drill`] reads it.
    pub text: &'static str,
}

/// The easier ones first.
pub const DRILLS: [StandardDrill; 6] = [
    StandardDrill { name: "stack", title: "drillStack", text: "start=GG.....GGG&queue=*p7*p7*p7&goal=clean" },
    StandardDrill {
        name: "quad",
        title: "drillQuad",
        text: "start=GGGG....../GGGGGGG...&queue=*p7*p7*p7&goal=quad",
    },
    StandardDrill {
        name: "dig",
        title: "drillDig",
        text: "start=GG.GGGGGGG/GGGGGGG.GG/GGGG.GGGGG/GGGGGGGGG./G.GGGGGGGG&queue=*p7*p7*p7&goal=dig",
    },
    StandardDrill {
        name: "t-spin",
        title: "drillSpin",
        text: "start=GG.....GGG/GGG.GGGGGG&queue=*p7*p7&goal=spin-2",
    },
    StandardDrill {
        name: "pco",
        title: "drillPco",
        text: "start=LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT&hold=I&queue=*p4&goal=perfect-clear",
    },
    StandardDrill {
        name: "grace",
        title: "drillGrace",
        text: "start=SIIIIZ..../SSOOZZ..../JSOOZL..../JJJLLL....&hold=T&queue=*p4&goal=perfect-clear",
    },
];

/// One drill, again and again.
struct Repeated {
    /// As it is stored.
    name: String,
    title: &'static str,
    drill: Drill,
}

impl Repeated {
    /// A standard drill by its name, or any other by its text.
    fn named(name: &str) -> Result<Self, String> {
        Ok(match DRILLS.iter().find(|standard| standard.name == name) {
            Some(standard) => {
                Self { name: name.into(), title: standard.title, drill: standard.text.parse()? }
            }
            None => {
                let drill: Drill = name.parse()?;
                Self { name: stored_name(&drill), title: "drillOwnPosition", drill }
            }
        })
    }
}

/// Stored names have no capitals.
pub(super) fn stored_name(drill: &Drill) -> String {
    drill.to_string().to_ascii_lowercase()
}

pub(super) fn exercise<S: Storage>(name: &str) -> Result<Option<Box<dyn Exercise<S>>>, String> {
    let is_known = name.contains('=') || DRILLS.iter().any(|standard| standard.name == name);
    is_known.then(|| Repeated::named(name).map(drilling::exercise)).transpose()
}

impl<S: Storage> Series<S> for Repeated {
    fn title(&self, context: &Context<S>) -> String {
        context.say(self.title)
    }

    fn next(&mut self, context: &Context<S>) -> Next {
        let tally =
            context.profile.progress().tell_tally(Topic::BlocksDrill, &self.name, &context.options.words);
        Next::Drill(
            self.drill.clone().into(),
            if tally.is_empty() { context.say("blocksDrillHow") } else { tally },
        )
    }

    fn ended(&mut self, drill: &Drill, ending: Ending, context: &Context<S>) -> (String, Vec<Offer>) {
        let tally = context.note(|progress| {
            progress.add_tries(
                Topic::BlocksDrill,
                &self.name,
                [1, ending.is_success.into()],
                &[],
                context.system,
            );
            progress.tell_tally(Topic::BlocksDrill, &self.name, &context.options.words)
        });
        let mut offers = vec![context.offer("progress", TrainerCommand::Progress)];
        if drill.has_one_queue() {
            offers.push(context.offer("tryAgain", TrainerCommand::Next));
        } else {
            offers.push(context.offer("samePieces", TrainerCommand::Retry));
            offers.push(context.offer("newPieces", TrainerCommand::Next));
        }
        (tally, offers)
    }
}

impl Progress {
    pub(super) fn blocks_drill_rows(&self, words: &Words) -> Vec<PracticeRow> {
        let own = self.own_drills(Topic::BlocksDrill, '=').take(LISTED_OWN_DRILLS);
        let row = |Repeated { name, title, drill }| PracticeRow {
            title: say!(words, title),
            line: drill.tell_goal(words),
            tally: self.tell_tally(Topic::BlocksDrill, &name, words),
            field: drill.field().into(),
            name: format!("drill/{name}"),
            ..PracticeRow::default()
        };
        let names = DRILLS.iter().map(|standard| standard.name).chain(own);
        names.filter_map(|name| Repeated::named(name).ok()).map(row).collect()
    }
}
