//! Shows where a pupil's name is, and then erases exactly that.

use egui::{Rect, Ui};

use super::super::Outside;
use super::super::archive_cache::ArchiveCache;
use crate::classroom::PupilId;
use crate::store::{Erasure, Problem, Trace};
use crate::ui::theme::{KEY_HEIGHT, ROW_PADDING, Type, height, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, columns, list, paragraph, pressable, take_bottom, take_top, thinking, two_lines, within,
};
use crate::ui::{Look, commands};
use crate::work::Pending;

pub struct Erasing {
    finding: Option<Pending<Result<Option<Erasure>, Problem>>>,
    erasure: Option<Erasure>,
    erasing: Option<Pending<Result<(), Problem>>>,
}

impl Erasing {
    pub fn of(pupil: PupilId, outside: &Outside) -> Self {
        let finding = Some(outside.storage.with_folder(move |folder| folder.plan_erasure(pupil)));
        Self { finding, erasure: None, erasing: None }
    }

    /// Returns whether it is done with.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut page: Rect,
        archive: &mut ArchiveCache,
        outside: &Outside,
    ) -> bool {
        match Pending::take_finished(&mut self.finding) {
            Some(Ok(erasure)) => self.erasure = erasure,
            Some(Err(problem)) => archive.refusal = Some(problem),
            None => {}
        }
        match Pending::take_finished(&mut self.erasing) {
            Some(Ok(())) => self.erasure = None,
            Some(Err(problem)) => archive.refusal = Some(problem),
            None => {}
        }
        if self.finding.is_some() || self.erasing.is_some() {
            thinking(ui, look, page);
            return false;
        }
        let Some(erasure) = &mut self.erasure else {
            archive.load(&outside.storage);
            return true;
        };
        let words = look.words;
        let [cancel, _, erase] =
            columns(take_bottom(&mut page, KEY_HEIGHT), [Fixed(width::BUTTON), Shares(1.0), Fixed(width::PANEL)]);
        let title = words.erase_title(&erasure.pupil.name);
        cell(ui, take_top(&mut page, height::HEADING), title, Type::Heading, look.colours.text);
        within(ui, "detail", take_top(&mut page, 2.0 * height::LINE), |ui| {
            paragraph(ui, words.erase_detail(), Type::Body, look.colours.muted)
        });
        list(ui, look, "traces", page, erasure.traces.len(), None, |ui, index, rect| {
            row(ui, look, rect, &mut erasure.traces[index]);
        });
        if Button::new(words.pupil_erase_sure())
            .icon(Icon::Bin)
            .style(Style::Primary)
            .show_at(ui, look, erase)
            .clicked()
        {
            let erasure = erasure.clone();
            let stand_in = words.without_breaks().pupil_erased();
            self.erasing = Some(outside.storage.with_folder(move |folder| folder.erase(&erasure, &stand_in)));
            archive.refusal = None;
        }
        Button::new(words.cancel()).show_at(ui, look, cancel).clicked() || commands::is_escaped(ui)
    }
}

fn row(ui: &mut Ui, look: Look, rect: Rect, trace: &mut Trace) {
    let [what, place] = trace.text(look.words);
    let [icon, lines, fate] =
        columns(rect.shrink2(ROW_PADDING), [Fixed(width::ICON), Shares(1.0), Fixed(width::WIDE_BUTTON)]);
    let (sign, ink) =
        if trace.is_chosen { (Icon::Bin, look.colours.bad.ink) } else { (Icon::Lock, look.colours.muted) };
    sign.paint(ui.painter(), icon.center(), icon_size::BODY, ink);
    two_lines(ui, look, lines, &what, &place);
    if !trace.is_optional() {
        return;
    }
    let options = [(true, look.words.erase_it()), (false, look.words.erase_keep())];
    for ((is_chosen, name), rect) in
        options.into_iter().zip(columns(fate.shrink2(egui::vec2(0.0, 4.0)), [Shares(1.0); 2]))
    {
        let style = if is_chosen == trace.is_chosen { Style::Selected } else { Style::Plain };
        let (response, ink) =
            pressable(ui, look, rect, ui.scope_id().with(is_chosen), &format!("{name}: {what}, {place}"), style);
        ui.painter().text(rect.center(), egui::Align2::CENTER_CENTER, name, Type::Strong.font(), ink);
        if response.clicked() {
            trace.is_chosen = is_chosen;
            ui.ctx().request_repaint();
        }
    }
}
