upload-damaged = { $file } est abîmé, tronqué ou protégé par un mot de passe : rien n'en a été utilisé. Recréez l'archive.
upload-tar-too-large = Décompressée, cette archive dépasse la limite de { $most } Mio. Retirez-en `world_blueprints`, `resource_pack` et `data`.
upload-dead-link = { $link } est un lien dont les fichiers manquent : rien n'a été utilisé. Réparez le lien, ou mettez le dossier lui-même dans l'archive (ce que font `tar -h` et `zip -r`).
