### Saved data and limits.

bad-stale-button = Ce bouton ne fonctionne plus. Reposez la question.
slow-down = Doucement : cela fait beaucoup de demandes à la fois. Réessayez dans { $wait }.
reply-refused = Votre commande a été traitée, mais Discord a refusé la réponse. L'AutoMod de ce serveur y a peut-être bloqué un mot, un nom par exemple.
upload-download-failed = Le fichier n'a pas pu être téléchargé ({ $cause }). Rien n'a changé ; renvoyez-le.
store-unreadable = Les données enregistrées ({ $file }) sont illisibles : { $cause }. Prévenez la personne qui héberge le bot.
store-unwritable = Non enregistré : impossible d'écrire { $file } ({ $cause }). Prévenez la personne qui héberge le bot.
store-damaged = Les données enregistrées ({ $file }) sont endommagées vers la ligne { $line }, et restent intactes. La personne qui héberge le bot peut les réparer ou les retirer.
store-newer = Les données enregistrées ({ $file }) sont au format { $version }, d'un bossmath plus récent, et restent intactes. Le bot doit être mis à jour.
store-too-large = Les données enregistrées ({ $file }) dépasseraient leur limite de { $most } Mio. Rien n'a changé.
store-slow = Les données enregistrées sont en cours de chargement. Redemandez dans un instant.
bot-stopping = Le bot redémarre et a dû abandonner cette demande. Rien n'a changé : redemandez dans un instant.
reply-expired = Discord a cessé d'attendre avant la fin. Rien n'a changé : redemandez.
party-dropped = { $count ->
    [one] Un joueur a été retiré du groupe : son équipement n'est plus enregistré.
   *[other] { $count } joueurs ont été retirés du groupe : leurs équipements ne sont plus enregistrés.
}
party-ended = Ce groupe est dissous, car son combat ne peut plus être calculé. { $problem }
save-out-of-date = **Rien n'a été enregistré :** ce bouton n'est plus à jour.
save-answered-again = { save-out-of-date } Voici la réponse pour ce qui est enregistré aujourd'hui.
save-not-answered = { save-out-of-date } { $problem }
bad-maybe-hidden = { $problem } Certains boss et lieux sont masqués aux membres : mettez { $option } à True pour les consulter.
