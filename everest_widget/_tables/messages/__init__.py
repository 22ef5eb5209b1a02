"""Everything that travels between Python and the browser, written once.

`scripts/generate.py` turns these types into `js/src/messages.ts`, and commands are checked against
them when they arrive. Dice are given by their faces; a "place" is a die's index in the roll.
"""
