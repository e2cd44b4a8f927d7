remark-digits-welcome =
    .line-423344 = Sagen, was man sieht? Das hat mir schon Ärger eingebracht.
    .line-c26697 = Nichts addieren? Vierzig Jahre Übung für die Katz.
    .line-408ea6 = Wir lesen die Ziffern ab. Meena, wir brauchen die lange Kreide.
    .line-958cf0 = Eins, zwei und fünf macht 125. Wie in der Autowerkstatt.

remark-my-long-number =
    .line-d03477 = { $score }. Das ist, glaube ich, Doreens Telefonnummer.
    .line-eb9a8b = Ich habe { $score }. Bitte in gebrauchten Scheinen.
    .anyone-8378ed = Lies meine bitte langsam vor. Sie hat eine Handlung.
    .line-9828b0 = { $score }! Das war meine Nummer beim Konsum.
    .line-eed48f = Im Lohnbüro brauchte so eine Zahl zwei Stempel.

remark-your-long-number =
    .anyone-f20015 = { $score }. Ruf mal an, wer da rangeht.
    .anyone-c7ca9c = Das sieht nur wegen der vielen Ziffern nach viel aus.
    .line-022a5f = Sie hinterlassen dir { $score }. Wäre es nur ein Testament.
    .line-9a783e = Hol Luft, bevor du die vorliest, Herzchen.
    .line-5fdf6d = { $score }, na und? Es ist eine Runde, egal wie lang.

remark-forced-welcome =
    .line-6b76f8 = Am Ende ein Würfel, ob man will oder nicht. Das spart Grübeln.
    .line-704d32 = Der zweite Würfel muss also früher heim. Hausregel.

remark-forced-die =
    .line-09e798 = Ein Würfel, auf Anordnung. Wie Rationierung, nur ohne Schlange.
    .anyone-b9823b = Der andere Würfel musste ins Bett. Regel ist Regel.
    .line-b44401 = Keine Wahl, nur ein Würfel. Ich finde das erholsam.
    .line-6df50a = Nur noch einer, und niemand wurde gefragt.
    .line-2b8bc1 = Die Regel sagt ein Würfel, und der tut furchtbar wichtig.

remark-take-back =
    .anyone-eb0a8b = Ich habe nichts gesehen. Ich habe Maschen gezählt.
    .line-24fa0a = Trenn es auf, Herzchen. Mache ich ständig.
    .line-68a3a7 = Den Wurf gab es nie. Bosun kann es beschwören.
    .anyone-bd6e08 = Weggewischt. Darum nehmen wir Kreide.
    .anyone-9a7240 = Sie nuscheln aber auch, diese Würfel.
    .line-95438b = Wenn das nur mit einer Dauerwelle ginge.
