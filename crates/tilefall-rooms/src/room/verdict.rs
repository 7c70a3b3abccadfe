//! Who has won.
//!
//! Only the games' own clocks count, and never the order in which messages came. So a slow connection cannot lose a
//! race: the round waits until every game is known up to the deciding moment.

use crate::{
    Entrant, Finish, Round,
    game::{Fate, Game},
    limits,
    message::Identity,
};

/// When and how a game ended by itself, if it has.
type End = Option<(u32, Fate)>;

/// `None` while the round could still turn out otherwise.
pub(super) fn decide(round: &Round, ends: &[End]) -> Option<Vec<Finish>> {
    let moment = deciding_moment(round, ends);
    let mut entrants = round.entrants.iter().zip(ends);
    if !entrants.all(|(entrant, end)| end.is_some() || entrant.left_at.is_some() || entrant.clock > moment) {
        return None;
    }
    let cut = |index: usize| {
        let entrant = &round.entrants[index];
        let inputs = entrant.inputs.partition_point(|&(time, _)| time <= moment);
        let time = ends[index].map_or(entrant.clock, |(time, _)| time).min(moment);
        let has_left = entrant.left_at.is_some_and(|left_at| left_at.min(entrant.clock) <= moment);
        // A game that nobody heard from could not be lost, so it is out from where it was last seen.
        let merit =
            if has_left { (0, time.into()) } else { merit(round, &round.game_at(index, inputs, time)) };
        (merit, inputs, time)
    };
    let cuts: Vec<_> = (0..ends.len()).map(cut).collect();
    let place = |own| 1 + cuts.iter().filter(|&&(other, ..)| other > own).count() as u8;
    Some(cuts.iter().map(|&(merit, inputs, time)| Finish { place: place(merit), inputs, time }).collect())
}

/// The latest time at which the round can be decided, from what is known.
fn deciding_moment(round: &Round, ends: &[End]) -> u32 {
    let ended =
        |wanted| ends.iter().flatten().filter(move |&&(_, fate)| fate == wanted).map(|&(time, _)| time);
    let left = round.entrants.iter().filter_map(|entrant| entrant.left_at);
    let stopped = ended(Fate::Out).chain(left.clone()).collect();
    // The time by which this many of `times` have come.
    let reached = |mut times: Vec<u32>, count: usize| {
        times.sort_unstable();
        times.get(count - 1).copied()
    };
    let (all, length) = (ends.len(), round.contest.length());
    let stop_of = |(entrant, end): (&Entrant, &End)| end.map(|(time, _)| time).or(entrant.left_at);
    let people = round
        .entrants
        .iter()
        .zip(ends)
        .filter(|(entrant, _)| matches!(entrant.identity, Identity::Person(_)));
    // Nobody should have to watch bots finish a race.
    let only_bots_play = people.map(stop_of).try_fold(0, |latest: u32, stop| Some(latest.max(stop?)));
    let early = match length {
        // The score of a game that is over still stands, so the last player goes on.
        Some(_) => [reached(stopped, all), reached(left.collect(), all - 1), None],
        None => [reached(stopped, all - 1), ended(Fate::Finished).min(), only_bots_play],
    };
    early.into_iter().flatten().fold(length.unwrap_or(limits::ROUND), u32::min)
}

/// The greater, the better the place.
fn merit(round: &Round, game: &Game) -> (u8, u64) {
    match game.end().filter(|_| round.contest.length().is_none()) {
        Some((time, Fate::Out)) => (0, time.into()),
        None => (1, game.progress()),
        Some((_, Fate::Finished)) => (2, 0),
    }
}
