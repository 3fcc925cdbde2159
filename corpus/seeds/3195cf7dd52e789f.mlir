module {
  llvm.func @callee() -> i32
  llvm.func @personality(...) -> i32
  llvm.func @invoke(%arg0: i32) -> i32 attributes {personality = @personality} {
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %0 = llvm.invoke @callee() to ^bb1(%arg0 : i32) unwind ^bb2(%c-2147483648_i32 : i32) : () -> i32
  ^bb1(%1: i32):  // pred: ^bb0
    %2 = arith.addi %1, %0 : i32
    %c-1515066327_i32 = arith.constant -1515066327 : i32
    %3 = arith.cmpi ult, %1, %c-1515066327_i32 : i32
    %4 = scf.if %3 -> (i32) {
      %7 = arith.andi %2, %arg0 : i32
      scf.yield %7 : i32
    } else {
      scf.yield %1 : i32
    }
    llvm.return %2 : i32
  ^bb2(%5: i32):  // pred: ^bb0
    %6 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %c130_i32 = arith.constant 130 : i32
    llvm.return %c130_i32 : i32
  }
}
