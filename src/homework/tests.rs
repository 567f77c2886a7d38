use std::cell::Cell;

use jiff::civil::date;

use super::*;
use crate::classroom::tests::set_of;

pub const CODE: &str = "R000A-7QFZB";
/// Exact, for the questions of that code.
pub const ANSWERS: [&str; 5] = ["4*5+4*1", "7*4-6+1", "2*(7+1^6)", "3*(5+7)+0", "8*7+4*0"];

thread_local! {
    static WORKS: Cell<u32> = const { Cell::new(0) };
}

pub fn homework() -> Homework {
    Homework {
        id: RunId(0xc0ffee),
        title: "การบ้านครั้งที่ 1".to_owned(),
        due: date(2027, 1, 8),
        days: 1,
        numbering: Numbering::Class,
        questions: HomeworkQuestions::Code(CODE.parse().unwrap()),
    }
}

/// Each is another pupil's work.
pub fn result(id: RunId, answers: &[&str]) -> HomeworkResult {
    let answers = answers.iter().map(|text| SentAnswer((*text).to_owned(), 20, 0)).collect();
    HomeworkResult { id, work: WORKS.replace(WORKS.get() + 1), day: date(2027, 1, 2), answers }
}

fn only(chat: &str) -> Option<Result<(Option<u32>, HomeworkResult), Damage>> {
    results_in(chat).unwrap().pop().map(|found| Ok((found.number, found.result?)))
}

#[test]
fn the_links_and_results_of_version_1_are_read_whole() {
    let text = include_str!("../../tests/fixtures/v5/homework.txt");
    let read = Homework::in_text(text).unwrap().unwrap();
    assert_eq!((read.title.as_str(), read.due, read.count()), ("การบ้านครั้งที่ 1", date(2027, 1, 8), 5));
    assert_eq!((read.questions, read.numbering, read.days), (homework().questions, Numbering::Class, 1));
    let (number, result) = only(text).unwrap().unwrap();
    let answers = Vec::from_iter(result.answers.iter().map(|SentAnswer(text, _, hints)| (text.as_str(), *hints)));
    assert_eq!((number, result.id), (Some(1), read.id));
    assert_eq!(answers, ANSWERS.map(|answer| (answer, 0)));
}

#[test]
fn a_link_is_found_in_a_message_and_holds_listed_questions_too() {
    let listed = HomeworkQuestions::Listed(set_of(Level::Three, &["2 9 7 2 9 -> 946", "1 2 3 4 -> 50"]).questions);
    let homework = Homework { questions: listed, days: 2, ..homework() };
    let link = homework.link(Site::parse("school.example/lekreo").as_ref());
    assert!(link.starts_with("https://school.example/lekreo/?openExternalBrowser=1#LKH1."));
    assert_eq!(Homework::in_text(&format!("การบ้านค่ะ{link}ส่งวันศุกร์")), Some(Ok(homework)));
    assert_eq!(Homework::in_text("LKH is no link"), None);
}

#[test]
fn a_link_outside_the_limits_is_refused() {
    let of_two_games = [Level::One, Level::Two].map(|level| set_of(level, &["1 2 3 4 -> 50"]).questions).concat();
    for wrong in [
        Homework { days: 0, ..homework() },
        Homework { title: "ก".repeat(101), ..homework() },
        Homework { questions: HomeworkQuestions::Listed(Vec::new()), ..homework() },
        Homework { questions: HomeworkQuestions::Listed(of_two_games), ..homework() },
    ] {
        assert_eq!(Homework::in_text(&wrong.link(None)), Some(Err(Damage::Changed)));
    }
}

#[test]
fn no_cut_and_no_changed_letter_gives_another_result() {
    let sent = result(RunId(7), &ANSWERS);
    let line = sent.line(12);
    assert_eq!(only(&line), Some(Ok((Some(12), sent))));
    for place in "LKR1.".len()..line.len() {
        assert_eq!(only(&line[..place]), Some(Err(Damage::Cut)), "{place}");
        for other in ["A", "z", "3", "_", ""].into_iter().filter(|other| *other != &line[place..=place]) {
            let changed = format!("{}{other}{}", &line[..place], &line[place + 1..]);
            assert!(matches!(only(&changed), Some(Err(_))), "{changed}");
        }
    }
    assert_eq!(only(&line.replace("LKR1.", "LKR2.")), Some(Err(Damage::Newer)));
}

#[test]
fn what_unpacks_past_the_limit_or_is_too_long_is_refused() {
    let bomb = envelope::seal("LKR", Some(1), &"0".repeat(10 << 20));
    assert!(bomb.len() < envelope::MAX_PACKED_BYTES);
    assert_eq!(only(&bomb), Some(Err(Damage::TooLarge)));
    assert_eq!(only(&format!("LKR1.1.{}.end", "A".repeat(40_000))), Some(Err(Damage::TooLarge)));
    assert!(results_in(&"LKR1. ".repeat(MAX_RESULTS + 1)).is_err());
    assert!(results_in(&" ".repeat(1 + (8 << 20))).is_err());
    assert_eq!(only(&result(RunId(7), &["=HYPERLINK(\"x\")"]).line(1)), Some(Err(Damage::Changed)));
}

#[test]
fn a_site_is_https_or_on_this_computer() {
    let read = |typed| Site::parse(typed).map(|site| site.to_string());
    for (typed, site) in [
        (" HTTPS://a.example ", "https://a.example/"),
        ("https://a.example/b/index.html?x#y", "https://a.example/b/index.html"),
        ("http://127.0.0.1:8080/app", "http://127.0.0.1:8080/app/"),
    ] {
        assert_eq!(read(typed).as_deref(), Some(site));
    }
    for typed in ["", "lekreo", "http://a.example", "file:///a", "https://a.example/b c", "http://localhost.example"] {
        assert_eq!(read(typed), None, "{typed}");
    }
}

#[test]
fn a_class_number_may_have_thai_digits_and_words() {
    let typed = ["12", " ๑๒ ", "เลขที่ 12", "No. 012", "0", "", "1 2", "ป.4/1 12"];
    assert_eq!(typed.map(class_number), [Some(12), Some(12), Some(12), Some(12), None, None, None, None]);
}
