"""Skill: how well a player places cards, with the luck of the cards taken out."""
