//! One small class, in the forms that teachers keep it in.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use super::*;

const PAIR: &str = "1|7101|เด็กชายกล้า ใจดี|ป.4/1; 2|7102|เด็กหญิงแก้ว มีสุข|ป.4/1";

/// The pupils who start with a tick, as `number|id|name|class`, and the doubts.
fn pupils(document: &Document) -> (String, Vec<LayoutDoubt>) {
    let mut rows = Vec::new();
    let mut doubts = Vec::new();
    for sheet in 0..document.sheet_names().len() {
        let (grid, layout) = Subject::Entrants.open(document, Encoding::Utf8, sheet).unwrap();
        for (index, reading) in Subject::Entrants.read(&grid, &layout) {
            match reading {
                _ if layout.omission(&grid.rows[index]).is_some() => {}
                Ok(Item::Entrant(Listed { number, entrant, code, class, .. })) => {
                    let number = number.map(|number| number.0.to_string()).unwrap_or_default();
                    rows.push(format!("{number}|{code}|{}|{class}", entrant.name));
                }
                other => rows.push(format!("{other:?}")),
            }
        }
        doubts.extend(layout.doubts);
    }
    (rows.join("; "), doubts)
}

/// `{a}` and `{b}` stand for the two full names. The file's name always ends in `.xls`.
fn of_text(text: &str) -> (String, Vec<LayoutDoubt>) {
    let text = text.replace("{a}", "เด็กชายกล้า ใจดี").replace("{b}", "เด็กหญิงแก้ว มีสุข");
    pupils(&file(".xls", text.as_bytes()).unwrap())
}

fn assert_all_read(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter(|(text, expected)| of_text(text) != ((*expected).to_owned(), Vec::new()));
    let wrong: Vec<_> = wrong.map(|(text, _)| format!("{text}\ngives {:?}", of_text(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn headings_and_titles_of_many_kinds_give_the_same_pupils() {
    let texts = [
        "เลขที่\tรหัสผู้เรียน\tชื่อผู้เรียน\tชั้น\n1\t7101\t{a}\tป.4/1\n2\t7102\t{b}\tป.4/1",
        "เลขที่,เลขประจำตัว,ชื่อ-สกุล,,ชั้น\n,,ชื่อ,นามสกุล,\n1,7101,เด็กชายกล้า,ใจดี,ป.4/1\n2,7102,เด็กหญิงแก้ว,มีสุข,ป.4/1",
        "เลข,เลข,ชื่อ-สกุล,ชั้น,คะแนน,\nที่,ประจำตัว,,,ครั้งที่ 1,ครั้งที่ 2\n1,7101,{a},ป.4/1,8,9\n2,7102,{b},ป.4/1,7,6",
        "เลขที่,รหัส,ชื่อ-สกุล,ชั้น\nNo.,ID,Name,Class\n1,7101,{a},ป.4/1\n2,7102,{b},ป.4/1",
        "เลขที่,รหัส,นักเรียน,,ผู้ปกครอง,,ชั้น\n,,ชื่อ,สกุล,ชื่อ,สกุล,\n1,7101,เด็กชายกล้า,ใจดี,นายเก่ง,ใจดี,ป.4/1\n2,7102,เด็กหญิงแก้ว,มีสุข,นางก้อย,มีสุข,ป.4/1",
        "ข้อมูลนักเรียน,,,ข้อมูลอื่น\nเลขที่,รหัส,ชื่อ-สกุล,ชั้น\n1,7101,{a},ป.4/1\n2,7102,{b},ป.4/1",
        "ลำดับ,เลขประจำตัวประชาชน,เลขประจำตัวนักเรียน,คำนำหน้า ชื่อ-สกุล,ชื่อเล่น,ชื่อผู้ปกครอง,ชั้น,ห้อง\n1,1100000000001,7101,{a},เอ,นายเก่ง ใจดี,ประถมศึกษาปีที่ 4,1\n2,1100000000002,7102,{b},บี,นางก้อย มีสุข,ป.๔,01",
        "Roll No,Student ID Number,Student's Full Name *,Gender,Grade / Class\n1,=\"7101\",{a},M,ป.4/1\n2,'7102,{b},F,4/1",
        "โรงเรียนบ้านสมมุติ ม.5 ต.ในเมือง\nรายชื่อนักเรียน ชั้นประถมศึกษาปีที่ ๔ ห้อง ๑ ภาคเรียนที่ 1/2569\nที่,เลขประจำตัว,ชื่อ - สกุล,,,1,2,3\n1,7101,เด็กชาย,กล้า,ใจดี,/,/,/\n2,7102,เด็กหญิง,แก้ว,มีสุข,/,ข,/\n3,,,\nรวม,2 คน\n,,ชาย 1 คน หญิง 1 คน\n,,ลงชื่อ........ครูประจำชั้น",
        "ข้อ 1 เลขที่ *,(2) รหัส,1.3 ชื่อ-สกุล นักเรียนในโรงเรียน,ข้อ 4. ชั้น\n1,7101,{a},ป.4/1\n2,7102,{b},ป.4/1",
        "ทีมคิดเลขเร็ว ป.4/1\nเลขที่,รหัส,ชื่อ\n,,นักเรียนชาย\n1,7101,{a}\n,,นักเรียนหญิง\n2,7102,{b}\n,,ค่าเฉลี่ย\n,,(นางสมศรี ใจดี)",
        "เลขที่,รหัส,คำนำหน้า,ชื่อ,นามสกุล,ชื่อ-สกุล,ชั้น\n1,7101,เด็กชาย,กล้า,ใจดี,{a},ป.4/1\n2,7102,เด็กหญิง,แก้ว,มีสุข,{b},ป.4/1",
        "1.0,\"7,101\",{a},ป.4/1\n2.0,7102.0,{b},ป.4/1",
        "{a} 7101 ป.4/1 เลขที่ 1\n{b} 7102 ป.4/1 เลขที่ 2",
        "ชั้น,ป.4,ห้อง,1\nเลขที่,รหัส,ชื่อ\n1,7101,{a}\n2,7102,{b}",
        "เลขที่,รหัส,ชื่อ,ชั้น\n1,7101,{a},ป.4/1\n2,7102,{b},",
        "เลขที่,รหัส,ชื่อ,ชั้น,หมายเหตุ\n1,7101,{a},ป.4/1,ย้ายเข้า\n2,7102,{b},ป.4/1,บิดาเสียชีวิต\n3,7103,ด.ช.ต้น ดี,ป.4/1,ลาออก 1 มิ.ย.\n4,7104,ด.ญ.ฝน ดี (ย้ายออก),ป.4/1,",
        "รายชื่อนักเรียน\n1,7101,ช,{a},ป.4/1\n2,7102,ญ,{b},ป.4/1",
        "ป.4,1,1,7101,เอ,เด็กชาย,กล้า,ใจดี\nป.4,1,2,7102,บี,เด็กหญิง,แก้ว,มีสุข",
        "ที่ ชื่อ-สกุล ชั้น\n1 7101 ชาย {a} ป.4/1\n2 7102 หญิง {b} ป.4/1",
        "<!doctype html><title>x</title><script>if (a<b) {}</script><h3>ชั้น ป.4/1</h3><TABLE border=1><TR><TH rowspan=2>เลขที่<TH rowspan=2>รหัส<TH colspan=2>นักเรียน<TR><TH>ชื่อ<TH>สกุล<TR><TD>1<TD>7101<TD><b>เด็กชาย</b>กล้า<TD>\n ใจดี<TR><TD>2<TD>&#55;102<TD>เด็กหญิงแก้ว<br><TD>มีสุข<TR style='display: none'><TD>3<TD>7103<TD>ต้น<TD>ดี<![if x]><![endif]></TABLE>",
        "<?xml version=\"1.0\"?><Workbook xmlns=\"x\"><Worksheet ss:Name=\"ป.4-1\"><Table><Row><Cell><Data>1</Data></Cell><Cell ss:Index=\"3\"><Data>7101</Data></Cell><Cell><Data>{a}</Data></Cell></Row><Row><Cell><Data>2</Data></Cell><Cell/><Cell><Data>7102</Data></Cell><Cell><Data>{b}</Data></Cell></Row></Table></Worksheet></Workbook>",
    ];
    assert_all_read(&texts.map(|text| (text, PAIR)));
}

#[test]
fn ids_classes_and_several_names_in_a_cell_are_kept_as_they_are_meant() {
    let unnumbered = "||เด็กชายกล้า ใจดี|; ||เด็กหญิงแก้ว มีสุข|";
    assert_all_read(&[
        ("ST-001,{a}\nST-002,{b}", "|ST-001|เด็กชายกล้า ใจดี|; |ST-002|เด็กหญิงแก้ว มีสุข|"),
        ("รหัส,ชื่อ\n=\"07101\",ด.ช ต้น ดี\n\"=\"\"07102\"\"\",สามเณร หิน ดี", "|07101|ด.ช.ต้น ดี|; |07102|สามเณรหิน ดี|"),
        ("Student No.,Name,Class\n1,Ann,P4/1\n2,Bo,p.4/1", "1||Ann|P4/1; 2||Bo|P4/1"),
        ("ป.4/1\n{a}\nชั้น ป.4/2\n{b}", "||เด็กชายกล้า ใจดี|ป.4/1; ||เด็กหญิงแก้ว มีสุข|ป.4/2"),
        ("ที่,ชื่อ\n1,1) {a} 2) {b}", unnumbered),
        ("ที่,ชื่อ\n1,(1) Ann Apple (2) Bo Berry", "||Ann Apple|; ||Bo Berry|"),
        ("รายชื่อนักเรียน\nโรงเรียนบ้านสมมุติ\nชาย\n- {a}\nหญิง\n• {b}", unnumbered),
        ("{a}\nรายชื่อนักเรียนหญิง\n{b}", unnumbered),
        ("Team,School\nName Game,B School", "||Name Game|"),
        ("ชื่อ\nจำนวน ดีมาก\nจำนวน 1 คน", "||จำนวน ดีมาก|"),
        ("ที่,ชื่อ\n1,\"{a}, {b}\"", unnumbered),
        ("ที่,ชื่อ\n1,{a} และ {b}", unnumbered),
        ("ที่,ชื่อ\n1,\"Ann Apple\nBo Berry\"", "||Ann Apple|; ||Bo Berry|"),
        ("ที่,ชื่อ\n1,\"นายเก่ง\nนายโรง\"", "1||นายเก่ง นายโรง|"),
        ("ชื่อ\nหญิง\nนาย\nเอ", "||หญิง|; ||นาย|; ||เอ|"),
    ]);
}

#[test]
fn a_header_that_is_not_known_never_becomes_a_pupil_and_the_guess_is_reported() {
    let unknown = |heading: &str, role| LayoutDoubt::UnknownHeading(heading.to_owned(), role);
    let names = "||เด็กชายกล้า ใจดี|; ||เด็กหญิงแก้ว มีสุข|";
    for (text, expected, doubts) in [
        ("ก,ข,ค,ง\n1,7101,{a},ป.4/1\n2,7102,{b},ป.4/1", PAIR, vec![LayoutDoubt::UnknownHeader]),
        ("สมาชิก\n{a}\n{b}", names, vec![LayoutDoubt::UnknownHeader]),
        ("เลขที่,รหัส,สมาชิก,ชั้น\n1,7101,{a},ป.4/1\n2,7102,{b},ป.4/1", PAIR, vec![unknown("สมาชิก", Role::Name)]),
        ("เลขที่,รหัส,ชื่อ,กลุ่ม\n1,7101,{a},ป.4/1\n2,7102,{b},ป.4/1", PAIR, vec![unknown("กลุ่ม", Role::Class)]),
        ("Kid,Group\nAnn Apple,Red\nBo Berry,Blue", "||Ann Apple|; ||Bo Berry|", vec![LayoutDoubt::UnknownHeader]),
        ("M,Ann\nF,Bo", "||Ann|; ||Bo|", vec![LayoutDoubt::NoHeader]),
        ("ชื่อ,ชั้น\nAnn,4-ม.ค.\nBo,4/2/2569", "||Ann|4/1; ||Bo|4/2", vec![LayoutDoubt::Dates]),
    ] {
        assert_eq!(of_text(text), (expected.to_owned(), doubts), "{text}");
    }
}

#[test]
fn a_workbook_reads_as_it_is_shown() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "รายชื่อนักเรียนชั้นประถมศึกษา").unwrap();
    for (column, heading) in [(0, "เลขที่"), (1, "เลขประจำตัว"), (4, "ชั้น")]
    {
        sheet.merge_range(1, column, 2, column, heading, &Format::new()).unwrap();
    }
    sheet.merge_range(1, 2, 1, 3, "ชื่อ-สกุล", &Format::new()).unwrap().write_row(2, 2, ["ชื่อ", "สกุล"]).unwrap();
    let class = ExcelDateTime::from_ymd(2026, 1, 4).unwrap();
    for (row, name) in (3..).zip(["กล้า", "แก้ว", "ต้น"]) {
        let font = if name == "ต้น" { Format::new().set_font_strikethrough() } else { Format::new() };
        sheet
            .write(row, 0, row - 2)
            .unwrap()
            .write_with_format(row, 2, name, &font)
            .unwrap()
            .write(row, 3, "ดี")
            .unwrap();
        sheet.write_with_format(row, 1, row, &Format::new().set_num_format("\"ST-\"000")).unwrap();
        sheet.write_with_format(row, 4, &class, &Format::new().set_num_format("d/m")).unwrap();
    }
    sheet.set_row_hidden(4).unwrap();
    let document = file(".csv", &workbook.save_to_buffer().unwrap()).unwrap();
    assert_eq!(pupils(&document), ("1|ST-003|กล้า ดี|4/1".to_owned(), Vec::new()));
}

#[test]
fn hidden_rows_and_formats_count_in_the_older_formats_too() {
    for name in ["shown.xls", "shown.ods"] {
        let document = Document::read(&std::path::Path::new("tests/cases/imports/formats").join(name)).unwrap();
        assert_eq!(pupils(&document).0, "1|00412|เด็กชายกล้า ใจดี|4/1; 3|00414|เด็กชายต้น รักเรียน|4/1", "{name}");
    }
}
