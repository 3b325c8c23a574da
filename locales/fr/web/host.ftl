setup-title = Configurer Tabiya
setup-intro = L’administrateur ouvre l’accès aux autres appareils, crée les classes et s’occupe des sauvegardes.
setup-password-hint = Au moins 8 caractères. Garde-le bien : on ne peut pas le réinitialiser par e-mail.
setup-as = Ton compte, { $name }, devient administrateur.
setup-action = Devenir administrateur
setup-done = C’est fait : tu administres ce site.
room-title = Autres appareils
room-switch = Ouvrir à la salle
room-switch-hint = Tout appareil sur le même réseau que cet ordinateur peut entrer. Ce réglage est gardé après un redémarrage.
room-by-settings = Ce sont les réglages de ce serveur qui décident qui peut y accéder.
room-no-network = Cet ordinateur n’est sur aucun réseau. Connecte-le au Wi-Fi ou active un partage de connexion, et l’adresse apparaîtra ici.
room-fault = Une adresse n’a pas pu être ouverte : { $cause }
room-scan = Scanne le code, ou tape ceci dans un navigateur :
room-local-name = La plupart des appareils connaissent aussi ce nom, qui ne change jamais :
room-enlarge = Agrandir
room-join = Rejoins-nous
room-which-address = Cet ordinateur a plusieurs adresses. Si les appareils n’arrivent pas à se connecter, essaies-en une autre :
room-trouble = Si Windows le demande, autorise Tabiya dans le pare-feu. Un Wi-Fi pour invités isole souvent les appareils, contrairement au partage de connexion d’un téléphone.
backups-title = Sauvegardes
backups-elsewhere = Avec PostgreSQL, fais les sauvegardes avec { $command }
backups-daily =
    { $count ->
        [0] Les sauvegardes quotidiennes sont désactivées.
        [one] Une sauvegarde est faite chaque jour où Tabiya fonctionne, et la dernière est conservée.
       *[other] Une sauvegarde est faite chaque jour où Tabiya fonctionne, et les { $count } dernières sont conservées.
    }
backups-advice = Télécharges-en une de temps en temps, et garde-la en lieu sûr, ailleurs que sur cet ordinateur. Elle contient les données de tout le monde.
backups-folder = Elles sont dans { $folder }
backups-make = Sauvegarder
backups-upload = Restaurer un fichier
backups-download = Télécharger
backups-restore = Restaurer
backups-delete = Supprimer cette sauvegarde
backups-delete-warning = Elle ne pourra pas être récupérée. Le contenu actuel du site ne change pas.
backups-kind-daily = Quotidienne
backups-kind-manual = Manuelle
backups-kind-uploaded = Depuis un fichier
backups-kind-replaced = Avant une restauration
backups-restore-title = Restaurer cette sauvegarde
backups-contents =
    Elle contient { $users ->
        [one] { $users } joueur
       *[other] { $users } joueurs
    } et { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.
backups-restore-warning = Elle remplace tout le contenu de ce site, et la connexion est coupée un instant pour tout le monde. Tu restes administrateur, avec ton mot de passe actuel.
backups-restore-undo = Le contenu actuel est d’abord sauvegardé : tu pourras changer d’avis.
backups-restored = La sauvegarde a été restaurée.
