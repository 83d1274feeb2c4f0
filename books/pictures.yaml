# Loops that draw pictures, and boards with a pattern of their own.
# For a picture of your own, name a text file drawn with # and . in `pictures`.

title: Picture Loops
subtitle: Solve the loop, and see what it draws
seed: 12

sections:
  - title: Creatures
    genre: linesweeper
    pictures: [fish, cat, duck, dog]
    difficulty: easy..medium

  - title: Things
    genre: linesweeper
    pictures: [house, boat, rocket, mushroom, crown, castle, bell, trophy]

  - title: Mirror Images
    genre: linesweeper
    size: 9
    symmetry: mirror
    count: 4

  - title: From Nought to Eight
    genre: linesweeper
    size: 10
    all_values: true        # every value from 0 to 8 is a clue
    count: 4
    difficulty: medium..hard
