//! Turns messages into English or Thai. `build.rs` gives [`Words`] a method for each message in
//! `assets/i18n`, so a missing message or argument does not compile.

mod cause;
mod classroom;
mod coach;
mod course;
mod dates;
mod fields;
mod games;
mod help;
mod homework;
mod options;
mod problems;
mod routes;
mod speech;
mod split;
mod today;
mod verdicts;
mod word_breaks;
mod workspace;

use std::str::FromStr;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

pub use cause::IoFailure;
pub use games::game_ids;
pub use routes::plan_text;
pub use split::all_goals;
pub use split::path_text;
pub use word_breaks::{WORD_BREAK, with_word_breaks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,

    Thai,
}

impl Language {
    pub fn of_system() -> Self {
        sys_locale::get_locale().map_or(Self::English, |locale| Self::of_locale(&locale))
    }

    fn of_locale(locale: &str) -> Self {
        if locale.split(['-', '_', '.']).next() == Some("th") { Self::Thai } else { Self::English }
    }

    /// Its name in itself.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Thai => "ไทย",
        }
    }
}

type Bundle = FluentBundle<FluentResource>;

pub const ENGLISH_TEXTS: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
pub const THAI_TEXTS: &str = include_str!(concat!(env!("OUT_DIR"), "/th.ftl"));

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle("en", ENGLISH_TEXTS));
static THAI: LazyLock<Bundle> = LazyLock::new(|| bundle("th", THAI_TEXTS));
static THAI_WITH_BREAKS: LazyLock<Bundle> =
    LazyLock::new(|| bundle("th", include_str!(concat!(env!("OUT_DIR"), "/th-with-breaks.ftl"))));

/// `build.rs` has already refused a source with a mistake in it.
fn bundle(language: &str, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(unic_langid::LanguageIdentifier::from_str(language).into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(resource, _)| resource));
    bundle
}

/// The messages of one language.
#[derive(Clone, Copy)]
pub struct Words(&'static Bundle, Language);

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

impl Words {
    pub fn plain(language: Language) -> Self {
        match language {
            Language::English => Self(&ENGLISH, language),
            Language::Thai => Self(&THAI, language),
        }
    }

    /// With a [`WORD_BREAK`] wherever a Thai line may end.
    pub fn for_window(language: Language) -> Self {
        if language == Language::Thai { Self(&THAI_WITH_BREAKS, language) } else { Self::plain(language) }
    }

    /// For text that leaves the window.
    pub fn without_breaks(self) -> Self {
        Self::plain(self.1)
    }

    fn format<const N: usize>(self, id: &str, arguments: [(&str, FluentValue); N]) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else { return id.to_owned() };
        self.0.format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut Vec::new()).into_owned()
    }

    /// `1, 2 and 3`.
    pub fn list(self, numbers: &[u32]) -> String {
        let written: Vec<String> = numbers.iter().map(u32::to_string).collect();
        match written.split_last() {
            Some((last, first)) if !first.is_empty() => self.list_and(first.join(", "), last),
            _ => written.concat(),
        }
    }
}

/// A value as it stands in a sentence, with a true minus sign.
pub fn in_prose(value: impl ToString) -> String {
    value.to_string().replace('-', "−")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_thai_locale_gives_thai() {
        let is_thai = |locale| Language::of_locale(locale) == Language::Thai;
        assert_eq!(
            ["th", "th-TH", "th_TH.UTF-8", "en-TH", "ths", "C"].map(is_thai),
            [true, true, true, false, false, false]
        );
    }

    #[test]
    fn word_breaks_are_for_the_window_only() {
        let plain = Words::plain(Language::Thai);
        let marked = Words::for_window(Language::Thai);
        assert_eq!(plain.foul_not_drawn(7), "โจทย์ข้อนี้ไม่มีเลข 7 ใช้ได้เฉพาะเลขในโจทย์");
        assert!(marked.foul_not_drawn(7).starts_with("โจทย์\u{2009}ข้อ"));
        assert_eq!(marked.foul_not_drawn(7).replace(WORD_BREAK, ""), plain.foul_not_drawn(7));
    }

    #[test]
    fn a_users_text_is_broken_as_our_own_is() {
        let own = Words::for_window(Language::Thai).foul_not_drawn(7);
        assert_eq!(with_word_breaks(&own.replace(WORD_BREAK, "")), own);
        assert_eq!(with_word_breaks("ใช้มือถือ 2 เครื่อง"), "ใช้\u{2009}มือถือ 2 เครื่อง");
    }
}
