# An emblem for each theme, for the map's tabs.
theme-meadow: dot 0 7 2.5; dot 3.8 4.2 2.5; dot 2.4 -0.2 2.5; dot -2.4 -0.2 2.5; dot -3.8 4.2 2.5; 0 -2 0 -8.4; 0 -8 Q 2 -5 6 -5
theme-coast: -8 4 Q -5.4 8 -2.7 4 Q 0 0.6 2.7 4 Q 5.4 8 8 4; -8 -4.6 Q -5.4 -0.6 -2.7 -4.6 Q 0 -8 2.7 -4.6 Q 5.4 -0.6 8 -4.6
theme-foundry: fill -7 -7 -7 -2 -2 1 -2 -2 3 1 3 -7; fill 4.6 -7 4.6 7 7 7 7 -7
theme-drains: fill 0 8.4 Q 2 4 4.6 0.4 C 8.6 -10.6 -8.6 -10.6 -4.6 0.4 Q -2 4 0 8.4
theme-moons: fill 0 7.6 C -10 6 -9 -8 1 -7.4 Q 5 -7 7 -3.4 C -1 -5 -4 2 0 7.6; dot 5 4 1.7
theme-lab: -3.4 8 3.4 8; -2 8 -2 2 -7 -7 7 -7 2 2 2 8
