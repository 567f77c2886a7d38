//! Who is playing, what they look like, and how their progress is kept.

use super::animal;
use crate::course::Outfit;
use crate::formats::{Animal, MAX_PROFILE_BYTES, Profile};
use crate::phone::Phone;
use crate::phone::blocks::{Control, Effect, PageBlock, PhoneIcon, PhoneView};
use crate::phone::press::{FormField, Tap};
use crate::run::PupilHistory;
use crate::view::Drawing;

impl Phone {
    pub(super) fn animals(&self, name: String) -> PageBlock {
        let own = self.pupils.profile().picture();
        let control = |animal: Animal| {
            Control::silent(Tap::Picture(animal), animal.name(self.words()))
                .picture(&Drawing::named(animal.id()))
                .chosen(animal == own)
        };
        PageBlock::Pictures { name, controls: Animal::ALL.map(control).into() }
    }

    pub(super) fn players(&self, name: String) -> PageBlock {
        let playing = self.pupils.profile().id;
        let control = |profile: &Profile| {
            Control::new(Tap::Switch(profile.id), profile.name(self.words()))
                .picture(&animal(profile))
                .chosen(profile.id == playing)
        };
        PageBlock::Pictures { name, controls: self.pupils.all().iter().map(control).collect() }
    }

    fn outfits(&self, stars: usize) -> PageBlock {
        let (words, profile) = (self.words(), self.pupils.profile());
        let control = |(outfit, needed): (Outfit, usize)| {
            let is_worn = profile.outfit == Some(outfit);
            let press = Tap::Wear((!is_worn).then_some(outfit));
            if stars >= needed || is_worn {
                return Control::silent(press, words.outfit(outfit))
                    .picture(&Drawing::named(outfit.id()))
                    .chosen(is_worn);
            }
            let locked = Control::silent(press, words.prize_locked(words.outfit(outfit), needed)).enabled(false);
            Control { name: words.phone_stars(needed), ..locked }.picture(&Drawing::named(outfit.id()).shadow())
        };
        PageBlock::Pictures { name: words.phone_outfits(), controls: Outfit::ALL.map(control).into() }
    }

    pub(super) fn profiles_page(&self, history: &PupilHistory) -> PhoneView {
        let words = self.words();
        let naming = vec![
            Control::new(Tap::Rename, words.phone_my_name()),
            Control::new(Tap::AddProfile, words.phone_add_player()),
        ];
        let mut files = vec![
            Control::new(Tap::Export, words.phone_export()).detail(words.phone_export_detail()).icon(PhoneIcon::Save),
            Control::doing(Effect::OpenFile(MAX_PROFILE_BYTES), words.phone_import()).icon(PhoneIcon::Book),
        ];
        if self.pupils.all().len() > 1 {
            files.push(Control::new(Tap::OpenRemoving, words.profile_remove()).icon(PhoneIcon::Cross).quiet());
        }
        let blocks = vec![
            self.players(String::new()),
            self.field(FormField::Name, words.phone_name(), ""),
            PageBlock::Choices { name: String::new(), controls: naming },
            self.animals(words.players_picture()),
            self.outfits(history.progress.all_stars()),
            PageBlock::Rows(files),
            PageBlock::Text(words.phone_about(env!("CARGO_PKG_VERSION"))),
        ];
        PhoneView::new(words.players_title(), blocks, Vec::new())
    }

    pub(super) fn removing_page(&self, history: &PupilHistory) -> PhoneView {
        let (words, profile) = (self.words(), self.pupils.profile());
        let blocks = vec![
            PageBlock::Mascot((&animal(&profile)).into()),
            PageBlock::Title(words.profile_remove_title(profile.name(words))),
            PageBlock::Text(words.phone_remove_detail(history.review.attempts.len())),
        ];
        let buttons = vec![
            Control::new(Tap::Back, words.profile_keep()).main(),
            Control::new(Tap::Remove, words.profile_remove_confirm()),
        ];
        PhoneView::new(words.players_title(), blocks, buttons)
    }

    pub(super) fn installing_page(&self) -> PhoneView {
        let words = self.words();
        let ways = [("Android", words.phone_install_android()), ("iPhone, iPad", words.phone_install_apple())];
        let rows = ways.map(|(name, how)| Control::shown(name).detail(how).icon(PhoneIcon::Phone));
        let blocks = vec![
            PageBlock::Mascot((&Drawing::owl()).into()),
            PageBlock::Text(words.phone_install_why()),
            PageBlock::Rows(rows.into()),
        ];
        PhoneView::new(words.phone_install(), blocks, Vec::new())
    }
}
