#extern = #ml_program.extern : i1
module {
  func.func private @f16(%arg0: i1) {
    %g13 = util.global.load @g13 : i1
    util.global.store %g13, @g15 : i1
    %g13_0 = util.global.load @g13 : i1
    util.global.store %arg0, @g13 : i1
    util.global.store %g13_0, @g15 : i1
    return
  }
  ml_program.global private mutable @g0(false) : i1
  ml_program.global private mutable @g1(#extern) : i1
  util.initializer {
    %false = arith.constant false
    ml_program.global_store @g0 = %false : i1
    %false_0 = arith.constant false
    ml_program.global_store @g1 = %false_0 : i1
    util.return
  }
  util.func private @f2(%arg0: i1) -> (i1, i1, i1) {
    %0:3 = util.call @f3(%arg0) : (i1) -> (i1, i1, i1)
    util.return %0#2, %0#1, %0#0 : i1, i1, i1
  }
  util.global public @g4 : i1
  util.global public @g5 : i1
  func.func @f12() -> (i1, i1) {
    %g0 = ml_program.global_load @g0 : i1
    %g1 = ml_program.global_load @g1 : i1
    return %g1, %g0 : i1, i1
  }
  util.global public @g6 : i1
  func.func @f10(%arg0: i1, %arg1: i1) attributes {no_inline} {
    scf.if %arg1 {
    }
    %false = arith.constant false
    ml_program.global_store @g1 = %false : i1
    %false_0 = arith.constant false
    ml_program.global_store @g1 = %false_0 : i1
    return
  }
  util.global public @g7 : i1
  util.func private @f3(%arg0: i1) -> (i1, i1, i1) {
    %g0 = ml_program.global_load @g0 : i1
    %false = arith.constant false
    ml_program.global_store @g0 = %false : i1
    %g0_0 = ml_program.global_load @g0 : i1
    %g0_1 = ml_program.global_load @g0 : i1
    %false_2 = arith.constant false
    ml_program.global_store @g0 = %false_2 : i1
    %g0_3 = ml_program.global_load @g0 : i1
    %0 = arith.addi %g0_3, %g0 : i1
    util.return %0, %g0_1, %g0_0 : i1, i1, i1
  }
  util.global public @g8 : i1
  util.global public @g9 : i1
  util.initializer {
    %true = arith.constant true
    %0:3 = util.call @f2(%true) : (i1) -> (i1, i1, i1)
    %false = arith.constant false
    %1:3 = util.call @f3(%false) : (i1) -> (i1, i1, i1)
    util.global.store %1#2, @g4 : i1
    util.global.store %1#1, @g5 : i1
    util.global.store %1#0, @g6 : i1
    util.global.store %0#2, @g7 : i1
    util.global.store %0#1, @g8 : i1
    util.global.store %0#0, @g9 : i1
    util.return
  }
  util.func public @f11(%arg0: i1, %arg1: i1) -> (i1, i1) attributes {inlining_policy = #util.inline.never} {
    %true = arith.constant true
    %0 = arith.cmpi ne, %arg1, %true : i1
    %1:2 = scf.if %0 -> (i1, i1) {
      %g1 = ml_program.global_load @g1 : i1
      %false_0 = arith.constant false
      ml_program.global_store @g1 = %false_0 : i1
      %g1_1 = ml_program.global_load @g1 : i1
      scf.yield %g1_1, %g1 : i1, i1
    } else {
      %false_0 = arith.constant false
      ml_program.global_store @g0 = %false_0 : i1
      scf.yield %arg0, %0 : i1, i1
    }
    %false = arith.constant false
    ml_program.global_store @g1 = %false : i1
    util.return %1#1, %1#0 : i1, i1
  }
  util.global public mutable @g13 = true
  func.func @f22(%arg0: i1, %arg1: i1) -> (i1, i1) {
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g13 = util.global.load @g13 : i1
    %g15 = util.global.load @g15 : i1
    %g13_0 = util.global.load @g13 : i1
    util.global.store %g13_0, @g15 : i1
    %g15_1 = util.global.load @g15 : i1
    return %g15, %g13 : i1, i1
  }
  util.global private @g14 : i1
  util.global public mutable @g15 = true
  func.func private @f17(%arg0: i1) -> (i1, i1) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %c65 = arith.constant 65 : index
    %0 = arith.maxsi %c65, %c0 : index
    %1:2 = scf.for %arg1 = %0 to %c5 step %c2 iter_args(%arg2 = %arg0, %arg3 = %arg0) -> (i1, i1) {
      scf.yield %arg3, %arg2 : i1, i1
    }
    return %1#1, %1#0 : i1, i1
  }
  util.global public @g18 : i1
  util.global public @g19 : i1
  util.global public @g20 : i1
  util.global public @g21 : i1
  util.initializer {
    %true = arith.constant true
    %true_0 = arith.constant true
    %0 = arith.cmpi sle, %true, %true_0 : i1
    scf.if %0 {
    } else {
      func.call @f16(%0) : (i1) -> ()
    }
    %1:2 = func.call @f17(%0) : (i1) -> (i1, i1)
    %false = arith.constant false
    %2:2 = func.call @f17(%false) : (i1) -> (i1, i1)
    util.global.store %2#1, @g18 : i1
    util.global.store %2#0, @g19 : i1
    util.global.store %1#1, @g20 : i1
    util.global.store %1#0, @g21 : i1
    util.return
  }
  func.func @f23() -> (i1, i1, i1) attributes {no_inline} {
    %g13 = util.global.load @g13 : i1
    %g14 = util.global.load @g14 : i1
    %g15 = util.global.load @g15 : i1
    return %g15, %g14, %g13 : i1, i1, i1
  }
}
