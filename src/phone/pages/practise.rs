//! The ways to practise, and the options of free practice.

use crate::games::{Game, GamePage, Level};
use crate::phone::Phone;
use crate::phone::blocks::{Control, PageBlock, PhoneIcon, PhoneView};
use crate::phone::press::{RunStart, Tap};
use crate::practice::{Options, Outlook, Targets};
use crate::run::PupilHistory;
use crate::run::trainings::{DrawnQuestions, Emblem, OFFERS, TrainingOffer, drills};

impl Phone {
    pub(super) fn practise_page(&self, history: &PupilHistory) -> PhoneView {
        let words = self.words();
        let options = self.pupils.settings().practice;
        let game = options.level.game();
        let start = |start, name| Control::new(Tap::Start(start), name);
        let brief = if DrawnQuestions::keeps_to_lessons(&options, &history.progress) {
            words.free_only_taught()
        } else {
            words.options_in_brief(&options)
        };
        let outlook = Outlook::of(&history.review, game, self.today());
        let offered = |(place, offer): (usize, &TrainingOffer)| {
            let icon = if offer.emblem == Emblem::Clock { PhoneIcon::Clock } else { PhoneIcon::Podium };
            let detail = (offer.status)(&outlook, words).unwrap_or_else(|| (offer.detail)(words));
            start(RunStart::Offer(place), (offer.title)(words)).detail(detail).icon(icon)
        };
        let mut ways = vec![
            start(RunStart::Free, words.free_title()).detail(brief).icon(PhoneIcon::Pencil).main(),
            Control::new(Tap::OpenOptions, words.home_options()).icon(PhoneIcon::Sliders),
        ];
        ways.extend(OFFERS.iter().enumerate().map(offered));
        ways.push(start(RunStart::Facts, words.section_facts()).icon(PhoneIcon::Bulb));
        ways.push(Control::new(Tap::OpenCheck, words.section_check()).icon(PhoneIcon::Tick));
        let drills = drills(game, words).into_iter().enumerate();
        let drills = drills.map(|(place, ([name, detail], _))| start(RunStart::Drill(place), name).detail(detail));
        // The others have a board of their own.
        let games = Game::others().filter(|game| game.definition().page == GamePage::Lobby);
        let games = games.map(|game| {
            start(RunStart::Classic(game), words.game(game)).detail(words.task(game)).icon(PhoneIcon::Dice)
        });
        let levels = Level::ALL.map(|level| (level, words.game(level.game())));
        let blocks = vec![
            PageBlock::choices(String::new(), levels, options.level, |level| {
                Tap::Options(Options { level, ..options })
            }),
            PageBlock::Rows(ways),
            PageBlock::Heading(words.drills_title()),
            PageBlock::Rows(drills.collect()),
            PageBlock::Heading(words.nav_games()),
            PageBlock::Rows(games.collect()),
        ];
        let mut view = PhoneView::new(words.nav_practise(), blocks, Vec::new());
        view.bar.detail = words.game_and_band(game);
        view
    }

    pub(super) fn options_page(&self) -> PhoneView {
        let words = self.words();
        let own = self.pupils.settings().practice;
        let set = Tap::Options;
        let kinds = [(Targets::Solvable, words.home_solvable()), (Targets::Contest, words.home_contest())];
        let shown = [(true, words.home_shown()), (false, words.home_hidden())];
        let blocks = vec![
            PageBlock::choices(words.home_digits(), words.digit_counts(), own.digits, |digits| {
                set(Options { digits, ..own })
            }),
            PageBlock::choices(words.home_time(), words.limits(), own.limit_seconds, |limit_seconds| {
                set(Options { limit_seconds, ..own })
            }),
            PageBlock::choices(words.home_length(), words.run_lengths(), own.length, |length| {
                set(Options { length, ..own })
            }),
            PageBlock::choices(words.band_title(), words.bands(), own.band, |band| set(Options { band, ..own })),
            PageBlock::choices(words.home_targets(), kinds, own.targets, |targets| set(Options { targets, ..own })),
            PageBlock::choices(words.home_live_value(), shown, own.live_value, |live_value| {
                set(Options { live_value, ..own })
            }),
            PageBlock::choices(words.race_against(), words.opponents(), own.opponent, |opponent| {
                set(Options { opponent, ..own })
            }),
        ];
        PhoneView::new(
            words.home_options(),
            blocks,
            vec![Control::new(Tap::Start(RunStart::Free), words.home_play()).main()],
        )
    }
}
