module {
  llvm.func @callee() -> i32
  llvm.func @personality(...) -> i32
  llvm.func @invoke(%arg0: i32) -> i32 attributes {personality = @personality} {
    %0 = llvm.invoke @callee() to ^bb1(%arg0 : i32) unwind ^bb2(%arg0 : i32) : () -> i32
  ^bb1(%1: i32):  // pred: ^bb0
    %c2_i32 = arith.constant 2 : i32
    %c2147483646_i32 = arith.constant 2147483646 : i32
    %2 = arith.cmpi sgt, %c2_i32, %c2147483646_i32 : i32
    %3 = scf.if %2 -> (i32) {
      %6 = arith.addi %c2_i32, %c2_i32 : i32
      %7 = arith.addi %c2_i32, %6 : i32
      scf.yield %7 : i32
    } else {
      %6 = arith.addi %c2_i32, %c2_i32 : i32
      scf.yield %6 : i32
    }
    %splat = tensor.splat %arg0 : tensor<6x4xi32>
    %cast = tensor.cast %splat : tensor<6x4xi32> to tensor<?x4xi32>
    %c0_i32 = arith.constant 0 : i32
    %idx0 = index.constant 0
    %dim = tensor.dim %cast, %idx0 : tensor<?x4xi32>
    %splat_0 = tensor.splat %c0_i32[%dim] : tensor<?x4xi32>
    llvm.return %3 : i32
  ^bb2(%4: i32):  // pred: ^bb0
    %5 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.return %4 : i32
  }
}
