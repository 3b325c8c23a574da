class-for-teachers = Cette page est réservée aux professeurs. L’administrateur du site peut te donner ce rôle.
class-new = Nouvelle classe
class-new-intro = Seuls la classe et ses professeurs peuvent voir ses élèves.
class-name = Nom de la classe
class-name-example = CM2 B
class-create = Créer la classe
class-archive = Archives
class-is-archived = Archivée
class-attendance = Présents : { $present } sur { $pupils }
class-taught-by = Avec { $names }
class-sections = Rubriques de la page de la classe
class-pupils = Élèves
class-classmates = Camarades
class-settings = Réglages
class-private = Seuls ta classe et tes professeurs peuvent te voir et voir tes parties.
class-present = En ligne
class-tournament = Lancer un tournoi
class-tournament-intro = Les élèves présents sont inscrits d’office. Seule la classe peut le voir et y participer.
class-more-about = En savoir plus sur { $name }
class-add-pupils = Ajouter des élèves
class-add-intro = Colle leurs noms, ou dépose ici le fichier CSV du tableur.
class-list = Liste des noms
class-list-example = Un nom par ligne
class-read-list = Vérifier la liste
class-names-read = Décoche ce qui n’est pas un nom d’élève
class-line-remark = Ligne { $line } : { $text }
class-line-left-out = La ligne { $line } est laissée de côté. { $text }
class-add-these =
    { $count ->
        [one] Ajouter { $count } élève
       *[other] Ajouter { $count } élèves
    }
class-change-list = Modifier la liste
class-print-cards = Imprimer les cartes
class-cards-waiting =
    { $count ->
        [one] { $count } nouvelle carte peut être imprimée tant que cet onglet reste ouvert.
       *[other] { $count } nouvelles cartes peuvent être imprimées tant que cet onglet reste ouvert.
    }
class-new-card = Nouvelle carte
class-new-card-text = L’ancienne carte ne marche plus. L’élève peut scanner celle-ci sur ton écran.
class-new-cards = Refaire toutes les cartes
class-new-cards-warning = Les anciennes cartes ne marcheront plus, et tous les élèves seront déconnectés.
class-real-name = Vrai nom
class-export-pupil = Télécharger ses données
class-delete-pupil = Supprimer l’élève
class-delete-pupil-warning = { $name } perdra pour de bon son compte, son nom, ses cotes, ses messages et son travail. Ses adversaires garderont leurs parties, sans son nom.
class-move = Changer de classe
class-move-text = Les élèves gardent leurs cartes, leurs parties et leurs progrès. Ensuite, seule la nouvelle classe les voit.
class-move-to = Nouvelle classe
class-move-nowhere = Tu n’as pas d’autre classe. Crées-en une, ou demande à un collègue de t’ajouter à la sienne.
class-all = Tout cocher
class-this = Cette classe
class-chat = Tchat
class-chat-hint = Les élèves peuvent écrire à leur adversaire pendant une partie.
class-language = Langue des élèves
class-no-language = Celle de chaque navigateur
class-move-up-text = À la rentrée, la classe change de nom et garde ses cartes et ses parties.
class-move-up = Passer à l’année suivante
class-rename = Renommer
class-archive-text = Quand la classe a fini ses cours, archive-la.
class-do-archive = Archiver la classe
class-archive-warning = Les élèves ne pourront plus se connecter, et leurs parties en cours seront abandonnées. Tout le reste est conservé, et tu pourras rétablir la classe.
class-archived-text = La classe est archivée : ses élèves ne peuvent pas se connecter.
class-bring-back = Rétablir
class-delete = Supprimer la classe
class-delete-warning =
    { $count ->
        [0] La classe sera supprimée pour de bon.
        [one] La classe, son élève et tout son travail seront supprimés pour de bon.
       *[other] La classe, ses { $count } élèves et tout leur travail seront supprimés pour de bon.
    }
class-teachers = Professeurs
class-teachers-intro = Chacun voit les vrais noms des élèves et a les mêmes droits que toi.
class-colleague = Compte d’un collègue
class-add-teacher = Ajouter ce professeur
class-remove-teacher = Retirer
class-remove-teacher-warning = { $name } ne verra plus cette classe.
card-title = Cartes de connexion
card-intro = Imprime-les avant de fermer cet onglet, puis découpe-les.
card-print = Imprimer
card-back = Retour à la classe
card-forget = Ranger les cartes
card-forget-warning = Elles marcheront toujours, mais ne pourront plus être affichées ni imprimées.
card-none = Aucune carte en attente. Une carte ne s’affiche qu’à sa création : si un élève a perdu la sienne, donne-lui-en une nouvelle.
card-qr = Code QR pour { $name }
card-how = Scanne ceci, ou tape le code sur { $address }
card-open-room = L’adresse écrite sur ces cartes ne marche que sur cet ordinateur. Ouvre Tabiya à la salle dans { $link }, puis reviens les imprimer.
card-local-only = L’adresse écrite sur ces cartes ne marche que sur cet ordinateur. Avant d’imprimer, demande à l’administrateur d’ouvrir Tabiya à la salle.
card-sign-in = Connecte-toi avec ta carte
card-sign-in-intro = Tape le code de ta carte, ou scanne-la avec l’appareil photo.
card-code = Code
card-no-card = Utiliser un nom et un mot de passe
card-have-card = J’ai une carte de mon professeur
