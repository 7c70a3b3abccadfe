//! A second 2048, written for clarity from the manual. It shares no code with the engine.

#[derive(Clone)]
pub struct Plain {
    pub rows: Vec<Vec<u64>>,
    pub score: u64,
    fours_in_10000: u64,
    state: u64,
}

impl Plain {
    pub fn new(rows: usize, columns: usize, fours_in_10000: u64, seed: u64) -> Self {
        let state = seed.wrapping_add(Self::INCREMENT);
        let mut game = Self { rows: vec![vec![0; columns]; rows], score: 0, fours_in_10000, state };
        game.next();
        game.spawn();
        game.spawn();
        game
    }

    const INCREMENT: u64 = 2048 * 2 + 1;

    fn next(&mut self) -> u64 {
        let old = self.state;
        self.state = old.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(Self::INCREMENT);
        ((((old >> 18) ^ old) >> 27) as u32).rotate_right((old >> 59) as u32).into()
    }

    fn below(&mut self, bound: u64) -> u64 {
        std::iter::repeat_with(|| self.next()).find(|&draw| draw >= (1 << 32) % bound).unwrap() % bound
    }

    fn spawn(&mut self) {
        let empty = self.rows.concat().iter().filter(|&&value| value == 0).count();
        let chosen = self.below(empty as u64) as usize;
        let value = if self.below(10_000) < self.fours_in_10000 { 4 } else { 2 };
        *self.rows.iter_mut().flatten().filter(|value| **value == 0).nth(chosen).unwrap() = value;
    }

    pub fn play(&mut self, direction: usize) -> bool {
        let (rows, gained) = slide(&self.rows, direction);
        let moved = rows != self.rows;
        if moved {
            self.rows = rows;
            self.score += gained;
            self.spawn();
        }
        moved
    }

    pub fn is_over(&self) -> bool {
        let stuck = |rows: &[Vec<u64>]| {
            rows.iter().all(|row| !row.contains(&0) && row.windows(2).all(|w| w[0] != w[1]))
        };
        stuck(&self.rows) && stuck(&turn_left(&self.rows))
    }
}

fn turn_left(rows: &[Vec<u64>]) -> Vec<Vec<u64>> {
    (0..rows[0].len()).rev().map(|column| rows.iter().map(|row| row[column]).collect()).collect()
}

/// Directions are 0 left, 1 up, 2 right, 3 down: the number of turns that brings that wall to the left.
pub fn slide(rows: &[Vec<u64>], direction: usize) -> (Vec<Vec<u64>>, u64) {
    let mut rows = (0..direction).fold(rows.to_vec(), |rows, _| turn_left(&rows));
    let mut gained = 0;
    for row in &mut rows {
        let length = row.len();
        row.retain(|&value| value != 0);
        let mut index = 0;
        while index + 1 < row.len() {
            if row[index] == row[index + 1] {
                row[index] += row.remove(index + 1);
                gained += row[index];
            }
            index += 1;
        }
        row.resize(length, 0);
    }
    ((direction..4).fold(rows, |rows, _| turn_left(&rows)), gained)
}
