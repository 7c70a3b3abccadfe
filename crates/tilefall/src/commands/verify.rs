use anyhow::{Result, bail};
use clap::Args;
use serde_json::{Value, json};
use tilefall_core::{AnySave, blocks, merge, text};

use super::{Output, game_file::GameFile};
use crate::io::output::say;

/// Play a replay or save again, and check the result that it claims
///
/// Valid means a legal game with that result, not that a person played it.
#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    game: GameFile,
    #[command(flatten)]
    output: Output,
}

impl Verify {
    pub fn run(self) -> Result<()> {
        match self.game.read() {
            Ok(save) => {
                let (json, text) = report(&save)?;
                self.output.print(&json, &text)
            }
            Err(error) => {
                if self.output.json {
                    say(&json!({ "valid": false, "game": null, "score": null, "error": format!("{error:#}") }).to_string())?;
                }
                Err(error)
            }
        }
    }
}

fn report(save: &AnySave) -> Result<(Value, String)> {
    let ((mut json, mut text), origin, notes) = match save {
        AnySave::Merge(save) => (report_merge(save), save.game.origin(), save.notes),
        AnySave::Blocks(save) => (report_blocks(save), save.game.origin(), save.notes),
        _ => bail!("this game is not known"),
    };
    if let Some(origin) = origin {
        json["origin"] = json!(origin);
        text += &format!(", from {}", origin.program);
    }
    if let Some(players) = notes.players {
        json["match"] = json!({ "players": players, "place": notes.place });
        text += &format!(", in a match of {players}");
        text.extend(notes.place.map(|place| format!(", place {place}")));
    }
    Ok((json, text))
}

fn report_merge(merge::Save { game, notes, .. }: &merge::Save) -> (Value, String) {
    let (size, score, moves, largest) =
        (game.board().size(), game.score(), game.moves(), game.board().largest());
    let (assisted, given_start) = (notes.help.any(), game.setup().start().is_some());
    let json = json!({
        "valid": true,
        "game": "2048",
        "score": score,
        "moves": moves,
        "board": game.board().to_rows(),
        "won": game.is_won(),
        "over": game.is_over(),
        "assisted": assisted,
        "given_start": given_start,
    });
    let text = format!("Valid: 2048 on {size}, score {score}, moves {moves}, largest tile {largest}");
    let facts = [
        (game.is_won(), "won"),
        (game.is_over(), "over"),
        (assisted, "assisted"),
        (given_start, "from a given board"),
    ];
    (json, with_facts(text, &facts))
}

fn report_blocks(save: &blocks::Save) -> (Value, String) {
    let (setup, state) = (save.game.setup(), save.game.state());
    let blocks::Tally { score, lines, pieces, .. } = *state.tally();
    let (rules, mode) = (setup.rules().name(), setup.mode().name());
    let result = state.ending().map_or("unfinished", blocks::Ending::name);
    let (assisted, given_start) = (save.notes.help.any(), setup.start().is_some());
    // Such rows can be cleared for lines, so they may be a head start too.
    let given_garbage = save.rival.is_none() && save.notes.players.is_none() && state.tally().received > 0;
    let json = json!({
        "valid": true,
        "game": "blocks",
        "score": score,
        "rules": rules,
        "mode": mode,
        "lines": lines,
        "level": state.level(),
        "pieces": pieces,
        "time_ms": state.time(),
        "result": result,
        "won": state.ending().is_some_and(blocks::Ending::is_win),
        "over": state.ending().is_some(),
        "assisted": assisted,
        "given_start": given_start,
        "given_garbage": given_garbage,
    });
    let time = text::show_time(state.time());
    let text = format!(
        "Valid: Blocks, {rules} {mode}, score {score}, lines {lines}, pieces {pieces}, time {time}, {result}"
    );
    (
        json,
        with_facts(
            text,
            &[
                (assisted, "assisted"),
                (given_start, "from a given position"),
                (given_garbage, "with garbage that no opponent sent"),
            ],
        ),
    )
}

fn with_facts(text: String, facts: &[(bool, &str)]) -> String {
    facts.iter().filter(|(holds, _)| *holds).fold(text, |text, (_, fact)| text + ", " + fact)
}
