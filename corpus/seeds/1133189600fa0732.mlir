module {
  func.func private @use(memref<1024xi32>)
  func.func @f(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c0 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    scf.for %arg1 = %c0 to %c1 step %c1 {
      %alloca = memref.alloca() : memref<1024xi32>
      func.call @use(%alloca) : (memref<1024xi32>) -> ()
    }
    %1 = arith.addi %0, %c1 : index
    %2 = arith.cmpi ult, %1, %arg0 : index
    cf.cond_br %2, ^bb1(%1 : index), ^bb2
  ^bb2:  // pred: ^bb1
    return
  }
}
