//! A heat map of pupils by technique and fact, and the way from it to a worksheet or a lesson.

use std::collections::BTreeMap;

use egui::{Align, Align2, Rect, Ui, vec2};

use super::super::give::{Material, Recipient};
use super::super::request::PageRequest;
use crate::classroom::{ContestPlan, Evidence, Gradebook, Roster, Topic, weakest_first};
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, columns, link, list_with_rows, message_card, paragraph, pressable, strip, take_bottom,
    take_top, two_lines,
};

const TOPICS_SHOWN: usize = 5;

#[derive(Default)]
pub struct TopicsView {
    /// The whole class is row 0.
    row: usize,
    /// Without one, it is the row's weakest.
    topic: Option<Topic>,
}

fn places(rect: Rect) -> (Rect, [Rect; TOPICS_SHOWN]) {
    let [name, topics] = columns(rect, [Fixed(width::PANEL), Shares(1.0)]);
    (name, columns(topics, [Shares(1.0); TOPICS_SHOWN]))
}

impl TopicsView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut page: Rect,
        book: &Gradebook,
        roster: &Roster,
    ) -> Option<PageRequest> {
        let words = look.words;
        let whole = book.topics();
        let mut rows = vec![(words.topics_whole_class(), &whole)];
        rows.extend(book.rows.iter().map(|row| (row.pupil.name.clone(), &row.topics)));
        let shown: Vec<Topic> = weakest_first(&whole).into_iter().take(TOPICS_SHOWN).collect();
        if shown.is_empty() {
            return message_card(ui, look, page, [words.topics_empty(), words.topics_empty_detail()], 0.0, |_| None);
        }
        let remedy = take_bottom(&mut page, KEY_HEIGHT);
        for (topic, place) in shown.iter().zip(places(take_top(&mut page, KEY_HEIGHT - GAP).shrink2(vec2(GAP, 0.0))).1)
        {
            strip(ui, place, Align::Min, |ui| paragraph(ui, words.topic(*topic), Type::Small, look.colours.text));
        }
        let mut opened = None;
        list_with_rows(ui, look, "topics", page, (rows.len(), height::HEADING), None, |ui, index, rect| {
            if link(ui, look, places(rect).0, &rows[index].0, self.row == index) {
                *self = Self::default();
                opened = index.checked_sub(1).map(|pupil| book.rows[pupil].id);
            }
            self.row(ui, look, rect, index, &rows[index], &shown)
        });
        if let Some(pupil) = opened {
            return Some(PageRequest::Pupil(pupil));
        }
        let (name, topics) = rows.get(self.row)?;
        let [about, sheet, project] = columns(remedy, [Shares(1.0), Fixed(width::BUTTON), Fixed(width::WIDE_BUTTON)]);
        let Some(topic) = self.topic.or(weakest_first(topics).first().copied()) else {
            two_lines(ui, look, about, name, &words.topics_none_missed());
            return None;
        };
        let Evidence { right, asked } = topics.get(&topic).copied().unwrap_or_default();
        let lesson = topic.lesson()?;
        two_lines(ui, look, about, &words.topic(topic), &format!("{name} · {}", words.topics_evidence(right, asked)));
        if Button::new(words.paper_worksheet()).style(Style::Primary).show_at(ui, look, sheet).clicked() {
            let to = self
                .row
                .checked_sub(1)
                .map_or(Recipient::Roster(roster.clone()), |pupil| Recipient::Pupil(book.rows[pupil].id));
            return Some(PageRequest::Prepare(Some(Material::Lesson(lesson)), Some(to)));
        }
        let project =
            Button::new(words.course_project()).icon(Icon::Screen).style(Style::Soft).show_at(ui, look, project);
        project.clicked().then(|| PageRequest::Project(ContestPlan::projected_lesson(lesson), Vec::new()))
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        index: usize,
        (name, topics): &(String, &BTreeMap<Topic, Evidence>),
        shown: &[Topic],
    ) {
        let colours = look.colours;
        let (_, cells) = places(rect);
        let style = |is_chosen| if is_chosen { Style::Selected } else { Style::Quiet };
        for (column, (topic, place)) in shown.iter().zip(cells).enumerate() {
            let Some(evidence) = topics.get(topic) else { continue };
            let label = format!(
                "{name}, {}: {}",
                look.words.topic(*topic),
                look.words.topics_evidence(evidence.right, evidence.asked)
            );
            if pressable(
                ui,
                look,
                place,
                ui.scope_id().with(column),
                &label,
                style((self.row, self.topic) == (index, Some(*topic))),
            )
            .0
            .clicked()
            {
                *self = Self { row: index, topic: Some(*topic) };
            }
            let tint = match evidence.share() {
                ..0.5 => colours.bad,
                ..0.75 => colours.warning,
                _ => colours.good,
            };
            let figure = if index == 0 {
                look.words.percent(evidence.share())
            } else {
                format!("{}/{}", evidence.right, evidence.asked)
            };
            ui.painter().rect_filled(place.shrink(2.0), GAP, tint.wash);
            ui.painter().text(place.center(), Align2::CENTER_CENTER, figure, Type::Strong.font(), tint.ink);
        }
    }
}
