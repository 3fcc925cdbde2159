module {
  llvm.func @callee() -> i32
  llvm.func @personality(...) -> i32
  llvm.func @invoke(%arg0: i32) -> i32 attributes {personality = @personality} {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.minsi %arg0, %c1_i32 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %1 = arith.addi %0, %c-2147483648_i32 : i32
    %2 = arith.addi %0, %c-2147483648_i32 : i32
    %c3_i32 = arith.constant 3 : i32
    %3 = arith.cmpi ult, %1, %c3_i32 : i32
    %c-2147483648_i32_0 = arith.constant -2147483648 : i32
    %4 = arith.minsi %arg0, %c-2147483648_i32_0 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %5 = arith.maxsi %4, %c2147483647_i32 : i32
    %c31_i32 = arith.constant 31 : i32
    %6 = arith.andi %5, %c31_i32 : i32
    %7 = arith.shrsi %5, %2 : i32
    %c0_i32 = arith.constant 0 : i32
    %8 = arith.cmpi slt, %7, %c0_i32 : i32
    %c2147483647_i32_1 = arith.constant 2147483647 : i32
    %9 = arith.cmpi ugt, %7, %c2147483647_i32_1 : i32
    %10 = llvm.invoke @callee() to ^bb1(%arg0 : i32) unwind ^bb2(%arg0 : i32) : () -> i32
  ^bb1(%11: i32):  // pred: ^bb0
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    %c10 = arith.constant 10 : index
    %12 = index.sub %c10, %c10
    %c-1 = arith.constant -1 : index
    %13 = index.mul %12, %c-1
    %c0_i32_2 = arith.constant 0 : i32
    %14 = arith.cmpi ne, %0, %c0_i32_2 : i32
    %15 = scf.if %14 -> (i32) {
      %18 = arith.remui %10, %0 : i32
      scf.yield %18 : i32
    } else {
      scf.yield %11 : i32
    }
    llvm.return %15 : i32
  ^bb2(%16: i32):  // pred: ^bb0
    %17 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.return %16 : i32
  }
}
