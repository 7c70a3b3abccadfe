//! Goes through a game, and splits each change in outlook into the player's choice and the new tile.

use tilefall_core::merge::{Board, Direction, FourChance, Game};

use super::{Advice, Coach, Measure, Move, Reason, Review, Strong, judge::Judge, risks};
use crate::Grade;

/// A loss that the judge cannot tell from none.
const NOISE: f64 = 0.001;
/// The same, on a solved board.
const ROUNDING: f64 = 1e-7;
/// Among large tiles the coach sees further than the judge, so a loss is kept between these multiples of the
/// share of its value that the coach would lose.
const LATE_LOSS: [f64; 2] = [0.5, 10.0];
/// The least share of the outlook that a move of each grade gives away.
const GRADES: [(f64, Grade); 3] = [(0.25, Grade::Blunder), (0.12, Grade::Mistake), (0.05, Grade::Inaccuracy)];
/// Mirrored moves are worth the same, though their sums may differ by this share.
const TIE: f64 = 1e-6;

/// Reviews a game a move at a time, so that a front end can show progress and stop.
pub struct Reviewer {
    game: Game,
    length: usize,
    moves: Vec<Move>,
    /// What the outlooks are drawn from. One rough move makes the whole review rough.
    measure: Option<Measure>,
}

impl Reviewer {
    /// Of the moves up to the game's present board.
    pub fn new(mut game: Game) -> Self {
        let length = game.moves();
        game.seek(0);
        Self { game, length, moves: Vec::new(), measure: None }
    }

    /// How many moves are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.moves.len(), self.length)
    }

    /// Reviews one more move, or says that none is left.
    pub fn step(&mut self, coach: &mut Coach) -> bool {
        let (board, four_chance) = (*self.game.board(), self.game.setup().four_chance());
        let turn = (self.moves.len() < self.length).then(|| self.game.redo()).flatten();
        let Some(played) = turn.map(|turn| turn.direction) else { return false };
        let judge = Judge::new(coach, &board, four_chance);
        self.measure = self.measure.filter(|&measure| measure == Measure::Marks).or(Some(judge.measure()));
        let outlooks = Direction::ALL.map(|direction| judge.of_move(&board, direction));
        let outlook = |direction: Direction| outlooks[direction as usize].unwrap_or(0.0);

        // On a large open board nothing is at stake, and the coach would be at its slowest.
        let matters = judge.measure() != Measure::Marks
            || outlooks.iter().flatten().any(|other| (other - outlook(played)).abs() > NOISE);
        let advice = matters.then(|| advice_on_every_move(coach, &board, four_chance));
        let loss_of = |chosen| advice.map_or(0.0, |advice| loss(&advice, chosen, outlook));
        let open = Direction::ALL.into_iter().filter(|&way| outlooks[way as usize].is_some());
        let (loss, stake) = (loss_of(played), open.clone().map(loss_of).fold(0.0, f64::max));
        let (slide, dealt) = (board.slide(played), self.game.board());
        let mean = outlook(played) - judge.of_points(slide.gained);
        let luck = judge.of_board(dealt) - mean;
        let mut reviewed = Move {
            played,
            best: advice.and_then(|advice| better_move(&advice, played)).unwrap_or(played),
            grade: Grade::Best,
            outlook: (outlook(played) + loss).min(1.0),
            loss,
            points_lost: judge.in_points(loss),
            stake,
            luck,
            tile_odds: if luck.abs() > NOISE { judge.odds_of_tile(&slide.board, dealt, mean) } else { 1.0 },
            reason: None,
        };
        if open.count() == 1 {
            reviewed.grade = Grade::Forced;
        } else if reviewed.best != played {
            let grade = GRADES.iter().find(|(least, _)| reviewed.cost() >= *least);
            reviewed.grade = grade.map_or(Grade::Good, |&(_, grade)| grade);
            reviewed.reason = Some(Reason::find(&board, reviewed.best, played, &risks(&board, four_chance)));
        }
        self.moves.push(reviewed);
        true
    }

    /// The review of the moves that are done.
    pub fn review(&self) -> Review {
        let usual = if Strong::plays(self.game.board().size()) { Measure::Outlook } else { Measure::Marks };
        Review {
            measure: self.measure.unwrap_or(usual),
            over: self.game.is_over(),
            moves: self.moves.clone(),
        }
    }
}

/// An endgame table gives 0 to a move that leaves it, which need not be fatal, so the strong player weighs those.
fn advice_on_every_move(coach: &mut Coach, board: &Board, four_chance: FourChance) -> Advice {
    let mut advice = coach.advise(board, four_chance);
    if let (Measure::Chance { .. }, Some(best)) = (advice.measure, advice.best()) {
        let own = coach
            .strong
            .advise(board, four_chance, Strong::USUAL_REACH)
            .values
            .map(|value| value.unwrap_or(0.0));
        let top = advice.values[best as usize].unwrap_or(0.0);
        for (value, own_value) in advice.values.iter_mut().zip(own).filter(|(value, _)| **value == Some(0.0))
        {
            *value = Some(top * (own_value / own[best as usize]).min(1.0));
        }
    }
    advice
}

/// The move that a hint names, unless `chosen` is worth as much.
fn better_move(advice: &Advice, chosen: Direction) -> Option<Direction> {
    let best = advice.best()?;
    let (value, best_value) = advice.values[chosen as usize].zip(advice.values[best as usize])?;
    (best_value - value > TIE * best_value.abs()).then_some(best)
}

/// The most that `chosen` gives away against another move.
fn loss(advice: &Advice, chosen: Direction, outlook: impl Fn(Direction) -> f64) -> f64 {
    let against = |rival| loss_against(advice, [chosen, rival], [outlook(chosen), outlook(rival)]);
    let noise = if advice.measure == Measure::Solved { ROUNDING } else { NOISE };
    let losses = Direction::ALL.map(against).into_iter().filter(|&loss| loss > noise);
    better_move(advice, chosen).map_or(0.0, |_| losses.fold(0.0, f64::max))
}

/// What a move gives away against a rival, given the judge's outlook for each. The judge is short-sighted, so
/// that is nothing unless the coach prefers the rival too.
fn loss_against(advice: &Advice, moves: [Direction; 2], [outlook, rival_outlook]: [f64; 2]) -> f64 {
    let [Some(value), Some(rival_value)] = moves.map(|way| advice.values[way as usize]) else { return 0.0 };
    let judged = rival_outlook - outlook;
    match advice.measure {
        _ if rival_value <= value => 0.0,
        Measure::Marks | Measure::Outlook | Measure::Solved => judged,
        Measure::Points | Measure::Safety | Measure::Chance { .. } => {
            let share = 1.0 - value / rival_value;
            judged
                .clamp(LATE_LOSS[0] * share * rival_outlook, LATE_LOSS[1] * share * rival_outlook)
                .min(1.0 - outlook)
        }
    }
}
