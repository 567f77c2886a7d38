//! Every kind of import, given far too much.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use super::*;
use crate::exchange::delimited::{FileError, Flaw};
use crate::exchange::table::{QuestionTable, RowError, TableError, Wanted};
use crate::formats::ProfileFileError;
use crate::store::{ArrivalError, Profiles};

const CAPPED: &str = "LEKREO_TEST_CAPPED";

/// About 2 MB that unpack to 2 GB.
fn write_huge_workbook(path: &Path) {
    let mut packed = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    packed.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default()).unwrap();
    packed.write_all(&vec![b' '; 16 << 20]).unwrap();
    let mut part = packed.finish_into_readable().unwrap();
    let mut whole = zip::ZipWriter::new(File::create(path).unwrap());
    for copy in 0..128 {
        whole.raw_copy_file_rename(part.by_index(0).unwrap(), format!("xl/worksheets/sheet{copy}.xml")).unwrap();
    }
    whole.finish().unwrap();
}

#[test]
fn each_is_refused_under_a_cap_of_1_gb_on_memory() {
    if std::env::var_os(CAPPED).is_none() {
        let mut again = Command::new("sh");
        again
            .args(["-c", r#"ulimit -d 1048576 && exec "$0" under_a_cap_of_1_gb"#])
            .arg(std::env::current_exe().unwrap());
        let output = again.env(CAPPED, "").output().unwrap();
        return assert!(String::from_utf8_lossy(&output.stdout).contains("ok. 1 passed"), "{output:?}");
    }
    let folder = tempfile::tempdir().unwrap();
    let of_4_gb = |name: &str| {
        let path = folder.path().join(name);
        File::create(&path).and_then(|file| file.set_len(4 << 30)).map(|()| path).unwrap()
    };
    let too_large = FileError::TooLarge { megabytes: 4 };
    for name in ["class.csv", "class.xlsx"] {
        assert_eq!(Document::read(&of_4_gb(name)).err(), Some(ImportError::File(too_large)));
    }
    assert_eq!(Document::pasted("a\n".repeat(3 << 20)).err(), Some(ImportError::File(too_large)));
    let workbook = folder.path().join("small.xlsx");
    write_huge_workbook(&workbook);
    assert_eq!(Document::read(&workbook).err(), Some(ImportError::UnpacksTooLarge { megabytes: 32 }));
    assert!(matches!(
        QuestionTable::read(&of_4_gb("rows.csv"), Wanted::Answers),
        Err(TableError::File(FileError::TooLarge { .. }))
    ));
    let commas = folder.path().join("commas.csv");
    std::fs::write(&commas, format!("numbers,target\n{}\n1 2 3 4,10", ",".repeat(40_000_000))).unwrap();
    let table = QuestionTable::read(&commas, Wanted::Questions).unwrap();
    let rows: Vec<_> = table.rows(Level::One.game()).collect();
    assert!(matches!(rows[..], [(2, Err(RowError::Flawed(Flaw::TooLong))), (3, Ok(_))]));
    let one_row = Document::pasted(format!("Ann\n{}", ",".repeat(3 << 20))).unwrap();
    assert_eq!(one_row.grid(Encoding::Utf8, 0), Err(ImportError::RowTooLong(2)));
    let arrival = Profiles::new(folder.path()).import(&of_4_gb("pupil.lekreo"));
    assert_eq!(arrival, Err(ArrivalError::File(ProfileFileError::TooLarge)));
}
