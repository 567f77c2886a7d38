//! Adding, renaming, removing, exporting and importing profiles.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::profile_rows::{self, Column, ProfileAction, ProfileRow};
use crate::coach::Scope;
use crate::exchange::Export;
use crate::formats::{Arrival, PROFILE_EXTENSION, Profile, ProfileChange, ProfileNameError};
use crate::i18n::Words;
use crate::store::{ArrivalError, Problem};
use crate::ui::background::runner;
use crate::ui::commands::Command;
use crate::ui::records::{Records, Snapshot};
use crate::ui::saving::no_file_chosen;
use crate::ui::theme::{KEY_HEIGHT, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, columns, dismissible_notice, is_entered, message_card, name_field, notice, paragraph,
    take_bottom, thinking, within,
};
use crate::ui::{Look, Outside, commands};
use crate::work::Pending;

enum Report {
    NoFileChosen,
    Imported(PathBuf, Result<Arrival, ArrivalError>),
    Stored(Problem),
}

#[derive(Default)]
pub struct ProfilesPage {
    /// The rows are read again whenever this is no longer the newest.
    read_at: Option<Arc<Snapshot>>,
    reading: Option<Pending<(Vec<ProfileRow>, Vec<Problem>)>>,
    rows: Vec<ProfileRow>,
    order: Column,
    name: String,
    name_error: Option<ProfileNameError>,
    renaming: Option<Profile>,
    /// With the number of its attempts.
    removing: Option<(Profile, usize)>,
    choosing: Option<Pending<Option<PathBuf>>>,
    importing: Option<Pending<Report>>,
    packing: Option<Pending<Result<Export, Problem>>>,
    report: Option<Report>,
}

impl Report {
    fn message(&self, words: Words) -> (Tone, String) {
        match self {
            Self::NoFileChosen => (Tone::Warning, no_file_chosen(words)),
            Self::Stored(problem) => (Tone::Warning, problem.message(words)),
            Self::Imported(path, Err(error)) => (Tone::Bad, error.message(words, path)),
            Self::Imported(_, Ok(arrival)) if arrival.damaged_lines > 0 => (Tone::Warning, arrival.message(words)),
            Self::Imported(_, Ok(arrival)) => (Tone::Good, arrival.message(words)),
        }
    }
}

impl ProfilesPage {
    pub fn show_report(&mut self, ui: &mut Ui, look: Look, records: &mut Records) {
        if let Some(report) = Pending::take_finished(&mut self.importing) {
            self.report = Some(report);
            records.refresh();
        }
        if self.importing.is_some() {
            notice(ui, look, Tone::Time, &look.words.profile_importing());
        }
        self.report.take_if(|report| {
            let (tone, message) = report.message(look.words);
            dismissible_notice(ui, look, tone, &message)
        });
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut page: Rect,
        scope: Scope,
        records: &mut Records,
        outside: &Outside,
    ) -> Option<Export> {
        self.follow(records, outside);
        if self.removing.is_some() {
            self.warning(ui, look, page, records);
        } else if self.rows.is_empty() {
            thinking(ui, look, page);
        } else {
            let foot = take_bottom(&mut page, KEY_HEIGHT);
            let action = profile_rows::show(ui, look, page, &self.rows, scope, records.profile(), &mut self.order);
            let action = action.map(|(row, action)| (row.profile.clone(), row.attempts, action));
            self.foot(ui, look, foot, records, outside, matches!(action, Some((.., ProfileAction::Rename))));
            if let Some((profile, attempts, action)) = action {
                self.obey(action, profile, attempts, look.words, records, outside);
                ui.ctx().request_repaint();
            }
        }
        Pending::take_finished(&mut self.packing)?.map_err(|problem| self.report = Some(Report::Stored(problem))).ok()
    }

    fn follow(&mut self, records: &Records, outside: &Outside) {
        let is_new = |snapshot: &&Arc<Snapshot>| !self.read_at.as_ref().is_some_and(|read| Arc::ptr_eq(read, snapshot));
        if let Some(snapshot) = records.fresh_snapshot().filter(is_new) {
            let current = self.read_at.insert(snapshot.clone()).profile.id;
            let before = self.rows.clone();
            self.reading =
                Some(outside.storage.with_profiles(move |files| profile_rows::read(files, current, &before)));
        }
        if let Some((rows, mut problems)) = Pending::take_finished(&mut self.reading) {
            self.rows = rows;
            self.report = self.report.take().or(problems.pop().map(Report::Stored));
        }
        match Pending::take_finished(&mut self.choosing) {
            Some(Some(path)) => {
                let import =
                    move |files: &mut crate::store::Profiles| Report::Imported(path.clone(), files.import(&path));
                self.importing = Some(outside.storage.with_profiles(import));
                self.report = None;
            }
            Some(None) => self.report = Some(Report::NoFileChosen),
            None => return,
        }
        outside.context.request_repaint();
    }

    fn obey(
        &mut self,
        action: ProfileAction,
        profile: Profile,
        attempts: usize,
        words: Words,
        records: &mut Records,
        outside: &Outside,
    ) {
        let id = profile.id;
        let name = profile.name(words);
        let current = records.profile();
        match action {
            ProfileAction::Switch => records.switch(id),
            ProfileAction::Rename => {
                self.name = name;
                self.renaming = Some(profile);
            }
            ProfileAction::Remove => self.removing = Some((profile, attempts)),
            ProfileAction::Export | ProfileAction::Table(_) => {
                self.packing = Some(outside.storage.with_profiles(move |files| {
                    let export = match action {
                        ProfileAction::Table(format) => files
                            .journal(id)
                            .whole_ledger()
                            .map(|ledger| Export::Attempts { name, attempts: ledger.review().attempts, format }),
                        _ => files.export(id, words).map(|content| Export::Profile { name, content }),
                    };
                    files.keep_only(current);
                    export
                }));
            }
        }
    }

    /// The field for a name, and the way in for a file.
    fn foot(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        records: &mut Records,
        outside: &Outside,
        takes_focus: bool,
    ) {
        let words = look.words;
        let [field, keep, beside, other] =
            columns(rect, [Fixed(width::FIELD), Fixed(width::BUTTON), Shares(1.0), Fixed(width::WIDE_BUTTON)]);
        let field = name_field(ui, look, field, &mut self.name, &words.profile_name());
        if takes_focus {
            field.request_focus();
        }
        self.name_error.take_if(|_| field.changed() || takes_focus);
        if let Some(error) = self.name_error {
            let message = error.message(words);
            within(ui, "error", beside, |ui| paragraph(ui, message, Type::Small, look.colours.bad.ink));
        }
        let button = match self.renaming {
            Some(_) => Button::new(words.profile_keep_name()).icon(Icon::Tick),
            None => Button::new(words.profile_add()).icon(Icon::Plus),
        };
        if button.style(Style::Primary).show_at(ui, look, keep).clicked() || is_entered(&field) {
            let all = records.snapshot().map(|snapshot| snapshot.profiles.clone()).unwrap_or_default();
            match self.renaming.clone().unwrap_or_else(Profile::random).named(&self.name, &all, words) {
                Ok(profile) => {
                    records.change(ProfileChange::Named(profile));
                    (self.name, self.renaming, self.name_error) = Default::default();
                }
                Err(error) => self.name_error = Some(error),
            }
            if is_entered(&field) {
                field.request_focus();
            }
            ui.ctx().request_repaint();
        }
        if self.renaming.is_some() {
            if Button::new(words.cancel()).show_at(ui, look, other).clicked() {
                (self.name, self.renaming) = Default::default();
            }
            return;
        }
        let is_idle = self.choosing.is_none() && self.importing.is_none();
        if Button::new(words.profile_import()).style(Style::Soft).enabled(is_idle).show_at(ui, look, other).clicked() {
            let devices = outside.devices.clone();
            let kind = words.without_breaks().profile_file_kind();
            self.choosing =
                Some(runner(ui.ctx()).run_here(move |_| Some(devices.file_to_open(&kind, &[PROFILE_EXTENSION]))));
        }
    }

    fn warning(&mut self, ui: &mut Ui, look: Look, page: Rect, records: &mut Records) {
        let (words, Some((profile, attempts))) = (look.words, &self.removing) else { return };
        let name: String = profile.name(words).chars().take(30).collect();
        let message = [words.profile_remove_title(name), words.profile_remove_detail(*attempts)];
        let (is_kept, is_removed) = message_card(ui, look, page, message, KEY_HEIGHT, |ui| {
            let (_, row) = ui.allocate_space(vec2(width::THREE_CHOICES, KEY_HEIGHT));
            let [keep, remove] = columns(row, [Shares(1.0); 2]);
            let keep =
                Button::new(words.profile_keep()).command(Command::Back).style(Style::Primary).show_at(ui, look, keep);
            (
                keep.clicked(),
                Button::new(words.profile_remove_confirm()).icon(Icon::Bin).show_at(ui, look, remove).clicked(),
            )
        });
        if is_removed {
            records.change(ProfileChange::Removed(profile.id));
            self.rows.retain(|row| row.profile.id != profile.id);
        }
        if is_kept || is_removed || commands::is_given(ui, Command::Back) {
            (self.removing, self.renaming, self.name) = Default::default();
            ui.ctx().request_repaint();
        }
    }
}
