module {
  func.func @f10(%arg0: i8, %arg1: i2) -> (i2, i8, i8) {
    %c-1_i2 = arith.constant -1 : i2
    %0 = arith.andi %arg1, %c-1_i2 : i2
    %c-1_i2_0 = arith.constant -1 : i2
    %1 = arith.addi %0, %c-1_i2_0 : i2
    %c1_i2 = arith.constant 1 : i2
    %2:3 = scf.for %arg2 = %0 to %1 step %c1_i2 iter_args(%arg3 = %arg0, %arg4 = %arg0, %arg5 = %arg1) -> (i8, i8, i2)  : i2 {
      %3 = func.call @f11(%arg2, %arg5, %arg4) : (i2, i2, i8) -> i2
      scf.yield %arg3, %arg0, %3 : i8, i8, i2
    }
    return %2#2, %2#1, %2#0 : i2, i8, i8
  }
  util.func public @f3(%arg0: i2, %arg1: i1) -> (i2, i2, i2, i2) {
    ml_program.global_store @g0 = %arg0 : i2
    scf.if %arg1 {
      ml_program.global_store @g0 = %arg0 : i2
    }
    %g0 = ml_program.global_load @g0 : i2
    %g0_0 = ml_program.global_load @g0 : i2
    ml_program.global_store @g0 = %arg0 : i2
    %g0_1 = ml_program.global_load @g0 : i2
    util.return %g0_1, %g0_0, %g0, %g0_0 : i2, i2, i2, i2
  }
  util.func private @e14(%arg0: i2, %arg1: index)
  util.func public @f5() -> i2 attributes {inlining_policy = #util.inline.never} {
    %g0 = ml_program.global_load @g0 : i2
    util.return %g0 : i2
  }
  func.func private @f1(%arg0: i2) {
    util.call @f2(%arg0) : (i2) -> ()
    return
  }
  ml_program.global public mutable @g0(-1 : i2) : i2
  util.func private @f2(%arg0: i2) attributes {inlining_policy = #util.inline.never} {
    %g0 = ml_program.global_load @g0 : i2
    ml_program.global_store @g0 = %g0 : i2
    %g0_0 = ml_program.global_load @g0 : i2
    %c-2_i2 = arith.constant -2 : i2
    ml_program.global_store @g0 = %c-2_i2 : i2
    ml_program.global_store @g0 = %g0_0 : i2
    util.return
  }
  util.func private @f13(%arg0: i8) -> i2 {
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.cmpi sge, %arg0, %c0_i8 : i8
    %1 = arith.extsi %0 : i1 to i8
    %2 = arith.index_cast %1 : i8 to index
    %3 = arith.addi %arg0, %1 : i8
    %c0_i8_0 = arith.constant 0 : i8
    %4 = arith.cmpi sgt, %arg0, %c0_i8_0 : i8
    %5:2 = scf.if %4 -> (i8, i8) {
      %16 = arith.remsi %arg0, %arg0 : i8
      scf.yield %16, %16 : i8, i8
    } else {
      %c3_i8 = arith.constant 3 : i8
      scf.yield %c3_i8, %arg0 : i8, i8
    }
    %c127_i8 = arith.constant 127 : i8
    %6 = arith.remsi %arg0, %c127_i8 : i8
    %c-2_i8 = arith.constant -2 : i8
    %7 = arith.remsi %6, %c-2_i8 : i8
    %c16_i8 = arith.constant 16 : i8
    %c8_i8 = arith.constant 8 : i8
    %8 = arith.remsi %arg0, %c8_i8 : i8
    %c16_i8_1 = arith.constant 16 : i8
    %9 = arith.remsi %8, %c16_i8_1 : i8
    %c0_i8_2 = arith.constant 0 : i8
    %10 = arith.cmpi ne, %arg0, %c0_i8_2 : i8
    %11 = scf.if %10 -> (i8) {
      %16 = arith.remsi %arg0, %arg0 : i8
      scf.yield %16 : i8
    } else {
      scf.yield %arg0 : i8
    }
    %c0_i8_3 = arith.constant 0 : i8
    %12 = arith.cmpi sgt, %arg0, %c0_i8_3 : i8
    %13 = arith.cmpi eq, %11, %9 : i8
    %14 = arith.andi %12, %13 : i1
    %15:4 = scf.if %14 -> (i8, i8, i8, i2) {
      %c1_i8 = arith.constant 1 : i8
      %16 = arith.subi %arg0, %c1_i8 : i8
      %17 = util.call @f12(%16) : (i8) -> i2
      %c126_i8 = arith.constant 126 : i8
      %low, %high = arith.mulsi_extended %arg0, %c126_i8 : i8
      %c1_i8_4 = arith.constant 1 : i8
      %low_5, %high_6 = arith.mulsi_extended %arg0, %c1_i8_4 : i8
      %c-7_i8 = arith.constant -7 : i8
      %low_7, %high_8 = arith.mulsi_extended %c-7_i8, %arg0 : i8
      %c-128_i8 = arith.constant -128 : i8
      %low_9, %high_10 = arith.mulsi_extended %arg0, %c-128_i8 : i8
      %18 = arith.xori %low_9, %high_8 : i8
      %19 = arith.xori %18, %low_5 : i8
      %20 = arith.addi %19, %high_6 : i8
      %21 = arith.xori %20, %low : i8
      %22 = arith.xori %21, %high : i8
      scf.yield %22, %high_10, %low_7, %17 : i8, i8, i8, i2
    } else {
      %c0_i2 = arith.constant 0 : i2
      scf.yield %7, %7, %5#0, %c0_i2 : i8, i8, i8, i2
    }
    util.return %15#3 : i2
  }
  util.initializer {
    %g0 = ml_program.global_load @g0 : i2
    %0 = util.unfoldable_constant -2 : i2
    ml_program.global_store @g0 = %0 : i2
    %g0_0 = ml_program.global_load @g0 : i2
    ml_program.global_store @g0 = %g0_0 : i2
    func.call @f1(%g0) {no_inline} : (i2) -> ()
    util.return
  }
  util.initializer {
    %c-1_i2 = arith.constant -1 : i2
    ml_program.global_store @g0 = %c-1_i2 : i2
    util.return
  }
  util.global private mutable @g6 = -128 : i8
  util.global public @g7 : i8
  func.func @f4(%arg0: i2, %arg1: i1) -> i2 {
    ml_program.global_store @g0 = %arg0 : i2
    scf.if %arg1 {
    } else {
      ml_program.global_store @g0 = %arg0 : i2
    }
    %g0 = ml_program.global_load @g0 : i2
    return %g0 : i2
  }
  util.initializer {
    %g6 = util.global.load @g6 : i8
    util.global.store %g6, @g7 : i8
    util.return
  }
  util.global public @g8 : i8
  func.func private @f11(%arg0: i2, %arg1: i2, %arg2: i8) -> i2 attributes {no_inline} {
    %c4_i8 = arith.constant 4 : i8
    %0 = util.call @f12(%c4_i8) : (i8) -> i2
    return %0 : i2
  }
  util.initializer {
    %c-121_i8 = arith.constant -121 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.cmpi eq, %c-121_i8, %c1_i8 : i8
    scf.if %0 {
    }
    %g6 = util.global.load @g6 : i8
    util.global.store %g6, @g8 : i8
    util.return
  }
  func.func @f9() -> i8 {
    %g6 = util.global.load @g6 : i8
    return %g6 : i8
  }
  util.func private @f12(%arg0: i8) -> i2 {
    %0 = arith.index_castui %arg0 : i8 to index
    %c0_i8 = arith.constant 0 : i8
    %1 = arith.cmpi sgt, %arg0, %c0_i8 : i8
    %c1_i8 = arith.constant 1 : i8
    %2 = arith.cmpi ule, %arg0, %c1_i8 : i8
    %3 = arith.andi %1, %2 : i1
    scf.if %3 {
      %c-1_i8 = arith.constant -1 : i8
      %4 = arith.addi %arg0, %c-1_i8 : i8
      %5 = util.call @f13(%4) : (i8) -> i2
      util.call @e14(%5, %0) : (i2, index) -> ()
    }
    %c-2_i2 = arith.constant -2 : i2
    util.return %c-2_i2 : i2
  }
}
