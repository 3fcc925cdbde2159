module {
  func.func @f0(%arg0: index, %arg1: index) -> (index, index, index, i1, index) {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi ne, %arg1, %c0 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.remui %arg0, %arg1 : index
    cf.br ^bb3(%1 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1 : index)
  ^bb3(%2: index):  // 2 preds: ^bb1, ^bb2
    %3 = index.or %2, %arg1
    %4 = arith.cmpi ule, %3, %2 : index
    %c0_0 = arith.constant 0 : index
    %5 = arith.cmpi sle, %3, %c0_0 : index
    %6 = scf.if %5 -> (index) {
      scf.yield %arg0 : index
    } else {
      %10 = arith.ceildivsi %arg1, %3 : index
      scf.yield %10 : index
    }
    %7 = util.call @e1(%6, %4) : (index, i1) -> index
    %8 = index.cmp ule(%3, %7)
    %9:4 = scf.execute_region -> (i1, index, index, index) {
      %c3 = arith.constant 3 : index
      %10 = arith.minui %arg0, %c3 : index
      cf.cond_br %8, ^bb1(%10, %7 : index, index), ^bb2(%10, %6 : index, index)
    ^bb1(%11: index, %12: index):  // pred: ^bb0
      %c0_1 = arith.constant 0 : index
      %13 = arith.cmpi ne, %12, %c0_1 : index
      %14 = scf.if %13 -> (i1) {
        %39 = index.ceildivs %12, %12
        %40 = index.cmp ugt(%6, %39)
        scf.yield %40 : i1
      } else {
        scf.yield %8 : i1
      }
      %c0_2 = arith.constant 0 : index
      %15 = arith.cmpi ne, %11, %c0_2 : index
      %16 = arith.andi %15, %14 : i1
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %c1 = arith.constant 1 : index
      %17 = arith.subi %11, %c1 : index
      cf.cond_br %16, ^bb4(%17 : index), ^bb5(%12, %arg0, %c9223372036854775807 : index, index, index)
    ^bb2(%18: index, %19: index):  // pred: ^bb0
      %c0_3 = arith.constant 0 : index
      %20 = arith.cmpi ne, %19, %c0_3 : index
      %21 = scf.if %20 -> (i1) {
        %39 = index.ceildivs %19, %19
        %40 = index.cmp ugt(%6, %39)
        scf.yield %40 : i1
      } else {
        scf.yield %8 : i1
      }
      %c0_4 = arith.constant 0 : index
      %22 = arith.cmpi ne, %18, %c0_4 : index
      %23 = arith.andi %22, %21 : i1
      %c9223372036854775807_5 = arith.constant 9223372036854775807 : index
      %c1_6 = arith.constant 1 : index
      %24 = arith.subi %18, %c1_6 : index
      cf.cond_br %23, ^bb4(%24 : index), ^bb5(%19, %arg1, %c9223372036854775807_5 : index, index, index)
    ^bb3(%25: index, %26: index):  // pred: ^bb4
      %c0_7 = arith.constant 0 : index
      %27 = arith.cmpi ne, %26, %c0_7 : index
      %28 = scf.if %27 -> (i1) {
        %39 = index.ceildivs %26, %26
        %40 = index.cmp ugt(%6, %39)
        scf.yield %40 : i1
      } else {
        scf.yield %8 : i1
      }
      %c0_8 = arith.constant 0 : index
      %29 = arith.cmpi ne, %25, %c0_8 : index
      %30 = arith.andi %29, %28 : i1
      %c9223372036854775807_9 = arith.constant 9223372036854775807 : index
      %c1_10 = arith.constant 1 : index
      %31 = arith.subi %25, %c1_10 : index
      cf.cond_br %30, ^bb4(%31 : index), ^bb5(%26, %3, %c9223372036854775807_9 : index, index, index)
    ^bb4(%32: index):  // 3 preds: ^bb1, ^bb2, ^bb3
      %33 = index.casts %arg1 : index to i32
      %34 = index.castu %33 : i32 to index
      %35 = arith.cmpi ugt, %7, %3 : index
      cf.cond_br %35, ^bb3(%32, %34 : index, index), ^bb5(%34, %34, %32 : index, index, index)
    ^bb5(%36: index, %37: index, %38: index):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
      %true = index.bool.constant true
      scf.yield %true, %38, %37, %36 : i1, index, index, index
    }
    return %9#3, %9#2, %9#1, %9#0, %3 : index, index, index, i1, index
  }
  util.func private @e1(%arg0: index, %arg1: i1) -> index
  util.global private mutable @g2 = 8589934592 : index
  util.initializer {
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c8388608 = arith.constant 8388608 : index
    %0 = index.sub %c3, %c8388608
    %c1099511627777 = arith.constant 1099511627777 : index
    %1 = index.sub %0, %c1099511627777
    util.global.store %1, @g2 : index
    util.return
  }
  util.global private mutable @g3 = -1 : index
  ml_program.global public mutable @g4(-1 : index) : index
  func.func @f5(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index) {
    %g2 = util.global.load @g2 : index
    ml_program.global_store @g4 = %arg0 : index
    %c-2 = arith.constant -2 : index
    %0 = arith.ceildivsi %g2, %c-2 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %1 = arith.ceildivsi %0, %c-9223372036854775807 : index
    %2 = arith.addi %1, %arg2 : index
    %g3 = util.global.load @g3 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c-7102923642048671601 = arith.constant -7102923642048671601 : index
    %3 = index.sub %c9223372036854775807, %c-7102923642048671601
    %c0 = arith.constant 0 : index
    %4 = arith.cmpi sgt, %g2, %c0 : index
    cf.cond_br %4, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %5 = index.ceildivs %0, %g2
    util.global.store %5, @g2 : index
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return %3, %g3, %2 : index, index, index
  }
}
