remark-rival-welcome =
    .anyone-rvw001 = { $name } hatte diese Würfel schon. Hoffentlich abgewischt.
    .line-rvw002 = { $name } fordert dich! Früher gab es einen Handschuh dazu.
    .line-rvw003 = Ich habe die Punkte von { $name }. Ich sitze darauf.
    .line-rvw004 = { $name } hat gespielt und kann nur warten. Sehr angenehm.
    .anyone-rvw005 = Du gegen { $name }, und ich passe auf.
    .anyone-rvw006 = Dieselben Würfe wie bei { $name }. Was machst du daraus?

remark-rival-beaten =
    .line-rvb001 = { $name } ist geschlagen. Sag es möglichst schonend.
    .line-rvb002 = Sag du es { $name }. Ich habe keine Briefmarke.
    .line-rvb003 = { $total }, und { $name } hatte dieselben Würfel. Oje.
    .anyone-rvb004 = { $name } will bestimmt eine Revanche.
    .line-rvb005 = Nun, { $name } hat es so gewollt.

remark-rival-level =
    .line-rvl001 = Beide { $total }. Du und { $name }, ihr verdient einander.
    .line-rvl002 = Gleichauf mit { $name }. Das klärt erfreulich wenig.
    .line-rvl003 = Zwischen dich und { $name } passt kein Bierdeckel.
    .anyone-rvl004 = Unentschieden gegen { $name }. Da muss wohl Nachschub her.

remark-rival-ahead =
    .anyone-rva001 = Das geht an { $name }. Es gibt noch andere Würfel.
    .line-rva002 = { $name } gewinnt. Fordere zurück, solange es dich wurmt.
    .line-rva003 = Darum hatte { $name } es so eilig mit dem Schicken.
    .anyone-rva004 = Eins für { $name }. Ich habe es ganz klein notiert.
    .line-rva005 = Du wirst es { $name } sagen müssen. Fass dich kurz.
