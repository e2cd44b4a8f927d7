### Marge’s story, part 3 of 4, in her own voice. Read ../guide.ftl first.

# A heading in the list of tales.
tale-chapter-wind-and-weather = Wind and Weather

## 1986. For grown-ups only.

tale-title-the-gown = The Gown
tale-text-the-gown =
    I did the Open University in the end. The lectures were on television at six in the morning, given by men in terrible shirts. Six years of that, and they let me hire a gown.

    You were allowed two guests. I posted the spare ticket through my sister’s door, with no note, and Len sat beside an empty chair.

    He told me afterwards there’d been a hat at the very back, behind a pillar. It left before the tea.

## 1987. For grown-ups only.

tale-title-the-great-storm = The Great Storm
tale-text-the-great-storm =
    The night of the hurricane, every light in the Hythe went out, and half the village sheltered in here. I lit Mother’s lamp and stood it in the window.

    At five the door opened, and it was Vi, in a public house, in her nightdress. Her roof was in the churchyard. She’d walked towards the only thing she could see.

    Fourteen years we hadn’t spoken. She said, “That wick wants trimming.” I said, “You’d better do it. It’s your lamp.”

## 1989. For grown-ups only.

tale-title-the-newer-box = The Newer Box
tale-text-the-newer-box =
    When Mrs Gant retired, the brewery sent us a Gary. He put in a carpet and a basket for the chicken. Then he took this box away, and gave me a plastic one that played a tune.

    I made no fuss. I only offered to look over his books, as a kindness, and mentioned on the Wednesday that I’d got as far as the crisps.

    It was back by opening time. He’d polished it.

## 1991. For grown-ups only.

tale-title-against-the-rules = Against the Rules
tale-text-against-the-rules =
    We buried Mr Toller, our old vicar, and came back here to put his tankard on the shelf. The bishop spoke of a man who never once shut the box, and bore it so patiently.

    I’d given my word, about a certain day in Lent, and I didn’t say a thing.

    I just got up and rang the bell. It’s only ever rung for two reasons, and it wasn’t closing time. They worked it out a table at a time.

## 1993. Children hear this one too.

tale-title-bosun = Bosun
tale-text-bosun =
    The pub dog is always called Bosun. The third one swallowed a die in the final of the Estuary Cup, with me wanting a four.

    The rules said a throw stands wherever it comes to rest. The other side wouldn’t budge and nor would I, so both captains followed him along the sea wall for two days, with a stick.

    It was a four. We have a different pair now, before you ask.

## 1996. For grown-ups only.

tale-title-the-conservatory = The Conservatory
tale-text-the-conservatory =
    Eighteen years Doreen talked about that conservatory, and she married a glazier to get it. We were all asked to the opening. It faces the sewage works. It was ninety-four degrees, the candles lay down, and a pigeon knocked itself out during the toast.

    I had several remarks ready. Then I saw her in her wicker chair, scarlet, with her shoes off, looking up at all that sky.

    I said it was very nice. It is, blast it.

## 2003. Children hear this one too.

tale-title-the-clock = The Clock
tale-text-the-clock =
    The maltings shut, and was made into flats for people who like a beam. They gave me a clock. Len had finished at the boatyard, and I did wonder what we’d find to say all day.

    We walked the sea wall. He’d tell me what the geese were thinking. At six we came down here, he left his nine up, I beat him, and he walked me home.

    Nothing happened for six years. I wanted you to hear about it.
