### Saved data and limits.

bad-stale-button = Ce bouton ne fonctionne plus. Repose la question.
slow-down = Ralentis : cela fait beaucoup de graphiques ou de fichiers à la fois. Réessaie dans { $wait }.
upload-download-failed = Le fichier n'a pas pu être téléchargé ({ $cause }). Rien n'a changé ; renvoie-le.
store-unreadable = Les données enregistrées ({ $file }) sont illisibles : { $cause }. Préviens la personne qui héberge le bot.
store-unwritable = Non enregistré : impossible d'écrire { $file } ({ $cause }). Préviens la personne qui héberge le bot.
store-damaged = Les données enregistrées ({ $file }) sont endommagées vers la ligne { $line }, et restent intactes. La personne qui héberge le bot peut les réparer ou les retirer.
store-newer = Les données enregistrées ({ $file }) sont au format { $version }, d'un bossmath plus récent, et restent intactes. Le bot doit être mis à jour.
store-too-large = Les données enregistrées ({ $file }) dépasseraient leur limite de { $most } Mio. Rien n'a changé.
store-slow = Les données enregistrées sont en cours de chargement. Redemande dans un instant.
