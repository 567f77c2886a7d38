//! The plan of a new contest.

use egui::{Align, Rect, ScrollArea, Ui, vec2};

use super::archive_cache::ArchiveCache;
use super::form_area;
use super::request::{PageRequest, Takers};
use crate::classroom::{
    Activity, AfterBell, Cautions, ContestPlan, Draw, LibraryChange, MAX_NAME_LENGTH, Meet, MeetId, Preset,
    QuestionSet, RoundPlan, SchoolEvent, TargetLength, tidy_name,
};
use crate::i18n::Words;
use crate::practice::Targets;
use crate::ui::storage::StorageHandle;
use crate::ui::theme::{GAP, INSET, KEY_HEIGHT, MARGIN, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, CAPTION_HEIGHT, FIELD_HEIGHT, Icon, Style, captioned, captioned_choices, cell, choices, columns, drop_down,
    menu, name_field, number_field, paint_card, paragraph, scrolling, strip, take_bottom, take_top, within,
};
use crate::ui::{Look, Outside, commands};

pub struct Setup {
    title: String,
    plan: ContestPlan,
    takers: Takers,
    is_unfolded: bool,
    /// Whether all four events are held.
    is_meet: bool,
}

enum PresetChoice {
    Load(Box<ContestPlan>),
    Change(Box<LibraryChange>),
}

impl Setup {
    pub fn new(plan: ContestPlan, takers: Takers) -> Self {
        Self { title: String::new(), plan, takers, is_unfolded: false, is_meet: false }
    }

    fn title(&self, look: Look) -> String {
        let typed: String = tidy_name(&self.title).chars().take(MAX_NAME_LENGTH).collect();
        let words = Words::plain(look.language);
        match typed.is_empty() {
            true if self.is_meet => words.meet_default_title(),
            true => words.contest_default_title(),
            false => typed,
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        archive: &mut ArchiveCache,
        outside: &Outside,
    ) -> Option<PageRequest> {
        let storage = &outside.storage;
        let words = look.words;
        let mut page = form_area(ui);
        let is_escaped = commands::is_escaped(ui);
        let [title, presets] = columns(take_top(&mut page, KEY_HEIGHT), [Shares(1.0), Fixed(width::WIDE_BUTTON)]);
        name_field(ui, look, title, &mut self.title, &words.setup_title());
        self.presets(ui, look, presets, archive, storage);
        let [cancel, summary, begin] =
            columns(take_bottom(&mut page, KEY_HEIGHT), [Fixed(width::LABEL), Shares(1.0), Fixed(width::PANEL)]);
        if self.is_unfolded {
            self.event(ui, look, take_top(&mut page, KEY_HEIGHT));
            let [left, _, right] = columns(page, [Shares(1.2), Fixed(0.0), Shares(1.0)]);
            self.questions(ui, look, left, &archive.contents.library.sets);
            scoring(ui, look, right, &mut self.plan);
        } else {
            let events = captioned(ui, look, take_top(&mut page, FIELD_HEIGHT), &words.setup_event());
            self.event(ui, look, events);
            self.is_unfolded = explained(ui, look, page, &self.plan, self.is_meet);
        }

        let error = self.plan.check().err();
        let (message, ink) = match error {
            Some(error) => (words.plan_error(error), look.colours.bad.ink),
            None => (totals(words, &self.plan), look.colours.muted),
        };
        strip(ui, summary.shrink2(vec2(GAP, 0.0)), Align::Max, |ui| paragraph(ui, message, Type::Body, ink));
        if Button::new(words.cancel()).show_at(ui, look, cancel).clicked() || is_escaped {
            return Some(PageRequest::Close);
        }
        let begin =
            Button::new(words.setup_begin()).style(Style::Primary).enabled(error.is_none()).show_at(ui, look, begin);
        if !begin.clicked() {
            return None;
        }
        let title = self.title(look);
        if !self.is_meet {
            let plan = ContestPlan { activity: Activity::Contest, ..self.plan.clone() };
            return Some(PageRequest::Begin { title, plan, takers: self.takers.clone() });
        }
        let events = Meet::beginnings(&title, outside.clock.date().datetime(), &self.plan, MeetId(rand::random()));
        let first = events.first()?.0;
        archive.load_after(storage, |archive| {
            events.into_iter().try_for_each(|(id, changes)| archive.add_contest(id, changes))
        });
        Some(PageRequest::Meet(first))
    }

    fn presets(&mut self, ui: &mut Ui, look: Look, rect: Rect, archive: &mut ArchiveCache, storage: &StorageHandle) {
        let words = look.words;
        let presets = &archive.contents.library.presets;
        let in_use =
            presets.iter().find(|preset| ContestPlan { event: self.plan.event, ..preset.plan.clone() } == self.plan);
        let name = in_use.map_or_else(|| words.presets(), |preset| preset.name.clone());
        let button = Button::new(name).keyed("presets").icon(Icon::Down).show_at(ui, look, rect);
        let change = match in_use {
            Some(preset) => (LibraryChange::PresetRemoved(preset.name.clone()), words.preset_remove(&preset.name)),
            None => (
                LibraryChange::Preset(Preset { name: self.title(look), plan: self.plan.clone() }),
                words.preset_save(self.title(look)),
            ),
        };
        let standard = (
            PresetChoice::Load(ContestPlan { event: self.plan.event, ..ContestPlan::standard(self.plan.level) }.into()),
            words.preset_standard(),
        );
        let saved = presets.iter().map(|preset| (PresetChoice::Load(preset.plan.clone().into()), preset.name.clone()));
        match menu(
            &button,
            look,
            [standard].into_iter().chain(saved).chain([(PresetChoice::Change(change.0.into()), change.1)]),
        ) {
            Some(PresetChoice::Load(plan)) => self.plan = *plan,
            Some(PresetChoice::Change(change)) => archive.change_library(storage, *change),
            None => {}
        }
    }

    fn event(&mut self, ui: &mut Ui, look: Look, rect: Rect) {
        let words = look.words;
        let plan = &mut self.plan;
        let before = plan.event.filter(|event| event.level() == plan.level).unwrap_or(SchoolEvent::at(plan.level));
        let mut chosen = (!self.is_meet).then_some(before);
        let mut events = Vec::from(SchoolEvent::ALL.map(|event| (Some(event), words.event(event))));
        events.extend(self.takers.pupils.is_empty().then(|| (None, words.meet_all())));
        choices(ui, look, rect, &mut chosen, &events);
        self.is_meet = chosen.is_none();
        let event = chosen.unwrap_or(before);
        // A set is of one level.
        if (event.level() != plan.level || self.is_meet) && matches!(plan.draw, Draw::Set(_)) {
            plan.draw = Draw::Random(Targets::Solvable);
        }
        plan.event = Some(event);
        plan.level = event.level();
    }

    fn questions(&mut self, ui: &mut Ui, look: Look, mut rect: Rect, sets: &[QuestionSet]) {
        let words = look.words;
        let plan = &mut self.plan;
        let [random, from_set] = columns(
            captioned(ui, look, take_top(&mut rect, FIELD_HEIGHT), &words.setup_draw()),
            [Shares(2.0), Shares(1.0)],
        );
        let (mut targets, set_name) = match &plan.draw {
            Draw::Random(targets) => (Some(*targets), words.setup_from_set()),
            Draw::Set(set) => (None, set.name.clone()),
            Draw::Lesson(_) => (None, words.section_lessons()),
        };
        choices(
            ui,
            look,
            random,
            &mut targets,
            &[(Some(Targets::Contest), words.home_contest()), (Some(Targets::Solvable), words.home_solvable())],
        );
        if let Some(targets) = targets {
            plan.draw = Draw::Random(targets);
        }
        let usable = sets.iter().filter(|set| !set.questions.is_empty() && !self.is_meet);
        let button =
            Button::new(set_name).keyed("set").enabled(usable.clone().next().is_some()).selected(targets.is_none());
        let button = button.show_at(ui, look, from_set).on_hover_text(words.setup_set_tip());
        if let Some(set) = menu(&button, look, usable.map(|set| (set, set.name.clone()))) {
            plan.draw_from(set.clone());
        }
        if matches!(plan.draw, Draw::Random(_)) {
            let row = take_bottom(&mut rect, KEY_HEIGHT);
            let [caption, bands] = columns(row, [Fixed(width::SMALL_BUTTON), Shares(1.0)]);
            cell(ui, caption, words.band_title(), Type::Body, look.colours.muted);
            choices(ui, look, bands, &mut plan.band, &words.bands());
        }
        rounds(ui, look, rect, &mut plan.rounds, Some(0));
    }
}

/// The questions and the points of all rounds.
fn totals(words: Words, plan: &ContestPlan) -> String {
    let Some(questions) = plan.questions() else { return words.home_endless() };
    let points = |round: &RoundPlan| Some(u32::from(round.questions?) * u32::from(round.points));
    let points: u32 = plan.rounds.iter().filter_map(points).sum();
    format!("{} · {}", words.count_questions(questions), words.standings_out_of(points))
}

/// The plan in sentences. Returns whether the teacher wants to change it.
fn explained(ui: &mut Ui, look: Look, rect: Rect, plan: &ContestPlan, is_meet: bool) -> bool {
    let words = look.words;
    let mut inside = rect.shrink(MARGIN);
    paint_card(ui, look, rect);
    let change = take_bottom(&mut inside, KEY_HEIGHT);
    within(ui, "explained", inside, |ui| {
        scrolling(ui, |ui| {
            // The first line gives the signs of one level.
            for line in words.plan_explained(plan).into_iter().skip(is_meet.into()) {
                paragraph(ui, line, Type::Body, look.colours.text);
            }
        })
    });
    strip(ui, change, Align::Min, |ui| {
        Button::new(words.setup_change_rules()).icon(Icon::Pencil).show(ui, look).clicked()
    })
}

/// The medals, the ties, and what happens to an answer. They can be corrected later too.
pub fn scoring(ui: &mut Ui, look: Look, mut rect: Rect, plan: &mut ContestPlan) {
    let words = look.words;
    let gap = ((rect.height() - 4.0 * FIELD_HEIGHT) / 4.0 - GAP).clamp(0.0, 2.0 * GAP);
    let mut row = || take_top(&mut rect, FIELD_HEIGHT + gap).with_max_y(rect.top() - GAP - gap);
    let number = |ui: &mut Ui, rect: Rect, caption: String, value: &mut u16, most: u16| {
        let rect = captioned(ui, look, rect, &caption);
        number_field(ui, look, rect, value, 0..=most, &caption);
    };
    let [gold, silver, bronze, commended] = columns(row(), [Shares(1.0), Shares(1.0), Shares(1.0), Shares(1.4)]);
    let mut least = plan.medals.commended.unwrap_or(0);
    number(ui, gold, words.setup_gold(), &mut plan.medals.gold, 100);
    number(ui, silver, words.setup_silver(), &mut plan.medals.silver, 100);
    number(ui, bronze, words.setup_bronze(), &mut plan.medals.bronze, 100);
    number(ui, commended, words.setup_commended(), &mut least, 100);
    plan.medals.commended = Some(least).filter(|least| *least > 0);
    let [places, questions, sudden_death] = columns(row(), [Shares(1.0); 3]);
    number(ui, places, words.setup_tie_places(), &mut plan.ties.places, 100);
    number(ui, questions, words.setup_tie_questions(), &mut plan.ties.questions, 50);
    let answers = [(true, words.yes()), (false, words.no())];
    captioned_choices(ui, look, sudden_death, &words.part_sudden_death(), &mut plan.ties.sudden_death, &answers);
    let cautions = [(Cautions::Accept, words.setup_accept()), (Cautions::Reject, words.setup_reject())];
    captioned_choices(ui, look, row(), &words.setup_cautions(), &mut plan.cautions, &cautions);
    let onward = [(AfterBell::NextQuestion, words.result_next()), (AfterBell::Reveal, words.setup_reveal())];
    captioned_choices(ui, look, row(), &words.setup_after_bell(), &mut plan.after_bell, &onward);
}

/// `asked` questions have been seen, and keep their round, their digits and their target. Without it, no size can change.
pub fn rounds(ui: &mut Ui, look: Look, rect: Rect, rounds: &mut Vec<RoundPlan>, asked: Option<u16>) {
    let words = look.words;
    let split = |row: Rect| {
        columns(
            row.with_max_x(rect.right() - INSET),
            [Shares(0.9), Shares(1.1), Fixed(width::FIGURE), Fixed(width::KEY), Fixed(width::KEY), Fixed(width::ICON)],
        )
    };
    let captions = [
        words.setup_rounds(),
        words.column_target(),
        words.home_length(),
        words.setup_seconds(),
        words.column_points(),
    ];
    for (place, caption) in split(rect.with_max_y(rect.top() + CAPTION_HEIGHT - GAP / 2.0)).into_iter().zip(&captions) {
        cell(
            ui,
            place.translate(vec2(2.0, 0.0)).with_max_x(place.right() + GAP),
            caption,
            Type::Small,
            look.colours.muted,
        );
    }
    let sizes = words.digit_counts();
    let can_remove = rounds.len() > 1;
    let mut removed = None;
    let mut first = 0_u16;
    let mut round_row = |ui: &mut Ui, row: Rect, index: usize, round: &mut RoundPlan| {
        let [digits, target, questions, seconds, points, remove] = split(row);
        let name = |column: usize| format!("{}: {}", words.part_round(index + 1), captions[column + 1]);
        let lengths = [
            (TargetLength::Usual, words.setup_target_usual()),
            (TargetLength::Two, "10–99".to_owned()),
            (TargetLength::Three, "100–999".to_owned()),
        ];
        // How many of its own have been asked, and whether a later round has begun.
        let own = asked.map(|asked| asked.saturating_sub(first));
        first = first.saturating_add(round.questions.unwrap_or(0));
        let is_closed = asked.is_none_or(|asked| asked > first);
        if own == Some(0) {
            drop_down(ui, look, digits, "digits", &mut round.digits, &sizes);
            drop_down(ui, look, target, "target", &mut round.target, &lengths);
        } else {
            cell(ui, digits, words.digits(round.digits), Type::Body, look.colours.muted);
        }
        match &mut round.questions {
            Some(count) if is_closed => cell(ui, questions, count.to_string(), Type::Body, look.colours.muted),
            Some(count) => {
                let fewest = own.unwrap_or(0).max(*RoundPlan::QUESTIONS.start());
                number_field(ui, look, questions, count, fewest..=*RoundPlan::QUESTIONS.end(), &name(1))
            }
            None => {}
        }
        if let Some(limit) = &mut round.seconds {
            number_field(ui, look, seconds, limit, RoundPlan::SECONDS, &name(2));
        }
        number_field(ui, look, points, &mut round.points, RoundPlan::POINTS, &name(3));
        if can_remove
            && own == Some(0)
            && Button::icon_only(Icon::Bin, words.setup_remove_round(index + 1))
                .style(Style::Quiet)
                .show_at(ui, look, remove)
                .clicked()
        {
            removed = Some(index);
        }
    };
    within(ui, "rounds", rect.with_min_y(rect.top() + CAPTION_HEIGHT), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (index, round) in rounds.iter_mut().enumerate() {
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), KEY_HEIGHT));
                within(ui, &index.to_string(), row, |ui| round_row(ui, row, index, round));
            }
            let add = Button::new(words.setup_add_round()).icon(Icon::Plus).style(Style::Quiet);
            if asked.is_some() && rounds.len() < ContestPlan::MAX_ROUNDS && add.show(ui, look).clicked() {
                rounds.extend(rounds.last().copied());
            }
        });
    });
    if let Some(index) = removed {
        rounds.remove(index);
    }
}
