use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::{Value, json};
use tilefall_ai::blocks::{Bag, Line, Observation, Search, Style};
use tilefall_core::blocks::{Game, Key, Mode, Move, Placement, Rotation, Rules, Setup, State};
use tilefall_play::{
    blocks::{PlacedPiece, coaching::whereabouts},
    words::Words,
};

use super::{bot::Thinking, fumen::Pieces};
use crate::{commands::Output, report::blocks::picture, tbp::message::write_move};

const MOST_MOVES: usize = 5;

/// Ask the bot where a piece should go. Its style is versus
#[derive(Args)]
#[command(after_help = "Examples:
  tilefall blocks hint v115@HhB8HeA8CeH8AeG8JeAgH --queue TIO
  tilefall blocks hint position.txt --queue SZL --hold I --style clean --json")]
pub struct Hint {
    /// A fumen, bare or in a URL; or a file with one, or - for standard input
    fumen: String,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    output: Output,
}

impl Hint {
    pub fn run(self) -> Result<()> {
        let start = self.pieces.start(&self.fumen)?;
        ensure!(!start.queue.is_empty(), "the fumen names no piece; give --queue, such as --queue TIO");
        let game = Game::new(Setup::new(0, Rules::Modern, Mode::Zen)?.with_start(start.clone())?);
        let (state, weights) = (game.state(), self.thinking.options.weights(Style::Versus)?);
        let mut observation =
            Observation::of(&game, state).context("the first piece has no room to enter")?;
        // The dealer's own pieces are no part of the question.
        (observation.queue, observation.bag) = (start.queue[1..].to_vec(), Bag::default());
        if weights.style() == Style::Dig {
            observation.buried = state.field().garbage_rows() as u8;
        }
        let mut search = Search::default();
        let lines = self.thinking.think(&mut search, &weights, &observation);
        let moves: Vec<_> =
            lines.iter().filter_map(|line| Some((line, keys(state, line)?))).take(MOST_MOVES).collect();

        let one_json = |(line, keys): &(&Line, Vec<&str>)| {
            let (spot, placement) = (line.spots()[0], Placement::from(line.spots()[0]));
            let mut one = json!(PlacedPiece::from(placement));
            one["location"] = write_move(spot)["location"].take();
            (one["hold"], one["keys"]) = (state.takes_hold(placement).into(), json!(keys));
            one
        };
        let plan = &lines.first().context("the first piece has no place")?.spots()
            [..lines[0].spots().len().min(start.queue.len())];
        let json = json!({
            "moves": moves.iter().map(one_json).collect::<Value>(),
            "plan": plan.iter().map(|&spot| json!(PlacedPiece::from(Placement::from(spot)))).collect::<Value>(),
            "field": state.field().to_rows(),
            "style": weights.style().name(),
            "nodes": search.nodes,
        });
        let mut text = picture(state.field(), Placement::from(plan[0]).piece);
        for (rank, (line, keys)) in (1..).zip(&moves) {
            let Placement { piece, spin } = line.spots()[0].into();
            let spin = ["", ", as a mini T-spin", ", as a T-spin"][spin as usize];
            text +=
                &format!("\n{rank}. {}{spin}: {}", whereabouts(piece, &Words::default()), keys.join(", "));
        }
        self.output.print(&json, &text)
    }
}

/// The fewest keys for the first placement of `line`.
fn keys(state: &State, line: &Line) -> Option<Vec<&'static str>> {
    let target = line.spots()[0].into();
    let name = |key| match key {
        Key::Turn(Rotation::Left) => "turn-left",
        Key::Turn(_) => "turn-right",
        Key::Tap(Move::Left) => "left",
        Key::Tap(Move::Right) => "right",
        Key::Tap(Move::Down) => "down",
        Key::Held(Move::Left) => "far-left",
        Key::Held(Move::Right) => "far-right",
        Key::Held(Move::Down) => "far-down",
    };
    let steering = state.route(target, Key::ALL)?.into_iter().map(name);
    Some(
        state.takes_hold(target).then_some("hold").into_iter().chain(steering).chain(["hard-drop"]).collect(),
    )
}
