"""The compiled engine: the fame of a deck over all its shuffles.

It runs forward over sets of weighted states, and merges equal states after every move.

1. `groups` sorts the cards into groups that the flip cannot tell apart. Most cards have no place
   effect, and share one group.
2. `skeletons` flips groups, one card at a time, by the rules in `placing`. After each card,
   `outlook` finds what can still happen and `forgetting` erases all else. States that differ
   only in cards that are done with share one row, and carry those as `cargo`.
3. `cells` reduces each finished grid to what scoring can see of it.
4. `filling` deals each kind of card into its group's cells, and `settling` scores that kind and
   erases it. In the end only the fame is left.

`sampling` plays random flips by the same rules. `plan` makes the tables, and `run` drives both.
"""
