# The laboratory's tools and commands. The notation is that of goo/graphics/pen.py.
particle: dot 0 0 4.4
length: -8 0 8 0; -4.4 4 -8.4 0 -4.4 -4; 4.4 4 8.4 0 4.4 -4
target: A 0 0 5.6 5.6 0 360; dot 0 0 1.8; 0 6 0 8.6; 0 -6 0 -8.6; 6 0 8.6 0; -6 0 -8.6 0
match: -7.5 -7 -7.5 7; -3.5 0 7.5 0; 2.5 5 7.5 0 2.5 -5
