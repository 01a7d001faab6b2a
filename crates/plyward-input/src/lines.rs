//! Bytes to numbered lines: encodings, line ends and the limit on length.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Decoder, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: usize = 64 << 10;

pub(crate) struct Line {
    pub number: u64,
    /// Without its line end. Empty if the line is too long.
    pub text: String,
    pub is_too_long: bool,
}

impl Line {
    /// Whether it is a comment, or holds only what an empty row of a spreadsheet leaves.
    pub fn is_idle(&self) -> bool {
        let text = self.text.trim_start();
        let is_filler =
            |filler: char| filler.is_whitespace() || ",;\"，；\u{200b}".contains(filler);
        let is_comment =
            text.starts_with(['#', '%']) || text.starts_with("//") || text.starts_with("```");
        !self.is_too_long && (is_comment || text.chars().all(is_filler))
    }
}

enum Encoding {
    Undecided,
    /// UTF-8, or a legacy encoding that keeps ASCII's line ends.
    Bytes,
    Utf16(Decoder),
    Utf32(fn([u8; 4]) -> u32),
}

/// The lines of a source, with a look ahead.
pub(crate) struct Lines<R> {
    source: R,
    limit: usize,
    encoding: Encoding,
    /// Bytes that have been read but not decoded.
    raw: Vec<u8>,
    partial: Vec<u8>,
    ready: VecDeque<Line>,
    count: u64,
    after_return: bool,
    /// Whether an earlier line was GBK.
    is_gbk: bool,
    /// Whether the rest of a line that is too long is being dropped.
    is_dropping: bool,
    has_ended: bool,
    /// Why the source ended early.
    pub failure: Option<io::Error>,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, limit: usize) -> Lines<R> {
        Lines {
            source,
            limit,
            encoding: Encoding::Undecided,
            raw: Vec::new(),
            partial: Vec::new(),
            ready: VecDeque::new(),
            count: 0,
            after_return: false,
            is_gbk: false,
            is_dropping: false,
            has_ended: false,
            failure: None,
        }
    }

    /// The line so many places ahead. It may wait for input.
    pub fn peek(&mut self, ahead: usize) -> Option<&Line> {
        while self.ready.len() <= ahead && !self.has_ended {
            if let Err(error) = self.fill() {
                (self.failure, self.has_ended) = (Some(error), true);
            }
        }
        self.ready.get(ahead)
    }

    pub fn pop(&mut self) -> Option<Line> {
        self.peek(0)?;
        self.ready.pop_front()
    }

    /// The lines that can be had without waiting.
    pub fn buffered(&self) -> &VecDeque<Line> {
        &self.ready
    }

    /// Whether the next line that matters, or the end, can be had without waiting.
    pub fn is_ready(&self) -> bool {
        self.has_ended || self.ready.iter().any(|line| !line.is_idle())
    }

    fn fill(&mut self) -> io::Result<()> {
        let kept = self.raw.len();
        self.raw.resize(kept + CHUNK, 0);
        let count = loop {
            match self.source.read(&mut self.raw[kept..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.raw.truncate(kept + count);
        self.has_ended = count == 0;
        if matches!(self.encoding, Encoding::Undecided) {
            self.encoding = sniff(&self.raw, self.has_ended)?;
        }
        let bytes = self.decode();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
            self.take(piece)?;
        }
        if self.has_ended && !self.partial.is_empty() {
            self.end_line(false);
        }
        Ok(())
    }

    fn decode(&mut self) -> Vec<u8> {
        match &mut self.encoding {
            Encoding::Undecided => Vec::new(),
            Encoding::Bytes => std::mem::take(&mut self.raw),
            Encoding::Utf16(decoder) => {
                let mut text = String::with_capacity(2 * self.raw.len() + 16);
                // There is room for all of it, and bad units become U+FFFD.
                let _ = decoder.decode_to_string(&self.raw, &mut text, self.has_ended);
                self.raw.clear();
                text.into_bytes()
            }
            Encoding::Utf32(unit) => {
                let (units, rest) = self.raw.as_chunks::<4>();
                let character = |&bytes| char::from_u32(unit(bytes)).unwrap_or('\u{fffd}');
                let mut text: String = units.iter().map(character).collect();
                text.extend((self.has_ended && !rest.is_empty()).then_some('\u{fffd}'));
                self.raw = rest.to_vec();
                text.into_bytes()
            }
        }
    }

    /// Takes text that holds a line end at most as its last byte.
    fn take(&mut self, piece: &[u8]) -> io::Result<()> {
        if std::mem::replace(&mut self.after_return, piece.ends_with(b"\r")) && piece == b"\n" {
            return Ok(());
        }
        let text = piece.strip_suffix(b"\n").or(piece.strip_suffix(b"\r"));
        if piece.contains(&0) && (self.is_dropping || self.count == 0) {
            return Err(not_text("binary data"));
        }
        if !self.is_dropping {
            self.partial.extend_from_slice(text.unwrap_or(piece));
            self.is_dropping = self.partial.len() > self.limit;
            if self.is_dropping || text.is_some() {
                self.end_line(self.is_dropping);
            }
        }
        self.is_dropping &= text.is_none();
        Ok(())
    }

    fn end_line(&mut self, is_too_long: bool) {
        let bytes = std::mem::take(&mut self.partial);
        let mut text = if is_too_long { String::new() } else { self.text_of(bytes) };
        // Files that were joined carry a byte order mark in the middle; DOS ends one with Ctrl-Z.
        if text.starts_with('\u{feff}') || text.ends_with('\x1a') {
            text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').to_owned();
        }
        self.count += 1;
        self.ready.push_back(Line { number: self.count, text, is_too_long });
    }

    /// UTF-8, or else what Chinese Windows saves, or else what Western Windows does.
    fn text_of(&mut self, bytes: Vec<u8>) -> String {
        let bytes = match String::from_utf8(bytes) {
            // A short line of GBK can pass for UTF-8, but hardly for UTF-8 in Chinese.
            Ok(text)
                if !self.is_gbk || text.is_ascii() || text.contains(|han| han >= '\u{3000}') =>
            {
                return text;
            }
            Ok(text) => text.into_bytes(),
            Err(error) => error.into_bytes(),
        };
        // Chinese characters come as pairs of high bytes, and Western accents one at a time.
        let is_pair = |run: &[u8]| run.len() > 1 && run.iter().any(|&byte| byte != 0xa0);
        let is_likely = self.is_gbk || bytes.split(u8::is_ascii).any(is_pair);
        let chinese = GB18030
            .decode_without_bom_handling_and_without_replacement(&bytes)
            .filter(|_| is_likely);
        self.is_gbk |= chinese.is_some();
        chinese.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(&bytes).0).into_owned()
    }
}

fn not_text(what: &str) -> io::Error {
    io::Error::new(
        io::ErrorKind::InvalidData,
        format!("this is {what}; save it as plain text or CSV"),
    )
}

fn sniff(start: &[u8], has_ended: bool) -> io::Result<Encoding> {
    let zeros = |parity: usize| {
        start.iter().take(256).skip(parity).step_by(2).filter(|&&byte| byte == 0).count()
    };
    Ok(match start {
        [1..=0x7f, b'\n' | b'\r', ..] | [1..=0x7f, 1..=0x7f, b'\n'] => Encoding::Bytes,
        _ if start.len() < 4 && !has_ended => Encoding::Undecided,
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(not_text("a workbook or an archive"));
        }
        [0x1f, 0x8b | 0x9d, ..] => return Err(not_text("a compressed file")),
        [b'%', b'P', b'D', b'F', b'-', ..] => return Err(not_text("a PDF")),
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => Encoding::Utf32(u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => Encoding::Utf32(u32::from_be_bytes),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Encoding::Utf16(UTF_16LE.new_decoder()),
        _ if zeros(1) > 4 * zeros(0) + start.len().min(256) / 8 => {
            Encoding::Utf16(UTF_16LE.new_decoder())
        }
        _ if zeros(0) > 4 * zeros(1) + start.len().min(256) / 8 => {
            Encoding::Utf16(UTF_16BE.new_decoder())
        }
        _ => Encoding::Bytes,
    })
}
