# Practice and the coach.

## The editor
refusal-joined = Digits cannot be joined. Put a sign between them.
refusal-equals = No need for =. Press Enter to hand in.
refusal-unknown-key = That key does nothing here. Use the digits and signs on the keypad.
refusal-full = The answer is full. Take something out first.
refusal-no-sum-to-fill = That key finishes a sum. Press ∑ first, and write where it starts and ends.
refusal-pasted = Nothing was pasted. { $reason }
key-digit = Digit { $digit }
key-open = Open bracket
key-close = Close bracket
key-square-root = Square root
key-root = Root with an index
key-variable = The sum’s letter
key-summand = Sum of { $summand }, and leave it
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
look-small = You can reach { $goal } by adding and taking away. Any digits that are left over can be used up afterwards.
look-adding = How near { $goal } can you get by adding and taking away?
look-divides = Which two numbers multiply to make { $goal }?
look-times-table = You have the { $table }. Count in { $table }s: what do you reach near { $goal }?
look-multiples = You have the { $factor }. Which multiple of it is near { $goal }?
look-product = Multiply two of your numbers, or numbers that you can make. Which products come near { $goal }?
look-near = What do you know near { $goal }? { $family }
look-later-start = Which sum is a little above { $goal }? A later start makes it smaller. { $family }
look-factor = Split { $goal } into two factors, and look at the larger one. { $family }
look-divide-first = Does one of your numbers divide { $goal }? See what that leaves. { $family }
look-part = You have the { $factor }. What do you know near { $goal } ÷ { $factor }? { $family }
look-fits = Which value that you know goes a few times into { $goal }? { $family }
look-multiple = You have the { $factor }. What do you know near { $goal } × { $factor }? { $family }
look-above = Which larger value can you divide down towards { $goal }? { $family }
look-two = It takes two large pieces to reach { $goal }. Find the larger first. { $family }
near-first = Write something near first. You can improve it afterwards.
near-first-try = This is { $distance } away. Write it down, and then try to get nearer.
near-better = Here is a way to get nearer:
near-off = That is { $distance } away from { $target }.
near-own = This is { $distance } away. Remember it, and try to get nearer.
family-products = Think of products.
family-squares = Think of squares.
family-powers = Think of powers.
family-factorials = Think of factorials.
family-sums = Think of sums: Σ { $summand }
story-is = { $formula } = { $value }
story-small = Adding and taking away reaches { $goal }
story-later-start = { $formula } = { $value } (the sum from 1 is { $whole }, less { $skipped })
story-under-root = { $formula } = { $value } (the square root of { $squared })
story-short = { $landmark }, which is { $gap } short
story-over = { $landmark }, which is { $gap } too much
story-own-more = You have { $value }. You need { $gap } more.
story-own-less = You have { $value }. Take away { $gap }.
story-own = You have { $value }, and { $goal } is { $plan }.
story-own-arrived = You have { $goal } already. Now use up the other digits without changing it.
story-and = { $first }, and { $second }
shares-make = Make { $value } from { $digits }.
shares-make-as = Make { $value } as { $pieces }.
shares-turn = Turn the { $digit } into { $value }.
shares-spare = Use up { $digits } by making { $value }.
hint-aim = Aim for { $value }, and keep the { $kept } for last.
hint-fraction-spare = { $plain } would do, but one { $factor } is left over. Use it to take the { $gap } into the brackets: { $inside }.
hint-fraction-share = { $plain } would do. That { $gap } is { $factor } times { $fraction }, so write { $inside }.
hint-divide-by-fraction = Dividing by { $fraction } is multiplying by { $turned }. Make { $fraction }, and divide the { $kept } by it.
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
today-old-question = You missed this one before
daily-title = Daily question
sprint-title = Three-minute sprint
sprint-detail = How many can you get? They start easy and grow harder.
sprint-conditions = Get as many as you can. You may skip a question, but there are no hints or pauses.
    You do all the calculating, and the clock runs on if you leave this screen.
sprint-bests = Your best sprints
sprint-this = This one
sprint-new-best = A new personal best!
personal-best = Personal best
best-is = Your best: { $score }
mock-title = Mock contest
mock-detail = All 50 questions under contest rules, against simulated rivals.
mock-round = Round { $number }: { $count } questions with { $digits } digits
mock-conditions = { $seconds } seconds each, with no hints or pauses.
    You do all the calculating, and the clock runs on if you leave this screen.
    Some targets cannot be made: get as close as you can.
mock-beside = What you hand in is final. Your review comes at the end.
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
facts-tables-worth = of this table are known. The tables help you get near any target.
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
figure-weakest = Costliest cause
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
fix-sign-and-brackets = change { $from } to { $to } and add brackets
fix-power = a power
fix-swap = swap the { $first } and the { $second }
fix-brackets = group it differently
fix-turn-round = swap the two sides of { $sign }
fix-use = use the { $digit } too
fix-use-both = use the { $first } and the { $second } too
fix-add = add a { $sign }
fix-drop = take out a { $sign }
export-attempts = attempts
