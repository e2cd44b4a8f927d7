### Greetings before the first roll of any game, by the date. They never claim a season or the
### weather, which differ round the world. No other file may claim a month.
### Read ../guide.ftl first.

# On any day of January.
remark-january =
    .line-fbcb4c = They’re all giving things up for January. I’ve given up listening.
    .line-5de4ab = January, and I’m still putting last year on my cheques.

# On any day of February.
remark-february =
    .line-bcee67 = I approve of February. Same pension, fewer days.
    .line-93a6a7 = February’s the lowest score of the twelve. My kind of month.

# On any day of March.
remark-march =
    .line-a0ffb3 = March was year end at the maltings. I still sharpen pencils.
    .line-d454ee = A month that’s also an order. I’ve never cared for March’s tone.

# On any day of April.
remark-april =
    .line-19fb27 = April, and a new tax year. I do feel it, you know.
    .line-5a3157 = Doreen’s had two weddings in April. She gets a rate.

# On any day of May.
remark-may =
    .line-3cbb8e = May, so the morris men are about. Don’t meet their eye.
    .line-8f093f = May’s the only month that asks permission.

# On any day of June.
remark-june =
    .line-226771 = June already. Five months shut, and I hardly saw the dice.
    .line-30286c = They want jam for the June fete. I’ve soaked off the labels.

# On any day of July.
remark-july =
    .line-33f342 = July’s named for a man who said the die was cast. One die, note.
    .line-9e23fd = July’s the regatta. They wait all year, and then for the water.

# On any day of August.
remark-august =
    .line-422ee3 = No whist in August, so you’re getting all my cunning.
    .line-9d9145 = Colin’s gone abroad for August, to look at his telephone there.

# On any day of September.
remark-september =
    .line-c79de0 = September always makes me want a new exercise book.
    .line-0c26a0 = The ninth month. Trust September to be the one left standing.

# On any day of October.
remark-october =
    .line-6b5f9c = October, and the shop has mince pies in. I’ve written to them.
    .line-256e14 = October means eighth, and it’s tenth. I’d have been sacked.

# On any day of November.
remark-november =
    .line-89be1f = Colin’s growing something on his lip for November. We don’t stare.
    .line-26978e = It’s November, so Vi has put the sprouts on for Christmas.

# On any day of December.
remark-december =
    .line-ab0e04 = December. If you stand still in here, Meena puts tinsel on you.
    .line-357939 = December’s the last tile of the year. Let’s see it down nicely.

# On 1 January.
remark-new-year =
    .anyone-adc036 = Happy New Year. Twelve months, all standing.
    .line-5e6445 = New Year’s Day, and I’ve resolved to carry on exactly as I was.

# On 29 February.
remark-leap-day =
    .line-3ddd60 = The twenty-ninth of February. A whole day, and not on the books.

# On a Friday the 13th.
remark-friday-13th =
    .line-a15bf9 = Friday the thirteenth. Two dice only go to twelve, so we’re safe.

# On 31 October.
remark-halloween =
    .anyone-1ff600 = Hallowe’en. A child has just told me my costume’s very good.

# On 25 December.
remark-christmas =
    .line-62be67 = Happy Christmas, dear. I’ve had a paper hat and I’ve dealt with it.
    .line-6f0e5a = Christmas at Vi’s is dry in every sense. Thank heaven you came.
    .anyone-590bd0 = I knitted you something for Christmas, but the dog’s in it.
    .child-845e26 = Happy Christmas! Bosun has eaten my paper hat.

# On 31 December.
remark-years-end =
    .line-b13189 = Last day of the year. Whatever’s left up, we don’t carry it over.
