//! A piece of homework, and the page that takes its link.

use crate::homework::{Homework, OwnHomework};
use crate::phone::Phone;
use crate::phone::blocks::{Control, Effect, PageBlock, PhoneView};
use crate::phone::press::{FormField, RunStart, Tap};
use crate::run::PupilHistory;
use crate::view::{Drawing, HomeworkView, Remark, Tone};

impl Phone {
    pub(super) fn paste_page(&self) -> PhoneView {
        let words = self.words();
        let field = self.field(FormField::Link, words.homework_paste_detail(), "");
        PhoneView::new(
            words.homework_paste(),
            vec![field],
            vec![Control::new(Tap::FollowLink, words.contest_open()).main()],
        )
    }

    pub(super) fn homework_page(&self, homework: &Homework, is_changing: bool, history: &PupilHistory) -> PhoneView {
        let words = self.words();
        let own = OwnHomework::of(homework.clone(), &history.review);
        let view = HomeworkView::of(&own, self.today(), words);
        let mut blocks = vec![PageBlock::Title(view.title), PageBlock::Text(view.terms)];
        let mut buttons = Vec::new();
        match view.number.filter(|_| !is_changing) {
            None => {
                blocks.push(self.field(FormField::Number, view.asks_for_number, ""));
                blocks.extend((!is_changing).then_some(PageBlock::Text(view.standing)));
                let name = if is_changing { words.homework_save() } else { words.start() };
                buttons.push(Control::new(Tap::GiveNumber, name).main());
            }
            Some(number) => {
                blocks.insert(0, PageBlock::Mascot((&Drawing::owl()).into()));
                blocks.push(PageBlock::Remark(Remark::new(
                    if own.is_done() { Tone::Good } else { Tone::Time },
                    view.standing,
                )));
                let mut rows = vec![Control::new(Tap::ChangeNumber, number).aside(words.homework_change())];
                buttons.extend(
                    view.start.map(|name| Control::new(Tap::Start(RunStart::Homework(homework.clone())), name).main()),
                );
                let mut to_send = None;
                if let Some(result) = view.result {
                    let share = |name| Control::doing(Effect::Share(result.message.clone()), name);
                    if result.is_whole {
                        let copy = Control::doing(Effect::Copy(result.message.clone()), words.homework_copy_result());
                        buttons.extend([share(words.homework_send()).main(), copy]);
                        to_send = Some(PageBlock::ToSend { line: result.line, message: result.message });
                    } else {
                        rows.push(share(words.homework_send_part()));
                    }
                }
                blocks.push(PageBlock::Rows(rows));
                blocks.extend(to_send);
            }
        }
        // A sister may be in the same class, and open the same link.
        if self.pupils.all().len() > 1 {
            blocks.push(self.players(words.players_title()));
        } else if own.number.is_some() {
            blocks.push(PageBlock::Rows(vec![Control::new(Tap::OpenProfiles, words.phone_not_me()).quiet()]));
        }
        PhoneView::new(words.homework(), blocks, buttons)
    }
}
