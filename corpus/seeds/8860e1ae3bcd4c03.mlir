module {
  func.func @escaping_argument(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
    cf.cond_br %arg0, ^bb1(%arg1 : i32), ^bb1(%arg2 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb0
    %1 = "test.poll"(%0) : (i32) -> i1
    cf.cond_br %1, ^bb2, ^bb4
  ^bb2:  // 2 preds: ^bb1, ^bb3
    cf.cond_br %arg0, ^bb3(%arg3 : i32), ^bb3(%arg1 : i32)
  ^bb3(%2: i32):  // 2 preds: ^bb2, ^bb2
    %3 = "test.poll"(%2) : (i32) -> i1
    %c7153751158219375007 = arith.constant 7153751158219375007 : index
    %c-2 = arith.constant -2 : index
    %4 = index.sub %c7153751158219375007, %c-2
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %true = arith.constant true
    %5:3 = scf.for %arg4 = %c0 to %c1 step %c1_0 iter_args(%arg5 = %4, %arg6 = %true, %arg7 = %arg0) -> (index, i1, i1) {
      %c9_i32 = arith.constant 9 : i32
      %7 = arith.minui %2, %c9_i32 : i32
      %8:4 = scf.while (%arg8 = %7, %arg9 = %arg5, %arg10 = %arg0) : (i32, index, i1) -> (i32, index, i1, i1) {
        %c0_i32 = arith.constant 0 : i32
        scf.condition(%arg7) %arg8, %arg9, %arg7, %arg10 : i32, index, i1, i1
      } do {
      ^bb0(%arg8: i32, %arg9: index, %arg10: i1, %arg11: i1):
        %c-1254850145_i32 = arith.constant -1254850145 : i32
        %9 = arith.cmpi ult, %arg3, %c-1254850145_i32 : i32
        %10:2 = scf.if %9 -> (index, i1) {
          %12:2 = util.optimization_barrier %arg10, %arg9 : i1, index
          %13:2 = util.optimization_barrier %arg10, %arg9 : i1, index
          scf.yield %13#1, %13#0 : index, i1
        } else {
          %c-8264203469332595941 = arith.constant -8264203469332595941 : index
          %c-1 = arith.constant -1 : index
          %12 = index.xor %c-8264203469332595941, %c-1
          %c-1_1 = arith.constant -1 : index
          %13 = index.xor %12, %c-1_1
          scf.yield %13, %3 : index, i1
        }
        %c-1_i32 = arith.constant -1 : i32
        %11 = arith.addi %arg8, %c-1_i32 : i32
        scf.yield %11, %10#0, %10#1 : i32, index, i1
      }
      scf.yield %8#1, %8#3, %8#2 : index, i1, i1
    }
    %6 = index.xor %5#0, %c-2
    cf.cond_br %5#2, ^bb2, ^bb4
  ^bb4:  // 2 preds: ^bb1, ^bb3
    return %0 : i32
  }
}
