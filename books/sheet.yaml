# Six titled Algebraic Linesweepers on one page, with the rules. The answers get a file of their own.

title: Six Words, Six Loops
seed: 6
template: worksheet
solutions: separate

sections:
  - genre: algebraic-linesweeper
    words: [LOOP, KNOT, RING, TWIST, ORBIT, CURL]
    size: 7
    difficulty: easy..hard
    per_page: 6
