//! Past and unfinished contests and worksheets, and apart from them the warm-ups.

use egui::{Rect, Ui};

use super::archive_cache::ArchiveCache;
use super::{Purpose, Request};
use crate::classroom::{Activity, Contest, ContestPlan, tidy_name};
use crate::games::Level;
use crate::i18n::Words;
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, choices, columns, list, menu, message_card, name_field, take_top, two_lines,
};

#[derive(Default)]
pub struct ContestsPage {
    search: String,
    shows_warm_ups: bool,
}

impl ContestsPage {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut page: Rect,
        archive: &ArchiveCache,
        level: Level,
    ) -> Option<Request> {
        let words = look.words;
        let all = &archive.contents.contests;
        let [search, kinds, new] = columns(
            take_top(&mut page, KEY_HEIGHT),
            [Shares(1.0), Fixed(width::WIDE_PANEL), Fixed(width::WIDE_BUTTON)],
        );
        name_field(ui, look, search, &mut self.search, &words.contests_search());
        choices(
            ui,
            look,
            kinds,
            &mut self.shows_warm_ups,
            &[(false, words.contests_marked()), (true, words.contests_warm_ups())],
        );
        if Button::new(words.contest_new()).icon(Icon::Plus).style(Style::Primary).show_at(ui, look, new).clicked() {
            return Some(Request::SetUp(ContestPlan::standard(level), Vec::new()));
        }
        let search = tidy_name(&self.search).to_lowercase();
        let plain = words.without_breaks();
        let is_found = |contest: &&Contest| {
            let own = [plain.contest_title(&contest.header), plain.long_date(contest.day())];
            let names = contest.entrants().values().map(|entrant| &entrant.name);
            search.is_empty() || own.iter().chain(names).any(|text| text.to_lowercase().contains(&search))
        };
        let contests: Vec<_> = all
            .iter()
            .filter(|contest| contest.activity().is_warm_up() == self.shows_warm_ups)
            .filter(is_found)
            .collect();
        if contests.is_empty() {
            let title = if search.is_empty() && !self.shows_warm_ups {
                words.contests_empty()
            } else {
                words.contests_none_found()
            };
            return message_card(ui, look, page, [title, words.contests_empty_detail()], 0.0, |_| None);
        }
        let mut request = None;
        list(ui, look, "contests", page, contests.len(), None, |ui, index, rect| {
            request = row(ui, look, rect, contests[index]).or(request.take());
        });
        request
    }
}

fn row(ui: &mut Ui, look: Look, rect: Rect, contest: &Contest) -> Option<Request> {
    let words = look.words;
    let header = &contest.header;
    let activity = contest.activity();
    let widths = [
        Fixed(0.0),
        Shares(1.0),
        Fixed(width::BUTTON),
        Fixed(width::WIDE_BUTTON),
        Fixed(width::BUTTON),
        Fixed(KEY_HEIGHT),
        Fixed(KEY_HEIGHT),
    ];
    let [_, title, size, state, open, again, remove] = columns(rect, widths);
    let [open, again, remove] = [open, again, remove].map(|place| place.shrink2(egui::vec2(0.0, GAP / 2.0)));
    let details = format!(
        "{} · {}",
        words.game(header.plan.game()),
        if activity.is_warm_up() { words.date_and_time(header.begun) } else { words.long_date(contest.day()) }
    );
    two_lines(ui, look, title, &words.contest_title(header), &details);
    if activity.has_entrants() {
        cell(ui, size, words.count_entrants(contest.entrants().len()), Type::Body, look.colours.muted);
    }
    cell(ui, state, progress(words, contest), Type::Body, look.colours.muted);
    let name =
        if activity.is_warm_up() || contest.is_played_out() { words.contest_open() } else { words.contest_resume() };
    if Button::new(name).style(Style::Soft).show_at(ui, look, open).clicked() {
        return Some(Request::Open(header.id, Purpose::Show(None)));
    }
    if !activity.is_warm_up()
        && activity != Activity::Worksheet
        && Button::icon_only(Icon::Redo, words.contest_again()).style(Style::Quiet).show_at(ui, look, again).clicked()
    {
        return Some(Request::SetUp(header.plan.clone(), contest.class_list()));
    }
    let remove = Button::icon_only(Icon::Bin, words.remove()).style(Style::Quiet).show_at(ui, look, remove);
    menu(&remove, look, [(Request::Open(header.id, Purpose::Remove), words.contest_remove())])
}

fn progress(words: Words, contest: &Contest) -> String {
    let played = contest.played().count();
    match contest.activity() {
        _ if contest.copy_of.is_some() => words.copy_does_not_count(),
        Activity::WarmUp(_) => words.count_questions(played),
        Activity::Worksheet => words.paper_worksheet(),
        _ if contest.is_played_out() => words.contest_finished(),
        _ => words.contest_played(played.min(contest.question_count()), contest.question_count()),
    }
}
