# Wins basica on normal in 2030 ticks, with keys only and no respawn.
0 1 left
46 1 up left
89 1 left
90 1 up
111 1 up right
119 1 up
209 1 right
227 1 down right
237 1 down right jump
261 1 right jump
263 1 right
285 1 none
299 1 down right
339 1 down
381 1 down right
390 1 right
419 1 up
470 1 up jump
495 1 jump
496 1 none
522 1 up
526 1 up right jump
552 1 up right
564 1 none
576 1 up right
580 1 up left jump
606 1 up left
624 1 up
628 1 none
630 1 up
633 1 left jump
659 1 left
674 1 none
699 1 down left
704 1 left
749 1 up left
811 1 up
814 1 none
815 1 up
819 1 right
825 1 down right
835 1 down right jump
861 1 down right
884 1 right
890 1 none
907 1 right
911 1 up right
927 1 none
1094 1 up
1124 1 none
1279 1 up jump
1305 1 up
1309 1 none
1332 1 up
1339 1 up jump
1365 1 up
1376 1 none
1393 1 up
1397 1 none
1502 1 up jump
1528 1 up
1542 1 none
1556 1 up
1574 1 none
1724 1 left
1758 1 up left
1759 1 right
1781 1 up right
1791 1 none
1866 1 up
1896 1 up right
1899 1 up jump
1925 1 up right
1935 1 up
1936 1 none
1953 1 up
