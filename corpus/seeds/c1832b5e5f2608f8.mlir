#extern = #ml_program.extern : i2
module {
  func.func @f5(%arg0: i31, %arg1: i2, %arg2: i32) -> (!util.ptr<i32>, i31, i32, i31, i32) {
    %g1 = util.global.load @g1 : i32
    %g2 = ml_program.global_load @g2 : i2
    %g3 = util.global.load @g3 : i31
    %g4 = ml_program.global_load @g4 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.maxsi %g4, %c0_i32 : i32
    %c-1_i32 = arith.constant -1 : i32
    %1 = arith.maxsi %0, %c-1_i32 : i32
    %c-2_i31 = arith.constant -2 : i31
    %2 = arith.cmpi sgt, %arg0, %c-2_i31 : i31
    cf.cond_br %2, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %c0_i2 = arith.constant 0 : i2
    %3 = arith.cmpi sle, %arg1, %c0_i2 : i2
    %4 = scf.if %3 -> (i2) {
      scf.yield %g2 : i2
    } else {
      %6 = arith.divsi %g2, %arg1 : i2
      scf.yield %6 : i2
    }
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%arg0 : i31)
  ^bb3(%5: i31):  // pred: ^bb2
    ml_program.global_store @g2 = %4 : i2
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    return %ptr_g0, %5, %1, %g3, %g1 : !util.ptr<i32>, i31, i32, i31, i32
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
  util.global private @g1 : i32
  util.initializer {
    %c-1_i32 = arith.constant -1 : i32
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.cmpi ugt, %c-1_i32, %c5_i32 : i32
    %true = arith.constant true
    %1 = arith.select %0, %0, %true : i1
    %c32768_i32 = arith.constant 32768 : i32
    util.global.store %c32768_i32, @g1 : i32
    util.return
  }
  ml_program.global private mutable @g2(#extern) : i2
  util.global private @g3 = -697195444 : i31
  ml_program.global private mutable @g4(-1 : i32) : i32
  util.func public @f6(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i1) -> (i32, i32, i31, i31, i31) {
    %c1_i2 = arith.constant 1 : i2
    %0 = arith.subi %arg1, %c1_i2 : i2
    %c-2_i2 = arith.constant -2 : i2
    ml_program.global_store @g2 = %c-2_i2 : i2
    %c0_i2 = arith.constant 0 : i2
    %1 = arith.cmpi ult, %0, %c0_i2 : i2
    %c1_i32 = arith.constant 1 : i32
    %2 = arith.select %1, %arg2, %c1_i32 : i32
    ml_program.global_store @g4 = %2 : i32
    %3:5 = func.call @f5(%arg0, %0, %arg2) : (i31, i2, i32) -> (!util.ptr<i32>, i31, i32, i31, i32)
    %g3 = util.global.load @g3 : i31
    %4 = arith.addi %3#2, %3#4 overflow<nsw> : i32
    %c-2_i2_0 = arith.constant -2 : i2
    %5 = arith.subi %arg1, %c-2_i2_0 : i2
    ml_program.global_store @g4 = %arg2 : i32
    ml_program.global_store @g2 = %5 : i2
    %c32_i32 = arith.constant 32 : i32
    %6 = arith.ceildivsi %3#2, %c32_i32 : i32
    %c2_i32 = arith.constant 2 : i32
    %7 = arith.ceildivsi %6, %c2_i32 : i32
    util.global.store.indirect %6, %3#0 : i32 -> !util.ptr<i32>
    util.return %7, %4, %g3, %3#3, %3#1 : i32, i32, i31, i31, i31
  }
}
