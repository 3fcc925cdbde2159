module {
  util.global private mutable @count : i32
  func.func private @exported(%arg0: i32) -> (i1, index, index) attributes {llvm.emit_c_interface} {
    util.global.store %arg0, @count : i32
    %c-1_i32 = arith.constant -1 : i32
    %c-3_i32 = arith.constant -3 : i32
    %0 = arith.cmpi ugt, %c-3_i32, %c-1_i32 : i32
    %true = arith.constant true
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c70368744177665 = arith.constant 70368744177665 : index
    %1 = index.cmp sge(%c-9223372036854775808, %c70368744177665)
    %c-18014398509481984 = arith.constant -18014398509481984 : index
    %2 = arith.index_castui %c-18014398509481984 : index to i16
    %3 = arith.index_cast %2 : i16 to index
    %4 = arith.xori %0, %true : i1
    %idx2 = index.constant 2
    %idx1 = index.constant 1
    %idx63 = index.constant 63
    %5 = index.and %idx63, %idx1
    %6 = index.add %idx2, %5
    %idx1_0 = index.constant 1
    %idx0 = index.constant 0
    %idx10 = index.constant 10
    %7:3 = scf.for unsigned %arg1 = %idx2 to %6 step %idx1_0 iter_args(%arg2 = %4, %arg3 = %idx0, %arg4 = %idx10) -> (i1, index, index) {
      %8:4 = scf.execute_region -> (index, index, i1, i1) {
        %idx1_1 = index.constant 1
        %false = arith.constant false
        %false_2 = arith.constant false
        cf.switch %arg0 : i32, [
          default: ^bb1(%idx1_1, %false : index, i1),
          0: ^bb1(%idx1_1, %false_2 : index, i1),
          1: ^bb1(%3, %4 : index, i1),
          128: ^bb2(%0, %arg1, %0 : i1, index, i1),
          3: ^bb2(%0, %arg1, %1 : i1, index, i1)
        ]
      ^bb1(%9: index, %10: i1):  // 4 preds: ^bb0, ^bb0, ^bb0, ^bb1
        %11 = ub.poison : index
        %idx0_3 = index.constant 0
        %12 = index.cmp sgt(%9, %idx0_3)
        %idx1_4 = index.constant 1
        %13 = index.sub %9, %idx1_4
        cf.cond_br %12, ^bb1(%13, %10 : index, i1), ^bb2(%10, %11, %10 : i1, index, i1)
      ^bb2(%14: i1, %15: index, %16: i1):  // 3 preds: ^bb0, ^bb0, ^bb1
        %17 = ub.poison : index
        scf.yield %17, %15, %14, %4 : index, index, i1, i1
      }
      scf.yield %8#2, %8#1, %8#0 : i1, index, index
    }
    return %7#0, %7#1, %7#2 : i1, index, index
  }
  func.func @get() -> i32 {
    %count = util.global.load @count : i32
    return %count : i32
  }
}
