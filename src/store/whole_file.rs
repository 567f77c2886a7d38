//! Saving a file so that a failure leaves the one that it was to replace.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

enum Destination {
    /// Where the links end, so that a link stays a link. The file may be new.
    File(PathBuf),
    /// Such as `/dev/stdout`, which may stand for a file that the shell has open.
    StandardOutput,
    OtherOpenFile,
}

/// Writes beside `path`, and renames the file into place once all of it is on the disk. A pipe or a device cannot be
/// replaced, and is written as it is.
pub fn write_whole<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    let path = match destination(path) {
        Destination::File(path) => path,
        Destination::StandardOutput => return write_buffered(io::stdout(), write),
        Destination::OtherOpenFile => return write_buffered(File::options().append(true).open(path)?, write),
    };
    // A rename alone would replace a file that is read-only, and would not say that Excel has it open.
    let permissions = match File::options().write(true).open(&path) {
        Ok(old) => match old.metadata() {
            Ok(metadata) if metadata.is_file() => Some(metadata.permissions()),
            _ => return write_buffered(old, write),
        },
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // It is made as any new file is, and not for its owner alone.
    let create = |name: &Path| File::create_new(name);
    let new = tempfile::Builder::new().prefix("lekreo-").suffix(".part").make_in(folder_of(&path), create)?;
    if let Some(permissions) = permissions {
        // A USB stick may have no permissions to set.
        new.as_file().set_permissions(permissions).ok();
    }
    let result = write_buffered(new.as_file(), write)?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(result)
}

fn write_buffered<T>(out: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    let mut out = BufWriter::new(out);
    let result = write(&mut out)?;
    out.flush()?;
    Ok(result)
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}

fn destination(path: &Path) -> Destination {
    let lists_open_files =
        |folder: PathBuf| folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev"));
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        if fs::canonicalize(folder_of(&path)).is_ok_and(lists_open_files) {
            return if path.ends_with("1") { Destination::StandardOutput } else { Destination::OtherOpenFile };
        }
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    Destination::File(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn save(path: &Path, text: &str) -> io::Result<()> {
        write_whole(path, |out| out.write_all(text.as_bytes()))
    }

    #[test]
    fn a_failure_half_way_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let old = folder.path().join("backup.zip");
        save(&old, "last term").unwrap();
        for path in [&old, &folder.path().join("new.zip")] {
            let failed: io::Result<()> = write_whole(path, |out| {
                out.write_all(&[0; 100_000])?;
                Err(ErrorKind::StorageFull.into())
            });
            assert_eq!(failed.unwrap_err().kind(), ErrorKind::StorageFull);
        }
        assert_eq!(
            (fs::read_to_string(&old).unwrap().as_str(), folder.path().read_dir().unwrap().count()),
            ("last term", 1)
        );
        assert_eq!(save(&folder.path().join("gone/new.zip"), "").unwrap_err().kind(), ErrorKind::NotFound);
    }

    #[cfg(unix)]
    #[test]
    fn a_file_keeps_its_permissions_a_new_one_gets_the_usual_and_a_link_stays_a_link() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [usual, file, link] = ["usual", "file", "link"].map(|name| folder.path().join(name));
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        fs::write(&usual, "").unwrap();
        symlink("file", &link).unwrap();
        save(&link, "first").unwrap();
        assert_eq!(mode(&file), mode(&usual));
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        save(&link, "second").unwrap();
        assert_eq!(
            (mode(&file), fs::read_to_string(&file).unwrap().as_str(), link.is_symlink()),
            (0o640, "second", true)
        );
    }
}
