# Wins hibrido on normal in 2060 ticks, with keys only and no respawn.
0 1 up
52 1 up jump
78 1 up
88 1 none
110 1 up
114 1 up left
122 1 up left jump
146 1 up jump
148 1 up
159 1 none
176 1 up
180 1 up right jump
206 1 up right
218 1 up
232 1 up left
239 1 up
245 1 up right
251 1 right
253 1 up jump
279 1 up right
294 1 none
302 1 up
318 1 up right
327 1 up
387 1 right
430 1 right jump
456 1 right
468 1 none
478 1 right
492 1 right jump
518 1 right
532 1 none
550 1 right
560 1 up
615 1 left jump
641 1 left
644 1 none
669 1 left
672 1 left jump
698 1 left
704 1 none
726 1 left
742 1 left jump
768 1 left
778 1 none
795 1 left
799 1 right jump
825 1 right
835 1 none
853 1 right
857 1 right jump
883 1 right
901 1 none
911 1 right
915 1 right jump
941 1 right
954 1 none
969 1 right
982 1 none
1012 1 right jump
1038 1 right
1047 1 none
1066 1 right
1069 1 right jump
1095 1 right
1105 1 none
1123 1 left
1140 1 down
1196 1 right
1239 1 down right
1256 1 down right jump
1282 1 down
1303 1 down right
1310 1 down jump
1336 1 down
1340 1 none
1368 1 down
1372 1 up jump
1398 1 up
1401 1 none
1420 1 up
1424 1 up jump
1450 1 up
1460 1 up left
1468 1 none
1482 1 up left
1486 1 up
1502 1 up right jump
1523 1 jump
1528 1 none
1549 1 up
1553 1 down right
1577 1 right
1578 1 none
1662 1 down right jump
1683 1 jump
1688 1 none
1715 1 up right
1736 1 up
1780 1 up left
1781 1 up jump
1807 1 up
1818 1 none
1837 1 up left
1841 1 up
1852 1 up jump
1878 1 up
1892 1 none
1908 1 up
1920 1 up right
1926 1 right
1932 1 up jump
1958 1 up right
1982 1 none
1988 1 up right
1991 1 up
