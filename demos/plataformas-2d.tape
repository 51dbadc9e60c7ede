# Wins the plataformas-2d template on normal, with no respawn, in 1555 ticks.
0    1 right
35   1 right jump
64   1 none
76   1 right
85   1 right jump
115  1 none
126  1 right
163  1 none
171  1 right jump
208  1 none
226  1 right
232  1 right jump
275  1 none
287  1 right
332  1 none
333  1 right
354  1 none
407  1 right jump
414  1 jump
434  1 none
474  1 right jump
480  1 jump
501  1 none
525  1 left
535  1 right jump
563  1 none
589  1 right
629  1 right jump
673  1 none
684  1 right jump
704  1 jump
711  1 none
773  1 right
793  1 none
806  1 right
819  1 right jump
850  1 none
874  1 right
913  1 up
1007 1 left
1070 1 none
1084 1 left
1119 1 none
1124 1 left
1215 1 left jump
1253 1 none
1264 1 left
1268 1 left jump
1290 1 jump
1295 1 none
1317 1 left
1354 1 left jump
1381 1 none
1410 1 left
1417 1 none
1465 1 left jump
1506 1 none
1521 1 left
