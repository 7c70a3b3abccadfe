//! The comment that gives a page its pieces: `#Q=[hold](current)next`.

use crate::blocks::{Hand, Kind};

pub(super) fn read(comment: &str) -> Option<Hand> {
    let (hold, rest) = comment.strip_prefix("#Q=")?.trim_start().strip_prefix('[')?.split_once(']')?;
    let queue = Kind::read_queue(&rest.split(';').next()?.replace(['(', ')'], "")).ok()?;
    Some(Hand { hold: Kind::read_queue(hold).ok()?.pop(), queue: queue.into() })
}

pub(super) fn write(Hand { hold, queue }: &Hand) -> String {
    let mut names = queue.iter().map(|kind| kind.name());
    let head = format!("#Q=[{}]({})", hold.map_or("", Kind::name), names.next().unwrap_or_default());
    names.fold(head, |comment, name| comment + name)
}
