//! Who is playing, what they look like, and how their progress is kept.

use super::animal;
use crate::course::Outfit;
use crate::formats::{Animal, MAX_PROFILE_BYTES, Profile};
use crate::phone::Phone;
use crate::phone::blocks::{Block, Control, Effect, PhoneIcon, PhoneView};
use crate::phone::press::{FormField, Press};
use crate::run::PupilHistory;
use crate::view::Drawing;

impl Phone {
    pub(super) fn animals(&self, name: String) -> Block {
        let own = self.pupils.profile().picture();
        let control = |animal: Animal| {
            Control::silent(Press::Picture(animal), animal.name(self.words()))
                .picture(&Drawing::named(animal.id()))
                .chosen(animal == own)
        };
        Block::Pictures { name, controls: Animal::ALL.map(control).into() }
    }

    pub(super) fn players(&self, name: String) -> Block {
        let playing = self.pupils.profile().id;
        let control = |profile: &Profile| {
            Control::new(Press::Switch(profile.id), profile.name(self.words()))
                .picture(&animal(profile))
                .chosen(profile.id == playing)
        };
        Block::Pictures { name, controls: self.pupils.all().iter().map(control).collect() }
    }

    fn outfits(&self, stars: usize) -> Block {
        let (words, profile) = (self.words(), self.pupils.profile());
        let control = |(outfit, needed): (Outfit, usize)| {
            let is_worn = profile.outfit == Some(outfit);
            let press = Press::Wear((!is_worn).then_some(outfit));
            if stars >= needed || is_worn {
                return Control::silent(press, words.outfit(outfit))
                    .picture(&Drawing::named(outfit.id()))
                    .chosen(is_worn);
            }
            let locked = Control::silent(press, words.prize_locked(words.outfit(outfit), needed)).enabled(false);
            Control { name: words.phone_stars(needed), ..locked }.picture(&Drawing::named(outfit.id()).shadow())
        };
        Block::Pictures { name: words.phone_outfits(), controls: Outfit::ALL.map(control).into() }
    }

    pub(super) fn profiles_page(&self, history: &PupilHistory) -> PhoneView {
        let words = self.words();
        let naming = vec![
            Control::new(Press::Rename, words.phone_my_name()),
            Control::new(Press::AddProfile, words.phone_add_player()),
        ];
        let mut files = vec![
            Control::new(Press::Export, words.phone_export()).detail(words.phone_export_detail()).icon(PhoneIcon::Save),
            Control::doing(Effect::OpenFile(MAX_PROFILE_BYTES), words.phone_import()).icon(PhoneIcon::Book),
        ];
        if self.pupils.all().len() > 1 {
            files.push(Control::new(Press::OpenRemoving, words.profile_remove()).icon(PhoneIcon::Cross).quiet());
        }
        let blocks = vec![
            self.players(String::new()),
            self.field(FormField::Name, words.phone_name(), ""),
            Block::Choices { name: String::new(), controls: naming },
            self.animals(words.players_picture()),
            self.outfits(history.progress.all_stars()),
            Block::Rows(files),
            Block::Text(words.phone_about(env!("CARGO_PKG_VERSION"))),
        ];
        PhoneView::new(words.players_title(), blocks, Vec::new())
    }

    pub(super) fn removing_page(&self, history: &PupilHistory) -> PhoneView {
        let (words, profile) = (self.words(), self.pupils.profile());
        let blocks = vec![
            Block::Mascot((&animal(&profile)).into()),
            Block::Title(words.profile_remove_title(profile.name(words))),
            Block::Text(words.phone_remove_detail(history.review.attempts.len())),
        ];
        let buttons = vec![
            Control::new(Press::Back, words.profile_keep()).main(),
            Control::new(Press::Remove, words.profile_remove_confirm()),
        ];
        PhoneView::new(words.players_title(), blocks, buttons)
    }

    pub(super) fn installing_page(&self) -> PhoneView {
        let words = self.words();
        let ways = [("Android", words.phone_install_android()), ("iPhone, iPad", words.phone_install_apple())];
        let rows = ways.map(|(name, how)| Control::shown(name).detail(how).icon(PhoneIcon::Phone));
        let blocks = vec![
            Block::Mascot((&Drawing::owl()).into()),
            Block::Text(words.phone_install_why()),
            Block::Rows(rows.into()),
        ];
        PhoneView::new(words.phone_install(), blocks, Vec::new())
    }
}
