marge-offer-sleepy = Les dés vous en veulent. Un sherry, et je lève le pied ?
marge-offer-to-child = Les dés ont été vilains avec vous. Je joue moins bien ?
marge-offer-sharp = Vous jouez trop bien pour qu’on vous ménage. Je joue à fond ?
