# Class lists, question lists and their import.

## Questions
question-too-long = A question can have up to { $characters } characters. Write it like 1 2 3 4 = 50.
question-character = “{ $character }” does not belong in a question. Write it like 1 2 3 4 = 50.
question-no-target = The target is missing. Write the question like 1 2 3 4 = 50.
question-target = The target must be one whole number from 0 to { $most }.
question-count = A question takes { $least } to { $most } numbers, and this one has { $found }.
question-count-fixed = A question takes { $count } numbers, and this one has { $found }.
question-number = Each number must be from { $least } to { $most }, and { $found } is not.
unknown-game = There is no game called “{ $name }”. Choose from { $games }.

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
import-not-a-workbook = It is damaged, has a password, or is no spreadsheet. Save it again as xlsx or CSV, or copy the list and paste it.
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
table-too-large = The file is larger than { $megabytes } MB. Split it into parts.
table-encoding = The file is not Unicode text. Save it as “CSV UTF-8”.
table-no-header = No header with the columns { $columns } was found in the first { $rows } rows.
table-repeated-column = The header has two columns called { $column }. Rename one.
table-extra-cells = It has more cells than the header. Put quotation marks round a cell that holds a comma.
table-open-quote = A quotation mark is opened and never closed. Close it, or take it out.
table-row-too-long = The row is longer than { $megabytes } MB. Shorten it, or take it out.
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
column-when = Date and time
column-own-answer = Pupil’s answer
column-mode = Mode
column-distance = Distance
column-kind = Kind of try
column-fouls = Fouls
import-entered = Already entered
import-too-many-cells = This workbook spreads over more than { $most } cells. Copy the list into a new workbook, or save it as xlsx.
cli-roster = List the pupils that an import of this file would add
cli-roster-file = An xlsx, xls, ods, CSV or text file
column-class = Class
column-code = Pupil id
column-coach = Coach
column-room = Room
column-average = Average
column-trend = Trend
column-question-text = Question
class-gradebook = Gradebook
class-topics = Weak spots
import-class-name = Name of the class
classes-empty = No classes yet
classes-empty-detail = Import the school’s workbook, or copy a list and press Ctrl+V. A class is kept once, for all its tests and worksheets.
classes-full = Nothing was added: the classes hold at most { $most } pupils.
classes-more = More
classes-year-up = All classes go up a year…
classes-left = Have left
class-default-name = My class
class-pupils = Pupils
class-add-pupil = Add a pupil
class-fresh-set = 20 new: { $level }
class-new-name = New name of the class
class-rename = Rename
cli-no-pupils = No row of this file has a name.
classes-undo = Undo

## Who is who
import-hidden = Hidden in the file
import-struck = Struck out in the file
import-has-left = Has left, says the file
import-no-header = No headings were found. Check the columns, and that the first row is a pupil.
import-unknown-header = The top row was taken for headings that Lekreo does not know. Check the columns.
import-unknown-heading = The heading “{ $heading }” is not known, and was taken as “{ $role }”. Check that column.
import-dates = The spreadsheet turned classes into dates, and they were read day first. Check the classes.
role-status = Status
cli-roster-after = Compare with this list, as if it had been imported before
who-next = Next: who is who
who-count-ask = { $count } to decide
who-count-changed = { $count } changed
who-count-new = { $count } new
who-count-same = { $count } the same
who-count-left-out = { $count } left out
who-ask = Who is this?
who-new = New pupil
who-changed = Changed
who-same = The same
who-left-out = Left out
who-repeat = This pupil is in the list twice, and is taken once.
who-number = No. { $number }
who-namesake = This may be a classmate of the same name:
who-other-code = A classmate of this name has another id:
who-other-class = A pupil of this name is in another class:
who-other-name = This id belongs to a pupil with another name:
who-similar-name = A classmate has a similar name:
who-was-named = Name was { $name }
who-comes-back = Had left, and comes back to { $class }
who-is-new = A new pupil, with no marks yet
who-is-pupil = The same child as { $name }, { $class }
who-answer-all = Answer all
who-all-by-name = The same name is the same child
who-all-new = All are new pupils
who-keep-classes = Pupils stay in their classes
who-move = Move them to { $class }
who-unanswered = { $count ->
    [one] The row without an answer is left out, and changes nobody.
   *[other] The { $count } rows without an answer are left out, and change nobody.
}
who-add = { $count ->
    [one] Add 1 pupil
   *[other] Add { $count } pupils
}
who-change = { $count ->
    [one] Change 1 pupil
   *[other] Change { $count } pupils
}
who-add-and-change = Add { $new }, change { $changed }
who-no-change = Change nothing

## A new year
classes-year-back = Go back to last year’s classes…
year-up-title = Where does each class go?
year-up-detail = Pupils keep their marks. You can go back later, also after closing Lekreo.
year-up-again = The classes have gone up before: { $from } became { $to }. Go on only if another school year has begun. The way back is then to today’s classes.
year-up = Go up a year
year-up-another = Go up another year
year-goes-up = Goes up
year-stays = Stays
year-leaves = Leaves
year-new-name = New name of { $class }
year-mixes-staying = { $class } stays, so two years would be mixed.
year-mixes-moving = Joins another class in { $class }.
year-blocked = { $from } cannot become { $to } while that class stays. Give one of them another name.
year-unnamed = { $class } needs a name for next year.
year-back-title = Go back to last year’s classes
year-back-detail = Pupils keep their marks. Those who were added since then stay where they are.
year-back = Go back a year
year-back-stay = Stay where they are
year-back-mixes = Joins the pupils who are in { $class } now.
