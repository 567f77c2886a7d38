//! The way out for homework: its link, its QR code, and the address that phones need.

use egui::{Rect, Ui, Vec2};

use crate::exchange::{Export, QrModules};
use crate::homework::{Homework, Site};
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::screens::classroom::desk::DeskAction;
use crate::ui::theme::{CARD_PADDING, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, Style, captioned, cell, centred, columns, describe, hinted_field, is_entered, paint_card,
    paint_qr_code, paragraph, take_bottom, take_top, within,
};

#[derive(Default)]
pub struct LinkCard {
    link: String,
    code: Option<QrModules>,
    is_large: bool,
    is_copied: bool,
    /// The site, while it is being typed.
    address: Option<String>,
    is_refused: bool,
}

fn square(rect: Rect) -> Rect {
    Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem().max(0.0)))
}

fn terms(look: Look, homework: &Homework) -> String {
    look.words.homework_terms(homework.count(), homework.days, homework.due)
}

impl LinkCard {
    /// For the board, with no name on it. Returns whether it shows.
    pub fn show_large(&mut self, ui: &mut Ui, look: Look, page: Rect, homework: &Homework) -> bool {
        let Some(code) = self.code.as_ref().filter(|_| self.is_large) else { return false };
        let [picture, mut side] = columns(page, [Shares(1.0), Fixed(width::WIDE_PANEL)]);
        paint_qr_code(ui, square(picture), code);
        describe(ui, square(picture), "qr", &look.words.homework_qr());
        let back = Button::new(look.words.go_back()).command(Command::Back);
        self.is_large = !back.pressed_at(ui, look, take_bottom(&mut side, KEY_HEIGHT));
        centred(ui, side, height::CARD, |ui| {
            paragraph(ui, &homework.title, Type::Title, look.colours.text);
            paragraph(ui, terms(look, homework), Type::Heading, look.colours.text);
            paragraph(ui, look.words.homework_scan(), Type::Heading, look.colours.muted);
        });
        true
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        homework: &Homework,
        site: Option<Site>,
        warning: Option<String>,
    ) -> Option<DeskAction> {
        let (words, colours) = (look.words, look.colours);
        let link = homework.link(site.as_ref());
        if link != self.link {
            self.code = site.as_ref().and_then(|_| QrModules::of(&link));
            self.link = link;
            self.is_copied = false;
        }
        paint_card(ui, look, rect);
        let mut inside = rect.shrink2(CARD_PADDING);
        cell(ui, take_top(&mut inside, height::LINE), terms(look, homework), Type::Body, colours.text);
        if Button::new(words.homework_copy_link())
            .style(Style::Soft)
            .show_at(ui, look, take_top(&mut inside, KEY_HEIGHT))
            .clicked()
        {
            ui.ctx().copy_text(self.link.clone());
            self.is_copied = true;
        }
        let mut action = self.site_field(ui, look, take_bottom(&mut inside, FIELD_HEIGHT), site.as_ref());
        let refusal = self.is_refused.then(|| (words.homework_bad_site(), colours.bad.ink));
        let note = refusal.or(warning.map(|warning| (warning, colours.warning.ink)));
        if let Some((note, ink)) = note {
            within(ui, "note", take_bottom(&mut inside, height::QUESTION), |ui| paragraph(ui, note, Type::Small, ink));
        }
        let copied = take_top(&mut inside, height::SMALL_LINE);
        if self.is_copied {
            cell(ui, copied, words.homework_link_copied(), Type::Small, colours.good.ink);
        }
        let Some(code) = &self.code else {
            within(ui, "no site", inside, |ui| paragraph(ui, words.homework_no_site(), Type::Body, colours.muted));
            return action;
        };
        let [large, sheet] = columns(take_bottom(&mut inside, KEY_HEIGHT), [Shares(1.0); 2]);
        paint_qr_code(ui, square(inside), code);
        describe(ui, square(inside), "qr", &words.homework_qr());
        self.is_large = Button::new(words.homework_large_code()).show_at(ui, look, large).clicked();
        if Button::new(words.homework_sheet()).show_at(ui, look, sheet).clicked() {
            action = Some(DeskAction::Export(Export::Homework(homework.clone(), self.link.clone()).into()));
        }
        action
    }

    /// An empty address goes back to the one that the release has.
    fn site_field(&mut self, ui: &mut Ui, look: Look, rect: Rect, site: Option<&Site>) -> Option<DeskAction> {
        let words = look.words;
        let standing = site.map(Site::to_string).unwrap_or_default();
        let row = captioned(ui, look, rect, &words.homework_site());
        let [field, save] = columns(row, [Shares(1.0), Fixed(width::WORD)]);
        if site.is_some() && self.address.is_none() {
            cell(ui, field, &standing, Type::Small, look.colours.muted);
            let change = Button::new(words.homework_change()).style(Style::Quiet).show_at(ui, look, save);
            self.address = change.clicked().then_some(standing);
            return None;
        }
        let address = self.address.get_or_insert_default();
        let field = hinted_field(ui, look, field, address, &words.homework_site(), "https://");
        self.is_refused &= !field.changed();
        let save = Button::new(words.homework_save()).show_at(ui, look, save);
        if !save.clicked() && !is_entered(&field) {
            return None;
        }
        let typed = Site::parse(address);
        self.is_refused = typed.is_none() && !address.trim().is_empty();
        if self.is_refused {
            return None;
        }
        self.address = None;
        Some(DeskAction::Site(typed.map(|site| site.to_string()).unwrap_or_default()))
    }
}
