module {
  llvm.func @callee() -> i32
  llvm.func @personality(...) -> i32
  llvm.func @invoke(%arg0: i32) -> i32 attributes {personality = @personality} {
    %0 = llvm.invoke @callee() to ^bb1(%arg0 : i32) unwind ^bb2(%arg0 : i32) : () -> i32
  ^bb1(%1: i32):  // pred: ^bb0
    llvm.return %0 : i32
  ^bb2(%2: i32):  // pred: ^bb0
    %3 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %4 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %c1_i32 = arith.constant 1 : i32
    %5 = arith.shli %2, %c1_i32 : i32
    %6 = arith.addi %0, %5 : i32
    %idx-4503599627370497 = index.constant -4503599627370497
    %7 = arith.index_cast %idx-4503599627370497 : index to i1
    llvm.return %6 : i32
  }
}
