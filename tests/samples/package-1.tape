# Seat 1 walks to the goal. Seat 2 uses every other kind of input.
0 1 up
0 2 leave
10 2 join=Ícaro stick=0.5,-0.25 yaw=45 pitch=10
30 2 jump action aim=1,2.5,-3 point=2,3
60 2 left down action2 undo redo restart
