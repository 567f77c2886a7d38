# The coach: Today, causes, drills and rivals.

## Today
today-title = วันนี้
today-done = วันนี้ทำครบแล้ว!
today-part-done = ทำแล้ว
today-more = ฝึกต่ออีก
today-next = ต่อไป: { $part }
today-see-progress = ดูความก้าวหน้า
today-up-next = ทำอะไรต่อดี
mix-title = ฝึกโจทย์คละ
reason-retest = ฝึกไปเมื่อ { $date } มาดูว่ายังทำได้ไหม
reason-facts = มี { $count } ใบที่ควรทวนก่อนจะลืม
reason-lesson = ถึงบทนี้แล้ว
reason-weekly-mock = สัปดาห์ละครั้ง อีก { $days } วันจะถึงวันแข่ง
reason-first-mock = จะได้รู้ว่าน่าจะทำได้กี่คะแนน
reason-cure = ช่วงนี้เสียคะแนนเรื่องนี้ไป { $points } คะแนน
reason-mix = { $misses ->
    [0] ทบทวนสิ่งที่เรียนแล้วไม่ให้ลืม
   *[other] ถึงเวลาทวนข้อที่เคยพลาด { $misses } ข้อ
}
reason-daily = มีโจทย์ใหม่วันละหนึ่งข้อ
forecast-title = คะแนนแข่งที่น่าจะได้
forecast-short = { $expected } ({ $low }–{ $high })
forecast-range = ส่วนใหญ่อยู่ระหว่าง { $low } ถึง { $high }
forecast-none = จะแสดงหลังแข่งจำลอง
contest-date = วันแข่ง: { $date }
contest-date-day = วันที่
contest-date-keep = ตกลง
contest-date-set = ตั้งวันแข่ง
contest-date-clear = ยังไม่มีวันแข่ง
contest-date-left = { $days ->
    [0] วันนี้วันแข่ง ขอให้โชคดี!
    [1] พรุ่งนี้ก็ถึงวันแข่งแล้ว
   *[other] อีก { $days } วันจะถึงวันแข่ง
}
progress-more = ตัวเลขเพิ่มเติม
free-only-taught = มีเฉพาะเรื่องที่เรียนแล้ว

## Causes
review-title = สรุปสาเหตุ
review-causes = เสียคะแนนเพราะอะไร
review-nothing = ข้อที่พลาดยังไม่มีสาเหตุร่วมที่ชัดเจน
cause-sum = ซิกมา
cause-factorial = แฟกทอเรียล
cause-root = การถอดราก
cause-power = เลขยกกำลัง
cause-product = บวกลบคูณหาร
cause-spare-digits = การใช้เลขที่เหลือ
cause-closest = การหาค่าที่ใกล้ที่สุด
cause-fact = ค่า { $value }
cause-foul = การผิดกติกา
cause-slip = พลาดนิดเดียว
cause-clock = ทำไม่ทัน
cause-settling = รีบส่งเกินไป
cause-cost = −{ $points } คะแนน
evidence-technique = { $solved ->
    [0] พลาด { $missed } ข้อที่ต้องใช้เรื่องนี้ และยังไม่มีข้อที่ทำได้ด้วยวิธีนี้
   *[other] พลาด { $missed } ข้อที่ต้องใช้เรื่องนี้ และทำได้ด้วยวิธีนี้ { $solved } ข้อ
}
evidence-fact = ควรจำก่อน: { $fact }
evidence-foul = มี { $count } ข้อที่คำตอบผิดกติกา
evidence-slip = มี { $count } ข้อที่แก้จุดเดียวก็ได้ตรงพอดี
evidence-clock = มี { $count } ข้อที่หมดเวลาก่อนจะได้คำตอบ
evidence-settling = มี { $count } ข้อที่ส่งค่าใกล้เคียงทั้งที่ยังเหลือเวลา
advice-sum = ดูเป้าหมายก่อน มีซิกมาตัวไหนที่จำได้อยู่ใกล้บ้าง
advice-factorial = 3! คือ 6  4! คือ 24  5! คือ 120  6! คือ 720 ข้อนี้ใช้ตัวไหนดี
advice-root = ถอดรากแล้ว 4 จะเป็น 2 และ 9 จะเป็น 3 ข้อนี้ถอดรากแล้วได้อะไร
advice-power = เลขที่มีอยู่ยกกำลังกันแล้วได้ค่าไหนที่ใกล้เป้าหมาย
advice-product = ลองหารเป้าหมายด้วยเลขแต่ละตัวในใจ ตัวไหนเกือบลงตัว
advice-spare-digits = ใช้เลขไม่กี่ตัวให้ถึงเป้าหมายก่อน แล้วทำเลขที่เหลือให้เป็น 0 หรือ 1
advice-fact = เริ่มจาก { $fact }
advice-foul = ก่อนส่ง ตรวจดูว่าใช้เลขครบทุกตัว ตัวละครั้งเดียว
advice-slip = ก่อนส่ง คิดทวนอีกรอบทีละเครื่องหมาย
advice-settling = ข้อนี้ทำให้ตรงพอดีได้ และส่งเร็วก็ไม่ได้คะแนนเพิ่ม ใช้เวลาให้เต็มที่
cure-title = ฝึกเรื่อง{ $cause }
cure-retest-on = วันที่ { $date } จะมีโจทย์ใหม่มาทดสอบเรื่องนี้อีกครั้ง
cure-unfinished = เริ่มได้ดีแล้ว กลับมาฝึกต่อได้ที่ “วันนี้”
retest-title = ทดสอบซ้ำ: { $cause }
retest-unfinished = ข้อที่เหลือรออยู่ที่ “วันนี้”
retest-passed = ผ่านเรื่อง{ $cause }แล้ว!
retest-passed-detail = ทำโจทย์ใหม่ได้ทันเวลา { $solved } จาก { $asked } ข้อ
retest-failed = เรื่อง{ $cause }ยังต้องฝึกอีกนิด
retest-failed-detail = ทำได้ { $solved } จาก { $asked } ข้อ ถ้าได้ { $pass } ข้อจึงจะผ่าน จะมีโจทย์ให้ฝึกเพิ่มที่ “วันนี้”
summary-retry = ลอง { $count } ข้อที่พลาดอีกครั้ง

## Drills
drills-title = ฝึกทีละขั้นแบบสั้น ๆ
drill-landmarks = เลือกค่าตั้งต้น
drill-landmarks-detail = ค่าไหนที่จำได้อยู่ใกล้เป้าหมาย
drill-two-digits = เลขสองตัว
drill-two-digits-detail = ทำให้ได้ 1 6 24 หรือ 30 ซึ่งเป็นค่าที่ได้ใช้บ่อย
drill-later-start = เลื่อนจุดเริ่มซิกมา
drill-later-start-detail = ตัดพจน์แรก ๆ ออกจากซิกมาที่จำได้
drill-later-start-task = { $fact } ลองเลื่อนจุดเริ่มของซิกมานี้ให้ได้ { $target }
drill-spare-digits = ใช้เลขที่เหลือให้หมด
drill-spare-digits-detail = ทำเลขที่เหลือให้เป็น 0 หรือ 1
drill-spare-digits-task = { $story } ทีนี้ใช้เลขที่เหลือให้หมด โดยบวกด้วย 0 หรือคูณด้วย 1
drill-get-near = เข้าใกล้ให้ไว
drill-get-near-detail = เขียนคำตอบที่ใกล้เคียงภายใน { $seconds } วินาที
drill-get-near-task = เร็วเข้า! ห่างจาก { $target } ไม่เกิน { $distance } ก็ใช้ได้
result-near-enough = ใกล้พอแล้ว!
facts-test = จำได้อยู่แล้ว ขอทดสอบ
quiz-still-to-learn = ค่านี้ไว้เรียนกันทีหลัง
facts-table = แม่ { $table }

## Rivals
race-against = แข่งกับคู่แข่งจำลอง
race-against-whom = คู่แข่ง: { $name }
race-nobody = ไม่มี
race-you = ฉัน
race-best = สถิติของฉัน
race-simulated = คู่แข่งจำลอง
race-own = แข่งกับสถิติตัวเอง
race-scoring = นับข้อที่ชนะ ถ้าไม่มีใครได้พอดี คนที่ใกล้สุดชนะ
rival-tortoise = เต่า
rival-rabbit = กระต่าย
rival-tiger = เสือ
rival-exact = { $name } (คู่แข่งจำลอง) ทำได้ใน { $time }
rival-near = { $name } (คู่แข่งจำลอง) ห่างไป { $distance }
rival-missed = { $name } (คู่แข่งจำลอง) พลาดข้อนี้
rival-score = ฉัน { $own } : { $other } { $name }
