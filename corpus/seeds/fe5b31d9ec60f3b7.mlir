#map = affine_map<(d0)[s0] -> ((-d0 + s0) * 8)>
#map1 = affine_map<(d0)[s0] -> ((-d0 + s0) * 8 + 4)>
#set = affine_set<(d0)[s0] : (-d0 + 1 >= 0, s0 mod 16 == 0)>
#set1 = affine_set<()[s0] : (s0 * 2 - 3 == 0, -s0 + 1 >= 0)>
module {
  util.func public @f6(%arg0: i65, %arg1: i64, %arg2: index, %arg3: index, %arg4: i65, %arg5: memref<6x3xi65>) -> (memref<6x?xi64>, i65, memref<6xi64, strided<[?], offset: ?>>, i1, i65, i65, i64, i65, i64, i64, i65, i65) attributes {inlining_policy = #util.inline.never} {
    %g2 = util.global.load @g2 : i65
    %g4 = util.global.load @g4 : i65
    %g5 = ml_program.global_load @g5 : i65
    %idx66 = index.constant 66
    %0 = arith.index_cast %idx66 : index to i32
    %1 = arith.index_castui %0 : i32 to index
    %c-18446744073709551616_i65 = arith.constant -18446744073709551616 : i65
    util.global.store %c-18446744073709551616_i65, @g3 : i65
    %expand_shape = memref.expand_shape %arg5 [[0], [1, 2]] output_shape [6, 3, 1] : memref<6x3xi65> into memref<6x3x1xi65>
    %idx5 = index.constant 5
    %2 = index.and %1, %idx5
    %idx2 = index.constant 2
    %3 = index.and %arg3, %idx2
    %idx0 = index.constant 0
    memref.store %g5, %expand_shape[%2, %3, %idx0] : memref<6x3x1xi65>
    %g2_0 = util.global.load @g2 : i65
    %g2_1 = util.global.load @g2 : i65
    %4:6 = affine.if #set(%3)[%arg2] -> (index, i65, i65, memref<3x2xi64>, i65, i64) {
      %16:3 = affine.for %arg6 = #map(%2)[%3] to #map1(%2)[%3] iter_args(%arg7 = %g2_1, %arg8 = %g2_0, %arg9 = %arg3) -> (i65, i65, index) {
        %18 = affine.load %expand_shape[5, %arg6 mod 3, 0] : memref<6x3x1xi65>
        %19 = arith.xori %g2_0, %18 : i65
        util.global.store %g5, @g4 : i65
        %20 = arith.muli %arg4, %19 : i65
        %idx31 = index.constant 31
        %21 = index.and %arg3, %idx31
        %idx12 = index.constant 12
        %22 = index.sub %21, %idx12
        affine.store %20, %arg5[(symbol(%22) mod 2) floordiv 4, %3] : memref<6x3xi65>
        affine.yield %arg8, %arg7, %arg9 : i65, i65, index
      }
      %idx3_11 = index.constant 3
      %alloc_12 = memref.alloc(%idx3_11) : memref<?x2xi64>
      %17 = memref.get_global @m9 : memref<3x2xi64>
      memref.copy %17, %alloc_12 : memref<3x2xi64> to memref<?x2xi64>
      %cast = memref.cast %alloc_12 : memref<?x2xi64> to memref<3x2xi64>
      affine.yield %16#2, %16#1, %16#0, %cast, %16#1, %arg1 : index, i65, i65, memref<3x2xi64>, i65, i64
    } else {
      %16 = util.optimization_barrier %g4 : i65
      %alloc_11 = memref.alloc() : memref<3x2xi64>
      %17 = memref.get_global @m7 : memref<3x2xi64>
      memref.copy %17, %alloc_11 : memref<3x2xi64> to memref<3x2xi64>
      %idx2_12 = index.constant 2
      %idx2_13 = index.constant 2
      %18 = arith.remui %2, %idx2_13 : index
      memref.store %arg1, %alloc_11[%idx2_12, %18] : memref<3x2xi64>
      %idx3_14 = index.constant 3
      %19 = arith.remui %3, %idx3_14 : index
      %idx1_15 = index.constant 1
      memref.store %arg1, %alloc_11[%19, %idx1_15] : memref<3x2xi64>
      %20:4 = affine.if #set1()[%3] -> (i64, i65, index, i65) {
        %expand_shape_17 = memref.expand_shape %alloc_11 [[0], [1, 2]] output_shape [3, 1, 2] : memref<3x2xi64> into memref<3x1x2xi64>
        %idx0_18 = index.constant 0
        %idx0_19 = index.constant 0
        %21 = memref.load %expand_shape_17[%18, %idx0_18, %idx0_19] : memref<3x1x2xi64>
        %c-7_i65 = arith.constant -7 : i65
        affine.yield %21, %c-7_i65, %arg3, %g5 : i64, i65, index, i65
      } else {
        %alloca_17 = memref.alloca() : memref<3x6xi65>
        %21 = memref.get_global @m8 : memref<3x6xi65>
        memref.copy %21, %alloca_17 : memref<3x6xi65> to memref<3x6xi65>
        %idx1_18 = index.constant 1
        memref.store %g2, %alloca_17[%3, %idx1_18] : memref<3x6xi65>
        %idx64 = index.constant 64
        %22 = index.cmp ule(%19, %idx64)
        %23 = arith.select %22, %16, %arg0 : i65
        %24 = arith.index_cast %19 : index to i64
        %25 = arith.index_cast %24 : i64 to index
        %idx2_19 = index.constant 2
        %26 = memref.load %alloca_17[%idx2_19, %18] : memref<3x6xi65>
        affine.yield %24, %26, %25, %23 : i64, i65, index, i65
      }
      %alloc_16 = memref.alloc() : memref<3x2xi64>
      memref.copy %alloc_11, %alloc_16 : memref<3x2xi64> to memref<3x2xi64>
      memref.dealloc %alloc_11 : memref<3x2xi64>
      affine.yield %20#2, %20#1, %g2, %alloc_16, %20#3, %20#0 : index, i65, i65, memref<3x2xi64>, i65, i64
    }
    %g0 = util.global.load @g0 : i64
    %g2_2 = util.global.load @g2 : i65
    %g4_3 = util.global.load @g4 : i65
    %c1_i65 = arith.constant 1 : i65
    %5 = arith.shli %g4_3, %c1_i65 : i65
    %6 = arith.cmpi sgt, %4#0, %2 : index
    %idx0_4 = index.constant 0
    %7 = affine.linearize_index disjoint [%3, %idx0_4] by (2) : index
    %g0_5 = util.global.load @g0 : i64
    %c4294967295_i64 = arith.constant 4294967295 : i64
    %8 = arith.select %6, %g0_5, %c4294967295_i64 : i64
    %g2_6 = util.global.load @g2 : i65
    %9 = index.cmp sge(%7, %1)
    %10:3 = scf.if %9 -> (i65, i65, i1) {
      %alloc_11 = memref.alloc() : memref<i65>
      memref.store %g2_6, %alloc_11[] : memref<i65>
      %c18446744073709551615_i65 = arith.constant 18446744073709551615 : i65
      memref.store %c18446744073709551615_i65, %alloc_11[] : memref<i65>
      %false = arith.constant false
      %16 = arith.shli %6, %false : i1
      %17 = memref.load %alloc_11[] : memref<i65>
      %18 = memref.load %alloc_11[] : memref<i65>
      memref.dealloc %alloc_11 : memref<i65>
      scf.yield %18, %17, %16 : i65, i65, i1
    } else {
      %idx1_11 = index.constant 1
      %idx0_12 = index.constant 0
      %16 = memref.load %expand_shape[%2, %idx1_11, %idx0_12] : memref<6x3x1xi65>
      scf.yield %16, %g2_2, %6 : i65, i65, i1
    }
    %idx0_7 = index.constant 0
    %idx1 = index.constant 1
    %reinterpret_cast = memref.reinterpret_cast %4#3 to offset: [%idx0_7], sizes: [6], strides: [%idx1] : memref<3x2xi64> to memref<6xi64, strided<[?], offset: ?>>
    %g4_8 = util.global.load @g4 : i65
    %alloca = memref.alloca() : memref<3x6xi64>
    %11 = memref.get_global @m10 : memref<3x6xi64>
    memref.copy %11, %alloca : memref<3x6xi64> to memref<3x6xi64>
    %idx2_9 = index.constant 2
    %12 = index.minu %arg3, %idx2_9
    %13 = memref.load %alloca[%12, %2] : memref<3x6xi64>
    %idx3 = index.constant 3
    %alloc = memref.alloc(%idx3) : memref<6x?xi64>
    %14 = memref.get_global @m11 : memref<6x3xi64>
    memref.copy %14, %alloc : memref<6x3xi64> to memref<6x?xi64>
    %alloc_10 = memref.alloc() : memref<6x3xi64>
    memref.copy %alloc, %alloc_10 : memref<6x?xi64> to memref<6x3xi64>
    memref.copy %alloc_10, %alloc : memref<6x3xi64> to memref<6x?xi64>
    %15 = arith.addi %10#1, %4#1 : i65
    util.return %alloc, %g4_8, %reinterpret_cast, %10#2, %15, %10#0, %8, %5, %g0, %4#5, %4#4, %4#2 : memref<6x?xi64>, i65, memref<6xi64, strided<[?], offset: ?>>, i1, i65, i65, i64, i65, i64, i64, i65, i65
  }
  util.global private mutable @g0 : i64
  memref.global "private" constant @m1 : memref<6x3xi64> = dense<[[10, 11, 12], [13, 14, 15], [16, 17, 18], [19, 20, 21], [22, 23, 24], [25, 26, 27]]>
  util.initializer {
    %idx3 = index.constant 3
    %alloc = memref.alloc(%idx3) : memref<6x?xi64>
    %0 = memref.get_global @m1 : memref<6x3xi64>
    memref.copy %0, %alloc : memref<6x3xi64> to memref<6x?xi64>
    %idx7549619322297771518 = index.constant 7549619322297771518
    %idx5 = index.constant 5
    %1 = index.and %idx7549619322297771518, %idx5
    %idx3_0 = index.constant 3
    %2 = arith.remui %1, %idx3_0 : index
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    memref.store %c9223372036854775807_i64, %alloc[%1, %2] : memref<6x?xi64>
    %c-7_i64 = arith.constant -7 : i64
    util.global.store %c-7_i64, @g0 : i64
    util.return
  }
  util.global private mutable @g2 = 7 : i65
  util.global private mutable @g3 : i65
  util.global private mutable @g4 = -67108864 : i65
  ml_program.global private mutable @g5(66 : i65) : i65
  memref.global "private" constant @m7 : memref<3x2xi64> = dense<-9223372036854775808>
  memref.global "private" constant @m8 : memref<3x6xi65> = dense<[[10, 11, 18446744073709551615, 13, 14, 15], [16, 17, 18, 19, 20, 21], [22, 23, 24, 25, 26, 27]]>
  memref.global "private" constant @m9 : memref<3x2xi64> = dense<5>
  memref.global "private" constant @m10 : memref<3x6xi64> = dense<[[1, 4, 2, 10, 4294967298, 16], [19, 22, 25, 28, 31, 34], [37, 40, -1, 46, 49, 52]]>
  memref.global "private" constant @m11 : memref<6x3xi64> = dense<[[10, 13, 8], [19, 22, 25], [28, 31, 34], [37, 1, 43], [46, 49, 52], [55, 58, 61]]>
}
