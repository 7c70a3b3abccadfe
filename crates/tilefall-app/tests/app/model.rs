//! Tabs that play at random on storage that fills up, fails and is cut off, against a list of what must not be lost.

use pollster::block_on;
use tilefall_app::{Event, Key, Link, Opening, Standing, records::Records};
use tilefall_core::{merge::Save, random::Random};

use crate::browser::{Browser, Tab, play};

const QUERIES: [&str; 4] = ["size=2", "size=2x3", "size=3", "size=2x3&seed=7&beat=40"];

/// Whether `later` is `earlier`, or that game played on.
fn continues(later: &Save, earlier: &Save) -> bool {
    later.game.setup() == earlier.game.setup() && later.game.history().starts_with(earlier.game.history())
}

struct Player {
    tab: Tab,
    /// What it has played while it was told that storage fails.
    at_risk: Vec<Save>,
}

struct Model {
    browser: Browser,
    players: Vec<Player>,
    /// Each was played in a tab that then had no trouble to tell of.
    promised: Vec<Save>,
    random: Random,
    /// How often a game forked, a tab caught up, and a tab was in trouble.
    seen: [usize; 3],
}

impl Model {
    fn below(&mut self, bound: usize) -> usize {
        self.random.below(bound as u32) as usize
    }

    fn step(&mut self) {
        let (index, query, choice) = (self.below(3), QUERIES[self.below(QUERIES.len())], self.below(4));
        let (fault, action) = (self.below(20), self.below(20));
        // From some change on, a tab that crashes makes no other.
        let failures = [u64::MAX << self.below(4), self.below(256) as u64, self.below(256) as u64];
        self.browser.0.failures.set(failures.get(fault).copied().unwrap_or(0));
        self.browser.0.is_full.set(self.browser.0.is_full.get() != (fault == 3));

        let Player { tab, at_risk } = &mut self.players[index];
        let before = tab.session().save().clone();
        match action {
            0 => tab.restart(),
            1 => tab.go_back(),
            2 => {
                block_on(tab.profile().games.recall_slot(
                    tilefall_app::GameKind::Merge,
                    &Link::<tilefall_play::merge::Session>::read(query).unwrap().request.to_string(),
                ));
                tab.reopen_with(Opening::Resume(Link::read(query).unwrap()));
            }
            3 | 4 => block_on(tab.profile().games.tidy(true, tab.trouble().is_some())),
            5..=8 => {
                let has_moved_on = tab.catch_up();
                assert_eq!(has_moved_on, *tab.session().save() != before, "a board is never replaced untold");
                assert!(continues(tab.session().save(), &before));
                self.seen[1] += usize::from(has_moved_on);
            }
            _ if before.game.is_over() => tab.restart(),
            _ => {
                // The tab may be stale: it has not looked at what the others did.
                play(tab, choice);
                assert!(continues(tab.session().save(), &before));
                at_risk.push(tab.session().save().clone());
            }
        }
        self.seen[0] += usize::from(tab.take_events().contains(&Event::Forked));
        self.seen[2] += usize::from(tab.trouble().is_some());
        if tab.trouble().is_none() {
            self.promise(index);
        }
        self.browser.0.failures.set(0);
        if fault == 0 {
            self.players[index] = Player { tab: self.browser.open(query), at_risk: Vec::new() };
        }
    }

    fn promise(&mut self, index: usize) {
        for save in std::mem::take(&mut self.players[index].at_risk) {
            self.promised.retain(|earlier| !continues(&save, earlier));
            self.promised.push(save);
        }
    }

    fn check(&self, context: &str) {
        let stored: Vec<Save> = self.browser.games().iter().map(|text| text.parse().unwrap()).collect();
        let records = Records::read(&self.browser.text(&Key::Records)).value;
        for save in &self.promised {
            assert!(
                stored.iter().any(|other| continues(other, save)),
                "{context}: this game is lost:\n{save}"
            );
            let standing = Standing::of_merge(save);
            assert!(standing.record(&records) >= standing.result, "{context}: this best is lost:\n{save}");
        }
    }
}

#[test]
fn no_game_and_no_best_is_lost_whatever_tabs_and_storage_do() {
    let mut seen = [0; 3];
    for seed in 0..40 {
        let browser = Browser::default();
        let players = (0..3).map(|_| Player { tab: browser.open(QUERIES[1]), at_risk: Vec::new() }).collect();
        let mut model = Model { browser, players, promised: Vec::new(), random: Random::new(seed, 0), seen };
        for step in 0..250 {
            model.step();
            model.check(&format!("seed {seed}, step {step}"));
        }
        // Once there is room, all that the open tabs still hold is stored too.
        model.browser.0.is_full.set(false);
        for index in 0..3 {
            model.players[index].tab.flush();
            assert_eq!(model.players[index].tab.trouble(), None);
            model.promise(index);
        }
        model.check(&format!("seed {seed}, at the end"));
        seen = model.seen;
    }
    assert!(seen.iter().all(|&count| count > 30), "the model must meet each case: {seen:?}");
}
