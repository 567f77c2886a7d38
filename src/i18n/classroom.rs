//! Contests, marks and sets in words.

use super::{Words, in_prose};
use crate::classroom::{
    Answer, Answering, Conflict, Contest, ContestPart, ContestPlan, ContestPosition, EntrantId, Header,
    MAX_NAME_LENGTH, Medal, NameError, PlanError, Room, RoundPlan,
};
use crate::coach::{Outcome, Reachability};
use crate::games::Game;
use crate::games::Level;
use crate::practice::{CodeError, DigitCount, Options};
use crate::rules::Question;

impl Words {
    /// The level, and the difficulty if one was asked for.
    pub fn plan_heading(self, plan: &crate::classroom::ContestPlan) -> String {
        if let Some(lesson) = plan.lesson() {
            return self.lesson(lesson);
        }
        let band = plan.band.map(|band| format!(" · {}", self.band(Some(band))));
        self.game_and_band(plan.game()) + &band.unwrap_or_default()
    }

    pub fn game_and_band(self, game: Game) -> String {
        Level::of(game)
            .map_or_else(|| self.game(game), |level| format!("{} ({})", self.game(game), self.school_band(level)))
    }

    pub fn contest_title(self, header: &Header) -> String {
        header.title.clone().unwrap_or_else(|| match header.plan.answering {
            Answering::FirstToCall => self.keys_calling(),
            _ => header.plan.lesson().map_or_else(|| self.projected_rounds(), |lesson| self.lesson(lesson)),
        })
    }

    /// With the entrant's number, where another has the same name.
    pub fn entrant_name(self, contest: &Contest, id: EntrantId) -> String {
        let name = contest.entrants().get(&id).map_or("", |entrant| &entrant.name);
        let has_namesake = contest.entrants().iter().any(|(other, entrant)| *other != id && entrant.name == name);
        if has_namesake { self.name_and_number(name, id.0) } else { name.to_owned() }
    }

    /// What two windows did to a contest, and what has been made of it.
    pub fn conflict(self, contest: &Contest, conflict: &Conflict) -> String {
        let number = |place: u16| usize::from(place) + 1;
        match *conflict {
            Conflict::Question { place, moved_to } if usize::from(moved_to) < contest.plan().questions() => {
                self.conflict_question(number(place), number(moved_to))
            }
            Conflict::Question { place, moved_to } => self.conflict_question_extra(number(place), number(moved_to)),
            Conflict::Entrant { ref name, id, moved_to } => self.conflict_entrant(id.0, name, moved_to.0),
            Conflict::Name { id, ref before, ref after } => self.conflict_name(id.0, before, after),
        }
    }

    /// Stands in for a question or an answer that the room does not have yet.
    pub fn waiting_for(self, room: &Room) -> String {
        if room.has_failed() { self.stage_failed() } else { self.thinking() }
    }

    pub fn digits(self, digits: DigitCount) -> String {
        match digits {
            DigitCount::Four => self.home_digits_count(4),
            DigitCount::Five => self.home_digits_count(5),
            DigitCount::Mixed => self.home_mixed(),
        }
    }

    /// The time limits to choose from, in seconds.
    pub fn limits(self) -> [(Option<u16>, String); 5] {
        let limits = [Some(15), Some(Options::CONTEST_SECONDS), Some(60), Some(120), None];
        limits.map(|limit| (limit, limit.map_or_else(|| self.home_no_limit(), |seconds| seconds.to_string())))
    }

    pub fn part(self, part: ContestPart) -> String {
        match part {
            ContestPart::Round(number) => self.part_round(number),
            ContestPart::TieBreak => self.part_tie_break(),
            ContestPart::SuddenDeath => self.part_sudden_death(),
        }
    }

    /// Questions are numbered right through a contest, as on its answer sheets.
    pub fn position(self, header: &Header, place: u16, progress: ContestPosition) -> String {
        let number = usize::from(place) + 1;
        match progress.part {
            _ if header.title.is_none() => self.play_progress_endless(number),
            ContestPart::Round(_) => self.play_progress(number, header.plan.questions()),
            ContestPart::TieBreak => {
                format!("{} · {}", self.part_tie_break(), self.play_progress(progress.number, progress.round.questions))
            }
            ContestPart::SuddenDeath => self.part_sudden_death(),
        }
    }

    pub fn round_terms(self, round: &RoundPlan) -> String {
        let points = (round.points > 0).then(|| self.terms_points(round.points));
        let terms = [Some(self.count_questions(round.questions)), Some(self.terms_seconds(round.seconds)), points];
        terms.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn medal(self, medal: Medal) -> String {
        match medal {
            Medal::Gold => self.medal_gold(),
            Medal::Silver => self.medal_silver(),
            Medal::Bronze => self.medal_bronze(),
        }
    }

    pub fn medal_bars(self, plan: &ContestPlan) -> String {
        self.medals_from(plan.medals.gold, plan.medals.silver, plan.medals.bronze)
    }

    /// A word or two beside an answer that is not plainly exact.
    pub fn reach_note(self, reach: Reachability) -> String {
        match reach {
            Reachability::Exact => String::new(),
            Reachability::ExactWithCaution => self.result_caution(),
            Reachability::Impossible { .. } => self.note_closest(),
            Reachability::NotFound { .. } => self.note_closest_found(),
        }
    }

    /// What a marked answer came to.
    pub fn marked_answer(self, answer: &Answer, question: &Question) -> String {
        match (answer, answer.distance(question)) {
            (_, Some(0)) => self.mark_exact(),
            (Answer::Value(value), Some(distance)) => {
                format!("{} · {}", in_prose(value), self.verdict_close(distance.to_string()))
            }
            (_, Some(1_000_000..)) => self.verdict_very_far(),
            (_, Some(distance)) => self.verdict_close(distance),
            (Answer::Formula { outcome: Outcome::TooLarge, .. }, None) => self.verdict_too_large(),
            (Answer::Formula { .. }, None) => self.verdict_foul(),
            (_, None) => self.mark_wrong(),
        }
    }

    pub fn name_error(self, error: NameError) -> String {
        match error {
            NameError::Missing => self.name_missing(),
            NameError::TooLong => self.name_too_long(MAX_NAME_LENGTH),
            NameError::Garbled => self.name_garbled(),
        }
    }

    pub fn plan_error(self, error: PlanError) -> String {
        match error {
            PlanError::MedalOrder => self.setup_medal_order(),
            PlanError::SetTooShort { has, needs } => self.setup_set_too_short(has, needs),
        }
    }

    pub fn code_error(self, error: CodeError) -> String {
        match error {
            CodeError::Length(found) => self.code_length(found),
            CodeError::Mistyped => self.code_mistyped(),
            CodeError::Newer => self.code_newer(),
        }
    }
}
