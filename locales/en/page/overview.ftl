### The Overview tab of Statistics.

## The sentence that opens it, and the smaller one under that.

overview-trend-too-few = It is too early to say whether you are improving.
# $rounds is always more than one.
overview-trend-needs = That takes at least { $rounds } rounds, over several days.
overview-trend-better = You are improving.
# Higher scores are worse.
overview-trend-worse = Your scores have crept up.
overview-trend-steady = You are holding steady.
# $earlier and $later are average scores.
overview-trend-detail =
    { $isSteady ->
        [yes] You averaged { $earlier } in the earlier half of these rounds, and { $later } in the later, which luck alone could do.
       *[no] You averaged { $earlier } in the earlier half of these rounds, and { $later } in the later. Lower is better.
    }
overview-period-too-few = There is too little play to compare this period with the one before.
# $rounds is always more than one.
overview-period-needs = That takes at least { $rounds } rounds in each.
overview-period-better = You improved over this period.
overview-period-worse = Your scores crept up over this period.
overview-period-steady = You held steady over this period.
overview-boxes-in-rounds =
    { $boxes ->
        [0]
            { $rounds ->
                [one] You shut no box in { $rounds } round.
               *[other] You shut no box in { $rounds } rounds.
            }
        [one]
            { $rounds ->
                [one] You shut the box once in { $rounds } round.
               *[other] You shut the box once in { $rounds } rounds.
            }
       *[other] You shut the box { $boxes } times in { $rounds } rounds.
    }
# To a child.
overview-child-rounds =
    { $rounds ->
        [one] You have played one round.
       *[other] You have played { $rounds } rounds.
    }
# To a child.
overview-child-boxes =
    { $boxes ->
        [one] You have shut the box once.
       *[other] You have shut the box { $boxes } times.
    }
# A button, with which a child asks to be set against perfect play.
overview-compare = How well do I play?

## Cards. Each has a name (keep it short: six fit across), then a large figure, then small notes.
## A note in lower case reads on from the figure: “11.52”, “a round”.

overview-average = Average score
overview-average-note = a round
overview-average-note-perfect = a round; perfect play averages { $perfect }
overview-boxes = Boxes shut
# $share is a percentage, and so is $perfect below.
overview-boxes-note = { $share } of rounds
overview-boxes-note-perfect = { $share } of rounds; perfect play shuts { $perfect }
overview-best = Best Solo total
# $day is a date. Unaided is without hints.
overview-best-note = on { $day }, unaided
# Under a dash, in place of a figure.
overview-best-none = needs a finished, unaided game on random dice
overview-rounds = Rounds played
#   $rounds is the figure above.
overview-rounds-note = boxes that you played to the end
overview-games = Games played
# Counts of games. Each that applies has a line: “finished”, “3 abandoned”, “1 under way”.
#   $games is the figure above.
overview-games-finished = finished
overview-games-abandoned = { $games } abandoned
overview-games-open = { $games } under way
overview-days = Days in a row
# The figure is the run of days that is going on, and $longest is the longest ever.
overview-days-note =
    { $longest ->
        [one] with a round played; { $longest } day at best
       *[other] with a round played; { $longest } days at best
    }
overview-days-note-period = at best in this period, with a round played
# $name is an opponent in a mood, such as Steady Marge.
overview-matches = Against { $name }
# Under a figure such as 5–1.
overview-matches-note =
    { $abandoned ->
        [0] matches won–lost
       *[other] matches won–lost, { $abandoned } abandoned
    }
overview-matches-rounds = Rounds { $won }–{ $lost }, { $tied } tied
overview-matches-streak = Wins in a row: { $current } now, { $longest } at best
overview-matches-streak-period = Wins in a row: { $longest } at best
overview-dailies = Daily boxes
# The large figure: on $atPar of $days days the player did as well as Marge (par), or better.
overview-dailies-figure = { $atPar } of { $days }
#   $atPar is as in the figure above.
overview-dailies-note =
    { $days ->
        [one] day at par or better
       *[other] days at par or better
    }
# Both are numbers of days. Marge plays perfectly, so only luck can beat her.
overview-dailies-split = { $tied } level with Marge, { $won } under par by luck
# “She” is Marge.
overview-dailies-averages = You average { $own }, and she { $hers } on the same dice

## Rivals: friends elsewhere, who have sent a challenge or a reply. A rival’s gender is not known.

rivals-heading = Rivals
rivals-column-rival = Rival
rivals-column-leader = Who leads
# This and the next three head narrow columns, which count games.
rivals-column-games = Games
rivals-column-won = Won
rivals-column-lost = Lost
rivals-column-tied = Tied
# Neither leads.
rivals-level = All square
rivals-you-lead = You lead
rivals-rival-leads = { $name } leads
# Only spoken: a cell of the table.
rivals-cell =
    { $result ->
        [won] { $games } won against { $name }
        [lost] { $games } lost to { $name }
        [tied] { $games } tied with { $name }
       *[played] { $games } played against { $name }
    }
rivals-note = From challenges and replies with a name on them. Only the first go at the same dice counts.
