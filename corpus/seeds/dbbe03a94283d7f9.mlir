module {
  util.global private mutable @g0 : i1
  util.func public @f1(%arg0: i32, %arg1: i1, %arg2: i1, %arg3: i32) -> (i32, i1, i1, i1, i32) {
    %g0 = util.global.load @g0 : i1
    %c10_i32 = arith.constant 10 : i32
    %c12_i32 = arith.constant 12 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.maxsi %arg3, %c10_i32 : i32
    %c3_i32 = arith.constant 3 : i32
    %1 = arith.andi %arg0, %c3_i32 : i32
    %2 = arith.ori %1, %c1_i32 : i32
    %false = arith.constant false
    %c-984145538_i32 = arith.constant -984145538 : i32
    %3:4 = scf.for %arg4 = %0 to %c12_i32 step %2 iter_args(%arg5 = %g0, %arg6 = %arg2, %arg7 = %false, %arg8 = %c-984145538_i32) -> (i1, i1, i1, i32)  : i32 {
      %ptr_g2 = util.global.address @g2 : !util.ptr<i32>
      %4 = util.global.load.indirect %ptr_g2 : !util.ptr<i32> -> i32
      %c-8388608_i32 = arith.constant -8388608 : i32
      %c0_i32 = arith.constant 0 : i32
      %5 = arith.cmpi sle, %4, %c0_i32 : i32
      %6 = scf.if %5 -> (i32) {
        %c7_i32 = arith.constant 7 : i32
        scf.yield %c7_i32 : i32
      } else {
        %11 = arith.ceildivsi %c-8388608_i32, %4 : i32
        scf.yield %11 : i32
      }
      %c1199413420_i32 = arith.constant 1199413420 : i32
      %c32_i32 = arith.constant 32 : i32
      %low, %high = arith.mului_extended %c1199413420_i32, %c32_i32 : i32
      util.global.store %arg4, @g2 : i32
      %7 = scf.execute_region -> i32 {
        %c0_i32_0 = arith.constant 0 : i32
        util.global.store %c0_i32_0, @g2 : i32
        %11 = arith.xori %high, %arg4 : i32
        %12 = arith.addi %low, %11 : i32
        %13 = arith.addi %6, %12 : i32
        scf.yield %13 : i32
      }
      %8 = arith.xori %high, %7 : i32
      %9 = arith.addi %low, %8 : i32
      %10 = arith.addi %6, %9 : i32
      scf.yield %arg7, %arg6, %arg5, %10 : i1, i1, i1, i32
    }
    %c2_i32 = arith.constant 2 : i32
    util.return %3#3, %3#2, %3#1, %3#0, %c2_i32 : i32, i1, i1, i1, i32
  }
  util.initializer {
    %c1_i32 = arith.constant 1 : i32
    cf.switch %c1_i32 : i32, [
      default: ^bb7,
      985238803: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    %c10_i32 = arith.constant 10 : i32
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.minui %c10_i32, %c5_i32 : i32
    %false = arith.constant false
    cf.br ^bb2(%0, %false : i32, i1)
  ^bb2(%1: i32, %2: i1):  // pred: ^bb1
    %true = arith.constant true
    %3 = arith.xori %2, %true : i1
    cf.br ^bb4(%1, %3 : i32, i1)
  ^bb3(%4: i32, %5: i1):  // pred: ^bb4
    %true_0 = arith.constant true
    %6 = arith.xori %5, %true_0 : i1
    cf.br ^bb4(%4, %6 : i32, i1)
  ^bb4(%7: i32, %8: i1):  // 2 preds: ^bb2, ^bb3
    %9 = arith.xori %2, %8 : i1
    %c0_i32 = arith.constant 0 : i32
    %10 = arith.cmpi ne, %7, %c0_i32 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %11 = arith.subi %7, %c1_i32_1 : i32
    %false_2 = arith.constant false
    cf.cond_br %10, ^bb3(%11, %false_2 : i32, i1), ^bb5
  ^bb5:  // pred: ^bb4
    %c-2_i32 = arith.constant -2 : i32
    cf.br ^bb6(%c-2_i32 : i32)
  ^bb6(%12: i32):  // pred: ^bb5
    %c8388608_i32 = arith.constant 8388608 : i32
    cf.cond_br %9, ^bb8(%9 : i1), ^bb9(%c8388608_i32 : i32)
  ^bb7:  // pred: ^bb0
    %c1671646652_i32 = arith.constant 1671646652 : i32
    %true_3 = arith.constant true
    %c-1_i32 = arith.constant -1 : i32
    cf.br ^bb10(%c1671646652_i32, %true_3, %c-1_i32 : i32, i1, i32)
  ^bb8(%13: i1):  // pred: ^bb6
    %c-8388608_i32 = arith.constant -8388608 : i32
    %14 = arith.addi %12, %c-8388608_i32 : i32
    %c7_i32 = arith.constant 7 : i32
    cf.br ^bb10(%14, %13, %c7_i32 : i32, i1, i32)
  ^bb9(%15: i32):  // pred: ^bb6
    %c0_i32_4 = arith.constant 0 : i32
    cf.br ^bb11(%15, %9, %c0_i32_4 : i32, i1, i32)
  ^bb10(%16: i32, %17: i1, %18: i32):  // 2 preds: ^bb7, ^bb8
    %c-1_i32_5 = arith.constant -1 : i32
    %19 = arith.index_castui %c-1_i32_5 : i32 to index
    %20 = arith.index_castui %19 : index to i32
    %true_6 = arith.constant true
    %true_7 = arith.constant true
    %false_8 = arith.constant false
    cf.switch %20 : i32, [
      default: ^bb11(%18, %17, %16 : i32, i1, i32),
      1: ^bb11(%18, %true_6, %20 : i32, i1, i32),
      8: ^bb11(%16, %true_7, %20 : i32, i1, i32),
      2: ^bb11(%16, %false_8, %20 : i32, i1, i32)
    ]
  ^bb11(%21: i32, %22: i1, %23: i32):  // 5 preds: ^bb9, ^bb10, ^bb10, ^bb10, ^bb10
    util.global.store %22, @g0 : i1
    util.return
  }
  util.global private mutable @g2 = 2147483647 : i32
}
