"""No Dice, by Joshua DeRoos (2022 edition): points are spent from pools, and nothing is random."""
