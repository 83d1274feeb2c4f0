# What each printer accepts. Lengths are in inches, except type and lines, which are in points.
# KDP's figures come from transcriptions of its help pages, and Lulu's margins and bleed from its
# own. Printers change their rules, so order a proof.
- name: home
  label: a home printer
  margin: 0.3938 # 10 mm
  inside: [{margin: 0.3938}]
  navigation: true
  bleed: 0.125
  spine: {white: 0.002252, cream: 0.0025, text_from_pages: 80, clearance: 0.0625}

- name: kdp
  label: KDP
  margin: 0.25
  inside:
    - {up_to_pages: 150, margin: 0.375}
    - {up_to_pages: 300, margin: 0.5}
    - {up_to_pages: 500, margin: 0.625}
    - {up_to_pages: 700, margin: 0.75}
    - {margin: 0.875}
  # Added to the inside margin, because a pencil cannot write in the curve of the binding.
  pencil_room: 0.3
  pages: {fewest: 24, most: 828}
  smallest_type: 7
  thinnest_line: 0.75
  lightest_grey: 10
  trims:
    - {page: 5x8in}
    - {page: 5.06x7.81in}
    - {page: 5.25x8in}
    - {page: 5.5x8.5in}
    - {page: 6x9in}
    - {page: 6.14x9.21in}
    - {page: 6.69x9.61in}
    - {page: 7x10in}
    - {page: 7.44x9.69in}
    - {page: 7.5x9.25in}
    - {page: 8x10in}
    - {page: 8.25x6in}
    - {page: 8.25x8.25in}
    - {page: 8.5x8.5in}
    - {page: 8.5x11in, most_pages: 590}
    - {page: a4, most_pages: 780}
  bleed: 0.125
  spine: {white: 0.002252, cream: 0.0025, text_from_pages: 80, clearance: 0.0625}

- name: lulu
  label: Lulu
  margin: 0.5
  inside:
    - {up_to_pages: 150, margin: 0.7}
    - {margin: 0.8}
  pencil_room: 0.05
  pages: {fewest: 32, most: 800}
  bleed: 0.125
  # 444 pages to the inch.
  spine: {white: 0.00225225, cream: 0.00225225, extra: 0.06, text_from_pages: 81, clearance: 0.0625}
