//! Past and unfinished contests, and projected rounds.

use egui::{Rect, Ui};

use super::archive_cache::ArchiveCache;
use super::{Purpose, Request};
use crate::classroom::Contest;
use crate::i18n::Words;
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Icon, Style, cell, columns, list, menu, message_card, two_lines};

pub fn show(ui: &mut Ui, look: Look, page: Rect, archive: &ArchiveCache) -> Option<Request> {
    let (words, contests) = (look.words, &archive.holdings.contests);
    if contests.is_empty() {
        return message_card(ui, look, page, [words.contests_empty(), words.contests_empty_detail()], 0.0, |_| None);
    }
    let mut request = None;
    list(ui, look, "contests", page, contests.len(), None, |ui, index, rect| {
        request = row(ui, look, rect, &contests[index]).or(request.take());
    });
    request
}

fn row(ui: &mut Ui, look: Look, rect: Rect, contest: &Contest) -> Option<Request> {
    let (words, header) = (look.words, &contest.header);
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
    let details = format!("{} · {}", words.game(header.plan.game()), words.date_and_time(header.begun));
    two_lines(ui, look, title, &words.contest_title(header), &details);
    if !contest.is_projected() {
        cell(ui, size, words.count_entrants(contest.entrants().len()), Type::Body, look.colours.muted);
    }
    cell(ui, state, progress(words, contest), Type::Body, look.colours.muted);
    let name =
        if contest.is_projected() || contest.is_played_out() { words.contest_open() } else { words.contest_resume() };
    if Button::new(name).style(Style::Soft).show_at(ui, look, open).clicked() {
        return Some(Request::Open(header.id, Purpose::Show(None)));
    }
    if !contest.is_projected()
        && Button::icon_only(Icon::Redo, words.contest_again()).style(Style::Quiet).show_at(ui, look, again).clicked()
    {
        return Some(Request::SetUp(header.plan.clone(), contest.class_list()));
    }
    let remove = Button::icon_only(Icon::Bin, words.remove()).style(Style::Quiet).show_at(ui, look, remove);
    menu(&remove, look, [(Request::Open(header.id, Purpose::Remove), words.contest_remove())])
}

fn progress(words: Words, contest: &Contest) -> String {
    let played = contest.played().count();
    match contest.is_played_out() {
        _ if contest.is_projected() => words.count_questions(played),
        true => words.contest_finished(),
        false => words.contest_played(played.min(contest.plan().questions()), contest.plan().questions()),
    }
}
