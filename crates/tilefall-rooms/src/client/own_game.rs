//! The client's own game. It never waits: each input is played at once, and the room hears of it afterwards.

use tilefall_play::{
    blocks::{Outcome, Session},
    merge::Command,
};

use super::{Board, Client, ConnectionState, Cue};
use crate::{GameInput, Round, contest::Aim, limits, message::Request};

/// With no input, the room hears how far the game has run this often, or sooner if its piece has moved.
const REPORT_MS: f64 = 250.0;
const MOVING_REPORT_MS: f64 = 40.0;
/// A smaller difference from the room's clock is not worth a jump in the game.
const MOST_BEHIND_MS: f64 = 500.0;
/// So many fit in a message, even if each is as long as an input can be.
const INPUTS_A_MESSAGE: usize = limits::MESSAGE_BYTES / 100;

#[derive(Debug)]
pub(super) struct OwnGame {
    pub(super) entrant: usize,
    /// The inputs and the time that the room has been told of.
    told_inputs: usize,
    told_clock: u32,
    told_at: f64,
    has_moved: bool,
}

impl Client {
    /// Whether its player has a game to steer.
    pub fn is_playing(&self) -> bool {
        self.own.is_some()
    }

    /// Takes a round as the room knows it. If the client has more of its own game, that stays.
    pub(super) fn enter(&mut self, mut round: Round, now: f64) {
        let mut boards = Board::all_of(&round, &self.options);
        let plays = |&entrant: &usize| round.finishes.is_none() && round.entrants[entrant].left_at.is_none();
        let entrant = self.member.and_then(|member| round.entrant_of(member)).filter(plays);
        let own = entrant.map(|entrant| {
            let (told_inputs, told_clock) =
                (round.entrants[entrant].inputs.len(), round.entrants[entrant].clock);
            OwnGame { entrant, told_inputs, told_clock, told_at: now, has_moved: true }
        });
        let known =
            self.round.take().filter(|known| known.starts_at == round.starts_at && self.own.is_some());
        match (known, entrant) {
            (Some(mut known), Some(entrant)) => {
                round.entrants[entrant].inputs = std::mem::take(&mut known.entrants[entrant].inputs);
                round.entrants[entrant].clock = known.entrants[entrant].clock;
                std::mem::swap(&mut boards[entrant], &mut self.boards[entrant]);
            }
            _ => {
                self.origin = self.clock.local(round.starts_at);
                if let Some((entrant, Board::Followed(follower))) = entrant.map(|own| (own, &boards[own])) {
                    let mut session = Session::new(follower.moment().save.clone(), self.options.clone());
                    self.cues.extend(Cue::of_blocks(entrant, session.start_at(self.origin, now)));
                    boards[entrant] = Board::Played(Box::new(session));
                }
            }
        }
        (self.round, self.boards, self.own) = (Some(round), boards, own);
        self.take_attacks(now);
        self.report(now, true);
    }

    /// A device's clock stands while it sleeps, and the round's does not.
    pub(super) fn catch_up(&mut self, now: f64) {
        let origin = self.round.as_ref().map(|round| self.clock.local(round.starts_at));
        if let Some(origin) = origin.filter(|origin| self.origin - origin > MOST_BEHIND_MS) {
            self.origin = origin;
            self.play_blocks(now, |session| {
                if session.state().ending().is_none() {
                    session.start_at(origin, now)
                } else {
                    Outcome::default()
                }
            });
        }
    }

    /// Does something to the player's game of Blocks, if one runs.
    pub fn play_blocks(&mut self, now: f64, act: impl FnOnce(&mut Session) -> Outcome) {
        let Some(own) = &mut self.own else { return };
        let Board::Played(session) = &mut self.boards[own.entrant] else { return };
        let outcome = act(session);
        own.has_moved |= outcome.changed;
        let has_ended = outcome.ended;
        self.revision += u32::from(has_ended);
        self.cues.extend(Cue::of_blocks(own.entrant, outcome));
        self.report(now, has_ended);
    }

    /// Makes a move in the player's game of 2048 or reads its board, if one runs.
    pub fn play_merge(&mut self, command: Command, now: f64) {
        let time = self.time(now);
        let Some((own, round)) = self.own.as_ref().zip(self.round.as_mut()) else { return };
        let (Board::Merge(session), entrant) =
            (&mut self.boards[own.entrant], &mut round.entrants[own.entrant])
        else {
            return;
        };
        let is_open = match round.contest.aim() {
            Aim::Tile(tile) => session.game().board().largest() < tile,
            _ => round.contest.length().is_none_or(|length| time <= length.into()),
        };
        let direction = match command {
            Command::Move(direction) if is_open && time >= 0.0 => Some(direction),
            Command::Look(_) | Command::ReadBoard => None,
            _ => return,
        };
        let outcome = session.apply(command, now);
        entrant.clock = entrant.clock.max(time as u32);
        entrant
            .inputs
            .extend(direction.filter(|_| outcome.changed).map(|way| (entrant.clock, GameInput::Slide(way))));
        self.revision += u32::from(outcome.over);
        self.cues.push(Cue::of_merge(own.entrant, outcome));
        self.report(now, false);
    }

    pub(super) fn take_attacks(&mut self, now: f64) {
        let Some((own, round)) = self.own.as_ref().zip(self.round.as_ref()) else { return };
        let entrant = &round.entrants[own.entrant];
        let waiting: Vec<_> =
            entrant.attacks.iter().skip(entrant.attacks_taken()).map(|&(_, rows)| rows).collect();
        for rows in waiting {
            self.play_blocks(now, |session| session.receive(rows));
        }
    }

    /// Brings the round up to date with the player's game, and tells the room if that is due or `urgent`.
    pub(super) fn report(&mut self, now: f64, urgent: bool) {
        let time = self.time(now);
        let Some((own, round)) = self.own.as_mut().zip(self.round.as_mut()) else { return };
        let entrant = &mut round.entrants[own.entrant];
        entrant.clock = match &self.boards[own.entrant] {
            Board::Played(session) => {
                let new = &session.save().game.history()[entrant.inputs.len()..];
                entrant.inputs.extend(new.iter().map(|&(time, input)| (time, GameInput::Blocks(input))));
                session.state().time()
            }
            _ => entrant.clock.max(time as u32),
        };
        let is_due = urgent || now - own.told_at >= if own.has_moved { MOVING_REPORT_MS } else { REPORT_MS };
        let has_news = entrant.inputs.len() > own.told_inputs || is_due && entrant.clock > own.told_clock;
        if self.connection != ConnectionState::Joined || !has_news {
            return;
        }
        loop {
            let (from, count) = (own.told_inputs, entrant.inputs.len());
            own.told_inputs = count.min(from + INPUTS_A_MESSAGE);
            let inputs = entrant.inputs[from..own.told_inputs].to_vec();
            let clock = entrant.inputs.get(own.told_inputs).map_or(entrant.clock, |&(time, _)| time);
            self.requests.push(Request::Play { round: round.number, from, inputs, clock });
            if own.told_inputs == count {
                break;
            }
        }
        (own.told_clock, own.told_at, own.has_moved) = (entrant.clock, now, false);
    }
}
