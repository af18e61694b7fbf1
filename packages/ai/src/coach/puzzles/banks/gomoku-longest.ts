// Written by training/puzzles/mine.ts.
export const bank: string = `
threes,win|10|2040|g4|j9 j8 i9 k9 i7 i8 k8 l7 h8 j6 j10 g7 k11 l12 l10 j12 k10 m10 i10 h10 g12 h11 g9 f9 f10 e11 g10 g11 f11 h13 h12 e12 e10 c10 d9 c8 f13 f12 e13 g13 d10 i15 h14 k13 i13 i11 l14 j14 m11 c9 c7 c11 c12 d11 a8 a11 b11 d8 e7 e8 f8 c5 d13 e14 b13 c13 d7 b7 l11 n11 m12 n13 b12 b14 b10 b9 a15 n12 n14 n10 n9 m13 l13 k7 m9 o7 m7 h4 i5 j11 j13 j4 j5 i4 k4
threes,win|10|2100|e4|g10 h9 h10 i10 g8 g9 i9 h8 f10 e10 g11 f12 k7 j8 e9 h12 d8 c7 g12 g13 i11 h11 e11 i7 j6 h6 k9 f4 g5 h5 h7 k8 l8 m9 m7 j10 l7 j7 i6 j11 j9 j5 h4 i5 f6 e7 j2 i3 l5 k12 l13 l6 o7 n7 o5 n6 f8 f7 e8 c8 d7 c6 c9 c4 c5 k10 l9 l10 m10 d9 b7 e5 d6 d5 e6 n8 n9 j12 k11 i12 l12 n5 n4 j14 j13 h13 g14 h14 h15 g6 j3
threes,win|10|2110|g7|e7 e8 d7 f7 g6 f8 g8 f9 f6 f11 f10 d8 b8 e6
threes,win|10|2170|h3 i2|j6 i6 i5 k7 j7 j5 k4 h7 f9 j9 i8 h9 h8 j8 i9 i7 g7 f6 j10 k11 h6 j4 e9 f8 k9 i11 g9 c9 j11 g8 d8 f10 f7 c7 c10 e8 j12 j14 l5 k6 l7 l6 n4 k5 i3 n8 m7 l8 j3 m6
threes,win|10|2200|c6 f5|i10 i11 j11 h9 j10 j12 h10 k10 g10 f10 g9 g11 j9 h11 j7 j8 f11 e9 d8 h12 i13 k12 i12 k9 k8 k13 k11 m15 l14 l7 l12 i9 m13 n14 l9 m10 l11 l10 m11 n11 i6 h5 l15 l13 i7 o10 n10 m12 k14 h7 h6 g6 i5 i4 j3 e8 f7 k6 j5 j4 e7 m8 n9 f8 h4 g5 j6 k7 k5 h8 m5 l5 i8 l4 g3 f2 l6 m4 k4 l3 o2 l2 l1 g7 f6 c11 d10 g4 g8 c9 d9 d7 d12 d11 e10 g12 b7 c8 c10
threes,win|10|2280|e6|e5 f4 f5 g5 e3 e4 d4 c5 f6 c3 g7 h8 f8 h6 f7 f9 i7 h7 h9 h5 h4 g8 i6 d11 e10 i5 k5 c4 c6 c1 c2 i8
threes,win|10|2340|l8|f5 e6 f6 f7 d5 e5 e4 g6 f3 c6 f4 f2 g2 h1 e8 d4 i4 g4 g5 e3 c5 e7 j5 h3 i5 h5 h4 i3 j4 g7 k4 l4 h7 i6 j3 j7 k8 j2 c7 k6 h6 k3 m5 l5 m4 h9 i8 g8 i10 g10 g9 i7 j6 k7 l7 m6
`;
