//! The commands that need no data folder, and `inspect`.

use serde_json::json;

use super::*;

#[test]
fn the_course_has_a_line_for_each_lesson_with_answers_that_the_referee_finds_exact() {
    let lines = run(&["course", "--json", "--sample", "1"]).lines();
    let mut answered = 0;
    for line in &lines {
        for dealt in line["questions"].as_array().unwrap() {
            let text = format!("{} = {}", dealt["numbers"].as_str().unwrap(), dealt["target"]);
            let question = crate::Question::parse(line["game"].as_str().unwrap().parse().unwrap(), &text).unwrap();
            assert_eq!(crate::judge(&question, dealt["answer"].as_str().unwrap()).verdict().code(), "exact", "{line}");
            answered += 1;
        }
    }
    assert!(answered >= 60 && lines[0]["id"] == "add-to-10");
}

#[test]
fn check_gives_the_verdict_and_its_exit_status() {
    for (answer, status, opening) in [
        ("(9*6)^(8-7)", 0, "exact: "),
        ("9+8+7+6", 0, "close: "),
        ("-9+8+7+6", 1, "sign-minus: "),
        ("--9", 1, "sign-minus: "),
        ("", 1, "syntax: "),
        ("9^8^7^6", 1, "too-large: "),
    ] {
        let run = run(&["check", "--game", "level1", "9 8 7 6 -> 54", answer]);
        assert!(run.status == status && run.out.starts_with(opening), "{answer}: {}{}", run.out, run.err);
    }
}

#[test]
fn a_foul_has_a_marker_under_its_span() {
    let run = run_in("th", &["check", "--game", "level2", "4255=6", "√(４+2^√(5×5))"]);
    assert_eq!(run.out.lines().skip(1).collect::<Vec<_>>(), ["  √(４+2^√(5×5))", "         ^^^^^^"]);
    assert!(run.out.starts_with("root-depth: ระดับนี้") && !run.out.contains('\u{2009}'));
}

#[test]
fn solve_gives_steps_and_is_honest_about_a_miss() {
    assert_eq!(run(&["solve", "1 2 3 4 50"]).out, "(3+4)^2+1 = 50\n  3+4 = 7\n  7^2 = 49\n  49+1 = 50\n");
    assert!(run(&["solve", "--game", "24", "1 1 1 1"]).out.starts_with("24 is impossible here. The closest is 4."));
    assert!(run(&["solve", "--game", "level3", "0 -> 9999"]).out.starts_with("No exact answer found"));
    assert!(run(&["solve", "--ways", "9876=54"]).out.contains("(Level 2)"));
}

#[test]
fn routes_come_with_their_landmarks_and_hints_and_the_answer_stays_the_simplest() {
    let [plain, with_routes] = [&[][..], &["--routes"]]
        .map(|flags| run(&[&["solve", "--json", "3 8 7 6 2 -> 731"], flags].concat()).lines().remove(0));
    let routes = with_routes["routes"].as_array().unwrap();
    assert_eq!((&plain["answer"], &routes[0]["landmark"]), (&with_routes["answer"], &json!(729)));
    assert!(
        (3..=6).contains(&routes.len())
            && routes[0]["hints"][0].as_str().unwrap().starts_with("What do you know near 731?")
    );
    assert_eq!(
        run(&["solve", "--json", "--routes", "--game", "24", "3 3 8 8"]).lines()[0]["routes"][0]["landmark"],
        Value::Null
    );
}

#[test]
fn the_repertoire_lists_each_fact_with_its_value_and_what_it_covers() {
    let facts = run(&["repertoire", "--game", "level3", "--size", "5", "--json"]).lines();
    assert!(facts[..3].iter().any(|line| (&line["fact"], &line["value"]) == (&json!("sum(i,1,6,i!)"), &json!(873))));
    assert!(facts[19]["covers"].as_f64().unwrap() >= 0.85);
    assert_eq!(run(&["repertoire", "--game", "24"]).status, 2);
}

#[test]
fn a_wrong_call_names_its_cause() {
    for (arguments, cause) in [
        (&["solve", "1 2 3 4 ->"][..], "target is missing"),
        (&["solve", "--game", "level4", "1234=5"], "no game called “level4”"),
        (&["check", "1234=5"], "ANSWER"),
        (&["solve", "--file", "no-such-file.csv"], "no-such-file.csv (not found)"),
        (&["census", "--size", "6"], "4..=5"),
    ] {
        let run = run(arguments);
        assert!(run.status == 2 && run.err.contains(cause) && run.out.is_empty(), "{arguments:?}: {}", run.err);
    }
}

const CLEAN: &str = "game,numbers,target,answer\nlevel2,3 8 2,4,\"root(3,8^2)\"\nlevel1,1 2 3 4,50,\nlevel1,1 2,3,12\n";

#[test]
fn a_table_gives_one_json_line_for_each_row() {
    let checked = run_on("check", CLEAN);
    assert_eq!(
        (checked.status, checked.field("verdict")),
        (0, vec![json!("exact"), json!("syntax"), json!("numbers")])
    );
    assert_eq!((&checked.lines()[0]["value"], &checked.lines()[2]["span"]), (&json!(4), &json!([0, 2])));
    let solved = run_on("solve", CLEAN);
    assert_eq!((solved.field("distance"), &solved.lines()[1]["answer"]), (vec![json!(0); 3], &json!("(3+4)^2+1")));
    assert!(solved.field("micros").iter().all(Value::is_u64));
}

#[test]
fn a_table_as_people_save_it_reads_like_a_clean_one() {
    let utf16: Vec<u8> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let tables = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        format!("ป.4 คิดเลขเร็ว,,,\n\n{}", CLEAN.replace('\n', "\n,,,\n\n")).into_bytes(),
        "sep=;\n Answer ;Note;TARGET;Numbers;Game\nroot(3,8^2);x;4.0;๓ ๘ ๒;Level 2\n;;50;1,2,3,4;LEVEL1\n12;;3;１２;level1".into(),
        "game\tnumbers\ttarget\tanswer\nlevel2\t382\t4\troot(3,8^2)\nlevel1\t1234\t50\nlevel1\t1 2\t3\t12\t\t\n".into(),
        utf16,
    ];
    for table in tables {
        let run = run_on("check", &table);
        assert_eq!((run.status, run.out), (0, run_on("check", CLEAN).out), "{}", String::from_utf8_lossy(&table));
    }
}

#[test]
fn a_bad_row_is_named_and_the_others_are_still_done() {
    for (row, cause) in [
        ("level2,3 8 2,4,root(3,8^2)", "Row 3: It has more cells than the header"),
        ("level9,1 2,3,1+2", "Row 3: There is no game called “level9”"),
        ("level1,1 2,,1+2", "Row 3: The target is missing"),
    ] {
        let run = run_on("check", format!("game,numbers,target,answer\r\n\r\n{row}\r\nlevel1,1 2,3,1+2\r\n"));
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
        assert_eq!(run.field("verdict"), [Value::Null, json!("exact")]);
    }
}

#[test]
fn a_table_that_cannot_be_read_names_the_cause() {
    for (table, cause) in [
        (&b"game,numbers,target\nlevel1,1 2,3\n"[..], "numbers, target, answer"),
        (b"", "No header"),
        (b"numbers,target,target,answer\n", "two columns called target"),
        (b"numbers,target,answer\n\xf1 \xf2,3,1+2\n", "CSV UTF-8"),
        (b"numbers,target,answer\n1 2,3,\"1+2\n1 2,3,1+2\n", "Row 2: A quotation mark"),
    ] {
        let run = run_on("check", table);
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_census_counts_and_its_answers_pass_the_referee() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("24.tsv");
    let census = run(&["census", "--game", "24", "--out", path.to_str().unwrap()]);
    assert_eq!((census.out.as_str(), census.err.lines().last()), ("solved 1362 of 1820\n", Some("1820/1820")));
    std::fs::write(&path, format!("numbers\ttarget\tanswer\n{}", std::fs::read_to_string(&path).unwrap())).unwrap();
    let checked = run(&["check", "--game", "24", "--json", "--file", path.to_str().unwrap()]);
    assert_eq!(checked.field("verdict"), vec![json!("exact"); 1362]);
}

#[test]
fn sheet_writes_the_questions_and_then_their_key() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("sheet.pdf");
    let path = out.to_str().unwrap();
    let done = run_in("th", &["sheet", "--game", "level2", "--count", "12", "--out", path]);
    assert_eq!((done.status, done.out.as_str()), (0, ""));
    let document = lopdf::Document::load(&out).unwrap();
    let answers = [1, 2, 3].map(|page| document.extract_text(&[page]).unwrap().matches('=').count());
    assert_eq!((document.get_pages().len(), &answers[..2]), (3, &[1, 0][..]), "the first page has only the example");
    assert!(answers[2] >= 12, "each answer has one, and so has its story");

    for (arguments, cause) in
        [(["--count", "0"], "1..=500"), (["--game", "24"], "not 24"), (["--code", "GB7"], "this has 3")]
    {
        let refused = run(&[&["sheet", "--out", path][..], &arguments].concat());
        assert!(refused.status == 2 && refused.err.contains(cause), "{}", refused.err);
    }
    let refused = run(&["sheet", "--count", "1", "--out", folder.path().to_str().unwrap()]);
    assert!(refused.status == 2 && refused.err.contains("cannot be written"), "{}", refused.err);
}

#[test]
fn digit_splitting_gives_a_par_and_moves_that_the_referee_accepts() {
    let run = |arguments: &[&str]| {
        let run = run(&[arguments, &["--json", "--game", "split"]].concat());
        (Some(run.status), run.lines().remove(0))
    };
    let (_, line) = run(&["solve", "7 8 -> 65"]);
    assert_eq!((&line["par"], &line["moves"]), (&1.into(), &serde_json::json!(["8*7", "split 56", "join 6 5"])));
    let (status, line) = run(&["solve", "2 5 -> 11"]);
    assert!(status == Some(0) && line["par"].is_null() && line.get("moves").unwrap().is_null());
    let question = "0 1 2 -> 987654321012345678";
    let moves: Vec<String> = serde_json::from_value(run(&["solve", question]).1["moves"].take()).unwrap();
    let (status, line) = run(&["check", question, &moves.join("; ")]);
    assert_eq!((status, &line["value"]), (Some(0), &987_654_321_012_345_678_u64.into()));
}

#[test]
fn an_open_quote_is_named_and_the_rows_after_it_are_judged() {
    let rows = [
        "game,numbers,target,answer",
        "level3,1 2 3 4,50,\"(3+4",
        "level3,1 2 3 4,50,(3+4)^2+1",
        ",1 4,10,\"sum(i,1,4,i)\"",
    ];
    let run = run_on("check", rows.join("\n"));
    assert_eq!((run.status, run.field("verdict")), (2, vec![json!(null), json!("exact"), json!("exact")]));
    assert!(run.err.starts_with("Row 2: A quotation mark is opened"), "{}", run.err);
}

fn inspect(folder: &std::path::Path) -> Value {
    run(&["inspect", "--json", "--data-dir", folder.to_str().unwrap()]).lines().remove(0)
}

#[test]
fn inspect_finds_the_folder_of_every_release_whole() {
    for (version, attempts) in [(1, json!([1])), (2, json!([3, 1])), (3, json!([3, 1]))] {
        let report = inspect(format!("{}/tests/fixtures/played/v{version}", env!("CARGO_MANIFEST_DIR")).as_ref());
        let counts: Value = report["profiles"].as_array().unwrap().iter().map(|one| one["attempts"].clone()).collect();
        assert_eq!((counts, &report["problems"]), (attempts, &json!([])), "{report}");
        let contest = &report["contests"][0];
        assert_eq!([&contest["asked"], &contest["marks"], &contest["points"]], [&json!(1), &json!(2), &json!([2, 0])]);
    }
    let missing = run(&["inspect", "--data-dir", "no such folder"]);
    assert!(missing.status == 2 && missing.err.contains("not found"));
}

#[test]
fn inspect_names_what_two_windows_did_drops_nothing_and_changes_nothing() {
    for (log, asked, marks, points, notice) in [
        (
            include_str!("../../../tests/cases/accidents/two-windows-contest.ron"),
            4,
            5,
            json!([6, 4]),
            "is now question 4",
        ),
        (
            include_str!("../../../tests/cases/accidents/two-windows-entrant.ron"),
            1,
            2,
            json!([2, 0, 0, 2]),
            "Bee is now number 4",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let contests = folder.path().join("contests");
        std::fs::create_dir(&contests).unwrap();
        std::fs::write(contests.join("0000000000000001.ron.spare"), log).unwrap();
        let report = inspect(folder.path());
        let contest = &report["contests"][0];
        assert_eq!([&contest["asked"], &contest["marks"], &contest["points"]], [&json!(asked), &json!(marks), &points]);
        assert!(report["problems"][1].as_str().unwrap().contains(notice), "{report}");
        assert_eq!([folder.path(), &contests].map(|path| path.read_dir().unwrap().count()), [1, 1]);
    }
}

fn cases(path: &str) -> Vec<csv::StringRecord> {
    csv::Reader::from_path(format!("tests/cases/{path}")).unwrap().records().map(Result::unwrap).collect()
}

#[test]
fn every_class_list_of_the_cases_reads_right() {
    for folder in ["lists", "imports/lists"] {
        for case in cases(&format!("{folder}.csv")) {
            let roster = run(&["roster", "--json", &format!("tests/cases/{folder}/{}", &case[0])]);
            let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
            let [names, ids, mut classes] =
                ["name", "id", "class"].map(|field| roster.field(field).iter().map(text).collect::<Vec<_>>());
            assert!(roster.status == 0 && !roster.field("unsure").contains(&json!(true)), "{case:?}: {}", roster.err);
            classes.dedup();
            let counts = [names.len(), classes.len()].map(|count| count.to_string());
            let found = [&counts[0], &counts[1], &names[0], &names[names.len() - 1], &ids[0], &classes[0]];
            assert_eq!(found[..case.len() - 1], case.iter().skip(1).collect::<Vec<_>>(), "{}", &case[0]);
        }
    }
}

#[test]
fn a_second_list_is_compared_with_the_first() {
    for case in cases("imports/again.csv") {
        let [first, second] =
            ["before", "after"].map(|end| format!("tests/cases/imports/again/{}-{end}.csv", &case[0]));
        let changes = run(&["roster", "--json", "--after", &first, &second]).field("change");
        let count = |word| changes.iter().filter(|change| **change == json!(word)).count().to_string();
        assert_eq!(
            ["new", "same", "changed", "ask"].map(count)[..],
            case.iter().skip(1).collect::<Vec<_>>(),
            "{case:?}"
        );
    }
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, rows: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, format!("Student No.,Name,Class\n{rows}")).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let first = file("first.csv", "1,Ann Apple,P4/1\n2,Bo Berry,P4/1");
    let second = file("second.csv", "1,Cy Cherry,P4/2\n2,Di Date,P4/2\n3,Bo Berry,P4/1");
    let roster = run(&["roster", "--json", "--after", &first, &second]);
    assert_eq!(roster.field("change"), ["new", "new", "changed"]);
    assert_eq!(roster.field("details")[2], json!(["No.: 2 → 3"]));
}

#[test]
fn a_reader_that_is_unsure_says_so() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "เลขที่,สมาชิก,ชั้น\n1,กล้า ใจดี,ป.4/1").unwrap();
    let roster = run(&["roster", "--json", file.path().to_str().unwrap()]);
    assert_eq!((roster.field("name"), roster.field("unsure")), (vec![json!("กล้า ใจดี")], vec![json!(true)]));
    assert!(roster.err.contains("“สมาชิก” is not known"), "{}", roster.err);
}

#[test]
fn a_sheet_of_notes_is_no_class_and_a_number_may_have_a_point() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let file = tempfile::Builder::new().suffix(".xlsx").tempfile().unwrap();
    workbook.add_worksheet().set_name("Read me").unwrap().write(0, 0, "Exported on Monday").unwrap();
    let rows = [["No.", "Pupil id", "Name"], ["7.0", "7,100", "Ann"]];
    workbook.add_worksheet().set_name("4-1").unwrap().write_row_matrix(0, 0, rows).unwrap();
    workbook.save(file.path()).unwrap();
    let roster = run(&["roster", "--json", file.path().to_str().unwrap()]);
    assert_eq!(
        ["name", "number", "id", "class"].map(|name| roster.field(name)),
        [[json!("Ann")], [json!(7)], [json!("7100")], [json!("4/1")]]
    );
}

#[test]
fn a_review_gives_each_cause_with_its_rows_and_a_bad_row_stops_it() {
    let rows = [
        "9 8 7 6,54,9*6*(8-7)",
        "1 2 3 4,50,(3+4)^2-1",
        "1 2 3 4,24,12*(4-3)",
        "2 3 4 5,14,",
        "1 2 3 4,10,11",
        "5 5 5 5,20,5+5+5+5",
    ];
    let paper = format!("numbers,target,answer\n{}\n", rows.join("\n"));
    let review = run_on("review", &paper);
    assert_eq!((review.status, review.field("cause")), (0, vec![json!("foul"), json!("slip")]));
    assert_eq!(
        (review.field("lost"), review.field("rows")),
        (vec![json!(2), json!(1)], vec![json!([3, 5]), json!([2])])
    );
    let refused = run_on("review", paper + "1 2 x,5,\n");
    assert!(refused.status == 2 && refused.out.is_empty() && refused.err.contains('8'), "{refused:?}");
}
