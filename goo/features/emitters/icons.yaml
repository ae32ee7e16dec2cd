sparks: dot -5 -5 2.4; dot 4 -3 1.8; dot -1 1 2; dot 5.5 5 1.3; dot -4.5 6 1.2
