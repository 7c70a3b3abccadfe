//! Small texts that people type or edit.

use tilefall_core::{
    merge::{Numbers, Reader, Size},
    text,
};
use tilefall_play::{
    blocks::Deal,
    records::Records,
    settings::{Settings, System},
};

use crate::checked;

pub fn board(bytes: &[u8]) {
    let mut told = Reader::default();
    (told.size, told.numbers) = (Size::new(2, 3).ok(), Some(Numbers::Exponents));
    for reading in
        [Reader::default(), told].iter().filter_map(|reader| checked(reader.read(&text::decode(bytes))))
    {
        assert_eq!(reading.board.to_string().parse(), Ok(reading.board));
        assert!(reading.remarks().iter().all(|remark| *remark == text::safe(remark)));
        reading.moves();
    }
}

pub fn settings_and_records(bytes: &[u8]) {
    let (settings, records) = (Settings::read(&text::decode(bytes)), Records::read(&text::decode(bytes)));
    for problem in [settings.problem, records.problem] {
        checked(problem.map_or(Ok(()), Err));
    }
    let (settings, records) = (settings.value, records.value);
    let (again, records_again) = (Settings::read(&settings.to_string()), Records::read(&records.to_string()));
    assert_eq!((again.problem, records_again.problem), (None, None));
    assert_eq!((&again.value, records_again.value), (&settings, records));
    let _ = (settings.look(System::default()), settings.judge(), settings.handling());
    Deal::from_query(settings.get("blocks-game")).unwrap();
}
