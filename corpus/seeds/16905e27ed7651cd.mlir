module {
  util.global private @flag = true
  func.func @step(%arg0: i1, %arg1: index, %arg2: i32, %arg3: memref<?xi32>) {
    %flag = util.global.load @flag : i1
    %c0 = arith.constant 0 : index
    %0 = scf.if %flag -> (index) {
      scf.yield %c0 : index
    } else {
      scf.yield %arg1 : index
    }
    scf.if %arg0 {
      scf.parallel (%arg4) = (%c0) to (%arg1) step (%0) {
        memref.store %arg2, %arg3[%arg4] : memref<?xi32>
        scf.reduce 
      }
    }
    return
  }
}
