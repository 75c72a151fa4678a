### /privacy

about-privacy = See or erase what is stored about you
about-privacy-show = See what is stored about you here, and get it as a file
about-privacy-erase = Erase what is stored about you here
opt-privacy-confirm = Yes, erase it for good
opt-privacy-server = Erase all of this server's data instead: settings, bosses, places and loadouts (Manage Server)
opt-privacy-user = In the host's terminal only: a Discord user id, looked for in every file

privacy-loadouts = { $count } { $count ->
    [one] loadout
   *[other] loadouts
}
privacy-bosses = { $count } { $count ->
    [one] boss
   *[other] bosses
}
privacy-places = { $count } { $count ->
    [one] place
   *[other] places
}
privacy-settings = { $count } { $count ->
    [one] setting
   *[other] settings
}
privacy-nothing = Nothing is stored about you here
privacy-stored = Stored about you here: { $what }
privacy-stored-user = Stored about this user, in { $files } { $files ->
    [one] file
   *[other] files
}: { $what }
privacy-identity = With them are your Discord id and your username, **{ $name }**, so that others here can find your loadouts.
privacy-in-file = The attached file has all of it, and `/privacy erase` removes it.
privacy-elsewhere = Each server, and your direct messages with the bot, keeps its own data: ask there too.
privacy-would-erase = everything stored about you here ({ $what })
privacy-would-erase-user = everything stored about this user ({ $what })
privacy-would-erase-server = everything stored here, for everyone ({ $what }),
privacy-confirm = Nothing is erased yet. To erase { $target } for good, run it again with { $option }.
privacy-erased = Your data here is erased: { $what }
privacy-erased-user = Erased from { $files } { $files ->
    [one] file
   *[other] files
}: { $what }
privacy-erased-server = All the data here is erased: { $what }
privacy-incomplete = Erased from { $files } { $files ->
    [one] file
   *[other] files
}, but the user may remain in others. { $failures }
privacy-user-in-terminal = Only the bot's host can name another user. Leave `user` out for your own data.
privacy-bad-user = "{ $text }" is not a Discord user id, which is all digits. With Developer Mode on, right-click the user and choose Copy User ID.
privacy-user-or-server = Erase either one user or the whole server, not both. Nothing was erased.
privacy-unreadable = a file that could not be read
privacy-shared-file = { $cause } It also holds other members' data, so nothing in it was erased. A member with Manage Server can erase all of it, by adding { $option } to this command.
privacy-policy = Privacy policy: <{ $url }>
