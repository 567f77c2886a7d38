//! Every attempt, newest first, to search, filter and open.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Align, Rect, Ui};

use super::filters;
use crate::coach::{AttemptId, Filter, JournalRecord, Reviewed};
use crate::debrief::Disclosure;
use crate::exchange::Export;
use crate::games::Game;
use crate::ui::commands::Command;
use crate::ui::records::{Records, Snapshot};
use crate::ui::saving::table_formats;
use crate::ui::screen::Go;
use crate::ui::screens::debrief::{AttemptChoice, AttemptView};
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, attempt_list, columns, hinted_field, menu, message_card, strip, take_bottom, take_top, text,
};
use crate::ui::{Look, commands, keyboard};

#[derive(Default)]
pub struct HistoryPage {
    filter: Filter,
    typed: String,
    found: Option<Found>,
    open: Option<(usize, AttemptView)>,
    /// The place to bring into view.
    reveal: Option<usize>,
    /// The latest is last.
    deleted: Vec<AttemptId>,
}

/// What a filter admits of a snapshot.
struct Found {
    snapshot: Arc<Snapshot>,
    filter: Filter,
    indices: Vec<usize>,
    groups: Vec<(Game, usize)>,
}

impl Found {
    fn new(snapshot: &Arc<Snapshot>, filter: &Filter) -> Self {
        let attempts = &snapshot.review.attempts;
        let mut groups = BTreeSet::new();
        groups.extend(attempts.iter().map(|one| (one.attempt.question.game(), one.attempt.question.numbers().len())));
        let indices = (0..attempts.len()).rev().filter(|index| filter.admits(&attempts[*index])).collect();
        Self { snapshot: snapshot.clone(), filter: filter.clone(), indices, groups: groups.into_iter().collect() }
    }

    fn at(&self, place: usize) -> &Reviewed {
        &self.snapshot.review.attempts[self.indices[place]]
    }

    fn open(&self, ui: &Ui, place: usize) -> Option<(usize, AttemptView)> {
        (place < self.indices.len())
            .then(|| (place, AttemptView::new(ui.ctx(), self.at(place).clone(), Disclosure::Now)))
    }
}

impl HistoryPage {
    pub fn start_over(&mut self, filter: Filter) {
        *self = Self { filter, deleted: std::mem::take(&mut self.deleted), ..Self::default() };
    }

    /// Keeps the list true to the journal and the filter. It stands still while one of its attempts is open.
    pub fn follow(&mut self, snapshot: &Arc<Snapshot>) {
        let has_same_filter = self.found.as_ref().is_some_and(|found| found.filter == self.filter);
        let is_true =
            has_same_filter && self.found.as_ref().is_some_and(|found| Arc::ptr_eq(&found.snapshot, snapshot));
        if !is_true && self.open.is_none() {
            self.found = Some(Found::new(snapshot, &self.filter));
            self.reveal = self.reveal.or((!has_same_filter).then_some(0));
        }
    }

    pub fn has_attempt_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn close_attempt(&mut self) {
        self.reveal = self.open.take().map(|(place, _)| place);
    }

    pub fn can_undo(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn show_attempt(&mut self, ui: &mut Ui, look: Look, records: &mut Records) -> Option<Go> {
        let (found, (place, view)) = self.found.as_mut().zip(self.open.as_mut())?;
        let mut is_deleted = false;
        let delete = |ui: &mut Ui| {
            is_deleted = Button::new(look.words.attempt_delete()).icon(Icon::Bin).show(ui, look).clicked();
        };
        let choice = view.show(ui, look, records, [*place, found.indices.len()], delete);
        if is_deleted {
            self.deleted.push(view.reviewed.attempt.id);
            records.add(JournalRecord::Delete(view.reviewed.attempt.id));
        }
        match choice.or(is_deleted.then_some(AttemptChoice::Close))? {
            AttemptChoice::Go(go) => return Some(go),
            AttemptChoice::Step(step) => {
                self.open = found.open(ui, place.saturating_add_signed(step));
                // The list is older than a star that was just given.
                let newest = records.snapshot().map(|snapshot| &snapshot.review.attempts[..]).unwrap_or_default();
                if let Some((_, AttemptView { reviewed, .. })) = &mut self.open {
                    let same = newest.iter().rfind(|newer| newer.attempt.id == reviewed.attempt.id);
                    reviewed.is_starred = same.unwrap_or(reviewed).is_starred;
                }
            }
            AttemptChoice::Close => self.close_attempt(),
        }
        ui.ctx().request_repaint();
        None
    }

    /// `top` is the room beside the sections.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        [top, mut page]: [Rect; 2],
        records: &mut Records,
    ) -> Option<Export> {
        let words = look.words;
        let [search, export] = columns(top, [Shares(1.0), Fixed(width::BUTTON)]);
        hinted_field(ui, look, search, &mut self.typed, &words.history_search(), &words.history_search_example());
        let search = self.typed.parse();
        self.filter.search = search.clone().unwrap_or_else(|_| self.filter.search.clone());
        let count = self.found.as_ref()?.indices.len();
        let button = Button::new(words.export()).style(Style::Soft).enabled(count > 0).show_at(ui, look, export);
        let format = menu(&button, look, table_formats(words));
        filters::show(ui, look, take_top(&mut page, KEY_HEIGHT), &mut self.filter, &self.found.as_ref()?.groups);

        let has_buttons = self.can_undo() || self.filter != Filter::default();
        let foot = take_bottom(&mut page, if has_buttons { KEY_HEIGHT } else { height::SMALL_LINE });
        let found = self.found.as_ref()?;
        if count == 0 {
            message_card(ui, look, page, [words.history_none(), words.history_none_detail()], 0.0, |_| {});
        } else if let Some(place) =
            attempt_list(ui, look, page, count, self.reveal.take(), |place| (found.at(place), None))
        {
            self.open = found.open(ui, place);
        }
        let export = format.map(|format| Export::Attempts {
            name: found.snapshot.profile.name(words),
            attempts: (0..count).rev().map(|place| found.at(place).clone()).collect(),
            format,
        });
        strip(ui, foot, Align::Min, |ui| {
            let focus = self.filter.focus.as_ref().map(|focus| format!(" · {}", words.focus(focus)));
            match search {
                Ok(_) => {
                    text(ui, words.history_count(count) + &focus.unwrap_or_default(), Type::Body, look.colours.muted)
                }
                Err(_) => text(ui, words.history_bad_search(), Type::Body, look.colours.bad.ink),
            };
            if self.filter != Filter::default()
                && Button::new(words.history_clear()).icon(Icon::Cross).style(Style::Quiet).show(ui, look).clicked()
            {
                (self.filter, self.typed) = Default::default();
            }
        });
        strip(ui, foot, Align::Max, |ui| self.undo(ui, look, records));
        if self.open.is_some() || self.found.as_ref().is_some_and(|found| found.filter != self.filter) {
            ui.ctx().request_repaint();
        }
        export
    }

    fn undo(&mut self, ui: &mut Ui, look: Look, records: &mut Records) {
        if !self.can_undo() {
            return;
        }
        let is_clicked =
            Button::new(look.words.history_undo()).icon(Icon::Undo).style(Style::Soft).show(ui, look).clicked();
        ui.add_space(GAP / 2.0);
        text(ui, look.words.history_deleted(self.deleted.len()), Type::Body, look.colours.text);
        let is_typed = !keyboard::is_focus_taken(ui) && commands::is_given(ui, Command::Undelete);
        if let Some(id) = self.deleted.pop_if(|_| is_clicked || is_typed) {
            records.add(JournalRecord::Restore(id));
        }
    }
}
