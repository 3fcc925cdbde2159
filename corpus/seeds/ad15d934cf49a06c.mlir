module {
  memref.global "private" constant @m0 : memref<5xf64> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01]>
  ml_program.global private mutable @g1(1.000000e+00 : f64) : f64
  memref.global "private" constant @m3 : memref<5xi1> = dense<[true, false, true, false, true]>
  memref.global "private" constant @m5 : memref<2x1xi1> = dense<[[false], [true]]>
  memref.global "private" constant @m6 : memref<2x1xi1> = dense<true>
  memref.global "private" constant @m7 : memref<2x1xi1> = dense<[[false], [true]]>
  memref.global "private" constant @m8 : memref<2x1xi1> = dense<[[false], [true]]>
  memref.global "private" constant @m9 : memref<2x1xi1> = dense<[[true], [false]]>
  memref.global "private" constant @m10 : memref<2x1xi1> = dense<[[true], [false]]>
  memref.global "private" constant @m11 : memref<2x1xi1> = dense<[[true], [false]]>
  util.func private @f4(%arg0: i1, %arg1: i8) -> (f64, i8, memref<2x1xi1>, f64, index) {
    %c1 = arith.constant 1 : index
    %cst = arith.constant -0.000000e+00 : f64
    %c2 = arith.constant 2 : index
    %c1_0 = arith.constant 1 : index
    %alloc = memref.alloc(%c2, %c1_0) : memref<?x?xi1>
    %0 = memref.get_global @m11 : memref<2x1xi1>
    memref.copy %0, %alloc : memref<2x1xi1> to memref<?x?xi1>
    %cast = memref.cast %alloc : memref<?x?xi1> to memref<2x1xi1>
    %c1_i8 = arith.constant 1 : i8
    %cst_1 = arith.constant 1.000000e+00 : f64
    cf.cond_br %arg0, ^bb10(%c1, %cst, %cast, %c1_i8, %cst_1 : index, f64, memref<2x1xi1>, i8, f64), ^bb1
  ^bb1:  // pred: ^bb0
    %cst_2 = arith.constant 1.000000e+00 : f64
    ml_program.global_store @g1 = %cst_2 : f64
    %alloc_3 = memref.alloc() : memref<2x1xi1>
    %1 = memref.get_global @m5 : memref<2x1xi1>
    memref.copy %1, %alloc_3 : memref<2x1xi1> to memref<2x1xi1>
    cf.cond_br %arg0, ^bb2, ^bb6(%arg1, %alloc_3 : i8, memref<2x1xi1>)
  ^bb2:  // pred: ^bb1
    %c8_i8 = arith.constant 8 : i8
    %2 = util.range.max %c8_i8 : i8
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    %c-1_i8 = arith.constant -1 : i8
    %3 = arith.maxui %2, %c-1_i8 : i8
    %c3_i8 = arith.constant 3 : i8
    %4 = arith.andi %arg1, %c3_i8 : i8
    %c1_i8_4 = arith.constant 1 : i8
    %c1_5 = arith.constant 1 : index
    %alloc_6 = memref.alloc(%c1_5) : memref<2x?xi1>
    %5 = memref.get_global @m6 : memref<2x1xi1>
    memref.copy %5, %alloc_6 : memref<2x1xi1> to memref<2x?xi1>
    %cast_7 = memref.cast %alloc_6 : memref<2x?xi1> to memref<2x1xi1>
    %c1_8 = arith.constant 1 : index
    %alloc_9 = memref.alloc(%c1_8) : memref<2x?xi1>
    %6 = memref.get_global @m7 : memref<2x1xi1>
    memref.copy %6, %alloc_9 : memref<2x1xi1> to memref<2x?xi1>
    %cast_10 = memref.cast %alloc_9 : memref<2x?xi1> to memref<2x1xi1>
    cf.switch %4 : i8, [
      default: ^bb4,
      0: ^bb5(%c1_i8_4, %3 : i8, i8),
      127: ^bb6(%2, %cast_7 : i8, memref<2x1xi1>),
      2: ^bb6(%2, %cast_10 : i8, memref<2x1xi1>),
      1: ^bb5(%2, %3 : i8, i8)
    ]
  ^bb4:  // pred: ^bb3
    %7 = arith.maxui %3, %c-1_i8 : i8
    %c127_i8 = arith.constant 127 : i8
    %alloc_11 = memref.alloc() : memref<2x1xi1>
    %8 = memref.get_global @m8 : memref<2x1xi1>
    memref.copy %8, %alloc_11 : memref<2x1xi1> to memref<2x1xi1>
    cf.cond_br %arg0, ^bb5(%7, %c127_i8 : i8, i8), ^bb6(%2, %alloc_11 : i8, memref<2x1xi1>)
  ^bb5(%9: i8, %10: i8):  // 3 preds: ^bb3, ^bb3, ^bb4
    %c0_i8 = arith.constant 0 : i8
    %11 = arith.cmpi eq, %9, %c0_i8 : i8
    %c1_12 = arith.constant 1 : index
    %alloc_13 = memref.alloc(%c1_12) : memref<2x?xi1>
    %12 = memref.get_global @m9 : memref<2x1xi1>
    memref.copy %12, %alloc_13 : memref<2x1xi1> to memref<2x?xi1>
    %cast_14 = memref.cast %alloc_13 : memref<2x?xi1> to memref<2x1xi1>
    %alloc_15 = memref.alloc() : memref<2x1xi1>
    %13 = memref.get_global @m10 : memref<2x1xi1>
    memref.copy %13, %alloc_15 : memref<2x1xi1> to memref<2x1xi1>
    %c-1 = arith.constant -1 : index
    %c1_16 = arith.constant 1 : index
    %14 = arith.andi %c-1, %c1_16 : index
    %c0 = arith.constant 0 : index
    memref.store %11, %alloc_15[%14, %c0] : memref<2x1xi1>
    cf.cond_br %11, ^bb6(%10, %cast_14 : i8, memref<2x1xi1>), ^bb6(%arg1, %alloc_15 : i8, memref<2x1xi1>)
  ^bb6(%15: i8, %16: memref<2x1xi1>):  // 6 preds: ^bb1, ^bb3, ^bb3, ^bb4, ^bb5, ^bb5
    cf.cond_br %arg0, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    %17 = memref.get_global @m0 : memref<5xf64>
    %c-1131134580040080196 = arith.constant -1131134580040080196 : index
    %c5 = arith.constant 5 : index
    %18 = arith.remui %c-1131134580040080196, %c5 : index
    %19 = memref.load %17[%18] : memref<5xf64>
    cf.br ^bb9(%19 : f64)
  ^bb8:  // pred: ^bb6
    %20 = memref.get_global @m0 : memref<5xf64>
    %c-1131134580040080196_17 = arith.constant -1131134580040080196 : index
    %c5_18 = arith.constant 5 : index
    %21 = arith.remui %c-1131134580040080196_17, %c5_18 : index
    %22 = memref.load %20[%21] : memref<5xf64>
    cf.br ^bb9(%22 : f64)
  ^bb9(%23: f64):  // 2 preds: ^bb7, ^bb8
    %24 = memref.rank %16 : memref<2x1xi1>
    %c-1_i8_19 = arith.constant -1 : i8
    cf.cond_br %arg0, ^bb10(%24, %23, %16, %15, %23 : index, f64, memref<2x1xi1>, i8, f64), ^bb10(%24, %23, %16, %c-1_i8_19, %23 : index, f64, memref<2x1xi1>, i8, f64)
  ^bb10(%25: index, %26: f64, %27: memref<2x1xi1>, %28: i8, %29: f64):  // 3 preds: ^bb0, ^bb9, ^bb9
    util.return %29, %28, %27, %26, %25 : f64, i8, memref<2x1xi1>, f64, index
  }
  func.func @f2(%arg0: i8 {llvm.noundef}, %arg1: f64 {llvm.noundef}, %arg2: i1, %arg3: index, %arg4: memref<5xi8>, %arg5: vector<5xi1>) -> (index, f64, memref<2x1xi1>, i8, f64, i64, index, memref<?xi1>, vector<5xi1>, memref<?xi1>, vector<5xf64>) {
    %cst = arith.constant 1.000000e+00 : f64
    %0 = math.erf %cst : f64
    %c5 = arith.constant 5 : index
    %alloc = memref.alloc(%c5) : memref<?xi1>
    %1 = memref.get_global @m3 : memref<5xi1>
    memref.copy %1, %alloc : memref<5xi1> to memref<?xi1>
    %cast = memref.cast %alloc : memref<?xi1> to memref<?xi1>
    %c5_0 = arith.constant 5 : index
    %2 = arith.remui %arg3, %c5_0 : index
    memref.store %arg2, %cast[%2] : memref<?xi1>
    %3 = vector.insert_strided_slice %arg5, %arg5 {offsets = [0], strides = [1]} : vector<5xi1> into vector<5xi1>
    ml_program.global_store @g1 = %arg1 : f64
    %c5_1 = arith.constant 5 : index
    %alloc_2 = memref.alloc(%c5_1) : memref<?xi1>
    memref.copy %cast, %alloc_2 : memref<?xi1> to memref<?xi1>
    %c1 = arith.constant 1 : index
    memref.store %arg2, %alloc_2[%c1] : memref<?xi1>
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc_2, %c0 : memref<?xi1>
    %4 = math.log %0 : f64
    ml_program.global_store @g1 = %4 : f64
    %5 = arith.extsi %arg2 : i1 to i8
    %6 = arith.extui %5 : i8 to i64
    %false = arith.constant false
    %c-6_i8 = arith.constant -6 : i8
    %7:5 = util.call @f4(%false, %c-6_i8) : (i1, i8) -> (f64, i8, memref<2x1xi1>, f64, index)
    %cst_3 = arith.constant dense<[-1.000000e+00, 1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01]> : vector<5xf64>
    return %7#4, %7#3, %7#2, %7#1, %7#0, %6, %dim, %alloc_2, %3, %alloc, %cst_3 : index, f64, memref<2x1xi1>, i8, f64, i64, index, memref<?xi1>, vector<5xi1>, memref<?xi1>, vector<5xf64>
  }
}
