upload-damaged = { $file } is damaged, cut short or locked with a password, so none of it was used. Make the archive again.
upload-tar-too-large = Unpacked, this archive is over the limit of { $most } MiB. Leave out `world_blueprints`, `resource_pack` and `data`.
upload-dead-link = { $link } is a link, and the files behind it are missing, so nothing was used. Mend the link, or put the folder itself in the archive (`tar -h` and `zip -r` do).
warn-broken_file-unquoted = { $file }, line { $line }: the server cannot load this file, so it was skipped. Put the text in quotes, as in `'&c&lRed King'`: bare text cannot start with a colour code or a sign such as `*`, `!`, `@`, `%` or `[`.
warn-broken_file-second-document = { $file }, line { $line }: the server cannot load this file, so it was skipped. Remove the `---` there, which starts a second YAML document.
