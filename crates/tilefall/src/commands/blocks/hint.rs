use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::{Value, json};
use tilefall_ai::blocks::{Bag, Observation, PerfectClear, Search, Spot, Style};
use tilefall_core::blocks::{Game, Key, Mode, Move, Placement, Rotation, Rules, Setup, Spin, State};
use tilefall_play::{
    blocks::{PlacedPiece, coaching::whereabouts},
    words::Words,
};

use super::{bot::Thinking, fumen::Pieces};
use crate::{
    commands::Output,
    report::{blocks::picture, many},
    tbp::message::write_move,
};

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
        let mut observation = Observation::of(state).context("the first piece has no room to enter")?;
        // The dealer's own pieces are no part of the question.
        (observation.queue, observation.bag) = (start.queue[1..].to_vec(), Bag::default());
        if weights.style() == Style::Dig {
            observation.buried = state.field().garbage_rows() as u8;
        }
        let mut search = Search::default();
        let lines = self.thinking.think(&mut search, &weights, &observation);
        let clear = observation.perfect_clear(&observation.problem().choices);
        let mut firsts: Vec<_> = lines.iter().map(|line| line.spots()[0]).collect();
        firsts.sort_by_key(|&first| clear.as_ref().is_none_or(|clear| clear.first != first));
        let moves: Vec<_> =
            firsts.into_iter().filter_map(|spot| Some((spot, keys(state, spot)?))).take(MOST_MOVES).collect();

        let one_json = |(spot, keys): &(Spot, Vec<&str>)| {
            let placement = Placement::from(*spot);
            let mut one = json!(PlacedPiece::from(placement));
            one["location"] = write_move(*spot)["location"].take();
            (one["hold"], one["keys"]) = (state.takes_hold(placement).into(), json!(keys));
            one
        };
        let best = lines.first().context("the first piece has no place")?.spots();
        let plan = match &clear {
            Some(clear) => plan_of(clear, game.clone()),
            None => best.iter().take(start.queue.len()).map(|&spot| spot.into()).collect(),
        };
        let json = json!({
            "moves": moves.iter().map(one_json).collect::<Value>(),
            "plan": plan.iter().map(|&one| json!(PlacedPiece::from(one))).collect::<Value>(),
            "perfect_clear": clear.is_some(),
            "field": state.field().to_rows(),
            "style": weights.style().name(),
            "nodes": search.nodes,
        });
        let mut text = picture(state.field(), plan[0].piece);
        if clear.is_some() {
            text += &format!("\nA perfect clear is in sight, in {}.", many(plan.len() as u64, "piece"));
        }
        for (rank, &(spot, ref keys)) in (1..).zip(&moves) {
            let Placement { piece, spin } = spot.into();
            let spin = ["", ", as a mini T-spin", ", as a T-spin"][spin as usize];
            text +=
                &format!("\n{rank}. {}{spin}: {}", whereabouts(piece, &Words::default()), keys.join(", "));
        }
        self.output.print(&json, &text)
    }
}

/// Each piece of `clear`, with a spin that it can be placed with.
fn plan_of(clear: &PerfectClear, mut game: Game) -> Vec<Placement> {
    let spins = |piece| [Spin::Full, Spin::Mini, Spin::None].map(|spin| Placement { piece, spin }).to_vec();
    let ways = [vec![clear.first.into()]].into_iter().chain(clear.rest.iter().copied().map(spins));
    ways.map_while(|ways| ways.into_iter().find(|&way| game.place(way).is_some())).collect()
}

/// The fewest keys that make `spot`.
fn keys(state: &State, spot: Spot) -> Option<Vec<&'static str>> {
    let target = spot.into();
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
