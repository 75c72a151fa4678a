upload-damaged = { $file } est abîmé, tronqué ou protégé par un mot de passe : rien n'en a été utilisé. Recréez l'archive.
upload-tar-too-large = Décompressée, cette archive dépasse la limite de { $most } Mio. Retirez-en `world_blueprints`, `resource_pack` et `data`.
upload-dead-link = { $link } est un lien dont les fichiers manquent : rien n'a été utilisé. Réparez le lien, ou mettez le dossier lui-même dans l'archive (ce que font `tar -h` et `zip -r`).
warn-broken_file-unquoted = { $file }, ligne { $line } : le serveur ne peut pas charger ce fichier, donc ignoré. Mettez le texte entre apostrophes, comme `'&c&lRoi rouge'` : un texte nu ne peut pas commencer par un code couleur ni par un signe comme `*`, `!`, `@`, `%` ou `[`.
warn-broken_file-second-document = { $file }, ligne { $line } : le serveur ne peut pas charger ce fichier, donc ignoré. Retirez-y le `---`, qui ouvre un second document YAML.
