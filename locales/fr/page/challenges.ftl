seal-heading = Ces dés ont été scellés avant le premier coup
seal-real-dice-heading = Ces dés sont les vôtres
seal-name = Sceau
seal-code = Code de boîte
seal-copy-code = Copier le code
seal-real-dice = Cette partie s’est jouée avec de vrais dés : elle n’a ni sceau ni code de boîte.
seal-hidden-code = Le code caché sous ce sceau s’affiche en fin de partie. Il permet de vérifier qu’aucun lancer n’a dépendu d’un coup.
seal-check = Vérifier par une commande
seal-print-windows = Dans PowerShell, ceci affiche le sceau :
seal-print-macos = Dans Terminal, ceci affiche le sceau :
seal-print-linux = Dans un terminal, ceci affiche le sceau :
seal-print-roll = Un lancer est l’empreinte de { $recipe }. Voici le premier :
seal-recipe = code:manche:place:lancer
seal-read-hash = Lisez l’empreinte deux chiffres à la fois, en sautant les paires de { $from } à { $to }. Divisez chacune par 6 et ajoutez 1 au reste : ici { $first }, puis { $second }.

code-field-label = Code de boîte
code-field-empty = Tapez un mot, ou collez un code, un défi ou une réponse.
code-field-code = « { $code } » donne les mêmes dés sur tout ordinateur.
code-field-not-solo = Un défi se joue en Solo. Ici, il ne fournit que ses dés et ses règles. { $rules }.
code-field-as-daily = Il se joue comme boîte du jour.
code-field-against-daily = Il porte sur la boîte du jour : c’est votre propre partie qui lui est comparée.
code-field-coming-daily = Attention : c’est une boîte du jour à venir. Jouée maintenant, elle ne comptera pas le jour venu.
code-field-todays-daily = Attention : c’est la boîte d’aujourd’hui. Elle ne compte que lancée par le bouton Boîte du jour.
challenge-note = Un défi : battre { $total }. { $rules }.
challenge-note-from = { $name } vous défie de battre { $total }. { $rules }.

challenge-without-heading = Jouer sans le défi ?
challenge-without-body = Un défi se joue en Solo : choisissez Solo pour affronter son total de { $total }. Cette partie n’en prendrait que les dés et les règles ({ $rules }).
challenge-without-yes = Jouer sans
challenge-drop-heading = Renoncer au défi ?
challenge-drop-body = Un défi attend son premier lancer sur l’accueil. Si vous y renoncez, vous pourrez le coller de nouveau plus tard.
challenge-drop-yes = Renoncer et jouer
challenge-drop-no = Le garder
abandon-game-heading = Abandonner votre partie ?
abandon-game-body = Vous en avez une en cours, à reprendre depuis l’accueil. Si vous l’abandonnez, ses manches terminées comptent quand même.
abandon-match-heading = Abandonner votre match ?
abandon-match-body = Vous en avez un en cours, à reprendre depuis l’accueil. Si vous l’abandonnez, ses manches terminées comptent quand même. Ce n’est ni une victoire ni une défaite, mais cela met fin à une série de victoires.
abandon-tie-heading = Abandonner votre duel ?
abandon-tie-body = Ses manches terminées comptent quand même, et vous gardez votre place dans la Coupe. Le prochain aura de nouveaux dés.
abandon-yes = Abandonner et jouer
abandon-no = Ne pas abandonner
game-unopened = Impossible d’ouvrir cette partie

sending-copy-challenge = Copier le défi
sending-copy-reply = Copier la réponse
sending-from = signé { $name }
sending-add-name = Ajouter votre nom
sending-change-name = Changer la signature
sending-heading = De la part de qui ?
sending-name = Votre nom
sending-note = Il s’affichera à côté de vos scores. Laissez vide pour ne pas signer.
sending-copy = Copier

replies-heading = { $count } réponses
reply-won = Vous avez gagné
reply-tied = Égalité
reply-lost = Votre adversaire a gagné
reply-scores =
    { $named ->
        [yes] Vous avez fait { $total }, et { $name } { $theirs } avec les mêmes dés.
       *[no] Vous avez fait { $total }, et votre adversaire { $theirs } avec les mêmes dés.
    }
reply-sender-won =
    { $named ->
        [yes] { $sender } a battu { $name }
       *[no] { $sender } a gagné
    }
reply-sender-tied =
    { $named ->
        [yes] Égalité entre { $sender } et { $name }
       *[no] Égalité
    }
reply-sender-lost =
    { $named ->
        [yes] { $name } a battu { $sender }
       *[no] { $sender } a perdu
    }
reply-sender-scores = Cette réponse concerne une partie jouée par { $sender }, et va dans son bilan. Elle annonce { $theirs }, contre { $total } pour { $sender }.
reply-repeat-same = Ce résultat était déjà sur l’ardoise, et ne compte qu’une fois.
reply-repeat-second-go = Cette réponse vient d’un second essai avec ces dés : seul le premier compte.
reply-struck = Cette partie est rayée : elle ne comptera que si vous la rétablissez.
reply-unread = Impossible de vérifier la réponse
reply-own-heading = C’est votre propre réponse
reply-own-body = Envoyez-la à la personne qui a lancé le défi, pour qu’elle la colle.
reply-no-game-heading = Cette réponse concerne une autre partie
reply-no-game-scores =
    { $named ->
        [yes] { $name } a fait { $theirs }, pour un défi à { $total }.
       *[no] La réponse annonce { $theirs }, pour un défi à { $total }.
    }
reply-no-game-body = Vous n’avez aucune partie avec ce total et ces dés. Elle est peut-être à quelqu’un d’autre, sur un autre ordinateur, ou effacée.
