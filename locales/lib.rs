//! The languages that Tilefall speaks. Each has a catalogue of phrases beside this file.

/// One language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// As in HTML's `lang`, and the name of its catalogue.
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
}

macro_rules! languages {
    ($($code:literal: $name:literal,)*) => {
        /// English first, and then in the order of a menu.
        pub const LANGUAGES: &[Language] = &[$(Language { code: $code, name: $name }),*];

        impl Language {
            /// Its phrases, in Fluent. They are no field, so that a program which never asks carries none.
            pub fn catalogue(self) -> &'static str {
                match self.code {
                    $($code => include_str!(concat!($code, ".ftl")),)*
                    _ => "",
                }
            }
        }
    };
}

languages! {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt-BR": "Português (Brasil)",
    "ru": "Русский",
    "ar": "العربية",
    "zh-Hans": "简体中文",
    "ja": "日本語",
    "ko": "한국어",
}

impl Language {
    /// The one in which every phrase is first written.
    pub const ENGLISH: Self = LANGUAGES[0];

    /// The one for a tag such as `de-AT` or `pt_BR.UTF-8`, whatever its region.
    pub fn named(tag: &str) -> Option<Self> {
        LANGUAGES.iter().copied().find(|language| base(language.code).eq_ignore_ascii_case(base(tag)))
    }

    /// The first that is wanted, or else English.
    pub fn choose(wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        wanted.into_iter().find_map(|tag| Self::named(tag.as_ref())).unwrap_or(Self::ENGLISH)
    }

    /// Whether it is written from right to left.
    pub fn is_right_to_left(self) -> bool {
        self.code == "ar"
    }
}

fn base(tag: &str) -> &str {
    tag.trim().split(['-', '_', '.', '@']).next().unwrap_or_default()
}

#[test]
fn the_first_wanted_language_that_there_is_wins_in_any_spelling() {
    for (wanted, code) in [
        (&["auto", "it-IT", "de-AT", "fr"][..], "de"),
        (&["PT_br.UTF-8"], "pt-BR"),
        (&["zh-CN"], "zh-Hans"),
        (&["en-GB", "ja"], "en"),
        (&["C", "", "kok"], "en"),
    ] {
        assert_eq!(Language::choose(wanted).code, code);
    }
}

#[test]
fn every_catalogue_is_of_a_language() {
    let files = std::fs::read_dir(env!("CARGO_MANIFEST_DIR")).unwrap().map(|entry| entry.unwrap().path());
    let catalogues = files.filter(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    assert_eq!(catalogues.count(), LANGUAGES.len());
}
