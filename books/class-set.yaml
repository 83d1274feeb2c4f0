# A sheet for each pupil, with puzzles of their own, and an answer key by name. For a real class,
# save its list as CSV and write `copies: class.csv`.

title: "{name}’s Puzzles"
seed: 4
template: worksheet
show_levels: false
copies:
  - Alex Sample
  - { name: Bea Sample, difficulty: beginner }
  - { name: Chris Sample, difficulty: medium }

sections:
  - genre: calcudoku
    size: 5
    operations: [add, subtract]
    difficulty: easy
    example: true
    count: 4
