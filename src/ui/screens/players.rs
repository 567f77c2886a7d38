//! Who is playing: every profile under its picture, and the choice of one's own picture and what it wears.

use egui::{Align, Align2, Rect, Ui, vec2};

use crate::formats::Profile;
use crate::ui::Look;
use crate::ui::screen::{Chrome, Destination, Go, Screen, Shared};
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, Type, height, width};
use crate::ui::widgets::{
    Button, Icon, Style, animal_choices, outfit_choices, paint_animal, pressable, scrolling, strip, take_bottom, text,
    titled, within,
};

pub struct Players;

impl Screen for Players {
    fn chrome(&self) -> Chrome {
        Chrome::OwnHeader
    }

    fn header(&mut self, ui: &mut Ui, look: Look, _: &mut Shared) -> Option<Go> {
        let is_left = Button::back(look).pressed(ui, look);
        ui.add_space(GAP);
        text(ui, look.words.players_title(), Type::Heading, look.colours.text);
        is_left.then_some(Go::Back)
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { records, .. }: &mut Shared) -> Option<Go> {
        let words = look.words;
        let snapshot = records.snapshot()?.clone();
        let mut page = ui.available_rect_before_wrap();
        let manage = Button::new(words.profile_manage()).icon(Icon::Plus);
        let is_managed = strip(ui, take_bottom(&mut page, KEY_HEIGHT), Align::Max, |ui| manage.pressed(ui, look));
        let card = take_bottom(&mut page, height::SMALL_CARD + height::FIGURES);
        let (animals, outfits) = titled(ui, look, card, words.players_picture()).split_top_bottom_at_fraction(0.5);
        let Profile { outfit: worn, .. } = snapshot.profile;
        let animal = snapshot.profile.picture();
        if let Some(picture) = animal_choices(ui, look, animals.shrink(GAP / 2.0), animal) {
            records.choose_picture(picture);
        }
        if let Some(outfit) = outfit_choices(ui, look, outfits, animal, worn, snapshot.progress.all_stars()) {
            records.wear(if worn == Some(outfit) { None } else { Some(outfit) });
        }

        let mut all: Vec<&Profile> = snapshot.profiles.iter().collect();
        all.sort_by(|a, b| crate::classroom::name_order(&a.name(words), &b.name(words)));
        let across = (page.width() / (width::BUTTON + GAP)).max(1.0) as usize;
        let mut chosen = None;
        within(ui, "players", page.shrink(GAP / 2.0), |ui| {
            scrolling(ui, |ui| {
                for profiles in all.chunks(across) {
                    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height::SMALL_CARD));
                    for (column, profile) in (0_u8..).zip(profiles) {
                        let corner = row.min + vec2((width::BUTTON + GAP) * f32::from(column), 0.0);
                        let rect = Rect::from_min_size(corner, vec2(width::BUTTON, row.height()));
                        chosen = chosen
                            .or(player(ui, look, rect, profile, **profile == snapshot.profile).then_some(profile.id));
                    }
                }
            })
        });
        if let Some(profile) = chosen {
            records.switch(profile);
        }
        chosen.map(|_| Go::Back).or(is_managed.then_some(Go::To(Destination::Profiles)))
    }
}

fn player(ui: &mut Ui, look: Look, rect: Rect, profile: &Profile, is_playing: bool) -> bool {
    let name = profile.name(look.words);
    let style = if is_playing { Style::Selected } else { Style::Plain };
    let (button, ink) =
        pressable(ui, look, rect, ui.scope_id().with(profile.id), &look.words.profile_switch_to(&name), style);
    paint_animal(
        ui.painter(),
        look,
        rect.center() - vec2(0.0, MARGIN),
        height::FIGURES,
        profile.picture(),
        profile.outfit,
    );
    let mut line = egui::text::LayoutJob::simple_singleline(name, Type::Strong.font(), ink);
    line.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - MARGIN);
    let line = ui.painter().layout_job(line);
    ui.painter().galley(
        Align2::CENTER_BOTTOM.anchor_size(rect.center_bottom() - vec2(0.0, MARGIN), line.size()).min,
        line,
        ink,
    );
    button.clicked()
}
