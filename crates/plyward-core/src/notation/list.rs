//! Cuts a list of moves into their names. No word is dropped but a turn's number, which is checked.

use super::error::ReadError;
use super::options::ReadOptions;
use super::text::{characters, plain_text, quoted, words};
use crate::refuse;

/// The spellings of a pass, longest first.
const PASSES: &[&str] = &["pass", "pa", "ps", "--"];

/// Whether the name is `pass`, `pa`, `ps` or `--`.
pub fn is_pass(name: &str) -> bool {
    PASSES.iter().any(|pass| name.trim().eq_ignore_ascii_case(pass))
}

/// Whether the text is a list of moves such as `f5 d6`, rather than a board.
pub fn lists_cells(text: &str, options: &ReadOptions) -> bool {
    options.says_moves().unwrap_or_else(|| {
        let text = plain_text(text);
        let start =
            text.trim_start_matches(|lead: char| lead.is_whitespace() || ",;[(\"'".contains(lead));
        let start = turn_number(start, true).map_or(start, |(_, rest)| rest.trim_start());
        cell_length(start).is_some() || text.trim().is_empty()
    })
}

/// Cuts `f5d6`, `F5 D6`, `f5-d6` or `1. f5 d6` into names. Each has as many cells as `example`,
/// which is the name of any move.
///
/// ```
/// use plyward::notation::replay::split_moves;
///
/// assert_eq!(split_moves("1. a2-a3 b5xa4 2. c2-c3", "a1-a2")?, ["a2-a3", "b5xa4", "c2-c3"]);
/// # Ok::<(), plyward::ReadError>(())
/// ```
pub fn split_moves<'a>(text: &'a str, example: &str) -> Result<Vec<&'a str>, ReadError> {
    let cells =
        example.char_indices().filter(|&(at, _)| cell_length(&example[at..]).is_some()).count();
    split(text, |mut word, names| {
        while !word.is_empty() {
            let (name, rest) = word.split_at(name_length(word, cells).unwrap_or(word.len()));
            names.push(name);
            word = rest
                .strip_prefix(['-', '_', '>', '→'])
                .filter(|next| !next.starts_with('-'))
                .unwrap_or(rest);
        }
    })
}

fn cell_length(text: &str) -> Option<usize> {
    let [b'a'..=b'z' | b'A'..=b'Z', b'1'..=b'9', rest @ ..] = text.as_bytes() else { return None };
    Some(2 + rest.iter().take_while(|digit| digit.is_ascii_digit()).count())
}

fn name_length(word: &str, cells: usize) -> Option<usize> {
    let Some(first) = cell_length(word) else {
        let starts =
            |pass: &&&str| word.get(..pass.len()).is_some_and(|it| it.eq_ignore_ascii_case(pass));
        return PASSES.iter().find(starts).map(|pass| pass.len());
    };
    (1..cells).try_fold(first, |length, _| {
        let after_sign = || Some(1 + cell_length(word.get(length + 1..)?)?);
        Some(length + cell_length(&word[length..]).or_else(after_sign)?)
    })
}

/// The number in a leading `12.`, `12:` or `12)`, and what follows it.
fn turn_number(text: &str, may_close: bool) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let rest = rest.strip_prefix(['.', ':']).or(rest.strip_prefix(')').filter(|_| may_close))?;
    let is_fraction = rest.starts_with(|next: char| next.is_ascii_digit());
    Some((digits.parse().ok().filter(|_| !is_fraction)?, rest))
}

/// `cut` adds the names in one word.
fn split<'a>(
    text: &'a str,
    cut: impl Fn(&'a str, &mut Vec<&'a str>),
) -> Result<Vec<&'a str>, ReadError> {
    let (mut names, may_close) = (Vec::with_capacity(64), !text.contains('('));
    // The numbers count turns or single moves, and must keep to one of the two.
    let (mut turns, mut by_turn, mut by_move) = (0, true, true);
    let mut bare_number = None;
    for word in words(text) {
        let from_word = &text[word.as_ptr().addr() - text.as_ptr().addr()..];
        let mut moves = word;
        if let Some((number, rest)) = turn_number(from_word, may_close) {
            moves = word.get(from_word.len() - rest.len()..).unwrap_or("").trim_start_matches('.');
            // `3...` repeats a turn's number before its second move.
            if !(rest.starts_with("..") && turns > 0) {
                turns += 1;
                by_turn &= number == turns && (turns > 1 || names.is_empty());
                by_move &= number == names.len() + 1 && (turns > 1 || names.is_empty());
            }
            if bare_number.is_some() || !(by_turn || by_move) {
                refuse!("turn-number", word = quoted(word));
            }
            bare_number = Some(word);
        }
        if !moves.is_empty() {
            bare_number = None;
            cut(moves, &mut names);
        }
    }
    if let Some(word) = bare_number {
        refuse!("turn-number", word = quoted(word));
    }
    if names.is_empty() && !text.trim().is_empty() {
        refuse!("list-without-moves", text = quoted(text.trim()));
    }
    Ok(names)
}

/// Moves that are numbered from 1, or lettered from `a`.
#[derive(Clone, Copy, Debug)]
pub struct Numbered {
    noun: &'static str,
    count: usize,
    zero_based: bool,
}

impl Numbered {
    /// So many columns, up to 256.
    pub const fn columns(count: usize) -> Numbered {
        Numbered { noun: "column", count, zero_based: false }
    }

    /// So many pits, up to 256.
    pub const fn pits(count: usize) -> Numbered {
        Numbered { noun: "pit", count, zero_based: false }
    }

    /// The same moves, numbered from 0 if the options say so.
    #[must_use]
    pub const fn under(self, options: &ReadOptions) -> Numbered {
        Numbered { zero_based: options.zero_based, ..self }
    }

    /// Whether some number has two digits, so that a list needs separators.
    pub const fn is_wide(self) -> bool {
        self.count > 9 + self.zero_based as usize
    }

    /// The move, from 0, that a number or a letter names.
    #[inline]
    pub fn read(self, name: &str) -> Result<u8, ReadError> {
        let Numbered { noun, count, zero_based } = self;
        let first = usize::from(!zero_based);
        let number = match *name.as_bytes() {
            [digit @ b'0'..=b'9'] => Some(usize::from(digit - b'0')),
            [letter] if letter.is_ascii_alphabetic() => {
                Some(usize::from(letter.to_ascii_lowercase() - b'a') + first)
            }
            [b'0'..=b'9', ..] => name.parse().ok(),
            _ => None,
        };
        let last = first + count - 1;
        match number {
            Some(number) if (first..=last).contains(&number) => Ok((number - first) as u8),
            Some(0) => refuse!("no-numbered-zero", noun = noun),
            _ if self.is_wide() => refuse!(
                "no-numbered-wide",
                noun = noun,
                name = quoted(name),
                first = first,
                last = last
            ),
            _ => {
                refuse!("no-numbered", noun = noun, name = quoted(name), first = first, last = last)
            }
        }
    }

    /// Cuts `4453`, `ddec`, `4, 4, 5, 3` or a spreadsheet's `4,453` into names.
    pub fn split(self, text: &str) -> Result<Vec<&str>, ReadError> {
        if !self.is_wide()
            && let Some(digits) = self.digits_of_number(text.trim().trim_matches('"'))?
        {
            return Ok(digits);
        }
        let is_run = words(text).nth(1).is_none();
        let is_number = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
        let names = split(text, |word, names| match word {
            _ if is_run && (!self.is_wide() || !is_number(word)) => names.extend(characters(word)),
            _ => names.push(word),
        })?;
        let is_letter = |name: &&str| name.len() == 1 && name.starts_with(char::is_alphabetic);
        if names.iter().any(is_letter) && names.iter().any(|name| is_number(name)) {
            refuse!("letters-and-digits", text = quoted(text.trim()));
        }
        Ok(names)
    }

    /// Spreadsheets take a run of moves for a number: they group it, and keep 15 of its digits.
    fn digits_of_number(self, text: &str) -> Result<Option<Vec<&str>>, ReadError> {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
        let has_exponent = text.contains(['e', 'E']) && text.contains(['.', ',', '+']);
        let is_rounded = has_exponent && text.replace(',', ".").parse::<f64>().is_ok();
        let whole = [".0", ".00"].iter().find_map(|end| text.strip_suffix(end)).unwrap_or(text);
        let separator = whole.chars().find(|&it| ",.' _".contains(it));
        let mut groups = whole.split(separator.unwrap_or(','));
        let is_number =
            groups.next().is_some_and(|it| is_digits(it) && (it.len() <= 3 || separator.is_none()))
                && groups.all(|group| is_digits(group) && group.len() == 3);
        let digits: Vec<&str> =
            characters(if is_number { whole } else { "" }).filter(|it| is_digits(it)).collect();
        let (kept, lost) = digits.split_at(digits.len().min(15));
        let is_cut = !lost.is_empty()
            && lost.iter().all(|digit| *digit == "0")
            && (separator.is_some() || !self.zero_based && !kept.contains(&"0"));
        if is_rounded || is_cut {
            refuse!("digits-lost", text = quoted(text));
        }
        Ok(is_number.then_some(digits))
    }
}
