# Wins basica on normal in 2030 ticks, with keys only and no respawn.
0 1 left
58 1 down left
59 1 up left
88 1 up
117 1 up right
129 1 up
219 1 right
235 1 down right
246 1 down right jump
269 1 right jump
272 1 right
294 1 none
308 1 down right
348 1 down
390 1 down right
399 1 right
428 1 up
479 1 up jump
504 1 jump
505 1 none
531 1 up
535 1 up right jump
561 1 up right
573 1 none
585 1 up right
589 1 up left jump
615 1 up left
633 1 up
637 1 none
639 1 up
642 1 left jump
668 1 left
683 1 none
708 1 down left
713 1 left
758 1 up left
820 1 up
823 1 none
824 1 up
828 1 right
834 1 down right
844 1 down right jump
870 1 down right
893 1 right
899 1 none
916 1 right
920 1 up right
936 1 none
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
