# Wins Talos alone, with seed 1 on normal. Written by tools/talos_tape.py.
0 1 action2
330 1 jump action2
492 1 left down jump action2
498 1 left down action2
516 1 left up action2
552 1 left down action2
912 1 left down jump action2
1014 1 right up jump action2
1068 1 right up action2
1146 1 left down action2
1206 1 right down action2
1956 1 left up action2
2022 1 left down action2
2196 1 right action2
2760 1 right jump action2
3252 1 up jump action2
3318 1 left jump action2
3360 1 left action2
3444 1 down action2
3462 1 down jump action2
3474 1 right jump action2
3480 1 right action2
3516 1 down jump action2
3522 1 down action2
3600 1 right up action2
3624 1 right action2
3660 1 up action2
3960 1 left jump action2
4014 1 left action2
4206 1 right jump action2
4218 1 down jump action2
4992 1 right jump action2
5022 1 right up jump action2
5040 1 right up action2
5046 1 right action2
5088 1 left down action2
5106 1 down action2
5184 1 right up action2
5724 1 down jump action2
5736 1 left jump action2
5742 1 left action2
5970 1 up jump action2
5976 1 up action2
5982 1 left action2
6102 1 down action2
6174 1 right up action2
6744 1 left down action2
6792 1 right action2
7416 1 left jump action2
7422 1 left action2
7434 1 up jump action2
7440 1 up action2
7506 1 left action2
7566 1 down action2
7620 1 right action2
7656 1 left action2
7674 1 left jump action2
7680 1 left action2
7824 1 right up action2
8022 1 left down jump action2
8034 1 left down action2
8040 1 left jump action2
8046 1 left action2
8106 1 down action2
8148 1 right action2
8580 1 down action2
8586 1 left action2
8718 1 up action2
8736 1 up jump action2
8742 1 up action2
8850 1 right action2
9042 1 right jump action2
9708 1 down jump action2
9738 1 left up jump action2
9780 1 left up action2
9798 1 left action2
9852 1 down action2
9864 1 left down action2
9870 1 action2
9900 1 left action2
9906 1 left down jump action2
9912 1 left down action2
9918 1 down action2
10110 1 left up action2
10134 1 left jump action2
10140 1 left action2
10344 1 down jump action2
10350 1 down action2
10392 1 up jump action2
10398 1 up action2
10428 1 down action2
10470 1 down jump action2
10476 1 down action2
10482 1 right jump action2
10488 1 right action2
10530 1 up action2
10644 1 right jump action2
10650 1 right action2
10704 1 down action2
11082 1 left up jump action2
11088 1 left up action2
11118 1 left up jump action2
11124 1 left up action2
11160 1 left up jump action2
11166 1 left up action2
11364 1 left up jump action2
11370 1 right down action2
11400 1 action2
11430 1 left down action2
11544 1 right jump action2
11550 1 right action2
11814 1 left up jump action2
11904 1 right up action2
11916 1 left up jump action2
11922 1 left up action2
12036 1 right down jump action2
12042 1 right down action2
12078 1 right down jump action2
12084 1 right down action2
12114 1 right down jump action2
12120 1 right down action2
12504 1 up jump action2
12510 1 up action2
12804 1 up jump action2
13026 1 left down jump action2
13122 1 left down action2
13182 1 left up action2
13308 1 right action2
13386 1 up action2
13392 1 left up action2
13434 1 right action2
13440 1 right up jump action2
13446 1 right up action2
13536 1 right up jump action2
13590 1 left jump action2
13596 1 down jump action2
13644 1 left jump action2
13698 1 left action2
13770 1 up action2
13944 1 left down jump action2
13956 1 left down action2
14040 1 right down action2
14130 1 right jump action2
14136 1 right action2
14166 1 right jump action2
14178 1 right action2
14208 1 right jump action2
14214 1 right action2
14244 1 left up jump action2
14262 1 left up action2
14286 1 left up jump action2
14292 1 left up action2
14616 1 down action2
14790 1 right jump action2
14796 1 right action2
15078 1 right jump action2
15270 1 left jump action2
15282 1 left action2
15306 1 left jump action2
15318 1 left action2
15342 1 up action2
15348 1 up jump action2
15354 1 up action2
15360 1 right down action2
15384 1 right down jump action2
15396 1 right down action2
15426 1 right jump action2
15432 1 right action2
15792 1 up jump action2
15798 1 up action2
15924 1 left jump action2
15930 1 left action2
16224 1 left jump action2
16410 1 down jump action2
16428 1 down action2
16452 1 down jump action2
16464 1 down action2
16488 1 down jump action2
16494 1 down action2
16530 1 right up jump action2
16542 1 right up action2
16566 1 right up jump action2
16572 1 right up action2
16728 1 left action2
