//! Why a file could not be read or written, in words.

use std::io::{self, ErrorKind};

use super::Words;

/// What is kept of an [`io::Error`], which can be neither copied nor compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IoFailure {
    Permission,
    Full,
    NotFound,
    NotAFolder,
    Folder,
    InUse,
    DriveNotReady,
    /// The system's own number, for which it has its own words.
    System(i32),
    Other(ErrorKind),
}

impl IoFailure {
    /// Rust has no kind for these errors of Windows.
    fn of_windows(code: i32) -> Option<Self> {
        const NOT_READY: i32 = 21;
        const SHARING_VIOLATION: i32 = 32;
        const LOCK_VIOLATION: i32 = 33;
        const USER_MAPPED_FILE: i32 = 1224;
        match code {
            NOT_READY => Some(Self::DriveNotReady),
            SHARING_VIOLATION | LOCK_VIOLATION | USER_MAPPED_FILE => Some(Self::InUse),
            _ => None,
        }
    }
}

impl From<io::Error> for IoFailure {
    fn from(error: io::Error) -> Self {
        match (error.kind(), error.raw_os_error()) {
            (ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem, _) => Self::Permission,
            (ErrorKind::StorageFull | ErrorKind::QuotaExceeded, _) => Self::Full,
            (ErrorKind::NotFound, _) => Self::NotFound,
            (ErrorKind::NotADirectory | ErrorKind::AlreadyExists, _) => Self::NotAFolder,
            (ErrorKind::IsADirectory, _) => Self::Folder,
            (ErrorKind::ResourceBusy, _) => Self::InUse,
            (_, Some(code)) if cfg!(windows) => Self::of_windows(code).unwrap_or(Self::System(code)),
            (_, Some(code)) => Self::System(code),
            (kind, None) => Self::Other(kind),
        }
    }
}

impl Words {
    pub fn cause(self, cause: impl Into<IoFailure>) -> String {
        match cause.into() {
            IoFailure::Permission => self.cause_permission(),
            IoFailure::Full => self.cause_full(),
            IoFailure::NotFound => self.cause_not_found(),
            IoFailure::NotAFolder => self.cause_not_a_folder(),
            IoFailure::Folder => self.cause_folder(),
            IoFailure::InUse => self.cause_in_use(),
            IoFailure::DriveNotReady => self.cause_drive_not_ready(),
            IoFailure::System(code) => self.cause_other(io::Error::from_raw_os_error(code).to_string()),
            IoFailure::Other(kind) => self.cause_other(kind.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Language;

    #[test]
    fn a_file_that_is_open_in_excel_and_a_stick_that_is_gone_are_named() {
        let said = |code| Words::plain(Language::English).cause(IoFailure::of_windows(code).unwrap());
        assert_eq!([32, 33].map(said), ["another program has the file open"; 2]);
        assert_eq!(said(21), "the drive is not ready, or was taken out");
    }

    #[test]
    fn no_error_of_the_system_is_called_uncategorized() {
        for code in 1..200 {
            let said = Words::plain(Language::English).cause(io::Error::from_raw_os_error(code));
            assert!(!said.contains("uncategorized"), "{code}: {said}");
        }
    }
}
