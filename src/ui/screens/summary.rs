//! The end of a run: the score, a medal or a personal best, and each attempt to look into.

use egui::{Align, Rect, Ui, vec2};

use super::debrief::{AttemptChoice, AttemptView, Solutions};
use super::play::DEAF_AFTER_BELL;
use crate::classroom::Medals;
use crate::coach::{Review, RunId, Tally};
use crate::games::Size;
use crate::practice::{Conditions, Course, Moment, Run};
use crate::ui::Look;
use crate::ui::screen::{Go, News, Screen, Shared, Tab};
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, ROW_PADDING, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, attempt_list, cell, choices, columns, figure, figures, message_card, paint_card, paint_medal, seconds,
    strip, take_bottom, take_top, text, within,
};

const BESTS_SHOWN: usize = 5;

pub struct Summary {
    run: Run,
    tally: Tally,
    /// The places in the run of the attempts that are listed.
    listed: Vec<usize>,
    lists_all: bool,
    open: Option<(usize, AttemptView)>,
    /// A contest or a sprint ends while the pupil is still typing.
    deaf_until: Moment,
    is_of_another_pupil: bool,
}

impl Screen for Summary {
    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match news {
            News::Shown => shared.records.refresh(),
            News::ProfileChanged => self.is_of_another_pupil = true,
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { records, .. }: &mut Shared) -> Option<Go> {
        if self.is_of_another_pupil {
            return Some(Go::tab(Tab::Practise));
        }
        let opened = match &mut self.open {
            Some((place, view)) => {
                let choice = view.show(ui, look, records, [*place, self.listed.len()], |_| {});
                self.run.attempts[self.listed[*place]].is_starred = view.reviewed.is_starred;
                match choice? {
                    AttemptChoice::Go(go) => return Some(go),
                    AttemptChoice::Step(step) => place.checked_add_signed(step),
                    AttemptChoice::Close => None,
                }
            }
            None => {
                let mut page = ui.available_rect_before_wrap();
                let go = self.footer(ui, look, take_bottom(&mut page, KEY_HEIGHT));
                let chosen = self.body(ui, look, page, records.fresh_snapshot().map(|snapshot| &snapshot.review));
                if chosen.is_none() || look.now < self.deaf_until {
                    return go.filter(|_| look.now >= self.deaf_until);
                }
                chosen
            }
        };
        let known = records.snapshot().map(|snapshot| snapshot.review.facts.known()).unwrap_or_default();
        let solutions =
            if self.run.conditions() == Conditions::Contest { Solutions::KeptBack } else { Solutions::Shown };
        self.open = opened.and_then(|place| {
            Some((
                place,
                AttemptView::new(ui.ctx(), self.run.attempts[*self.listed.get(place)?].clone(), known, solutions),
            ))
        });
        ui.ctx().request_repaint();
        None
    }
}

impl Summary {
    /// `ended` is `None` for a run from the journal.
    pub fn new(run: Run, ended: Option<Moment>) -> Self {
        let mut summary = Self {
            tally: Tally::of(&run.attempts),
            listed: Vec::new(),
            lists_all: true,
            open: None,
            is_of_another_pupil: false,
            deaf_until: ended
                .filter(|_| run.conditions() != Conditions::Practice)
                .map_or(Moment::ZERO, |ended| ended + 2 * DEAF_AFTER_BELL),
            run,
        };
        summary.list(summary.run.conditions() != Conditions::Contest);
        summary
    }

    fn list(&mut self, lists_all: bool) {
        let attempts = &self.run.attempts;
        (self.lists_all, self.listed) =
            (lists_all, (0..attempts.len()).filter(|place| lists_all || !attempts[*place].attempt.scores()).collect());
    }

    /// How many questions of this size were asked, and how many of them scored.
    fn round_score(&self, size: Size) -> (usize, usize) {
        let round = self.run.attempts.iter().filter(|one| one.attempt.question.numbers().len() == size.digits());
        (round.clone().filter(|one| one.attempt.scores()).count(), round.count())
    }

    fn footer(&self, ui: &mut Ui, look: Look, rect: Rect) -> Option<Go> {
        let words = look.words;
        let (again, back) = strip(ui, rect, Align::Max, |ui| {
            let again = Button::primary(words.summary_again()).pressed(ui, look);
            (again, Button::back(look).pressed(ui, look))
        });
        let afresh = || match &self.run.course {
            Course::Today(_) => Go::Today,
            Course::Mock(_, rounds) => Go::Play(Course::Mock(RunId(rand::random()), *rounds)),
            Course::Sprint(_, size) => Go::Play(Course::Sprint(RunId(rand::random()), *size)),
            course => Go::Play(course.clone()),
        };
        again.then(|| Go::Instead(afresh().into())).or(back.then_some(Go::Back))
    }

    /// Returns the place of the attempt that was chosen.
    fn body(&mut self, ui: &mut Ui, look: Look, mut page: Rect, review: Option<&Review>) -> Option<usize> {
        let (words, tally, game) = (look.words, self.tally.clone(), self.run.game());
        let (solved, title) = (self.run.solved(), take_top(&mut page, KEY_HEIGHT));
        strip(ui, title, Align::Min, |ui| {
            let most = tally.first_tries as u32 * self.run.game().rules().scoring.points(Some(0)).unwrap_or(0);
            let points = self.run.points().map(|points| words.summary_points(points, most));
            let title = points.unwrap_or_else(|| words.summary_title(solved, tally.first_tries));
            text(ui, title, Type::Title, look.colours.text);
            ui.add_space(GAP);
            self.honour(ui, look, review);
        });
        let last = match self.run.course {
            Course::Mock(..) => {
                let best = review.and_then(|review| review.best_mock(game));
                (words.personal_best(), best.map_or_else(|| "–".to_owned(), |best| best.scored.to_string()))
            }
            Course::Sprint(..) => (words.verdicts_missed(), (tally.first_tries - solved).to_string()),
            Course::Today(_) => {
                let learner = review.and_then(|review| review.learner(game));
                (words.figure_rating(), words.rating(learner.and_then(|learner| learner.skill.rating())))
            }
            _ => (words.figure_aided(), tally.aided.to_string()),
        };
        let mut headline = [
            (words.figure_exact_unaided(), tally.exact.to_string()),
            (words.figure_median(), seconds(words, tally.median_millis)),
            (words.figure_best_streak(), tally.best_streak.to_string()),
            last,
        ];
        if self.run.conditions() == Conditions::Contest {
            for (place, size) in [(0, Size::Four), (1, Size::Five)] {
                let (scored, asked) = self.round_score(size);
                headline[place] = (
                    words.part_round(place + 1),
                    if asked == 0 { "–".to_owned() } else { format!("{scored} / {asked}") },
                );
            }
        }
        within(ui, "figures", take_top(&mut page, height::FIGURES), |ui| figures(ui, look, &headline));
        match self.run.course {
            Course::Sprint(id, size) => {
                let [list, bests] = columns(page, [Shares(1.0), Fixed(width::WIDE_BUTTON)]);
                review.into_iter().for_each(|review| self.bests(ui, look, bests, review, id, size));
                page = list;
            }
            Course::Mock(..) => {
                let [which, note] = columns(take_top(&mut page, KEY_HEIGHT), [Fixed(width::WIDE_PANEL), Shares(1.0)]);
                let mut lists_all = self.lists_all;
                choices(ui, look, which, &mut lists_all, &[(false, words.verdicts_missed()), (true, words.mock_all())]);
                self.list(lists_all);
                cell(ui, note.shrink2(ROW_PADDING), words.mock_misses(), Type::Body, look.colours.muted);
            }
            _ => {}
        }
        if self.listed.is_empty() {
            return message_card(ui, look, page, [words.mock_no_misses(), words.mock_no_misses_detail()], 0.0, |_| {
                None
            });
        }
        let is_numbered = self.run.conditions() == Conditions::Contest;
        attempt_list(ui, look, page, self.listed.len(), None, |place| {
            (&self.run.attempts[self.listed[place]], is_numbered.then_some(self.listed[place] + 1))
        })
    }

    /// The medal, or word of a new best.
    fn honour(&self, ui: &mut Ui, look: Look, review: Option<&Review>) {
        let (words, solved, length) = (look.words, self.run.solved() as u64, self.run.attempts.len());
        // A first round is a contest by itself too.
        let is_whole = self.run.is_finished() || length == usize::from(Size::Four.contest_questions());
        match self.run.course {
            _ if self.run.has_slept() => drop(text(ui, words.run_slept(), Type::Body, look.colours.muted)),
            Course::Mock(..) if !is_whole => {
                text(ui, words.mock_stopped(), Type::Body, look.colours.muted);
            }
            Course::Mock(..) => {
                if let Some(medal) = Medals::STANDARD.earned(solved, length as u64) {
                    let (_, place) = ui.allocate_space(vec2(width::WIDE_BUTTON, KEY_HEIGHT));
                    paint_medal(ui, look, place, medal);
                }
                let next = Medals::STANDARD.bars(length as u64).into_iter().rfind(|(_, bar)| *bar > solved);
                if let Some((medal, bar)) = next {
                    text(ui, words.mock_next_medal(bar - solved, words.medal(medal)), Type::Body, look.colours.muted);
                }
            }
            Course::Sprint(id, size) => {
                let best = review.and_then(|review| review.best_sprints(self.run.game(), size).next());
                if best.is_some_and(|best| best.id == id && solved > 0) {
                    text(ui, words.sprint_new_best(), Type::Heading, look.colours.good.ink);
                }
            }
            _ => {}
        }
    }

    fn bests(&self, ui: &mut Ui, look: Look, rect: Rect, review: &Review, this: RunId, size: Size) {
        paint_card(ui, look, rect);
        let mut inside = rect.shrink2(vec2(MARGIN, GAP));
        cell(ui, take_top(&mut inside, height::HEADING), look.words.sprint_bests(), Type::Strong, look.colours.text);
        for best in review.best_sprints(self.run.game(), size).take(BESTS_SHOWN) {
            let (row, is_this) = (take_top(&mut inside, height::TITLE), best.id == this);
            if is_this {
                ui.painter().rect_filled(row.expand2(vec2(GAP, 2.0)), GAP, look.colours.accent.wash);
            }
            let when = if is_this { look.words.sprint_this() } else { look.words.short_date(best.day.date()) };
            cell(ui, row, when, Type::Body, look.colours.muted);
            figure(ui, row, best.scored, Type::Heading, look.colours.text);
        }
    }
}
