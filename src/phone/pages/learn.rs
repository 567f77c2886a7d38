//! The welcome, Today and the path.

use super::animal;
use crate::course::{Lesson, units};
use crate::formats::MAX_PROFILE_BYTES;
use crate::homework::OwnHomework;
use crate::phone::Phone;
use crate::phone::blocks::{Control, Effect, PageBlock, PhoneIcon, PhoneView, Stone};
use crate::phone::press::{RunStart, Tap};
use crate::practice::{Today, TodayPart};
use crate::run::PupilHistory;
use crate::view::{Drawing, HomeworkView, PartView, StoneFace, StoneView, TodayView, Tone, TrailView};

fn part_row(view: &PartView) -> Control {
    let mut row = Control::new(Tap::Start(RunStart::Part(view.part.clone())), &view.name).detail(view.reason.clone());
    row.effect.take_if(|_| !view.is_open());
    row = row.icon(match view.part {
        TodayPart::Retest(..) => PhoneIcon::Redo,
        TodayPart::Facts(_) => PhoneIcon::Bulb,
        TodayPart::Lesson(_) => PhoneIcon::Flag,
        TodayPart::Mock(_) => PhoneIcon::Podium,
        TodayPart::Cure(_) => PhoneIcon::Pencil,
        TodayPart::Mix(_) => PhoneIcon::Dice,
        TodayPart::Daily => PhoneIcon::Sun,
    });
    if view.is_done { row.toned(Tone::Good) } else { row }
}

fn stone(view: StoneView, lesson: &Lesson) -> Stone {
    let control = Control::silent(Tap::Start(RunStart::Lesson(lesson.number)), view.spoken);
    let control = match view.face {
        StoneFace::Formula(maths) => Control { formula: Some(maths), ..control },
        StoneFace::Text(name) => Control { name, ..control },
        StoneFace::Clock(name) => Control { name, ..control }.icon(PhoneIcon::Clock),
        StoneFace::Creature(creature) => control.picture(&creature),
    };
    Stone {
        control: if view.is_next { control.main() } else { control },
        title: view.title,
        stars: view.stars.map_or(0, |stars| stars as u8),
        crown: view.is_mastered.then(|| (&Drawing::named("crown")).into()),
    }
}

impl Phone {
    pub(super) fn welcome_page(&self) -> PhoneView {
        let words = self.words();
        let ways = vec![
            Control::new(Tap::BeginThePath, words.welcome_new())
                .detail(words.welcome_new_detail())
                .icon(PhoneIcon::Flag)
                .main(),
            Control::new(Tap::Start(RunStart::Placement), words.welcome_played())
                .detail(words.welcome_played_detail())
                .icon(PhoneIcon::Podium),
            Control::new(Tap::OpenPasteLink, words.homework_paste()).icon(PhoneIcon::Book),
            Control::doing(Effect::OpenFile(MAX_PROFILE_BYTES), words.phone_import()).icon(PhoneIcon::Save),
            Control::new(Tap::Back, words.welcome_look_around()).quiet(),
        ];
        let blocks =
            vec![PageBlock::Title(words.welcome_picture()), self.animals(String::new()), PageBlock::Rows(ways)];
        PhoneView::new("Lekreo".to_owned(), blocks, Vec::new())
    }

    pub(super) fn today_view(&self, history: &PupilHistory) -> TodayView {
        let game = self.pupils.settings().practice.level.game();
        TodayView::of(
            &Today::plan(&history.review, &history.progress, game, self.today()),
            &history.progress,
            self.words(),
        )
    }

    pub(super) fn today_page(&self, history: &PupilHistory) -> PhoneView {
        let words = self.words();
        let today = self.today_view(history);
        let homework_row = |own: OwnHomework| {
            let view = HomeworkView::of(&own, self.today(), words);
            let (is_done, is_past) = (own.is_done(), own.homework.due < self.date.date());
            let count = format!("{}/{}", own.attempts.len(), own.homework.count());
            let row = Control::new(Tap::OpenHomework(own.homework), view.title).detail(view.terms).aside(count);
            let row = match (is_done, is_past) {
                (true, _) => row.toned(Tone::Good),
                (false, true) => Control { tone: Some(Tone::Warning), ..row.icon(PhoneIcon::Clock) },
                (false, false) => row.icon(PhoneIcon::Book),
            };
            // Until it is due, its result may not have been sent.
            (is_done && is_past, row)
        };
        let listed = OwnHomework::listed(&history.review, self.today());
        let (done, to_do): (Vec<_>, Vec<_>) = listed.into_iter().map(homework_row).partition(|(is_over, _)| *is_over);
        let mut blocks = Vec::new();
        if !to_do.is_empty() {
            blocks.extend([
                PageBlock::Heading(words.homework()),
                PageBlock::Rows(to_do.into_iter().map(|(_, row)| row).collect()),
            ]);
        }
        let mut more = vec![self.measure_row(&today.measure)];
        more.extend(done.into_iter().map(|(_, row)| row));
        more.push(Control::new(Tap::OpenPasteLink, words.homework_paste()).icon(PhoneIcon::Book).quiet());
        if !self.is_installed {
            more.push(Control::new(Tap::OpenInstalling, words.phone_install()).icon(PhoneIcon::Phone).quiet());
        }
        blocks.extend([
            PageBlock::Heading(today.title),
            PageBlock::Rows(today.parts.iter().map(part_row).collect()),
            PageBlock::Rows(more),
        ]);
        let start = Control::new(Tap::Start(RunStart::Today), today.start).main();
        PhoneView::new(self.pupils.profile().name(words), blocks, vec![start])
    }

    pub(super) fn path_page(&self, history: &PupilHistory) -> PhoneView {
        let words = self.words();
        let last = units().len().saturating_sub(1);
        let shown = self.unit.unwrap_or(history.progress.next().map_or(last, Lesson::unit_index)).min(last);
        let Some(trail) = TrailView::of_unit(shown, &history.progress, words) else { return PhoneView::default() };
        let turn = |unit: Option<usize>, icon| {
            let stage = unit.and_then(|unit| trail.stages.get(unit));
            let name = stage.unwrap_or(&trail.stages[shown]).name.clone();
            Control::silent(Tap::Unit(unit.unwrap_or(shown)), name).icon(icon).enabled(stage.is_some())
        };
        let stage = &trail.stages[shown];
        let turns = vec![
            turn(shown.checked_sub(1), PhoneIcon::Left),
            Control::shown(words.phone_stars_of(stage.stars, stage.most_stars)),
            turn(Some(shown + 1), PhoneIcon::Right),
        ];
        let blocks = vec![
            PageBlock::Choices { name: String::new(), controls: turns },
            PageBlock::Trail {
                landscape: (&trail.landscape).into(),
                animal: (&animal(&self.pupils.profile())).into(),
                stones: trail
                    .stones
                    .into_iter()
                    .zip(&units()[shown].lessons)
                    .map(|(view, lesson)| stone(view, lesson))
                    .collect(),
            },
            PageBlock::Rows(vec![
                Control::new(Tap::Start(RunStart::Placement), words.course_placement()).icon(PhoneIcon::Podium),
            ]),
        ];
        let mut view = PhoneView::new(trail.title, blocks, Vec::new());
        view.bar.detail = trail.place;
        view
    }
}
