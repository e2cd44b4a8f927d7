### How much luck or a choice was worth, said roughly.

## Within one round. $size picks the sentence. A game played for a low score counts in points. One
## played to win rounds counts how often the thing would decide a round: "one round in three".
## $count is the number in the sentence, and $numeral is that number from amount-numeral.

# A number from 2 upwards, as it is written in running text.
amount-numeral =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $count }
    }
# Follows the reason why a choice is a mistake.
amount-costs =
    { $size ->
        [under-tenth-point] On average that costs less than a tenth of a point.
        [tenth-point] On average that costs about a tenth of a point.
        [quarter-point] On average that costs about a quarter of a point.
        [half-point] On average that costs about half a point.
        [point] On average that costs about a point.
        [points] On average that costs about { $numeral } points.
        [under-one-in-thousand] On average that costs less than one round in { $count }.
        [one-in] On average that costs about one round in { $numeral }.
        [two-in-five] On average that costs about two rounds in five.
        [in-ten] On average that costs about { $numeral } rounds in ten.
        [almost-round] On average that costs almost the whole round.
       *[round] On average that costs the whole round.
    }
# In Review. "It" is a choice that was made.
amount-cost =
    { $size ->
        [under-tenth-point] It cost less than a tenth of a point.
        [tenth-point] It cost about a tenth of a point.
        [quarter-point] It cost about a quarter of a point.
        [half-point] It cost about half a point.
        [point] It cost about a point.
        [points] It cost about { $numeral } points.
        [under-one-in-thousand] It cost less than one round in { $count }.
        [one-in] It cost about one round in { $numeral }.
        [two-in-five] It cost about two rounds in five.
        [in-ten] It cost about { $numeral } rounds in ten.
        [almost-round] It cost almost the whole round.
       *[round] It cost the whole round.
    }
# The tutor queried a mistake, and the player thought again.
amount-tutor-saved =
    { $size ->
        [under-tenth-point] The tutor saved you less than a tenth of a point.
        [tenth-point] The tutor saved you about a tenth of a point.
        [quarter-point] The tutor saved you about a quarter of a point.
        [half-point] The tutor saved you about half a point.
        [point] The tutor saved you about a point.
        [points] The tutor saved you about { $numeral } points.
        [under-one-in-thousand] The tutor saved you less than one round in { $count }.
        [one-in] The tutor saved you about one round in { $numeral }.
        [two-in-five] The tutor saved you about two rounds in five.
        [in-ten] The tutor saved you about { $numeral } rounds in ten.
        [almost-round] The tutor saved you almost the whole round.
       *[round] The tutor saved you the whole round.
    }
# In Review, of one roll: it was lucky. Not a wish.
amount-good-luck =
    { $size ->
        [under-tenth-point] Good luck, worth less than a tenth of a point.
        [tenth-point] Good luck, worth about a tenth of a point.
        [quarter-point] Good luck, worth about a quarter of a point.
        [half-point] Good luck, worth about half a point.
        [point] Good luck, worth about a point.
        [points] Good luck, worth about { $numeral } points.
        [under-one-in-thousand] Good luck, worth less than one round in { $count }.
        [one-in] Good luck, worth about one round in { $numeral }.
        [two-in-five] Good luck, worth about two rounds in five.
        [in-ten] Good luck, worth about { $numeral } rounds in ten.
        [almost-round] Good luck, worth almost the whole round.
       *[round] Good luck, worth the whole round.
    }
# In Review, of one roll.
amount-bad-luck =
    { $size ->
        [under-tenth-point] Bad luck, worth less than a tenth of a point.
        [tenth-point] Bad luck, worth about a tenth of a point.
        [quarter-point] Bad luck, worth about a quarter of a point.
        [half-point] Bad luck, worth about half a point.
        [point] Bad luck, worth about a point.
        [points] Bad luck, worth about { $numeral } points.
        [under-one-in-thousand] Bad luck, worth less than one round in { $count }.
        [one-in] Bad luck, worth about one round in { $numeral }.
        [two-in-five] Bad luck, worth about two rounds in five.
        [in-ten] Bad luck, worth about { $numeral } rounds in ten.
        [almost-round] Bad luck, worth almost the whole round.
       *[round] Bad luck, worth the whole round.
    }

## Over a whole game, at the head of Review: a sentence on the dice, and then one on the choices.
## These count in points, or in rounds won and parts of one. $amount has one decimal place.

amount-dice-favoured =
    { $who ->
        [you]
            { $size ->
                [under-tenth] The dice favoured you by less than a tenth of a round.
                [tenth] The dice favoured you by about a tenth of a round.
                [fifth] The dice favoured you by about a fifth of a round.
                [quarter] The dice favoured you by about a quarter of a round.
                [third] The dice favoured you by about a third of a round.
                [half] The dice favoured you by about half a round.
                [two-thirds] The dice favoured you by about two thirds of a round.
                [three-quarters] The dice favoured you by about three quarters of a round.
                [whole] The dice favoured you by about a whole round.
               *[rounds] The dice favoured you by { $amount } rounds.
            }
       *[other]
            { $size ->
                [under-tenth] The dice favoured { $name } by less than a tenth of a round.
                [tenth] The dice favoured { $name } by about a tenth of a round.
                [fifth] The dice favoured { $name } by about a fifth of a round.
                [quarter] The dice favoured { $name } by about a quarter of a round.
                [third] The dice favoured { $name } by about a third of a round.
                [half] The dice favoured { $name } by about half a round.
                [two-thirds] The dice favoured { $name } by about two thirds of a round.
                [three-quarters] The dice favoured { $name } by about three quarters of a round.
                [whole] The dice favoured { $name } by about a whole round.
               *[rounds] The dice favoured { $name } by { $amount } rounds.
            }
    }
amount-dice-saved =
    { $who ->
        [you]
            { $size ->
                [under-points] The dice saved you under { $amount } points.
               *[points] The dice saved you { $amount } points.
            }
       *[other]
            { $size ->
                [under-points] The dice saved { $name } under { $amount } points.
               *[points] The dice saved { $name } { $amount } points.
            }
    }
amount-dice-cost =
    { $who ->
        [you]
            { $size ->
                [under-points] The dice cost you under { $amount } points.
                [points] The dice cost you { $amount } points.
                [under-tenth] The dice cost you less than a tenth of a round.
                [tenth] The dice cost you about a tenth of a round.
                [fifth] The dice cost you about a fifth of a round.
                [quarter] The dice cost you about a quarter of a round.
                [third] The dice cost you about a third of a round.
                [half] The dice cost you about half a round.
                [two-thirds] The dice cost you about two thirds of a round.
                [three-quarters] The dice cost you about three quarters of a round.
                [whole] The dice cost you about a whole round.
               *[rounds] The dice cost you { $amount } rounds.
            }
       *[other]
            { $size ->
                [under-points] The dice cost { $name } under { $amount } points.
                [points] The dice cost { $name } { $amount } points.
                [under-tenth] The dice cost { $name } less than a tenth of a round.
                [tenth] The dice cost { $name } about a tenth of a round.
                [fifth] The dice cost { $name } about a fifth of a round.
                [quarter] The dice cost { $name } about a quarter of a round.
                [third] The dice cost { $name } about a third of a round.
                [half] The dice cost { $name } about half a round.
                [two-thirds] The dice cost { $name } about two thirds of a round.
                [three-quarters] The dice cost { $name } about three quarters of a round.
                [whole] The dice cost { $name } about a whole round.
               *[rounds] The dice cost { $name } { $amount } rounds.
            }
    }
amount-choices-cost =
    { $who ->
        [you]
            { $size ->
                [under-points] Your choices cost under { $amount } points.
                [points] Your choices cost { $amount } points.
                [under-tenth] Your choices cost less than a tenth of a round.
                [tenth] Your choices cost about a tenth of a round.
                [fifth] Your choices cost about a fifth of a round.
                [quarter] Your choices cost about a quarter of a round.
                [third] Your choices cost about a third of a round.
                [half] Your choices cost about half a round.
                [two-thirds] Your choices cost about two thirds of a round.
                [three-quarters] Your choices cost about three quarters of a round.
                [whole] Your choices cost about a whole round.
               *[rounds] Your choices cost { $amount } rounds.
            }
       *[other]
            { $size ->
                [under-points] { $name }’s choices cost under { $amount } points.
                [points] { $name }’s choices cost { $amount } points.
                [under-tenth] { $name }’s choices cost less than a tenth of a round.
                [tenth] { $name }’s choices cost about a tenth of a round.
                [fifth] { $name }’s choices cost about a fifth of a round.
                [quarter] { $name }’s choices cost about a quarter of a round.
                [third] { $name }’s choices cost about a third of a round.
                [half] { $name }’s choices cost about half a round.
                [two-thirds] { $name }’s choices cost about two thirds of a round.
                [three-quarters] { $name }’s choices cost about three quarters of a round.
                [whole] { $name }’s choices cost about a whole round.
               *[rounds] { $name }’s choices cost { $amount } rounds.
            }
    }
amount-choices-cost-nothing =
    { $who ->
        [you] Your choices cost nothing.
       *[other] { $name }’s choices cost nothing.
    }
# What the other player lost by mistakes.
#   $who is friend, she or he
amount-rivals-choices-cost =
    { $size ->
        [under-tenth] { $name }’s own choices cost less than a tenth of a round.
        [tenth] { $name }’s own choices cost about a tenth of a round.
        [fifth] { $name }’s own choices cost about a fifth of a round.
        [quarter] { $name }’s own choices cost about a quarter of a round.
        [third] { $name }’s own choices cost about a third of a round.
        [half] { $name }’s own choices cost about half a round.
        [two-thirds] { $name }’s own choices cost about two thirds of a round.
        [three-quarters] { $name }’s own choices cost about three quarters of a round.
        [whole] { $name }’s own choices cost about a whole round.
       *[rounds] { $name }’s own choices cost { $amount } rounds.
    }
