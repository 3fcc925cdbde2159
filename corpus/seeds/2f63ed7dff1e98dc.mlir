module {
  memref.global "private" constant @m1 : memref<4xindex> = dense<[-3, -4, -5, 1073741824]>
  memref.global "private" constant @m2 : memref<3x2xindex> = dense<[[-3, -4], [-5, -6], [-7, -8]]>
  func.func private @f3(%arg0: index) -> tensor<?x2xindex> attributes {no_inline} {
    %cst = arith.constant dense<[[1, 0], [-1, -2], [-3, -4]]> : tensor<3x2xindex>
    %cast = tensor.cast %cst : tensor<3x2xindex> to tensor<?x2xindex>
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %dim = tensor.dim %cast, %idx0 : tensor<?x2xindex>
    %splat = tensor.splat %idx1[%dim] : tensor<?x2xindex>
    %0 = arith.shrsi %cast, %splat : tensor<?x2xindex>
    return %0 : tensor<?x2xindex>
  }
  memref.global "private" constant @m4 : memref<3x2xindex> = dense<1>
  func.func @f0(%arg0: index, %arg1: i1) -> (tensor<4xindex>, index, memref<3x2xindex>, memref<?x2xindex>, memref<?x2xindex>, memref<4xindex>, memref<4xindex>) {
    %alloc = memref.alloc() : memref<4xindex>
    %0 = memref.get_global @m1 : memref<4xindex>
    memref.copy %0, %alloc : memref<4xindex> to memref<4xindex>
    %alloc_0 = memref.alloc() : memref<4xindex>
    memref.copy %alloc, %alloc_0 : memref<4xindex> to memref<4xindex>
    %1 = bufferization.to_tensor %alloc_0 restrict : memref<4xindex> to tensor<4xindex>
    %2 = bufferization.to_buffer %1 : tensor<4xindex> to memref<4xindex>
    %alloc_1 = memref.alloc() : memref<4xindex>
    memref.copy %2, %alloc_1 : memref<4xindex> to memref<4xindex>
    %idx4 = index.constant 4
    %3 = index.minu %arg0, %idx4
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    scf.parallel (%arg2) = (%idx0) to (%3) step (%idx1) {
      %30 = memref.load %alloc[%arg2] : memref<4xindex>
      %idx0_27 = index.constant 0
      %31 = index.cmp ne(%arg2, %idx0_27)
      %32 = scf.if %31 -> (index) {
        %35 = arith.remui %arg2, %arg2 : index
        scf.yield %35 : index
      } else {
        scf.yield %arg2 : index
      }
      %33 = arith.ori %arg2, %32 : index
      %34 = index.add %33, %30
      memref.store %34, %alloc[%arg2] : memref<4xindex>
      scf.reduce 
    }
    %idx1_2 = index.constant 1
    %4 = index.mins %arg0, %idx1_2
    %idx1_3 = index.constant 1
    %5 = index.mins %4, %idx1_3
    %false = index.bool.constant false
    %alloca = memref.alloca() : memref<index>
    memref.store %3, %alloca[] : memref<index>
    %idx2 = index.constant 2
    cf.switch %false : i1, [
      default: ^bb1(%idx2 : index)]
  ^bb1(%6: index):  // pred: ^bb0
    %cst = arith.constant dense<[0, 1, 2]> : vector<3xindex>
    %7 = vector.extract %cst[%6] : index from vector<3xindex>
    %8 = index.add %7, %6
    %idx0_4 = index.constant 0
    %idx3 = index.constant 3
    %idx3_5 = index.constant 3
    %idx0_6 = index.constant 0
    %idx2_7 = index.constant 2
    %idx1_8 = index.constant 1
    %9:2 = scf.parallel (%arg2, %arg3) = (%idx0_4, %idx0_6) to (%idx3, %idx2_7) step (%idx3_5, %idx1_8) init (%8, %6) -> (index, index) {
      %30 = index.xor %arg3, %arg3
      %31 = index.cmp ule(%arg2, %8)
      %32 = arith.select %31, %8, %arg2 : index
      scf.reduce(%30, %32 : index, index) {
      ^bb0(%arg4: index, %arg5: index):
        %33 = arith.addi %arg4, %arg5 : index
        scf.reduce.return %33 : index
      }, {
      ^bb0(%arg4: index, %arg5: index):
        %33 = arith.andi %arg4, %arg5 : index
        scf.reduce.return %33 : index
      }
    }
    %idx3_9 = index.constant 3
    %alloc_10 = memref.alloc(%idx3_9) : memref<?x2xindex>
    %10 = memref.get_global @m2 : memref<3x2xindex>
    memref.copy %10, %alloc_10 : memref<3x2xindex> to memref<?x2xindex>
    %idx0_11 = index.constant 0
    %idx1_12 = index.constant 1
    %11 = index.and %7, %idx1_12
    memref.store %9#1, %alloc_10[%idx0_11, %11] : memref<?x2xindex>
    cf.br ^bb2(%6, %alloc_10 : index, memref<?x2xindex>)
  ^bb2(%12: index, %13: memref<?x2xindex>):  // 2 preds: ^bb1, ^bb2
    %cst_13 = arith.constant dense<[10, 13, 16, 19]> : tensor<4xindex>
    %14 = arith.cmpi ne, %1, %cst_13 : tensor<4xindex>
    %15 = arith.select %14, %1, %cst_13 : tensor<4xi1>, tensor<4xindex>
    %idx0_14 = index.constant 0
    %16 = index.cmp ne(%12, %idx0_14)
    %idx65 = index.constant 65
    %17 = index.cmp ult(%9#0, %idx65)
    %18 = arith.andi %16, %17 : i1
    %idx1_15 = index.constant 1
    %19 = index.sub %12, %idx1_15
    cf.cond_br %18, ^bb2(%19, %13 : index, memref<?x2xindex>), ^bb3
  ^bb3:  // pred: ^bb2
    %idx0_16 = index.constant 0
    %dim = memref.dim %13, %idx0_16 : memref<?x2xindex>
    %idx3_17 = index.constant 3
    %20 = index.cmp sge(%dim, %idx3_17)
    %idx2_18 = index.constant 2
    %idx0_19 = index.constant 0
    %21 = arith.select %20, %idx2_18, %idx0_19 : index
    %idx0_20 = index.constant 0
    %idx1_21 = index.constant 1
    %22:2 = scf.for %arg2 = %idx0_20 to %21 step %idx1_21 iter_args(%arg3 = %arg0, %arg4 = %3) -> (index, index) {
      %idx0_27 = index.constant 0
      %30 = vector.create_mask %12 : vector<4xi1>
      %31 = vector.from_elements %arg3, %arg2, %6, %7 : vector<4xindex>
      vector.maskedstore %13[%12, %idx0_27], %30, %31 : memref<?x2xindex>, vector<4xi1>, vector<4xindex>
      scf.yield %arg3, %arg2 : index, index
    }
    %23:2 = scf.index_switch %22#0 -> memref<3x2xindex>, index 
    default {
      %idx4_27 = index.constant 4
      %30 = index.and %12, %idx4_27
      %idx0_28 = index.constant 0
      %idx1_29 = index.constant 1
      %alloc_30 = memref.alloc() : memref<3x2xindex>
      %31 = memref.get_global @m4 : memref<3x2xindex>
      memref.copy %31, %alloc_30 : memref<3x2xindex> to memref<3x2xindex>
      %32:2 = scf.for %arg2 = %idx0_28 to %30 step %idx1_29 iter_args(%arg3 = %22#1, %arg4 = %alloc_30) -> (index, memref<3x2xindex>) {
        %idx2_31 = index.constant 2
        %33 = index.minu %arg2, %idx2_31
        %padded = tensor.pad %15 low[%33] high[0] {
        ^bb0(%arg5: index):
          %idx9223372036854775806 = index.constant 9223372036854775806
          %34 = index.add %arg3, %idx9223372036854775806
          tensor.yield %34 : index
        } : tensor<4xindex> to tensor<?xindex>
        %alloc_32 = memref.alloc() : memref<3x2xindex>
        %idx1_33 = index.constant 1
        memref.store %9#1, %alloc_32[%12, %idx1_33] : memref<3x2xindex>
        %idx4_34 = index.constant 4
        scf.yield %idx4_34, %alloc_32 : index, memref<3x2xindex>
      }
      scf.yield %32#1, %32#0 : memref<3x2xindex>, index
    }
    %24 = memref.load %alloca[] : memref<index>
    %idx0_22 = index.constant 0
    %idx4_23 = index.constant 4
    %25 = arith.remui %7, %idx4_23 : index
    %idx1_24 = index.constant 1
    scf.parallel (%arg2) = (%idx0_22) to (%25) step (%idx1_24) {
      %30 = memref.load %2[%arg2] : memref<4xindex>
      %31 = index.xor %arg2, %30
      %32 = index.add %31, %arg2
      memref.store %32, %alloc_1[%arg2] : memref<4xindex>
      scf.reduce 
    }
    %26 = bufferization.clone %23#0 : memref<3x2xindex> to memref<3x2xindex>
    %27 = index.add %7, %23#1
    %28 = bufferization.alloc_tensor() copy(%cst_13) : tensor<4xindex>
    %idx0_25 = index.constant 0
    %cst_26 = arith.constant dense<[-9223372036854775808, -8796093022208, 3, 6]> : vector<4xindex>
    %29 = vector.transfer_write %cst_26, %28[%idx0_25] {in_bounds = [true]} : vector<4xindex>, tensor<4xindex>
    return %29, %27, %26, %13, %13, %alloc_1, %alloc : tensor<4xindex>, index, memref<3x2xindex>, memref<?x2xindex>, memref<?x2xindex>, memref<4xindex>, memref<4xindex>
  }
}
