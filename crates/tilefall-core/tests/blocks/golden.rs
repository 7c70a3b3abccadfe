use serde_json::json;
use tilefall_core::blocks::{Ending, Save};

#[path = "../support/golden.rs"]
mod files;

#[test]
fn golden_files_open_whole() {
    files::check("blocks", |text| {
        let Save { game, notes, .. } = text.parse().unwrap();
        let state = game.state();
        json!({
            "field": state.field().to_rows(),
            "queue": state.queue().iter().map(|kind| kind.name()).collect::<Vec<_>>(),
            "hold": state.hold().map(|kind| kind.name()),
            "score": state.tally().score,
            "lines": state.tally().lines,
            "level": state.level(),
            "pieces": state.tally().pieces,
            "time": state.time(),
            "result": state.ending().map(Ending::name),
            "assisted": notes.help.any(),
        })
    });
}
