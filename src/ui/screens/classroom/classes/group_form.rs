//! Making a group of pupils from any classes, or changing one.

use egui::Ui;

use super::super::form_area;
use crate::classroom::{GroupId, MAX_NAME_LENGTH, Pupil, PupilGroup, School, SchoolChange, tidy_name};
use crate::ui::theme::{KEY_HEIGHT, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Style, captioned, columns, link, list_with_rows, menu, name_field, take_bottom, take_top,
};
use crate::ui::{Look, commands};

pub struct GroupForm {
    pub id: GroupId,
    before: PupilGroup,
    group: PupilGroup,
    search: String,
}

impl GroupForm {
    pub fn new(id: GroupId, school: &School) -> Self {
        let group = school.groups.get(&id).cloned().unwrap_or_default();
        Self { id, before: group.clone(), group, search: String::new() }
    }

    /// Returns its changes once it is done with. There are none if it was cancelled.
    pub fn show(&mut self, ui: &mut Ui, look: Look, school: &School) -> Option<Vec<SchoolChange>> {
        let words = look.words;
        let is_escaped = commands::is_escaped(ui);
        let mut page = form_area(ui);
        let [cancel, _, remove, save] = columns(
            take_bottom(&mut page, KEY_HEIGHT),
            [Fixed(width::LABEL), Shares(1.0), Fixed(width::WIDE_BUTTON), Fixed(width::BUTTON)],
        );
        let [mut left, mut right] = columns(page, [Shares(1.0); 2]);
        name_field(ui, look, take_top(&mut left, KEY_HEIGHT), &mut self.group.name, &words.group_name());
        name_field(ui, look, take_top(&mut right, KEY_HEIGHT), &mut self.search, &words.group_find());
        let members = &mut self.group.members;
        let chosen = school.in_order(members.iter().filter_map(|id| Some((*id, school.pupils.get(id)?))));
        let left = captioned(ui, look, left, &words.count_pupils(chosen.len()));
        let name = |pupil: &Pupil| format!("{} · {}", pupil.name, words.class_and_number(pupil));
        for (salt, rect, pupils) in
            [("members", left, chosen), ("all", right, school.find_pupils(&tidy_name(&self.search)))]
        {
            list_with_rows(ui, look, salt, rect, (pupils.len(), height::HEADING), None, |ui, index, row| {
                let (id, pupil) = pupils[index];
                if link(ui, look, row, &name(pupil), members.contains(&id)) && !members.insert(id) {
                    members.remove(&id);
                }
            });
        }
        if !self.before.name.is_empty()
            && menu(
                &Button::new(words.group_remove()).show_at(ui, look, remove),
                look,
                [((), words.group_remove_sure())],
            )
            .is_some()
        {
            return Some(vec![SchoolChange::GroupName(self.id, String::new())]);
        }
        let name: String = tidy_name(&self.group.name).chars().take(MAX_NAME_LENGTH).collect();
        if Button::new(words.pupil_save())
            .style(Style::Primary)
            .enabled(!name.is_empty())
            .show_at(ui, look, save)
            .clicked()
        {
            let changed = members.symmetric_difference(&self.before.members);
            let changes = changed.map(|pupil| SchoolChange::Member(self.id, *pupil, members.contains(pupil)));
            return Some(changes.chain([SchoolChange::GroupName(self.id, name)]).collect());
        }
        (Button::new(words.cancel()).show_at(ui, look, cancel).clicked() || is_escaped).then(Vec::new)
    }
}
