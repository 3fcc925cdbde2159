module {
  ml_program.global private mutable @g0(1 : i32) : i32
  util.global public mutable @g3 = 1 : i32
  func.func @f1(%arg0: i32, %arg1: i32, %arg2: i32) -> (i32, i32) {
    %0 = arith.cmpi ule, %arg2, %arg0 : i32
    scf.if %0 {
    }
    scf.if %0 {
      scf.if %0 {
        %g0 = ml_program.global_load @g0 : i32
        %g0_1 = ml_program.global_load @g0 : i32
        %8 = arith.andi %g0_1, %arg1 : i32
        %9 = arith.cmpi ule, %8, %arg1 : i32
        cf.assert %9, "a2"
        ml_program.global_store @g0 = %g0 : i32
        %c2_i32 = arith.constant 2 : i32
        ml_program.global_store @g0 = %c2_i32 : i32
      }
    }
    %c0_i32 = arith.constant 0 : i32
    %1 = arith.cmpi sgt, %arg2, %c0_i32 : i32
    scf.if %1 {
    }
    %g3 = util.global.load @g3 : i32
    util.global.store %arg2, @g3 : i32
    %c3_i32 = arith.constant 3 : i32
    cf.br ^bb1(%c3_i32, %arg1 : i32, i32)
  ^bb1(%2: i32, %3: i32):  // 2 preds: ^bb0, ^bb1
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    util.global.store %c-2147483648_i32, @g3 : i32
    %4 = arith.xori %g3, %arg2 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %5 = arith.cmpi sgt, %2, %c0_i32_0 : i32
    %6 = arith.andi %5, %1 : i1
    %c1_i32 = arith.constant 1 : i32
    %7 = arith.subi %2, %c1_i32 : i32
    cf.cond_br %6, ^bb1(%7, %arg1 : i32, i32), ^bb2
  ^bb2:  // pred: ^bb1
    return %3, %4 : i32, i32
  }
}
