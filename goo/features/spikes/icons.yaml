spikes: fill -8 -6 -5.5 3 -3 -6; fill -2.5 -6 0 7 2.5 -6; fill 3 -6 5.5 3 8 -6
