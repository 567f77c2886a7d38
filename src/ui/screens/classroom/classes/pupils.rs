//! The list of a class's pupils.

use egui::{Rect, Ui};

use super::super::request::PageRequest;
use crate::classroom::{Roster, School};
use crate::fonts::can_draw;
use crate::ui::Look;
use crate::ui::theme::{KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Icon, Style, cell, columns, figure, link, list_with_rows};

pub fn show(ui: &mut Ui, look: Look, rect: Rect, school: &School, roster: &Roster) -> Option<PageRequest> {
    let (words, colours) = (look.words, look.colours);
    let members = school.pupils_on(roster);
    let mut request = None;
    list_with_rows(
        ui,
        look,
        &words.roster(roster, school),
        rect,
        (members.len(), height::TABLE_ROW),
        None,
        |ui, index, row| {
            let (id, pupil) = members[index];
            let widths = [Fixed(width::ICON), Fixed(width::FIELD), Fixed(width::WORD), Shares(1.0), Fixed(KEY_HEIGHT)];
            let [number, name, code, note, edit] = columns(row, widths);
            figure(
                ui,
                number,
                pupil.number.map(|number| number.to_string()).unwrap_or_default(),
                Type::Small,
                colours.muted,
            );
            if link(ui, look, name, &pupil.name, false) {
                request = Some(PageRequest::Pupil(id));
            }
            cell(ui, code, &pupil.code, Type::Small, colours.muted);
            if can_draw(&pupil.name) {
                let class = pupil.class.as_ref().filter(|_| roster.group().is_some());
                let known = class
                    .into_iter()
                    .chain([&pupil.school, &pupil.coach])
                    .map(String::as_str)
                    .filter(|text| !text.is_empty());
                cell(ui, note, Vec::from_iter(known).join(" · "), Type::Small, colours.muted);
            } else {
                cell(ui, note, words.name_undrawable(), Type::Small, colours.warning.ink);
            }
            if Button::icon_only(Icon::Pencil, words.pupil_edit(&pupil.name))
                .style(Style::Quiet)
                .show_at(ui, look, edit)
                .clicked()
            {
                request = Some(PageRequest::EditPupil(id));
            }
        },
    );
    request
}
