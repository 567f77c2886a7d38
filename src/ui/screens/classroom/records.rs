//! Each pupil's results across contests.

use egui::{Rect, Ui, vec2};

use super::archive_cache::ArchiveCache;
use super::{Purpose, Request};
use crate::classroom::{Entrant, PupilRecord, tidy_name};
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, ROW_PADDING, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Style, cell, columns, figure, list, medal_cell, message_card, name_field, pressable, take_top, two_lines,
};

#[derive(Default)]
pub struct RecordsPage {
    search: String,
    chosen: Option<(Entrant, usize)>,
}

fn name(record: &PupilRecord) -> String {
    match record.namesake {
        1 => record.entrant.name.clone(),
        namesake => format!("{} ({namesake})", record.entrant.name),
    }
}

impl RecordsPage {
    pub fn show(&mut self, ui: &mut Ui, look: Look, page: Rect, archive: &ArchiveCache) -> Option<Request> {
        let words = look.words;
        if archive.records.is_empty() {
            return message_card(ui, look, page, [words.records_empty(), words.records_empty_detail()], 0.0, |_| None);
        }
        let [mut left, mut right] = columns(page, [Fixed(width::FIELD), Shares(1.0)]);
        name_field(ui, look, take_top(&mut left, KEY_HEIGHT), &mut self.search, &words.records_search());
        let search = tidy_name(&self.search).to_lowercase();
        let is_found = |record: &&PupilRecord| {
            [&record.entrant.name, &record.entrant.school].iter().any(|text| text.to_lowercase().contains(&search))
        };
        let found: Vec<&PupilRecord> = archive.records.iter().filter(is_found).collect();
        let is_chosen = |record: &&&PupilRecord| {
            self.chosen
                .as_ref()
                .is_some_and(|(entrant, namesake)| (entrant, *namesake) == (&record.entrant, record.namesake))
        };
        let shown = found.iter().find(is_chosen).or(found.first()).copied();
        list(ui, look, "pupils", left, found.len(), None, |ui, index, rect| {
            let record = found[index];
            let style = if shown == Some(record) { Style::Selected } else { Style::Quiet };
            if pressable(ui, look, rect, ui.scope_id().with("pupil"), &name(record), style).0.clicked() {
                self.chosen = Some((record.entrant.clone(), record.namesake));
            }
            two_lines(ui, look, rect.shrink2(ROW_PADDING), &name(record), &record.entrant.school);
        });
        let record = shown?;
        cell(
            ui,
            take_top(&mut right, KEY_HEIGHT).shrink2(vec2(GAP, 0.0)),
            name(record),
            Type::Heading,
            look.colours.text,
        );
        let mut request = None;
        list(ui, look, "appearances", right, record.appearances.len(), None, |ui, index, rect| {
            let appearance = &record.appearances[index];
            let Some(contest) = archive.contents.contests.get(appearance.contest) else { return };
            let standing = appearance.standing;
            let [_, title, rank, points, _, medal, open] = columns(
                rect,
                [
                    Fixed(0.0),
                    Shares(1.0),
                    Fixed(width::SMALL_BUTTON),
                    Fixed(width::FIGURE),
                    Fixed(0.0),
                    Fixed(width::BUTTON),
                    Fixed(width::WORD),
                ],
            );
            two_lines(ui, look, title, &words.contest_title(&contest.header), &words.long_date(contest.day()));
            cell(ui, rank, words.records_rank(standing.rank, contest.entrants().len()), Type::Body, look.colours.muted);
            figure(ui, points, format!("{}/{}", standing.points, appearance.possible), Type::Strong, look.colours.text);
            medal_cell(ui, look, medal, standing.medal);
            if Button::new(words.contest_open())
                .style(Style::Soft)
                .show_at(ui, look, open.shrink2(vec2(0.0, GAP / 2.0)))
                .clicked()
            {
                request = Some(Request::Open(contest.header.id, Purpose::Show(Some(standing.entrant))));
            }
        });
        request
    }
}
