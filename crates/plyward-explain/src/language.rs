//! The languages that an explanation is written in.

use std::str::FromStr;

use plyward::ReadError;

/// Formats the English text or the Chinese one. Keeping them side by side keeps them in step.
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal $(,)?) => {
        match $language {
            $crate::Language::English => format!($english),
            $crate::Language::Chinese => format!($chinese),
        }
    };
}

/// The language of an explanation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `zh`: Simplified Chinese.
    Chinese,
}

impl Language {
    /// Chinese if the user's locale is, and English otherwise.
    pub fn from_locale() -> Language {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let posix = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        posix.or_else(sys_locale::get_locale).and_then(|name| name.parse().ok()).unwrap_or_default()
    }

    pub(crate) fn tag(self) -> String {
        say!(self, "en", "zh-CN")
    }

    /// Runs sentences together.
    pub(crate) fn join(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(&say!(self, " ", ""))
    }
}

impl FromStr for Language {
    type Err = ReadError;

    /// Takes `en` and `zh`, and locales such as `zh_CN.UTF-8`.
    fn from_str(name: &str) -> Result<Language, ReadError> {
        match name.to_ascii_lowercase().split(['-', '_', '.']).next() {
            Some("en") => Ok(Language::English),
            Some("zh") => Ok(Language::Chinese),
            _ => Err(ReadError::new(format!("there is no language {name:?}; choose en or zh"))),
        }
    }
}
