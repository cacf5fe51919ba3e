//! The languages that the game speaks.

#[derive(Clone, Copy, Debug)]
pub struct Language {
    pub tag: &'static str,
    pub own_name: &'static str,
    /// The text of the language's Fluent file. In the site's build it is empty except for English,
    /// and is fetched when the language is chosen.
    pub messages: &'static str,
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

macro_rules! language {
    ($tag:literal, $own_name:literal) => {
        Language {
            tag: $tag,
            own_name: $own_name,
            messages: if cfg!(feature = "site") && !matches!($tag.as_bytes(), b"en") {
                ""
            } else {
                include_str!(concat!("../../assets/words/", $tag, ".ftl"))
            },
        }
    };
}

impl Language {
    pub const ENGLISH: Self = language!("en", "English");
    pub const ALL: [Self; 9] = [
        Self::ENGLISH,
        language!("es", "Español"),
        language!("fr", "Français"),
        language!("de", "Deutsch"),
        language!("pt", "Português"),
        language!("pl", "Polski"),
        language!("uk", "Українська"),
        language!("ja", "日本語"),
        language!("zh", "中文"),
    ];

    /// Finds the language for a tag such as `pt`, `pt-BR` or `pt_BR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.']).next()?;
        Self::ALL
            .into_iter()
            .find(|language| language.tag.eq_ignore_ascii_case(primary))
    }
}
