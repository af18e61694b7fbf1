// Written by training/puzzles/mine.ts.
export const bank: string = `
defence|1|620|d8|e11 f12 e12 e13 g11 f11 f10 g9 e9 h12 e10 e8 c7
defence|1|710|j4|j11 k10 k11 l11 j9 j10 l10 m9 i10 h11 h9 k12 g8 f7 k9 i9 j8 i7 n12 m11 h8 i8 h7 i6 i5 h6 m10 j6 g6 l6 k6 k5 m3 m7 n8 i3
defence|1|710|k14|e9 f9 f10 d8 e8 e10 g8 d9 d10 f8 f11 e11 e7 e6 d7 f7 f6 d11 c12 e12 e13 f13 c10 g14 h15 c11 b11 e14 g11 h12 f12 h10 d14 c15 h11 i11 g9 g10 g5 g7 h4 i3 j10 i5 h6 i7 i6 j7 h7 h5 j6 g6 k6 l6 i4 k4 l7 j5 k5 f4 k8 i10 i9 k9 m6 n5 l12 k11 m11 k13 j12 k12 k10 k15
defence|1|740|f3|j6 j5 i5 h4 i4 i6 k4 h5 h6 g4 j7 e2
defence|1|740|j9|h8 g9 h10 h9 g8 f9 e9 i9
defence|1|770|e13|g9 f9 g10 g8 e10 f10 f8 e7 g11 g13 f11 e11 h9 e12 j7 i8 g12 d9 h13 i14 h10 h11 j12 i11 f12 i9 i12 h12 j10 i7 i10 k10 j11 j9 h7 f14 e15 l11 m12 k12 j13 j14 g14 f15 h8 h6 d14
defence|1|770|f3|j7 h7 h9 k6 i8 j5 g10 f11 i6 k8 i7 i9 i5 i4 l7 h4 k7 m7 h3 g5 g4 j4 h5
defence|1|770|f5|g9 h10 i9 i8 h9 f9 j9 k9 g8 g7 f7 e6 i10 j11 k8 l7 g12 h11 g11 g10 i12 e8 d7 h12 i11 i13 h13 d10 e10 d9 f11 i14 e9 e11 g13 l8 g14 g15 l9 m10 c7 e7 d8 f10 a5 b6 e5 f4 d6 i5 b8 a9 d5 d4 c5 b5 g5
defence|1|770|h14|j8 h9 i9 h8 h10 g11 l6 k7 j6 i6 j7 j5 j9 j10 h7 f10 i8 k10 g6 f5 i7 f7 i10 i11 k9 l10 g5 h6 l9 m9 k8 m10 n10 l7 m8 l8 h11 g12 h12 e11 g9 e10 g7 g8 g4 g3 h13
defence|1|770|h6|h10 g10 g9 f8 h9 f9 h11 h12 h7 h8 e8 f7 f10 f6 f5 g7 e5 i9 j10 e9 d10 i5
defence|1|770|i6|h8 i8 g9 i7 h10 i9 i10 i5
defence|1|770|j5|h8 i7 h6 h7 i8 g7 j7 f7 e7 g8 e6 g6 g9 g5 g4 i6 f9 k4
defence|1|770|k10|i11 h11 i12 i10 g12 h12 h10 g9 g11 f12 g13 g14 i9 j8 h13 f13 f11 e10 j15 i14 d11 e11 f10 h14 j14 e14 f14 e13 e12 d13 j11 j13 l9
defence|1|770|l4|f11 h11 f13 f10 g10 h9 h8 g11 h12 i9 f12 k9 j9 i11 f15 f14 j11 j12 i12 h13 e12 g12 c14 d13 j8 k13 l14 i8 j10 j7 i10 i6 k10 h10 g9 k6 l5 j6 l6 j5 l9 m8 l7 l8 l3
defence|1|770|l9|h7 g8 h8 h9 f7 g7 g9 f8 h6 h5 i7 f10 j6 k5 g5 f4 j8 k9 j7 j9 k7 l7 j5 j4 l6 i9
defence|1|770|m11|f9 f7 e8 d7 e7 e6 c8 g8 d5 d8 i10 e9 f10 f11 g10 h10 h11 i12 j9 g12 l7 k8 d10 j12 e10 c10 h12 i9 j8 j7 l9 i7 g7 k6 i11 k5 k9 k4 k7 k3 k2 j10 n9 m9 l10 l8 n12
defence|3|1310|g10|k11 j11 j12 i13 i12 k12 i10 i11 j10 h10 l12 m13 i9 h8 h11 j13 k13 l11 m10 i14 h15 k10 j9 k8 f13 g12 k9 l9 g9 h9 h7 n7 m8 i8 j8 j7
defence|4|1370|c9|e10 e11 d11 f9 d10 d12 f10 g10 c10 b10 e12 f13 b9 a8 d7 d8 c8 e6 c11
defence|4|1400|g9|j6 k7 j8 j9 j7 k10 j5 j4 k8 i6 i8 l8 g8 h8 h9 k6 g10 f11 i10 j11 e6 f7 i11 i9 g7
fork,fours,win|3|950|k8|h7 g8 h8 h9 f7 g7 g9 f8 h6 h5 i7 f10 j6 k5 g5 f4 j8 k9 j7 j9 k7 l7 j5 j4 l6 i9 l9 k6 l8 m9
fork,threes,win|3|1050|j10 l10|k5 j5 k4 k6 i4 j4 j6 l4 k3 k2 l5 j3 j2 l7 n9 n5 m6 o8 m4 m7 i7 g9 i5 i6 h4 k7 f2 g3 n7 i3 h3 h5 g4 f4 h2 i2 k9 j8 l9 m9 n10 n8 m8 k10 i9 j9 i8 i10 h11
fork,threes,win|3|1280|g12|h8 i8 g9 i7 i6 h7 j9 j7 k7 g7 f7 h9 g10 k6 l5 g6 f5 f6 g5 h5 i10 e6 d6 h10
fork,threes,win|3|1310|f3|h10 g10 g9 f8 h9 f9 h11 h12 h7 h8 e8 f7 f10 f6 f5 g7 e5 i9 j10 e9 d10 i5 h6 g6 e6 e4 g5 d5 d7 c8 h3 g4 h4 h5 i4
fork,threes,win|3|1310|k12|i11 h11 i12 i10 g12 h12 h10 g9 g11 f12 g13 g14 i9 j8 h13 f13 f11 e10 j15 i14 d11 e11 f10 h14 j14 e14 f14 e13 e12 d13 j11 j13 l9 k10 j9 k9 b13
fork,win|2|890|f12|j11 k12 k11 l11 m10 l12 l10 j12 i12 n12 m12 k10 m11 m9 m14 m13 l14 k14 h11 i11 h10 h12 k9 j8 g10 f9 i10 f10 g12 j9 f13 e14 h7 h9 g9 g11 e9 j14 i13 g13 f14 f8 f11 f6 f7 f15 g7 e7 g8 g6 j7 i7 i6 k8 j5 k4 e10 h13 c8 d9 g5 e6 d6 l8 m8 i8 h8 k7 j6 k6 k5 i5 j4 j3 i9 j10 e12 o11 n10 e11 d13 c14 l6 i3 n8 m7 d11 g14 c10 b9 c9 h14 i14
fork,win|2|890|h8 l4|j6 j5 i5 h4 i4 i6 k4 h5 h6 g4 j7 e2 f3 j4 k7 l8 i7 h7 m7 l7 k5 g8 f9 k6
fork,win|2|890|l4|k5 k7 j6 i7 j7 j8 l6 h6 k9 f4 g5 m7 j4 h2 j5 j3 h5 i5 i6 g4 k6 m6 k8 l9 l5 i8 m5 n5 m4 n3 k4 l3
fork,win|2|990|j8|g9 f9 g10 g8 e10 f10 f8 e7 g11 g13 f11 e11 h9 e12 j7 i8 g12 d9 h13 i14 h10 h11 j12 i11 f12 i9 i12 h12 j10 i7 i10 k10 j11 j9 h7 f14 e15 l11 m12 k12 j13 j14 g14 f15 h8 h6 d14 e13 i6 k9 k11
fours,win|4|1190|g13|k10 j9 j10 l10 k9 i11 k11 k12 k7 k8 i9 l12 g7 h8 j8 l6 h10 g11 i10 g10 i7 j7 i8 i6 l9 f11 h11 g12 h6 g5 g9 h13 e10 e12 d13 f12 d12 h12 i12
fours,win|4|1190|h5 j5|h8 i7 g8 i8 i9 j10 h7 h9 i6 f9 g10 i11 f6 g9 h6 g6 i5 e9 d9 f8
fours,win|4|1290|d8 f6|f11 f10 e11 g11 h12 g10 e10 g12 g9 g14 g13 e9 c7 f12 i11 f14 h10 f8 j10 k9 k13 j12 h13 h11 j13 i13 e14 e13 c11 d14 c15 d11 c10 c9 k11 f9 e8 d9 b9 d10 d12
fours,win|5|1430|g7|e6 f7 e7 e8 g6 d6 f6 h6 d8 g5 c9 b10 i7 e5 f5 f4 c7 e3 d2 g3 h2 h3 f3 c8 e4 d3 h7 i8 d5 g2 b7 c6 d7 a7 e9 f10 b6 a5 d9 b9 f9 g9 d10 d11 g4 e11 d12 f11 c11 b12
threes,win|3|1110|l8|j11 k10 k11 l11 j9 j10 l10 m9 i10 h11 h9 k12 g8 f7 k9 i9 j8 i7 n12 m11 h8 i8 h7 i6 i5 h6 m10 j6 g6 l6 k6 k5 m3 m7 n8 i3 j4 g7 k8 l7 m8
threes,win|3|1260|d6|j8 h9 i9 h8 h10 g11 l6 k7 j6 i6 j7 j5 j9 j10 h7 f10 i8 k10 g6 f5 i7 f7 i10 i11 k9 l10 g5 h6 l9 m9 k8 m10 n10 l7 m8 l8 h11 g12 h12 e11 g9 e10 g7 g8 g4 g3 h13 h14 f8 g13 e7
threes,win|4|1270|l11|j10 h11 i10 h10 h9 j11 i11 i12 k9 h12 h13 k12 j12 k14 j13 k11 k13 l13 l8 m7 i13 g13 m15 l14 m14
threes,win|4|1530|d11|e11 f12 e12 e13 g11 f11 f10 g9 e9 h12 e10 e8 c7 d8 d10 g10 c10 b10 f8 c11 d12 g7
threes,win|4|1530|f4|h8 i9 g8 i8 i7 j6 h9 h7 f7 e6 f5 i10 g5 i12 i11 g6
threes,win|4|1630|h14|e9 e7 d8 g8 f10 g11 b6 c7 g9 h8 f9 d9 h9 i9 f8 f7 g7 d7 b7 d10 f11 f12 h10 e12 i11 j12 h6 i5 b8 b5 e8 c8 b9 b10 h12 g10 h11 h13 g13 f14 j10 k9 d12 i6 c13 e11 i7 e6 f5 k11 d5 k10 k8
threes,win|4|1630|i13|f11 h11 f13 f10 g10 h9 h8 g11 h12 i9 f12 k9 j9 i11 f15 f14 j11 j12 i12 h13 e12 g12 c14 d13 j8 k13 l14 i8 j10 j7 i10 i6 k10 h10 g9 k6 l5 j6 l6 j5 l9 m8 l7 l8 l3 l4 k8 m6 m10 l10 i5
threes,win|5|1720|i7|h11 g10 h10 h9 f11 g11 g9 f8 g12 h13 f13 i10 e14 d15 j11 f12 i11 j12 l11 k11 l10 l9 l12 l13 k9 m11 j10 h12 m7 l8 i13 j7 i8 k8 m10 h5 i6 k10
threes,win|5|1750|f11|k11 j11 j12 i13 i12 k12 i10 i11 j10 h10 l12 m13 i9 h8 h11 j13 k13 l11 m10 i14 h15 k10 j9 k8 f13 g12 k9 l9 g9 h9 h7
threes,win|5|1850|g11|j6 k7 j8 j9 j7 k10 j5 j4 k8 i6 i8 l8 g8 h8 h9 k6 g10 f11 i10 j11 e6 f7
threes,win|6|1760|h9|g11 i11 h12 f10 h10 h8 i9 j8 f12 e13 g9 e12
threes,win|6|1860|g10|h8 i8 g9 i7 h10 i9 i10 i5 i6 h9 f8 i11
threes,win|6|1860|g6|h8 i7 h6 h7 i8 g7 j7 f7 e7 g8 e6
threes,win|7|1750|c8|e10 e11 d11 f9 d10 d12 f10 g10 c10 b10 e12 f13 b9 a8 d7 d8
threes,win|7|1780|k12|e9 f9 f10 d8 e8 e10 g8 d9 d10 f8 f11 e11 e7 e6 d7 f7 f6 d11 c12 e12 e13 f13 c10 g14 h15 c11 b11 e14 g11 h12 f12 h10 d14 c15 h11 i11 g9 g10 g5 g7 h4 i3 j10 i5 h6 i7 i6 j7 h7 h5 j6 g6 k6 l6 i4 k4 l7 j5 k5 f4 k8 i10 i9 k9 m6 n5 l12 k11 m11 k13 j12
threes,win|7|1970|n11 m10|k11 i10 i9 h8 h9 k10 j9 k9 g9 f9 j10 j8 l12 m13 l10 j12 l11 l13 l9 l8 k8 k13 j13 f8 g8 f10 f11 g10
threes,win|8|2020|g12|e10 f10 e11 e9 g11 f11 f12 d10 e13 h10 e12 e14 d14 c15
threes,win|8|2030|f8|k9 k11 i11 j10 i9 h9 i10 i12 i8 i7 j9 l9 k10 l11 h7 g6 k8 l7 k6 k7 l8 m8 g12 h11 h8 j8 m7 h5 n6 o5 l6 m6 e8 j13 g8
win|1|520|j1|j7 h7 h9 k6 i8 j5 g10 f11 i6 k8 i7 i9 i5 i4 l7 h4 k7 m7 h3 g5 g4 j4 h5 f3 k4 j2 i3 j3 j6
win|1|550|k10|h8 g9 h10 h9 g8 f9 e9 i9 j9 i8 j7 i7 i10 i5 i6 k8 j10 j8 g10 f10
win|1|610|a7|f8 g8 g7 h6 h7 f7 e6 g6 e8 e7 d7 c8 f9 c6 h11 g10 h9 h10 g9 e9 j9 i9 i10 g12 k8 l7 g11 f11 e10 i6 j6 i7 j8 j7 i8 l8 k10 l11 l9 k7 m7 j11 m10 j10 n11 o12 m8 m9 n7 o6 n10 n9 l10 o10 k11 k12 n12 k9 n14 n13 h12 o9 o8 o11 o13 c9 c7 d8 f6 b10 a11 j13 j12 i13 i14 l13 k13 m14 n15 i4 i5 j3 h5 g5 f4 g3 g4 h3 i3 j5 k6 g2 f1 f3 e4 d4 d3 k4 l3 j4 l4 j1 j2 l5 i2 m5 k5 m3 l12 m11 m13 o15 m2 l2 c12 d11 e5 b8 e2 e3 c4 b5 b6 b11 b9 e11 c11 d10 f12
win|1|670|h4|g9 h10 i9 i8 h9 f9 j9 k9 g8 g7 f7 e6 i10 j11 k8 l7 g12 h11 g11 g10 i12 e8 d7 h12 i11 i13 h13 d10 e10 d9 f11 i14 e9 e11 g13 l8 g14 g15 l9 m10 c7 e7 d8 f10 a5 b6 e5 f4 d6 i5 b8 a9 d5 d4 c5 b5 g5 f5 e4 m7 n6 k7 j7 j6 m9
win|4|1530|i8 i5|f9 f7 e8 d7 e7 e6 c8 g8 d5 d8 i10 e9 f10 f11 g10 h10 h11 i12 j9 g12 l7 k8 d10 j12 e10 c10 h12 i9 j8 j7 l9 i7 g7 k6 i11 k5 k9 k4 k7 k3 k2 j10 n9 m9 l10 l8 n12 m11 k11 j11 j14 l5 m4
win|4|1680|m11|k7 j8 j7 k8 l7 i7 n7 m7 l8 l10 k9 i5 l6 l5 m9 n10 n9 l9 k6 m8 i6 j6 k5 h6 k4 k3 j4 i4 i3 h2 g5 k10 m10 h4 h5 l11 g4 f3 f2
win|5|2000|i6|h8 i9 h7 h10 h6 h5 i7 j7 g9 f10
`;
