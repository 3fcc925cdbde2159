#map = affine_map<(d0) -> (d0, 3)>
#map1 = affine_map<(d0, d1) -> (d0 - d1, 4)>
module {
  util.func private @f3() {
    %idx4 = index.constant 4
    %alloc = memref.alloc(%idx4) {alignment = 64 : i64} : memref<4x?x1xindex>
    %0 = memref.get_global @m4 : memref<4x4x1xindex>
    memref.copy %0, %alloc : memref<4x4x1xindex> to memref<4x?x1xindex>
    %idx3744409246053587868 = index.constant 3744409246053587868
    %idx15 = index.constant 15
    %1 = index.and %idx3744409246053587868, %idx15
    %2 = affine.min #map(%1)
    %idx0 = index.constant 0
    %idx-9223372036854775808 = index.constant -9223372036854775808
    memref.store %idx-9223372036854775808, %alloc[%2, %2, %idx0] : memref<4x?x1xindex>
    %cst = arith.constant dense<[[-3], [-4], [-5]]> : tensor<3x1xi33>
    %c1_i33 = arith.constant 1 : i33
    %idx1 = index.constant 1
    %idx0_0 = index.constant 0
    %inserted = tensor.insert %c1_i33 into %cst[%idx1, %idx0_0] : tensor<3x1xi33>
    util.global.store %inserted, @g2 : tensor<3x1xi33>
    util.return
  }
  memref.global constant @m0 : memref<3x1xindex> = dense<[[0], [1], [0]]>
  util.global private mutable @g1 : i33
  util.initializer {
    %cst = arith.constant dense<[[[1], [2], [3], [4]], [[-2], [6], [7], [8]], [[9], [10], [11], [12]], [[13], [14], [15], [16]]]> : tensor<4x4x1xi33>
    %cast = tensor.cast %cst : tensor<4x4x1xi33> to tensor<4x?x1xi33>
    %cast_0 = tensor.cast %cast : tensor<4x?x1xi33> to tensor<4x?x?xi33>
    %c1074011021_i33 = arith.constant 1074011021 : i33
    util.global.store %c1074011021_i33, @g1 : i33
    util.return
  }
  util.global private @g2 : tensor<3x1xi33>
  memref.global "private" constant @m4 : memref<4x4x1xindex> = dense<-9223372036854775808>
  util.initializer {
    util.call @f3() : () -> ()
    util.return
  }
  memref.global "private" @m5 : memref<3x1xindex> = dense<834817044777781812>
  util.global private mutable @g6 {inlining_policy = #util.inline.always} = -4294967296 : i33
  func.func private @f8(%arg0: i8) -> i8 {
    %c52_i8 = arith.constant 52 : i8
    %0 = arith.muli %arg0, %c52_i8 : i8
    %c2_i8 = arith.constant 2 : i8
    %1 = arith.muli %0, %c2_i8 : i8
    return %1 : i8
  }
  memref.global "private" constant @m9 : memref<4x4x1xi33> = dense<[[[10], [9], [8], [7]], [[6], [5], [4], [3]], [[2], [1], [0], [-1]], [[-2], [-3], [-4], [-5]]]>
  memref.global "private" constant @m10 : memref<4x1xi33> = dense<-2>
  memref.global "private" constant @m11 : memref<4x1xi33> = dense<263723659>
  memref.global "private" constant @m12 : memref<10xi33> = dense<[-3, 53, -1, 0, -563361228, 2, 3, 4, 0, 6]>
  memref.global "private" constant @m13 : memref<2x1xi33> = dense<2>
  memref.global "private" constant @m14 : memref<10xi33> = dense<[0, -1, -2, 32767, -4, -5, -6, -7, -8, -9]>
  util.func public @f7(%arg0: i8, %arg1: i33, %arg2: index, %arg3: vector<6xi33>, %arg4: tensor<?x4x1xindex>, %arg5: tensor<?x4x1xindex>) -> (i8, index, i33, tensor<?x4x1xi33>, i1, memref<?x1xi33>, memref<2x?xi33, strided<[4, ?], offset: ?>>, i33, vector<6xi1>) {
    %g1 = util.global.load @g1 : i33
    %g6 = util.global.load @g6 : i33
    %0 = arith.cmpi uge, %g1, %g6 : i33
    %1 = arith.index_cast %arg5 : tensor<?x4x1xindex> to tensor<?x4x1xi33>
    %f = func.constant @f8 : (i8) -> i8
    %idx4 = index.constant 4
    %alloc = memref.alloc(%idx4) : memref<?x4x1xi33>
    %2 = memref.get_global @m9 : memref<4x4x1xi33>
    memref.copy %2, %alloc : memref<4x4x1xi33> to memref<?x4x1xi33>
    %idx3 = index.constant 3
    %c34_i33 = arith.constant 34 : i33
    affine.store %c34_i33, %alloc[0, symbol(%idx3), 0] : memref<?x4x1xi33>
    %3 = func.call_indirect %f(%arg0) : (i8) -> i8
    %4 = arith.muli %arg1, %g6 : i33
    cf.cond_br %0, ^bb7, ^bb2(%4 : i33)
  ^bb1:  // no predecessors
    %idx576460752303423488 = index.constant 576460752303423488
    %idx4_0 = index.constant 4
    %alloc_1 = memref.alloc(%idx4_0) : memref<?x1xi33>
    %5 = memref.get_global @m11 : memref<4x1xi33>
    memref.copy %5, %alloc_1 : memref<4x1xi33> to memref<?x1xi33>
    %alloc_2 = memref.alloc() {alignment = 64 : i64} : memref<10xi33>
    %6 = memref.get_global @m12 : memref<10xi33>
    memref.copy %6, %alloc_2 : memref<10xi33> to memref<10xi33>
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %idx5 = index.constant 5
    %reinterpret_cast = memref.reinterpret_cast %alloc_2 to offset: [%idx0], sizes: [2, %idx2], strides: [4, %idx5] : memref<10xi33> to memref<2x?xi33, strided<[4, ?], offset: ?>>
    %cst = arith.constant dense<[true, false, true, false, true, false]> : vector<6xi1>
    %7 = vector.insert %0, %cst [5] : i1 into vector<6xi1>
    util.return %3, %idx576460752303423488, %arg1, %1, %0, %alloc_1, %reinterpret_cast, %arg1, %7 : i8, index, i33, tensor<?x4x1xi33>, i1, memref<?x1xi33>, memref<2x?xi33, strided<[4, ?], offset: ?>>, i33, vector<6xi1>
  ^bb2(%8: i33):  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    %idx0_3 = index.constant 0
    %dim = tensor.dim %arg4, %idx0_3 : tensor<?x4x1xindex>
    %idx3_4 = index.constant 3
    %9 = index.cmp sge(%dim, %idx3_4)
    cf.cond_br %9, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %idx0_5 = index.constant 0
    %idx3_6 = index.constant 3
    %10 = index.minu %arg2, %idx3_6
    %idx0_7 = index.constant 0
    %extracted = tensor.extract %arg4[%idx0_5, %10, %idx0_7] : tensor<?x4x1xindex>
    cf.br ^bb6(%extracted : index)
  ^bb5:  // pred: ^bb3
    %idx134217728 = index.constant 134217728
    cf.br ^bb6(%idx134217728 : index)
  ^bb6(%11: index):  // 2 preds: ^bb4, ^bb5
    %idx2_8 = index.constant 2
    %idx1 = index.constant 1
    %alloc_9 = memref.alloc(%idx2_8, %idx1) : memref<?x?xi33>
    %12 = memref.get_global @m13 : memref<2x1xi33>
    memref.copy %12, %alloc_9 : memref<2x1xi33> to memref<?x?xi33>
    %idx2_10 = index.constant 2
    %13 = arith.remui %11, %idx2_10 : index
    %idx0_11 = index.constant 0
    memref.store %g6, %alloc_9[%13, %idx0_11] : memref<?x?xi33>
    %cast = memref.cast %alloc_9 : memref<?x?xi33> to memref<?x1xi33>
    %alloc_12 = memref.alloc() : memref<10xi33>
    %14 = memref.get_global @m14 : memref<10xi33>
    memref.copy %14, %alloc_12 : memref<10xi33> to memref<10xi33>
    %idx0_13 = index.constant 0
    %idx2_14 = index.constant 2
    %idx5_15 = index.constant 5
    %reinterpret_cast_16 = memref.reinterpret_cast %alloc_12 to offset: [%idx0_13], sizes: [2, %idx2_14], strides: [4, %idx5_15] : memref<10xi33> to memref<2x?xi33, strided<[4, ?], offset: ?>>
    %cst_17 = arith.constant dense<[false, false, true, false, true, false]> : vector<6xi1>
    util.return %arg0, %11, %8, %1, %0, %cast, %reinterpret_cast_16, %g1, %cst_17 : i8, index, i33, tensor<?x4x1xi33>, i1, memref<?x1xi33>, memref<2x?xi33, strided<[4, ?], offset: ?>>, i33, vector<6xi1>
  ^bb7:  // pred: ^bb0
    %idx0_18 = index.constant 0
    %idx1_19 = index.constant 1
    %idx1_20 = index.constant 1
    %15 = index.and %arg2, %idx1_20
    %idx0_21 = index.constant 0
    %idx1_22 = index.constant 1
    %subview = memref.subview %alloc[%idx0_18, 0, %idx0_21] [2, %15, 1] [1, %idx1_19, %idx1_22] : memref<?x4x1xi33> to memref<2x?xi33, strided<[4, ?], offset: ?>>
    %cst_23 = arith.constant dense<true> : vector<6xi1>
    %cst_24 = arith.constant dense<-1> : vector<6xi33>
    %16 = arith.select %cst_23, %arg3, %cst_24 : vector<6xi1>, vector<6xi33>
    %17 = arith.cmpi ne, %arg3, %16 : vector<6xi33>
    %idx4_25 = index.constant 4
    %idx0_26 = index.constant 0
    %idx4_27 = index.constant 4
    %alloc_28 = memref.alloc() : memref<1x1xi33>
    %idx0_29 = index.constant 0
    %idx0_30 = index.constant 0
    memref.store %g1, %alloc_28[%idx0_29, %idx0_30] : memref<1x1xi33>
    %cast_31 = memref.cast %alloc_28 : memref<1x1xi33> to memref<?x1xi33>
    %18:7 = scf.for %arg6 = %idx0_26 to %idx4_25 step %idx4_27 iter_args(%arg7 = %17, %arg8 = %arg1, %arg9 = %subview, %arg10 = %cast_31, %arg11 = %0, %arg12 = %1, %arg13 = %4) -> (vector<6xi1>, i33, memref<2x?xi33, strided<[4, ?], offset: ?>>, memref<?x1xi33>, i1, tensor<?x4x1xi33>, i33) {
      %19 = affine.min #map1(%idx4_25, %arg6)
      %idx0_32 = index.constant 0
      %idx1_33 = index.constant 1
      %idx1_34 = index.constant 1
      %alloc_35 = memref.alloc(%idx1_34) : memref<4x?xi33>
      %20 = memref.get_global @m10 : memref<4x1xi33>
      memref.copy %20, %alloc_35 : memref<4x1xi33> to memref<4x?xi33>
      %cast_36 = memref.cast %alloc_35 : memref<4x?xi33> to memref<?x1xi33>
      %21:5 = scf.for %arg14 = %idx0_32 to %19 step %idx1_33 iter_args(%arg15 = %arg1, %arg16 = %arg9, %arg17 = %1, %arg18 = %0, %arg19 = %cast_36) -> (i33, memref<2x?xi33, strided<[4, ?], offset: ?>>, tensor<?x4x1xi33>, i1, memref<?x1xi33>) {
        %22 = vector.bitcast %arg7 : vector<6xi1> to vector<6xi1>
        %23 = arith.subi %1, %1 : tensor<?x4x1xi33>
        %24 = vector.extract %22[1] : i1 from vector<6xi1>
        %idx1_37 = index.constant 1
        %dim_38 = memref.dim %arg16, %idx1_37 : memref<2x?xi33, strided<[4, ?], offset: ?>>
        %idx1_39 = index.constant 1
        %25 = index.cmp sge(%dim_38, %idx1_39)
        %idx2_40 = index.constant 2
        %idx0_41 = index.constant 0
        %26 = arith.select %25, %idx2_40, %idx0_41 : index
        %idx0_42 = index.constant 0
        %idx1_43 = index.constant 1
        %27:3 = scf.for %arg20 = %idx0_42 to %26 step %idx1_43 iter_args(%arg21 = %24, %arg22 = %23, %arg23 = %arg15) -> (i1, tensor<?x4x1xi33>, i33) {
          %idx0_48 = index.constant 0
          memref.store %arg1, %arg16[%15, %idx0_48] : memref<2x?xi33, strided<[4, ?], offset: ?>>
          scf.yield %arg21, %arg22, %g1 : i1, tensor<?x4x1xi33>, i33
        }
        %idx1_44 = index.constant 1
        %alloc_45 = memref.alloc(%idx1_44) : memref<?x1xi33>
        %idx0_46 = index.constant 0
        %idx0_47 = index.constant 0
        memref.store %arg1, %alloc_45[%idx0_46, %idx0_47] : memref<?x1xi33>
        scf.yield %27#2, %arg16, %27#1, %27#0, %alloc_45 : i33, memref<2x?xi33, strided<[4, ?], offset: ?>>, tensor<?x4x1xi33>, i1, memref<?x1xi33>
      }
      scf.yield %cst_23, %21#0, %21#1, %21#4, %21#3, %21#2, %arg8 : vector<6xi1>, i33, memref<2x?xi33, strided<[4, ?], offset: ?>>, memref<?x1xi33>, i1, tensor<?x4x1xi33>, i33
    }
    util.return %3, %15, %18#6, %18#5, %18#4, %18#3, %18#2, %18#1, %18#0 : i8, index, i33, tensor<?x4x1xi33>, i1, memref<?x1xi33>, memref<2x?xi33, strided<[4, ?], offset: ?>>, i33, vector<6xi1>
  }
}
