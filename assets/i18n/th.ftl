# Thai, model-written. `build.rs` checks it against the English and marks its word breaks.

## Games and operators

level-band-1 = ป.1–3
level-band-2 = ป.4–6
level-band-3 = ม.1–6
operator-add = บวก
operator-subtract = ลบ
operator-multiply = คูณ
operator-divide = หาร
operator-power = ยกกำลัง
operator-root = ถอดราก
operator-factorial = แฟกทอเรียล
operator-sum = ซิกมา (∑)
list-and = { $first } กับ { $last }

## Verdicts

verdict-exact = ตรงเป๊ะ!
verdict-close = ห่างไป { $distance }
verdict-very-far = ห่างไปมาก
verdict-foul = ผิดกติกา
verdict-too-large = ยาวหรือมากเกินไป ตรวจไม่ได้
verdict-no-answer = ไม่ได้ตอบ
legal-exact = คำตอบได้ { $target } พอดี และถูกกติกาทุกข้อ
legal-close = คำตอบถูกกติกา ได้ { $value } ห่างจาก { $target } อยู่ { $distance }
legal-very-far = คำตอบถูกกติกา แต่ได้จำนวนที่ยาวถึง { $digits } หลัก
limit-length = คำตอบยาวได้ไม่เกิน { $characters } ตัวอักษร และ { $lines } บรรทัด ลองเขียนให้สั้นลง
limit-nesting = วงเล็บ ราก และเลขยกกำลังซ้อนกันได้ไม่เกิน { $depth } ชั้น ลองเอาออกบ้าง
limit-work = จำนวนมีค่ามากเกินกว่าจะคำนวณได้ ไม่ผิดกติกา แต่ไม่ได้คะแนน ลองใช้จำนวนที่น้อยลง
syntax-empty = ยังไม่ได้เขียนคำตอบ ลองเริ่มจากเลขสักตัว
syntax-unknown-sign = “{ $sign }” ไม่ใช่ตัวเลขหรือเครื่องหมายในเกมนี้ ลบออกก่อน
syntax-missing-number = ตรงนี้ยังขาดตัวเลข เติมให้ครบ หรือเอาเครื่องหมายออก
syntax-missing-operator = ตรงนี้ยังขาดเครื่องหมาย ใส่ + หรือ × หรือเครื่องหมายอื่นระหว่างตัวเลข
syntax-ambiguous = ตรงนี้อ่านได้สองแบบ ใส่วงเล็บหรือเครื่องหมายให้ชัดเจน
syntax-unclosed = วงเล็บนี้ยังไม่ได้ปิด ใส่วงเล็บปิดให้เข้าคู่กัน
syntax-unopened = วงเล็บนี้ไม่มีวงเล็บเปิด ลบออก หรือใส่วงเล็บเปิดให้เข้าคู่กัน
syntax-equals-in-bracket = ใส่เครื่องหมาย = กลางวิธีคิดไม่ได้ ให้เขียนแยกทีละขั้น เช่น 3+4=7; 7×2=14
syntax-root-form = เขียนอันดับของรากไว้ก่อน เช่น root(3,8)
syntax-sum-form = ซิกมาต้องมีตัวแปร ค่าเริ่มต้น ค่าสุดท้าย และพจน์ เช่น sum(i,1,9,i)
foul-factorial-parentheses = แฟกทอเรียลซ้อนกันต้องใส่วงเล็บทุกชั้น เขียน (3!)! ไม่ใช่ 3!!
foul-operator-level = ระดับนี้ยังใช้{ $operator }ไม่ได้ ต้องเป็นระดับ { $level } ขึ้นไป ลองหาวิธีอื่นดู
foul-operator = เกมนี้ไม่ให้ใช้{ $operator } ลองหาวิธีอื่นดู
foul-sign-minus = เครื่องหมายลบต้องมีตัวตั้งอยู่ข้างหน้า ลองสลับที่ เช่น เขียน 9−3 แทน −3+9
foul-unused = ต้องใช้เลขให้ครบทุกตัว ยังเหลือ { $numbers }
foul-reused = เลข { $number } ใช้ไปแล้ว เลขแต่ละตัวใช้ได้ครั้งเดียว
foul-not-drawn = โจทย์ข้อนี้ไม่มีเลข { $number } ใช้ได้เฉพาะเลขในโจทย์
foul-joined = นำเลขโดดมาต่อกันเป็น { $number } ไม่ได้ ต้องมีเครื่องหมายคั่น
foul-decimal = ใช้จุดทศนิยมไม่ได้ ลองใช้การหารแทน
foul-unused-result = ผลลัพธ์ของขั้นนี้ไม่ได้ถูกนำไปใช้ ใช้ในขั้นถัดไป หรือลบขั้นนี้ออก
foul-root-in-root = ระดับนี้ใช้รากซ้อนในรากไม่ได้ แต่ใช้รากหลายตัวแยกกันได้
foul-root-depth = รากซ้อนกันได้ไม่เกิน { $depth } ชั้น เอาออกสักชั้น
foul-root-index = อันดับของรากต้องเป็นจำนวนนับ คือ 1, 2, 3 ไปเรื่อย ๆ
foul-sum-in-summand = ใช้ซิกมาซ้อนในพจน์ของซิกมาอีกตัวไม่ได้ แต่ใช้เป็นค่าเริ่มต้นหรือค่าสุดท้ายได้
foul-variable-too-often = ใช้ตัวแปรในซิกมาได้ไม่เกินสองครั้ง
foul-variable-outside = ตัวแปรนี้อยู่นอกซิกมา ใช้ได้เฉพาะในพจน์ของซิกมาที่กำหนดตัวแปรนี้
foul-lower-bound = ซิกมาต้องเริ่มที่จำนวนนับ คือ 1, 2, 3 ไปเรื่อย ๆ
foul-upper-bound = ค่าสุดท้ายของซิกมาต้องเป็นจำนวนเต็ม และไม่น้อยกว่าค่าเริ่มต้น
foul-sum-result = ผลรวมของซิกมาต้องเป็นจำนวนนับ แต่ตัวนี้ไม่ใช่
foul-division-by-zero = ตรงนี้หารด้วย 0 ซึ่งหาค่าไม่ได้
foul-zero-to-zero = 0 ยกกำลัง 0 หาค่าไม่ได้
foul-zero-to-negative = 0 ยกกำลังจำนวนลบหาค่าไม่ได้
foul-negative-base = จำนวนลบถอดรากหรือยกกำลังแบบนี้ไม่ได้ ทำให้เป็นจำนวนบวกก่อน
foul-factorial = แฟกทอเรียลใช้ได้กับ 0, 1, 2, 3 ไปเรื่อย ๆ เท่านั้น
foul-step = ทุกขั้นต้องได้จำนวนนับ คือ 1, 2, 3 ไปเรื่อย ๆ แต่ขั้นนี้ไม่ใช่
foul-not-whole = ผลลัพธ์สุดท้ายต้องลงตัว ไม่มีเศษ แต่คำตอบนี้ไม่ลงตัว
foul-not-whole-value = ผลลัพธ์สุดท้ายต้องลงตัว ไม่มีเศษ แต่คำตอบนี้ได้ { $value }
foul-wrong-claim = สองข้างของเครื่องหมาย = ไม่เท่ากัน ลองคิดใหม่อีกครั้ง
foul-wrong-claim-value = สองข้างของเครื่องหมาย = ไม่เท่ากัน ที่ถูกคือ { $value }
caution-irrational = กรรมการอาจไม่ยอมรับ เพราะระหว่างทางมีจำนวนอตรรกยะ เช่น √2
caution-fractional-exponent = กรรมการอาจไม่ยอมรับ เพราะเลขชี้กำลังเป็นเศษส่วน
caution-negative-exponent = กรรมการอาจไม่ยอมรับ เพราะเลขชี้กำลังเป็นจำนวนลบ
caution-constant-summand = กรรมการอาจไม่ยอมรับ เพราะพจน์ของซิกมาไม่มีตัวแปร
caution-running-equals = โปรแกรมตรวจคำตอบนี้ทีละขั้นให้แล้ว แต่สองข้างของ = ต้องเท่ากันเสมอ จึงควรเขียนบรรทัดละขั้น
caution-bare-summand = โปรแกรมอ่านซิกมานี้ไปจนถึงพจน์สุดท้ายที่มีตัวแปร ควรใส่วงเล็บครอบพจน์ของซิกมาทั้งหมด เช่น ∑(i+i)

## Questions

question-too-long = โจทย์ยาวได้ไม่เกิน { $characters } ตัวอักษร เขียนแบบนี้: 1 2 3 4 = 50
question-character = ในโจทย์มี “{ $character }” ไม่ได้ เขียนแบบนี้: 1 2 3 4 = 50
question-no-target = ยังไม่มีเป้าหมาย เขียนโจทย์แบบนี้: 1 2 3 4 = 50
question-target = เป้าหมายต้องเป็นจำนวนเต็มจำนวนเดียว ตั้งแต่ 0 ถึง { $most }
question-count = โจทย์ต้องมีเลข { $least } ถึง { $most } ตัว แต่ข้อนี้มี { $found } ตัว
question-count-fixed = โจทย์ต้องมีเลข { $count } ตัว แต่ข้อนี้มี { $found } ตัว
question-number = เลขแต่ละตัวต้องมีค่าตั้งแต่ { $least } ถึง { $most } จึงใช้ { $found } ไม่ได้
unknown-game = ไม่มีเกมชื่อ “{ $name }” เลือกจาก { $games }

## The editor

refusal-joined = นำเลขโดดมาต่อกันไม่ได้ ต้องมีเครื่องหมายคั่น
refusal-equals = ไม่ต้องพิมพ์ = กด Enter เพื่อส่งคำตอบได้เลย
refusal-unknown-key = ปุ่มนี้ใช้ไม่ได้ ใช้ตัวเลขและเครื่องหมายที่เห็นบนแป้น
refusal-full = คำตอบยาวเต็มที่แล้ว ลบบางส่วนออกก่อน
refusal-pasted = วางข้อความนี้ไม่ได้ { $reason }
key-digit = เลข { $digit }
key-open = วงเล็บเปิด
key-close = วงเล็บปิด
key-square-root = รากที่สอง
key-root = รากที่ n
key-variable = ตัวแปรของซิกมา
key-left = เลื่อนไปทางซ้าย
key-right = เลื่อนไปทางขวา
key-backspace = ลบตัวก่อนหน้า
key-undo = ย้อนกลับ
key-redo = ทำซ้ำ
key-clear = ล้างทั้งหมด
key-copy = คัดลอก
key-cut = ตัด
key-paste = วาง
key-select-all = เลือกทั้งหมด
key-locked = { $key }: ใช้ได้ตั้งแต่{ $opener }

## Hints

hints-title = คำใบ้
hints-empty = คิดไม่ออกใช่ไหม คำใบ้จะบอกทีละนิด
help-costs = ถ้าขอคำใบ้หรือกดพัก ยังทำต่อได้ แต่ข้อนี้จะไม่นับคะแนน
hints-first = ขอคำใบ้
hints-next = คำใบ้ถัดไป
hint-exact = ข้อนี้มีวิธีที่ได้ { $target } พอดี
hint-exact-caution = มีวิธีที่ได้ { $target } พอดี แต่กรรมการอาจไม่ยอมรับวิธีนั้น
hint-impossible = ข้อนี้ไม่มีทางได้ { $target } พอดี ใกล้ที่สุดคือ { $closest }
hint-not-found = ไม่พบวิธีที่ได้ { $target } พอดี ใกล้ที่สุดที่พบคือ { $closest }
hint-start-leads-on = เริ่มได้ดี! ใช้ส่วนนี้ต่อได้เลย
hint-start-dead-end = ไม่พบทางไปต่อจากส่วนนี้ ลองเริ่มแบบอื่นดู
hint-finished = ได้คำตอบแล้ว ส่งได้เลย!
hint-aim = ทำให้ได้ { $value } ก่อน เก็บเลข { $kept } ไว้ใช้ทีหลัง
hint-two-parts = แบ่งเลขเป็นสองกลุ่ม กลุ่มหนึ่งทำให้ได้ { $left } อีกกลุ่มทำให้ได้ { $right }
hint-spare = ใช้แค่เลขตัวอื่นก็ได้เป้าหมายแล้ว ส่วน { $numbers } ให้นำมาทำเป็น { $value } จะได้ใช้เลขครบทุกตัว
hint-before-root = ทำให้ได้ { $value } ก่อน แล้วค่อยถอดราก
hint-before-factorial = ทำให้ได้ { $value } ก่อน แล้วค่อยใส่แฟกทอเรียล
hint-sum = ใช้ซิกมาที่เริ่มจาก { $lower } ไปถึง { $upper }
hint-onward = ตอนนี้ได้ { $from } แล้ว ต่อไปทำให้เป็น { $to }
hint-rest = ตอนนี้ได้ { $from } แล้ว ต่อไปนำเลขที่เหลือมาทำให้ได้ { $other }
hint-last-operator = ขั้นสุดท้ายคือ { $operator }
hint-first-step = ขั้นแรก
hint-next-step = ขั้นต่อไป
hint-shape = เติมเลขในช่องว่าง
hint-answer = เฉลย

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

## The command line

cli-about = ตัดสินและหาคำตอบของคิดเลขเร็ว เกมแยกเลข เกม 24 เคานต์ดาวน์ เลข 4 สี่ตัว และเรียง 1 ถึง 9
cli-check = ตรวจคำตอบ
cli-solve = หาคำตอบที่ง่ายที่สุด หรือใกล้เคียงที่สุด
cli-census = ลองทุกโจทย์ของเกม แล้วนับข้อที่ทำได้พอดี
cli-sheet = สร้างใบงานพร้อมเฉลยเป็นไฟล์ PDF
cli-inspect = แสดงข้อมูลที่มีในโฟลเดอร์ข้อมูล โดยไม่แก้ไขไฟล์ใด
cli-inspect-json = แสดงเป็น JSON บรรทัดเดียว
inspect-contest = { $title } (ออกโจทย์แล้ว { $asked } ข้อ ผลตรวจ { $marks } รายการ)
inspect-library = ชุดโจทย์ { $sets } ชุด รูปแบบการแข่งขัน { $presets } แบบ
cli-count = จำนวนข้อ ไม่เกิน { $most }
cli-sheet-size = จำนวนเลขโดดในแต่ละข้อ: 4 หรือ 5 ถ้าไม่ระบุจะมีทั้งสองแบบ
cli-any-target = สุ่มเป้าหมายแบบแข่งจริง แม้อาจทำให้ตรงไม่ได้
cli-code = ใช้โจทย์จากรหัสชุดโจทย์นี้
cli-title = ชื่อเรื่องบนหัวกระดาษ
cli-sheet-out = ไฟล์ PDF ที่จะสร้าง
cli-sheet-game = ใบงานมีเฉพาะ level1, level2 และ level3 ไม่มีสำหรับ { $game }
cli-game = เลือกจาก { $games }
cli-question = เช่น "1 2 3 4 -> 50"
cli-answer = เช่น "(3+4)^2+1"
cli-file = ตาราง CSV ที่มีคอลัมน์ game, numbers, target และ answer (เมื่อตรวจคำตอบ)
cli-json = แสดงผลเป็น JSON บรรทัดละหนึ่งข้อ
cli-ways = แสดงวิธีอื่นด้วย
cli-rated = ความยาก: { $difficulty } ({ $band })
cli-difficulty = เลือกเฉพาะข้อ easy, medium หรือ hard ใบงานแบบนี้ไม่มีรหัสชุดโจทย์
cli-rate = แสดงความยากด้วย ซึ่งเกม 24 จะแสดงเสมอ
cli-size = จำนวนเลขโดดในโจทย์คิดเลขเร็ว: 4 หรือ 5
cli-out = เขียนโจทย์ที่ทำได้ทุกข้อลงในไฟล์นี้
cli-lang = ภาษาของข้อความ: en หรือ th
cli-data-dir = โฟลเดอร์สำหรับเก็บผลการเล่น การแข่งขัน และการตั้งค่า
cli-row = แถวที่ { $row }: { $message }
cli-cannot-read = อ่านไฟล์ { $path } ไม่ได้ ({ $cause })
cli-cannot-write = เขียนลง { $path } ไม่ได้ ({ $cause })
table-too-large = ไฟล์ใหญ่เกิน { $megabytes } MB ให้แบ่งเป็นหลายไฟล์
table-encoding = ไฟล์ไม่ใช่ข้อความยูนิโค้ด ให้บันทึกเป็น “CSV UTF-8”
table-no-header = ไม่พบหัวตารางที่มีคอลัมน์ { $columns } ใน { $rows } แถวแรก
table-repeated-column = หัวตารางมีคอลัมน์ { $column } สองคอลัมน์ ให้เปลี่ยนชื่อคอลัมน์หนึ่ง
table-extra-cells = มีช่องมากกว่าหัวตาราง ให้ใส่เครื่องหมายคำพูดครอบช่องที่มีจุลภาค
table-open-quote = มีเครื่องหมายคำพูดเปิดที่ไม่ได้ปิด ให้ปิดให้ครบคู่ หรือเอาออก
table-row-too-long = แถวนี้ยาวเกิน { $megabytes } MB ให้ตัดให้สั้นลง หรือเอาแถวนี้ออก
solver-none = ไม่พบคำตอบที่ถูกกติกา
other-ways = วิธีอื่น

## The window

window-about = ฝึกคิดเลขเร็ว
window-no-display = Lekreo ไม่พบจอสำหรับเปิดหน้าต่าง ให้เปิดจากเดสก์ท็อป หรือผ่าน “ssh -X” ส่วน lekreo-cli ใช้ได้โดยไม่ต้องมีจอ
window-no-opengl = Lekreo วาดหน้าต่างไม่ได้ เพราะต้องใช้ OpenGL 2 หรือ Direct3D 12 ของ Windows บน Windows ให้ติดตั้งไดรเวอร์การ์ดจอจากผู้ผลิตเครื่อง หรือวางไฟล์ opengl32.dll และ libgallium_wgl.dll ของ Mesa ทั้งสองไฟล์ไว้ข้าง lekreo.exe บน Linux ให้ติดตั้ง libgl1, libegl1 และ libgl1-mesa-dri
window-no-library = เปิดหน้าต่าง Lekreo ไม่ได้ อาจเพราะขาดไลบรารีของระบบ บน Linux ให้ติดตั้ง libxkbcommon-x11-0, libxcursor1 และ libxi6
window-crashed = Lekreo ต้องปิดตัวเพราะข้อผิดพลาดของโปรแกรม ข้อที่เล่นจบแล้วและคะแนนที่ตรวจแล้วถูกบันทึกไว้ เปิดโปรแกรมใหม่เพื่อใช้ต่อ
window-cause = ข้อความจากระบบ: { $cause }
window-game = level1, level2 หรือ level3
nav-practise = ฝึกซ้อม
nav-check = ตรวจคำตอบ
nav-review = ทบทวน
nav-rules = กติกา
theme-dark = โหมดมืด
theme-light = โหมดสว่าง
dismiss = รับทราบ
example = เช่น { $text }
seconds = { $seconds } วิ
thinking = กำลังคิด…
job-failed = Lekreo ทำงานนี้ไม่สำเร็จเพราะโปรแกรมขัดข้องเอง ผลที่ทำไว้ยังอยู่ครบ ลองใหม่อีกครั้ง
stage-failed = ทำไม่สำเร็จ ลองอีกครั้ง หรือสุ่มโจทย์ใหม่
welcome-title = นำเลขโดดมาคิดให้ได้ผลลัพธ์ตามเป้าหมาย
welcome-digits = ใช้เลขให้ครบทุกตัว ตัวละหนึ่งครั้ง
welcome-signs = ใช้ + − × ÷ และยกกำลังได้ ระดับที่สูงขึ้นจะมีเครื่องหมายให้ใช้เพิ่ม
welcome-time = มีเวลา 30 วินาที ทำให้ได้พอดี หรือใกล้เคียงที่สุด
welcome-start = เริ่มกันเลย
home-play = เริ่มเล่น
home-options = ตัวเลือก
home-digits = เลขโดด
home-digits-count = { $count } ตัว
home-mixed = คละกัน
home-time = เวลา (วินาที)
home-no-limit = ไม่จำกัด
home-targets = เป้าหมาย
home-solvable = ทำได้พอดีเสมอ
home-contest = สุ่มแบบแข่งจริง
home-length = จำนวนข้อ
home-endless = เล่นไปเรื่อย ๆ
home-entry = เขียนคำตอบบน
home-screen = หน้าจอ
home-paper = กระดาษ
home-live-value = ผลลัพธ์ระหว่างพิมพ์
home-shown = แสดง
home-hidden = ซ่อน
play-own = โจทย์ที่เลือกเอง
home-own-play = ลองทำ
play-question-label = โจทย์: { $question }
play-answer-label = คำตอบ: { $answer }
play-clock-label = นาฬิกา: { $time }
play-progress = ข้อ { $number } จาก { $count }
play-progress-endless = ข้อ { $number }
play-solved = ทำได้ { $count } ข้อ
play-prompt = กดตัวเลขและเครื่องหมาย หรือพิมพ์ได้เลย
play-hand-in = ส่งคำตอบ
play-give-up = ยอมแพ้
play-pause = พักก่อน
play-paused = หยุดชั่วคราว
play-paused-detail = นาฬิกาหยุดแล้ว และซ่อนโจทย์ไว้
play-pause-costs = ยังทำข้อนี้ต่อได้ แต่จะไม่นับคะแนน
play-sleep-costs = แข่งต่อได้ แต่รอบนี้จะไม่ได้รางวัลและไม่นับเป็นสถิติ
play-resume = เล่นต่อ
play-end-run = เลิกเล่น
play-on-target = ตรงเป๊ะ
play-short-slot = ถ้าช่องนี้จะใช้เลขหลายตัว ให้เปิดวงเล็บ ( ก่อน
play-next-box = ช่องถัดไป
play-leave-sum = ออกจากซิกมา
play-leave-root = ออกจากราก
play-still-to-use = ยังเหลือเลข { $numbers }
play-no-value = หาค่าไม่ได้
play-not-whole = ค่าไม่ลงตัว
play-paper = คิดในกระดาษได้เลย
play-paper-detail = เมื่อนาฬิกาหยุดแล้วจึงพิมพ์คำตอบ
play-paper-done = ได้คำตอบแล้ว
play-copy = นาฬิกาหยุดแล้ว พิมพ์คำตอบจากกระดาษได้เลย
play-late = ค่อย ๆ คิดได้ ครั้งนี้จะบันทึกว่าเกินเวลา
result-time-up = หมดเวลา
result-closest = ใกล้ที่สุดแล้ว!
result-closest-found = ใกล้เป้าหมายเท่าเฉลยเลย!
result-scores = ข้อนี้ได้คะแนน
result-after-pause = เก่งมาก แต่ข้อนี้หยุดเวลาไว้ จึงไม่นับคะแนน
result-after-hint = เก่งมาก แต่ข้อนี้มีตัวช่วย จึงไม่นับคะแนน
result-closest-detail = ได้ { $value } ห่างไป { $distance } { $worth }
result-closer = ได้ { $value } ยังมีคำตอบที่ใกล้กว่านี้
result-late = ทำได้หลังหมดเวลา จึงบันทึกว่าเกินเวลา
result-unfinished = ยังเขียนคำตอบไม่เสร็จตอนหมดเวลา
result-gave-up = ลองดูเฉลยว่าคิดอย่างไร
result-yours = คำตอบของคุณ
result-at-bell = หมดเวลาแล้ว { $detail }
result-hints = { $detail } (ใช้คำใบ้ { $count } ครั้ง)
result-not-handed-in = ยังไม่ได้ส่งคำตอบนี้
result-simplest = เฉลยที่ง่ายที่สุด
result-nearest = เฉลยที่ใกล้ที่สุด
result-solver = เฉลย
result-hidden = ซ่อนไว้ก่อน เผื่ออยากลองคิดต่อ
result-plain = คำตอบที่ใกล้ที่สุดที่กรรมการยอมรับแน่นอน:
result-show-steps = ดูทีละขั้น
result-hide-steps = ซ่อนขั้นตอน
result-no-other-ways = ไม่พบวิธีอื่นที่ต่างไปจากนี้
result-caution = กรรมการอาจไม่ยอมรับ
result-keep-trying = คิดต่อโดยไม่จับเวลา
result-reveal = ดูเฉลย
result-next = ข้อต่อไป
result-finish = ดูสรุปผล
go-back = กลับ
summary-title = ทำได้ { $solved } จาก { $count } ข้อ
summary-again = เล่นอีกรอบ
figure-scored = ได้คะแนน
figure-solved = ทำได้
figure-exact = ตรงพอดี
figure-median = เวลาโดยทั่วไป
figure-streak = ถูกติดกัน
figure-best-streak = ติดกันสูงสุด
figure-late = เกินเวลา
statistics-group = { $game } · { $count } ตัว
statistics-groups = แยกตามระดับและจำนวนเลข
statistics-note = นับเฉพาะข้อที่ทำครั้งแรก ข้อที่ใช้คำใบ้หรือกดพักนับว่าพลาด ไม่นับข้อที่ทำซ้ำ ฝึกเทคนิค หรือเกินเวลา กดจุดหรือแท่งในกราฟเพื่อดูว่ามีข้อใดบ้าง
statistics-empty = ยังไม่มีสถิติ
statistics-empty-detail = ลองเล่นสักข้อ แล้วผลจะแสดงที่นี่
attempt-solver = เฉลย:
attempt-closest = ใกล้สุด (ห่าง { $distance }):
attempt-late = เกินเวลา
attempt-clock-stopped = หยุดเวลา
attempt-hints = คำใบ้ { $count }
check-question = โจทย์
check-answer = คำตอบ
check-notations = พิมพ์หรือวางตามที่เขียนไว้ได้เลย เช่น 3×4, √9, 2^3, 5!, sum(i,1,9,i), LaTeX หรือเขียนบรรทัดละขั้น
check-empty = ผลการตรวจจะแสดงที่นี่
check-empty-detail = พิมพ์โจทย์และคำตอบ การตรวจในหน้านี้ไม่นับในสถิติ
check-lowest-level = ถูกกติกาตั้งแต่ระดับ { $level }
check-no-level = ผิดกติกาในทุกระดับ
rules-allowed = ใช้ได้
rules-forbidden = ใช้ไม่ได้
rules-ruling = ข้อกำหนดของ Lekreo
rules-with-digits = เมื่อโจทย์คือ { $digits }
rules-keys = ปุ่มลัด
rules-keys-next-slot = ไปช่องถัดไปของซิกมาหรือราก
rules-keys-select = เลือก แล้วกดปุ่มเพื่อครอบส่วนที่เลือก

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
projected-rounds = ฉายโจทย์ในห้อง
nav-classroom = ห้องเรียน
project-at = ฉายโจทย์{ $level }
home-project = ฉายโจทย์ขึ้นจอ
home-own-or-code = ตั้งโจทย์เอง หรือใส่รหัสชุดโจทย์
section-contests = การแข่งขัน
section-sets = ชุดโจทย์
section-records = ผลรายบุคคล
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
contest-resume = แข่งต่อ
contest-again = แข่งใหม่ด้วยรายชื่อเดิม
contest-remove = ลบรายการนี้พร้อมผลตรวจ
contest-finished = แข่งจบแล้ว
contest-played = แข่งแล้ว { $played } จาก { $count } ข้อ
contest-gone = การแข่งขันนี้ถูกลบจากอีกหน้าต่างหนึ่งแล้ว
conflict-question = มีสองหน้าต่างที่ออกโจทย์ข้อ { $number } ไม่ตรงกัน ข้อที่ออกก่อนจึงย้ายไปเป็นข้อ { $other } พร้อมผลตรวจ โปรดตรวจดูทั้งสองข้อ
conflict-question-extra = มีสองหน้าต่างที่ออกโจทย์ข้อ { $number } ไม่ตรงกัน ข้อที่ออกก่อนเก็บไว้เป็นข้อ { $other } พร้อมผลตรวจ แต่ไม่นับคะแนนเพราะแข่งครบจำนวนข้อแล้ว
conflict-entrant = มีสองชื่อได้เลขที่ { $number } ซ้ำกัน จึงย้าย { $name } ไปเป็นเลขที่ { $other } พร้อมผลตรวจที่มีอยู่ก่อน โปรดตรวจดูคะแนนของทั้งสองคน
conflict-same-pupil = เป็นคนเดียวกัน
conflict-name = เลขที่ { $number } เดิมคือ { $before } ตอนนี้เป็น { $after } โดยใช้ผลตรวจเดิม ถ้าเป็นคนละคนกัน ให้เพิ่ม { $before } อีกครั้ง แล้วตรวจดูคะแนน
contests-empty = ยังไม่มีการแข่งขัน
contests-empty-detail = ลองฉายโจทย์ขึ้นจอ หรือจัดการแข่งขันพร้อมรายชื่อนักเรียน ทุกครั้งจะเก็บไว้ที่หน้านี้
records-empty = ยังไม่มีผลการแข่งขัน
records-empty-detail = เมื่อเริ่มแข่งขันแล้ว ผลของนักเรียนแต่ละคนจะแสดงที่นี่
records-rank = ที่ { $rank } จาก { $count }
records-search = ค้นหาชื่อหรือโรงเรียน

## Setting up a contest

setup-title = ชื่อการแข่งขัน
setup-draw = ที่มาของโจทย์
setup-from-set = จากชุดโจทย์
setup-set-tip = สร้างชุดโจทย์ได้ที่หน้าห้องเรียน หัวข้อชุดโจทย์
setup-set-too-short = ชุดโจทย์มีเพียง { $has } ข้อ แต่ทุกรอบรวมกันต้องใช้ { $needs } ข้อ
setup-rounds = รอบการแข่งขัน
setup-seconds = วินาที
setup-add-round = เพิ่มรอบ
setup-remove-round = ลบรอบที่ { $number }
setup-gold = เกณฑ์ทอง (%)
setup-silver = เกณฑ์เงิน (%)
setup-bronze = เกณฑ์ทองแดง (%)
setup-medal-order = เกณฑ์เหรียญทองต้องไม่ต่ำกว่าเหรียญเงิน และเหรียญเงินต้องไม่ต่ำกว่าเหรียญทองแดง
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
desk-stage = จอแข่งขัน
desk-marking = ตรวจให้คะแนน
desk-standings = อันดับ
desk-questions = โจทย์
pupils-name = ชื่อนักเรียนหรือชื่อทีม
pupils-save = บันทึกเลขที่ { $number }
pupils-renumbered = เลขที่ในรายชื่อซ้ำกัน หรือไม่ต่อจากเลขที่ที่ใช้อยู่ จึงกำหนดเลขที่ให้ใหม่
pupils-take-out-marked = นำออกพร้อมคะแนนทั้งหมด
pupils-give-school = ใส่ชื่อโรงเรียนให้ { $count } คน
name-and-number = { $name } (เลขที่ { $number })
pupils-bring-back = นำชื่อที่เพิ่งเอาออกกลับมา
pupils-done = ไปที่จอแข่งขัน
pupils-empty = ยังไม่มีรายชื่อ
pupils-empty-detail = พิมพ์ชื่อด้านบน วางรายชื่อ หรือนำเข้าจากไฟล์ CSV หรือ Excel จะเพิ่มภายหลังก็ได้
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
marking-by-pupil = รายคน
marking-previous = หน้าก่อน
marking-next = หน้าถัดไป
marking-rest = ที่เหลือให้เป็น…
marking-overrule = กลับคำตัดสิน
marking-field = ผลลัพธ์หรือวิธีคิด
marking-example = 49 หรือ (3+4)^2+1
marking-enter = ตรวจ
marking-show-stage = แสดงจอแข่งขัน
marking-keys = Space: ตรงพอดี · X: ผิดหรือไม่ตอบ · พิมพ์ผลลัพธ์หรือวิธีคิดแล้วกด Enter · O: กลับคำตัดสิน · Delete: ล้าง · Ctrl+Z: ย้อนกลับ
marking-empty = ยังไม่มีอะไรให้ตรวจ
marking-empty-detail = ต้องมีรายชื่อผู้เข้าแข่งขัน และมีข้อที่หมดเวลาแล้วอย่างน้อยหนึ่งข้อ
mark-exact = ตรงพอดี
mark-wrong = ผิดหรือไม่ตอบ
mark-none = ยังไม่ตรวจ
mark-closest = ใกล้ที่สุดในห้อง
mark-awarded = กลับคำตัดสิน: ได้คะแนน
mark-denied = กลับคำตัดสิน: ไม่ได้คะแนน
mark-rejected = การแข่งขันนี้ไม่รับคำตอบแบบนี้
tally-scored = ได้คะแนน { $scorers } จาก { $field } คน
tally-closest = ได้คะแนน { $scorers } จาก { $field } คน (ห่างไป { $distance })
standings-empty-detail = เมื่อมีรายชื่อผู้เข้าแข่งขันแล้ว อันดับจะแสดงที่นี่
standings-out-of = คะแนนเต็ม { $points }
standings-so-far = อันดับขณะนี้
standings-unmarked = ยังไม่ได้ตรวจ { $count } คำตอบ ซึ่งจะยังไม่ได้คะแนน
standings-mark-now = ไปตรวจ
standings-tied = มี { $count } คนที่คะแนนเท่ากันในอันดับต้น ๆ
standings-plus = ตัวเลขหลัง + คือจำนวนข้อที่ได้ในรอบตัดสิน
standings-break-tie = แข่งรอบตัดสิน
standings-tie-break-won = รอบตัดสินได้ { $count } ข้อ
questions-in-order = ตามลำดับข้อ
questions-most-missed = พลาดมากที่สุด
questions-empty = ยังไม่ได้แข่งสักข้อ
questions-empty-detail = โจทย์แต่ละข้อจะแสดงที่นี่เมื่อหมดเวลา

## The stage

stage-window = จอแข่งขัน Lekreo
stage-is-blank = พักจออยู่
stage-the-end = จบการแข่งขัน
forward-start = เริ่ม
forward-drawing = กำลังสุ่ม…
forward-hint = ให้คำใบ้
forward-answer = เฉลย
forward-finish = จบการแข่งขัน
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
set-no-code = ชุดที่พิมพ์เอง แก้ไขแล้ว หรือเลือกความยาก จะไม่มีรหัส หากจะส่งต่อให้บันทึกเป็นไฟล์
set-contest = ใช้จัดแข่งขัน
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

## Importing

import-file = นำเข้าจากไฟล์…
import-paste = วางรายการ
import-kinds = Excel หรือ CSV
import-preview = ตรวจดูก่อนเพิ่ม: { $name }
import-pasted = ข้อความที่วาง
import-874 = ไทย (Windows-874)
import-sheet = แผ่นงาน { $number } จาก { $count }: { $name }
import-heading-row = หัวตารางหรือหมายเหตุ ไม่นำเข้า
import-leave-out = ตัดออก
import-put-back = เอากลับมา
import-leave-out-bad = ข้ามแถวที่มีปัญหา { $count } แถว
import-add = เพิ่ม { $count } รายการ
import-nothing = ไม่มีรายการให้เพิ่ม ลองเลือกด้านบนว่าแต่ละคอลัมน์คืออะไร
import-no-room = เพิ่มได้อีก { $room } รายการ แต่ที่นำเข้ามี { $count } รายการ
import-failed = อ่านข้อมูลนี้ไม่ได้
import-empty = ไม่มีข้อมูลอยู่ข้างใน
import-not-utf8 = ไฟล์นี้ไม่ได้ใช้รหัส UTF-8 ถ้าบันทึกจาก Excel ภาษาไทย ให้เลือก ไทย (Windows-874) ด้านบน
import-not-874 = ไฟล์นี้ไม่ได้ใช้รหัส Windows-874 ให้เลือก UTF-8 ด้านบน หรือบันทึกไฟล์เป็น xlsx
import-not-a-workbook = ไฟล์เสียหาย มีรหัสผ่าน หรือไม่ใช่รูปแบบ xlsx ให้บันทึกใหม่เป็น xlsx หรือ CSV
import-unpacks-too-large = สมุดงานมีข้อมูลเกิน { $megabytes } MB ให้คัดลอกรายการไปไว้ในไฟล์ใหม่
import-too-many-rows = มีข้อมูลเกิน { $most } แถว ให้แบ่งเป็นหลายส่วน
import-too-many-sheets = มีแผ่นงานเกิน { $most } แผ่น ให้คัดลอกรายการไปไว้ในไฟล์ใหม่
import-lost-zero = เลข 0 ตัวหน้าอาจหายไป ให้เว้นวรรคระหว่างเลขโดดแต่ละตัว
import-missing-digit = ดูเหมือนเลขโดดจะขาดไปหนึ่งตัว ให้เติมช่องที่ว่าง
import-two-lists = แถวนี้มีสองชื่อ ให้นำเข้ารายชื่อทีละคอลัมน์
import-unnumbered = แถวอื่นมีเลขที่ แถวนี้จึงอาจเป็นหมายเหตุ ให้ตัดออก หรือใส่เลขที่ในรายชื่อก่อน
import-unknown-level = “{ $name }” ไม่ใช่ระดับ 1, 2 หรือ 3
import-other-level = ชุดโจทย์หนึ่งชุดมีได้ระดับเดียว ชุดนี้เป็น{ $level }
role-skip = ไม่ใช้
role-title = คำนำหน้า
role-family = นามสกุล
no-file-chosen = ไม่ได้เลือกไฟล์
no-file-chosen-linux = ไม่ได้เลือกไฟล์ หากไม่มีหน้าต่างเลือกไฟล์ขึ้นมา ให้ติดตั้ง xdg-desktop-portal หรือ zenity

## Paper and files. The importer knows these headings.

column-question = ข้อ
column-game = เกม
column-level = ระดับ
column-numbers = เลขโดด
column-target = เป้าหมาย
column-answer = เฉลย
column-name = ชื่อ
column-school = โรงเรียน
column-number = เลขที่
column-rank = อันดับ
column-points = คะแนน
column-percent = ร้อยละ
column-medal = รางวัล
column-tie-break = รอบตัดสิน
column-marked = ตรวจแล้ว
column-scored = ได้คะแนน
export-worksheet = ใบงานพร้อมเฉลย (PDF)
export-answer-sheets = กระดาษคำตอบ (PDF)
export-results = ผลการแข่งขัน (PDF)
export-certificates = เกียรติบัตรผู้ได้เหรียญ { $count } ใบ (PDF)
export-xlsx = สมุดงาน Excel (xlsx)
export-csv = ตาราง CSV
export-saving = กำลังบันทึก…
export-saved = บันทึกแล้วที่ { $path }
export-cannot-write = เขียนไฟล์ { $path } ไม่ได้ ({ $cause }) หากเปิดค้างอยู่ในโปรแกรมอื่น ให้ปิดก่อน
export-in-use = ไฟล์ { $path } เปิดค้างอยู่ในโปรแกรมอื่น เช่น Excel ให้ปิดก่อน แล้วบันทึกอีกครั้ง
export-no-glyph = แบบอักษรของ PDF ไม่มีอักขระ { $code } ใน “{ $text }” ให้สะกดด้วยอักษรไทยหรืออังกฤษ หรือบันทึกเป็น xlsx
export-failed = สร้าง PDF ไม่สำเร็จ: { $cause }
paper-default-title = แบบฝึกคิดเลขเร็ว
paper-worksheet = ใบงาน
paper-key = เฉลย
paper-answer-sheet = กระดาษคำตอบ
paper-results = ผลการแข่งขัน
paper-code = รหัสชุดโจทย์ { $code } ใส่รหัสนี้ใน Lekreo เพื่อฝึกโจทย์ชุดเดียวกัน
paper-page = หน้า { $page } จาก { $pages }
certificate-title = เกียรติบัตร
certificate-awarded = ฉบับนี้ให้ไว้เพื่อแสดงว่า
certificate-medal = ได้รับรางวัลระดับ{ $medal }
certificate-contest = กิจกรรมการแข่งขันคิดเลขเร็ว { $level }
certificate-date = ให้ไว้ ณ วันที่ { $date }
certificate-signature = ลงชื่อ

## Difficulty and techniques

band-title = ความยาก
band-any = คละกัน
band-easy = ง่าย
band-medium = ปานกลาง
band-hard = ยาก
hint-technique = เทคนิค: { $technique }
technique-add-up = บวกลบตรง ๆ
lesson-add-up = ถ้าเป้าหมายน้อย ให้ลองบวกเลขทุกตัวดูก่อน ถ้าได้เกิน ให้เปลี่ยนบางตัวจากบวกเป็นลบ ผลรวมจะลดลงไป 2 เท่าของเลขตัวนั้น เช่น เปลี่ยน +3 เป็น −3 ผลรวมลดลง 6
technique-factor = นึกถึงสูตรคูณ
lesson-factor = นึกดูว่าเป้าหมายอยู่ในสูตรคูณแม่ไหน เช่น 63 คือ 9 × 7 แล้วแบ่งเลขเป็นสองกลุ่ม กลุ่มหนึ่งทำให้ได้ 9 อีกกลุ่มทำให้ได้ 7
technique-near-product = คูณให้ใกล้ แล้วปรับ
lesson-near-product = คูณให้ได้ใกล้เป้าหมาย จะมากกว่าหรือน้อยกว่าก็ได้ ดูว่ายังห่างอยู่เท่าไร แล้วใช้เลขที่เหลือบวกหรือลบให้พอดี
technique-two-parts = รวมสองจำนวนที่มีค่ามาก
lesson-two-parts = ถ้ายังห่างเกินกว่าเลขตัวเดียวจะช่วยได้ ให้คูณหรือยกกำลังอีกก้อนมาบวกหรือลบ เช่น จาก 72 ไป 92 ขาดอีก 20 ซึ่งก็คือ 4 × 5
technique-make-one = ทำให้เป็น 1
lesson-make-one = ถ้ามีเลขเหลือ ให้ทำเป็น 1 เช่น 5 − 4, 7 ÷ 7 หรือ 1 ยกกำลังอะไรก็ได้ คูณด้วย 1 แล้วค่าไม่เปลี่ยน หรือจะบวกลบ 1 ให้พอดีก็ได้
technique-make-zero = ทำให้เป็น 0
lesson-make-zero = จำนวนใดคูณกับ 0 จะได้ 0 เสมอ เลขที่ไม่ต้องการจึงนำไปคูณกับ 0 ได้ เลขที่เท่ากันลบกันก็ได้ 0 เช่น 8 − 8 เมื่อนำ 0 ไปบวก ค่าจะไม่เปลี่ยน
technique-divide = ทำให้เกิน แล้วหาร
lesson-divide = เก็บเลขน้อย ๆ ไว้เป็นตัวหาร เช่น เป้าหมายคือ 39 และมีเลข 2 ให้นำเลขที่เหลือมาทำเป็น 78 เพราะ 78 ÷ 2 = 39
technique-power = เป้าหมายเป็นเลขยกกำลัง
lesson-power = จำ 16, 25, 27, 32, 36, 49, 64 และ 81 ให้ขึ้นใจ แล้วใช้เลขส่วนหนึ่งทำเป็นฐาน ที่เหลือทำเป็นเลขชี้กำลัง
technique-near-power = ยกกำลังให้ใกล้ แล้วปรับ
lesson-near-power = เลขน้อย ๆ เมื่อยกกำลัง 2 หรือ 3 จะมีค่ามากขึ้นเร็ว หากำลังสองหรือกำลังสามที่ใกล้เป้าหมาย แล้วบวกหรือลบด้วยเลขที่เหลือ
technique-fraction = ใช้เศษส่วนช่วย
lesson-fraction = ขอแค่ผลลัพธ์สุดท้ายเป็นจำนวนเต็ม ระหว่างทางเป็นเศษส่วนได้ เช่น 9½ × 8 ก็กลับเป็นจำนวนเต็ม ส่วนการหารด้วยหนึ่งส่วนสามก็เท่ากับคูณด้วย 3
technique-closest = ทำให้ใกล้ที่สุด
lesson-closest = บางข้อทำให้ตรงเป้าหมายไม่ได้ เช่น 52 ในข้อนี้ คำตอบที่ใกล้ที่สุดจึงได้คะแนน ให้เขียนคำตอบที่ใกล้ไว้ก่อน มองทั้งค่าที่มากกว่าและน้อยกว่า แล้วใช้เวลาที่เหลือหาคำตอบที่ใกล้ขึ้น
technique-root-of-digit = ถอดรากให้ค่าน้อยลง
lesson-root-of-digit = รากที่สองใช้ได้โดยไม่เสียเลข เลข 9 จึงเป็น 3 ได้ และเลข 4 ก็เป็น 2 ได้ นำไปใช้ปรับค่าหรือเป็นเลขชี้กำลังได้เลย
technique-root-of-power = ถอดรากจากเลขยกกำลัง
lesson-root-of-power = ใส่รากที่สองครอบเลขยกกำลัง เลขชี้กำลังจะลดลงครึ่งหนึ่ง กำลัง 4 จึงเหลือกำลังสอง กำลัง 6 เหลือกำลังสาม และกำลัง 8 เหลือกำลังสี่
technique-root-of-result = ทำให้ถอดรากลงตัว
lesson-root-of-result = เลขสองตัวที่ใช้ยากอาจรวมกันได้ 4, 9, 16 หรือ 36 เมื่อถอดรากแล้วจะได้เลขตัวใหม่ที่ไม่มีในโจทย์
technique-zero-factorial = 0! เท่ากับ 1
lesson-zero-factorial = เลข 0 ไม่เสียเปล่า เพราะ 0! เท่ากับ 1 ใช้เติมส่วนที่ขาดอยู่ 1 หรือเปลี่ยนเลขให้เป็นเลขที่อยู่ติดกันได้
technique-three-factorial = 3! เท่ากับ 6
lesson-three-factorial = เลข 3 เป็น 6 ได้เสมอ เลข 9 ก็เช่นกัน เพราะถอดรากแล้วได้ 3 รวมถึงเลขสองตัวใดก็ได้ที่ทำให้ได้ 3
technique-factorial-landmark = เริ่มจากค่าแฟกทอเรียล
lesson-factorial-landmark = เลขตัวเดียวทำได้ถึง 24, 120 หรือ 720 คือ 4!, 5! และ 6! เริ่มจากค่าที่ใกล้เป้าหมาย หรือคูณหารค่านั้นให้ใกล้ แล้วปรับด้วยเลขที่เหลือ
technique-factorial-ratio = แฟกทอเรียลหารกัน
lesson-factorial-ratio = แฟกทอเรียลหารกันจะตัดกันจนเหลือผลคูณสั้น ๆ เช่น 8! ÷ 6! คือ 8 × 7 จึงได้คูณกับเลขที่ไม่มีในโจทย์
technique-sum-of-i = ซิกมาของ i
lesson-sum-of-i = ใช้เลขสองตัวก็บวกได้ทุกจำนวนตั้งแต่ตัวแรกถึงตัวท้าย ผลรวม = (ตัวแรก + ตัวท้าย) × จำนวนพจน์ ÷ 2 เช่น 1 ถึง 4 ได้ 10, 1 ถึง 5 ได้ 15 ต่อไปคือ 21, 28, 36, 45 และ 55
technique-sum-of-squares = ซิกมาของ i × i
lesson-sum-of-squares = ตัวแปรไม่นับเป็นเลขและใช้ได้สองครั้ง i × i จึงให้ผลรวมของกำลังสอง เช่น 1 ถึง 3 ได้ 14, 1 ถึง 4 ได้ 30 ต่อไปคือ 55, 91, 140, 204 และ 285 ถ้าเริ่มจากเลขอื่น ให้ลบพจน์ที่ข้ามไปออก
technique-sum-of-multiples = ซิกมาของ i + i
lesson-sum-of-multiples = i + i ทำให้ผลรวมเป็นสองเท่าโดยไม่ต้องใช้เลข 2 ถ้าเริ่มจาก 1 ผลรวมคือตัวท้ายคูณตัวถัดไป เช่น 1 ถึง 9 จะได้ 9 × 10 และถ้าคูณ i ด้วยเลขใด ผลรวมก็คูณด้วยเลขนั้น
technique-sum-shifted = ใส่เลขไว้ในซิกมา
lesson-sum-shifted = เลขที่อยู่ในซิกมาจะถูกบวกซ้ำทุกพจน์ เช่น i + 5 จำนวนแปดพจน์ จะได้ผลรวมของ i บวกกับ 5 อีกแปดครั้ง คือ 36 + 40
technique-record = ทำได้ { $scored } จาก { $count } ข้อ
drill-start = ฝึกเทคนิคนี้
drill-at = ฝึกที่{ $level }

## The coach

nav-coach = โค้ช
section-train = ฝึกและแข่ง
section-techniques = เทคนิค
section-landmarks = ค่าที่ควรจำ
section-explorer = สำรวจโจทย์
start = เริ่มเลย
today-title = แบบฝึกวันนี้
today-detail = โจทย์ { $count } ข้อที่เลือกมาให้พอดีกับฝีมือ ไม่ง่ายไป ไม่ยากไป
today-start = เริ่มแบบฝึกวันนี้
today-rating = คะแนนฝีมือ
today-no-rating = จะแสดงเมื่อฝึกไป 2–3 รอบ
today-leaning = สิ่งที่ควรฝึก
today-nothing-yet = ยังไม่พบจุดอ่อน
today-brought-back = ข้อเก่าที่จะทวน
today-old-question = ข้อนี้เคยพลาด ลองอีกครั้ง
daily-title = โจทย์ประจำวัน
daily-detail = วันละหนึ่งข้อ ทุกคนในระดับเดียวกันได้โจทย์เดียวกัน
daily-done = วันนี้: { $result } · { $time }
sprint-title = แข่งกับเวลา 3 นาที
sprint-detail = จะทำได้กี่ข้อ เริ่มจากข้อง่าย แล้วยากขึ้นเรื่อย ๆ
sprint-conditions = ทำให้ได้มากข้อที่สุด ข้ามข้อได้ แต่ไม่มีคำใบ้ และไม่มีการพัก
    ต้องคิดเลขเองทั้งหมด ถ้าย่อหน้าต่าง เวลาก็ยังเดินต่อ
sprint-bests = สถิติที่ดีที่สุด
sprint-this = รอบนี้
sprint-new-best = ทำลายสถิติของตัวเอง!
personal-best = สถิติที่ดีที่สุด
best-is = สถิติที่ดีที่สุด: { $score }
mock-title = แข่งจำลอง
mock-detail = ครบ 50 ข้อตามกติกาจริง ลุ้นเหรียญรางวัล ใช้เวลาไม่เกินครึ่งชั่วโมง
mock-round = รอบที่ { $number }: โจทย์ { $digits } ตัว จำนวน { $count } ข้อ
mock-conditions = ข้อละ { $seconds } วินาที ไม่มีคำใบ้ และไม่มีการพัก
    ต้องคิดเลขเองทั้งหมด ถ้าย่อหน้าต่าง เวลาก็ยังเดินต่อ
    บางข้อไม่มีคำตอบที่ตรงพอดี ให้หาค่าที่ใกล้ที่สุด
mock-beside = ส่งแล้วแก้ไม่ได้ จะเห็นผลทุกข้อเมื่อแข่งจบ
mock-stopped = แข่งไม่ครบ จึงไม่มีเหรียญรางวัล
run-slept = เครื่องสลีประหว่างแข่ง รอบนี้จึงไม่ได้รางวัลและไม่นับเป็นสถิติ
mock-next-medal = ถ้าถูกเพิ่มอีก { $count } ข้อ จะได้{ $medal }
mock-misses = ข้อที่พลาด กดเพื่อดูวิธีคิด
mock-no-misses = ไม่พลาดเลยสักข้อ
mock-no-misses-detail = ได้คะแนนครบทุกข้อ
play-skip = ข้ามข้อนี้
play-really-stop = กดอีกครั้งเพื่อเลิก
deck-squares = กำลังสอง
deck-cubes = กำลังสาม
deck-powers = เลขยกกำลังฐาน 2 และ 3
deck-factorials = แฟกทอเรียล
deck-sums = ซิกมาที่ใช้บ่อย
deck-mixed = รวมทุกอย่างของระดับนี้
quiz-start = ทดสอบความจำ
quiz-invitation = หนึ่งนาที จะตอบได้กี่ข้อ
quiz-pass = จำไม่ได้
quiz-right = ตอบถูก
quiz-score = ตอบถูก { $count } ข้อ
quiz-remember = จำค่านี้ไว้ เดี๋ยวจะถามอีก
quiz-corrected = { $answer } ยังไม่ถูก จำค่านี้ไว้ เดี๋ยวจะถามอีก
quiz-result = { $deck }: ตอบถูก { $count } ข้อ
quiz-missed = ค่าที่ควรทวนอีกที
quiz-none-missed = ไม่มีข้อที่ตอบผิด
explorer-draw = สุ่มเลข
explorer-count = เลขชุดนี้ทำได้ { $made } จาก { $count } จำนวน
explorer-legend = สองจุด: ต้องใช้ระดับ 2 สามจุด: ต้องใช้ระดับ 3
explorer-lower = เป้าหมายที่น้อยลง
explorer-higher = เป้าหมายที่มากขึ้น
explorer-not-made = { $target }: ไม่พบวิธี
explorer-routes = วิธีคิดให้ได้ { $target } ที่ควรรู้
explorer-no-hand = พิมพ์เลขโดด
explorer-no-hand-detail = แล้วจะเห็นว่าทำเป็นจำนวนใดได้บ้าง
explorer-no-target = เลือกเป้าหมาย
explorer-no-target-detail = กดเลือกหรือพิมพ์เป้าหมาย เพื่อดูวิธีคิด

## The review

section-progress = พัฒนาการ
section-history = ประวัติ
section-profiles = ผู้เล่น
figure-first-tries = ข้อที่ทำครั้งแรก
figure-exact-unaided = ตรงพอดีโดยไม่ใช้คำใบ้
figure-aided = มีตัวช่วย
figure-drills = ฝึกเทคนิค
figure-repeats = ทำซ้ำ
figure-rating = คะแนนฝีมือ
figure-weakest = เทคนิคที่อ่อนที่สุด
figure-last-day = เล่นล่าสุด
plot-exact = ตอบตรงพอดี รายสัปดาห์
plot-time = เวลาที่ใช้โดยทั่วไป รายสัปดาห์
plot-spread = ตอบได้ภายในกี่วินาที
plot-calendar = วันที่ฝึก
plot-techniques = ฝีมือแต่ละเทคนิค เรียงจากที่อ่อนที่สุด
plot-fouls = กติกาที่ทำผิดบ่อย
plot-empty = ยังไม่มี
plot-key = เทคนิคที่เป็นสีเขียวคือทำได้ 75% ขึ้นไป สีเทาคือยังทำน้อยข้อเกินกว่าจะบอกได้
plot-week = สัปดาห์ที่เริ่ม { $monday }: { $value }
plot-share = { $percent }% ({ $count }/{ $total })
plot-count = { $name }: { $count } ข้อ
time-over = เกิน { $seconds } วิ
filter-game = เกมและระดับ
filter-result = ผล
filter-technique = เทคนิค
filter-date = วันที่
filter-starred = เฉพาะที่ติดดาว
filter-any = ทั้งหมด
verdicts-missed = พลาด
verdicts-close = ยังใกล้ไม่พอ
verdicts-mock = พลาดตอนแข่งจำลอง
verdicts-foul = เคยผิดกติกา
verdicts-late = เกินเวลา
period-today = วันนี้
period-yesterday = เมื่อวาน
period-last-days = { $count } วันล่าสุด
focus-first-tries = เฉพาะที่ทำครั้งแรก
focus-solved = ทำได้ด้วยตัวเอง
history-search = ค้นหาด้วยเลขโดดหรือเป้าหมาย
history-search-example = ค้นหา: เลข 1 2 3 4 หรือเป้าหมาย 50
history-bad-search = ค้นหาด้วยเลขโดด เช่น 1 2 3 4 หรือเป้าหมาย เช่น 50
history-count = { $count } ข้อ
history-clear = แสดงทั้งหมด
history-none = ไม่พบข้อที่ตรงกับที่เลือก
history-none-detail = ลองเปลี่ยนคำค้นหรือตัวกรอง
history-deleted = ลบแล้ว { $count } ข้อ
history-undo = เอากลับคืน
attempt-open = เปิดดู { $question }
attempt-again = ลองอีกครั้ง
attempt-star = ติดดาว
attempt-starred = ติดดาวแล้ว
attempt-delete = ลบ
attempt-previous = ข้อก่อนหน้า
attempt-next = ข้อถัดไป
attempt-pauses = พัก { $count } ครั้ง
attempt-hint-list = คำใบ้: { $hints }
attempt-foul-list = ผิดกติกา: { $fouls }
try-unaided = ทำเอง
try-aided = มีตัวช่วย
try-drill = ฝึกเทคนิค
try-repeat = ทำซ้ำ
rung-reach = ทำได้พอดีไหม
rung-idea = แนวคิด
rung-step = หนึ่งขั้น
rung-shape = โครงคำตอบ
rung-answer = เฉลย
foul-name-syntax = เขียนไม่ครบ
foul-name-factorial = !! ไม่มีวงเล็บ
foul-name-operator = ใช้เครื่องหมายเกินระดับ
foul-name-minus = มีลบนำหน้า
foul-name-numbers = ใช้เลขผิดกติกา
foul-name-root-depth = ซ้อนรากเกินกำหนด
foul-name-sum-in-summand = ซิกมาซ้อนในพจน์
foul-name-sum-variable = ใช้ตัวแปรผิด
foul-name-undefined = หาค่าไม่ได้
foul-name-root-index = อันดับของรากผิด
foul-name-sum-bounds = ขอบเขตซิกมาผิด
foul-name-sum-result = ผลรวมซิกมาผิดกติกา
foul-name-step = บางขั้นไม่เป็นจำนวนนับ
foul-name-not-whole = ผลลัพธ์ไม่ลงตัว
foul-name-wrong-claim = สองข้างของ = ไม่เท่ากัน
fix-found = เกือบแล้ว! แค่{ $changes }
fix-both = { $first } แล้ว{ $second }
fix-sign = เปลี่ยน { $from } เป็น { $to }
fix-power = ยกกำลัง
fix-swap = สลับที่เลข { $first } กับ { $second }
fix-brackets = จัดวงเล็บใหม่
fix-turn-round = สลับตัวหน้ากับตัวหลังของ { $sign }
fix-use = ใช้เลข { $digit } ด้วย
fix-use-both = ใช้เลข { $first } กับ { $second } ด้วย
fix-add = ใส่ { $sign }
fix-drop = เอา { $sign } ออก
column-when = วันเวลา
column-own-answer = คำตอบของผู้เล่น
column-mode = รูปแบบ
column-distance = ห่างจากเป้าหมาย
column-kind = ลักษณะการทำ
column-fouls = ผิดกติกา
export-attempts = ประวัติการเล่น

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

## Digit splitting

nav-games = เกม
question-goal = เป้าหมายต้องเป็นจำนวนเต็มจำนวนเดียว ยาวไม่เกิน { $digits } หลัก
limit-moves = ทำได้ไม่เกิน { $most } ขั้น ให้ย้อนกลับหรือเริ่มใหม่
foul-unread-move = อ่านขั้นนี้ไม่ออก ให้เขียนแบบนี้: 7*8; แยก 56; ต่อ 6 5
foul-tiles-left = ตอนจบต้องเหลือเบี้ยเพียงตัวเดียว แต่ยังมี { $count } ตัว
cli-no-census = เกม { $game } มีโจทย์ไม่จำกัด จึงสำรวจทั้งหมดไม่ได้
section-campaign = ตะลุยด่าน
section-free-play = เล่นอิสระ
section-proof = บทพิสูจน์
section-how-to-play = วิธีเล่น
tile-name = เบี้ย { $tile }
tile-board = เบี้ย: { $tiles }
tile-join = ต่อ
split-action = แยก
split-restart = เริ่มใหม่
split-path = เส้นทาง
split-calculations = คำนวณ { $count } ครั้ง
split-par = เฉลยใช้ { $count } ครั้ง
split-prompt = ลากเบี้ยไปวางบนอีกตัวหนึ่ง หรือดับเบิลคลิกเพื่อแยกเบี้ย
split-picked = ต่อไปเลือกเครื่องหมาย หรือเบี้ยอีกตัว
split-typing = { $digits }… พิมพ์ต่อ หรือกด Enter
split-stuck = เหลือเลขตัวเดียว ไปต่อไม่ได้แล้ว ให้ย้อนกลับแล้วลองวิธีอื่น
split-pick-first = เลือกเบี้ยก่อน
split-missing = ไม่มีเบี้ย { $tile } ให้ใช้ ต้องต่อหรือแยกเบี้ยให้ได้เลขนี้ก่อน
split-below-zero = เบี้ยติดลบไม่ได้ ให้นำตัวมากลบด้วยตัวน้อย
split-remainder = หารไม่ลงตัว เบี้ยมีเศษไม่ได้
split-too-long = ผลจะยาวเกิน { $digits } หลัก ซึ่งเกินที่เบี้ยจะรับได้
split-one-digit = เบี้ยที่มีหลักเดียวแยกไม่ได้
move-join = ต่อ { $left }, { $right } → { $result }
move-split = แยก { $tile } → { $digits }
split-hint-reach = จากตรงนี้ คำนวณอีก { $count } ครั้งก็ถึงเป้าหมาย
split-hint-free = ได้เลขครบแล้ว เหลือแค่แยกและต่อให้ถูกลำดับ
split-hint-costs = ถ้าขอคำใบ้ หน้าทบทวนจะไม่นับคะแนนข้อนี้ ถ้าดูเฉลยทั้งหมดจะได้ดาวเดียว
split-hint-idea = ขั้นต่อไปใช้การ{ $sign } โดยใช้เลขโดดสองตัว
split-hint-idea-long = ขั้นต่อไปใช้การ{ $sign } โดยใช้เบี้ยที่มีหลายหลัก
split-hint-swallow = ใช้ 0 หรือ 1 กำจัดเลขที่ไม่ต้องการให้หมดในครั้งเดียว
split-hint-step = ต่อไป: { $step }
split-whole-plan = ดูเฉลยทั้งหมด
split-to-board = กลับไปเล่นต่อ
split-lost = จากตรงนี้ไปไม่ถึง { $goal } แล้ว
split-undo-steps = ย้อนกลับ { $count } ขั้น
split-impossible = ลองครบทุกวิธีแล้ว เลขชุดนี้ไม่มีทางได้ { $goal }
split-all-goals = ทุกจำนวนที่ { $start } ทำได้
split-given-up = ลองดูเฉลยว่าทำอย่างไร
split-won = สำเร็จ!
split-at-par = เก่งเท่าเฉลย!
split-under-par = เก่งกว่าเฉลย!
split-won-with-plan = สำเร็จหลังดูเฉลย
par-proved = เฉลยคำนวณ { $count } ครั้ง พิสูจน์แล้วว่าน้อยที่สุด
par-found = เฉลยคำนวณ { $count } ครั้ง น้อยที่สุดเท่าที่พบ อาจมีวิธีที่สั้นกว่านี้
split-yours = วิธีของคุณ
split-solvers = เฉลย
split-next = ข้อต่อไป
split-done = เสร็จแล้ว
playback-start = จุดเริ่มต้น
playback-play = เล่นทีละขั้นอัตโนมัติ
playback-first = ไปจุดเริ่มต้น
playback-back = ถอยหนึ่งขั้น
playback-on = ไปต่อหนึ่งขั้น
playback-last = ไปจุดสุดท้าย
playback-steps = { $count } ขั้น
aim-clear = กำจัดเลขที่เกิน
aim-seed = ทำให้ได้ 3 กับ 6
aim-digit = วนหนึ่งรอบให้ได้ { $digit }
aim-last = ใช้ 3 กับ 6 ให้หมด
aim-join = ต่อเลขเข้าด้วยกัน
aim-add-ones = นำ 1 มาบวกกัน
chapter-joining = ต่อเลข
chapter-joining-tip = ลากเบี้ยไปวางบนอีกตัว เพื่อต่อกันหรือคำนวณ ทำให้เหลือเบี้ยตัวเดียวที่เท่ากับเป้าหมาย
chapter-splitting = แยกเลข
chapter-splitting-tip = ผลลัพธ์แยกเป็นเลขโดดได้โดยไม่นับครั้ง แค่ดับเบิลคลิก ส่วนเลข 0 ถ้าต่อไว้ข้างหน้าจะหายไป
chapter-powers = ยกกำลัง
chapter-powers-tip = การยกกำลังทำให้ได้เลขใหม่หลายตัว ส่วนเลขที่เกินมา ให้ใช้เป็นเลขชี้กำลังของ 1 หรือนำไปคูณกับ 0
chapter-loops = วนรอบ
chapter-loops-tip = เลขหลายชุดนำไปสู่ 3 กับ 6 ได้ และจาก 3 กับ 6 ก็วนกลับมาได้อีก พร้อมเลขเพิ่มอีกหนึ่งตัว
chapter-ones = สร้างเลข 1
chapter-ones-tip = เลข 1 ได้จาก 8 − 7 จาก 4 ÷ 4 จากเบี้ยใดก็ได้ยกกำลัง 0 และจากการวนรอบ 3 กับ 6
campaign-card = ด่าน { $number }: { $question } ได้ { $stars } ดาว
campaign-place = ด่าน { $number } จาก { $count }
campaign-stars = { $won } จาก { $count } ดาว
campaign-play = เล่นด่าน { $number }
campaign-resume = เล่นด่าน { $number } ต่อ
free-random = สุ่มโจทย์
free-par = แต่ละข้อใช้การคำนวณ { $count } ครั้ง
free-own = ตั้งเลขเริ่มต้นและเป้าหมายเอง
free-own-detail = ใช้เลขอะไรก็ได้ เป้าหมายยาวได้ถึง 18 หลัก
free-watch = ดูเฉลย
free-unfinished = เล่นค้างไว้
free-resume = เล่น { $question } ต่อ
free-none-unfinished = โจทย์ที่เล่นค้างไว้จะเก็บไว้ที่นี่
proof-loop = ดูการวนรอบ
proof-loop-detail = วนหนึ่งรอบจะได้ 3 กับ 6 กลับมา พร้อมเลข 1 เพิ่มอีกตัว นำ 1 มาบวกกันก็ได้เลขโดดทุกตัว นำมาต่อกันก็ได้ทุกจำนวน ชุดที่ไปถึง 3 กับ 6 ได้จึงเป็นชุดสมบูรณ์
proof-test = พิมพ์เลขเริ่มต้นเพื่อทดสอบ
proof-only-digits = พิมพ์เฉพาะเลขเริ่มต้น เช่น 0 1 2
proof-complete = { $start } เป็นชุดสมบูรณ์ เพราะไปถึง 3 กับ 6 ได้ จึงทำได้ทุกจำนวน
proof-incomplete = { $start } ไม่ใช่ชุดสมบูรณ์ ทำได้เพียงจำนวนเหล่านี้
proof-legend = ชุดที่มีสีคือชุดสมบูรณ์ กดชุดใดก็ได้เพื่อดูเหตุผล
proof-cell-complete = { $start }: สมบูรณ์
proof-cell-incomplete = { $start }: ไม่สมบูรณ์
split-rules-moves = นำเบี้ยสองตัวมาบวก ลบ คูณ หาร หรือยกกำลัง หรือนำมาต่อกัน เช่น 2 กับ 6 เป็น 26 หรือแยกเบี้ยออกเป็นเลขโดด เช่น 64 เป็น 6 กับ 4
split-rules-limits = เบี้ยมีค่าตั้งแต่ 0 ขึ้นไป ยาวไม่เกิน { $digits } หลัก การหารต้องลงตัว และห้ามใช้ 0 ยกกำลัง 0 เลข 0 ที่ต่อไว้ข้างหน้าจะหายไป
split-rules-par = นับเฉพาะการคำนวณ การต่อและการแยกไม่นับ ถ้าคำนวณไม่มากกว่าเฉลย ได้ 3 ดาว มากกว่า 1–2 ครั้ง ได้ 2 ดาว นอกนั้นได้ 1 ดาว
split-rules-example = ตัวอย่าง ทำ 65 จาก 7 กับ 8: คูณกันได้ 56 แยกออก แล้วต่อสลับที่กัน
split-rules-controls = วิธีใช้เบี้ย
split-rules-drag = ลากเบี้ยไปวางบนอีกตัว แล้วเลือกว่าจะทำอะไร ดับเบิลคลิกหรือคลิกขวาที่เบี้ยเพื่อแยก
split-rules-tap = หรือกดเบี้ย กดปุ่มเครื่องหมาย แล้วกดเบี้ยอีกตัว
split-rules-keys = หรือพิมพ์: 7*8 คือคูณ S คือแยก และ 6J5 คือต่อ ถ้าพิมพ์เครื่องหมายก่อน จะใช้ผลลัพธ์ล่าสุด ถ้าเบี้ยสองตัวขึ้นต้นเหมือนกัน กด Enter เพื่อเลือกตัวที่สั้นกว่า
split-rules-more-keys = Backspace หรือ Ctrl+Z คือย้อนกลับ Ctrl+Y คือทำซ้ำ R คือเริ่มใหม่ และ H คือขอคำใบ้

## The classic games

foul-out-of-order = เลขต้องเรียงตามลำดับเดิม ตรงนี้ต้องเป็นเลข { $digit }
foul-sign-minus-in-order = เครื่องหมายลบต้องมีตัวตั้งอยู่ข้างหน้า ยกเว้นตัวเดียวที่วางไว้หน้าเลขตัวแรก
question-fixed-digits = เกมนี้ใช้เลข { $hands } เท่านั้น
list-or = { $first } หรือ { $last }
refusal-set-closed = ปุ่ม “{ $key }” ยังไม่ปลดล็อก ต้องทำเป้าหมายก่อนถึงด่านกั้นให้ครบ
refusal-joined-result = ต่อกันได้เฉพาะเลขในโจทย์ นำผลลัพธ์หรือวงเล็บมาต่อไม่ได้
refusal-no-digit-left = ถึงเลขตัวสุดท้ายแล้ว แตะที่เครื่องหมายเพื่อเปลี่ยน หรือส่งคำตอบ
refusal-nothing-picked = เลือกเบี้ยก่อน แล้วค่อยกดเครื่องหมาย
refusal-needs-formula = แบบนี้ทำด้วยเบี้ยไม่ได้ ให้เลือก “เขียนวิธีคิด” ด้านบน
hint-none-known = ยังไม่มีใครพบวิธีทำ { $target } ตามกติกานี้ ใกล้ที่สุดคือ { $closest }
other-games = เกมอื่น
points = { $count } คะแนน
verdict-called = “ไม่มีคำตอบ”
play-no-solution = ไม่มีคำตอบ
building-steps = แตะเบี้ย
building-formula = เขียนวิธีคิด
steps-prompt = แตะเบี้ย แตะเครื่องหมาย แล้วแตะเบี้ยอีกตัว
sequence-prompt = เติมเครื่องหมายในแต่ละช่อง หรือกด “ต่อ” เพื่อต่อเลขสองตัวเข้าด้วยกัน
result-call-right = ถูกต้อง ไม่มีคำตอบจริง ๆ!
result-call-right-detail = ไพ่ชุดนี้ทำ { $target } ไม่ได้เลย { $worth }
result-call-wrong = ข้อนี้มีคำตอบ
result-only-exact = ทำได้ { $value } แต่เกมนี้ต้องได้ { $target } พอดีเท่านั้น
result-closest-points = ได้ { $value } ห่างไป { $distance } เบี้ยชุดนี้ทำให้ใกล้กว่านี้ไม่ได้แล้ว
result-fewest-tiles = วิธีที่ใช้เบี้ยน้อยที่สุด: { $count } ตัว
result-all-solutions = { $count ->
    [1] มีวิธีเดียวเท่านั้น
   *[other] ครบทั้ง { $count } วิธีที่ต่างกันจริง
}
summary-points = ได้ { $points } จาก { $most } คะแนน
fours-set = ชุดที่ { $number }
games-all = เกมทั้งหมด
section-game = เล่นเกม
lobby-cards = ไพ่
lobby-hands = ชุดไพ่ที่แจก
lobby-any-hand = มีชุดที่ไม่มีคำตอบปนด้วย
lobby-large-tiles = เอาเบี้ยใหญ่กี่ตัว (25, 50, 75, 100)
lobby-order = ลำดับ
lobby-rising = จาก 1 ไป 9
lobby-falling = จาก 9 ไป 1
lobby-random-targets = สุ่มเป้าหมาย
lobby-without-teams = เล่นพร้อมกันทั้งห้อง
lobby-first-to-call = ใครตอบก่อน: { $count } ทีม
famous-title = โจทย์ชื่อดัง
famous-play = เล่น { $question }
points-by-distance = ตรงเป้าได้ { $exact } คะแนน ห่างไม่เกิน { $near } ได้ { $second } คะแนน และห่างไม่เกิน { $far } ได้ { $third } คะแนน
fours-joining = ต่อเลข 4 เช่น 44
fours-everything = ยกกำลัง ราก แฟกทอเรียล
fours-count = ทำได้แล้ว { $found } จาก { $count }
fours-found = ทำได้แล้ว
fours-closed = ชุดที่ { $number } ยังไม่ปลดล็อก
fours-none = ไม่พบคำตอบ
fours-none-but-split = ไม่พบวิธีทำ { $target } แม้ใช้เครื่องหมายครบทุกชุด แต่ในเกมแยกเลข ทำจากเลข 4 สี่ตัวได้
fours-split = เล่นแบบแยกเลข
fours-make = ทำให้ได้ { $target }
fours-target = เป้าหมาย { $target }
fours-needs = ข้อนี้ใช้ถึงชุดนี้ก็พอ: { $set }
fours-opens = ต้องใช้ชุดที่ { $number } ซึ่งจะปลดล็อกเมื่อทำเป้าหมายที่น้อยกว่า { $wall } ได้ครบ
fours-wall = ถึงด่านกั้นที่เลข { $target } แล้ว
fours-first-wall = ใช้แค่ + − × ÷ ทำ { $target } ไม่ได้เลย โปรแกรมลองครบทุกแบบแล้ว จากนี้ไปนำเลข 4 มาต่อกันได้ เช่น 44
fours-second-wall = ถึงจะต่อเลข 4 ก็ยังทำ { $target } ไม่ได้ จากนี้ไปใช้ยกกำลัง ราก และแฟกทอเรียลได้แล้ว
fours-project = ขึ้นจอ
team-name = ทีม { $number }
team-score = { $name }: { $points }
call-task = คิดได้แล้วให้ขอตอบทันที ครูกดเลขของทีมที่ขอตอบก่อน
call-made = { $name } ขอตอบ!
call-won = { $name } ได้คะแนน
call-all-out = ไม่มีทีมใดได้คะแนน
call-right = ตอบถูก
call-wrong = ตอบผิด
call-type = พิมพ์คำตอบเพื่อตรวจ
rules-building = เลือก “เขียนวิธีคิด” เพื่อเขียนแบบมีวงเล็บ หรือ “แตะเบี้ย” เพื่อคิดทีละขั้น โดยแตะเบี้ย เครื่องหมาย และเบี้ยอีกตัว จะได้เบี้ยตัวใหม่ ถ้าพิมพ์ ให้เว้นวรรคเพื่อจบขั้น และกด A เพื่อใช้ผลลัพธ์ล่าสุด
rules-gaps = เครื่องหมายที่กดจะลงในช่องถัดไป หรือช่องที่แตะเลือกไว้ จะพิมพ์คำตอบทั้งหมดรวมทั้งตัวเลขก็ได้
sequence-so-far = ถึงตรงนี้

## Settings, shortcuts and screen readers

settings-button = ตั้งค่าและปุ่มลัด
settings-title = ตั้งค่า
settings-keys = ปุ่มลัด
settings-language = ภาษา
settings-colours = สี
settings-as-system = ตามเครื่อง
settings-zoom = ย่อ/ขยาย
settings-motion = การเคลื่อนไหว
settings-motion-full = ปกติ
settings-motion-reduced = ลดการเคลื่อนไหว
settings-data = ข้อมูลทั้งหมดเก็บอยู่ที่ { $path } สำรองไว้เป็นไฟล์เดียวได้ การกู้คืนจะเพิ่มเฉพาะข้อมูลที่ยังไม่มี และไม่ลบข้อมูลเดิม
backup-save = สำรองข้อมูล…
backup-restore = กู้คืนข้อมูล…
backup-file-kind = ข้อมูลสำรอง Lekreo
restore-working = กำลังกู้คืน…
restore-done = กู้คืนแล้ว เพิ่มประวัติการฝึก { $attempts } ข้อ การแข่งขัน { $contests } รายการ ชุดโจทย์และรูปแบบที่บันทึกไว้ { $sets } รายการ
restore-nothing-new = ผลทุกรายการในข้อมูลสำรองนี้มีอยู่ในเครื่องแล้ว
restore-damaged = { $message } ข้อมูลสำรองนี้เสียหายบางส่วน โปรดตรวจดูการแข่งขันและผลการฝึกอีกครั้ง
restore-not-a-backup = { $path } เสียหาย หรือไม่ใช่ข้อมูลสำรองของ Lekreo ให้เลือกไฟล์ที่ได้จากปุ่ม “สำรองข้อมูล…”
restore-too-large = { $path } มีข้อมูลเกิน { $megabytes } MB หรือมีไฟล์มากเกินไป จึงไม่ได้กู้คืน
settings-about = Lekreo { $version } ใช้สัญญาอนุญาต MIT ส่วนแบบอักษร Sarabun และ STIX Two Math ใช้สัญญาอนุญาต SIL Open Font License
keys-everywhere = ทุกหน้า
keys-marking-page = ไปข้ออื่นหรือคนอื่น
keys-marking-row = ไปแถวบนหรือแถวล่าง
keys-lesson = เทคนิคก่อนหน้า หรือเทคนิคถัดไป
keys-lists = ทบทวนและโค้ช
keys-choose-move = เลือกตาเดินที่แสดงอยู่
keys-take-back = ย้อนกลับหนึ่งตา
keys-rub-out-next = ลบตัวทางขวา
keys-select-ends = เลือกไปจนถึงต้นหรือท้ายคำตอบ
keys-caret-ends = ไปต้นหรือท้ายคำตอบ
keys-caret = เลื่อนตำแหน่งในคำตอบ
keys-back = กลับ หยุดพัก หรือปิด
keys-this-screen = ในหน้านี้
keys-round = ระหว่างเล่น
keys-signs = เครื่องหมาย
keys-calling = ใครตอบก่อน
keys-move-focus = ไปปุ่มถัดไป กด Shift ด้วยเพื่อย้อนกลับ
keys-main-button = กดปุ่มที่เลือกอยู่ หรือปุ่มหลักของหน้า
keys-scroll = เลื่อนหน้า
keys-skip = ข้ามข้อ ตอนแข่งจำลองหรือแข่งกับเวลา
keys-no-solution = “ไม่มีคำตอบ” ในเกม 24
keys-last-result = แบบแตะเบี้ย: ผลลัพธ์ล่าสุด
keys-end-step = แบบแตะเบี้ย: จบขั้นนี้
keys-replay = ดูเฉลยทีละขั้น
keys-undelete = กู้ข้อที่ลบไป
keys-forward = ไปขั้นต่อไป
keys-clicker = รีโมตนำเสนอ
keys-clicker-forward = ไปขั้นต่อไป ถ้ากดสองครั้งขณะจับเวลา จะจบข้อนั้นทันที
keys-clicker-back = หยุดเวลา หรือย้อนกลับหนึ่งขั้น
keys-stage-up = แสดงจอแข่งขันอีกครั้ง
keys-team-calls = ทีมนั้นขอตอบ
play-slept = เครื่องเข้าโหมดสลีป จึงหยุดเวลาไว้
play-away = หน้าต่างถูกย่อหรือเครื่องเข้าโหมดสลีป จึงหยุดเวลาไว้
speak-question = ทำให้ได้ { $target } จาก { $numbers }
speak-plus = บวก
speak-minus = ลบ
speak-times = คูณ
speak-over = หารด้วย
speak-power = ยกกำลัง
speak-factorial = แฟกทอเรียล
speak-blank = ช่องว่าง
speak-equals = เท่ากับ
speak-and-so-on = ไปเรื่อย ๆ
speak-open = วงเล็บเปิด
speak-close = วงเล็บปิด
speak-square-root = รากที่สองของ
speak-root = รากที่
speak-end-root = จบราก
speak-sum = ซิกมา เมื่อ { $letter } มีค่าตั้งแต่
speak-up-to = ถึง
speak-of = ของ
speak-end-sum = จบซิกมา
mark-impossible = เป็นไปไม่ได้ ใกล้ที่สุดคือ { $closest }
import-entered = มีในรายชื่อแล้ว
contest-unfinished = “{ $title }” ยังแข่งไม่จบ โจทย์และผลตรวจยังอยู่ครบ
forward-pause = หยุดเวลา
forward-ring = จบข้อนี้ก่อนเวลา
forward-ring-again = กดอีกครั้งเพื่อจบข้อนี้
export-certificates-all = เกียรติบัตรของทุกคน (PDF)
certificate-took-part = ได้เข้าร่วม
certificate-first = ได้รับรางวัลระดับ{ $medal } ชนะเลิศ
certificate-second = ได้รับรางวัลระดับ{ $medal } รองชนะเลิศอันดับที่ 1
certificate-third = ได้รับรางวัลระดับ{ $medal } รองชนะเลิศอันดับที่ 2
keys-move-beside = หลังกด Tab: เลื่อนไปปุ่มข้าง ๆ ตามทิศของลูกศร
keys-tabs = เมนูด้านบน ตามลำดับ
keys-level = เลือกระดับ ในหน้าฝึกซ้อมและโค้ช

## The games. These messages have no method: a file in `src/games` finds them by their ids.

game-level1 = ระดับ 1
game-level1-task = เขียนวิธีคิดโดยใช้เลขโดดทุกตัว ตัวละ 1 ครั้ง ให้ได้ผลลัพธ์ที่กำหนดหรือใกล้เคียงที่สุด
game-level1-rules = โจทย์มีเลขโดด 4 ตัวกับผลลัพธ์ 2 หลัก หรือเลขโดด 5 ตัวกับผลลัพธ์ 3 หลัก โปรแกรมนี้เรียกผลลัพธ์ที่กำหนดว่า “เป้าหมาย” มีเวลาข้อละ 30 วินาที ทำให้ได้พอดีหรือใกล้เคียงที่สุด
game-level1-source = กติกานี้ยึดตาม fastmath.io ซึ่งปรับมาจากเกณฑ์งานศิลปหัตถกรรมนักเรียน พ.ศ. 2566 ส่วนที่เกณฑ์ไม่ได้ระบุ Lekreo กำหนดขึ้นเอง กรรมการจึงอาจตัดสินต่างไปได้

game-level2 = ระดับ 2
game-level2-task = { game-level1-task }
game-level2-rules = { game-level1-rules }
game-level2-source = { game-level1-source }

game-level3 = ระดับ 3
game-level3-task = { game-level1-task }
game-level3-rules = { game-level1-rules }
game-level3-source = { game-level1-source }

game-24 = เกม 24
game-24-task = ทำให้ได้ 24 ด้วย + − × ÷ โดยใช้ไพ่ครบทุกใบ ใบละครั้ง
game-24-rules = แจกไพ่สี่ใบ แล้วทำให้ได้ 24 พอดี ถ้าเลือกให้มีชุดที่ไม่มีคำตอบปนด้วย จะเจอราวหนึ่งหรือสองในสิบชุด ให้กด “ไม่มีคำตอบ” ถ้าไม่มีจริงก็ได้คะแนน
game-24-source = A คือ 1, J คือ 11, Q คือ 12 และ K คือ 13 วิธีที่ต่างกันแค่ลำดับ วงเล็บ หรือการใช้ไพ่ที่เหลือให้หมด นับเป็นวิธีเดียวกัน
game-24-own = เลือกไพ่เอง
game-24-own-detail = ไพ่สี่ใบ ตั้งแต่ 1 ถึง 13 จะพิมพ์ A, J, Q, K ก็ได้
game-24-fraction = ต้องใช้เศษส่วนจึงจะทำได้
game-24-hardest = มีวิธีทำเพียงวิธีเดียว

game-countdown = เคานต์ดาวน์
game-countdown-task = เลือกใช้เบี้ยตัวใดก็ได้จากหกตัว ให้ได้ใกล้เป้าหมายที่สุด
game-countdown-rules = มีเบี้ยหกตัว เป้าหมายตั้งแต่ 100 ถึง 999 และเวลา 30 วินาที เบี้ยเล็กคือ 1 ถึง 10 อย่างละสองตัว
game-countdown-source = เกมนี้คือรอบตัวเลขของรายการโทรทัศน์ Countdown บางเป้าหมายทำให้ตรงไม่ได้ โปรแกรมจะเฉลยวิธีที่ใกล้ที่สุดแทน
game-countdown-own = เลือกเบี้ยเอง
game-countdown-own-detail = เบี้ยไม่เกินหกตัว ตั้งแต่ 1 ถึง 100 ตามด้วยเป้าหมาย
game-countdown-952 = มีผู้ทำได้ในรายการโทรทัศน์ ปี 2540

game-split = เกมแยกเลข
game-split-task = ทำให้เหลือเบี้ยตัวเดียวที่เท่ากับเป้าหมาย จะคำนวณ ต่อ หรือแยกเบี้ยก็ได้
game-split-rules = เริ่มจากเบี้ยเลขโดดไม่กี่ตัว ชนะเมื่อเหลือเบี้ยตัวเดียวที่เท่ากับเป้าหมาย
game-split-source = กติกาและทฤษฎีบทเรื่องชุดสมบูรณ์มาจากเกม Make-N ของ Mike Kling

game-fours = เลข 4 สี่ตัว
game-fours-task = ใช้เลข 4 สี่ตัว คิดให้ได้เป้าหมายทีละจำนวน
game-fours-rules = เติมกระดานตั้งแต่ 0 ถึง 100 โดยไม่จับเวลา เริ่มจาก + − × ÷ เมื่อไปต่อไม่ได้ เครื่องหมายชุดใหม่จะปลดล็อก จุดใต้เป้าหมายบอกว่าต้องใช้ถึงชุดที่เท่าไร
game-fours-source = ปริศนาเก่าแก่นี้ แต่ละตำราให้ใช้เครื่องหมายไม่เหมือนกัน ช่องที่มี “?” คือเป้าหมายที่โปรแกรมไม่พบคำตอบด้วยเครื่องหมายเหล่านี้

game-sequence = เรียง 1 ถึง 9
game-sequence-task = ห้ามสลับที่เลข เติมเครื่องหมายและวงเล็บระหว่างเลข หรือนำเลขที่ติดกันมาต่อกัน
game-sequence-rules = เลข 1 ถึง 9 เรียงจากน้อยไปมากหรือจากมากไปน้อย ทำให้ได้เป้าหมายพอดี โดยไม่จับเวลา ค่าระหว่างทางเป็นเศษส่วนหรือจำนวนลบก็ได้
game-sequence-source = Inder J. Taneja ทำเป้าหมายตั้งแต่ 0 ถึง 11,111 ได้ครบทั้งสองลำดับ ยกเว้น 10,958 จาก 1 ไป 9 (arXiv 1302.1479) ซึ่งยังไม่มีใครพบคำตอบตามกติกานี้
game-sequence-own = ตั้งเป้าหมายเอง
game-sequence-own-detail = จำนวนเต็มใดก็ได้ ตั้งแต่ 0 ถึง 11,111
game-sequence-century = โจทย์เก่าแก่: ทำให้ได้ 100
game-sequence-unanswered = ยังไม่มีใครพบคำตอบตามกติกานี้

rule-digits = ใช้เลขให้ครบทุกตัว ตัวละหนึ่งครั้ง เลขชี้กำลังก็ต้องมาจากโจทย์ด้วย
rule-joining = นำเลขโดดมาต่อกันเป็นจำนวนหลายหลักไม่ได้
rule-whole = ผลลัพธ์สุดท้ายต้องลงตัว ไม่มีเศษ แต่ค่าระหว่างทางเป็นเศษส่วนหรือติดลบได้
rule-minus = เครื่องหมายลบต้องมีตัวตั้งอยู่ข้างหน้าเสมอ
rule-undefined = การหารด้วย 0 และ 0 ยกกำลัง 0 หาค่าไม่ได้
rule-level-1 = ระดับ 1 ใช้ + − × ÷ วงเล็บ และยกกำลังได้ ยังใช้การถอดราก แฟกทอเรียล และซิกมาไม่ได้
rule-level-2 = ระดับ 2 ใช้ + − × ÷ วงเล็บ ยกกำลัง และถอดรากได้ ยังใช้แฟกทอเรียลและซิกมาไม่ได้
rule-level-3 = ระดับ 3 ใช้ได้ทุกเครื่องหมาย คือ + − × ÷ ยกกำลัง ถอดราก แฟกทอเรียล และซิกมา (∑)
rule-root-index = รากที่สองไม่ต้องใช้เลข 2 ส่วนรากอื่นต้องเขียนอันดับของรากด้วย โดยอันดับต้องเป็นจำนวนนับที่ได้จากเลขในโจทย์
rule-roots-apart = ใช้รากหลายตัวแยกกันได้ แต่ซ้อนกันไม่ได้
rule-roots-nested = รากซ้อนกันได้ไม่เกินสองชั้น
rule-root-in-index = รากที่อยู่ในอันดับของรากอีกตัว นับเป็นรากซ้อน
rule-negative-root = จำนวนลบถอดรากได้เฉพาะอันดับคี่
rule-factorial = แฟกทอเรียลใช้ได้กับ 0, 1, 2 ไปเรื่อย ๆ โดย 0! เท่ากับ 1 ถ้าใช้ซ้ำต้องใส่วงเล็บ เขียน 3!! ไม่ได้
rule-sum-bounds = ซิกมาต้องเริ่มที่จำนวนนับ และได้ผลรวมเป็นจำนวนนับ ค่าเริ่มต้นและค่าสุดท้ายต้องมาจากเลขในโจทย์
rule-sum-variable = ตัวแปรของซิกมาไม่ต้องใช้เลขในโจทย์ และใช้ในพจน์ได้ไม่เกินสองครั้ง
rule-sum-nesting = ใช้ซิกมาเป็นค่าเริ่มต้นหรือค่าสุดท้ายของซิกมาอีกตัวได้ แต่ใช้ในพจน์ไม่ได้
rule-cautions = Lekreo ยอมรับจำนวนอตรรกยะระหว่างทาง เลขชี้กำลังที่เป็นเศษส่วนหรือติดลบ และซิกมาที่ไม่มีตัวแปรในพจน์ แต่จะเตือนว่ากรรมการอาจไม่ยอมรับ
rule-arithmetic = ใช้ได้เฉพาะ + − × ÷ และวงเล็บ
rule-every-card = ใช้ไพ่ให้ครบทุกใบ ใบละครั้ง
rule-any-tiles = ไม่ต้องใช้เบี้ยครบทุกตัว แต่ใช้ได้ตัวละครั้งเดียว
rule-whole-steps = ทุกขั้นต้องได้จำนวนนับ
rule-four-fours = ใช้เลข 4 สี่ตัวพอดี ชุดที่ 1 มี + − × ÷ และวงเล็บ
rule-fours-joining = ชุดที่ 2 ต่อเลข 4 เป็น 44 หรือ 444 ได้ แต่นำผลลัพธ์มาต่อไม่ได้ และไม่มีจุดทศนิยม
rule-fours-higher = ชุดที่ 3 เพิ่มยกกำลัง ราก และแฟกทอเรียล รากที่สองไม่ต้องเสียเลข และไม่มีซิกมา (∑)
rule-order = ใช้เลขให้ครบทั้งเก้าตัว ตามลำดับเดิม
rule-sequence-signs = ใช้ + − × ÷ ยกกำลัง และวงเล็บได้ เลขที่อยู่ติดกันนำมาต่อกันได้ แต่นำผลลัพธ์มาต่อไม่ได้
rule-opening-minus = วางเครื่องหมายลบไว้หน้าเลขตัวแรกได้หนึ่งตัว จะอยู่นอกหรือในวงเล็บก็ได้
