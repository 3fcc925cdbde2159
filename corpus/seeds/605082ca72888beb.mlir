#map = affine_map<()[s0] -> (s0 + 6)>
#map1 = affine_map<()[s0] -> (s0 ceildiv 3, 16)>
module {
  memref.global "private" @m0 : memref<4xindex> = dense<[-3, -2, 0, -1]>
  ml_program.global private mutable @g1(-9223372036854775808 : index) : index
  ml_program.global private mutable @g2(64 : index) : index
  ml_program.global private @g3(-256 : index) : index
  ml_program.global private @g4(-5.000000e-01 : bf16) : bf16
  memref.global "private" constant @m6 : memref<4xindex> = dense<0>
  func.func @f5(%arg0: index, %arg1: bf16, %arg2: index, %arg3: bf16, %arg4: tensor<4xindex>) -> (memref<?xindex, strided<[2], offset: 1>>, tensor<8xi1>, index, vector<2x2x1xindex>, bf16, memref<2x2xindex, strided<[2, 1], offset: ?>>, index, memref<2x2xindex>, bf16, memref<4xindex>, memref<bf16>, tensor<8xbf16>) {
    %g1 = ml_program.global_load @g1 : index
    %g2 = ml_program.global_load @g2 : index
    %g4 = ml_program.global_load_const @g4 : bf16
    %cst = arith.constant dense<[0, 1, 2, 3]> : vector<4xindex>
    %cst_0 = arith.constant dense<0> : vector<4xindex>
    %0 = arith.muli %cst, %cst_0 : vector<4xindex>
    %cst_1 = arith.constant dense<42> : tensor<4xindex>
    %1 = arith.muli %arg4, %cst_1 : tensor<4xindex>
    %cst_2 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]> : tensor<8xbf16>
    %cst_3 = arith.constant dense<[-3.000000e+00, -2.000000e+00, -1.000000e+00, 0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<8xbf16>
    %idx4 = index.constant 4
    %inserted = tensor.insert %g4 into %cst_3[%idx4] : tensor<8xbf16>
    %2 = arith.addf %cst_2, %inserted : tensor<8xbf16>
    %alloc = memref.alloc() : memref<bf16>
    memref.store %arg3, %alloc[] : memref<bf16>
    %alloc_4 = memref.alloc() : memref<bf16>
    memref.store %arg1, %alloc_4[] : memref<bf16>
    memref.copy %alloc_4, %alloc : memref<bf16> to memref<bf16>
    %alloc_5 = memref.alloc() {alignment = 64 : i64} : memref<4xindex>
    %3 = memref.get_global @m6 : memref<4xindex>
    memref.copy %3, %alloc_5 : memref<4xindex> to memref<4xindex>
    %idx4_6 = index.constant 4
    %4 = index.minu %g2, %idx4_6
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %5 = scf.parallel (%arg5) = (%idx0) to (%4) step (%idx1) init (%g1) -> index {
      %34 = memref.load %alloc_5[%arg5] : memref<4xindex>
      %35 = math.absf %g4 : bf16
      %36 = math.fma %35, %g4, %g4 : bf16
      %37 = math.copysign %36, %35 : bf16
      %cst_30 = arith.constant 1.000980e-01 : bf16
      %38 = arith.cmpf olt, %37, %cst_30 : bf16
      %39 = arith.index_cast %38 : i1 to index
      %40 = index.xor %39, %arg5
      %41 = index.add %40, %34
      %42 = index.add %41, %arg5
      memref.store %42, %alloc_5[%arg5] : memref<4xindex>
      %idx-9223372036854775808 = index.constant -9223372036854775808
      %idx0_31 = index.constant 0
      %43 = index.cmp eq(%arg5, %idx0_31)
      %44:2 = scf.if %43 -> (index, index) {
        scf.yield %4, %arg5 : index, index
      } else {
        %46 = index.ceildivs %idx-9223372036854775808, %arg5
        %idx-1 = index.constant -1
        scf.yield %46, %idx-1 : index, index
      }
      %45 = index.floordivs %44#1, %44#0
      scf.reduce(%45 : index) {
      ^bb0(%arg6: index, %arg7: index):
        %46 = arith.minui %arg6, %arg7 : index
        scf.reduce.return %46 : index
      }
    }
    %6 = math.copysign %arg1, %g4 : bf16
    %idx9223372036854775807 = index.constant 9223372036854775807
    %7 = vector.insert %idx9223372036854775807, %0 [0] : index into vector<4xindex>
    %cst_7 = arith.constant dense<0x7F80> : tensor<8xbf16>
    %8 = arith.subf %cst_2, %cst_7 : tensor<8xbf16>
    %idx4_8 = index.constant 4
    %idx0_9 = index.constant 0
    %idx3 = index.constant 3
    scf.parallel (%arg5) = (%idx0_9) to (%idx4_8) step (%idx3) {
      %34 = memref.load %alloc_5[%arg5] : memref<4xindex>
      %cst_30 = arith.constant -8.000000e+00 : bf16
      %cst_31 = arith.constant 9.200000e+01 : bf16
      %35 = math.clampf %6 to [%cst_30, %cst_31] : bf16
      %cst_32 = arith.constant 1.677720e+07 : bf16
      %36 = arith.cmpf olt, %35, %cst_32 : bf16
      %37 = arith.index_cast %36 : i1 to index
      %38 = index.add %37, %arg5
      %39 = index.add %38, %34
      %40 = index.add %39, %arg5
      %41 = index.add %40, %5
      memref.store %41, %alloc_5[%arg5] : memref<4xindex>
      scf.reduce 
    }
    %9 = arith.negf %inserted : tensor<8xbf16>
    %10 = vector.shape_cast %7 : vector<4xindex> to vector<2x2x1xindex>
    %g4_10 = ml_program.global_load_const @g4 : bf16
    %11 = math.rsqrt %g4_10 : bf16
    %cst_11 = arith.constant 0xFF80 : bf16
    %splat = tensor.splat %cst_11 : tensor<8xbf16>
    %12 = arith.divf %splat, %9 : tensor<8xbf16>
    %cst_12 = arith.constant 1.000000e+00 : bf16
    %13 = arith.cmpf olt, %11, %cst_12 : bf16
    cf.cond_br %13, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %cst_13 = arith.constant 1.000000e+00 : bf16
    %from_elements = tensor.from_elements %cst_13, %6, %11, %arg1 : tensor<4xbf16>
    %idx4_14 = index.constant 4
    %14 = arith.remui %4, %idx4_14 : index
    %extracted = tensor.extract %from_elements[%14] : tensor<4xbf16>
    %true = arith.constant true
    %true_15 = arith.constant true
    %15 = arith.andi %true, %true_15 : i1
    cf.switch %15 : i1, [
      default: ^bb2(%14 : index),
      0: ^bb2(%arg2 : index),
      1: ^bb2(%arg0 : index)
    ]
  ^bb2(%16: index):  // 3 preds: ^bb1, ^bb1, ^bb1
    %17 = vector.from_elements %16, %14, %4, %arg0 : vector<2x2x1xindex>
    %18 = vector.interleave %10, %17 : vector<2x2x1xindex> -> vector<2x2x2xindex>
    %res1, %res2 = vector.deinterleave %18 : vector<2x2x2xindex> -> vector<2x2x1xindex>
    %19 = memref.get_global @m0 : memref<4xindex>
    memref.store %14, %19[%14] : memref<4xindex>
    memref.store %arg0, %19[%14] : memref<4xindex>
    %20 = affine.min #map()[%14]
    %expand_shape = memref.expand_shape %19 [[0, 1]] output_shape [2, 2] : memref<4xindex> into memref<2x2xindex>
    %idx1_16 = index.constant 1
    %idx2 = index.constant 2
    %21 = arith.remui %20, %idx2 : index
    %22 = memref.load %expand_shape[%idx1_16, %21] : memref<2x2xindex>
    %idx64 = index.constant 64
    %idx0_17 = index.constant 0
    %23 = index.cmp ne(%22, %idx0_17)
    %24 = scf.if %23 -> (index) {
      %34 = index.floordivs %idx64, %22
      scf.yield %34 : index
    } else {
      %idx4_30 = index.constant 4
      scf.yield %idx4_30 : index
    }
    %idx0_18 = index.constant 0
    %subview = memref.subview %expand_shape[0, %idx0_18] [2, 2] [1, 1] : memref<2x2xindex> to memref<2x2xindex, strided<[2, 1], offset: ?>>
    %g4_19 = ml_program.global_load @g4 : bf16
    %25 = arith.addi %res2, %res1 : vector<2x2x1xindex>
    %26 = affine.max #map1()[%4]
    %transpose = memref.transpose %expand_shape (d0, d1) -> (d1, d0) : memref<2x2xindex> to memref<2x2xindex, strided<[1, 2]>>
    %27 = arith.subi %7, %cst : vector<4xindex>
    %idx1_20 = index.constant 1
    %28 = vector.extract %7[%idx1_20] : index from vector<4xindex>
    %rank = tensor.rank %12 : tensor<8xbf16>
    %29 = index.mul %rank, %28
    %idx1_21 = index.constant 1
    %idx1_22 = index.constant 1
    %cst_23 = arith.constant dense<8> : vector<1xindex>
    vector.store %cst_23, %subview[%idx1_21, %idx1_22] : memref<2x2xindex, strided<[2, 1], offset: ?>>, vector<1xindex>
    %30 = vector.multi_reduction <add>, %27, %29 [0] : vector<4xindex> to index
    %cst_24 = arith.constant dense<0> : tensor<2x2xindex>
    %cast = tensor.cast %cst_24 : tensor<2x2xindex> to tensor<?x2xindex>
    %cast_25 = tensor.cast %cast : tensor<?x2xindex> to tensor<2x2xindex>
    bufferization.materialize_in_destination %cast_25 in writable %transpose : (tensor<2x2xindex>, memref<2x2xindex, strided<[1, 2]>>) -> ()
    %31 = arith.mulf %12, %8 : tensor<8xbf16>
    %cst_26 = arith.constant dense<3.264000e+04> : tensor<8xbf16>
    %32 = arith.cmpf ueq, %31, %cst_26 : tensor<8xbf16>
    %idx3_27 = index.constant 3
    %33 = arith.remui %30, %idx3_27 : index
    %subview_28 = memref.subview %transpose[1, 0] [1, %33] [1, 1] : memref<2x2xindex, strided<[1, 2]>> to memref<?xindex, strided<[2], offset: 1>>
    %cast_29 = tensor.cast %cast : tensor<?x2xindex> to tensor<2x2xindex>
    bufferization.materialize_in_destination %cast_29 in writable %expand_shape : (tensor<2x2xindex>, memref<2x2xindex>) -> ()
    return %subview_28, %32, %26, %25, %g4_19, %subview, %24, %expand_shape, %extracted, %alloc_5, %alloc, %2 : memref<?xindex, strided<[2], offset: 1>>, tensor<8xi1>, index, vector<2x2x1xindex>, bf16, memref<2x2xindex, strided<[2, 1], offset: ?>>, index, memref<2x2xindex>, bf16, memref<4xindex>, memref<bf16>, tensor<8xbf16>
  }
}
