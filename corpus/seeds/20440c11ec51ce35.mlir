module {
  util.global private @zero = 0 : i32
  util.func public @guarded(%arg0: i1) -> (i32, i32, i32, i32, index) {
    %zero = util.global.load @zero : i32
    %0:5 = scf.if %arg0 -> (index, i32, index, i1, index) {
      %c1_i32 = arith.constant 1 : i32
      %c2_i32 = arith.constant 2 : i32
      %c1_i32_0 = arith.constant 1 : i32
      %4 = arith.minui %zero, %c2_i32 : i32
      %5 = arith.maxui %zero, %c1_i32 : i32
      %c255 = arith.constant 255 : index
      %c-1 = arith.constant -1 : index
      %6:4 = scf.for unsigned %arg1 = %5 to %4 step %c1_i32_0 iter_args(%arg2 = %arg0, %arg3 = %c255, %arg4 = %zero, %arg5 = %c-1) -> (i1, index, i32, index)  : i32 {
        %c0_i32 = arith.constant 0 : i32
        %7 = arith.andi %arg1, %c0_i32 : i32
        %8 = arith.addi %zero, %7 : i32
        %c1_i32_1 = arith.constant 1 : i32
        %c1 = arith.constant 1 : index
        %9:2 = scf.for %arg6 = %zero to %8 step %c1_i32_1 iter_args(%arg7 = %arg4, %arg8 = %c1) -> (i32, index)  : i32 {
          %c1_2 = arith.constant 1 : index
          %10 = index.sub %c1_2, %c1_2
          scf.yield %arg7, %10 : i32, index
        }
        scf.yield %arg2, %9#1, %9#0, %arg3 : i1, index, i32, index
      }
      scf.yield %6#3, %6#2, %6#1, %6#0, %6#3 : index, i32, index, i1, index
    } else {
      %4 = index.casts %arg0 : i1 to index
      %true = arith.constant true
      %c3 = arith.constant 3 : index
      %c3_0 = arith.constant 3 : index
      scf.yield %4, %zero, %4, %true, %c3_0 : index, i32, index, i1, index
    }
    %1 = index.add %0#4, %0#2
    %c4 = arith.constant 4 : index
    %2 = index.or %1, %c4
    %3:3 = scf.if %arg0 -> (i32, i32, i32) {
      %4 = arith.remui %zero, %zero : i32
      %5 = arith.remui %4, %zero : i32
      %6 = ub.poison : i1
      %7 = scf.if %0#3 -> (i32) {
        scf.yield %zero : i32
      } else {
        scf.yield %zero : i32
      }
      %true = arith.constant true
      %8 = scf.while : () -> i32 {
        scf.condition(%true) %zero : i32
      } do {
      ^bb0(%arg1: i32):
        scf.yield
      }
      scf.yield %5, %7, %8 : i32, i32, i32
    } else {
      scf.yield %zero, %zero, %zero : i32, i32, i32
    }
    util.return %3#0, %3#1, %3#2, %0#1, %2 : i32, i32, i32, i32, index
  }
}
