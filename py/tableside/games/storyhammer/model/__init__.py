"""StoryHammer's nouns: cards, sheets, Vim, plans, actions and the fight that holds them."""
