//! One game between two TBP programs, on the engine's own rules. They take turns, a piece each.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde_json::{Value, json};
use tilefall_ai::{
    blocks::{Board, Spot},
    simulate::PIECE_MILLISECONDS,
};
use tilefall_core::blocks::{Event, Game, Mode, Rules, Save, Setup, Spin, State};

use super::{Program, message};

/// A bot with a stack this high that offers no move has given up a lost game.
const HOPELESS_ROWS: usize = 17;

pub enum Verdict {
    /// This side topped out.
    Lost(usize),
    /// This side broke the protocol or the rules.
    Forfeited(usize, String),
    Drawn,
}

pub struct Terms {
    pub think: Duration,
    /// For each side.
    pub most_pieces: u32,
}

/// Both sides get the pieces of `seed`. In the save, side 0 is the player.
pub fn play(programs: &mut [Program; 2], seed: u64, first: usize, terms: &Terms) -> Result<(Verdict, Save)> {
    let mut save = Save::new(Game::new(Setup::new(seed, Rules::Modern, Mode::Versus)?));
    for (side, program) in programs.iter_mut().enumerate() {
        if let Err(cause) = program.greet() {
            return Ok((Verdict::Forfeited(side, format!("{cause:#}")), save));
        }
    }
    programs.iter().for_each(|program| program.send(message::start(save.game.state())));
    let mut verdict = Verdict::Drawn;
    for side in (first..).map(|turn| turn % 2).take(2 * terms.most_pieces as usize) {
        let game =
            if side == 0 { &mut save.game } else { save.rival.as_mut().context("Versus has a rival")? };
        let turn = take_turn(&mut programs[side], game, terms.think);
        save.exchange();
        verdict = match turn {
            Ok(true) => continue,
            Ok(false) => Verdict::Lost(side),
            Err(cause) => Verdict::Forfeited(side, format!("{cause:#}")),
        };
        break;
    }
    programs.iter().for_each(|program| program.send(json!({ "type": "stop" })));
    Ok((verdict, save))
}

/// Asks a program that has been sent the start for a piece, and plays it. Says whether its game goes on.
pub fn take_turn(program: &mut Program, game: &mut Game, think: Duration) -> Result<bool> {
    game.advance(game.state().time() + PIECE_MILLISECONDS);
    if game.state().ending().is_some() {
        return Ok(false);
    }
    let (suggestion, had_hold) = (program.take_turn(think)?, game.state().hold().is_some());
    let moves = suggestion["moves"].as_array().context("its suggestion has no moves")?;
    if moves.is_empty() && game.state().field().stack().top() >= HOPELESS_ROWS {
        return Ok(false);
    }
    let (spot, events) = play_first_legal(game, moves)?;
    let state = game.state();
    if state.ending().is_some() {
        return Ok(false);
    }
    if events.iter().any(|event| matches!(event, Event::Rose(_))) {
        program.send(json!({ "type": "stop" }));
        program.send(message::start(state));
        return Ok(true);
    }
    program.send(json!({ "type": "play", "move": message::write_move(spot) }));
    let (queue, dealt) = (message::queue_of(state), if state.hold().is_some() == had_hold { 1 } else { 2 });
    queue[queue.len() - dealt..]
        .iter()
        .for_each(|piece| program.send(json!({ "type": "new_piece", "piece": piece })));
    Ok(true)
}

fn play_first_legal(game: &mut Game, moves: &[Value]) -> Result<(Spot, Vec<Event>)> {
    let (board, mut refusal) = (Board::of(game.state().field().stack()), None);
    for one in moves {
        let played = message::read_move(one).and_then(|spot| {
            let events = board.fits(spot).then(|| game.place(spot.into())).flatten();
            Ok((
                spot,
                events.ok_or_else(|| {
                    anyhow!("{} {}", message::write_move(spot), why_not(game.state(), &board, spot))
                })?,
            ))
        });
        match played {
            Ok(played) => return Ok(played),
            Err(cause) => _ = refusal.get_or_insert(cause),
        }
    }
    Err(refusal.map_or(anyhow!("it offered no move"), |cause| cause.context("it played an illegal move")))
}

fn why_not(state: &State, board: &Board, spot: Spot) -> &'static str {
    let on_offer = [state.piece().map(|piece| piece.kind()), state.hold().or(state.queue().first().copied())];
    let is_reached = |spin| state.inputs_to(Spot { spin, ..spot }.into()).is_some();
    match spot {
        _ if !board.fits(spot) => "does not fit",
        _ if board.fits(Spot { y: spot.y - 1, ..spot }) => "is in the air",
        _ if !on_offer.contains(&Some(spot.kind)) => {
            "is of neither the piece in play nor the one that hold brings"
        }
        _ if [Spin::None, Spin::Mini, Spin::Full].into_iter().any(is_reached) => "has the wrong spin",
        _ => "cannot be reached",
    }
}
