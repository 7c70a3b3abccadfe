//! The comment that gives a page its pieces: `#Q=[hold](current)next`.

use std::{collections::VecDeque, fmt};

use crate::blocks::Kind;

#[derive(Clone, Debug)]
pub(super) struct Quiz {
    pub(super) hold: Option<Kind>,
    /// The piece in play comes first.
    pub(super) queue: VecDeque<Kind>,
}

impl Quiz {
    pub(super) fn read(comment: &str) -> Option<Self> {
        let (hold, rest) = comment.strip_prefix("#Q=")?.trim_start().strip_prefix('[')?.split_once(']')?;
        let queue = Kind::read_queue(&rest.split(';').next()?.replace(['(', ')'], "")).ok()?;
        Some(Self { hold: Kind::read_queue(hold).ok()?.pop(), queue: queue.into() })
    }

    /// Uses up a piece, through hold if it must. One that was not on offer changes nothing.
    pub(super) fn place(&mut self, kind: Kind) {
        if self.queue.front() == Some(&kind) {
            self.queue.pop_front();
        } else if self.hold == Some(kind) {
            self.hold = self.queue.pop_front();
        } else if self.hold.is_none() && self.queue.get(1) == Some(&kind) {
            self.hold = self.queue.pop_front();
            self.queue.pop_front();
        }
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut names = self.queue.iter().map(|kind| kind.name());
        write!(f, "#Q=[{}]({})", self.hold.map_or("", Kind::name), names.next().unwrap_or_default())?;
        names.try_for_each(|name| f.write_str(name))
    }
}
