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
526  1 left
537  1 right jump
566  1 none
591  1 right
631  1 right jump
675  1 none
686  1 right jump
706  1 jump
713  1 none
763  1 right
782  1 none
796  1 right
810  1 right jump
841  1 none
865  1 right
904  1 up
998  1 left
1061 1 none
1075 1 left
1110 1 none
1115 1 left
1206 1 none
1220 1 left jump
1258 1 none
1269 1 left
1274 1 left jump
1296 1 jump
1301 1 none
1323 1 left
1360 1 left jump
1395 1 none
1465 1 left jump
1505 1 none
1521 1 left
