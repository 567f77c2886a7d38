use calamine::{Data, Reader};

use super::import::{Document, Encoding, Item, Subject};
use super::*;
use crate::classroom::tests::{finished_contest, set_of};
use crate::games::Level;
use crate::i18n::{Language, Words};

const NAMES: [&str; 3] = ["น้ำฝน ใจดี", "=HYPERLINK(\"x\",\"y\")", "4/1"];

pub fn saved(export: &Export, language: Language) -> tempfile::TempPath {
    let ending = format!(".{}", export.extension());
    let path = tempfile::Builder::new().suffix(&ending).tempfile().unwrap().into_temp_path();
    export.render(Words::plain(language)).unwrap().write(&path).unwrap();
    path
}

fn imported(path: &std::path::Path, subject: Subject) -> Vec<Item> {
    let grid = Document::read(path).unwrap().grid(Encoding::Utf8, 0).unwrap();
    subject.read(&grid, &subject.layout(&grid)).into_iter().map(|(_, item)| item.unwrap()).collect()
}

#[test]
fn results_in_xlsx_keep_names_as_text_and_points_as_numbers() {
    let path =
        saved(&Export::Results(finished_contest(NAMES).into(), Default::default(), Format::Xlsx), Language::Thai);
    let mut workbook: calamine::Xlsx<_> = calamine::open_workbook(&path).unwrap();
    assert!(workbook.worksheet_formula("ผลยังไม่เป็นทางการ").unwrap().is_empty());
    let sheet = workbook.worksheet_range("ผลยังไม่เป็นทางการ").unwrap();
    let column = |index: usize| sheet.rows().skip(1).map(|row| row[index].clone()).collect::<Vec<_>>();
    assert_eq!(column(2), NAMES.map(|name| Data::String(name.to_owned())));
    assert_eq!(column(4), [4.0, 4.0, 0.0].map(Data::Float));
}

#[test]
fn results_in_csv_open_with_a_byte_order_mark_and_hold_no_formula() {
    let path =
        saved(&Export::Results(finished_contest(NAMES).into(), Default::default(), Format::Csv), Language::English);
    let expected = [
        "\u{feff}Place,No.,Name,School,Points,Per cent,Award,Tie-break,Q1,Q2",
        "1,1,น้ำฝน ใจดี,โรงเรียนบ้านน้ำใส,4,100,Gold · First place,,2,2",
        r#"1,2,"'=HYPERLINK(""x"",""y"")",โรงเรียนบ้านน้ำใส,4,100,Gold · First place,,2,2"#,
        "3,3,'4/1,โรงเรียนบ้านน้ำใส,0,0,,,0,0\r\n",
    ];
    assert_eq!(std::fs::read_to_string(path).unwrap(), expected.join("\r\n"));
}

#[test]
fn what_is_exported_imports_again() {
    let contest = finished_contest(NAMES);
    let set = set_of(Level::Three, &["0 1 2 3 -> 50", "9 8 7 6 5 -> 999", "7 -> 7"]);
    for (format, language) in [Format::Xlsx, Format::Csv]
        .into_iter()
        .flat_map(|format| [(format, Language::English), (format, Language::Thai)])
    {
        let questions = Export::Questions {
            answers: Vec::new(),
            title: set.name.clone(),
            code: None,
            questions: set.questions.clone(),
            file: QuestionFile::Table(format),
            used_for: SheetUse::Practice,
        };
        let expected: Vec<_> = set.questions.iter().cloned().map(Item::Question).collect();
        assert_eq!(imported(&saved(&questions, language), Subject::Questions(Level::One)), expected);
        let expected: Vec<_> = contest.class_list().into_iter().map(Item::Entrant).collect();
        assert_eq!(
            imported(
                &saved(&Export::Results(contest.clone().into(), Default::default(), format), language),
                Subject::Entrants
            ),
            expected
        );
    }
}
