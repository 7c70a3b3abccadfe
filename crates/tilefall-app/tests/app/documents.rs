use tilefall_app::{
    records::{Measure, Records},
    salvage,
};
use tilefall_core::ReadError;
use tilefall_play::settings::Setting;

const RECORDS: &str = include_str!("../golden/records-1.txt");
const SETTINGS: &str = include_str!("../golden/settings-1.txt");

#[test]
fn golden_records_and_settings_open_whole() {
    let (records, settings) = (Records::read(RECORDS), salvage::settings(SETTINGS));
    assert_eq!((records.problem, settings.problem), (None, None));
    assert_eq!(records.value.get(Measure::Score, "2048 3x5 four-chance 0.25 assisted"), Some(1204));
    assert_eq!(
        [Setting::Theme, Setting::Speed, Setting::Size].map(|name| settings.value.get(name)),
        ["dark", "1.5", "3x5"]
    );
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

    let settings = salvage::settings(&SETTINGS.replace("dark", "pink"));
    assert!(settings.problem.unwrap().to_string().contains("theme must be one of auto, light"));
    assert_eq!([Setting::Theme, Setting::Speed].map(|name| settings.value.get(name)), ["auto", "1.5"]);
}

#[test]
fn what_a_later_release_added_is_kept() {
    let later = SETTINGS.replace("end\n", "sparkle 11\nend\n");
    assert_eq!(salvage::settings(&later).value.to_string(), later);
    let newer = Records::read(&RECORDS.replace("records 1", "records 2"));
    assert!(matches!(newer.problem, Some(ReadError::Newer { .. })));
}

#[test]
fn golden_records_and_settings_of_blocks_open_whole() {
    const RECORDS: &str = include_str!("../golden/records-1-blocks.txt");
    const SETTINGS: &str = include_str!("../golden/settings-1-blocks.txt");
    let (records, settings) = (Records::read(RECORDS).value, salvage::settings(SETTINGS).value);
    assert_eq!((records.to_string(), settings.to_string()), (RECORDS.into(), SETTINGS.into()));
    assert_eq!(records.get(Measure::Time, "blocks modern sprint"), Some(48_213));
    assert_eq!(settings.handling().to_string(), "das 100 arr 0 dcd 17 soft-drop instant");
    assert_eq!(settings.get(Setting::KeyRestart), "");
}

#[test]
fn a_text_that_is_cut_short_keeps_its_whole_lines_and_names_the_rest() {
    let records = Records::read("tilefall records 1\nbest 20312 2048 5x5\nbest 93 2048 4");
    assert_eq!(records.value.to_string(), "tilefall records 1\nbest 20312 2048 5x5\nend\n");
    assert!(
        records.problem.unwrap().to_string().contains("line 3: the text is cut short in \"best 93 2048 4\"")
    );
}

#[test]
fn settings_are_read_as_people_write_them() {
    for (lines, das, problem) in [
        ("theme dark\ndas 120\n", "120", Some("cut short")),
        ("theme dark\nend\ndas 100\n", "100", None),
        ("das=100\ntheme: dark\nend\n", "100", None),
        ("theme dark\nend\ndsa 100", "167", Some("line 4: \"dsa\" is not a setting")),
    ] {
        let read = salvage::settings(&format!("tilefall settings 1\n{lines}"));
        assert_eq!(
            [Setting::Theme, Setting::Das].map(|setting| read.value.get(setting)),
            ["dark", das],
            "{lines}"
        );
        let told = read.problem.map(|problem| problem.to_string());
        assert!(
            told.is_some() == problem.is_some() && told.unwrap_or_default().contains(problem.unwrap_or("")),
            "{lines}"
        );
    }
}
