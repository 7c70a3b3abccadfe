//! The menu: a list to choose from, in which some lines have variants.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use ratatui::{
    buffer::Buffer,
    crossterm::event::{KeyCode, KeyEvent, KeyEventKind},
    layout::Size,
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};
use tilefall_core::{
    AnySave,
    blocks::{Mode, Rules},
};
use tilefall_play::{Options, blocks, colour::Theme, merge};

use super::{
    BlocksScreen, Flow, MergeScreen, ReplayScreen, Screen, Terminal, keys, palette::Palette, panel, past,
};
use crate::{blocks_table::BlocksTable, merge_table::MergeTable, opening::Opening, store::Store, system};

const WIDTH: u16 = 56;

#[derive(Clone)]
enum Choice {
    Merge(String),
    Blocks(String),
    PastGames,
    Past(PathBuf),
    Leave,
}

struct Item {
    name: String,
    /// Each with what it is called.
    variants: Vec<(String, Choice)>,
    variant: usize,
}

fn item(name: &str, variants: impl IntoIterator<Item = (String, Choice)>) -> Item {
    Item { name: name.into(), variants: variants.into_iter().collect(), variant: 0 }
}

struct Menu {
    items: Vec<Item>,
    selected: usize,
    help: &'static str,
    /// The choice, and whether to watch it.
    chosen: Option<(Choice, bool)>,
    trouble: Option<String>,
    /// The last key was pressed with [`past::PAUSED`] on the screen.
    was_warned: bool,
}

impl Menu {
    fn new(items: Vec<Item>, help: &'static str) -> Self {
        Self { items, selected: 0, help, chosen: None, trouble: None, was_warned: false }
    }

    fn main() -> Self {
        let blocks = |about: &str, query: &str| (about.to_owned(), Choice::Blocks(query.into()));
        let daily = format!("daily={}", system::today());
        let levels = |query: &str, range: std::ops::RangeInclusive<u32>| -> Vec<_> {
            range
                .map(|level| blocks(&format!("from level {level}"), &format!("{query}&level={level}")))
                .collect()
        };
        let sizes = [4, 5, 6, 7, 8, 2, 3]
            .map(|side| (format!("{side}×{side}"), Choice::Merge(format!("size={side}"))));
        let customs = [
            ("6×12", "field=6x12"),
            ("six odd pieces", "pieces=six"),
            ("20×40", "field=20x40"),
            ("no bags", "dealer=uniform"),
        ];
        let items = vec![
            item("2048", sizes),
            item("2048 daily", [("the same tiles for all".into(), Choice::Merge(daily.clone()))]),
            item("Blocks: Marathon", levels("mode=marathon", Rules::Modern.levels())),
            item("Blocks: Endless", levels("mode=endless", Rules::Modern.levels())),
            item("Blocks: Sprint", [blocks("40 lines against the clock", "mode=sprint")]),
            item("Blocks: Ultra", [blocks("two minutes", "mode=ultra")]),
            item(
                "Blocks: Dig",
                [10, 18, 100].map(|rows| blocks(&format!("{rows} rows"), &format!("mode=dig-{rows}"))),
            ),
            item(
                "Blocks: Versus",
                (1..=Mode::VERSUS_LEVELS).map(|level| {
                    blocks(&format!("the bot at level {level}"), &format!("mode=versus&level={level}"))
                }),
            ),
            item("Blocks: Zen", [blocks("no gravity, with undo", "mode=zen")]),
            item("Blocks: Classic", levels("mode=classic", Rules::Classic.levels())),
            item("Blocks: Custom", customs.map(|(about, query)| blocks(about, query))),
            item("Blocks daily", [blocks("the same pieces for all", &daily)]),
            item("Past games", [(String::new(), Choice::PastGames)]),
            item("Quit", [(String::new(), Choice::Leave)]),
        ];
        Self::new(items, "↑ ↓ choose   ← → change   Enter play   Q quit")
    }

    fn past_games(store: &Store) -> Self {
        let row = |path| item("", [(String::new(), Choice::Past(path))]);
        let mut items: Vec<_> = store.games("").into_iter().map(row).collect();
        items.push(item(
            "Back",
            [(if items.is_empty() { "games that you play are kept here" } else { "" }.into(), Choice::Leave)],
        ));
        Self::new(items, "↑ ↓ choose   Enter play on   W watch   Q back")
    }
}

impl Screen for Menu {
    fn key(&mut self, key: KeyEvent, _: f64) -> Flow {
        let count = self.items.len();
        let item = &mut self.items[self.selected];
        let variants = item.variants.len();
        self.was_warned = self.trouble.take().is_some_and(|trouble| trouble == past::PAUSED);
        match key.code {
            _ if key.kind == KeyEventKind::Release => {}
            KeyCode::Up | KeyCode::Char('k') => self.selected = (self.selected + count - 1) % count,
            KeyCode::Down | KeyCode::Char('j') => self.selected = (self.selected + 1) % count,
            KeyCode::Left | KeyCode::Char('h') => item.variant = (item.variant + variants - 1) % variants,
            KeyCode::Right | KeyCode::Char('l') => item.variant = (item.variant + 1) % variants,
            KeyCode::Enter | KeyCode::Char(' ' | 'w') => {
                self.chosen = Some((item.variants[item.variant].1.clone(), keys::is_letter(key, 'w')));
                return Flow::Leave;
            }
            code if code == KeyCode::Esc || keys::is_letter(key, 'q') => return Flow::Leave,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&mut self, buffer: &mut Buffer, palette: &Palette, _: f64) -> Result<bool, Size> {
        let stage = panel::stage(buffer);
        if stage.width < WIDTH || stage.height < 9 {
            return Err(Size::new(WIDTH, 10));
        }
        let tiles = |row: &dyn Fn(char) -> String| {
            let tile = |(letter, step)| {
                [Span::styled(row(letter), palette.bold(merge::fill(Theme::Dark, step))), " ".into()]
            };
            Line::from_iter("TILEFALL".chars().zip(4..).flat_map(tile)).centered()
        };
        let blank = tiles(&|_| " ".repeat(5));
        let mut lines = vec![blank.clone(), tiles(&|letter| format!("  {letter}  ")), blank, Line::default()];
        let room = usize::from(stage.height - 5);
        let first = (self.selected + 1).saturating_sub(room);
        for (index, Item { name, variants, variant }) in
            self.items.iter_mut().enumerate().skip(first).take(room)
        {
            if let (true, (about, Choice::Past(path))) = (name.is_empty(), &mut variants[0]) {
                (*name, *about) = past::describe(path);
            }
            let (about, is_selected) = (&variants[*variant].0, index == self.selected);
            let about = if is_selected && variants.len() > 1 {
                format!("‹ {about} ›")
            } else {
                format!("{about}  ")
            };
            let line = Line::from(format!("{} {name:<18}{about:>35} ", if is_selected { "›" } else { " " }));
            lines.push(if is_selected { line.style(palette.accent()) } else { line });
        }
        let area = panel::centred(stage, WIDTH, lines.len() as u16);
        Paragraph::new(lines).render(area, buffer);
        panel::message(buffer, None, self.trouble.as_deref(), self.help);
        Ok(false)
    }
}

pub fn run(terminal: &mut Terminal, store: &Store, options: &Options) -> Result<()> {
    choose(Menu::main(), terminal, store, options)
}

fn choose(mut menu: Menu, terminal: &mut Terminal, store: &Store, options: &Options) -> Result<()> {
    let merge_screen =
        |opening| Box::new(MergeScreen::new(MergeTable::open(store, options.clone(), opening), None));
    let blocks_screen =
        |opening| Box::new(BlocksScreen::new(BlocksTable::open(store, options.clone(), opening)));
    loop {
        terminal.run(&mut menu)?;
        let Some((choice, watches)) = menu.chosen.take() else { return Ok(()) };
        let mut screen: Box<dyn Screen> = match choice {
            Choice::Leave => return Ok(()),
            Choice::PastGames => {
                choose(Menu::past_games(store), terminal, store, options)?;
                continue;
            }
            Choice::Merge(query) => merge_screen(Opening::Resume(
                merge::Deal::from_query(&query).map_err(|cause| anyhow!(cause))?,
            )),
            Choice::Blocks(query) => blocks_screen(Opening::Resume(
                blocks::Deal::from_query(&query).map_err(|cause| anyhow!(cause))?,
            )),
            Choice::Past(path) => {
                // Playing on changes what is said of it.
                menu.items[menu.selected].name.clear();
                match past::open(&path) {
                    Ok((AnySave::Merge(save), stored)) if !watches => {
                        merge_screen(Opening::Past(save, stored))
                    }
                    Ok((AnySave::Blocks(save), stored)) if !watches => {
                        blocks_screen(Opening::Past(save, stored))
                    }
                    Ok((save, stored)) => match past::to_watch(store, save, &stored, menu.was_warned) {
                        Ok(save) => Box::new(ReplayScreen::new(save, options.clone())?),
                        Err(error) => {
                            menu.trouble = Some(format!("{error:#}"));
                            continue;
                        }
                    },
                    Err(error) => {
                        menu.trouble = Some(format!("{}: {}.", path.display(), error.root_cause()));
                        continue;
                    }
                }
            }
        };
        match terminal.run(screen.as_mut()) {
            Err(error) if !terminal.is_done() => menu.trouble = Some(format!("{error:#}")),
            result => result?,
        }
    }
}
