# Wins hibrido on normal in 2407 ticks, with keys only and no respawn.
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
307 1 up right
339 1 right
380 1 up right
389 1 down left
404 1 left
454 1 up
513 1 right
556 1 right jump
582 1 right
594 1 none
604 1 right
618 1 right jump
644 1 right
657 1 none
676 1 right
687 1 up
742 1 left jump
768 1 left
771 1 none
796 1 left
799 1 left jump
825 1 left
831 1 none
853 1 left
869 1 left jump
895 1 left
905 1 none
922 1 left
926 1 right jump
952 1 right
962 1 none
980 1 right
984 1 right jump
1010 1 right
1028 1 none
1038 1 right
1042 1 right jump
1068 1 right
1081 1 none
1096 1 right
1109 1 right jump
1135 1 right
1143 1 none
1163 1 right
1167 1 right jump
1193 1 right
1211 1 none
1221 1 right
1225 1 left
1243 1 down
1298 1 right
1341 1 down right
1358 1 down right jump
1384 1 down
1405 1 down right
1412 1 down right jump
1435 1 jump
1438 1 none
1470 1 down right
1474 1 up left jump
1495 1 jump
1500 1 none
1522 1 up left
1526 1 down left jump
1549 1 jump
1552 1 none
1584 1 down left
1588 1 up right jump
1609 1 jump
1614 1 none
1636 1 up right
1640 1 up jump
1666 1 up
1677 1 up left
1685 1 none
1698 1 up left
1701 1 up
1718 1 up right jump
1738 1 jump
1744 1 none
1765 1 up
1769 1 none
1798 1 down right
1822 1 none
1926 1 down right jump
1947 1 jump
1952 1 none
1979 1 up right
2001 1 up
2045 1 up left
2046 1 up jump
2072 1 up
2083 1 none
2102 1 up left
2106 1 up
2116 1 none
2131 1 up jump
2157 1 up
2172 1 none
2187 1 up
2199 1 up right
2205 1 right
2209 1 up
2259 1 right
2269 1 none
2275 1 up
2321 1 none
2329 1 up
