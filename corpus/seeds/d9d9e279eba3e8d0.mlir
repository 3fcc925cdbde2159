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
    %6 = arith.subi %0, %0 : i32
    %c10 = arith.constant 10 : index
    %c-7 = arith.constant -7 : index
    %c0 = arith.constant 0 : index
    %7 = arith.cmpi sgt, %c0, %c0 : index
    %c2 = arith.constant 2 : index
    %c0_0 = arith.constant 0 : index
    %8 = arith.select %7, %c2, %c0_0 : index
    %c0_1 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %9:4 = scf.for %arg1 = %c0_1 to %8 step %c1 iter_args(%arg2 = %6, %arg3 = %arg0, %arg4 = %6, %arg5 = %c-9223372036854775808) -> (i32, i1, i32, index) {
      %17 = index.divs %c10, %c-7
      scf.yield %arg4, %arg3, %arg2, %17 : i32, i1, i32, index
    }
    %c-1_i32 = arith.constant -1 : i32
    %10 = arith.cmpi sge, %9#2, %c-1_i32 : i32
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %idx0 = index.constant 0
    %11 = index.cmp ne(%c9223372036854775807, %idx0)
    %12 = scf.if %11 -> (index) {
      %17 = arith.divui %c9223372036854775807, %c9223372036854775807 : index
      scf.yield %17 : index
    } else {
      scf.yield %c-7 : index
    }
    %13 = arith.andi %12, %c9223372036854775807 : index
    %14 = index.shrs %c9223372036854775807, %13
    %low, %high = arith.mului_extended %9#0, %6 : i32
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    %c2251799813685248 = arith.constant 2251799813685248 : index
    %15 = index.sub %c9223372036854775806, %c2251799813685248
    %16:3 = scf.if %arg0 -> (i1, index, i32) {
      %17 = arith.xori %high, %0 : i32
      %18 = arith.xori %low, %17 : i32
      %19 = arith.xori %14, %15 : index
      %20 = arith.addi %10, %arg0 : i1
      %21 = arith.xori %9#1, %20 : i1
      scf.yield %21, %19, %18 : i1, index, i32
    } else {
      %17 = arith.xori %high, %6 : i32
      %18 = arith.addi %14, %15 : index
      %19 = arith.addi %10, %arg0 : i1
      scf.yield %19, %18, %17 : i1, index, i32
    }
    llvm.return %16#2 : i32
  }
  func.func private @f0(%arg0: i16) -> i1 {
    %0 = util.null : !util.ptr<i16>
    %1 = util.cmp.eq %0, %0 : !util.ptr<i16>
    return %1 : i1
  }
}
