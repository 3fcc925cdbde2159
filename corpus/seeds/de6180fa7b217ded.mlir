module {
  llvm.func @callee() -> i32
  llvm.func @personality(...) -> i32
  llvm.func @invoke(%arg0: i32) -> i32 attributes {personality = @personality} {
    %cst = arith.constant -0.000000e+00 : f64
    %cst_0 = arith.constant 1.000000e+00 : f64
    %0 = arith.addf %cst, %cst_0 : f64
    %1 = util.optimization_barrier %0 : f64
    %2 = llvm.invoke @callee() to ^bb1(%arg0 : i32) unwind ^bb2(%arg0 : i32) : () -> i32
  ^bb1(%3: i32):  // pred: ^bb0
    llvm.return %2 : i32
  ^bb2(%4: i32):  // pred: ^bb0
    %5 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.return %4 : i32
  }
}
