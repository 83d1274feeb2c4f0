# A seasonal pack: words from a built-in list, and loops that draw winter pictures.

title: Winter Loops
subtitle: Puzzles for long evenings
seed: 1221
hints: true

sections:
  - title: First Frost
    genre: algebraic-linesweeper
    words: [ICE, SNOW, SKATE, FROST]
    spelling: straight      # the word stands in the grid, shaded
    size: 7
    difficulty: beginner..easy

  - title: Deep Winter
    genre: algebraic-linesweeper
    words_from: winter      # a built-in list, or your own text file
    count: 8
    difficulty: medium..hard

  - title: Hidden Greetings
    genre: algebraic-linesweeper
    words: [STAY WARM, LET IT SNOW]
    spelling: reading       # the clues spell it from left to right and top to bottom

  - title: Ornaments
    genre: algebraic-linesweeper
    words: [FIR, STAR]
    pictures: [tree, star]  # the solved loop draws the word
