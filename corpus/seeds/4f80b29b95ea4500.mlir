#map = affine_map<()[s0] -> (s0 mod 5)>
#map1 = affine_map<()[s0] -> (s0 mod 5 + 1)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0) -> (d0 + 1)>
#map4 = affine_map<()[s0] -> (s0 + 3)>
#map5 = affine_map<(d0) -> (d0, d0 - 3)>
module {
  util.func public @f6(%arg0: index, %arg1: bf16, %arg2: index, %arg3: bf16, %arg4: vector<4x4x1xbf16>, %arg5: vector<4x4x1xbf16>) -> (bf16, bf16, index, bf16, bf16, bf16) attributes {inlining_policy = #util.inline.never} {
    %cst = arith.constant -1.000000e+00 : bf16
    %0 = math.copysign %cst, %arg3 fastmath<ninf> : bf16
    %c1 = arith.constant 1 : index
    %1 = arith.ori %arg0, %c1 : index
    %c0 = arith.constant 0 : index
    %2 = arith.cmpi ne, %1, %c0 : index
    cf.assert %2, "a7"
    %low, %high = arith.mulsi_extended %arg2, %arg0 : index
    %c0_0 = arith.constant 0 : index
    %3 = arith.cmpi ne, %low, %c0_0 : index
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %4 = arith.ceildivsi %high, %low : index
    cf.br ^bb3(%4 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%high : index)
  ^bb3(%5: index):  // 2 preds: ^bb1, ^bb2
    %6 = arith.minnumf %0, %arg1 : bf16
    %c3 = arith.constant 3 : index
    %7:7 = scf.while (%arg6 = %c3, %arg7 = %6, %arg8 = %high, %arg9 = %arg3, %arg10 = %arg3) : (index, bf16, index, bf16, bf16) -> (index, bf16, bf16, bf16, index, bf16, bf16) {
      %cst_1 = arith.constant 1.500000e+00 : bf16
      %8 = math.floor %cst_1 fastmath<nnan> : bf16
      %9 = math.floor %arg3 : bf16
      %c0_2 = arith.constant 0 : index
      %10 = arith.cmpi ugt, %arg6, %c0_2 : index
      scf.condition(%10) %arg6, %8, %9, %arg7, %arg8, %arg9, %arg10 : index, bf16, bf16, bf16, index, bf16, bf16
    } do {
    ^bb0(%arg6: index, %arg7: bf16, %arg8: bf16, %arg9: bf16, %arg10: index, %arg11: bf16, %arg12: bf16):
      %8 = index.add %arg0, %5
      %9 = arith.maxui %8, %5 : index
      %c5 = arith.constant 5 : index
      %10 = arith.shrui %9, %c5 : index
      %c-1 = arith.constant -1 : index
      %11 = arith.addi %arg6, %c-1 : index
      scf.yield %11, %arg9, %10, %arg8, %arg7 : index, bf16, index, bf16, bf16
    }
    util.return %7#6, %7#5, %7#4, %7#3, %7#2, %7#1 : bf16, bf16, index, bf16, bf16, bf16
  }
  func.func @f5(%arg0: i1, %arg1: index, %arg2: vector<4x4x1xindex>, %arg3: vector<4x4x1xbf16>) -> (bf16, vector<4x4x1xbf16>, vector<4x4x1xindex>, index, vector<1x4x2xindex>, index, index) {
    %g2 = util.global.load @g2 : index
    %g3 = util.global.load @g3 : index
    %0 = affine.for %arg4 = #map()[%arg1] to #map1()[%arg1] step 2 iter_args(%arg5 = %g3) -> (index) {
      %5 = affine.for %arg6 = #map2(%arg4) to #map3(%arg4) step 2 iter_args(%arg7 = %arg5) -> (index) {
        affine.yield %arg7 : index
      }
      affine.yield %5 : index
    }
    %1 = arith.cmpi uge, %0, %arg1 : index
    %2:3 = scf.if %1 -> (index, vector<1x4x2xindex>, index) {
      %5 = arith.xori %arg1, %g3 : index
      %cst_3 = arith.constant dense<[[[1, 0], [-1, -2], [-3, -4], [-5, -6]]]> : vector<1x4x2xindex>
      %6 = vector.insert %arg1, %cst_3 [0, 0, 0] : index into vector<1x4x2xindex>
      scf.yield %5, %6, %arg1 : index, vector<1x4x2xindex>, index
    } else {
      %c-1 = arith.constant -1 : index
      %c4294967298 = arith.constant 4294967298 : index
      %5 = arith.ori %c-1, %c4294967298 : index
      %c-1_3 = arith.constant -1 : index
      %6 = affine.min #map4()[%c-1_3]
      %7 = affine.min #map5(%6)
      %cst_4 = arith.constant dense<[[[0], [1], [2], [3]], [[4], [5], [6], [7]]]> : vector<2x4x1xindex>
      %8 = vector.insert %7, %cst_4 [0, 3, 0] : index into vector<2x4x1xindex>
      %9 = vector.broadcast %8 : vector<2x4x1xindex> to vector<2x4x2xindex>
      %10 = vector.extract_strided_slice %9 {offsets = [1, 0], sizes = [1, 4], strides = [1, 1]} : vector<2x4x2xindex> to vector<1x4x2xindex>
      scf.yield %0, %10, %5 : index, vector<1x4x2xindex>, index
    }
    %cst = arith.constant dense<[[[-3], [0], [3], [6]], [[9], [12], [15], [18]], [[21], [-8589934592], [27], [2251799813685248]], [[33], [36], [39], [42]]]> : vector<4x4x1xindex>
    %cst_0 = arith.constant dense<[[[-3.000000e+00], [-2.000000e+00], [-1.000000e+00], [0.000000e+00]], [[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]], [[-0.000000e+00], [0.000000e+00], [0x7FDC], [8.000000e+00]], [[0xFFC0], [1.000000e+01], [1.100000e+01], [1.200000e+01]]]> : vector<4x4x1xbf16>
    %3 = arith.addf %arg3, %cst_0 : vector<4x4x1xbf16>
    %cst_1 = arith.constant 0x7F80 : bf16
    %cst_2 = arith.constant 1.000000e+00 : bf16
    %4 = arith.minnumf %cst_1, %cst_2 : bf16
    return %4, %3, %cst, %2#2, %2#1, %2#0, %g2 : bf16, vector<4x4x1xbf16>, vector<4x4x1xindex>, index, vector<1x4x2xindex>, index, index
  }
  util.global private @g0 : index
  ml_program.global public mutable @g1(-1 : index) : index
  util.global private mutable @g2 : index
  util.global private mutable @g3 {inlining_policy = #util.inline.never} = -1 : index
  util.initializer {
    %c2 = arith.constant 2 : index
    %0 = affine.min #map2(%c2)
    util.global.store %0, @g3 : index
    util.return
  }
  ml_program.global private mutable @g4(64 : index) : index
}
