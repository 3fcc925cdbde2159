#map = affine_map<()[s0] -> (s0 + 8)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0) -> (d0 + 3)>
#map3 = affine_map<(d0) -> (d0 + 7)>
#map4 = affine_map<(d0)[s0, s1] -> ((d0 mod s0) mod s1 - (d0 + 7))>
#map5 = affine_map<(d0) -> (d0 + 4)>
#map6 = affine_map<(d0) -> (d0 mod 8 - 1)>
#map7 = affine_map<(d0) -> (3, d0)>
#set = affine_set<(d0)[s0] : (s0 * -6 - 26 >= 0, 31 >= 0)>
module {
  func.func @f5(%arg0: index, %arg1: bf16, %arg2: vector<4x4x1xindex>, %arg3: vector<4x4x1xindex>) -> (bf16, vector<4x4x1xindex>, index, index, index) {
    %g0 = util.global.load @g0 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g2 : !util.ptr<index> -> index
    %g3 = ml_program.global_load @g3 : index
    %g4 = ml_program.global_load @g4 : bf16
    %c31 = arith.constant 31 : index
    %1 = arith.andi %g3, %c31 : index
    %c12 = arith.constant 12 : index
    %2 = arith.subi %1, %c12 : index
    %3:5 = affine.if #set(%2)[%2] -> (index, index, index, vector<4x4x1xindex>, bf16) {
      %c0 = arith.constant 0 : index
      %4 = arith.cmpi eq, %g0, %c0 : index
      %5 = scf.if %4 -> (index) {
        scf.yield %arg0 : index
      } else {
        %6 = index.remu %0, %g0
        scf.yield %6 : index
      }
      %c-536870913 = arith.constant -536870913 : index
      affine.yield %5, %c-536870913, %g3, %arg2, %arg1 : index, index, index, vector<4x4x1xindex>, bf16
    } else {
      %4:5 = affine.for %arg4 = %2 to #map()[%2] step 2 iter_args(%arg5 = %g4, %arg6 = %arg3, %arg7 = %g3, %arg8 = %2, %arg9 = %2) -> (bf16, vector<4x4x1xindex>, index, index, index) {
        %cst = arith.constant 0x7FEB : bf16
        %5 = arith.addf %arg5, %cst : bf16
        %6:5 = affine.for %arg10 = #map1(%arg4) to #map2(%arg4) iter_args(%arg11 = %5, %arg12 = %arg7, %arg13 = %arg6, %arg14 = %g0, %arg15 = %g3) -> (bf16, index, vector<4x4x1xindex>, index, index) {
          %7 = arith.minnumf %arg11, %arg1 : bf16
          %8 = affine.apply #map3(%arg10)
          %c7 = arith.constant 7 : index
          %9 = arith.andi %2, %c7 : index
          %c7_0 = arith.constant 7 : index
          %10 = arith.andi %2, %c7_0 : index
          %c1 = arith.constant 1 : index
          %11 = arith.addi %10, %c1 : index
          %12 = affine.apply #map4(%8)[%9, %11]
          %13 = affine.apply #map5(%arg4)
          affine.yield %7, %arg12, %arg13, %13, %12 : bf16, index, vector<4x4x1xindex>, index, index
        }
        affine.yield %6#0, %6#2, %6#1, %6#4, %6#3 : bf16, vector<4x4x1xindex>, index, index, index
      }
      affine.yield %4#2, %4#4, %4#3, %4#1, %4#0 : index, index, index, vector<4x4x1xindex>, bf16
    }
    return %3#4, %3#3, %3#2, %3#1, %3#0 : bf16, vector<4x4x1xindex>, index, index, index
  }
  util.global private @g0 : index
  ml_program.global public mutable @g1(-1 : index) : index
  util.global private mutable @g2 : index
  ml_program.global private mutable @g3(4 : index) : index
  ml_program.global private mutable @g4(-5.340580e-04 : bf16) : bf16
  func.func @f6(%arg0: index, %arg1: bf16, %arg2: vector<4x4x1xbf16>, %arg3: vector<4x4x1xbf16>, %arg4: vector<4x4x1xbf16>) -> (index, index, bf16, vector<3x2xbf16>) {
    %cst = arith.constant 0.000000e+00 : bf16
    %0 = vector.from_elements %arg1, %arg1, %cst : vector<3xbf16>
    %1 = vector.broadcast %arg1 : bf16 to vector<2xbf16>
    %2 = vector.outerproduct %0, %1 : vector<3xbf16>, vector<2xbf16>
    %3 = affine.apply #map6(%arg0)
    %cst_0 = arith.constant dense<[[[0], [1], [2], [3]], [[4], [5], [6], [7]], [[8], [9], [10], [11]], [[12], [13], [14], [15]]]> : vector<4x4x1xindex>
    %cst_1 = arith.constant dense<2147483649> : vector<4x4x1xindex>
    %cst_2 = arith.constant dense<63> : vector<4x4x1xindex>
    %4 = arith.minui %cst_1, %cst_2 : vector<4x4x1xindex>
    %5 = arith.shli %cst_0, %4 : vector<4x4x1xindex>
    %6 = arith.fptoui %arg1 : bf16 to i16
    %7 = arith.uitofp %6 : i16 to bf16
    %8 = vector.broadcast %3 : index to vector<4x4x1xindex>
    %9 = arith.maxsi %5, %8 : vector<4x4x1xindex>
    %cst_3 = arith.constant 1.000000e+00 : bf16
    %10 = arith.subf %7, %cst_3 : bf16
    %g4 = ml_program.global_load @g4 : bf16
    %11 = math.copysign %10, %g4 : bf16
    %true = arith.constant true
    %cst_4 = arith.constant 0xFF80 : bf16
    %cst_5 = arith.constant 2.000000e+00 : bf16
    %12 = arith.select %true, %cst_4, %cst_5 : bf16
    %c15 = arith.constant 15 : index
    %13 = arith.andi %3, %c15 : index
    %14 = affine.min #map7(%13)
    %c0 = arith.constant 0 : index
    %15 = affine.linearize_index [%14, %c0] by (4, 3) : index
    %16:2 = affine.delinearize_index %15 into (4, 3) : index, index
    return %16#1, %16#0, %11, %2 : index, index, bf16, vector<3x2xbf16>
  }
}
