billing-title-skipper = Der Skipper
billing-introduction-skipper = Kapitän der Patience, so wie ich ihn 1962 zum ersten Mal sah. Sitz gerade.
billing-play-skipper = Gegen den Skipper
billing-rule-skipper = Es wird immer mit zwei Würfeln gewürfelt. Der Skipper fuhr nie mit halber Mannschaft.
billing-tip-skipper = Bei Würfen ab 9 wirft der Skipper seine 1 über Bord, wenn er kann. Behalte deine.
billing-harder-tip-skipper = Jetzt braucht es eine 11 oder 12, aber der Skipper wirft seine 1 noch immer über Bord.

voice-skipper-greeting =
    .anyone-skip01 = Zwei Würfel, bei jedem Wetter. Hinsetzen.
    .anyone-skip02 = Neu an Bord, was? Werden sehen.
    .anyone-skip03 = Wasser läuft auf. Denn man los.
    .anyone-skip04 = Die Deern schreibt an. Ich rechne ja angeblich falsch.
    .anyone-skip05 = Stiefel abtreten, und dann Leinen los.

voice-skipper-resuming =
    .anyone-skip06 = Dachte schon, du wärst über Bord.
    .anyone-skip07 = Wieder an Deck? Weitermachen.

voice-skipper-both-shut =
    .anyone-skip08 = Beide im Hafen. Seltene Tide.
    .anyone-skip09 = Zwei Boxen zu. Zweimal steh ich nicht auf, mit den Knien.

voice-skipper-you-shut =
    .anyone-skip10 = Zu. Hm. Und ich hab auch noch hingesehen.
    .anyone-skip11 = Alle Luken dicht. Gute Seemannschaft.

voice-skipper-they-shut =
    .anyone-skip12 = Alles verstaut. So geht das.
    .anyone-skip13 = Zu, und kein Kratzer im Lack.

voice-skipper-flaw-cost =
    .anyone-skip14 = Die Eins über Bord geworfen. Schlechte Seemannschaft.
    .anyone-skip15 = Ballast weg, sagte mein Vater. Ist zweimal gesunken.
    .anyone-skip16 = Das Beiboot fehlt erst, wenn man an Land will.
    .anyone-skip17 = Eins über Bord, und dafür bezahlt.

voice-skipper-flaw-paid =
    .anyone-skip18 = Ballast weg, und sie lief besser.
    .anyone-skip19 = Eins über Bord und nie vermisst. Rechne das mal nach, Deern.

voice-skipper-they-lower =
    .anyone-skip20 = Da hatte ich den besseren Wind.
    .anyone-skip21 = Meine. Alter Kahn, kennt aber den Fluss.
    .anyone-skip22 = Hast den langen Weg um die Tonne genommen.

voice-skipper-you-lower =
    .anyone-skip23 = Der Schlag ging an dich.
    .anyone-skip24 = Deine. Lass es dir nicht in die Mütze steigen.
    .anyone-skip25 = Hm. Wer hat dir das Steuern beigebracht?

voice-skipper-level =
    .anyone-skip26 = Gleiches Wasser, gleicher Schlick.
    .anyone-skip27 = Längsseits, diesmal.
    .anyone-skip28 = Keine Planke zwischen uns.
    .anyone-skip29 = Gleich. Wind dreht auf Ost, sagt mein Knie.
    .anyone-skip30 = Zwei Boote an einem Poller.
    .anyone-skip31 = Gleich, sag ich. Die Deern ausnahmsweise auch.

voice-skipper-beaten =
    .anyone-skip32 = Ehrlich geschlagen. Dich würd ich anheuern.
    .anyone-skip33 = Du taugst was. Sag ich nicht oft.
    .anyone-skip34 = Fahr zu, und Vorsicht im Flachen.

voice-skipper-drawn =
    .anyone-skip35 = Gleichauf. Segel weicht aus, dies eine Mal. Fahr zu.
    .anyone-skip36 = Gleichstand reicht, heißt es. Gute Fahrt.

voice-skipper-winning =
    .anyone-skip37 = Aufgelaufen? Kommt wieder ’ne Flut.
    .anyone-skip38 = Meins. Schöpf aus und komm noch mal.
    .anyone-skip39 = Keine Schande. Hab hier auf jeder Sandbank gesessen.
