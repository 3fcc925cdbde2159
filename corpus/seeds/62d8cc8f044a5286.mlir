module {
  llvm.func @pers(...) -> i32
  llvm.func @may_throw() -> i32
  llvm.func @f(%arg0: i1) -> i32 attributes {personality = @pers} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.zero : !llvm.ptr
    llvm.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %2 = llvm.invoke @may_throw() to ^bb3 unwind ^bb4 : () -> i32
  ^bb2:  // pred: ^bb0
    %3 = llvm.invoke @may_throw() to ^bb3 unwind ^bb5 : () -> i32
  ^bb3:  // 2 preds: ^bb1, ^bb2
    llvm.return %0 : i32
  ^bb4:  // pred: ^bb1
    %4 = llvm.landingpad (catch %1 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    llvm.return %0 : i32
  ^bb5:  // pred: ^bb2
    %5 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.return %0 : i32
  }
}
