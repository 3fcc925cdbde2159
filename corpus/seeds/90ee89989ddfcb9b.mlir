#map = affine_map<()[s0] -> (s0 floordiv 2)>
#map1 = affine_map<(d0) -> (-(d0 floordiv 6), 0, 0)>
#map2 = affine_map<()[s0, s1] -> (s0 - (s0 ceildiv 6) * 6 - s1)>
#map3 = affine_map<(d0)[s0] -> (((d0 mod s0 - 3) floordiv s0) floordiv s0)>
#set = affine_set<()[s0] : (s0 * 2 + 24 >= 0, s0 + 12 >= 0)>
module {
  util.global private @g0 : index
  ml_program.global public mutable @g1(-1 : index) : index
  util.global private mutable @g2 : index
  ml_program.global private mutable @g3(4 : index) : index
  ml_program.global private mutable @g4(-5.340580e-04 : bf16) : bf16
  func.func @f5(%arg0: index, %arg1: bf16, %arg2: vector<4x4x1xindex>, %arg3: vector<4x4x1xindex>) -> (bf16, bf16, index, vector<4x4x1xindex>, index) {
    %g0 = util.global.load @g0 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g2 : !util.ptr<index> -> index
    %g3 = ml_program.global_load @g3 : index
    %g4 = ml_program.global_load @g4 : bf16
    %c31 = arith.constant 31 : index
    %1 = arith.andi %g3, %c31 : index
    %c12 = arith.constant 12 : index
    %2 = arith.subi %1, %c12 : index
    %3:2 = affine.if #set()[%2] -> (bf16, index) {
      %10 = arith.subf %g4, %arg1 : bf16
      %cst_1 = arith.constant -2.705830e+11 : bf16
      %11 = vector.broadcast %cst_1 : bf16 to vector<4x4x1xbf16>
      %12 = vector.broadcast %arg1 : bf16 to vector<4x4x1xbf16>
      %13 = math.copysign %11, %12 : vector<4x4x1xbf16>
      affine.yield %10, %g3 : bf16, index
    } else {
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %c0 = arith.constant 0 : index
      %10 = index.shl %c-9223372036854775808, %c0
      %cst_1 = arith.constant 1.000000e+00 : bf16
      affine.yield %cst_1, %10 : bf16, index
    }
    util.global.store %3#1, @g2 : index
    %cst = arith.constant -0.000000e+00 : bf16
    %4 = math.roundeven %cst fastmath<nsz> : bf16
    %cst_0 = arith.constant dense<3> : vector<4x4x1xindex>
    %5 = arith.divsi %arg3, %cst_0 exact : vector<4x4x1xindex>
    %6 = arith.maxui %3#1, %0 : index
    %7 = math.atan2 %4, %3#0 fastmath<nsz> : bf16
    %8 = math.acos %4 : bf16
    %9 = arith.subf %8, %8 : bf16
    return %9, %7, %6, %5, %g0 : bf16, bf16, index, vector<4x4x1xindex>, index
  }
  func.func @f6(%arg0: index, %arg1: bf16, %arg2: vector<4x4x1xbf16>) -> (vector<4x4x1xindex>, bf16, index, index) {
    %cst = arith.constant 1.000000e+00 : bf16
    %0 = arith.mulf %arg1, %cst fastmath<nsz> : bf16
    %c24 = arith.constant 24 : index
    %1 = arith.remui %arg0, %c24 : index
    %c4 = arith.constant 4 : index
    %2:3 = affine.delinearize_index %1 into (3, 2, %c4) : index, index, index
    %3 = arith.subf %0, %arg1 : bf16
    %4 = arith.cmpf ueq, %3, %arg1 : bf16
    %5:3 = scf.if %4 -> (index, index, index) {
      %9 = affine.min #map()[%2#2]
      %10 = affine.min #map1(%9)
      %c-1 = arith.constant -1 : index
      %11 = vector.broadcast %c-1 : index to vector<3xindex>
      %12 = vector.reduction <add>, %11 : vector<3xindex> into index
      %13 = index.add %12, %10
      %14 = affine.apply #map2()[%2#1, %2#2]
      %c7 = arith.constant 7 : index
      %15 = arith.andi %2#0, %c7 : index
      %c1 = arith.constant 1 : index
      %16 = arith.addi %15, %c1 : index
      %17 = affine.apply #map3(%2#2)[%16]
      scf.yield %17, %14, %13 : index, index, index
    } else {
      %c2 = arith.constant 2 : index
      scf.yield %2#1, %c2, %2#2 : index, index, index
    }
    %6 = math.fma %3, %0, %3 : bf16
    %cst_0 = arith.constant dense<255> : vector<4x4x1xindex>
    %cst_1 = arith.constant dense<[[[-3], [0], [3], [6]], [[9], [12], [15], [18]], [[21], [479576019804010611], [27], [2]], [[33], [9223372036854775806], [-255], [42]]]> : vector<4x4x1xindex>
    %7 = vector.insert %5#2, %cst_1 [2, 0, 0] : index into vector<4x4x1xindex>
    %8 = arith.muli %cst_0, %7 overflow<nsw, nuw> : vector<4x4x1xindex>
    return %8, %6, %5#1, %5#0 : vector<4x4x1xindex>, bf16, index, index
  }
}
