message:
  heading: Le message secret
  on_loop: Une fois la boucle tracée, suivez-la à partir du point, dans le sens des aiguilles d’une montre, et lisez les petites lettres des cases qu’elle traverse. Les autres sont des leurres.
  in_digits: Une fois la grille remplie, prenez les cases marquées d’un rond gris, dans l’ordre de leurs petits numéros. Le code placé sous la grille change en lettre ce que vous avez inscrit dans chacune.
  collect: Reportez les lettres dans les cases qui portent le numéro de la grille.
  blanks: Chaque grille donne les lettres des cases situées au-dessus de son numéro.
  part: "Lettres : {letters}"
  answer: "{puzzles}, le message secret :"

copies:
  numbered: "Exemplaire {number}"
  key: Corrigé
