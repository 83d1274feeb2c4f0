# As many puzzles as the paper will take.
extends: classic
margins: {top: 9mm, bottom: 8mm, inside: 14mm, outer: 12mm}
type: {small: 7.5pt, body: 9.5pt, label: 11.5pt, heading: 20pt, title: 40pt}
lines: {heavy: 2pt}
cells: {comfortable: 8mm, largest: 16mm, solution: 3.6mm}
gap: 6mm
running_heads: false
sheet_pages: 4
run_on: true
small_page:
  margins: {top: 11mm, bottom: 11mm, inside: 12mm, outer: 11mm}
  type: {small: 7pt, body: 9pt, label: 10.5pt, heading: 16pt, title: 30pt}
  gap: 5mm
