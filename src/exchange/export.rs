//! Each file that a user can save, from what it is made of to its bytes on the disk.

use std::io;
use std::path::Path;

use jiff::civil::Date;
use rayon::prelude::*;

use super::paper::{self, Certificate, Pages, Pdf, Recipients, SheetUse, Worksheet};
use super::sheets::{self, DataSheet};

use crate::classroom::{
    Cautions, Contest, ContestId, Gradebook, Key, KeyChoice, Letterhead, Meet, OwnAnswers, Scores, Stationery,
};
use crate::coach::Reviewed;
use crate::formats::PROFILE_EXTENSION;
use crate::games::Game;
use crate::homework::Homework;
use crate::i18n::{IoFailure, Words};
use crate::practice::SetCode;
use crate::rules::Question;
use crate::solver::Cancel;
use crate::store::{BACKUP_EXTENSION, write_whole};
use crate::view::PupilReport;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Xlsx,
    Csv,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionFile {
    Worksheet(Pages),
    Table(Format),
}

pub enum Export {
    Questions {
        title: String,
        code: Option<SetCode>,
        questions: Vec<Question>,
        answers: OwnAnswers,
        file: QuestionFile,
        used_for: SheetUse,
    },
    Results(Box<Contest>, Letterhead, Format),
    AnswerSheets(Contest),
    SumTables,
    /// With its link.
    Homework(Homework, String),
    /// Those of one event.
    Certificates(Meet, ContestId, Recipients, Stationery),
    SampleCertificate(Option<Meet>, Date, Stationery),
    /// The results, the medal table and every certificate.
    Meet(Meet, Stationery),
    Report(PupilReport, Letterhead),
    /// One contest, for a judge's computer.
    Event {
        name: String,
        content: Vec<u8>,
    },
    Gradebook {
        class: String,
        book: Gradebook,
        format: Format,
    },
    Attempts {
        name: String,
        attempts: Vec<Reviewed>,
        format: Format,
    },
    Profile {
        name: String,
        content: String,
    },
    Backup {
        day: Date,
        content: Vec<u8>,
    },
}

/// The whole content of a file.
#[derive(Clone)]
pub struct Rendered {
    pub bytes: Vec<u8>,
    /// Only a PDF has them.
    pub pages: Vec<paper::Page>,
    /// The texts that the fonts cannot draw.
    pub left_blank: Vec<String>,
    /// Where the answers start in a file that has the questions too, counted from 1.
    pub key_page: Option<usize>,
    /// The school's logo or background is too large or damaged, and was left out.
    pub lacks_picture: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ExportError {
    Paper(String),
    CannotWrite(IoFailure),
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Xlsx => "xlsx",
            Self::Csv => "csv",
        }
    }
}

impl Export {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Questions { file: QuestionFile::Table(format), .. }
            | Self::Results(_, _, format)
            | Self::Gradebook { format, .. }
            | Self::Attempts { format, .. } => format.extension(),
            Self::Questions { .. }
            | Self::SumTables
            | Self::Homework(..)
            | Self::AnswerSheets(_)
            | Self::Certificates(..)
            | Self::Meet(..)
            | Self::Report(..)
            | Self::SampleCertificate(..) => Format::Pdf.extension(),
            Self::Profile { .. } => PROFILE_EXTENSION,
            Self::Backup { .. } | Self::Event { .. } => BACKUP_EXTENSION,
        }
    }

    /// A name that every system takes.
    pub fn file_name(&self, words: Words) -> String {
        let (title, kind) = match self {
            Self::Questions { title, file: QuestionFile::Worksheet(Pages::Key), .. } => {
                (title.clone(), words.paper_key())
            }
            Self::Questions { title, file: QuestionFile::Worksheet(_), used_for, .. } => {
                (used_for.title(title, words), words.paper_worksheet())
            }
            Self::Questions { title, .. } => (title.clone(), words.desk_questions()),
            Self::Results(contest, ..) if Scores::of(contest).is_provisional(contest) => {
                (words.event_title(contest), words.paper_provisional())
            }
            Self::Results(contest, ..) => (words.event_title(contest), words.paper_results()),
            Self::AnswerSheets(contest) => (words.event_title(contest), words.paper_answer_sheet()),
            Self::Certificates(meet, id, to, _) => {
                let event = meet.events().iter().find(|event| event.header.id == *id).unwrap_or(meet.first());
                let kind = if *to == Recipients::Coaches { words.column_coach() } else { words.certificate_title() };
                (words.event_title(event), kind)
            }
            Self::Meet(meet, _) => (words.contest_title(&meet.first().header), words.documents_title()),
            Self::Report(report, _) => (report.name.clone(), words.report_title()),
            Self::Event { name, .. } => (name.clone(), "Lekreo".to_owned()),
            Self::SampleCertificate(..) => (words.paper_example(), words.certificate_title()),
            Self::Gradebook { class, .. } => (class.clone(), words.class_gradebook()),
            Self::Attempts { name, .. } => (name.clone(), words.export_attempts()),
            Self::Profile { name, .. } => (name.clone(), "Lekreo".to_owned()),
            Self::Homework(homework, _) => (homework.title.clone(), words.homework()),
            Self::SumTables => (words.sums_title(), "Lekreo".to_owned()),
            Self::Backup { day, .. } => (words.backup_file_kind(), day.to_string()),
        };
        let title: String = title.chars().take(70).map(|c| if r#"<>:"/\|?*"#.contains(c) { '-' } else { c }).collect();
        format!("{title} - {kind}.{}", self.extension())
    }

    pub fn render(&self, words: Words) -> Result<Rendered, ExportError> {
        let plain =
            |bytes| Rendered { bytes, pages: Vec::new(), left_blank: Vec::new(), key_page: None, lacks_picture: false };
        let table = |format: &Format, tables: Vec<DataSheet>| {
            let bytes = if *format == Format::Csv { sheets::csv(&tables) } else { sheets::xlsx(&tables) };
            bytes.map(plain).map_err(cannot_write)
        };
        let pdf = |title: &str, print: &dyn Fn(&mut Pdf)| {
            let mut pdf = Pdf::new(title);
            print(&mut pdf);
            pdf.finish()
        };
        match self {
            Self::Questions { title, code, questions, answers, file: QuestionFile::Worksheet(pages), used_for } => {
                let game = questions.first().map_or(Game::LEVELS[0], Question::game);
                let usual = || Question::parse(game, game.definition().example.question).ok();
                let example =
                    code.and_then(SetCode::example).or_else(usual).filter(|example| !questions.contains(example));
                let example = solved(example.as_slice(), *code, answers).pop();
                let title = &used_for.title(title, words);
                Worksheet {
                    title,
                    used_for: *used_for,
                    game,
                    code: *code,
                    example,
                    questions: &solved(questions, *code, answers),
                }
                .pdf(words, *pages)
            }
            Self::Questions { questions, code, answers, file: QuestionFile::Table(format), .. } => {
                table(format, sheets::question_set(words, &solved(questions, *code, answers)))
            }
            Self::Results(contest, letterhead, Format::Pdf) => pdf(&words.contest_title(&contest.header), &|pdf| {
                paper::results(words, contest, letterhead).print(pdf, words)
            }),
            Self::Results(contest, _, format) => table(format, sheets::results(words, contest, &Scores::of(contest))),
            Self::Gradebook { book, format, .. } => table(format, sheets::gradebook(words, book)),
            Self::Attempts { name, attempts, format } => table(format, sheets::attempts(words, name, attempts)),
            Self::Profile { content, .. } => Ok(plain(content.clone().into_bytes())),
            Self::Homework(homework, link) => {
                pdf(&homework.title, &|pdf| paper::homework_sheet(pdf, words, homework, link))
            }
            Self::SumTables => paper::sum_tables(words),
            Self::Backup { content, .. } | Self::Event { content, .. } => Ok(plain(content.clone())),
            Self::AnswerSheets(contest) => paper::answer_sheets(words, contest),
            Self::Certificates(meet, event, to, stationery) => {
                pdf(&words.contest_title(&meet.first().header), &|pdf| {
                    let all = Certificate::all(words, meet, |award| {
                        award.event.header.id == *event && to.include(award.merit)
                    });
                    paper::certificates(pdf, words, all, stationery)
                })
            }
            Self::SampleCertificate(meet, today, stationery) => pdf(&words.paper_example(), &|pdf| {
                let sample = Certificate::sample(words, meet.as_ref(), *today, &stationery.letterhead);
                paper::certificates(pdf, words, vec![sample], stationery)
            }),
            Self::Meet(meet, stationery) => pdf(&words.contest_title(&meet.first().header), &|pdf| {
                for event in meet.held() {
                    paper::results(words, event, &stationery.letterhead).print(pdf, words);
                }
                paper::medal_table(words, meet, &stationery.letterhead).print(pdf, words);
                paper::certificates(pdf, words, Certificate::all(words, meet, |_| true), stationery)
            }),
            Self::Report(report, letterhead) => {
                pdf(&report.name, &|pdf| paper::pupil_report(words, report, letterhead).print(pdf, words))
            }
        }
    }
}

impl Rendered {
    pub fn write(&self, path: &Path) -> Result<(), ExportError> {
        write_whole(path, |file| file.write_all(&self.bytes)).map_err(cannot_write)
    }
}

fn cannot_write(error: io::Error) -> ExportError {
    ExportError::CannotWrite(error.into())
}

/// A key gives answers that no judge would question.
fn solved(questions: &[Question], code: Option<SetCode>, answers: &OwnAnswers) -> Vec<(Question, Key)> {
    let lesson = code.and_then(SetCode::lesson);
    let key = |question: &Question| {
        let own = answers.iter().find(|(own, _)| own == question).map(|(_, answer)| answer.clone());
        let key = Key::chosen(question, &KeyChoice { cautions: Cautions::Reject, lesson, own }, &Cancel::default())?;
        Some((lesson.map_or_else(|| question.clone(), |lesson| question.up_to(lesson.newest_operator())), key))
    };
    questions.par_iter().filter_map(key).collect()
}
