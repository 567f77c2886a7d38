//! The order of the entrants, tie-breaks, and the files that a contest ends in.

use egui::{Align, Rect, Ui, vec2};

use super::{DeskAction, Tab};
use crate::classroom::{Cue, Message, Room};
use crate::exchange::{Export, Format, Recipients};
use crate::ui::Look;
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, columns, figure, list, medal_cell, menu, message_card, notice, paragraph, strip,
    take_top, two_lines, within,
};

enum Paper {
    Results(Format),
    Certificates(Recipients),
}

pub fn show(ui: &mut Ui, look: Look, mut page: Rect, live: &mut Live) -> Option<DeskAction> {
    let (words, room) = (look.words, &*live.room.clone());
    if room.scores().standings.is_empty() {
        return message_card(ui, look, page, [words.pupils_empty(), words.standings_empty_detail()], 0.0, |_| None);
    }
    let mut action = actions(ui, look, take_top(&mut page, KEY_HEIGHT), room);
    let mut advise = |message: String, action: String| {
        let [text, button] = columns(take_top(&mut page, KEY_HEIGHT), [Shares(1.0), Fixed(width::WIDE_BUTTON)]);
        within(ui, &action, text.shrink2(vec2(0.0, GAP / 2.0)), |ui| notice(ui, look, Tone::Warning, &message));
        Button::new(action).style(Style::Primary).show_at(ui, look, button).clicked()
    };
    let unmarked = room.scores().unmarked_answers();
    if unmarked > 0 && advise(words.standings_unmarked(unmarked), words.standings_mark_now()) {
        action = Some(DeskAction::FirstUnmarked);
    }
    if room.scores().due_tie().is_some_and(|tied| advise(words.standings_tied(tied.len()), words.standings_break_tie()))
    {
        live.send(Message::BreakTie);
        action = Some(DeskAction::Open(Tab::Stage));
    }
    rows(ui, look, page, room).or(action)
}

fn actions(ui: &mut Ui, look: Look, rect: Rect, room: &Room) -> Option<DeskAction> {
    let (words, contest, scores) = (look.words, room.contest(), room.scores());
    let [summary, on_stage, export] =
        columns(rect, [Shares(1.0), Fixed(width::WIDE_BUTTON), Fixed(width::WIDE_BUTTON)]);
    let terms = format!("{} · {}", words.standings_out_of(scores.possible), words.medal_bars(contest.plan()));
    strip(ui, summary, Align::Min, |ui| paragraph(ui, terms, Type::Body, look.colours.muted));
    let show = Button::new(words.on_stage()).keyed("standings").icon(Icon::Screen).style(Style::Soft);
    if show.enabled(room.allows(&Cue::Standings)).show_at(ui, look, on_stage).clicked() {
        return Some(DeskAction::StandingsOnStage);
    }
    let export = Button::new(words.export()).icon(Icon::Down).style(Style::Soft).show_at(ui, look, export);
    let medals = scores.standings.iter().filter(|standing| standing.medal.is_some()).count();
    let results =
        [(Format::Pdf, words.export_results()), (Format::Xlsx, words.export_xlsx()), (Format::Csv, words.export_csv())];
    let mut papers = Vec::from(results.map(|(format, name)| (Paper::Results(format), name)));
    if medals > 0 {
        papers.push((Paper::Certificates(Recipients::Medallists), words.export_certificates(medals)));
    }
    if medals < scores.standings.len() {
        papers.push((Paper::Certificates(Recipients::Everyone), words.export_certificates_all()));
    }
    Some(DeskAction::Export(Box::new(match menu(&export, look, papers)? {
        Paper::Results(format) => Export::Results(contest.clone(), format),
        Paper::Certificates(to) => Export::Certificates(contest.clone(), to),
    })))
}

fn rows(ui: &mut Ui, look: Look, page: Rect, room: &Room) -> Option<DeskAction> {
    let (words, colours, standings) = (look.words, look.colours, &room.scores().standings);
    let mut action = None;
    list(ui, look, "standings", page, standings.len(), None, |ui, index, rect| {
        let standing = standings[index];
        let Some(entrant) = room.contest().entrants().get(&standing.entrant) else { return };
        let widths = [
            Fixed(width::ROW_NUMBER),
            Fixed(GAP),
            Shares(1.0),
            Fixed(width::FIGURE),
            Fixed(width::BUTTON),
            Fixed(width::BUTTON),
            Fixed(width::LABEL),
        ];
        let [rank, _, name, points, tie_break, medal, marks] = columns(rect, widths);
        figure(ui, rank, standing.rank, Type::Heading, colours.accent.ink);
        two_lines(ui, look, name, &words.entrant_name(room.contest(), standing.entrant), &entrant.school);
        figure(ui, points, standing.points, Type::Heading, colours.text);
        if let Some(won) = standing.tie_break {
            cell(ui, tie_break, words.standings_tie_break_won(won), Type::Small, colours.muted);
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
