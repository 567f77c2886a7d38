# The coach: Today, causes, drills and rivals.

## Today
today-title = Today
today-done = Today is done!
today-part-done = Done
today-more = Keep going
today-next = Next: { $part }
today-see-progress = See your progress
today-up-next = What to do next
mix-title = Mixed practice
reason-retest = You worked on it on { $date }. Has it stuck?
reason-facts = { $count } to repeat before you forget
reason-lesson = It is next on your path
reason-weekly-mock = One each week. Days to go: { $days }
reason-first-mock = It shows what score you can expect
reason-cure = It has cost you { $points } points lately
reason-mix = { $misses ->
    [0] It keeps what you know fresh
    [one] One old miss is due to come back
   *[other] { $misses } old misses are due to come back
}
reason-daily = One new question every day
forecast-title = Expected contest score
forecast-short = { $expected } ({ $low }–{ $high })
forecast-range = Most days, from { $low } to { $high }
forecast-none = It shows after a mock contest
contest-date = Contest day: { $date }
contest-date-day = Day of the month
contest-date-keep = Set it
contest-date-set = Set my contest day
contest-date-clear = No contest day
contest-date-left = { $days ->
    [0] Your contest is today. Good luck!
    [one] Your contest is tomorrow
   *[other] { $days } days to your contest
}
progress-more = More figures
free-only-taught = Only what your lessons have taught

## Causes
review-title = Review
review-causes = What cost you points
review-nothing = Your misses have no clear cause in common.
cause-sum = Sums
cause-factorial = Factorials
cause-root = Roots
cause-power = Powers
cause-product = Plain arithmetic
cause-spare-digits = Spare digits
cause-closest = Getting closest
cause-fact = The fact { $value }
cause-foul = Fouls
cause-slip = Slips
cause-clock = The clock
cause-settling = Settling too early
cause-cost = −{ $points } points
evidence-technique = { $solved ->
    [0] You missed { $missed } that needed this, and solved none that way.
   *[other] You missed { $missed } that needed this, and solved { $solved } that way.
}
evidence-fact = Learn first: { $fact }
evidence-foul = { $count ->
    [one] One answer broke a rule.
   *[other] { $count } answers broke a rule.
}
evidence-slip = { $count ->
    [one] One answer was a single change away from exact.
   *[other] { $count } answers were a single change away from exact.
}
evidence-clock = The bell rang { $count } times before you had the answer.
evidence-settling = { $count } times you handed in a near answer with time to spare.
advice-sum = Look at the target first. Which sum that you know is near it?
advice-factorial = 3! is 6, 4! is 24, 5! is 120 and 6! is 720. Which one helps here?
advice-root = A root turns a 4 into 2, and a 9 into 3. What would a root give you here?
advice-power = Which power do your digits make near the target?
advice-product = Divide the target by each digit in your head. Which one nearly fits?
advice-spare-digits = Reach the target with a few digits. Then turn the rest into 0 or 1.
advice-fact = Start from { $fact }.
advice-foul = Before you hand in, check that every digit is there exactly once.
advice-slip = Before you hand in, work your answer out once more, sign by sign.
advice-settling = This target can be made exactly, and speed earns nothing. Use all your time.
cure-title = Work on: { $cause }
cure-retest-on = Fresh questions will test it again on { $date }.
cure-unfinished = You have made a start. It waits for you in Today.
retest-title = Retest: { $cause }
retest-unfinished = The rest of it waits for you in Today.
retest-passed = It has stuck: { $cause }!
retest-passed-detail = You solved { $solved } of { $asked } fresh questions against the clock.
retest-failed = Not yet: { $cause }
retest-failed-detail = You solved { $solved } of { $asked }, and it takes { $pass }. Today will bring you more work on it.
summary-retry = { $count ->
    [one] Try the miss again
   *[other] Try the { $count } misses again
}

## Drills
drills-title = Short drills of one step
drill-landmarks = Pick a landmark
drill-landmarks-detail = Which value that you know is near the target?
drill-two-digits = Two digits
drill-two-digits-detail = Make 1, 6, 24 or 30. Many routes are built from these.
drill-later-start = Start a sum later
drill-later-start-detail = Take the first terms off a sum that you know.
drill-later-start-task = { $fact }. Start that sum later, so that it makes { $target }.
drill-spare-digits = Use up spare digits
drill-spare-digits-detail = Turn the digits that are left into 0 or 1.
drill-spare-digits-task = { $story }. Now use up the other digits: add a 0, or multiply by a 1.
drill-get-near = Get near, quickly
drill-get-near-detail = Write something near in { $seconds } seconds.
drill-get-near-task = Quickly! Anything within { $distance } of { $target } will do.
result-near-enough = Near enough!
facts-test = I know some: test me
quiz-still-to-learn = This one is still to learn.
facts-table = × { $table }

## Rivals
race-against = Race against a simulated rival
race-against-whom = Rival: { $name }
race-nobody = Nobody
race-you = You
race-best = My best
race-simulated = Simulated rivals
race-own = Against your best
race-scoring = Questions won. With no exact answer, the closest wins.
rival-tortoise = Tortoise
rival-rabbit = Rabbit
rival-tiger = Tiger
rival-exact = { $name } (simulated) found it in { $time }.
rival-near = { $name } (simulated) was { $distance } away.
rival-missed = { $name } (simulated) missed it.
rival-score = You { $own } : { $other } { $name }
