pictures:
  arrow: Pfeil
  bell: Glocke
  boat: Boot
  castle: Burg
  cat: Katze
  crown: Krone
  dog: Hund
  duck: Ente
  fish: Fisch
  heart: Herz
  house: Haus
  moon: Mond
  mushroom: Pilz
  rocket: Rakete
  star: Stern
  tree: Baum
  trophy: Pokal
