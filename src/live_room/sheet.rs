//! One pupil's work on one question.

use super::chores::{ChoreTask, Finding};
use super::drawing;
use super::messages::SheetAction;
use crate::classroom::{Answer, Answering, Cautions, Contest, Key, Mark, Signs, is_heavy};
use crate::coach::{Fix, Guide, Hint, Outcome, Rung};
use crate::course::{Lesson, NextMove, next_move};
use crate::editor::{Building, CaretMove, Edit, Refusal, Workings};
use crate::games::Usage;
use crate::practice::Moment;
use crate::rules::{Judgement, Question, judge};
use crate::solver::Cancel;
use crate::typeset::place_at;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetTerms {
    /// Nothing is worked out for the pupil, so there are no tiles.
    Contest,
    WarmUp,
    OwnPace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetNotice {
    Refused(Refusal),
    Unfinished,
    /// At their own pace, the answer that was checked will not do.
    TryAgain,
}

/// How far a question at the pupil's own pace has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stand {
    Working,
    GivenUp,
    /// Its mark has gone to the host.
    Done,
    /// The pupil has read the outcome.
    Left,
}

pub struct Sheet {
    /// The same after a crash, so that a device can send its actions again.
    pub id: u32,
    pub place: u16,
    pub question: Question,
    pub terms: SheetTerms,
    pub lesson: Option<&'static Lesson>,
    pub since: Moment,
    pub workings: Workings,
    pub applied: usize,
    pub notice: Option<SheetNotice>,
    /// The last answer that was handed in.
    pub sent: Option<String>,
    /// The draft, where the bell took it in place of that.
    taken_at_bell: Option<String>,
    /// How many actions the draft had when the bell last looked at it.
    weighed: Option<usize>,
    /// The last answer that the host was told of.
    pub passed_on: Option<String>,
    pub checked: Option<(String, Judgement)>,
    pub repair: Option<Fix>,
    pub stand: Stand,
    pub guide: Option<Guide>,
    pub hints_taken: u8,
    pub misses: u8,
    pub cancel: Cancel,
    rung: Option<Rung>,
    wants_hint: bool,
    wants_repair: bool,
    /// It has one check and one search at a time, so no pupil can pile up work.
    is_checking: bool,
    is_searching: bool,
    has_mark: bool,
}

impl Drop for Sheet {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Sheet {
    /// A lesson opens only the signs that it has brought in.
    pub fn new(contest: &Contest, place: u16, now: Moment) -> Option<Self> {
        let (plan, asked) = (contest.plan(), contest.question(place)?);
        let lesson = plan.lesson_of(asked);
        let question = lesson.map_or_else(|| asked.clone(), |lesson| asked.up_to(lesson.newest_operator()));
        let terms = match plan.answering {
            Answering::OwnPace | Answering::Race => SheetTerms::OwnPace,
            _ if contest.is_projected() => SheetTerms::WarmUp,
            _ => SheetTerms::Contest,
        };
        let is_for_the_youngest = plan.signs == Signs::Arithmetic && terms != SheetTerms::Contest;
        let usual = if is_for_the_youngest { Building::Steps } else { Building::Formula };
        let building = lesson.filter(|_| terms != SheetTerms::Contest).map_or(usual, |lesson| lesson.building);
        Some(Self {
            id: Self::id_at(contest, place)?,
            workings: Workings::new(&question, building),
            place,
            question,
            terms,
            lesson,
            since: now,
            applied: 0,
            notice: None,
            sent: None,
            taken_at_bell: None,
            weighed: None,
            passed_on: None,
            checked: None,
            repair: None,
            stand: Stand::Working,
            guide: None,
            hints_taken: 0,
            misses: 0,
            cancel: Cancel::default(),
            rung: None,
            wants_hint: false,
            wants_repair: false,
            is_checking: false,
            is_searching: false,
            has_mark: false,
        })
    }

    pub fn id_at(contest: &Contest, place: u16) -> Option<u32> {
        Some(crc32fast::hash(format!("{} {place} {}", contest.header.begun, contest.question(place)?).as_bytes()))
    }

    pub fn offers_tiles(&self) -> bool {
        self.terms != SheetTerms::Contest && Building::is_a_choice(&self.question.rules())
    }

    pub fn take(&mut self, action: SheetAction) {
        let is_at_own_pace = self.terms == SheetTerms::OwnPace;
        let is_edited = self.rebuild(action);
        match action {
            SheetAction::Next if self.stand == Stand::Done => self.stand = Stand::Left,
            _ if self.stand != Stand::Working => {}
            SheetAction::HandIn if self.workings.formula().is_none() => self.notice = Some(SheetNotice::Unfinished),
            SheetAction::HandIn => self.hand_in(),
            SheetAction::GiveUp if is_at_own_pace => self.stand = Stand::GivenUp,
            _ if is_edited && self.shows_the_target() => self.hand_in(),
            _ => {}
        }
    }

    /// Takes an action only as far as it makes the draft and its hints. Returns whether it was an edit.
    pub fn rebuild(&mut self, action: SheetAction) -> bool {
        self.applied += 1;
        match action {
            _ if self.stand != Stand::Working => {}
            SheetAction::Build(building) if self.offers_tiles() => self.workings.change_to(building),
            SheetAction::Hint => self.wants_hint |= self.can_hint(),
            _ => {
                let Some(edit) = self.edit(action) else { return false };
                self.notice = self.workings.apply(&edit).err().map(SheetNotice::Refused);
                return true;
            }
        }
        false
    }

    fn edit(&self, action: SheetAction) -> Option<Edit> {
        Some(match action {
            SheetAction::Press(symbol) => Edit::Press(symbol),
            SheetAction::Type(character) => Edit::Type(character),
            SheetAction::Point(x, y) => {
                Edit::Place(place_at(&self.workings.editor().tokens(), drawing::point(x, y))?, CaretMove::Move)
            }
            SheetAction::Left => Edit::Left(CaretMove::Move),
            SheetAction::Right => Edit::Right(CaretMove::Move),
            SheetAction::Home => Edit::Place(0, CaretMove::Move),
            SheetAction::End => Edit::Place(usize::MAX, CaretMove::Move),
            SheetAction::Leave => Edit::Leave,
            SheetAction::Backspace => Edit::Backspace,
            SheetAction::Delete => Edit::Delete,
            SheetAction::Clear => Edit::Clear,
            SheetAction::Undo => Edit::Undo,
            SheetAction::Redo => Edit::Redo,
            SheetAction::Build(_)
            | SheetAction::HandIn
            | SheetAction::Hint
            | SheetAction::GiveUp
            | SheetAction::Next => return None,
        })
    }

    /// On tiles, an exact answer hands itself in.
    fn shows_the_target(&self) -> bool {
        self.workings.steps().is_some_and(|steps| {
            let is_target = steps.picked().is_some_and(|tile| tile.to_string() == self.question.target().to_string());
            is_target
                && !steps.done().is_empty()
                && (steps.tiles().len() == 1 || self.question.rules().usage == Usage::Any)
        })
    }

    fn hand_in(&mut self) {
        self.taken_at_bell = None;
        let text = Some(self.workings.text());
        let is_known_miss =
            self.terms == SheetTerms::OwnPace && self.checked.as_ref().map(|(text, _)| text) == text.as_ref();
        (self.sent, self.notice) = (text, is_known_miss.then_some(SheetNotice::TryAgain));
    }

    /// The one that counts.
    pub fn answer(&self) -> Option<&String> {
        self.taken_at_bell.as_ref().or(self.sent.as_ref())
    }

    /// The draft, if it has a sign and no empty box.
    pub fn whole_draft(&self) -> Option<String> {
        self.workings.formula()?.children().next()?;
        Some(self.workings.text())
    }

    /// A draft takes the place of an answer that was handed in only if it is nearer. With nothing handed in any formula
    /// will do, since its foul says more than a blank. But a pupil who was cut off could not finish, and gets no foul.
    /// Call it again for keys that come in the grace.
    pub fn hand_in_at_bell(&mut self, stored: Option<&str>, cautions: Cautions, is_connected: bool) {
        let last_weighed = self.weighed.replace(self.applied);
        if last_weighed == Some(self.applied) {
            return;
        }
        if last_weighed.is_none() && self.sent.is_none() {
            self.sent = stored.map(str::to_owned);
            self.passed_on = self.sent.clone();
        }
        let Some(draft) = self.whole_draft() else { return };
        let is_taken = match &self.sent {
            Some(earlier) if *earlier == draft => false,
            // The referee is not given long here, so such an answer gives way only to an exact one.
            Some(earlier) if is_heavy(earlier) => self.distance(&draft, cautions) == Some(0),
            Some(earlier) => {
                let to_beat = self.distance(earlier, cautions).unwrap_or(u64::MAX);
                self.distance(&draft, cautions).is_some_and(|distance| distance < to_beat)
            }
            None => is_connected || self.distance(&draft, cautions).is_some(),
        };
        self.taken_at_bell = is_taken.then_some(draft);
    }

    /// `None` for an answer that cannot score, or that would keep every other device waiting.
    fn distance(&self, text: &str, cautions: Cautions) -> Option<u64> {
        if is_heavy(text) {
            return None;
        }
        let answer = Answer::judged(text, &judge(&self.question, text).verdict);
        if answer.is_rejected(cautions) { None } else { answer.distance(&self.question) }
    }

    /// For work that goes on after it was ended.
    pub fn forget_bell(&mut self) {
        self.taken_at_bell = None;
        self.weighed = None;
        self.passed_on = None;
    }

    /// At the pupil's own pace, the teacher clears a mark to allow another try.
    pub fn follow_mark(&mut self, has_mark: bool) {
        if std::mem::replace(&mut self.has_mark, has_mark) && !has_mark {
            (self.stand, self.sent, self.checked, self.repair) = (Stand::Working, None, None, None);
        }
    }

    /// The ladder ends before the whole answer, which is for those who give up.
    pub fn can_hint(&self) -> bool {
        let has_more =
            |guide: &Guide| guide.ladder.iter().any(|hint| Some(hint.rung()) > self.rung && hint.rung() < Rung::Answer);
        self.terms == SheetTerms::OwnPace
            && self.guide.as_ref().is_none_or(|guide| !self.hints_by_pointing() && has_more(guide))
    }

    /// As in the window, a lesson on tiles points at the next move, for a pupil who may not read yet.
    pub fn hints_by_pointing(&self) -> bool {
        self.lesson.is_some_and(|lesson| lesson.building == Building::Steps) && self.workings.steps().is_some()
    }

    pub fn pointed(&self) -> Option<SheetAction> {
        let guide = self.guide.as_ref().filter(|_| self.hints_by_pointing())?;
        Some(match next_move(&self.question, &self.workings, &guide.lead.solution().formula) {
            NextMove::Press(symbol) => SheetAction::Press(symbol),
            NextMove::Leave => SheetAction::Leave,
            NextMove::Undo => SheetAction::Undo,
            NextMove::HandIn => SheetAction::HandIn,
        })
    }

    pub fn hints(&self) -> impl Iterator<Item = &Hint> {
        self.guide.iter().flat_map(|guide| &guide.ladder).filter(|hint| Some(hint.rung()) <= self.rung)
    }

    /// The answer that the referee has yet to explain. `marked` is the one that has a mark, and no other is checked, except
    /// at the pupil's own pace.
    pub fn unchecked<'a>(&'a self, marked: Option<&'a Answer>) -> Option<&'a str> {
        let due = match marked {
            Some(Answer::Formula { outcome: Outcome::TooLarge, .. }) => None,
            Some(answer) => answer.text(),
            None => self.sent.as_deref().filter(|_| self.terms == SheetTerms::OwnPace),
        };
        due.filter(|text| self.checked.as_ref().is_none_or(|(known, _)| known != text))
    }

    pub fn next_task(&mut self, marked: Option<&Answer>, key: Option<&Key>) -> Option<ChoreTask> {
        if let Some(text) = self.unchecked(marked).map(str::to_owned) {
            return (!std::mem::replace(&mut self.is_checking, true))
                .then(|| ChoreTask::Check(self.question.clone(), text));
        }
        let search = if self.is_searching {
            return None;
        } else if marked.is_some() && std::mem::take(&mut self.wants_repair) {
            ChoreTask::Repair(self.question.clone(), self.checked.as_ref()?.1.formula.clone()?)
        } else {
            let key = key.filter(|_| std::mem::take(&mut self.wants_hint))?;
            let followed = self.guide.as_ref().map(|guide| guide.lead.clone());
            ChoreTask::Hint(key.hint_request(&self.question, followed, self.workings.draft()).into())
        };
        self.is_searching = true;
        Some(search)
    }

    pub fn learn(&mut self, task: &ChoreTask, finding: Finding) {
        if let ChoreTask::Check(..) = task {
            self.is_checking = false
        } else {
            self.is_searching = false
        }
        match finding {
            Finding::Checked(text, judgement) => {
                self.wants_repair = Outcome::from(&judgement.verdict) != Outcome::Exact;
                self.notice = (self.terms == SheetTerms::OwnPace && text == self.workings.text())
                    .then_some(SheetNotice::TryAgain);
                (self.checked, self.repair, self.misses) =
                    (Some((text, judgement)), None, self.misses.saturating_add(1));
            }
            Finding::Repaired(fix) => self.repair = Some(fix),
            Finding::Guided(guide) => {
                self.rung =
                    guide.next_rung(self.guide.as_ref(), self.rung).filter(|rung| *rung < Rung::Answer).or(self.rung);
                (self.guide, self.hints_taken) = (Some(*guide), self.hints_taken.saturating_add(1));
            }
            Finding::Nothing => {}
        }
    }

    /// At the pupil's own pace, a question ends with an answer as near as the key's, or with giving up.
    pub fn finish(&mut self, key: Option<&Key>, cautions: Cautions) -> Option<Mark> {
        let answer = match self.stand {
            _ if self.terms != SheetTerms::OwnPace => return None,
            Stand::GivenUp => Answer::Wrong,
            Stand::Working => {
                let answer = self.checked.as_ref().map(|(text, judgement)| Answer::judged(text, &judgement.verdict))?;
                let is_near = answer.distance(&self.question)? <= key.map_or(0, |key| key.answer.distance);
                (is_near && !answer.is_rejected(cautions)).then_some(answer)?
            }
            Stand::Done | Stand::Left => return None,
        };
        (self.stand, self.notice) = (Stand::Done, None);
        Some(Mark { hints: self.hints_taken, ..answer.into() })
    }
}
