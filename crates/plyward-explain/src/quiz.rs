//! Seeded pruning exercises.

use std::collections::HashSet;

use plyward::any::AnyGame;
use plyward::{Player, ReadOptions};

use crate::fold::Folded;
use crate::picture::Picture;
use crate::recording::{Node, SMALL_TREE};
use crate::words::Words;
use crate::{Error, Explanation, Format, Language, Options, views};

const MAX_COUNT: usize = 100;
const MAX_LEAVES: usize = 64;
const MAX_LEVELS: usize = 6;
const _: () = assert!(MAX_LEAVES * MAX_LEVELS < SMALL_TREE, "every exercise is drawn whole");
/// How many trees in a row may be unfit before we give up.
const ATTEMPTS: usize = 5_000;

/// What exercises to make. Every tree has at least one cut.
///
/// ```
/// use plyward_explain::{Format, Language, Quiz};
///
/// let sheet = Quiz::new(&[3, 3]).count(2).seed(7).make()?;
/// assert!(sheet.key(Format::Text, Language::English).contains("skipped"));
/// # Ok::<(), plyward_explain::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Quiz {
    shape: Vec<usize>,
    count: usize,
    seed: u64,
    deep: bool,
    root: Player,
    options: Options,
}

/// The exercises of a [`Quiz`], and their answers.
pub struct Worksheet {
    seed: u64,
    exercises: Vec<Explanation>,
}

impl Quiz {
    /// One exercise on a tree with this branching at each level, from the root down.
    pub fn new(shape: &[usize]) -> Quiz {
        let (shape, options) = (shape.to_vec(), Options::new());
        Quiz { shape, count: 1, seed: 0, deep: false, root: Player::First, options }
    }

    /// How many exercises to make, all different.
    pub fn count(self, count: usize) -> Quiz {
        Quiz { count, ..self }
    }

    /// The same seed gives the same exercises.
    pub fn seed(self, seed: u64) -> Quiz {
        Quiz { seed, ..self }
    }

    /// Gives every tree a cut that is caused by an ancestor higher than the parent.
    pub fn deep(self, deep: bool) -> Quiz {
        Quiz { deep, ..self }
    }

    /// Who moves at the root.
    pub fn root(self, root: Player) -> Quiz {
        Quiz { root, ..self }
    }

    /// The conventions that the exercises follow.
    pub fn options(self, options: Options) -> Quiz {
        Quiz { options, ..self }
    }

    /// Draws random trees until enough of them have the cuts asked for.
    pub fn make(&self) -> Result<Worksheet, Error> {
        self.check().map_err(Error::Quiz)?;
        let mut random = fastrand::Rng::with_seed(self.seed);
        let mut seen = HashSet::new();
        let exercises = (0..self.count).map(|_| self.exercise(&mut random, &mut seen));
        Ok(Worksheet { seed: self.seed, exercises: exercises.collect::<Result<_, _>>()? })
    }

    fn check(&self) -> Result<(), String> {
        let leaves = self.shape.iter().fold(1, |all: usize, &fan| all.saturating_mul(fan));
        if !(1..=MAX_COUNT).contains(&self.count) {
            return Err(format!("a quiz has 1 to {MAX_COUNT} exercises"));
        }
        if !(1..=MAX_LEAVES).contains(&leaves) || self.shape.len() > MAX_LEVELS {
            return Err(format!(
                "a tree on a worksheet has 1 to {MAX_LEAVES} leaves and at most {MAX_LEVELS} levels"
            ));
        }
        // A cut needs a choice at one level, and another at a level of the other player below it.
        let choices = || (0..self.shape.len()).filter(|&level| self.shape[level] > 1);
        let least_gap = if self.deep { 3 } else { 1 };
        let can_cut = |upper, lower| lower >= upper + least_gap && (lower - upper) % 2 == 1;
        match choices().any(|upper| choices().any(|lower| can_cut(upper, lower))) {
            true => Ok(()),
            false if self.deep => {
                Err("no tree of this shape has a deep cut; take four levels, as in 2x2x2x2".into())
            }
            false => Err("no tree of this shape has a cut; take two levels, as in 3x3".into()),
        }
    }

    fn exercise(
        &self,
        random: &mut fastrand::Rng,
        seen: &mut HashSet<String>,
    ) -> Result<Explanation, Error> {
        let unreadable = |error: plyward::ReadError| Error::Quiz(error.to_string());
        let game = AnyGame::from_name("tree").map_err(unreadable)?;
        let mut reading = ReadOptions::default();
        reading.min_root = self.root == Player::Second;
        reading.numbers = self.options.numbers();
        let wanted =
            |node: &Node| if self.deep { node.has_deep_cut() } else { node.cut().is_some() };
        for _ in 0..ATTEMPTS {
            let text = random_tree(&self.shape, random);
            let tree = game.read(&text, &reading).map_err(unreadable)?;
            let exercise = Explanation::record(&tree, &self.options)?;
            if exercise.recording.nodes.iter().any(wanted) && seen.insert(text) {
                return Ok(exercise);
            }
        }
        Err(Error::Quiz("too few trees of this shape have such a cut; take a larger one".into()))
    }
}

fn random_tree(shape: &[usize], random: &mut fastrand::Rng) -> String {
    let Some((&fan, below)) = shape.split_first() else { return random.u32(1..=20).to_string() };
    let children: Vec<_> = (0..fan).map(|_| random_tree(below, random)).collect();
    format!("[{}]", children.join(","))
}

impl Worksheet {
    /// The exercises, with room for the answers.
    pub fn questions(&self, format: Format, language: Language) -> String {
        let seed = self.seed;
        let title = say!(
            language,
            "Alpha-beta exercises (seed {seed})",
            "Alpha-beta 剪枝练习（种子 {seed}）"
        );
        let task = say!(
            language,
            "At each node that the search visits, write the α and β that it arrives with, and the \
             value v that it returns. Cross out every branch that is skipped.",
            "在搜索访问的每个节点上，写出进入时的 α 和 β，以及它返回的值 v，并划掉每个被剪去的分支。",
        );
        let pictures: Vec<_> = self.pictures(language).map(Picture::blank).collect();
        views::sheet(&title, &task, &pictures, format, language)
    }

    /// The answers, with the reason for every cut.
    pub fn key(&self, format: Format, language: Language) -> String {
        let seed = self.seed;
        let title = say!(language, "Answer key (seed {seed})", "参考答案（种子 {seed}）");
        let mut pictures: Vec<_> = self.pictures(language).collect();
        let mut legend = Vec::new();
        for (picture, exercise) in pictures.iter_mut().zip(&self.exercises) {
            legend = std::mem::take(&mut picture.legend);
            let tree = exercise.position();
            picture.summary.push(say!(language, "Tree: {tree}", "树：{tree}"));
        }
        views::sheet(&title, &language.join(legend), &pictures, format, language)
    }

    fn pictures(&self, language: Language) -> impl Iterator<Item = Picture> {
        self.exercises.iter().zip(1..).map(move |(explanation, number): (_, u32)| {
            let folded = Folded::new(explanation, views::SLIDE);
            let title = say!(language, "Exercise {number}", "第 {number} 题");
            Picture { title, ..Picture::new(Words { explanation, language }, &folded) }
        })
    }
}
