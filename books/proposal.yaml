# A question that only the solved puzzles ask. Put in your own message, and keep the solutions.

title: Four Puzzles for You
dedication: Solve them in order, and I will be waiting.
seed: 214
page: a5
solutions: separate
page_references: false

sections:
  - title: One Question
    genre: linesweeper
    difficulty: beginner..medium
    count: 4
    message: Will you marry me?
