"""The compiled engine: the fame of a deck over all its shuffles.

It runs forward over sets of weighted states, and merges equal states after every move.

1. `plan` sorts the cards into groups that the flip cannot tell apart. Most cards have no place
   effect, and share one group.
2. `skeletons` flips groups, one card at a time, by the rules in `placing`. After each card,
   `forgetting` erases what no card still to come can ask about.
3. `cells` reduces each finished grid to what scoring can see of it.
4. `filling` deals each kind of card into its group's cells, and `settling` scores that kind and
   erases it. In the end only the fame is left.

`sampling` plays random flips by the same rules, and `run` drives both.
"""
