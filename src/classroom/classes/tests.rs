use super::*;
use crate::classroom::{Entrant, EntrantId, NameError, tidy_name};

/// Rows of `class|number|name|id`, with `;` between them.
fn list(rows: &str) -> Vec<Listed> {
    let row = |row: &str| {
        let [class, number, name, code] = row.trim().split('|').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let entrant = Entrant::new(name, "").unwrap();
        Listed {
            number: number.parse().ok().map(EntrantId),
            entrant,
            code: code.to_owned(),
            class: class.to_owned(),
            event: None,
        }
    };
    rows.split(';').map(row).collect()
}

fn apply(school: &mut School, changes: Vec<SchoolChange>) {
    for change in changes {
        school.apply(change);
    }
}

fn take(school: &mut School, rows: &str, choices: &ListChoices) {
    let mut ids = school.pupils.len() as u64..;
    let plans = ListPlan::new(school, list(rows), "Team").rows(choices);
    apply(school, RowPlan::changes(&plans, || PupilId(ids.next().unwrap())));
}

fn school(rows: &str) -> School {
    let mut school = School::default();
    take(&mut school, rows, &ListChoices::default());
    school
}

/// In the order in which the pupils were added, and in the form that `list` reads.
fn rows(school: &School) -> String {
    let fields = [PupilField::Class, PupilField::Number, PupilField::Name, PupilField::Code];
    school.pupils.values().map(|pupil| fields.map(|field| field.of(pupil)).join("|")).collect::<Vec<_>>().join("; ")
}

/// A letter for each row: new, same, changed, ask or left out.
fn outcome(school: &School, rows: &str) -> String {
    let letter = |plan: &RowPlan| match plan {
        RowPlan::New(_) => 'n',
        RowPlan::Same(_) => 's',
        RowPlan::Changed(..) => 'c',
        RowPlan::Ask => '?',
        RowPlan::LeftOut => '-',
    };
    ListPlan::new(school, list(rows), "Team").rows(&ListChoices::default()).iter().map(letter).collect()
}

const CLASS: &str =
    "ป.4/1|1|ด.ช.กล้า ใจดี|7101; ป.4/1|2|ด.ญ.แก้ว มีสุขมาก|7102; ป.4/1|3|ด.ช.ต้น รักเรียน|7103; ป.4/1|4|ด.ญ.ฝน ทองคำ|7104";

#[test]
fn a_row_is_a_known_pupil_only_where_two_things_agree() {
    let school = school(CLASS);
    for (rows, expected) in [
        (CLASS, "ssss"),
        ("ป.๔/๑|1|เด็กชาย กล้า ใจดี|007101; P4/1|2|แก้ว มีสุขมาก|; 4/1||ต้น รักเรียน|-; ป.4|4|ฝน ทองคำ|ไม่มี", "ssss"),
        ("ป.5/1|1|ด.ช.กล้า ใจดี|7101; ป.4/1|3|นายต้น รักเรียน|7103", "cc"),
        // A spelling is corrected, but another given name or family name may be another child's.
        ("ป.4/1|1|ด.ช.กลา ใจดี|7101; ป.4/1|2|ด.ญ.แก้ว มีศุขมาก|7102", "cc"),
        ("ป.4/1|1|ด.ช.กล้า อื่นไกล|7101; ป.4/1|2|ด.ญ.แก้ม มีสุขมาก|7102", "??"),
        // Ids that are swapped, mistyped, or given to a newcomer.
        ("ป.4/1|1|ด.ช.กล้า ใจดี|7103; ป.4/1|3|ด.ช.ต้น รักเรียน|7101; ป.4/1|4|ด.ญ.ฝน ทองคำ|7140", "???"),
        ("ป.4/1|1|ด.ช.กล้า ใจดี|7101; ป.1/1|1|ด.ญ.ตาล หวาน|7101; ป.1/1|2|ด.ญ.ดาว เด่น|7102", "s??"),
        ("ป.4/2|1|ด.ช.กล้า ใจดี|; ป.4/2|2|ด.ญ.แก้ว มีสุขมาก|7202; ป.4/2|3|ด.ญ.ต้น รักเรียน|", "?nn"),
        ("ป.4/1|1|ด.ช.กล้า ใจดิ|; ป.4/1|3|ด.ญ.ต้น รักเรียน|; ป.4/1|5|ด.ช.หิน ใจดี|", "??n"),
        ("ป.4/1|5|ด.ช.หิน แกร่ง|7105; ป.4/1|5|ด.ช.หิน แกร่ง|7105; ทีมคณิต|1|ด.ช.หิน แกร่ง|", "n--"),
    ] {
        assert_eq!(outcome(&school, rows), expected, "{rows}");
    }
}

#[test]
fn ids_that_start_from_1_in_each_class_join_nobody() {
    let mut school = school("P4/1||Ann Apple|1; P4/1||Bo Berry|2");
    take(&mut school, "P4/2||Cy Cherry|1; P4/2||Di Date|2", &ListChoices::default());
    assert_eq!(rows(&school), "P4/1|1|Ann Apple|1; P4/1|2|Bo Berry|2; P4/2|1|Cy Cherry|1; P4/2|2|Di Date|2");
    assert_eq!(outcome(&school, "P4/2||Ed Elder|1; P4/2||Di Date|2"), "?s");
    let padded = self::school("P4/1||Ann Apple|001; P4/1||Bo Berry|002");
    assert_eq!(outcome(&padded, "P5/1||Ann Apple|001; P4/2||Cy Cherry|002"), "c?");
}

#[test]
fn namesakes_are_told_apart_by_number_only_while_all_keep_theirs() {
    let school = school("4/1|7|Nam|; 4/1|8|Nam|");
    assert_eq!(outcome(&school, "4/1|8|Nam|; 4/1|7|Nam|; 4/1|9|Nam|"), "ssn");
    assert_eq!(outcome(&school, "4/1|6|Nam|; 4/1|7|Nam|"), "??");
    assert_eq!(outcome(&school, "4/1|7|Nam|"), "?");
    assert_eq!(outcome(&school, "4/1||Nam|; 4/1||Nam|"), "ss");
}

#[test]
fn a_question_changes_nobody_until_it_is_answered_and_a_pupil_is_only_one_row() {
    let before = school(CLASS);
    let reused = "ป.4/1|5|ด.ญ.ตาล หวาน|7101; ป.4/1|6|ด.ญ.ดาว เด่น|7101";
    let answered = |decisions: &[RowDecision]| {
        let mut school = before.clone();
        let decisions = decisions.iter().copied().enumerate().collect();
        take(&mut school, reused, &ListChoices { decisions, moves_groups: false });
        rows(&school)
    };
    assert_eq!(answered(&[]), CLASS);
    assert_eq!(answered(&[RowDecision::New, RowDecision::LeaveOut]), format!("{CLASS}; ป.4/1|5|ด.ญ.ตาล หวาน|7101"));
    assert_eq!(answered(&[RowDecision::Pupil(PupilId(0)); 2]), CLASS.replace("1|ด.ช.กล้า ใจดี", "5|ด.ญ.ตาล หวาน"));
    let plan = ListPlan::new(
        &before,
        list("ป.5/1|1|กล้า ใจดี|; ป.5/1|2|ต้น รักเรียน|; ป.5/2|1|ต้น รักเรียน|; ป.5/2|2|ดาว เด่น|7104"),
        "",
    );
    assert_eq!(plan.decisions_by_name(), [(0, RowDecision::Pupil(PupilId(0)))].into());
}

#[test]
fn the_list_of_a_team_moves_and_renumbers_nobody_unless_the_teacher_says_so() {
    for team in [
        "|1|แก้ว มีสุขมาก|7102; |2|ฝน ทองคำ|",
        "ชุมนุม|1|แก้ว มีสุขมาก|; ชุมนุม|2|ฝน ทองคำ|7104",
        "ป.4/1|1|แก้ว มีสุขมาก|; ป.4/1|2|ฝน ทองคำ|",
    ] {
        assert_eq!(outcome(&school(CLASS), team), "ss", "{team}");
    }
    let mut school = school(CLASS);
    take(&mut school, "|1|ฝน ทองคำ|7104", &ListChoices { moves_groups: true, ..ListChoices::default() });
    assert_eq!(rows(&school), CLASS.replace("ป.4/1|4", "Team|1"));
}

#[test]
fn a_class_has_one_spelling_and_a_future() {
    for spelling in [
        "ป. 4/1",
        "ป๔/๑",
        "ชั้นประถมศึกษาปีที่ 4/1",
        "ป.4 ห้อง 1",
        "ป.4-1",
        "ป.4/01",
        "ป.4 (1)",
        "ป.4 / 1",
        "p.4/1",
        "ประถม 4 ทับ 1",
    ] {
        assert_eq!(class_key(spelling), "ป.4/1", "{spelling}");
    }
    for (class, future) in [
        ("ป.๔/๑", Some("ป.5/1")),
        ("2569 ป.2/1", Some("2570 ป.3/1")),
        ("ป.2/1 (EP) รุ่น 2568", Some("ป.3/1 (EP) รุ่น 2568")),
        ("อ.2", Some("อ.3")),
        ("อ.3", Some("ป.1")),
        ("อนุบาล 3/2", Some("ป.1/2")),
        ("K3/1", Some("P1/1")),
        ("P4/6", Some("P5/6")),
        ("ม.3/EP", Some("ม.4/EP")),
        ("Grade 6", Some("Grade 7")),
        ("4/1", Some("5/1")),
        ("ป.๖/๑", None),
        ("ม.6/12", None),
        ("ปวช.3/1", None),
    ] {
        assert_eq!(year_class::a_year_on(class).as_deref(), future, "{class}");
    }
    for class in ["ชุมนุมคณิต 2", "ชุมนุม 2", "ทีม 1", "ห้อง 6", "Maths 4", "Group 3", "ทีม ป.4-6", "ทีม ป.4-ป.6", "2569"]
    {
        assert_eq!(year_class::a_year_on(class).as_deref(), Some(class));
    }
}

#[test]
fn the_way_back_is_one_year_long_and_leaves_newcomers_where_they_are() {
    let first = school("อ.3/1|1|A|; ป.1/1|1|B|; ป.6/1|1|C|; ชุมนุมคณิต 2|1|D|");
    let go_up = |mut school: School| {
        let changes = school.going_up(&school.next_year());
        apply(&mut school, changes);
        school
    };
    let go_back = |mut school: School| {
        let changes = school.going_back();
        apply(&mut school, changes);
        school
    };
    let mut second = go_up(first.clone());
    assert_eq!(rows(&second), "ป.1/1|1|A|; ป.2/1|1|B|; |1|C|; ชุมนุมคณิต 2|1|D|");
    assert_eq!(go_back(second.clone()), first);
    let back_from_third = go_back(go_up(second.clone()));
    assert!(rows(&back_from_third) == rows(&second) && !back_from_third.has_gone_up());
    take(&mut second, "อ.3/1|1|E|", &ListChoices::default());
    assert!(mixings(&second.last_year()).contains(&Some(Mixing::Staying)));
    assert_eq!(rows(&go_back(second)), format!("{}; อ.3/1|1|E|", rows(&first)));
}

#[test]
fn a_class_that_goes_up_into_another_is_noticed() {
    let mut moves = school("ป.4/1|1|A|; ป.5/1|1|B|").next_year();
    assert_eq!(mixings(&moves), [None, None]);
    moves[1].to = Some("ป.๕/๑".to_owned());
    assert_eq!(mixings(&moves), [Some(Mixing::Staying), None]);
    moves[0].to = Some("ป.6/1".to_owned());
    moves[1].to = Some("ป. 6/1".to_owned());
    assert_eq!(mixings(&moves), [Some(Mixing::Moving); 2]);
}

#[test]
fn names_are_in_the_order_of_a_thai_dictionary_and_classes_in_that_of_age() {
    let file = std::fs::read_to_string("tests/cases/imports/again/name-order.csv").unwrap();
    let mut names: Vec<&str> = file.lines().skip(1).map(|line| line.split(',').nth(1).unwrap()).collect();
    names.extend(["กรกต ใจดี", "กร สุขใจ"]);
    names.sort_by(|a, b| name_order(a, b));
    let given = names.iter().map(|name| crate::classroom::entrant::without_title(name).split(' ').next().unwrap());
    assert_eq!(given.collect::<Vec<_>>(), ["กร", "กรกต", "แก้ว", "โชค", "ต้น", "ใบตอง", "ไผ่", "เมฆ", "หิน"]);
    let classes = school("ชุมนุม|1|A|; ม.1/1|1|B|; ป.4/10|1|C|; ป.4/2|1|D|; อ.3|1|E|").classes();
    assert!(classes.into_iter().filter_map(|(class, _)| class).eq(["อ.3", "ป.4/2", "ป.4/10", "ม.1/1", "ชุมนุม"]));
}

#[test]
fn a_name_has_one_spelling_and_cannot_be_invisible() {
    for (typed, ordinary) in [
        ("เเก้ว", "แก้ว"),
        ("ป\u{e48}\u{e34}น", "ปิ่น"),
        ("นำ\u{e49}", "น้ำ"),
        ("น\u{e4d}\u{e49}า", "น้ำ"),
        ("ต\u{e49}\u{e49}น\u{200c}\u{ad}", "ต้น"),
        ("Jose\u{301}", "José"),
        ("Bo 👩\u{200d}🔬", "Bo 👩\u{200d}🔬"),
        ("สิทธิ์ ฤๅชัย", "สิทธิ์ ฤๅชัย"),
    ] {
        assert_eq!(tidy_name(typed), ordinary);
    }
    for name in [
        "\u{200b}",
        "\u{200d}\u{200c}",
        "\u{3164}",
        "\u{115f}\u{1160}",
        "\u{2800} \u{ffa0}",
        "\u{202e}\u{e0041}\u{fe0f}",
    ] {
        assert_eq!(Entrant::new(name, ""), Err(NameError::Missing), "{name:?}");
    }
    for (name, bare) in [
        ("ด. ช. ต้น", "ต้น"),
        ("ดญ ฝน", "ฝน"),
        ("สามเณรหิน", "หิน"),
        ("Miss Ann", "Ann"),
        ("Missy", "Missy"),
        ("นายิกา", "นายิกา"),
        ("นาย", "นาย"),
    ] {
        assert_eq!(Entrant::new(name, "").unwrap().identity().0, bare);
    }
}
