//! `plyward explain`

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::ValueEnum;
use plyward::alphabeta::{Cut, Fail};
use plyward_explain::{Explanation, Format, Language, Options};

use crate::args::InputArgs;
use crate::{exit, interrupt, rows};

const EXAMPLES: &str = "\
Examples:
  plyward explain tree '[[3,12,8],[2,4,6],[14,5,2]]'
  plyward explain tree '[[3,12,8],[5,4,6],[14,1,11]]' --cut gt --right-to-left
  plyward explain tictactoe XOX/O../... --output why.html
  plyward explain connect4 4453 --depth 4 --lang zh --output why.svg";

/// Show what alpha-beta read, what it skipped, and why
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write to a file; its extension picks the form: .svg, .html, .dot or .txt
    #[arg(long, short, value_name = "F", value_parser = Document::at, conflicts_with = "json")]
    output: Option<Document>,
    /// Stop this many plies down, and take the game's estimate there
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
    /// The root's alpha [default: -inf]
    #[arg(long, value_name = "A", allow_hyphen_values = true)]
    alpha: Option<String>,
    /// The root's beta [default: inf]
    #[arg(long, value_name = "B", allow_hyphen_values = true)]
    beta: Option<String>,
    #[command(flatten)]
    course: CourseArgs,
    #[command(flatten)]
    input: InputArgs,
}

/// The conventions and the language of a course.
#[derive(clap::Args)]
pub struct CourseArgs {
    /// Cut when alpha ≥ beta, or only when alpha > beta
    #[arg(long, value_name = "RULE", default_value = "ge", ignore_case = true)]
    cut: CutRule,
    /// Outside its window a node returns its best value, or the window's end
    #[arg(long, value_name = "KIND", default_value = "soft", ignore_case = true)]
    fail: FailKind,
    /// Take each node's last move first
    #[arg(long)]
    right_to_left: bool,
    /// en or zh [default: from the locale]
    #[arg(long, value_name = "LANG")]
    lang: Option<Language>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum CutRule {
    Ge,
    Gt,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FailKind {
    Soft,
    Hard,
}

impl CourseArgs {
    pub fn options(&self) -> Options {
        Options::new()
            .cut(if self.cut == CutRule::Ge { Cut::OnEqual } else { Cut::Strict })
            .fail(if self.fail == FailKind::Soft { Fail::Soft } else { Fail::Hard })
            .right_to_left(self.right_to_left)
    }

    pub fn language(&self) -> Language {
        self.lang.unwrap_or_else(Language::from_locale)
    }
}

/// A file to write, and the form that its extension stands for.
#[derive(Clone)]
pub struct Document {
    pub path: PathBuf,
    pub format: Format,
}

impl Document {
    pub fn at(path: &str) -> Result<Document, String> {
        let extension = Path::new(path).extension().unwrap_or_default().to_string_lossy();
        let format = Format::from_extension(&extension);
        let format = format.ok_or("end the file's name in .svg, .html, .dot or .txt")?;
        Ok(Document { path: path.into(), format })
    }

    /// `trees.svg` with the suffix `key` is `trees-key.svg`.
    pub fn with_suffix(&self, suffix: &str) -> Document {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{suffix}."));
        name.push(self.path.extension().unwrap_or_default());
        Document { path: self.path.with_file_name(name), format: self.format }
    }

    pub fn write(&self, draw: impl FnOnce(Format) -> String) -> anyhow::Result<()> {
        let path = self.path.display();
        std::fs::write(&self.path, draw(self.format))
            .with_context(|| format!("cannot write {path}"))?;
        crate::terminal::note(format_args!("wrote {path}"));
        Ok(())
    }
}

pub fn run(mut args: Args) -> anyhow::Result<()> {
    let mut options = args.course.options().cancel(interrupt::token());
    options = args.depth.into_iter().fold(options, Options::depth);
    options = args.alpha.as_deref().into_iter().fold(options, Options::alpha);
    options = args.beta.as_deref().into_iter().fold(options, Options::beta);
    args.input.one.read.numbers = options.numbers();
    let language = args.course.language();

    let mut count = 0;
    rows::each(&args.input, |line, position, out| {
        count += 1;
        let explanation = Explanation::record(position, &options)?;
        if let Some(first) = &args.output {
            let document = if count > 1 { &first.with_suffix(&count.to_string()) } else { first };
            if is_same_file(&document.path, args.input.file.as_deref()) {
                return Err(exit::usage("--output would overwrite --file; choose another name"));
            }
            return document.write(|format| explanation.render(format, language));
        }
        if args.input.json {
            let json = explanation.to_json(language);
            let place = line.map(|line| format!("{{\"input_line\":{line},"));
            return out.line(place.map(|place| json.replacen('{', &place, 1)).unwrap_or(json));
        }
        let format = if out.paint().0 { Format::Ansi } else { Format::Text };
        out.write(if count > 1 { "\n" } else { "" })?;
        out.write(&explanation.render(format, language))
    })
}

fn is_same_file(output: &Path, input: Option<&Path>) -> bool {
    let input = input.and_then(|input| input.canonicalize().ok());
    input.is_some() && input == output.canonicalize().ok()
}
