//! What the school puts on its certificates and results.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, Ui};

use super::archive_cache::ArchiveCache;
use super::{Outside, Request};
use crate::classroom::{Letterhead, Numerals, PictureUse, SchoolChange, tidy_name};
use crate::exchange::{Export, MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS, PictureError, read_picture};
use crate::ui::Look;
use crate::ui::background::runner;
use crate::ui::theme::{KEY_HEIGHT, MARGIN, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, Icon, Style, Tone, captioned, captioned_choices, captioned_name, columns, dismissible_notice,
    paragraph, take_bottom, take_top, within,
};
use crate::work::Pending;

type Chosen = (PictureUse, PathBuf, Result<Arc<Vec<u8>>, PictureError>);

#[derive(Default)]
pub struct SchoolPage {
    /// As it is typed, spaces at the ends included, and the version of the archive that it agrees with.
    typed: Option<(u64, Letterhead)>,
    choosing: Option<Pending<Option<Chosen>>>,
    refused: Option<(PathBuf, PictureError)>,
}

impl SchoolPage {
    pub fn show(&mut self, ui: &mut Ui, look: Look, archive: &mut ArchiveCache, outside: &Outside) -> Option<Request> {
        match Pending::take_finished(&mut self.choosing).flatten() {
            Some((picture, _, Ok(bytes))) => {
                outside.storage.set_picture(picture, bytes.clone());
                archive.contents.pictures.insert(picture, bytes);
            }
            Some((_, path, Err(error))) => self.refused = Some((path, error)),
            None => {}
        }
        self.refused.take_if(|(path, error)| dismissible_notice(ui, look, Tone::Bad, &error.message(look.words, path)));
        let words = look.words;
        let [left, _, mut right] =
            columns(ui.available_rect_before_wrap(), [Shares(1.0), Fixed(MARGIN), Fixed(width::FIELD)]);
        self.letterhead(ui, look, [left, take_top(&mut right, FIELD_HEIGHT)], archive, outside);
        for (picture, caption) in
            [(PictureUse::Logo, words.school_logo()), (PictureUse::Background, words.school_background())]
        {
            let row = captioned(ui, look, take_top(&mut right, FIELD_HEIGHT), &caption);
            within(ui, &caption, row, |ui| self.picture(ui, look, row, picture, archive, outside));
        }
        let sample = Button::new(words.school_sample()).style(Style::Primary).show_at(
            ui,
            look,
            take_bottom(&mut right, KEY_HEIGHT),
        );
        let limits = words.school_picture_limits(MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS);
        within(ui, "limits", right, |ui| paragraph(ui, limits, Type::Small, look.colours.muted));
        sample
            .clicked()
            .then(|| Request::Export(Export::SampleCertificate(look.today.date(), archive.stationery()).into()))
    }

    fn letterhead(
        &mut self,
        ui: &mut Ui,
        look: Look,
        [mut rect, numerals]: [Rect; 2],
        archive: &mut ArchiveCache,
        outside: &Outside,
    ) {
        let words = look.words;
        let stored = archive.contents.school.letterhead.clone();
        let mut typed = self
            .typed
            .take()
            .filter(|(version, _)| *version == archive.version)
            .map_or(stored.clone(), |(_, typed)| typed);
        let [school, issuer] = columns(take_top(&mut rect, FIELD_HEIGHT), [Shares(1.0); 2]);
        captioned_name(ui, look, school, &mut typed.school, &words.school_name());
        captioned_name(ui, look, issuer, &mut typed.issuer, &words.school_issuer());
        for (number, signatory) in (1..).zip(&mut typed.signatories) {
            let [name, position] = columns(take_top(&mut rect, FIELD_HEIGHT), [Shares(1.0); 2]);
            captioned_name(ui, look, name, &mut signatory.name, &words.school_signatory(number));
            captioned_name(ui, look, position, &mut signatory.position, &words.school_position(number));
        }
        let kinds = [Numerals::Arabic, Numerals::Thai].map(|kind| (kind, kind.write("1 2 3")));
        captioned_choices(ui, look, numerals, &words.school_numerals(), &mut typed.numerals, &kinds);
        let mut tidy = typed.clone();
        let signatories = tidy.signatories.iter_mut().flat_map(|one| [&mut one.name, &mut one.position]);
        for text in signatories.chain([&mut tidy.school, &mut tidy.issuer]) {
            *text = tidy_name(text);
        }
        if tidy != stored {
            archive.change_school(&outside.storage, vec![SchoolChange::Letterhead(tidy)]);
        }
        self.typed = Some((archive.version, typed));
    }

    fn picture(
        &mut self,
        ui: &mut Ui,
        look: Look,
        row: Rect,
        picture: PictureUse,
        archive: &mut ArchiveCache,
        outside: &Outside,
    ) {
        let words = look.words;
        let is_set = archive.contents.pictures.contains_key(&picture);
        let [choose, remove] = columns(row, [Shares(1.0), Fixed(KEY_HEIGHT)]);
        let button = if is_set {
            Button::new(words.school_other_picture()).icon(Icon::Tick)
        } else {
            Button::new(words.school_choose_picture())
        };
        if button.keyed("choose").enabled(self.choosing.is_none()).show_at(ui, look, choose).clicked() {
            let devices = outside.devices.clone();
            let read = move |path: PathBuf| (picture, path.clone(), read_picture(&path, picture));
            self.refused = None;
            self.choosing = Some(
                runner(ui.ctx())
                    .run_here(move |_| Some(devices.file_to_open("PNG, JPEG", &["png", "jpg", "jpeg"]).map(read))),
            );
        }
        if is_set
            && Button::icon_only(Icon::Bin, words.remove()).style(Style::Quiet).show_at(ui, look, remove).clicked()
        {
            outside.storage.set_picture(picture, Arc::default());
            archive.contents.pictures.remove(&picture);
        }
    }
}
