#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d0, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
module {
  func.func @f0(%arg0: i8, %arg1: f32, %arg2: index, %arg3: index, %arg4: vector<4x2x3xi8>, %arg5: vector<4x2x3xi8>, %arg6: memref<?x3xf32>) -> (vector<3xf32>, memref<?x3xf32>, vector<1xf32>, vector<1x1xi8>, index) {
    %c-128_i8 = arith.constant -128 : i8
    %c7_i8 = arith.constant 7 : i8
    %0 = arith.andi %c-128_i8, %c7_i8 : i8
    %1 = math.ipowi %arg0, %0 : i8
    %cst = arith.constant 0x4B800001 : f32
    %2 = arith.maxnumf %arg1, %cst : f32
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg6, %c0 : memref<?x3xf32>
    %c2 = arith.constant 2 : index
    %3 = arith.cmpi sge, %dim, %c2 : index
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %4 = affine.vector_load %arg6[0, 0] : memref<?x3xf32>, vector<3xf32>
    cf.br ^bb3(%4, %arg3 : vector<3xf32>, index)
  ^bb2:  // pred: ^bb0
    %cst_0 = arith.constant -0.000000e+00 : f32
    %5 = vector.broadcast %cst_0 : f32 to vector<3xf32>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    cf.br ^bb3(%5, %c-9223372036854775808 : vector<3xf32>, index)
  ^bb3(%6: vector<3xf32>, %7: index):  // 2 preds: ^bb1, ^bb2
    %c0_i8 = arith.constant 0 : i8
    %8 = vector.from_elements %1, %c0_i8 : vector<1x1x2x1xi8>
    %cst_1 = arith.constant dense<127> : vector<1x1x2xi8>
    %9 = vector.from_elements %arg0 : vector<1x1xi8>
    %10 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "reduction"], kind = #vector.kind<minsi>} %8, %cst_1, %9 : vector<1x1x2x1xi8>, vector<1x1x2xi8> into vector<1x1xi8>
    %c0_2 = arith.constant 0 : index
    %dim_3 = memref.dim %arg6, %c0_2 : memref<?x3xf32>
    %c2_4 = arith.constant 2 : index
    %11 = arith.cmpi sge, %dim_3, %c2_4 : index
    %12 = scf.if %11 -> (vector<1xf32>) {
      %16 = affine.vector_load %arg6[((%7 mod 8) ceildiv 2) mod 2, 1] : memref<?x3xf32>, vector<1xf32>
      scf.yield %16 : vector<1xf32>
    } else {
      %16 = vector.broadcast %2 : f32 to vector<1xf32>
      scf.yield %16 : vector<1xf32>
    }
    %13 = bufferization.clone %arg6 : memref<?x3xf32> to memref<?x3xf32>
    %14 = arith.fptosi %6 : vector<3xf32> to vector<3xi8>
    %15 = arith.uitofp %14 : vector<3xi8> to vector<3xf32>
    return %15, %13, %12, %10, %arg2 : vector<3xf32>, memref<?x3xf32>, vector<1xf32>, vector<1x1xi8>, index
  }
  memref.global "private" constant @m2 : memref<2x4xf32> = dense<6.553600e+04>
  util.func public @f1(%arg0: i8, %arg1: f32, %arg2: index, %arg3: f32) -> (index, index, index, f32, f32, i1, memref<?xf32, strided<[4], offset: 4>>) attributes {inlining_policy = #util.inline.never} {
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.shli %arg0, %c1_i8 : i8
    %alloc = memref.alloc() : memref<2x4xf32>
    %1 = memref.get_global @m2 : memref<2x4xf32>
    memref.copy %1, %alloc : memref<2x4xf32> to memref<2x4xf32>
    %c1 = arith.constant 1 : index
    %2 = arith.minui %arg2, %c1 : index
    memref.store %arg3, %alloc[%2, %2] : memref<2x4xf32>
    %subview = memref.subview %alloc[0, 0] [2, 1] [1, 2] : memref<2x4xf32> to memref<2x1xf32, strided<[4, 2]>>
    %subview_0 = memref.subview %subview[1, 0] [1, 1] [1, 1] : memref<2x1xf32, strided<[4, 2]>> to memref<1x1xf32, strided<[4, 2], offset: 4>>
    %c1_1 = arith.constant 1 : index
    %subview_2 = memref.subview %subview_0[0, 0] [%c1_1, 1] [1, 1] : memref<1x1xf32, strided<[4, 2], offset: 4>> to memref<?xf32, strided<[4], offset: 4>>
    %3 = arith.cmpi ugt, %0, %0 : i8
    %4 = arith.muli %arg2, %2 : index
    %cst = arith.constant dense<-3.000000e+00> : vector<f32>
    %cst_3 = arith.constant dense<0x7F800000> : vector<f32>
    %5 = vector.insert %arg1, %cst_3 [] : f32 into vector<f32>
    %6 = arith.subf %cst, %5 : vector<f32>
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %7 = affine.linearize_index [%c2, %c0, %2] by (%c4, 1, 6) : index
    %c4_4 = arith.constant 4 : index
    %8:3 = affine.delinearize_index %7 into (%c4_4, 1, 6) : index, index, index
    %9 = affine.load %alloc[%2, symbol(%2)] : memref<2x4xf32>
    %10 = vector.extract %6[] : f32 from vector<f32>
    %c1_5 = arith.constant 1 : index
    %11 = arith.andi %8#0, %c1_5 : index
    %c0_6 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %12 = affine.linearize_index disjoint [%8#1, %8#2, %11, %c0_6] by (%c6, 2, 1) : index
    %c24 = arith.constant 24 : index
    %13 = arith.remui %12, %c24 : index
    %14:4 = affine.delinearize_index %13 into (2, 6, 2, 1) : index, index, index, index
    %15 = arith.xori %14#3, %14#0 : index
    %16 = arith.xori %15, %4 : index
    util.return %16, %14#2, %14#1, %10, %9, %3, %subview_2 : index, index, index, f32, f32, i1, memref<?xf32, strided<[4], offset: 4>>
  }
}
