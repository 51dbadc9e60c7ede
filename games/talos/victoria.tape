# Wins Talos alone, with seed 1 on normal. Written by tools/talos_tape.py.
0 1 action2
612 1 jump action2
636 1 right up jump action2
642 1 right up action2
1170 1 right up jump action2
3144 1 left down jump action2
3150 1 left down action2
3174 1 left down jump action2
3186 1 left down action2
3522 1 right jump action2
3528 1 right action2
3558 1 up jump action2
3594 1 up action2
3606 1 up jump action2
3612 1 up action2
3846 1 right jump action2
4068 1 left jump action2
4074 1 left action2
4086 1 left jump action2
4092 1 left action2
4140 1 right down jump action2
4194 1 right down action2
4242 1 right up action2
4332 1 left action2
4374 1 up jump action2
4380 1 up action2
4734 1 right jump action2
4740 1 right action2
4746 1 right jump action2
4752 1 right action2
4758 1 right jump action2
4782 1 left down jump action2
4788 1 down jump action2
4794 1 up jump action2
4800 1 down jump action2
4812 1 down action2
4836 1 left up action2
4848 1 left action2
4896 1 up action2
4986 1 up jump action2
5808 1 right jump action2
5826 1 down jump action2
5838 1 down action2
5868 1 left action2
5874 1 left up action2
6186 1 down jump action2
6192 1 down action2
6270 1 left up jump action2
6276 1 left up action2
6330 1 down action2
6522 1 left jump action2
6528 1 left action2
6810 1 left jump action2
7302 1 up jump action2
7338 1 right jump action2
7380 1 right action2
7386 1 right jump action2
7398 1 right action2
7428 1 up action2
7494 1 left down jump action2
7500 1 left down action2
7554 1 right down action2
7764 1 right action2
7908 1 left up action2
7974 1 left down jump action2
7980 1 left down action2
8064 1 right jump action2
8070 1 right action2
8118 1 left up action2
8328 1 right action2
8628 1 left jump action2
8634 1 left action2
8646 1 right down action2
8670 1 down action2
8682 1 left action2
8706 1 right down jump action2
8712 1 right down action2
8808 1 up action2
9360 1 right jump action2
9408 1 left down jump action2
9414 1 left down action2
9432 1 left action2
9444 1 left up action2
9456 1 left down action2
9462 1 right down action2
9498 1 left action2
9816 1 left jump action2
10080 1 down jump action2
10122 1 right jump action2
10170 1 right action2
10194 1 right down jump action2
10200 1 right down action2
10380 1 right down jump action2
10836 1 up jump action2
10878 1 left jump action2
10908 1 down jump action2
10920 1 right down jump action2
11136 1 up jump action2
11148 1 left up jump action2
11154 1 left up action2
11160 1 left up jump action2
11172 1 right jump action2
11184 1 right down jump action2
11208 1 down jump action2
11226 1 up jump action2
11232 1 left down jump action2
11238 1 left jump action2
11244 1 right jump action2
11256 1 right down jump action2
11268 1 up jump action2
11310 1 up action2
11340 1 up jump action2
11346 1 left down jump action2
11352 1 left down action2
11394 1 down action2
11418 1 left up jump action2
11424 1 up jump action2
11430 1 left down action2
11478 1 right down action2
11520 1 left up jump action2
11526 1 left up action2
11958 1 right down jump action2
11964 1 right down action2
12000 1 right down jump action2
12006 1 right down action2
12036 1 right down jump action2
12042 1 right down action2
12426 1 up jump action2
12432 1 up action2
12450 1 left action2
12486 1 up action2
12720 1 up jump action2
12900 1 left up jump action2
12942 1 left down jump action2
12972 1 left down action2
12984 1 left down jump action2
12996 1 left down action2
13008 1 left up action2
13020 1 left up jump action2
13026 1 left up action2
13032 1 right up action2
13074 1 down action2
13404 1 left up jump action2
13410 1 left up action2
13914 1 right down jump action2
13944 1 right up jump action2
13980 1 down jump action2
13992 1 left jump action2
13998 1 right down jump action2
14034 1 right jump action2
14046 1 down jump action2
14280 1 right up jump action2
14322 1 right up action2
14436 1 up jump action2
14442 1 up action2
14448 1 left action2
14478 1 action2
14592 1 left action2
15030 1 right down jump action2
15036 1 right action2
15042 1 right up action2
15072 1 right jump action2
15084 1 right action2
15090 1 left down action2
15108 1 left down jump action2
15114 1 left down action2
15150 1 left down jump action2
15156 1 left down action2
15186 1 down jump action2
15198 1 down action2
15552 1 left action2
15654 1 up action2
15690 1 up jump action2
15696 1 up action2
15936 1 up jump action2
16122 1 right down jump action2
16146 1 right jump action2
16152 1 jump action2
16158 1 right up jump action2
16188 1 down jump action2
16194 1 left jump action2
16230 1 down jump action2
16278 1 right jump action2
16284 1 right action2
16332 1 left up action2
