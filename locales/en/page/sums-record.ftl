### The Sums tab of Statistics: how a child’s own arithmetic is going, for a parent to read.
### A sum is right at the first go, right at the second, or “counted out”: the app counts it through.

## The kinds of sum.

sums-record-two-dice = Making { $first } + { $second }
sums-record-one-die = Making { $face } from one die
sums-record-stuck = Seeing that there is no move
sums-record-score-2 = Adding up two tiles
sums-record-score-3 = Adding up three tiles
sums-record-score-4 = Adding up four tiles or more

## How it opens.

sums-record-overall =
    { $ease ->
        [easy] Most sums come easily.
        [coming] The sums are coming along.
        [hard] These sums still take some working out.
       *[too-few] It is too soon to say which sums come easily.
    }
sums-record-tally =
    { $sums ->
        [one] Of { $sums } sum: { $first } right first time, { $second } at the second go, and { $counted } counted out.
       *[other] Of { $sums } sums: { $first } right first time, { $second } at the second go, and { $counted } counted out.
    }
# “They” are the sums. $earlier and $later are percentages.
sums-record-trend =
    { $trend ->
        [better] They are getting easier: { $later } right first time lately, up from { $earlier }.
        [worse] They have been harder lately: { $later } right first time, down from { $earlier }.
       *[steady] There is no clear change from the earlier days to the later.
    }

## Three lists of sums.

sums-record-list-easy = These come easily
sums-record-list-coming = Coming along
sums-record-list-hard = Worth practising
sums-record-right = { $right } of { $asked } right first time

## The table.

sums-record-every = Every sum
sums-record-column-sum = Sum
sums-record-column-first = First go
sums-record-column-second = Second go
sums-record-column-counted = Counted out
# A percentage.
sums-record-column-share = Right first time
# It quotes sums-record-two-dice. “Sorted” is put in one of the three lists.
sums-record-note = “Making 3 + 4” is adding up those dice, and finding tiles that make the same. A sum is sorted once it has come up three times.

## With none to show.

sums-record-none-heading = No sums in this period
sums-record-none-body = The others are still here.
# A button, which sets the period to All time.
sums-record-show-all = Show all time
