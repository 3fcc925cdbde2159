module {
  func.func @f1(%arg0: index, %arg1: i1) -> (index, index) {
    %c134217728 = arith.constant 134217728 : index
    cf.cond_br %arg1, ^bb1(%c134217728 : index), ^bb2(%c134217728 : index)
  ^bb1(%0: index):  // pred: ^bb0
    %1 = arith.addi %arg0, %arg0 overflow<nuw> : index
    cf.br ^bb3(%1, %0, %0, %arg0 : index, index, index, index)
  ^bb2(%2: index):  // pred: ^bb0
    %3 = arith.addi %c134217728, %c134217728 : index
    cf.br ^bb3(%3, %2, %2, %c134217728 : index, index, index, index)
  ^bb3(%4: index, %5: index, %6: index, %7: index):  // 2 preds: ^bb1, ^bb2
    %c-7 = arith.constant -7 : index
    cf.cond_br %arg1, ^bb4(%6 : index), ^bb5(%6 : index)
  ^bb4(%8: index):  // pred: ^bb3
    %c63 = arith.constant 63 : index
    %9 = arith.andi %7, %c63 : index
    %10 = index.shl %8, %9
    %c0 = arith.constant 0 : index
    %11 = arith.addi %c0, %10 overflow<nuw> : index
    cf.br ^bb6(%11 : index)
  ^bb5(%12: index):  // pred: ^bb3
    %c63_0 = arith.constant 63 : index
    %13 = arith.andi %6, %c63_0 : index
    %14 = index.shl %12, %13
    %c0_1 = arith.constant 0 : index
    %15 = arith.addi %c0_1, %14 overflow<nuw> : index
    cf.br ^bb6(%15 : index)
  ^bb6(%16: index):  // 2 preds: ^bb4, ^bb5
    %g2 = util.global.load @g2 : index
    %c1 = arith.constant 1 : index
    %17 = arith.maxsi %5, %c1 : index
    %18 = arith.remsi %16, %17 : index
    %c0_2 = arith.constant 0 : index
    %19 = arith.cmpi sgt, %7, %c0_2 : index
    %20 = scf.if %19 -> (index) {
      %33 = arith.remsi %4, %7 : index
      scf.yield %33 : index
    } else {
      scf.yield %6 : index
    }
    %c0_3 = arith.constant 0 : index
    %21 = arith.cmpi sgt, %arg0, %c0_3 : index
    %22 = scf.if %21 -> (index) {
      %33 = arith.remsi %16, %arg0 : index
      scf.yield %33 : index
    } else {
      scf.yield %16 : index
    }
    %c0_4 = arith.constant 0 : index
    %23 = arith.cmpi sgt, %7, %c0_4 : index
    %24 = scf.if %23 -> (index) {
      %33 = arith.remsi %4, %7 : index
      scf.yield %33 : index
    } else {
      scf.yield %7 : index
    }
    %25 = index.maxu %24, %22
    util.global.store %arg0, @g2 : index
    %26 = arith.cmpi sgt, %arg0, %c-7 : index
    cf.cond_br %26, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    cf.br ^bb9(%7, %c134217728 : index, index)
  ^bb8:  // pred: ^bb6
    %27 = arith.xori %25, %16 : index
    %28 = arith.addi %20, %27 : index
    %29 = arith.addi %18, %28 : index
    %30 = arith.xori %g2, %6 : index
    cf.br ^bb9(%30, %29 : index, index)
  ^bb9(%31: index, %32: index):  // 2 preds: ^bb7, ^bb8
    return %32, %31 : index, index
  }
  ml_program.global public mutable @g0(42 : index) : index
  util.global public mutable @g2 = 1 : index
}
