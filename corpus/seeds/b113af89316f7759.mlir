#map = affine_map<(d0)[s0] -> (d0, 16, s0 * 6)>
module {
  func.func @f5(%arg0: index, %arg1: bf16, %arg2: index, %arg3: bf16, %arg4: i1, %arg5: vector<4x4x1xindex>, %arg6: vector<4x4x1xbf16>) -> (vector<4xindex>, vector<4x4x1xindex>, i1, vector<4x4x1xbf16>, vector<4x1x4xbf16>) {
    %g2 = util.global.load @g2 : index
    %g3 = util.global.load @g3 : index
    %0 = math.floor %arg6 : vector<4x4x1xbf16>
    %1 = vector.transpose %0, [0, 2, 1] : vector<4x4x1xbf16> to vector<4x1x4xbf16>
    %c3 = arith.constant 3 : index
    %2 = arith.minui %g2, %c3 : index
    %c0 = arith.constant 0 : index
    %3 = vector.insert %arg3, %0 [%2, 2, %c0] : bf16 into vector<4x4x1xbf16>
    %cst = arith.constant dense<0.000000e+00> : vector<1xbf16>
    %4 = vector.insert %cst, %3 [2, 3] : vector<1xbf16> into vector<4x4x1xbf16>
    %cst_0 = arith.constant dense<[[[1], [2], [3], [4]], [[5], [6], [1], [-9223372036854775808]], [[9], [10], [11], [7]], [[13], [14], [5], [16]]]> : vector<4x4x1xindex>
    %5 = vector.transpose %cst_0, [0, 1, 2] : vector<4x4x1xindex> to vector<4x4x1xindex>
    %6 = vector.extract %5[1] : vector<4x1xindex> from vector<4x4x1xindex>
    %7 = math.roundeven %4 : vector<4x4x1xbf16>
    %8 = arith.cmpi ne, %g3, %arg2 : index
    %9:4 = scf.if %8 -> (vector<4x4x1xbf16>, i1, vector<4x4x1xindex>, vector<4xindex>) {
      %10 = math.isinf %arg3 : bf16
      %11 = vector.broadcast %arg0 : index to vector<4x4x1xindex>
      %12 = arith.select %10, %5, %11 : vector<4x4x1xindex>
      %cst_1 = arith.constant 3.389530e+38 : bf16
      %13 = math.isnan %cst_1 : bf16
      %cst_2 = arith.constant dense<9.183550e-41> : vector<4x4x1xbf16>
      %14 = vector.insert %arg1, %cst_2 [3, 3, 0] : bf16 into vector<4x4x1xbf16>
      %15 = math.roundeven %14 : vector<4x4x1xbf16>
      %16 = arith.mulf %7, %15 fastmath<nsz> : vector<4x4x1xbf16>
      %cst_3 = arith.constant dense<9223372036854775807> : vector<4xindex>
      %17 = vector.insert %2, %cst_3 [3] : index into vector<4xindex>
      scf.yield %16, %13, %12, %17 : vector<4x4x1xbf16>, i1, vector<4x4x1xindex>, vector<4xindex>
    } else {
      %c134217728 = arith.constant 134217728 : index
      %10 = vector.from_elements %2, %2, %c134217728, %arg0 : vector<4xindex>
      %11 = vector.multi_reduction <add>, %6, %10 [1] : vector<4x1xindex> to vector<4xindex>
      scf.yield %arg6, %arg4, %arg5, %11 : vector<4x4x1xbf16>, i1, vector<4x4x1xindex>, vector<4xindex>
    }
    return %9#3, %9#2, %9#1, %9#0, %1 : vector<4xindex>, vector<4x4x1xindex>, i1, vector<4x4x1xbf16>, vector<4x1x4xbf16>
  }
  util.global private @g0 = #util.uninitialized : index
  util.global private mutable @g1 {inlining_policy = #util.inline.never} : bf16
  util.global private mutable @g2 = -9223372036854775808 : index
  util.global private mutable @g3 = -1 : index
  util.initializer {
    %g0 = util.global.load @g0 : index
    %cst = arith.constant dense<[0, 3]> : vector<2xindex>
    %cst_0 = arith.constant dense<-7> : vector<2xindex>
    %0 = arith.andi %cst, %cst_0 : vector<2xindex>
    %c-4096 = arith.constant -4096 : index
    %1 = arith.muli %g0, %c-4096 : index
    %c-9223372036854771712 = arith.constant -9223372036854771712 : index
    %2 = arith.muli %1, %c-9223372036854771712 overflow<nsw> : index
    %cst_1 = arith.constant dense<[[[0.000000e+00], [1.000000e+00], [2.000000e+00], [3.000000e+00]], [[4.000000e+00], [5.000000e+00], [6.000000e+00], [7.000000e+00]], [[8.000000e+00], [9.000000e+00], [-2.500000e+00], [1.100000e+01]], [[1.200000e+01], [1.300000e+01], [1.400000e+01], [1.500000e+01]]]> : vector<4x4x1xbf16>
    %cst_2 = arith.constant 0.000000e+00 : bf16
    %3 = vector.insert %cst_2, %cst_1 [0, 3, 0] : bf16 into vector<4x4x1xbf16>
    %4 = math.trunc %3 : vector<4x4x1xbf16>
    util.global.store %2, @g3 : index
    util.return
  }
  util.global private mutable @g4 = 9.183550e-41 : bf16
  util.func public @f6(%arg0: index, %arg1: bf16, %arg2: bf16, %arg3: i1, %arg4: vector<4x4x1xindex>) -> (index, bf16, i1) attributes {inlining_policy = #util.inline.never} {
    %false = arith.constant false
    %0 = arith.cmpi ne, %arg3, %false : i1
    %1:2 = scf.if %0 -> (i1, bf16) {
      %4 = arith.divui %arg3, %arg3 : i1
      scf.yield %4, %arg2 : i1, bf16
    } else {
      %cst = arith.constant 1.000000e+00 : bf16
      scf.yield %arg3, %cst : i1, bf16
    }
    %2 = arith.cmpf true, %1#1, %arg1 : bf16
    %3:2 = scf.if %2 -> (bf16, index) {
      %4 = arith.subf %arg2, %1#1 fastmath<ninf> : bf16
      %c1 = arith.constant 1 : index
      %5 = arith.cmpi sle, %arg0, %c1 : index
      %cst = arith.constant 0.000000e+00 : bf16
      %6 = arith.select %5, %4, %cst : bf16
      scf.yield %6, %arg0 : bf16, index
    } else {
      %c31 = arith.constant 31 : index
      %4 = arith.andi %arg0, %c31 : index
      %c12 = arith.constant 12 : index
      %5 = arith.subi %4, %c12 : index
      %c31_0 = arith.constant 31 : index
      %6 = arith.andi %arg0, %c31_0 : index
      %c12_1 = arith.constant 12 : index
      %7 = arith.subi %6, %c12_1 : index
      %8 = affine.min #map(%5)[%7]
      scf.yield %1#1, %8 : bf16, index
    }
    util.return %3#1, %3#0, %1#0 : index, bf16, i1
  }
}
