#extern = #ml_program.extern : index
module {
  util.global public mutable @g0 : index
  util.global private mutable @g1 : index
  util.func private @f2(%arg0: index) -> (index, i32, index) {
    %idx5 = index.constant 5
    %0 = index.cmp ugt(%arg0, %idx5)
    %1 = scf.if %0 -> (index) {
      %g0 = util.global.load @g0 : index
      scf.yield %g0 : index
    } else {
      scf.yield %arg0 : index
    }
    %c5_i32 = arith.constant 5 : i32
    %c3_i32 = arith.constant 3 : i32
    %2 = arith.andi %c5_i32, %c3_i32 : i32
    cf.switch %2 : i32, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %3 = index.cmp ne(%1, %arg0)
    cf.cond_br %3, ^bb2, ^bb3(%1 : index)
  ^bb2:  // pred: ^bb1
    %4 = util.unfoldable_constant 1 : index
    %5 = arith.extui %3 : i1 to i32
    %idx0 = index.constant 0
    %6 = index.cmp eq(%arg0, %idx0)
    %7 = scf.if %6 -> (index) {
      scf.yield %1 : index
    } else {
      %9 = arith.remui %arg0, %arg0 : index
      scf.yield %9 : index
    }
    util.return %7, %5, %4 : index, i32, index
  ^bb3(%8: index):  // pred: ^bb1
    %c0_i32 = arith.constant 0 : i32
    util.return %8, %c0_i32, %1 : index, i32, index
  }
  util.global public @g3 : index
  util.global public @g4 : i32
  util.global public @g5 : index
  util.initializer {
    %idx-1 = index.constant -1
    %0:3 = util.call @f2(%idx-1) : (index) -> (index, i32, index)
    util.global.store %0#2, @g3 : index
    util.global.store %0#1, @g4 : i32
    util.global.store %0#0, @g5 : index
    util.return
  }
  util.initializer {
    %0 = util.unfoldable_constant -1523787229374102481 : index
    util.global.store %0, @g0 : index
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    util.return
  }
  util.func private @f6(%arg0: index) -> index attributes {inlining_policy = #util.inline.always} {
    %0 = util.unfoldable_constant -9223372036854775808 : index
    util.global.store %0, @g0 : index
    util.global.store %arg0, @g0 : index
    %g0 = util.global.load @g0 : index
    %g0_0 = util.global.load @g0 : index
    util.global.store %g0, @g0 : index
    util.return %g0_0 : index
  }
  util.global public @g7 : index
  func.func @f13() -> (index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    return %g1, %g0 : index, index
  }
  util.global public @g8 : i32
  util.global public @g9 : index
  util.global public @g10 : i32
  util.global public @g11 : index
  util.initializer {
    %idx-1 = index.constant -1
    %idx-6 = index.constant -6
    %0 = index.cmp sgt(%idx-1, %idx-6)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %idx8 = index.constant 8
    util.global.store %idx8, @g0 : index
    %idx-9223372036854775808 = index.constant -9223372036854775808
    cf.br ^bb3(%idx-9223372036854775808 : index)
  ^bb2:  // pred: ^bb0
    %idx-7571654924511317071 = index.constant -7571654924511317071
    %g0 = util.global.load @g0 : index
    util.global.store %idx-7571654924511317071, @g0 : index
    cf.br ^bb3(%g0 : index)
  ^bb3(%1: index):  // 2 preds: ^bb1, ^bb2
    %2:4 = scf.if %0 -> (index, i32, index, i32) {
      %4:3 = util.call @f2(%1) : (index) -> (index, i32, index)
      scf.yield %4#2, %4#1, %4#0, %4#1 : index, i32, index, i32
    } else {
      %g0_0 = util.global.load @g0 : index
      util.global.store %g0_0, @g0 : index
      %g0_1 = util.global.load @g0 : index
      %c-3_i32 = arith.constant -3 : i32
      %c-1_i32 = arith.constant -1 : i32
      scf.yield %g0_1, %c-3_i32, %1, %c-1_i32 : index, i32, index, i32
    }
    %3 = scf.if %0 -> (index) {
      %g0_0 = util.global.load @g0 : index
      util.global.store %g0_0, @g1 : index
      %idx2147483649 = index.constant 2147483649
      scf.yield %idx2147483649 : index
    } else {
      %idx-2 = index.constant -2
      %4 = util.call @f6(%idx-2) : (index) -> index
      scf.yield %4 : index
    }
    util.global.store %3, @g7 : index
    util.global.store %2#3, @g8 : i32
    util.global.store %2#2, @g9 : index
    util.global.store %2#1, @g10 : i32
    util.global.store %2#0, @g11 : index
    util.return
  }
  util.func public @f12(%arg0: index, %arg1: i1) -> (index, i32, index) {
    %g1 = util.global.load @g1 : index
    %0:3 = util.call @f2(%g1) : (index) -> (index, i32, index)
    util.return %0#2, %0#1, %0#0 : index, i32, index
  }
  ml_program.global private mutable @g15(-2 : index) : index
  ml_program.global private mutable @g16(#extern) : index
  ml_program.global private mutable @g17(-2 : index) : index
  ml_program.global private mutable @g18(#extern) : index
  util.global public @g19 : index
  util.global public @g20 : index
  util.global public @g21 : index
  util.global public @g22 : i32
  util.initializer {
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx-7 = index.constant -7
    %0 = index.cmp ult(%idx9223372036854775807, %idx-7)
    scf.if %0 {
    }
    %g15 = ml_program.global_load @g15 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1:2 = scf.if %0 -> (index, i32) {
      %idx-3 = index.constant -3
      %c3_i32 = arith.constant 3 : i32
      scf.yield %idx-3, %c3_i32 : index, i32
    } else {
      %g18 = ml_program.global_load @g18 : index
      %c-1_i32_2 = arith.constant -1 : i32
      scf.yield %g18, %c-1_i32_2 : index, i32
    }
    cf.br ^bb3(%1#1, %1#0, %g15, %g15 : i32, index, index, index)
  ^bb2:  // pred: ^bb0
    %g15_0 = ml_program.global_load @g15 : index
    %g15_1 = ml_program.global_load @g15 : index
    %c-1_i32 = arith.constant -1 : i32
    cf.br ^bb3(%c-1_i32, %g15_1, %g15_0, %g15 : i32, index, index, index)
  ^bb3(%2: i32, %3: index, %4: index, %5: index):  // 2 preds: ^bb1, ^bb2
    util.global.store %5, @g19 : index
    util.global.store %4, @g20 : index
    util.global.store %3, @g21 : index
    util.global.store %2, @g22 : i32
    util.return
  }
  util.global public @g23 : index
  util.initializer {
    %idx-33554432 = index.constant -33554432
    %idx0 = index.constant 0
    %0 = index.cmp ugt(%idx-33554432, %idx0)
    scf.if %0 {
    }
    %g18 = ml_program.global_load @g18 : index
    scf.if %0 {
    }
    util.global.store %g18, @g23 : index
    util.return
  }
  util.func public @f28() -> (index, index, index) {
    %g15 = ml_program.global_load @g15 : index
    %g16 = ml_program.global_load @g16 : index
    %g17 = ml_program.global_load @g17 : index
    %g18 = ml_program.global_load @g18 : index
    %0 = index.add %g18, %g15
    util.return %0, %g17, %g16 : index, index, index
  }
  util.global public @g24 : index
  util.global public @g25 : index
  util.initializer {
    %g17 = ml_program.global_load @g17 : index
    %g17_0 = ml_program.global_load @g17 : index
    util.global.store %g17_0, @g24 : index
    util.global.store %g17, @g25 : index
    util.return
  }
  func.func private @f27(%arg0: index) {
    return
  }
  func.func @f26(%arg0: index, %arg1: i1) {
    %idx-33554432 = index.constant -33554432
    %f = constant @f27 : (index) -> ()
    call_indirect %f(%idx-33554432) : (index) -> ()
    return
  }
}
