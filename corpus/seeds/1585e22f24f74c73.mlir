module {
  ml_program.global public @g0(-2147483646 : i32) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  ml_program.global public mutable @g2(-2147483646 : i32) : i32
  util.initializer {
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    util.return
  }
  util.initializer {
    %g0 = ml_program.global_load @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %c2147483645_i32 = arith.constant 2147483645 : i32
    scf.for %arg0 = %c1_i32 to %c1_i32_0 step %c2147483645_i32  : i32 {
    }
    %c1_i32_1 = arith.constant 1 : i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %0 = arith.cmpi eq, %c1_i32_1, %c-2147483647_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %g1_2 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1_2 : i32
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  func.func @f11(%arg0: i32, %arg1: i1) -> (i32, i32, i32) {
    %g8 = util.global.load @g8 : i32
    util.global.store %g8, @g7 : i32
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %0:3 = call @f12(%arg0) : (i32) -> (i32, i32, i32)
    cf.br ^bb3(%0#2, %0#1, %0#0 : i32, i32, i32)
  ^bb2:  // pred: ^bb0
    %ptr_g8 = util.global.address @g8 : !util.ptr<i32>
    %1 = util.global.load.indirect %ptr_g8 : !util.ptr<i32> -> i32
    util.global.store %1, @g7 : i32
    %c3_i32 = arith.constant 3 : i32
    cf.br ^bb3(%arg0, %arg0, %c3_i32 : i32, i32, i32)
  ^bb3(%2: i32, %3: i32, %4: i32):  // 2 preds: ^bb1, ^bb2
    return %4, %3, %2 : i32, i32, i32
  }
  util.global public @g3 : i32
  util.initializer attributes {assay.note = @g7} {
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2147483646_i32 = arith.constant 2147483646 : i32
    %0 = arith.cmpi ule, %c0_i32, %c2147483646_i32 : i32
    scf.if %0 {
      %g0_0 = ml_program.global_load @g0 : i32
      ml_program.global_store @g1 = %g0_0 : i32
    } else {
      %g0_0 = ml_program.global_load_const @g0 : i32
      ml_program.global_store @g1 = %g0_0 : i32
    }
    %g1 = ml_program.global_load @g1 : i32
    util.global.store %g1, @g3 : i32
    util.return
  }
  util.func private @f5(%arg0: i32) {
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    util.return
  }
  func.func private @f12(%arg0: i32) -> (i32, i32, i32) attributes {no_inline} {
    %g7 = util.global.load @g7 : i32
    %g8 = util.global.load @g8 : i32
    util.global.store %g8, @g7 : i32
    %g7_0 = util.global.load @g7 : i32
    %g7_1 = util.global.load @g7 : i32
    %g8_2 = util.global.load @g8 : i32
    %0 = arith.xori %g8_2, %g7 : i32
    return %0, %g7_1, %g7_0 : i32, i32, i32
  }
  func.func @f13() -> (i32, i32) {
    %g7 = util.global.load @g7 : i32
    %g8 = util.global.load @g8 : i32
    return %g8, %g7 : i32, i32
  }
  func.func @f4(%arg0: i32, %arg1: i1) {
    util.call @f5(%arg0) : (i32) -> ()
    return
  }
  util.global private mutable @g7 = 0 : i32
  util.global private mutable @g8 = 0 : i32
  func.func @f6() -> (i32, i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    return %g2, %g1, %g0 : i32, i32, i32
  }
  util.global public @g9 : i32
  util.global public @g10 : i32
  util.initializer {
    %g7 = util.global.load @g7 : i32
    util.global.store %g7, @g8 : i32
    %g8 = util.global.load @g8 : i32
    %g7_0 = util.global.load @g7 : i32
    util.global.store %g7_0, @g8 : i32
    %g8_1 = util.global.load @g8 : i32
    util.global.store %g8_1, @g9 : i32
    util.global.store %g8, @g10 : i32
    util.return
  }
}
