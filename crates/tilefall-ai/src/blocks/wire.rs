//! Bytes for the way between the page and its worker. They are never stored.

use tilefall_core::blocks::{Chain, Kind, Spin};

use super::{Bag, Board, Query, Sight, Spot, Style};

impl Query {
    /// On its way there.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.sight.to_bytes();
        bytes.extend_from_slice(&[self.style as u8, self.level as u8]);
        bytes
    }

    /// Undoes [`Self::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (sight, &[style, level]) = bytes.split_last_chunk()?;
        Some(Self {
            sight: Sight::from_bytes(sight)?,
            style: *Style::ALL.get(usize::from(style))?,
            level: level.into(),
        })
    }
}

impl Sight {
    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.piece.to_bytes().to_vec();
        let Self { hold, can_hold, bag, chain, waiting, buried, falls_at_once, .. } = *self;
        let (hold, streak) = (hold.map_or(u8::MAX, |kind| kind as u8), chain.streak as u8);
        bytes.extend_from_slice(&[
            hold,
            can_hold.into(),
            bag.0,
            streak,
            chain.hard.into(),
            waiting,
            buried,
            falls_at_once.into(),
        ]);
        bytes.extend_from_slice(bytemuck::cast_slice(&self.board.0));
        self.queue.iter().for_each(|&kind| bytes.push(kind as u8));
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (piece, rest) = bytes.split_first_chunk()?;
        let (&[hold, can_hold, bag, streak, hard, waiting, buried, falls_at_once], rest) =
            rest.split_first_chunk()?;
        let (board, queue) = rest.split_at_checked(size_of::<Board>())?;
        let kind = |number: u8| Kind::ALL.get(usize::from(number)).copied();
        Some(Self {
            board: Board(bytemuck::pod_read_unaligned(board)),
            piece: Spot::from_bytes(*piece)?,
            hold: kind(hold),
            can_hold: can_hold != 0,
            queue: queue.iter().copied().map(kind).collect::<Option<_>>()?,
            bag: Bag(bag),
            chain: Chain { streak: streak.into(), hard: hard != 0 },
            waiting,
            buried,
            falls_at_once: falls_at_once != 0,
        })
    }
}

impl Spot {
    /// An answer, on its way back.
    pub fn to_bytes(self) -> [u8; 5] {
        [self.kind as u8, self.facing, self.x as u8, self.y as u8, self.spin as u8]
    }

    /// Undoes [`Self::to_bytes`].
    pub fn from_bytes([kind, facing, x, y, spin]: [u8; 5]) -> Option<Self> {
        let (kind, spin) =
            (Kind::ALL.get(usize::from(kind))?, [Spin::None, Spin::Mini, Spin::Full].get(usize::from(spin))?);
        Some(Self { kind: *kind, facing, x: x as i8, y: y as i8, spin: *spin })
    }
}
