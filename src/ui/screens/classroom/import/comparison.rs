//! Who in a list is new, the same or changed, and the questions where Lekreo cannot tell.

use egui::{Align, Rect, Ui, vec2};

use crate::classroom::classes::{ListChoices, ListPlan, PupilDoubt, PupilField, RowDecision, RowMatch, RowPlan};
use crate::classroom::{Listed, Pupil, PupilId, SchoolChange};
use crate::i18n::Words;
use crate::ui::screens::classroom::archive_cache::ArchiveCache;
use crate::ui::theme::{GAP, KEY_HEIGHT, ROW_PADDING, Type, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, choices, columns, list, menu, paragraph, strip, take_bottom, take_top, two_lines,
};
use crate::ui::{Look, commands};

pub struct Comparison {
    plan: ListPlan,
    /// For the rows that name none.
    class: String,
    /// That of the archive which the plan was made for.
    version: u64,
    choices: ListChoices,
    rows: Vec<RowPlan>,
    /// The rows that need the teacher come first, and keep their place when they are answered.
    order: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ComparisonEnd {
    Back,
    Accepted,
}

/// In the order in which they are shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Ask,
    Changed,
    New,
    LeftOut,
    Same,
}

#[derive(Clone, Copy)]
enum AnswerToAll {
    ByName,
    New,
}

impl Kind {
    fn of(row: &RowPlan) -> Self {
        match row {
            RowPlan::Ask => Self::Ask,
            RowPlan::Changed(..) => Self::Changed,
            RowPlan::New(_) => Self::New,
            RowPlan::LeftOut => Self::LeftOut,
            RowPlan::Same(_) => Self::Same,
        }
    }
}

impl Comparison {
    pub fn new(list: Vec<Listed>, class: String, archive: &ArchiveCache) -> Self {
        let plan = ListPlan::new(&archive.contents.school, list, &class);
        let choices = ListChoices::default();
        let rows = plan.rows(&choices);
        let mut order: Vec<usize> = (0..rows.len()).collect();
        order.sort_by_key(|row| Kind::of(&rows[*row]));
        Self { plan, class, version: archive.version, choices, rows, order }
    }

    pub fn is_of(&self, list: &[&Listed], class: &str) -> bool {
        self.class == class && self.plan.list().iter().eq(list.iter().copied())
    }

    /// Another window may change the school meanwhile.
    pub fn follow(&mut self, archive: &ArchiveCache) {
        if self.version != archive.version {
            let choices = self.choices.clone();
            *self = Self::new(self.plan.list().to_vec(), self.class.clone(), archive);
            self.choose(choices);
        }
    }

    fn choose(&mut self, choices: ListChoices) {
        self.rows = self.plan.rows(&choices);
        self.choices = choices;
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    fn count(&self, kind: Kind) -> usize {
        self.rows.iter().filter(|row| Kind::of(row) == kind).count()
    }

    /// There is then nothing to look at.
    pub fn is_all_new(&self) -> bool {
        self.count(Kind::New) == self.len() && self.choices == ListChoices::default()
    }

    pub fn changes(&self) -> Vec<SchoolChange> {
        RowPlan::changes(&self.rows, || PupilId(rand::random()))
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, mut page: Rect) -> Option<ComparisonEnd> {
        let end = self.bottom_row(ui, look, take_bottom(&mut page, KEY_HEIGHT));
        let mut chosen = self.choices.clone();
        self.top_row(ui, look, take_top(&mut page, KEY_HEIGHT), &mut chosen);
        if let Some(group) = self.plan.group(&self.choices) {
            let options = [(false, look.words.who_keep_classes()), (true, look.words.who_move(group))];
            choices(ui, look, take_top(&mut page, KEY_HEIGHT), &mut chosen.moves_groups, &options);
        }
        list(ui, look, "comparison", page, self.order.len(), None, |ui, index, rect| {
            if let Some(decision) = self.row(ui, look, rect, self.order[index]) {
                chosen.decisions.insert(self.order[index], decision);
            }
        });
        if chosen != self.choices && end.is_none() {
            self.choose(chosen);
            ui.ctx().request_repaint();
        }
        end
    }

    fn top_row(&self, ui: &mut Ui, look: Look, rect: Rect, chosen: &mut ListChoices) {
        let words = look.words;
        let [title, all] = columns(rect, [Shares(1.0), Fixed(width::WIDE_BUTTON)]);
        let mut counts = Vec::new();
        for kind in [Kind::Ask, Kind::Changed, Kind::New, Kind::Same, Kind::LeftOut] {
            match (kind, self.count(kind)) {
                (_, 0) => {}
                (Kind::Ask, count) => counts.push(words.who_count_ask(count)),
                (Kind::Changed, count) => counts.push(words.who_count_changed(count)),
                (Kind::New, count) => counts.push(words.who_count_new(count)),
                (Kind::Same, count) => counts.push(words.who_count_same(count)),
                (Kind::LeftOut, count) => counts.push(words.who_count_left_out(count)),
            }
        }
        cell(ui, title, counts.join(" · "), Type::Heading, look.colours.text);
        if self.count(Kind::Ask) < 2 {
            return;
        }
        let button = Button::new(words.who_answer_all()).icon(Icon::Down).show_at(ui, look, all);
        let answers = [(AnswerToAll::ByName, words.who_all_by_name()), (AnswerToAll::New, words.who_all_new())];
        let mut decisions = match menu(&button, look, answers) {
            Some(AnswerToAll::ByName) => self.plan.decisions_by_name(),
            Some(AnswerToAll::New) => (0..self.len()).map(|row| (row, RowDecision::New)).collect(),
            None => return,
        };
        decisions.retain(|row, _| self.rows[*row] == RowPlan::Ask);
        chosen.decisions.extend(decisions);
    }

    fn bottom_row(&self, ui: &mut Ui, look: Look, rect: Rect) -> Option<ComparisonEnd> {
        let words = look.words;
        let is_escaped = commands::is_escaped(ui);
        let [back, note, accept] = columns(rect, [Fixed(width::LABEL), Shares(1.0), Fixed(width::FIELD)]);
        if Button::new(words.go_back()).show_at(ui, look, back).clicked() || is_escaped {
            return Some(ComparisonEnd::Back);
        }
        if self.count(Kind::Ask) > 0 {
            let text = words.who_unanswered(self.count(Kind::Ask));
            strip(ui, note, Align::Min, |ui| paragraph(ui, text, Type::Small, look.colours.warning.ink));
        }
        let label = match (self.count(Kind::New), self.count(Kind::Changed)) {
            (0, 0) => words.who_no_change(),
            (new, 0) => words.who_add(new),
            (0, changed) => words.who_change(changed),
            (new, changed) => words.who_add_and_change(new, changed),
        };
        Button::primary(label).keyed("accept").pressed_at(ui, look, accept).then_some(ComparisonEnd::Accepted)
    }

    /// Returns what the teacher decides.
    fn row(&self, ui: &mut Ui, look: Look, rect: Rect, row: usize) -> Option<RowDecision> {
        let words = look.words;
        let colours = look.colours;
        let [mark, name, detail, decide] = columns(
            rect.shrink2(ROW_PADDING / 2.0),
            [Fixed(width::ICON), Shares(1.0), Shares(1.4), Fixed(width::WIDE_BUTTON)],
        );
        let kind = Kind::of(&self.rows[row]);
        let (icon, ink, status) = match kind {
            Kind::Ask => (Icon::Alert, colours.warning.ink, words.who_ask()),
            Kind::Changed => (Icon::Pencil, colours.accent.ink, words.who_changed()),
            Kind::New => (Icon::Plus, colours.good.ink, words.who_new()),
            Kind::LeftOut => (Icon::Cross, colours.muted, words.who_left_out()),
            Kind::Same => (Icon::Tick, colours.muted, words.who_same()),
        };
        icon.paint(ui.painter(), mark.center(), icon_size::BODY, ink);
        let pupil = self.pupil(row);
        two_lines(ui, look, name, &pupil.name, &pupil.particulars(words));
        let lines = self.details(words, row);
        let (upper, lower) = detail.shrink2(vec2(0.0, GAP / 2.0)).split_top_bottom_at_fraction(0.5);
        let places = if lines.len() == 1 { [detail; 2] } else { [upper, lower] };
        for (line, place) in lines.into_iter().zip(places) {
            cell(ui, place, line, Type::Small, colours.text);
        }
        let style = if kind == Kind::Ask { Style::Plain } else { Style::Quiet };
        let button = Button::new(status).keyed("decide").icon(Icon::Down).style(style);
        let button = button.show_at(ui, look, decide.shrink2(vec2(0.0, GAP / 4.0)));
        // The entries are worked out only while the menu is open.
        menu(&button, look, std::iter::once_with(|| self.answers(words, row)).flatten())
    }

    /// The pupil as they will be, or as the list has them.
    fn pupil(&self, row: usize) -> Pupil {
        let Listed { number, entrant, code, .. } = &self.plan.list()[row];
        match &self.rows[row] {
            RowPlan::New(pupil) | RowPlan::Changed(_, pupil) => pupil.clone(),
            RowPlan::Same(id) => self.plan.pupil(*id).clone(),
            RowPlan::Ask | RowPlan::LeftOut => Pupil {
                name: entrant.name.clone(),
                class: Some(self.plan.class_of(row).to_owned()),
                number: number.map(|number| number.0),
                code: code.clone(),
                ..Pupil::default()
            },
        }
    }

    /// Up to two lines.
    fn details(&self, words: Words, row: usize) -> Vec<String> {
        match (&self.rows[row], &self.plan.matches()[row]) {
            (RowPlan::Changed(id, after), _) => {
                let before = self.plan.pupil(*id);
                let fields = PupilField::changed(before, after);
                let changes: Vec<String> = fields.iter().map(|field| field.change(words, before, after)).collect();
                let (upper, lower) = changes.split_at(changes.len() / 2);
                [upper, lower].iter().filter(|line| !line.is_empty()).map(|line| line.join(" · ")).collect()
            }
            (RowPlan::LeftOut, RowMatch::Repeat) => vec![words.who_repeat()],
            (RowPlan::Ask | RowPlan::New(_) | RowPlan::LeftOut, RowMatch::Unsure(doubts)) => {
                let described = |(doubt, id): &(PupilDoubt, PupilId)| {
                    let pupil = self.plan.pupil(*id);
                    vec![doubt.message(words), format!("{} · {}", pupil.name, pupil.particulars(words))]
                };
                doubts.first().map(described).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    fn answers(&self, words: Words, row: usize) -> Vec<(RowDecision, String)> {
        let mut answers = vec![(RowDecision::New, words.who_is_new())];
        for id in self.plan.candidates(row, &self.choices) {
            let pupil = self.plan.pupil(id);
            let place = Pupil { code: String::new(), ..pupil.clone() }.particulars(words);
            answers.push((RowDecision::Pupil(id), words.who_is_pupil(&pupil.name, place)));
        }
        answers.push((RowDecision::LeaveOut, words.import_leave_out()));
        answers
    }
}
