//! Watching a game again.

use super::{Event, Game, State};

/// A game, shown at any moment from its start to where it stands.
///
/// ```
/// use tilefall_core::blocks::{Game, Input, Mode, Playback, Rules, Setup};
///
/// let mut game = Game::new(Setup::new(7, Rules::Modern, Mode::Sprint)?);
/// game.play(400, Input::HardDrop);
/// game.play(900, Input::HardDrop);
/// let mut playback = Playback::new(game);
/// playback.seek(500);
/// assert_eq!(playback.state().tally().pieces, 1);
/// # Ok::<(), tilefall_core::ValueError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    state: State,
    /// How many inputs have been shown.
    shown: usize,
}

impl Playback {
    /// Starts before the first input.
    pub fn new(game: Game) -> Self {
        Self { state: game.state_after(0), game, shown: 0 }
    }

    /// The whole game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moment shown.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Plays on to `time`, or to where the game stands, and gives what happened on the way.
    pub fn advance(&mut self, time: u32) -> Vec<Event> {
        let (time, mut events) = (time.min(self.game.state().time()), Vec::new());
        for &(at, input) in self.game.history()[self.shown..].iter().take_while(|&&(at, _)| at <= time) {
            self.state.advance(at, &mut events);
            self.state.apply(input, &mut events);
            self.shown += 1;
        }
        self.state.advance(time, &mut events);
        events
    }

    /// Jumps to `time`, earlier or later.
    pub fn seek(&mut self, time: u32) {
        self.shown = self.game.history().partition_point(|&(at, _)| at <= time);
        self.state = self.game.state_after(self.shown);
        self.advance(time);
    }

    /// Jumps to the moment at which `pieces` pieces had locked, and the next one was there to be played.
    pub fn seek_piece(&mut self, pieces: u32) {
        self.shown = self.game.inputs_before(pieces);
        self.state = self.game.state_after(self.shown);
        while (self.state.tally().pieces < pieces || self.state.piece().is_none()) && self.step().is_some() {}
    }

    /// Plays on to the next input, or the next thing that happens by itself. `None` at the end.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn step(&mut self) -> Option<Vec<Event>> {
        let (next, mut events) = (self.game.history().get(self.shown), Vec::new());
        let until = next.map_or(self.game.state().time(), |&(time, _)| time);
        if let Some(time) = self.state.next_change().filter(|&time| time <= until) {
            self.state.advance(time, &mut events);
        } else {
            let &(time, input) = next?;
            self.state.advance(time, &mut events);
            self.state.apply(input, &mut events);
            self.shown += 1;
        }
        Some(events)
    }

    /// The game up to the moment shown, to be played on from there.
    pub fn into_game(mut self) -> Game {
        self.game.rewind(self.shown, self.state.time());
        self.game
    }
}
