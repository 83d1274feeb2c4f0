# A whole paperback for Amazon KDP: the interior, and the cover as book.cover.pdf.
# For a series, add `volumes: 3`.

title: The Calcudoku Collection
subtitle: Arithmetic logic, without a single guess
author: Puzzlebook Press    # your name or imprint
copyright: © 2026 Puzzlebook Press. All rights reserved.
introduction: >
  Every puzzle here has exactly one solution, and none needs a guess. The levels are earned: an
  easy puzzle yields to easy reasoning, and a hard one does not. If you are stuck, the hints at
  the back give away a little at a time.
seed: 1
page: 6x9in
printer: kdp
hints: true
cover:
  paper: white
  blurb: >
    Fill the grid, mind the cages, and never guess. These 144 puzzles rise from a gentle
    6×6 to a formidable 9×9, with three hints and a full solution for every one.

sections:
  - title: Six by Six
    genre: calcudoku
    size: 6
    difficulty: easy..hard
    count: 48

  - title: Seven by Seven
    genre: calcudoku
    size: 7
    difficulty: easy..expert
    count: 40

  - title: Nine by Nine
    genre: calcudoku
    size: 9
    difficulty: easy..expert
    count: 56
