# After the American Council of the Blind: all text 18 pt or more at 1.5 line spacing, with no
# italics and no grey.
extends: classic
margins: {top: 14mm, bottom: 13mm, inside: 18mm, outer: 14mm}
type: {smallest: 18pt, small: 18pt, body: 18pt, label: 24pt, heading: 32pt, title: 50pt}
lines: {thin: 1pt, heavy: 3pt}
cells: {smallest: 10mm, comfortable: 15mm, largest: 28mm, solution: 9mm}
gap: 10mm
line_spacing: 1.5
italics: false
grey_text: false
running_heads: false
small_page:
  margins: {top: 11mm, bottom: 11mm, inside: 13mm, outer: 11mm}
  type: {label: 22pt, heading: 26pt, title: 38pt}
  gap: 7mm
