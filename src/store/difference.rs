//! What a merge leaves for the teacher to settle.

use std::collections::{HashMap, HashSet};

use jiff::tz::TimeZone;

use super::{ArchiveContents, Clash, Folder, Problem};
use crate::classroom::{Contest, Header, Pupil, PupilId, School};
use crate::i18n::Words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    Clash(Clash),
    /// A contest is a copy of another. Until it is joined or kept apart, only the original counts.
    Copy {
        copy: Box<Header>,
        original: Box<Header>,
    },
    /// Two pupils who look like one child.
    Double([(PupilId, Box<Pupil>); 2]),
}

pub struct DifferenceText {
    /// Whose it is, or what it is in.
    pub subject: String,
    pub field: String,
    /// Each with a line that explains it. The first is the usual choice.
    pub options: Vec<[String; 2]>,
}

impl Difference {
    pub(super) fn all(mut clashes: Vec<Clash>, contests: &[Contest], school: &School) -> Vec<Self> {
        // Those of a copy show in its original, once the two are joined.
        let copies: HashSet<_> = contests.iter().filter(|one| one.copy_of.is_some()).map(|one| one.header.id).collect();
        clashes.retain(|clash| !matches!(clash, Clash::Contest { header, .. } if copies.contains(&header.id)));
        clashes.sort_by_cached_key(Clash::order);
        let headers: HashMap<_, _> = contests.iter().map(|contest| (contest.header.id, &contest.header)).collect();
        let copy = |contest: &Contest| {
            let original = (*headers.get(&contest.copy_of?)?).clone().into();
            Some(Self::Copy { copy: contest.header.clone().into(), original })
        };
        let double = |pair: [PupilId; 2]| Self::Double(pair.map(|id| (id, school.pupils[&id].clone().into())));
        let doubles = school.doubles().into_iter().map(double);
        contests.iter().filter_map(copy).chain(clashes.into_iter().map(Self::Clash)).chain(doubles).collect()
    }

    /// Times are those of `zone`.
    pub fn text(&self, words: Words, zone: &TimeZone) -> DifferenceText {
        match self {
            Self::Clash(clash) => clash.text(words, zone),
            Self::Copy { copy, original } => DifferenceText {
                subject: words.contest_title(copy),
                field: words.copy_of(words.contest_title(original)),
                options: vec![
                    [words.copy_join(), words.copy_join_detail()],
                    [words.copy_keep(), words.copy_keep_detail()],
                ],
            },
            Self::Double([(_, pupil), (_, other)]) => DifferenceText {
                subject: pupil.name.clone(),
                field: words.double_listed(words.class_and_number(pupil), words.class_and_number(other)),
                options: vec![
                    [words.double_join(), words.double_join_detail()],
                    [words.double_keep(), words.double_keep_detail()],
                ],
            },
        }
    }

    /// On one line, for the command line.
    fn message(&self, words: Words) -> String {
        let DifferenceText { subject, field, options } = self.text(words, &TimeZone::system());
        let Self::Clash(_) = self else { return format!("{subject}: {field}") };
        let mut values = options.into_iter().map(|[value, source]| format!("{value} ({source})"));
        let standing = values.next().unwrap_or_default();
        words.clash_line(format!("{subject} · {field}"), standing, Vec::from_iter(values).join("; "))
    }
}

impl ArchiveContents {
    /// The differences, and the conflicts that each contest shows when it is opened.
    pub fn open_questions(&self, words: Words) -> Vec<String> {
        let conflicts = self.contests.iter().flat_map(|contest| {
            let title = words.contest_title(&contest.header);
            contest.conflicts().iter().map(move |conflict| format!("{title}: {}", words.conflict(contest, conflict)))
        });
        self.differences.iter().map(|difference| difference.message(words)).chain(conflicts).collect()
    }
}

impl Folder {
    /// Each comes with the place of the chosen one among its [options](DifferenceText::options).
    pub fn settle(&mut self, choices: &[(Difference, usize)]) -> Result<(), Problem> {
        let mut joined = Vec::new();
        let mut apart = Vec::new();
        for (difference, option) in choices {
            match (difference, option) {
                (Difference::Clash(clash), _) => self.choose(clash, *option)?,
                (Difference::Copy { copy, original }, 0) => self.archive.join_copy(copy.id, original.id)?,
                (Difference::Copy { copy, .. }, _) => self.archive.keep_copy_apart(copy.id)?,
                (Difference::Double([(id, _), (double, _)]), 0) => joined.push([*id, *double]),
                (Difference::Double([_, (double, _)]), _) => apart.push(*double),
            }
        }
        self.archive.school.join(&joined)?;
        self.archive.school.keep_apart(&apart)
    }
}
