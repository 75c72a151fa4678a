### /privacy

about-privacy = Voir ou effacer les données qui vous concernent
about-privacy-show = Voir vos données enregistrées ici, et les recevoir dans un fichier
about-privacy-erase = Effacer vos données enregistrées ici
opt-privacy-confirm = Oui, effacer définitivement
opt-privacy-server = Effacer plutôt tout le serveur : réglages, boss, lieux et équipements (Gérer le serveur)
opt-privacy-user = Dans le terminal de l'hébergeur uniquement : un identifiant Discord, cherché dans tous les fichiers

privacy-loadouts = { $count } { $count ->
    [one] équipement
   *[other] équipements
}
privacy-bosses = { $count } boss
privacy-places = { $count } { $count ->
    [one] lieu
   *[other] lieux
}
privacy-settings = { $count } { $count ->
    [one] réglage
   *[other] réglages
}
privacy-nothing = Aucune donnée vous concernant n'est enregistrée ici
privacy-stored = Vos données ici : { $what }
privacy-stored-user = Données de cet utilisateur, dans { $files } { $files ->
    [one] fichier
   *[other] fichiers
} : { $what }
privacy-identity = S'y ajoutent votre identifiant Discord et votre nom d'utilisateur, **{ $name }**, pour que les autres membres retrouvent vos équipements.
privacy-in-file = Tout est dans le fichier joint, et `/privacy erase` l'efface.
privacy-elsewhere = Chaque serveur garde ses propres données, tout comme vos messages privés avec le bot : faites-y aussi la demande.
privacy-would-erase = vos données ici ({ $what })
privacy-would-erase-user = toutes les données de cet utilisateur ({ $what })
privacy-would-erase-server = tout ce qui est enregistré ici, pour tout le monde ({ $what })
privacy-confirm = Rien n'est encore effacé. Pour effacer définitivement { $target }, relancez la commande avec { $option }.
privacy-erased = Vos données ici sont effacées : { $what }
privacy-erased-user = Effacé de { $files } { $files ->
    [one] fichier
   *[other] fichiers
} : { $what }
privacy-erased-server = Toutes les données d'ici sont effacées : { $what }
privacy-incomplete = Effacé de { $files } { $files ->
    [one] fichier
   *[other] fichiers
}, mais l'utilisateur figure peut-être encore dans d'autres. { $failures }
privacy-user-in-terminal = Seule la personne qui héberge le bot peut désigner un autre utilisateur. Pour vos propres données, retirez `user`.
privacy-bad-user = « { $text } » n'est pas un identifiant Discord, qui ne contient que des chiffres. En mode développeur, faites un clic droit sur l'utilisateur pour copier son identifiant.
privacy-user-or-server = Effacez soit un utilisateur, soit tout le serveur, pas les deux. Rien n'a été effacé.
privacy-unreadable = un fichier illisible
privacy-shared-file = { $cause } Ce fichier contient aussi les données d'autres membres : rien n'y a été effacé. Un membre ayant la permission Gérer le serveur peut l'effacer en entier, en ajoutant { $option } à cette commande.
privacy-policy = Politique de confidentialité : <{ $url }>
