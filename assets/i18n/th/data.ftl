# Stored data, backups, merging, profiles and pupils. The Thai is model-written.

## Stored data
store-cannot-write = บันทึกข้อมูลลงใน { $path } ไม่ได้ ({ $cause }) ยังเล่นต่อได้ ถ้าแก้ไขก่อนปิดโปรแกรม ผลการเล่นจะถูกบันทึกให้ครบ
store-cannot-read = อ่านไฟล์ { $path } ไม่ได้ ({ $cause }) ไฟล์ยังอยู่เหมือนเดิม และเล่นต่อได้
store-damaged-settings = ไฟล์ { $path } เสียหาย จึงเก็บไว้ตามเดิม โปรแกรมจะไม่จำการตั้งค่าจนกว่าจะย้ายหรือลบไฟล์นี้
store-newer-settings = ไฟล์ { $path } มาจาก Lekreo รุ่นใหม่กว่า จึงเก็บไว้ตามเดิม อัปเดตโปรแกรมเพื่อใช้และบันทึกการตั้งค่า
store-settings-out-of-range = ไฟล์ { $path } มีค่าที่มากหรือน้อยเกินไป ({ $names }) จึงใช้ค่าปกติแทน
store-damaged-lines = ไฟล์ { $path } มีบรรทัดที่เสียหาย { $count } บรรทัด ซึ่งเก็บไว้ตามเดิม ส่วนบรรทัดอื่นใช้ได้ครบ
store-newer-lines = ไฟล์ { $path } มีข้อมูลจาก Lekreo รุ่นใหม่กว่า { $count } บรรทัด ข้อมูลยังอยู่ครบ อัปเดตโปรแกรมเพื่อดู
store-renamed = { $path } เป็นไฟล์การแข่งขันที่ถูกเปลี่ยนชื่อ จึงไม่แสดงในรายการ เปลี่ยนชื่อกลับเป็น { $name } แล้วจะเปิดได้
store-from-spare = ไฟล์ { $path } หายไปหรือเสียหาย จึงใช้สำเนาสำรองแทน Lekreo จะซ่อมไฟล์ให้เมื่อเปิดโปรแกรมครั้งต่อไป
store-repaired = ไฟล์ { $path } เสียหาย Lekreo ซ่อมจากสำเนาสำรองให้แล้ว ส่วนไฟล์ที่เสียเก็บไว้ในโฟลเดอร์เดียวกันชื่อ { $name }
store-brought-back = ไฟล์ { $path } หายไปหรือว่างเปล่า Lekreo กู้คืนจากสำเนาสำรองให้แล้ว
store-spare-damaged-too = สำเนาสำรองของ { $path } ก็เสียหายด้วย ผลบางรายการจึงอาจหายไป โปรดตรวจดูอีกครั้ง
store-damaged-header = บรรทัดแรกของการแข่งขัน “{ $title }” ในไฟล์ { $path } เสียหาย รายชื่อและผลตรวจยังอยู่ แต่การตั้งค่าที่อ่านไม่ได้จะใช้ค่ามาตรฐานแทน โปรดตรวจคะแนนและเหรียญรางวัลอีกครั้ง
store-open-elsewhere = การแข่งขันนี้เปิดอยู่ในหน้าต่าง Lekreo อีกหน้าต่างหนึ่ง ให้ใช้หน้าต่างนั้น หรือปิดการแข่งขันที่นั่นก่อน
store-open-here = การแข่งขันนี้เปิดอยู่ในหน้าต่าง Lekreo อีกหน้าต่างหนึ่งของเครื่องนี้ ตั้งแต่ { $since } ให้ใช้หน้าต่างนั้น หรือปิดการแข่งขันที่นั่นก่อน
store-open-on = การแข่งขันนี้เปิดอยู่ที่เครื่อง { $computer } ตั้งแต่ { $since } ให้ปิดที่เครื่องนั้นก่อน
cause-permission = ไม่มีสิทธิ์เข้าถึง
cause-full = ดิสก์เต็ม
cause-not-found = ไม่พบไฟล์หรือโฟลเดอร์
cause-not-a-folder = มีไฟล์อยู่ในตำแหน่งที่ควรเป็นโฟลเดอร์
cause-folder = เป็นโฟลเดอร์ ไม่ใช่ไฟล์
cause-in-use = มีโปรแกรมอื่นเปิดไฟล์นี้อยู่
cause-drive-not-ready = ไดรฟ์ไม่พร้อมใช้งาน หรือถูกถอดออกไปแล้ว
cause-other = ระบบแจ้งข้อผิดพลาด: { $error }

## Profiles
profile-first = ผู้เล่นคนแรก
profile-gone = ผู้เล่นที่ใช้อยู่ไม่มีในรายชื่อแล้ว ตอนนี้กำลังเล่นในชื่อ { $name }
profile-button = ผู้เล่น: { $name }
profile-manage = เพิ่มหรือจัดการผู้เล่น…
profile-switch-to = เล่นในชื่อ { $name }
profile-more = ตัวเลือกของ { $name }
profile-name = ชื่อผู้เล่น
profile-add = เพิ่มผู้เล่น
profile-rename = เปลี่ยนชื่อ
profile-keep-name = บันทึกชื่อ
profile-export = บันทึกเพื่อย้ายไปเครื่องอื่น…
profile-table = บันทึกประวัติเป็น { $format }
profile-import = นำเข้าผู้เล่นจากไฟล์…
profile-importing = กำลังนำเข้า…
profile-file-kind = ข้อมูลผู้เล่น Lekreo
profile-remove = ลบผู้เล่น…
profile-remove-title = ลบ { $name } ใช่ไหม
profile-remove-detail = ผู้เล่นคนนี้และประวัติทั้ง { $count } ข้อจะหายไป และเรียกคืนจากหน้านี้ไม่ได้ หากต้องการเก็บไว้ ให้บันทึกเป็นไฟล์ก่อน
profile-remove-confirm = ลบผู้เล่น
profile-keep = ไม่ลบ
profile-name-missing = พิมพ์ชื่อก่อน
profile-name-too-long = ชื่อยาวได้ไม่เกิน { $most } ตัวอักษร
profile-name-taken = มีผู้เล่นชื่อนี้แล้ว ลองเติมนามสกุลหรือเลขที่
profile-imported = { $count ->
    [0] ไม่มีข้อใหม่ { $name } มีประวัติเหล่านี้ครบแล้ว
   *[other] เพิ่มประวัติ { $count } ข้อให้ { $name } แล้ว
}
profile-imported-damaged = { $message } มีบรรทัดที่เสียหายและข้ามไป { $count } บรรทัด
profile-too-large = { $path } ใหญ่เกิน { $megabytes } MB ซึ่งเกินขนาดของไฟล์ผู้เล่น
profile-not-a-profile = { $path } ไม่ใช่ไฟล์ผู้เล่นของ Lekreo ให้เลือกไฟล์ .lekreo ที่บันทึกจากหน้านี้
profile-newer = { $path } มาจาก Lekreo รุ่นใหม่กว่า ให้อัปเดต Lekreo ก่อนนำเข้า
sort-by = เรียงตาม{ $column }
inspect-contest = { $title } (ออกโจทย์แล้ว { $asked } ข้อ ผลตรวจ { $marks } รายการ)
inspect-library = ชุดโจทย์ { $sets } ชุด รูปแบบการแข่งขัน { $presets } แบบ
conflict-question = ข้อ { $number } มีโจทย์สองแบบที่ไม่ตรงกัน จึงย้ายแบบหนึ่งไปเป็นข้อ { $other } พร้อมผลตรวจ โปรดตรวจดูทั้งสองข้อ
conflict-question-extra = ข้อ { $number } มีโจทย์สองแบบที่ไม่ตรงกัน จึงเก็บแบบหนึ่งไว้เป็นข้อ { $other } พร้อมผลตรวจ แต่ไม่นับคะแนนเพราะแข่งครบจำนวนข้อแล้ว
conflict-entrant = มีสองชื่อได้เลขที่ { $number } ซ้ำกัน จึงย้าย { $name } ไปเป็นเลขที่ { $other } พร้อมผลตรวจของตนเอง โปรดตรวจดูคะแนนของทั้งสองคน
conflict-same-pupil = เป็นคนเดียวกัน
conflict-name = เลขที่ { $number } เดิมคือ { $before } ตอนนี้เป็น { $after } โดยใช้ผลตรวจเดิม ถ้าเป็นคนละคนกัน ให้เพิ่ม { $before } อีกครั้ง แล้วตรวจดูคะแนน
backup-save = สำรองข้อมูล…
backup-restore = กู้คืนข้อมูล…
backup-file-kind = ข้อมูลสำรอง Lekreo
restore-working = กำลังกู้คืน…
restore-done = ข้อมูลที่รับเข้ามา: { $parts }
restore-nothing-new = ไม่มีข้อมูลใหม่
restore-damaged = { $message } ข้อมูลสำรองนี้เสียหายบางส่วน โปรดตรวจดูการแข่งขันและผลการฝึกอีกครั้ง
restore-not-a-backup = { $path } เสียหาย หรือไม่ใช่ข้อมูลสำรองของ Lekreo ให้เลือกไฟล์ที่ได้จากปุ่ม “สำรองข้อมูล…”
restore-too-large = { $path } มีข้อมูลเกิน { $megabytes } MB หรือมีไฟล์มากเกินไป จึงไม่ได้กู้คืน
pupil-edit = แก้ไข { $name }
pupil-save = บันทึก
pupil-move = ย้ายไปห้องอื่น
pupil-has-left = ออกจากโรงเรียน
pupil-erase = ลบถาวร…
pupil-erase-sure = ยืนยันลบถาวร กู้คืนไม่ได้
pupil-erased = (ลบแล้ว)
pupil-bad-number = เลขที่ต้องเป็นจำนวนเต็ม
pupil-no-class = กรุณาระบุชั้น
pupil-profile = ผู้เล่นที่ใช้ฝึกในเครื่องนี้
pupil-no-profile = ไม่มี

store-folder-gone = ไม่พบโฟลเดอร์ข้อมูล { $path } อาจถูกย้าย หรือไดรฟ์ถูกถอดออก งานใหม่ยังรออยู่ในหน้าต่างนี้ เมื่อนำโฟลเดอร์กลับมา โปรแกรมจะบันทึกให้เอง
store-lost-picture = รูปภาพ { $path } หายไปหรือเสียหาย ให้เลือกรูปใหม่ในหน้าโรงเรียน หรือกู้คืนจากข้อมูลสำรอง
store-cause-write = เขียนข้อมูลลงใน { $path } ไม่ได้ ({ $cause })
store-cause-read = อ่าน { $path } ไม่ได้ ({ $cause })
store-cause-gone = ไม่พบโฟลเดอร์ข้อมูล { $path } อาจถูกย้าย หรือไดรฟ์ถูกถอดออก
pupil-join = มีชื่อซ้ำหรือไม่
pupil-same-as = เป็นคนเดียวกับ { $name } { $place }
pupil-part = เป็นคนละคนกัน แยกกลับตามเดิม

## Backups and merging
not-done = ทำไม่สำเร็จ เพราะ{ $cause }
backup-failed = ยังไม่ได้สำรองข้อมูล เพราะจะได้ข้อมูลไม่ครบ { $cause }
backup-empty = ยังไม่มีข้อมูลให้สำรอง
backup-too-large = ยังไม่ได้สำรองข้อมูล เพราะโฟลเดอร์ข้อมูลใหญ่เกิน { $megabytes } MB หรือมีไฟล์มากเกินไป ให้ปิด Lekreo แล้วคัดลอกทั้งโฟลเดอร์แทน
restore-not-a-data-folder = ใน { $path } ไม่มีข้อมูลของ Lekreo ให้ระบุโฟลเดอร์ที่มี contests หรือ settings.ron อยู่ข้างใน
restore-stopped = รับข้อมูลเข้ามายังไม่ครบ เพราะ{ $cause } แก้ไขแล้วลองอีกครั้ง
merged-new-contests = การแข่งขันหรือใบงานใหม่ { $count } รายการ
merged-changed-contests = การแข่งขันหรือใบงานที่มีการแก้ไข { $count } รายการ
merged-marks = ผลตรวจ { $count } รายการ
merged-new-pupils = นักเรียนใหม่ { $count } คน
merged-changed-pupils = นักเรียนที่มีการแก้ไข { $count } คน
merged-erased-pupils = นักเรียนที่ถูกลบถาวร { $count } คน
merged-sets = ชุดโจทย์หรือรูปแบบ { $count } รายการ
merged-letterhead = หัวกระดาษหรือรูปภาพของโรงเรียน
merged-profiles = ผู้เล่นใหม่ { $count } คน
merged-attempts = ประวัติการทำโจทย์ { $count } ข้อ
merged-more = และอีก { $count } รายการ
merged-removed = รายการต่อไปนี้ถูกลบในเครื่องใดเครื่องหนึ่ง จึงไม่แสดงในเครื่องนี้: { $names }
merged-bring-back = นำกลับมา
merged-brought-back = นำกลับมาแล้ว: { $names }
cli-merge = รวมข้อมูลสำรอง โฟลเดอร์ข้อมูลอื่น หรือไฟล์ผู้เล่น เข้ากับโฟลเดอร์ข้อมูล
cli-merge-source = ข้อมูลสำรอง โฟลเดอร์ข้อมูล หรือไฟล์ .lekreo ซึ่งจะไม่ถูกแก้ไข
cli-merge-bring-back = นำรายการที่ฝั่งหนึ่งลบไปแล้วแต่อีกฝั่งยังมีอยู่กลับมา
cli-merge-bring-back-hint = หากต้องการนำกลับมา ให้เพิ่ม --bring-back
cli-merge-choose = เปิดหน้าครูใน Lekreo เพื่อเลือกข้อมูลที่ถูกต้อง

## Differences
differences-waiting = มีข้อมูลจากต่างเครื่องที่ไม่ตรงกัน { $count } รายการ รอให้ครูเลือก
differences-show = เลือก…
differences-title = ข้อมูลใดถูกต้อง
differences-detail = ข้อมูลเหล่านี้มาจากสองเครื่องหรือสองหน้าต่าง เลือกที่ถูกต้องในแต่ละแถว แล้วกดบันทึก
differences-later = ไว้เลือกทีหลัง
differences-save = บันทึกตามที่เลือก
differences-none = ไม่มีรายการที่ต้องเลือกแล้ว
clash-line = { $subject }: สองเครื่องไม่ตรงกัน ตอนนี้ใช้ { $standing } ส่วนอีกเครื่องเป็น { $others }
clash-older = จาก Lekreo รุ่นก่อน
clash-empty = (ไม่มี)
clash-question = ข้อ { $number }
clash-no-mark = ยังไม่ตรวจ
clash-whole-paper = ทั้งฉบับ
clash-by-answers = ตรวจเป็นรายข้อ
clash-void = ไม่นับคะแนน
clash-counts = นับคะแนน
clash-medals = เกณฑ์เหรียญ
clash-ties = ถึงอันดับ { $places } · { $questions } ข้อ · ตัดสินข้อต่อข้อ: { $sudden }
clash-taking-part = เข้าร่วม
clash-which-pupil = เป็นนักเรียนคนใด
clash-a-pupil = นักเรียนในชั้นเรียน
clash-picture = รูปภาพ
clash-profile = ผู้เล่น
clash-set-name = ชื่อชุดโจทย์
clash-set-questions = โจทย์ในชุด
clash-preset = รูปแบบการแข่งขัน
copy-of = สำเนาของ { $title } ยังไม่นับคะแนน
copy-join = รวมกัน
copy-join-detail = เหลืองานเดียว ใช้ผลตรวจจากทั้งสอง
copy-keep = เก็บไว้ทั้งสอง
copy-keep-detail = เป็นสองงาน และนับคะแนนทั้งคู่
double-listed = มีชื่อใน { $first } และ { $second }
double-join = คนเดียวกัน
double-join-detail = เหลือชื่อเดียว ได้คะแนนของทั้งสองชื่อ
double-keep = คนละคน
double-keep-detail = คงไว้ทั้งสองชื่อ

## Erasing a pupil
erase-title = ลบ { $name } ถาวรใช่ไหม
erase-detail = ชื่อจะถูกลบจากทุกแถวที่มีรูปถังขยะ และย้อนกลับไม่ได้ คะแนนยังอยู่โดยไม่มีชื่อ เพื่อไม่ให้อันดับของคนอื่นเปลี่ยน ไฟล์สำรองเดิมไม่ถูกแก้ไข แต่การกู้คืนจะไม่ทำให้ชื่อกลับมา
erase-it = ลบ
erase-keep = เก็บไว้
erase-in-class = ข้อมูลทั้งหมดของนักเรียนในชั้นเรียน
erase-entrant = { $reasons ->
    [0] ชื่อของเลขที่ { $number }
   *[other] ชื่อของเลขที่ { $number } และเหตุผลที่กลับคำตัดสิน { $reasons } ข้อ
}
erase-namesake = เลขที่ { $number } ซึ่งชื่อเดียวกันและไม่อยู่ในชั้นเรียนใด: { $name }
erase-text = ชื่อในข้อความ “{ $text }”
erase-profile = ผู้เล่น “{ $name }”
erase-profile-listed = จะถูกลบออกจากรายชื่อผู้เล่นในเครื่องนี้ พร้อมทั้งชื่อ
erase-profile-removed = ลบผู้เล่นไปแล้ว แต่ยังมีชื่อเก็บอยู่

## Closing with unsaved work
closing-title = ยังมีงานที่ไม่ได้บันทึก
closing-detail = { $cause } ถ้าปิดตอนนี้ ผลตรวจและผลการเล่นล่าสุดจะหายไป ให้แก้ไขโดยเปิดหน้าต่างค้างไว้ หรือบันทึกไว้ที่อื่นก่อน
closing-elsewhere = บันทึกไว้ที่อื่น…
closing-stay = เปิดหน้าต่างไว้ก่อน
closing-lose = ปิดโดยไม่บันทึก
closing-saved-title = บันทึกงานไว้ที่อื่นแล้ว
closing-saved = เมื่อโฟลเดอร์ข้อมูลกลับมาใช้ได้ ให้เปิดการตั้งค่า กด “กู้คืนข้อมูล…” แล้วเลือกไฟล์นี้
closing-close = ปิด Lekreo
not-opened = เปิดรายการนี้ไม่ได้ เพราะล็อกกันหน้าต่างอื่นแก้ไขพร้อมกันไม่ได้ { $cause }
copy-does-not-count = สำเนา ไม่นับคะแนน
closing-not-saved = งานยังไม่ได้บันทึก
