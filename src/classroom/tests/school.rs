use super::*;

fn listed(class: &str, number: u32, name: &str, code: &str) -> Listed {
    let entrant = Entrant::new(name, "").unwrap();
    Listed { number: Some(EntrantId(number)), entrant, code: code.to_owned(), class: class.to_owned() }
}

/// Returns what takes the import back.
fn import(school: &mut School, list: Vec<Listed>) -> Vec<SchoolChange> {
    let mut ids = school.pupils.len() as u64..;
    let changes = school.taking_in(list, || PupilId(ids.next().unwrap()));
    changes.into_iter().map(|change| school.apply(change)).collect()
}

#[test]
fn namesakes_stay_apart_and_a_second_import_updates_and_can_be_undone() {
    let (mut school, first) = (
        School::default(),
        vec![listed("ป.4/2", 1, "ด.ญ.มานี", ""), listed("ป.4/2", 2, "มานี", ""), listed("ป.4/10", 1, "ปิติ", "7077")],
    );
    assert_eq!((import(&mut school, first.clone()).len(), import(&mut school, first).len()), (3, 0));
    assert_eq!(school.classes(), [(Some("ป.4/2".to_owned()), 2), (Some("ป.4/10".to_owned()), 1)]);
    let before = school.clone();
    let undo = import(&mut school, vec![listed("ป.5/1", 9, "ปิติ", "7077"), listed("ป.5/1", 3, "ชูใจ", "7078")]);
    assert_eq!((school.pupils.len(), school.pupils[&PupilId(2)].class.as_deref()), (4, Some("ป.5/1")));
    undo.into_iter().rev().for_each(|change| drop(school.apply(change)));
    assert_eq!(school, before);
    let entrants = [(1, "มานี"), (2, "เด็กชายปิติ")].map(|(id, name)| (EntrantId(id), Entrant::new(name, "").unwrap()));
    assert!(
        school.matching(&entrants.into()).iter().map(|(id, entrant)| (id.0, entrant.pupil)).eq([(2, Some(PupilId(2)))])
    );
}

#[test]
fn a_new_pupil_never_takes_the_identity_of_another() {
    let mut school = School::default();
    import(&mut school, vec![listed("4/1", 7, "Somchai", "-")]);
    import(
        &mut school,
        vec![listed("4/2", 1, "Mali", "-"), listed("4/1", 3, "Somchai", ""), listed("4/1", 7, "Somchai", "")],
    );
    let first = &school.pupils[&PupilId(0)];
    assert_eq!((school.pupils.len(), first.name.as_str(), first.number), (3, "Somchai", Some(7)));
}

#[test]
fn the_name_of_a_class_tells_its_event() {
    let events = ["ป.3/1", "ประถมศึกษาปีที่ 4", "ชั้น ม.2", "M 6/12", "P.7", "Maths 4", "ปวช.1"].map(SchoolEvent::of_class);
    assert_eq!(events[..4], SchoolEvent::ALL.map(Some));
    assert_eq!(events[4..], [None; 3]);
}

#[test]
fn a_paper_reads_as_a_teacher_says_it() {
    let read = |text, usual| PaperMarks::read(text, usual, 50, 100);
    for text in ["3 7 12", "All but 3, 7 and 12", "๓ ๗ ๑๒", "ยกเว้นข้อ 12,7,3", " 3.7.12 "] {
        assert_eq!(read(text, Listing::Misses), Ok(PaperMarks::AllBut([3, 7, 12].into())), "{text}");
    }
    assert_eq!(read("only 1 and 4-5", Listing::Misses), Ok(PaperMarks::Only([1, 4, 5].into())));
    assert_eq!(
        [read("0", Listing::Misses), read("0", Listing::Total)],
        [PaperMarks::AllBut([].into()), PaperMarks::Whole(Paper::Total { points: 0, out_of: 100 })].map(Ok)
    );
    let slips = [read("51", Listing::Hits), read("=101", Listing::Hits), read("3 q", Listing::Hits)];
    assert_eq!(
        slips,
        [PaperSlip::NoSuchQuestion(51), PaperSlip::TooManyPoints(100), PaperSlip::Unread("q".to_owned())].map(Err)
    );
}

#[test]
fn the_gradebook_has_averages_trends_weak_topics_and_the_surest_pupil() {
    let mut school = School::default();
    import(&mut school, (1..=3).map(|number| listed("4/1", number, "Pupil", "")).collect());
    let work = |day, papers: [&str; 3]| {
        let plan = ContestPlan::handed_out(
            set_of(Level::One, &["1 2 3 4 -> 50", "9 8 7 6 -> 30", "2 5 1 1 -> 34", "6 7 1 2 -> 45"]),
            Answering::Worksheet,
        );
        let header = Header {
            id: ContestId(day as u64),
            title: Some("Test".to_owned()),
            begun: jiff::civil::datetime(2026, 12, day, 9, 0, 0, 0),
            plan,
        };
        let mut teacher = Teacher::new(header.plan.clone(), &[""; 0]);
        teacher.room = Room::begin(header, school.class_list("4/1"));
        teacher.wait(0.0);
        for (id, text) in (1..).zip(papers) {
            teacher.room.mark_paper(EntrantId(id), PaperMarks::read(text, Listing::Misses, 4, 4).ok());
        }
        teacher.room.contest().clone()
    };
    let pupils = school.pupils.clone().into_iter().collect();
    let book =
        Gradebook::of(pupils, &[work(9, ["0", "1 3", "=4"]), work(2, ["1", "3", "a"])], &Cancel::default()).unwrap();
    let figures: Vec<_> = book.rows.iter().map(|row| (row.average(), row.trend(), row.questions)).collect();
    assert_eq!(figures, [(Some(0.875), Some(0.25), 8), (Some(0.625), Some(-0.25), 8), (Some(1.0), None, 4)]);
    assert_eq!(book.rows[2].grades, [Grade::Absent, Grade::Share(1.0)]);
    let weakest = weakest_first(&book.topics())[0];
    assert!(book.topics()[&weakest].share() <= 0.5 && weakest.lesson().is_some() && book.rows[2].topics.is_empty());
    assert_eq!(book.candidates().last().unwrap().id, PupilId(1));
}
