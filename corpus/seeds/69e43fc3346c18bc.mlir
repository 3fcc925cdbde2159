module {
  func.func @f2(%arg0: index, %arg1: index) -> (index, index) {
    %g1 = ml_program.global_load @g1 : index
    %idx3 = index.constant 3
    call @e3(%idx3) : (index) -> ()
    %0 = call @e4(%g1) : (index) -> index
    %idx-7 = index.constant -7
    %1 = call @e5(%idx-7, %0, %arg1) : (index, index, index) -> index
    %g1_0 = ml_program.global_load @g1 : index
    %idx4677936282930517610 = index.constant 4677936282930517610
    %idx3_1 = index.constant 3
    %2 = index.ceildivs %idx4677936282930517610, %idx3_1
    %idx65536 = index.constant 65536
    %idx1 = index.constant 1
    %3 = index.maxu %2, %idx1
    %4 = index.ceildivs %idx65536, %3
    return %g1_0, %1 : index, index
  }
  util.global private mutable @g0 : index
  util.initializer {
    %idx0 = index.constant 0
    %idx-3 = index.constant -3
    %idx0_0 = index.constant 0
    %0 = index.cmp sgt(%idx-3, %idx0_0)
    %1:2 = scf.if %0 -> (index, index) {
      %3 = index.ceildivs %idx0, %idx-3
      %idx0_1 = index.constant 0
      %4 = index.cmp sgt(%3, %idx0_1)
      %5:2 = scf.if %4 -> (index, index) {
        %6 = index.ceildivs %3, %3
        %idx34359738368 = index.constant 34359738368
        scf.yield %6, %idx34359738368 : index, index
      } else {
        %idx-1 = index.constant -1
        %idx7300175765771935364 = index.constant 7300175765771935364
        scf.yield %idx-1, %idx7300175765771935364 : index, index
      }
      scf.yield %5#1, %5#0 : index, index
    } else {
      %idx0_1 = index.constant 0
      %idx-1 = index.constant -1
      scf.yield %idx0_1, %idx-1 : index, index
    }
    %2 = index.xor %1#1, %1#0
    util.global.store %2, @g0 : index
    util.return
  }
  ml_program.global private mutable @g1(1492174145505037718 : index) : index
  func.func private @e3(index)
  func.func private @e4(index) -> index
  func.func private @e5(index, index, index) -> index
  func.func private @e7(index)
  func.func @f6() -> index {
    %idx-562949953421312 = index.constant -562949953421312
    %idx-3169990174870599246 = index.constant -3169990174870599246
    %0 = arith.andi %idx-562949953421312, %idx-3169990174870599246 : index
    %idx1 = index.constant 1
    %1 = index.maxs %0, %idx1
    %2 = index.ceildivs %0, %1
    %idx256 = index.constant 256
    %3 = index.ceildivs %2, %idx256
    %idx3 = index.constant 3
    %4 = index.ceildivs %3, %idx3
    %idx10 = index.constant 10
    %idx63 = index.constant 63
    %5 = index.and %4, %idx63
    %6 = arith.shrui %idx10, %5 : index
    %idx64 = index.constant 64
    call @e7(%idx64) : (index) -> ()
    return %6 : index
  }
  func.func @f8(%arg0: index, %arg1: index, %arg2: index, %arg3: i1) -> index {
    %idx65 = index.constant 65
    %idx0 = index.constant 0
    %0 = index.cmp sgt(%arg2, %idx0)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = index.ceildivs %idx65, %arg2
    cf.br ^bb3(%1 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1 : index)
  ^bb3(%2: index):  // 2 preds: ^bb1, ^bb2
    %idx-2 = index.constant -2
    %idx0_0 = index.constant 0
    %3 = index.cmp sgt(%2, %idx0_0)
    cf.cond_br %3, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %4 = index.ceildivs %idx-2, %2
    cf.br ^bb6(%4 : index)
  ^bb5:  // pred: ^bb3
    cf.br ^bb6(%arg0 : index)
  ^bb6(%5: index):  // 2 preds: ^bb4, ^bb5
    return %5 : index
  }
}
