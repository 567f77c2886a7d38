use super::*;

fn listed(class: &str, number: u32, name: &str, code: &str) -> Listed {
    let entrant = Entrant::new(name, "").unwrap();
    Listed { number: Some(EntrantId(number)), entrant, code: code.to_owned(), class: class.to_owned(), event: None }
}

/// Returns what takes the import back.
fn import(school: &mut School, list: Vec<Listed>) -> Vec<SchoolChange> {
    let mut ids = school.pupils.len() as u64..;
    let changes = school.taking_in(list, || PupilId(ids.next().unwrap()));
    changes.into_iter().map(|change| school.apply(change)).collect()
}

#[test]
fn namesakes_stay_apart_and_a_second_import_updates_and_can_be_undone() {
    let mut school = School::default();
    let first =
        vec![listed("ป.4/2", 1, "ด.ญ.มานี", ""), listed("ป.4/2", 2, "มานี", ""), listed("ป.4/10", 1, "ปิติ", "7077")];
    assert_eq!((import(&mut school, first.clone()).len(), import(&mut school, first).len()), (3, 0));
    assert_eq!(school.classes(), [(Some("ป.4/2".to_owned()), 2), (Some("ป.4/10".to_owned()), 1)]);
    let before = school.clone();
    let undo = import(&mut school, vec![listed("ป.5/1", 9, "ปิติ", "7077"), listed("ป.5/1", 3, "ชูใจ", "7078")]);
    assert_eq!((school.pupils.len(), school.pupils[&PupilId(2)].class.as_deref()), (4, Some("ป.5/1")));
    for change in undo.into_iter().rev() {
        drop(school.apply(change));
    }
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
    let events = ["ป.3/1", "ประถมศึกษาปีที่ 4", "ชั้น ม.2", "M 6/12", "P.7", "Maths 4", "ปวช.1"].map(SchoolEvent::named);
    assert_eq!(events[..4], SchoolEvent::ALL.map(Some));
    assert_eq!(events[4..], [None; 3]);
    for names in [
        ["คิดเลขเร็ว ป.1-ป.3", "การแข่งขันคิดเลขเร็ว ระดับชั้น ป.๔–๖", "คิดเลขเร็วม.1-3", "ม 4 - ม 6"],
        ["ประถมต้น", "ป.ปลาย", "มัธยมศึกษาตอนต้น", "ม.ปลาย"],
        ["Primary 1–3", "UPPER PRIMARY", "Lower secondary", "Fastmath (M.4-6)"],
    ] {
        assert_eq!(names.map(SchoolEvent::named), SchoolEvent::ALL.map(Some));
    }
    assert_eq!(["ทีม 1", "ประถม", "กิจกรรม 2", ""].map(SchoolEvent::named), [None; 4]);
}
