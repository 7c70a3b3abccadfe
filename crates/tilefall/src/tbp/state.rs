//! The game as a TBP front end has described it.

use anyhow::{Result, ensure};
use serde_json::Value;
use tilefall_ai::blocks::{Bag, Board, MAX_DEPTH, Observation, Spot};
use tilefall_core::blocks::{Chain, Hand, Kind};

use super::message;

pub struct TbpState {
    board: Board,
    hand: Hand,
    /// `None` unless pieces come in bags of seven.
    bag: Option<Bag>,
    chain: Chain,
}

impl TbpState {
    pub fn read(start: &Value) -> Result<Self> {
        let randomizer = Some(&start["randomizer"]).filter(|randomizer| randomizer["type"] == "seven_bag");
        let bag = randomizer.map(|randomizer| message::read_kinds(&randomizer["bag_state"])).transpose()?;
        let combo = start["combo"].as_u64().unwrap_or(0).min(100) as u32;
        Ok(Self {
            board: message::read_board(&start["board"])?,
            hand: Hand {
                hold: Some(&start["hold"])
                    .filter(|hold| !hold.is_null())
                    .map(message::read_kind)
                    .transpose()?,
                queue: message::read_kinds(&start["queue"])?.into(),
            },
            bag: bag.map(|kinds| Bag::of(&kinds)),
            chain: Chain { combo, back_to_back: start["back_to_back"] == true },
        })
    }

    pub fn play(&mut self, spot: Spot) -> Result<()> {
        ensure!(self.board.fits(spot), "that move does not fit");
        ensure!(
            !self.hand.queue.is_empty() && self.hand.take(spot.kind),
            "there is no {} to play",
            spot.kind
        );
        let lines = self.board.place(spot).count_ones() as usize;
        self.chain.earn(lines, spot.spin, false);
        Ok(())
    }

    /// A piece comes into the previews.
    pub fn add(&mut self, kind: Kind) {
        self.hand.queue.push_back(kind);
        self.bag.iter_mut().for_each(|bag| bag.remove(kind));
    }

    pub fn observation(&self) -> Option<Observation> {
        let queue = self.hand.queue.iter().skip(1).take(2 * MAX_DEPTH).copied().collect();
        Some(Observation {
            hold: self.hand.hold,
            queue,
            chain: self.chain,
            bag: self.bag.unwrap_or_default(),
            ..Observation::new(self.board, *self.hand.queue.front()?)
        })
    }
}
