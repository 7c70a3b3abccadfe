//! The graph of a review.

/// Stands under the move from which the game was lost.
const FALL: char = '×';

/// The moves that a review points out, as places among all its moves.
pub struct Landmarks {
    /// Those that mattered most, the costliest first.
    pub moments: Vec<usize>,
    /// The one from which the game was lost.
    pub fall: Option<usize>,
}

impl Landmarks {
    /// Each with its mark, the fall first. A fall that is also a moment goes by its rank.
    pub fn marked(&self) -> impl Iterator<Item = (char, usize)> {
        let fall = self.fall.filter(|fall| !self.moments.contains(fall));
        fall.map(|index| (FALL, index)).into_iter().chain(('1'..).zip(self.moments.iter().copied()))
    }

    /// Such as `2. Move 148`.
    pub(super) fn heading(mark: char, index: usize, unit: &str) -> String {
        match mark {
            FALL => format!("{FALL} {unit} {}, from which the game was lost", index + 1),
            rank => format!("{rank}. {unit} {}", index + 1),
        }
    }
}

/// The outlook in block characters. Each column shows the worst of its moves.
pub struct Graph {
    /// From the top.
    pub rows: Vec<String>,
    /// Under each of the landmarks, its mark.
    pub marks: String,
    moves: usize,
    columns: usize,
}

impl Graph {
    /// There must be an outlook.
    pub fn new(outlooks: &[f64], landmarks: &Landmarks, columns: usize, rows: usize) -> Self {
        let moves = outlooks.len();
        let eighths = |column: usize| {
            let first = column * moves / columns;
            let shown = first..((column + 1) * moves / columns).max(first + 1);
            (shown.map(|index| outlooks[index]).fold(1.0, f64::min) * (8 * rows) as f64).round() as usize
        };
        let block = |column, row: usize| {
            [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths(column).saturating_sub(8 * row).min(8)]
        };
        let rows =
            (0..rows).rev().map(|row| (0..columns).map(|column| block(column, row)).collect()).collect();
        let mut graph = Self { rows, marks: String::new(), moves, columns };
        let mark = |column| {
            landmarks
                .marked()
                .find(|&(_, index)| graph.column_of(index) == column)
                .map_or(' ', |found| found.0)
        };
        graph.marks = (0..columns).map(mark).collect();
        graph
    }

    /// With a heading and a scale.
    pub(super) fn to_text(outlooks: &[f64], landmarks: &Landmarks, unit: &str) -> String {
        let graph = Self::new(outlooks, landmarks, 72, 5);
        let rows = ["100%", "", "", "", "0%"]
            .iter()
            .zip(&graph.rows)
            .map(|(scale, row)| format!("{scale:>4} {row}\n"));
        format!(
            "\nOutlook, {unit} by {unit}\n{}{}\n",
            rows.collect::<String>(),
            format!("     {}", graph.marks).trim_end()
        )
    }

    /// The last column that shows the move with this index.
    pub fn column_of(&self, index: usize) -> usize {
        ((index + 1) * self.columns - 1) / self.moves
    }
}
