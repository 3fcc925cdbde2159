module {
  func.func @f1(%arg0: index, %arg1: index) -> index attributes {no_inline} {
    %c-2 = arith.constant -2 : index
    %0 = arith.minsi %arg0, %c-2 : index
    %1 = arith.ceildivsi %arg1, %0 : index
    %c0 = arith.constant 0 : index
    %2 = arith.cmpi ne, %arg1, %c0 : index
    %c2 = arith.constant 2 : index
    %c0_0 = arith.constant 0 : index
    %3 = arith.select %2, %c2, %c0_0 : index
    %c0_1 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %4:2 = scf.for %arg2 = %c0_1 to %3 step %c1 iter_args(%arg3 = %arg1, %arg4 = %arg0) -> (index, index) {
      %8 = arith.ceildivsi %1, %arg1 : index
      %c63 = arith.constant 63 : index
      %9 = arith.andi %arg2, %c63 : index
      %10 = arith.shrui %8, %9 : index
      %c-1 = arith.constant -1 : index
      scf.yield %10, %c-1 : index, index
    }
    %c0_2 = arith.constant 0 : index
    %5 = arith.cmpi sle, %4#0, %c0_2 : index
    %6 = scf.if %5 -> (index) {
      %c0_3 = arith.constant 0 : index
      scf.yield %c0_3 : index
    } else {
      %8 = arith.ceildivsi %4#1, %4#0 : index
      scf.yield %8 : index
    }
    %7 = scf.index_switch %6 -> index 
    case 64 {
      scf.yield %1 : index
    }
    case 268435456 {
      %c-2_3 = arith.constant -2 : index
      %8 = arith.cmpi ult, %4#0, %c-2_3 : index
      %9 = arith.select %8, %c-2_3, %4#0 : index
      scf.yield %9 : index
    }
    case 2 {
      %c1_3 = arith.constant 1 : index
      %8 = arith.addi %arg1, %c1_3 : index
      scf.yield %8 : index
    }
    default {
      %c0_3 = arith.constant 0 : index
      %8 = arith.cmpi sgt, %6, %c0_3 : index
      %9:2 = scf.if %8 -> (index, index) {
        %10 = arith.ceildivsi %4#0, %6 : index
        %c-1 = arith.constant -1 : index
        %c1_4 = arith.constant 1 : index
        %11 = arith.xori %c-1, %c1_4 : index
        %c-7 = arith.constant -7 : index
        %12 = arith.xori %11, %c-7 : index
        scf.yield %12, %10 : index, index
      } else {
        scf.yield %arg1, %arg1 : index, index
      }
      scf.yield %9#0 : index
    }
    return %7 : index
  }
  ml_program.global private mutable @g0(-5004533874709846839 : index) : index
  func.func @f2(%arg0: index, %arg1: i1) -> (index, i1, index, i1, index) {
    %c0 = arith.constant 0 : index
    %0 = arith.muli %arg0, %c0 overflow<nsw, nuw> : index
    %1 = arith.muli %arg0, %0 : index
    %c3 = arith.constant 3 : index
    %2 = arith.cmpi ule, %arg0, %c3 : index
    %true = arith.constant true
    %3 = arith.xori %2, %true : i1
    %c-2 = arith.constant -2 : index
    %c65536 = arith.constant 65536 : index
    %4 = arith.ceildivsi %arg0, %c65536 : index
    %c140737488355328 = arith.constant 140737488355328 : index
    %5 = arith.ceildivsi %4, %c140737488355328 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %true_0 = arith.constant true
    %6:3 = scf.for %arg2 = %c-1 to %c2 step %c1 iter_args(%arg3 = %5, %arg4 = %true_0, %arg5 = %arg0) -> (index, i1, index) {
      %c-1_1 = arith.constant -1 : index
      %c9 = arith.constant 9 : index
      %c2_2 = arith.constant 2 : index
      %7 = arith.minsi %4, %c9 : index
      %8 = arith.maxsi %arg0, %c-1_1 : index
      %c1_3 = arith.constant 1 : index
      %9:2 = scf.for %arg6 = %8 to %7 step %c2_2 iter_args(%arg7 = %arg1, %arg8 = %c1_3) -> (i1, index) {
        %c131072 = arith.constant 131072 : index
        %10 = arith.ceildivsi %arg8, %c131072 : index
        scf.yield %arg7, %10 : i1, index
      }
      scf.yield %9#1, %9#0, %arg3 : index, i1, index
    }
    return %6#2, %6#1, %6#0, %3, %1 : index, i1, index, i1, index
  }
}
