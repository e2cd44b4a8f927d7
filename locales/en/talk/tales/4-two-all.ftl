### Marge’s story, part 4 of 4, in her own voice. Read ../guide.ftl first.

# A heading in the list of tales.
tale-chapter-two-all = Two All

## 2009. For grown-ups only.

tale-title-two-all = Two All
tale-text-two-all =
    It was a Tuesday in March, two rounds each, and Len to throw. He rolled a five and a four, and for the first time in his life he put down the nine.

    Then he played the rest like an angel, and finished on three. I said, “How long have you been able to do that?” He said, “Marge, I ruled thirty-one books. I liked the walk.”

    I’d just picked up the dice when they rang time. “Leave it,” he said. “It’ll keep.”

## 2009. For grown-ups only.

tale-title-the-small-tankard = The Small Tankard
tale-text-the-small-tankard =
    Len died in the night, and didn’t wake me. He never liked to.

    That’s his on the shelf, the small one. He only drank halves. I saw to it that he had the old die with him, left-hand pocket.

    Our last match was still chalked up: two all, and three to beat. The barman went to wipe it, and I made a noise I didn’t know I had. So he turned the slate over. We’ve been using the back ever since.

## 2009. For grown-ups only.

tale-title-the-letterbox = The Letterbox
tale-text-the-letterbox =
    After the funeral I stopped coming. I stopped most things. People left casseroles.

    Doreen came every day at four, and when I wouldn’t open the door she knelt on the step and told me about her conservatory through the letterbox. The gutters. The blinds. Seven months, with her hip.

    In October she began again on the gutters, and I flung the door open and said, “For pity’s sake, get a man in!” She said, “There you are. Fetch your coat.”

## 2010. For grown-ups only.

tale-title-half-an-inch = Half an Inch
tale-text-half-an-inch =
    It was a year before I could face Len’s shed. Everything was labelled, in tobacco tins. Screws, brass. Screws, other.

    The last tin had a little round of beech in it, half an inch thick, sawn off clean. I couldn’t think what it was. Then I turned it over, and he’d pencilled, “Stool, Jan. 1963. Worked.”

    The best joiner on this river. Forty-six years I told people he couldn’t cure a wobble. It’s in my handbag, and no, it’s not going back on.

## 2012. For grown-ups only.

tale-title-the-loan = The Loan
tale-text-the-loan =
    The brewery put the Barge up for sale, for flats. On the last night I sat here with the box in a shopping bag.

    In came a woman in a beautiful coat, an actuary, down from London. She stopped on the step a moment, as if she might not be allowed. It was Meena from the paper shop. She put an empty jam jar on this table, and the deeds beside it.

    “Thirty-one years, compound,” she said. “Check it if you like.”

## 2013. For grown-ups only.

tale-title-the-sherry-book = The Sherry Book
tale-text-the-sherry-book =
    The Skipper’s money for my nightly sherry ran out in 1968, and I’d always known that Len took it over. Only Len had been gone four years, and it was still coming. So I made Meena show me the book.

    Paid quarterly, at the back door, in a chapel envelope. Vi. Right through the fourteen years we didn’t speak.

    I went straight round. She said, “It kept you indoors, and out of ditches. Wipe your feet.”

## 2015. For grown-ups only.

tale-title-emile = Émile
tale-text-emile =
    A Frenchwoman came in out of the rain, asking after a barge. Émile’s granddaughter. He’d got home, and had six children, and told them all about his box.

    I said we’d been minding it since Dunkirk, as he asked, and I pushed it across. It nearly killed me. She said, “But madame, gardez-la. It is also ‘keep it’. It was a present.”

    Seventy-five years! We opened his bottle. It was filthy, and we finished it.

## 2020. For grown-ups only.

tale-title-by-telephone = By Telephone
tale-text-by-telephone =
    When they shut the pubs, Meena left the box on my doorstep. I’d nobody to play. Then Vi rang, who holds that dice are the devil’s teeth, and said she’d found two in the Ludo, and how did it go?

    Six o’clock every night, her with nine playing cards on a tray. I couldn’t see her throws. She could have told me anything.

    “Double one,” she’d say. “Again.” Fifteen weeks, and she never gave herself so much as a pip.

## 2021. For grown-ups only.

tale-title-three-to-beat = Three to Beat
tale-text-three-to-beat =
    The night we opened again I stayed behind, and had Meena turn the slate round. Len’s last match. Two all, three to beat.

    Twelve years I’d not thrown that hand. Loser walks the winner home, you see, and I couldn’t think how either of us would manage it.

    I played it properly; he’d have known. I got down to the one and the two, and rolled a six.

    Three each. A tie counts for nobody, dear. So we’re still playing.

## 2023. For grown-ups only.

tale-title-minding-it = Minding It
tale-text-minding-it =
    I turned eighty, and Meena asked who the box should go to. I said I’d know. It would be somebody who kept coming back, win or lose, and let an old woman go on.

    I’ve never told anyone the whole of it before. That’s Len’s stool you’re on, and it suits you.

    I’m not going anywhere, mind. But I’ll say what the Frenchman said, and you may take it either way. Gardez-la.

    Now. Your throw.
