# The phone app.

phone-copy-by-hand = This browser does not let the app copy. Press and hold this text, and copy it.
phone-crashed = Lekreo has stopped because of a fault of its own. Your finished questions are saved.
phone-reload = Open it again
phone-storage-full = This phone is full, so your latest answers are not saved yet. Free some space, and keep the app open. Or tap your picture and save your progress as a file.
phone-storage-refused = This browser does not let Lekreo save, so your work goes when the page closes. Open it in Chrome or Safari, and not in a private tab.
phone-unreadable = Some saved records cannot be read ({ $count }). They are kept. A newer Lekreo may read them: close the app, and open it again with the internet on.
phone-stars = { $count ->
    [one] 1 star
   *[other] { $count } stars
}
phone-stars-of = { $count } of { $most } stars
phone-days-played = You played on { $days } days in { $weeks } weeks.
phone-outfits = Things to wear
phone-add-player = Add a player
phone-not-me = Is this for a brother or a sister?
phone-export = Save my progress as a file
phone-export-detail = For a computer, a new phone, or to be safe.
phone-exported = Look for the file in your downloads. On a computer, open it under Progress, Profiles.
phone-import = Open a progress file
phone-about = Lekreo { $version }. Everything stays on this phone, until you send it.
phone-install = Put Lekreo on the home screen
phone-install-why = It then opens like any app, with no internet. An iPhone forgets your progress after a week away, unless Lekreo is on its home screen.
phone-install-android = In Chrome, open the menu with three dots, and choose “Add to Home screen”.
phone-install-apple = In Safari, tap Share, and choose “Add to Home Screen”. That app starts empty: bring your progress over as a file, and paste homework links into it.
phone-remove-detail = This player and their attempts ({ $count }) will no longer show. Only a saved file brings them back.
phone-name = Name
phone-my-name = Use as my name
