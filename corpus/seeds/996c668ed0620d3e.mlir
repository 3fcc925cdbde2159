#map = affine_map<(d0) -> (d0, 4)>
module {
  memref.global "private" constant @m1 : memref<5xindex> = dense<[0, 137438953472, -2, -3, -4]>
  memref.global "private" constant @m2 : memref<2xf32> = dense<[3.40282347E+38, -2.000000e+00]>
  func.func @f0(%arg0: i64, %arg1: f32, %arg2: index, %arg3: i64, %arg4: i64, %arg5: tensor<5xindex>) -> (f32, memref<?xf32>, vector<5xindex>, tensor<5xindex>, index, vector<5xindex>, i64, tensor<?x6x1xindex>) {
    %cst = arith.constant dense<[1.000000e+00, 0.000000e+00, -1.000000e+00, -2.000000e+00, 1.000000e+00]> : vector<5xf32>
    %0 = vector.extract %cst[3] : f32 from vector<5xf32>
    %idx23 = index.constant 23
    %1 = index.minu %arg2, %idx23
    %idx1 = index.constant 1
    %2:4 = affine.delinearize_index %1 into (3, 2, 4, %idx1) : index, index, index, index
    %3 = affine.linearize_index [%2#0, %2#1, %2#2, %2#3] by (2, 4, 1) : index
    %c-2560597443680431025_i64 = arith.constant -2560597443680431025 : i64
    %c63_i64 = arith.constant 63 : i64
    %4 = arith.andi %arg4, %c63_i64 : i64
    %5 = arith.shli %c-2560597443680431025_i64, %4 : i64
    %idx15 = index.constant 15
    %6 = index.and %3, %idx15
    %7 = affine.min #map(%6)
    %splat = tensor.splat %3[%7] : tensor<?x6x1xindex>
    %8 = arith.cmpi ule, %splat, %splat : tensor<?x6x1xindex>
    %idx-1 = index.constant -1
    %idx0 = index.constant 0
    %dim = tensor.dim %splat, %idx0 : tensor<?x6x1xindex>
    %splat_0 = tensor.splat %idx-1[%dim] : tensor<?x6x1xindex>
    %9 = arith.select %8, %splat, %splat_0 : tensor<?x6x1xi1>, tensor<?x6x1xindex>
    %10 = arith.minnumf %0, %0 : f32
    %cst_1 = arith.constant -8.000000e+00 : f32
    %cst_2 = arith.constant -8.000000e+00 : f32
    %11 = math.clampf %0 to [%cst_1, %cst_2] : f32
    %idx-256 = index.constant -256
    %idx-7 = index.constant -7
    %12 = vector.from_elements %idx-256, %arg2, %7, %7, %idx-7 : vector<5xindex>
    %cst_3 = arith.constant dense<-1> : vector<5xindex>
    %13 = arith.addi %12, %cst_3 : vector<5xindex>
    %idx2 = index.constant 2
    %dim_4 = tensor.dim %9, %idx2 : tensor<?x6x1xindex>
    %14 = affine.linearize_index disjoint [%dim_4] by (4) : index
    %idx4 = index.constant 4
    %15 = affine.delinearize_index %14 into (%idx4) : index
    %16 = arith.addi %5, %arg3 : i64
    %cst_5 = arith.constant 0.000000e+00 : f32
    %17 = math.erf %cst_5 : f32
    %cst_6 = arith.constant dense<[1, 2]> : vector<2xindex>
    %18 = vector.insert_strided_slice %cst_6, %13 {offsets = [2], strides = [1]} : vector<2xindex> into vector<5xindex>
    %alloc = memref.alloc() : memref<5xindex>
    %19 = memref.get_global @m1 : memref<5xindex>
    memref.copy %19, %alloc : memref<5xindex> to memref<5xindex>
    %idx1_7 = index.constant 1
    memref.store %idx1_7, %alloc[%7] : memref<5xindex>
    %20 = affine.load %alloc[(symbol(%15) * 6) mod 5] : memref<5xindex>
    %21 = arith.addi %1, %20 : index
    %idx5 = index.constant 5
    %22 = scf.forall (%arg6) in (%idx5) shared_outs(%arg7 = %arg5) -> (tensor<5xindex>) {
      %extracted_slice = tensor.extract_slice %arg7[%arg6] [1] [1] : tensor<5xindex> to tensor<1xindex>
      %cst_17 = arith.constant dense<10> : tensor<1xindex>
      %cast = tensor.cast %cst_17 : tensor<1xindex> to tensor<?xindex>
      %cast_18 = tensor.cast %cast : tensor<?xindex> to tensor<1xindex>
      %30 = arith.xori %extracted_slice, %cast_18 : tensor<1xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %30 into %arg7[%arg6] [1] [1] : tensor<1xindex> into tensor<5xindex>
      }
    }
    %cst_8 = arith.constant dense<[-3, -2, -239091528290569921, 0, 1]> : vector<5xindex>
    %cst_9 = arith.constant dense<-441678906597161178> : vector<5xindex>
    %23 = arith.subi %cst_8, %cst_9 : vector<5xindex>
    %alloc_10 = memref.alloc() : memref<2xf32>
    %24 = memref.get_global @m2 : memref<2xf32>
    memref.copy %24, %alloc_10 : memref<2xf32> to memref<2xf32>
    %idx0_11 = index.constant 0
    memref.store %17, %alloc_10[%idx0_11] : memref<2xf32>
    %alloc_12 = memref.alloc() : memref<2xf32>
    memref.copy %alloc_10, %alloc_12 : memref<2xf32> to memref<2xf32>
    %idx2_13 = index.constant 2
    %alloc_14 = memref.alloc(%idx2_13) : memref<?xf32>
    memref.copy %alloc_10, %alloc_14 : memref<2xf32> to memref<?xf32>
    linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%alloc_10, %alloc_12 : memref<2xf32>, memref<2xf32>) outs(%alloc_14 : memref<?xf32>)
    %25 = arith.maxnumf %11, %10 : f32
    %26 = math.exp %cst : vector<5xf32>
    %cst_15 = arith.constant 1.08294497E-13 : f32
    %27 = arith.cmpf uno, %25, %cst_15 : f32
    %28 = arith.select %27, %alloc_14, %alloc_14 : memref<?xf32>
    %cst_16 = arith.constant -1.401300e-45 : f32
    %29 = arith.addf %arg1, %cst_16 : f32
    return %29, %28, %23, %22, %21, %18, %16, %9 : f32, memref<?xf32>, vector<5xindex>, tensor<5xindex>, index, vector<5xindex>, i64, tensor<?x6x1xindex>
  }
}
