# Contests, marking, the gradebook and paper.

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
section-contests = Contests
section-sets = Question sets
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
contests-empty = No contests yet
contests-empty-detail = Set up one event, or a meet of all four. Quizzes and worksheets are under Today.

## Setting up a contest
setup-title = Name of the contest
setup-draw = Questions
setup-from-set = From a set
setup-set-tip = Sets are made in the Library.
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
desk-pupils = Names
desk-stage = Stage
desk-marking = Marking
desk-standings = Standings
desk-questions = Questions
name-and-number = { $name } (no. { $number })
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
marking-empty-detail = Marking needs names, and a question whose bell has rung.
mark-exact = Exact
mark-wrong = Wrong or blank
mark-none = Not marked
mark-closest = closest in the room
mark-awarded = overruled: scores
mark-denied = overruled: no score
mark-rejected = Not accepted in this contest
tally-scored = { $scorers } of { $field } scored
tally-closest = { $scorers } of { $field } scored, { $distance } away
standings-empty-detail = The scores show here once there are names.
standings-out-of = Out of { $points } points
standings-so-far = Standings so far
standings-unmarked = { $count ->
    [one] 1 answer is not marked yet, and scores nothing.
   *[other] { $count } answers are not marked yet, and score nothing.
}
standings-mark-now = Mark now
standings-tied = { $count } entrants are tied for a top place.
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

## Paper and files. The importer knows these headings.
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
paper-contest-results = Results
paper-code = Set code { $code }: type it into Lekreo to practise these questions.
paper-page = Page { $page } of { $pages }
certificate-title = Certificate
certificate-awarded = This certificate is given to
certificate-medal = { $medal } Medal
certificate-contest = { $occasion } for { $years }
certificate-date = Given on { $date }
certificate-signature = Signature

## Classes, the gradebook and paper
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
picture-too-many-pixels = The picture has { $width } × { $height } pixels. The most is { $millions } million in all, and { $side } on a side. Make it smaller.
picture-unread = This file is damaged, or is not a PNG or JPEG picture.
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
name-undrawable = The fonts cannot draw this name. Paper gets a line for it.
contests-search = Find a title, a date or a name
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
school-picture-limits = PNG or JPEG, up to { $megabytes } MB and { $millions } million pixels. A background fills A4 on its side.
count-pupils = { $count ->
    [one] 1 pupil
    *[other] { $count } pupils
    }
gradebook-empty = Nothing marked yet
gradebook-empty-detail = No marks in this period yet. Press Quiz or Give.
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
correct-open = Correct the title, date, rounds or medals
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
grid-keys = Type, then Enter · 20: 3 5 marks paper 20 · 0: none · 3-6: a run · A: absent · N: not handed in · Delete: clear · ← →: answers
grid-swap = Swap papers
grid-swap-tip = Shows the answers on the stage, so that the class marks itself.
key-swap = Swap papers, and mark
key-how = Another way is right too, if it uses every digit once. Write the numbers of the misses at the top.
course-none-alone = Next time, try one all by yourself.
play-not-yet = That makes { $value }, not { $target }. Change it, or give up to see a way.
standings-outdated-totals = Some totals were typed when the paper was out of other points.
grid-total-outdated = It was { $points } out of { $most }. Type the total again.
worksheet-not-given = The worksheet was not given to the class.
preview-lacks-picture = One of the pictures is too large or damaged, and is left out. Choose it again under Contests, Certificates.

## Marking by paper
mark-missed = Missed
mark-value-wanted = What does it make?
tally-values-wanted = Nobody is exact: values needed
standings-values-wanted = { $count ->
    [one] Nobody is exact on Q{ $first }. The closest answers score, so their values are needed.
   *[other] Nobody is exact on { $count } questions. The closest answers score, so their values are needed.
}
standings-type-values = Type the values
marking-values-keys = Type what each answer makes, then Enter · X: against the rules, or blank · Mark the rest → Wrong or blank: no other answer is near
marking-rest-everywhere = Wrong or blank, on every question
grid-kept = No. { $number }: { $questions } stays as it was judged. Click the mark to overrule it.

## The gradebook on the command line
cli-gradebook = Print the marks and averages of a class
cli-gradebook-json = Print one line of JSON for each pupil
cli-gradebook-class = The name of the class, such as ป.4/1
cli-no-such-class = There is no class "{ $class }". The classes are: { $classes }
cli-no-classes = There are no classes in { $path }.

## The workspace, terms and meets
quiz = Quiz
contest = Contest
place-today = Today
place-library = Library
period-term = Term { $term }/{ $year }
period-term-short = Term { $term }/{ $year }
period-year = Year { $year }
grade-not-given = Not given
grade-not-handed-in = Not handed in
grade-short-not-handed-in = Not in
grade-short-unmarked = To mark
gradebook-needs-help = Needs help
gradebook-for-the-team = For the team
gradebook-mean = Class mean
gradebook-full-marks = Full marks
gradebook-weight = Weight
gradebook-does-not-count = Does not count
gradebook-weigh = Weight { $weight }
gradebook-total-of = Total out of
gradebook-short-no-weight = not counted
column-work = Work
column-note = Note
contest-to-mark = { $count } to mark
contest-not-begun = Not begun
contest-finish-early = Finish early
contest-finish-after = { $count ->
    [one] End it with the 1 question so far
   *[other] End it with the { $count } questions so far
}
desk-entrants = Entrants
desk-scores = Scores
stage-hand-in = Hand in your papers
stage-tie-break-won = tie-break: { $count }
tool-more = More
podium-congratulations = Congratulations!
grid-no-paper = There is no paper with the number { $number }.
grid-refused = Not taken: “{ $line }”. { $cause } Type “{ $number }:” and its marks again.
grid-refused-unknown = Not taken: “{ $line }”. { $cause }
judges = Judges…
judges-title = Judges of { $event }
judges-detail = The papers are shared out among the judges, who sign the results.
judges-number = Judge { $number }
judges-save-all = Save for all events
judges-who = Who is marking?
judges-who-detail = Your marks are kept with your name. You may mark any paper.
judges-share = { $name } · papers { $papers }
judges-marked = marked: { $papers }
judges-nobody = Someone else
judges-change = Change the judge
meet-all = All four: a meet
meet-events = Events: { $count }
meet-page = Judges and documents
meet-default-title = Fastmath meet
meet-remove = Remove all its events and their marks
meet-save-event = File for a judge…
meet-save-event-tip = It holds only this event. On the other computer, press “Take in a file…” under Contests.
meet-take-in = Take in a file…
meet-import = Import entrants…
meet-without-event = Not entered, because the list names no event or class for them ({ $count }): { $names }
documents-title = Documents
documents-open = Print…
documents-design = Certificates
documents-print = Print everything
documents-contents = The results, the medal table, and certificates for pupils, coaches and judges.
documents-signatories = Signatories
documents-wording = Wording
documents-pictures = Pictures
documents-opening = Over the name
documents-occasion = Under the award
documents-closing = The last line
documents-first-serial = First serial number (0: automatic)
documents-signature = Signature of signatory 1
certificate-occasion = in the Fastmath contest
certificate-judge = As a judge
paper-medal-table = Medals by school
paper-medal-order = Schools are in the order of their gold medals, then silver, then bronze.
paper-no-school = No school given
paper-tie-break-note = Tie-break: the questions won. They add no points.
report-title = Report
report-extra = Extra
report-missing = Missing work
report-none-missing = Nothing is missing.
report-practice = Practice
report-no-practice = No practice yet.
report-no-profile = No profile on this computer is linked to this pupil.
report-last-practice = Last practised on { $date }
report-recent = Days of practice: { $days } of the last { $span }. Solved alone: { $alone } of { $asked }.
report-path = Rank: { $rank } · stars: { $stars }
report-causes = The coach’s advice
report-no-cause = No cause of misses stands out.
report-remedy = Worksheet: { $topic }
group-new = New group…
group-edit = Change this group…
group-name = Name of the group
group-remove = Remove the group
group-remove-sure = Remove it. Its marks stay on the pupils’ pages.
group-find = Find a pupil or a class
give = Give
give-what = What
give-to = To whom
give-how = How
give-anyone = Anyone who joins
give-find = Find one pupil
give-quiz = Quiz on the stage
give-print = Print and give
give-needs-pupils = Choose who gets it.
give-extra = Work for one pupil shows on their page, and is not in the class’s total.
give-to-group = It goes into the group’s gradebook, and not into those of the classes.
give-to-class = It goes into the class’s gradebook.
library-print = Print
quiz-for = Quiz for { $name }
quiz-title = Quiz { $number }
set-own-answer = Your answer (optional)
teacher-change = Change…
teacher-last-lesson = The last lesson
teacher-no-lesson = A lesson opens on a picture that explains it, and ends with questions for the class.
teacher-choose-lesson = Choose a lesson
teacher-lesson-again = Again
teacher-lesson-next = Next: { $lesson }
teacher-waiting = Waiting for you: { $count }
teacher-nothing-waits = Nothing waits to be marked
teacher-no-work = No work yet
teacher-no-work-detail = Warm-ups, quizzes and worksheets are kept here. Give work under Classes.
pin = PIN
pin-lock = Lock
pin-offer = Pupils who use this computer can change marks. A PIN keeps them out.
pin-set = Set a PIN
pin-not-now = Not now
pin-guards = A PIN guards the teacher’s side, backups and restoring. It does not guard the files: anyone who can open the data folder can read and change them. If you forget it, you lose no data.
pin-new = New PIN
pin-again = The same again
pin-digits = A PIN has { $fewest } to { $most } digits.
pin-differs = The two do not agree.
pin-remove = Remove the PIN
pin-title = This side is for the teacher
pin-enter = Type the PIN to open it.
pin-wrong = That is not the PIN.
pin-wait = Too many tries. Wait { $seconds } seconds.
pin-forgot = Forgot the PIN?
pin-forgot-detail = Delete this file, and open Teacher again. All classes and marks stay: { $path }
pin-backups = To back up or restore, first open Teacher with the PIN.
