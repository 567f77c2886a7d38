//! Contests, marks and sets in words.

use super::{Words, in_prose};
use crate::classroom::{
    Answer, Conflict, Contest, ContestPart, ContestPlan, ContestPosition, Draw, Entrant, EntrantId, Grade, Header,
    LessonStep, MAX_GUEST_NAME, MAX_NAME_LENGTH, Medal, NameError, PaperSlip, PlanError, Room, RoundPlan, Ruling,
    SchoolEvent, Scores, SeatRefusal, Signs, Standing, Topic, Work, percent,
};
use crate::coach::{Outcome, Reachability};
use crate::games::Game;
use crate::games::Level;
use crate::practice::{CodeError, DigitCount, Options, Targets};
use crate::rules::Question;

impl Words {
    /// The level, and the difficulty if one was asked for.
    pub fn plan_heading(self, plan: &ContestPlan) -> String {
        if let Some(lesson) = plan.lesson() {
            return self.lesson(lesson);
        }
        let band = plan.band.map(|band| format!(" · {}", self.band(Some(band))));
        let level = plan.event.map_or_else(
            || self.game_and_band(plan.game()),
            |event| format!("{} ({})", self.game(plan.game()), self.event(event)),
        );
        let level = if plan.signs == Signs::Arithmetic { self.warm_up_arithmetic() } else { level };
        level + &band.unwrap_or_default()
    }

    /// The school years that play it.
    pub fn event(self, event: SchoolEvent) -> String {
        match event {
            SchoolEvent::LowerPrimary | SchoolEvent::UpperPrimary => self.school_band(event.level()),
            SchoolEvent::LowerSecondary => self.event_lower_secondary(),
            SchoolEvent::UpperSecondary => self.event_upper_secondary(),
        }
    }

    pub fn years(self, plan: &ContestPlan) -> String {
        plan.event.map_or_else(|| self.school_band(plan.level), |event| self.event(event))
    }

    /// The name of one of the first three places.
    pub fn place(self, rank: usize) -> Option<String> {
        [Self::place_first, Self::place_second, Self::place_third].get(rank.checked_sub(1)?).map(|name| name(self))
    }

    /// The medal and the place, as far as an entrant has them.
    pub fn award(self, standing: &Standing) -> String {
        let parts = [standing.medal.map(|medal| self.medal(medal)), standing.place().and_then(|rank| self.place(rank))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Empty where there is one round, or only a total is known.
    pub fn round_totals(self, contest: &Contest, scores: &Scores, entrant: EntrantId) -> String {
        let rounds = scores.by_round(contest, entrant).filter(|rounds| rounds.len() > 1).unwrap_or_default();
        rounds.iter().map(u64::to_string).collect::<Vec<_>>().join(" + ")
    }

    pub fn percent(self, share: f64) -> String {
        format!("{}%", percent(share, 0))
    }

    pub fn grade(self, grade: Grade) -> String {
        match grade {
            Grade::NotGiven => self.grade_not_given(),
            Grade::Absent => self.grid_absent(),
            Grade::NotHandedIn => self.grade_not_handed_in(),
            Grade::Unmarked => self.mark_none(),
            Grade::NotBack => self.homework_missing(),
            Grade::Marked { points, out_of } => format!("{points}/{out_of}"),
        }
    }

    pub fn work_heading(self, Work { contest, .. }: &Work) -> String {
        format!("{} ({})", self.contest_title(&contest.header), self.day_and_month(contest.day()))
    }

    /// Why the result waits, where the closest answers to some questions are not known.
    pub fn values_wanted(self, scores: &Scores) -> Option<String> {
        let first = scores.questions_lacking_values().next()?;
        Some(self.standings_values_wanted(scores.questions_lacking_values().count(), usize::from(first) + 1))
    }

    pub fn topic(self, topic: Topic) -> String {
        match topic {
            Topic::Technique(technique) => self.technique(technique),
            Topic::Fact(fact) => self.fact(fact),
        }
    }

    pub fn paper_slip(self, slip: &PaperSlip) -> String {
        match slip {
            PaperSlip::Unread(word) => self.grid_unread(word),
            PaperSlip::NoSuchQuestion(number) => self.grid_no_question(*number),
            PaperSlip::NoSuchPaper(number) => self.grid_no_paper(*number),
            PaperSlip::TooManyPoints(most) => self.grid_too_many(*most),
        }
    }

    pub fn game_and_band(self, game: Game) -> String {
        Level::of(game)
            .map_or_else(|| self.game(game), |level| format!("{} ({})", self.game(game), self.school_band(level)))
    }

    pub fn contest_title(self, header: &Header) -> String {
        if let Some(title) = &header.title {
            title.clone()
        } else if header.plan.activity.is_first_to_call() {
            self.keys_calling()
        } else {
            header.plan.lesson().map_or_else(|| self.projected_rounds(), |lesson| self.lesson(lesson))
        }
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
            Conflict::Question { place, moved_to } if contest.plan().is_planned(moved_to) => {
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

    pub fn digit_counts(self) -> [(DigitCount, String); 3] {
        [DigitCount::Four, DigitCount::Five, DigitCount::Mixed].map(|digits| (digits, self.digits(digits)))
    }

    pub fn teams(self, count: u32) -> Vec<Entrant> {
        (1..=count).flat_map(|number| Entrant::new(&self.without_breaks().team_name(number), "")).collect()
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
            ContestPart::Round(_) => match header.plan.lesson_step(place) {
                Some(LessonStep::Example) => self.stage_example(),
                Some(LessonStep::Together) => self.stage_together(),
                Some(LessonStep::Alone) => self.stage_alone(self.question_of(number, header.plan.questions())),
                None => self.question_of(number, header.plan.questions()),
            },
            ContestPart::TieBreak => {
                let within = self.question_of(progress.number.into(), progress.round.questions.map(usize::from));
                format!("{} · {within}", self.part_tie_break())
            }
            ContestPart::SuddenDeath => self.part_sudden_death(),
        }
    }

    fn question_of(self, number: usize, count: Option<usize>) -> String {
        match count {
            Some(count) => self.play_progress(number, count),
            None => self.play_progress_endless(number),
        }
    }

    /// A sentence for each rule of a contest.
    pub fn plan_explained(self, plan: &ContestPlan) -> Vec<String> {
        let signs: Vec<_> = plan.game().rules().operators.iter().map(|operator| self.operator(*operator)).collect();
        let round = |(round, number): (&RoundPlan, usize)| {
            format!("{}: {} · {}", self.part_round(number), self.digits(round.digits), self.round_terms(round))
        };
        let draw = match &plan.draw {
            Draw::Set(set) => self.explain_set(&set.name),
            Draw::Random(Targets::Contest) => self.explain_contest_draw(),
            Draw::Random(Targets::Solvable) | Draw::Lesson(_) => self.explain_solvable(),
        };
        let ties = (plan.ties.places > 0).then(|| self.explain_ties(plan.ties.places, plan.ties.questions));
        let opening = format!("{} · {}", self.game(plan.game()), self.paper_signs(signs.join(", ")));
        [opening]
            .into_iter()
            .chain(plan.rounds.iter().zip(1..).map(round))
            .chain([draw, self.medal_bars(plan)])
            .chain(ties)
            .collect()
    }

    pub fn round_time(self, round: &RoundPlan) -> String {
        round.seconds.map_or_else(|| self.home_no_limit(), |seconds| self.terms_seconds(seconds))
    }

    pub fn round_terms(self, round: &RoundPlan) -> String {
        let points = (round.points > 0).then(|| self.terms_points(round.points));
        let questions = round.questions.map_or_else(|| self.home_endless(), |count| self.count_questions(count));
        let terms = [Some(questions), Some(self.round_time(round)), points];
        terms.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn medal(self, medal: Medal) -> String {
        match medal {
            Medal::Gold => self.medal_gold(),
            Medal::Silver => self.medal_silver(),
            Medal::Bronze => self.medal_bronze(),
            Medal::Commended => self.medal_commended(),
        }
    }

    pub fn medal_bars(self, plan: &ContestPlan) -> String {
        let commended = plan.medals.commended.map(|bar| format!(" · {} {bar}%", self.medal_commended()));
        self.medals_from(plan.medals.gold, plan.medals.silver, plan.medals.bronze) + &commended.unwrap_or_default()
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
            (Answer::Missed, None) => self.mark_missed(),
            (_, None) => self.mark_wrong(),
        }
    }

    pub fn ruling(self, ruling: Ruling) -> String {
        if ruling == Ruling::Award { self.mark_awarded() } else { self.mark_denied() }
    }

    pub fn seat_refusal(self, refusal: SeatRefusal) -> String {
        match refusal {
            SeatRefusal::Locked => self.join_locked(),
            SeatRefusal::Taken => self.join_taken(),
            SeatRefusal::Shared => self.join_shared(),
            SeatRefusal::OnlyATitle => self.join_only_a_title(),
            SeatRefusal::NotListed => self.join_not_listed(),
            SeatRefusal::Full => self.join_full(),
            SeatRefusal::Name(NameError::Missing) => self.join_name_missing(),
            SeatRefusal::Name(NameError::TooLong) => self.join_name_too_long(MAX_GUEST_NAME),
            SeatRefusal::Name(NameError::Garbled) => self.join_name_garbled(),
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
