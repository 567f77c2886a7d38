# Stored data, backups, merging, profiles and pupils.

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
inspect-contest = { $title } (questions asked: { $asked }, marks: { $marks })
inspect-library = Question sets: { $sets }. Presets: { $presets }.
conflict-question = Two different questions were asked as number { $number }. One is now question { $other }, with its marks. Please check both.
conflict-question-extra = Two different questions were asked as number { $number }. One is kept as question { $other }, with its marks. It earns no points, because the contest is full.
conflict-entrant = Number { $number } was given to two names. { $name } is now number { $other }, with their own marks. Please check the marks of both.
conflict-same-pupil = It is one pupil
conflict-name = Number { $number } was { $before } and is now { $after }, with the same marks. If these are two entrants, add { $before } again and check the marks.
backup-save = Back up…
backup-restore = Restore…
backup-file-kind = Lekreo backup
restore-working = Restoring…
restore-done = Came in: { $parts }.
restore-nothing-new = Nothing new came in.
restore-damaged = { $message } The backup is partly damaged, so please check its contests and results.
restore-not-a-backup = { $path } is damaged, or is not a Lekreo backup. Choose a file that was saved with “Back up…”.
restore-too-large = { $path } holds more than { $megabytes } MB, or too many files, so nothing was restored.
pupil-edit = Edit { $name }
pupil-save = Save
pupil-move = Move to another class
pupil-has-left = Has left
pupil-erase = Erase…
pupil-erase-sure = Erase for good
pupil-erased = (erased)
pupil-bad-number = The class number must be a whole number.
pupil-no-class = Give the pupil a class.
pupil-profile = Practises on this computer as
pupil-no-profile = Nobody

store-folder-gone = The data folder { $path } is gone, or its drive is away. New work waits in this window. Put the folder back, and it will be saved.
store-lost-picture = The picture { $path } is missing or damaged. Choose it again under School, or restore a backup.
store-cause-write = Nothing can be written in { $path } ({ $cause }).
store-cause-read = { $path } cannot be read ({ $cause }).
store-cause-gone = The data folder { $path } is gone, or its drive is away.
pupil-join = Listed twice?
pupil-same-as = The same child as { $name }, { $place }
pupil-part = They are different children: part them again

## Backups and merging
not-done = That was not done. { $cause }
backup-failed = No backup was made, because it would not be whole. { $cause }
backup-empty = There is nothing to back up yet.
backup-too-large = No backup was made, because the data folder holds more than { $megabytes } MB, or too many files. Close Lekreo and copy the folder itself.
restore-not-a-data-folder = { $path } holds no Lekreo data. Name the folder that has contests or settings.ron in it.
restore-stopped = Not everything came in. { $cause } Put that right, and try again.
merged-new-contests = { $count ->
    [one] 1 new contest or worksheet
   *[other] { $count } new contests or worksheets
}
merged-changed-contests = { $count ->
    [one] changes to 1 contest or worksheet
   *[other] changes to { $count } contests or worksheets
}
merged-marks = { $count ->
    [one] 1 mark
   *[other] { $count } marks
}
merged-new-pupils = { $count ->
    [one] 1 new pupil
   *[other] { $count } new pupils
}
merged-changed-pupils = { $count ->
    [one] changes to 1 pupil
   *[other] changes to { $count } pupils
}
merged-erased-pupils = { $count ->
    [one] the erasing of 1 pupil
   *[other] the erasing of { $count } pupils
}
merged-sets = { $count ->
    [one] 1 question set or preset
   *[other] { $count } question sets or presets
}
merged-letterhead = the school’s heading or pictures
merged-profiles = { $count ->
    [one] 1 new profile
   *[other] { $count } new profiles
}
merged-attempts = { $count ->
    [one] 1 attempt
   *[other] { $count } attempts
}
merged-more = and { $count } more
merged-removed = Removed on one of the two computers, and so not listed here: { $names }.
merged-bring-back = Bring back
merged-brought-back = brought back: { $names }
cli-merge = Merge a backup, another data folder or a profile’s file into the data folder
cli-merge-source = A backup, a data folder or a .lekreo file. It is not changed
cli-merge-bring-back = List again what one of the two has and the other has removed
cli-merge-bring-back-hint = To list them again, add --bring-back.
cli-merge-choose = To choose, open Teacher in Lekreo.

## Differences
differences-waiting = { $count ->
    [one] 1 difference between your computers’ data waits for your choice.
   *[other] { $count } differences between your computers’ data wait for your choice.
}
differences-show = Choose…
differences-title = Which is right?
differences-detail = These came from two computers or two windows. Tick what is right in each row, and save.
differences-later = Decide later
differences-save = Save these choices
differences-none = Nothing is left to choose
clash-line = { $subject }: two computers differ. { $standing } stands. The other has { $others }.
clash-older = From an older Lekreo
clash-empty = (none)
clash-question = Question { $number }
clash-no-mark = Not marked
clash-whole-paper = The whole paper
clash-by-answers = Marked answer by answer
clash-void = Does not count
clash-counts = Counts
clash-medals = Medals
clash-ties = Places: { $places }. Questions: { $questions }. Sudden death: { $sudden }
clash-taking-part = Takes part
clash-which-pupil = Which pupil it is
clash-a-pupil = A pupil of a class
clash-picture = Picture
clash-profile = Profile
clash-set-name = The set’s name
clash-set-questions = The set’s questions
clash-preset = Preset
copy-of = A copy of { $title }. It does not count.
copy-join = Join them
copy-join-detail = One work, with the marks of both
copy-keep = Keep both
copy-keep-detail = Two works, and both count
double-listed = Listed as { $first } and { $second }
double-join = One child
double-join-detail = One pupil, with the marks of both
double-keep = Two children
double-keep-detail = Both stay as they are

## Erasing a pupil
erase-title = Erase { $name }?
erase-detail = The name goes from every row with a bin, and this cannot be undone. The marks stay without a name, so that the others keep their places. Backups that you have made are not changed, but restoring one does not bring the name back.
erase-it = Erase
erase-keep = Keep
erase-in-class = All that the school keeps about the pupil
erase-entrant = { $reasons ->
    [0] The name of number { $number }
    [one] The name of number { $number }, and the reason of 1 overruled mark
   *[other] The name of number { $number }, and the reasons of { $reasons } overruled marks
}
erase-namesake = Number { $number }, who has this name and is in no class: { $name }
erase-text = The name in “{ $text }”
erase-profile = The profile “{ $name }”
erase-profile-listed = It is removed from this computer’s players, and loses its name
erase-profile-removed = It was removed, but its name is still stored

## Closing with unsaved work
closing-title = Some work is not saved
closing-detail = { $cause } If you close now, the latest marks and results are lost. Put that right and keep the window open, or save them in another place.
closing-elsewhere = Save in another place…
closing-stay = Keep the window open
closing-lose = Close and lose it
closing-saved-title = Your work is saved in another place
closing-saved = Once the data folder works again, open Settings, press Restore… and choose the file.
closing-close = Close Lekreo
not-opened = The contest was not opened, because it could not be locked against other windows. { $cause }
copy-does-not-count = A copy: does not count
closing-not-saved = The work is still not saved.
