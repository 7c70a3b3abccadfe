//! What a placement and the best one are worth, to the bot or to the quick player.

use std::cmp::Ordering;

use tilefall_core::blocks::{Mode, Placement, State};

use super::{Bot, Effort, Observation, Query, Spot, Style, quick, quick_choice};

const EFFORT: Effort = Effort { depth: 6, width: 40 };
/// For the quick player: the cost of a blunder.
const QUICK_BLUNDER: f64 = 90.0;

/// Values from the judge's own scale.
pub(super) struct Verdict {
    pub best: Placement,
    pub best_value: f64,
    pub played_value: f64,
    /// Fewer of the pieces in sight fit after the placement played than after the best one.
    pub leaves_no_room: bool,
    /// The value of a stack that is as good as they get.
    pub finest: f64,
    /// The loss that makes a blunder.
    pub blunder: f64,
}

impl Verdict {
    /// The best placement is the one that a hint shows. It and the one played each get a search of their own, as the
    /// beam may have dropped either too soon.
    pub fn of_bot(bot: &mut Bot, style: Style, observation: &Observation, played: Placement) -> Option<Self> {
        let query = Query { observation: observation.clone(), style, level: Mode::VERSUS_LEVELS };
        let (best, mut problem) = (bot.search_for(&query)?.into(), observation.problem());
        let mut follow = |first: Placement| {
            problem.choices = vec![Spot::from(first)];
            bot.search.run(bot.weights.of(style), &problem.question(), EFFORT, &|| false).first().copied()
        };
        let best_line = follow(best)?;
        let played_line = if best == played { best_line } else { follow(played)? };
        // A line that ends early has paid for its flaws fewer times, so its value is no match for a longer one's.
        let [best_value, played_value] = match played_line.survived().cmp(&best_line.survived()) {
            Ordering::Less => [best_line.value; 2],
            Ordering::Equal => [best_line.value, played_line.value],
            Ordering::Greater => [played_line.value; 2],
        }
        .map(f64::from);
        let leaves_no_room = played_line.survived() < best_line.survived();
        let (finest, blunder) = style.yardsticks();
        Some(Self { best, best_value, played_value, leaves_no_room, finest, blunder })
    }

    pub fn of_quick(before: &State, played: Placement) -> Self {
        let value = |placement: Placement| -f64::from(quick::cost(before, placement.piece));
        // The quick player never holds, so it is asked about the piece that was played.
        let held = before.after_hold();
        let best = quick_choice(if before.takes_hold(played) { &held } else { before }).unwrap_or(played);
        let finest = -8.0 * before.field().size().columns() as f64;
        let (best_value, played_value) = (value(best), value(played));
        Self { best, best_value, played_value, leaves_no_room: false, finest, blunder: QUICK_BLUNDER }
    }
}
