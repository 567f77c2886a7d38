//! The headings of a class list.

use super::cells::{is_letter, is_one_of, is_titled_name, letters};
use crate::classroom::classes::YearClass;
use crate::exchange::import::{GridRow, Role, is_number};
use crate::expr::characters::plain_text;

/// In lower case, and without spaces or signs.
const WHOLE_HEADINGS: &[(Role, &str)] = &[
    (Role::Name, "name names fullname firstname givenname forename namesurname pupil pupils pupilname student"),
    (Role::Name, "students studentname studentsname entrant contestant participant learner pupilorteam"),
    (Role::Name, "team teams teamname ทีม ชื่อทีม"),
    (Role::Name, "ชื่อ ชื่อจริง ชื่อตัว ชื่อสกุล ชื่อนามสกุล ชื่อชื่อสกุล ชื่อและนามสกุล รายชื่อ นักเรียน ชื่อนักเรียน"),
    (Role::Name, "รายชื่อนักเรียน ชื่อสกุลนักเรียน ชื่อนามสกุลนักเรียน ผู้เข้าแข่งขัน ชื่อผู้เข้าแข่งขัน ผู้แข่งขัน"),
    (Role::Name, "ผู้เรียน ชื่อผู้เรียน ผู้สมัคร ชื่อผู้สมัคร ผู้เข้าสอบ นักศึกษา"),
    (Role::Family, "surname lastname familyname นามสกุล สกุล"),
    (Role::Title, "title prefix คำนำหน้า คำนำหน้าชื่อ คำนำหน้านาม"),
    (Role::School, "school schoolname โรงเรียน ชื่อโรงเรียน สถานศึกษา รร"),
    (Role::Code, "id pupilid studentid studentno studentnumber studentcode pupilno pupilnumber admissionno"),
    (Role::Code, "เลขประจำตัว เลขประจำตัวนักเรียน รหัส รหัสนักเรียน รหัสประจำตัว เลขทะเบียน เลขนักเรียน"),
    (Role::Class, "class classname grade form ชั้น ชั้นเรียน ระดับชั้น ระดับ ชั้นห้อง ชั้นปี ชื่อชั้น"),
    (Role::Room, "room section classroom homeroom ห้อง ห้องเรียน ห้องที่ ชื่อห้อง"),
    (Role::Coach, "coach teacher ครู ครูผู้ฝึกสอน ผู้ฝึกสอน ครูผู้สอน ครูผู้ควบคุม ครูที่ปรึกษา"),
    (Role::Number, "no nr number classno classnumber ที่ เลขที่ ลำดับ ลำดับที่"),
    (Role::Status, "status remark remarks note notes สถานะ สถานภาพ หมายเหตุ"),
    (Role::Skip, "sex gender เพศ ข้อ ข้อที่ timestamp ประทับเวลา"),
];
/// Someone other than the pupil.
const RELATIVES: &str = "ผู้ปกครอง บิดา มารดา parent guardian father mother";
const TEACHERS: &str = "ครู ผู้ฝึกสอน อาจารย์ ผู้ควบคุม coach teacher";
/// Words within a longer heading. The first row that has one decides.
const KEYWORDS: &[(Role, &str)] = &[
    (Role::Skip, RELATIVES),
    (Role::Skip, "ลงชื่อ ลายมือ ลายเซ็น ชื่อเล่น ประชาชน ปชช บัตร เกิด โทร เบอร์ อีเมล ที่อยู่ บ้านเลขที่ ประจำบ้าน ไปรษณีย์"),
    (Role::Skip, "ผู้ใช้ รหัสผ่าน วิชา คะแนน เพศ เวลา วันที่ ไฟล์ ที่นั่ง ห้องสอบ จำนวน กิจกรรม รายการ เดิม อายุ น้ำหนัก ส่วนสูง"),
    (Role::Skip, "รหัสโรงเรียน รหัสสถานศึกษา รหัสห้อง รหัสชั้น ปีการศึกษา ตำบล อำเภอ จังหวัด สังกัด บัญชี"),
    (Role::Skip, "nick nickname signature citizen national birth phone tel mobile mail email address user username"),
    (Role::Skip, "password subject score sex gender timestamp date file seat previous old age postcode zip"),
    (Role::Coach, TEACHERS),
    (Role::Status, "สถานะ สถานภาพ หมายเหตุ status remark"),
    (Role::School, "โรงเรียน สถานศึกษา school"),
    (Role::Code, "ประจำตัว รหัส id code admission"),
    (Role::Title, "คำนำหน้า title prefix"),
    (Role::Family, "last family"),
    (Role::Name, "ชื่อ name"),
    (Role::Family, "สกุล surname"),
    (Role::Number, "เลขที่ ลำดับ roll"),
    (Role::Class, "ชั้น class grade"),
    (Role::Room, "ห้อง room"),
];
/// A longer text is a title or a note.
const MAX_HEADING_LENGTH: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColumnHeading {
    pub role: Role,
    /// Whether we know the whole heading, and not only a word of it.
    pub is_whole: bool,
}

/// A heading without its number in a form, and without a note in brackets: `1. Name (in Thai)` is `Name`.
pub fn without_remarks(heading: &str) -> &str {
    let counted = ["ข้อที่", "ข้อ", "Q", "q"].iter().find_map(|word| heading.strip_prefix(word)).unwrap_or(heading);
    let rest = counted.trim_start_matches(|sign: char| sign.is_numeric() || " .:()*".contains(sign));
    let has_number = counted[..counted.len() - rest.len()].contains(char::is_numeric) && !rest.is_empty();
    let heading = if has_number { rest } else { heading };
    heading.split(['(', '[', '（']).next().unwrap_or(heading)
}

/// Thai joins its words, and English does not.
fn has_keyword(text: &str, keywords: &str) -> bool {
    let plain = plain_text(text);
    let joined = letters(text);
    let has_word = |keyword| {
        plain.split(|sign| !is_letter(sign)).any(|word| word.trim_end_matches('s') == keyword || word == keyword)
    };
    keywords.split(' ').any(|keyword| if keyword.is_ascii() { has_word(keyword) } else { joined.contains(keyword) })
}

/// Whether a heading is about a parent or a teacher.
pub fn is_about_an_adult(text: &str) -> bool {
    has_keyword(text, RELATIVES) || has_keyword(text, TEACHERS)
}

/// Whether a column of names is for a team, a nickname or another language, and so gives way to any other.
pub fn is_second_name(text: &str) -> bool {
    has_keyword(text, "team ทีม en eng english อังกฤษ เล่น nick nickname") || is_about_an_adult(text)
}

/// `None` for a heading that we do not know.
pub fn heading(cell: &str) -> Option<ColumnHeading> {
    if cell == "#" {
        return Some(ColumnHeading { role: Role::Number, is_whole: true });
    }
    let text = without_remarks(cell);
    let word = letters(text);
    if word.is_empty() || word.chars().count() > MAX_HEADING_LENGTH || is_titled_name(cell) {
        return None;
    }
    if let Some((role, _)) = WHOLE_HEADINGS.iter().find(|(_, words)| is_one_of(&word, words)) {
        return Some(ColumnHeading { role: *role, is_whole: true });
    }
    let (role, _) = KEYWORDS.iter().find(|(_, keywords)| has_keyword(text, keywords))?;
    // Whatever follows these words, such as a school or an activity, they ask for the pupil's name.
    let openings = ["ชื่อสกุล", "ชื่อนามสกุล", "ชื่อนักเรียน", "ชื่อผู้เข้า", "ชื่อผู้สมัคร", "ชื่อผู้เรียน"];
    let role = match role {
        _ if openings.iter().any(|opening| word.starts_with(opening)) && !is_about_an_adult(text) => Role::Name,
        Role::Title | Role::Family if word.contains("ชื่อ") && word.contains("สกุล") => Role::Name,
        Role::Title | Role::Family if has_keyword(text, "first full") => Role::Name,
        Role::School if has_keyword(text, "id code year") => Role::Skip,
        other => *other,
    };
    Some(ColumnHeading { role, is_whole: false })
}

/// How surely a row is a header, if it is one at all. A header has a heading for names, or two others.
pub fn header_strength(row: &GridRow) -> Option<usize> {
    // A header may end in the days of a month, but a row that starts with a number is a pupil's.
    if row.filled().next().is_none_or(is_number) || row.filled().any(is_titled_name) {
        return None;
    }
    let mut strength = 0;
    let mut others = 0;
    let mut has_name = false;
    let mut has_numbered_name = false;
    for cell in row.filled() {
        let Some(ColumnHeading { role, is_whole }) = heading(cell) else { continue };
        // "Team 1" and "Pupil 7" are names, and "ห้อง 2" is a class.
        if without_remarks(cell).contains(char::is_numeric) {
            has_numbered_name |=
                role == Role::Name && !is_whole && (cell.contains("สกุล") || YearClass::find(cell).is_none());
            continue;
        }
        // "3. Student" may be the third of a numbered list.
        has_name |= role == Role::Name
            && (row.filled().count() > 1 || !cell.starts_with(char::is_numeric) || cell.contains("ชื่อ"));
        others += usize::from(is_whole && role != Role::Name);
        strength += if is_whole { 2 } else { 1 };
    }
    // Titles have these words too: "ชั้น", "ป.4", "ห้อง", "1".
    let has_values = row.filled().any(|cell| YearClass::parse(cell).is_some_and(|class| class.is_named()));
    let is_header = has_name || has_numbered_name && others > 0 || others > 1 && !has_values;
    is_header.then_some(strength + if has_name { 4 } else { 0 })
}
