module {
  util.global private @mode = 2 : i32
  util.global private mutable @trace = 0 : i32
  util.func public @blocks(%arg0: i32, %arg1: i1) -> i32 {
    %mode = util.global.load @mode : i32
    %true = arith.constant true
    cf.switch %mode : i32, [
      default: ^bb1,
      1: ^bb1,
      2: ^bb2(%true : i1)
    ]
  ^bb1:  // 3 preds: ^bb0, ^bb0, ^bb1
    util.global.store %arg0, @trace : i32
    %low, %high = arith.mului_extended %mode, %arg0 : i32
    %0:6 = scf.if %true -> (i64, i64, i64, i32, i32, f64) {
      %c9_i32 = arith.constant 9 : i32
      %5 = arith.minui %mode, %c9_i32 : i32
      %c-8422104535189759901_i64 = arith.constant -8422104535189759901 : i64
      %c2798919502092205005_i64 = arith.constant 2798919502092205005 : i64
      %c-3551075673101648693_i64 = arith.constant -3551075673101648693 : i64
      %6:9 = scf.while (%arg2 = %5, %arg3 = %arg0, %arg4 = %high, %arg5 = %c-8422104535189759901_i64, %arg6 = %c2798919502092205005_i64, %arg7 = %c-3551075673101648693_i64) : (i32, i32, i32, i64, i64, i64) -> (i32, i32, i32, i64, i64, i64, i64, i64, i64) {
        %c-1_i64 = arith.constant -1 : i64
        %c5691116461180771298_i64 = arith.constant 5691116461180771298 : i64
        %c3_i32 = arith.constant 3 : i32
        %c-2265156773616742365_i64 = arith.constant -2265156773616742365 : i64
        %10:6 = scf.while (%arg8 = %c3_i32, %arg9 = %c-1_i64, %arg10 = %arg4, %arg11 = %c5691116461180771298_i64, %arg12 = %c-2265156773616742365_i64) : (i32, i64, i32, i64, i64) -> (i32, i64, i64, i64, i32, i64) {
          %c7_i64 = arith.constant 7 : i64
          %c5_i64 = arith.constant 5 : i64
          %c0_i64_0 = arith.constant 0 : i64
          %13 = arith.cmpi ne, %c5_i64, %c0_i64_0 : i64
          %14 = scf.if %13 -> (i64) {
            %26 = arith.divsi %c7_i64, %c5_i64 : i64
            scf.yield %26 : i64
          } else {
            %c0_i64_6 = arith.constant 0 : i64
            scf.yield %c0_i64_6 : i64
          }
          %c-7_i64 = arith.constant -7 : i64
          %c-9223372036854775807_i64 = arith.constant -9223372036854775807 : i64
          %c0_i64_1 = arith.constant 0 : i64
          %15 = arith.cmpi ne, %c-9223372036854775807_i64, %c0_i64_1 : i64
          %16 = scf.if %15 -> (i64) {
            %26 = arith.divsi %c-7_i64, %c-9223372036854775807_i64 : i64
            scf.yield %26 : i64
          } else {
            %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
            scf.yield %c-9223372036854775808_i64 : i64
          }
          %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
          %c9223372036854775807_i64_2 = arith.constant 9223372036854775807 : i64
          %c0_i64_3 = arith.constant 0 : i64
          %17 = arith.cmpi eq, %c9223372036854775807_i64_2, %c0_i64_3 : i64
          %18:2 = scf.if %17 -> (i64, i64) {
            %c-9223372036854775807_i64_6 = arith.constant -9223372036854775807 : i64
            %c3_i64 = arith.constant 3 : i64
            scf.yield %c-9223372036854775807_i64_6, %c3_i64 : i64, i64
          } else {
            %26 = arith.divsi %c9223372036854775807_i64, %c9223372036854775807_i64_2 : i64
            scf.yield %26, %26 : i64, i64
          }
          %c9223372036854775807_i64_4 = arith.constant 9223372036854775807 : i64
          %c16777216_i64 = arith.constant 16777216 : i64
          %c-2_i64 = arith.constant -2 : i64
          %19 = arith.minsi %c16777216_i64, %c-2_i64 : i64
          %20 = arith.divsi %c9223372036854775807_i64_4, %19 : i64
          %c0_i32_5 = arith.constant 0 : i32
          %21 = arith.cmpi ne, %arg8, %c0_i32_5 : i32
          %22 = arith.xori %20, %16 : i64
          %23 = arith.xori %22, %14 : i64
          %24 = arith.xori %23, %arg11 : i64
          %25 = arith.xori %24, %arg9 : i64
          scf.condition(%21) %arg8, %25, %18#0, %18#1, %arg10, %arg12 : i32, i64, i64, i64, i32, i64
        } do {
        ^bb0(%arg8: i32, %arg9: i64, %arg10: i64, %arg11: i64, %arg12: i32, %arg13: i64):
          %c-1_i32 = arith.constant -1 : i32
          %13 = arith.addi %arg8, %c-1_i32 : i32
          scf.yield %13, %arg11, %arg12, %arg10, %arg9 : i32, i64, i32, i64, i64
        }
        %c0_i32 = arith.constant 0 : i32
        %11 = arith.cmpi ne, %arg2, %c0_i32 : i32
        scf.if %11 {
        }
        %12 = arith.addi %10#5, %10#1 : i64
        scf.condition(%11) %arg2, %10#4, %arg3, %12, %10#3, %10#2, %arg5, %arg6, %arg7 : i32, i32, i32, i64, i64, i64, i64, i64, i64
      } do {
      ^bb0(%arg2: i32, %arg3: i32, %arg4: i32, %arg5: i64, %arg6: i64, %arg7: i64, %arg8: i64, %arg9: i64, %arg10: i64):
        %c0_i64_0 = arith.constant 0 : i64
        %10 = arith.uitofp %c0_i64_0 : i64 to f64
        %11 = arith.bitcast %10 : f64 to i64
        %12 = arith.addi %11, %arg5 : i64
        %c-1_i32 = arith.constant -1 : i32
        %13 = arith.addi %arg2, %c-1_i32 : i32
        scf.yield %13, %arg4, %arg3, %12, %arg7, %arg6 : i32, i32, i32, i64, i64, i64
      }
      %7 = arith.addi %6#8, %6#5 : i64
      %8 = arith.addi %7, %6#4 : i64
      %9 = arith.xori %8, %6#3 : i64
      %cst = arith.constant 0x7FF0000000000000 : f64
      scf.yield %9, %6#7, %6#6, %6#2, %6#1, %cst : i64, i64, i64, i32, i32, f64
    } else {
      %c-7_i64 = arith.constant -7 : i64
      %5 = arith.sitofp %c-7_i64 : i64 to f64
      %c2681697066391578751_i64 = arith.constant 2681697066391578751 : i64
      %c1_i64 = arith.constant 1 : i64
      %c4_i64 = arith.constant 4 : i64
      scf.yield %c2681697066391578751_i64, %c1_i64, %c4_i64, %low, %high, %5 : i64, i64, i64, i32, i32, f64
    }
    %c0_i64 = arith.constant 0 : i64
    %1 = arith.cmpi ult, %0#0, %c0_i64 : i64
    %2 = scf.if %1 -> (index) {
      %idx-9223372036854775807 = index.constant -9223372036854775807
      %5 = scf.while (%arg2 = %idx-9223372036854775807) : (index) -> index {
        %6 = arith.cmpi eq, %arg2, %idx-9223372036854775807 : index
        scf.condition(%6) %arg2 : index
      } do {
      ^bb0(%arg2: index):
        scf.yield %arg2 : index
      }
      scf.yield %5 : index
    } else {
      %idx1 = index.constant 1
      scf.yield %idx1 : index
    }
    cf.cond_br %arg1, ^bb1, ^bb2(%arg1 : i1)
  ^bb2(%3: i1):  // 2 preds: ^bb0, ^bb1
    cf.assert %3, "never"
    cf.cond_br %3, ^bb4(%arg0 : i32), ^bb3
  ^bb3:  // pred: ^bb2
    %trace = util.global.load @trace : i32
    cf.br ^bb4(%trace : i32)
  ^bb4(%4: i32):  // 2 preds: ^bb2, ^bb3
    util.return %4 : i32
  }
}
