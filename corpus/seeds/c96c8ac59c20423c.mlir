#map = affine_map<(d0) -> (d0 mod 16, 16)>
#map1 = affine_map<(d0) -> (d0 * 2)>
#map2 = affine_map<()[s0] -> (s0 ceildiv 8 - s0)>
#map3 = affine_map<(d0) -> (d0, 4, 16)>
#map4 = affine_map<(d0) -> (d0, 5)>
#set = affine_set<()[s0] : (s0 mod 8 - 2 >= 0, 7 == 0)>
module {
  util.global private @g0 : index
  ml_program.global public mutable @g1(-1 : index) : index
  util.global private mutable @g2 : index
  ml_program.global private mutable @g3(4 : index) : index
  ml_program.global private mutable @g4(-5.340580e-04 : bf16) : bf16
  func.func @f5(%arg0: index, %arg1: bf16, %arg2: vector<4x4x1xindex>, %arg3: vector<4x4x1xindex>) -> (index, index, vector<4x4x1xindex>, bf16, index, bf16) {
    %g0 = util.global.load @g0 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g2 : !util.ptr<index> -> index
    %g3 = ml_program.global_load @g3 : index
    %g4 = ml_program.global_load @g4 : bf16
    %1:3 = affine.if #set()[%g3] -> (index, index, bf16) {
      %12 = affine.for %arg4 = 0 to 6 step 2 iter_args(%arg5 = %0) -> (index) {
        %cst_0 = arith.constant 5.000000e-01 : bf16
        %13 = arith.minnumf %arg1, %cst_0 : bf16
        %cst_1 = arith.constant -5.000000e-01 : bf16
        %14 = arith.maxnumf %13, %cst_1 : bf16
        %15 = arith.fptosi %14 : bf16 to i1
        %16 = arith.sitofp %15 : i1 to bf16
        affine.yield %arg5 : index
      }
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      affine.yield %12, %c9223372036854775807, %arg1 : index, index, bf16
    } else {
      %12 = arith.cmpi ugt, %g0, %arg0 : index
      %13 = arith.select %12, %g3, %arg0 : index
      %14 = affine.min #map(%13)
      affine.yield %g3, %14, %arg1 : index, index, bf16
    }
    %c31 = arith.constant 31 : index
    %2 = arith.andi %1#1, %c31 : index
    %c12 = arith.constant 12 : index
    %3 = arith.subi %2, %c12 : index
    %4 = affine.apply #map1(%3)
    %5 = affine.apply #map2()[%4]
    %cst = arith.constant dense<[[[0], [3], [6], [9]], [[12], [15], [18], [21]], [[24], [27], [30], [33]], [[36], [39], [42], [45]]]> : vector<4x4x1xindex>
    %6 = arith.muli %arg3, %cst : vector<4x4x1xindex>
    %7 = affine.min #map3(%5)
    %c0 = arith.constant 0 : index
    %8 = arith.cmpi eq, %7, %c0 : index
    cf.cond_br %8, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%4, %4 : index, index)
  ^bb2:  // pred: ^bb0
    %9 = arith.remui %5, %7 : index
    cf.br ^bb3(%9, %g0 : index, index)
  ^bb3(%10: index, %11: index):  // 2 preds: ^bb1, ^bb2
    return %11, %10, %6, %1#2, %1#0, %g4 : index, index, vector<4x4x1xindex>, bf16, index, bf16
  }
  func.func @f6(%arg0: index, %arg1: bf16, %arg2: bf16, %arg3: index, %arg4: vector<4x4x1xindex>, %arg5: vector<3x3xindex>) -> (index, vector<4x4x1xi1>, vector<4x4x1xbf16>, bf16, index) {
    %c2147483649 = arith.constant 2147483649 : index
    %c-1 = arith.constant -1 : index
    %0 = arith.minsi %c2147483649, %c-1 : index
    %c10 = arith.constant 10 : index
    %1 = arith.minsi %0, %c10 : index
    %c15 = arith.constant 15 : index
    %2 = arith.andi %1, %c15 : index
    %3 = affine.min #map4(%2)
    %c2 = arith.constant 2 : index
    %4 = affine.linearize_index disjoint [%3, %c2] by (6, 4) : index
    %c6 = arith.constant 6 : index
    %5:2 = affine.delinearize_index %4 into (%c6, 4) : index, index
    ml_program.global_store @g1 = %5#1 : index
    %cst = arith.constant dense<[[[0.000000e+00], [-1.000000e+00], [-2.000000e+00], [-3.000000e+00]], [[-4.000000e+00], [-5.000000e+00], [-6.000000e+00], [-7.000000e+00]], [[-8.000000e+00], [-9.000000e+00], [-1.000000e+01], [-1.100000e+01]], [[-1.200000e+01], [-1.300000e+01], [-1.400000e+01], [-1.500000e+01]]]> : vector<4x4x1xbf16>
    %6 = vector.broadcast %arg2 : bf16 to vector<4x4x1xbf16>
    %7 = math.copysign %cst, %6 : vector<4x4x1xbf16>
    %8 = index.sub %5#1, %5#0
    %g1 = ml_program.global_load @g1 : index
    %cst_0 = arith.constant -0.000000e+00 : bf16
    %9 = arith.maxnumf %arg1, %cst_0 fastmath<nnan> : bf16
    %10 = math.roundeven %7 : vector<4x4x1xbf16>
    %11 = math.isnan %6 : vector<4x4x1xbf16>
    %c0 = arith.constant 0 : index
    %12 = arith.cmpi sgt, %arg3, %c0 : index
    %13 = scf.if %12 -> (index) {
      %14 = arith.ceildivsi %8, %arg3 : index
      scf.yield %14 : index
    } else {
      scf.yield %arg0 : index
    }
    return %13, %11, %10, %9, %g1 : index, vector<4x4x1xi1>, vector<4x4x1xbf16>, bf16, index
  }
}
