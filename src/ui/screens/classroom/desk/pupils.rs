//! The class list of a contest.

use egui::{Align, Rect, Response, Ui, vec2};

use super::{DeskAction, Tab};
use crate::classroom::{
    Contest, Entrant, EntrantId, Listed, MAX_ENTRANTS, MAX_NAME_LENGTH, Message, NameError, Pupil, PupilId, School,
    tidy_name,
};
use crate::exchange::Export;
use crate::exchange::import::Subject;
use crate::ui::Look;
use crate::ui::screens::classroom::import::{Importer, Intake};
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, Tone, cell, columns, dismissible_notice, figure, is_entered, link, list_with_rows, menu,
    message_card, name_field, paragraph, strip, take_bottom, take_top, within,
};

#[derive(Default)]
pub struct Pupils {
    name: String,
    /// Stays, since the next pupil is likely from the same one.
    school: String,
    coach: String,
    /// The entrant that the typed one replaces.
    editing: Option<EntrantId>,
    error: Option<NameError>,
    importer: Importer,
    was_renumbered: bool,
    /// How many entrants have just been matched to pupils, and how many were left.
    matched: Option<(usize, usize)>,
}

impl Pupils {
    pub fn is_importing(&self) -> bool {
        self.importer.is_previewing()
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, live: &mut Live, school: &School) -> Option<DeskAction> {
        let words = look.words;
        let is_previewing = self.importer.listen(ui, look, Subject::Entrants);
        self.was_renumbered =
            self.was_renumbered && !dismissible_notice(ui, look, Tone::Warning, &words.pupils_renumbered());
        self.matched
            .take_if(|(found, left)| dismissible_notice(ui, look, Tone::Good, &words.pupils_matched(*found, *left)));
        let mut page = ui.available_rect_before_wrap();
        if is_previewing {
            let intake = Intake { room: live.room.vacancies(), present: live.room.contest().entrants() };
            let listed = self.importer.show(ui, look, page, intake)?.into_listed();
            self.enter(listed, live);
            return None;
        }
        let (field, added) = self.form(ui, look, take_top(&mut page, KEY_HEIGHT), live);
        if let Some(error) = self.error {
            strip(ui, take_top(&mut page, height::LINE), Align::Min, |ui| {
                paragraph(ui, words.name_error(error), Type::Body, look.colours.bad.ink)
            });
        }
        let [import, sheets, onward] =
            columns(take_bottom(&mut page, KEY_HEIGHT), [Shares(1.0), Fixed(width::WIDE_BUTTON), Fixed(width::BUTTON)]);
        if let Some(entrant) = self.rows(ui, look, page, live, (added, &field), school) {
            return Some(DeskAction::Name(entrant));
        }
        strip(ui, import, Align::Min, |ui| {
            self.classes(ui, look, live, school);
            if Button::new(words.import_file()).style(Style::Soft).show(ui, look).clicked() {
                self.importer.choose_file(look, &live.outside);
            }
            let count = words.head_count(live.room.contest());
            paragraph(ui, count, Type::Body, look.colours.muted);
        });
        if Button::new(words.export_answer_sheets()).style(Style::Soft).show_at(ui, look, sheets).clicked() {
            return Some(DeskAction::Export(Export::AnswerSheets(live.room.contest().clone()).into()));
        }
        let onward = Button::new(words.pupils_done()).icon(Icon::Right).style(Style::Primary).show_at(ui, look, onward);
        onward.clicked().then_some(DeskAction::Open(Tab::Stage))
    }

    fn enter(&mut self, listed: Vec<Listed>, live: &mut Live) {
        // The number under the pencil may be about to become someone else's.
        self.editing = None;
        self.was_renumbered = !live.room.keeps_numbers(&listed);
        live.send(Message::Enter(listed));
    }

    /// A menu that enters a class, or links the entrants to the pupils that they are.
    fn classes(&mut self, ui: &mut Ui, look: Look, live: &mut Live, school: &School) {
        let words = look.words;
        let room = live.room.clone();
        let entrants = room.contest().entrants();
        let button = Button::new(words.pupils_add_class())
            .icon(Icon::Down)
            .style(Style::Soft)
            .enabled(!school.pupils.is_empty())
            .show(ui, look);
        let matching = entrants.values().any(|entrant| entrant.pupil.is_none()).then(|| (None, words.pupils_match()));
        let classes = live.classes().into_iter();
        match menu(&button, look, matching.into_iter().chain(classes.map(|class| (Some(class.clone()), class)))) {
            Some(Some(class)) => self.enter(school.class_list(&class), live),
            Some(None) => {
                let matches = school.matching(entrants);
                self.matched = Some((
                    matches.len(),
                    entrants.values().filter(|entrant| entrant.pupil.is_none()).count() - matches.len(),
                ));
                live.send(Message::Amend(matches));
            }
            None => {}
        }
    }

    /// Returns the name's field, and whether an entrant was added.
    fn form(&mut self, ui: &mut Ui, look: Look, rect: Rect, live: &mut Live) -> (Response, bool) {
        let words = look.words;
        let room = live.room.clone();
        let [name, school, coach, add, undo] =
            columns(rect, [Shares(1.5), Shares(1.0), Shares(1.0), Fixed(width::BUTTON), Fixed(KEY_HEIGHT)]);
        let name = name_field(ui, look, name, &mut self.name, &words.pupils_name());
        let school = name_field(ui, look, school, &mut self.school, &words.column_school());
        let coach = name_field(ui, look, coach, &mut self.coach, &words.column_coach());
        self.error.take_if(|_| name.changed() || school.changed());
        // A school typed alone goes to all who have none, since class lists seldom have that column.
        let is_school_alone = self.editing.is_none() && self.name.trim().is_empty() && !self.school.trim().is_empty();
        let schoolless = if is_school_alone { room.contest().without_school().count() } else { 0 };
        let has_room = self.editing.is_some() || room.vacancies() > 0 || schoolless > 0;
        let caption = match self.editing {
            _ if schoolless > 0 => words.pupils_give_school(schoolless),
            Some(id) => words.pupils_save(id.0),
            None if has_room => words.add(),
            None => words.set_full(MAX_ENTRANTS),
        };
        let is_clicked =
            Button::new(caption).keyed("add").style(Style::Soft).enabled(has_room).show_at(ui, look, add).clicked();
        let bring_back = Button::icon_only(Icon::Undo, words.pupils_bring_back());
        let can_bring_back = room.taken_out().next().is_some() && room.vacancies() > 0;
        let bring_back = bring_back.enabled(can_bring_back).show_at(ui, look, undo);
        let taken_out = room.taken_out().map(|(id, entrant)| (id, words.name_and_number(&entrant.name, id.0)));
        if let Some(id) = menu(&bring_back, look, taken_out) {
            live.send(Message::BringBack(id));
        }
        if !(has_room && (is_clicked || is_entered(&name) || is_entered(&school) || is_entered(&coach))) {
            return (name, false);
        }
        name.request_focus();
        if schoolless > 0 {
            self.error = room.contest().given_school(&self.school).map(|all| live.send(Message::Amend(all))).err();
            return (name, false);
        }
        let Ok(entrant) = Entrant::new(&self.name, &self.school).map_err(|error| self.error = Some(error)) else {
            return (name, false);
        };
        self.name.clear();
        let edited = self.editing.take();
        let pupil = edited.and_then(|id| room.contest().entrants().get(&id)?.pupil);
        let entrant =
            Entrant { coach: tidy_name(&self.coach).chars().take(MAX_NAME_LENGTH).collect(), pupil, ..entrant };
        live.send(match edited {
            Some(id) => Message::Amend(vec![(id, entrant)]),
            None => Message::Enter(vec![entrant.into()]),
        });
        (name, edited.is_none())
    }

    /// Returns an entrant whose name was pressed.
    fn rows(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        live: &mut Live,
        (shows_last, field): (bool, &Response),
        classes: &School,
    ) -> Option<EntrantId> {
        let words = look.words;
        let colours = look.colours;
        let room = live.room.clone();
        let entrants: Vec<_> = room.contest().entrants().iter().collect();
        if entrants.is_empty() {
            return within(ui, "empty", rect, |ui| {
                message_card(ui, look, rect, [words.pupils_empty(), words.pupils_empty_detail()], 0.0, |_| None)
            });
        }
        let mut leaving = None;
        let mut opened = None;
        list_with_rows(
            ui,
            look,
            "entrants",
            rect,
            (entrants.len(), height::TITLE + GAP / 2.0),
            shows_last.then(|| entrants.len() - 1),
            |ui, index, rect| {
                let (id, entrant) = entrants[index];
                let widths = [
                    Fixed(width::ROW_NUMBER),
                    Fixed(GAP),
                    Shares(1.0),
                    Shares(1.2),
                    Fixed(width::LABEL),
                    Fixed(KEY_HEIGHT),
                    Fixed(KEY_HEIGHT),
                ];
                let [number, _, name, school, class, edit, withdraw] = columns(rect, widths);
                figure(ui, number, id.0, Type::Body, colours.muted);
                if link(ui, look, name, &entrant.name, self.editing == Some(*id)) {
                    opened = Some(*id);
                }
                let known: Vec<&str> = [&entrant.school, &entrant.coach]
                    .into_iter()
                    .map(String::as_str)
                    .filter(|text| !text.is_empty())
                    .collect();
                cell(ui, school, known.join(" · "), Type::Small, colours.muted);
                if room.needs_a_pupil(*id) {
                    choose_pupil(ui, look, class.shrink2(vec2(0.0, GAP / 2.0)), live, *id);
                } else if let Some(pupil) = class_cell(ui, look, class, entrant, classes, room.contest()) {
                    live.send(Message::Amend(vec![(*id, Entrant { pupil: Some(pupil), ..entrant.clone() })]));
                }
                let [edit, withdraw] =
                    [(Icon::Pencil, words.edit(), edit), (Icon::Cross, words.set_take_out(), withdraw)].map(
                        |(icon, name, place)| {
                            let place = place.shrink2(vec2(0.0, GAP / 2.0));
                            Button::icon_only(icon, name).style(Style::Quiet).show_at(ui, look, place)
                        },
                    );
                if edit.clicked() {
                    self.editing = Some(*id);
                    self.name = entrant.name.clone();
                    self.school = entrant.school.clone();
                    self.coach.clone_from(&entrant.coach);
                    field.request_focus();
                }
                let is_leaving = if room.contest().has_marks(*id) {
                    menu(&withdraw, look, [((), words.pupils_take_out_marked())]).is_some()
                } else {
                    withdraw.clicked()
                };
                if is_leaving {
                    leaving = Some(*id);
                }
            },
        );
        if let Some(id) = leaving {
            live.send(Message::Withdraw(id));
            self.editing.take_if(|editing| *editing == id);
        }
        opened
    }
}

/// A menu of the pupils on the list that a guest may be.
pub fn choose_pupil(ui: &mut Ui, look: Look, rect: Rect, live: &mut Live, guest: EntrantId) {
    let words = look.words;
    let room = live.room.clone();
    let button = Button::new(words.room_who()).style(Style::Soft).show_at(ui, look, rect);
    let named = |id: EntrantId| Some((id, words.name_and_number(&room.contest().entrants().get(&id)?.name, id.0)));
    // The names are compared only while the menu is open.
    let pupils = std::iter::once_with(|| room.pupils_for(guest)).flatten().filter_map(named);
    if let Some(pupil) = menu(&button, look, pupils) {
        live.send(Message::Identify { guest, pupil });
    }
}

/// The entrant's class, or a choice among the pupils that they may be. Returns the one that was chosen.
fn class_cell(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    entrant: &Entrant,
    school: &School,
    contest: &Contest,
) -> Option<PupilId> {
    let class = |pupil: &Pupil| pupil.class.clone().unwrap_or_else(|| look.words.classes_left());
    if let Some(pupil) = entrant.pupil.and_then(|id| school.pupils.get(&id)) {
        cell(ui, rect, class(pupil), Type::Body, look.colours.muted);
        return None;
    }
    let named = |(id, pupil): (PupilId, &Pupil)| {
        (id, pupil.number.map_or_else(|| class(pupil), |number| look.words.name_and_number(class(pupil), number)))
    };
    let is_entered = |pupil: PupilId| contest.entrants().values().any(|entrant| entrant.pupil == Some(pupil));
    let candidates: Vec<_> = school.namesakes(entrant).filter(|(id, _)| !is_entered(*id)).map(named).collect();
    let button = Button::new(look.words.pupils_which_class()).icon(Icon::Down).style(Style::Quiet);
    let button = (!candidates.is_empty()).then(|| button.show_at(ui, look, rect.shrink2(vec2(0.0, GAP / 2.0))))?;
    menu(&button, look, candidates)
}
