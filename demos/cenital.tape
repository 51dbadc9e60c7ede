# Wins the cenital template on normal, with no respawn, in 3118 ticks.
0    1 up
38   1 stick=0.43,-0.90
75   1 stick=0.99,-0.16
147  1 stick=0.90,-0.44 jump
182  1 none
188  1 up
191  1 up jump
224  1 none
232  1 stick=0.10,1.00
243  1 stick=0.99,0.17
253  1 right jump
290  1 none
294  1 stick=-0.95,-0.30
302  1 stick=-0.99,-0.12 jump
336  1 none
343  1 stick=-0.40,-0.92
355  1 down jump
390  1 none
396  1 stick=0.96,-0.29
403  1 stick=0.97,-0.25 jump
431  1 none
444  1 right
447  1 stick=0.99,0.10 jump
474  1 none
488  1 right
550  1 right jump
587  1 none
591  1 stick=0.99,-0.13
635  1 stick=-0.40,0.92
655  1 stick=-0.07,1.00 jump
680  1 none
696  1 left
785  1 none
925  1 up
969  1 stick=1.00,0.04
1058 1 stick=0.09,1.00
1084 1 none
1325 1 stick=-0.09,1.00
1348 1 none
1499 1 up
1517 1 stick=-1.00,0.04
1587 1 stick=-0.30,-0.95
1594 1 down jump
1625 1 none
1635 1 stick=-0.67,-0.74
1645 1 stick=-0.18,-0.98 jump
1677 1 none
1686 1 stick=-0.97,0.26
1690 1 stick=0.86,0.51
1698 1 stick=0.17,0.99 jump
1728 1 none
1739 1 stick=-0.26,0.96
1748 1 stick=-0.17,0.99 jump
1779 1 none
1789 1 left
1887 1 stick=-0.28,-0.96
1895 1 none
1975 1 stick=0.14,-0.99
1993 1 stick=0.97,-0.24
2019 1 stick=0.26,-0.96
2035 1 none
2195 1 up
2210 1 stick=1.00,0.05
2237 1 stick=0.10,-0.99
2289 1 stick=-0.16,0.99
2322 1 stick=-0.12,0.99
2338 1 stick=-1.00,0.10
2363 1 stick=-0.14,-0.99
2399 1 none
2559 1 down
2578 1 stick=-1.00,-0.10
2606 1 stick=-0.17,0.99
2638 1 stick=0.24,-0.97
2648 1 down
2666 1 stick=-1.00,-0.05
2691 1 stick=-0.21,0.98
2709 1 none
2809 1 down
2824 1 stick=-1.00,-0.08
2852 1 stick=0.99,0.12
2880 1 stick=0.09,1.00
2900 1 up
2962 1 stick=-0.98,0.22
2989 1 stick=-0.12,-0.99
3050 1 left
3097 1 stick=-0.76,0.65
