//! What the school puts on its certificates and results, beside a certificate that follows every change.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, Ui};

use super::archive_cache::ArchiveCache;
use super::request::{PageRequest, Workspace};
use crate::classroom::{
    CertificateLine, ContestChange, ContestId, Letterhead, Numerals, PictureUse, SchoolChange, tidy_name,
};
use crate::exchange::{Export, MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS, PictureError, read_picture};
use crate::i18n::Language;
use crate::ui::background::runner;
use crate::ui::commands::Command;
use crate::ui::preview::PaperPicture;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, Icon, Style, Tone, captioned, captioned_choices, captioned_name, columns, dismissible_notice,
    number_field, paragraph, tabs, take_top, two_lines, within, words_field,
};
use crate::ui::{Look, Outside};
use crate::work::Pending;

type Chosen = (PictureUse, PathBuf, Result<Arc<Vec<u8>>, PictureError>);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Part {
    #[default]
    School,
    Signatories,
    Wording,
    Pictures,
}

#[derive(Default)]
pub struct DocumentsPage {
    /// Any event of the meet to print.
    meet: Option<ContestId>,
    part: Part,
    /// As it is typed, spaces at the ends included, and the version of the archive that it agrees with.
    typed: Option<(u64, Letterhead)>,
    first_serial: Option<u16>,
    choosing: Option<Pending<Option<Chosen>>>,
    refused: Option<(PathBuf, PictureError)>,
    sample: PaperPicture,
    /// The version of the archive, and the language, that the sample shows.
    drawn_for: Option<(u64, Language)>,
}

impl DocumentsPage {
    pub fn new(meet: Option<ContestId>) -> Self {
        Self { meet, ..Self::default() }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        Workspace { archive, outside, .. }: Workspace,
    ) -> Option<PageRequest> {
        match Pending::take_finished(&mut self.choosing).flatten() {
            Some((picture, _, Ok(bytes))) => {
                outside.storage.set_picture(picture, bytes.clone());
                archive.contents.pictures.insert(picture, bytes);
                archive.version += 1;
            }
            Some((_, path, Err(error))) => self.refused = Some((path, error)),
            None => {}
        }
        self.refused.take_if(|(path, error)| dismissible_notice(ui, look, Tone::Bad, &error.message(look.words, path)));
        let words = look.words;
        let mut page = ui.available_rect_before_wrap();
        let [back, title, print] =
            columns(take_top(&mut page, KEY_HEIGHT), [Fixed(KEY_HEIGHT), Shares(1.0), Fixed(width::BUTTON)]);
        let is_closed = Button::icon_only(Icon::Left, words.go_back())
            .command(Command::Back)
            .style(Style::Quiet)
            .pressed_at(ui, look, back);
        let event = self.meet.and_then(|id| archive.contest(id));
        match event {
            Some(event) => two_lines(ui, look, title, &words.contest_title(&event.header), &words.documents_contents()),
            None => two_lines(ui, look, title, &words.documents_design(), ""),
        }
        let print = event.map(|_| {
            Button::new(words.documents_print())
                .style(Style::Primary)
                .enabled(!archive.is_loading())
                .show_at(ui, look, print)
        });
        let [mut form, _, paper] = columns(page, [Fixed(width::THREE_CHOICES), Fixed(0.0), Shares(1.0)]);
        let parts = [
            (Part::School, words.column_school()),
            (Part::Signatories, words.documents_signatories()),
            (Part::Wording, words.documents_wording()),
            (Part::Pictures, words.documents_pictures()),
        ];
        tabs(ui, look, take_top(&mut form, KEY_HEIGHT), &mut self.part, &parts);
        self.fields(ui, look, form, archive, outside);
        let meet = || archive.meet(self.meet?);
        if self.drawn_for != Some((archive.version, look.language)) && !self.sample.is_drawing() {
            self.drawn_for = Some((archive.version, look.language));
            let export = Export::SampleCertificate(meet(), look.today.date(), archive.stationery());
            self.sample.draw(ui, paper, 0, move || export.render(words.without_breaks()).ok().map(Arc::new));
        }
        let request = if print.is_some_and(|print| print.clicked()) { meet() } else { None };
        self.sample.show(ui, look, paper.with_max_y(paper.bottom().min(paper.top() + 0.72 * paper.width())));
        request
            .map(|meet| PageRequest::Export(Export::Meet(meet, archive.stationery()).into()))
            .or(is_closed.then_some(PageRequest::Close))
    }

    fn fields(&mut self, ui: &mut Ui, look: Look, mut rect: Rect, archive: &mut ArchiveCache, outside: &Outside) {
        let words = look.words;
        let stored = archive.contents.school.letterhead.clone();
        let mut typed = self
            .typed
            .take()
            .filter(|(version, _)| *version == archive.version)
            .map_or(stored.clone(), |(_, typed)| typed);
        let mut row = || take_top(&mut rect, FIELD_HEIGHT);
        match self.part {
            Part::School => {
                captioned_name(ui, look, row(), &mut typed.school, &words.school_name());
                captioned_name(ui, look, row(), &mut typed.issuer, &words.school_issuer());
                let kinds = [Numerals::Arabic, Numerals::Thai].map(|kind| (kind, kind.write("1 2 3")));
                captioned_choices(ui, look, row(), &words.school_numerals(), &mut typed.numerals, &kinds);
                self.serial(ui, look, row(), archive, outside);
            }
            Part::Signatories => {
                for (number, signatory) in (1..).zip(&mut typed.signatories) {
                    captioned_name(
                        ui,
                        look,
                        take_top(&mut rect, FIELD_HEIGHT - GAP / 2.0),
                        &mut signatory.name,
                        &words.school_signatory(number),
                    );
                    let name = words.school_position(number);
                    words_field(ui, look, take_top(&mut rect, KEY_HEIGHT), &mut signatory.position, &name, &name);
                }
            }
            Part::Wording => {
                for (line, own) in CertificateLine::ALL.into_iter().zip(&mut typed.wording) {
                    let name = words.wording_name(line);
                    let place = captioned(ui, look, row(), &name);
                    words_field(ui, look, place, own, &name, &words.usual_wording(line));
                }
            }
            Part::Pictures => {
                for (picture, caption) in [
                    (PictureUse::Logo, words.school_logo()),
                    (PictureUse::Signature, words.documents_signature()),
                    (PictureUse::Background, words.school_background()),
                ] {
                    let row = captioned(ui, look, row(), &caption);
                    within(ui, &caption, row, |ui| self.picture(ui, look, row, picture, archive, outside));
                }
                let limits = words.school_picture_limits(MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS);
                within(ui, "limits", rect, |ui| paragraph(ui, limits, Type::Small, look.colours.muted));
            }
        }
        let mut tidy = typed.clone();
        let signatories = tidy.signatories.iter_mut().flat_map(|one| [&mut one.name, &mut one.position]);
        for text in signatories.chain([&mut tidy.school, &mut tidy.issuer]).chain(&mut tidy.wording) {
            *text = tidy_name(text);
        }
        if tidy != stored {
            archive.change_school(&outside.storage, vec![SchoolChange::Letterhead(tidy.into())]);
            ui.ctx().request_repaint();
        }
        self.typed = Some((archive.version, typed));
    }

    fn serial(&mut self, ui: &mut Ui, look: Look, rect: Rect, archive: &mut ArchiveCache, outside: &Outside) {
        let Some(event) = self.meet.and_then(|id| archive.contest(id)) else { return };
        let (id, stored) = (event.header.id, event.first_serial);
        let name = look.words.documents_first_serial();
        let place = captioned(ui, look, rect, &name);
        let mut serial = self.first_serial.unwrap_or(stored);
        number_field(ui, look, place.with_max_x(place.left() + width::LABEL), &mut serial, 0..=u16::MAX, &name);
        // One change is stored at a time, and the field keeps what is typed meanwhile.
        self.first_serial = archive.is_loading().then_some(serial);
        if serial != stored
            && !archive.is_loading()
            && archive.refusal.is_none()
            && let Some(meet) = archive.meet(id)
        {
            self.first_serial = Some(serial);
            archive.amend(&outside.storage, meet.ids(), vec![ContestChange::FirstSerial(serial)]);
        }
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
            archive.version += 1;
        }
    }
}
