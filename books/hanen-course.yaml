# Han’en from the first step to the Perfect puzzle. `course` makes a lesson for each main idea.

title: A Course in Han’en
subtitle: From the first step to Perfect
seed: 180
hints: true

sections:
  - genre: hanen
    course: true
    difficulty: beginner..hard
    count: 2

  - title: Perfect Han’en
    genre: hanen
    perfect: true
    difficulty: easy..expert
    count: 8
