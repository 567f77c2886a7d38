# English. `build.rs` turns each message into a method of `Words`, with its arguments in the order they first appear here.

## Games and operators

level-band-1 = Primary 1–3
level-band-2 = Primary 4–6
level-band-3 = Secondary 1–6
operator-add = Plus
operator-subtract = Minus
operator-multiply = Times
operator-divide = Divide
operator-power = Power
operator-root = Root
operator-factorial = Factorial
operator-sum = Sum (∑)
list-and = { $first } and { $last }

## Verdicts

verdict-exact = Exact!
verdict-close = { $distance } away
verdict-very-far = Very far away
verdict-foul = Against the rules
verdict-too-large = Too large to judge
verdict-no-answer = Not answered
legal-exact = The answer makes { $target } and keeps every rule.
legal-close = The answer keeps every rule. It makes { $value }, which is { $distance } away from { $target }.
legal-very-far = The answer keeps every rule, but it makes a number of { $digits } digits.
limit-length = An answer can have up to { $characters } characters and { $lines } lines. Make it shorter.
limit-nesting = Brackets, roots and powers can go up to { $depth } deep. Take some out.
limit-work = The numbers grow too large to work out exactly. This is not a foul, but it cannot score. Try smaller numbers.
syntax-empty = There is no answer yet. Start with one of the numbers.
syntax-unknown-sign = “{ $sign }” is not a number or a sign of this game. Take it out.
syntax-missing-number = A number is missing here. Fill it in, or take the sign out.
syntax-missing-operator = A sign is missing here. Put an operator such as + or × between the numbers.
syntax-ambiguous = This can be read in two ways. Add brackets or an operator to show which you mean.
syntax-unclosed = This bracket is never closed. Add the matching one.
syntax-unopened = This bracket was never opened. Take it out, or add the matching one.
syntax-equals-in-bracket = An = cannot stand in the middle of a formula. Write each step by itself, as in 3+4=7; 7×2=14.
syntax-root-form = Write a root with its index first, as in root(3,8).
syntax-sum-form = A sum needs a letter, a start, an end and a term, as in sum(i,1,9,i).
foul-factorial-parentheses = Each factorial needs its own brackets: write (3!)! and not 3!!.
foul-operator-level = { $operator } opens at Level { $level }. Find a way without it.
foul-operator = { $operator } is not part of this game. Find a way without it.
foul-sign-minus = A minus needs a number on its left. Change the order: write 9−3 and not −3+9.
foul-unused = Every number must be used. You still have { $numbers }.
foul-reused = The { $number } is used up. Each number can be used only once.
foul-not-drawn = There is no { $number } in this question. Use only the numbers given.
foul-joined = Digits cannot be joined into { $number }. Put a sign between them.
foul-decimal = A decimal point is not allowed. Use division instead.
foul-unused-result = The result of this step is never used. Use it in a later step, or take the step out.
foul-root-in-root = At this level a root cannot stand inside another root. Roots side by side are fine.
foul-root-depth = Roots can go only { $depth } deep. Take one of them out.
foul-root-index = The index of a root must be a counting number: 1, 2, 3 and so on.
foul-sum-in-summand = A sum cannot stand in the term of another sum. It may stand in the start or the end.
foul-variable-too-often = The letter can stand at most twice in a sum.
foul-variable-outside = This letter has no value here. Use it only in the term of its own sum.
foul-lower-bound = A sum must start at a counting number: 1, 2, 3 and so on.
foul-upper-bound = A sum must end at a whole number that is not below its start.
foul-sum-result = A sum must add up to a whole number above 0, and this one does not.
foul-division-by-zero = This divides by 0, which has no answer.
foul-zero-to-zero = 0 to the power 0 has no value.
foul-zero-to-negative = 0 to a negative power has no value.
foul-negative-base = A number below 0 has no such root or power. Make it positive first.
foul-factorial = Only 0, 1, 2, 3 and so on have a factorial.
foul-step = Every step must make a whole number above 0, and this one does not.
foul-not-whole = The result must be a whole number, and this is not one.
foul-not-whole-value = The result must be a whole number, but this makes { $value }.
foul-wrong-claim = The two sides of this = are not equal. Check the working.
foul-wrong-claim-value = The two sides of this = are not equal: the formula makes { $value }.
caution-irrational = A judge may question the irrational value on the way, such as √2.
caution-fractional-exponent = A judge may question the exponent that is a fraction.
caution-negative-exponent = A judge may question the negative exponent.
caution-constant-summand = A judge may question a sum whose term does not use its letter.
caution-running-equals = This was read as steps. Each = should be true, so write each step on its own line.
caution-bare-summand = The sum was read up to the last place that has its letter. Put brackets round all that it adds up, as in ∑(i+i).

## Questions

question-too-long = A question can have up to { $characters } characters. Write it like 1 2 3 4 = 50.
question-character = “{ $character }” does not belong in a question. Write it like 1 2 3 4 = 50.
question-no-target = The target is missing. Write the question like 1 2 3 4 = 50.
question-target = The target must be one whole number from 0 to { $most }.
question-count = A question takes { $least } to { $most } numbers, and this one has { $found }.
question-count-fixed = A question takes { $count } numbers, and this one has { $found }.
question-number = Each number must be from { $least } to { $most }, and { $found } is not.
unknown-game = There is no game called “{ $name }”. Choose from { $games }.

## The editor

refusal-joined = Digits cannot be joined. Put a sign between them.
refusal-equals = No need for =. Press Enter to hand in.
refusal-unknown-key = That key does nothing here. Use the digits and signs on the keypad.
refusal-full = The answer is full. Take something out first.
refusal-pasted = Nothing was pasted. { $reason }
key-digit = Digit { $digit }
key-open = Open bracket
key-close = Close bracket
key-square-root = Square root
key-root = Root with an index
key-variable = The sum’s letter
key-left = Move left
key-right = Move right
key-backspace = Rub out
key-undo = Undo
key-redo = Redo
key-clear = Clear
key-copy = Copy
key-cut = Cut
key-paste = Paste
key-select-all = Select all
key-locked = { $key }: opens at { $opener }

## Hints

help-costs = After a hint or a pause you can still solve it, but it will not score.
hints-first = Hint
hints-next = More
hint-exact = { $target } can be made exactly.
hint-exact-caution = { $target } can be made, but the only way found is one that a judge may question.
hint-impossible = { $target } is impossible here. The closest is { $closest }.
hint-not-found = No exact answer found for { $target }. The closest found is { $closest }.
hint-start-leads-on = Good start! Keep this:
hint-start-dead-end = No way on was found from this. Try a new start.
hint-finished = You have it already. Hand it in!
hint-start-alone = Keep only this part, and rub out the rest:
hint-start-off = This makes { $value }, which is { $distance } away from { $target }. No way on was found, so try a new start.
look-small = You can reach { $goal } by adding and taking away. You may not need every digit for that.
look-divides = Which two numbers multiply to make { $goal }?
look-times-table = Count in { $table }s. What do you reach near { $goal }?
look-multiples = Which multiple of { $factor } is near { $goal }?
look-by-heart = Do you know { $goal } by heart? { $family }
look-near = What do you know near { $goal }? { $family }
look-factor = Split { $goal } into two factors, and look at the larger one. { $family }
look-part = What do you know near { $goal } ÷ { $factor }? { $family }
look-multiple = What do you know near { $goal } × { $factor }? { $family }
look-two = It takes two large pieces to reach { $goal }. Find the larger first. { $family }
family-products = Think of products.
family-squares = Think of squares.
family-powers = Think of powers.
family-factorials = Think of factorials.
family-sums = Think of sums: Σ { $summand }
story-is = { $value } is { $formula }
story-small = Adding and taking away reaches { $goal }
story-later-start = { $value } is { $formula } (the sum from 1 is { $whole }, less { $skipped })
story-under-root = { $value } is { $formula }, which is the square root of { $squared }
story-more = { $goal } is { $gap } more than { $landmark }
story-less = { $goal } is { $gap } less than { $landmark }
story-own-more = You have { $value }. You need { $gap } more.
story-own-less = You have { $value }. Take away { $gap }.
story-own = You have { $value }, and { $goal } is { $plan }.
story-own-arrived = You have { $goal } already. Now use up the other digits without changing it.
story-and = { $first }, and { $second }
shares-make = Make { $value } from { $digits }.
shares-turn = Turn the { $digit } into { $value }.
shares-spare = Use up { $digits } by making { $value }.
hint-aim = Aim for { $value }, and keep the { $kept } for last.
hint-two-parts = Share the digits out: make { $left } with some and { $right } with others.
hint-spare = You can get there without { $numbers }. Use those up by making { $value }.
hint-before-root = Aim for { $value }, then take a root.
hint-before-factorial = Aim for { $value }, then take its factorial.
hint-sum = Use a sum that runs from { $lower } to { $upper }.
hint-onward = You have { $from }. Now turn it into { $to }.
hint-rest = You have { $from }. Now make { $other } from digits that are left.
hint-last-operator = The last step is: { $operator }.
hint-first-step = First step
hint-next-step = Next step
hint-shape = Fill in the blanks
hint-answer = The whole answer

## Stored data

store-cannot-write = Nothing can be saved in { $path } ({ $cause }). You can play on. Fix that before you close the window, and your results will be saved then.
store-cannot-read = { $path } cannot be read ({ $cause }). It is left as it is, and you can play on.
store-damaged-settings = { $path } is damaged and is left as it is. Settings are not kept until it is moved or deleted.
store-newer-settings = { $path } is from a newer Lekreo and is left as it is. Update Lekreo to use and keep your settings.
store-settings-out-of-range = { $path } has a value that is too large or too small ({ $names }). The usual value is used instead.
store-damaged-lines = Damaged lines in { $path }: { $count }. They are left as they are, and all the other lines are used.
store-newer-lines = Lines from a newer Lekreo in { $path }: { $count }. They are kept. Update Lekreo to see them.
store-renamed = { $path } is a contest under another file name, and is not listed. Rename it to { $name } to open it.
store-from-spare = { $path } is missing or damaged, so its spare copy is used. Lekreo repairs the file when it next starts.
store-repaired = { $path } was damaged, and Lekreo has repaired it from its spare copy. The damaged file is kept beside it as { $name }.
store-brought-back = { $path } was missing or empty, and Lekreo has brought it back from its spare copy.
store-spare-damaged-too = The spare copy of { $path } was damaged too, so some results may be missing. Please check them.
store-damaged-header = The first line of “{ $title }” is damaged, in { $path }. Its entrants and marks are kept, but a setting that could not be read has its standard value. Check the points and the medals.
store-open-elsewhere = This contest is open in another Lekreo window. Use that window, or close the contest there first.
store-open-here = This contest is open in another Lekreo window on this computer, since { $since }. Use that window, or close the contest there first.
store-open-on = This contest is open on the computer { $computer }, since { $since }. Close it there first.
cause-permission = no permission
cause-full = the disk is full
cause-not-found = not found
cause-not-a-folder = a file stands where a folder should be
cause-folder = it is a folder
cause-in-use = another program has the file open
cause-drive-not-ready = the drive is not ready, or was taken out
cause-other = system error: { $error }

## The command line

cli-about = Referees and solves Fastmath, digit splitting, 24, Countdown, Four Fours and 1 to 9.
cli-check = Judge an answer
cli-solve = Find the simplest answer, or the closest
cli-census = Try every question of a game and count those made exactly
cli-sheet = Write a worksheet and its answer key as a PDF
cli-inspect = List what a data folder holds, without changing it
cli-inspect-json = Print it as one line of JSON
inspect-contest = { $title } (questions asked: { $asked }, marks: { $marks })
inspect-library = Question sets: { $sets }. Presets: { $presets }.
cli-count = How many questions, up to { $most }
cli-sheet-size = Digits in each question: 4 or 5. Without it, both
cli-any-target = Draw targets as a contest does, even those out of reach
cli-code = Take the questions of this set code
cli-title = The title on each page
cli-sheet-out = The PDF file to write
cli-sheet-game = This is for level1, level2 or level3, not { $game }.
cli-game = one of { $games }
cli-question = Such as "1 2 3 4 -> 50"
cli-answer = Such as "(3+4)^2+1"
cli-file = A CSV table with the columns game, numbers, target and, to check, answer
cli-json = Print one line of JSON for each question
cli-ways = Also list other ways
cli-compute = Work out the facts of every level afresh, and print them as a table
cli-repertoire = List the facts of a level, the most useful first
cli-route = Route { $number }: { $answer }
cli-routes = Also list up to six routes, each with its hints
cli-rated = Difficulty: { $difficulty } ({ $band })
cli-difficulty = Only easy, medium or hard questions. Such a sheet has no set code
cli-rate = Also give the difficulty, which the 24 game always has
cli-size = Digits in a Fastmath question: 4 or 5
cli-out = Write each solved question to this file
cli-lang = The language of messages: en or th
cli-data-dir = The folder for attempts, contests and settings
cli-row = Row { $row }: { $message }
cli-cannot-read = Cannot read { $path } ({ $cause }).
cli-cannot-write = Cannot write to { $path } ({ $cause }).
table-too-large = The file is larger than { $megabytes } MB. Split it into parts.
table-encoding = The file is not Unicode text. Save it as “CSV UTF-8”.
table-no-header = No header with the columns { $columns } was found in the first { $rows } rows.
table-repeated-column = The header has two columns called { $column }. Rename one.
table-extra-cells = It has more cells than the header. Put quotation marks round a cell that holds a comma.
table-open-quote = A quotation mark is opened and never closed. Close it, or take it out.
table-row-too-long = The row is longer than { $megabytes } MB. Shorten it, or take it out.
solver-none = No legal answer was found.
other-ways = Other ways

## The window

window-about = Practise Fastmath (คิดเลขเร็ว).
window-no-display = Lekreo found no screen to open its window on. Start it from a desktop, or over “ssh -X”. lekreo-cli needs no screen.
window-no-opengl = Lekreo could not draw its window. It needs OpenGL 2, or Direct3D 12 on Windows. On Windows, install the graphics driver from the computer’s maker, or put both opengl32.dll and libgallium_wgl.dll from Mesa beside lekreo.exe. On Linux, install libgl1, libegl1 and libgl1-mesa-dri.
window-no-library = Lekreo’s window could not open, probably because a system library is missing. On Linux, install libxkbcommon-x11-0, libxcursor1 and libxi6.
window-crashed = Lekreo had to close because of a fault of its own. Finished attempts and marks are saved. Start it again to carry on.
window-cause = The system says: { $cause }
window-game = level1, level2 or level3
nav-practise = Practise
theme-dark = Dark colours
theme-light = Light colours
dismiss = OK
example = e.g. { $text }
seconds = { $seconds } s
thinking = Thinking…
job-failed = Lekreo could not finish what it was working out. The fault is its own, and your results so far are kept. Please try again.
stage-failed = That did not work. Try again, or draw again.
home-play = Play
home-options = Options
home-digits = Digits
home-digits-count = { $count } digits
home-mixed = Mixed
home-time = Seconds
home-no-limit = No limit
home-targets = Targets
home-solvable = Solvable only
home-contest = As in a contest
home-length = Questions
home-endless = Endless
home-entry = Work on
home-screen = Screen
home-paper = Paper
home-live-value = Live value
home-shown = Show
home-hidden = Hide
play-own = A question of your choice
home-own-play = Try it
play-question-label = Question: { $question }
play-answer-label = Answer: { $answer }
play-clock-label = Clock: { $time }
play-progress = Question { $number } of { $count }
play-progress-endless = Question { $number }
play-solved = { $count } solved
play-prompt = Tap the digits and signs, or type
play-hand-in = Hand in
play-give-up = Give up
play-pause = Pause
play-paused = Paused
play-paused-detail = The clock has stopped and the question is hidden.
play-pause-costs = You can still solve this question, but it will not score.
play-sleep-costs = You can go on, but this run will not count for a medal or a personal best.
play-resume = Carry on
play-end-run = Stop playing
play-on-target = On target
play-short-slot = For more than one digit here, open a bracket first.
play-next-box = Next box
play-leave-sum = Leave the sum
play-leave-root = Leave the root
play-still-to-use = Still to use: { $numbers }
play-no-value = No value
play-not-whole = Not whole
play-paper = Work it out on paper
play-paper-detail = You will type your answer when the clock stops.
play-paper-done = I have it
play-copy = The clock has stopped. Now type the answer from your paper.
play-late = Take your time. This try is recorded as late.
result-time-up = Time’s up
result-closest = Closest there is!
result-closest-found = As close as the solver!
result-scores = This one scores.
result-after-pause = Well done. It does not score, because the clock was stopped.
result-after-hint = Well done. It does not score, because you had help.
result-closest-detail = { $value } is { $distance } away. { $worth }
result-closer = You made { $value }. There is a closer answer.
result-late = You got there after the bell, so it is recorded as late.
result-unfinished = No finished answer when the bell rang.
result-gave-up = See how the solver does it.
result-yours = Your answer
result-at-bell = Time ran out. { $detail }
result-hints = { $detail } Hints taken: { $count }.
result-not-handed-in = Not handed in
result-simplest = The solver’s simplest
result-route = How to find it
result-one-more-fact = One more fact would have done it: { $fact }
number-line = { $target } among its landmarks: { $landmarks }
result-nearest = The solver’s closest
result-solver = The solver’s answer
result-hidden = Hidden, in case you want to keep trying.
result-plain = The closest that no judge would question:
result-show-steps = Show steps
result-hide-steps = Hide steps
result-no-other-ways = No really different way was found.
result-caution = may be questioned
result-keep-trying = Keep trying, untimed
result-reveal = Show the answer
result-next = Next question
result-finish = See the summary
go-back = Back
summary-title = You solved { $solved } of { $count }
summary-again = Play again
figure-scored = Scored
figure-exact = Exact
figure-median = Median time
figure-streak = Streak
figure-best-streak = Best streak
figure-late = Solved late
statistics-group = { $game } · { $count ->
    [one] 1 digit
   *[other] { $count } digits
}
statistics-groups = By level and size
statistics-note = These count first tries only. One with a hint or a pause counts as a miss; repeats, drills and late answers are left out. Press any mark in a plot to see its attempts.
statistics-empty = Nothing here yet
statistics-empty-detail = Play a round, and your results will show here.
attempt-solver = Solver:
attempt-closest = Closest ({ $distance } off):
attempt-late = late
attempt-clock-stopped = clock stopped
attempt-hints = hints: { $count }
check-question = Question
check-answer = Answer
check-notations = Type or paste it as it was written: 3×4, √9, 2^3, 5!, sum(i,1,9,i), LaTeX, or one step to a line.
check-empty = The verdict shows here
check-empty-detail = Type a question and an answer. Nothing on this page counts in the statistics.
check-lowest-level = Legal from Level { $level }
check-no-level = Not legal at any level
rules-allowed = Allowed
rules-forbidden = Not allowed
rules-ruling = Lekreo’s ruling
rules-with-digits = With the digits { $digits }
rules-keys = Keys
rules-keys-next-slot = Next slot of a sum or root
rules-keys-select = Select, so that the next key wraps it

## The classroom

add = Add
cancel = Cancel
edit = Edit
remove = Remove
yes = Yes
no = No
export = Save as…
fastmath = Fastmath
on-stage = Show on stage
see-marks = See marks
projected-rounds = Warm-up
home-project = Project for a class
home-own-or-code = Your own question, or a set code
section-contests = Contests
section-sets = Question sets
section-records = Results
count-entrants = { $count ->
    [one] 1 entrant
   *[other] { $count } entrants
}
count-questions = { $count ->
    [one] 1 question
   *[other] { $count } questions
}
terms-points = { $count ->
    [one] 1 point each
   *[other] { $count } points each
}
terms-seconds = { $count } seconds
question-short = Q{ $number }
part-round = Round { $number }
part-tie-break = Tie-break
part-sudden-death = Sudden death
medal-gold = Gold
medal-silver = Silver
medal-bronze = Bronze
medals-from = Gold from { $gold }%, silver from { $silver }%, bronze from { $bronze }%
date-long = { $day } { $month } { $year }
short-month = { $number ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
weekday = { $number ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
month = { $number ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
contest-new = New contest
contest-default-title = Class contest
contest-open = Open
contest-resume = Resume
contest-again = Hold it again with the same entrants
contest-remove = Remove it and its marks
contest-finished = Finished
contest-played = { $played } of { $count } played
contest-gone = That contest has been removed in another window.
conflict-question = Two windows each asked a question { $number }. The earlier one is now question { $other }, with its marks. Please check both.
conflict-question-extra = Two windows each asked a question { $number }. The earlier one is kept as question { $other }, with its marks. It earns no points, because the contest is full.
conflict-entrant = Number { $number } was given to two names. { $name } is now number { $other }, with the marks from before that. Please check the marks of both.
conflict-same-pupil = It is one pupil
conflict-name = Number { $number } was { $before } and is now { $after }, with the same marks. If these are two entrants, add { $before } again and check the marks.
contests-empty = No contests yet
contests-empty-detail = Contests and worksheets are kept here, and warm-ups beside them.
records-empty = No results yet
records-empty-detail = Once a contest is under way, each pupil’s results show here.
records-rank = Place { $rank } of { $count }
records-search = Find a name or a school

## Setting up a contest

setup-title = Name of the contest
setup-draw = Questions
setup-from-set = From a set
setup-set-tip = Sets are made under Teacher, Question sets.
setup-set-too-short = The set has only { $has } questions, and the rounds need { $needs }.
setup-rounds = Rounds
setup-seconds = Seconds
setup-add-round = Add a round
setup-remove-round = Remove round { $number }
setup-gold = Gold %
setup-silver = Silver %
setup-bronze = Bronze %
setup-medal-order = Each award must need at least as much as the one after it.
setup-tie-places = Break ties in top
setup-tie-questions = Extra questions
setup-cautions = Answers that a judge may question
setup-accept = Accept
setup-reject = Reject
setup-after-bell = After the bell, Space goes to
setup-reveal = The answer
setup-begin = Create the contest
presets = Presets
preset-standard = The standard contest
preset-save = Save as “{ $name }”
preset-remove = Remove “{ $name }”

## The desk

desk-leave = Close. Everything is saved.
desk-pupils = Entrants
desk-stage = Stage
desk-marking = Marking
desk-standings = Standings
desk-questions = Questions
pupils-name = Name of a pupil or a team
pupils-save = Save no. { $number }
pupils-renumbered = The list’s numbers repeat or do not follow those in use, so these entrants have new ones.
pupils-take-out-marked = Take out, with all their marks
pupils-give-school = Set school for { $count }
name-and-number = { $name } (no. { $number })
pupils-bring-back = Bring back the last one taken out
pupils-done = To the stage
pupils-empty = No entrants yet
pupils-empty-detail = Add a class, type names above, paste a list with Ctrl+V, or import a file. Names can also be added later.
name-missing = The name is missing.
name-too-long = A name or a school may have at most { $most } characters.
name-garbled = The name has unreadable characters. Try the other encoding, or save the file as xlsx.
display-full-screen = Full screen
display-second-screen = Show on the second screen
display-on-second-screen = The stage is on the second screen.
display-own-window = In its own window
display-in-window = Drag its window to the projector, then press F11.
display-latest = Back to Q{ $number }
notes-hidden = Answers are hidden
notes-hidden-detail = Show them only if the room cannot see this screen.
notes-show = Show answers
notes-hide = Hide answers
notes-this = This question
note-closest = closest possible
note-closest-found = closest found
marking-by-question = By question
marking-previous = Previous page
marking-next = Next page
marking-rest = Mark the rest
marking-overrule = Overrule
marking-field = Value or formula
marking-example = 49, or (3+4)^2+1
marking-enter = Mark
marking-show-stage = Show the stage
marking-keys = Space: exact · X: wrong or blank · a value or a formula, then Enter · O: overrule · Delete: clear · Ctrl+Z: undo
marking-empty = Nothing to mark yet
marking-empty-detail = Marking needs entrants, and a question whose bell has rung.
mark-exact = Exact
mark-wrong = Wrong or blank
mark-none = Not marked
mark-closest = closest in the room
mark-awarded = overruled: scores
mark-denied = overruled: no score
mark-rejected = Not accepted in this contest
tally-scored = { $scorers } of { $field } scored
tally-closest = { $scorers } of { $field } scored, { $distance } away
standings-empty-detail = The standings show here once the contest has entrants.
standings-out-of = Out of { $points } points
standings-so-far = Standings so far
standings-unmarked = { $count ->
    [one] 1 answer is not marked yet, and scores nothing.
   *[other] { $count } answers are not marked yet, and score nothing.
}
standings-mark-now = Mark now
standings-tied = { $count } entrants are tied for a top place.
standings-plus = The number after + counts the questions won in the tie-break.
standings-break-tie = Play a tie-break
standings-tie-break-won = { $count } won in the tie-break
questions-in-order = As played
questions-most-missed = Most missed
questions-empty = No question has been played
questions-empty-detail = Each question shows here after its bell.

## The stage

stage-window = Lekreo stage
stage-is-blank = The screen is blank
stage-the-end = The end
forward-start = Start
forward-drawing = Drawing…
forward-hint = Give a hint
forward-answer = The answer
forward-finish = Finish
forward-page = Next page
forward-close = Close
forward-unblank = Show again
prompt-question = The next question
prompt-answer = A pupil’s answer
tool-leave = Leave
tool-back = Back
tool-reveal = Reveal
tool-next = Next
tool-add-time = +{ $seconds } s
tool-ring = Ring
tool-redraw = Redraw
tool-question = Question
tool-answer = Judge
tool-standings = Standings
tool-blank = Blank
tool-sound = Sound
tool-muted = Muted
tool-contrast = Contrast
tool-keys = Key: { $keys }

## Question sets

set-new = New set
set-default-name = Set
set-edited = (edited)
set-name = Name of the set
set-generate = Generate
set-or-own = Or bring your own questions
set-or-code = Or open a set code
set-start-empty = Type them in
set-code-use = Pupils type this code on the Practise page to get the same questions.
set-no-code = A set that was typed or edited has no code. Save it as a file to pass it on.
set-contest = Use in a contest
set-remove = Remove this set
set-replace = Replace Q{ $number }
set-full = Full at { $most }
set-move-up = Move up
set-move-down = Move down
set-take-out = Take out
sets-empty = Your sets are kept here.
code-length = A set code has 10 letters and digits, and this has { $found }.
code-mistyped = This is no set code. Check each character.
code-newer = This code is from a newer Lekreo. Update Lekreo to open it.

## Importing

import-file = Import a file…
import-paste = Paste a list
import-kinds = Spreadsheet or CSV
import-preview = Check before adding: { $name }
import-pasted = pasted text
import-874 = Thai (Windows-874)
import-sheet = Sheet { $number } of { $count }: { $name }
import-heading-row = A heading or a note: not added
import-leave-out = Leave out
import-put-back = Put back
import-leave-out-bad = { $count ->
    [one] Leave out the bad row
   *[other] Leave out the { $count } bad rows
}
import-add = { $count ->
    [one] Add 1 row
   *[other] Add { $count } rows
}
import-nothing = There is nothing to add. Say above what each column holds.
import-no-room = There is room for { $room } more, and this list has { $count }.
import-failed = This cannot be read
import-empty = There is nothing in it.
import-not-utf8 = The file is not in UTF-8. If Thai Excel saved it, choose Thai (Windows-874) above.
import-not-874 = The file is not in Windows-874. Choose UTF-8 above, or save it as xlsx.
import-not-a-workbook = It is damaged or has a password. Save it again as xlsx or CSV.
import-unpacks-too-large = The workbook holds more than { $megabytes } MB. Copy the list into a new one.
import-too-many-rows = It has more than { $most } rows. Split it into parts.
import-too-many-sheets = It has more than { $most } sheets. Copy the list into a new workbook.
import-lost-zero = A 0 in front may have been dropped. Put spaces between the digits.
import-missing-digit = A digit seems to be missing. Fill in the empty cell.
import-two-lists = Two names stand side by side. Import one column of names at a time.
import-unnumbered = The other rows have a number, so this may be a note. Leave it out, or number it in the list.
import-unknown-level = “{ $name }” is not Level 1, 2 or 3.
import-other-level = A set has one level, and this one is { $level }.
role-skip = Not used
role-title = Title
role-family = Family name
no-file-chosen = No file was chosen.
no-file-chosen-linux = No file was chosen. If no dialog opened, install xdg-desktop-portal or zenity.

## Paper and files. The importer knows these headings.

column-question = Question
column-game = Game
column-level = Level
column-numbers = Numbers
column-target = Target
column-answer = Answer
column-name = Name
column-school = School
column-number = No.
column-rank = Place
column-points = Points
column-percent = Per cent
column-medal = Award
column-tie-break = Tie-break
column-marked = Marked
column-scored = Scored
export-worksheet = Worksheet and key (PDF)
export-answer-sheets = Answer sheets
export-results = Results (PDF)
export-certificates = { $count ->
    [one] The winner’s certificate (PDF)
    *[other] { $count } winners’ certificates (PDF)
    }
export-xlsx = Excel workbook (xlsx)
export-csv = CSV table
export-saving = Saving…
export-saved = Saved as { $path }
export-cannot-write = { $path } cannot be written ({ $cause }). If it is open in another program, close it there.
export-in-use = { $path } is open in another program, such as Excel. Close it there, and save again.
export-no-glyph = The PDF’s fonts cannot draw “{ $text }”. Spell it in Thai or Latin letters.
export-failed = The PDF could not be made: { $cause }
paper-default-title = Fastmath practice
paper-worksheet = Worksheet
paper-key = Answer key
paper-answer-sheet = Answer sheet
paper-results = Results
paper-code = Set code { $code }: type it into Lekreo to practise these questions.
paper-page = Page { $page } of { $pages }
certificate-title = Certificate
certificate-awarded = This certificate is given to
certificate-medal = { $medal } Medal
certificate-contest = in the Fastmath contest for { $years }
certificate-date = Given on { $date }
certificate-signature = Signature

## Difficulty and techniques

band-title = Difficulty
band-any = Any
band-easy = Easy
band-medium = Medium
band-hard = Hard
hint-technique = Technique: { $technique }
technique-add-up = Add them up
technique-factor = Factor the target
technique-near-product = Multiply, then adjust
technique-two-parts = Two big parts
technique-make-one = Make a 1
technique-make-zero = Make a 0
technique-divide = Overshoot, then divide
technique-power = The target is a power
technique-near-power = A power, then adjust
technique-fraction = Go through a fraction
technique-closest = Get closest
technique-root-of-digit = A root shrinks a digit
technique-root-of-power = Halve an exponent
technique-root-of-result = Make a square, then root it
technique-zero-factorial = 0! is 1
technique-three-factorial = 3! is 6
technique-factorial-landmark = Factorial landmarks
technique-factorial-ratio = Divide two factorials
technique-sum-of-i = Sum of i
technique-sum-of-squares = Sum of i × i
technique-sum-of-multiples = Sum of i + i
technique-sum-shifted = A digit inside the sum
technique-sum-of-factorials = Sum of i!

## The coach

section-facts = Facts
section-sums = Sums
section-explorer = Explorer
start = Start
today-title = Today’s practice
today-detail = { $count } questions picked for you: not too easy, not too hard.
today-leaning = To work on
today-brought-back = Coming back
today-old-question = You missed this one before
daily-title = Daily question
daily-detail = One question a day, the same for everyone at your level.
daily-done = Today: { $result } · { $time }
sprint-title = Three-minute sprint
sprint-detail = How many can you get? They start easy and grow harder.
sprint-conditions = Get as many as you can. You may skip a question, but there are no hints or pauses.
    You do all the calculating, and the clock runs on if you hide the window.
sprint-bests = Your best sprints
sprint-this = This one
sprint-new-best = A new personal best!
personal-best = Personal best
best-is = Your best: { $score }
mock-title = Mock contest
mock-detail = All 50 questions under contest rules, for a medal.
mock-round = Round { $number }: { $count } questions with { $digits } digits
mock-conditions = { $seconds } seconds each, with no hints or pauses.
    You do all the calculating, and the clock runs on if you hide the window.
    Some targets cannot be made: get as close as you can.
mock-beside = What you hand in is final. You will see every result at the end.
mock-both = Both rounds
mock-on-screen = Type each answer before the bell.
mock-on-paper = Write each answer by hand, and type it in after the bell.
mock-earlier = Your earlier mock contests
mock-open = Open the contest with { $score }
mock-go-on-at = Go on at question { $number }
mock-all = All questions
mock-stopped = Not finished, so there is no medal yet. You can carry on later.
run-slept = The computer slept, so this run does not count for a medal or a personal best.
mock-next-medal = { $count } more for the next medal: { $medal }
mock-misses = Open a miss to try it again.
mock-no-misses = No misses
mock-no-misses-detail = Every answer scored.
play-skip = Skip
play-really-stop = Press again to stop
quiz-pass = I don’t know
quiz-left = { $count } to go
quiz-got-it = Got it
quiz-new = Here is a new fact. Say it aloud!
quiz-value = What is this?
quiz-factor = Which number is missing?
quiz-near = { $number }: which fact is near?
quiz-near-in-table = { $number }: what is near in the { $table } times table?
quiz-come-back = They come back on later days, less often as you grow sure.
quiz-use-them = Now use the new ones in real questions.
quiz-questions = Use them in questions
quiz-was-missed = Missed at first. It comes back soon.
quiz-was-quick = Quick
quiz-was-slow = Right, but slow.
facts-tables = Times tables
facts-tables-worth = times-table facts are known. They help you get near any target.
facts-worth = { $count ->
    [0] of contest questions with { $digits } digits have a route by products alone. Each fact adds more.
    [one] of contest questions with { $digits } digits have a route with your 1 fact.
   *[other] of contest questions with { $digits } digits have a route with your { $count } facts.
}
facts-learn = Learn { $count } more
facts-practise = Practise
facts-due = To repeat today: { $count }
strength-new = Not learnt yet
strength-shaky = Not sure yet
strength-known = Known
strength-strong = Known by heart
sums-title = Tables of sums
sums-how = Find the end at the left and the start at the top. Sums over 1,100 are left out.
sums-of = The sum of { $summand }
sums-from = from { $number }
sums-to = to { $number }
sums-save = Save as a PDF for the wall
quiz-remember = Remember this one. It will come again.
quiz-corrected = You answered { $answer }. Remember this one: it will come again.
quiz-result = { $count ->
    [one] You practised 1 fact
   *[other] You practised { $count } facts
}
explorer-draw = Draw
explorer-count = These digits make { $made } of { $count }
explorer-legend = Green with two bars: Level 2. Amber with three bars: Level 3.
explorer-lower = Lower targets
explorer-higher = Higher targets
explorer-not-made = { $target }: no way found
explorer-routes = Landmarks near { $target }
explorer-factors = factors
explorer-no-hand = Type some digits
explorer-no-hand-detail = You will see every target that they make.
explorer-no-target = Pick a target
explorer-no-target-detail = Press one, or type it, to see the ways to it.

## The review

section-progress = Overview
section-history = History
section-profiles = Profiles
figure-first-tries = First tries
figure-aided = With help
figure-drills = Drills
figure-repeats = Repeats
figure-rating = Rating
figure-weakest = Weakest technique
figure-last-day = Last played
plot-exact = Exact answers on each day that you played
plot-time = Median solving time on each day that you played
plot-rating = Your rating at { $game }. On a named line, you get three in four of those questions.
plot-rating-step = { $band }, { $digits } digits
plot-spread = How many seconds your answers took
plot-calendar = Days of practice
plot-techniques = Strength by technique, weakest first
plot-fouls = Commonest fouls
plot-empty = None so far
plot-key = A technique is green from 75%, and grey while it has too few tries to judge.
plot-share = { $percent }% ({ $count }/{ $total })
plot-count = { $name }: { $count ->
    [one] 1 attempt
   *[other] { $count } attempts
}
time-over = Over { $seconds } s
filter-game = Game, level
filter-result = Result
filter-technique = Technique
filter-date = Date
filter-starred = Starred only
filter-any = All
verdicts-missed = Missed
verdicts-close = Near miss
verdicts-mock = Missed in a mock
verdicts-foul = With a foul
verdicts-late = Late
period-today = Today
period-yesterday = Yesterday
period-last-days = Last { $count } days
focus-first-tries = first tries only
focus-solved = solved unaided
history-search = Search by digits or target
history-search-example = Search: digits 1 2 3 4, or target 50
history-bad-search = Search with digits, such as 1 2 3 4, or a target, such as 50.
history-count = { $count ->
    [one] 1 attempt
   *[other] { $count } attempts
}
history-clear = Show all
history-none = No attempt matches
history-none-detail = Change the search or a filter.
history-deleted = Deleted: { $count }
history-undo = Undo
attempt-open = Open { $question }
attempt-again = Try again
attempt-star = Star
attempt-starred = Starred
attempt-delete = Delete
attempt-previous = Previous attempt
attempt-next = Next attempt
attempt-pauses = Pauses: { $count }
attempt-hint-list = Hints: { $hints }
attempt-foul-list = Fouls: { $fouls }
try-unaided = unaided
try-aided = with help
try-drill = drill
try-repeat = repeat
rung-reach = a first look
rung-idea = the idea
rung-step = a step
rung-shape = the shape
rung-answer = the whole answer
foul-name-syntax = Unfinished
foul-name-factorial = !! without brackets
foul-name-operator = Sign not allowed
foul-name-minus = Minus in front
foul-name-numbers = Digits wrongly used
foul-name-root-depth = Roots too deep
foul-name-sum-in-summand = Sum inside a sum
foul-name-sum-variable = The sum’s letter
foul-name-undefined = No value
foul-name-root-index = A root’s index
foul-name-sum-bounds = A sum’s start or end
foul-name-sum-result = A sum’s total
foul-name-step = A step not whole
foul-name-not-whole = Result not whole
foul-name-wrong-claim = A false =
fix-found = Nearly! Just { $changes }:
fix-out-of-sum = leave the sum before its last part, which now counts in every term
fix-both = { $first }, and { $second }
fix-sign = change { $from } to { $to }
fix-power = a power
fix-swap = swap the { $first } and the { $second }
fix-brackets = group it differently
fix-turn-round = swap the two sides of { $sign }
fix-use = use the { $digit } too
fix-use-both = use the { $first } and the { $second } too
fix-add = add a { $sign }
fix-drop = take out a { $sign }
column-when = Date and time
column-own-answer = Pupil’s answer
column-mode = Mode
column-distance = Distance
column-kind = Kind of try
column-fouls = Fouls
export-attempts = attempts

## Profiles

profile-first = My profile
profile-gone = The profile that was in use is no longer listed. You are now playing as { $name }.
profile-button = Playing as { $name }
profile-manage = Add or manage profiles…
profile-switch-to = Play as { $name }
profile-more = More for { $name }
profile-name = A pupil’s name
profile-add = Add profile
profile-rename = Rename
profile-keep-name = Save name
profile-export = Save for another computer…
profile-table = Save attempts: { $format }
profile-import = Import a profile…
profile-importing = Importing…
profile-file-kind = Lekreo profile
profile-remove = Remove…
profile-remove-title = Remove { $name }?
profile-remove-detail = The profile goes with all its attempts ({ $count }), and this cannot be undone here. To keep a copy, first save it as a file.
profile-remove-confirm = Remove
profile-keep = Keep it
profile-name-missing = Type a name first.
profile-name-too-long = A name can have up to { $most } characters.
profile-name-taken = Another profile has this name. Add a surname or a number.
profile-imported = { $count ->
    [0] Nothing new: { $name } has all these attempts already.
    [one] 1 attempt was added to { $name }.
   *[other] { $count } attempts were added to { $name }.
}
profile-imported-damaged = { $message } Damaged lines that were left out: { $count }.
profile-too-large = { $path } is larger than { $megabytes } MB, which is more than a profile’s file may be.
profile-not-a-profile = { $path } is not a Lekreo profile. Choose a .lekreo file that was saved from this page.
profile-newer = { $path } is from a newer Lekreo. Update Lekreo to import it.
sort-by = Sort by: { $column }

## Digit splitting

nav-games = Games
question-goal = The goal must be one whole number of up to { $digits } digits.
limit-moves = A try can have up to { $most } moves. Take some back, or start again.
foul-unread-move = This is not a move. Write moves like 7*8; split 56; join 6 5.
foul-tiles-left = Only one tile may be left at the end, and there are { $count }.
cli-no-census = There is no census of { $game }, since it has no end of questions.
section-campaign = Campaign
section-free-play = Free play
section-proof = The proof
section-how-to-play = How to play
tile-name = Tile { $tile }
tile-board = Tiles: { $tiles }
tile-join = Join
split-action = Split
split-restart = Start again
split-path = The path
split-calculations = Calculations: { $count }
split-par = Best: { $count }
split-prompt = Drag one tile onto another. Double-click a tile to split it.
split-picked = Now pick a sign or another tile.
split-typing = { $digits }… Type on, or press Enter.
split-stuck = One digit can do no more. Undo, and try another way.
split-pick-first = Pick a tile first.
split-missing = There is no free tile { $tile }. Join or split tiles to make it.
split-below-zero = A tile cannot go below 0. Take the smaller from the larger.
split-remainder = That division leaves a remainder, and tiles are whole numbers.
split-too-long = That would have more than { $digits } digits, which is the most that a tile can hold.
split-one-digit = A tile of one digit cannot be split.
move-join = Join { $left }, { $right } → { $result }
move-split = Split { $tile } → { $digits }
split-hint-reach = { $count ->
    [one] It can be done from here with one more calculation.
   *[other] It can be done from here with { $count } more calculations.
}
split-hint-free = You have the right digits. Only splitting and joining are left.
split-hint-costs = After a hint, it does not score under Progress. If you see the whole plan, you get only one star.
split-hint-idea = The next calculation takes two single digits. Its sign: { $sign }.
split-hint-idea-long = The next calculation takes a tile of two digits or more. Its sign: { $sign }.
split-hint-swallow = Get rid of the digits that you do not need, all at once, with a 0 or a 1.
split-hint-step = Next: { $step }
split-whole-plan = Show the whole plan
split-to-board = Back to my tiles
split-lost = { $goal } can no longer be made from these tiles.
split-undo-steps = { $count ->
    [one] Undo 1 move
   *[other] Undo { $count } moves
}
split-impossible = { $goal } cannot be made from this start. Every way was tried.
split-all-goals = All that { $start } can make
split-given-up = See how the solver does it
split-won = Solved!
split-at-par = You found the best way!
split-under-par = You beat the solver!
split-won-with-plan = Solved after seeing the plan
par-proved = { $count ->
    [0] It can be done with no calculation at all.
    [one] The best way takes one calculation.
    *[other] The best way takes { $count } calculations.
    }
par-found = The best way that we know takes { $count } calculations. Can you beat it?
split-yours = Yours
split-solvers = The solver’s
split-next = Next puzzle
split-done = Done
playback-start = The start
playback-play = Play the moves
playback-first = To the start
playback-back = One move back
playback-on = One move on
playback-last = To the end
playback-steps = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
aim-clear = Clear spare digits
aim-seed = Reach 3 and 6
aim-digit = Loop round for a { $digit }
aim-last = Use up the 3 and 6
aim-join = Join the digits
aim-add-ones = Add the ones
chapter-joining = Joining
chapter-joining-tip = Drag one tile onto another to join them or to calculate. End with the goal as your only tile.
chapter-splitting = Splitting
chapter-splitting-tip = A result splits into its digits, for free: double-click it. A 0 goes away when you join it in front.
chapter-powers = Powers
chapter-powers-tip = A power makes many new digits. 1 to any power, or any tile times 0, gets rid of the spare ones.
chapter-loops = Loops
chapter-loops-tip = Many starts lead to a 3 and a 6. From there you can come back to a 3 and a 6 with a digit more.
chapter-ones = Making ones
chapter-ones-tip = Ones come from 8 − 7, from 4 ÷ 4, from any tile to the power 0, and from the loop of 3 and 6.
campaign-card = Puzzle { $number }: { $question }, stars: { $stars }
campaign-place = Puzzle { $number } of { $count }
campaign-stars = { $won } of { $count } stars
campaign-play = Play puzzle { $number }
campaign-resume = Carry on with puzzle { $number }
free-random = Random puzzles
free-par = { $count ->
    [one] Each takes one calculation.
   *[other] Each takes { $count } calculations.
}
free-own = Your own start and goal
free-own-detail = Any digits, and any goal of up to 18 digits.
free-watch = Show a plan
free-unfinished = Unfinished
free-resume = Carry on with { $question }
free-none-unfinished = A puzzle that you leave half way is kept here.
proof-loop = The loop
proof-loop-detail = Each time round, a 3 and a 6 come back with a new 1. Ones add up to any digit, and digits join into any goal. So a start that reaches 3 and 6 is complete: it makes everything.
proof-test = Type any start to test it
proof-only-digits = Type just the digits of a start, such as 0 1 2.
proof-complete = { $start } is complete: it reaches 3 and 6, so it makes any goal.
proof-incomplete = { $start } is not complete. This is all that it can make.
proof-legend = Coloured starts are complete. Press any to see why.
proof-cell-complete = { $start }: complete
proof-cell-incomplete = { $start }: not complete
split-rules-moves = Make a calculation on two tiles with + − × ÷ or a power. Or join two tiles side by side: 2 and 6 make 26. Or split any tile into its digits: 64 makes 6 and 4.
split-rules-limits = A tile is a whole number from 0, of up to { $digits } digits. Division must be exact, and 0 to the power 0 is not allowed. A 0 that is joined in front goes away.
split-rules-par = Only calculations count: joining and splitting are free. The best way earns three stars, up to two calculations more earn two, and any other win earns one.
split-rules-example = To make 65 from 7 and 8: multiply to get 56, split it, and join the digits the other way round.
split-rules-controls = Making a move
split-rules-drag = Drag one tile onto another, and choose among their moves. Double-click or right-click a tile to split it.
split-rules-tap = Or press a tile, a key of the keypad, and another tile.
split-rules-keys = Or type: 7*8 multiplies, S splits, and 6J5 joins. A sign typed first takes the last result. Where two tiles start with the same digits, Enter takes the shorter.
split-rules-more-keys = Backspace or Ctrl+Z undoes, Ctrl+Y redoes, R starts again, and H gives a hint.

## The classic games

foul-out-of-order = The digits must stay in their order, and the { $digit } comes next here.
foul-sign-minus-in-order = A minus needs a number on its left. Only one may stand alone, before the first number.
question-fixed-digits = This game is played with the digits { $hands }.
list-or = { $first } or { $last }
refusal-set-closed = { $key } is not open yet. Fill the board up to the next wall first.
refusal-joined-result = Only the given digits can be joined, not results or brackets.
refusal-no-digit-left = That was the last digit. Tap a sign to change it, or hand in.
refusal-nothing-picked = Pick a tile first, then a sign.
refusal-needs-formula = That cannot be done with tiles. Choose “Formula” at the top to write it.
hint-none-known = { $target } has no known answer under these rules. The closest is { $closest }.
other-games = Other games
points = { $count } points
verdict-called = “No solution”
play-no-solution = No solution
building-steps = Tiles
building-formula = Formula
steps-prompt = Tap a tile, a sign, then another tile
sequence-prompt = Fill each box with a sign, or join its two digits
result-call-right = Right, there is none!
result-call-right-detail = No way makes { $target } from these cards. { $worth }
result-call-wrong = There is a solution
result-only-exact = You made { $value }. Only { $target } itself counts in this game.
result-closest-points = { $value } is { $distance } away, and these tiles come no closer.
result-fewest-tiles = With the fewest tiles: { $count }
result-all-solutions = { $count ->
    [one] The only solution
   *[other] All { $count } really different solutions
}
summary-points = { $points } points out of { $most }
fours-set = Set { $number }
games-all = All games
section-game = The game
lobby-cards = Cards
lobby-hands = Hands
lobby-any-hand = Any, with a “no solution” call
lobby-large-tiles = How many large tiles? (25, 50, 75, 100)
lobby-order = Order
lobby-rising = Rising: 1 to 9
lobby-falling = Falling: 9 to 1
lobby-random-targets = Random targets
lobby-without-teams = Rounds for the whole class
lobby-first-to-call = First to call: { $count } teams
famous-title = Famous puzzles
famous-play = Play { $question }
points-by-distance = An exact answer earns { $exact } points. It is { $second } points within { $near } of the target, and { $third } points within { $far }.
fours-joining = Joined 4s, such as 44
fours-everything = Powers, roots, factorials
fours-count = { $found } of { $count } found
fours-found = found
fours-closed = Set { $number }, not open yet
fours-none = No answer found
fours-none-but-split = No answer was found for { $target }, even with every set. But digit splitting can make it from four 4s.
fours-split = Split digits
fours-make = Make { $target }
fours-target = Target { $target }
fours-needs = You need no more than this: { $set }
fours-opens = It needs Set { $number }, which opens once you have made every target below { $wall }.
fours-wall = You have reached the wall at { $target }
fours-first-wall = No way with + − × ÷ makes { $target }: the solver has tried them all. So now you may join 4s, as in 44.
fours-second-wall = Even joined 4s cannot make { $target }. So now powers, roots and factorials are open too.
fours-project = Project
team-name = Team { $number }
team-score = { $name }: { $points }
call-task = Call out as soon as you have it. The teacher presses your team’s number.
call-made = { $name } calls!
call-won = A point for { $name }
call-all-out = Nobody scores
call-right = Right
call-wrong = Wrong
call-type = Type it to judge
rules-building = Choose “Formula” to write with brackets, or “Tiles” to go step by step: a tile, a sign and a tile make a new tile. With tiles, a space ends a step and A takes the last result.
rules-gaps = Each sign goes into the next box, or into the one that you tap. You can also type the whole answer, digits and all.
sequence-so-far = so far

## Settings, shortcuts and screen readers

settings-button = Settings and keys
settings-title = Settings
settings-keys = Shortcuts
settings-language = Language
settings-colours = Colours
settings-as-system = As on this computer
settings-zoom = Zoom
settings-motion = Motion
settings-motion-full = Normal
settings-motion-reduced = Reduced
settings-data = Everything is kept in { $path }. A backup is one file that holds all of it. Restoring adds what is missing, and takes nothing away.
backup-save = Back up…
backup-restore = Restore…
backup-file-kind = Lekreo backup
restore-working = Restoring…
restore-done = Restored. Attempts added: { $attempts }. Contests: { $contests }. Question sets and presets: { $sets }. Pupils: { $pupils }.
restore-nothing-new = Every result in this backup is here already.
restore-damaged = { $message } The backup is partly damaged, so please check its contests and results.
restore-not-a-backup = { $path } is damaged, or is not a Lekreo backup. Choose a file that was saved with “Back up…”.
restore-too-large = { $path } holds more than { $megabytes } MB, or too many files, so nothing was restored.
settings-about = Lekreo { $version }, under the MIT licence. Its fonts, Sarabun and STIX Two Math, are under the SIL Open Font License.
keys-everywhere = Everywhere
keys-marking-row = The row above or below
keys-lists = Review and Coach
keys-choose-move = Choose one of the moves that are offered
keys-take-back = Take back the last move
keys-rub-out-next = Rub out to the right
keys-select-ends = Select to the start or the end
keys-caret-ends = To the start or the end of the answer
keys-caret = Move in the answer
keys-back = Go back, pause or close
keys-this-screen = On this screen
keys-round = In a round
keys-signs = Signs
keys-calling = First to call
keys-move-focus = To the next control. With Shift, to the one before
keys-main-button = Press it, or else the main button
keys-scroll = Scroll the page
keys-skip = Skip, in a mock contest or a sprint
keys-no-solution = “No solution”, in the 24 game
keys-last-result = With tiles: the last result
keys-end-step = With tiles: end the step
keys-replay = Watching a plan
keys-undelete = Bring back a deleted attempt
keys-forward = Whatever comes next
keys-clicker = A clicker
keys-clicker-forward = Whatever comes next. While the clock runs, twice rings the bell
keys-clicker-back = Pause, or one step back
keys-stage-up = Show the stage again
keys-team-calls = That team calls
play-slept = The computer slept, so the clock was stopped.
play-away = The window was hidden or the computer slept, so the clock was stopped.
speak-question = Make { $target } from { $numbers }
speak-plus = plus
speak-minus = minus
speak-times = times
speak-over = divided by
speak-power = to the power
speak-factorial = factorial
speak-blank = blank
speak-equals = equals
speak-and-so-on = and so on
speak-open = open bracket
speak-close = close bracket
speak-square-root = the square root of
speak-root = the root with index
speak-end-root = end root
speak-sum = the sum for { $letter } from
speak-up-to = to
speak-of = of
speak-end-sum = end sum
mark-impossible = Impossible: the closest is { $closest }
import-entered = Already entered
contest-unfinished = “{ $title }” is not finished. Its questions and marks are kept.
forward-pause = Pause and hide
forward-ring = Ring early
forward-ring-again = Press again to ring
export-certificates-all = Certificates for everyone (PDF)
certificate-took-part = Participation
keys-move-beside = After Tab: to the control on that side
keys-tabs = The tabs along the top
keys-level = The level, in Practise and Coach

## The games. These messages have no method: a file in `src/games` finds them by their ids.

game-level1 = Level 1
game-level1-task = Use every digit once. Make the target, or come as close as you can.
game-level1-rules = Four digits with a target from 10 to 99, or five with a target from 100 to 999. You have 30 seconds to make the target, or come as close as you can.
game-level1-source = These rules follow fastmath.io, which adapts the 2023 criteria of the Student Arts and Crafts Competition. Where they are silent, Lekreo has made a ruling, and a judge may decide otherwise.

game-level2 = Level 2
game-level2-task = { game-level1-task }
game-level2-rules = { game-level1-rules }
game-level2-source = { game-level1-source }

game-level3 = Level 3
game-level3-task = { game-level1-task }
game-level3-rules = { game-level1-rules }
game-level3-source = { game-level1-source }

game-24 = The 24 game
game-24-task = Make 24 with + − × ÷. Use every card once.
game-24-rules = Four cards are dealt. Make exactly 24 from them. Where any hand may be dealt, one or two in ten have no solution: call “No solution”, and you score if that is true.
game-24-source = An ace is 1, a jack 11, a queen 12 and a king 13. Solutions count as one if they differ only in order, in brackets, or in how spare cards are used up.
game-24-own = Your own cards
game-24-own-detail = Four cards from 1 to 13. A, J, Q and K will do too.
game-24-fraction = It cannot be done in whole numbers
game-24-hardest = It has just one solution

game-countdown = Countdown
game-countdown-task = Use any of the six tiles to come as close to the target as you can.
game-countdown-rules = You get six tiles, a target from 100 to 999, and 30 seconds. The small tiles are two each of 1 to 10.
game-countdown-source = This is the numbers round of the television show Countdown. Some targets cannot be made, and then the solver shows the closest.
game-countdown-own = Your own tiles
game-countdown-own-detail = Up to six tiles from 1 to 100, and a target.
game-countdown-952 = Solved on television in 1997

game-split = Digit splitting
game-split-task = Make the goal the only tile. Calculate, join tiles and split them.
game-split-rules = You start with a few digit tiles. You win when the goal is the only tile left.
game-split-source = The rules and the completeness theorem are from Mike Kling’s game Make-N.

game-fours = Four Fours
game-fours-task = Make each target with exactly four 4s.
game-fours-rules = Fill the board from 0 to 100, with no clock. You begin with + − × ÷. When those can go no further, a new set of operators opens. The dots under a target show the first set that makes it.
game-fours-source = Books allow different operators in this old puzzle. A “?” marks a target for which the solver found no answer with these.

game-sequence = 1 to 9
game-sequence-task = The digits keep their order. Put signs and brackets between them, or join them.
game-sequence-rules = The digits 1 to 9 stand in rising or falling order. Make the target exactly, with no clock. Values on the way may be fractions, or below 0.
game-sequence-source = Inder J. Taneja made every target from 0 to 11,111 both ways, except 10,958 rising (arXiv 1302.1479). That one has no known answer under these rules.
game-sequence-own = Your own target
game-sequence-own-detail = Any whole number from 0 to 11,111.
game-sequence-century = An old favourite: make 100
game-sequence-unanswered = No known answer under these rules

rule-digits = Use every digit exactly once. An exponent is one of your digits too.
rule-joining = Digits are never joined into longer numbers.
rule-whole = The result must be whole. Values on the way may be fractions, or below 0.
rule-minus = A minus always has a number on its left.
rule-undefined = Dividing by 0, and 0 to the power 0, have no value.
rule-level-1 = Level 1 has + − × ÷, brackets and powers. It has no roots, factorials or sums.
rule-level-2 = Level 2 has + − × ÷, brackets, powers and roots. It has no factorials or sums.
rule-level-3 = Level 3 has every operator: + − × ÷, powers, roots, factorials and sums (∑).
rule-root-index = A square root is free. Any other index must be a counting number made from your digits.
rule-roots-apart = Roots may stand side by side, but not inside one another.
rule-roots-nested = A root may stand inside one other root, and no deeper.
rule-root-in-index = A root in the index of another root counts as inside it.
rule-negative-root = A number below 0 has odd roots only.
rule-factorial = Only 0, 1, 2 and so on have a factorial, and 0! is 1. To repeat it, use brackets: never 3!!.
rule-sum-bounds = A sum starts at a counting number, and must add up to one. Its start and end come from your digits.
rule-sum-variable = The letter of a sum is free, and stands at most twice in its term.
rule-sum-nesting = A sum may be the start or the end of another sum, but never part of its term.
rule-cautions = Lekreo accepts an irrational value on the way, a fractional or negative exponent, and a sum that does not use its letter, but warns that a judge may question them.
rule-arithmetic = The game has + − × ÷ and brackets, and nothing else.
rule-every-card = Use every card exactly once.
rule-any-tiles = You need not use every tile, but each at most once.
rule-whole-steps = Every step must make a whole number above 0.
rule-four-fours = Use exactly four 4s. Set 1 has + − × ÷ and brackets.
rule-fours-joining = Set 2 joins 4s into 44 or 444. Results cannot be joined, and there is no decimal point.
rule-fours-higher = Set 3 adds powers, roots and factorials. A square root is free. There are no sums (∑).
rule-order = Use all nine digits, in their order.
rule-sequence-signs = The game has + − × ÷, powers and brackets. Neighbouring digits may be joined, but not results.
rule-opening-minus = One minus may stand before the first number, outside or inside its brackets.

## The units and lessons. These messages have no method: they are found by the ids in `assets/course.ron`.

unit-adding = Add and take away
unit-adding-rank = Firefly
lesson-add-to-10 = Add up to 10
lesson-add-to-10-idea = Tap a number, tap +, then tap the other number.
lesson-add-to-20 = Add up to 20
lesson-add-to-20-idea = Make ten first, then add the rest.
lesson-take-away = Take away
lesson-take-away-idea = Tap the bigger number first.
lesson-add-or-take = Add or take away?
lesson-add-or-take-idea = A big target needs +. A small one needs −.
lesson-add-three = Three numbers
lesson-add-three-idea = Two numbers make a new tile. Add the last one to it.
lesson-add-then-take = Add, then take away
lesson-add-then-take-idea = Add two numbers. Too much? Take the last one away.
lesson-take-twice = Take away twice
lesson-take-twice-idea = Start with the biggest number.
unit-times = Times
unit-times-rank = Lantern
lesson-times-two = Doubles
lesson-times-two-idea = Times 2 is the number twice.
lesson-times-three-five = Times 3 and times 5
lesson-times-three-five-idea = Count in threes, or count in fives.
lesson-times-or-add = Times or add?
lesson-times-or-add-idea = Is the target in a times table? Then use ×.
lesson-times-then-add = Times, then add
lesson-times-then-add-idea = Multiply to get near. Add what is missing.
lesson-times-then-take = Times, then take away
lesson-times-then-take-idea = Multiply to go a little past. Take the rest away.
lesson-add-then-times = Add first, then times
lesson-add-then-times-idea = Make the number that you need, then multiply.
unit-brackets = Divide and brackets
unit-brackets-rank = Kite
lesson-divide = Divide
lesson-divide-idea = How many times does the small number fit in the big one?
lesson-times-then-divide = Times and divide
lesson-times-then-divide-idea = One step makes it bigger, and one makes it smaller.
lesson-add-then-divide = Add, then divide
lesson-add-then-divide-idea = Add two numbers, then share by the last one.
lesson-write = Write it in one line
lesson-write-idea = Now write it as in a contest. × comes before + and −.
lesson-brackets = Brackets
lesson-brackets-idea = What is in brackets is worked out first.
lesson-brackets-or-not = Brackets or not?
lesson-brackets-or-not-idea = If you must add before you multiply, use brackets.
unit-powers = Powers
unit-powers-rank = Balloon
lesson-squares = Squares
lesson-squares-idea = A small 2 means the number times itself.
lesson-small-powers = More powers
lesson-small-powers-idea = The small number says how many to multiply together.
lesson-square-and-adjust = A square, then adjust
lesson-square-and-adjust-idea = Find a square near the target, then add or take away.
lesson-make-the-base = Make the base
lesson-make-the-base-idea = Is the target a power? Make its base in brackets.
unit-four-digits = Four digits
unit-four-digits-rank = Glider
lesson-add-up = Add them up
lesson-add-up-idea = For a small target, add every digit. Too much? Take one away instead.
lesson-near-product = Multiply, then adjust
lesson-near-product-idea = Multiply to land near the target. Close the gap with the other digits.
lesson-factor = Factor the target
lesson-factor-idea = Find the target in the times tables, then make its two numbers.
lesson-two-parts = Two big parts
lesson-two-parts-idea = Is the gap too wide for a digit? Fill it with a second product.
lesson-power = The target is a power
lesson-power-idea = Know 25, 27, 32, 36, 49, 64 and 81 on sight. Make the base and the exponent.
lesson-near-power = A power, then adjust
lesson-near-power-idea = Find a power near the target. Close the gap with what is left.
unit-tricks = Tricks
unit-tricks-rank = Jet
lesson-make-zero = Make a 0
lesson-make-zero-idea = Digits left over? Make 0 with them, and add it.
lesson-make-one = Make a 1
lesson-make-one-idea = Digits left over? Make 1 with them. Times 1 changes nothing.
lesson-overshoot = Overshoot, then divide
lesson-overshoot-idea = Keep a small digit to divide by. With a 2, making 78 is as good as 39.
lesson-fraction = Go through a fraction
lesson-fraction-idea = Only the result must be whole: nine and a half times 8 is 76.
lesson-facts-81 = 81, 64 and 49
lesson-facts-32 = 32, 27 and 25
unit-clock = Closest, and the clock
unit-clock-rank = Rocket
lesson-closest = Get closest
lesson-closest-idea = These targets cannot be made. The closest answer wins, above or below.
lesson-clock-90 = A gentle clock
lesson-clock-90-idea = Look at the target first. After the bell you may still go on.
lesson-clock-60 = One minute
lesson-clock-60-idea = Stuck? Try a landmark on the other side of the target.
lesson-clock-30 = Thirty seconds
lesson-clock-30-idea = Write a near answer early. The bell hands it in for you.
unit-five-digits = Five digits: the Level 1 final
unit-five-digits-rank = Satellite
lesson-five-product = Three factors
lesson-five-product-idea = Find a number near the target that splits into three small factors.
lesson-facts-729 = 729, 512 and 625
lesson-facts-343 = 343, 256 and 243
lesson-facts-216 = 216, 512 and 729 again
lesson-five-power-times = A power times a digit
lesson-five-power-times-idea = Divide the target by a digit in your head. Is a power near?
lesson-five-clock = Five digits on the clock
lesson-five-clock-idea = Name a landmark near the target before you touch a digit.
unit-roots = Roots
unit-roots-rank = Moon
lesson-root-of-digit = A root shrinks a digit
lesson-root-of-digit-idea = A square root costs no digit. Every 9 is also a 3, and every 4 a 2.
lesson-root-as-exponent = A root as the exponent
lesson-root-as-exponent-idea = With a root, a 4 makes a square and a 9 makes a cube.
lesson-root-of-result = Make a square, then root it
lesson-root-of-result-idea = Two awkward digits may make 4, 9, 16 or 36. Take the root of that.
lesson-root-of-power = Halve an exponent
lesson-root-of-power-idea = A square root over a power halves the exponent.
unit-level-two = The Level 2 final
unit-level-two-rank = Comet
lesson-five-roots = Roots with five digits
lesson-five-roots-idea = A 9 or a 4 in the hand gives you a cube or a square near the target.
lesson-facts-125 = 125, 1000 and 576
lesson-two-clock-four = Four digits in thirty seconds
lesson-two-clock-four-idea = Check every 4 and 9: its root may be the digit that you lack.
lesson-two-clock-five = Five digits in a minute
lesson-two-clock-five-idea = First the landmark, then the gap, then the digits for each.
unit-factorials = Factorials
unit-factorials-rank = Planet
lesson-three-factorial = 3! is 6
lesson-three-factorial-idea = 3! means 3 × 2 × 1. So every 3 is also a 6.
lesson-zero-factorial = 0! is 1
lesson-zero-factorial-idea = A 0 is never wasted. 0! closes a gap of 1.
lesson-factorial-landmark = 24 and 120
lesson-factorial-landmark-idea = One digit makes a landmark: 4! is 24, and 5! is 120.
lesson-six-factorial = 720, and multiples of 120
lesson-six-factorial-idea = 6! is 720. A digit times 5! gives 240, 360, 480, 600, 840 or 960.
lesson-factorial-ratio = Divide two factorials
lesson-factorial-ratio-idea = Most of it cancels: 8! ÷ 6! is just 8 × 7.
unit-sums = Sums
unit-sums-rank = Star
lesson-sum-of-i = Sum of i
lesson-sum-of-i-idea = Σ adds 1 + 2 + 3 and so on, up to the top number. Up to 9 it is 45.
lesson-sum-of-multiples = Sum of i + i
lesson-sum-of-multiples-idea = Adding i + i from 1 to 20 gives 20 × 21: the top number times the next one.
lesson-sum-of-squares = Sum of i × i
lesson-sum-of-squares-idea = It adds the squares. Up to 7, 8, 9 and 10 it is 140, 204, 285 and 385.
lesson-sum-of-factorials = Sum of i!
lesson-sum-of-factorials-idea = It adds the factorials. Up to 5 it is 153, and up to 6 it is 873.
lesson-sum-shifted = A digit inside the sum
lesson-sum-shifted-idea = A digit inside counts once for each term. Eight terms of i + 5 make 36 + 40.
unit-repertoire = The repertoire
unit-repertoire-rank = Sun
lesson-facts-873 = 873, 720 and 600
lesson-facts-506 = 506, 1015 and 385
lesson-facts-650 = 650, 819 and 285
lesson-facts-930 = 930, 465 and 204
lesson-facts-992 = 992, 300 and 666
lesson-facts-140 = 140, 420 and 552
unit-level-three = The Level 3 final
unit-level-three-rank = Galaxy
lesson-three-clock-four = Four digits, every sign
lesson-three-clock-four-idea = Try a product first. Reach for a factorial or a sum only if that fails.
lesson-three-clock-five = Five digits, every sign
lesson-three-clock-five-idea = Recall two facts near the target, and take the one that the digits fit.
lesson-three-clock-fast = Five digits in thirty seconds
lesson-three-clock-fast-idea = Give a landmark ten seconds. Then try the next one.

## The course

course-first-rank = Spark
course-check = Unit { $unit } check
course-check-idea = { $count } mixed questions from this unit. Two stars earn its rank.
course-final = Contest with { $digits } digits
course-final-idea = { $count } questions, { $seconds } seconds each, with no hints. Two stars earn the rank.
course-facts-idea = Which of { $values } is near the target? Start from that one.
course-placement = Find my place
refusal-later-lesson = { $operator } comes in a later lesson. You do not need it here.
cli-course = List the lessons of the course, with sample questions
cli-sample = How many fresh questions to deal for each lesson, up to { $most }
cli-lesson = Deal the questions of this lesson; `lekreo-cli course` lists the ids
cli-no-lesson = There is no lesson "{ $id }". `lekreo-cli course` lists them.
course-task = Use every digit once to make the target.
course-point = Next, press { $key }
course-follow = Follow the orange arrow this time.
feat-first = Your first in { $game }, all by yourself!
feat-first-of = Your first of this kind: { $technique }!
feat-fastest = Your fastest answer so far!
result-guided = That is how it goes. Now it is your turn.
result-alone = You found it by yourself.
result-helped = You got there, with a little help.
result-exact-exists = You made { $value }, but { $target } can be made exactly.
result-solvers-own = That is the simplest way!
settings-sounds = Sounds for a right answer
settings-sounds-on = On
settings-sounds-off = Off
animal-cat = Cat
animal-elephant = Elephant
animal-rabbit = Rabbit
animal-frog = Frog
animal-panda = Panda
animal-chick = Chick
animal-pig = Pig
animal-bear = Bear
nav-learn = Learn
nav-progress = Progress
nav-teacher = Teacher
section-questions = Questions
section-check = Check an answer
section-rules = Rules
section-lessons = Lessons
free-title = Free practice
welcome-picture = Hello! Pick your picture.
welcome-new = I am new
welcome-new-detail = Start with + and −.
welcome-played = I have played before
welcome-played-detail = A few questions find your place.
welcome-teacher = I am a teacher
welcome-teacher-detail = Project rounds and run contests.
welcome-look-around = Look around first
players-title = Who is playing?
players-picture = Your picture
course-unit = Unit { $number }
course-unit-before = The unit before
course-unit-after = The next unit
course-stone = { $lesson }, stars: { $stars }
course-stars = Stars: { $count } of 3
course-next = Next lesson
course-done = The path is finished!
course-done-detail = Today’s practice keeps all of it fresh.
course-goal = Today
course-goal-reached = Goal done!
course-goal-count = Today’s goal: { $done } of { $goal } questions
course-days = Days played
course-rank = Rank
course-new-rank = New rank: { $rank }!
course-new-rank-detail = You can do everything in this unit.
course-check-result = You found { $count } of { $asked } by yourself. Half of them earn two stars and the rank.
course-learnt = You have learnt: { $lesson }
course-alone = Found without a hint: { $count } of { $asked }
course-placed = Your path starts at unit { $unit }
course-placed-detail = It is “{ $name }”. Every other lesson is open too.
attempt-guided = Example
figure-alone = By yourself
summary-used = You used: { $list }
summary-seen = New to try next time: { $list }
proof-claim = The claim: from most starts you can make every whole number. Such a start is called complete. The loop shows why.
hints-title = Hints
course-project = Project this lesson
summary-none = { $count ->
    [one] You tried one question
    *[other] You tried { $count } questions
    }

## Classes, the gradebook and paper

import-too-many-cells = This workbook spreads over more than { $most } cells. Copy the list into a new workbook, or save it as xlsx.
cli-roster = List the pupils that an import of this file would add
cli-roster-file = An xlsx, xls, ods, CSV or text file
cli-windows-874 = Read a text file as Thai Windows-874, and not as UTF-8
medal-commended = Commended
event-lower-secondary = Secondary 1–3
event-upper-secondary = Secondary 4–6
place-first = First place
place-second = Second place
place-third = Third place
warm-up-arithmetic = + − × ÷ only
grid-unread = “{ $word }” is no number. Type question numbers with spaces between them, such as 3 7 12.
grid-no-question = This paper has no question { $number }.
grid-too-many = The most that a paper can score is { $most }.
export-left-blank = The fonts cannot draw some names ({ $count }). Each has a line to write it on.
column-class = Class
column-code = Pupil id
column-coach = Coach
column-room = Room
column-average = Average
column-trend = Trend
column-rounds = Rounds
column-question-text = Question
paper-date = Date
paper-score = Score
paper-total = Total
paper-marker = Marked by
paper-working = Answer
paper-example = Example
paper-signs = You may use: { $signs }
paper-judge = Judge
paper-provisional = Provisional results
certificate-medal-and-place = { $medal } Medal, { $place }
certificate-place = { $place }
certificate-commended = Commended
certificate-coach = As the coach of a pupil: { $award }
certificate-serial = No. { $number }/{ $year }
certificate-blessing = With best wishes for happiness and success
certificate-sample-name = The pupil’s name
picture-too-large = The picture is larger than { $megabytes } MB. Save it smaller, or as JPEG.
picture-too-many-pixels = The picture is more than { $most } pixels wide or high. Make it smaller.
picture-unread = This file is damaged, or is not a PNG or JPEG picture.
class-gradebook = Gradebook
class-topics = Weak spots
grid-absent = Absent
preview-title = Preview
preview-save = Save…
preview-picture = A picture of the page
export-open = Open the file
export-no-viewer = No program on this computer opens the file. It is saved.
export-without-key = Worksheet alone (PDF)
export-key = Key alone (PDF)
export-certificates-coaches = Certificates for coaches (PDF)
tool-freeze = Stop clock
forward-enough = Enough thinking
stage-who-has-it = Who has found it?
section-classes = Classes
import-class-name = Name of the class
name-undrawable = The fonts cannot draw this name. Paper gets a line for it.
contests-search = Find a title, a date or a name
contests-marked = Marked work
contests-warm-ups = Past warm-ups
contests-none-found = Nothing found
warm-up = Warm-up
warm-up-other-game = Other game
warm-up-teams = Teams
warm-up-no-teams = None
warm-up-goes-on = After the bell
warm-up-by-key = Wait for me
warm-up-by-itself = Go on by itself
warm-up-signs = Signs
warm-up-all-signs = All of the level
warm-up-team-task = After the bell, the teacher presses the number of each team that has it.
school-name = Name of the school
school-issuer = Issuing body
school-signatory = Signatory { $number }
school-position = Position of signatory { $number }
school-numerals = Numerals on certificates
school-logo = Logo
school-background = Background of certificates
school-choose-picture = Choose a picture…
school-other-picture = Change it…
school-picture-limits = PNG or JPEG, up to { $megabytes } MB and { $pixels } pixels a side. A background fills A4 on its side.
school-sample = See a certificate
classes-empty = No classes yet
classes-empty-detail = Import the school’s workbook, or copy a list and press Ctrl+V. A class is kept once, for all its tests and worksheets.
classes-full = Nothing was added: the classes hold at most { $most } pupils.
classes-more = More
classes-year-up = All classes go up a year
classes-left = Have left
count-pupils = { $count ->
    [one] 1 pupil
    *[other] { $count } pupils
    }
class-default-name = My class
class-pupils = Pupils
class-add-pupil = Add a pupil
class-give = Give a worksheet
class-fresh-set = 20 new questions, { $level }
class-new-name = New name of the class
class-rename = Rename
pupil-edit = Edit { $name }
pupil-save = Save
pupil-move = Move to another class
pupil-has-left = Has left
pupil-erase = Erase
pupil-erase-sure = Erase for good
pupil-erase-detail = A pupil who has left keeps their results. Erasing takes the name out of the classes and every contest, and cannot be undone. Backups and the player’s own practice stay as they are.
pupil-erased = (erased)
pupil-bad-number = The class number must be a whole number.
pupil-no-class = Give the pupil a class.
pupil-profile = Practises on this computer as
pupil-no-profile = Nobody
pupils-add-class = From a class
pupils-match = Match the entrants to classes
pupils-matched = Matched: { $found }. Still in no class: { $left }. Where two pupils have one name, choose in the entrant’s row.
pupils-which-class = Match
gradebook-empty = Nothing marked yet
gradebook-empty-detail = Give this class a worksheet or a contest. Its marks then show here.
gradebook-earlier = Earlier work
gradebook-later = Later work
gradebook-sort = Sort by this work
gradebook-open = Open “{ $title }”
gradebook-candidates = Surest to represent the school
gradebook-evidence = { $average } · questions: { $questions } · papers: { $works }
topics-whole-class = Whole class
topics-empty = No weak spot is known
topics-empty-detail = They show once papers are marked question by question. A total does not say what was missed.
topics-none-missed = Nothing missed so far
topics-evidence = { $right } of { $asked } right
setup-event = Event
setup-change-rules = Change the rules
setup-commended = Commended %
setup-target-usual = As usual
explain-set = The questions come from the set “{ $name }”. Every exact answer scores, and where there is none, the closest do.
explain-contest-draw = Digits and targets are drawn, so a target may be impossible. Every exact answer scores, and where there is none, the closest do.
explain-solvable = Only targets that can be made are drawn. Every exact answer scores, and where there is none, the closest do.
explain-ties = A tie in the first { $places } places is played off. Extra questions: { $questions }.
correct-open = Correct the title, date, points or medals
correct-points = Points in round { $number }
correct-day-of-play = Day of play
correct-year = Year
correct-no-such-day = That month has no such day.
questions-void = Void
questions-count-again = Count it
questions-is-void = Void: no points
standings-not-final = The result can still change, so the file will say “provisional”.
standings-save-provisional = Save as provisional
standings-no-tie = As things stand now, the tie-break is not needed.
standings-withdraw-tie-break = Withdraw the tie-break
standings-leaders = Only the leaders
standings-everyone = Everyone, the last too
standings-no-leader = Nobody is ahead yet
podium-points = { $count ->
    [one] 1 point
    *[other] { $count } points
    }
marking-by-paper = By paper
marking-only-totals = Every paper has a total or is absent. See them under “By paper”.
marking-needs-formula = The closest known answer is { $closest }. Type the pupil’s formula, so that the referee can check it.
marking-reason = Why? The stage shows this with the answer.
exhibit-written = As written: { $text }
exhibit-awarded = The judges accept it
exhibit-denied = The judges do not accept it
grid-i-type = I type
grid-misses = Misses
grid-hits = Right ones
grid-totals = Totals
grid-total = Total
grid-total-only = Total only
grid-field = This paper’s marks
grid-misses-example = Missed, such as 3 7 12
grid-hits-example = Right, such as 1 4
grid-keys = Type, then Enter · 0: none · 3-6: a run · A: absent · Delete: clear · a click changes one mark · ← →: model answers
grid-swap = Swap papers
grid-swap-tip = Shows the answers on the stage, so that the class marks itself.
key-swap = Swap papers, and mark
key-how = Another way is right too, if it uses every digit once. Write the numbers of the misses at the top.
course-none-alone = Next time, try one without a hint.
play-not-yet = That makes { $value }, not { $target }. Change it, or give up to see a way.
standings-outdated-totals = Some totals were typed when the paper was out of other points.
grid-total-outdated = It was { $points } out of { $most }. Type the total again.
cli-no-pupils = No row of this file has a name.

## The live room's page

join-code = Room code
join-code-detail = Type the six digits on the big screen.
join-wrong-code = That is not this room’s code. Look at the big screen.
join-wait = Too many wrong codes. Wait a moment.
join-name = Your name, or your team’s
join-pick = Who are you?
join-find = Find your name
join-button = Join
join-connecting = Connecting…
join-offline = No connection. Your work is kept. Trying again…
join-closed = The room is closed
join-closed-detail = If your teacher opens another, it will show here.
join-moved = Your seat is open in another tab
join-use-here = Use this tab
join-locked = The room is locked. Ask your teacher.
join-taken = Someone has that name already. If it is yours, ask your teacher to free it.
join-not-listed = That name is not on the list. Tap your name.
join-full = There is no free seat. Ask your teacher.
join-name-missing = Type a name first.
join-name-too-long = A name may have at most { $most } characters.
join-name-garbled = Write the name in ordinary letters.
device-seated = You are in!
device-starts-soon = The questions will show here when your teacher starts.
device-look-up = Look at the big screen
device-paused = Your work is kept.
device-sitting-out = You sit this one out
device-sending = Sending…
device-handed-in = Handed in
device-may-change = You can still change it.
device-earlier = You handed in:
device-unfinished = Fill every empty box first.
device-marking = Marking…
device-last-seconds = Five seconds left
device-really = Sure?
device-no-points = No points this time
device-earned = { $points ->
    [one] You get { $points } point.
    *[other] You get { $points } points.
    }
device-score = Your score: { $points } of { $possible }
device-finish = Finish
device-all-done = All done!

## The live room's console and stage

cli-room = Opens the question on the stage with a room for guests at this address, such as 127.0.0.1:0
tool-room = Room
desk-devices = Devices
room-needs-formulas = The live room is for games of formulas. Digit splitting has none.
room-cannot-listen = The room cannot open. The system says: { $cause }
room-scan = Scan to join
room-qr-code = QR code for { $link }
room-or-type = Or type this in a browser
room-mobile-data = No page? Turn mobile data off, and stay on the Wi-Fi.
room-same-network = Join the same Wi-Fi as this computer first.
room-see-console = No device has reached this computer yet. The teacher’s Devices tab says what to try.
room-no-network = This computer is on no network. Connect it to the Wi-Fi or the router that the pupils use.
room-no-address = Not on a network
room-joined = In the room: { $count }
room-answered = have answered
room-open = Open the room
room-close = Close the room
room-closed-detail = Nothing listens on the network. All answers and marks are kept.
room-address = Address on the stage
room-newcomers = New devices
room-unlocked = May join
room-locked = Locked
room-names = Names
room-listed-only = From the list
room-guests-too = Typed too
room-add-names = Add a class or teams
room-show-code = Show the code
room-online = Online: { $count }
room-nobody = No device has got in yet. If none can:
room-try-network = Put this computer and the devices on the same Wi-Fi or router. It needs no internet.
room-try-mobile-data = Turn mobile data and any VPN off on the phones.
room-try-firewall = Allow Lekreo in the Windows firewall, and set this network to Private, not Public.
room-try-address = If the list on the left has another address, choose it and scan again.
room-try-router = Guest Wi-Fi often keeps devices apart. Use a router of your own, or a phone’s hotspot for up to ten devices.
room-seat-of = Seat of { $name }
room-free = Free the name for another device
room-no-device = No device
room-offline = Connection lost
room-ready = Ready
room-thinking = Thinking
ideas-found = { $scorers } scored, with { $ideas ->
    [one] one idea
    *[other] { $ideas } different ideas
    }
ideas-none = Nobody got there this time.
ideas-slip = The commonest slip
ideas-show = Show { $answer }
hand-out = Hand out
hand-out-own-pace = On devices, at their own pace
hand-out-race = On devices, as a race
hand-out-end = End the work
hand-out-finished = { $count } of { $pupils } finished
hand-out-together = Questions that the class has done: { $count }
hand-out-done = Finished · { $points } of { $count } right
hand-out-stuck = Stuck on { $number }
mark-hints = hints: { $count }
room-use-class = Use a class’s names
room-other-names = Other names…
hand-out-minutes = { $minutes } min
hand-out-misses = tries: { $count }
ideas-held-back = Some answers are on paper. R shows the class’s ideas.
device-follow = Tap the key with the purple ring.
classes-undo = Undo
marking-award = Give the points
marking-deny = Give no points
device-closest = Nobody was exact, and you came closest.
device-closest-so-far = You are closest so far. It scores unless an answer on paper is closer.
ideas-closest = Nobody was exact. These came closest.
ideas-miss = The nearest miss
standings-share = Share the place
preview-key-page = The answers start on page { $page }. For pupils, print only the pages before it.
course-missed = That makes { $value }, but we want { $target }. Go back and try again.
figure-stars = Stars
figure-lessons = Lessons done
figure-lesson-questions = Questions played
statistics-lessons-only = Play under Practise, and you will also see your speed and your strong points here.
ideas-closest-so-far = The closest so far. Papers are still to be marked.
