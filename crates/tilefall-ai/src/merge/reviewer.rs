//! Goes through a game, and splits each change in outlook into the player's choice and the new tile.

use tilefall_core::merge::{Direction, Game};

use super::{Coach, Move, Player, Reason, Review, Strong, judge::Judge, risks};
use crate::Grade;

/// A loss that the judge cannot tell from none.
const NOISE: f64 = 0.001;
/// The least share of the outlook that a move of each grade gives away.
const GRADES: [(f64, Grade); 3] = [(0.25, Grade::Blunder), (0.12, Grade::Mistake), (0.05, Grade::Inaccuracy)];
/// A share of a smaller outlook than this would make too much of the last moves of a lost game.
const LEAST_OUTLOOK: f64 = 0.25;

/// Reviews a game a move at a time, so that a front end can show progress and stop.
pub struct Reviewer {
    game: Game,
    length: usize,
    moves: Vec<Move>,
}

impl Reviewer {
    /// Of the moves up to the game's present board.
    pub fn new(mut game: Game) -> Self {
        let length = game.moves();
        game.seek(0);
        Self { game, length, moves: Vec::new() }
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
        let judge = Judge::new(coach.brains, &board, four_chance);
        let outlooks = Direction::ALL.map(|direction| judge.of_move(&board, direction));
        let outlook = |direction: Direction| outlooks[direction as usize].unwrap_or(0.0);

        let mut better: Vec<_> =
            Direction::ALL.into_iter().filter(|&way| outlook(way) > outlook(played) + NOISE).collect();
        if !better.is_empty() {
            // The judge is short-sighted, so a move is only marked down for one that the coach prefers too.
            let values = coach.advise(&board, four_chance).1.values;
            better.retain(|&way| values[way as usize] > values[played as usize]);
        }
        let best = better
            .into_iter()
            .max_by(|&one, &other| outlook(one).total_cmp(&outlook(other)))
            .unwrap_or(played);
        let (loss, luck) =
            (outlook(best) - outlook(played), judge.of_board(self.game.board()) - outlook(played));
        let stake = outlook(best) - outlooks.into_iter().flatten().fold(1.0, f64::min);
        let mut reviewed = Move {
            played,
            best,
            grade: Grade::Best,
            outlook: outlook(best),
            loss,
            stake,
            luck,
            reason: None,
        };
        if outlooks.iter().flatten().count() == 1 {
            reviewed.grade = Grade::Forced;
        } else if best != played {
            let grade = GRADES.iter().find(|(least, _)| loss / reviewed.outlook.max(LEAST_OUTLOOK) >= *least);
            reviewed.grade = grade.map_or(Grade::Good, |&(_, grade)| grade);
            reviewed.reason = Some(Reason::find(&board, best, played, &risks(&board, four_chance)));
        }
        self.moves.push(reviewed);
        true
    }

    /// The review of the moves that are done.
    pub fn review(&self) -> Review {
        let player = if Strong::plays(self.game.board().size()) { Player::Strong } else { Player::Quick };
        Review { player, over: self.game.is_over(), moves: self.moves.clone() }
    }
}
