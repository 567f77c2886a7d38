mod forms;

use std::io::Write;

use super::*;
use crate::classroom::Entrant;
use crate::exchange::delimited::FileError;

const CLASS: [(&str, &str); 3] = [("สมชาย ใจดี", "บ้านน้ำใส"), ("มานี มีนา", "วัดใหม่"), ("มานี มีนา", "วัดใหม่")];
const LEVEL_2: Subject = Subject::Questions(Level::Two);

fn file(ending: &str, bytes: &[u8]) -> Result<Document, ImportError> {
    let mut file = tempfile::Builder::new().suffix(ending).tempfile().unwrap();
    file.write_all(bytes).unwrap();
    Document::read(file.path())
}

/// Each row's number in the file, and what it was read as.
fn read(subject: Subject, grid: &Grid) -> Vec<(u64, Result<Item, BadRow>)> {
    subject.read(grid, &subject.layout(grid)).into_iter().map(|(index, item)| (grid.rows[index].number, item)).collect()
}

fn csv(text: &str) -> Grid {
    file(".csv", text.as_bytes()).unwrap().grid(Encoding::Utf8, 0).unwrap()
}

/// Without class numbers.
fn items(subject: Subject, grid: &Grid) -> Vec<Item> {
    read(subject, grid)
        .into_iter()
        .map(|(row, item)| item.unwrap_or_else(|error| panic!("row {row} of {grid:?}: {error:?}")))
        .map(|item| if let Item::Entrant(listed) = item { Item::Entrant(listed.entrant.into()) } else { item })
        .collect()
}

fn entrants<'a>(all: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<Item> {
    all.into_iter().map(|(name, school)| Item::Entrant(Entrant::new(name, school).unwrap().into())).collect()
}

#[test]
fn a_class_list_reads_the_same_however_it_was_kept() {
    for text in [
        "name,school\nสมชาย ใจดี,บ้านน้ำใส\nมานี มีนา,วัดใหม่\nมานี มีนา,วัดใหม่\n",
        "\u{feff}SCHOOL ; Full Name\r\n\r\nบ้านน้ำใส;  สมชาย  ใจดี\r\n;\r\nวัดใหม่;มานี มีนา\r\nวัดใหม่;\"มานี มีนา\"",
        "รายชื่อนักเรียน ป.4/1\nปีการศึกษา 2569\n\nเลขที่\tชื่อ\tนามสกุล\tโรงเรียน\n๑\tสมชาย\tใจดี\tบ้านน้ำใส\n๒\tมานี\tมีนา\tวัดใหม่\n๓\tมานี\tมีนา\tวัดใหม่",
        "sep=|\nที่|ชื่อ - สกุล||โรงเรียน\n1|สมชาย|ใจดี|บ้านน้ำใส\n2|มานี|มีนา|วัดใหม่\nที่|ชื่อ - สกุล||โรงเรียน\n3|มานี|มีนา|วัดใหม่",
        "ชื่อ\tโรงเรียน\nสมชาย ใจดี\tบ้านน้ำใส\nมานี มีนา\tวัดใหม่\nมานี มีนา\t\"\n",
        "ชื่อ\tโรงเรียน\nสมชาย ใจดี\tบ้านน้ำใส\nมานี มีนา\tวัดใหม่\nมานี มีนา\t\"",
        "Team,Last name,First name,School\nRed,ใจดี,สมชาย,บ้านน้ำใส\nRed,มีนา,มานี,วัดใหม่\nBlue,มีนา,มานี,วัดใหม่",
    ] {
        assert_eq!(items(Subject::Entrants, &csv(text)), entrants(CLASS), "{text}");
    }
}

#[test]
fn a_list_without_a_header_loses_no_name() {
    for text in [
        "สมชาย ใจดี\nมานี มีนา\nมานี มีนา",
        "1. สมชาย ใจดี\n๒) มานี มีนา\n\n3 มานี มีนา",
        "รายชื่อนักเรียน ป.5/1\n1. สมชาย ใจดี\n2. มานี มีนา\n3. มานี มีนา",
        "สมชาย ใจดี\tเอก\nมานี มีนา\tนิด\nมานี มีนา\tหน่อย",
        "ห้อง ป.4/1\n1,สมชาย,ใจดี,ป.4/1\n2,มานี,มีนา,ป.4/1\n3,มานี,มีนา,ป.4/1",
    ] {
        assert_eq!(items(Subject::Entrants, &csv(text)), entrants(CLASS.map(|(name, _)| (name, ""))), "{text}");
    }
    assert_eq!(items(Subject::Entrants, &csv("Team 1\nTeam 2")), entrants([("Team 1", ""), ("Team 2", "")]));
    assert_eq!(items(Subject::Entrants, &csv("ด.ช.\tปิติ\tดีใจ")), entrants([("ด.ช.ปิติ ดีใจ", "")]));
}

#[test]
fn class_numbers_are_read_and_other_numbers_are_not() {
    for (text, expected) in [
        ("ลำดับ,เลขที่,ชื่อ\n1,๒,เอ\n2,17,บี\n3,18,", [Some(2), Some(17)]),
        ("2. Ann\n17. Bo", [Some(2), Some(17)]),
        ("2\tAnn\n17\tBo", [Some(2), Some(17)]),
        ("No.,Name\n40211,Ann\n40212,Bo", [None, None]),
    ] {
        let numbers = read(Subject::Entrants, &csv(text)).into_iter().map(|(_, item)| match item {
            Ok(Item::Entrant(listed)) => listed.number.map(|id| id.0),
            other => panic!("{other:?} in {text}"),
        });
        assert_eq!(numbers.collect::<Vec<_>>(), expected, "{text}");
    }
}

#[test]
fn a_row_that_may_be_no_pupil_or_no_question_is_not_taken_silently() {
    for (subject, text, error) in [
        (Subject::Entrants, "No,Name\n1,Ann\n2,Bo\nIn all,2", BadRow::Unnumbered),
        (Subject::Entrants, "ที่,ชื่อ\n1,เอ\n2,บี\n,ผู้จัดทำ สมศรี", BadRow::Unnumbered),
        (Subject::Entrants, "1. Ann\n2. Bo\nTwo in all", BadRow::Unnumbered),
        (Subject::Entrants, "No,Name\n1,Ann\n2,Bo\n3 Cy Dee", BadRow::Name(NameError::Missing)),
        (Subject::Entrants, "เลขที่,ชื่อ-สกุล,เลขที่,ชื่อ-สกุล\n1,เอ ใจดี,3,ซี มีมาก", BadRow::TwoLists),
        (LEVEL_2, "d1,d2,d3,d4,target\n1,2,3,4,50\n5,,7,8,24", BadRow::MissingDigit),
    ] {
        let errors: Vec<_> = read(subject, &csv(text)).into_iter().filter_map(|(_, item)| item.err()).collect();
        assert_eq!(errors, [error], "{text}");
    }
}

#[test]
fn the_wrong_encoding_is_never_taken_silently() {
    let text = "ชื่อ,โรงเรียน\nสมชาย ใจดี,บ้านน้ำใส";
    let from_excel = file(".csv", &encoding_rs::WINDOWS_874.encode(text).0).unwrap();
    assert_eq!(from_excel.grid(Encoding::Utf8, 0), Err(ImportError::Encoding(Encoding::Utf8)));
    assert_eq!(items(Subject::Entrants, &from_excel.grid(Encoding::Windows874, 0).unwrap()), entrants([CLASS[0]]));
    // Some Thai names in UTF-8 are also a run of letters in Windows-874.
    for name in ["สมชาย ใจดี", "สมร", "วิมล"] {
        let misread = file(".csv", name.as_bytes()).unwrap().grid(Encoding::Windows874, 0);
        assert!(
            misread.iter().all(|grid| read(Subject::Entrants, grid).iter().all(|(_, item)| item.is_err())),
            "{misread:?}"
        );
    }
}

#[test]
fn a_bad_row_is_named_with_its_cause() {
    let text = format!("name,school\nAnn,A\n\n,B\n????,C\n{},D\n\"Bo,E\nCy,F", "n".repeat(101));
    let bad: Vec<_> =
        read(Subject::Entrants, &csv(&text)).into_iter().filter_map(|(row, item)| Some((row, item.err()?))).collect();
    let [missing, garbled, long] = [NameError::Missing, NameError::Garbled, NameError::TooLong].map(BadRow::Name);
    assert_eq!(bad, [(4, missing), (5, garbled), (6, long), (7, BadRow::OpenQuote)]);

    let rows = read(LEVEL_2, &csv("level,numbers,target\n2,123,50\n3,1234,50\nhard,1234,50\n2,1234,fifty"));
    let causes: Vec<_> = rows.into_iter().map(|(_, item)| item.unwrap_err()).collect();
    assert_eq!(causes[..3], [BadRow::LostZero, BadRow::OtherLevel(Level::Two), BadRow::Level("hard".to_owned())]);
    assert!(matches!(causes[3], BadRow::Question(_)));
}

#[test]
fn questions_read_the_same_however_they_were_kept() {
    let expected = ["1 2 3 4 -> 50", "0 9 8 7 6 -> 504"]
        .map(|text| Item::Question(Question::parse(Level::Two.game(), text).unwrap()));
    for text in [
        "numbers,target\n1 2 3 4,50\n09876,504",
        "แบบฝึกชุดที่ 1\nข้อ;เลขโดด;เป้าหมาย\n๑;๑ ๒ ๓ ๔;๕๐\n\n๒;๐ ๙ ๘ ๗ ๖;๕๐๔",
        "Question,Digit 1,Digit 2,Digit 3,Digit 4,Digit 5,TARGET\n1,1,2,3,4,,50\n2,0,9,8,7,6,504",
        "1 2 3 4 = 50\n0 9 8 7 6 → 504",
        "1. 1 2 3 4 = 50\n2) 09876 = 504",
        "ข้อ 1 1 2 3 4 = 50\nข้อที่ ๒. 0 9 8 7 6 = 504",
        "1,2,3,4,50\n0,9,8,7,6,504",
        "1\t1234\t50\n2\t09876\t504",
    ] {
        assert_eq!(items(LEVEL_2, &csv(text)), expected, "{text}");
    }
}

#[test]
fn a_workbook_is_read_sheet_by_sheet_whatever_stands_in_its_far_corner() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet();
    let sheet =
        workbook.add_worksheet().write(0, 1, "ป.4/1").unwrap().write_row(2, 1, ["No.", "Name", "School"]).unwrap();
    for (row, (name, school)) in (4..).zip(CLASS) {
        sheet.write(row, 1, row).unwrap().write_row(row, 2, [name, school]).unwrap();
    }
    sheet.merge_range(5, 3, 6, 3, CLASS[1].1, &Default::default()).unwrap();
    sheet.write(1_048_575, 16_383, "stray").unwrap();
    let document = file(".XLSX", &workbook.save_to_buffer().unwrap()).unwrap();
    assert_eq!(items(Subject::Entrants, &document.grid(Encoding::Utf8, 0).unwrap()), entrants(CLASS));
}

#[test]
fn what_is_past_a_limit_or_no_table_is_refused() {
    let mut packed = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    packed.start_file("xl/workbook.xml", zip::write::SimpleFileOptions::default()).unwrap();
    packed.write_all(&vec![b' '; 33 << 20]).unwrap();
    for (ending, bytes, error) in [
        (".xlsx", packed.finish().unwrap().into_inner(), ImportError::UnpacksTooLarge { megabytes: 32 }),
        (".xlsx", b"PK\x03\x04 and no more".to_vec(), ImportError::NotAWorkbook),
        (".csv", vec![b'a'; (4 << 20) + 1], ImportError::File(FileError::TooLarge { megabytes: 4 })),
        (".csv", b"Ann\n".repeat(6_001), ImportError::TooManyRows(6_000)),
        (".csv", b" ,\n\n,".to_vec(), ImportError::Empty),
    ] {
        assert_eq!(file(ending, &bytes).and_then(|document| document.grid(Encoding::Utf8, 0)), Err(error));
    }
}

#[test]
fn no_text_panics_and_every_reading_is_a_row_of_it() {
    use rand::seq::IndexedRandom;
    let pieces = [
        "name",
        "ชื่อ",
        "target",
        "numbers",
        "1",
        "2 3",
        "๔",
        "=",
        ",",
        ",",
        ";",
        "\t",
        "\n",
        "\n",
        "\"",
        " ",
        "นาย",
        "level",
    ];
    let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(4);
    for length in (0..3_000).map(|count| count % 30) {
        let text: String = (0..length).filter_map(|_| pieces.choose(&mut rng).copied()).collect();
        let Ok(grid) = Document::pasted(text.clone()).unwrap().grid(Encoding::Utf8, 0) else { continue };
        for subject in [Subject::Entrants, LEVEL_2] {
            assert!(
                read(subject, &grid).iter().all(|(row, _)| (1..=text.lines().count() as u64).contains(row)),
                "{text:?}"
            );
        }
    }
}

#[test]
fn questions_with_a_word_or_a_number_in_front_are_all_read() {
    let expected =
        ["1234=50", "98765=432"].map(|text| Item::Question(Question::parse(Level::Two.game(), text).unwrap()));
    for text in [
        "โจทย์ 1 2 3 4 = 50\nโจทย์ 9 8 7 6 5 = 432",
        "แบบฝึกหัดคิดเลขเร็ว ชุด 2\nQuestion 1: 1,2,3,4 = 50\nQuestion 2: 9,8,7,6,5 = 432",
        "โจทย์\t1234\t50\nโจทย์\t98765\t432",
        "โจทย์,เป้าหมาย\nข้อ 1. 1 2 3 4,50\nข้อ 2. 9 8 7 6 5,432",
    ] {
        assert_eq!(items(LEVEL_2, &csv(text)), expected, "{text}");
    }
}

#[test]
fn the_rows_after_an_open_quote_are_read() {
    let rows = read(Subject::Entrants, &csv("name,school\n\"Ann,A\nBo,B\n\"Cy\",C"));
    let found: Vec<_> = rows.into_iter().map(|(number, item)| (number, item.err())).collect();
    assert_eq!(found, [(2, Some(BadRow::OpenQuote)), (3, None), (4, None)]);
}

#[test]
fn a_spreadsheet_that_repeats_a_cell_without_end_is_refused() {
    let ods = |repeats: u64| {
        let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        let cell = "<table:table-cell office:value-type=\"string\"><text:p>Ann</text:p></table:table-cell>";
        let content = format!(
            "<office:document-content><table:table table:name=\"A\"><table:table-row table:number-rows-repeated=\"{repeats}\">{cell}</table:table-row></table:table></office:document-content>"
        );
        let kind = "application/vnd.oasis.opendocument.spreadsheet";
        for (name, text) in
            [("mimetype", kind), ("META-INF/manifest.xml", "<manifest:manifest/>"), ("content.xml", &content)]
        {
            archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(text.as_bytes()).unwrap();
        }
        file(".ods", &archive.finish().unwrap().into_inner())
    };
    assert_eq!(items(Subject::Entrants, &ods(2).unwrap().grid(Encoding::Utf8, 0).unwrap()), entrants([("Ann", ""); 2]));
    assert_eq!(ods(1 << 31).unwrap().grid(Encoding::Utf8, 0), Err(ImportError::TooManyRows(6_000)));
}

#[test]
fn each_pupil_gets_their_own_class_and_only_their_own_name() {
    for text in [
        "ชั้น ป.4/1,\nเลขที่,ชื่อ\n1,มานี มีนา\nรายชื่อ ชั้น ป.4/6,\nเลขที่,ชื่อ\n1,ปิติ ใจดี",
        "รายชื่อ ชั้น ป.4,,\nเลขที่,ชื่อ,ห้อง\n1,มานี มีนา,1\n1,ปิติ ใจดี,6",
        "ชื่อ,ชื่อ (ผู้ปกครอง),ชั้น,ห้อง\nมานี มีนา,สมศรี,ป.4,ป.4/1\nปิติ ใจดี,สมพร,ป.4,6",
        "1 12345 มานี มีนา ป.4/1\n2 ปิติ ใจดี ป.4/6\n3 12347 ชูใจ ดีงาม ป.4/6",
    ] {
        let (grid, layout) =
            Subject::Entrants.open(&file(".csv", text.as_bytes()).unwrap(), Encoding::Utf8, 0).unwrap();
        let pupils = Subject::Entrants.read(&grid, &layout).into_iter().take(2).map(|(_, item)| match item {
            Ok(Item::Entrant(listed)) => format!("{} {}", listed.entrant.name, listed.class),
            other => panic!("{other:?} in {text}"),
        });
        assert_eq!(pupils.collect::<Vec<_>>(), ["มานี มีนา ป.4/1", "ปิติ ใจดี ป.4/6"], "{text}");
    }
}

#[test]
fn a_list_without_targets_takes_no_digit_for_one() {
    for text in [
        "1 2 3 4\n5 6 7 8 9",
        "1,2,3,4\n5,6,7,8",
        "numbers\n1 2 3 4\n5 6 7 8",
        "ข้อ,โจทย์,คะแนน\n1,1 2 3 4,2\n2,5 6 7 8,2",
        "d1,d2,d3,d4\n1,2,3,4\n5,6,7,8",
        "โจทย์ 1 2 3 4\nโจทย์ 5 6 7 8",
        "1\t9 2 3 4\n2\t5 6 7 8",
    ] {
        let readings: Vec<_> = read(LEVEL_2, &csv(text)).into_iter().map(|(_, item)| item).collect();
        assert_eq!(readings, vec![Err(BadRow::Question(QuestionError::NoTarget)); 2], "{text}");
    }
    assert_eq!(items(LEVEL_2, &csv("1 2 3 = 4\n1 2 3 4 50\n1234 5")).len(), 3);
}

#[test]
fn a_question_in_words_reads_the_same_typed_and_imported() {
    let mut lines = Vec::new();
    let mut expected = Vec::new();
    for case in csv::Reader::from_path("tests/cases/imports/questions.csv").unwrap().records().map(Result::unwrap) {
        let question = Question::from_columns(Level::Two.game(), &case[1], &case[2]).unwrap();
        assert_eq!(Question::parse(Level::Two.game(), &case[0]).as_ref(), Ok(&question), "{}", &case[0]);
        assert_eq!(items(LEVEL_2, &csv(&case[0])), [Item::Question(question.clone())], "{}", &case[0]);
        lines.push(case[0].to_owned());
        expected.push(Item::Question(question));
    }
    assert_eq!(items(LEVEL_2, &csv(&lines.join("\n"))), expected);
}
