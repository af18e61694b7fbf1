// Written by training/puzzles/mine.ts.
export const bank: string = `
defence|1|770|d3|j6 j5 i5 h4 h6 i6 j4 k3 g7 f8 h7 h8 i7 j7 e7 f7 j8 g5 k9 l10 k8 f6 f9 i3 j2 f4 f5 e8 g8 g6 d9 h5 i4 g4 f3 g2 g3 e4 d4 k7 d11 e10 e9 g9 b9 c9 d12 d10 e3 h3 c3
defence|1|770|d8|f11 h11 f13 g10 f9 i10 f10 f12 f8 f7 g8 h7 h8 i8 e8
defence|1|770|f11|g7 f6 e7 f7 f8 h6 g9 d6 e6 i11 g6 g8 e8 e9 e4 e5 f5 h7 c2 d3 g4 d7 d4 f4 g3 g5 i7 e3 d2 b8 c7 h8 h5 h9 h10 j11 i10 i6 f9 j5 k4 h11 k11 g11
defence|1|770|h7|h10 g10 g9 f8 f9 h9 f11 g8 h8 i10 j11 f7 e6 f10 i11 g11 k13 j12 k11 l11 k10 k12 i12 h13 l9 m8 e9 d9 e8 e10 e7 e5 c10 m10 j13 n9 o8 m9 m7 m12 m11 l12 n12 i13 h12 g13 g12 e13 f13 e12 e11 k6 l7 i8 j7 k7 l8 l6 i6 k8 k5 j6 m6 m5 j8 n4 o3 k9 j9 j10 h11 l15 l13 m13 e14 d15 d7 c6 c8 f5 f6 g6 g5 e4
defence|1|770|j4|h8 g9 h7 h9 j9 i8 i9 g10 f11 j7 k6 g11 g8 g12 g13 i6 e9 k8 h5 l9 m10 h6 e8 f8 j10 g7 j12 i5
defence|1|770|k9|h8 i8 h7 h9 i7 j7 k6 g10 f11 j6 g11 j8 j5 j9 j10 i9 g9 l9
defence|3|1320|e9|i11 h11 i12 i10 g12 h12 h10 g9 g11 i9 h9 g10 h8 h6 g8 i8 i7 h7 j9 g6 f5 f6 i6 e6 d6 e8 d7 d9 f7 e7
defence|3|1410|h13|e10 e11 d11 f9 d10 f10 d12 d9 d14 d13 f11 e9 g9 b9 c9 d8 c7 h12 g11 g12 f12 e13 f13 f14 c10 c8 e12 g14 b10 a10 c12 b12 d7 c13 b13 a14 f8 e7 i11 j12 j11 h11 i12 h10
fork,fours,win|3|1050|d9|h11 g10 h10 h9 f11 g11 g9 f8 g12 h13 f13 e14 j9 i10 f10 f12 e11 h8 d12 c13 g8 d14 e13 f14 c14 g14 h14 j11 i12 k12 l13 g7 h6 i9 f6 j10 k11 i8 i7 j7 k6 j8 k8 j12 j13 k14 c11 b10 d11 b11 k7 k5 e10 c12
fork,fours,win|3|1050|e11|h8 i8 h7 h9 i7 j7 k6 g10 f11 j6 g11 j8 j5 j9 j10 i9 g9 l9 k9 k8
fork,fours,win|3|1050|j5|k5 k7 j6 i7 j7 j8 l6 h6 k9 f4 g5 m7 k6 m6 l5 i8 m4 n3 l4 l7 m3 n2 l3 l2 m5 n5 m2 m1
fork,fours,win|3|920|c9|h10 g10 g9 f8 f9 h9 f11 g8 h8 i10 j11 f7 e6 f10 i11 g11 k13 j12 k11 l11 k10 k12 i12 h13 l9 m8 e9 d9 e8 e10 e7 e5 c10 m10 j13 n9 o8 m9 m7 m12 m11 l12 n12 i13 h12 g13 g12 e13 f13 e12 e11 k6 l7 i8 j7 k7 l8 l6 i6 k8 k5 j6 m6 m5 j8 n4 o3 k9 j9 j10 h11 l15 l13 m13 e14 d15 d7 c6 c8 f5 f6 g6 g5 e4 h7 h4
fork,fours,win|3|950|f2|h8 i7 g8 i8 i10 h7 g7 g6 f5 k10 j9 i9 i5 h6 f6 g5 e5 d4 f4 j8 k9 f7 g3 d6
fork,threes,win|3|1280|h14|e10 e11 d11 f9 d10 f10 d12 d9 d14 d13 f11 e9 g9 b9 c9 d8 c7 h12 g11 g12 f12 e13 f13 f14 c10 c8 e12 g14 b10 a10 c12 b12 d7 c13 b13 a14 f8 e7 i11 j12 j11 h11 i12
fork,win|2|890|b5|g9 h10 i9 g10 h9 j9 i10 f9 i12 i8 i11 i13 j11 k12 f7 g8 k11 l11 k10 l9 h13 g14 h8 l12 l10 f10 m10 j10 g11 h11 e10 g6 h7 h6 d7 j8 g7 e7 f6 e5 j7 i7 g5 e6 e8 f4 e4 m9 k9 k8 n10 o10 m8 n12 m12 i6 k6 d5 i4 d6 j5 l7 c7 c5 g2 h3 b4
fork,win|2|890|e10 e6|h7 h6 g7 i7 g5 g6 f6 i6 e7 h4 d8 c9 f7 d7 f8 f5 f10 f9 e9 g11 c7 b6 c11 d10 h8 i9 e8 g8
fork,win|2|890|h12|g9 f9 g10 g8 e10 f10 f11 h9 f7 d9 g11 g13 h11 i11 e11 d11 e12 e13 c14 d13 f13 d12 d10 d15 d14 f14 e9 e8 c11
fork,win|2|890|h13|k11 j11 j10 k10 l12 m13 h8 i9 l9 l11 m12 k12 i10 g9 j9 h11 j13 e9 f9 f10 d8 g11 i11 h10 j8 h12 i13
fork,win|2|990|e6 i6|f9 f5 f10 f6 f11 f8 f12 f13 f4 g5 h4 e5 h5 g7 h8 h6 i5 g6 g4
fork,win|2|990|i13 m9|h8 g9 h7 h9 j9 i8 i9 g10 f11 j7 k6 g11 g8 g12 g13 i6 e9 k8 h5 l9 m10 h6 e8 f8 j10 g7 j12 i5 j4 j11 l10 k10 k11 l12
threes,win|3|1110|e10|k11 j11 j12 i13 i12 k12 l13 h9 i10 h10 h11 g10 g12 j9 f12 h12 f13 e14 f11 f10 g11 d10
threes,win|3|1310|f5|e11 f12 e12 e13 g11 f11 f10 d12 e9 d8 e10 e8 i13 h12 d10 g10 c10 b10 c11 f8 c8 g8 h8 c9 e7 g9 g6 b12 b11 d11 d7 e6 f7 c7 h7 g7 h9 h10 h6 h5 i11 i12 h11 j12 g12 l12 k12 j11 k10 j9 j10 f13 k9 k11 m7 l8 l10 m10 j8 i7 m11 n12 f15 d13 c13 h13 g13 g14 c14 c12 d14 i6 k8 k6 i8 e4 f3 e5 e3 f4 g3 d3 d6 h3 d4 i4 j5
win|1|550|c7|j6 j5 i5 h4 h6 i6 j4 k3 g7 f8 h7 h8 i7 j7 e7 f7 j8 g5 k9 l10 k8 f6 f9 i3 j2 f4 f5 e8 g8 g6 d9 h5 i4 g4 f3 g2 g3 e4 d4 k7 d11 e10 e9 g9 b9 c9 d12 d10 e3 h3 c3 d3 l3 h1 h2 c10 f10 b10 a10 e11 f12 b8 a7 c8 d8 c11 c12
win|1|580|h1|g7 f6 e7 f7 f8 h6 g9 d6 e6 i11 g6 g8 e8 e9 e4 e5 f5 h7 c2 d3 g4 d7 d4 f4 g3 g5 i7 e3 d2 b8 c7 h8 h5 h9 h10 j11 i10 i6 f9 j5 k4 h11 k11 g11 f11 f10 h12 i2 e2 b2 f3 d1 g2 f2 d5 c6
win|1|670|f4|i11 h11 i12 i10 g12 h12 h10 g9 g11 i9 h9 g10 h8 h6 g8 i8 i7 h7 j9 g6 f5 f6 i6 e6 d6 e8 d7 d9 f7 e7 e9 e4 e5 g5 d8 h4 i3 h5 h3 g3 c7 f10 b8 a9
win|1|670|h3|h7 g8 h8 h9 f7 g7 g9 f8 i7 j6 h6 h5 e11 f10 g5 j8 j7 k7 f4 e3 h4 i9 h10 l6 m5 f6 g4 i4 d4 e4 e5 g3 d5 f5 d6 d3 d7 d8 c7 b8 e7 b7 e8 f3 c3
win|1|670|j9|j8 i7 j7 i9 i8 j6 h8 k8 g8 f8 h9 g10 k6 l5 h7 h10 h5 h6 i10 j11 f7 e6 i6 j5 e10 f9 g4 f3 e8 g6 d6 i11 g9 j4 i5 k11 h11 k10 k9 l9 m8 l11 m11 l10 l8 j12 m9 l12 l13 j10 m13 j13 j14
win|2|890|i11 i9 i6|f11 h11 f13 g10 f9 i10 f10 f12 f8 f7 g8 h7 h8 i8 e8 d8 g9 i7 d12 e11 g7
`;
