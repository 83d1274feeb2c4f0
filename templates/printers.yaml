# What each printer accepts. Lengths are in inches, except type and lines, which are in points.
# The figures come from transcriptions of the printers' help pages, and printers change their
# rules, so order a proof. Pairs are for white paper and for cream.
- name: home
  label: a home printer
  margin: 0.3938 # 10 mm
  inside: [{margin: 0.3938}]
  navigation: true
  bleed: 0.125
  spine: &spine {page: [0.002252, 0.0025], text_from_pages: 80, clearance: 0.0625}
  paperback:
    barcode: &barcode {width: 2, height: 1.2, inset: 0.25}
    text_inset: 0.25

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
  smallest_type: 7
  thinnest_line: 0.75
  lightest_grey: 10
  refuses_metadata: true
  bleed: 0.125
  bleeds_only_outwards: true
  spine: *spine
  paperback:
    pages: {fewest: 24, most: [828, 776]}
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
      - {page: 8.25x6in, most_pages: [800, 750]}
      - {page: 8.25x8.25in, most_pages: [800, 750]}
      - {page: 8.5x8.5in, most_pages: [590, 550]}
      - {page: 8.5x11in, most_pages: [590, 550]}
      - {page: a4, most_pages: [780, 730]}
    custom_trims: [4x6in, 8.5x11.69in]
    barcode: *barcode
    text_inset: 0.25
  hardcover:
    pages: {fewest: 76, most: [550, 550]}
    trims:
      - {page: 5.5x8.5in}
      - {page: 6x9in}
      - {page: 6.14x9.21in}
      - {page: 7x10in}
      - {page: 8.25x11in}
    # 5 mm, 6 mm, 15 mm and 10 mm.
    case: {wider: 0.19685, higher: 0.23622, wrap: 0.59055, hinge: 0.3937, spine: 0.189}
    barcode: {width: 2, height: 1.2, inset: 0.375}
    text_inset: 0.5

- name: lulu
  label: Lulu
  margin: 0.5
  inside:
    - {up_to_pages: 59, margin: 0.5}
    - {up_to_pages: 150, margin: 0.625}
    - {up_to_pages: 400, margin: 1.0}
    - {up_to_pages: 600, margin: 1.125}
    - {margin: 1.25}
  pencil_room: 0.05
  bleed: 0.125
  # 444 pages to the inch.
  spine: {page: [0.00225225, 0.00225225], extra: 0.06, text_from_pages: 81, clearance: 0.125}
  paperback:
    pages: {fewest: 32, most: [800, 800]}
    barcode: {width: 3.625, height: 1.25, inset: 0.5}
    text_inset: 0.5
