# Han’en from the first step to the Perfect puzzle. `featuring` makes each lesson need one idea.

title: A Course in Han’en
subtitle: From the first step to Perfect
seed: 180
hints: true

sections:
  - title: First Steps
    genre: hanen
    difficulty: beginner
    count: 4

  - title: What a Line Lacks
    genre: hanen
    difficulty: easy
    count: 4

  - title: One Digit at a Time
    genre: hanen
    difficulty: medium
    count: 4

  - title: Missing Triples
    genre: hanen
    featuring: missing-triples
    count: 4

  - title: Perfect Han’en
    genre: hanen
    perfect: true
    difficulty: easy..expert
    count: 8
