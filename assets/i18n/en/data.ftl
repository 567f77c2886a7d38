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
conflict-question = Two windows each asked a question { $number }. The earlier one is now question { $other }, with its marks. Please check both.
conflict-question-extra = Two windows each asked a question { $number }. The earlier one is kept as question { $other }, with its marks. It earns no points, because the contest is full.
conflict-entrant = Number { $number } was given to two names. { $name } is now number { $other }, with the marks from before that. Please check the marks of both.
conflict-same-pupil = It is one pupil
conflict-name = Number { $number } was { $before } and is now { $after }, with the same marks. If these are two entrants, add { $before } again and check the marks.
backup-save = Back up…
backup-restore = Restore…
backup-file-kind = Lekreo backup
restore-working = Restoring…
restore-done = Restored. Attempts added: { $attempts }. Contests: { $contests }. Question sets and presets: { $sets }. Pupils: { $pupils }.
restore-nothing-new = Every result in this backup is here already.
restore-damaged = { $message } The backup is partly damaged, so please check its contests and results.
restore-not-a-backup = { $path } is damaged, or is not a Lekreo backup. Choose a file that was saved with “Back up…”.
restore-too-large = { $path } holds more than { $megabytes } MB, or too many files, so nothing was restored.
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
