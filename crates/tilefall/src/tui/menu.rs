//! The menu: a list to choose from, in which some lines have variants.

use std::rc::Rc;

use anyhow::{Result, anyhow};
use pollster::block_on;
use ratatui::{
    buffer::Buffer,
    crossterm::event::{KeyCode, KeyEvent},
    layout::Size,
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};
use tilefall_app::{GameKind, Link, Listed, Opening, learn::Syllabus, modes};
use tilefall_play::{
    Options,
    colour::Theme,
    merge,
    settings::{Setting, Settings},
};

use super::{
    BlocksScreen, Flow, MergeScreen, PuzzleScreen, PuzzleSource, Screen, Terminal, keys, palette::Palette,
    panel, past,
};
use crate::{
    games::{BlocksController, MergeController},
    io::system,
    phrase,
    storage::{self, Profile},
};

const WIDTH: u16 = 64;
/// Each past game is played through for its line, so they are listed this many at a time.
const PAGE: usize = 40;

#[derive(Clone)]
enum Choice {
    /// With the query of a link.
    Play(GameKind, String),
    /// A game of Blocks, with the setting that remembers its options.
    Mode(Option<Setting>, String),
    Practise(PuzzleSource),
    PastGames,
    Past(Box<Listed>),
    MoreGames,
    NextFilter,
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
    /// The key of a phrase.
    help: &'static str,
    /// The choice, and whether to watch it.
    chosen: Option<(Choice, bool)>,
    trouble: Option<String>,
    /// The last key was pressed with the warning of a paused game on the screen.
    was_warned: bool,
    /// Of a list of past games: which, and how many.
    listed: Option<(Option<GameKind>, usize)>,
}

impl Menu {
    fn new(items: Vec<Item>, help: &'static str) -> Self {
        Self { items, selected: 0, help, chosen: None, trouble: None, was_warned: false, listed: None }
    }

    fn main(settings: &Settings, syllabus: Syllabus) -> Self {
        let daily =
            |kind, about| [(phrase!(about), Choice::Play(kind, format!("daily={}", system::today())))];
        let sizes = modes::merge_sides()
            .map(|side| (format!("{side}×{side}"), Choice::Play(GameKind::Merge, format!("size={side}"))));
        let mut items = vec![
            item(&phrase!("mergeName"), sizes),
            item(&phrase!("menuMergeDaily"), daily(GameKind::Merge, "menuSameTiles")),
        ];
        for family in modes::Family::ALL {
            let remembered = family.setting().map(|setting| settings.get(setting));
            for (name, presets) in family.presets(&system::words()) {
                let variant =
                    presets.iter().position(|(_, request)| Some(&*request.to_string()) == remembered);
                let variants = presets
                    .into_iter()
                    .map(|(label, request)| (label, Choice::Mode(family.setting(), request.to_string())));
                let name = phrase!("menuBlocksMode", name = name);
                items.push(Item { variant: variant.unwrap_or(0), ..item(&name, variants) });
            }
        }
        let Syllabus { lessons, next, .. } = syllabus;
        let variant = lessons.iter().position(|lesson| Some(lesson) == next.as_ref()).unwrap_or(0);
        let lessons = lessons
            .into_iter()
            .map(|lesson| (lesson.title, Choice::Practise(PuzzleSource::Lesson(lesson.name))));
        items.extend([
            item(&phrase!("menuBlocksDaily"), daily(GameKind::Blocks, "menuSamePieces")),
            Item { variant, ..item(&phrase!("menuLessons"), lessons) },
            item(
                &phrase!("menuPuzzles"),
                [(phrase!("menuPuzzlesLine"), Choice::Practise(PuzzleSource::Puzzles))],
            ),
            item(&phrase!("pastGames"), [(String::new(), Choice::PastGames)]),
            item(&phrase!("quit"), [(String::new(), Choice::Leave)]),
        ]);
        Self::new(items, "menuKeys")
    }

    fn past_games() -> Self {
        Self { listed: Some((None, PAGE)), ..Self::new(Vec::new(), "pastGamesKeys") }
    }

    /// Reads the list of past games again, if this is one.
    fn refresh(&mut self, profile: &Profile) -> Result<()> {
        let Some((kind, count)) = self.listed else { return Ok(()) };
        let (rows, has_more) = block_on(profile.games.list(kind, count))?;
        let row = |row: Listed| {
            let (name, about) = past::describe(&row);
            item(&name, [(about, Choice::Past(row.into()))])
        };
        self.items = rows.into_iter().map(row).collect();
        let about =
            if self.items.is_empty() && kind.is_none() { phrase!("menuNoGames") } else { String::new() };
        self.items.extend(has_more.then(|| item(&phrase!("showMore"), [(String::new(), Choice::MoreGames)])));
        self.items.push(item(&phrase!("back"), [(about, Choice::Leave)]));
        self.selected = self.selected.min(self.items.len() - 1);
        Ok(())
    }
}

impl Screen for Menu {
    fn key(&mut self, key: KeyEvent, _: f64) -> Flow {
        let count = self.items.len();
        let item = &mut self.items[self.selected];
        let variants = item.variants.len();
        self.was_warned = self.trouble.take().is_some_and(|trouble| trouble == phrase!("watchPausedAgain"));
        match key.code {
            KeyCode::Up | KeyCode::Char('k') => self.selected = (self.selected + count - 1) % count,
            KeyCode::Down | KeyCode::Char('j') => self.selected = (self.selected + 1) % count,
            KeyCode::Left | KeyCode::Char('h') => item.variant = (item.variant + variants - 1) % variants,
            KeyCode::Right | KeyCode::Char('l') => item.variant = (item.variant + 1) % variants,
            KeyCode::Char('f') if self.listed.is_some() => {
                self.chosen = Some((Choice::NextFilter, false));
                return Flow::Leave;
            }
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
            let tile = |(letter, exponent)| {
                [Span::styled(row(letter), palette.bold(merge::fill(Theme::Dark, exponent))), " ".into()]
            };
            Line::from_iter("TILEFALL".chars().zip(4..).flat_map(tile)).centered()
        };
        let kind = self.listed.and_then(|(kind, _)| kind);
        let filter =
            kind.map(|kind| phrase!("menuOnly", name = phrase!(["mergeName", "blocksName"][kind as usize])));
        let blank = tiles(&|_| " ".repeat(5));
        let mut lines = vec![
            blank.clone(),
            tiles(&|letter| format!("  {letter}  ")),
            blank,
            Line::from(filter.unwrap_or_default()).centered(),
        ];
        let room = usize::from(stage.height - 5);
        let first = (self.selected + 1).saturating_sub(room);
        for (index, Item { name, variants, variant }) in self.items.iter().enumerate().skip(first).take(room)
        {
            let (about, is_selected) = (&variants[*variant].0, index == self.selected);
            let about = if is_selected && variants.len() > 1 {
                format!("‹ {about} ›")
            } else {
                format!("{about}  ")
            };
            let (mark, gap) =
                (if is_selected { "›" } else { " " }, panel::padding(&format!("{name} {about}"), 61));
            let line = Line::from(format!("{mark} {name} {gap}{about} "));
            lines.push(if is_selected { line.style(palette.accent()) } else { line });
        }
        let area = panel::centred(stage, WIDTH, lines.len() as u16);
        Paragraph::new(lines).render(area, buffer);
        panel::message(buffer, None, self.trouble.as_deref(), &phrase!(self.help));
        Ok(false)
    }
}

pub fn run(terminal: &mut Terminal, profile: &Rc<Profile>, options: &Options) -> Result<()> {
    let menu = Menu::main(&options.settings, profile.syllabus(&options.words));
    let trouble = Some(storage::take_problems(profile).join(" ")).filter(|problems| !problems.is_empty());
    choose(Menu { trouble, ..menu }, terminal, profile, options)
}

fn choose(mut menu: Menu, terminal: &mut Terminal, profile: &Rc<Profile>, options: &Options) -> Result<()> {
    loop {
        menu.refresh(profile)?;
        terminal.run(&mut menu)?;
        let Some((choice, watches)) = menu.chosen.take() else { return Ok(()) };
        let screen = match choice {
            Choice::Leave => return Ok(()),
            Choice::PastGames => {
                choose(Menu::past_games(), terminal, profile, options)?;
                continue;
            }
            Choice::MoreGames => {
                menu.listed = menu.listed.map(|(kind, count)| (kind, count + PAGE));
                continue;
            }
            Choice::NextFilter => {
                let next =
                    |kind: Option<GameKind>| GameKind::ALL.into_iter().find(|&other| Some(other) > kind);
                (menu.listed, menu.selected) = (menu.listed.map(|(kind, _)| (next(kind), PAGE)), 0);
                continue;
            }
            Choice::Play(kind, query) => play(kind, &query, profile, options),
            Choice::Practise(source) => {
                Ok(Box::new(PuzzleScreen::new(profile.clone(), options.clone(), source)) as _)
            }
            Choice::Mode(setting, query) => {
                if let Some(setting) = setting.filter(|&setting| profile.settings().get(setting) != query) {
                    profile.change_settings(&[(setting, Some(&query))])?;
                }
                play(GameKind::Blocks, &query, profile, options)
            }
            Choice::Past(row) if watches => past::watch(&row, menu.was_warned, profile, options),
            Choice::Past(row) => {
                // Playing on makes it the latest.
                menu.selected = if row.summary.is_ok() { 0 } else { menu.selected };
                past::play_on(&row, profile, options)
            }
        };
        match screen.and_then(|mut screen| terminal.run(screen.as_mut())) {
            Err(error) if !terminal.is_done() => menu.trouble = Some(format!("{error:#}")),
            result => result?,
        }
    }
}

fn play(kind: GameKind, query: &str, profile: &Rc<Profile>, options: &Options) -> Result<Box<dyn Screen>> {
    let options = options.clone();
    Ok(match kind {
        GameKind::Merge => {
            let opening = Opening::Resume(Link::read(query).map_err(|cause| anyhow!(cause))?);
            Box::new(MergeScreen::new(MergeController::open(profile, options, opening), None))
        }
        GameKind::Blocks => {
            let opening = Opening::Resume(Link::read(query).map_err(|cause| anyhow!(cause))?);
            Box::new(BlocksScreen::new(BlocksController::open(profile, options, opening)))
        }
    })
}
