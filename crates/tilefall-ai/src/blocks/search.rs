//! A beam search over the queue and hold: after each piece, only the best positions go on.

use tilefall_core::blocks::Kind;

use super::{Bag, Position, Spot, Weights, learned::Row, style::Aim};

/// No search looks further, however long the queue.
pub const MAX_DEPTH: usize = 8;

/// What is searched.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    /// The game now.
    pub position: Position,
    /// The pieces after the spare one. There must be one at least.
    pub queue: &'a [Kind],
    /// What comes after those.
    pub bag: Bag,
    /// The first placements to choose from; by default, all that a piece can reach as it enters.
    pub choices: Option<&'a [Spot]>,
}

/// How far a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// In pieces.
    pub depth: usize,
    /// How many positions go on after each.
    pub width: usize,
}

/// A way to go on.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// Its rewards, and the value of where it ends.
    pub value: f32,
    pub(super) end: Position,
    pub(super) fatal: bool,
    rewards: f32,
    spots: [Spot; MAX_DEPTH],
    length: u8,
    /// Breaks ties, so that the result does not depend on how the standard library sorts.
    serial: u32,
}

impl Line {
    /// The placements, in order.
    pub fn spots(&self) -> &[Spot] {
        &self.spots[..self.length.into()]
    }

    /// How many of them leave room to go on.
    pub(super) fn survived(&self) -> usize {
        usize::from(self.length) - usize::from(self.fatal)
    }

    fn rank(&self, other: &Self) -> std::cmp::Ordering {
        other.value.total_cmp(&self.value).then(self.serial.cmp(&other.serial))
    }
}

/// A search, whose memory is used again by the next.
#[derive(Debug, Default)]
pub struct Search {
    /// Positions valued so far.
    pub nodes: u64,
    /// Whether lines that top out after the first piece compete for the beam. On a tall stack, topping out can be
    /// valued above going on, so they would crowd out every way to survive.
    keeps_lost_lines: bool,
    beam: Vec<Line>,
    next: Vec<Line>,
    /// No line below this can get into the next beam.
    bar: f32,
    spots: Vec<Spot>,
    /// Positions met at this depth, and the rewards on the way there.
    met: Vec<(u32, f32)>,
    best: Vec<Line>,
}

/// What is the same for all lines at one depth.
struct Layer<'a> {
    weights: &'a Weights,
    aim: Aim,
    next: Kind,
    queue_sum: Row,
    worth: f32,
    width: usize,
}

impl Search {
    /// As the built-in weights were tuned with.
    pub(super) fn for_tuning() -> Self {
        Self { keeps_lost_lines: true, ..Self::default() }
    }

    /// The best line from each first placement, the best first.
    /// Once it must `hurry`, it takes only a few lines on, but still to the full depth.
    pub fn run(
        &mut self,
        weights: &Weights,
        question: &Question,
        Effort { depth, width }: Effort,
        hurry: &dyn Fn() -> bool,
    ) -> &[Line] {
        let Question { position, queue, bag, choices } = *question;
        let (aim, spots) = (weights.aim, [Spot::entering(position.spare); MAX_DEPTH]);
        let root =
            Line { value: 0.0, end: position, fatal: false, rewards: 0.0, spots, length: 0, serial: 0 };
        let (mut beam, mut worth) = (std::mem::take(&mut self.beam), 1.0);
        beam.clear();
        beam.push(root);
        self.best.clear();
        for (index, &next) in queue.iter().enumerate().take(depth.min(MAX_DEPTH)) {
            let queue_sum = weights.queue_sum(&queue[index + 1..], bag);
            // Every first placement is kept for the ranking, even if it does not go on.
            let layer =
                Layer { weights, aim, next, queue_sum, worth, width: if index == 0 { 1000 } else { width } };
            self.bar = f32::NEG_INFINITY;
            self.next.clear();
            self.met.clear();
            self.met.resize((64 * beam.len()).next_power_of_two(), (0, 0.0));
            for (count, line) in beam.iter().enumerate() {
                if count % 4 == 3 && hurry() {
                    break;
                }
                self.list(line, next, choices.filter(|_| index == 0));
                self.extend(line, &layer);
            }
            self.next.sort_unstable_by(Line::rank);
            self.next.truncate(layer.width);
            self.note_best();
            beam.clear();
            beam.extend(self.next.iter().filter(|line| !line.fatal).take(width));
            worth *= aim.discount;
        }
        self.beam = beam;
        &self.best
    }

    fn list(&mut self, line: &Line, next: Kind, choices: Option<&[Spot]>) {
        self.spots.clear();
        if let Some(choices) = choices {
            return self.spots.extend(choices);
        }
        let Position { board, spare, .. } = &line.end;
        board.placements(Spot::entering(next), &mut self.spots);
        if *spare != next {
            board.placements(Spot::entering(*spare), &mut self.spots);
        }
    }

    /// A first placement that lasted longer in the beam ranks higher.
    fn note_best(&mut self) {
        let earlier = std::mem::take(&mut self.best);
        let alive = self.next.iter().filter(|line| !line.fatal);
        for line in alive.chain(&earlier).chain(&self.next) {
            if self.best.iter().all(|known| known.spots[0] != line.spots[0]) {
                self.best.push(*line);
            }
        }
    }

    fn extend(&mut self, line: &Line, layer: &Layer) {
        crate::cpu::with_best_instructions(
            #[inline(always)]
            || self.extend_portably(line, layer),
        );
    }

    #[inline(always)]
    fn extend_portably(&mut self, line: &Line, layer: &Layer) {
        let Layer { weights, aim, worth, width, .. } = *layer;
        for &spot in &self.spots {
            let mut end = line.end;
            let step = end.play(spot, layer.next);
            if step.fatal && line.length > 0 && !self.keeps_lost_lines {
                continue;
            }
            let mut rewards = line.rewards + worth * aim.of_step(&step);
            let (fingerprint, slots) = (end.fingerprint(), self.met.len());
            let (tag, met) =
                (fingerprint as u32 | 1, &mut self.met[(fingerprint >> 36) as usize & (slots - 1)]);
            if met.0 == tag && met.1 >= rewards {
                continue;
            }
            *met = (tag, rewards);
            self.nodes += 1;
            let (future, flaws) = weights.value(&end, &layer.queue_sum);
            rewards += worth * aim.of_flaws(flaws);
            let value = rewards + worth * aim.discount * if step.fatal { aim.top_out } else { future };
            if value <= self.bar {
                continue;
            }
            let (mut spots, serial) = (line.spots, self.nodes as u32);
            spots[usize::from(line.length)] = spot;
            self.next.push(Line {
                value,
                end,
                fatal: step.fatal,
                rewards,
                spots,
                length: line.length + 1,
                serial,
            });
            if self.next.len() >= 2 * width {
                self.bar = self.next.select_nth_unstable_by(width - 1, Line::rank).1.value;
                self.next.truncate(width);
            }
        }
    }

    /// Searches ever wider until it must `hurry`, and gives the result with the best line.
    pub fn widen(&mut self, weights: &Weights, question: &Question, hurry: &dyn Fn() -> bool) -> Vec<Line> {
        /// The last takes about a second.
        const WIDTHS: [usize; 6] = [12, 48, 200, 800, 3200, 12_800];
        let mut found: Vec<Line> = Vec::new();
        for width in WIDTHS {
            let lines = self.run(weights, question, Effort { depth: MAX_DEPTH, width }, hurry);
            let merit = |lines: &[Line]| lines.first().map(|line| (line.length, line.value));
            if merit(lines) >= merit(&found) {
                found = lines.to_vec();
            }
            if hurry() {
                break;
            }
        }
        found
    }
}
