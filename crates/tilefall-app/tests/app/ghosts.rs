//! Links that carry a game to race against.

use tilefall_ai::{blocks::quick_choice, merge::quick::advise};
use tilefall_app::{ImportKind, Link, Route, ghost_code};
use tilefall_core::{
    AnySave,
    blocks::{Input, Move, Playback, Save},
    merge,
};
use tilefall_play::{
    Options,
    blocks::{self, GameRequest, Style},
    settings::Settings,
};

type BlocksLink = Link<blocks::Session>;
type MergeLink = Link<tilefall_play::merge::Session>;

const ADDRESS: &str = "https://a-rather-long-name.example.org/games/tilefall/index.html#blocks?";

fn golden(name: &str) -> String {
    std::fs::read_to_string(format!("../tilefall-core/tests/golden/{name}")).unwrap()
}

/// A beginner's game: slow, and with twenty needless keys for each piece.
fn dithered(query: &str) -> Save {
    let mut save = GameRequest::from_query(query).unwrap().start(0);
    let game = &mut save.game;
    while game.state().ending().is_none() {
        for way in [Move::Left, Move::Right].repeat(10) {
            game.play(game.state().time() + 97, Input::Press(way));
            game.play(game.state().time() + 61, Input::Release(way));
        }
        let target = quick_choice(game.state());
        target.and_then(|target| game.place(target));
    }
    save
}

fn merge_game(size: &str, moves: usize) -> merge::Save {
    let mut game = merge::Game::new(merge::Setup::new(3).with_size(size.parse().unwrap()));
    while game.moves() < moves {
        game.play(advise(game.board(), game.setup().four_chance(), 1).best().unwrap());
    }
    merge::Save::new(game)
}

#[test]
fn a_ghost_has_the_field_and_the_figures_of_its_game_at_every_lock() {
    let kinds = ["sprint", "dig", "classic", "marathon-level-15", "sprint-20-blocks-3"];
    let mut saves =
        Vec::from(kinds.map(|name| golden(&format!("blocks/replay-1-{name}.txt")).parse::<Save>().unwrap()));
    saves.extend(
        ["entry-keys-blocks-3", "daily-ultra"]
            .map(|name| golden(&format!("blocks/save-1-{name}.txt")).parse().unwrap()),
    );
    saves.push(dithered("mode=ultra&field=7x30&pieces=six&seed=4"));
    let mut options = Options::default();
    options.settings.set_named("effects", "off").unwrap();
    for save in saves {
        let code = ghost_code::of_blocks(&save.game).unwrap();
        let mut ghost = ghost_code::read_blocks(&code, save.game.setup()).unwrap();
        let (mut playback, mut viewer) =
            (Playback::new(save.game.clone()), blocks::Viewer::new(save.clone(), options.clone()));
        // The last is before the first, as after a restart.
        for pieces in (1..=save.game.state().tally().pieces).chain([1]) {
            playback.seek_piece(pieces);
            playback.seek(playback.state().time());
            viewer.seek(playback.state().time());
            ghost.follow(playback.state().time(), 0.0);
            assert_eq!(
                ghost.scene(options.look(), 0.0).cells,
                viewer.scene(0.0).cells,
                "piece {pieces} of {save}"
            );
            // A soft drop scores before its piece locks.
            assert!((0..=2).contains(&ghost.lead_of(playback.state())), "piece {pieces} of {save}");
        }
    }
}

#[test]
fn the_lead_in_a_race_is_in_lines_and_the_ghosts_piece_heads_for_its_column() {
    let save = dithered("mode=sprint&seed=7");
    let mut ghost =
        ghost_code::read_blocks(&ghost_code::of_blocks(&save.game).unwrap(), save.game.setup()).unwrap();
    assert_eq!(ghost.lead_of(save.game.state()), 40);
    let mut playback = Playback::new(save.game.clone());
    playback.seek_piece(1);
    ghost.follow(playback.state().time() - 1, 0.0);
    let marks = ghost.scene(Options::default().look(), 0.0).marks;
    let floor = playback.state().field().to_rows().pop().unwrap();
    let columns = marks.iter().filter(|mark| mark.style == Style::Block).map(|mark| mark.at[0] as usize);
    assert_eq!(columns.min(), floor.find(|cell| cell != '.'));
    ghost.follow(u32::MAX, 0.0);
    assert_eq!(ghost.lead_of(playback.state()), -40);
}

#[test]
fn any_sprint_fits_in_a_link_and_a_game_that_does_not_keeps_its_result() {
    let sprint = dithered("mode=sprint&seed=4294967295");
    assert!(sprint.game.history().len() > 4000 && sprint.game.state().time() > 300_000);
    let mut link = BlocksLink::challenge_of(&sprint);
    assert!(!link.shorten(ADDRESS.len()) && link.ghost.is_some());
    assert!(ADDRESS.len() + link.to_string().len() < 1000);

    let long = merge_game("6x6", 6000);
    let mut link = MergeLink::challenge_of(&long);
    assert!(link.shorten(ADDRESS.len()));
    assert_eq!(link.to_string(), format!("size=6x6&seed=3&beat={}", long.game.score()));
    // From its file it is raced all the same.
    let race = Route::of_race(&long.to_replay()).unwrap().unwrap();
    assert_eq!(Route::read(&format!("#2048?{}", race.query), &Settings::default()), (race, None));
}

#[test]
fn a_ghost_of_2048_makes_a_move_for_each_of_the_players() {
    let mut save = merge_game("4x4", 103);
    save.game.seek(101);
    let link = MergeLink::read(&MergeLink::challenge_of(&save).to_string()).unwrap();
    let mut player = link.request.start(0).game;
    let mut ghost =
        ghost_code::read_merge(&link.ghost.unwrap(), *player.setup(), Options::default().look()).unwrap();
    for &direction in save.game.history() {
        player.play(direction);
        ghost.follow(&player, 0.0);
        assert_eq!(ghost.viewer().game().moves(), player.moves().min(101));
        assert_eq!(ghost.lead_of(&player) as u64, player.score().saturating_sub(save.game.score()));
    }
}

#[test]
fn a_link_survives_mail_and_a_damaged_ghost_costs_only_the_ghost() {
    let save = dithered("mode=sprint&seed=7");
    let link = format!("{ADDRESS}{}", BlocksLink::challenge_of(&save));
    let lines: Vec<_> = link.as_bytes().chunks(76).map(String::from_utf8_lossy).collect();
    let is_sound = |message: &str| {
        let Ok(ImportKind::Link(fragment)) = ImportKind::of(message) else { panic!("{message}") };
        let link = BlocksLink::read(&Route::read(&fragment, &Settings::default()).0.query).unwrap();
        assert_eq!(link.target, Some(save.game.state().time().into()));
        ghost_code::read_blocks(&link.ghost.unwrap(), save.game.setup()).is_some()
    };
    for message in [
        format!("Beat this: {link}."),
        format!("{link}\n{ADDRESS}#blocks?mode=sprint&seed=8&beat=1"),
        format!("({link}&utm_source=chat)"),
        link.replace('&', "&amp;"),
        format!("> {}\r\n> Good luck\r\n\r\n> Sam", lines.join("\r\n> ")),
    ] {
        assert!(is_sound(&message), "{message}");
    }
    let (front, back) = link.split_at(link.len() - 100);
    assert!(!is_sound(front) && !is_sound(&format!("{front}{}", back.to_lowercase())));
    let endless = format!("seed=7&beat=9&ghost={}", "A".repeat(ghost_code::LONGEST + 1));
    assert!(BlocksLink::read(&endless).err().unwrap().contains("limit of 40000"));
}

#[test]
fn a_game_with_help_an_opponent_or_another_deal_has_no_ghost() {
    let mut helped = dithered("mode=sprint&seed=7");
    let code = ghost_code::of_blocks(&helped.game).unwrap();
    assert!(ghost_code::read_blocks(&code, &GameRequest::from_query("seed=8").unwrap().sample()).is_none());
    helped.notes.help.hint = true;
    let others =
        ["versus-blocks-2", "imported-blocks-4"].map(|name| golden(&format!("blocks/replay-1-{name}.txt")));
    for text in others.into_iter().chain([helped.to_replay()]) {
        assert_eq!(Route::of_race(&text), Ok(None));
    }
}

/// People keep links in their chats.
#[test]
fn a_released_link_still_races_the_same_game() {
    for (line, replay) in include_str!("../golden/ghost-links-1.txt")
        .lines()
        .zip(["blocks/replay-1-sprint.txt", "2048/replay-1-2x2.txt"])
    {
        let (Route { query, .. }, None) = Route::read(line, &Settings::default()) else { panic!("{line}") };
        match golden(replay).parse().unwrap() {
            AnySave::Blocks(save) => {
                let code = BlocksLink::read(&query).unwrap().ghost.unwrap();
                let mut ghost = ghost_code::read_blocks(&code, save.game.setup()).unwrap();
                let leads = [1, 0].map(|early| {
                    ghost.follow(save.game.state().time() - early, 0.0);
                    ghost.lead_of(save.game.state()).signum()
                });
                assert_eq!(leads, [1, 0]);
            }
            AnySave::Merge(save) => {
                let code = MergeLink::read(&query).unwrap().ghost.unwrap();
                let ghost =
                    ghost_code::read_merge(&code, *save.game.setup(), Options::default().look()).unwrap();
                assert_eq!(ghost.viewer().game().history(), save.game.history());
            }
            _ => unreachable!(),
        }
    }
}
