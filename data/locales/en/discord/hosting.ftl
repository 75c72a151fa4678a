### Saved data and limits.

bad-stale-button = This button no longer works. Ask the question again.
slow-down = Slow down: that is a lot to ask at once. Try again in { $wait }.
reply-refused = Your command ran, but Discord refused the reply. This server's AutoMod may have blocked a word in it, such as a name.
upload-download-failed = The file could not be downloaded ({ $cause }). Nothing changed; send it again.
store-unreadable = The saved data ({ $file }) cannot be read: { $cause }. Tell whoever hosts the bot.
store-unwritable = Not saved: { $file } cannot be written ({ $cause }). Tell whoever hosts the bot.
store-damaged = The saved data ({ $file }) is damaged near line { $line }, and was left untouched. Whoever hosts the bot can mend or remove it.
store-newer = The saved data ({ $file }) is in format { $version }, from a newer bossmath, and was left untouched. The bot needs an upgrade.
store-too-large = The saved data ({ $file }) would be over its limit of { $most } MiB. Nothing changed.
store-slow = The saved data is still loading. Ask again in a moment.
bot-stopping = The bot is restarting, and had to drop this. Nothing changed: ask again in a moment.
reply-expired = Discord stopped waiting before this was done. Nothing changed: ask again.
party-dropped = { $count ->
    [one] One player is out of the party, since their loadout is no longer saved.
   *[other] { $count } players are out of the party, since their loadouts are no longer saved.
}
party-ended = This party has ended, since its fight can no longer be worked out. { $problem }
save-out-of-date = **Nothing was saved:** that button is out of date.
save-answered-again = { save-out-of-date } Here is the answer for what is saved now.
save-not-answered = { save-out-of-date } { $problem }
bad-maybe-hidden = { $problem } Some bosses and places are hidden from members: set { $option } to True to ask about those.
