//! The catalogue outside a browser.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Catalogue, Language, Value, Words, grouped};

/// Stands between the groups of a number's digits until the language's own mark is put there.
const GROUP_MARK: &str = "\u{e000}";

impl Words {
    /// In this language.
    pub fn of(language: Language) -> Self {
        Self::new(bundle(language))
    }

    /// A made-up language, longer than English and with other letters. It shows any text that does not come from the
    /// catalogue.
    pub fn made_up() -> Self {
        let mut bundle = bundle(Language::ENGLISH);
        bundle.set_transform(Some(accented));
        Self::new(bundle)
    }
}

impl Default for Words {
    fn default() -> Self {
        thread_local!(static WORDS: Words = Words::of(Language::ENGLISH));
        WORDS.with(Self::clone)
    }
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language.code.parse().expect("it is a language")]);
    let phrases = FluentResource::try_new(language.catalogue().into()).expect("the catalogue is sound");
    bundle.add_resource(phrases).expect("no key stands twice");
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u64).replace(',', GROUP_MARK)),
        _ => None,
    }));
    bundle
}

/// Each vowel gets an accent, and every `a` and `e` is doubled.
fn accented(text: &str) -> Cow<'_, str> {
    let vowels = [('a', "áá"), ('e', "éé"), ('i', "í"), ('o', "ó"), ('u', "ú"), ('y', "ý")];
    vowels.into_iter().fold(text.to_owned(), |text, (plain, accented)| text.replace(plain, accented)).into()
}

impl Catalogue for FluentBundle<FluentResource> {
    fn format(&self, key: &str, values: &[(&str, Value)]) -> String {
        let arguments: FluentArgs = values
            .iter()
            .map(|(name, value)| match value {
                Value::Text(text) => (*name, FluentValue::from(text)),
                Value::Number(number) => (*name, FluentValue::from(number)),
            })
            .collect();
        let (pattern, mut errors) = (self.get_message(key).and_then(|message| message.value()), Vec::new());
        let text = pattern.map(|pattern| self.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "the phrase {key} is missing or wrong: {errors:?}"
        );
        let text = text.unwrap_or(key.into());
        if !text.contains(GROUP_MARK) {
            return text.into();
        }
        text.replace(GROUP_MARK, &self.format("groupMark", &[]))
    }
}
