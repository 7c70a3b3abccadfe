//! Puzzles of Blocks: the player's own misdrops, today's perfect clear, and an endless supply of those.

use tilefall_core::blocks::{Game, Playback};
use tilefall_play::{
    blocks::{Drill, PracticeQuestion},
    say,
    words::Words,
};

use super::{
    PracticeRow,
    drilling::{self, Ending, Next, Series},
    drills::stored_name,
    trainer::{Context, Exercise, Offer, Prompt, TrainerCommand},
};
use crate::{
    Storage, System,
    learn::{
        PuzzleKind,
        repetition::{OpenErrors, digits},
    },
    progress::{Progress, Topic},
};

/// The names of the stored figures.
const DAILY: &str = "blocks-daily";
const LEVEL: &str = "blocks-level";
const DAILY_PIECES: usize = 4;
/// A puzzle has two pieces, and one more for each so many levels. A right answer is a level up, and a wrong one down.
const LEVELS_A_PIECE: u64 = 3;
/// There a puzzle has five pieces and a spare one, which are all that a player can see.
const TOP_LEVEL: u64 = 4 * LEVELS_A_PIECE - 1;

struct Puzzles {
    kind: PuzzleKind,
    /// As it was when the puzzle came.
    figure: u64,
}

pub(super) fn exercise<S: Storage>(name: &str) -> Option<Box<dyn Exercise<S>>> {
    let kinds = [("own", PuzzleKind::Own), ("daily", PuzzleKind::Daily), ("endless", PuzzleKind::Rated)];
    let &(_, kind) = kinds.iter().find(|(own, _)| *own == name)?;
    Some(drilling::exercise(Puzzles { kind, figure: 0 }))
}

fn title(kind: PuzzleKind) -> &'static str {
    match kind {
        PuzzleKind::Own => "ownMisdrops",
        PuzzleKind::Daily => "dailyPuzzle",
        PuzzleKind::Rated => "perfectClears",
    }
}

fn more<S: Storage>(context: &Context<S>) -> Offer {
    context.offer("morePuzzles", TrainerCommand::Open("puzzle/endless".into()))
}

impl<S: Storage> Series<S> for Puzzles {
    fn title(&self, context: &Context<S>) -> String {
        context.say(title(self.kind))
    }

    fn figure(&self, context: &Context<S>) -> Option<[String; 2]> {
        match self.kind {
            PuzzleKind::Own => Some([self.figure.to_string(), context.say("puzzlesLeft")]),
            PuzzleKind::Daily => None,
            PuzzleKind::Rated => Some([(self.figure + 1).to_string(), context.say("puzzleLevel")]),
        }
    }

    fn next(&mut self, context: &Context<S>) -> Next {
        let (progress, words) = (context.profile.progress(), &context.options.words);
        let made = |seed: u64, pieces| {
            Next::Puzzle(
                PracticeQuestion::Puzzle(seed as u32, pieces),
                say!(words, "perfectPuzzleTask", count = pieces),
            )
        };
        match self.kind {
            PuzzleKind::Daily => made(digits(context.system.today()), DAILY_PIECES),
            PuzzleKind::Rated => {
                self.figure = progress.puzzle_level();
                made(context.seed(), 2 + (self.figure / LEVELS_A_PIECE) as usize)
            }
            PuzzleKind::Own => {
                let OpenErrors { due, waiting } = progress.misdrops(context.system);
                self.figure = due.len() as u64;
                let none =
                    Prompt::new(context.say("noneDue"), say!(words, "ownMisdropsHow", count = waiting));
                let puzzle = due
                    .into_iter()
                    .next()
                    .map(|drill| Next::Drill(drill.into(), context.say("ownMisdropTask")));
                puzzle.unwrap_or_else(|| {
                    Next::Nothing(none, vec![more(context), context.offer("play", TrainerCommand::Play)])
                })
            }
        }
    }

    fn ended(&mut self, drill: &Drill, ending: Ending, context: &Context<S>) -> (String, Vec<Offer>) {
        if ending.is_first {
            self.figure = context
                .note(|progress| progress.note_puzzle(self.kind, drill, ending.is_success, context.system));
        }
        let is_last = self.kind == PuzzleKind::Daily || self.kind == PuzzleKind::Own && self.figure == 0;
        let next = if is_last { more(context) } else { context.offer("nextPuzzle", TrainerCommand::Next) };
        match self.kind {
            PuzzleKind::Daily if ending.is_reached => (context.say("dailyPuzzleDone"), vec![next]),
            _ if ending.is_reached => (String::new(), vec![next]),
            _ => (context.say("hintShowsTheWay"), Vec::new()),
        }
    }
}

impl Progress {
    /// Keeps the positions of the pieces with these numbers, from 1.
    pub(crate) fn add_misdrops(&mut self, game: Game, numbers: &[usize], system: System) {
        let mut playback = Playback::new(game);
        for number in numbers {
            playback.seek_piece(number.saturating_sub(1) as u32);
            if let Some(drill) = Drill::of_moment(playback.game(), playback.state()) {
                self.add_error(Topic::Misdrop, &stored_name(&drill), system);
            }
        }
    }

    fn misdrops(&self, system: System) -> OpenErrors<Drill> {
        self.open_errors(Topic::Misdrop, system.today(), |name| name.parse().ok())
    }

    fn puzzle_level(&self) -> u64 {
        self.get(Topic::Figure, LEVEL).map_or(0, |[_, level]| level.min(TOP_LEVEL))
    }

    fn has_done_daily(&self, system: System) -> bool {
        self.get(Topic::Figure, DAILY) == Some([digits(system.today())])
    }

    /// Counts a first answer, and gives the new figure of its kind. The daily puzzle counts once a day.
    fn note_puzzle(&mut self, kind: PuzzleKind, drill: &Drill, is_right: bool, system: System) -> u64 {
        self.add_solved(is_right && !(kind == PuzzleKind::Daily && self.has_done_daily(system)));
        match kind {
            PuzzleKind::Own => {
                self.schedule(Topic::Misdrop, &stored_name(drill), is_right, system);
                self.misdrops(system).due.len() as u64
            }
            PuzzleKind::Daily => {
                self.offer(Topic::Figure, DAILY, &[digits(system.today())]);
                0
            }
            PuzzleKind::Rated => {
                let level =
                    self.puzzle_level().saturating_add_signed(if is_right { 1 } else { -1 }).min(TOP_LEVEL);
                self.update(Topic::Figure, LEVEL, (system.seconds)(), &[level]);
                level
            }
        }
    }

    pub(super) fn puzzle_rows(&self, system: System, words: &Words) -> [PracticeRow; 3] {
        let (OpenErrors { due, waiting }, is_done) = (self.misdrops(system), self.has_done_daily(system));
        let row = |kind, name: &str, line, badge: Option<String>, field: &str| PracticeRow {
            name: format!("puzzle/{name}"),
            title: say!(words, title(kind)),
            line,
            badge: badge.unwrap_or_default(),
            field: field.into(),
            ..PracticeRow::default()
        };
        let own_line = if due.is_empty() && waiting > 0 { "ownPuzzlesLater" } else { "ownMisdropsLine" };
        [
            row(
                PuzzleKind::Daily,
                "daily",
                say!(words, if is_done { "dailyPuzzleDone" } else { "blocksDailyPuzzleLine" }),
                (!is_done).then(|| say!(words, "badgeNew")),
                "GGGLLLIGGG/GGGLOOIGGG/GGGJOOIGGG/GGGJJJIGGG",
            ),
            row(
                PuzzleKind::Own,
                "own",
                say!(words, own_line, count = waiting),
                (!due.is_empty()).then(|| say!(words, "badgeDue", count = due.len())),
                "....ZZ..../GG...ZZ.../GGGG.G.GG./GGGGGG.GG.",
            ),
            row(
                PuzzleKind::Rated,
                "endless",
                say!(words, "perfectPuzzlesLine", level = self.puzzle_level() + 1),
                None,
                "GGTTTSSGGG/GGGTSSGGGG",
            ),
        ]
    }
}
