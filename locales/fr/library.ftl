library-no-collection = Cette collection n’existe pas.
library-no-import = Cet import n’existe pas. Il a peut-être été annulé.
library-bad-name = Un nom tient sur une ligne de 1 à { $limit } caractères.
library-name-taken = Une autre collection porte déjà ce nom.
library-too-many-collections = Tu as { $limit } collections, c’est le maximum. Ajoute ces parties à l’une d’elles, ou supprimes-en une.
library-too-many-imports = { $limit } fichiers sont déjà en cours d’import. Attends que l’un d’eux soit terminé, ou annule-le.
library-no-room = Ta bibliothèque est limitée à { $limit } Mo, et ce fichier n’y tient pas en entier. Compresse-le avec gzip, supprime une collection, ou demande à la personne qui gère le serveur de l’ajouter pour tout le monde.
library-game-too-large = Avec ses annotations, la partie dépasse { $limit } Ko.
library-guessed-encoding = Le texte a été lu en { $encoding }. Si des noms s’affichent mal, supprime la collection et ajoute de nouveau le fichier en choisissant son encodage.
library-damaged = Les parties de cette collection sont endommagées. Restaure une sauvegarde, ou supprime la collection et ajoute de nouveau ses fichiers.

library-bad-date = « { $text } » n’est pas une date. Commence par l’année, comme dans 2024, 2024-05 ou 2024-05-17.
library-bad-material = Écris les pièces de chaque camp avec les lettres anglaises Q (dame), R (tour), B (fou), N (cavalier) et P (pion), comme dans RP v R. Une étoile remplace un nombre quelconque de pions.
library-bad-result = Un résultat s’écrit 1-0, 0-1 ou 1/2-1/2.
library-color-needs-player = Indique le joueur qui avait cette couleur.
library-no-opening = Aucune ouverture n’a ce nom ou ce code. Essaie un mot de son nom anglais, comme Najdorf, ou un code, comme B90.
library-name-too-common = Ce nom figure dans plus de { $limit } parties. Précise-le.

library-unknown-collection = Aucune collection de référence ne s’appelle « { $name } ». `tabiya library list` en donne la liste.
library-bad-game = partie { $number } : { $reason }
library-added = Ajout à { $name } : { $games } ; déjà connues : { $known } ; { $errors }.
library-move = Coup
library-games = Parties
library-all = Total
