message:
  heading: El mensaje secreto
  on_loop: Cuando hayas trazado el circuito, síguelo desde el punto en el sentido de las agujas del reloj y lee las letras pequeñas de las casillas por las que pasa. Las demás están para despistar.
  in_digits: Cuando hayas completado la cuadrícula, toma las casillas con un círculo gris en el orden de sus números pequeños. La clave que aparece debajo convierte en una letra lo que hayas escrito en cada una.
  collect: Escribe las letras en los recuadros que llevan el número del pasatiempo.
  blanks: Cada pasatiempo da las letras de los recuadros que están sobre su número.
  part: "Letras: {letters}"
  answer: "{puzzles}, el mensaje secreto:"

copies:
  numbered: "Ejemplar {number}"
  key: Solucionario
