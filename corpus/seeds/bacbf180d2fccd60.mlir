module {
  llvm.func @callee() -> i32
  llvm.func @personality(...) -> i32
  llvm.func @invoke(%arg0: i32) -> i32 attributes {personality = @personality} {
    %0 = llvm.invoke @callee() to ^bb1(%arg0 : i32) unwind ^bb2(%arg0 : i32) : () -> i32
  ^bb1(%1: i32):  // pred: ^bb0
    llvm.return %0 : i32
  ^bb2(%2: i32):  // pred: ^bb0
    %3 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.return %2 : i32
  }
}
