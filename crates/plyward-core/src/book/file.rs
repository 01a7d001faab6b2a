//! A book's file: a line with its format and version, the contents in postcard, and a CRC-32.

use serde::{Deserialize, Serialize};

use super::{Book, Entry};
use crate::{Bounds, ReadError, Score, message, refuse};

const MAGIC: &[u8] = b"plyward book ";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Contents {
    game: String,
    position: String,
    fingerprint: u64,
    /// How far back its parent is, the move, the work, and the least that each player gets.
    entries: Vec<(u32, u32, u8, Floor, Floor)>,
    draft: Option<(Vec<u8>, Vec<u32>)>,
}

/// A bare result has its distance, if that is proven.
#[derive(Serialize, Deserialize)]
enum Floor {
    Nothing,
    Margin(i32),
    Win(Option<u32>),
    Loss(Option<u32>),
}

impl Floor {
    fn of(low: Score) -> Floor {
        match low {
            _ if low <= Bounds::UNKNOWN.low => Floor::Nothing,
            _ if low.is_margin() => Floor::Margin(low.points()),
            _ if low > Score::DRAW => Floor::Win(low.plies()),
            _ => Floor::Loss(low.plies()),
        }
    }

    fn score(self) -> Option<Score> {
        Some(match self {
            Floor::Nothing => Bounds::UNKNOWN.low,
            Floor::Margin(margin) => Some(Score::margin(margin)).filter(|it| it.is_margin())?,
            Floor::Win(plies) => plies.map_or(Score::WIN, Score::win_in),
            Floor::Loss(plies) => plies.map_or(Score::LOSS, Score::loss_in),
        })
    }
}

impl Book {
    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Book { game, position, fingerprint, entries, draft } = self.clone();
        let stored = |(Entry { parent, nth, bounds, work }, place): (Entry, u32)| {
            (place - parent, nth, work, Floor::of(bounds.low), Floor::of(-bounds.high))
        };
        let entries = entries.into_iter().zip(0..).map(stored).collect();
        let first_line = [MAGIC, format!("{VERSION}\n").as_bytes()].concat();
        let contents = Contents { game, position, fingerprint, entries, draft };
        let mut bytes =
            postcard::to_extend(&contents, first_line).expect("a list takes any length");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads what [`to_bytes`](Book::to_bytes) wrote, in this release or an earlier one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Book, ReadError> {
        let Some(rest) = bytes.strip_prefix(MAGIC) else { refuse!("not-a-book") };
        let digits = rest.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let version = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
        if let Some(version) = version.filter(|&version| version > VERSION) {
            refuse!("book-too-new", version = version);
        }
        let read = || {
            let (checked, sum) = bytes.split_last_chunk()?;
            let is_whole =
                version == Some(VERSION) && crc32fast::hash(checked) == u32::from_le_bytes(*sum);
            let contents = checked.get(MAGIC.len() + digits.len() + 1..).filter(|_| is_whole)?;
            Book::of(postcard::from_bytes(contents).ok()?)
        };
        read().ok_or_else(|| message!("book-damaged").into())
    }

    fn of(Contents { game, position, fingerprint, entries, draft }: Contents) -> Option<Book> {
        let entry =
            |((back, nth, work, own, other), place): ((u32, u32, u8, Floor, Floor), u32)| {
                let (low, high) = (own.score()?, -other.score()?);
                let is_sound = low <= high && (back > 0 || place == 0) && work < 64;
                let parent = place.checked_sub(back).filter(|_| is_sound)?;
                Some(Entry { parent, nth, bounds: Bounds::between(low, high), work })
            };
        let entries: Vec<_> = entries.into_iter().zip(0..).map(entry).collect::<Option<_>>()?;
        (!entries.is_empty()).then_some(Book { game, position, fingerprint, entries, draft })
    }
}
