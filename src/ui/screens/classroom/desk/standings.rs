//! The order of the entrants, tie-breaks, and the files that a contest ends in.

use egui::{Align, Rect, Ui, vec2};

use super::{DeskAction, Tab};
use crate::classroom::{Message, Naming, Room, StageAction};
use crate::exchange::{Export, Format, Recipients};
use crate::ui::Look;
use crate::ui::screens::classroom::archive_cache::ArchiveCache;
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, columns, figure, line_pair, list, medal_cell, menu, message_card, notice,
    paragraph, strip, take_top, two_lines, within,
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
        if scores.standings.is_empty() {
            return message_card(ui, look, page, [words.pupils_empty(), words.standings_empty_detail()], 0.0, |_| None);
        }
        let mut action = self.top_row(ui, look, take_top(&mut page, KEY_HEIGHT), room);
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
                Document::Results(format) => Export::Results(contest.clone(), archive.stationery().letterhead, format),
                Document::Certificates(to) => Export::Certificates(contest.clone(), to, archive.stationery()),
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

    fn top_row(&mut self, ui: &mut Ui, look: Look, rect: Rect, room: &Room) -> Option<DeskAction> {
        let words = look.words;
        let contest = room.contest();
        let scores = room.scores();
        let [summary, on_stage, export] =
            columns(rect, [Shares(1.0), Fixed(width::WIDE_BUTTON), Fixed(width::WIDE_BUTTON)]);
        let terms = format!("{} · {}", words.standings_out_of(scores.possible), words.medal_bars(contest.plan()));
        strip(ui, summary, Align::Min, |ui| paragraph(ui, terms, Type::Body, look.colours.muted));
        let show = Button::new(words.on_stage()).keyed("standings").icon(Icon::Screen).style(Style::Soft);
        let show = show.enabled(room.allows(&StageAction::Standings(Naming::Leaders))).show_at(ui, look, on_stage);
        let export = Button::new(words.export()).icon(Icon::Down).style(Style::Soft).show_at(ui, look, export);
        let results = [
            (Format::Pdf, words.export_results()),
            (Format::Xlsx, words.export_xlsx()),
            (Format::Csv, words.export_csv()),
        ];
        let certificates =
            [Recipients::Winners, Recipients::Everyone, Recipients::Coaches].into_iter().filter_map(|to| {
                let name = match (to, to.among(contest, scores).len()) {
                    (_, 0) => return None,
                    (Recipients::Winners, count) => words.export_certificates(count),
                    (Recipients::Everyone, _) => words.export_certificates_all(),
                    (Recipients::Coaches, _) => words.export_certificates_coaches(),
                };
                Some((Document::Certificates(to), name))
            });
        let documents = results.map(|(format, name)| (Document::Results(format), name)).into_iter().chain(certificates);
        self.held_back = menu(&export, look, documents).or(self.held_back);
        let naming = menu(
            &show,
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
    let tied = room.scores().due_tie()?;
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
    let standings = &room.scores().standings;
    let mut action = None;
    list(ui, look, "standings", page, standings.len(), None, |ui, index, rect| {
        let standing = standings[index];
        let Some(entrant) = room.contest().entrants().get(&standing.entrant) else { return };
        let widths = [
            Fixed(width::ROW_NUMBER),
            Fixed(GAP),
            Shares(1.0),
            Fixed(width::FIGURE),
            Fixed(GAP),
            Fixed(width::BUTTON),
            Fixed(width::BUTTON),
            Fixed(width::LABEL),
        ];
        let [rank, _, name, points, _, tie_break, medal, marks] = columns(rect, widths);
        figure(ui, rank, standing.rank, Type::Heading, colours.accent.ink);
        two_lines(ui, look, name, &words.entrant_name(room.contest(), standing.entrant), &entrant.school);
        figure(ui, points, standing.points, Type::Heading, colours.text);
        let rounds = words.round_totals(room.contest(), room.scores(), standing.entrant);
        let (upper, lower) = if standing.tie_break.is_some() && !rounds.is_empty() {
            line_pair(tie_break)
        } else {
            (tie_break, tie_break)
        };
        cell(ui, upper, rounds, Type::Body, colours.muted);
        if let Some(won) = standing.tie_break {
            cell(ui, lower, words.standings_tie_break_won(won), Type::Small, colours.muted);
        }
        medal_cell(ui, look, medal, standing.medal);
        if Button::new(words.see_marks())
            .style(Style::Quiet)
            .show_at(ui, look, marks.shrink2(vec2(0.0, GAP / 2.0)))
            .clicked()
        {
            action = Some(DeskAction::MarksOfEntrant(standing.entrant));
        }
    });
    action
}
