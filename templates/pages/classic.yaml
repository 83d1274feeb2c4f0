# A book to keep. Every other template extends this one, so it sets every key.
margins: {top: 15mm, bottom: 14mm, inside: 20mm, outer: 17mm}
type: {smallest: 7pt, small: 8.5pt, body: 11pt, label: 14pt, heading: 26pt, title: 46pt}
lines: {thin: 0.75pt, heavy: 2.25pt}
cells: {smallest: 7mm, comfortable: 10mm, grid: 0, largest: 20mm, solution: 4.5mm}
gap: 9mm
line_spacing: 1.4
shade: 14
italics: true
grey_text: true
running_heads: true
front_matter: true
sheet_pages: 1
handouts: false
run_on: false
rules: true
aids: true
hints: false
small_page:
  margins: {top: 12mm, bottom: 11mm, inside: 16mm, outer: 13mm}
  type: {small: 8pt, body: 10pt, label: 12.5pt, heading: 20pt, title: 34pt}
  cells: {grid: 68mm}
  gap: 7mm
