app-name = Tabiya
save = Enregistrer
delete = Supprimer
done = Terminé
show-more = Voir plus
choose-file = Choisir un fichier
count-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
count-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
players = { $white } – { $black }
go-home = Aller à l’accueil
loading = Chargement
retry = Réessayer
close = Fermer
cancel = Annuler
accept = Accepter
decline = Refuser
previous = Précédent
next = Suivant
page = Page { $number }
qr-code = Le lien en code QR
copy = Copier
copied = Copié.
copy-failed = Ce navigateur a refusé la copie. Sélectionne le texte et copie-le toi-même.
nothing-to-download = Il n’y a aucune partie à télécharger.
unreachable = Impossible de joindre le serveur. Vérifie qu’il est en marche et que ta connexion fonctionne.
reconnecting = Connexion perdue. Reconnexion…
needs-account = Il faut un compte pour jouer sur ce site. Connecte-toi.
unexpected = Quelque chose n’a pas marché. Réessaie.
file-unreadable = Impossible de lire le fichier.
file-read-as = Les lettres ont été lues ainsi : « { $sample } ». Si c’est faux, choisis l’encodage du fichier.
file-encoding = Encodage
encoding-detect = Détecter
encoding-utf-8 = Unicode (UTF-8)
encoding-windows-1252 = Europe de l’Ouest (Windows-1252)
encoding-windows-1250 = Europe centrale (Windows-1250)
encoding-iso-8859-2 = Europe centrale (ISO 8859-2)
encoding-windows-1251 = Cyrillique (Windows-1251)
encoding-koi8-r = Cyrillique (KOI8-R)
encoding-ibm866 = Cyrillique (DOS)
encoding-windows-1253 = Grec (Windows-1253)
encoding-windows-1254 = Turc (Windows-1254)
encoding-windows-1255 = Hébreu (Windows-1255)
encoding-windows-1256 = Arabe (Windows-1256)
encoding-windows-1257 = Balte (Windows-1257)
encoding-windows-1258 = Vietnamien (Windows-1258)
encoding-macintosh = Europe de l’Ouest (Mac)
encoding-gbk = Chinois (GBK)
encoding-big5 = Chinois (Big5)
encoding-shift_jis = Japonais (Shift JIS)
encoding-euc-kr = Coréen (EUC-KR)
color-name =
    { $color ->
        [white] Blancs
       *[black] Noirs
    }
role-name =
    { $role ->
        [pawn] pion
        [knight] cavalier
        [bishop] fou
        [rook] tour
        [queen] dame
       *[king] roi
    }
