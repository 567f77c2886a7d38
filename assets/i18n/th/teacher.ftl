# Contests, marking, the gradebook and paper. The Thai is model-written.

## The classroom
add = เพิ่ม
cancel = ยกเลิก
edit = แก้ไข
remove = ลบ
yes = มี
no = ไม่มี
export = บันทึกเป็นไฟล์
fastmath = คิดเลขเร็ว
on-stage = ขึ้นจอ
see-marks = ดูผลตรวจ
projected-rounds = อุ่นเครื่อง
home-project = ฉายโจทย์ขึ้นจอ
section-contests = การแข่งขัน
section-sets = ชุดโจทย์
count-entrants = ผู้เข้าแข่งขัน { $count } คน
count-questions = { $count } ข้อ
terms-points = ข้อละ { $count } คะแนน
terms-seconds = { $count } วินาที
question-short = ข้อ { $number }
part-round = รอบที่ { $number }
part-tie-break = รอบตัดสิน
part-sudden-death = ตัดสินข้อต่อข้อ
medal-gold = เหรียญทอง
medal-silver = เหรียญเงิน
medal-bronze = เหรียญทองแดง
medals-from = เหรียญทอง { $gold }% เงิน { $silver }% ทองแดง { $bronze }% ขึ้นไป
date-long = { $day } { $month } พ.ศ. { $year }
short-month = { $number ->
    [1] ม.ค.
    [2] ก.พ.
    [3] มี.ค.
    [4] เม.ย.
    [5] พ.ค.
    [6] มิ.ย.
    [7] ก.ค.
    [8] ส.ค.
    [9] ก.ย.
    [10] ต.ค.
    [11] พ.ย.
   *[12] ธ.ค.
}
weekday = { $number ->
    [1] จ.
    [2] อ.
    [3] พ.
    [4] พฤ.
    [5] ศ.
    [6] ส.
   *[7] อา.
}
month = { $number ->
    [1] มกราคม
    [2] กุมภาพันธ์
    [3] มีนาคม
    [4] เมษายน
    [5] พฤษภาคม
    [6] มิถุนายน
    [7] กรกฎาคม
    [8] สิงหาคม
    [9] กันยายน
    [10] ตุลาคม
    [11] พฤศจิกายน
   *[12] ธันวาคม
}
contest-new = สร้างการแข่งขัน
contest-default-title = การแข่งขันในชั้นเรียน
contest-open = เปิด
contest-resume = ทำต่อ
contest-again = แข่งใหม่ด้วยรายชื่อเดิม
contest-remove = ลบรายการนี้พร้อมผลตรวจ
contest-finished = เสร็จแล้ว
contest-played = ทำแล้ว { $played } จาก { $count } ข้อ
contest-gone = การแข่งขันนี้ถูกลบจากอีกหน้าต่างหนึ่งแล้ว
contests-empty = ยังไม่มีการแข่งขัน
contests-empty-detail = จัดแข่งรายการเดียว หรือครบทั้งสี่รายการก็ได้ ส่วนสอบย่อยและใบงานอยู่ที่หน้าวันนี้

## Setting up a contest
setup-title = ชื่อรายการ
setup-draw = ที่มาของโจทย์
setup-from-set = จากชุดโจทย์
setup-set-tip = สร้างชุดโจทย์ได้ที่คลังโจทย์
setup-set-too-short = ชุดโจทย์มีเพียง { $has } ข้อ แต่ทุกรอบรวมกันต้องใช้ { $needs } ข้อ
setup-rounds = รอบการแข่งขัน
setup-seconds = วินาที
setup-add-round = เพิ่มรอบ
setup-remove-round = ลบรอบที่ { $number }
setup-gold = ทอง %
setup-silver = เงิน %
setup-bronze = ทองแดง %
setup-medal-order = เกณฑ์ของแต่ละรางวัลต้องไม่น้อยกว่ารางวัลถัดไป
setup-tie-places = รอบตัดสินถึงอันดับ
setup-tie-questions = โจทย์ตัดสิน (ข้อ)
setup-cautions = คำตอบที่กรรมการอาจไม่ยอมรับ
setup-accept = ให้คะแนน
setup-reject = ไม่ให้คะแนน
setup-after-bell = เมื่อหมดเวลา กด Space เพื่อไปที่
setup-reveal = เฉลย
setup-begin = สร้างการแข่งขัน
presets = รูปแบบที่บันทึกไว้
preset-standard = รูปแบบมาตรฐาน
preset-save = บันทึกเป็น “{ $name }”
preset-remove = ลบ “{ $name }”

## The desk
desk-leave = ปิด (บันทึกไว้ครบแล้ว)
desk-pupils = รายชื่อ
desk-stage = จอฉาย
desk-marking = ตรวจให้คะแนน
desk-standings = อันดับ
desk-questions = โจทย์
name-and-number = { $name } (เลขที่ { $number })
name-missing = ไม่มีชื่อ
name-too-long = ชื่อและโรงเรียนยาวได้ไม่เกิน { $most } ตัวอักษร
name-garbled = ชื่อมีอักขระที่อ่านไม่ออก ลองเปลี่ยนรหัสอักขระ หรือบันทึกไฟล์เป็น xlsx
display-full-screen = แสดงเต็มจอ
display-second-screen = แสดงที่จอที่สอง
display-on-second-screen = กำลังแสดงอยู่ที่จอที่สอง
display-own-window = แยกเป็นอีกหน้าต่าง
display-in-window = ลากหน้าต่างนั้นไปที่จอฉาย แล้วกด F11
display-latest = กลับไปข้อ { $number }
notes-hidden = ซ่อนเฉลยอยู่
notes-hidden-detail = เปิดดูเมื่อนักเรียนมองไม่เห็นจอนี้เท่านั้น
notes-show = แสดงเฉลย
notes-hide = ซ่อนเฉลย
notes-this = ข้อนี้
note-closest = ใกล้ที่สุดที่ทำได้
note-closest-found = ใกล้ที่สุดที่หาพบ
marking-by-question = รายข้อ
marking-previous = หน้าก่อน
marking-next = หน้าถัดไป
marking-rest = ที่เหลือให้เป็น…
marking-overrule = กลับคำตัดสิน
marking-field = ผลลัพธ์หรือวิธีคิด
marking-example = 49 หรือ (3+4)^2+1
marking-enter = ตรวจ
marking-show-stage = แสดงจอฉาย
marking-keys = Space: ตรงพอดี · X: ผิดหรือไม่ตอบ · พิมพ์ผลลัพธ์หรือวิธีคิดแล้วกด Enter · O: กลับคำตัดสิน · Delete: ล้าง · Ctrl+Z: ย้อนกลับ
marking-empty = ยังไม่มีอะไรให้ตรวจ
marking-empty-detail = ต้องมีรายชื่อ และมีข้อที่หมดเวลาแล้ว จึงจะตรวจได้
mark-exact = ตรงพอดี
mark-wrong = ผิดหรือไม่ตอบ
mark-none = ยังไม่ตรวจ
mark-closest = ใกล้ที่สุดในห้อง
mark-awarded = กลับคำตัดสิน: ได้คะแนน
mark-denied = กลับคำตัดสิน: ไม่ได้คะแนน
mark-rejected = การแข่งขันนี้ไม่รับคำตอบแบบนี้
tally-scored = ได้คะแนน { $scorers } จาก { $field } คน
tally-closest = ได้คะแนน { $scorers } จาก { $field } คน (ห่างไป { $distance })
standings-empty-detail = เมื่อมีรายชื่อแล้ว คะแนนจะแสดงที่นี่
standings-out-of = คะแนนเต็ม { $points }
standings-so-far = อันดับขณะนี้
standings-unmarked = ยังไม่ได้ตรวจ { $count } คำตอบ ซึ่งจะยังไม่ได้คะแนน
standings-mark-now = ไปตรวจ
standings-tied = มี { $count } คนที่คะแนนเท่ากันในอันดับต้น ๆ
standings-break-tie = แข่งรอบตัดสิน
standings-tie-break-won = รอบตัดสินได้ { $count } ข้อ
questions-in-order = ตามลำดับข้อ
questions-most-missed = พลาดมากที่สุด
questions-empty = ยังไม่ได้ทำสักข้อ
questions-empty-detail = โจทย์แต่ละข้อจะแสดงที่นี่เมื่อหมดเวลา

## The stage
stage-window = จอฉาย Lekreo
stage-is-blank = พักจออยู่
stage-the-end = จบแล้ว
forward-start = เริ่ม
forward-drawing = กำลังสุ่ม…
forward-hint = ให้คำใบ้
forward-answer = เฉลย
forward-finish = จบ
forward-page = หน้าถัดไป
forward-close = ปิด
forward-unblank = เลิกพักจอ
prompt-question = โจทย์ข้อต่อไป
prompt-answer = คำตอบของนักเรียน
tool-leave = ออก
tool-back = ย้อน
tool-reveal = เฉลย
tool-next = ข้อต่อไป
tool-add-time = +{ $seconds } วิ
tool-ring = จบข้อนี้
tool-redraw = สุ่มใหม่
tool-question = ตั้งโจทย์
tool-answer = ตรวจ
tool-standings = อันดับ
tool-blank = พักจอ
tool-sound = เสียง
tool-muted = เสียงปิดอยู่
tool-contrast = สีคมชัด
tool-keys = ปุ่มลัด: { $keys }

## Question sets
set-new = สร้างชุดโจทย์
set-default-name = ชุดโจทย์
set-edited = (แก้ไขแล้ว)
set-name = ชื่อชุดโจทย์
set-generate = สุ่มโจทย์
set-or-own = หรือใช้โจทย์ของคุณเอง
set-or-code = หรือเปิดจากรหัสชุดโจทย์
set-start-empty = พิมพ์เอง
set-code-use = นักเรียนใส่รหัสนี้ที่หน้าฝึกซ้อม จะได้โจทย์ชุดเดียวกัน
set-no-code = ชุดที่พิมพ์เองหรือแก้ไขแล้วไม่มีรหัส หากต้องการส่งต่อให้บันทึกเป็นไฟล์
set-remove = ลบชุดโจทย์นี้
set-replace = แทนที่ข้อ { $number }
set-full = เต็มแล้ว (สูงสุด { $most })
set-move-up = เลื่อนขึ้น
set-move-down = เลื่อนลง
set-take-out = เอาออก
sets-empty = ชุดโจทย์ที่สร้างจะเก็บไว้ที่นี่
code-length = รหัสชุดโจทย์มีตัวอักษรและตัวเลข 10 ตัว แต่ที่ใส่มามี { $found } ตัว
code-mistyped = รหัสนี้ไม่ถูกต้อง ลองตรวจดูทีละตัว
code-newer = รหัสนี้มาจาก Lekreo รุ่นใหม่กว่า ต้องอัปเดต Lekreo ก่อนจึงจะเปิดได้

## Paper and files. The importer knows these headings.
export-worksheet = ใบงานพร้อมเฉลย (PDF)
export-answer-sheets = กระดาษคำตอบ
export-results = ผลคะแนน (PDF)
export-certificates = เกียรติบัตรผู้ได้รางวัล { $count } ใบ (PDF)
export-xlsx = สมุดงาน Excel (xlsx)
export-csv = ตาราง CSV
export-saving = กำลังบันทึก…
export-saved = บันทึกแล้วที่ { $path }
export-cannot-write = เขียนไฟล์ { $path } ไม่ได้ ({ $cause }) หากเปิดค้างอยู่ในโปรแกรมอื่น ให้ปิดก่อน
export-in-use = ไฟล์ { $path } เปิดค้างอยู่ในโปรแกรมอื่น เช่น Excel ให้ปิดก่อน แล้วบันทึกอีกครั้ง
export-no-glyph = แบบอักษรของ PDF แสดง “{ $text }” ไม่ได้ กรุณาสะกดด้วยอักษรไทยหรืออักษรละติน
export-failed = สร้าง PDF ไม่สำเร็จ: { $cause }
paper-default-title = แบบฝึกคิดเลขเร็ว
paper-worksheet = ใบงาน
paper-key = เฉลย
paper-answer-sheet = กระดาษคำตอบ
paper-results = ผลคะแนน
paper-contest-results = ผลการแข่งขัน
paper-code = รหัสชุดโจทย์ { $code } ใส่รหัสนี้ใน Lekreo เพื่อฝึกโจทย์ชุดเดียวกัน
paper-page = หน้า { $page } จาก { $pages }
certificate-title = เกียรติบัตร
certificate-awarded = เกียรติบัตรฉบับนี้ให้ไว้เพื่อแสดงว่า
certificate-medal = ได้รับรางวัลระดับ{ $medal }
certificate-contest = { $occasion } ระดับชั้น { $years }
certificate-date = ให้ไว้ ณ วันที่ { $date }
certificate-signature = ผู้ลงนาม

## Classes, the gradebook and paper
medal-commended = ชมเชย
event-lower-secondary = ม.1–3
event-upper-secondary = ม.4–6
place-first = ชนะเลิศ
place-second = รองชนะเลิศอันดับที่ 1
place-third = รองชนะเลิศอันดับที่ 2
warm-up-arithmetic = เฉพาะ + − × ÷
grid-unread = “{ $word }” ไม่ใช่ตัวเลข ให้พิมพ์เลขข้อโดยเว้นวรรค เช่น 3 7 12
grid-no-question = ชุดนี้ไม่มีข้อ { $number }
grid-too-many = คะแนนเต็มคือ { $most }
export-left-blank = แบบอักษรแสดงชื่อไม่ได้ { $count } ชื่อ จึงเว้นเส้นไว้ให้เขียนเอง
paper-date = วันที่
paper-score = คะแนน
paper-total = รวมคะแนน
paper-marker = ผู้ตรวจ
paper-working = วิธีคิดและคำตอบ
paper-example = ตัวอย่าง
paper-signs = เครื่องหมายที่ใช้ได้: { $signs }
paper-judge = กรรมการตัดสิน
paper-provisional = ผลยังไม่เป็นทางการ
certificate-medal-and-place = ได้รับรางวัลระดับ{ $medal } { $place }
certificate-place = ได้รับรางวัล{ $place }
certificate-commended = ได้รับรางวัลชมเชย
certificate-coach = เป็นครูผู้ฝึกสอนนักเรียนที่{ $award }
certificate-serial = เลขที่ { $number }/{ $year }
certificate-blessing = ขอให้มีความสุข ความเจริญ และประสบความสำเร็จตลอดไป
certificate-sample-name = ชื่อและนามสกุลของนักเรียน
picture-too-large = ภาพใหญ่กว่า { $megabytes } MB กรุณาลดขนาด หรือบันทึกเป็น JPEG
picture-too-many-pixels = ภาพนี้มีขนาด { $width } × { $height } พิกเซล ใช้ได้ไม่เกิน { $millions } ล้านพิกเซล และด้านละไม่เกิน { $side } กรุณาย่อภาพ
picture-unread = ไฟล์นี้เสียหาย หรือไม่ใช่ภาพ PNG หรือ JPEG
grid-absent = ขาด
preview-title = ดูก่อนบันทึก
preview-save = บันทึก…
preview-picture = ภาพของหน้านี้
export-open = เปิดไฟล์
export-no-viewer = เครื่องนี้ไม่มีโปรแกรมที่เปิดไฟล์นี้ได้ แต่บันทึกไฟล์ไว้แล้ว
export-without-key = ใบงาน ไม่มีเฉลย (PDF)
export-key = เฉพาะเฉลย (PDF)
export-certificates-coaches = เกียรติบัตรครูผู้ฝึกสอน (PDF)
tool-freeze = พักเวลา
forward-enough = พอแล้ว
stage-who-has-it = ใครคิดได้แล้วบ้าง
section-classes = ชั้นเรียน
name-undrawable = แบบอักษรแสดงชื่อนี้ไม่ได้ เอกสารจะเว้นเส้นไว้ให้เขียน
contests-search = ค้นหาชื่อรายการ วันที่ หรือชื่อนักเรียน
contests-none-found = ไม่พบรายการ
warm-up = อุ่นเครื่อง
warm-up-other-game = เกมอื่น
warm-up-teams = จำนวนทีม
warm-up-no-teams = ไม่แบ่งทีม
warm-up-goes-on = เมื่อหมดเวลา
warm-up-by-key = รอครูกด
warm-up-by-itself = ไปต่อเอง
warm-up-signs = เครื่องหมาย
warm-up-all-signs = ทั้งหมดของระดับนี้
warm-up-team-task = เมื่อหมดเวลา ครูกดหมายเลขของทุกทีมที่คิดได้
school-name = ชื่อโรงเรียน
school-issuer = หน่วยงานที่ออกเกียรติบัตร
school-signatory = ผู้ลงนามคนที่ { $number }
school-position = ตำแหน่งของคนที่ { $number }
school-numerals = ตัวเลขในเกียรติบัตร
school-logo = ตราโรงเรียน
school-background = ภาพพื้นหลังเกียรติบัตร
school-choose-picture = เลือกภาพ…
school-other-picture = เปลี่ยนภาพ…
school-picture-limits = ไฟล์ PNG หรือ JPEG ไม่เกิน { $megabytes } MB และ { $millions } ล้านพิกเซล ภาพพื้นหลังจะเต็มหน้า A4 แนวนอน
count-pupils = { $count } คน
gradebook-empty = ยังไม่มีคะแนน
gradebook-empty-detail = ช่วงนี้ยังไม่มีคะแนน กดสอบย่อยหรือสั่งงานได้เลย
gradebook-earlier = งานก่อนหน้า
gradebook-later = งานถัดไป
gradebook-sort = เรียงตามคะแนนงานนี้
gradebook-open = เปิด “{ $title }”
gradebook-candidates = ควรพิจารณาเป็นตัวแทน
gradebook-evidence = { $average } จาก { $questions } ข้อ ใน { $works } งาน
topics-whole-class = ทั้งห้อง
topics-empty = ยังไม่พบจุดที่ควรเสริม
topics-empty-detail = จะแสดงเมื่อตรวจเป็นรายข้อแล้ว คะแนนรวมอย่างเดียวบอกไม่ได้ว่าผิดเรื่องใด
topics-none-missed = ยังไม่มีข้อที่ผิด
topics-evidence = ถูก { $right } จาก { $asked } ข้อ
setup-event = ระดับชั้นที่แข่งขัน
setup-change-rules = ปรับกติกา
setup-commended = ชมเชย %
setup-target-usual = ตามปกติ
explain-set = ใช้โจทย์จากชุด “{ $name }” ทุกคนที่ตอบตรงพอดีได้คะแนน ถ้าไม่มี คนที่ใกล้ที่สุดได้คะแนน
explain-contest-draw = สุ่มเลขโดดและเป้าหมาย บางข้อจึงทำให้ตรงไม่ได้ ทุกคนที่ตอบตรงพอดีได้คะแนน ถ้าไม่มี คนที่ใกล้ที่สุดได้คะแนน
explain-solvable = สุ่มเฉพาะเป้าหมายที่ทำได้ ทุกคนที่ตอบตรงพอดีได้คะแนน ถ้าไม่มี คนที่ใกล้ที่สุดได้คะแนน
explain-ties = ถ้าคะแนนเท่ากันใน { $places } อันดับแรก จะแข่งรอบตัดสินอีก { $questions } ข้อ
correct-open = แก้ชื่อ วันที่ รอบ หรือเกณฑ์เหรียญ
correct-day-of-play = วันที่
correct-year = ปี
correct-no-such-day = เดือนนั้นไม่มีวันที่นี้
questions-void = ยกเลิกข้อนี้
questions-count-again = นับคะแนน
questions-is-void = ยกเลิก ไม่นับคะแนน
standings-not-final = ผลยังเปลี่ยนได้ เอกสารจึงจะระบุว่า “ยังไม่เป็นทางการ”
standings-save-provisional = บันทึกแบบยังไม่เป็นทางการ
standings-no-tie = ตอนนี้ไม่ต้องใช้รอบตัดสินแล้ว
standings-withdraw-tie-break = ยกเลิกรอบตัดสิน
standings-leaders = เฉพาะอันดับต้น
standings-everyone = ทุกคน รวมอันดับท้าย
standings-no-leader = ยังไม่มีใครนำ
podium-points = { $count } คะแนน
marking-by-paper = ทีละคน
marking-only-totals = ทุกคนมีเฉพาะคะแนนรวมหรือขาด ดูได้ที่ “ทีละคน”
marking-needs-formula = คำตอบที่ใกล้ที่สุดที่รู้คือ { $closest } กรุณาพิมพ์วิธีคิดของนักเรียนเพื่อให้โปรแกรมตรวจ
marking-reason = เหตุผล จะแสดงบนจอพร้อมคำตอบ
exhibit-written = ที่เขียนมา: { $text }
exhibit-awarded = กรรมการให้คะแนน
exhibit-denied = กรรมการไม่ให้คะแนน
grid-i-type = กรอก
grid-misses = ข้อที่ผิด
grid-hits = ข้อที่ถูก
grid-totals = คะแนนรวม
grid-total = รวม
grid-total-only = มีเฉพาะคะแนนรวม
grid-field = ผลตรวจของคนนี้
grid-misses-example = ข้อที่ผิด เช่น 3 7 12
grid-hits-example = ข้อที่ถูก เช่น 1 4
grid-keys = พิมพ์แล้วกด Enter · 20: 3 5 คือของเลขที่ 20 · 0 คือไม่มี · 3-6 คือข้อ 3 ถึง 6 · A ขาด · N ไม่ส่ง · Delete ล้าง · ← → ดูเฉลย
grid-swap = แลกกันตรวจ
grid-swap-tip = แสดงเฉลยบนจอ ให้นักเรียนแลกกันตรวจ
key-swap = แลกกระดาษ แล้วตรวจ
key-how = วิธีอื่นก็ถูกได้ ถ้าใช้เลขครบตัวละครั้ง เขียนข้อที่ผิดไว้ที่หัวกระดาษ
course-none-alone = รอบหน้าลองคิดเองสักข้อนะ
play-not-yet = ได้ { $value } ยังไม่ใช่ { $target } ลองแก้ดู หรือกดขอดูเฉลย
standings-outdated-totals = คะแนนรวมของบางคนพิมพ์ไว้ก่อนที่คะแนนเต็มจะเปลี่ยน
grid-total-outdated = เดิมได้ { $points } จาก { $most } กรุณาพิมพ์คะแนนรวมใหม่
worksheet-not-given = ยังไม่ได้แจกใบงานนี้ให้นักเรียน
preview-lacks-picture = มีรูปที่ใหญ่เกินไปหรือเสีย จึงไม่ได้ใส่ไว้ เลือกรูปใหม่ได้ที่หน้า “การแข่งขัน” ปุ่ม “แบบเกียรติบัตร”

## Marking by paper
mark-missed = ไม่ตรง
mark-value-wanted = ได้ผลลัพธ์เท่าไร
tally-values-wanted = ไม่มีใครตอบตรง รอกรอกผลลัพธ์
standings-values-wanted = { $count ->
    [1] ข้อ { $first } ไม่มีใครตอบตรง คนที่ใกล้ที่สุดจะได้คะแนน จึงต้องกรอกผลลัพธ์ก่อน
   *[other] มี { $count } ข้อที่ไม่มีใครตอบตรง คนที่ใกล้ที่สุดจะได้คะแนน จึงต้องกรอกผลลัพธ์ก่อน
}
standings-type-values = กรอกผลลัพธ์
marking-values-keys = พิมพ์ผลลัพธ์ของแต่ละคนแล้วกด Enter · X: ผิดกติกาหรือไม่ตอบ · ถ้าคนที่เหลือไม่ใกล้เลย กด ที่เหลือให้เป็น… → ผิดหรือไม่ตอบ
marking-rest-everywhere = ผิดหรือไม่ตอบ ทุกข้อที่เหลือ
grid-kept = เลขที่ { $number }: { $questions } ยังเป็นไปตามที่ตัดสินไว้ ถ้าจะกลับคำตัดสิน ให้คลิกช่องนั้น

## The gradebook on the command line
cli-gradebook = แสดงคะแนนและค่าเฉลี่ยของชั้นเรียน
cli-gradebook-json = แสดงเป็น JSON คนละหนึ่งบรรทัด
cli-gradebook-class = ชื่อชั้นเรียน เช่น ป.4/1
cli-no-such-class = ไม่มีชั้นเรียน "{ $class }" ชั้นเรียนที่มีคือ { $classes }
cli-no-classes = ยังไม่มีชั้นเรียนใน { $path }

## The workspace, terms and meets
quiz = สอบย่อย
contest = การแข่งขัน
place-today = วันนี้
place-library = คลังโจทย์
period-term = ภาคเรียน { $term }/{ $year }
period-term-short = เทอม { $term }/{ $year }
period-year = ทั้งปี { $year }
grade-not-given = ไม่ได้มอบหมาย
grade-not-handed-in = ไม่ส่ง
grade-short-not-handed-in = ไม่ส่ง
grade-short-unmarked = รอตรวจ
gradebook-needs-help = ควรซ่อมเสริม
gradebook-for-the-team = มีแววเป็นตัวแทน
gradebook-mean = ค่าเฉลี่ยของห้อง
gradebook-full-marks = คะแนนเต็ม
gradebook-weight = น้ำหนัก
gradebook-does-not-count = ไม่นับคะแนน
gradebook-weigh = น้ำหนัก { $weight }
gradebook-total-of = รวม (เต็ม)
gradebook-short-no-weight = ไม่นับ
column-work = งาน
column-note = หมายเหตุ
contest-to-mark = รอตรวจ { $count } คน
contest-not-begun = ยังไม่เริ่ม
contest-finish-early = จบก่อนกำหนด
contest-finish-after = จบเลย คิดคะแนนจาก { $count } ข้อที่ทำแล้ว
desk-entrants = ผู้เข้าแข่งขัน
desk-scores = คะแนน
stage-hand-in = ส่งกระดาษคำตอบได้เลย
stage-tie-break-won = รอบตัดสิน { $count } ข้อ
tool-more = เพิ่มเติม
podium-congratulations = ขอแสดงความยินดี!
grid-no-paper = ไม่มีเลขที่ { $number }
grid-refused = ไม่ได้บันทึก “{ $line }” { $cause } พิมพ์ “{ $number }:” ตามด้วยคะแนนอีกครั้ง
grid-refused-unknown = ไม่ได้บันทึก “{ $line }” { $cause }
judges = กรรมการ…
judges-title = กรรมการตัดสิน { $event }
judges-detail = กระดาษคำตอบจะแบ่งให้กรรมการคนละเท่า ๆ กัน และกรรมการเป็นผู้ลงนามในใบประกาศผล
judges-number = กรรมการคนที่ { $number }
judges-save-all = ใช้กับทุกรายการ
judges-who = ใครเป็นผู้ตรวจ
judges-who-detail = คะแนนจะบันทึกพร้อมชื่อผู้ตรวจ จะตรวจของเลขที่ใดก็ได้
judges-share = { $name } · เลขที่ { $papers }
judges-marked = ตรวจแล้ว: { $papers }
judges-nobody = ไม่ระบุผู้ตรวจ
judges-change = เปลี่ยนผู้ตรวจ
meet-all = ครบสี่รายการ
meet-events = { $count } รายการ
meet-page = กรรมการและเอกสาร
meet-default-title = การแข่งขันคิดเลขเร็ว
meet-remove = ลบทุกรายการและคะแนนทั้งหมด
meet-save-event = ไฟล์ให้กรรมการ…
meet-save-event-tip = ไฟล์มีเฉพาะรายการนี้ ที่อีกเครื่องให้กด “รับไฟล์…” ในหน้าการแข่งขัน
meet-take-in = รับไฟล์…
meet-import = นำเข้ารายชื่อ…
meet-without-event = ยังไม่ได้ลงทะเบียน { $count } คน เพราะไม่ระบุรายการหรือชั้น: { $names }
documents-title = เอกสาร
documents-open = พิมพ์เอกสาร…
documents-design = แบบเกียรติบัตร
documents-print = พิมพ์ทั้งหมด
documents-contents = ใบประกาศผล ตารางเหรียญ และเกียรติบัตรของนักเรียน ครูผู้ฝึกสอน และกรรมการ
documents-signatories = ผู้ลงนาม
documents-wording = ข้อความ
documents-pictures = รูปภาพ
documents-opening = ข้อความเหนือชื่อ
documents-occasion = ข้อความใต้รางวัล
documents-closing = ข้อความปิดท้าย
documents-first-serial = เลขที่ใบแรก (0 คืออัตโนมัติ)
documents-signature = ลายเซ็นของผู้ลงนามคนที่ 1
certificate-occasion = กิจกรรมการแข่งขันคิดเลขเร็ว
certificate-judge = เป็นกรรมการตัดสิน
paper-medal-table = สรุปเหรียญรางวัล
paper-medal-order = เรียงตามจำนวนเหรียญทอง เหรียญเงิน และเหรียญทองแดง ตามลำดับ
paper-no-school = ไม่ระบุโรงเรียน
paper-tie-break-note = รอบตัดสินแสดงจำนวนข้อที่ทำได้ ไม่นับเป็นคะแนน
report-title = รายงานผล
report-extra = งานเสริม
report-missing = งานที่ค้าง
report-none-missing = ไม่มีงานค้าง
report-practice = การฝึกด้วยตนเอง
report-no-practice = ยังไม่ได้ฝึก
report-no-profile = ยังไม่ได้เชื่อมกับผู้เล่นในเครื่องนี้
report-last-practice = ฝึกครั้งล่าสุด { $date }
report-recent = ช่วง { $span } วันที่ผ่านมา ฝึก { $days } วัน ทำได้เอง { $alone } จาก { $asked } ข้อ
report-path = ขั้น{ $rank } · { $stars } ดาว
report-causes = คำแนะนำของโค้ช
report-no-cause = ยังไม่พบสาเหตุที่พลาดซ้ำ ๆ
report-remedy = ใบงาน: { $topic }
group-new = สร้างกลุ่ม…
group-edit = แก้ไขกลุ่มนี้…
group-name = ชื่อกลุ่ม
group-remove = ลบกลุ่ม
group-remove-sure = ลบกลุ่มนี้ (คะแนนยังอยู่ในหน้าของนักเรียน)
group-find = ค้นหาชื่อหรือห้อง
give = สั่งงาน
give-what = งานอะไร
give-to = ให้ใคร
give-how = ทำแบบไหน
give-anyone = ทุกคนที่เข้าร่วม
give-find = ค้นหานักเรียนรายคน
give-quiz = สอบย่อยบนจอ
give-print = พิมพ์และสั่งงาน
give-needs-pupils = เลือกผู้รับงานก่อน
give-extra = งานรายบุคคลจะแสดงในหน้าของนักเรียน และไม่นับในคะแนนรวมของห้อง
give-to-group = คะแนนจะอยู่ในสมุดคะแนนของกลุ่ม ไม่รวมกับของห้อง
give-to-class = คะแนนจะเข้าสมุดคะแนนของห้อง
library-print = พิมพ์
quiz-for = สอบย่อย { $name }
quiz-title = สอบย่อย { $number }
set-own-answer = เฉลยของครู (ถ้ามี)
teacher-change = ปรับ…
teacher-last-lesson = บทเรียนล่าสุด
teacher-no-lesson = แต่ละบทเริ่มด้วยภาพอธิบาย แล้วตามด้วยโจทย์ให้ทั้งห้องทำ
teacher-choose-lesson = เลือกบทเรียน
teacher-lesson-again = สอนซ้ำ
teacher-lesson-next = บทต่อไป: { $lesson }
teacher-waiting = งานที่รออยู่ { $count } รายการ
teacher-nothing-waits = ไม่มีงานรอตรวจ
teacher-no-work = ยังไม่มีงาน
teacher-no-work-detail = การอุ่นเครื่อง สอบย่อย และใบงานจะอยู่ที่นี่ สั่งงานได้ที่หน้าชั้นเรียน
pin = รหัส PIN
pin-lock = ล็อก
pin-offer = นักเรียนที่ใช้เครื่องนี้แก้คะแนนได้ ตั้งรหัส PIN เพื่อป้องกัน
pin-set = ตั้งรหัส PIN
pin-not-now = ไว้ทีหลัง
pin-guards = รหัส PIN ใช้ป้องกันส่วนของครู การสำรองและการกู้ข้อมูล แต่ไม่ได้ป้องกันไฟล์ ใครเปิดโฟลเดอร์ข้อมูลได้ก็อ่านและแก้ไฟล์ได้ ถ้าลืมรหัส ข้อมูลจะไม่หาย
pin-new = รหัสใหม่
pin-again = รหัสใหม่อีกครั้ง
pin-digits = รหัสต้องเป็นตัวเลข { $fewest } ถึง { $most } หลัก
pin-differs = รหัสสองช่องไม่ตรงกัน
pin-remove = เลิกใช้รหัส
pin-title = ส่วนนี้สำหรับครู
pin-enter = ใส่รหัส PIN เพื่อเข้าใช้
pin-wrong = รหัสไม่ถูกต้อง
pin-wait = ใส่ผิดหลายครั้ง รออีก { $seconds } วินาที
pin-forgot = ลืมรหัส
pin-forgot-detail = ลบไฟล์นี้แล้วเปิดส่วนของครูใหม่ ชั้นเรียนและคะแนนยังอยู่ครบ: { $path }
pin-backups = ถ้าจะสำรองหรือกู้ข้อมูล ให้เข้าส่วนของครูด้วยรหัส PIN ก่อน
