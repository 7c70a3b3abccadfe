//! The coming pieces, and the dealers that draw them.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Dealer, Kind, Rules, Setup};
use crate::random::Random;

const STREAM: u64 = 1;

/// A bag or the previews fit in it without an allocation, so that a state is quick to make, copy and read.
type Kinds = SmallVec<[Kind; 16]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queue {
    rules: Rules,
    random: Random,
    /// Never fewer than the previews.
    coming: Kinds,
    bag: Kinds,
    /// The pieces of a recording, and how many of them have been drawn.
    given: Arc<[Kind]>,
    drawn: usize,
}

impl Queue {
    pub(super) fn new(setup: &Setup) -> Self {
        let random = Random::new(setup.seed(), STREAM);
        let given = setup.recording().map(|recording| recording.pieces.clone()).unwrap_or_default();
        let coming = Kinds::from_slice(&setup.start.queue);
        let mut queue = Self { rules: setup.rules(), random, coming, bag: Kinds::new(), given, drawn: 0 };
        queue.fill(0);
        queue
    }

    pub(super) fn previews(&self) -> &[Kind] {
        &self.coming[..self.rules.previews()]
    }

    pub(super) fn bag(&self) -> &[Kind] {
        let given = self.given.get(self.drawn..self.drawn.next_multiple_of(Kind::ALL.len()));
        given.filter(|given| !given.is_empty()).unwrap_or(&self.bag)
    }

    pub(super) fn take(&mut self) -> Kind {
        self.fill(1);
        self.coming.remove(0)
    }

    fn fill(&mut self, spare: usize) {
        while self.coming.len() < self.rules.previews() + spare {
            let kind = if self.rules.is_classic() { self.roll() } else { self.draw() };
            self.coming.push(kind);
        }
    }

    /// A uniform dealer is a bag that nothing leaves.
    fn draw(&mut self) -> Kind {
        if let Some(&kind) = self.given.get(self.drawn) {
            self.drawn += 1;
            return kind;
        }
        if self.bag.is_empty() {
            self.bag.extend(self.rules.shapes().kinds());
        }
        let index = self.random.below(self.bag.len() as u32) as usize;
        if self.rules.parts().dealer == Dealer::Bag { self.bag.remove(index) } else { self.bag[index] }
    }

    /// One of eight; a repeat or the eighth is rolled again, once, among the seven.
    fn roll(&mut self) -> Kind {
        match Kind::ALL.get(self.random.below(8) as usize) {
            Some(kind) if Some(kind) != self.coming.last() => *kind,
            _ => Kind::ALL[self.random.below(7) as usize],
        }
    }
}
