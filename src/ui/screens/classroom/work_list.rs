//! The lists of what has been given: contests in their own place, and all other work under Today.

use std::cmp::Reverse;
use std::collections::HashSet;

use egui::{Rect, Ui, vec2};

use super::archive_cache::ArchiveCache;
use super::request::{PageRequest, Takers, Workspace};
use crate::classroom::{Activity, Contest, ContestChange, ContestId, ContestPlan, Roster, tidy_name};
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, columns, list, menu, message_card, name_field, take_top, two_lines,
};

#[derive(Default)]
pub struct WorkList {
    search: String,
}

/// A contest, or all the events of a meet.
type Entry<'a> = Vec<&'a Contest>;

enum RowPress {
    Ask(Box<PageRequest>),
    Remove,
}

/// Whether it has papers to mark, or has been left half way.
fn waits(archive: &ArchiveCache, contest: &Contest) -> bool {
    let is_under_way = contest.activity().has_points() && contest.asked(0).is_some() && !contest.is_played_out();
    is_under_way && contest.copy_of.is_none() || archive.papers_to_mark(contest) > 0
}

impl WorkList {
    pub fn show_recent(&mut self, ui: &mut Ui, look: Look, mut page: Rect, work: Workspace) -> Option<PageRequest> {
        let words = look.words;
        let archive = &*work.archive;
        let [title, search] = columns(take_top(&mut page, KEY_HEIGHT), [Shares(1.0), Fixed(width::WIDE_PANEL)]);
        let (mut waiting, mut done): (Vec<_>, Vec<_>) =
            archive.contents.contests.iter().partition(|contest| waits(archive, contest));
        // Those that were begun together, as the events of a meet are, would else stand in the order of their ids.
        waiting.sort_by_key(|contest| {
            (Reverse(contest.header.begun), contest.plan().event.map(|own| own as usize), &contest.header.title)
        });
        done.retain(|contest| contest.activity() != Activity::Contest);
        let heading =
            if waiting.is_empty() { words.teacher_nothing_waits() } else { words.teacher_waiting(waiting.len()) };
        cell(ui, title, heading, Type::Heading, look.colours.text);
        name_field(ui, look, search, &mut self.search, &words.contests_search());
        let entries = waiting.into_iter().chain(done).map(|contest| vec![contest]).collect();
        let pressed =
            self.rows(ui, look, page, archive, entries, [words.teacher_no_work(), words.teacher_no_work_detail()]);
        obey(pressed?, work)
    }

    pub fn show_contests(&mut self, ui: &mut Ui, look: Look, work: Workspace) -> Option<PageRequest> {
        let words = look.words;
        let mut page = ui.available_rect_before_wrap();
        let widths = [Shares(1.0), Fixed(width::LABEL), Fixed(width::LABEL), Fixed(width::WIDE_BUTTON)];
        let [search, take_in, design, new] = columns(take_top(&mut page, KEY_HEIGHT), widths);
        name_field(ui, look, search, &mut self.search, &words.contests_search());
        if Button::new(words.meet_take_in()).show_at(ui, look, take_in).clicked() {
            return Some(PageRequest::Restore);
        }
        if Button::new(words.documents_design()).show_at(ui, look, design).clicked() {
            return Some(PageRequest::Documents(None));
        }
        if Button::new(words.contest_new()).icon(Icon::Plus).style(Style::Primary).show_at(ui, look, new).clicked() {
            return Some(PageRequest::SetUp(ContestPlan::standard(work.settings.practice.level), Takers::default()));
        }
        let all = work.archive.contents.contests.iter().filter(|contest| contest.activity() == Activity::Contest);
        let mut meets = HashSet::new();
        let entries = all.clone().filter_map(|contest| match contest.meet {
            None => Some(vec![contest]),
            Some(meet) => meets.insert(meet).then(|| all.clone().filter(|event| event.meet == Some(meet)).collect()),
        });
        let pressed = self.rows(
            ui,
            look,
            page,
            work.archive,
            entries.collect(),
            [words.contests_empty(), words.contests_empty_detail()],
        );
        obey(pressed?, work)
    }

    fn rows(
        &self,
        ui: &mut Ui,
        look: Look,
        page: Rect,
        archive: &ArchiveCache,
        mut entries: Vec<Entry>,
        [title, detail]: [String; 2],
    ) -> Option<(RowPress, Vec<ContestId>)> {
        let search = tidy_name(&self.search).to_lowercase();
        let plain = look.words.without_breaks();
        let is_found = |contest: &&Contest| {
            let own = [plain.contest_title(&contest.header), plain.long_date(contest.day())];
            let names = contest.entrants().values().map(|entrant| &entrant.name);
            own.iter().chain(names).any(|text| text.to_lowercase().contains(&search))
        };
        entries.retain(|entry| search.is_empty() || entry.iter().any(is_found));
        if entries.is_empty() {
            let title = if search.is_empty() { title } else { look.words.contests_none_found() };
            return message_card(ui, look, page, [title, detail], 0.0, |_| None);
        }
        let mut pressed = None;
        list(ui, look, "work", page, entries.len(), None, |ui, index, rect| {
            if let Some(press) = row(ui, look, rect, archive, &entries[index]) {
                pressed = Some((press, entries[index].iter().map(|contest| contest.header.id).collect()));
            }
        });
        pressed
    }
}

fn obey((press, contests): (RowPress, Vec<ContestId>), work: Workspace) -> Option<PageRequest> {
    let RowPress::Ask(request) = press else {
        work.archive.amend(&work.outside.storage, contests, vec![ContestChange::Removed]);
        return None;
    };
    Some(*request)
}

/// Its kind, who it is for, and its day.
fn details(look: Look, archive: &ArchiveCache, entry: &Entry) -> String {
    let (words, contest, school) = (look.words, entry[0], &archive.contents.school);
    let pupils = || contest.entrants().values().filter_map(|entrant| school.pupils.get(&entrant.pupil?));
    let class = pupils().next().map(Roster::of).filter(|class| pupils().all(|pupil| Roster::of(pupil) == *class));
    let roster = contest.group.map(Roster::Group).or(class).map(|roster| words.roster(&roster, school));
    let parts = match contest.activity() {
        _ if entry.len() > 1 => [Some(words.meet_events(entry.len())), None, Some(words.long_date(contest.day()))],
        Activity::WarmUp(_) => {
            [Some(words.game(contest.plan().game())), roster, Some(words.date_and_time(contest.header.begun))]
        }
        Activity::Contest => [Some(words.years(contest.plan())), roster, Some(words.long_date(contest.day()))],
        activity => [Some(words.activity(activity)), roster, Some(words.long_date(contest.day()))],
    };
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

fn row(ui: &mut Ui, look: Look, rect: Rect, archive: &ArchiveCache, entry: &Entry) -> Option<RowPress> {
    let words = look.words;
    let contest =
        *entry.iter().find(|event| !event.is_played_out() && !event.entrants().is_empty()).or(entry.first())?;
    let id = contest.header.id;
    let activity = contest.activity();
    let key = Fixed(KEY_HEIGHT - GAP);
    let [title, size, state, open, page, again, remove] = columns(
        rect.shrink2(vec2(GAP, 0.0)),
        [Shares(1.0), Fixed(width::LABEL), Fixed(width::BUTTON + GAP), Fixed(width::SMALL_BUTTON), key, key, key],
    );
    let [open, page, again, remove] = [open, page, again, remove].map(|place| place.shrink2(vec2(0.0, GAP * 0.75)));
    two_lines(ui, look, title, &words.contest_title(&contest.header), &details(look, archive, entry));
    if activity.has_entrants() {
        let all = words.count_entrants(entry.iter().map(|event| event.entrants().len()).sum::<usize>());
        cell(ui, size, if entry.len() > 1 { all } else { words.head_count(contest) }, Type::Small, look.colours.muted);
    }
    let papers = entry.iter().map(|event| archive.papers_to_mark(event)).sum();
    let (style, ink) =
        if papers > 0 { (Type::Strong, look.colours.warning.ink) } else { (Type::Body, look.colours.muted) };
    cell(ui, state, words.contest_state(contest, papers), style, ink);
    let ask = |request| Some(RowPress::Ask(Box::new(request)));
    let is_over = entry.len() > 1 || activity.is_warm_up() || contest.is_played_out();
    if Button::new(if is_over { words.contest_open() } else { words.contest_resume() })
        .style(Style::Soft)
        .show_at(ui, look, open)
        .clicked()
    {
        return ask(if entry.len() > 1 { PageRequest::Meet(id) } else { PageRequest::Open(id, None) });
    }
    let tool = |icon, name, place| Button::icon_only(icon, name).style(Style::Quiet).show_at(ui, look, place);
    if activity == Activity::Contest && entry.len() == 1 {
        if tool(Icon::Podium, words.meet_page(), page).clicked() {
            return ask(PageRequest::Meet(id));
        }
        if tool(Icon::Redo, words.contest_again(), again).clicked() {
            return ask(PageRequest::SetUp(
                contest.plan().clone(),
                Takers { pupils: contest.class_list(), group: contest.group },
            ));
        }
    }
    let name = if entry.len() > 1 { words.meet_remove() } else { words.contest_remove() };
    menu(&tool(Icon::Bin, words.remove(), remove), look, [(RowPress::Remove, name)])
}
