module {
  util.global private mutable @g1 = true
  util.global private mutable @g2 = true
  util.global private mutable @g3 = true
  util.func public @f18(%arg0: i32, %arg1: i1) -> (f32, f32) attributes {inlining_policy = #util.inline.always} {
    %true = arith.constant true
    cf.cond_br %true, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g9 = ml_program.global_load @g9 : f32
    %g9_0 = ml_program.global_load @g9 : f32
    util.return %g9_0, %g9 : f32, f32
  }
  util.global public @g4 : i1
  util.func public @f6() -> (i1, i1, i1, i1) attributes {inlining_policy = #util.inline.never} {
    %g1 = util.global.load @g1 : i1
    %g2 = util.global.load @g2 : i1
    %g3 = util.global.load @g3 : i1
    util.return %g3, %g2, %g1, %g1 : i1, i1, i1, i1
  }
  util.initializer {
    %g1 = util.global.load @g1 : i1
    util.global.store %g1, @g4 : i1
    util.return
  }
  ml_program.global private mutable @g8(0 : i32) : i32
  ml_program.global private mutable @g9(0.000000e+00 : f32) : f32
  ml_program.global private mutable @g10(0.000000e+00 : f32) : f32
  ml_program.global private mutable @g11(0.000000e+00 : f32) : f32
  func.func private @f13(%arg0: i32) -> (f32, f32, f32) {
    %g9 = ml_program.global_load @g9 : f32
    %g10 = ml_program.global_load @g10 : f32
    %g11 = ml_program.global_load @g11 : f32
    return %g11, %g10, %g9 : f32, f32, f32
  }
  func.func private @f12(%arg0: i32) -> (f32, f32, f32) {
    %0:3 = call @f13(%arg0) : (i32) -> (f32, f32, f32)
    return %0#2, %0#1, %0#0 : f32, f32, f32
  }
  util.global public @g14 : f32
  util.global public @g15 : f32
  util.global public @g16 : f32
  util.initializer {
    %c1_i32 = arith.constant 1 : i32
    %0:3 = func.call @f12(%c1_i32) : (i32) -> (f32, f32, f32)
    util.global.store %0#2, @g14 : f32
    util.global.store %0#1, @g15 : f32
    util.global.store %0#0, @g16 : f32
    util.return
  ^bb1:  // no predecessors
    util.return
  ^bb2:  // no predecessors
    util.return
  }
  util.initializer {
    scf.execute_region {
      scf.yield
    }
    util.return
  }
  util.func public @f5(%arg0: i1, %arg1: i1) {
    util.return
  }
  func.func @f17(%arg0: i32, %arg1: i1) {
    return
  }
  func.func @f19() -> (f32, f32, f32, i32) {
    %g8 = ml_program.global_load @g8 : i32
    %g9 = ml_program.global_load @g9 : f32
    %g10 = ml_program.global_load @g10 : f32
    %g11 = ml_program.global_load @g11 : f32
    return %g11, %g10, %g9, %g8 : f32, f32, f32, i32
  }
}
