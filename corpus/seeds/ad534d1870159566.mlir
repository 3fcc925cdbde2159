#map = affine_map<()[s0] -> (s0 - 3, 4)>
#map1 = affine_map<()[s0] -> (s0 * 2)>
#map2 = affine_map<()[s0] -> (s0 floordiv 6, 1)>
#map3 = affine_map<(d0) -> (-d0)>
module {
  func.func @f1(%arg0: index, %arg1: f16 {llvm.noundef}, %arg2: f16, %arg3: vector<2x2xf16>, %arg4: vector<4x1x6xf16>) -> (f16, f16, f16, vector<2xf16>) attributes {llvm.emit_c_interface} {
    %g0 = util.global.load @g0 : tensor<2x2xf16>
    %idx1 = index.constant 1
    %0 = index.minu %arg0, %idx1
    %idx0 = index.constant 0
    %cst = arith.constant -1.000000e+01 : f16
    %idx5 = index.constant 5
    %1 = arith.remui %arg0, %idx5 : index
    %idx-1 = index.constant -1
    %2 = index.add %1, %idx-1
    %3 = vector.create_mask %2 : vector<2xi1>
    %4 = vector.mask %3 { vector.transfer_read %g0[%0, %idx0], %cst : tensor<2x2xf16>, vector<2xf16> } : vector<2xi1> -> vector<2xf16>
    %5 = arith.negf %4 : vector<2xf16>
    %6 = index.and %arg0, %arg0
    %7 = index.cmp ule(%6, %arg0)
    cf.cond_br %7, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    %8 = vector.constant_mask [4, 1, 2] : vector<4x1x6xi1>
    %9 = vector.mask %8 { vector.multi_reduction <minnumf>, %arg4, %arg2 [0, 1, 2] : vector<4x1x6xf16> to f16 } : vector<4x1x6xi1> -> f16
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %10 = vector.multi_reduction <minimumf>, %arg3, %5 [1] : vector<2x2xf16> to vector<2xf16>
    %11 = arith.negf %10 : vector<2xf16>
    %cst_0 = arith.constant 6.550400e+04 : f16
    %12 = math.copysign %arg2, %cst_0 : f16
    %f = constant @f2 : () -> f16
    %f_1 = constant @f3 : () -> f16
    %idx4 = index.constant 4
    %13 = arith.remui %2, %idx4 : index
    %idx0_2 = index.constant 0
    %idx3 = index.constant 3
    %idx0_3 = index.constant 0
    %idx2 = index.constant 2
    %idx1_4 = index.constant 1
    %14 = scf.parallel (%arg5, %arg6) = (%idx0_2, %idx0_3) to (%13, %idx2) step (%idx3, %idx1_4) init (%12) -> f16 {
      %17 = arith.index_cast %arg5 : index to i32
      %18 = arith.sitofp %17 : i32 to f16
      %idx3_5 = index.constant 3
      %19 = arith.muli %arg5, %idx3_5 : index
      %idx2_6 = index.constant 2
      %idx-9223372036854775808 = index.constant -9223372036854775808
      %20 = arith.muli %idx2_6, %idx-9223372036854775808 : index
      %cst_7 = arith.constant -9.997550e-02 : f16
      %21 = arith.extf %cst_7 : f16 to f32
      %22 = arith.truncf %21 : f32 to f16
      %23 = arith.index_cast %20 : index to i32
      %24 = arith.sitofp %23 : i32 to f16
      %25 = arith.index_cast %19 : index to i32
      %26 = arith.sitofp %25 : i32 to f16
      %27 = arith.addf %26, %24 : f16
      %28 = arith.addf %27, %22 : f16
      %29 = arith.addf %28, %18 : f16
      scf.reduce(%29 : f16) {
      ^bb0(%arg7: f16, %arg8: f16):
        %30 = arith.maximumf %arg7, %arg8 : f16
        scf.reduce.return %30 : f16
      }
    }
    %15 = call_indirect %f_1() : () -> f16
    %16 = call_indirect %f() : () -> f16
    return %16, %15, %14, %11 : f16, f16, f16, vector<2xf16>
  }
  func.func private @f3() -> f16 {
    %idx3 = index.constant 3
    vector.print %idx3 : index
    %idx3_0 = index.constant 3
    %0 = affine.min #map()[%idx3_0]
    %cst = arith.constant -5.000000e-01 : f16
    return %cst : f16
  }
  util.global private mutable @g0 : tensor<2x2xf16>
  util.initializer {
    %cst = arith.constant 0.000000e+00 : f16
    %0 = vector.from_elements %cst : vector<1xf16>
    %1 = arith.negf %0 : vector<1xf16>
    %cst_0 = arith.constant -1.000000e+00 : f16
    %splat = tensor.splat %cst_0 : tensor<2x2xf16>
    util.global.store %splat, @g0 : tensor<2x2xf16>
    util.return
  }
  func.func private @f2() -> f16 {
    %idx-1 = index.constant -1
    %0 = affine.apply #map1()[%idx-1]
    %cst = arith.constant 1.270000e+02 : f16
    return %cst : f16
  }
  util.global private mutable @g4 = 5.000000e-01 : f16
  util.global private mutable @g5 = dense<42> : tensor<4x1x6xindex>
  func.func @f6(%arg0: index, %arg1: f16, %arg2: tensor<4x1x6xf16>, %arg3: vector<4x1x6xindex>) -> (vector<2x2xf16>, tensor<4x1x6xi1>, tensor<4x1x6xi1>, vector<4x1xf16>, f32) {
    %g4 = util.global.load @g4 : f16
    %g5 = util.global.load @g5 : tensor<4x1x6xindex>
    %cst = arith.constant 0xFC00 : f16
    %cst_0 = arith.constant -0.000000e+00 : f16
    %0 = vector.from_elements %g4, %cst, %arg1, %cst_0 : vector<2x2xf16>
    %1 = vector.extract %0[0, 0] : f16 from vector<2x2xf16>
    %2 = vector.extract %0[0, 1] : f16 from vector<2x2xf16>
    %3 = vector.extract %0[1, 0] : f16 from vector<2x2xf16>
    %4 = vector.extract %0[1, 1] : f16 from vector<2x2xf16>
    %5 = vector.from_elements %1, %2, %3, %g4 : vector<2x2xf16>
    %from_elements = tensor.from_elements %g4, %arg1, %g4, %arg1 : tensor<2x2xf16>
    util.global.store %from_elements, @g0 : tensor<2x2xf16>
    %6 = arith.negf %5 : vector<2x2xf16>
    %cst_1 = arith.constant 2.555000e+02 : f16
    %7 = arith.extf %cst_1 fastmath<nsz> : f16 to f32
    %cst_2 = arith.constant dense<-1125899906842623> : tensor<4x1x6xindex>
    %8 = arith.cmpi slt, %g5, %cst_2 : tensor<4x1x6xindex>
    %idx-1 = index.constant -1
    %9 = affine.min #map2()[%idx-1]
    %10 = vector.transpose %6, [0, 1] : vector<2x2xf16> to vector<2x2xf16>
    %11 = vector.shape_cast %10 : vector<2x2xf16> to vector<4x1xf16>
    %cst_3 = arith.constant dense<false> : tensor<4x1x6xi1>
    %cast = tensor.cast %cst_3 : tensor<4x1x6xi1> to tensor<4x1x?xi1>
    %cast_4 = tensor.cast %cast : tensor<4x1x?xi1> to tensor<4x1x6xi1>
    %12 = arith.subi %8, %cast_4 : tensor<4x1x6xi1>
    %13 = affine.apply #map3(%9)
    %14 = arith.negf %0 : vector<2x2xf16>
    %15 = arith.negf %14 : vector<2x2xf16>
    %cst_5 = arith.constant dense<[[[true, false, true, false, true, false]], [[true, false, true, false, true, false]], [[true, false, true, false, true, false]], [[true, false, true, false, true, false]]]> : tensor<4x1x6xi1>
    %inserted_slice = tensor.insert_slice %cst_5 into %8[0, 0, 0] [4, 1, 6] [1, 1, 1] : tensor<4x1x6xi1> into tensor<4x1x6xi1>
    %cst_6 = arith.constant dense<[[10, -9223372036854775808], [8, 7]]> : tensor<2x2xindex>
    %idx1 = index.constant 1
    %inserted = tensor.insert %9 into %cst_6[%idx1, %13] : tensor<2x2xindex>
    %expanded = tensor.expand_shape %inserted [[0, 1], [2]] output_shape [2, 1, 2] : tensor<2x2xindex> into tensor<2x1x2xindex>
    %16 = arith.negf %14 : vector<2x2xf16>
    return %16, %inserted_slice, %12, %11, %7 : vector<2x2xf16>, tensor<4x1x6xi1>, tensor<4x1x6xi1>, vector<4x1xf16>, f32
  }
}
