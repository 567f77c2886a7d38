use super::{PaperError, Recipients};
use crate::classroom::tests::{finished_contest, set_of};
use crate::exchange::tests::saved;
use crate::exchange::{Export, ExportError, Format};
use crate::games::Level;
use crate::i18n::{Language, Words};

const NAMES: [&str; 3] = ["สมชาย ใจดี", "Zoë O’Neil", "มานะ"];

/// The text of each page without its spaces, once every page is known to be A4 and every font embedded.
fn pages(export: &Export, language: Language) -> Vec<String> {
    let document = lopdf::Document::load(saved(export, language)).unwrap();
    let descriptors = document.objects.values().filter_map(|object| object.as_dict().ok());
    let descriptors: Vec<_> = descriptors.filter(|object| object.has_type(b"FontDescriptor")).collect();
    assert!(!descriptors.is_empty() && descriptors.iter().all(|font| font.has(b"FontFile2") || font.has(b"FontFile3")));
    let text = |(number, id)| {
        let corners = document.get_dictionary(id).unwrap().get(b"MediaBox").unwrap().as_array().unwrap();
        let mut sides: Vec<_> = corners[2..].iter().map(|side| side.as_float().unwrap().round() as u32).collect();
        sides.sort_unstable();
        assert_eq!(sides, [595, 842]);
        document.extract_text(&[number]).unwrap().replace(char::is_whitespace, "")
    };
    document.get_pages().into_iter().map(text).collect()
}

#[test]
fn a_worksheet_keeps_its_key_on_pages_of_its_own() {
    let questions = set_of(Level::One, &["1 2 3 4 -> 50"; 11]).questions;
    let pages = pages(
        &Export::Questions { title: "Friday".to_owned(), code: None, questions, format: Format::Pdf },
        Language::English,
    );
    let counts = |text: &str| pages.iter().map(|page| page.matches(text).count()).collect::<Vec<_>>();
    assert_eq!([counts("Friday"), counts("1234→50"), counts("=50")], [[1, 1, 1], [10, 1, 11], [0, 0, 11]]);
    assert_eq!(counts("50is1morethan49"), [0, 0, 11]);
}

#[test]
fn the_tables_of_sums_fill_three_pages() {
    for language in [Language::English, Language::Thai] {
        let pages = pages(&Export::SumTables, language);
        assert!(
            pages.len() == 3
                && pages[0].contains("946945943")
                && pages[2].contains("650649645")
                && pages[2].contains("873872870")
        );
    }
}

#[test]
fn each_medal_has_a_certificate_dated_in_the_languages_era() {
    let export = Export::Certificates(finished_contest(NAMES), Recipients::Medallists);
    let (thai, english) = (pages(&export, Language::Thai), pages(&export, Language::English));
    assert_eq!((thai.len(), english.len()), (2, 2));
    for text in ["สมชายใจดี", "โรงเรียนบ้านน\u{e4d}\u{e49}าใส", "เหรียญทอง", "ม.1–6", "26ธันวาคมพ.ศ.2569"]
    {
        assert!(thai[0].contains(text), "{text} in {}", thai[0]);
    }
    assert!(english[1].contains("ZoëO’Neil") && english[1].contains("26December2026"), "{}", english[1]);
    let all = pages(&Export::Certificates(finished_contest(NAMES), Recipients::Everyone), Language::English);
    // The two medallists are tied.
    for (page, award) in all.iter().zip(["firstplace", "firstplace", "hastakenpart"]) {
        assert!(all.len() == 3 && page.contains(award), "{award} in {all:?}");
    }
}

#[test]
fn results_and_answer_sheets_name_every_entrant() {
    let contest = finished_contest(NAMES);
    let results = pages(&Export::Results(contest.clone(), Format::Pdf), Language::English).concat();
    let sheets = pages(&Export::AnswerSheets(contest), Language::English);
    assert_eq!(sheets.len(), NAMES.len());
    for (name, sheet) in NAMES.map(|name| name.replace(' ', "")).iter().zip(sheets) {
        assert!(results.contains(name) && sheet.contains(name), "{name} in {results} and {sheet}");
    }
}

#[test]
fn a_name_that_the_fonts_lack_is_refused_and_no_file_is_touched() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "earlier").unwrap();
    let error = Export::Certificates(finished_contest(["王", "B", "C"]), Recipients::Medallists)
        .save(Words::plain(Language::Thai), file.path());
    assert_eq!(error, Err(ExportError::Paper(PaperError::NoGlyph { character: '王', text: "王".to_owned() })));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "earlier");
}

/// Poppler places a span's text by the font and position that hold where the span ends.
#[test]
fn a_letter_with_marks_is_one_span_inside_its_text_object() {
    let file = saved(&Export::Certificates(finished_contest(NAMES), Recipients::Medallists), Language::Thai);
    let document = lopdf::Document::load(file).unwrap();
    let (mut is_in_text, mut spans) = (false, Vec::new());
    for operation in document.get_and_decode_page_content(document.get_pages()[&1]).unwrap().operations {
        match operation.operator.as_str() {
            "BT" | "ET" => is_in_text = operation.operator == "BT",
            "BDC" => {
                assert!(is_in_text);
                let text = operation.operands[1].as_dict().unwrap().get(b"ActualText").unwrap();
                spans.push(lopdf::decode_text_string(text).unwrap());
            }
            _ => {}
        }
    }
    assert!(spans.contains(&"น้ำ".to_owned()), "{spans:?}");
}
