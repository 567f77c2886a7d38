//! Adding lines to the end of a file, whole or not at all.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// A file, or in tests a disk that fills up.
pub trait Medium: Read + Write + Seek {
    fn cut_to(&mut self, length: u64) -> io::Result<()>;
    fn make_lasting(&mut self) -> io::Result<()>;
}

impl Medium for File {
    fn cut_to(&mut self, length: u64) -> io::Result<()> {
        self.set_len(length)
    }

    fn make_lasting(&mut self) -> io::Result<()> {
        self.sync_all()
    }
}

/// Made if it is not there, and locked against other windows until it is dropped.
pub fn open_locked(path: &Path) -> io::Result<File> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    file.lock()?;
    Ok(file)
}

/// When this returns `Ok`, the lines are on the disk.
pub fn append(file: &mut impl Medium, lines: impl AsRef<[u8]>) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    let mut last = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    // A torn last line is closed off, so that it cannot spoil the next.
    let closing: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    let written =
        file.write_all(closing).and_then(|()| file.write_all(lines.as_ref())).and_then(|()| file.make_lasting());
    // Half a line would be reported as damage for ever.
    written.inspect_err(|_| _ = file.cut_to(length))
}
