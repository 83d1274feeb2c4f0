# A gift to fold and staple. Put in your own names, and print book.booklet.pdf on both sides of
# A4, flipped on the short edge.

title: Happy Birthday, Maria
subtitle: Puzzles made for you alone
dedication: With love from all of us
seed: 40
page: a5
booklet: true

sections:
  - title: The Family
    genre: algebraic-linesweeper
    words: [Maria, Tom, Zoë, Oma, Daniel, Sophie]
    difficulty: beginner..medium

  - title: The Party
    genre: algebraic-linesweeper
    words: [Cake, Candles, Happy Birthday]

  - title: One More Thing
    genre: algebraic-linesweeper
    words: [Love]
    pictures: [heart]
