//! The attacks that a player receives: how they wait, are cancelled, and rise.

use std::collections::{BTreeSet, VecDeque};

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{ImportError, TETRIO, options::GarbageRules, parse, random::Random};

/// Far more than can wait in a real game.
const MOST_ATTACKS: usize = 200;

/// A message from the server. The old layout has the part that matters one level deeper, and its `cid` outside.
#[derive(Deserialize)]
struct Message<'a> {
    id: Option<u64>,
    #[serde(rename = "type")]
    kind: Option<&'a str>,
    cid: Option<u64>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Interaction<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(default)]
    amt: u8,
    column: Option<u8>,
    cid: Option<u64>,
    /// The sender.
    gameid: Option<u64>,
    /// The last of our attacks that the sender had seen.
    ackiid: Option<usize>,
}

struct Attack {
    name: [Option<u64>; 2],
    rows: u32,
    /// Only old messages name it.
    hole: Option<u8>,
    /// The frame from which it can rise, once it is confirmed.
    ready_at: Option<u32>,
}

pub(super) struct Garbage {
    pub(super) rules: GarbageRules,
    random: Random,
    columns: usize,
    waiting: VecDeque<Attack>,
    seen: BTreeSet<u64>,
    /// The rows of our own attacks that no message has acknowledged, and how many came before those.
    unseen: VecDeque<u32>,
    acknowledged: usize,
    sent: u32,
    hole: Option<u8>,
    /// The hole has been drawn for the next row already.
    is_drawn: bool,
}

impl Garbage {
    pub(super) fn new(rules: GarbageRules, seed: i64, columns: usize) -> Self {
        let (waiting, seen, unseen, acknowledged, sent, hole, is_drawn) = Default::default();
        Self {
            rules,
            random: Random::new(seed),
            columns,
            waiting,
            seen,
            unseen,
            acknowledged,
            sent,
            hole,
            is_drawn,
        }
    }

    pub(super) fn waiting_rows(&self) -> u32 {
        self.waiting.iter().map(|attack| attack.rows).sum()
    }

    pub(super) fn receive(&mut self, json: &str, frame: u32) -> Result<(), ImportError> {
        let mut message: Message = parse(json)?;
        if message.id.is_some_and(|id| !self.seen.insert(id)) {
            return Ok(());
        }
        if let (Some("ige"), Some(inner)) = (message.kind, message.data) {
            message = parse(inner.get())?;
        }
        let (Some(kind @ ("interaction" | "interaction_confirm")), Some(data)) = (message.kind, message.data)
        else {
            return Ok(());
        };
        let interaction: Interaction = parse(data.get())?;
        let name = [interaction.cid.or(message.cid), interaction.gameid];
        if interaction.kind != "garbage" {
            return Ok(());
        } else if kind == "interaction" {
            let rows = self.after_crossing(interaction.amt.into(), interaction.ackiid);
            self.waiting.extend((rows > 0).then_some(Attack {
                name,
                rows,
                hole: interaction.column,
                ready_at: None,
            }));
        } else if let Some(attack) =
            self.waiting.iter_mut().find(|attack| attack.name == name && attack.ready_at.is_none())
        {
            attack.ready_at = Some(frame.saturating_add(self.rules.delay));
        }
        if self.waiting.len() > MOST_ATTACKS {
            return Err(TETRIO.past_limit(format!("{MOST_ATTACKS} attacks that wait")));
        }
        if interaction.column.is_some_and(|hole| usize::from(hole) >= self.columns) {
            return Err(TETRIO.damaged("a row of garbage has its hole outside the field"));
        }
        Ok(())
    }

    /// Our attacks that the sender had not seen crossed this one on the way.
    fn after_crossing(&mut self, mut rows: u32, seen: Option<usize>) -> u32 {
        let Some(seen) = seen.filter(|_| self.rules.cancels_crossing) else { return rows };
        let count = seen.saturating_sub(self.acknowledged).min(self.unseen.len());
        self.unseen.drain(..count);
        self.acknowledged += count;
        for own in self.unseen.iter_mut().take(MOST_ATTACKS) {
            let cancelled = rows.min(*own);
            (*own, rows) = (*own - cancelled, rows - cancelled);
        }
        rows
    }

    /// Cancels waiting rows with an attack of ours, and sends the rest. `pieces` had locked before it.
    pub(super) fn attack(&mut self, rows: u32, pieces: u32) {
        let is_doubled = pieces < self.rules.opener_pieces && self.waiting_rows() >= self.sent;
        let cancelled = (rows * if is_doubled { 2 } else { 1 }).min(self.waiting_rows());
        (0..cancelled).for_each(|_| self.use_row());
        let left = rows.saturating_sub(cancelled);
        self.sent += left;
        self.unseen.extend(Some(left).filter(|&left| left > 0));
    }

    /// The holes of the rows that rise at `frame`.
    pub(super) fn rise(&mut self, frame: u32) -> Vec<u8> {
        self.waiting.make_contiguous().sort_by_key(|attack| attack.ready_at.unwrap_or(u32::MAX));
        let mut holes = Vec::new();
        while holes.len() < self.rules.most_rows as usize
            && let Some(attack) =
                self.waiting.front().filter(|attack| attack.ready_at.is_some_and(|ready| ready <= frame))
        {
            let named = attack.hole;
            if (self.hole.is_none() || self.random.fraction() < self.rules.change_within) && !self.is_drawn {
                self.draw_hole();
            }
            holes.extend(named.or(self.hole));
            self.is_drawn = false;
            self.use_row();
        }
        holes
    }

    /// Of the oldest attack.
    fn use_row(&mut self) {
        self.waiting.front_mut().into_iter().for_each(|attack| attack.rows -= 1);
        if self.waiting.front().is_some_and(|attack| attack.rows == 0) {
            self.waiting.pop_front();
            if self.random.fraction() < self.rules.change_between {
                self.draw_hole();
            }
        }
    }

    fn draw_hole(&mut self) {
        (self.hole, self.is_drawn) = (Some(self.random.below(self.columns) as u8), true);
    }
}
