//! The splits of the player's best race of each kind. They are kept, as that game may be deleted.

use tilefall_core::blocks::Save;
use tilefall_play::blocks::SplitTimes;

use super::Topic;
use crate::{GameKind, Profile, Standing, Storage};

impl<S: Storage> Profile<S> {
    /// Those of the best time among unaided games like one with this `standing`. They are all 0 if that game is gone.
    pub async fn splits_to_beat(&self, standing: &Standing) -> SplitTimes {
        let category = standing.unaided_category();
        let Some(best) = self.records().get(standing.measure, category).filter(|_| standing.is_timed())
        else {
            return SplitTimes::default();
        };
        let name = category.replace(' ', "-");
        if let Some([_, time, times @ ..]) =
            self.progress().get::<{ 2 + SplitTimes::MOST }>(Topic::Splits, &name)
            && time == best
        {
            return SplitTimes(times.map(|time| time as u32));
        }
        let best_game = self.best_game(GameKind::Blocks, standing).await;
        let save = best_game.and_then(|game| game.text.parse::<Save>().ok());
        let times = save.map(|save| SplitTimes::of(&save.game)).unwrap_or_default();
        let numbers: Vec<_> = [best].into_iter().chain(times.0.map(u64::from)).collect();
        self.change_progress(|progress| {
            progress.update(Topic::Splits, &name, (self.games.system.seconds)(), &numbers)
        });
        times
    }
}
