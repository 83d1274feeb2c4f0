# A few puzzles of our own genres and of the classics, from gentle to hard.

title: The Puzzlebook Sampler
subtitle: Loops, letters and numbers
seed: 2026
hints: true
introduction: >
  Every puzzle in this book has exactly one solution, and none needs a guess. Each kind starts
  gently and grows harder, so try the first of any that is new to you. If you are stuck, the hints
  at the back give away a little at a time.

sections:
  - genre: linesweeper
    size: 8
    count: 8
    difficulty: beginner..hard

  - genre: algebraic-linesweeper
    words: [SNOW, STAR, FROST, SKATE, ICICLE, CANDLE, WINTER, SLEDGE]
    difficulty: beginner..hard

  - genre: calcudoku
    size: 6
    count: 8
    difficulty: beginner..hard

  - genre: sudoku
    count: 4
    difficulty: easy..expert

  - genre: kakuro
    size: 8
    count: 4
    difficulty: beginner..hard

  - genre: hanen
    count: 4
    difficulty: beginner..hard

  - genre: hanen
    title: Perfect Han’en
    perfect: true
    count: 4
    difficulty: easy..expert
