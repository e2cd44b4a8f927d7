### Marge’s story, part 2 of 4, in her own voice. Read ../guide.ftl first.

# A heading in the list of tales.
tale-chapter-the-red-books = The Red Books

## 1969. For grown-ups only.

tale-title-the-lid = The Lid
tale-text-the-lid =
    The box had no lid in those days. That spring Len put by some lovely timber, and started on a cradle.

    In the autumn it turned out we shouldn’t be needing it, then or later. He went down to the shed and I heard sawing, and I didn’t go and look.

    He brought the lid in on a Friday and screwed it on without a word. Feel how it closes. You’d not wake anybody.

## 1970. Children hear this one too.

tale-title-five-hundred-and-twelve = Five Hundred and Twelve
# Keep the figure: there are 512 ways.
tale-text-five-hundred-and-twelve =
    I wasn’t sleeping, that year. One night at the kitchen table it struck me that nine tiles can only stand five hundred and twelve ways, and if you began at the end and worked backwards, you could know the best move for every one.

    Len came down at three and found me doing fractions on the gas bill. He didn’t say come to bed. Next day he brought home a red exercise book, and ruled the columns.

## 1971. Children hear this one too.

tale-title-remainder = Remainder
tale-text-remainder =
    The week the money went decimal, I had to explain it to ninety men at the maltings, one at a time, through a hatch. Each of them thought I’d had the difference.

    On the Friday I balanced to the halfpenny, and found a kitten asleep in the petty cash. She wasn’t in either column.

    Every cat I’ve had since has been called Remainder. It saves altering the bowl.

## 1972. Children hear this one too.

tale-title-the-girl-on-the-step = The Girl on the Step
tale-text-the-girl-on-the-step =
    The Patels came from Uganda that autumn, with fifty pounds and no coats, and took the rooms over the paper shop. Their Meena was nine. She wasn’t allowed in the bar, so she sat on the step, where the warm came out.

    One night I was dithering over an eight, and a voice from the door said, “Not the five and three.”

    I took the box out to the step. Len brought the cardigans.

## 1973. For grown-ups only.

tale-title-to-my-daughter = To My Daughter
tale-text-to-my-daughter =
    Mother had one good thing, and that was the lamp with the cranberry glass. Her will said, “The lamp to my daughter.” She had two.

    My sister Vi had done the nursing. I had done the forms. We each had hold of it, in the front room, in our funeral hats, and I said something about who’d been the favourite.

    Vi let go. I’ve won a good many things, and that’s the only one I carried home feeling sick.

## 1974. For grown-ups only.

tale-title-the-three-day-week = The Three-Day Week
tale-text-the-three-day-week =
    When the electric was rationed I brought Mother’s lamp down here, so that we could see to play. That’s what I told people. Vi had never set foot in a public house and never would, and I knew it.

    The power came back in March. The lamp stayed.

    We lived four doors apart. We had the same milkman. If it came on to rain she’d take my washing in, fold it, and leave it on the wall, and not one word.

## 1977. Children hear this one too.

tale-title-the-brooch = The Brooch
tale-text-the-brooch =
    The Frenchman’s dice had worn so round that one rolled out of the door on Jubilee day and joined the procession. We had to retire them.

    Len put a pin on the back of one, and gave it to me in a fish-paste jar. This is it. I asked where the other had got to, and he said he couldn’t think.

    I did his trousers for the wash every Monday. Left-hand pocket. I always put it back.

## 1978. For grown-ups only.

tale-title-the-brochure = The Brochure
tale-text-the-brochure =
    The January tide came over the quay and through Doreen’s bungalow, and took her second husband’s shed out to sea. He went after it, in a manner of speaking, as far as a barmaid in Harwich.

    I found her sitting on the draining board in her wellingtons, reading something that had floated in. I’d brought a hanky and a speech.

    “Marge,” she said, “what exactly is a conservatory?”

## 1979. Children hear this one too.

tale-title-lent = Lent
tale-text-lent =
    Mr Toller, our unlucky vicar, gave up the box for Lent, and announced it from the pulpit. One wet dinnertime he came in about the flower rota. There was only me here. He just picked up the dice to move them.

    Five throws. Twenty-five years without a shut box, and down they went like lambs.

    I reached for the bell. He shook his head, white as lard, and stood all nine up again, and I gave him my word.

## 1980. Children hear this one too.

tale-title-the-last-page = The Last Page
# Keep the figure: perfect play shuts the box about one time in ten.
tale-text-the-last-page =
    It took ten years and thirty-one red exercise books to work out the whole game: every roll, every score to beat. Len ruled every page. I finished on a Tuesday, while the potatoes were on.

    And what it comes to is this. You can do everything right, and the box will still only shut about one time in ten.

    I read that out to Len. He said he’d have thought that was quite good, for anything.

## 1981. For grown-ups only.

tale-title-the-jam-jar = The Jam Jar
tale-text-the-jam-jar =
    I had a place at university once, for mathematics. Then Dad’s chest got bad, and the maltings wanted a clerk.

    So when Meena from the paper shop got into Cambridge, and started saying the shop couldn’t spare her, I went round with a jam jar. Nine years of ten pences, won off men who’d offered to explain the rules.

    It came to the train fare, the books and a proper coat. I said it was a loan, to make her go.

## 1982. For grown-ups only.

tale-title-one-slip = One Slip
tale-text-one-slip =
    Vi and I still weren’t speaking, but her Colin used to come over the back fence. He’d got one of those BBC computers, and he set it to check my ten years of sums. It took the weekend.

    It found one slip. Book eleven, a one carried where there was nothing to carry. I always dated my pages, so I looked. It was the night I took Mother’s lamp.

    Colin asked if I wanted it put right. I said I didn’t know how.
