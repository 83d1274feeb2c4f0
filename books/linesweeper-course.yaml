# A lesson for each main technique, with a worked example and puzzles that need it.

title: Learn Linesweeper
subtitle: One idea at a time
seed: 12
solutions: worked

sections:
  - { genre: linesweeper, course: true, count: 2 }
