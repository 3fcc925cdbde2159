#map = affine_map<(d0) -> (1, d0)>
#set = affine_set<(d0) : (-d0 - 12 == 0)>
module {
  util.global private @g0 = #util.uninitialized : index
  ml_program.global private mutable @g1(4294967296 : index) : index
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 0x7FC0 : bf16
  util.global private mutable @g3 : index
  util.global private @g4 {inlining_policy = #util.inline.never} = 0x7F80 : bf16
  func.func @f5(%arg0: index, %arg1: bf16, %arg2: index, %arg3: vector<4x4x1xbf16>, %arg4: vector<4x4x1xbf16>, %arg5: vector<4x4x1xindex>, %arg6: vector<4x4x1xindex>, %arg7: vector<4x4x1xindex>) -> (vector<4xbf16>, bf16, i16, index, index, bf16) {
    %g0 = util.global.load @g0 : index
    %g1 = ml_program.global_load @g1 : index
    %g2 = util.global.load @g2 : bf16
    %g4 = util.global.load immutable @g4 : bf16
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg0, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    %2:5 = affine.if #set(%1) -> (index, index, i16, bf16, vector<4xbf16>) {
      %cst = arith.constant 0.000000e+00 : bf16
      %3 = math.acos %cst : bf16
      %4 = index.castu %g1 : index to i16
      %c15 = arith.constant 15 : index
      %5 = arith.andi %g0, %c15 : index
      %6 = affine.min #map(%5)
      %c1 = arith.constant 1 : index
      %7 = affine.linearize_index disjoint [%6, %c1] by (2) : index
      %8:2 = affine.delinearize_index %7 into (2, 2) : index, index
      %cst_0 = arith.constant 5.000000e-01 : bf16
      %9 = vector.from_elements %g4, %cst_0, %arg1, %g4 : vector<4xbf16>
      affine.yield %8#1, %8#0, %4, %3, %9 : index, index, i16, bf16, vector<4xbf16>
    } else {
      %3 = scf.index_switch %arg2 -> index 
      default {
        %c2 = arith.constant 2 : index
        %5 = arith.andi %g1, %c2 : index
        %c1 = arith.constant 1 : index
        %c2_0 = arith.constant 2 : index
        %c0 = arith.constant 0 : index
        %6 = affine.linearize_index disjoint [%5, %c1, %c2_0, %c0] by (3, 2, 3, 1) : index
        scf.yield %6 : index
      }
      %c255_i16 = arith.constant 255 : i16
      %cst = arith.constant dense<[0x7FA0, 0.000000e+00, 2.000000e+00, 3.000000e+00]> : vector<4xbf16>
      %4 = vector.insert %arg1, %cst [2] : bf16 into vector<4xbf16>
      affine.yield %3, %1, %c255_i16, %g4, %4 : index, index, i16, bf16, vector<4xbf16>
    }
    return %2#4, %2#3, %2#2, %2#1, %2#0, %g2 : vector<4xbf16>, bf16, i16, index, index, bf16
  }
  util.func private @e7(%arg0: index) -> bf16 attributes {inlining_policy = #util.inline.never}
  util.func public @f6(%arg0: index, %arg1: bf16, %arg2: bf16) -> (bf16, i1, bf16, vector<6xindex>, vector<4x4x1xbf16>) {
    %cst = arith.constant dense<[[[1.000000e+01], [9.000000e+00], [8.000000e+00], [7.000000e+00]], [[6.000000e+00], [5.000000e+00], [4.000000e+00], [3.000000e+00]], [[2.000000e+00], [1.000000e+00], [0.000000e+00], [-1.000000e+00]], [[-2.000000e+00], [-3.000000e+00], [-4.000000e+00], [-5.000000e+00]]]> : vector<4x4x1xbf16>
    %0 = vector.broadcast %arg2 : bf16 to vector<4x4x1xbf16>
    %1 = math.copysign %cst, %0 : vector<4x4x1xbf16>
    %c0 = arith.constant 0 : index
    %2 = arith.subi %arg0, %c0 : index
    %cst_0 = arith.constant dense<[1, 0, -1, -2, -3, -4]> : vector<6xindex>
    %cst_1 = arith.constant dense<1> : vector<6xindex>
    %3 = vector.insert %2, %cst_1 [4] : index into vector<6xindex>
    %4 = arith.maxui %cst_0, %3 : vector<6xindex>
    %c3 = arith.constant 3 : index
    %5 = arith.andi %2, %c3 : index
    %c2 = arith.constant 2 : index
    %6 = arith.minui %arg0, %c2 : index
    %c1 = arith.constant 1 : index
    %7 = arith.minui %arg0, %c1 : index
    %8 = affine.linearize_index disjoint [%5, %6, %7] by (3, 2) : index
    %cst_2 = arith.constant 5.000000e-01 : bf16
    %9 = arith.minnumf %arg1, %cst_2 : bf16
    %cst_3 = arith.constant -5.000000e-01 : bf16
    %10 = arith.maxnumf %9, %cst_3 : bf16
    %11 = arith.fptoui %10 : bf16 to i1
    %12 = arith.sitofp %11 : i1 to bf16
    %13 = arith.index_castui %8 : index to i1
    %14 = index.sub %6, %7
    %15 = util.call @e7(%14) : (index) -> bf16
    util.return %15, %13, %12, %4, %1 : bf16, i1, bf16, vector<6xindex>, vector<4x4x1xbf16>
  }
}
