tales-ask = Écouter un récit
tales-heading = { $title }, { $year }
tales-aloud = Marge se souvient de { $year }. { $title }. { $text }
tales-waiting = Marge a quelque chose à raconter.

tales-title = Les récits de Marge
tales-contents = Sommaire
tales-earlier = Avant
tales-later = Après
tales-place = { $place } sur { $count }
tales-to-come =
    { $count ->
        [one] Il en reste un, après votre prochain match contre elle.
       *[other] Il en reste { $count }, un après chaque match contre elle.
    }
tales-all-told = Voilà toute l’histoire.
tales-rest-wait = C’est tout pour l’instant. Marge garde la suite pour quand vous aurez grandi.
tales-none-yet = Encore aucun récit
tales-invitation = Marge occupe la table du coin depuis 1962, et peu de choses lui ont échappé. Terminez un match contre elle, gagné ou perdu, et elle vous en dira un peu. Chaque récit est gardé ici.
tales-play = Affronter Marge
tales-unread = Impossible de retrouver les récits que vous avez entendus
tales-retry = Réessayer
