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
    %7 = arith.addi %0, %6 : i32
    %idx-4503599627370497 = index.constant -4503599627370497
    %c1_i16 = arith.constant 1 : i16
    %c0_i16 = arith.constant 0 : i16
    %8 = arith.cmpi sle, %c1_i16, %c0_i16 : i16
    %9 = scf.if %8 -> (i32) {
      %20 = arith.xori %6, %6 : i32
      scf.yield %20 : i32
    } else {
      %20 = arith.addi %6, %6 : i32
      scf.yield %20 : i32
    }
    %c5_i32 = arith.constant 5 : i32
    %10 = arith.cmpi uge, %9, %c5_i32 : i32
    %11:3 = scf.if %10 -> (i1, i16, i16) {
      %true = arith.constant true
      %20 = arith.xori %true, %true : i1
      %c1_i16_0 = arith.constant 1 : i16
      %c16384_i16 = arith.constant 16384 : i16
      %21 = arith.subi %c1_i16_0, %c16384_i16 overflow<nuw> : i16
      %c0_i16_1 = arith.constant 0 : i16
      %22 = arith.addi %21, %c0_i16_1 : i16
      %23 = arith.xori %20, %20 : i1
      scf.yield %23, %22, %22 : i1, i16, i16
    } else {
      %c42_i16 = arith.constant 42 : i16
      %c-1_i16_0 = arith.constant -1 : i16
      scf.yield %10, %c42_i16, %c-1_i16_0 : i1, i16, i16
    }
    %12:3 = scf.if %10 -> (i1, i16, i16) {
      %true = arith.constant true
      %20 = arith.xori %true, %true : i1
      %c1_i16_0 = arith.constant 1 : i16
      %c16384_i16 = arith.constant 16384 : i16
      %21 = arith.subi %c1_i16_0, %c16384_i16 overflow<nuw> : i16
      %c32767_i16 = arith.constant 32767 : i16
      %22 = arith.addi %21, %c32767_i16 : i16
      %23 = arith.xori %20, %20 : i1
      scf.yield %23, %22, %22 : i1, i16, i16
    } else {
      %c42_i16 = arith.constant 42 : i16
      %c-1_i16_0 = arith.constant -1 : i16
      scf.yield %10, %c42_i16, %c-1_i16_0 : i1, i16, i16
    }
    %c-3_i16 = arith.constant -3 : i16
    %c5_i16 = arith.constant 5 : i16
    %13 = arith.xori %c-3_i16, %c-3_i16 : i16
    %low, %high = arith.mulsi_extended %13, %11#1 : i16
    %14 = arith.shrsi %low, %11#2 : i16
    %false = arith.constant false
    %15 = arith.select %12#0, %high, %high : i16
    %c-1_i16 = arith.constant -1 : i16
    %16 = arith.xori %15, %12#1 : i16
    %17 = arith.addi %15, %12#2 : i16
    %18 = arith.xori %14, %17 : i16
    %19 = arith.index_cast %idx-4503599627370497 : index to i1
    llvm.return %7 : i32
  }
}
