# Three paperbacks from one spec, with no puzzle twice. Raise `volumes` to add the next.

title: The Weekend Collection
author: Sample Author       # your name or imprint
copyright: © 2027 Sample Author. Volume {volume} of the series.
seed: 3
volumes: 3
page: 6x9in
printer: kdp
rules: section
cover:
  style: mosaic
  colour: [teal, burgundy, navy]    # one for each volume
  badge: Volume {volume}
  blurb: Three kinds of puzzle for slow mornings, each with exactly one solution.

sections:
  - { genre: sudoku, difficulty: easy..hard, count: 24 }
  - { genre: calcudoku, size: 5, difficulty: easy..hard, count: 24 }
  - { genre: linesweeper, size: 7, difficulty: easy..hard, count: 24 }
