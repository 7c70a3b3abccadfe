//! The ways to play that a menu offers, with their names and options.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tilefall_core::{
    Origin,
    blocks::{Mode, Rules, Setup, Size},
    merge,
};
use tilefall_play::{
    blocks::GameRequest,
    say,
    settings::{Setting, Settings},
    words::Words,
};

/// By level, in rows a second, and instant.
const GRAVITIES: [&str; 10] = ["levels", "0", "0.5", "1", "2", "5", "10", "20", "60", "instant"];
const OPPONENTS: [&str; Mode::VERSUS_LEVELS as usize] = [
    "botBeginner",
    "botGentle",
    "botCasual",
    "botSteady",
    "botKeen",
    "botSharp",
    "botExpert",
    "botMaster",
    "botChampion",
    "botUnbeatable",
];

/// A mode of Blocks as players think of it: Dig is one, and so are Classic and Custom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub enum Family {
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Versus,
    Zen,
    Classic,
    Custom,
}

/// One value of a list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Choice {
    /// As a request spells it.
    pub value: String,
    /// As a person reads it.
    pub label: String,
}

/// A list to choose from.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ModeOption {
    /// The parameter that it sets. The columns and the rows of a field both set `field`.
    pub parameter: &'static str,
    /// As a person reads it.
    pub label: String,
    /// What it can be.
    pub choices: Vec<Choice>,
    /// What it was last time.
    pub chosen: String,
}

/// A family as a menu shows it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MenuMode {
    /// Which one.
    pub family: Family,
    /// Its name.
    pub name: String,
    /// A few words on it.
    pub line: String,
    /// Whether the player's own game is of it.
    pub current: bool,
    /// What can be chosen.
    pub options: Vec<ModeOption>,
}

impl Family {
    /// Every one.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// That of a game.
    pub fn of(setup: &Setup) -> Self {
        match (setup.rules(), setup.mode()) {
            (Rules::Classic, _) => Self::Classic,
            (Rules::Custom(_), _) => Self::Custom,
            (_, mode) if mode.is_sprint() => Self::Sprint,
            (_, Mode::Ultra) => Self::Ultra,
            (_, Mode::Versus) => Self::Versus,
            (_, Mode::Zen) => Self::Zen,
            (_, mode) if mode.dig_goal().is_some() => Self::Dig,
            _ => Self::Marathon,
        }
    }

    /// The request with these options. The values of a parameter that is given twice are joined, as in `10x20`.
    pub fn request(self, options: &[(String, String)]) -> Result<GameRequest, String> {
        let mut request = GameRequest::from_query(&format!("mode={}", <&str>::from(self)))?;
        for same in options.chunk_by(|one, other| one.0 == other.0) {
            request.set(
                &same[0].0,
                &same.iter().map(|(_, value)| value.as_str()).collect::<Vec<_>>().join("x"),
            )?;
        }
        Ok(request)
    }

    /// The setting that remembers its options, so that it finds its game in progress again.
    pub fn setting(self) -> Option<Setting> {
        match self {
            Self::Marathon => Some(Setting::BlocksMarathon),
            Self::Sprint => Some(Setting::BlocksSprint),
            Self::Dig => Some(Setting::BlocksDig),
            Self::Versus => Some(Setting::BlocksVersus),
            Self::Classic => Some(Setting::BlocksClassic),
            Self::Custom => Some(Setting::BlocksCustom),
            Self::Ultra | Self::Zen => None,
        }
    }

    /// As a menu shows it to a player with these settings.
    pub fn for_menu(self, settings: &Settings, words: &Words) -> MenuMode {
        let [name, line] = match self {
            Self::Marathon => ["marathon", "marathonLine"],
            Self::Sprint => ["sprint", "sprintLine"],
            Self::Ultra => ["ultra", "ultraLine"],
            Self::Dig => ["digName", "digLine"],
            Self::Versus => ["versus", "versusLine"],
            Self::Zen => ["zen", "zenLine"],
            Self::Classic => ["classic", "classicLine"],
            Self::Custom => ["custom", "customLine"],
        };
        // The player's own game goes before what the family remembers.
        let stored = [Some(Setting::BlocksGame), self.setting()].into_iter().flatten();
        let mut setups = stored
            .filter_map(|setting| GameRequest::from_query(settings.get(setting)).ok())
            .map(|request| request.sample());
        let current = setups.clone().next().is_some_and(|own| Self::of(&own) == self);
        let setup = setups
            .find(|setup| Self::of(setup) == self)
            .unwrap_or_else(|| self.request(&[]).unwrap_or_default().sample());
        MenuMode {
            family: self,
            name: say!(words, name),
            line: say!(words, line),
            current,
            options: self.options(&setup, words),
        }
    }

    fn options(self, setup: &Setup, words: &Words) -> Vec<ModeOption> {
        let list = |parameter, label, chosen: &dyn ToString, choices: Vec<Choice>| ModeOption {
            parameter,
            label: say!(words, label),
            choices,
            chosen: chosen.to_string(),
        };
        let named = |pairs: &[(&str, &str)]| {
            pairs
                .iter()
                .map(|&(value, key)| Choice { value: value.into(), label: say!(words, key) })
                .collect()
        };
        let level = list("level", "startLevel", &setup.level(), numbered(setup.levels()));
        match (self, setup.rules()) {
            (Self::Marathon, _) => vec![
                list(
                    "mode",
                    "modeLength",
                    &setup.mode(),
                    named(&[("marathon", "marathonLength"), ("endless", "endless")]),
                ),
                level,
            ],
            (Self::Sprint, _) => {
                let length = |mode: Mode| Choice {
                    value: mode.to_string(),
                    label: say!(words, "lineCount", count = mode.line_goal().unwrap_or(0)),
                };
                vec![list("mode", "modeLength", &setup.mode(), Mode::SPRINTS.map(length).into())]
            }
            (Self::Dig, _) => {
                let rows = |mode: &Mode| {
                    Some(Choice { value: mode.to_string(), label: mode.dig_goal()?.to_string() })
                };
                vec![list(
                    "mode",
                    "rowsOfGarbage",
                    &setup.mode(),
                    Mode::ALL.iter().filter_map(rows).collect(),
                )]
            }
            (Self::Versus, _) => {
                let opponent = |(level, key): (u32, &str)| Choice {
                    value: level.to_string(),
                    label: format!("{level}: {}", say!(words, key)),
                };
                vec![list("level", "botLevel", &setup.level(), (1..).zip(OPPONENTS).map(opponent).collect())]
            }
            (Self::Classic, _) => vec![level],
            (_, Rules::Custom(custom)) => {
                let [_, gravity, dealer, pieces] = custom.values();
                // One that came from a file or a link stays on offer.
                let gravities = GRAVITIES
                    .into_iter()
                    .chain(Some(gravity.as_str()).filter(|own| !GRAVITIES.contains(own)));
                let gravities = gravities
                    .map(|value| Choice { value: value.into(), label: gravity_name(value, words) })
                    .collect();
                vec![
                    list("field", "columns", &custom.field.columns(), numbered(Size::COLUMNS)),
                    list("field", "rows", &custom.field.rows(), numbered(Size::ROWS)),
                    list("gravity", "gravity", &gravity, gravities),
                    list(
                        "dealer",
                        "dealer",
                        &dealer,
                        named(&[("bag", "dealerBag"), ("uniform", "dealerUniform")]),
                    ),
                    list(
                        "pieces",
                        "pieces",
                        &pieces,
                        named(&[("seven", "piecesSeven"), ("six", "piecesSix")]),
                    ),
                    level,
                ]
            }
            _ => Vec::new(),
        }
    }

    /// For a menu with one list to a line: the lines of this family, each a name and its requests with their labels.
    pub fn presets(self, words: &Words) -> Vec<(String, Vec<(String, GameRequest)>)> {
        let menu = self.for_menu(&Settings::default(), words);
        let request = |options: &[(&str, &str)]| {
            self.request(
                &options.iter().map(|&(name, value)| (name.into(), value.into())).collect::<Vec<_>>(),
            )
            .unwrap_or_default()
        };
        // One for each choice of the last option.
        let variants = |mode: &[(&str, &str)], key: &str| {
            let choices = menu
                .options
                .last()
                .into_iter()
                .flat_map(|option| option.choices.iter().map(|choice| (option.parameter, choice)));
            choices
                .map(|(parameter, choice)| {
                    // The label of a bot has its name after its level.
                    let value = if matches!(self, Self::Versus) { &choice.value } else { &choice.label };
                    (
                        say!(words, key, value = value.as_str()),
                        request(&[mode, &[(parameter, &choice.value)]].concat()),
                    )
                })
                .collect()
        };
        let name = menu.name.clone();
        match self {
            Self::Marathon => vec![
                (name, variants(&[], "presetLevel")),
                (say!(words, "endless"), variants(&[("mode", "endless")], "presetLevel")),
            ],
            Self::Classic => vec![(name, variants(&[], "presetLevel"))],
            Self::Sprint => vec![(name, variants(&[], "presetLength"))],
            Self::Dig => vec![(name, variants(&[], "presetRows"))],
            Self::Versus => vec![(name, variants(&[], "presetBot"))],
            Self::Custom => {
                let presets = [
                    ("presetNarrow", "field", "6x12"),
                    ("piecesSix", "pieces", "six"),
                    ("presetWide", "field", "20x40"),
                    ("presetNoBags", "dealer", "uniform"),
                ];
                vec![(
                    name,
                    presets
                        .map(|(key, parameter, value)| (say!(words, key), request(&[(parameter, value)])))
                        .into(),
                )]
            }
            Self::Ultra | Self::Zen => vec![(name, vec![(menu.line.clone(), request(&[]))])],
        }
    }
}

fn numbered(values: impl Iterator<Item = impl ToString>) -> Vec<Choice> {
    values.map(|value| Choice { value: value.to_string(), label: value.to_string() }).collect()
}

pub(crate) fn gravity_name(value: &str, words: &Words) -> String {
    match value {
        "levels" => say!(words, "gravityByLevel"),
        "0" => say!(words, "gravityNone"),
        "1" => say!(words, "gravityOneRow"),
        "instant" => say!(words, "instant"),
        rows => say!(words, "gravityRows", rows = words.decimal(rows)),
    }
}

/// The sides of the square boards of 2048, the usual one first.
pub fn merge_sides() -> impl Iterator<Item = usize> {
    let usual = merge::Size::default().rows();
    merge::Size::SIDES
        .filter(move |&side| side >= usual)
        .chain(merge::Size::SIDES.filter(move |&side| side < usual))
}

/// The name of a game's mode, and its aim in a sentence.
pub fn describe(setup: &Setup, words: &Words) -> [String; 2] {
    let [rows, lines] = [setup.mode().dig_goal(), setup.mode().line_goal()].map(|goal| goal.unwrap_or(0));
    let phrases = |keys: [&str; 2]| keys.map(|key| say!(words, key, rows = rows, lines = lines));
    let [name, aim] = phrases(match setup.mode() {
        Mode::Marathon => ["marathon", "marathonAim"],
        Mode::Endless => ["endless", "endlessAim"],
        Mode::Sprint => ["sprint", "sprintAim"],
        mode if mode.is_sprint() => ["sprintOf", "sprintOfAim"],
        Mode::Ultra => ["ultra", "ultraAim"],
        Mode::Zen => ["zen", "zenAim"],
        Mode::Versus => ["versus", "versusAim"],
        _ => ["dig", "digAim"],
    });
    let rules = match setup.rules() {
        Rules::Modern => return [name, aim],
        Rules::Classic => phrases(["classic", "classicAim"]),
        _ => phrases(["custom", "customAim"]),
    };
    if setup.mode() == Mode::Endless { rules } else { [format!("{} · {name}", rules[0]), aim] }
}

/// What a game is called: mostly its mode, with the bot's level in Versus.
pub fn title(setup: &Setup, origin: Option<&Origin>, in_match: bool, words: &Words) -> String {
    let [name, _] = describe(setup, words);
    match (origin.map(|origin| origin.round), setup.mode()) {
        (Some(Some(round)), _) => say!(words, "matchRound", number = round),
        // Zen stands for any mode of another program that has no like among ours.
        (Some(None), Mode::Zen) => say!(words, "blocksName"),
        (_, Mode::Versus) if !in_match => say!(words, "modeAtLevel", name = name, level = setup.level()),
        _ => name,
    }
}
