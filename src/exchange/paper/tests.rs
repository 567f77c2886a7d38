use std::collections::BTreeSet;
use std::path::Path;

use super::{Pages, Recipients, SheetUse};
use crate::classroom::tests::Teacher;
use crate::classroom::tests::{finished, finished_contest, set_of};
use crate::classroom::{
    Contest, ContestChange, ContestPlan, Entrant, EntrantId, JudgeId, Meet, Numerals, Paper, QuestionSet, Stationery,
};
use crate::exchange::tests::saved;
use crate::exchange::{Export, Format, QuestionFile};
use crate::games::Level;
use crate::i18n::{Language, Words};
use crate::store::Archive;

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
        &Export::Questions {
            answers: Vec::new(),
            title: "Friday".to_owned(),
            code: None,
            questions,
            file: QuestionFile::Worksheet(Pages::Both),
            used_for: SheetUse::Practice,
        },
        Language::English,
    );
    let counts = |text: &str| pages.iter().map(|page| page.matches(text).count()).collect::<Vec<_>>();
    assert_eq!([counts("Friday"), counts("1234→50"), counts("=50")], [[1, 1, 1], [10, 1, 11], [0, 0, 11]]);
    assert_eq!(counts("=49,whichis1short"), [0, 0, 11]);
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

fn certificates(contest: Contest, to: Recipients) -> Export {
    Export::Certificates(Meet::of(&contest, &[]), contest.header.id, to, Stationery::default())
}

/// As [`finished_contest`], with further changes.
fn changed(names: [&str; 3], changes: impl IntoIterator<Item = ContestChange>) -> Contest {
    let mut teacher = finished(names);
    teacher.stored.extend(changes);
    Contest::replay(teacher.stored).unwrap()
}

#[test]
fn a_lessons_sheet_has_its_code_signs_and_an_example_and_its_key_can_be_a_file_of_its_own() {
    let lesson = crate::course::lessons().nth(2).unwrap();
    let QuestionSet { name, code, questions, .. } = QuestionSet::of_lesson("Sums".to_owned(), lesson, &mut rand::rng());
    let [sheet, key] = [Pages::Questions, Pages::Key].map(|wanted| {
        pages(
            &Export::Questions {
                answers: Vec::new(),
                title: name.clone(),
                code,
                questions: questions.clone(),
                file: QuestionFile::Worksheet(wanted),
                used_for: SheetUse::Practice,
            },
            Language::English,
        )
    });
    assert_eq!(
        (sheet.len(), key.len(), sheet[0].matches('=').count(), key[0].matches('=').count() >= 10),
        (1, 1, 1, true)
    );
    for text in ["Class", "Date", "Score/10", "Youmayuse:Plus·MinusExample", &code.unwrap().to_string()] {
        assert!(sheet[0].contains(text), "{text} in {sheet:?}");
    }
}

#[test]
fn no_page_that_pupils_get_for_marks_has_the_set_code() {
    let set = QuestionSet::of_level(String::new(), Level::One, QuestionSet::USUAL_COUNT, &mut rand::rng());
    let code = set.code.unwrap().to_string();
    let title = format!("ชุดโจทย์{code} (week 2)");
    let questions = set.questions;
    let file = QuestionFile::Worksheet(Pages::Both);
    let sheet = Export::Questions {
        answers: Vec::new(),
        title: title.clone(),
        code: set.code,
        questions,
        file,
        used_for: SheetUse::Marks,
    };
    let has_code = Vec::from_iter(pages(&sheet, Language::English).iter().map(|page| page.contains(&code)));
    assert_eq!(has_code, [false, false, true, true], "the last two pages are the key");
    assert_eq!(sheet.file_name(Words::plain(Language::English)), "ชุดโจทย์ (week 2) - Worksheet.pdf");
    let mut contest = finished_contest(NAMES);
    contest.header.title = Some(title);
    assert!(!pages(&Export::AnswerSheets(contest), Language::English).concat().contains(&code));
}

#[test]
fn a_certificate_is_worded_as_thai_schools_word_it() {
    let mut stationery = Stationery::default();
    stationery.letterhead.issuer = "สพป. เขต 2".to_owned();
    stationery.letterhead.numerals = Numerals::Thai;
    stationery.letterhead.signatories[0].name = "ชื่อผู้ลงนาม".to_owned();
    let contest = changed(NAMES, [ContestChange::Dated(jiff::civil::date(2026, 12, 28))]);
    let thai = pages(
        &Export::Certificates(Meet::of(&contest, &[]), contest.header.id, Recipients::Winners, stationery),
        Language::Thai,
    );
    for text in [
        "สพป.เขต๒",
        "สมชายใจดี",
        "เหรียญทองชนะเลิศ",
        "ระดับชั้นม.๑–๖",
        "๒๘ธันวาคมพ.ศ.๒๕๖๙",
        "-๐๐๑/๒๕๖๙",
        "(ชื่อผู้ลงนาม)",
        "ขอให้มีความสุข",
    ] {
        assert!(thai.len() == 2 && thai[0].contains(text), "{text} in {thai:?}");
    }
    let all = pages(&certificates(contest, Recipients::Everyone), Language::English);
    // The two medallists are tied.
    for (page, award) in all.iter().zip(["Firstplace", "Firstplace", "Participation"]) {
        assert!(all.len() == 3 && page.contains(award) && page.contains("Provisional"), "{award} in {all:?}");
    }
}

#[test]
fn an_absent_child_gets_no_certificate_a_place_needs_no_medal_and_each_coach_gets_one() {
    let coached = |id, name: &str| {
        let entrant = Entrant { name: name.to_owned(), coach: "Coach".to_owned(), ..Entrant::default() };
        [ContestChange::Withdrawn(EntrantId(id)), ContestChange::Entered(EntrantId(id), entrant)]
    };
    let papers = [(2, Paper::Absent), (3, Paper::Total { points: 1, out_of: 4 })]
        .map(|(id, paper)| ContestChange::Summed { entrant: EntrantId(id), paper: Some(paper) });
    let contest = changed(NAMES, [papers, coached(1, "A"), coached(3, "C")].concat());
    let all = pages(&certificates(contest.clone(), Recipients::Everyone), Language::English);
    assert!(
        all.len() == 2
            && all[1].contains("Secondplace")
            && !all[1].contains("Medal")
            && !all[1].contains("Provisional"),
        "{all:?}"
    );
    let coaches = pages(&certificates(contest, Recipients::Coaches), Language::English);
    assert!(coaches.len() == 1 && coaches[0].contains("CoachAsthecoachofapupil:GoldMedal"), "{coaches:?}");
}

#[test]
fn results_and_answer_sheets_name_every_entrant_and_short_rounds_share_a_page() {
    let contest = finished_contest(NAMES);
    let results =
        pages(&Export::Results(contest.clone().into(), Default::default(), Format::Pdf), Language::English).concat();
    let sheets = pages(&Export::AnswerSheets(contest), Language::English);
    assert!(
        sheets.len() == 2 && sheets[0].matches("MarkedbyTotal/4").count() == 2 && results.matches("Judge").count() == 3
    );
    for name in NAMES.map(|name| name.replace(' ', "")) {
        assert!(results.contains(&name) && sheets.concat().contains(&name), "{name} in {results} and {sheets:?}");
    }
    let whole = Teacher::new(ContestPlan::standard(Level::One), &NAMES).room.contest().clone();
    assert_eq!(pages(&Export::AnswerSheets(whole), Language::Thai).len(), 2 * NAMES.len());
}

#[test]
fn one_print_run_has_the_results_the_medals_and_every_certificate_in_one_kind_of_numerals() {
    let mut stationery = Stationery::default();
    stationery.letterhead.wording[2] = "Well done in ๒๕๖๙".to_owned();
    stationery.letterhead.signatories[0].position = "Head of area ๒".to_owned();
    let lao =
        Entrant {
            name: "ສົມພອນ".to_owned(), school: "Other".to_owned(), coach: "အောင်ကျော်".to_owned(), pupil: None
        };
    let changes = [
        ContestChange::Judge(JudgeId(0), "First Judge".to_owned()),
        ContestChange::FirstSerial(101),
        ContestChange::Entered(EntrantId(3), lao),
        ContestChange::Summed { entrant: EntrantId(2), paper: Some(Paper::Absent) },
    ];
    let export = Export::Meet(Meet::of(&changed(["Ann", "Bo", "Cy"], changes), &[]), stationery);
    assert!(export.render(Words::plain(Language::English)).unwrap().left_blank.is_empty());
    let all = pages(&export, Language::English);
    let expected = [
        &["Coach", "Bo", "Absent", "(FirstJudge)Judge"][..],
        &["Medalsbyschool", "Other0001"],
        &["Ann", "No.101/2026", "Welldonein2569", "Headofarea2"],
        &["No.103/2026"],
        &["Asthecoach", "No.104/2026"],
        &["FirstJudgeAsajudge", "No.105/2026"],
    ];
    assert_eq!(all.len(), expected.len());
    for (page, texts) in all.iter().zip(expected) {
        assert!(texts.iter().all(|text| page.contains(text)), "{texts:?} in {page}");
    }
}

#[test]
fn the_events_of_a_meet_get_files_of_their_own_and_an_award_stays_on_one_line() {
    let contests = Archive::new(Path::new("tests/fixtures/played/v5-meet")).read().contests;
    let meet = Meet::of(&contests[0], &contests);
    let results = |event: &Contest| Export::Results(event.clone().into(), Default::default(), Format::Pdf);
    let exports = meet.events().iter().flat_map(|event| {
        let all = Export::Certificates(meet.clone(), event.header.id, Recipients::Everyone, Default::default());
        [results(event), Export::AnswerSheets(event.clone()), all]
    });
    let words = Words::plain(Language::Thai);
    assert_eq!(BTreeSet::from_iter(exports.map(|export| export.file_name(words))).len(), 12);
    assert!(pages(&results(meet.first()), Language::English)[0].contains("School/Coach"));
    let table = super::results::results(words, meet.first(), &Default::default());
    assert_eq!(table.most_lines(&super::pdf::Pdf::new("")), 2);
}

#[test]
fn a_key_gives_the_teachers_own_answer() {
    let mut set = set_of(Level::One, &["1 2 3 4 -> 10"]);
    let question = set.questions[0].clone();
    assert!(set.set_answer(&question, "1+2+3").is_err() && set.set_answer(&question, "1×2×3×4").is_err());
    set.set_answer(&question, "4 x 3 - 2 ÷ 1").unwrap();
    let QuestionSet { name, questions, answers, .. } = set;
    let file = QuestionFile::Table(Format::Csv);
    let export = Export::Questions { title: name, code: None, questions, answers, file, used_for: SheetUse::Practice };
    let table = String::from_utf8(export.render(Words::plain(Language::English)).unwrap().bytes).unwrap();
    assert!(table.contains("4*3-2/1 = 10"), "{table}");
}

#[test]
fn a_long_name_is_broken_between_words() {
    let pdf = super::pdf::Pdf::new("");
    let name = "โรงเรียนวัดป่าแสงอรุณราษฎร์บำรุงวิทยาคม จังหวัดขอนแก่น";
    let lines = pdf.lines(name, super::pdf::Pen::BODY, 100.0);
    assert_eq!(lines.concat().replace(' ', ""), name.replace(' ', ""));
    assert!(lines.len() >= 3 && lines.iter().all(|line| !line.starts_with(['า', 'ำ', '่'])), "{lines:?}");
}

#[test]
fn a_name_that_the_fonts_lack_gets_a_line_and_stops_no_other() {
    let export = Export::AnswerSheets(finished_contest(["សុខា", "Nguyễn Văn", "C"]));
    assert_eq!(export.render(Words::plain(Language::Thai)).unwrap().left_blank, ["សុខា"]);
    assert!(pages(&export, Language::English)[0].contains("NguyễnVăn"));
}

/// Poppler places a span's text by the font and position that hold where the span ends.
#[test]
fn a_letter_with_marks_is_one_span_inside_its_text_object() {
    let file = saved(&certificates(finished_contest(NAMES), Recipients::Winners), Language::Thai);
    let document = lopdf::Document::load(file).unwrap();
    let mut is_in_text = false;
    let mut spans = Vec::new();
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
