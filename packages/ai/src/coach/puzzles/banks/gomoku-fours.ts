// Written by training/puzzles/mine.ts.
export const bank: string = `
fours,win|8|1580|m7 j5 l5|i5 h5 i4 i6 g4 h4 h6 g7 g5 i7 h7 g2 h8 h10 i8 g8 j9 g6 k10 l11 g10 h9 f7 l9 j7 j8 l10 m10 k7 k12 j13 i10 j11 o8 n9 j12 i12 h11 h13 g14 k13 i13 k6 k8 l7 m8
fours,win|9|1490|e12|i6 j7 j6 h6 i7 i5 k5 l4 h8 g9 g7 i9 h9 l6 h10 h11 l5 m5 j8 k3 n6 i1 j2 j4 l2 k4 m4 i4 h4 i3 i2 k2 i8 k8 g8 f8 i10 f7 k12 j11 f9 h7 k10 j10 k11 k13 g6 g4 j3 f6 f5 j13 j12 i13 h13 l13 m13 l12 l11 m12 m11 n11 k14 l10 m10 o8 f11 g10 g12 i14 e10 d9 d11 c12 h12 i12 i11 c10 b11 c11 c13 c8 c9 l8 m8 l7 l9 m7 n7 o6 n5 n4 n8 n9 o3 o7 o9 o5 o4 k6 h3 d10 e9 d8 e8 e7
`;
