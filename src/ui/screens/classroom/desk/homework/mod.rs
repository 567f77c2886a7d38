//! Homework on the desk: its link on one side, and on the other who has sent it back.

mod collecting;
mod link;

use egui::{Rect, Ui};

use super::DeskAction;
use crate::classroom::{Contest, EntrantId, HomeworkStanding, HomeworkStep, Message, ResultChoice, Room};
use crate::homework::Numbering;
use crate::ui::Look;
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Style, cell, columns, figure, link as name_link, list_with_rows, menu, take_bottom, take_top,
};
use collecting::Collecting;
use link::LinkCard;

#[derive(Default)]
pub struct HomeworkTab {
    link: LinkCard,
    collecting: Collecting,
}

enum RowPress {
    Name,
    Choose(ResultChoice),
}

impl HomeworkTab {
    pub(super) fn show(&mut self, ui: &mut Ui, look: Look, live: &mut Live) -> Option<DeskAction> {
        let room = live.room.clone();
        let contest = room.contest();
        let homework = contest.homework()?;
        self.collecting.listen(ui, live);
        let page = ui.available_rect_before_wrap();
        if self.link.show_large(ui, look, page, &homework) {
            return None;
        }
        let [left, mut right] = columns(page, [Fixed(width::WIDE_PANEL), Shares(1.0)]);
        let words = look.words;
        let warning = match homework.numbering {
            Numbering::List => Some(words.homework_own_numbers()),
            Numbering::Class => contest.has_other_numbers(&live.school).then(|| words.homework_numbers_changed()),
        };
        let by_link = self.link.show(ui, look, left, &homework, live.school.site(), warning);
        let is_back = |id: &&EntrantId| contest.homework_standing(**id).is_some_and(|own| own.counted.is_some());
        let back = contest.entrants().keys().filter(is_back).count();
        let [count, buttons] = columns(take_top(&mut right, KEY_HEIGHT), [Shares(1.0), Fixed(width::THREE_CHOICES)]);
        cell(ui, count, words.homework_back(back, contest.entrants().len()), Type::Heading, look.colours.text);
        self.collecting.buttons(ui, look, buttons, live);
        self.collecting.report(ui, look, &mut right, back == 0);
        if look.today.date() > homework.due && contest.missing().next().is_some() {
            let [_, place] = columns(take_bottom(&mut right, KEY_HEIGHT), [Shares(1.0), Fixed(width::PANEL)]);
            if Button::new(words.homework_count_missing()).show_at(ui, look, place).clicked() {
                live.send(Message::Homework(HomeworkStep::CountMissing));
            }
        }
        let ids = Vec::from_iter(contest.entrants().keys().copied());
        let mut pressed = None;
        list_with_rows(ui, look, "homework", right, (ids.len(), height::TITLE), None, |ui, index, rect| {
            pressed = row(ui, look, rect, &room, ids[index]).map(|press| (ids[index], press)).or(pressed.take());
        });
        match pressed {
            Some((id, RowPress::Name)) => return Some(DeskAction::Name(id)),
            Some((id, RowPress::Choose(choice))) => live.send(Message::Homework(HomeworkStep::Choose(id, choice))),
            None => {}
        }
        by_link
    }
}

fn row(ui: &mut Ui, look: Look, rect: Rect, room: &Room, id: EntrantId) -> Option<RowPress> {
    let (words, colours, contest) = (look.words, look.colours, room.contest());
    let standing = contest.homework_standing(id)?;
    let [number, name, points, notes] =
        columns(rect, [Fixed(width::ROW_NUMBER), Shares(1.0), Fixed(width::WORD), Shares(1.5)]);
    figure(ui, number, id.0, Type::Body, colours.muted);
    let is_named = name_link(ui, look, name, &contest.entrants().get(&id)?.name, false);
    match room.scores().of_entrant(id) {
        _ if !contest.has_marks(id) => cell(ui, points, words.homework_missing(), Type::Body, colours.bad.ink),
        Some(own) => cell(ui, points, format!("{}/{}", own.points, room.scores().possible), Type::Strong, colours.text),
        None => cell(ui, points, words.no_points(contest.paper(id)), Type::Small, colours.bad.ink),
    }
    let chosen = notes_or_choice(ui, look, notes, contest, id, &standing);
    chosen.map(RowPress::Choose).or(is_named.then_some(RowPress::Name))
}

fn notes_or_choice(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    contest: &Contest,
    id: EntrantId,
    standing: &HomeworkStanding,
) -> Option<ResultChoice> {
    let words = look.words;
    if standing.waiting.is_empty() {
        let mut notes = words.homework_notes(standing, contest.question_count());
        // The time gives way where there is much to say.
        if let Some(counted) = standing.counted.filter(|_| notes.len() < 2) {
            notes.push(words.homework_minutes(counted.minutes()));
        }
        let ink = if standing.is_late { look.colours.warning.ink } else { look.colours.muted };
        cell(ui, rect, notes.join(" · "), Type::Small, ink);
        return None;
    }
    let keep =
        standing.counted.map_or_else(|| words.homework_keep_marks(), |own| words.homework_keep(words.returned(own)));
    let mut choices = vec![(ResultChoice::KeepTheMarks, keep)];
    let mut name = words.homework_two_results();
    for own in &standing.waiting {
        choices.push((ResultChoice::Count(own.key()), words.homework_count_this(words.returned(own))));
        if let Some(twin) = contest.twin_of(id, own) {
            choices.push((ResultChoice::TakeFrom(twin, own.key()), words.homework_take_from(twin.0)));
            name = words.homework_same_result(twin.0);
        }
    }
    menu(&Button::new(name).style(Style::Soft).show_at(ui, look, rect.shrink(1.0)), look, choices)
}
