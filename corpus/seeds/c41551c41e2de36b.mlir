module {
  llvm.func @callee() -> i32
  llvm.func @personality(...) -> i32
  llvm.func @invoke(%arg0: i32) -> i32 attributes {personality = @personality} {
    %0 = llvm.invoke @callee() to ^bb1(%arg0 : i32) unwind ^bb2(%arg0 : i32) : () -> i32
  ^bb1(%1: i32):  // pred: ^bb0
    llvm.return %0 : i32
  ^bb2(%2: i32):  // pred: ^bb0
    %3 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %c-326378517_i32 = arith.constant -326378517 : i32
    %4 = arith.maxsi %2, %c-326378517_i32 : i32
    %c5_i32 = arith.constant 5 : i32
    %5 = arith.maxsi %4, %c5_i32 : i32
    %c-2147483646_i32 = arith.constant -2147483646 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %sum, %overflow = arith.addui_extended %c-2147483646_i32, %c-2147483648_i32 : i32, i1
    %c0_i32 = arith.constant 0 : i32
    %6 = arith.cmpi slt, %sum, %c0_i32 : i32
    %idx0 = index.constant 0
    %7:4 = util.call @f0(%idx0, %0) : (index, i32) -> (i1, index, index, i1)
    %idx0_0 = index.constant 0
    %idx9223372036854775807 = index.constant 9223372036854775807
    %8 = arith.ori %idx0_0, %7#2 : index
    %idx5 = index.constant 5
    %9 = arith.ori %8, %7#1 : index
    llvm.return %2 : i32
  }
  util.func private @f0(%arg0: index, %arg1: i32) -> (i1, index, index, i1) {
    %idx4 = index.constant 4
    %0 = index.mins %arg0, %idx4
    %idx0 = index.constant 0
    %1 = index.minu %0, %idx0
    %2 = arith.minsi %arg0, %1 : index
    %idx0_0 = index.constant 0
    %3 = index.cmp eq(%2, %idx0_0)
    %idx3 = index.constant 3
    %4 = arith.remsi %2, %idx3 : index
    %idx2 = index.constant 2
    %5 = arith.maxsi %2, %idx2 : index
    %idx-6032825523344710214 = index.constant -6032825523344710214
    %6 = index.cmp sle(%2, %idx-6032825523344710214)
    util.return %6, %5, %4, %3 : i1, index, index, i1
  }
}
