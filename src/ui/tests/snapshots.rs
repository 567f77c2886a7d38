//! Every screen in both languages, against its picture. The harness also fails on a character that the fonts lack.

use egui::{Key, Modifiers, Vec2, vec2};

use super::tour::{FULL_HD, Tour, assert_fits, tour};
use crate::coach::tests::{LEVEL_3, attempt_at};
use crate::coach::{Attempt, RunId, Source};
use crate::course::{Lesson, Outfit};
use crate::formats::Animal;
use crate::games::Game;
use crate::store::tests::Journal;

const DESK_SIZES: [Vec2; 2] = [vec2(1024.0, 768.0), vec2(3840.0, 2160.0)];

impl Tour {
    fn begin(&mut self) {
        self.click(&[self.words.welcome_look_around(), self.words.nav_practise()]);
    }

    pub fn fill(&mut self, field: String, text: &str) {
        self.click(&[field]);
        self.window.press_with(Modifiers::COMMAND, Key::A);
        self.window.type_text(text);
    }

    /// From the page of questions.
    fn play_own_question(&mut self, question: &str) {
        self.fill(self.words.home_own_or_code(), question);
        self.window.press(Key::Enter);
        self.settle(0.6);
    }

    /// Sits through the draw.
    fn await_clock(&mut self) {
        self.window.see(self.words.play_clock_label("").trim());
        self.settle(3.0);
    }

    fn press(&mut self, key: Key) {
        self.settle(0.6);
        self.window.press(key);
    }
}

#[test]
fn practice() {
    tour("practice", &[FULL_HD], |tour| {
        let words = tour.words;
        tour.begin();
        tour.visit("practise", &[words.home_options(), words.home_play(), words.drill_get_near()]);
        tour.visit(
            "practise-options",
            &[words.home_play(), words.home_no_limit(), words.home_hidden(), words.band_hard()],
        );
        tour.await_clock();
        tour.visit("round", &[words.hints_first(), words.play_hand_in(), words.operator_power(), words.key_close()]);
        tour.visit("round-hint", &[words.play_pause(), words.hints_next(), words.play_give_up()]);
        tour.visit("round-paused", &[words.play_resume(), words.play_end_run()]);
        tour.click(&[words.play_give_up()]);
        tour.visit("result-given-up", &[words.other_ways(), words.result_next()]);
        tour.visit("result-other-ways", &[words.play_end_run()]);
        tour.look("summary", &[words.go_back(), words.summary_again()]);
    });
}

#[test]
fn the_course() {
    tour("course", &[FULL_HD], |tour| {
        let words = tour.words;
        tour.visit(
            "welcome",
            &[words.welcome_new(), words.welcome_played(), words.welcome_teacher(), Animal::Frog.name(words)],
        );
        tour.click(&[words.idea_move(), words.idea_move()]);
        tour.illustrate("lesson");
        tour.click(&[words.idea_skip()]);
        tour.look("lesson-example", &[words.operator_add()]);
        tour.window.follow_the_pointer(words);
        tour.look("lesson-result", &[words.result_next()]);
        for question in 0..4 {
            tour.press(Key::Enter);
            if question == 0 {
                tour.look("lesson-shape", &[words.hints_first(), words.operator_add()]);
            }
            tour.window.solve_on_tiles(words);
            tour.settle(1.0);
        }
        tour.press(Key::Enter);
        tour.visit("lesson-end", &[words.go_back(), words.course_next(), words.summary_again()]);
        tour.illustrate("home");
        let tabs =
            [words.nav_learn(), words.nav_practise(), words.nav_games(), words.nav_progress(), words.nav_teacher()];
        assert_fits(&mut tour.window, &tabs);
        tour.click(&[words.profile_button(words.profile_first())]);
        tour.visit(
            "players",
            &[words.go_back(), words.profile_manage(), Animal::Pig.name(words), words.outfit(Outfit::Bow)],
        );
        tour.click(&[words.course_stone(words.lesson(Lesson::named("add-three")), 0), words.idea_skip()]);
        tour.window.follow_the_pointer(words);
        tour.press(Key::Enter);
        tour.settle(1.0);
        let first = tour.window.see(&words.play_question_label(""));
        let digits = Vec::from_iter(first.chars().filter(char::is_ascii_digit));
        tour.window.type_text(&format!("{}+{}", digits[0], digits[1]));
        tour.look("lesson-state", &["0".to_owned(), words.key_undo()]);
        tour.press(Key::Escape);
        let sums = Lesson::named("sum-of-squares");
        tour.click(&[format!("{}: {}", words.course_unit(sums.unit_index() + 1), words.unit(sums.unit()))]);
        tour.visit("home-sums", &[words.course_stone(words.lesson(sums), 0)]);
        tour.click(&[words.idea_move(), words.idea_move(), words.idea_move()]);
        tour.visit("lesson-terms", &[words.idea_skip(), words.idea_move()]);
        tour.settle(3.0);
        tour.window.type_text("s1");
        tour.look("lesson-sum", &[]);
        tour.window.follow_the_pointer(words);
        tour.press(Key::Enter);
        tour.settle(3.0);
        tour.window.type_text("h");
        tour.look("lesson-hint", &[]);
    });
}

#[test]
fn level_3() {
    tour("level-3", &[FULL_HD], |tour| {
        let words = tour.words;
        tour.begin();
        tour.click(&[words.game(Game::Level3)]);
        tour.play_own_question("2 9 7 2 9 = 946");
        tour.window.type_text("s2");
        tour.window.press(Key::ArrowRight);
        tour.window.type_text("9");
        tour.look("round-summand", &[words.key_summand("i×i")]);
        tour.window.press(Key::ArrowRight);
        tour.window.type_text("i*i");
        tour.illustrate("round");
        tour.window.press(Key::Enter);
        tour.look("round-foul", &[words.play_hand_in()]);
        tour.settle(30.0);
        tour.look("result-time-up", &[words.result_keep_trying(), words.result_reveal()]);
    });
}

#[test]
fn check_rules_and_settings() {
    tour("reference", &[FULL_HD], |tour| {
        let words = tour.words;
        tour.begin();
        tour.click(&[words.section_check()]);
        tour.look("check-empty", &[words.check_question(), words.check_answer()]);
        tour.fill(words.check_question(), "1234=50");
        tour.fill(words.check_answer(), "12*4+3");
        tour.visit("check-foul", &[words.section_rules()]);
        tour.visit("rules-1", &[words.game(Game::Level2)]);
        tour.visit("rules-2", &[words.game(Game::Level3)]);
        tour.visit("rules-3", &[words.settings_button()]);
        tour.visit("settings", &[words.settings_keys(), words.settings_motion_reduced()]);
        tour.window.see(&words.keys_everywhere());
        tour.look("shortcuts", &[]);
    });
}

#[test]
fn review() {
    tour("review", &[FULL_HD], |tour| {
        let words = tour.words;
        tour.begin();
        tour.click(&[words.nav_progress()]);
        tour.visit("progress-empty", &[words.nav_practise(), words.start()]);
        for (question, answer) in [("1 2 3 4 = 50", "(3+4)^2-1"), ("9 8 7 6 = 54", "9*6*(8-7)")] {
            tour.play_own_question(question);
            tour.window.enter(answer);
            tour.window.await_control(&words.go_back());
            if answer.starts_with('9') {
                tour.look("result-exact", &[words.go_back()]);
            }
            tour.click(&[words.go_back()]);
        }
        tour.click(&[words.nav_progress()]);
        tour.visit("progress", &[words.section_history(), words.fastmath()]);
        tour.look(
            "history",
            &[words.section_profiles(), words.filter_technique(), words.filter_starred(), words.export()],
        );
        tour.click(&[words.attempt_open("1 2 3 4 -> 50")]);
        tour.look("attempt", &[words.attempt_again(), words.attempt_star()]);
        tour.press(Key::Escape);
        tour.click(&[words.section_profiles()]);
        tour.look("profiles", &[words.profile_add(), words.profile_import()]);
    });
}

/// A mock contest of the day before, in which every sum was missed.
fn store_a_mock(tour: &Tour) {
    let mut journal = Journal::new(&tour.folder);
    let questions = LEVEL_3[0][..30].iter().chain(&LEVEL_3[1][..20]);
    for (id, dealt) in (0..).zip(questions) {
        let right = dealt.lead.as_ref().unwrap().solution().answer();
        let answer = (!right.contains("sum")).then(|| if id % 20 == 3 { right + "*11" } else { right });
        journal.add(Attempt { source: Source::Mock(RunId(1)), ..attempt_at(dealt, answer, id, 316) }).unwrap();
    }
}

#[test]
fn from_a_mock_to_its_cure() {
    tour("cure", &[FULL_HD], |tour| {
        let words = tour.words;
        store_a_mock(tour);
        tour.begin();
        tour.click(&[words.game(Game::Level3), words.nav_progress()]);
        for (name, control) in
            [("progress-causes", words.contest_date_set()), ("progress-date", words.contest_date_keep())]
        {
            tour.look(name, &[control.clone(), words.start()]);
            // Tab has gone through the plots.
            (0..8).for_each(|_| tour.press(Key::PageUp));
            tour.settle(1.0);
            tour.click(&[control]);
        }
        tour.click(&[words.nav_learn()]);
        tour.visit("home-contestant", &[words.nav_practise(), words.start()]);
        tour.click(&[words.mock_title()]);
        let mock = tour.window.see(&words.mock_open("")[..12]);
        tour.click(&[mock]);
        tour.illustrate("review");
        tour.click(&[words.cure_title(words.cause_sum())]);
        tour.look("cure-fact", &[words.quiz_got_it()]);
        tour.press(Key::Escape);
        tour.click(&[words.home_options(), words.rival_tiger(), words.home_play()]);
        tour.await_clock();
        tour.visit("race-round", &[words.play_give_up()]);
        tour.visit("race-result", &[words.play_end_run()]);
        tour.click(&[words.go_back(), words.home_options(), words.drill_later_start()]);
        tour.settle(3.0);
        tour.look("drill", &[]);
    });
}

#[test]
fn coach() {
    tour("coach", &[FULL_HD], |tour| {
        let words = tour.words;
        tour.begin();
        tour.click(&[words.mock_title()]);
        tour.look("mock-start", &[]);
        tour.press(Key::Enter);
        tour.await_clock();
        tour.visit("mock-round", &[words.play_skip(), words.play_hand_in()]);
        tour.click(&[words.play_end_run(), words.play_really_stop()]);
        tour.visit("mock-summary", &[words.go_back()]);
        tour.click(&[words.section_explorer(), words.game(Game::Level3)]);
        tour.visit("explorer", &[words.nav_learn(), words.explorer_draw()]);
        tour.click(&[words.section_facts(), words.section_sums()]);
        tour.visit("sums", &[words.section_facts(), words.sums_save()]);
        tour.visit("facts", &[words.facts_learn(3)]);
        tour.visit("fact-new", &[words.quiz_got_it(), words.go_back()]);
        tour.visit("fact-asked", &[words.quiz_pass(), "0".to_owned()]);
        tour.look("fact-missed", &[words.quiz_got_it()]);
        super::facts::answer_all(&mut tour.window, words);
        tour.visit("facts-result", &[words.go_back(), words.quiz_questions()]);
        tour.look("facts-learnt", &[words.facts_learn(3)]);
        tour.click(&[words.game(Game::Level1), words.facts_tables()]);
        tour.look("facts-tables", &[]);
    });
}

#[test]
fn digit_splitting() {
    tour("splitting", &[FULL_HD], |tour| {
        let words = tour.words;
        tour.begin();
        tour.click(&[words.nav_games()]);
        tour.visit(
            "games",
            &[
                words.games_options(words.game(Game::Split)),
                words.games_play(words.game(Game::TwentyFour)),
                words.games_play(words.game(Game::Sequence)),
            ],
        );
        tour.visit("split-campaign", &[words.campaign_play(1), words.section_proof(), words.section_free_play()]);
        let controls =
            [words.play_give_up(), words.tile_name(1), words.tile_join(), words.split_action(), words.operator_add()];
        tour.visit("split-round", &controls);
        tour.visit("split-result", &[words.go_back(), words.split_next(), words.playback_play()]);
        tour.click(&[words.section_free_play()]);
        tour.visit("split-free-play", &[words.section_proof(), words.home_project(), words.free_watch()]);
        tour.visit("split-proof", &[words.section_how_to_play(), words.proof_loop(), words.playback_last()]);
        tour.look("split-rules", &[]);
    });
}

#[test]
fn classics() {
    tour("classics", &[], |tour| {
        let words = tour.words;
        let mut checked = tour.words.other_games();
        tour.begin();
        let games =
            [("24", Game::TwentyFour), ("countdown", Game::Countdown), ("fours", Game::Fours), ("1-9", Game::Sequence)];
        for (name, game) in games {
            tour.click(&[
                words.nav_games(),
                words.nav_games(),
                words.games_options(words.game(game)),
                words.section_how_to_play(),
            ]);
            tour.visit(
                &format!("{name}-rules"),
                &[words.section_game(), words.games_all(), words.section_how_to_play()],
            );
            let play = if game == Game::Fours { words.fours_make(0) } else { words.home_play() };
            tour.visit(&format!("{name}-lobby"), &[play]);
            tour.await_clock();
            let controls = [words.play_give_up(), words.play_hand_in(), words.operator_divide(), words.hints_first()];
            tour.visit(&format!("{name}-round"), &controls);
            tour.window.see(&words.verdict_no_answer());
            tour.look(&format!("{name}-result"), &[]);
            tour.press(Key::Escape);
            tour.click(&[
                words.nav_practise(),
                words.section_check(),
                std::mem::replace(&mut checked, words.game(game)),
                words.game(game),
            ]);
            let crate::games::Example { question, answer } = game.definition().example;
            tour.fill(words.check_question(), question);
            tour.fill(words.check_answer(), answer);
            tour.window.see(&words.verdict_exact());
        }
    });
}

#[test]
fn classroom() {
    tour("classroom", &[FULL_HD], |tour| {
        let words = tour.words;
        tour.begin();
        tour.click(&[words.nav_teacher()]);
        tour.visit("teacher-today-empty", &[words.section_contests(), words.fours_project()]);
        tour.visit("contests-empty", &[words.place_library(), words.contest_new()]);
        tour.visit("teacher-lessons", &[words.section_sets(), words.give()]);
        tour.look("set-new", &[words.set_generate()]);
        tour.window.paste("1 2 3 4 = 50\n9 8 7 6 = 54\n1 2 x = 3");
        tour.visit("import", &[words.import_leave_out_bad(1)]);
        tour.click(&[words.import_add(2)]);
        tour.visit("set", &[words.section_contests(), words.give()]);
        tour.click(&[words.contest_new()]);
        tour.visit("contest-setup", &[words.setup_change_rules(), words.setup_begin()]);
        tour.click(&[words.setup_from_set(), words.set_default_name()]);
        tour.visit("contest-rules", &[words.setup_begin()]);
        tour.look("entrants-empty", &[words.desk_stage()]);
        tour.window.paste("Pupil 1\nPupil 2");
        tour.click(&[words.import_add(2), words.pupils_done()]);
        tour.desktop.connect(&[0.0, 1_000.0]);
        tour.window.see("9*6*(8-7)=54");
        tour.desktop.connect(&[0.0]);
        for _ in 0..2 {
            tour.window.play_question(words);
        }
        tour.click(&[words.desk_marking()]);
        tour.window.type_text(" x x");
        tour.click(&[words.desk_leave()]);
        tour.look("contests", &[words.contest_new()]);
    });
}

#[test]
fn desk_and_stage() {
    tour("desk", &DESK_SIZES, |tour| {
        let words = tour.words;
        tour.begin();
        tour.window.set_up_contest(words, "1 2 3 4 5 = 500", "Pupil 1\nนักเรียน 2");
        tour.visit("desk-stage", &[words.display_full_screen()]);
        tour.look("stage-waiting", &[words.tool_leave()]);
        tour.window.play_question(words);
        tour.look("stage-bell", &[words.tool_leave(), words.tool_more(), words.forward_finish()]);
        tour.click(&[words.tool_reveal()]);
        tour.window.await_control(&words.hint_first_step());
        tour.look("stage-hint", &[]);
        for _ in 0..12 {
            if tour.window.control(&words.forward_finish()).is_none() {
                tour.press(Key::Space);
            }
        }
        tour.look("stage-answer", &[words.forward_finish()]);
        tour.press(Key::Escape);
        tour.click(&[words.desk_marking()]);
        tour.window.type_text(" x");
        tour.visit("desk-marking", &[words.desk_entrants()]);
        tour.visit("desk-entrants", &[words.desk_standings()]);
        tour.visit("desk-standings", &[words.desk_questions()]);
        tour.visit("desk-questions", &[words.correct_open()]);
        tour.visit("desk-correction", &[words.desk_stage(), words.pupil_save()]);
        tour.click(&[words.display_full_screen()]);
        tour.press(Key::L);
        tour.press(Key::Space);
        tour.look("stage-podium", &[]);
        tour.press(Key::Space);
        tour.look("stage-standings", &[]);
    });
}

#[test]
fn a_term() {
    tour("term", &[FULL_HD], |tour| {
        let words = tour.words;
        tour.click(&[words.welcome_teacher(), words.teacher_change()]);
        tour.visit("warm-up", &[words.go_back(), words.fours_project()]);
        tour.click(&[words.place_library(), words.section_sets()]);
        tour.window.await_control(&words.set_generate());
        tour.window.paste(
            &(0..50)
                .map(|index| format!("{} 3 7 {} = {}\n", 2 + index % 7, 1 + index % 9, 12 + index))
                .collect::<String>(),
        );
        tour.click(&[words.import_add(50)]);
        let test = words.paper_default_title();
        tour.fill(words.set_name(), &test);
        tour.click(&[words.section_classes()]);
        tour.look("classes-empty", &[words.import_file()]);
        tour.desktop.choose(&[std::path::Path::new("tests/cases/lists/whole-school.xlsx")]);
        tour.click(&[words.import_file()]);
        tour.visit("classes-import", &[words.import_add(600)]);
        tour.visit("classes", &[words.pin_not_now(), words.give()]);
        tour.click(&[words.class_add_pupil()]);
        tour.visit("pupil", &[words.cancel()]);
        for misses in
            [["3 7 12", "1-9 22 40", "0", "n", "=31", "5 6 18-30"], ["7", "2 4 6 8", "1 2", "9 10", "=36", "3-28"]]
        {
            tour.desktop.choose(&[&tour.folder.join("worksheet.pdf")]);
            tour.click(&[words.give(), test.clone()]);
            tour.visit("give", &[words.give_print()]);
            tour.window.see(&words.preview_picture());
            tour.visit("preview", &[words.preview_save(), words.cancel()]);
            tour.click(&[words.dismiss()]);
            tour.window.await_control(&words.grid_absent());
            misses.into_iter().for_each(|line| tour.window.enter(line));
            if misses[0] == "7" {
                tour.illustrate("teacher-grid");
                tour.click(&[words.grid_swap()]);
                tour.look("stage-answer-key", &[]);
                (0..2).for_each(|_| tour.press(Key::Escape));
            }
            tour.click(&[words.correct_open()]);
            tour.fill(words.setup_title(), &words.part_round(if misses[0] == "7" { 2 } else { 1 }));
            tour.click(&[words.pupil_save(), words.desk_leave()]);
        }
        tour.click(&[words.class_gradebook()]);
        tour.illustrate("teacher-gradebook");
        tour.click(&[words.class_topics()]);
        tour.illustrate("teacher-topics");
        let school = crate::store::Archive::new(&tour.folder).read().school;
        tour.click(&[school.pupils_on(&school.rosters()[0])[1].1.name.clone()]);
        tour.visit("pupil-page", &[words.place_today(), words.report_title()]);
        tour.visit("teacher-today", &[words.pin(), words.fours_project()]);
        tour.look("pin", &[words.pupil_save()]);
    });
}

#[test]
fn a_long_name_stays_inside_the_desk() {
    tour("long-name", &DESK_SIZES, |tour| {
        let words = tour.words;
        tour.begin();
        tour.window.set_up_contest(words, "1 2 3 4 = 50", &format!("{}\nBo", "ชื่อยาวมาก".repeat(10)));
        tour.window.play_question(words);
        for tab in [
            words.desk_entrants(),
            words.desk_stage(),
            words.desk_marking(),
            words.desk_standings(),
            words.desk_questions(),
        ] {
            tour.click(std::slice::from_ref(&tab));
            assert_fits(&mut tour.window, &[tab]);
        }
    });
}

#[test]
fn the_pupils_guide() {
    tour("pupils-guide", &[], |tour| {
        let words = tour.words;
        tour.begin();
        tour.play_own_question("5 9 2 5 = 12");
        tour.click(&[words.building_steps(), words.hints_first(), words.hints_next()]);
        tour.window.type_text("9-5 ");
        tour.illustrate("pupil-round");
        tour.window.type_text("5-2 3*4 ");
        tour.settle(1.0);
        tour.illustrate("pupil-result");
    });
}

#[test]
fn the_teachers_guide() {
    tour("teachers-guide", &[], |tour| {
        let words = tour.words;
        tour.begin();
        tour.click(&[
            words.nav_games(),
            words.games_options(words.game(Game::TwentyFour)),
            words.home_project(),
            words.lobby_first_to_call(3),
        ]);
        tour.click(&[words.forward_start()]);
        tour.await_clock();
        tour.settle(2.5);
        for (team, ruling) in [(Key::Num2, words.call_wrong()), (Key::Num1, words.call_right())] {
            tour.press(team);
            tour.click(&[ruling]);
        }
        tour.illustrate("teacher-call");
        (0..2).for_each(|_| tour.press(Key::Escape));

        let pupil = if words.nav_games().is_ascii() { "Pupil" } else { "นักเรียนคนที่" };
        let pupils: Vec<String> = (1..=6).map(|number| format!("{pupil} {number}")).collect();
        tour.window.set_up_contest(words, "8 7 4 6 = 20\n2 6 4 7 = 59", &pupils.join("\n"));
        tour.click(&[words.display_full_screen(), words.forward_start()]);
        tour.await_clock();
        tour.settle(5.5);
        tour.illustrate("teacher-stage");
        tour.settle(30.0);
        tour.press(Key::Escape);
        tour.click(&[words.desk_marking()]);
        tour.window.type_text(" ");
        for answer in ["(7+6-8)*4", "21", "x8+7+6"] {
            tour.window.enter(answer);
            tour.settle(0.6);
        }
        tour.illustrate("teacher-marking");
    });
}

#[test]
fn a_projected_lesson() {
    tour("projected-lesson", &[FULL_HD], |tour| {
        let words = tour.words;
        tour.begin();
        let lesson = Lesson::named("divide");
        tour.click(&[words.nav_teacher(), words.place_library(), words.unit(lesson.unit()), words.fours_project()]);
        tour.click(&[words.idea_move()]);
        tour.look("stage-idea", &[words.idea_move()]);
        for _ in 2..lesson.frames().count() {
            tour.click(&[words.idea_move()]);
        }
        tour.click(&[words.stage_example()]);
        tour.window.await_the_stages_draw(words);
        tour.click(&[words.forward_show_how(), words.tool_next()]);
        tour.window.await_the_stages_draw(words);
        tour.window.see(&words.stage_fill_in());
        tour.visit("stage-together", &[words.tool_answer()]);
        tour.look("stage-keypad", &[words.operator_divide(), words.play_hand_in()]);
    });
}
