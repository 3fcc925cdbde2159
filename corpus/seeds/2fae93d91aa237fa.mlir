module {
  util.global private @g0 {inlining_policy = #util.inline.never} = true
  util.func public @f1(%arg0: i1) -> (i32, i1, i1) {
    %g0 = util.global.load immutable @g0 : i1
    %c3_i32 = arith.constant 3 : i32
    %c67108864_i32 = arith.constant 67108864 : i32
    %0 = arith.cmpi slt, %c3_i32, %c67108864_i32 : i32
    %1 = scf.if %0 -> (i1) {
      %8 = arith.xori %arg0, %arg0 : i1
      scf.yield %8 : i1
    } else {
      %8 = scf.if %0 -> (i1) {
        %9 = arith.addi %arg0, %arg0 : i1
        scf.yield %9 : i1
      } else {
        scf.yield %arg0 : i1
      }
      scf.yield %8 : i1
    }
    %false = arith.constant false
    %2 = arith.cmpi ult, %1, %false : i1
    %3 = scf.if %2 -> (i32) {
      %c-2147483648_i32 = arith.constant -2147483648 : i32
      %8 = scf.while (%arg1 = %c-2147483648_i32) : (i32) -> i32 {
        %9 = arith.cmpi eq, %arg1, %c-2147483648_i32 : i32
        scf.condition(%9) %arg1 : i32
      } do {
      ^bb0(%arg1: i32):
        scf.yield %arg1 : i32
      }
      scf.yield %8 : i32
    } else {
      %c33554432_i32 = arith.constant 33554432 : i32
      scf.yield %c33554432_i32 : i32
    }
    %c-32_i32 = arith.constant -32 : i32
    %c0_i32 = arith.constant 0 : i32
    %4 = arith.cmpi sgt, %c-32_i32, %c0_i32 : i32
    %c3_i32_0 = arith.constant 3 : i32
    %5 = arith.cmpi ne, %3, %c3_i32_0 : i32
    %6 = arith.andi %4, %5 : i1
    %7 = scf.if %6 -> (i32) {
      %c1_i32 = arith.constant 1 : i32
      %8 = arith.divsi %c1_i32, %c-32_i32 : i32
      scf.yield %8 : i32
    } else {
      scf.yield %3 : i32
    }
    util.return %7, %g0, %5 : i32, i1, i1
  }
}
