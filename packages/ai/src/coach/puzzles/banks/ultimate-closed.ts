// Written by training/puzzles/mine.ts.
export const bank: string = `
defence|1|560|a9|f5 g5 b6 e8 e5 f4 h2 d5 b5 e4 f3 g7 a1 b1 d1 b3 d7 b2 d4 h5 f6 i7 h3 e7 e2 i5 h1 h7 b4 e9 b8 c9 b9 b7 c7
defence|1|660|e3|c5 g4 a1 a2 a4 b2 f5 i6 h7 f2 g5 b4 f3 h8 f4 g1 c1 g3 a9 b9 e8 d6 b8 d5 b5 d4 b1 e1 d1 g2 c6 i9 g7 h6 f9 h9 e7
defence|1|690|g8|c8 h4 e2 f4 h3 e8 d4 a2 c5 h5 d5 a4 c3 h9 d7 a3 b7 d3 c7 i2 h6 e7 f2 g5 c4 g2 c6 h8 d6 c9 h7 d1 a1 b2 a7 c2 g6 i5 d2 h2 i9 i8 e9 f7
defence|1|690|i5|h8 e4 e3 d8 c6 h7 f3 i7 h2 d6 b8 e5 e6 d9 c7 i1 g2 b5 f4 g1 b1 d3 a9 d7 b2 d4 a2 a5 c4 h1 d1 c2 g6 f6 g8 c5 h5 g7 b3 e2 f1 f2
defence|2|1000|g8|e8 d5 c4 h2 d4 b3 d7 b2 f6 g9 a8 c5 h4 f3 h9 f9 h8 e4 e3 f8 h6 f7 g1 b1 e2 e5 d6 a9 b8 f5 h5 a5 b5 h7 f1 g3 c7 i1 c8 g7
defence|2|1010|g5|g7 a1 c2 i6 i9 h8 d5 b6 e8 f4 h1 f1 h3 e7 e1 d3 a7 c1 h2 e4 e2 d4 c3 h7 e3 f8 h6 f9 h9 d8 a5 b5 g9 a8 b4 f7 b8 a9 c9 b1 h5
defence|2|810|h1|h5 e5 e6 e8 d6 b7 f3 g8 a5 b6 f7 i1 g3 c8 g4 a1 b3 f9 i9 g7 c3 g9 a7 a3 a8 b5 f6 d7 b2 i5 i6 b4 e1 e3 a9 g1 b1 d1 h3
defence|2|940|f9|e5 d4 a1 b2 f5 g5 c4 h1 d3 a9 b7 e2 d5 a5 b5 a4 c1 h3 e8 a6 c7 i1 g1 b1 d2 b3 e7 e1 d1 c9 i7 i2 i4 i3 h9 e9 f8 i5 h6 d8 a7 i6 i9 i8 g6
defence|3|1200|a1|a7 c1 i3 i7 i2 h6 e8 e5 d5 c6 h9 e9 d7 a2 c4 i1 h3 d8 b5 d6 c7 h1 f1 g1 b1 d2 a6 b7 f2 h5 e6 d9 b8 f4 a9 f9 i9 h8 g9 d1
defence|3|1290|e1|h5 d6 b8 e6 e9 d9 a9 c7 h2 f6 h8 d8 c6 h7 f3 g7 b1 d2 a6 a7 a1 a2 b6 f7 i3 i7 g1 b2 c1 b7 f2 i5 h4 f1
defence|4|1320|g9|h2 f5 g4 b2 d4 a1 c3 h9 f8 g6 b9 e8 e5 f6 g7 c1 g2 c4 i2 h6 f9 h7 e1 e3 f7 a3 b7 d3 b8 f4 h8 f2 i6 i9
defence|4|1320|i5|d5 c4 i2 h4 e2 e5 d6 b8 d4 a2 a5 a4 c3 g9 c9 i9 h9 f8 i4 g1 b2 b4 e3 f7 g2 f9 h7 e1 d2 h2 h8 b1 f2
defence|4|1450|e1|e8 e5 d5 a6 b8 d6 a9 c8 h6 f8 h5 f4 h1 d2 a5 c6 i7 h2 h4 e2 c7 g3 b5 i1 c5 i9 g7 c3 h7
defence|4|1450|i9|e5 d5 c6 h7 f1 i2 g5 a6 b8 d6 c7 i3 h9 d9 a9 d4 a1 a2 a4 b2 b5 i7 h1 d1 c3
defence|4|1480|a9|h2 f5 i5 g5 c6 h8 e4 f3 g9 b7 d2 b6 e7 d1 c3 h9 e9 e8 f4 h1 e2 d4 c2 h6 f9 g8 a5 b4 f2 g4 c1 g1 d9 b8 d6 c8 g6
free-move,safe-moves,sending,win|2|830|a5|e5 e6 e9 d7 a1 a3 a9 b9 e7 f1 i1 h2 f6 i9 h7 e2 d4 b2 c1 i2 g6 c7 g2 c4 h1 d3 a8 c6 h9 d8 b6 d9 a7 c2 i5 g5 c5 i6 g7 a2
free-move,safe-moves,sending,win|2|830|e3|h5 d6 b9 e8 f4 h2 e4 d2 c4 g1 a2 b5 d4 c2 i5 g6 b8 b7 e2 i3 i7 g5 a4 c3 i9 h8 i8 g4 a1 c1 b4 f3 a9 c8 c9 e9 e7
free-move,safe-moves,sending,win|2|930|a3|d6 b8 e5 f4 i1 g3 b9 e9 f8 i5 g4 a1 c2 g5 c4 g2 c5 h5 e6 d9 c9 g8 c6 h8 e4 d3 b7 e3 f7 g1 b3 f9 i8 g9 a7
free-move,safe-moves,sending,win|2|930|a7|b2 d4 b3 f8 i6 i9 h9 d8 b4 f2 i4 i1 g3 a9 b8 d5 c4 i2 i5 i3 h7 f3 h8 d6 b7 f1 a4 a1 a3
free-move,safe-moves,sending,win|2|930|a8|e5 e6 e9 e8 d5 a4 a1 c3 i9 g8 b6 f7 i1 i3 i8 h5 f5 g6 a9 b8 i7 h2 c1 i2 i4 g2 a5 b4 d2 c5 g5 a6
free-move,safe-moves,sending,win|2|930|c9|e4 e2 f4 i2 i4 g2 a5 c5 h5 f6 h8 e5 d4 c3 i9 g7 c1 h2 g6 a7 b2 h7 d3 b7 d2 c6 h9 e9 e8 c4 d1 b3 f9 g9
free-move,safe-moves,sending,win|2|930|f3|i3 h9 e8 d6 b8 d4 b2 d5 b5 h8 a3 c8 i5 h5 c1 h2 h7 d1 h3 e7 e2 c9 i9 g9 c7 g2 c4 i2 i6 i8 g6 a9 b9 f9 g8 c6 i7 a8 a5 b6 f8 h4 e1
free-move,safe-moves,sending,win|2|960|e9|e8 e5 d5 a6 b8 d6 a9 c8 h6 f8 h5 f4 h1 d2 a5 c6 i7 h2 h4 e2 c7 g3 b5 i1 c5 i9 g7 c3 h7 f2 f9 a1 b2 d7 a3 c1
free-move,safe-moves,sending,win|2|960|h6|e5 d6 a8 b5 f5 g5 a5 c4 h2 d5 a6 b9 d9 b7 f1 g2 a4 a1 b3 e7 d3 b8 d4 b1 e2 f6 g7 c1 i1 g3 h3 f7 i3 i9 h7 e6 f9 h9 f8
free-move,safe-moves,sending,win|2|960|h9|h7 f2 g6 a8 c4 g3 c7 g2 a6 b8 e4 e2 e5 e6 e7 d2 b5 d6 b7 g1 c3 g7 a3 c8 g4 c2 i5 i6 i8 h5 d4 b3 f8 g5 f4 h8 d7 b2 e9 d8 f9
free-move,safe-moves,sending,win|5|1590|h9|d4 b2 d6 b9 d9 b8 d5 c4 h2 b7 f2 i5 h6 f9 i7 i2 g6 b1 e2 b3 f7 h1 d2 c5 i6 i9
free-move,safe-moves,win|2|990|g7|h8 d5 c6 i9 i8 i4 h3 e7 d2 c4 i2 h5 e5 d6 b8 d4 c1 g1 a3 b7 d3 c7 i1 h2 d1 b2 i3 g8 b5 c2 g5 a4 a2 b6 e9 d9 c8 g6 a7 c3 h9 d8 b4 a1 f9 h7 a8 a5 a6
free-move,sending,win|4|1370|i8|e5 d4 a1 b2 f5 g5 c4 h1 d3 a9 b7 e2 d5 a5 b5 a4 c1 h3 e8 a6 c7 i1 g1 b1 d2 b3 e7 e1 d1 c9 i7 i2 i4 i3 h9 e9 f8 i5 h6 d8 a7 i6
key-board,win|1|460|a6|f4 h2 f5 i5 g4 a1 b2 f6 g8 c6 g7 b1 e2 d6 c9 g9 b8 e6 f9 i7 h1 e3 e9 d9 a7 c1 i1 g2 c4 i2 h4 f3 i8 g5 c5 h5 d2 b6 d8
key-board,win|1|460|i6 h5|a7 c2 g4 c3 h8 e5 f5 h4 d1 c1 g2 b4 d3 c8 g5 c4 h2 f4 i2 g6 a8 b6 e9 e7 d2 a5 c6 g8 a4 d6 a9 h6 d9 b5 f9 i9 h9
key-board,win|1|460|i6|b7 d3 b9 e7 d1 a1 b2 e5 e6 e9 e8 f6 h7 f3 i7 i1 h3 d9 b8 d4 a2 c4 h2 f9 g7 b1 e3 f1 i2 i4 g2 a4 c2 i5 g5 b4 f2
key-board,win|1|490|e8 d7|h5 d6 b8 e6 e9 d9 a9 c7 h2 f6 h8 d8 c6 h7 f3 g7 b1 d2 a6 a7 a1 a2 b6 f7 i3 i7 g1 b2 c1 b7 f2 i5 h4 f1 e7 e1 d3
key-board,win|1|490|g1|e5 f6 g8 c6 g7 a1 b2 e6 d8 b6 d9 a9 c8 g5 b4 e1 e2 d6 b8 a8 a4 b1 f1 h1 d3 a7 a2 a6 c2 i5 h5 i9 g9 i2 i6 i1 h3 f7 i3
key-board,win|1|490|i7|h8 d4 b2 f4 g2 a4 c3 h9 d7 c1 g1 b1 f1 h3 d9 c7 g3 a7 a1 e2 e5 d6 b7 f2 i5 g4 i9 g7 d5 b6 f8 h6 d8 a5 c5 h5 f5 g6 a8 a6 c8 h4 d2 b8 g9 b9
key-board,win|1|520|a4|h9 e9 e8 e5 f4 h1 d2 b6 d7 a2 b5 f5 i5 i6 i8 g6 a8 c4 h2 d5 c6 h7 e2 h6 f9 i7 i1 g3 b8 g7 c2 b4 d3 c7 g1 c1 h3
key-board,win|1|520|g1|e8 e5 f4 i1 g3 b7 e1 d2 a6 a7 b2 f5 g5 b6 d9 c7 i2 i5 h6 f8 g4 c2 h4 f2 h5 d5 b5 h1 d1 b1 e3 e7 f3 h7 d3
key-board,win|1|520|g2|i1 i2 h6 f8 i6 g9 b9 f9 h8 d4 b2 f4 h2 e4 d3 a8 c6 h9 f7 g3 a9 c8 g6 b8 i9 g8 a5 b6 d8 b4 d1 a2 b5 g7 b1 d2 a4 b3 e7 e2 d7 a1 a3 g1 c3
key-board,win|1|520|i9|c2 i6 h8 f6 h7 e1 f1 i1 h2 f5 g5 b4 f3 h9 d7 a2 c5 i5 g6 c8 g4 b3 e8 f4 g1 a3 a9 b8 i3 g8 b5 a1 f2 a8 a5 f9 g7 e9 d8 i7
key-board,win|1|580|g5 i4|e5 f4 g2 b4 d2 c4 i2 h5 d5 a4 a2 d4 b2 e4 e2 h2 f2 g4 b3 e9 d9 c7 i3 h7 i6 g7 c2 g6 a9 b9 f7 g3 c9 g9 a7
key-board,win|1|610|g9|h2 f5 g4 b2 d4 a1 c3 h9 f8 g6 b9 e8 e5 f6 g7 c1 g2 c4 i2 h6 f9 h7 e1 e3 f7 a3 b7 d3 b8 f4 h8 f2 i6 i9 i8 h4 d2 b4 d1
key-board,win|2|680|a9|a1 a3 a8 a5 b4 e1 e2 e5 d4 c3 h7 f1 h3 f8 g6 b9 f9 g8 b5 f4 i1 i2 i5 i4 h1 d1 b3 d7 b2 d6 c8 i6 i7 g1 c2 g4 a2 c5 h5 d8 a6 c9 i8 g5 c4 i3 g9
key-board,win|3|1090|g9 h1|e5 d4 a1 c1 i1 i2 i5 i6 i9 i8 g5 b5 d5 c5 h5 f5 e4 e1 d3 b8 e6 e7 e3 e9 d9 a7 a3 a9 c7 g3 a8 a5 g1 c3 h9 e8
key-board,win|3|900|a6|c5 h5 e5 f6 g7 a1 a2 a5 b6 f7 h3 d9 c9 g9 b8 f5 i4 i3 h8 f4 h2 e8 h1 d3 a7 c1 i9 b1 d2 a4 e1 f3 g5
key-board,win|3|900|d8|b5 e5 f4 i1 g2 b4 d1 b3 e8 e4 e2 e6 f8 g6 b7 d3 c7 i3 g7 b2 a7 b1 f1 g3 i7 i2 h4 e1 f3 h7 g8 a5 c6 h9
key-board,win|3|900|g3|e5 d6 a9 a7 a1 a2 a5 b5 d5 a6 c9 g7 b1 e1 f3 h8 f5 i4 g1 c3 i8 h4 f2 g4 c1 h2 g2 c6 g8 c4
key-board,win|3|900|h5|a8 b4 e3 e9 d7 c3 h7 f2 i5 g6 a9 b9 d8 b6 d9 c7 i1 g1 b2 f5 g5 b5 e5 f4 i3 g8 a7 b1 e2 f6 h8 c1 i2 h4 e1 c2
key-board,win|3|900|i4|e5 e6 e9 e8 d5 a5 b6 f7 i1 g3 a9 c7 g1 c2 g4 c3 g7 c1 h1 d2 c6 h7 e1 d3 b9 d9 b7 f2 h4 d1 f5 i5
key-board,win|4|1120|c1|f5 i5 g6 a9 a7 a1 a3 c9 h7 e1 e2 f6 h8 e6 e8 d6 b9 d7 c3 h9 d8 b4 f2 g5 b5 b1 d2 c4 g3 c7 i3 i9 g9 c8 i4 h3 f8 h5 a4
key-board,win|4|1120|c4|e2 e4 f3 h8 e6 d7 c3 i8 h4 d1 b3 d9 c7 h1 d3 b7 f1 h3 d8 c5 h6 f8 h5 d5 b4 a3 b9 e8 d6 c9 g8 c6 g9 a7 a1 b2 e5 f4 h2 d4 c2 c1 g2
key-board,win|4|1120|c4|f5 i5 i4 i1 h2 f6 h8 d6 b9 d9 b7 d3 c8 g6 b8 e6 e7 f1 h1 e1 d1 c1 h3 d7 c2 g4 a2 c6 h7 f3 h9 d8 a5 c5 g5
key-board,win|4|1340|g8|b9 e9 f7 i1 h2 e5 d4 c2 g5 a5 c6 g7 b2 e4 e1 e3 e8 e6 d9 b7 d1 c1 h1 f1 h3 b1 d2 b4 d3 a9 c7 g9 c8 g6 b8
key-board,win|5|1310|d6|c2 g4 a2 a6 b9 f9 i7 g2 b6 e8 f4 h2 f6 i8 i5 g5 b5 d4 b2 f5 i4 g3 c9 h8 e6 d7 b4 f1 i3 h7 e2 e5
key-board,win|5|1340|c2|e5 f6 i9 g9 a9 b9 e9 e7 e1 e3 f9 g7 a1 c1 i1 i2 i5 h4 f1 g2 c5 i4 h2 f5 g5 a5 b6 d9 a7 c3 i7 h1 d2 b4 e2 d6 b7 d3 c8 g6 c7 g1 b1 f3 g8 c4 i3 i8 g4
key-board,win|5|1340|c2|e5 f6 i9 g9 a9 b9 e9 e7 e1 e3 f9 g7 a1 c1 i1 i2 i5 h4 f1 g2 c5 i4 h2 f5 g5 a5 b6 d9 a7 c3 i7 h1 d2 b4 e2 d6 b7 d3 c8 g6 c7 g1 b1 f3 g8 c4 i3 i8 g4
key-board,win|5|1340|c2|e5 f6 i9 g9 a9 b9 e9 e7 e1 e3 f9 g7 a1 c1 i1 i2 i5 h4 f1 g2 c5 i4 h2 f5 g5 a5 b6 d9 a7 c3 i7 h1 d2 b4 e2 d6 b7 d3 c8 g6 c7 g1 b1 f3 g8 c4 i3 i8 g4
key-board,win|5|1340|c2|e5 f6 i9 g9 a9 b9 e9 e7 e1 e3 f9 g7 a1 c1 i1 i2 i5 h4 f1 g2 c5 i4 h2 f5 g5 a5 b6 d9 a7 c3 i7 h1 d2 b4 e2 d6 b7 d3 c8 g6 c7 g1 b1 f3 g8 c4 i3 i8 g4
key-board,win|5|1340|c2|e5 f6 i9 g9 a9 b9 e9 e7 e1 e3 f9 g7 a1 c1 i1 i2 i5 h4 f1 g2 c5 i4 h2 f5 g5 a5 b6 d9 a7 c3 i7 h1 d2 b4 e2 d6 b7 d3 c8 g6 c7 g1 b1 f3 g8 c4 i3 i8 g4
key-board,win|5|1340|c2|e5 f6 i9 g9 a9 b9 e9 e7 e1 e3 f9 g7 a1 c1 i1 i2 i5 h4 f1 g2 c5 i4 h2 f5 g5 a5 b6 d9 a7 c3 i7 h1 d2 b4 e2 d6 b7 d3 c8 g6 c7 g1 b1 f3 g8 c4 i3 i8 g4
key-board,win|5|1340|h3|e8 e4 e3 e7 f3 h7 d3 b8 d5 c5 i5 g4 a1 c3 i9 h8 d6 c8 g5 c4 g3 a8 c6 h9 f7 i1 i3 d4 c1 g2 b6 f8 h5 f4
key-board,win|5|1430|i8|b5 d6 c7 g1 a2 a6 b8 e5 f5 i5 g6 a8 c6 h9 f7 g2 a4 b3 e8 f4 g3 c8 h5 a3 a9 c3 h8 i2 i4 h2 i9 g7 g8 i7
key-board,win|5|1530|g4|d2 c4 h2 d6 a8 a4 b3 e7 f2 i5 g5 b4 e2 f6 i7 i3 h8 e5 d4 c1 g2 e6 d7 c2 g6 b8 i2 i4
safe-moves,sending,win|2|1020|e7|h2 d6 b7 d1 a2 c4 g2 b5 e5 e6 f7 i2 h5 f6 g9 a9 c7 i3 i9 h7 f2 i5 g5 a6 a7 b3 e8 i1 h9 d9 a1 b1 e1 d2
safe-moves,sending,win|2|1050|g2 i2|h2 f5 i5 g5 c6 h8 e4 f3 g9 b7 d2 b6 e7 d1 c3 h9 e9 e8 f4 h1 e2 d4 c2 h6 f9 g8 a5 b4 f2 g4 c1 g1 d9 b8 d6 c8 g6 a8 a6 i8 h5 e5 f6 d5 c5 h4
safe-moves,sending,win|2|900|d1 e1|e5 f6 i9 h9 e9 e8 e6 f9 i8 g4 c2 i6 i7 i2 h6 f7 h3 d9 a9 b8 e4 d2 a5 a6 a8 b6 a2 c4 g3 b7 d3 c8 g6 c7 g2 c5 i4 i1 g1 b1
safe-moves,sending,win|2|930|a6|e6 e9 e8 f6 h8 f4 h1 f1 h2 f5 i6 g7 b1 f2 i5 i4 g2 a4 b2 d9 a7 a3 a9 a8 c4 i2 g6 c8 h6 f9 i7 g3 c7 i1 i3 g9 c9 g8 a5
safe-moves,sending,win|2|930|b9|i1 g1 b2 d4 c2 i5 h5 e4 e2 f4 h3 e9 f9 i9 h8 a2 c5 i4 g3 a9 b8 i6 i8 c6 g8 c4 i3 b6 d7 b3 e7 e3 d9
safe-moves,sending,win|2|930|d2|e8 d5 c4 h2 d4 b3 d7 b2 f6 g9 a8 c5 h4 f3 h9 f9 h8 e4 e3 f8 h6 f7 g1 b1 e2 e5 d6 a9 b8 f5 h5 a5 b5 h7 f1 g3 c7 i1 c8 g7 b4
safe-moves,sending,win|2|930|d7|e5 f4 i1 g1 a1 b2 f5 i6 i9 h8 d5 b4 d2 b6 d8 b5 b1 f3 h9 f7 i2 h4 d3 c7 i3 g9 c9 i7 a7 c2 g4 b3
safe-moves,sending,win|2|930|f1|b8 d6 c8 i5 g5 a5 c6 i9 g7 b2 e5 d4 a3 a8 a6 a9 b7 f2 h5 d5 b6 f8 g4 b3 d9 a7 c2 h6 d8 i8 i6 i7 i1 h3 f7 h1 e1
safe-moves,sending,win|2|930|f9|b2 d4 c2 i5 g4 a2 a6 b8 e5 d5 c4 i1 g1 a3 a7 a1 d6 b7 e2 f4 h2 e4 f2 g5 b5 i2 h4 e1 d3 c8 i4 i3 i9 h7 f3 h9 e7 d1 e9
safe-moves,sending,win|2|930|h9|h5 e5 d6 b7 f2 g6 a8 a6 c8 h6 f7 i1 i2 i6 g7 a1 b1 e1 f1 g1 b2 e6 d7 a3 b8 e4 f3 i7 h1 c4 h3 e9 f9
safe-moves,sending,win|2|930|i5 h4|g3 a9 b8 e5 e6 e9 d8 a5 b5 f6 i7 i3 h8 d4 a1 c2 h6 f9 g9 a7 a2 a4 c1 g1 b1 e3 e8 a8 b6 d9 b4 e1 f2
safe-moves,sending,win|2|960|e3|e5 f4 i1 g1 a1 b2 f5 h5 d5 b4 f2 i4 i3 h8 i2 g6 c9 h7 f3 h9 d7 a2 a4 c2 a5 b5 d8 b6 e9 f9 b9 e7
safe-moves,sending,win|3|1050|e8|e5 f6 i9 g9 a9 b9 e9 e7 e1 e3 f9 g7 a1 c1 i1 i2 i5 h4 f1 g2 c5 i4 h2 f5 g5 a5 b6 d9 a7 c3 i7 h1 d2 b4 e2 d6 b7 d3 c8 g6 c7 g1 b1 f3 g8 c4 i3 i8 g4 c2 i6 h9 f8 h5 e6
safe-moves,sending,win|3|1050|i6|e4 d1 a2 b5 e5 e6 e7 d3 a9 c9 g8 b6 f7 h2 d5 b4 e3 d7 c2 i4 g2 h7 e1 f1 i3 g7 b2 f6 i7 h3 e9 e8 f5 h4 e2 g6 b8 f9 i8 i5
safe-moves,sending,win|3|1150|f3|f6 h8 f5 h6 e8 f4 i2 h4 d2 c5 h5 d4 b1 e3 d9 a7 c1 h3 f7 i3 g8 a5 b5 e4 e2 g3 b8 g4 a1 a8 c6 i9 h7
safe-moves,sending,win|3|1220|e1|h2 e4 f3 i9 h9 d7 c1 g2 b5 f4 h1 d3 b9 f7 h3 e7 d2 a6 a9 c9 h8 d4 b2 i8 i5 h5 h7 e2 f1 f2 i6 g6 a8 a5 a4 a3 a7 a1 a2 b4
safe-moves,sending,win|3|1250|d8|h8 f4 g2 a4 c2 i4 i2 i5 i6 g7 c1 h2 e6 f8 g4 c3 g9 b9 e8 f6 i7 h3 d9 a9 c9 f5 h5 h1 d3 c7 a7 a1 a2 a5 b6
safe-moves,sending,win|3|1250|i5|e2 e5 e6 e7 d2 a5 c4 i1 g3 a9 a7 a1 a3 c9 h8 f6 g9 b9 e9 f8 g4 c3 i7 h3 d7 b2 d5 b5 e4 e3 e8 d4 f2 i4 i2
safe-moves,sending,win|3|1250|i8|e5 f5 i5 g5 a5 b6 e9 d8 a6 b7 e1 d3 c8 g4 a1 b2 e6 d9 c7 h3 e7 f3 i9 g9 c9 g7 b1 e3 e8 f4 h2 f6
safe-moves,sending,win|3|1310|h9|c1 h1 d2 a6 a8 a5 b5 f6 g7 a1 c2 h5 e5 f5 h4 d3 a9 b8 f4 g1 c3 g9 a7 a4 d6 i1 i5 i6 i8 g4 e2 e9 d8
safe-moves,sending,win|3|1310|i7|c7 g3 a7 b3 e8 e5 d5 b6 e9 e7 f3 h9 d7 b1 d2 c6 g8 a6 b7 f1 g2 b2 d6 e1 e2 e6 f9 h7 d1 e4 h8 i1 h2
safe-moves,sending,win|3|1310|i7|h5 e5 f5 i5 g6 a9 c7 i1 h2 e6 e7 e1 e2 e4 d3 c9 i8 i4 g2 b4 f3 h7 d1 a1 b2 i6 g7 a2 b5 a3 b9 d9 a7 g9 c8 g3 b8
safe-moves,sending,win|3|1340|a6|b2 d6 c7 h3 e9 d8 c6 i8 i5 h5 f4 g3 c9 h9 f9 h8 e6 f8 i4 i3 h7 f3 g7 a1 a2 b5 e5 d4 c2 h6 d9 c8 i6 g8 a5 b6 e4 d3 a9 b9
safe-moves,sending,win|4|1240|c5 c4|a1 a3 a8 a5 a6 b8 e4 e1 f1 i1 g1 c3 h9 e9 f9 h8 e5 e6 e8 f6 h7 e3 d7 b3 a9 b7 e2 d6 a7 h1 f2 i4 h2 i7 i2 h4 d2
safe-moves,sending,win|4|1270|d4|c2 g4 c3 i9 h8 e5 e4 e3 f9 h9 e9 d9 c7 i1 i2 g5 c6 g9 b7 e1 e2 d5 b6 d8 a6 b8 f5 h4 f2 h5 f4 h1 d2 g1 b2
safe-moves,sending,win|4|1370|e9|e5 f4 i1 g3 a9 c9 i9 g7 a1 a3 a7 c1 i3 i8 i5 h5 e4 e2 e6 f9 h9 f8 i6 g8 a4 b2 i2 h6
safe-moves,sending,win|4|1370|g6|g8 c6 i8 g5 b5 e5 e6 e9 e8 d5 b4 f3 h8 f5 h5 d9 a9 a8 b6 f9 d1 a1 b2 d3 c8
safe-moves,sending,win|4|1460|a8|e5 f4 i1 i2 i5 g5 a5 a4 a1 b2 e4 e2 e6 e8 h1 f1 g1 b1 e3 d8 b6 f8 i6 h8 a7 b3 i8 i4 c5 h5
safe-moves,sending,win|4|1470|g8|e5 f4 g1 c1 i3 i8 i4 h1 f2 g6 a9 c7 h2 f6 h7 e2 d5 a4 a1 c3 h9 f7 f5 h6 d7 c2 h4 f1 g4 d3 a7 a8 c4 h8 b5 b9 f9 i9
safe-moves,sending,win|4|1470|i1|i9 g8 b4 f1 h2 e6 e8 f6 i8 g5 b5 d6 b8 g7 c2 h5 i7 g2 b6 d9 c7 i2 g6 c8 h6 e7 e2 a1 b2 a3 a9 a2 f8 i4
safe-moves,sending,win|4|1490|f2|b2 d6 a7 c1 h2 f4 g2 a6 b8 e5 i2 i6 h8 g6 c9 g9 b1 e2 b3 d9 h6 f7 i9 h9 f9 g7 i8 g4 i7 e8 b6
safe-moves,sending,win|4|1500|i9|c1 h2 d6 b8 d4 b3 e7 e3 d7 b1 d3 a8 c6 i7 g3 c8 g4 b2 f4 g2 b6 f8 i4 i2 h4 d2 a6 f9
safe-moves,sending,win|4|1570|f9|e8 e5 d4 b1 f2 i6 h7 e2 e4 d3 a9 c8 h5 f5 g5 a4 c3 i9 i7 i1 h2 d5 b5 i2 g4 b3 e7 e3 f8 h4 f3 g9 b8 e1 c7 i3 h9
safe-moves,sending,win|4|1600|e7|e8 f6 g7 c1 i3 h8 f5 h5 d5 b5 e5 i8 g4 a3 a7 b2 d8 c4 g1 a6 c7 h2 b7 e2 g2 e1 e3 f8 g6 h3 f9 h9
safe-moves,sending,win|5|1460|g2 h1|e5 d4 a1 b3 e9 f8 i5 i6 i9 h7 e1 e2 d5 a6 a9 a7 b1 f2 g5 b5 f5 h6 d8 a5 c4 i3 h9 f9 g9 b7 d3 c7 h3 f7
safe-moves,sending,win|5|1490|d7|e5 f4 i1 h2 f5 h5 d5 b4 f2 g4 a1 a3 a9 c8 i6 i8 h6 d8 b6 e9 e7 e1 f3 h8 g6 c9 g7 b2 c6 i9 i7 g1 c1 i3 h7 d3 b7 e3
safe-moves,sending,win|5|1560|f8 e7|e8 f5 g4 a3 c7 g2 c4 g3 b7 e1 f3 g8 c6 i8 h5 f4 g1 b2 f6 h8 e6 f7 h1 d3 a7 c1 i1 e4 d2 c5 i5 h6
safe-moves,sending,win|5|1590|a1|e5 e4 e1 e3 e9 e8 f5 h5 d5 b6 f9 g8 c5 i4 i3 h8 d9 a7 c2 g6 c9 i8 d1 a2 a5 a6 a8 c4 g2 a4
safe-moves,sending,win|5|1590|b3|e5 d6 a9 c8 i5 i4 i1 i3 i9 h8 e6 f9 h9 e7 e1 f1 h1 e3 d8 b5 e4 e2 g9 c7 g1 a2 b4 d3 c9 a5 a4 a1
safe-moves,sending,win|5|1590|c5|g8 c6 g7 a1 c2 g5 b5 e5 d4 c1 h1 e1 f1 i2 h5 e4 d3 b7 e3 e7 e2 e6 e8 g9 c9 i7 h3 e9 f8 g6 b8 h8 d8
safe-moves,sending,win|5|1590|d8|c9 h7 e2 e5 e6 e8 d6 c7 h1 f1 i1 g1 c3 h8 f6 h9 d7 b2 f2 h5 d2 a4 c1 g2 c5 g6 a7 c2 g4 a2 b5 i4 h3
safe-moves,sending,win|5|1590|d9|a8 a5 c6 h7 f1 i1 i2 i5 i6 h9 e8 e5 f5 g5 b4 d3 b9 e7 f3 h8 d4 a1 a3 b7 f2 h5 d6 a7 c1 g3 b8 d5 b6 d8 b5 e6 e9
safe-moves,sending,win|5|1690|a7|e2 d5 c6 h8 f6 h9 d8 b5 d6 a8 c5 h5 e6 d9 c7 i2 h6 e8 c4 h3 f7 i1 h2 h7 e1 e3 d7 b1 f1 i3 g6 a9
safe-moves,sending,win|5|1690|h9|b8 d4 b2 d6 a9 c7 g2 a5 b5 d5 a6 b7 f2 g6 a7 b3 d9 c9 g8 c4 i1 g1 c2 g4 a1 a2 b4 f3 g9 c8 g5 b6 f9 g7 b1 e2 c1 h2 f8 h5 i8 i6 i9
safe-moves,sending,win|5|1720|a6|e5 e6 e9 d7 a1 b3 e7 e1 d2 c5 i5 h5 f6 i7 i3 g7 b1 e2 d4 a3 c9 h7 d1 c3 d3 c8 i4 g3 a9 a8
safe-moves,sending,win|5|1760|d3 e3|b2 d4 c2 i5 g5 a5 b6 e9 f7 i1 i2 i6 h8 d6 c9 g9 a9 b9 f9 g8 b5 e5 d5 a4 c1 h2 f4 g1 a3 b7 e1 f2 i4 h1 d1 f6 h7
safe-moves,win|3|1150|g7|h2 d4 b3 d9 c8 g6 b8 d6 a8 c6 g8 a6 d5 b6 e8 f6 i8 g4 c2 g5 e6 d8 e5 e4 e3 d7 c3 h8 f5 a1 c1 g2 e1 e2 f1 h1 d1 i9
safe-moves,win|4|1240|c3 c2|e5 d6 c7 h2 e4 d2 b5 f6 h7 e2 e6 e9 f8 h6 d8 c6 i7 i1 g3 c8 g5 c5 i5 h5 g7 b3 e8 c4 g2 f2 i6 h4 g1 a1 c1 a7
sending,win|3|1180|g5|g7 a1 c2 i6 i9 h8 d5 b6 e8 f4 h1 f1 h3 e7 e1 d3 a7 c1 h2 e4 e2 d4 c3 h7 e3 f8 h6 f9 h9 d8 a5 b5 g9 a8 b4 f7 b8 a9 c9 b1
sending,win|3|1250|f1|b2 d5 c5 i4 h3 f7 h1 e3 d7 a1 a2 c4 i2 i6 h9 e8 f5 i5 c2 d9 a8 b5 d4 a6 a9 b7 d3 b8 f4 g3 a7 h2 e4 e1
sending,win|3|1310|e1|e8 f5 h5 f6 g8 b5 d5 a5 c5 i6 h8 f4 i3 h9 d7 a1 c3 g9 c7 g1 c1 g2 c4 g3 c8 h4 e3 f9 i8 i4 c2 i5 c9
sending,win|3|1340|e9|b2 e4 f3 h8 d4 c2 h4 d1 c1 h3 d8 a4 a3 b9 d7 c6 i9 i7 i2 i4 i3 g9 c8 g6 c9 h5 e5 f6 i1 b8 f4 b7 f2 e2 d6 f1
sending,win|3|1370|c9 c8|c5 g4 a1 a2 a4 b2 f5 i6 h7 f2 g5 b4 f3 h8 f4 g1 c1 g3 a9 b9 e8 d6 b8 d5 b5 d4 b1 e1 d1 g2 c6 i9 g7 h6 f9 h9 e7 e3 d7 b7 e2 i5 h5 i8 i4
sending,win|3|1410|i5|e3 d7 a1 c1 h2 e6 f9 h7 f3 h8 e5 d4 a2 a6 a9 b8 d6 b7 d3 b9 f8 g5 b6 f7 h1 e7 f4 h3 g1 a3 h9 b2 c4 i1 i3 i9 g7
sending,win|4|1370|i1|e5 f6 g7 a1 c2 i5 g4 a2 b5 e6 e8 d6 a7 a3 a8 c5 h4 d2 b6 d8 b4 f2 i4 g3 a9 e9 d9 i7 h1 e1 e2 h9 f7
sending,win|4|1400|a3|d4 b2 f6 i8 g6 b8 e5 b3 f9 i9 i7 g3 c7 h2 i1 h1 f2 h5 e2 h3 f8 g4 b1 e3 f7 i6 g9 a7 a1 a2 a6 a9 a8 a5 a4
sending,win|4|1400|a9 i9|i1 i2 h4 d3 b8 e5 f4 g2 a6 a8 a5 a4 b2 e4 f2 g4 b1 d1 b3 f7 h1 d2 c6 i7 g1 e6 d8 b6 d9 b9 d7 b4 b5 c4 a7
sending,win|4|1530|a9 a5|f5 g5 b6 e8 e5 f4 h2 d5 b5 e4 f3 g7 a1 b1 d1 b3 d7 b2 d4 h5 f6 i7 h3 e7 e2 i5 h1 h7
sending,win|5|1590|f8|a7 c2 g6 c8 i4 i1 i2 h5 f6 i9 g7 b2 d4 a2 b5 e5 d5 c4 h2 d6 c7 h1 f3 i8 h6 e9 d8 c5 i5 i6 i7 g1 h7 d2 b6
sending,win|5|1720|f6|h5 e5 d6 b7 f2 g6 c7 i1 h3 e9 d9 b9 e8 d5 a4 b3 f7 h1 f3 g8 c6 i8 g4 b1 f1 g1 a3 c8 i6 i9 g7 c3 h8
sending,win|5|1750|a9|b2 e6 f7 i3 h8 e5 f5 i4 h1 f3 h9 e8 e4 f2 g4 c1 h2 d4 c2 i6 h7 f1 h3 d8 c6 f6 a2 c5 i5 h5
sending,win|5|1750|c9 i1|h8 e4 f3 h9 e8 d4 c2 h4 e2 f4 h2 d1 b2 d3 b8 d2 c5 h5 a2 b5 h6 f7 h3 e7 c4 h1 c6 i9 g9 a8
win|2|650|i5 g4|e5 d5 a5 b4 e1 e2 e4 d1 a1 a3 a9 b9 e9 d9 a8 b5 e6 d8 b6 d7 b1 f3 g9 c7 i1 g2 a6 c9 i7 h2 c1 i2 g5 c5 g6 c8
win|3|870|i6 h4|e5 f5 i5 h5 f4 i3 g8 a6 a9 a8 c6 i8 i4 h2 d6 b7 d3 c7 g1 b3 d7 c3 i9 i7 h1 e1 e3 f9 g7 a3 c9 h8 b9 d8 a5 b6 e7 d2 b4 f2
win|4|1120|b1|h5 e5 e6 e8 d6 b7 f3 g8 a5 b6 f7 i1 g3 c8 g4 a1 b3 f9 i9 g7 c3 g9 a7 a3 a8 b5 f6 d7 b2 i5 i6 b4 e1 e3 a9 g1
win|4|1410|a8 d3|e5 e4 e1 d1 a1 c1 i1 h1 e3 e9 f8 h5 f5 i4 i2 g6 a9 c8 d5 a5 b5 c3 i9 i8 i3 h7 f3 h9 f9 h8
win|5|1310|d3|e8 d5 c5 h5 d6 b9 f9 h8 f5 g5 c4 i1 h1 d2 c6 g7 a3 a7 b3 e9 d9 b7 e2 e6 f7 i3 i9 h7 d1 c3 i7 i2 h6 h9 e5 f4 b1 f3 b2 d4 e1 e3 e4
win|5|1340|d8|e5 e6 f8 h6 e8 f6 i7 i3 i9 i8 h4 f2 i4 g3 a9 c9 g7 b2 d5 a5 b5 d6 a7 c2 g4 a2 c4 h3
`;
