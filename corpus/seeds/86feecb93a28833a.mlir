module {
  util.func private @e4(%arg0: i128, %arg1: i128, %arg2: i128)
  util.func private @f1() {
    util.return
  ^bb1:  // no predecessors
    util.unreachable "not reached"
  }
  memref.global "private" constant @m2 : memref<4x4xi128> = dense<[[10, 13, 1, 19], [35989185921544442914803795143415232207, 1, 28, 4294967295], [34, 37, 40, 43], [46, 49, 52, 55]]>
  memref.global "private" constant @m3 : memref<6x4xi128> = dense<-2>
  util.func private @f5(%arg0: memref<4x1x4xi128>, %arg1: index) -> i128 {
    %0 = arith.andi %arg1, %arg1 : index
    %1 = arith.cmpi ule, %0, %arg1 : index
    cf.cond_br %1, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    util.unreachable "not reached"
  ^bb2:  // pred: ^bb0
    %c1071139794662865414 = arith.constant 1071139794662865414 : index
    %2 = arith.cmpi sle, %arg1, %c1071139794662865414 : index
    %3 = arith.extsi %2 : i1 to i128
    util.return %3 : i128
  }
  func.func @f0(%arg0: i128, %arg1: i1 {llvm.zeroext}, %arg2: index) attributes {llvm.emit_c_interface} {
    %c-2 = arith.constant -2 : index
    %0 = arith.maxsi %arg2, %c-2 : index
    %1 = arith.cmpi sge, %0, %c-2 : index
    cf.cond_br %1, ^bb3, ^bb2
  ^bb1:  // no predecessors
    util.unreachable "not reached"
  ^bb2:  // pred: ^bb0
    %c0_i128 = arith.constant 0 : i128
    %2 = arith.andi %arg0, %c0_i128 : i128
    %3 = arith.cmpi ugt, %2, %c0_i128 : i128
    scf.if %3 {
      util.scf.unreachable
    }
    util.unreachable "not reached"
  ^bb3:  // pred: ^bb0
    %c8_i128 = arith.constant 8 : i128
    %4 = arith.subi %arg0, %c8_i128 overflow<nuw> : i128
    %c1 = arith.constant 1 : index
    %5 = arith.ori %arg2, %c1 : index
    %c0 = arith.constant 0 : index
    %6 = arith.cmpi eq, %5, %c0 : index
    cf.cond_br %6, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    util.unreachable
  ^bb5:  // pred: ^bb3
    %7 = arith.extsi %arg1 : i1 to i128
    %8 = arith.extsi %arg1 : i1 to i128
    %9 = arith.andi %7, %8 : i128
    %10 = arith.andi %arg0, %7 : i128
    %11 = arith.cmpi ugt, %10, %7 : i128
    cf.cond_br %11, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    %12 = arith.subi %9, %4 overflow<nsw> : i128
    util.unreachable "not reached"
  ^bb7:  // pred: ^bb5
    %c1_0 = arith.constant 1 : index
    %13 = arith.ori %arg2, %c1_0 : index
    %c0_1 = arith.constant 0 : index
    %14 = arith.cmpi eq, %13, %c0_1 : index
    cf.cond_br %14, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    util.unreachable "not reached"
  ^bb9:  // pred: ^bb7
    %c-4277175980152985146 = arith.constant -4277175980152985146 : index
    %15 = arith.andi %arg2, %c-4277175980152985146 : index
    %16 = arith.cmpi ugt, %15, %c-4277175980152985146 : index
    cf.cond_br %16, ^bb10, ^bb11
  ^bb10:  // pred: ^bb9
    util.unreachable
  ^bb11:  // pred: ^bb9
    %c-4843930046437513747 = arith.constant -4843930046437513747 : index
    %17 = arith.minui %arg2, %c-4843930046437513747 : index
    %c3 = arith.constant 3 : index
    %18 = arith.andi %17, %c3 : index
    %19 = arith.cmpi ule, %18, %c3 : index
    cf.cond_br %19, ^bb13, ^bb12
  ^bb12:  // pred: ^bb11
    util.call @f1() : () -> ()
    util.unreachable "not reached"
  ^bb13:  // pred: ^bb11
    %alloc = memref.alloc() : memref<4x4xi128>
    %20 = memref.get_global @m2 : memref<4x4xi128>
    memref.copy %20, %alloc : memref<4x4xi128> to memref<4x4xi128>
    %c4 = arith.constant 4 : index
    %21 = arith.remui %arg2, %c4 : index
    %c0_2 = arith.constant 0 : index
    %22 = memref.load %alloc[%21, %c0_2] : memref<4x4xi128>
    %expand_shape = memref.expand_shape %alloc [[0, 1], [2]] output_shape [4, 1, 4] : memref<4x4xi128> into memref<4x1x4xi128>
    %c0_3 = arith.constant 0 : index
    %c1_4 = arith.constant 1 : index
    %23 = memref.load %expand_shape[%21, %c0_3, %c1_4] : memref<4x1x4xi128>
    %c0_5 = arith.constant 0 : index
    %24 = arith.cmpi uge, %17, %c0_5 : index
    cf.cond_br %24, ^bb15, ^bb14
  ^bb14:  // pred: ^bb13
    util.unreachable
  ^bb15:  // pred: ^bb13
    %25 = arith.maxsi %17, %21 : index
    %26 = arith.cmpi sge, %25, %21 : index
    cf.cond_br %26, ^bb17, ^bb16
  ^bb16:  // pred: ^bb15
    util.unreachable
  ^bb17:  // pred: ^bb15
    %27 = arith.maxsi %21, %arg2 : index
    %28 = arith.cmpi slt, %27, %arg2 : index
    cf.cond_br %28, ^bb18, ^bb19
  ^bb18:  // pred: ^bb17
    util.unreachable "not reached"
  ^bb19:  // pred: ^bb17
    %29 = memref.alloca_scope  -> (i128) {
      %alloca = memref.alloca() : memref<6x4xi128>
      %43 = memref.get_global @m3 : memref<6x4xi128>
      memref.copy %43, %alloca : memref<6x4xi128> to memref<6x4xi128>
      %c6 = arith.constant 6 : index
      %alloc_9 = memref.alloc(%c6) : memref<?x4xi128>
      memref.copy %alloca, %alloc_9 : memref<6x4xi128> to memref<?x4xi128>
      memref.copy %alloc_9, %alloca : memref<?x4xi128> to memref<6x4xi128>
      %c0_10 = arith.constant 0 : index
      %44 = memref.load %alloca[%21, %c0_10] : memref<6x4xi128>
      memref.alloca_scope.return %44 : i128
    }
    %true = arith.constant true
    %30 = arith.ori %arg1, %true : i1
    %false = arith.constant false
    %31 = arith.cmpi eq, %30, %false : i1
    cf.cond_br %31, ^bb20, ^bb21
  ^bb20:  // pred: ^bb19
    util.call @f1() : () -> ()
    util.unreachable "not reached"
  ^bb21:  // pred: ^bb19
    %false_6 = arith.constant false
    cf.cond_br %false_6, ^bb22, ^bb23
  ^bb22:  // pred: ^bb21
    util.unreachable
  ^bb23:  // pred: ^bb21
    %32 = arith.andi %17, %21 : index
    %33 = arith.cmpi ugt, %32, %21 : index
    cf.cond_br %33, ^bb24, ^bb25
  ^bb24:  // pred: ^bb23
    util.call @e4(%29, %23, %22) : (i128, i128, i128) -> ()
    util.unreachable "not reached"
  ^bb25:  // pred: ^bb23
    %34 = arith.maxsi %29, %22 : i128
    %35 = arith.cmpi sge, %34, %22 : i128
    cf.cond_br %35, ^bb27, ^bb26
  ^bb26:  // pred: ^bb25
    util.unreachable "not reached"
  ^bb27:  // pred: ^bb25
    %36 = util.call @f5(%expand_shape, %17) : (memref<4x1x4xi128>, index) -> i128
    %c0_i128_7 = arith.constant 0 : i128
    %37 = arith.cmpi ult, %36, %c0_i128_7 : i128
    cf.cond_br %37, ^bb28, ^bb29
  ^bb28:  // pred: ^bb27
    util.unreachable "not reached"
  ^bb29:  // pred: ^bb27
    %true_8 = arith.constant true
    cf.cond_br %true_8, ^bb31, ^bb30
  ^bb30:  // pred: ^bb29
    util.unreachable
  ^bb31:  // pred: ^bb29
    %38 = arith.andi %arg2, %21 : index
    %39 = arith.cmpi ule, %38, %21 : index
    cf.cond_br %39, ^bb33, ^bb32
  ^bb32:  // pred: ^bb31
    %c128_i128 = arith.constant 128 : i128
    %40 = arith.andi %c128_i128, %29 : i128
    util.unreachable "not reached"
  ^bb33:  // pred: ^bb31
    %41 = arith.maxsi %arg2, %17 : index
    %42 = arith.cmpi sge, %41, %17 : index
    cf.cond_br %42, ^bb35, ^bb34
  ^bb34:  // pred: ^bb33
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [4, 4], strides: [4, 1] : memref<4x4xi128> to memref<4x4xi128, strided<[4, 1]>>
    util.unreachable "not reached"
  ^bb35:  // pred: ^bb33
    return
  }
}
