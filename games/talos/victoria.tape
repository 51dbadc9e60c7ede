# Wins Talos alone, with seed 1 on normal. Written by tools/talos_tape.py.
0 1 action2
978 1 jump action2
1032 1 action2
1542 1 right down action2
1596 1 right down jump action2
1806 1 right down action2
2772 1 up action2
2802 1 left action2
2820 1 left down action2
2982 1 left down jump action2
3132 1 left down action2
3576 1 right jump action2
3672 1 up jump action2
3678 1 up action2
3738 1 left down action2
3810 1 right down jump action2
3816 1 right down action2
4272 1 up jump action2
4278 1 up action2
4698 1 left jump action2
4704 1 left action2
4740 1 right down action2
4902 1 right down jump action2
6366 1 right down action2
6372 1 up jump action2
6384 1 up action2
6420 1 left down action2
6612 1 left down jump action2
6666 1 right jump action2
6720 1 right action2
6828 1 left up action2
6840 1 left up jump action2
6852 1 left up action2
6948 1 down action2
7134 1 down jump action2
7536 1 left jump action2
7590 1 up jump action2
7626 1 up action2
7686 1 up jump action2
7692 1 up action2
7728 1 down jump action2
7812 1 up jump action2
7842 1 up action2
7872 1 up jump action2
7902 1 up action2
7914 1 up jump action2
7926 1 up action2
7986 1 up jump action2
8106 1 right jump action2
8142 1 right up jump action2
8148 1 right up action2
8154 1 right down jump action2
8160 1 right down action2
8304 1 right down jump action2
8724 1 up jump action2
8778 1 left jump action2
8784 1 left action2
8886 1 down action2
9228 1 left jump action2
9234 1 left action2
9240 1 right up action2
9324 1 left action2
9342 1 right up action2
9528 1 left jump action2
9534 1 left action2
9792 1 down jump action2
9798 1 right down action2
9816 1 left down jump action2
9822 1 left down action2
10248 1 left down jump action2
10278 1 up jump action2
10332 1 right jump action2
10350 1 right action2
10368 1 up jump action2
10602 1 right jump action2
10680 1 left jump action2
10734 1 right down jump action2
10752 1 down jump action2
10764 1 down action2
10770 1 down jump action2
10776 1 down action2
10782 1 down jump action2
10788 1 down action2
10824 1 right jump action2
10830 1 right action2
10890 1 left up action2
10932 1 left down jump action2
10938 1 left down action2
11022 1 left action2
11262 1 up jump action2
11268 1 up action2
11280 1 right down action2
11298 1 right action2
11406 1 down action2
11472 1 left up jump action2
11478 1 left up action2
11574 1 left up jump action2
11664 1 down jump action2
11682 1 down action2
11694 1 down jump action2
11700 1 down action2
11742 1 up action2
11754 1 right up action2
11760 1 right action2
11778 1 up action2
11838 1 down action2
11850 1 left down action2
11910 1 up action2
11928 1 up jump action2
11934 1 up action2
12090 1 down jump action2
12096 1 down action2
12126 1 right action2
12150 1 right up action2
12492 1 left jump action2
12498 1 left action2
12504 1 left jump action2
12510 1 down jump action2
12516 1 down action2
12588 1 down jump action2
12594 1 right up jump action2
12600 1 right up action2
12630 1 right up jump action2
12642 1 right up action2
12666 1 right up jump action2
12672 1 right up action2
12708 1 right up jump action2
12714 1 right up action2
13062 1 down action2
13092 1 down jump action2
13098 1 down action2
13104 1 left action2
13368 1 right jump action2
13380 1 right action2
13434 1 right up action2
13494 1 down action2
13500 1 left down action2
13536 1 right down action2
13590 1 right down jump action2
13596 1 right down action2
13626 1 right jump action2
13638 1 right action2
13668 1 right jump action2
13674 1 right action2
13968 1 left action2
14052 1 left jump action2
14058 1 left action2
14316 1 left jump action2
14532 1 right jump action2
14580 1 right up jump action2
14670 1 right up action2
15000 1 down jump action2
15006 1 down action2
15156 1 down jump action2
15474 1 left jump action2
15504 1 left action2
15510 1 left jump action2
15516 1 left action2
15552 1 left jump action2
15558 1 left action2
15564 1 left jump action2
15612 1 up jump action2
15630 1 right up jump action2
15648 1 right up action2
15744 1 left up action2
15978 1 down action2
15996 1 down jump action2
16002 1 down action2
16140 1 right jump action2
16146 1 right action2
16434 1 right jump action2
16626 1 left up jump action2
16638 1 left up action2
16662 1 left up jump action2
16680 1 left up action2
16686 1 down action2
16704 1 down jump action2
16710 1 down action2
16740 1 down jump action2
16746 1 down action2
16782 1 left jump action2
16794 1 left action2
16818 1 right up action2
17148 1 down jump action2
17160 1 down action2
17298 1 left jump action2
17304 1 left action2
17598 1 left jump action2
17784 1 right jump action2
17880 1 right action2
17898 1 right up jump action2
17904 1 right up action2
17940 1 right up jump action2
17952 1 right up action2
18162 1 left action2
