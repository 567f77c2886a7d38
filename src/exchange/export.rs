//! Each file that a user can save, from what it is made of to its bytes on the disk.

use std::io;
use std::path::Path;

use jiff::civil::Date;
use rayon::prelude::*;

use super::paper::{self, PaperError, Worksheet};
use super::sheets::{self, Sheet};
use crate::classroom::{Cautions, Contest, Key, Scores};
use crate::coach::Reviewed;
use crate::course::Lesson;
use crate::games::Game;
use crate::i18n::{Cause, Words};
use crate::practice::{Dealt, SetCode, deal_lesson};
use crate::rules::Question;
use crate::solver::Cancel;
use crate::store::{BACKUP_EXTENSION, PROFILE_EXTENSION};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Xlsx,
    Csv,
}

pub enum Export {
    /// As a PDF, a worksheet with its key.
    Questions {
        title: String,
        code: Option<SetCode>,
        questions: Vec<Question>,
        format: Format,
    },
    /// A worksheet of fresh questions of a lesson, under its own title or the lesson's.
    Lesson {
        lesson: &'static Lesson,
        count: usize,
        title: Option<String>,
    },
    Results(Contest, Format),
    AnswerSheets(Contest),
    SumTables,
    Certificates(Contest, paper::Recipients),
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

#[derive(Debug, PartialEq, Eq)]
pub enum ExportError {
    Paper(PaperError),
    CannotWrite(Cause),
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
            Self::Questions { format, .. } | Self::Results(_, format) | Self::Attempts { format, .. } => {
                format.extension()
            }
            Self::Lesson { .. } | Self::SumTables | Self::AnswerSheets(_) | Self::Certificates(..) => {
                Format::Pdf.extension()
            }
            Self::Profile { .. } => PROFILE_EXTENSION,
            Self::Backup { .. } => BACKUP_EXTENSION,
        }
    }

    /// A name that every system takes.
    pub fn file_name(&self, words: Words) -> String {
        let (title, kind) = match self {
            Self::Questions { title, format: Format::Pdf, .. } => (title.clone(), words.paper_worksheet()),
            Self::Questions { title, .. } => (title.clone(), words.desk_questions()),
            Self::Lesson { lesson, .. } => (words.lesson(lesson), words.paper_worksheet()),
            Self::Results(contest, _) => (words.contest_title(&contest.header), words.paper_results()),
            Self::AnswerSheets(contest) => (words.contest_title(&contest.header), words.paper_answer_sheet()),
            Self::Certificates(contest, _) => (words.contest_title(&contest.header), words.certificate_title()),
            Self::Attempts { name, .. } => (name.clone(), words.export_attempts()),
            Self::Profile { name, .. } => (name.clone(), "Lekreo".to_owned()),
            Self::SumTables => (words.sums_title(), "Lekreo".to_owned()),
            Self::Backup { day, .. } => (words.backup_file_kind(), day.to_string()),
        };
        let title: String = title.chars().take(50).map(|c| if r#"<>:"/\|?*"#.contains(c) { '-' } else { c }).collect();
        format!("{title} - {kind}.{}", self.extension())
    }

    /// The file is touched only once all of its content is ready.
    pub fn save(&self, words: Words, path: &Path) -> Result<(), ExportError> {
        let cannot_write = |error: io::Error| ExportError::CannotWrite(error.into());
        let table = |format: &Format, tables: Vec<Sheet>| match format {
            Format::Csv => sheets::csv(&tables).map_err(cannot_write),
            _ => sheets::xlsx(&tables).map_err(cannot_write),
        };
        let bytes = match self {
            Self::Questions { title, code, questions, format: Format::Pdf } => {
                let game = questions.first().map_or(Game::LEVELS[0], Question::game);
                Worksheet { title, game, task: words.task(game), code: *code, questions: &solved(questions) }
                    .pdf(words)?
            }
            Self::Lesson { lesson, count, title } => {
                let dealt = deal_lesson(lesson, *count, &mut rand::rng(), &Cancel::default()).unwrap_or_default();
                let questions: Vec<_> = dealt.into_iter().filter_map(with_model_answer).collect();
                let (title, game) = (&title.clone().unwrap_or_else(|| words.lesson(lesson)), lesson.level().game());
                let task = words.lesson_task(lesson);
                Worksheet { title, game, task, code: None, questions: &questions }.pdf(words)?
            }
            Self::Questions { questions, format, .. } => {
                table(format, sheets::question_set(words, &solved(questions)))?
            }
            Self::Results(contest, Format::Pdf) => paper::results(words, contest, &Scores::of(contest))?,
            Self::Results(contest, format) => table(format, sheets::results(words, contest, &Scores::of(contest)))?,
            Self::Attempts { name, attempts, format } => table(format, sheets::attempts(words, name, attempts))?,
            Self::Profile { content, .. } => content.clone().into_bytes(),
            Self::SumTables => paper::sum_tables(words)?,
            Self::Backup { content, .. } => content.clone(),
            Self::AnswerSheets(contest) => paper::answer_sheets(words, contest)?,
            Self::Certificates(contest, to) => paper::certificates(words, contest, &Scores::of(contest), *to)?,
        };
        std::fs::write(path, bytes).map_err(cannot_write)
    }
}

impl From<PaperError> for ExportError {
    fn from(error: PaperError) -> Self {
        Self::Paper(error)
    }
}

fn with_model_answer(dealt: Dealt) -> Option<(Question, Key)> {
    Some((dealt.question, Key::of(dealt.exercise?.model, dealt.analysis.coverage())))
}

/// A key gives answers that no judge would question.
fn solved(questions: &[Question]) -> Vec<(Question, Key)> {
    let key =
        |question: &Question| Some((question.clone(), Key::find(question, Cautions::Reject, &Cancel::default())?));
    questions.par_iter().filter_map(key).collect()
}
