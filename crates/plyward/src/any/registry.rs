//! The games that a program offers, by name.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::game::{AnyGame, Others};
use crate::family::{About, Builder, Family, Variant};
use crate::notation::Cutter;
use crate::{Message, Notation, ReadError, ReadOptions, games, message, plain_text, quoted};

/// How alike two names must be for one to be offered in place of the other.
const LIKE_ENOUGH: f64 = 0.8;

type Maker = dyn Fn(&Variant) -> Result<AnyGame, ReadError> + Send + Sync;

/// The games that the command, the server and the page offer. Clones are cheap.
///
/// ```
/// use plyward::any::{AnyGame, Registry};
/// use plyward::games::Mnk;
///
/// let registry = Registry::built_in().with(AnyGame::new("mine", Mnk::tictactoe()));
/// assert!(registry.find("mine").is_ok() && registry.find("connect4:5x4").is_ok());
/// ```
#[derive(Clone, Default)]
pub struct Registry(Vec<(Arc<About>, Arc<Maker>)>);

impl Registry {
    /// A registry with no games.
    pub fn new() -> Registry {
        Registry::default()
    }

    /// A registry of the built-in games.
    pub fn built_in() -> Registry {
        games::add_all(Registry::new())
    }

    /// Adds a game, in place of any other of its name.
    #[must_use]
    pub fn with(self, game: AnyGame) -> Registry {
        let about = About::new(game.name(), game.description().clone());
        self.add(about, Arc::new(move |variant| variant.sizes().map(|[]| game.clone())))
    }

    /// Adds a game that comes in several sizes, in place of any other of its name.
    #[must_use]
    pub fn with_family(self, family: impl Family) -> Registry {
        let about = family.about();
        let usual = about.clone();
        self.add(about, Arc::new(move |variant| family.build(variant, Eraser(variant, &usual))))
    }

    fn add(mut self, about: About, maker: Arc<Maker>) -> Registry {
        self.0.retain(|(other, _)| bare(&other.name) != bare(&about.name));
        self.0.push((Arc::new(about), maker));
        self
    }

    /// What it holds, in the order of adding.
    pub fn families(&self) -> impl Iterator<Item = &About> {
        self.0.iter().map(|(about, _)| &**about)
    }

    /// The game of a name such as `connect4` or `mnk:4x4x3`.
    pub fn find(&self, name: &str) -> Result<AnyGame, ReadError> {
        let registry = self.clone();
        let usual = self.families().filter(|about| !about.needs_sizes);
        Ok(self.make(name)?.among(Others {
            find: Box::new(move |name| registry.make(name).ok()),
            names: usual.map(About::usual_name).collect(),
            made: OnceLock::new(),
        }))
    }

    fn make(&self, name: &str) -> Result<AnyGame, ReadError> {
        let (index, variant) = self.resolve(name)?;
        self.0[index].1(&variant)
    }

    /// Whether two names stand for one game, as `connect4` and `connect4:7x6` do.
    pub fn is_same_game(&self, one: &str, other: &str) -> bool {
        let parts = |name| {
            let (index, variant) = self.resolve(name).ok()?;
            let switches: Vec<_> =
                self.0[index].0.switches.iter().map(|it| variant.has(&it.word)).collect();
            Some((index, variant.numbers().to_vec(), switches))
        };
        one == other || parts(one).is_some_and(|one| parts(other) == Some(one))
    }

    fn resolve(&self, text: &str) -> Result<(usize, Variant), ReadError> {
        let name = plain_text(text).trim().to_ascii_lowercase().replace('×', "x");
        let place = |name| self.families().position(|about| bare(&about.name) == bare(name));
        // The name of a single game may hold a colon or a comma of its own.
        let end = name.find([':', ',']).filter(|_| place(&name).is_none()).unwrap_or(name.len());
        let (family, options) = name.split_at(end);
        let index = place(family).ok_or_else(|| self.unknown(family))?;
        let about = &self.0[index].0;
        let options = match options.strip_prefix(',') {
            Some(_) => {
                let sizes = about.sizes.iter().map(|size| size.usual.to_string());
                sizes.collect::<Vec<_>>().join("x") + options
            }
            None => options.trim_start_matches(':').to_owned(),
        };
        Ok((index, about.variant(&options)?))
    }

    fn unknown(&self, name: &str) -> Message {
        let typed: String = bare(name).chars().take(40).collect();
        let likeness = self.families().flat_map(|about| {
            let (spellings, typed) = (about.aliases.iter().chain([&about.name]), &typed);
            spellings.map(move |spelling| (strsim::jaro_winkler(spelling, typed), about))
        });
        let games = self.families().map(|about| &about.name);
        let (name, games) = (quoted(name), Message::joined(message!("list-comma"), games));
        match likeness.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((LIKE_ENOUGH.., like)) => {
                message!("no-game-but", name = name, like = like.usual_name(), games = games)
            }
            _ => message!("no-game", name = name, games = games),
        }
    }
}

/// A name without what people vary freely.
fn bare(name: &str) -> String {
    name.to_ascii_lowercase().replace(['-', '_', ' '], "")
}

impl games::Families for Registry {
    fn with_family(self, family: impl Family) -> Registry {
        Registry::with_family(self, family)
    }
}

impl fmt::Debug for Registry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.families().map(|about| &about.name)).finish()
    }
}

struct Eraser<'a>(&'a Variant, &'a About);

impl Builder for Eraser<'_> {
    type Built = AnyGame;

    fn game<G: Notation + Send + 'static>(self, game: G) -> AnyGame {
        AnyGame::new(self.0.name(), game)
    }

    fn written_out<G: Notation + Send + 'static>(
        self,
        hint: Message,
        cutter: Cutter,
        read: impl Fn(&str, &ReadOptions) -> Result<G, ReadError> + Send + Sync + 'static,
    ) -> AnyGame {
        AnyGame::written_out(self.0.name(), self.1.description.clone(), hint, cutter, read)
    }
}
