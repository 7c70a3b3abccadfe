//! A review of either game as lines of text.

pub mod blocks;
mod graph;
pub mod merge;

pub use graph::{Graph, Landmarks};
use indicatif::{ProgressBar, ProgressStyle};
use tilefall_ai::Grade;
use tilefall_play::words::grouped;

/// Takes each `step` of a review of `count` things of this `unit`, with a progress bar.
fn work(count: usize, unit: &str, mut step: impl FnMut() -> bool) {
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {{pos}}/{{len}} {unit}s"));
    let bar = ProgressBar::new(count as u64).with_style(style.unwrap_or(ProgressStyle::default_bar()));
    while step() {
        bar.inc(1);
    }
    bar.finish_and_clear();
}

/// Such as `1 piece` or `1,200 moves`.
pub fn many(count: u64, thing: &str) -> String {
    format!("{} {thing}{}", grouped(count), if count == 1 { "" } else { "s" })
}

fn counts(count: impl Fn(Grade) -> usize, grades: &[Grade]) -> String {
    let counts: Vec<_> =
        grades.iter().map(|&grade| format!("{} {}", grade.name(), grouped(count(grade) as u64))).collect();
    counts.join(", ")
}

/// A lesson's sentence, and the numbers of the `moves` that show it.
fn lesson(rank: usize, sentence: &str, units: &str, moves: &[usize], example: usize) -> String {
    const LISTED: usize = 12;
    let numbers: Vec<_> = moves.iter().take(LISTED).map(|index| (index + 1).to_string()).collect();
    let more = if moves.len() > LISTED { " and more" } else { "" };
    format!(
        "Lesson {rank}. {sentence}\n  {units} {}{more}; the clearest is {}.",
        numbers.join(", "),
        example + 1
    )
}
