//! The plan of a new contest.

use egui::{Align, Rect, ScrollArea, Ui, vec2};

use super::Request;
use super::archive_cache::ArchiveCache;
use crate::classroom::{
    AfterBell, Cautions, ContestPlan, Draw, LibraryChange, Listed, MAX_NAME_LENGTH, Preset, QuestionSet, RoundPlan,
    SchoolEvent, TargetLength, tidy_name,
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
use crate::ui::{Look, commands};

pub struct Setup {
    title: String,
    plan: ContestPlan,
    entrants: Vec<Listed>,
    is_unfolded: bool,
}

enum PresetChoice {
    Load(Box<ContestPlan>),
    Change(Box<LibraryChange>),
}

impl Setup {
    pub fn new(plan: ContestPlan, entrants: Vec<Listed>) -> Self {
        Self { title: String::new(), plan, entrants, is_unfolded: false }
    }

    fn title(&self, look: Look) -> String {
        let typed: String = tidy_name(&self.title).chars().take(MAX_NAME_LENGTH).collect();
        if typed.is_empty() { Words::plain(look.language).contest_default_title() } else { typed }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        archive: &mut ArchiveCache,
        storage: &StorageHandle,
    ) -> Option<Request> {
        let words = look.words;
        let mut page = ui.available_rect_before_wrap();
        let is_escaped = commands::is_escaped(ui);
        let [title, presets] = columns(take_top(&mut page, KEY_HEIGHT), [Shares(1.0), Fixed(width::WIDE_BUTTON)]);
        name_field(ui, look, title, &mut self.title, &words.setup_title());
        self.presets(ui, look, presets, archive, storage);
        let [cancel, summary, begin] =
            columns(take_bottom(&mut page, KEY_HEIGHT), [Fixed(width::LABEL), Shares(1.0), Fixed(width::PANEL)]);
        if self.is_unfolded {
            let [mut left, _, right] = columns(page, [Shares(1.2), Fixed(MARGIN), Shares(1.0)]);
            self.event(ui, look, take_top(&mut left, FIELD_HEIGHT));
            self.questions(ui, look, left, &archive.contents.library.sets);
            scoring(ui, look, right, &mut self.plan);
        } else {
            self.event(ui, look, take_top(&mut page, FIELD_HEIGHT));
            self.is_unfolded = explained(ui, look, page, &self.plan);
        }

        self.plan.tell_quiz_from_contest();
        let error = self.plan.check().err();
        let (message, ink) = match error {
            Some(error) => (words.plan_error(error), look.colours.bad.ink),
            None => (totals(words, &self.plan), look.colours.muted),
        };
        strip(ui, summary.shrink2(vec2(GAP, 0.0)), Align::Max, |ui| paragraph(ui, message, Type::Body, ink));
        if Button::new(words.cancel()).show_at(ui, look, cancel).clicked() || is_escaped {
            return Some(Request::Close);
        }
        let begin =
            Button::new(words.setup_begin()).style(Style::Primary).enabled(error.is_none()).show_at(ui, look, begin);
        begin.clicked().then(|| Request::Begin {
            title: self.title(look),
            plan: self.plan.clone(),
            entrants: self.entrants.clone(),
        })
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
        let mut event = before;
        captioned_choices(
            ui,
            look,
            rect,
            &words.setup_event(),
            &mut event,
            &SchoolEvent::ALL.map(|event| (event, words.event(event))),
        );
        if event.level() != plan.level && matches!(plan.draw, Draw::Set(_)) {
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
        let usable = sets.iter().filter(|set| !set.questions.is_empty());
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
        rounds(ui, look, rect, &mut plan.rounds);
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
fn explained(ui: &mut Ui, look: Look, rect: Rect, plan: &ContestPlan) -> bool {
    let words = look.words;
    let mut inside = rect.shrink(MARGIN);
    paint_card(ui, look, rect);
    let change = take_bottom(&mut inside, KEY_HEIGHT);
    within(ui, "explained", inside, |ui| {
        scrolling(ui, |ui| {
            for line in words.plan_explained(plan) {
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

fn rounds(ui: &mut Ui, look: Look, rect: Rect, rounds: &mut Vec<RoundPlan>) {
    let words = look.words;
    let split = |row: Rect| {
        columns(
            row.with_max_x(rect.right() - INSET),
            [
                Shares(1.0),
                Shares(1.0),
                Fixed(width::FIGURE + GAP),
                Fixed(width::FIGURE),
                Fixed(width::KEY),
                Fixed(width::ICON),
            ],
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
            Type::Body,
            look.colours.muted,
        );
    }
    let sizes = words.digit_counts();
    let can_remove = rounds.len() > 1;
    let mut removed = None;
    let mut round_row = |ui: &mut Ui, row: Rect, index: usize, round: &mut RoundPlan| {
        let [digits, target, questions, seconds, points, remove] = split(row);
        let name = |column: usize| format!("{}: {}", words.part_round(index + 1), captions[column + 1]);
        let lengths = [
            (TargetLength::Usual, words.setup_target_usual()),
            (TargetLength::Two, "10–99".to_owned()),
            (TargetLength::Three, "100–999".to_owned()),
        ];
        drop_down(ui, look, digits, "digits", &mut round.digits, &sizes);
        drop_down(ui, look, target, "target", &mut round.target, &lengths);
        if let Some(count) = &mut round.questions {
            number_field(ui, look, questions, count, RoundPlan::QUESTIONS, &name(1));
        }
        if let Some(limit) = &mut round.seconds {
            number_field(ui, look, seconds, limit, RoundPlan::SECONDS, &name(2));
        }
        number_field(ui, look, points, &mut round.points, RoundPlan::POINTS, &name(3));
        if can_remove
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
            if rounds.len() < ContestPlan::MAX_ROUNDS && add.show(ui, look).clicked() {
                rounds.extend(rounds.last().copied());
            }
        });
    });
    if let Some(index) = removed {
        rounds.remove(index);
    }
}
