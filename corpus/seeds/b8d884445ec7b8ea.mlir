#extern = #ml_program.extern : i1
module {
  ml_program.global public mutable @g0(#extern) : i1
  func.func @f1(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: bf16, %arg4: index, %arg5: tensor<1x3xi1>, %arg6: memref<?x1xi1>) -> (memref<i1>, bf16) {
    %idx0 = index.constant 0
    %dim = memref.dim %arg6, %idx0 : memref<?x1xi1>
    %idx2 = index.constant 2
    %0 = index.cmp sge(%dim, %idx2)
    scf.if %0 {
      %idx1_4 = index.constant 1
      %idx0_5 = index.constant 0
      memref.store %arg2, %arg6[%idx1_4, %idx0_5] : memref<?x1xi1>
      memref.store %arg0, %arg6[%idx1_4, %idx0_5] : memref<?x1xi1>
    }
    %idx3 = index.constant 3
    %1 = index.cmp ne(%arg4, %idx3)
    cf.cond_br %1, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %idx5 = index.constant 5
    %2 = index.and %arg4, %idx5
    %true = arith.constant true
    %alloc = memref.alloc() : memref<i1>
    memref.store %1, %alloc[] : memref<i1>
    %alloc_0 = memref.alloc() : memref<i1>
    memref.store %1, %alloc_0[] : memref<i1>
    cf.switch %true : i1, [
      default: ^bb3(%arg0, %alloc : i1, memref<i1>),
      1: ^bb3(%1, %alloc_0 : i1, memref<i1>),
      0: ^bb2(%2 : index)
    ]
  ^bb2(%3: index):  // 2 preds: ^bb1, ^bb2
    %idx0_1 = index.constant 0
    %idx1 = index.constant 1
    %extracted = tensor.extract %arg5[%idx0_1, %idx1] : tensor<1x3xi1>
    %idx0_2 = index.constant 0
    %4 = index.cmp ugt(%3, %idx0_2)
    %alloc_3 = memref.alloc() : memref<i1>
    memref.store %arg0, %alloc_3[] : memref<i1>
    %idx-1 = index.constant -1
    %5 = index.add %3, %idx-1
    cf.cond_br %4, ^bb2(%5 : index), ^bb3(%extracted, %alloc_3 : i1, memref<i1>)
  ^bb3(%6: i1, %7: memref<i1>):  // 3 preds: ^bb1, ^bb1, ^bb2
    cf.switch %6 : i1, [
      default: ^bb4,
      1: ^bb4,
      0: ^bb4
    ]
  ^bb4:  // 3 preds: ^bb3, ^bb3, ^bb3
    return %7, %arg3 : memref<i1>, bf16
  }
  memref.global "private" constant @m3 : memref<1x2x3xi1> = dense<[[[true, false, true], [false, false, false]]]>
  ml_program.func @f2(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: index, %arg4: memref<0x2x3xi1>, %arg5: memref<0x2x3xi1>, %arg6: memref<3xi1>) -> memref<1x2x3xi1> {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<1x2x3xi1>
    %0 = memref.get_global @m3 : memref<1x2x3xi1>
    memref.copy %0, %alloc : memref<1x2x3xi1> to memref<1x2x3xi1>
    %alloc_0 = memref.alloc() : memref<1x2x3xi1>
    memref.copy %alloc, %alloc_0 : memref<1x2x3xi1> to memref<1x2x3xi1>
    linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%alloc : memref<1x2x3xi1>) outs(%alloc_0 : memref<1x2x3xi1>)
    ml_program.return %alloc_0 : memref<1x2x3xi1>
  }
}
