//! The game as a TBP front end has told it.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use serde_json::Value;
use tilefall_ai::blocks::{Bag, Board, MAX_DEPTH, Sight, Spot};
use tilefall_core::blocks::{Chain, Kind};

use super::message;

pub struct Told {
    board: Board,
    hold: Option<Kind>,
    /// The piece in play comes first.
    queue: VecDeque<Kind>,
    /// `None` unless pieces come in bags of seven.
    bag: Option<Bag>,
    chain: Chain,
}

impl Told {
    pub fn read(start: &Value) -> Result<Self> {
        let randomizer = Some(&start["randomizer"]).filter(|randomizer| randomizer["type"] == "seven_bag");
        let bag = randomizer.map(|randomizer| message::read_kinds(&randomizer["bag_state"])).transpose()?;
        let streak = start["combo"].as_u64().unwrap_or(0).min(100) as u32;
        Ok(Self {
            board: message::read_board(&start["board"])?,
            hold: Some(&start["hold"]).filter(|hold| !hold.is_null()).map(message::read_kind).transpose()?,
            queue: message::read_kinds(&start["queue"])?.into(),
            bag: bag.map(|kinds| Bag::of(&kinds)),
            chain: Chain { streak, hard: start["back_to_back"] == true },
        })
    }

    pub fn play(&mut self, spot: Spot) -> Result<()> {
        let current = self.queue.front().copied();
        let other = self.hold.or(self.queue.get(1).copied());
        ensure!(
            current.is_some() && [current, other].contains(&Some(spot.kind)),
            "there is no {} to play",
            spot.kind
        );
        ensure!(self.board.fits(spot), "that move does not fit");
        self.queue.pop_front();
        if current != Some(spot.kind) && std::mem::replace(&mut self.hold, current).is_none() {
            self.queue.pop_front();
        }
        let lines = self.board.place(spot).count_ones() as usize;
        self.chain.earn(lines, spot.spin, false);
        Ok(())
    }

    /// A piece comes into the previews.
    pub fn add(&mut self, kind: Kind) {
        self.queue.push_back(kind);
        self.bag.iter_mut().for_each(|bag| bag.remove(kind));
    }

    pub fn sight(&self) -> Option<Sight> {
        let queue = self.queue.iter().skip(1).take(2 * MAX_DEPTH).copied().collect();
        let Self { hold, chain, .. } = *self;
        Some(Sight {
            hold,
            queue,
            chain,
            bag: self.bag.unwrap_or_default(),
            ..Sight::new(self.board, *self.queue.front()?)
        })
    }
}
