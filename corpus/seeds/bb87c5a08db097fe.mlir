#extern = #ml_program.extern
module @ml_program {
  ml_program.global private mutable @four(4 : i32) : i32
  ml_program.global private mutable @given(#extern) : i32
  ml_program.global private mutable @unread(0 : i32) : i32
  func.func @get(%arg0: i32) -> (i32, i32, i32, i8) {
    %four = ml_program.global_load @four : i32
    %c1_i32 = arith.constant 1 : i32
    ml_program.global_store @unread = %arg0 : i32
    %0 = arith.shli %arg0, %c1_i32 : i32
    %c0_i32 = arith.constant 0 : i32
    %1 = arith.cmpi eq, %four, %c0_i32 : i32
    %2 = scf.if %1 -> (i32) {
      scf.yield %four : i32
    } else {
      %8 = arith.divui %0, %four : i32
      scf.yield %8 : i32
    }
    %3 = arith.cmpi ule, %2, %four : i32
    %4 = arith.select %3, %four, %2 : i32
    %5 = arith.andi %4, %2 : i32
    %c-2026235547_i32 = arith.constant -2026235547 : i32
    %6 = arith.cmpi ne, %0, %c-2026235547_i32 : i32
    %7:2 = scf.if %6 -> (i32, i8) {
      %8 = arith.addi %5, %arg0 : i32
      %c0_i8 = arith.constant 0 : i8
      scf.yield %8, %c0_i8 : i32, i8
    } else {
      %c7_i8 = arith.constant 7 : i8
      scf.yield %0, %c7_i8 : i32, i8
    }
    %given = ml_program.global_load @given : i32
    return %four, %given, %7#0, %7#1 : i32, i32, i32, i8
  }
}
