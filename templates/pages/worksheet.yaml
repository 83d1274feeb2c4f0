# Sheets to hand out: each has a line for name and date, and the rules.
extends: classic
margins: {top: 12mm, bottom: 11mm, inside: 14mm, outer: 14mm}
type: {small: 8pt, body: 10pt, label: 12.5pt, heading: 20pt}
cells: {comfortable: 11mm}
gap: 7mm
running_heads: false
handouts: true
small_page:
  margins: {top: 11mm, bottom: 11mm, inside: 11mm, outer: 11mm}
  type: {small: 7.5pt, body: 9pt, label: 11pt, heading: 16pt}
  gap: 6mm
