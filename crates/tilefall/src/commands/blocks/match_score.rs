//! What the games of `match` came to.

use std::time::Duration;

use serde_json::{Value, json};
use tilefall_ai::simulate::Estimate;
use tilefall_core::{
    blocks::{Game, Save},
    text,
};

use crate::tbp::{Program, referee::Verdict};

#[derive(Default)]
pub struct Side {
    name: Option<String>,
    wins: u32,
    forfeits: u32,
    pieces: u64,
    attack: u64,
    processor: Option<Duration>,
}

impl Side {
    pub fn retire(&mut self, program: &mut Program) {
        self.name = program.name.take().or(self.name.take());
        self.processor = program.end().map(|time| time + self.processor.unwrap_or_default());
    }

    fn a_piece(&self, total: f64) -> f64 {
        total / self.pieces.max(1) as f64
    }

    fn ms_a_piece(&self) -> Option<f64> {
        self.processor.map(|time| self.a_piece(time.as_secs_f64() * 1000.0))
    }
}

#[derive(Default)]
pub struct Score {
    pub sides: [Side; 2],
    games: u32,
    /// The seed, the side and the cause of each forfeit.
    reasons: Vec<(u64, usize, String)>,
}

impl Score {
    pub fn add(&mut self, seed: u64, verdict: Verdict, save: &Save) {
        self.games += 1;
        for (side, state) in
            self.sides.iter_mut().zip([&save.game].into_iter().chain(&save.rival).map(Game::state))
        {
            side.pieces += u64::from(state.tally().pieces);
            side.attack += u64::from(state.tally().attack);
        }
        match verdict {
            Verdict::Lost(side) => self.sides[1 - side].wins += 1,
            Verdict::Forfeited(side, cause) => {
                self.sides[side].forfeits += 1;
                self.reasons.push((seed, side, cause));
            }
            Verdict::Drawn => {}
        }
    }

    fn draws(&self) -> u32 {
        self.games - self.sides.iter().map(|side| side.wins + side.forfeits).sum::<u32>()
    }

    fn interval(&self, side: &Side) -> [f64; 2] {
        let rate = Estimate::of_rate(side.wins.into(), self.games.into());
        [rate.low, rate.high]
    }

    pub fn to_json(&self) -> Value {
        let each = |figure: &dyn Fn(&Side) -> Value| self.sides.iter().map(figure).collect::<Value>();
        let reason =
            |(seed, bot, cause): &(u64, usize, String)| json!({ "seed": seed, "bot": bot, "reason": cause });
        json!({
            "games": self.games,
            "names": each(&|side| json!(side.name)),
            "wins": each(&|side| side.wins.into()),
            "forfeits": each(&|side| side.forfeits.into()),
            "draws": self.draws(),
            "win_intervals": each(&|side| json!(self.interval(side))),
            "pieces": each(&|side| side.pieces.into()),
            "attack": each(&|side| side.attack.into()),
            "cpu_ms_per_piece": each(&|side| json!(side.ms_a_piece())),
            "reasons": self.reasons.iter().map(reason).collect::<Value>(),
        })
    }

    pub fn to_text(&self, commands: &[String]) -> String {
        let mut lines = vec![format!("Games: {}, of which drawn: {}", self.games, self.draws())];
        for ((number, side), command) in (1..).zip(&self.sides).zip(commands) {
            let ([low, high], attack) =
                (self.interval(side).map(|rate| 100.0 * rate), side.a_piece(side.attack as f64));
            let processor =
                side.ms_a_piece().filter(|_| side.pieces > 0).map(|ms| format!(", {ms:.1} ms of CPU"));
            lines.push(format!("Bot {number}, {}", side.name.as_ref().unwrap_or(command)));
            lines.push(format!(
                "  won {} ({low:.1} to {high:.1}% of games), forfeited {}",
                side.wins, side.forfeits
            ));
            lines.push(format!("  a piece: {attack:.3} attack{}", processor.unwrap_or_default()));
        }
        lines.extend(
            self.reasons
                .iter()
                .map(|(seed, side, cause)| format!("Bot {} forfeited seed {seed}: {cause}", side + 1)),
        );
        lines.iter().map(|line| text::safe(line)).collect::<Vec<_>>().join("\n")
    }
}
