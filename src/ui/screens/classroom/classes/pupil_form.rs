//! All that is kept about one pupil.

use egui::{Align, Rect, Ui};

use crate::classroom::{Entrant, NameError, Pupil, PupilId, School, tidy_name};
use crate::expr::characters::plain_text;
use crate::formats::Profile;
use crate::i18n::Words;
use crate::ui::theme::{KEY_HEIGHT, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, Icon, Style, captioned, captioned_name, columns, drop_down, hinted_field, menu, paragraph,
    strip, take_bottom, take_top, titled,
};
use crate::ui::{Look, commands};

pub enum FormAction {
    Keep(PupilId, Pupil),
    Erase(PupilId),
    /// The first keeps their details.
    Join([PupilId; 2]),
    Part(PupilId),
    Cancel,
}

pub struct PupilForm {
    id: PupilId,
    /// As the form was opened with them.
    before: Pupil,
    pupil: Pupil,
    class: String,
    number: String,
}

impl PupilForm {
    pub fn new(id: PupilId, pupil: Pupil) -> Self {
        let number = pupil.number.map(|number| number.to_string()).unwrap_or_default();
        Self { id, class: pupil.class.clone().unwrap_or_default(), number, before: pupil.clone(), pupil }
    }

    /// The error is a message.
    fn read(&self, words: Words) -> Result<Pupil, String> {
        let checked = |text: &str| match Entrant::new(text, "") {
            Err(NameError::Missing) => Ok(String::new()),
            other => other.map(|entrant| entrant.name).map_err(|error| words.name_error(error)),
        };
        let Entrant { name, school, .. } =
            Entrant::new(&self.pupil.name, &self.pupil.school).map_err(|error| words.name_error(error))?;
        let number = Some(plain_text(self.number.trim())).filter(|number| !number.is_empty());
        let number = number.map(|number| number.parse().map_err(|_| words.pupil_bad_number())).transpose()?;
        let class =
            Some(checked(&self.class)?).filter(|class| !class.is_empty()).ok_or_else(|| words.pupil_no_class())?;
        let code = checked(&self.pupil.code)?;
        let coach = checked(&self.pupil.coach)?;
        Ok(Pupil { name, class: Some(class), number, code, school, coach, ..self.pupil.clone() })
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut page: Rect,
        school: &School,
        profiles: &[Profile],
    ) -> Option<FormAction> {
        let words = look.words;
        let stored = school.pupils.get(&self.id);
        let is_escaped = commands::is_escaped(ui);
        let [cancel, left, join, erase, _, save] = columns(
            take_bottom(&mut page, KEY_HEIGHT),
            [
                Fixed(width::SMALL_BUTTON),
                Fixed(width::BUTTON),
                Fixed(width::WIDE_BUTTON),
                Fixed(width::LABEL),
                Shares(1.0),
                Fixed(width::BUTTON),
            ],
        );
        let mut inside =
            titled(ui, look, page, stored.map_or_else(|| words.class_add_pupil(), |pupil| pupil.name.clone()));
        self.fields(ui, look, &mut inside, school, profiles);
        if let Some(stored) = stored {
            if stored.class.is_some() && Button::new(words.pupil_has_left()).show_at(ui, look, left).clicked() {
                return Some(FormAction::Keep(self.id, Pupil { class: None, ..stored.clone() }));
            }
            if Button::new(words.pupil_erase()).icon(Icon::Bin).style(Style::Quiet).show_at(ui, look, erase).clicked() {
                return Some(FormAction::Erase(self.id));
            }
            if let Some(action) = self.joining(ui, look, join, school) {
                return Some(action);
            }
        }
        let read = self.read(words);
        if let Err(message) = &read
            && !tidy_name(&self.pupil.name).is_empty()
        {
            strip(ui, take_bottom(&mut inside, KEY_HEIGHT), Align::Max, |ui| {
                paragraph(ui, message, Type::Body, look.colours.bad.ink)
            });
        }
        if Button::new(words.cancel()).show_at(ui, look, cancel).clicked() || is_escaped {
            return Some(FormAction::Cancel);
        }
        let save = Button::new(words.pupil_save()).style(Style::Primary).enabled(read.is_ok()).show_at(ui, look, save);
        if !save.clicked() {
            return None;
        }
        // Another window may have changed the pupil while the form was open.
        let pupil = stored.unwrap_or(&self.before).clone().with_edits(&self.before, &read.ok()?);
        Some(FormAction::Keep(self.id, pupil))
    }

    fn joining(&self, ui: &mut Ui, look: Look, rect: Rect, school: &School) -> Option<FormAction> {
        let words = look.words;
        let is_joined = school.joined.values().any(|id| *id == self.id);
        let part = is_joined.then(|| (FormAction::Part(self.id), words.pupil_part()));
        let join = |(id, other): (PupilId, &Pupil)| {
            (FormAction::Join([self.id, id]), words.pupil_same_as(&other.name, words.class_and_number(other)))
        };
        // Comparing every name in the school waits until the menu is open.
        let doubles = std::iter::once_with(|| school.possible_doubles(self.id)).flatten().map(join);
        let button = Button::new(words.pupil_join()).icon(Icon::Down).style(Style::Quiet);
        menu(
            &button.enabled(is_joined || school.pupils.len() > 1).show_at(ui, look, rect),
            look,
            part.into_iter().chain(doubles),
        )
    }

    fn fields(&mut self, ui: &mut Ui, look: Look, inside: &mut Rect, school: &School, profiles: &[Profile]) {
        let words = look.words;
        let pupil = &mut self.pupil;
        let [name, code] = columns(take_top(inside, FIELD_HEIGHT), [Shares(1.0); 2]);
        captioned_name(ui, look, name, &mut pupil.name, &words.column_name());
        captioned_name(ui, look, code, &mut pupil.code, &words.column_code());
        let [place, own_school] = columns(take_top(inside, FIELD_HEIGHT), [Shares(1.0); 2]);
        let [class, classes, number] = columns(place, [Shares(1.0), Fixed(KEY_HEIGHT), Fixed(width::SMALL_BUTTON)]);
        captioned_name(ui, look, class, &mut self.class, &words.column_class());
        let button = Button::icon_only(Icon::Down, words.pupil_move()).show_at(
            ui,
            look,
            classes.with_min_y(classes.bottom() - KEY_HEIGHT),
        );
        let all = school.classes().into_iter().filter_map(|(class, _)| class).map(|class| (class.clone(), class));
        if let Some(class) = menu(&button, look, all) {
            self.class = class;
        }
        let number = captioned(ui, look, number, &words.column_number());
        hinted_field(ui, look, number, &mut self.number, &words.column_number(), "");
        captioned_name(ui, look, own_school, &mut pupil.school, &words.column_school());
        let [coach, profile] = columns(take_top(inside, FIELD_HEIGHT), [Shares(1.0); 2]);
        captioned_name(ui, look, coach, &mut pupil.coach, &words.column_coach());
        let players = profiles.iter().map(|profile| (Some(profile.id.0), profile.name(words)));
        let players: Vec<_> = [(None, words.pupil_no_profile())].into_iter().chain(players).collect();
        let profile = captioned(ui, look, profile, &words.pupil_profile());
        drop_down(ui, look, profile, "profile", &mut pupil.profile, &players);
    }
}
