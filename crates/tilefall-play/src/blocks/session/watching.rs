//! A session that shows an earlier moment of its game, for a replay or a review.

use tilefall_core::blocks::{Game, Playback, Save};

use super::{Session, Status};
use crate::blocks::{Figure, Outcome, Scene, Standing};

impl Session {
    /// Whether watching or reviewing it gives no edge. In a timed game that can go on, it would give time to think.
    pub fn is_free_to_study(&self) -> bool {
        self.status() == Status::Over || self.is_zen() || Standing::of(&self.save).assisted
    }

    /// Makes it [free to study](Self::is_free_to_study), at the price of counting as help.
    pub fn count_as_studied(&mut self) {
        self.save.notes.help.hint = true;
    }

    /// Shows the game as it was at `time`. With `playing`, what happened since the last call has its effects.
    pub fn watch(&mut self, time: u32, playing: bool, now: f64) -> Outcome {
        self.watch_rival(time, playing);
        let playback = self.watching.get_or_insert_with(|| Playback::new(self.save.game.clone()));
        if !playing {
            playback.seek(time);
            self.effects.clear();
            return Outcome::default();
        }
        let events = playback.advance(time);
        self.effects.note(&events, now);
        Outcome::of(&events, playback.state(), &self.options.words, false)
    }

    /// Shows the game as the piece after the first `pieces` came in.
    pub fn watch_piece(&mut self, pieces: u32) {
        let playback = self.watching.get_or_insert_with(|| Playback::new(self.save.game.clone()));
        playback.seek_piece(pieces);
        let time = playback.state().time();
        self.watch_rival(time, false);
    }

    /// The moment shown, with where its piece was `played`, and where a piece would have been `better`.
    pub fn review_scene(&self, played: &Figure, better: &Figure) -> Scene {
        let mut scene = Scene::of_field(self.state(), 0);
        scene.add_review(played, Some(better).filter(|&better| better != played));
        scene
    }

    /// A game that goes on from the moment shown. It counts as help.
    pub fn fork(&self) -> Save {
        let mut save = self.save.clone();
        save.game = self.watching.clone().map_or(save.game, Playback::into_game);
        save.rival = self.watching_rival.clone().map(Playback::into_game).or(save.rival);
        save.rival.iter_mut().for_each(|rival| rival.undo_attacks_of(&save.game));
        save.notes.help.undo = true;
        save.exchange();
        save
    }

    fn watch_rival(&mut self, time: u32, playing: bool) {
        let Some(rival) = &self.save.rival else { return };
        let playback = self.watching_rival.get_or_insert_with(|| Playback::new(Game::clone(rival)));
        if playing { _ = playback.advance(time) } else { playback.seek(time) }
    }
}
