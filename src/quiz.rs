//! `plyward quiz`

use plyward::Player;
use plyward_explain::{Format, Quiz};

use crate::exit;
use crate::explain::{CourseArgs, Document};
use crate::terminal::Output;

const EXAMPLES: &str = "\
Examples:
  plyward quiz --seed 7
  plyward quiz --shape 3x3 --count 6 --output sheet.html
  plyward quiz --deep --cut gt --lang zh --output sheet.svg --key answers.svg";

/// Make pruning exercises, with a separate answer key
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The branching at each level, from the root down [default: 3x2x2, or 2x2x2x2 with --deep]
    #[arg(long, value_name = "AxBxC", value_parser = Shape::read)]
    shape: Option<Shape>,
    /// How many exercises to make
    #[arg(long, value_name = "N", default_value_t = 3)]
    count: usize,
    /// Give every tree a cut that is caused from higher than the parent
    #[arg(long)]
    deep: bool,
    /// The same seed gives the same exercises [default: a new one, printed on the sheet]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Who moves first
    #[arg(long, value_name = "PLAYER", default_value = "max", value_parser = ["max", "min"])]
    root: String,
    /// Write the worksheet to a file; its extension picks the form: .svg, .html, .dot or .txt
    #[arg(long, short, value_name = "F", value_parser = Document::at)]
    output: Option<Document>,
    /// Write the key to this file [default: NAME-key beside the worksheet, or printed after it]
    #[arg(long, value_name = "F", value_parser = Document::at)]
    key: Option<Document>,
    #[command(flatten)]
    course: CourseArgs,
}

#[derive(Clone)]
struct Shape(Vec<usize>);

impl Shape {
    fn read(text: &str) -> Result<Shape, &'static str> {
        let levels = text.split(['x', 'X', '×', ',']).map(|level| level.trim().parse());
        levels.collect::<Result<_, _>>().map(Shape).or(Err("write a shape such as 3x3 or 2x2x2"))
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let usual: &[usize] = if args.deep { &[2, 2, 2, 2] } else { &[3, 2, 2] };
    let worksheet = Quiz::new(args.shape.as_ref().map_or(usual, |shape| &shape.0))
        .count(args.count)
        .deep(args.deep)
        .seed(args.seed.unwrap_or_else(crate::args::fresh_seed))
        .root(if args.root == "max" { Player::First } else { Player::Second })
        .options(args.course.options())
        .make()
        .map_err(exit::usage)?;
    let language = args.course.language();
    let questions = |format| worksheet.questions(format, language);
    let answers = |format| worksheet.key(format, language);

    let key = args.key.clone().or(args.output.as_ref().map(|sheet| sheet.with_suffix("key")));
    match &args.output {
        Some(sheet) if key.as_ref().is_some_and(|key| key.path == sheet.path) => {
            return Err(exit::usage("--key and --output are the same file; give each its own"));
        }
        Some(sheet) => sheet.write(questions)?,
        None => Output::print(questions(Format::Text))?,
    }
    match key {
        Some(key) => key.write(answers),
        // The form feed puts the key on a page of its own.
        None => Output::print(format_args!("\n\u{c}\n{}", answers(Format::Text))),
    }
}
