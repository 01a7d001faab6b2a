//! The files that work is kept in: proofs, books and checkpoints.

use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use plyward::{Book, Message, Proof};
use plyward_service::{Checkpoint, Refusal};

use crate::exit;

/// More than any book takes, so that a wrong file is not read to its end.
const MOST_BOOK_BYTES: u64 = 4 << 30;

fn name(path: &Path) -> String {
    path.display().to_string()
}

pub fn cannot_use(path: &Path) -> Message {
    message!("cannot-use", file = name(path))
}

/// Writes a file. The old one stays whole until the new one is.
pub fn replace(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = || {
        // A link stays a link, and a device is not replaced by a file.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        if path.exists() && !path.is_file() {
            return std::fs::write(&path, bytes);
        }
        let mut part = path.clone().into_os_string();
        part.push(format!(".{}.part", std::process::id()));
        let written = File::create(&part)
            .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
        written
            .and_then(|()| std::fs::rename(&part, &path))
            .inspect_err(|_| _ = std::fs::remove_file(&part))
    };
    write().with_context(|| message!("cannot-write", file = name(path)))
}

/// Refuses at once a file that could not be written when the work is done, or that is another's too.
pub fn check_output(path: &Path, others: &[Option<&Path>]) -> anyhow::Result<()> {
    let whole = |path: &Path| std::path::absolute(path).ok();
    let is_same = |other: &&Path| {
        whole(path) == whole(other) || same_file::is_same_file(path, other).unwrap_or(false)
    };
    if others.iter().flatten().any(is_same) {
        return Err(exit::usage(message!("one-file-twice", file = name(path))));
    }
    let has_folder = whole(path).is_some_and(|path| path.parent().is_some_and(Path::is_dir));
    anyhow::ensure!(has_folder && !path.is_dir(), message!("no-place-for", file = name(path)));
    Ok(())
}

/// The file of a run's `count`th result: `wins.proof`, `wins-2.proof` and so on.
pub fn numbered(first: &Path, count: u64) -> PathBuf {
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{count}"));
    first.extension().into_iter().for_each(|extension| name.extend([".".as_ref(), extension]));
    if count == 1 { first.into() } else { first.with_file_name(name) }
}

pub fn read_proof(path: &Path, memory: usize) -> anyhow::Result<Proof> {
    if path == Path::new("-") {
        return Ok(Proof::read(std::io::stdin().lock(), memory)?);
    }
    Ok(Proof::read(BufReader::new(File::open(path)?), memory)?)
}

pub fn read_book(path: &Path) -> anyhow::Result<Book> {
    let read = || {
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        (&mut file).take(7).read_to_end(&mut bytes)?;
        file.take(if bytes == b"plyward" { MOST_BOOK_BYTES } else { 0 }).read_to_end(&mut bytes)?;
        anyhow::Ok(Book::from_bytes(&bytes)?)
    };
    read().with_context(|| cannot_use(path))
}

/// Does work with a checkpoint in a file, if one is named.
pub fn keeping<T>(
    path: Option<&Path>,
    work: impl FnOnce(Option<Checkpoint>) -> Result<T, Refusal>,
) -> anyhow::Result<T> {
    let Some(path) = path else { return Ok(work(None)?) };
    let earlier = path.exists().then(|| read_book(path)).transpose()?;
    let mismatch = earlier.as_ref().map(|book| book.mismatch().message());
    let mut save = |book: &Book| {
        replace(path, &book.to_bytes()).map_err(|error| exit::message_of(&error).into())
    };
    work(Some(Checkpoint { earlier, save: &mut save })).map_err(|refusal| {
        match Some(refusal.message()) == mismatch.as_ref() {
            true => anyhow::Error::new(refusal).context(cannot_use(path)),
            false => refusal.into(),
        }
    })
}
