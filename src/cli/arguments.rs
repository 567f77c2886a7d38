//! The calls that `lekreo-cli` takes.

use std::path::PathBuf;

use clap::builder::TypedValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use jiff::civil::Date;

use crate::classroom::QuestionSet;
use crate::course::{Lesson, lessons};
use crate::games::Level;
use crate::games::{Game, Size};
use crate::homework::Site;
use crate::i18n::game_ids;
use crate::i18n::{Language, Words};
use crate::practice::SetCode;
use crate::solver::Band;

/// The words for help texts, which are needed before the arguments have been parsed.
pub fn help() -> Words {
    let arguments: Vec<String> = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned()).collect();
    let spaced = arguments.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    let named = spaced.or_else(|| arguments.iter().find_map(|argument| argument.strip_prefix("--lang=")));
    Words::plain(named.and_then(|name| Language::from_str(name, true).ok()).unwrap_or_else(Language::of_system))
}

pub fn parse_game(id: &str) -> Result<Game, String> {
    id.parse().map_err(|error| help().game_error(&error))
}

#[derive(Parser)]
#[command(name = "lekreo-cli", version, about = help().cli_about())]
pub struct Arguments {
    #[command(subcommand)]
    pub command: CliCommand,
    #[arg(long, global = true, ignore_case = true, hide_possible_values = true, help = help().cli_lang())]
    pub lang: Option<Language>,
    // The commands that do not read it take it so that one script can call both programs alike.
    #[arg(long, global = true, env = "LEKREO_DATA_DIR", help = help().cli_data_dir())]
    pub data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    #[command(about = help().cli_check())]
    Check {
        #[command(flatten)]
        input: QuestionSource,
        #[arg(allow_hyphen_values = true, required_unless_present = "file", help = help().cli_answer())]
        answer: Option<String>,
    },
    #[command(about = help().cli_solve())]
    Solve {
        #[command(flatten)]
        input: QuestionSource,
        #[arg(long, help = help().cli_ways())]
        ways: bool,
        #[arg(long, help = help().cli_routes())]
        routes: bool,
        #[arg(long, help = help().cli_rate())]
        rate: bool,
    },
    #[command(about = help().cli_review())]
    Review {
        #[arg(long, default_value_t = Game::DEFAULT, value_parser = parse_game, help = help().cli_game(game_ids()))]
        game: Game,
        #[arg(long, help = help().cli_review_json())]
        json: bool,
        #[arg(long, help = help().cli_file())]
        file: PathBuf,
    },
    #[command(about = help().cli_census())]
    Census {
        #[arg(long, default_value_t = Game::DEFAULT, value_parser = parse_game, help = help().cli_game(game_ids()))]
        game: Game,
        #[arg(long, default_value = "4", value_parser = sizes(), help = help().cli_size())]
        size: Size,
        #[arg(long, help = help().cli_out())]
        out: Option<PathBuf>,
    },
    #[command(about = help().cli_repertoire())]
    Repertoire {
        #[arg(long, default_value = "level3", value_parser = parse_level, help = help().window_game())]
        game: Level,
        #[arg(long, default_value = "5", value_parser = sizes(), help = help().cli_size())]
        size: Size,
        #[arg(long, help = help().cli_json())]
        json: bool,
        #[arg(long, conflicts_with_all = ["game", "size", "json"], help = help().cli_compute())]
        compute: bool,
    },
    #[command(about = help().cli_course())]
    Course {
        #[arg(long, help = help().cli_json())]
        json: bool,
        #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u16).range(..=QuestionSet::MAX_QUESTIONS as i64), help = help().cli_sample(QuestionSet::MAX_QUESTIONS))]
        sample: u16,
    },
    #[command(about = help().cli_roster())]
    Roster {
        #[arg(long, help = help().cli_json())]
        json: bool,
        #[arg(long, help = help().cli_windows_874())]
        windows_874: bool,
        #[arg(long, value_name = "FIRST", help = help().cli_roster_after())]
        after: Option<PathBuf>,
        #[arg(help = help().cli_roster_file())]
        file: PathBuf,
    },
    #[command(about = help().cli_sheet())]
    Sheet(SheetOrder),
    #[command(about = help().cli_gradebook())]
    Gradebook {
        #[arg(long, help = help().cli_gradebook_json())]
        json: bool,
        #[arg(long, help = help().cli_gradebook_class())]
        class: String,
    },
    #[command(about = help().cli_homework())]
    Homework(HomeworkOrder),
    #[command(about = help().cli_collect())]
    Collect {
        #[arg(help = help().cli_collect_file())]
        file: PathBuf,
    },
    #[command(about = help().cli_inspect())]
    Inspect {
        #[arg(long, help = help().cli_inspect_json())]
        json: bool,
    },
    #[command(about = help().cli_merge())]
    Merge {
        #[arg(long, help = help().cli_merge_bring_back())]
        bring_back: bool,
        #[arg(help = help().cli_merge_source())]
        source: PathBuf,
    },
}

#[derive(Args)]
pub struct SheetOrder {
    #[arg(long, default_value = "level3", value_parser = parse_level, help = help().window_game())]
    pub game: Level,
    #[arg(long, default_value_t = 20, value_parser = counts(), help = help().cli_count(QuestionSet::MAX_QUESTIONS))]
    pub count: u16,
    #[arg(long, value_parser = sizes(), help = help().cli_sheet_size())]
    pub size: Option<Size>,
    #[arg(long, help = help().cli_any_target())]
    pub any_target: bool,
    #[arg(long, ignore_case = true, hide_possible_values = true, help = help().cli_difficulty())]
    pub difficulty: Option<Band>,
    #[arg(long, value_parser = parse_code, conflicts_with_all = ["game", "count", "size", "any_target", "difficulty"], help = help().cli_code())]
    pub code: Option<SetCode>,
    #[arg(long, value_parser = parse_lesson, conflicts_with_all = ["game", "size", "any_target", "difficulty", "code"], help = help().cli_lesson())]
    pub lesson: Option<&'static Lesson>,
    #[arg(long, help = help().cli_title())]
    pub title: Option<String>,
    #[arg(long, help = help().cli_sheet_out())]
    pub out: PathBuf,
}

#[derive(Args)]
pub struct HomeworkOrder {
    #[arg(long, help = help().cli_gradebook_class())]
    pub class: String,
    #[arg(long, value_parser = parse_code, help = help().cli_code())]
    pub code: SetCode,
    #[arg(long, help = help().cli_homework_title())]
    pub title: Option<String>,
    #[arg(long, value_parser = parse_site, help = help().homework_site())]
    pub site: Option<Site>,
    #[arg(long, value_parser = parse_due, help = help().cli_homework_due())]
    pub due: Option<Date>,
}

fn parse_site(address: &str) -> Result<Site, String> {
    Site::parse(address).ok_or_else(|| help().homework_bad_site())
}

fn parse_due(date: &str) -> Result<Date, String> {
    date.parse().map_err(|_| help().cli_homework_due())
}

fn parse_level(id: &str) -> Result<Level, String> {
    Level::of(parse_game(id)?).ok_or_else(|| help().cli_sheet_game(id))
}

fn parse_lesson(id: &str) -> Result<&'static Lesson, String> {
    lessons().find(|lesson| lesson.id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| help().cli_no_lesson(id))
}

fn parse_code(text: &str) -> Result<SetCode, String> {
    text.parse().map_err(|error| help().code_error(error))
}

fn counts() -> impl TypedValueParser<Value = u16> {
    clap::value_parser!(u16).range(1..=QuestionSet::MAX_QUESTIONS as i64)
}

#[derive(Args)]
pub struct QuestionSource {
    #[arg(long, default_value_t = Game::DEFAULT, value_parser = parse_game, help = help().cli_game(game_ids()))]
    pub game: Game,
    #[arg(long, help = help().cli_json())]
    pub json: bool,
    #[arg(long, conflicts_with = "question", help = help().cli_file())]
    pub file: Option<PathBuf>,
    #[arg(required_unless_present = "file", help = help().cli_question())]
    pub question: Option<String>,
}

fn sizes() -> impl TypedValueParser<Value = Size> {
    clap::value_parser!(u8).range(4..=5).map(|digits| if digits == 4 { Size::Four } else { Size::Five })
}
