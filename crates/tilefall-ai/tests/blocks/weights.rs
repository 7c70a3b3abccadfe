use std::io::Read;

use tilefall_ai::blocks::{Effort, Tuner, WeightSet, Weights};

use crate::*;

const GOLDEN: &[u8] = include_bytes!("../golden/blocks-1.safetensors.gz");
const NARROW: Effort = Effort { depth: 2, width: 3 };

fn tuned(rounds: u8) -> Weights {
    let mut tuner = Tuner::new(Style::Sprint, 5, None);
    (0..rounds).for_each(|round| _ = tuner.round(f32::from(round) / f32::from(rounds), NARROW));
    tuner.weights()
}

fn lines_of(weights: &Weights) -> u32 {
    let (mut game, mut search) = (modern(4500, Mode::Zen), Search::default());
    play(&mut game, 200, |game| {
        let problem = Observation::of(game.state())?.problem();
        Some(
            search
                .run(weights, &problem.question(), Effort { depth: 1, width: 1 }, &|| false)
                .first()?
                .spots()[0]
                .into(),
        )
    });
    game.state().tally().lines
}

#[test]
fn tuning_learns_to_play_and_repeats_exactly() {
    let weights = tuned(15);
    assert!(lines_of(&tuned(0)) < 20 && lines_of(&weights) > 70);
    assert_eq!(tuned(2).to_bytes().unwrap(), tuned(2).to_bytes().unwrap());
}

#[test]
fn the_first_format_still_plays_gzipped_or_not() {
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(GOLDEN).read_to_end(&mut plain).unwrap();
    // Other writers put the metadata last, and may add to it.
    let end = 8 + u64::from_le_bytes(plain[..8].try_into().unwrap()) as usize;
    let mut header: serde_json::Map<_, _> = serde_json::from_slice(&plain[8..end]).unwrap();
    let about = header.shift_remove("__metadata__").unwrap()["tilefall-blocks"].take();
    header.insert(
        "__metadata__".into(),
        serde_json::json!({ "note": "n".repeat(300), "tilefall-blocks": about }),
    );
    let header = serde_json::to_vec(&header).unwrap();
    let reordered = [&(header.len() as u64).to_le_bytes(), &header[..], &plain[end..]].concat();
    for bytes in [GOLDEN, &plain, &reordered] {
        let weights = Weights::read(bytes).unwrap();
        assert!(weights.style() == Style::Sprint && lines_of(&weights) > 70);
    }
    let at = plain.windows(8).position(|word| word == b"1 sprint").unwrap();
    let newer = [&plain[..at], b"2", &plain[at + 1..]].concat();
    for (bytes, expected) in [
        (&GOLDEN[..GOLDEN.len() - 9], "cut short"),
        (&plain[..plain.len() - 1], "cut short"),
        (&newer, "version 2"),
        (b"hello", "not a file of Blocks weights"),
        (include_bytes!("../../weights/steady.safetensors.gz"), "not a file of Blocks weights"),
    ] {
        let message = Weights::read(bytes).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn each_built_in_file_is_of_its_style() {
    assert_eq!(Style::ALL.map(|style| WeightSet::built_in().of(style).style()), Style::ALL);
}
