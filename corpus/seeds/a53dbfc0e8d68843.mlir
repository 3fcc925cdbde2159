module {
  llvm.func @callee() -> i32
  llvm.func @personality(...) -> i32
  llvm.func @invoke(%arg0: i32) -> i32 attributes {personality = @personality} {
    %0 = llvm.invoke @callee() to ^bb1(%arg0 : i32) unwind ^bb2(%arg0 : i32) : () -> i32
  ^bb1(%1: i32):  // pred: ^bb0
    %2 = arith.cmpi sge, %0, %0 : i32
    %3 = arith.select %2, %0, %0 : i32
    %4 = arith.andi %3, %3 : i32
    llvm.return %4 : i32
  ^bb2(%5: i32):  // pred: ^bb0
    %6 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.return %5 : i32
  }
}
