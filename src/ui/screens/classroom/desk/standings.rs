//! The order of the entrants, tie-breaks, and the files that a contest ends in.

use egui::{Align, Rect, Ui, vec2};

use super::{DeskAction, Tab};
use crate::classroom::{Meet, Message, Naming, Room, StageAction};
use crate::exchange::{Export, Format, Recipients};
use crate::ui::Look;
use crate::ui::screens::classroom::archive_cache::ArchiveCache;
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, columns, figure, link, list_with_rows, medal_cell, menu, message_card, notice,
    paragraph, strip, take_top, within,
};

#[derive(Clone, Copy)]
enum Document {
    Results(Format),
    Certificates(Recipients),
}

#[derive(Default)]
pub struct Standings {
    /// It was asked for while the result could still change, and waits for the teacher's word.
    held_back: Option<Document>,
}

impl Standings {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut page: Rect,
        live: &mut Live,
        archive: &ArchiveCache,
    ) -> Option<DeskAction> {
        let words = look.words;
        let room = &*live.room.clone();
        let contest = room.contest();
        let scores = room.scores();
        if contest.entrants().is_empty() {
            return message_card(ui, look, page, [words.pupils_empty(), words.standings_empty_detail()], 0.0, |_| None);
        }
        let mut action = self.top_row(ui, look, take_top(&mut page, KEY_HEIGHT), live);
        let mut advise = |message: String, action: String| {
            let [text, button] = columns(take_top(&mut page, KEY_HEIGHT), [Shares(1.0), Fixed(width::PANEL)]);
            within(ui, &action, text.shrink2(vec2(0.0, GAP / 2.0)), |ui| notice(ui, look, Tone::Warning, &message));
            Button::new(action).style(Style::Primary).show_at(ui, look, button).clicked()
        };
        let is_wanted = |_: &mut Document| {
            !scores.is_provisional(contest) || advise(words.standings_not_final(), words.standings_save_provisional())
        };
        action = action.or(self.held_back.take_if(is_wanted).map(|document| {
            DeskAction::Export(Box::new(match document {
                Document::Results(format) => {
                    Export::Results(contest.clone().into(), archive.stationery().letterhead, format)
                }
                Document::Certificates(to) => Export::Certificates(
                    Meet::of(contest, &archive.contents.contests),
                    contest.header.id,
                    to,
                    archive.stationery(),
                ),
            }))
        }));
        let unmarked = scores.unmarked_answers();
        if room.has_needless_tie_break() && advise(words.standings_no_tie(), words.standings_withdraw_tie_break()) {
            live.send(Message::WithdrawTieBreak);
        }
        if let Some(first) = scores.outdated_totals(contest).next()
            && advise(words.standings_outdated_totals(), words.see_marks())
        {
            action = Some(DeskAction::MarksOfEntrant(first));
        }
        if unmarked > 0 && advise(words.standings_unmarked(unmarked), words.standings_mark_now()) {
            action = Some(DeskAction::FirstUnmarked);
        }
        if let Some((message, place)) = words.values_wanted(scores).zip(scores.questions_lacking_values().next())
            && advise(message, words.standings_type_values())
        {
            action = Some(DeskAction::MarksOfQuestion(place));
        }
        action = break_tie(ui, look, &mut page, live).or(action);
        let action = rows(ui, look, page, room).or(action);
        self.held_back.take_if(|_| action.is_some());
        action
    }

    fn top_row(&mut self, ui: &mut Ui, look: Look, rect: Rect, live: &mut Live) -> Option<DeskAction> {
        let words = look.words;
        let room = live.room.clone();
        let contest = room.contest();
        let scores = room.scores();
        let activity = contest.activity();
        let [summary, finish, on_stage, export] =
            columns(rect, [Shares(1.0), Fixed(width::LABEL), Fixed(width::BUTTON), Fixed(width::BUTTON)]);
        let mut terms = vec![words.standings_out_of(scores.possible)];
        terms.extend(activity.has_medals().then(|| words.medal_bars(contest.plan())));
        strip(ui, summary, Align::Min, |ui| paragraph(ui, terms.join(" · "), Type::Small, look.colours.muted));
        if room.may_finish_early() {
            let finish = Button::new(words.contest_finish_early()).show_at(ui, look, finish);
            if menu(&finish, look, [((), words.contest_finish_after(contest.next_place()))]).is_some() {
                live.send(Message::FinishEarly);
            }
        }
        let show = Button::new(words.on_stage()).keyed("standings").icon(Icon::Screen).style(Style::Soft);
        let show = show.enabled(room.allows(&StageAction::Standings(Naming::Leaders)));
        let show = activity.has_places().then(|| show.show_at(ui, look, on_stage));
        let export = Button::new(words.export()).icon(Icon::Down).style(Style::Soft).show_at(ui, look, export);
        let results = [
            (Format::Pdf, words.export_results()),
            (Format::Xlsx, words.export_xlsx()),
            (Format::Csv, words.export_csv()),
        ];
        // They are counted only while the menu is open.
        let certificates = std::iter::once_with(|| {
            let meet = Meet::of(contest, &[]);
            let awards = if activity.has_medals() { meet.awards() } else { Vec::new() };
            [Recipients::Winners, Recipients::Everyone, Recipients::Coaches].map(|to| {
                let name = match (to, awards.iter().filter(|award| to.include(award.merit)).count()) {
                    (_, 0) => return None,
                    (Recipients::Winners, count) => words.export_certificates(count),
                    (Recipients::Everyone, _) => words.export_certificates_all(),
                    (Recipients::Coaches, _) => words.export_certificates_coaches(),
                };
                Some((Document::Certificates(to), name))
            })
        });
        let certificates = certificates.flatten().flatten();
        let documents = results.map(|(format, name)| (Document::Results(format), name)).into_iter().chain(certificates);
        self.held_back = menu(&export, look, documents).or(self.held_back);
        let naming = menu(
            &show?,
            look,
            [(Naming::Leaders, words.standings_leaders()), (Naming::Everyone, words.standings_everyone())],
        );
        naming.map(|naming| DeskAction::Overlay(StageAction::Standings(naming)))
    }
}

/// The tie that is due is played off, or else stands.
fn break_tie(ui: &mut Ui, look: Look, page: &mut Rect, live: &mut Live) -> Option<DeskAction> {
    let words = look.words;
    let room = live.room.clone();
    let contest = room.contest();
    let tied = room.due_tie()?;
    let [text, share, play] =
        columns(take_top(page, KEY_HEIGHT), [Shares(1.0), Fixed(width::WIDE_BUTTON), Fixed(width::WIDE_BUTTON)]);
    within(ui, "tie", text.shrink2(vec2(0.0, GAP / 2.0)), |ui| {
        notice(ui, look, Tone::Warning, &words.standings_tied(tied.len()))
    });
    if Button::new(words.standings_share()).show_at(ui, look, share).clicked() {
        let title = words.without_breaks().contest_title(&contest.header);
        let plan = room.scores().sharing_the_tie(contest)?;
        live.send(Message::Correct { title, plan: plan.into(), day: contest.day() });
    }
    Button::new(words.standings_break_tie()).style(Style::Primary).show_at(ui, look, play).clicked().then(|| {
        live.send(Message::BreakTie);
        DeskAction::Open(Tab::Stage)
    })
}

fn rows(ui: &mut Ui, look: Look, page: Rect, room: &Room) -> Option<DeskAction> {
    let words = look.words;
    let colours = look.colours;
    let (contest, scores) = (room.contest(), room.scores());
    let listed = Vec::from_iter(scores.listed(contest));
    let mut action = None;
    list_with_rows(ui, look, "standings", page, (listed.len(), height::TITLE + GAP / 2.0), None, |ui, index, rect| {
        let (id, entrant, standing) = listed[index];
        let widths = [
            Fixed(width::ROW_NUMBER),
            Shares(1.3),
            Shares(1.0),
            Fixed(width::FIGURE),
            Fixed(width::WIDE_BUTTON),
            Fixed(width::BUTTON),
            Fixed(width::SMALL_BUTTON),
        ];
        let [rank, name, school, points, details, medal, marks] = columns(rect, widths);
        match standing {
            _ if !contest.activity().has_places() => figure(ui, rank, id.0, Type::Body, colours.muted),
            Some(standing) => figure(ui, rank, standing.rank, Type::Heading, colours.accent.ink),
            None => {}
        }
        if link(ui, look, name, &words.entrant_name(contest, id), false) {
            action = Some(DeskAction::Name(id));
        }
        cell(ui, school, &entrant.school, Type::Small, colours.muted);
        match standing.filter(|_| contest.has_marks(id) || contest.activity().has_places()) {
            Some(standing) => {
                figure(ui, points, standing.points, Type::Heading, colours.text);
                let rounds = Some(words.round_totals(contest, scores, id)).filter(|rounds| !rounds.is_empty());
                let parts = rounds.into_iter().chain(standing.tie_break.map(|won| words.standings_tie_break_won(won)));
                cell(
                    ui,
                    details.shrink2(vec2(GAP, 0.0)),
                    Vec::from_iter(parts).join(" · "),
                    Type::Small,
                    colours.muted,
                );
                medal_cell(ui, look, medal, standing.medal);
            }
            None => cell(ui, details, words.no_points(contest.paper(id)), Type::Body, colours.muted),
        }
        if Button::new(words.see_marks()).style(Style::Quiet).show_at(ui, look, marks).clicked() {
            action = Some(DeskAction::MarksOfEntrant(id));
        }
    });
    action
}
