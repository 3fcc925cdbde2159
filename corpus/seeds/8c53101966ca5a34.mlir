module {
  util.global private mutable @g0 = 0 : i128
  ml_program.func @f1(%arg0: index, %arg1: i128, %arg2: index) -> (index, i128, index, i1) {
    %c-1_i128 = arith.constant -1 : i128
    %0 = arith.cmpi slt, %arg1, %c-1_i128 : i128
    %1 = arith.extsi %0 : i1 to i128
    %2 = arith.trunci %1 : i128 to i1
    %idx2 = index.constant 2
    %3 = index.and %arg2, %idx2
    %idx-7343236430005926917 = index.constant -7343236430005926917
    %4 = index.cmp sge(%arg0, %idx-7343236430005926917)
    %c-170141183460469231731687303715884105727_i128 = arith.constant -170141183460469231731687303715884105727 : i128
    %idx-9223372036854775808 = index.constant -9223372036854775808
    cf.cond_br %4, ^bb1(%3, %1 : index, i128), ^bb2(%c-170141183460469231731687303715884105727_i128, %idx-9223372036854775808, %1 : i128, index, i128)
  ^bb1(%5: index, %6: i128):  // 2 preds: ^bb0, ^bb1
    %idx0 = index.constant 0
    %7 = index.cmp ne(%5, %idx0)
    %8 = scf.if %7 -> (index) {
      %23 = index.ceildivs %arg2, %5
      scf.yield %23 : index
    } else {
      scf.yield %arg2 : index
    }
    %idx0_0 = index.constant 0
    %9 = index.cmp sgt(%5, %idx0_0)
    %idx-1 = index.constant -1
    %10 = index.add %5, %idx-1
    cf.cond_br %9, ^bb1(%10, %6 : index, i128), ^bb2(%6, %8, %6 : i128, index, i128)
  ^bb2(%11: i128, %12: index, %13: i128):  // 2 preds: ^bb0, ^bb1
    %14 = index.cmp ne(%12, %arg0)
    %15:3 = scf.if %14 -> (i128, index, i1) {
      scf.yield %arg1, %arg0, %0 : i128, index, i1
    } else {
      %c-104621883212322360044869159130131607363_i128 = arith.constant -104621883212322360044869159130131607363 : i128
      %c-104621883212322360044869159130131607363_i128_2 = arith.constant -104621883212322360044869159130131607363 : i128
      %c1_i128 = arith.constant 1 : i128
      %23:3 = scf.for %arg3 = %c-104621883212322360044869159130131607363_i128 to %c-104621883212322360044869159130131607363_i128_2 step %c1_i128 iter_args(%arg4 = %14, %arg5 = %arg2, %arg6 = %11) -> (i1, index, i128)  : i128 {
        %24:2 = scf.index_switch %arg2 -> i128, index 
        case 0 {
          %25 = index.minu %arg2, %arg0
          scf.yield %11, %25 : i128, index
        }
        default {
          %25 = arith.maxui %arg0, %arg2 : index
          %26 = index.add %25, %25
          %27 = arith.addi %arg3, %13 : i128
          scf.yield %27, %26 : i128, index
        }
        scf.yield %arg4, %24#1, %24#0 : i1, index, i128
      }
      scf.yield %23#2, %23#1, %23#0 : i128, index, i1
    }
    %16 = index.cmp sgt(%15#1, %15#1)
    %idx0_1 = index.constant 0
    %17 = index.cmp sgt(%15#1, %idx0_1)
    cf.cond_br %17, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %18 = index.ceildivs %12, %15#1
    cf.br ^bb5(%18 : index)
  ^bb4:  // pred: ^bb2
    cf.br ^bb5(%arg2 : index)
  ^bb5(%19: index):  // 2 preds: ^bb3, ^bb4
    %g0 = util.global.load @g0 : i128
    %20 = index.mul %19, %arg0
    %21 = index.cmp sle(%20, %arg0)
    %22:4 = scf.if %21 -> (i1, index, i128, index) {
      %23 = index.minu %20, %arg2
      %24 = arith.index_castui %16 : i1 to index
      %25 = arith.index_cast %24 : index to i1
      %c128_i128 = arith.constant 128 : i128
      scf.yield %25, %23, %c128_i128, %15#1 : i1, index, i128, index
    } else {
      %23 = index.add %12, %arg0
      %24:4 = scf.execute_region -> (index, index, i128, i1) {
        %25 = index.cmp sgt(%20, %23)
        cf.cond_br %25, ^bb3(%13, %arg0 : i128, index), ^bb1
      ^bb1:  // pred: ^bb0
        %26 = arith.cmpi uge, %11, %g0 : i128
        cf.cond_br %26, ^bb3(%15#0, %12 : i128, index), ^bb2
      ^bb2:  // pred: ^bb1
        %27 = arith.minui %15#0, %1 : i128
        cf.cond_br %15#2, ^bb3(%27, %12 : i128, index), ^bb3(%g0, %20 : i128, index)
      ^bb3(%28: i128, %29: index):  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb2
        %30:4 = scf.index_switch %arg2 -> i1, i128, index, index 
        case 0 {
          %31 = index.and %23, %19
          %32 = index.and %31, %12
          %c4294967297_i128 = arith.constant 4294967297 : i128
          scf.yield %2, %c4294967297_i128, %32, %arg0 : i1, i128, index, index
        }
        case 1 {
          %31 = index.mul %arg2, %29
          %true = arith.constant true
          scf.yield %true, %13, %31, %15#1 : i1, i128, index, index
        }
        default {
          %c4_i128 = arith.constant 4 : i128
          %31 = arith.divui %28, %c4_i128 : i128
          %c2_i128 = arith.constant 2 : i128
          %32 = arith.divui %31, %c2_i128 : i128
          %33 = arith.maxsi %32, %c2_i128 : i128
          %34 = index.mul %29, %15#1
          %35 = arith.cmpi ule, %34, %arg2 : index
          %c-1_i128_2 = arith.constant -1 : i128
          util.global.store %c-1_i128_2, @g0 : i128
          scf.yield %35, %33, %23, %19 : i1, i128, index, index
        }
        scf.yield %30#3, %30#2, %30#1, %30#0 : index, index, i128, i1
      }
      scf.yield %24#3, %24#1, %24#2, %24#0 : i1, index, i128, index
    }
    ml_program.return %22#3, %22#2, %22#1, %22#0 : index, i128, index, i1
  }
}
