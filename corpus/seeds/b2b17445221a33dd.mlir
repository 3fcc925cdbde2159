module {
  func.func private @e1(i32)
  func.func private @e2(i32)
  func.func private @e3(i32)
  func.func @f0(%arg0: i64 {llvm.noundef}, %arg1: i100) -> (i64, i64, i100) attributes {no_inline} {
    %c0_i100 = arith.constant 0 : i100
    %0 = arith.cmpi eq, %arg1, %c0_i100 : i100
    scf.if %0 {
      %c1_i32 = arith.constant 1 : i32
      func.call @e1(%c1_i32) : (i32) -> ()
    }
    %1 = arith.remsi %arg1, %arg1 : i100
    %2 = index.casts %arg0 : i64 to index
    %3 = index.casts %2 : index to i64
    %c0_i64 = arith.constant 0 : i64
    %4 = arith.cmpi eq, %arg0, %c0_i64 : i64
    scf.if %4 {
      %c2_i32 = arith.constant 2 : i32
      func.call @e2(%c2_i32) : (i32) -> ()
    }
    %c9223372036854775806_i64 = arith.constant 9223372036854775806 : i64
    %c0_i64_0 = arith.constant 0 : i64
    %5 = arith.cmpi eq, %3, %c0_i64_0 : i64
    scf.if %5 {
      %c3_i32 = arith.constant 3 : i32
      func.call @e3(%c3_i32) : (i32) -> ()
    }
    %6 = arith.divui %c9223372036854775806_i64, %3 : i64
    %7 = arith.divui %3, %arg0 : i64
    return %7, %6, %1 : i64, i64, i100
  }
  func.func private @e5(i100, i100) -> (i64, i64)
  func.func private @e6(i32) attributes {no_inline}
  func.func private @e7(i32)
  ml_program.func @f4(%arg0: i64, %arg1: i100, %arg2: i100) -> (i100, i64, i64) {
    %0:2 = func.call @e5(%arg2, %arg1) : (i100, i100) -> (i64, i64)
    %c309485009821345068724781056_i100 = arith.constant 309485009821345068724781056 : i100
    %c0_i100 = arith.constant 0 : i100
    %1 = arith.cmpi eq, %arg2, %c0_i100 : i100
    scf.if %1 {
      %c3_i32 = arith.constant 3 : i32
      func.call @e6(%c3_i32) : (i32) -> ()
    }
    %c0_i64 = arith.constant 0 : i64
    %c0_i64_0 = arith.constant 0 : i64
    %2 = arith.cmpi eq, %0#1, %c0_i64_0 : i64
    scf.if %2 {
      %c1_i32 = arith.constant 1 : i32
      func.call @e7(%c1_i32) : (i32) -> ()
    }
    %3 = arith.remui %c0_i64, %0#1 : i64
    %4 = arith.remsi %c309485009821345068724781056_i100, %arg2 : i100
    ml_program.return %4, %3, %0#0 : i100, i64, i64
  }
}
