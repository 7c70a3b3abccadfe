//! The comment that gives a page its pieces: `#Q=[hold](current)next`. After a `;` another may follow, for when those
//! are used up.

use crate::blocks::{Hand, Kind};

#[derive(Clone)]
pub(super) struct Quiz {
    pub(super) hand: Hand,
    /// The next one last.
    later: Vec<Hand>,
}

impl Quiz {
    pub(super) fn read(comment: &str) -> Option<Self> {
        let mut later: Vec<_> = comment.split(';').map_while(read_hand).collect();
        later.reverse();
        Self { hand: later.pop()?, later }.with_a_piece_in_play()
    }

    /// What is left once a piece of this kind has been placed.
    pub(super) fn after(mut self, kind: Kind) -> Option<Self> {
        self.hand.take(kind);
        self.with_a_piece_in_play()
    }

    /// When the queue has run out, the piece in hold is played, and then the next quiz.
    fn with_a_piece_in_play(mut self) -> Option<Self> {
        while self.hand.queue.is_empty() {
            match self.hand.hold.take() {
                Some(held) => self.hand.queue.push_back(held),
                None => self.hand = self.later.pop()?,
            }
        }
        Some(self)
    }
}

fn read_hand(comment: &str) -> Option<Hand> {
    let (hold, rest) =
        comment.trim_start().strip_prefix("#Q=")?.trim_start().strip_prefix('[')?.split_once(']')?;
    let pieces = rest.replacen(['(', ')'], "", 2);
    // If words follow, the pieces are the capitals that come first.
    let capitals = pieces.trim_start().split(|c| !"IOTSZJL".contains(c)).next()?;
    let queue = Kind::read_queue(&pieces).or_else(|_| Kind::read_queue(capitals)).ok()?;
    Some(Hand { hold: Kind::read_queue(hold).ok()?.pop(), queue: queue.into() })
}

pub(super) fn write(Hand { hold, queue }: &Hand) -> String {
    let mut names = queue.iter().map(|kind| kind.name());
    let head = format!("#Q=[{}]({})", hold.map_or("", Kind::name), names.next().unwrap_or_default());
    names.fold(head, |comment, name| comment + name)
}
