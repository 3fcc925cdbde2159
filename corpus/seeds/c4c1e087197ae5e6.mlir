module {
  util.global private mutable @g1 = 0 : i8
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: i8) -> (i1, i8, i8, i8) {
    %0 = index.casts %arg2 : i8 to index
    %c-2_i8 = arith.constant -2 : i8
    %1 = index.casts %c-2_i8 : i8 to index
    %2 = index.castu %1 : index to i8
    %false = arith.constant false
    %3:2 = scf.if %false -> (index, i8) {
      %idx1024 = index.constant 1024
      scf.yield %idx1024, %arg1 : index, i8
    } else {
      %14 = arith.xori %2, %arg0 : i8
      %idx1_2 = index.constant 1
      %15 = index.add %0, %idx1_2
      scf.yield %15, %14 : index, i8
    }
    %4 = arith.addi %2, %3#1 : i8
    %idx1 = index.constant 1
    %5 = index.cmp uge(%3#0, %idx1)
    cf.cond_br %5, ^bb5, ^bb1
  ^bb1:  // pred: ^bb0
    %c3_i8 = arith.constant 3 : i8
    %6 = arith.andi %4, %c3_i8 : i8
    cf.switch %6 : i8, [
      default: ^bb2,
      1: ^bb5,
      252: ^bb5,
      3: ^bb5
    ]
  ^bb2:  // pred: ^bb1
    %c1_i8 = arith.constant 1 : i8
    %7 = arith.minui %4, %c1_i8 : i8
    %c3_i8_0 = arith.constant 3 : i8
    cf.br ^bb3(%7, %c3_i8_0 : i8, i8)
  ^bb3(%8: i8, %9: i8):  // 2 preds: ^bb2, ^bb3
    %10 = arith.addi %9, %8 : i8
    %c0_i8 = arith.constant 0 : i8
    %11 = arith.cmpi ne, %8, %c0_i8 : i8
    %c1_i8_1 = arith.constant 1 : i8
    %12 = arith.subi %8, %c1_i8_1 : i8
    cf.cond_br %11, ^bb3(%12, %10 : i8, i8), ^bb4
  ^bb4:  // pred: ^bb3
    %c-1_i8 = arith.constant -1 : i8
    return %5, %arg1, %c-1_i8, %4 : i1, i8, i8, i8
  ^bb5:  // 4 preds: ^bb0, ^bb1, ^bb1, ^bb1
    %13:4 = scf.if %5 -> (i8, i8, i8, i1) {
      %true = arith.constant true
      scf.yield %3#1, %3#1, %arg1, %true : i8, i8, i8, i1
    } else {
      %14:4 = scf.if %5 -> (i1, i8, i8, i8) {
        %g1 = util.global.load @g1 : i8
        %true = arith.constant true
        %15 = arith.xori %5, %true : i1
        %idx1_2 = index.constant 1
        %idx10 = index.constant 10
        %idx1_3 = index.constant 1
        %16 = index.mins %3#0, %idx10
        %17:4 = scf.for %arg3 = %idx1_2 to %16 step %idx1_3 iter_args(%arg4 = %arg0, %arg5 = %arg2, %arg6 = %4, %arg7 = %5) -> (i8, i8, i8, i1) {
          %18 = arith.addi %15, %5 : i1
          %19 = arith.xori %g1, %arg6 : i8
          scf.yield %19, %arg5, %arg4, %18 : i8, i8, i8, i1
        }
        scf.yield %17#3, %17#2, %17#1, %17#0 : i1, i8, i8, i8
      } else {
        %idx0 = index.constant 0
        %15 = index.cmp uge(%3#0, %idx0)
        cf.assert %15, "a2"
        %false_2 = arith.constant false
        scf.yield %false_2, %arg1, %arg2, %3#1 : i1, i8, i8, i8
      }
      scf.yield %14#3, %14#2, %14#1, %14#0 : i8, i8, i8, i1
    }
    return %13#3, %13#2, %13#1, %13#0 : i1, i8, i8, i8
  }
}
