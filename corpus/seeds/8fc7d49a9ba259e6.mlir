module {
  ml_program.func @f8(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i2) -> (i31, i32, i2) {
    %c268435455_i31 = arith.constant 268435455 : i31
    %0 = arith.subi %arg0, %c268435455_i31 : i31
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    %c0_i2 = arith.constant 0 : i2
    %1 = arith.cmpi sgt, %arg1, %c0_i2 : i2
    %2 = scf.if %1 -> (i2) {
      %6 = arith.divsi %arg3, %arg1 exact : i2
      scf.yield %6 : i2
    } else {
      scf.yield %arg3 : i2
    }
    %c1_i31 = arith.constant 1 : i31
    %3 = arith.shli %0, %c1_i31 : i31
    %g3 = ml_program.global_load_const @g3 : i32
    util.global.store.indirect %g3, %ptr_g0 : i32 -> !util.ptr<i32>
    %g3_0 = ml_program.global_load_const @g3 : i32
    %4 = arith.cmpi ne, %3, %0 : i31
    %5 = arith.select %4, %3, %0 : i31
    ml_program.return %5, %g3_0, %2 : i31, i32, i2
  }
  util.global public mutable @g0 = 1960334786 : i32
  util.initializer {
    %c536870913_i31 = arith.constant 536870913 : i31
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.shrsi %c536870913_i31, %c0_i31 : i31
    %c536870913_i32 = arith.constant 536870913 : i32
    util.global.store %c536870913_i32, @g0 : i32
    util.return
  }
  util.global public mutable @g1 : i32
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 1960334786 : i32
  ml_program.global private @g3(32 : i32) : i32
  util.global private @g4 : i32
  util.initializer {
    %g3 = ml_program.global_load_const @g3 : i32
    util.global.store %g3, @g4 : i32
    util.return
  }
  func.func private @f6(%arg0: i2) -> i2 attributes {no_inline} {
    %g3 = ml_program.global_load_const @g3 : i32
    %g4 = util.global.load immutable @g4 : i32
    %c0_i2 = arith.constant 0 : i2
    %0 = arith.shrsi %arg0, %c0_i2 : i2
    %c0_i2_0 = arith.constant 0 : i2
    %1 = arith.shrsi %0, %c0_i2_0 : i2
    return %1 : i2
  }
  func.func private @f7(%arg0: i2) -> i2 {
    %c0_i2 = arith.constant 0 : i2
    return %c0_i2 : i2
  }
  func.func @f5(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i2, %arg4: i2, %arg5: i1) -> (i2, i2, i32, i31) {
    %g4 = util.global.load @g4 : i32
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    %c31_i32 = arith.constant 31 : i32
    %0 = arith.andi %arg2, %c31_i32 : i32
    %1 = arith.shrsi %g4, %0 : i32
    %c-968536410_i31 = arith.constant -968536410 : i31
    %c-848942713_i31 = arith.constant -848942713 : i31
    %2 = arith.select %arg5, %c-968536410_i31, %c-848942713_i31 : i31
    util.global.store %arg2, @g2 : i32
    %g3 = ml_program.global_load_const @g3 : i32
    %3 = arith.select %arg5, %g3, %1 : i32
    %ptr_g0_0 = util.global.address @g0 : !util.ptr<i32>
    %f = constant @f6 : (i2) -> i2
    %f_1 = constant @f7 : (i2) -> i2
    %c4_i32 = arith.constant 4 : i32
    util.global.store.indirect %c4_i32, %ptr_g0 : i32 -> !util.ptr<i32>
    util.global.store.indirect %g3, %ptr_g0_0 : i32 -> !util.ptr<i32>
    %4 = call_indirect %f_1(%arg1) : (i2) -> i2
    %c-1_i2 = arith.constant -1 : i2
    %5 = call_indirect %f(%c-1_i2) : (i2) -> i2
    return %5, %4, %3, %2 : i2, i2, i32, i31
  }
}
