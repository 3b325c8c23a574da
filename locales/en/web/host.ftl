setup-title = Set up Tabiya
setup-intro = The administrator lets other devices in, makes classes and looks after the backups.
setup-password-hint = At least 8 characters. Keep it safe: no e-mail can reset it.
setup-as = Your account, { $name }, becomes the administrator.
setup-action = Become the administrator
setup-done = That is done: you are the administrator.
room-title = Other devices
room-switch = Open to the room
room-switch-hint = Any device on this computer's network can come in. It stays so after a restart.
room-by-settings = This server's settings decide who can reach it.
room-no-network = This computer is on no network. Join the Wi-Fi or start a hotspot, and the address will appear here.
room-fault = An address could not be opened: { $cause }
room-scan = Scan the code, or type this into a browser:
room-local-name = Most devices also know this name, which never changes:
room-enlarge = Show it large
room-join = Join in
room-which-address = This computer has several addresses. If devices cannot connect, try another:
room-trouble = If Windows asks, allow Tabiya through the firewall. Guest Wi-Fi often keeps devices apart; a phone's hotspot does not.
backups-title = Backups
backups-elsewhere = With PostgreSQL, make backups with { $command }
backups-daily =
    { $count ->
        [0] Daily backups are switched off.
        [one] A backup is made on each day that Tabiya runs, and the last one is kept.
       *[other] A backup is made on each day that Tabiya runs, and the last { $count } are kept.
    }
backups-advice = Download one now and then, and keep it safe away from this computer. It holds everybody's data.
backups-folder = They are in { $folder }
backups-make = Back up now
backups-upload = Restore from a file
backups-download = Download
backups-restore = Restore
backups-delete = Delete this backup
backups-delete-warning = It cannot be brought back. What is on the site now stays as it is.
backups-kind-daily = Daily
backups-kind-manual = Made by hand
backups-kind-uploaded = From a file
backups-kind-replaced = Before a restore
backups-restore-title = Restore this backup
backups-contents =
    It holds { $users ->
        [one] { $users } player
       *[other] { $users } players
    } and { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
backups-restore-warning = It takes the place of everything on this site, and everybody is cut off for a moment. You stay the administrator, with your present password.
backups-restore-undo = What is here now is backed up first, so you can change your mind.
backups-restored = The backup has been restored.
