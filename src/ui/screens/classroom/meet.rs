//! A meet: its events, their entrants and judges, and the files that go to and from the judges' computers.

use egui::{Rect, Ui, vec2};

use super::form_area;
use super::import::{Importer, Intake};
use super::request::{PageRequest, Workspace};
use crate::classroom::{
    Contest, ContestChange, ContestId, EntrantId, JudgeId, Listed, MAX_ENTRANTS, MAX_NAME_LENGTH, Meet, tidy_name,
};
use crate::exchange::Export;
use crate::exchange::import::Subject;
use crate::store::BackupError;
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, columns, dismissible_notice, list_with_rows, name_field, take_bottom, take_top,
    titled, two_lines,
};
use crate::work::Pending;

const NAMES_SHOWN: usize = 8;

pub struct MeetPage {
    /// Any of its events.
    id: ContestId,
    /// With the version of the archive that it is from.
    meet: Option<(u64, Meet)>,
    /// The events whose result can still change.
    provisional: Vec<ContestId>,
    importer: Importer,
    /// The event whose judges are being typed, and their names.
    judges: Option<(ContestId, [String; JudgeId::ALL.len()])>,
    packing: Option<Pending<Result<Export, BackupError>>>,
    problem: Option<String>,
}

impl MeetPage {
    pub fn new(id: ContestId) -> Self {
        Self {
            id,
            meet: None,
            provisional: Vec::new(),
            importer: Importer::default(),
            judges: None,
            packing: None,
            problem: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, work: Workspace) -> Option<PageRequest> {
        let version = work.archive.version;
        let known = self.meet.take().filter(|(own, _)| *own == version).map(|(_, meet)| meet);
        let is_new = known.is_none();
        let Some(meet) = known.or_else(|| work.archive.meet(self.id)) else { return Some(PageRequest::Close) };
        if is_new {
            self.provisional = meet.provisional().map(|event| event.header.id).collect();
        }
        let request = self.show_meet(ui, look, &meet, work);
        self.meet = Some((version, meet));
        request
    }

    fn show_meet(&mut self, ui: &mut Ui, look: Look, meet: &Meet, work: Workspace) -> Option<PageRequest> {
        let words = look.words;
        match Pending::take_finished(&mut self.packing) {
            Some(Ok(export)) => return Some(PageRequest::Export(export.into())),
            Some(Err(error)) => self.problem = Some(error.message(words)),
            None => {}
        }
        self.problem.take_if(|problem| dismissible_notice(ui, look, Tone::Warning, problem));
        if self.judges.is_some() {
            self.judges_form(ui, look, meet, work);
            return None;
        }
        let is_importing = self.importer.listen(ui, look, Subject::Entrants);
        let mut page = ui.available_rect_before_wrap();
        if is_importing {
            let all = meet.events().iter().flat_map(|event| event.entrants().values().cloned());
            let present = (0..).map(EntrantId).zip(all).collect();
            let fullest = meet.events().iter().map(|event| event.entrants().len()).max().unwrap_or(0);
            let intake = Intake { room: MAX_ENTRANTS.saturating_sub(fullest), present: &present };
            let listed = self.importer.show(ui, look, page, intake)?.into_listed();
            self.enter(look, meet, listed, work);
            return None;
        }
        let widths = [Fixed(KEY_HEIGHT), Shares(1.0), Fixed(width::BUTTON), Fixed(width::LABEL), Fixed(width::LABEL)];
        let [back, title, import, take_in, print] = columns(take_top(&mut page, KEY_HEIGHT), widths);
        let is_closed = Button::icon_only(Icon::Left, words.go_back())
            .command(Command::Back)
            .style(Style::Quiet)
            .pressed_at(ui, look, back);
        two_lines(ui, look, title, &words.contest_title(&meet.first().header), &words.long_date(meet.first().day()));
        let is_empty = meet.held().next().is_none();
        let style = if is_empty { Style::Primary } else { Style::Plain };
        if Button::new(words.meet_import()).style(style).show_at(ui, look, import).clicked() {
            self.importer.choose_file(look, work.outside);
        }
        let mut request = is_closed.then_some(PageRequest::Close);
        if Button::new(words.meet_take_in()).show_at(ui, look, take_in).clicked() {
            request = Some(PageRequest::Restore);
        }
        if Button::new(words.documents_open())
            .style(Style::Primary)
            .enabled(!is_empty)
            .show_at(ui, look, print)
            .clicked()
        {
            request = Some(PageRequest::Documents(Some(self.id)));
        }
        let judges = meet.events().iter().map(|event| event.judges.len()).max().unwrap_or(0);
        let rows = (meet.events().len(), height::LARGE_KEY + judges as f32 * height::SMALL_LINE);
        list_with_rows(ui, look, "events", page, rows, None, |ui, index, row| {
            request = self.event(ui, look, row.shrink(GAP / 2.0), &meet.events()[index], &work).or(request.take());
        });
        request
    }

    fn event(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut rect: Rect,
        event: &Contest,
        work: &Workspace,
    ) -> Option<PageRequest> {
        let words = look.words;
        let id = event.header.id;
        let widths = [
            Shares(1.0),
            Fixed(width::BUTTON),
            Fixed(width::SMALL_BUTTON),
            Fixed(width::BUTTON),
            Fixed(width::SMALL_BUTTON),
        ];
        let [name, state, judges, file, open] = columns(take_top(&mut rect, KEY_HEIGHT), widths);
        let years = words.years(event.plan());
        two_lines(ui, look, name, &years, &words.head_count(event));
        let papers = work.archive.papers_to_mark(event);
        // A tie or a near answer may still be open when every paper is marked.
        let is_unsettled = papers == 0 && event.is_played_out() && self.provisional.contains(&id);
        let ink = if papers > 0 || is_unsettled { look.colours.warning.ink } else { look.colours.muted };
        let text = if is_unsettled { words.paper_provisional() } else { words.contest_state(event, papers) };
        cell(ui, state, text, Type::Body, ink);
        rect.min.y -= GAP;
        for share in event.shares() {
            let mut line = words.judge_and_papers(&share);
            if !share.marked.is_empty() {
                line = format!("{line} · {}", words.judges_marked(words.numbers(&share.marked)));
            }
            cell(ui, rect.with_max_y(rect.top() + height::SMALL_LINE), line, Type::Small, look.colours.muted);
            rect.min.y += height::SMALL_LINE;
        }
        let [judges, file, open] = [judges, file, open].map(|place| place.shrink2(vec2(0.0, GAP / 2.0)));
        if Button::new(words.judges()).show_at(ui, look, judges).clicked() {
            self.judges = Some((id, JudgeId::ALL.map(|judge| event.judges.get(&judge).cloned().unwrap_or_default())));
        }
        let file = Button::new(words.meet_save_event()).enabled(event.next_place() > 0).show_at(ui, look, file);
        if file.on_hover_text(words.meet_save_event_tip()).clicked() {
            let plain = words.without_breaks();
            let name = format!("{} {}", plain.years(event.plan()), plain.contest_title(&event.header));
            self.packing = Some(
                work.outside
                    .storage
                    .with_folder(move |folder| Ok(Export::Event { name, content: folder.pack_contest(id)? })),
            );
        }
        Button::new(words.contest_open())
            .style(Style::Soft)
            .show_at(ui, look, open)
            .clicked()
            .then_some(PageRequest::Open(id, None))
    }

    fn enter(&mut self, look: Look, meet: &Meet, listed: Vec<Listed>, work: Workspace) {
        let sorted = Vec::from_iter(listed.into_iter().map(|listed| (meet.event_for(&listed), listed)));
        let left = Vec::from_iter(
            sorted.iter().filter(|(event, _)| event.is_none()).map(|(_, listed)| listed.entrant.name.as_str()),
        );
        self.problem = (!left.is_empty())
            .then(|| look.words.meet_without_event(left.len(), left[..left.len().min(NAMES_SHOWN)].join(", ")));
        let events = meet.ids();
        work.archive.load_after(&work.outside.storage, move |archive| {
            events.into_iter().try_for_each(|id| {
                let own = Vec::from_iter(
                    sorted.iter().filter(|(event, _)| *event == Some(id)).map(|(_, listed)| listed.clone()),
                );
                archive.amend_contest(id, |contest| contest.entering(own))
            })
        });
    }

    fn judges_form(&mut self, ui: &mut Ui, look: Look, meet: &Meet, work: Workspace) {
        let words = look.words;
        let Some((id, names)) = &mut self.judges else { return };
        let mut page = form_area(ui);
        let [cancel, _, all, save] = columns(
            take_bottom(&mut page, KEY_HEIGHT),
            [Fixed(width::LABEL), Shares(1.0), Fixed(width::WIDE_BUTTON), Fixed(width::LABEL)],
        );
        let years = work.archive.contest(*id).map(|event| words.years(event.plan())).unwrap_or_default();
        let mut inside = titled(ui, look, page, words.judges_title(years));
        cell(ui, take_top(&mut inside, height::LINE), words.judges_detail(), Type::Body, look.colours.muted);
        for (number, name) in (1..).zip(names.iter_mut()) {
            let row = take_top(&mut inside, KEY_HEIGHT);
            name_field(ui, look, row.with_max_x(row.left() + width::FOUR_CHOICES), name, &words.judges_number(number));
        }
        let is_for_all = meet.events().len() > 1
            && Button::new(words.judges_save_all()).style(Style::Soft).show_at(ui, look, all).clicked();
        let is_saved =
            Button::new(words.pupil_save()).style(Style::Primary).show_at(ui, look, save).clicked() || is_for_all;
        if is_saved {
            let change = |(judge, name): (JudgeId, &String)| {
                ContestChange::Judge(judge, tidy_name(name).chars().take(MAX_NAME_LENGTH).collect())
            };
            let changes = JudgeId::ALL.into_iter().zip(&*names).map(change).collect();
            work.archive.amend(&work.outside.storage, if is_for_all { meet.ids() } else { vec![*id] }, changes);
        }
        if Button::new(words.cancel()).show_at(ui, look, cancel).clicked() || is_saved {
            self.judges = None;
            ui.ctx().request_repaint();
        }
    }
}
