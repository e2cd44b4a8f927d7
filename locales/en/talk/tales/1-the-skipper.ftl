### Marge’s story, part 1 of 4, in her own voice. Read ../guide.ftl first.

# A heading in the list of tales.
tale-chapter-the-skipper = The Skipper

## 1962. Children hear this one too.

tale-title-the-corner-table = The Corner Table
tale-text-the-corner-table =
    I was nineteen, and only came into the Barge Aground to get out of the rain. An old man had this table and this box, and was adding up his score wrong. I said so.

    The whole bar put down its glass. Nobody corrected the Skipper. He looked me over and said if I was so clever I could play him for his seat.

    This is the seat. It stopped raining about eight, I’m told.

## 1962. For grown-ups only.

tale-title-one-small-sherry = One Small Sherry
tale-text-one-small-sherry =
    The Skipper paid his debts. He moved along the bench, and asked what the new owner was drinking. I’d never had a drink. I said sherry, because I’d seen it in a trifle.

    It was like sucking a sideboard. But he sent one over the next night, and the next, and I hadn’t the heart.

    My sister Vi, who is chapel, said I’d be dead in a ditch by Easter.

## 1963. Children hear this one too.

tale-title-the-big-freeze = The Big Freeze
tale-text-the-big-freeze =
    That was the winter the estuary froze. The boatyard laid its men off, and Mrs Gant, the landlady, had one in to do odd jobs for his dinner. Len Cutts, all wrists and sawdust.

    She gave him the stool across from me, which only wanted a lick of glue. He had it out the back for an hour, and it came back with a wobble. Nobody else would sit on it after that, so he felt he’d better.

## 1963. For grown-ups only.

tale-title-loser-walks = Loser Walks
tale-text-loser-walks =
    Len had no money to play for, so he proposed a stake: loser walks the winner home. I lived at the top of Chapel Hill. He lived next door to the pub.

    I have never seen anybody play so badly. He lost forty nights running, and wore through a pair of boots.

    On the forty-first the dice went mad and he won. Eleven yards, it was. We made it last until midnight.

## 1964. For grown-ups only.

tale-title-gardez-la = Gardez-la
tale-text-gardez-la =
    The box isn’t ours, you know. The Skipper took his barge to Dunkirk, and pulled a French soldier out of the water with this buttoned inside his coat. Émile, a fisherman.

    At Ramsgate he pushed it at the Skipper, with a bottle, and said, “Gardez-la.” The schoolmaster said that meant “mind it”.

    So it’s being minded. That’s the green bottle on the shelf, and it’s not to be opened until he comes.

## 1964. Children hear this one too.

tale-title-the-bell = The Bell
tale-text-the-bell =
    The bell is off the Skipper’s barge, the Patience. It’s rung for closing time and for a shut box, and for nothing else. A man once rang it for twins, and was barred.

    I’d shut the box before, but he always happened to be looking out of the window. Then one night I shut it without a single silly move, and he got up, on those knees, and crossed the room.

    I can hear it now.

## 1965. Children hear this one too.

tale-title-mr-toller = Mr Toller
tale-text-mr-toller =
    Our vicar, Mr Toller, was the unluckiest man I ever saw hold dice. He came in every Thursday and played beautifully, and they spat at him. Double one, double one, good night.

    Eleven years, and he had never shut the box. The Skipper asked if he’d tried having a word upstairs.

    Mr Toller said he had, and had been given to understand that there was a queue.

## 1965. Children hear this one too.

tale-title-the-nine = The Nine
tale-text-the-nine =
    Len would never put the nine down. He’d roll a five and a four, and shut the five and the four. I explained. I drew him a diagram. He said it looked so well, standing there.

    One night he’d left it up again and I said, “Leonard, somebody ought to take you in hand.” He said he’d been thinking the same, and would July suit?

    I’d said yes before I noticed it was a question.

## 1966. For grown-ups only.

tale-title-extra-time = Extra Time
tale-text-extra-time =
    We booked the church for three o’clock on the thirtieth of July. Nobody told us about the football.

    The best man had a wire going into his ear. The Germans scored in the first hymn, and my father said a word. Vi was matron of honour and looked like a summons. My friend Doreen caught the bouquet, and has had three husbands out of it.

    At twenty past five the whole village cheered. I’ve always taken it personally.

## 1967. Children hear this one too.

tale-title-the-picture = The Picture
tale-text-the-picture =
    A painter lodged here one summer and couldn’t pay, so Mrs Gant had him do the Patience. She was a hulk on the mud by then, with samphire growing in her. He had to go by what the Skipper told him.

    The Skipper said the topsail was wrong, and the sky was wrong, and no barge ever sat like that.

    Then he changed ends of the bench, so as to face it.

## 1968. For grown-ups only.

tale-title-twenty-pounds = Twenty Pounds
tale-text-twenty-pounds =
    The Skipper went out on the ebb, in February, as he’d always said he would. Mrs Gant put his tankard up on the shelf.

    He left me the box to mind, and twenty pounds behind the bar: one sherry a night for the girl, until it runs out.

    Well, I was a wages clerk. At half a crown a glass it ran out that July. But the sherry kept coming, and Len kept looking at the ceiling, so I let him have his secret.
