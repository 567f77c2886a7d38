//! Each file that a user can save, from what it is made of to its bytes on the disk.

use std::io;
use std::path::Path;

use jiff::civil::Date;
use rayon::prelude::*;

use super::paper::{self, Pages, Recipients, SheetUse, Worksheet};
use super::sheets::{self, DataSheet};

use crate::classroom::{Cautions, Contest, Gradebook, Key, Letterhead, Scores, Stationery};
use crate::coach::Reviewed;
use crate::games::Game;
use crate::i18n::{IoFailure, Words};
use crate::practice::SetCode;
use crate::rules::Question;
use crate::solver::Cancel;
use crate::store::{BACKUP_EXTENSION, PROFILE_EXTENSION, write_whole};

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
    Questions { title: String, code: Option<SetCode>, questions: Vec<Question>, file: QuestionFile, used_for: SheetUse },
    Results(Contest, Letterhead, Format),
    AnswerSheets(Contest),
    SumTables,
    Certificates(Contest, Recipients, Stationery),
    SampleCertificate(Date, Stationery),
    Gradebook { class: String, book: Gradebook, format: Format },
    Attempts { name: String, attempts: Vec<Reviewed>, format: Format },
    Profile { name: String, content: String },
    Backup { day: Date, content: Vec<u8> },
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
            | Self::AnswerSheets(_)
            | Self::Certificates(..)
            | Self::SampleCertificate(..) => Format::Pdf.extension(),
            Self::Profile { .. } => PROFILE_EXTENSION,
            Self::Backup { .. } => BACKUP_EXTENSION,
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
                (words.contest_title(&contest.header), words.paper_provisional())
            }
            Self::Results(contest, ..) => (words.contest_title(&contest.header), words.paper_results()),
            Self::AnswerSheets(contest) => (words.contest_title(&contest.header), words.paper_answer_sheet()),
            Self::Certificates(contest, Recipients::Coaches, _) => {
                (words.contest_title(&contest.header), words.column_coach())
            }
            Self::Certificates(contest, ..) => (words.contest_title(&contest.header), words.certificate_title()),
            Self::SampleCertificate(..) => (words.paper_example(), words.certificate_title()),
            Self::Gradebook { class, .. } => (class.clone(), words.class_gradebook()),
            Self::Attempts { name, .. } => (name.clone(), words.export_attempts()),
            Self::Profile { name, .. } => (name.clone(), "Lekreo".to_owned()),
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
        match self {
            Self::Questions { title, code, questions, file: QuestionFile::Worksheet(pages), used_for } => {
                let game = questions.first().map_or(Game::LEVELS[0], Question::game);
                let usual = || Question::parse(game, game.definition().example.question).ok();
                let example =
                    code.and_then(SetCode::example).or_else(usual).filter(|example| !questions.contains(example));
                let example = solved(example.as_slice(), *code).pop();
                let title = &used_for.title(title, words);
                Worksheet {
                    title,
                    used_for: *used_for,
                    game,
                    code: *code,
                    example,
                    questions: &solved(questions, *code),
                }
                .pdf(words, *pages)
            }
            Self::Questions { questions, code, file: QuestionFile::Table(format), .. } => {
                table(format, sheets::question_set(words, &solved(questions, *code)))
            }
            Self::Results(contest, letterhead, Format::Pdf) => paper::results(words, contest, letterhead),
            Self::Results(contest, _, format) => table(format, sheets::results(words, contest, &Scores::of(contest))),
            Self::Gradebook { book, format, .. } => table(format, sheets::gradebook(words, book)),
            Self::Attempts { name, attempts, format } => table(format, sheets::attempts(words, name, attempts)),
            Self::Profile { content, .. } => Ok(plain(content.clone().into_bytes())),
            Self::SumTables => paper::sum_tables(words),
            Self::Backup { content, .. } => Ok(plain(content.clone())),
            Self::AnswerSheets(contest) => paper::answer_sheets(words, contest),
            Self::Certificates(contest, to, stationery) => paper::certificates(words, contest, *to, stationery),
            Self::SampleCertificate(day, stationery) => paper::sample_certificate(words, *day, stationery),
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
fn solved(questions: &[Question], code: Option<SetCode>) -> Vec<(Question, Key)> {
    let key = |question: &Question| match code.and_then(SetCode::lesson) {
        Some(lesson) => {
            Some((question.up_to(lesson.newest_operator()), Key::for_lesson(question, lesson, &Cancel::default())?))
        }
        None => Some((question.clone(), Key::find(question, Cautions::Reject, &Cancel::default())?)),
    };
    questions.par_iter().filter_map(key).collect()
}
