module {
  llvm.func @callee() -> i32
  llvm.func @personality(...) -> i32
  llvm.func @invoke(%arg0: i32) -> i32 attributes {personality = @personality} {
    %0:2 = util.call @e0(%arg0) : (i32) -> (f32, f32)
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %1 = arith.ori %arg0, %c-2147483647_i32 : i32
    %2 = arith.mulf %0#0, %0#1 : f32
    %c262144_i32 = arith.constant 262144 : i32
    %3 = llvm.invoke @callee() to ^bb1(%1 : i32) unwind ^bb2(%c262144_i32 : i32) : () -> i32
  ^bb1(%4: i32):  // pred: ^bb0
    llvm.return %3 : i32
  ^bb2(%5: i32):  // pred: ^bb0
    %6 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.return %5 : i32
  }
  util.func private @e0(%arg0: i32) -> (f32, f32)
}
