//! The end of a run: what was learnt, stars, a medal or a personal best, and each attempt to look into.

mod course;

use std::collections::BTreeSet;

use egui::{Align, Rect, Ui, vec2};

use super::debrief::{AttemptChoice, AttemptView, Solutions};
use super::play::DEAF_AFTER_BELL;
use crate::classroom::Medals;
use crate::coach::{Review, Reviewed, RunId, Tally, Technique, Try};
use crate::course::Lesson;
use crate::expr::parse_formula;
use crate::games::Size;
use crate::i18n::Words;
use crate::practice::{Conditions, Moment, Run, RunKind};
use crate::ui::Look;
use crate::ui::devices::Sound;
use crate::ui::records::Snapshot;
use crate::ui::screen::{Go, News, Screen, Shared, Tab};
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, ROW_PADDING, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, attempt_list, cell, choices, columns, confetti, figure, figures, message_card, paint_card,
    paint_medal, seconds, strip, take_bottom, take_top, text, within,
};

const BESTS_SHOWN: usize = 5;
const TECHNIQUES_NAMED: usize = 3;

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
    cheer: Cheer,
}

/// What the end of a run is greeted with. That is known only once the journal has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cheer {
    Due,
    None,
    Given(Sound, Moment),
}

impl Screen for Summary {
    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match news {
            News::Shown => shared.records.refresh(),
            News::ProfileChanged => self.is_of_another_pupil = true,
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, shared: &mut Shared) -> Option<Go> {
        self.cheer(shared, look.now);
        let records = &mut shared.records;
        if self.is_of_another_pupil {
            return Some(Go::tab(Tab::Learn));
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
                let snapshot = records.fresh_snapshot().map(|snapshot| &**snapshot);
                let go = self.footer(ui, look, take_bottom(&mut page, KEY_HEIGHT), snapshot);
                let chosen = self.body(ui, look, page, snapshot);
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
            cheer: if ended.is_some() { Cheer::Due } else { Cheer::None },
            deaf_until: ended
                .filter(|_| run.conditions() != Conditions::Practice)
                .map_or(Moment::ZERO, |ended| ended + 2 * DEAF_AFTER_BELL),
            run,
        };
        summary.list(!matches!(summary.run.kind, RunKind::Mock(..)));
        summary
    }

    fn cheer(&mut self, shared: &mut Shared, now: Moment) {
        let Some(snapshot) = shared.records.fresh_snapshot().filter(|_| self.cheer == Cheer::Due) else { return };
        let (review, game) = (&snapshot.review, self.run.game());
        let sound = match self.run.kind {
            _ if course::has_raised_the_rank(&self.run, snapshot) => Some(Sound::Rank),
            RunKind::Lesson(..) => Some(Sound::Feat),
            RunKind::Sprint(id, size) => {
                review.best_sprints(game, size).next().filter(|best| best.id == id).map(|_| Sound::Rank)
            }
            RunKind::Mock(id, _) => review.best_mock(game).filter(|best| best.id == id).map(|_| Sound::Rank),
            _ => None,
        };
        // Free practice follows the course up the levels.
        let reached = snapshot.progress.next().filter(|_| course::is_of_the_course(&self.run));
        let level = &mut shared.settings.practice.level;
        *level = reached.map(|next| next.level()).filter(|own| own.game() > level.game()).unwrap_or(*level);
        self.cheer = sound.map_or(Cheer::None, |sound| Cheer::Given(sound, now));
        sound.into_iter().for_each(|sound| shared.play(sound));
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

    fn footer(&self, ui: &mut Ui, look: Look, rect: Rect, snapshot: Option<&Snapshot>) -> Option<Go> {
        let (words, is_of_the_course) = (look.words, course::is_of_the_course(&self.run));
        let next =
            self.run.lesson().map_or_else(|| snapshot?.progress.next(), Lesson::following).filter(|_| is_of_the_course);
        let (goes_on, again, back) = strip(ui, rect, Align::Max, |ui| {
            let goes_on = next.is_some() && Button::primary(words.course_next()).icon(Icon::Right).pressed(ui, look);
            let again = if is_of_the_course {
                Button::new(words.summary_again()).icon(Icon::Redo)
            } else {
                Button::primary(words.summary_again())
            };
            (goes_on, again.pressed(ui, look), Button::back(look).pressed(ui, look))
        });
        let afresh = || match &self.run.kind {
            RunKind::Today(_) => Go::Today,
            RunKind::Mock(_, rounds) => Go::Play(RunKind::Mock(RunId(rand::random()), *rounds)),
            RunKind::Sprint(_, size) => Go::Play(RunKind::Sprint(RunId(rand::random()), *size)),
            RunKind::Lesson(lesson, _) => Go::Play(RunKind::lesson(lesson)),
            kind => Go::Play(kind.clone()),
        };
        let onward = next.filter(|_| goes_on).map(Go::Lesson).or(again.then(afresh));
        onward.map(|onward| Go::Instead(onward.into())).or(back.then_some(Go::Back))
    }

    /// Outside a contest or a sprint, an answer that came late or with a hint was found too.
    fn title(&self, words: Words) -> String {
        let asked = self.run.first_tries().count();
        let most = asked as u32 * self.run.game().rules().scoring.points(Some(0)).unwrap_or(0);
        match (self.run.points(), self.found().count()) {
            (Some(points), _) => words.summary_points(points, most),
            (None, 0) => words.summary_none(asked),
            (None, found) => words.summary_title(found, asked),
        }
    }

    fn found(&self) -> impl Iterator<Item = &Reviewed> {
        self.run.attempts.iter().filter(|reviewed| reviewed.attempt.is_good_enough())
    }

    /// The techniques that the pupil used, or else those that they were shown.
    fn learnt(&self, words: Words) -> Option<String> {
        let named = |attempts: &mut dyn Iterator<Item = &Reviewed>, own: bool| {
            let used = |one: &Reviewed| Technique::of(&parse_formula(one.attempt.answer.as_ref()?)?);
            let all: BTreeSet<_> = attempts.filter_map(|one| if own { used(one) } else { one.technique }).collect();
            all.into_iter()
                .rev()
                .take(TECHNIQUES_NAMED)
                .map(|own| words.technique(own))
                .reduce(|list, name| format!("{list} · {name}"))
        };
        let used = named(&mut self.found(), true).map(|list| words.summary_used(list));
        used.or_else(|| named(&mut self.run.attempts.iter(), false).map(|list| words.summary_seen(list)))
    }

    /// In practice, a figure that would be 0 is left out.
    fn figures(&self, words: Words, review: Option<&Review>) -> Vec<(String, String)> {
        let (tally, game) = (&self.tally, self.run.game());
        let median = tally.median_millis.map(|millis| (words.figure_median(), seconds(words, Some(millis))));
        if self.run.conditions() == Conditions::Contest {
            let round = |size: Size| {
                let (scored, asked) = self.round_score(size);
                (asked > 0).then(|| (words.part_round(size as usize + 1), format!("{scored} / {asked}")))
            };
            let best = review
                .and_then(|review| review.best_mock(game))
                .map(|best| (words.personal_best(), best.scored.to_string()));
            return [round(Size::Four), round(Size::Five), median, best].into_iter().flatten().collect();
        }
        let counted = |name: String, count: usize| (count > 0).then(|| (name, count.to_string()));
        let rating = review
            .and_then(|review| review.learner(game)?.skill.rating())
            .filter(|_| matches!(self.run.kind, RunKind::Today(_)));
        let all = [
            counted(words.figure_alone(), self.found().filter(|one| one.kind == Try::Unaided).count()),
            counted(words.figure_aided(), self.found().filter(|one| one.kind == Try::Aided).count()),
            counted(words.figure_late(), self.found().filter(|one| one.kind == Try::Late).count()),
            median,
            counted(words.figure_best_streak(), tally.best_streak).filter(|_| tally.best_streak > 1),
            rating.map(|rating| (words.figure_rating(), rating.to_string())),
        ];
        all.into_iter().flatten().collect()
    }

    /// Takes its room off the top of `page`.
    fn top(&self, ui: &mut Ui, look: Look, page: &mut Rect, snapshot: Option<&Snapshot>) {
        let (words, review) = (look.words, snapshot.map(|snapshot| &snapshot.review));
        let (sound, since) =
            if let Cheer::Given(sound, since) = self.cheer { (Some(sound), since) } else { (None, Moment::ZERO) };
        if let Some(sound) = sound {
            confetti(ui, look, page.center(), since, if sound == Sound::Rank { 160 } else { 70 });
        }
        if course::is_of_the_course(&self.run) {
            let (rect, shown_for) = (take_top(page, height::SMALL_CARD), look.now.saturating_sub(since));
            return snapshot.into_iter().for_each(|snapshot| {
                course::show(ui, look, rect, &self.run, &snapshot.progress, sound == Some(Sound::Rank), shown_for)
            });
        }
        strip(ui, take_top(page, KEY_HEIGHT), Align::Min, |ui| {
            text(ui, self.title(words), Type::Title, look.colours.text);
            ui.add_space(GAP);
            self.honour(ui, look, review);
        });
        if let Some(learnt) =
            self.learnt(words).filter(|_| self.run.game().is_level() && self.run.conditions() == Conditions::Practice)
        {
            cell(ui, take_top(page, height::LINE), learnt, Type::Strong, look.colours.good.ink);
        }
        let headline = self.figures(words, review);
        if !headline.is_empty() {
            within(ui, "figures", take_top(page, height::FIGURES), |ui| figures(ui, look, &headline));
        }
    }

    /// Returns the place of the attempt that was chosen.
    fn body(&mut self, ui: &mut Ui, look: Look, mut page: Rect, snapshot: Option<&Snapshot>) -> Option<usize> {
        let (words, review) = (look.words, snapshot.map(|snapshot| &snapshot.review));
        self.top(ui, look, &mut page, snapshot);
        match self.run.kind {
            RunKind::Sprint(id, size) => {
                let [list, bests] = columns(page, [Shares(1.0), Fixed(width::WIDE_BUTTON)]);
                review.into_iter().for_each(|review| self.bests(ui, look, bests, review, id, size));
                page = list;
            }
            RunKind::Mock(..) => {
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
        match self.run.kind {
            _ if self.run.has_slept() => drop(text(ui, words.run_slept(), Type::Body, look.colours.muted)),
            RunKind::Mock(..) if !is_whole => {
                text(ui, words.mock_stopped(), Type::Body, look.colours.muted);
            }
            RunKind::Mock(..) => {
                if let Some(medal) = Medals::STANDARD.earned(solved, length as u64) {
                    let (_, place) = ui.allocate_space(vec2(width::WIDE_BUTTON, KEY_HEIGHT));
                    paint_medal(ui, look, place, medal);
                }
                let next = Medals::STANDARD.bars(length as u64).into_iter().rfind(|(_, bar)| *bar > solved);
                if let Some((medal, bar)) = next {
                    text(ui, words.mock_next_medal(bar - solved, words.medal(medal)), Type::Body, look.colours.muted);
                }
            }
            RunKind::Sprint(id, size) => {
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
