#map = affine_map<(d0) -> (d0, 1)>
#map1 = affine_map<()[s0, s1] -> (s0, s1 + (s1 ceildiv 3) * 3 - 1)>
#map2 = affine_map<(d0)[s0] -> (d0, d0 + s0)>
#map3 = affine_map<(d0) -> (d0, 4)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global "private" @m2 : memref<1x2xf64> = dense<[[1.000000e+01, 1.100000e+01]]>
  memref.global "private" @m3 : memref<3xindex> = dense<[9223372036854775807, 1, 2]>
  util.global public mutable @g4 : f64
  util.initializer {
    %g0 = util.global.load @g0 : index
    %0 = memref.get_global @m3 : memref<3xindex>
    %c1 = arith.constant 1 : index
    %1 = memref.load %0[%c1] : memref<3xindex>
    %cst = arith.constant 0.000000e+00 : f64
    util.global.store %cst, @g4 : f64
    util.return
  }
  memref.global "private" constant @m6 : memref<1x2xindex> = dense<-9223372036854775808>
  memref.global "private" constant @m7 : memref<3xindex> = dense<[1, 2, 3]>
  memref.global "private" constant @m8 : memref<3xf64> = dense<2.2250738585072014E-308>
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: memref<?x?x3xindex>, %arg3: vector<1x2xindex>) -> (f64, vector<2xi1>, f64, index, index, f64, vector<3xf64>, vector<3xindex>, vector<3xindex>, f64, f64, f64) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : f64
    util.global.store %g1, @g1 : f64
    %0 = vector.extract_strided_slice %arg3 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xindex> to vector<1x2xindex>
    %1 = vector.extract %0[0] : vector<2xindex> from vector<1x2xindex>
    %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %arg2 : memref<?x?x3xindex> -> memref<index>, index, index, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes#0, %sizes#1, %sizes#2], strides: [%strides#0, %strides#1, %strides#2] : memref<index> to memref<?x?x?xindex, strided<[?, ?, ?], offset: ?>>
    %cst = arith.constant dense<[-2, 0, 3]> : vector<3xindex>
    %2 = vector.insert %arg1, %cst [1] : index into vector<3xindex>
    %cst_0 = arith.constant dense<9223372036854775806> : vector<3xindex>
    %3 = vector.insert %arg1, %cst_0 [0] : index into vector<3xindex>
    %cst_1 = arith.constant dense<1> : vector<3xindex>
    %4 = arith.ori %3, %cst_1 : vector<3xindex>
    %5 = arith.remui %2, %4 : vector<3xindex>
    %alloca = memref.alloca() {alignment = 64 : i64} : memref<1x2xindex>
    %6 = memref.get_global @m6 : memref<1x2xindex>
    memref.copy %6, %alloca : memref<1x2xindex> to memref<1x2xindex>
    %c0 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %7 = arith.andi %arg1, %c15 : index
    %8 = affine.min #map(%7)
    memref.store %arg1, %alloca[%c0, %8] : memref<1x2xindex>
    %c0_2 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    memref.store %arg1, %alloca[%c0_2, %c0_3] : memref<1x2xindex>
    %c4294967297 = arith.constant 4294967297 : index
    memref.store %c4294967297, %alloca[%c0_2, %c0_3] : memref<1x2xindex>
    %c0_4 = arith.constant 0 : index
    %dim = memref.dim %alloca, %c0_4 : memref<1x2xindex>
    %c0_5 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %9 = arith.remui %dim, %c2 : index
    %10 = memref.load %alloca[%c0_5, %9] : memref<1x2xindex>
    util.global.store %arg0, @g1 : f64
    %11 = vector.broadcast %5 : vector<3xindex> to vector<2x3xindex>
    %cst_6 = arith.constant -2.000000e+00 : f64
    %cst_7 = arith.constant 4.940660e-324 : f64
    %12 = math.copysign %cst_6, %cst_7 : f64
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) : memref<?xindex>
    %13 = memref.get_global @m7 : memref<3xindex>
    memref.copy %13, %alloc : memref<3xindex> to memref<?xindex>
    affine.for %arg4 = 0 to 3 {
      %50 = affine.load %alloc[%arg4] : memref<?xindex>
      %51 = affine.load %alloc[%arg4] : memref<?xindex>
      %c3_41 = arith.constant 3 : index
      %52 = arith.cmpi sge, %arg4, %c3_41 : index
      %53 = arith.uitofp %52 : i1 to f64
      %cst_42 = arith.constant 1.270000e+02 : f64
      %54 = arith.cmpf olt, %53, %cst_42 : f64
      %55 = arith.index_cast %54 : i1 to index
      %56 = arith.xori %55, %51 : index
      %57 = arith.xori %56, %50 : index
      %58 = arith.addi %57, %10 : index
      affine.store %58, %alloc[%arg4] : memref<?xindex>
    }
    %sum, %overflow = arith.addui_extended %g0, %dim : index, i1
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %14 = arith.cmpi ne, %arg1, %c-9223372036854775807 : index
    %15 = vector.reduction <minui>, %1 : vector<2xindex> into index
    %16 = memref.get_global @m3 : memref<3xindex>
    %c0_8 = arith.constant 0 : index
    %17 = memref.load %16[%c0_8] : memref<3xindex>
    %c0_9 = arith.constant 0 : index
    %18 = vector.transfer_read %alloc[%c0_9], %15 : memref<?xindex>, vector<5xindex>
    %base_buffer_10, %offset_11, %sizes_12:2, %strides_13:2 = memref.extract_strided_metadata %alloca : memref<1x2xindex> -> memref<index>, index, index, index, index, index
    %reinterpret_cast_14 = memref.reinterpret_cast %base_buffer_10 to offset: [%offset_11], sizes: [%sizes_12#0, %sizes_12#1], strides: [%strides_13#0, %strides_13#1] : memref<index> to memref<?x?xindex, strided<[?, ?], offset: ?>>
    %c7 = arith.constant 7 : index
    %19 = arith.andi %8, %c7 : index
    %c1 = arith.constant 1 : index
    %20 = arith.addi %19, %c1 : index
    %21 = affine.load %reinterpret_cast_14[0, (%9 mod symbol(%20)) mod 2] : memref<?x?xindex, strided<[?, ?], offset: ?>>
    %c0_15 = arith.constant 0 : index
    %dim_16 = memref.dim %reinterpret_cast, %c0_15 : memref<?x?x?xindex, strided<[?, ?, ?], offset: ?>>
    %c1_17 = arith.constant 1 : index
    %22 = arith.cmpi sge, %dim_16, %c1_17 : index
    %c1_18 = arith.constant 1 : index
    %dim_19 = memref.dim %reinterpret_cast, %c1_18 : memref<?x?x?xindex, strided<[?, ?, ?], offset: ?>>
    %c2_20 = arith.constant 2 : index
    %23 = arith.cmpi sge, %dim_19, %c2_20 : index
    %24 = arith.andi %22, %23 : i1
    cf.cond_br %24, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    affine.store %arg1, %reinterpret_cast[0, (%15 mod 5) mod 2, -%9 + symbol(%9) + 1] : memref<?x?x?xindex, strided<[?, ?, ?], offset: ?>>
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %base_buffer_21, %offset_22, %sizes_23:3, %strides_24:3 = memref.extract_strided_metadata %arg2 : memref<?x?x3xindex> -> memref<index>, index, index, index, index, index, index, index
    %reinterpret_cast_25 = memref.reinterpret_cast %base_buffer_21 to offset: [%offset_22], sizes: [%sizes_23#0, %sizes_23#1, %sizes_23#2], strides: [%strides_24#0, %strides_24#1, %strides_24#2] : memref<index> to memref<?x?x?xindex, strided<[?, ?, ?], offset: ?>>
    %alloca_26 = memref.alloca() : memref<3xf64>
    %25 = memref.get_global @m8 : memref<3xf64>
    memref.copy %25, %alloca_26 : memref<3xf64> to memref<3xf64>
    %26 = memref.get_global @m2 : memref<1x2xf64>
    %c0_27 = arith.constant 0 : index
    %27 = memref.load %26[%c0_27, %dim] : memref<1x2xf64>
    %28 = memref.load %alloca_26[%dim] : memref<3xf64>
    %c4689022157607334426 = arith.constant 4689022157607334426 : index
    %29 = arith.index_cast %c4689022157607334426 : index to i1
    %30 = arith.sitofp %29 : i1 to f64
    %31 = arith.maxnumf %28, %arg0 fastmath<nnan,ninf,nsz> : f64
    %c0_28 = arith.constant 0 : index
    %cst_29 = arith.constant dense<[1.000000e+00, 1.000000e+00, 7.000000e+00]> : vector<3xf64>
    vector.store %cst_29, %alloca_26[%c0_28] : memref<3xf64>, vector<3xf64>
    %c0_30 = arith.constant 0 : index
    %dim_31 = memref.dim %alloca_26, %c0_30 : memref<3xf64>
    %cst_32 = arith.constant dense<35184372088832> : vector<3xindex>
    %32 = arith.muli %5, %cst_32 : vector<3xindex>
    %c0_33 = arith.constant 0 : index
    %33 = vector.load %alloc[%c0_33] : memref<?xindex>, vector<3xindex>
    %cst_34 = arith.constant 0.000000e+00 : f64
    %34 = vector.broadcast %cst_34 : f64 to vector<3xf64>
    %35 = math.atan2 %34, %cst_29 : vector<3xf64>
    %36 = affine.max #map1()[%dim_31, %9]
    %37 = affine.max #map2(%36)[%36]
    %subview = memref.subview %alloca_26[0] [3] [1] : memref<3xf64> to memref<3xf64, strided<[1]>>
    %38 = memref.load %subview[%9] : memref<3xf64, strided<[1]>>
    %c2509247219309874269 = arith.constant 2509247219309874269 : index
    %c0_35 = arith.constant 0 : index
    %39 = arith.cmpi ne, %37, %c0_35 : index
    cf.cond_br %39, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %40 = index.divs %c2509247219309874269, %37
    cf.br ^bb6(%40 : index)
  ^bb5:  // pred: ^bb3
    %c-1 = arith.constant -1 : index
    cf.br ^bb6(%c-1 : index)
  ^bb6(%41: index):  // 2 preds: ^bb4, ^bb5
    %42 = arith.index_cast %14 : i1 to index
    %g4 = util.global.load @g4 : f64
    %c1_36 = arith.constant 1 : index
    %c15_37 = arith.constant 15 : index
    %43 = arith.andi %dim, %c15_37 : index
    %44 = affine.min #map3(%43)
    %c-1_38 = arith.constant -1 : index
    %45 = arith.addi %44, %c-1_38 : index
    %46 = vector.create_mask %c1_36, %45 : vector<1x2xi1>
    %47 = vector.shape_cast %46 : vector<1x2xi1> to vector<2xi1>
    %g1_39 = util.global.load @g1 : f64
    %cst_40 = arith.constant -2.2250738585072009E-308 : f64
    %48 = math.copysign %g1_39, %cst_40 : f64
    %49 = arith.addf %48, %12 : f64
    util.return %49, %47, %g4, %42, %41, %38, %35, %33, %32, %31, %30, %27 : f64, vector<2xi1>, f64, index, index, f64, vector<3xf64>, vector<3xindex>, vector<3xindex>, f64, f64, f64
  }
}
