//! The fields of contests, pupils and question sets in words, for a teacher who chooses between two values.

use super::Words;
use crate::classroom::{
    AfterBell, Cautions, ContestValue, LibraryValue, Mark, Numerals, Paper, PictureUse, Pupil, SchoolValue,
};
use crate::rules::Question;

/// Enough of a list of questions to tell it from another.
const QUESTIONS_SHOWN: usize = 3;

impl Words {
    /// `place` is that of the question that the value is about.
    pub fn contest_field(self, value: &ContestValue, place: Option<u16>) -> String {
        match value {
            ContestValue::Title(_) => self.setup_title(),
            ContestValue::Rounds(_) => self.setup_rounds(),
            ContestValue::Medals(_) => self.clash_medals(),
            ContestValue::Ties(_) | ContestValue::TieBreak(..) => self.part_tie_break(),
            ContestValue::Cautions(_) => self.setup_cautions(),
            ContestValue::AfterBell(_) => self.setup_after_bell(),
            ContestValue::Day(_) => self.correct_day_of_play(),
            ContestValue::Weight(_) => self.gradebook_weight(),
            ContestValue::Judge(..) => self.paper_judge(),
            ContestValue::FirstSerial(_) => self.documents_first_serial(),
            ContestValue::Name(..) => self.column_name(),
            ContestValue::School(..) => self.column_school(),
            ContestValue::Coach(..) => self.column_coach(),
            ContestValue::Pupil(..) => self.clash_which_pupil(),
            ContestValue::Withdrawn(..) => self.clash_taking_part(),
            ContestValue::Paper(..) => self.clash_whole_paper(),
            _ => place.map(|place| self.clash_question(usize::from(place) + 1)).unwrap_or_default(),
        }
    }

    pub fn contest_value(self, value: &ContestValue, question: Option<&Question>) -> String {
        let yes_or_no = |is_so: bool| if is_so { self.yes() } else { self.no() };
        match value {
            ContestValue::Title(title) => title.clone().unwrap_or_default(),
            ContestValue::Rounds(rounds) => {
                Vec::from_iter(rounds.iter().map(|round| self.round_terms(round))).join(" + ")
            }
            ContestValue::Medals(medals) => {
                let bars = [medals.gold, medals.silver, medals.bronze].into_iter().chain(medals.commended);
                Vec::from_iter(bars.map(|percent| format!("{percent}%"))).join(" / ")
            }
            ContestValue::Ties(ties) => self.clash_ties(ties.places, ties.questions, yes_or_no(ties.sudden_death)),
            ContestValue::TieBreak(_, Some((questions, entrants))) => {
                format!("{} · {}", self.count_entrants(entrants.len()), self.count_questions(*questions))
            }
            ContestValue::Cautions(Cautions::Accept) => self.setup_accept(),
            ContestValue::Cautions(Cautions::Reject) => self.setup_reject(),
            ContestValue::AfterBell(AfterBell::NextQuestion) => self.result_next(),
            ContestValue::AfterBell(_) => self.setup_reveal(),
            ContestValue::Day(day) => self.long_date(*day),
            ContestValue::Weight(weight) => self.weight(*weight),
            ContestValue::FirstSerial(serial) => serial.to_string(),
            ContestValue::Judge(_, text)
            | ContestValue::Name(_, text)
            | ContestValue::School(_, text)
            | ContestValue::Coach(_, text) => text.clone(),
            ContestValue::Pupil(_, Some(_)) => self.clash_a_pupil(),
            ContestValue::Withdrawn(_, is_withdrawn) => yes_or_no(!is_withdrawn),
            ContestValue::Paper(_, paper @ Some(Paper::Absent | Paper::NotHandedIn)) => self.no_points(*paper),
            ContestValue::Paper(_, Some(Paper::Total { points, out_of })) => format!("{points} / {out_of}"),
            ContestValue::Paper(_, None) => self.clash_by_answers(),
            ContestValue::Void(_, true) => self.clash_void(),
            ContestValue::Void(_, false) => self.clash_counts(),
            ContestValue::Mark(.., None) => self.clash_no_mark(),
            ContestValue::Mark(.., Some(mark)) => question.map(|own| self.whole_mark(mark, own)).unwrap_or_default(),
            _ => String::new(),
        }
    }

    fn whole_mark(self, mark: &Mark, question: &Question) -> String {
        let mut parts = vec![self.marked_answer(&mark.answer, question)];
        parts.extend(mark.answer.text().map(str::to_owned));
        parts.extend(mark.ruling.map(|ruling| self.ruling(ruling)));
        parts.extend((!mark.reason.is_empty()).then(|| mark.reason.clone()));
        parts.join(" · ")
    }

    pub fn class_and_number(self, pupil: &Pupil) -> String {
        let class = pupil.class.clone().unwrap_or_else(|| self.classes_left());
        pupil.number.map_or(class.clone(), |number| self.name_and_number(class, number))
    }

    pub fn school_field(self, value: &SchoolValue) -> String {
        match value {
            SchoolValue::Class(..) => self.column_class(),
            SchoolValue::Number(..) => self.column_number(),
            SchoolValue::Code(..) => self.column_code(),
            SchoolValue::School(..) => self.column_school(),
            SchoolValue::Coach(..) => self.column_coach(),
            SchoolValue::SchoolName(_) => self.school_name(),
            SchoolValue::Site(_) => self.homework_site(),
            SchoolValue::Issuer(_) => self.school_issuer(),
            SchoolValue::Signatory(place, _) => self.school_signatory(place.saturating_add(1)),
            SchoolValue::Numerals(_) => self.school_numerals(),
            SchoolValue::Wording(line, _) => self.wording_name(*line),
            SchoolValue::GroupName(..) => self.group_name(),
            SchoolValue::FullMarks(..) => self.gradebook_full_marks(),
            SchoolValue::Picture(PictureUse::Signature, _) => self.documents_signature(),
            SchoolValue::Picture(PictureUse::Logo, _) => self.school_logo(),
            SchoolValue::Picture(PictureUse::Background, _) => self.school_background(),
            _ => self.column_name(),
        }
    }

    pub fn school_value(self, value: &SchoolValue) -> String {
        match value {
            SchoolValue::Name(_, text)
            | SchoolValue::Class(_, Some(text))
            | SchoolValue::Code(_, text)
            | SchoolValue::School(_, text)
            | SchoolValue::Coach(_, text)
            | SchoolValue::Wording(_, text)
            | SchoolValue::GroupName(_, text)
            | SchoolValue::SchoolName(text)
            | SchoolValue::Site(text)
            | SchoolValue::Issuer(text) => text.clone(),
            SchoolValue::Class(_, None) => self.pupil_has_left(),
            SchoolValue::FullMarks(_, marks) => marks.to_string(),
            SchoolValue::Number(_, Some(number)) => number.to_string(),
            SchoolValue::Signatory(_, one) => format!("{} {}", one.name, one.position).trim().to_owned(),
            SchoolValue::Numerals(numerals) => Numerals::write(*numerals, "1 2 3"),
            SchoolValue::Picture(_, Some(_)) => self.clash_picture(),
            _ => String::new(),
        }
    }

    pub fn library_field(self, value: &LibraryValue) -> String {
        match value {
            LibraryValue::SetName(..) => self.clash_set_name(),
            LibraryValue::Answers(..) => self.paper_key(),
            LibraryValue::Questions(..) => self.clash_set_questions(),
            _ => self.clash_preset(),
        }
    }

    pub fn library_value(self, value: &LibraryValue) -> String {
        match value {
            LibraryValue::SetName(_, name) => name.clone(),
            LibraryValue::Questions(_, _, questions, _) => {
                let last = questions.iter().rev().take(QUESTIONS_SHOWN).rev().map(Question::to_string);
                format!("{} · … {}", self.count_questions(questions.len()), Vec::from_iter(last).join(", "))
            }
            LibraryValue::Answers(_, answers) => {
                Vec::from_iter(answers.iter().map(|(_, answer)| answer.as_str())).join(", ")
            }
            LibraryValue::Preset(_, preset) => self.plan_explained(&preset.plan).join(" "),
            _ => String::new(),
        }
    }
}
