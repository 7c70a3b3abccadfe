//! What opens as a game. That game has to be playable too.

use tilefall_core::{
    AnySave,
    blocks::{self, Fumen, Mode, Playback, Rules, Setup},
    merge::{self, Direction},
    text,
};
use tilefall_play::{
    Options,
    blocks::{
        Action, Drill, Practice,
        editor::{Edit, Editor},
    },
    merge::{Autoplay, Command},
};

use crate::checked;

pub fn save(bytes: &[u8]) {
    match checked(text::decode(bytes).parse()) {
        Some(AnySave::Merge(save)) => play_merge(*save),
        Some(AnySave::Blocks(save)) => play_blocks(*save),
        _ => {}
    }
}

/// The three readers of other programs' replays differ in their inputs only, as a file says which it is for.
pub fn foreign(bytes: &[u8]) {
    let replay = checked(tilefall_formats::replay::Replay::read(bytes, "")).flatten();
    if let Some(game) = replay.and_then(|replay| checked(replay.game(1, 1))) {
        assert!(game.to_string().parse().as_ref() == Ok(&game));
        save(game.to_string().as_bytes());
    }
}

pub fn link(bytes: &[u8]) {
    use tilefall_app::{ImportKind, Route};
    use tilefall_play::{blocks, merge};

    let query = text::decode(bytes);
    checked(ImportKind::of(&query));
    checked(Route::read(&query, &Default::default()).1.map_or(Ok(()), Err));
    if let Some(request) = checked(merge::GameRequest::from_query(&query)) {
        assert_eq!(merge::GameRequest::from_query(&request.to_string()).unwrap().start(1), request.start(1));
        play_merge(request.start(1));
    }
    if let Some(request) = checked(blocks::GameRequest::from_query(&query)) {
        assert_eq!(blocks::GameRequest::from_query(&request.to_string()).unwrap().start(1), request.start(1));
        play_blocks(request.start(1));
    }
}

/// The bytes get a sound checksum, which chance would never give them.
pub fn ghost(bytes: &[u8]) {
    use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
    use tilefall_app::ghost_code;

    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes);
    let code = BASE64_URL_SAFE_NO_PAD.encode([bytes, &checksum.to_le_bytes(), &[0, 0]].concat());
    let look = Options::default().look();
    ghost_code::read_merge(&code, merge::Setup::new(1), look);
    for query in ["mode=dig-10", "mode=classic", "field=20x40&pieces=six&gravity=instant"] {
        let setup = tilefall_play::blocks::GameRequest::from_query(query).unwrap().sample();
        let Some(mut ghost) = ghost_code::read_blocks(&code, &setup) else { continue };
        for time in [0, 50, 5000, u32::MAX, 1] {
            ghost.follow(time, 0.0);
            ghost.scene(look, 0.0);
        }
    }
}

pub fn drill(bytes: &[u8]) {
    let Some(drill) = checked(text::decode(bytes).parse::<Drill>()) else { return };
    let (start, options) = (drill.deal(1), Options::default());
    // A pattern that was typed with few letters may be written out past the limit of a link.
    assert!(
        drill
            .to_string()
            .parse()
            .map_or_else(|cause: String| cause.contains("at most"), |again: Drill| again == drill)
    );
    let (mut task, mut practice) = (drill.task(&start), Practice::new(start, 0, options, 0.0));
    while let (_, Some(lock)) = practice.act(|session| session.tap(Action::HardDrop, 0.0), 0.0)
        && task.place(blocks::Placement { piece: lock.piece, spin: lock.spin }.into()).is_none()
        && practice.pieces_left() > 0
    {}
}

pub fn fumen(bytes: &[u8]) {
    if let Some(mut editor) = checked(Editor::new(&text::decode(bytes))) {
        editor.apply(&Edit::Mirror).unwrap();
        assert_eq!(Fumen::pages(&editor.fumen()), Ok(editor.facts().pages));
        editor.scene();
    }
    for page in [1, 3] {
        let Some(start) = checked(Fumen::read(&text::decode(bytes), page)) else { return };
        let setup = Setup::new(1, Rules::Modern, Mode::Zen).unwrap().with_start(start).unwrap();
        play_blocks(blocks::Save::new(blocks::Game::new(setup)));
    }
}

fn play_merge(save: merge::Save) {
    assert_eq!(save.to_string().parse(), Ok(save.clone()));
    let mut session = tilefall_play::merge::Session::new(save, Options::default());
    let moves = Direction::ALL.map(Command::Move);
    for command in moves.into_iter().chain([Command::Undo, Command::Redo, Command::ReadBoard]) {
        session.apply(command, 0.0);
    }
    session.set_autoplay(Autoplay::On);
    session.tick(0.0);
    session.scene(100.0);
    assert_eq!(session.save().to_string().parse().as_ref(), Ok(session.save()));
}

fn play_blocks(save: blocks::Save) {
    assert_eq!(save.to_string().parse(), Ok(save.clone()));
    Playback::new(save.game.clone()).seek(save.game.state().time() / 2);
    checked(Fumen::write(&save.game));
    let mut session = tilefall_play::blocks::Session::new(save, Options::default());
    session.start(0.0);
    for action in
        [Action::Left, Action::TurnRight, Action::Hold, Action::HardDrop, Action::Undo, Action::Describe]
    {
        session.tap(action, 100.0);
    }
    session.set_autoplay(true, false);
    session.tick(500.0);
    session.scene(500.0);
    assert_eq!(session.save().to_string().parse().as_ref(), Ok(session.save()));
}
