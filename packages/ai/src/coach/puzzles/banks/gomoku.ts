// Written by training/puzzles/mine.ts.
export const bank: string = `
defence|1|740|f3|j6 j5 i5 h4 i4 i6 k4 h5 h6 g4 j7 e2
defence|1|770|h6|h10 g10 g9 f8 h9 f9 h11 h12 h7 h8 e8 f7 f10 f6 f5 g7 e5 i9 j10 e9 d10 i5
defence|1|770|i6|h8 i8 g9 i7 h10 i9 i10 i5
defence|1|770|l4|f11 h11 f13 f10 g10 h9 h8 g11 h12 i9 f12 k9 j9 i11 f15 f14 j11 j12 i12 h13 e12 g12 c14 d13 j8 k13 l14 i8 j10 j7 i10 i6 k10 h10 g9 k6 l5 j6 l6 j5 l9 m8 l7 l8 l3
defence|3|1310|g10|k11 j11 j12 i13 i12 k12 i10 i11 j10 h10 l12 m13 i9 h8 h11 j13 k13 l11 m10 i14 h15 k10 j9 k8 f13 g12 k9 l9 g9 h9 h7 n7 m8 i8 j8 j7
defence|4|1370|c9|e10 e11 d11 f9 d10 d12 f10 g10 c10 b10 e12 f13 b9 a8 d7 d8 c8 e6 c11
defence|4|1400|g9|j6 k7 j8 j9 j7 k10 j5 j4 k8 i6 i8 l8 g8 h8 h9 k6 g10 f11 i10 j11 e6 f7 i11 i9 g7
defence|4|1430|i9|h7 g8 h8 h9 f7 g7 g9 f8 h6 h5 i7 f10 j6 k5 g5 f4 j8 k9 j7 j9 k7 l7 j5 j4 l6
defence|4|1430|l8|f9 f7 e8 d7 e7 e6 c8 g8 d5 d8 i10 e9 f10 f11 g10 h10 h11 i12 j9 g12 l7 k8 d10 j12 e10 c10 h12 i9 j8 j7 l9 i7 g7 k6 i11 k5 k9 k4 k7 k3 k2
defence|4|1430|l9|j9 j8 k8 i10 i9 k9 i7 i8 h8 j10 g9 f10 h9 f9 h10 h11 k5 j6 h6 h7 f8 i11 h12 m7 l8 g8 e7 d6 i6 d11 e10 g11 f11 j11 k11 i12 g10 i13 i14 g12 d13 e12 f13 k10
defence|4|1630|j5|h8 i7 h6 h7 i8 g7 j7 f7 e7 g8 e6 g6 g9 g5 g4 i6
fork,fours,win|3|1020|f11|k11 j11 j12 i13 i12 k12 i10 i11 j10 h10 l12 m13 i9 h8 h11 j13 k13 l11 m10 i14 h15 k10 j9 k8 f13 g12 k9 l9 g9 h9 h7 n7 m8 i8 j8 j7 k6
fork,threes,win|3|1110|k7|g9 h10 i9 i8 h9 f9 j9 k9 g8 g7 f7 e6 i10 j11 k8 l7 g12 h11 g11 g10 i12 e8 d7 h12 i11 i13 h13 d10 e10 d9 f11 i14 e9 e11 g13 l8 g14 g15 l9 m10 c7 e7 d8 f10 a5 b6 e5 f4 d6 i5 b8 a9 d5 d4 c5 b5 g5 f5 e4 m7 n6
fork,threes,win|3|1280|m12|e9 f9 f10 d8 e8 e10 g8 d9 d10 f8 f11 e11 e7 e6 d7 f7 f6 d11 c12 e12 e13 f13 c10 g14 h15 c11 b11 e14 g11 h12 f12 h10 d14 c15 h11 i11 g9 g10 g5 g7 h4 i3 j10 i5 h6 i7 i6 j7 h7 h5 j6 g6 k6 l6 i4 k4 l7 j5 k5 f4 k8 i10 i9 k9 m6 n5 l12 k11 m11 k13 j12 k12 k10 k15 k14 j11 l13 l11 m10 l10
fork,threes,win|3|1310|f3|h10 g10 g9 f8 h9 f9 h11 h12 h7 h8 e8 f7 f10 f6 f5 g7 e5 i9 j10 e9 d10 i5 h6 g6 e6 e4 g5 d5 d7 c8 h3 g4 h4 h5 i4
fork,win|2|800|j3|j7 h7 h9 k6 i8 j5 g10 f11 i6 k8 i7 i9 i5 i4 l7 h4 k7 m7 h3 g5 g4 j4 h5 f3 k4 j2 i3
fork,win|2|890|f12|j8 h9 i9 h8 h10 g11 l6 k7 j6 i6 j7 j5 j9 j10 h7 f10 i8 k10 g6 f5 i7 f7 i10 i11 k9 l10 g5 h6 l9 m9 k8 m10 n10 l7 m8 l8 h11 g12 h12 e11 g9 e10 g7 g8 g4 g3 h13 h14 f8 g13 e7 d6 g14
fork,win|2|890|h8 l4|j6 j5 i5 h4 i4 i6 k4 h5 h6 g4 j7 e2 f3 j4 k7 l8 i7 h7 m7 l7 k5 g8 f9 k6
fork,win|2|890|k11|i11 h11 i12 i10 g12 h12 h10 g9 g11 f12 g13 g14 i9 j8 h13 f13 f11 e10 j15 i14 d11 e11 f10 h14 j14 e14 f14 e13 e12 d13 j11 j13 l9 k10 j9 k9 b13 k12 l11
fours,win|4|1090|k6|j9 j8 k8 i10 i9 k9 i7 i8 h8 j10 g9 f10 h9 f9 h10 h11 k5 j6 h6 h7 f8 i11 h12 m7 l8 g8 e7 d6 i6 d11 e10 g11 f11 j11 k11 i12 g10 i13 i14 g12 d13 e12 f13 k10 l9 m10 l10 l11 l7 l6 h5 j7 j4 i5 g14 m6 m9
fours,win|4|1190|h5 j5|h8 i7 g8 i8 i9 j10 h7 h9 i6 f9 g10 i11 f6 g9 h6 g6 i5 e9 d9 f8
fours,win|4|1190|l11 l10|h6 i7 h7 h5 i5 g7 g6 f6 h8 h10 i8 f5 k10 j9 j8 g8 k8 l8 k9 k7 k11 k12 l12 j10 f7 j11 i10 j12 j13 i11 k13 g9 f8 g11 g10 h11 f11 h9 f9 f10 h13 i13 h12 n10 j6 i6 o11 j7 l7 g4 f3 e6 d7 h3 i2 c6 d6 d5 e5 c7 d8 c8 c9 c5 c4 d10 m11 i15
fours,win|4|1290|i6|g9 f9 g10 g8 e10 f10 f8 e7 g11 g13 f11 e11 h9 e12 j7 i8 g12 d9 h13 i14 h10 h11 j12 i11 f12 i9 i12 h12 j10 i7 i10 k10 j11
fours,win|5|1430|g7|e6 f7 e7 e8 g6 d6 f6 h6 d8 g5 c9 b10 i7 e5 f5 f4 c7 e3 d2 g3 h2 h3 f3 c8 e4 d3 h7 i8 d5 g2 b7 c6 d7 a7 e9 f10 b6 a5 d9 b9 f9 g9 d10 d11 g4 e11 d12 f11 c11 b12
threes,win|4|1530|d11|e11 f12 e12 e13 g11 f11 f10 g9 e9 h12 e10 e8 c7 d8 d10 g10 c10 b10 f8 c11 d12 g7
threes,win|4|1530|f4|h8 i9 g8 i8 i7 j6 h9 h7 f7 e6 f5 i10 g5 i12 i11 g6
threes,win|4|1530|k8 l8|h7 g8 h8 h9 f7 g7 g9 f8 h6 h5 i7 f10 j6 k5 g5 f4 j8 k9 j7 j9 k7 l7 j5 j4 l6 i9 l9 k6
threes,win|4|1630|i13|f11 h11 f13 f10 g10 h9 h8 g11 h12 i9 f12 k9 j9 i11 f15 f14 j11 j12 i12 h13 e12 g12 c14 d13 j8 k13 l14 i8 j10 j7 i10 i6 k10 h10 g9 k6 l5 j6 l6 j5 l9 m8 l7 l8 l3 l4 k8 m6 m10 l10 i5
threes,win|5|1700|l13|g11 f12 h12 e11 f10 e9 i13 j14 e10 i11 d10 g10 c10 b10 f9 g8 f7 f11 f8 f6 g6 e12 d9 e8 h9 d13 c14 e7 d8 d7 d12 d11 b11 j12 e6 j11 j13 h13 k13 g14 m13
threes,win|5|1720|e11 d9|j6 k7 j8 j9 j7 k10 j5 j4 k8 i6 i8 l8 g8 h8 h9 k6 g10 f11 i10 j11 e6 f7 i11 i9 g7 g9 l9 j10 m10 n11 l12 e10 j12
threes,win|5|1720|i7|h11 g10 h10 h9 f11 g11 g9 f8 g12 h13 f13 i10 e14 d15 j11 f12 i11 j12 l11 k11 l10 l9 l12 l13 k9 m11 j10 h12 m7 l8 i13 j7 i8 k8 m10 h5 i6 k10
threes,win|5|1750|c9 c8|e8 f10 f9 d7 e9 g9 e10 e7 e11 e12 f8 d11 d10 g7 f7 h8 b12 c11
threes,win|5|1750|j12 h11|h8 h9 g9 i7 g10 g8 i10 f10 g12 g11 h10 j10
threes,win|6|1630|f8 g8|g6 h5 h6 f6 i6 k6 g5 f4 g7 g4
threes,win|6|1630|i6|k5 k7 j6 i7 j7 j8 l6 h6 k9 f4 g5 m7 j4 h2 j5 j3 h5 i5
threes,win|7|1870|g10|h8 i8 g9 i7 h10 i9 i10 i5 i6 h9
threes,win|7|1970|i8|e6 d7 d6 e7 f6 g6 b6 c6 f7 f9 e8 f4 d5 g8 c4 b3 g7 h7 e10
threes,win|8|1980|j8 j6|h8 i9 h7 h10 h6 h5 i7 j7
threes,win|8|2030|f8|k9 k11 i11 j10 i9 h9 i10 i12 i8 i7 j9 l9 k10 l11 h7 g6 k8 l7 k6 k7 l8 m8 g12 h11 h8 j8 m7 h5 n6 o5 l6 m6 e8 j13 g8
threes,win|9|2290|e9 g7|k11 i10 i9 h8 h9 k10 j9 k9 g9 f9 j10 j8 l12 m13 l10 j12 l11 l13 l9 l8 k8 k13 j13 f8 g8 f10 f11 g10 e10 i11 l14 h6 f7 e8 h11
win|1|550|k10|h8 g9 h10 h9 g8 f9 e9 i9 j9 i8 j7 i7 i10 i5 i6 k8 j10 j8 g10 f10
win|1|610|f7|e10 e11 d11 f9 d10 d12 f10 g10 c10 b10 e12 f13 b9 a8 d7 d8 c8 e6 c11 c9 e7 e9 d9 f11 b7 a6 c7 a7
win|1|610|l4|j11 k10 k11 l11 j9 j10 l10 m9 i10 h11 h9 k12 g8 f7 k9 i9 j8 i7 n12 m11 h8 i8 h7 i6 i5 h6 m10 j6 g6 l6 k6 k5 m3 m7 n8 i3 j4 g7 k8 l7 m8 l8 k7 l5 l9
win|1|670|l5|h8 i7 h6 h7 i8 g7 j7 f7 e7 g8 e6 g6 g9 g5 g4 i6 f9 k4 j5 f5 h9 e4 d3 e9 k6 g10
win|4|1530|i8 i5|f9 f7 e8 d7 e7 e6 c8 g8 d5 d8 i10 e9 f10 f11 g10 h10 h11 i12 j9 g12 l7 k8 d10 j12 e10 c10 h12 i9 j8 j7 l9 i7 g7 k6 i11 k5 k9 k4 k7 k3 k2 j10 n9 m9 l10 l8 n12 m11 k11 j11 j14 l5 m4
win|4|1680|m11|k7 j8 j7 k8 l7 i7 n7 m7 l8 l10 k9 i5 l6 l5 m9 n10 n9 l9 k6 m8 i6 j6 k5 h6 k4 k3 j4 i4 i3 h2 g5 k10 m10 h4 h5 l11 g4 f3 f2
win|4|1780|i13 j13|k10 j9 j10 l10 k9 i11 k11 k12 k7 k8 i9 l12 g7 h8 j8 l6 h10 g11 i10 g10 i7 j7 i8 i6 l9 f11 h11 g12 h6 g5 g9 h13 e10
win|4|1780|l11|f11 f10 e11 g11 h12 g10 e10 g12 g9 g14 g13 e9 c7 f12 i11 f14 h10 f8 j10 k9 k13 j12 h13 h11 j13 i13 e14 e13 c11 d14 c15 d11 c10 c9 k11 f9 e8 d9 b9 d10 d12 f7 f6 g7 h6 d8 d7 e6 l12 i9 m13 n14
win|5|1690|b14 c14 d14|j10 i9 i10 h10 g11 h9 j9 h11 h8 h12 h13 j8 l6 j12 i12 g9 i11 e9 f9 i13 k10 j11 l10 m10 l11 i8 n13 m12 l8 l7 l12 l9 l13 l14 m7 k9 m13 k13 k11 n14 j7 f8 e7 g7 h6 c11 d10 i6 i5 m9 m11 o9 n9 n11 k8 g6 g8 j4 h4 h5 j6 k7 g3 f2 i4 e10 f6 g5 e4 f4 e5 e6 e11 c9 e2 e3 d2 c10 c12 c7 c8 d9 e8 b9 a9 b6 d8 c5 d4 c3 c6 d7 b8 a8 e12 d3 b3 f12 f3 d5 i3 h3 i2 i1 f5 m14 k14 c4 c1 k5 k6 m6 l5 n3 e14 e13 d12 b12
`;
