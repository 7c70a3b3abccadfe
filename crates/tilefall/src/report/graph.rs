//! The graph of a review.

/// The outlook in block characters. Each column shows the worst of its moves.
pub struct Graph {
    /// From the top.
    pub rows: Vec<String>,
    /// Under each of the moves that mattered most, its rank.
    pub marks: String,
    moves: usize,
    columns: usize,
}

impl Graph {
    /// There must be an outlook. `moments` are places among them.
    pub fn new(outlooks: &[f64], moments: &[usize], columns: usize, rows: usize) -> Self {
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
            moments
                .iter()
                .zip('1'..)
                .find(|&(&index, _)| graph.column_of(index) == column)
                .map_or(' ', |found| found.1)
        };
        graph.marks = (0..columns).map(mark).collect();
        graph
    }

    /// With a heading and a scale.
    pub(super) fn to_text(outlooks: &[f64], moments: &[usize], unit: &str) -> String {
        let graph = Self::new(outlooks, moments, 72, 5);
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
