module {
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: i8) -> (index, i8) {
    %0 = index.casts %arg2 : i8 to index
    %c-128_i8 = arith.constant -128 : i8
    %1 = index.castu %c-128_i8 : i8 to index
    %2 = index.castu %1 : index to i8
    %idx2 = index.constant 2
    %3 = arith.shrui %1, %idx2 : index
    %idx1 = index.constant 1
    %4 = arith.shrui %3, %idx1 : index
    %c127_i8 = arith.constant 127 : i8
    %5 = arith.cmpi eq, %arg1, %c127_i8 : i8
    %6:2 = scf.if %5 -> (i8, i8) {
      %g1 = util.global.load @g1 : i8
      %c1_i8 = arith.constant 1 : i8
      %10 = index.castu %c1_i8 : i8 to index
      %11 = index.castu %10 : index to i8
      util.global.store %arg2, @g1 : i8
      %12 = arith.cmpi uge, %arg0, %arg2 : i8
      %13:2 = scf.if %12 -> (i8, i8) {
        %14 = arith.xori %11, %arg1 : i8
        %15 = arith.addi %g1, %arg1 : i8
        scf.yield %15, %14 : i8, i8
      } else {
        %c-2_i8 = arith.constant -2 : i8
        scf.yield %c-2_i8, %arg1 : i8, i8
      }
      scf.yield %13#1, %13#0 : i8, i8
    } else {
      %10 = arith.cmpi ne, %arg0, %arg1 : i8
      %11:2 = scf.if %10 -> (i8, i8) {
        util.global.store %arg1, @g1 : i8
        %c127_i8_0 = arith.constant 127 : i8
        %12 = index.casts %c127_i8_0 : i8 to index
        %13 = index.casts %12 : index to i8
        %c2_i8 = arith.constant 2 : i8
        %14 = index.casts %c2_i8 : i8 to index
        %15 = index.casts %14 : index to i8
        scf.yield %15, %13 : i8, i8
      } else {
        func.call @e2() : () -> ()
        %c-1_i8 = arith.constant -1 : i8
        %c3_i8 = arith.constant 3 : i8
        scf.yield %c-1_i8, %c3_i8 : i8, i8
      }
      scf.yield %11#1, %11#0 : i8, i8
    }
    %7 = arith.cmpi eq, %arg2, %6#1 : i8
    %8 = scf.if %7 -> (i8) {
      scf.yield %arg2 : i8
    } else {
      %10 = index.casts %6#0 : i8 to index
      %11 = index.casts %10 : index to i8
      scf.yield %11 : i8
    }
    %9 = scf.if %7 -> (index) {
      %idx-7 = index.constant -7
      %10 = index.add %4, %idx-7
      scf.yield %10 : index
    } else {
      %idx0 = index.constant 0
      scf.yield %idx0 : index
    }
    return %9, %8 : index, i8
  }
  util.global private mutable @g1 = 1 : i8
  func.func private @e2()
}
