use tilefall_core::ReadError;
use tilefall_play::{
    records::{Measure, Records},
    settings::Settings,
};

const RECORDS: &str = include_str!("../golden/records-1.txt");
const SETTINGS: &str = include_str!("../golden/settings-1.txt");

#[test]
fn golden_records_and_settings_open_whole() {
    let (records, settings) = (Records::read(RECORDS), Settings::read(SETTINGS));
    assert_eq!((records.problem, settings.problem), (None, None));
    assert_eq!(records.value.get(Measure::Score, "2048 3x5 four-chance 0.25 assisted"), Some(1204));
    assert_eq!(["theme", "speed", "size"].map(|name| settings.value.get(name)), ["dark", "1.5", "3x5"]);
    assert_eq!(
        (records.value.to_string().as_str(), settings.value.to_string().as_str()),
        (RECORDS, SETTINGS)
    );
}

#[test]
fn one_bad_line_costs_only_itself() {
    let records = Records::read(&RECORDS.replace("20312", "abc"));
    assert!(records.problem.unwrap().to_string().starts_with("line 2: a best result must be a whole number"));
    assert_eq!(
        (
            records.value.get(Measure::Score, "2048 4x4"),
            records.value.get(Measure::Score, "2048 4x4 assisted")
        ),
        (None, Some(36_180))
    );

    let settings = Settings::read(&SETTINGS.replace("dark", "pink"));
    assert!(settings.problem.unwrap().to_string().contains("theme must be one of auto, light"));
    assert_eq!(["theme", "speed"].map(|name| settings.value.get(name)), ["auto", "1.5"]);
}

#[test]
fn what_a_later_release_added_is_kept() {
    let later = SETTINGS.replace("end\n", "sparkle 11\nend\n");
    assert_eq!(Settings::read(&later).value.to_string(), later);
    let newer = Records::read(&RECORDS.replace("records 1", "records 2"));
    assert!(matches!(newer.problem, Some(ReadError::Newer { .. })));
}
