module {
  util.global public mutable @g0 = 1960334786 : i32
  util.initializer {
    %c536870913_i31 = arith.constant 536870913 : i31
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.shrsi %c536870913_i31, %c0_i31 : i31
    %c536870913_i32 = arith.constant 536870913 : i32
    util.global.store %c536870913_i32, @g0 : i32
    util.return
  }
  util.global private @g1 : i32
  util.initializer {
    %c-1_i32 = arith.constant -1 : i32
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.cmpi ugt, %c-1_i32, %c5_i32 : i32
    %false = arith.constant false
    %1 = arith.select %0, %0, %false : i1
    %c32_i32 = arith.constant 32 : i32
    util.global.store %c32_i32, @g1 : i32
    util.return
  }
  ml_program.global private mutable @g2(2147483647 : i32) : i32
  ml_program.global private mutable @g3(10 : i31) : i31
  ml_program.global public @g4(1073741823 : i31) : i31
  func.func private @f6(%arg0: i31) {
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    ml_program.global_store @g2 = %c-2147483647_i32 : i32
    %c0_i32 = arith.constant 0 : i32
    ml_program.global_store @g2 = %c0_i32 : i32
    %c33_i32 = arith.constant 33 : i32
    ml_program.global_store @g2 = %c33_i32 : i32
    return
  }
  func.func @f5(%arg0: i31, %arg1: i2, %arg2: i32) -> i31 {
    %g1 = util.global.load immutable @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    %g3 = ml_program.global_load @g3 : i31
    ml_program.global_store @g2 = %g2 : i32
    ml_program.global_store @g3 = %g3 : i31
    ml_program.global_store @g2 = %g2 : i32
    %c-7_i31 = arith.constant -7 : i31
    ml_program.global_store @g3 = %c-7_i31 : i31
    %0 = arith.addi %arg0, %g3 : i31
    ml_program.global_store @g2 = %g1 : i32
    ml_program.global_store @g3 = %0 : i31
    ml_program.global_store @g2 = %g2 : i32
    ml_program.global_store @g3 = %arg0 : i31
    %g3_0 = ml_program.global_load @g3 : i31
    %c2048_i32 = arith.constant 2048 : i32
    util.global.store %c2048_i32, @g0 : i32
    call @f6(%arg0) : (i31) -> ()
    return %g3_0 : i31
  }
  func.func @f7(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i31, %arg4: i1) -> i32 {
    ml_program.global_store @g2 = %arg2 : i32
    %c7_i32 = arith.constant 7 : i32
    ml_program.global_store @g2 = %c7_i32 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c-76090336_i32 = arith.constant -76090336 : i32
    %0 = arith.subi %c-2147483648_i32, %c-76090336_i32 : i32
    %c0_i32 = arith.constant 0 : i32
    %1 = arith.subi %0, %c0_i32 : i32
    %c31_i32 = arith.constant 31 : i32
    %2 = arith.andi %arg2, %c31_i32 : i32
    %3 = arith.shli %1, %2 : i32
    %4 = arith.maxui %1, %3 : i32
    %g0 = util.global.load @g0 : i32
    ml_program.global_store @g2 = %g0 : i32
    ml_program.global_store @g2 = %4 : i32
    %c32_i32 = arith.constant 32 : i32
    %5 = arith.subi %c32_i32, %arg2 overflow<nuw> : i32
    return %5 : i32
  }
}
