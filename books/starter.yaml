# A small book to make your own.
# Build it with:  puzzlebook build book.yaml
# `puzzlebook genres` lists the genres with their sizes, options and techniques.

title: My Puzzle Book
subtitle: Loops, letters and numbers
# author: Your Name

# The same seed gives the same puzzles. Change it for a new set.
seed: 1

page: a4            # a5, letter, or a size such as 6x9in
template: classic   # compact, large-print, worksheet
# hints: true       # three hints for each puzzle, before the solutions
# booklet: true     # also a PDF to print on both sides and fold

sections:
  - genre: linesweeper
    size: 7
    count: 4
    difficulty: beginner..easy   # beginner, easy, medium, hard, expert, or a range

  - genre: algebraic-linesweeper
    words: [HELLO, PUZZLE]       # your own words, spelt by the clues
    difficulty: easy..medium

  - genre: calcudoku
    size: 5
    count: 4
    difficulty: easy..medium
